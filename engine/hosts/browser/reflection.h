// The kinds of row that the generated tables of Chromium's interfaces are made of.
#pragma once

#include "hosts/common/event_target.h"

namespace loopscope {

// https://html.spec.whatwg.org/#reflecting-content-attributes-in-idl-attributes
enum class Reflection : uint8_t { Text, Flag, Url };

Result<Value> get_reflected(Vm& vm, Arguments args);
Result<Value> set_reflected(Vm& vm, Arguments args);

constexpr Member reflected(const char* key, Reflection kind) {
  return accessor(key, get_reflected, set_reflected).with(kind);
}
constexpr Member reflected_text(const char* key) { return reflected(key, Reflection::Text); }
constexpr Member reflected_flag(const char* key) { return reflected(key, Reflection::Flag); }
constexpr Member reflected_url(const char* key) { return reflected(key, Reflection::Url); }

// The simple values that a style property takes, and gives back unchanged.
struct StyleGrammar {
  static constexpr uint8_t kLength = 1, kPercentage = 2, kInteger = 4, kFraction = 8, kNegative = 16, kColor = 32,
                           kPair = 64;
  const char* name;
  uint8_t forms;
  const char* keywords;
};

struct TagInterface {
  const char* tag;
  const Builtin* interface;
};

extern const Builtin kHtmlAnchorElement;
extern const Builtin kHtmlButtonElement;
extern const Builtin kHtmlElement;
extern const Builtin kHtmlFormElement;
extern const Builtin kHtmlIFrameElement;
extern const Builtin kHtmlImageElement;
extern const Builtin kHtmlInputElement;
extern const Builtin kHtmlLabelElement;
extern const Builtin kHtmlMediaElement;
extern const Builtin kHtmlOptionElement;
extern const Builtin kHtmlScriptElement;
extern const Builtin kHtmlSelectElement;
extern const Builtin kHtmlTemplateElement;
extern const Builtin kHtmlTextAreaElement;

}  // namespace loopscope

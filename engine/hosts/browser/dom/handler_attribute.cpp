#include "hosts/browser/dom/handler_attribute.h"

#include "hosts/browser/dom/form_controls.h"
#include "hosts/browser/page.h"
#include "hosts/common/ascii.h"
#include "support/unicode.h"
#include "support/utf.h"
#include "vm/script.h"

namespace loopscope {
namespace {

constexpr std::u16string_view kOpening = u"(function(event){";
constexpr std::u16string_view kClosing = u"\n})";

// A handler sees the properties of its element, of that one's form and of the document as variables. This gives the
// text that has to go before such a name, or "" for any other.
Result<std::u16string_view> holder_of(Vm& vm, Element* element, std::u16string_view name) {
  const PropertyKey key = vm.key(vm.string(name));
  if (element == nullptr ||
      has_word("after append before prepend remove replaceChildren replaceWith slot", to_utf8(name)))
    return u"";
  if (TRY(element->has_property(vm, key))) return u"this.";
  Element* form = can_be_disabled(*element) ? TRY(form_of(vm, element)) : nullptr;
  if (form != nullptr && TRY(form->has_property(vm, key))) return u"this.form.";
  return TRY(Page::of(vm).document()->has_property(vm, key)) ? u"document." : u"";
}

// The length of the string, or of the piece of a template up to its next `${`, that starts the text.
size_t literal_length(std::u16string_view text, char16_t quote) {
  size_t end = 1;
  while (end < text.size() && text[end] != quote && !(quote == '`' && text.substr(end, 2) == u"${"))
    end += text[end] == '\\' ? 2 : 1;
  return std::min(end + 1, text.size());
}

Result<std::u16string> spell_out_scope(Vm& vm, Element* element, std::u16string_view text) {
  std::u16string result;
  std::vector<bool> braces;  // Whether each open one belongs to a template.
  while (!text.empty()) {
    size_t length = 1;
    const bool resumes_template = text[0] == '}' && !braces.empty() && braces.back();
    if (text[0] == '{') braces.push_back(result.ends_with(u'$'));
    if (text[0] == '}' && !braces.empty()) braces.pop_back();
    if (text[0] == '"' || text[0] == '\'' || text[0] == '`' || resumes_template) {
      length = literal_length(text, resumes_template ? u'`' : text[0]);
    } else if (is_id_continue(text[0])) {
      while (length < text.size() && is_id_continue(text[length])) ++length;
      const std::u16string_view before = trim_end(result);
      const bool is_key =
          trim_start(text.substr(length)).starts_with(u':') && (before.ends_with(u'{') || before.ends_with(u','));
      const bool is_member = before.ends_with(u'.') && !before.ends_with(u"...");
      if (!is_key && !is_member && is_id_start(text[0])) result += TRY(holder_of(vm, element, text.substr(0, length)));
    }
    result += text.substr(0, length);
    text.remove_prefix(length);
  }
  return result;
}

// Blanks before the function give its body the line and offset that the attribute has in the page.
const Source& make_source(Vm& vm, Place place, std::u16string_view body) {
  std::u16string text(place ? place.line() - 1 : 0, u'\n');
  text.resize(std::max<size_t>(text.size() + kOpening.size(), place.range.start) - kOpening.size(), u' ');
  return vm.add_source(place ? place.source->name() : "handler", text.append(kOpening).append(body).append(kClosing));
}

}  // namespace

Result<Value> compile_handler_attribute(Vm& vm, Element* element, PropertyKey event_type, String* text) {
  const std::string name = format_text("on{}", event_type);
  const Element* owner = element != nullptr ? element : Page::of(vm).document()->body();
  const Attribute* attribute = owner != nullptr ? owner->find_attribute(name) : nullptr;
  const Place place = attribute != nullptr ? attribute->place : Place();
  TRY(spend_on_source(vm, text->length()));
  const std::u16string written = text->to_utf16();
  const std::u16string body = TRY(spell_out_scope(vm, element, written));
  const Source& source = make_source(vm, place, body);
  const ParseResult parsed = parse(source, Goal::Eval);
  // Spelling out is wrong where a name is declared, where `this` changes, and inside a regular expression.
  const bool is_doubtful =
      parsed.error || written.find(u"function") != std::u16string::npos || written.find(u"(/") != std::u16string::npos;
  if (body != written && is_doubtful)
    return vm.refuse(format_text("This use of the element's own names in `{}`", name));

  const Result<Closure*> script = compile_script(vm, source, parsed);
  if (script.threw()) {
    TRY(vm.host.report_exception(TRY(vm.catch_exception())));
    return Value::null();
  }
  const Value handler = TRY(call(vm, TRY(script), vm.global()));
  auto* closure = handler.try_as<Closure>();
  if (closure == nullptr) return Value::null();
  const_cast<Code*>(closure->code)->name = vm.string(name);
  return handler;
}

}  // namespace loopscope

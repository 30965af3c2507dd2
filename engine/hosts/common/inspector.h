// One call of `util.inspect`. inspector.cpp walks the values, inspect_heading.cpp says what each object is, and
// inspect_entries.cpp lists what it holds.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hosts/common/inspect_layout.h"

namespace loopscope {

PropertyKey custom_inspect_key(Vm& vm);

// What an object seems to be.
struct ClassName {
  std::optional<std::string> constructor;  // Empty if the prototype is null.
  std::string tag;                         // Its `Symbol.toStringTag`.

  bool is(std::string_view name) const { return constructor == name; }
  // "Map(2) [Tag]". `fallback` stands in for a missing constructor.
  std::string text(std::string_view fallback, std::string_view size = {}) const;
};

// An error's stack, as it is printed. It drops the keys that the stack shows already, and adds `cause` and `errors`.
Result<std::string> printed_stack(Vm& vm, Object* error, const ClassName& name, KeyList& keys, bool shows_hidden);

class Inspector {
 public:
  // Where a value stands in the whole.
  struct Position {
    uint32_t level = 0;
    uint32_t indentation = 0;

    Position inner() const { return {level + 1, indentation + 2}; }
  };

  Inspector(Vm& vm, const InspectOptions& options) : vm(vm), options_(options) {}

  Result<std::string> print(Value value, Position position);

 private:
  // The numbers of the escape sequences that colour each kind of text.
  enum class Style : uint8_t { Null = 1, RegExp = 31, String, Number, Date = 35, Special, Undefined = 90 };

  // An object on its way to being text.
  struct Subject {
    Object* object = nullptr;
    Position position;
    ClassName name;
    KeyList* keys = nullptr;
    Object* host_fields = nullptr;
    Outline outline;
    std::optional<Style> base_style;
    bool has_contents = false;  // Besides its keys.
  };

  std::string styled(std::string text, Style style) const;
  std::string print_primitive(Value value, Position position) const;
  std::string print_string(String* string, Position position) const;
  Result<Value> call_custom_inspect(Value receiver, Object* object, Position position);
  Result<std::string> print_object(Object* object, Position position);
  Result<std::string> print_with_entries(Subject& subject);
  bool is_too_deep(Position position) const { return position.level > options_.depth; }

  Result<std::optional<std::string>> constructor_name(Object* object, uint32_t level);
  Result<ClassName> class_name(Object* object, uint32_t level);
  Result<void> write_heading(Subject& subject);
  bool write_collection_heading(Subject& subject);
  Result<std::string> function_heading(const Subject& subject);
  std::string boxed_heading(Subject& subject, Value primitive);

  Result<void> add_contents(Subject& subject);
  Result<void> add_array_items(Subject& subject, Array* array);
  Result<void> add_collection_items(Subject& subject);
  Result<void> add_binary_contents(Subject& subject);
  Result<void> add_properties(Subject& subject);
  Result<std::vector<std::string>> inherited_entries(const Subject& subject);
  Result<std::string> print_property_value(Object* receiver, const PropertyDescriptor& descriptor, Position position);
  Result<std::string> print_property(const Subject& subject, Object* holder, PropertyKey key);

  Vm& vm;  // TRY needs this name.
  const InspectOptions options_;
  std::vector<Object*> ancestors_;
  ValueList* circular_ = vm.make<ValueList>();  // Numbered from 1.
  uint32_t latest_level_ = 0;                   // Of the last object whose entries were listed.
};

// Whether a class of this name is one of the language's own.
bool is_builtin_class_name(std::string_view name);

}  // namespace loopscope

// What `util.inspect` says an object is: all that comes before its entries.
#include "builtins/date.h"
#include "builtins/regexp.h"
#include "builtins/typed_array.h"
#include "hosts/common/ascii.h"
#include "hosts/common/inspector.h"
#include "hosts/common/printed_parts.h"
#include "hosts/common/printed_text.h"
#include "vm/module.h"

namespace loopscope {
namespace {

// Whether a tag only repeats a word of the constructor's name, as "Map" does in "MyMap".
bool repeats_word(std::string_view constructor, std::string_view tag) {
  const size_t start = constructor.find(tag);
  if (start == std::string_view::npos) return false;
  const size_t end = start + tag.size();
  return end == constructor.size() || (constructor[end] >= 'A' && constructor[end] <= 'Z');
}

std::string tag_suffix(const ClassName& name) {
  return name.tag.empty() || name.is(name.tag) ? "" : " [" + name.tag + "]";
}

// Puts the class before a date or a pattern, unless it is the usual one.
std::string with_unusual_class(const ClassName& name, std::string_view usual, const std::string& text) {
  const std::string prefix = name.text(usual);
  return prefix == usual ? text : prefix + " " + text;
}

const char* kind_of_function(Object* function) {
  const auto* closure = function->try_as<Closure>();
  if (closure == nullptr) return "Function";
  if (closure->code->is_generator) return closure->code->is_async ? "AsyncGeneratorFunction" : "GeneratorFunction";
  return closure->code->is_async ? "AsyncFunction" : "Function";
}

Result<std::string> class_heading(Vm& vm, Object* function, const ClassName& name) {
  const bool has_name = TRY(has_own_property(vm, function, vm.names.name));
  const Value own_name = has_name ? TRY(get(vm, function, vm.names.name)) : Value::undefined();
  std::string text = to_boolean(own_name) ? format_text("[class {}", own_name) : "[class (anonymous)";
  if (name.constructor && !name.is("Function")) text += " [" + *name.constructor + "]";
  text += tag_suffix(name);
  if (!name.constructor) return text + " extends [null prototype]]";
  const Value parent = TRY(get(vm, Value::object_or_null(function->prototype()), vm.names.name));
  return to_boolean(parent) ? format_text("{} extends {}]", text, parent) : text + "]";
}

// What a failed look at an object is worth.
Result<Value> or_undefined(Vm& vm, Result<Value> result) {
  if (!result.threw()) return result;
  TRY(vm.catch_exception());
  return Value::undefined();
}

}  // namespace

bool is_builtin_class_name(std::string_view name) {
  constexpr std::string_view kNames =
      "Object Function Array Number Boolean String Symbol BigInt Date Promise RegExp Error AggregateError EvalError "
      "RangeError ReferenceError SyntaxError TypeError URIError ArrayBuffer DataView Map Set WeakMap WeakSet WeakRef "
      "Iterator FinalizationRegistry";
  const bool is_typed_array =
      std::ranges::any_of(kTypedArrays, [&](const Builtin& builtin) { return name == builtin.name; });
  return is_typed_array || has_word(kNames, name);
}

std::string ClassName::text(std::string_view fallback, std::string_view size) const {
  std::string text =
      constructor ? *constructor + std::string(size) : format_text("[{}{}: null prototype]", fallback, size);
  const bool shows_tag = !tag.empty() && (constructor ? !repeats_word(*constructor, tag) : tag != fallback);
  return shows_tag ? text + " [" + tag + "]" : text;
}

Result<std::optional<std::string>> Inspector::constructor_name(Object* object, uint32_t level) {
  for (Object* holder = object; holder != nullptr; holder = TRY(holder->get_prototype_of(vm))) {
    TRY(vm.spend(20));
    PropertyDescriptor descriptor;
    if (!TRY(holder->get_own_property(vm, vm.names.constructor, descriptor)) || !is_callable(descriptor.value))
      continue;
    std::string name = format_text("{}", TRY(get(vm, descriptor.value, vm.names.name)));
    if (name.empty()) continue;
    auto is_instance = instance_of(vm, object, descriptor.value);
    if (is_instance.threw()) {
      TRY(vm.catch_exception());
    } else if (is_instance.value()) {
      return name;
    }
  }
  Object* prototype = TRY(object->get_prototype_of(vm));
  if (prototype == nullptr) return std::nullopt;
  const std::string own = constructor_name_of(object);
  if (level > options_.depth) return own + " <Complex prototype>";
  const RecursionGuard guard(vm, 4);
  TRY(guard.check());
  const std::optional<std::string> inherited = TRY(constructor_name(prototype, level + 1));
  return format_text("{} <{}>", own,
                     inherited ? *inherited : TRY(inspect(vm, prototype, {.depth = -1, .custom_inspect = false})));
}

Result<ClassName> Inspector::class_name(Object* object, uint32_t level) {
  ClassName name{.constructor = TRY(constructor_name(object, level))};
  const Value tag = TRY(or_undefined(vm, get(vm, object, vm.symbols.to_string_tag)));
  if (!tag.is_string()) return name;
  PropertyDescriptor own;
  const bool is_listed =
      TRY(object->get_own_property(vm, vm.symbols.to_string_tag, own)) && (options_.show_hidden || own.is_enumerable());
  if (!is_listed) name.tag = tag.as_string()->to_utf8();
  return name;
}

Result<std::string> Inspector::function_heading(const Subject& subject) {
  Object* function = subject.object;
  const ClassName& name = subject.name;
  const auto* closure = function->try_as<Closure>();
  if (closure != nullptr && closure->code->is_class_constructor()) return class_heading(vm, function, name);

  const char* kind = kind_of_function(function);
  const Value own_name = TRY(get(vm, function, vm.names.name));
  const std::string label = own_name.is_string() ? own_name.as_string()->to_utf8() : TRY(print(own_name, {}));
  std::string text = format_text("[{}{}{}{}]", kind, name.constructor ? "" : " (null prototype)",
                                 label.empty() ? " (anonymous)" : ": ", label);
  if (name.constructor && !name.is(kind)) text += " " + *name.constructor;
  return text + tag_suffix(name);
}

std::string Inspector::boxed_heading(Subject& subject, Value primitive) {
  std::string type = primitive.is_bigint() ? "BigInt" : type_of(vm, primitive)->to_utf8();
  type[0] &= ~0x20;
  subject.base_style = primitive.is_string() || primitive.is_symbol() ? Style::String : Style::Number;
  if (primitive.is_string()) {
    KeyList& keys = *subject.keys;
    const uint32_t characters = primitive.as_string()->length();
    std::copy(keys.begin() + characters, keys.end(), keys.begin());
    keys.truncate(keys.size() - characters);
  }
  const ClassName& name = subject.name;
  const std::string subclass = name.is(type) ? "" : " (" + name.constructor.value_or("null prototype") + ")";
  return format_text("[{}{}: {}]{}", type, subclass, without_colors(print_primitive(primitive, subject.position)),
                     tag_suffix(name));
}

bool Inspector::write_collection_heading(Subject& subject) {
  Object* object = subject.object;
  const ClassName& name = subject.name;
  Outline& outline = subject.outline;
  const auto write_sized = [&](std::string_view fallback, size_t size) {
    outline.open = name.text(fallback, format_text("({})", size)) + (outline.is_list ? " [" : " {");
    subject.has_contents = size > 0;
  };
  if (const auto* array = object->try_as<Array>()) {
    outline.is_list = true;
    write_sized("Array", array->length());
    if (name.is("Array") && name.tag.empty()) outline.open = "[";
  } else if (const auto* typed_array = object->try_as<TypedArray>()) {
    outline.is_list = true;
    write_sized(typed_array_builtin(typed_array->type).name, typed_array->length());
    subject.has_contents |= options_.show_hidden;
  } else if (const auto* collection = object->try_as<Collection>(); collection != nullptr && !collection->is_weak()) {
    write_sized(collection->is_map() ? "Map" : "Set", collection->table.size());
  } else if (const auto* iterator = object->try_as<CollectionIterator>()) {
    outline.open = format_text("[{} {}] {", iterator->brand == NativeIterator::Brand::Map ? "Map" : "Set",
                               iterator->iteration_kind == IterationKind::Entries ? "Entries" : "Iterator");
    subject.has_contents = true;
  } else {
    return false;
  }
  return true;
}

Result<void> Inspector::write_heading(Subject& subject) {
  if (write_collection_heading(subject)) return {};
  Object* object = subject.object;
  const ClassName& name = subject.name;
  Outline& outline = subject.outline;
  if (object->is_callable()) {
    outline.base = TRY(function_heading(subject));
    subject.base_style = Style::Special;
  } else if (name.is("Object")) {
    if (!name.tag.empty()) outline.open = name.text("Object") + " {";
    if (is_arguments_object(object)) outline.open = "[Arguments] {";
  } else if (const auto* regexp = object->try_as<RegExp>()) {
    outline.base = with_unusual_class(name, "RegExp", format_text("{}", regexp->to_text()));
    subject.base_style = Style::RegExp;
  } else if (const auto* date = object->try_as<Date>()) {
    outline.base = with_unusual_class(name, "Date", date_to_text(date->time, DateFormat::Iso));
    subject.base_style = Style::Date;
  } else if (object->is<ErrorObject>() || inherits_from(vm, object, kError)) {
    outline.base = indent_lines(TRY(printed_stack(vm, object, name, *subject.keys, options_.show_hidden)),
                                std::string(subject.position.indentation, ' '));
  } else if (const auto* boxed = object->try_as<PrimitiveObject>()) {
    outline.base = boxed_heading(subject, boxed->primitive());
  } else {
    const bool is_namespace = is_module_namespace(object);
    outline.open = name.text(is_namespace ? "Module" : constructor_name_of(object)) + " {";
    subject.has_contents = is_namespace || object->is<ArrayBuffer>() || object->is<DataView>() ||
                           object->is<Promise>() || object->is<Collection>();
  }
  return {};
}

}  // namespace loopscope

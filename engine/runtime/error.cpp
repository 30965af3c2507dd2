#include "runtime/error.h"

#include <algorithm>

#include "runtime/conversions.h"
#include "runtime/operations.h"

namespace loopscope {
namespace {

// A captured stack is a ValueList with these for each frame, innermost first. Like V8, we word it on first use.
enum FrameField : uint8_t { kCallee, kReceiver, kCaret, kIsConstructing, kFieldCount };

ValueList* capture_frames(Vm& vm, Object* skip_until) {
  auto* captured = vm.make<ValueList>();
  const Value limit = vm.constructor_of(kError)->peek(vm, vm.key("stackTraceLimit"));
  const std::span<Frame> frames = vm.stack.frames();
  auto frame = frames.rbegin();
  if (skip_until != nullptr) {
    frame = std::find_if(frame, frames.rend(), [&](const Frame& each) { return each.callee() == skip_until; });
    frame = frame != frames.rend() ? frame + 1 : frames.rbegin() + 1;
  }
  for (double left = limit.is_number() ? limit.as_number() : 0; frame < frames.rend() && left >= 1; ++frame, --left) {
    const Value receiver = frame->registers[kThisRegister];
    for (const Value field : {Value(frame->callee()), receiver.is_empty() ? Value::undefined() : receiver,
                              Value::number(frame->code != nullptr ? frame->code->position_at(frame->pc).caret : 0),
                              Value::boolean(frame->new_target != nullptr)}) {
      captured->push(vm.heap, field);
    }
  }
  vm.meter.spend(uint64_t{8} * captured->size());
  return captured;
}

std::string frame_title(Vm& vm, const Value* frame) {
  const auto* closure = frame[kCallee].try_as<Closure>();
  const auto* native = frame[kCallee].try_as<NativeFunction>();
  std::string name = closure != nullptr && closure->code->name->length() == 0
                         ? closure->code->inferred_name
                         : name_of_function(frame[kCallee].as_object());
  if (frame[kIsConstructing].is_true()) return "new " + (name.empty() ? "<anonymous>" : name);

  const Value receiver = frame[kReceiver];
  const bool is_accessor = name.starts_with("get ") || name.starts_with("set ");
  if (receiver.is_nullish() || receiver == Value(realm_of_function(vm, frame[kCallee])->global) || is_accessor ||
      name.find('.') != std::string::npos)
    return name;
  if (native != nullptr && native->owner_name != nullptr) return qualified_name_of(native);
  std::string type = is_callable(receiver) ? name_of_function(receiver.as_object()) : "";
  if (type.empty()) {
    type = constructor_name_of(receiver.is_object() ? receiver.as_object()
                                                    : Object::make(vm, prototype_of_primitive(vm, receiver)));
  }
  return format_text("{}.{}", type, name.empty() ? "<anonymous>" : name);
}

std::string format_frames(Vm& vm, const ValueList& frames) {
  constexpr uint64_t kWorkPerField = 100;
  vm.meter.spend(kWorkPerField * frames.size());
  std::string text;
  for (const Value* frame = frames.begin(); frame != frames.end(); frame += kFieldCount) {
    std::string location = "<anonymous>";
    if (const auto* closure = frame[kCallee].try_as<Closure>()) {
      const Source& source = *closure->code->place.source;
      const LineColumn at = source.locate(static_cast<uint32_t>(frame[kCaret].as_int32()));
      location = format_text("{}:{}:{}", vm.host.url_of(source), at.line, at.column);
    }
    const std::string title = frame_title(vm, frame);
    text += title.empty() ? format_text("\n    at {}", location) : format_text("\n    at {} ({})", title, location);
  }
  return text;
}

Object* holder_of_stack(Vm& vm, Value receiver) {
  Object* object = receiver.is_object() ? receiver.as_object() : nullptr;
  while (object != nullptr && object->shape()->find(vm.stack_key) == Shape::kNotFound)
    object = walk_to_prototype(vm, object);
  return object;
}

Result<Value> get_stack(Vm& vm, Arguments args) {
  Object* holder = holder_of_stack(vm, args.this_value());
  if (holder == nullptr) return Value::undefined();
  const Value stored = vm.heap.keep(holder->slots()[holder->shape()->find(vm.stack_key)]);
  if (!stored.is_internal()) return stored;
  if (is_callable(vm.constructor_of(kError)->peek(vm, vm.key("prepareStackTrace"))))
    return vm.refuse("Error.prepareStackTrace");
  String* header = TRY(error_to_string(vm, holder));
  String* stack = TRY(String::concat(vm, header, vm.string(format_frames(vm, *stored.as<ValueList>()))));
  holder->define(vm, vm.stack_key, stack, kWritable);
  return stack;
}

Result<Value> set_stack(Vm& vm, Arguments args) {
  if (Object* holder = holder_of_stack(vm, args.this_value())) holder->define(vm, vm.stack_key, args[0], kWritable);
  return Value::undefined();
}

}  // namespace

ErrorObject* ErrorObject::make(Vm& vm, const Builtin& type, std::string_view message) {
  auto* error = vm.make<ErrorObject>(vm, vm.shape_of(type));
  capture_stack_trace(vm, error);
  error->define(vm, vm.names.message, vm.string(message), kHiddenAttributes);
  return error;
}

void capture_stack_trace(Vm& vm, Object* target, Object* skip_until) {
  constexpr uint64_t kWork = 300;
  vm.meter.spend(kWork);
  Realm& realm = *vm.realm;
  if (realm.stack_getter == nullptr) {
    realm.stack_getter = NativeFunction::make(vm, "", 0, get_stack);
    realm.stack_setter = NativeFunction::make(vm, "", 1, set_stack);
  }
  target->define(vm, vm.stack_key, Value::internal(capture_frames(vm, skip_until)), kWritable);
  target->define_accessor(vm, vm.names.stack, realm.stack_getter, realm.stack_setter, kConfigurable);
}

std::string format_current_stack(Vm& vm) { return format_frames(vm, *capture_frames(vm, nullptr)); }

Result<String*> error_to_string(Vm& vm, Object* error) {
  const Value name_value = TRY(get(vm, error, vm.names.name));
  String* name = name_value.is_undefined() ? vm.string("Error") : TRY(to_string(vm, name_value));
  const Value message_value = TRY(get(vm, error, vm.names.message));
  if (message_value.is_undefined()) return name;
  String* message = TRY(to_string(vm, message_value));
  if (name->length() > 0 && message->length() > 0) name = TRY(String::concat(vm, name, vm.string(": ")));
  return String::concat(vm, name, message);
}

}  // namespace loopscope

#include "builtins/regexp_exec.h"

#include <algorithm>

namespace loopscope {
namespace {

using regexp::Flag;

constexpr int kWorkPerStep = 2;

Thrown stop_search(Vm& vm, const CompiledRegExp* compiled, regexp::Outcome outcome) {
  const bool is_full = outcome == regexp::Outcome::kOutOfMemory;
  return vm.stop(is_full ? Stop::Reason::MemoryLimit : Stop::Reason::WorkLimit,
                 format_text("The regular expression /{}/ {}.", compiled->source->to_utf8(80),
                             is_full ? "had too many places to go back to" : "was still trying ways to match"));
}

// The `indices` that the `d` flag adds.
Array* make_indices(Vm& vm, const RegExpRealm& realm, const CompiledRegExp* compiled) {
  Array* indices = Array::make(vm);
  for (size_t i = 0; i < realm.captures.size(); i += 2) {
    const Value start = Value::integer(realm.captures[i]);
    const Value end = Value::integer(realm.captures[i + 1]);
    indices->push(vm.heap, realm.captures[i] < 0 ? Value::undefined() : Array::make(vm, {start, end}));
  }
  indices->define(vm, vm.names.groups, realm.name_groups(vm, compiled, indices->elements()));
  return indices;
}

Result<Value> builtin_exec(Vm& vm, RegExp* regexp, String* subject) {
  if (!TRY(regexp_advance(vm, regexp, subject))) return Value::null();
  RegExpRealm& realm = RegExpRealm::of(vm);
  const CompiledRegExp* compiled = regexp->compiled;
  Array* result = vm.heap.keep(Array::make_with_room(vm.heap, vm.realm->array_shape, compiled->program.group_count));
  for (size_t group = 0; group < realm.group_count(); ++group) result->push(vm.heap, realm.capture(vm, group));
  const Value groups = realm.name_groups(vm, compiled, result->elements());
  realm.add_result_fields(vm, result, {Value::number(realm.match_start()), subject, groups});
  if (regexp->flags().has(Flag::kHasIndices)) result->define(vm, vm.key("indices"), make_indices(vm, realm, compiled));
  return result;
}

}  // namespace

void RegExpRealm::trace(Marker& marker) {
  Object::trace(marker);
  marker.mark(subject);
  marker.mark(input);
  marker.mark(plain_shape_);
  for (Shape* shape : result_shapes_) marker.mark(shape);
  for (CompiledRegExp* compiled : recently_compiled) marker.mark(compiled);
}

Shape* RegExpRealm::plain_shape(Vm& vm) {
  if (plain_shape_ == nullptr) plain_shape_ = vm.shape_of(kRegExp)->extended(vm.heap, {vm.names.last_index, kWritable});
  return plain_shape_;
}

void RegExpRealm::add_result_fields(Vm& vm, Array* result, const std::array<Value, 3>& values) {
  const std::array keys{vm.names.index, vm.names.input, vm.names.groups};
  for (uint32_t field = 0; field < keys.size(); ++field) {
    if (result_shapes_[field] != nullptr) {
      result->append_slot(vm.heap, result_shapes_[field], field + 1, values[field]);
      continue;
    }
    result->define(vm, keys[field], values[field]);
    if (!result->shape()->is_unique()) result_shapes_[field] = result->shape();
  }
}

Value RegExpRealm::capture(Vm& vm, size_t group) const {
  if (group >= group_count() || captures[2 * group] < 0) return Value::undefined();
  return subject->substring(vm, captures[2 * group], captures[(2 * group) + 1]);
}

Value RegExpRealm::name_groups(Vm& vm, const CompiledRegExp* compiled, std::span<const Value> values) const {
  if (compiled->program.named_groups.empty()) return Value::undefined();
  Object* groups = Object::make(vm, nullptr);
  for (const regexp::NamedGroup& named : compiled->program.named_groups) {
    Value value;
    for (const int32_t group : named.groups) {
      if (!values[group].is_undefined()) value = values[group];
    }
    groups->define(vm, vm.key(vm.string(named.name)), value);
  }
  return groups;
}

Result<bool> regexp_search(Vm& vm, const CompiledRegExp* compiled, String* subject, uint32_t start, bool is_sticky) {
  if (compiled->unsupported != nullptr) return vm.refuse(compiled->unsupported);
  RegExpRealm& realm = RegExpRealm::of(vm);
  const regexp::Program& program = compiled->program;
  // The floor keeps a harmless search from being blamed for a loop around it.
  const double work_left = std::clamp(vm.options.limits.work - vm.meter.total_work(), 1e7, 1e18);
  const auto budget = static_cast<int64_t>(work_left / kWorkPerStep);
  int64_t steps = budget;
  const regexp::Outcome outcome = subject->view(vm).visit(
      [&](auto units) { return realm.matcher.search(program, units, static_cast<int32_t>(start), is_sticky, steps); });
  const bool has_matched = outcome == regexp::Outcome::kMatch;
  if (!has_matched && outcome != regexp::Outcome::kNoMatch) return stop_search(vm, compiled, outcome);
  if (has_matched) {
    const std::span<const int32_t> captures = realm.matcher.captures(program);
    realm.captures.assign(captures.begin(), captures.end());
    realm.subject = realm.input = subject;
  }
  TRY(vm.spend(10 + program.register_count + ((budget - steps) * kWorkPerStep)));
  return has_matched;
}

Result<bool> regexp_advance(Vm& vm, RegExp* regexp, String* subject) {
  const Value stored = regexp->slots()[0];
  const uint64_t last_index =
      stored.is_int32() ? std::max(stored.as_int32(), 0) : TRY(to_length(vm, vm.heap.keep(stored)));
  const bool is_sticky = regexp->flags().has(Flag::kSticky);
  if (!is_sticky && !regexp->flags().has(Flag::kGlobal)) return regexp_search(vm, regexp->compiled, subject, 0, false);
  const bool has_matched =
      last_index <= subject->length() &&
      TRY(regexp_search(vm, regexp->compiled, subject, static_cast<uint32_t>(last_index), is_sticky));
  TRY(set_last_index(vm, regexp, Value::number(has_matched ? RegExpRealm::of(vm).match_end() : 0)));
  return has_matched;
}

Result<Value> regexp_exec(Vm& vm, Object* regexp, String* subject) {
  if (RegExp* plain = as_unmodified_regexp(vm, regexp)) return builtin_exec(vm, plain, subject);
  const Value exec = TRY(get(vm, regexp, vm.names.exec));
  if (is_callable(exec)) {
    const Value result = TRY(call(vm, exec, regexp, {subject}));
    if (result.is_object() || result.is_null()) return result;
    return vm.throw_type_error("RegExp exec method returned something other than an Object or null");
  }
  if (regexp->is<RegExp>()) return builtin_exec(vm, static_cast<RegExp*>(regexp), subject);
  return vm.throw_type_error("Method RegExp.prototype.exec called on incompatible receiver {}", regexp);
}

Result<Value> regexp_exec_method(Vm& vm, Arguments args) {
  RegExp* regexp = TRY(this_as<RegExp>(vm, args));
  return builtin_exec(vm, regexp, TRY(to_string(vm, args[0])));
}

RegExp* as_unmodified_regexp(Vm& vm, Object* object) {
  const bool is_unmodified = object->shape() == RegExpRealm::of(vm).plain_shape(vm) && object->is<RegExp>() &&
                             object->slots()[0].is_int32() && vm.is_intact(kRegExp);
  return is_unmodified ? static_cast<RegExp*>(object) : nullptr;
}

Result<void> set_last_index(Vm& vm, Object* regexp, Value index) {
  if (regexp->shape() != RegExpRealm::of(vm).plain_shape(vm)) return set(vm, regexp, vm.names.last_index, index);
  regexp->slots()[0] = index;
  return {};
}

Result<Object*> this_object(Vm& vm, Arguments args) {
  if (!args.this_value().is_object()) return throw_incompatible_receiver(vm, args);
  return args.this_value().as_object();
}

}  // namespace loopscope

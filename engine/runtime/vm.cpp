#include "runtime/vm.h"

#include <algorithm>
#include <bit>

#include "runtime/conversions.h"
#include "runtime/error.h"
#include "support/utf.h"

namespace loopscope {
namespace {

constexpr int32_t kWorkBetweenSafepoints = 100'000;
constexpr Time kClockReadingTime = 10 * kMicrosecond;
constexpr ListInfo kMicrotaskQueue{"microtask", "Microtask queue", "the microtask queue", ListKind::Queue, true};

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char byte) { return static_cast<uint8_t>(byte) < 0x80; });
}

Place innermost_place(const Stack& stack, bool counts_libraries) {
  const std::span<Frame> frames = stack.frames();
  for (auto frame = frames.rbegin(); frame != frames.rend(); ++frame) {
    if (frame->code != nullptr && (counts_libraries || !frame->code->place.source->is_library()))
      return frame->code->place_at(frame->pc);
  }
  return {};
}

}  // namespace

class Vm::Roots final : public RootSet {
 public:
  explicit Roots(Vm& vm) : RootSet(vm.heap), vm_(vm) {}

  void trace(Marker& marker) override {
    marker.mark({reinterpret_cast<const Value*>(&vm_.names), sizeof(Names) / sizeof(Value)});
    marker.mark({reinterpret_cast<const Value*>(&vm_.symbols), sizeof(WellKnownSymbols) / sizeof(Value)});
    marker.mark(vm_.stack_key.raw());
    marker.mark(vm_.exception_);
    for (String* string : vm_.unit_strings) marker.mark(string);
    marker.mark(vm_.symbol_registry_);
  }

 private:
  Vm& vm_;
};

Vm::Vm(HostHooks& host, Trace& trace, const VmOptions& options)
    : heap(meter, options.stress_collector),
      stack(heap),
      is_recording(options.trace),
      host(host),
      trace(trace),
      options(options),
      interned(*this),
      recorder(*this, trace, options.limits.steps, options.watcher),
      progress(*this),
      microtasks(*this, kMicrotaskQueue),
      random_state_(std::bit_cast<uint64_t>(options.seed) + recorder.agent()),
      roots_(std::make_unique<Roots>(*this)) {
  const RootScope scope(heap);
  recorder.reactions_list_ = recorder.add_list({"promises", "Waiting for a promise", "a promise", ListKind::Waiting});
#define LOOPSCOPE_NAME(field, text) text,
#define LOOPSCOPE_DESCRIPTION(field, text) "Symbol." text,
  auto* name = reinterpret_cast<PropertyKey*>(&names);
  for (const char* text : {LOOPSCOPE_NAMES(LOOPSCOPE_NAME)}) *name++ = key(interned.intern_constant(text));
  auto* symbol = reinterpret_cast<PropertyKey*>(&symbols);
  for (const char* text : {LOOPSCOPE_SYMBOLS(LOOPSCOPE_DESCRIPTION)})
    *symbol++ = make<Symbol>(String::from_constant(*this, StringView::from_latin1(text)));
#undef LOOPSCOPE_DESCRIPTION
#undef LOOPSCOPE_NAME
  stack_key = make<Symbol>(nullptr, Symbol::Role::PrivateName);
  realm = add_realm("").value();
  meter.grant(safepoint_interval());
}

Vm::~Vm() = default;

String* Vm::string(std::string_view utf8) {
  return is_ascii(utf8) ? String::make(*this, StringView::from_latin1(utf8)) : string(to_utf16(utf8));
}

PropertyKey Vm::key(std::string_view utf8) {
  return key(is_ascii(utf8) ? interned.intern(StringView::from_latin1(utf8)) : string(utf8));
}

PropertyKey Vm::intern_key(String* string) {
  constexpr uint64_t kWork = 30;
  meter.spend(kWork);
  if (const std::optional<uint32_t> index = parse_array_index(string->view(*this)))
    return PropertyKey::from_index(*index);
  return PropertyKey::from_interned(interned.intern(string));
}

PropertyKey Vm::index_key(uint64_t index) {
  if (index <= PropertyKey::kMaxIndex) return PropertyKey::from_index(static_cast<uint32_t>(index));
  return key(number_to_string(*this, static_cast<double>(index)));
}

Symbol* Vm::registered_symbol(String* description) {
  if (symbol_registry_ == nullptr) symbol_registry_ = Object::make(*this, nullptr);
  const PropertyKey name = key(description);
  if (const Value known = symbol_registry_->peek(*this, name); known.is_symbol()) return known.as_symbol();
  auto* symbol = make<Symbol>(description, Symbol::Role::Registered);
  symbol_registry_->define(*this, name, symbol);
  return symbol;
}

const Source& Vm::add_source(std::string name, std::u16string text, std::string library) {
  return *trace.sources.emplace_back(std::make_unique<Source>(std::move(name), std::move(text), std::move(library)));
}

Result<Realm*> Vm::add_realm(std::string name) {
  const auto index = static_cast<uint32_t>(realms.size());
  if (index > Realm::kLimit) {
    return stop(Stop::Reason::AgentLimit,
                format_text("Stopped: a thread may make {} iframes or contexts.", Realm::kLimit));
  }
  const RealmScope scope(*this, realms.emplace_back(std::make_unique<Realm>(*this, index, std::move(name))).get());
  has_several_realms = index > 0;
  realm->initialize();
  return realm;
}

Thrown Vm::throw_value(Value exception) {
  if (stopped_) return {};
  if (const Place place = current_place()) throw_place_ = place;
  if (is_recording && !recorder.folds()) recorder.step_with_value(StepKind::Throw, exception);
  return rethrow(exception);
}

Thrown Vm::throw_formatted(const Builtin& type, std::string_view pattern, FormatArguments arguments) {
  return throw_value(ErrorObject::make(*this, type, format_list(pattern, arguments)));
}

Thrown Vm::throw_stack_overflow() { return throw_range_error("Maximum call stack size exceeded"); }

Result<Value> Vm::catch_exception() {
  if (stopped_) return Thrown{};
  assert(!exception_.is_empty());
  return heap.keep(std::exchange(exception_, Value::empty()));
}

Thrown Vm::stop(Stop::Reason reason, std::string message, Place place) {
  if (stopped_) return {};
  if (const Place user = place ? place : innermost_place(stack, true);
      reason == Stop::Reason::Unsupported && user && user.source->is_library()) {
    message += format_text(" It is used on line {} of {}.", user.line(), user.source->name());
  }
  if (!place) place = current_place();
  if (!place && reason == Stop::Reason::Unsupported) place = throw_place_;
  if (reason >= Stop::Reason::WorkLimit) {
    progress.note_exhausted(
        static_cast<Resource>(static_cast<int>(reason) - static_cast<int>(Stop::Reason::WorkLimit)));
  }
  stopped_ = {reason, std::move(message), place};
  if (is_recording) recorder.stop({}, place);
  meter.request_safepoint();
  return {};
}

bool Vm::recover_from_deadline() {
  if (!std::exchange(is_past_deadline_, false)) return false;
  stopped_.reset();
  return true;
}

Thrown Vm::refuse(std::string_view feature) {
  return stop(
      Stop::Reason::Unsupported,
      format_text("{} is not supported. It exists in {}, but Loopscope leaves it out.", feature, host.runtime_name()));
}

Result<void> Vm::reserve_memory(double bytes) {
  constexpr double kTooSmallToMatter = 65536;
  const double others = neighbours ? neighbours->memory : 0;
  const auto fits = [&] { return others + static_cast<double>(heap.size()) + bytes <= options.limits.memory; };
  if (bytes < kTooSmallToMatter || fits()) return {};
  if (bytes <= options.limits.memory) heap.collect();
  return fits() ? Result<void>() : stop(Stop::Reason::MemoryLimit);
}

bool Vm::admit_memory(size_t bytes) {
  const double size = static_cast<double>(heap.size()) + static_cast<double>(bytes);
  if (size <= options.limits.memory + Heap::kMostGrowth) return true;
  static_cast<void>(stop(Stop::Reason::MemoryLimit));
  return false;
}

int32_t Vm::safepoint_interval() const {
  if (options.stress_collector) return -1;
  return static_cast<int32_t>(std::min<double>(kWorkBetweenSafepoints, options.limits.work / 8));
}

Result<void> Vm::safepoint() {
  if (stopped_) return Thrown{};
  if (deadline && now() >= *deadline) {
    is_past_deadline_ = true;
    stopped_.emplace();
    return Thrown{};
  }
  const Limits& limits = options.limits;
  if (neighbours && host.let_other_agents_run().threw()) return Thrown{};
  const Neighbours others = neighbours.value_or(Neighbours());
  const double work = others.work + meter.total_work();
  if (work > limits.work) return stop(Stop::Reason::WorkLimit);
  if (others.memory > limits.memory) return stop(Stop::Reason::MemoryLimit);
  if (work > limits.work / 2) progress.note_halfway(Resource::Work);
  if (heap.wants_collection()) {
    heap.collect();
    const double size = others.memory + static_cast<double>(heap.size());
    if (size > limits.memory) return stop(Stop::Reason::MemoryLimit);
    // The heap at most triples between collections, so this is the last look or the one before it.
    if (size > limits.memory / 4) progress.note_halfway(Resource::Memory);
  }
  // The interpreter drops temporary roots only at a safepoint of its own, which never comes if natives take them all.
  constexpr size_t kManyRoots = 8192;
  const bool is_owed = heap.root_count() > kManyRoots && !stack.is_empty() && stack.top->code == nullptr;
  meter.grant(is_owed ? -1 : safepoint_interval());
  return {};
}

Time Vm::read_clock() {
  trace.reads_clock = true;
  meter.advance(kClockReadingTime);
  if (deadline && now() >= *deadline) meter.request_safepoint();
  // A busy-wait does little work in much time, and other agents must not fall far behind it.
  if (neighbours && now() % kMillisecond < kClockReadingTime) meter.request_safepoint();
  return now();
}

// SplitMix64.
double Vm::random() {
  trace.uses_randomness = true;
  uint64_t bits = random_state_ += 0x9E3779B97F4A7C15;
  bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
  return static_cast<double>((bits ^ (bits >> 31)) >> 11) * 0x1p-53;
}

Place Vm::current_place() const {
  // A reader does not see a library's code, so the line that called it says more.
  const Place in_snippet = innermost_place(stack, false);
  return in_snippet ? in_snippet : innermost_place(stack, true);
}

}  // namespace loopscope

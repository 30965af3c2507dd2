#include <doctest/doctest.h>

#include <random>

#include "runtime/list.h"
#include "runtime/meter.h"

namespace loopscope {
namespace {

// Fills its whole cell with its number, so that any overlap with another cell shows.
struct Link final : Cell {
  Link(uint8_t number, size_t size, Link* next) : next(next), size(size), number(number) {
    std::ranges::fill(filling(), number);
  }
  std::span<uint8_t> filling() { return {reinterpret_cast<uint8_t*>(this + 1), size - sizeof(Link)}; }
  void trace(Marker& marker) override { marker.mark(next); }

  Link* next;
  size_t size;
  uint8_t number;
};

struct Finalized final : Cell {
  explicit Finalized(int& count) : count(count) {}
  Finalized(const Finalized&) = delete;
  Finalized& operator=(const Finalized&) = delete;
  ~Finalized() { ++count; }
  int& count;
};

}  // namespace

TEST_CASE("live cells of every size survive collections untouched, and dead ones are reused") {
  Meter meter;
  Heap heap(meter, false);
  std::mt19937 random(7);
  auto* chains = heap.make<ValueList>();
  for (int index = 0; index < 64; ++index) chains->push(heap, Value::undefined());

  for (int turn = 0; turn < 30'000; ++turn) {
    Value& head = chains->at(random() % chains->size());
    const size_t size = sizeof(Link) + (random() % (turn % 16 == 0 ? 6000 : 200));
    Link* next = head.is_undefined() || random() % 8 == 0 ? nullptr : head.as<Link>();
    head = Value::internal(heap.make_unrooted<Link>(size, static_cast<uint8_t>(turn), size, next));
    if (turn % 1000 == 0) heap.collect();
  }
  heap.collect();

  size_t live_size = 0;
  for (const Value head : *chains) {
    for (Link* link = head.as<Link>(); link != nullptr; link = link->next) {
      live_size += link->size;
      CHECK(std::ranges::count(link->filling(), link->number) == std::ssize(link->filling()));
    }
  }
  CHECK(heap.size() >= live_size);
  CHECK(heap.size() < 2 * live_size);
}

TEST_CASE("marking a list a million long needs no recursion") {
  Meter meter;
  Heap heap(meter, false);
  Rooted head(heap);
  Link* link = nullptr;
  for (int index = 0; index < 1'000'000; ++index) link = heap.make_unrooted<Link>(sizeof(Link), 0, sizeof(Link), link);
  head.set(Value::internal(link));
  heap.collect();
  CHECK(heap.size() >= 1'000'000 * sizeof(Link));
  head.set(Value::undefined());
  heap.collect();
  CHECK(heap.size() == 0);
}

TEST_CASE("a cell is destroyed once: when its root scope has ended, or with the heap") {
  int destroyed = 0;
  {
    Meter meter;
    Heap heap(meter, false);
    heap.make<Finalized>(destroyed);
    {
      const RootScope scope(heap);
      heap.make<Finalized>(destroyed);
      heap.collect();
      CHECK(destroyed == 0);
    }
    heap.collect();
    CHECK(destroyed == 1);
  }
  CHECK(destroyed == 2);
}

TEST_CASE("the meter keeps ticks and work apart across safepoints") {
  Meter meter;
  meter.grant(100);
  CHECK_FALSE(meter.count(Meter::tick_costing(60)));
  CHECK(meter.count(Meter::tick_costing(60)));
  meter.grant(100);
  CHECK(meter.spend(1'000'000));
  meter.advance(5);
  CHECK(meter.total_work() == 1'000'120);
  CHECK(meter.now() == 7);
}

}  // namespace loopscope

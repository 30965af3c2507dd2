// How a failed assertion shows where two values differ.
#include "hosts/common/inspect.h"
#include "hosts/common/printed_text.h"
#include "hosts/node/assertion_error.h"

namespace loopscope {
namespace {

constexpr const char* kLegend = "+ actual - expected";

using Lines = std::vector<std::string>;

// A line that only moved to or from the end of a list has not changed.
bool are_alike(std::string_view left, std::string_view right) {
  if (left.size() > right.size()) std::swap(left, right);
  return right == left || (right.size() == left.size() + 1 && right.starts_with(left) && right.ends_with(','));
}

// The lines of both, marked "+ ", "- " or "  ", with as few changes as can be. This is Myers' algorithm: row `edits` of
// `reach` says how far into `actual` each diagonal gets with so many edits.
Result<Lines> merge(Vm& vm, const Lines& actual, const Lines& expected) {
  const auto actual_size = static_cast<int>(actual.size());
  const auto expected_size = static_cast<int>(expected.size());
  std::vector<std::vector<int>> reach;
  const auto comes_by_skipping_expected = [&](int edits, int place) {
    return place == 0 || (place < edits && reach[edits - 1][place - 1] < reach[edits - 1][place]);
  };
  const auto start_of = [&](int edits, int place) {
    if (edits == 0) return 0;
    return comes_by_skipping_expected(edits, place) ? reach[edits - 1][place] : reach[edits - 1][place - 1] + 1;
  };
  int edits = 0;
  int place = 0;  // In its row. The diagonal is 2 * place - edits.
  for (reach.emplace_back();;) {
    int x = start_of(edits, place);
    int y = x + edits - (2 * place);
    for (; x < actual_size && y < expected_size && are_alike(actual[x], expected[y]); ++y) ++x;
    reach.back().push_back(x);
    if (x >= actual_size && y >= expected_size) break;
    if (++place <= edits) continue;
    TRY(vm.spend(20 * static_cast<uint64_t>(++edits)));
    reach.emplace_back();
    place = 0;
  }
  Lines lines;
  for (; edits >= 0; --edits) {
    const int start = start_of(edits, place);
    const int shift = edits - (2 * place);
    for (int x = reach[edits][place] - 1; x >= start; --x) {
      lines.push_back("  " + (actual[x].ends_with(',') ? actual[x] : expected[x + shift]));
    }
    if (edits == 0) break;
    const bool skips_expected = comes_by_skipping_expected(edits, place);
    lines.push_back(skips_expected ? "- " + expected[start + shift - 1] : "+ " + actual[start - 1]);
    if (!skips_expected) --place;
  }
  std::ranges::reverse(lines);
  return lines;
}

// A long run of unchanged lines keeps only its first five, and its last if a change follows.
std::string without_long_runs(const Lines& lines) {
  constexpr size_t kKept = 5;
  std::string text;
  bool has_skipped = false;
  for (size_t start = 0, end = 0; start < lines.size(); start = end) {
    for (end = start + 1; lines[start][0] == ' ' && end < lines.size() && lines[end][0] == ' ';) ++end;
    const bool is_last = end == lines.size();
    const bool skips = !is_last && end - start > kKept + 2;
    for (size_t index = start; index < (skips || is_last ? std::min(end, start + kKept) : end); ++index)
      text += "\n" + lines[index];
    if (skips) text += "\n...\n" + lines[end - 1];
    has_skipped |= skips;
  }
  return format_text("{}{}\n{}\n", kLegend, has_skipped ? "\n... Skipped lines" : "", text);
}

std::string compare_short_texts(Value actual, const std::string& left, Value expected, const std::string& right) {
  constexpr size_t kShort = 12;
  constexpr size_t kLineWidth = 80;
  const size_t length = length_of_text(left) + length_of_text(right);
  const size_t quotes = (actual.is_string() ? 2 : 0) + (expected.is_string() ? 2 : 0);
  const auto is_zero = [](Value value) { return value.is_number() && value.as_number() == 0; };
  if (length - quotes <= kShort && !(is_zero(actual) && is_zero(expected)))
    return format_text("\n{} !== {}\n", left, right);

  const auto common = static_cast<size_t>(std::ranges::mismatch(left, right).in1 - left.begin());
  const size_t column = length_of_text(std::string_view(left).substr(0, common));
  const bool points = length <= kLineWidth && column >= 3 && common < left.size();
  return format_text("{}\n\n+ {}\n- {}\n{}", kLegend, left, right, points ? std::string(column + 2, ' ') + "^\n" : "");
}

}  // namespace

Result<std::string> inspect_for_assertion(Vm& vm, Value value) {
  return inspect(vm, value,
                 {.depth = 1000,
                  .max_array_length = InspectOptions::kUnlimited,
                  .compact = 0,
                  .custom_inspect = false,
                  .sorted = true,
                  .getters = true});
}

Result<std::string> describe_difference(Vm& vm, Value actual, Value expected) {
  const std::string left = TRY(inspect_for_assertion(vm, actual));
  const std::string right = TRY(inspect_for_assertion(vm, expected));
  const auto is_data = [](Value value) { return value.is_object() && !is_callable(value); };
  if (!contains(left, "\n") && !contains(right, "\n") && !(is_data(actual) && is_data(expected))) {
    return compare_short_texts(actual, left, expected, right);
  }
  if (left == right) return "";
  return without_long_runs(TRY(merge(vm, split_text(left, '\n'), split_text(right, '\n'))));
}

}  // namespace loopscope

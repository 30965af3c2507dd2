#include "hosts/common/inspect_layout.h"

#include <algorithm>
#include <cmath>

#include "hosts/common/printed_text.h"

namespace loopscope {
namespace {

constexpr size_t kLongestUngroupedList = 6;
constexpr size_t kSeparatorWidth = 2;

// Node aims at a block that looks square, taking a character to be 2.5 times as tall as it is wide.
size_t column_count(std::span<const size_t> widths, size_t entry_count, double room, double compact) {
  double total = 0;
  double widest = 0;
  for (const size_t width : widths) {
    const auto cell = static_cast<double>(width + kSeparatorWidth);
    total += cell;
    widest = std::max(widest, cell);
  }
  const bool are_alike = total / widest > 5 || widest <= 6 + kSeparatorWidth;
  if (widest * 3 >= room || !are_alike) return 1;
  const double typical = std::max(widest - 3 - std::sqrt(widest - (total / static_cast<double>(entry_count))), 1.0);
  const double square = std::floor((std::sqrt(2.5 * typical * static_cast<double>(widths.size())) / typical) + 0.5);
  return static_cast<size_t>(std::min({square, std::floor(room / widest), compact * 4, 15.0}));
}

// Makes each row of the block one entry. It says whether it did.
bool group_into_rows(Outline& outline, size_t indentation, const InspectOptions& options) {
  std::vector<std::string>& entries = outline.entries;
  // "... 5 more items" keeps a row to itself.
  const size_t cell_count = entries.size() - (static_cast<double>(entries.size()) > options.max_array_length ? 1 : 0);
  std::vector<size_t> widths(cell_count);
  for (size_t index = 0; index < cell_count; ++index) widths[index] = width_of_text(entries[index]);
  const double room = options.break_length - static_cast<double>(indentation);
  const size_t columns = column_count(widths, entries.size(), room, options.compact);
  if (columns <= 1) return false;

  std::vector<size_t> column_widths(columns);
  for (size_t index = 0; index < cell_count; ++index) {
    column_widths[index % columns] = std::max(column_widths[index % columns], widths[index]);
  }
  std::vector<std::string> rows;
  for (size_t index = 0; index < cell_count; ++index) {
    const size_t column = index % columns;
    const size_t padding = column_widths[column] - widths[index];
    if (column == 0) rows.emplace_back();
    std::string& row = rows.back();
    row.append(outline.is_numeric ? padding : 0, ' ').append(entries[index]);
    if (column + 1 < columns && index + 1 < cell_count) row.append(", ").append(outline.is_numeric ? 0 : padding, ' ');
  }
  if (cell_count < entries.size()) rows.push_back(entries.back());
  entries = std::move(rows);
  return true;
}

bool fits_on_a_line(const Outline& outline, size_t used, const InspectOptions& options) {
  const size_t count = outline.entries.size();
  size_t length = 0;
  for (const std::string& entry : outline.entries)
    length += length_of_text(options.colors ? without_colors(entry) : entry);
  return static_cast<double>(used + count + std::max(length, count)) <= options.break_length &&
         !contains(outline.base, "\n");
}

std::string lay_out_in_old_style(const Outline& outline, const std::string& new_line, const InspectOptions& options) {
  const bool fits = fits_on_a_line(outline, 0, options);
  const bool starts_on_first_line = fits || (outline.base.empty() && outline.open.size() == 1);
  return format_text("{}{}{}{}{} {}", outline.open, outline.base.empty() ? "" : " ", outline.base,
                     starts_on_first_line ? " " : new_line, join_texts(outline.entries, fits ? ", " : "," + new_line),
                     outline.is_list ? ']' : '}');
}

}  // namespace

std::string lay_out(Outline outline, size_t indentation, const InspectOptions& options) {
  const std::string margin = "\n" + std::string(indentation, ' ');
  if (options.compact == InspectOptions::kOldLayout) return lay_out_in_old_style(outline, margin + "  ", options);

  const std::string head = outline.base.empty() ? outline.open : outline.base + " " + outline.open;
  const char close = outline.is_list ? ']' : '}';
  if (options.compact >= 1) {
    const bool is_grouped = outline.is_list && outline.entries.size() > kLongestUngroupedList &&
                            group_into_rows(outline, indentation, options);
    constexpr size_t kAllowance = 10;
    const size_t used =
        outline.entries.size() + indentation + length_of_text(outline.open) + length_of_text(outline.base) + kAllowance;
    if (!is_grouped && !outline.has_deep_end && fits_on_a_line(outline, used, options)) {
      const std::string line = join_texts(outline.entries, ", ");
      if (!contains(line, "\n")) return format_text("{} {} {}", head, line, close);
    }
  }
  return format_text("{}{}  {}{}{}", head, margin, join_texts(outline.entries, "," + margin + "  "), margin, close);
}

}  // namespace loopscope

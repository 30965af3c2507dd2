// `console.table`, drawn as Node draws it. The browser's has the same frame, around DevTools' cells.
#include "builtins/typed_array.h"
#include "hosts/common/console.h"
#include "hosts/common/devtools_preview.h"
#include "hosts/common/inspect.h"
#include "hosts/common/printed_parts.h"
#include "hosts/common/printed_text.h"
#include "hosts/common/web_agent.h"

namespace loopscope {
namespace {

// Its heading, then its cells. It may stop short of the last row.
using Column = std::vector<std::string>;

Result<std::string> cell_text(Vm& vm, Value value) {
  if (!is_node(vm)) return devtools_abbreviation(vm, value);
  const bool is_record =
      value.is_object() && !is_callable(value) && !TRY(is_array(vm, value)) && !value.as_object()->is<TypedArray>();
  const bool is_crowded = is_record && TRY(enumerable_own_keys(vm, value.as_object()))->size() > 2;
  return inspect(vm, value,
                 {.depth = is_crowded ? -1.0 : 0.0, .max_array_length = 3, .break_length = InspectOptions::kUnlimited});
}

Result<std::vector<Column>> collection_columns(Vm& vm, const CollectionItems& found) {
  std::vector<Column> columns{{"(iteration index)"}, {"Values"}};
  if (found.are_pairs) columns.insert(columns.begin() + 1, {"Key"});
  for (uint32_t row = 0, item = 0; row < found.count; ++row) {
    columns[0].push_back(format_text("{}", row));
    for (size_t column = 1; column < columns.size(); ++column) {
      columns[column].push_back(TRY(cell_text(vm, found.items->at(item++))));
    }
  }
  return columns;
}

Result<KeyList*> chosen_keys(Vm& vm, Value chosen) {
  if (!chosen.is_object()) return nullptr;
  auto* keys = vm.make<KeyList>();
  for (const Value name : *TRY(list_from_array_like(vm, chosen))) keys->push(vm.heap, TRY(to_property_key(vm, name)));
  return keys;
}

Result<std::vector<Column>> property_columns(Vm& vm, Object* data, KeyList* chosen) {
  Column labels{"(index)"};
  Column primitives;
  std::vector<Column> found;
  // From each key to its place in `found`. As an object, it also puts the columns in the order of keys.
  Object* places = Object::make(vm, nullptr);
  for (const PropertyKey label : *TRY(enumerable_own_keys(vm, data))) {
    const RootScope scope(vm.heap);
    const size_t row = labels.size();
    labels.push_back(format_text("{}", label));
    const Value item = TRY(get(vm, data, label));
    if (chosen == nullptr && !item.is_object()) {
      primitives.resize(row);
      primitives.push_back(TRY(cell_text(vm, item)));
      continue;
    }
    for (const PropertyKey key : *(chosen != nullptr ? chosen : TRY(enumerable_own_keys(vm, item.as_object())))) {
      if (!TRY(has_own_property(vm, places, key))) {
        places->define(vm, key, Value::number(found.size()));
        found.push_back({format_text("{}", key)});
        TRY(vm.reserve_memory(static_cast<double>(found.size()) * static_cast<double>(row * sizeof(std::string))));
      }
      if (!item.is_object() || !TRY(has_own_property(vm, item.as_object(), key))) continue;
      Column& column = found[TRY(get(vm, places, key)).as_int32()];
      column.resize(row);
      column.push_back(TRY(cell_text(vm, TRY(get(vm, item, key)))));
    }
  }
  std::vector<Column> columns{std::move(labels)};
  for (const PropertyKey key : *TRY(enumerable_own_keys(vm, places))) {
    columns.push_back(std::move(found[TRY(get(vm, places, key)).as_int32()]));
  }
  if (!primitives.empty()) {
    primitives[0] = is_node(vm) ? "Values" : "Value";
    columns.push_back(std::move(primitives));
  }
  return columns;
}

Result<std::string> draw(Vm& vm, const std::vector<Column>& columns) {
  std::vector<size_t> widths;
  std::vector<std::string> rules;
  for (const Column& column : columns) {
    size_t width = 0;
    for (const std::string& cell : column) width = std::max(width, width_of_text(cell));
    widths.push_back(width);
    rules.emplace_back();
    for (size_t count = 0; count < width + 2; ++count) rules.back() += "─";
  }
  std::string text = "┌" + join_texts(rules, "┬") + "┐\n";
  const size_t row_count = columns[0].size();
  TRY(vm.reserve_memory(static_cast<double>(text.size()) * static_cast<double>(row_count)));
  TRY(vm.spend(uint64_t{text.size()} * row_count));
  for (size_t row = 0; row < row_count; ++row) {
    for (size_t index = 0; index < columns.size(); ++index) {
      const std::string_view cell = row < columns[index].size() ? std::string_view(columns[index][row]) : "";
      text.append("│ ").append(cell).append(widths[index] - width_of_text(cell) + 1, ' ');
    }
    text += "│\n";
    if (row == 0) text += "├" + join_texts(rules, "┼") + "┤\n";
  }
  return text + "└" + join_texts(rules, "┴") + "┘";
}

}  // namespace

Result<std::string> format_console_table(Vm& vm, Object* data, Value columns) {
  const auto* collection = data->try_as<Collection>();
  const bool is_weak = collection != nullptr && collection->is_weak();
  const CollectionItems found = collection_items(vm, data, InspectOptions::kUnlimited);
  if (found.items != nullptr && !is_weak) return draw(vm, TRY(collection_columns(vm, found)));
  return draw(vm, TRY(property_columns(vm, data, TRY(chosen_keys(vm, columns)))));
}

}  // namespace loopscope

// https://nodejs.org/api/path.html, as on Linux.
#include "hosts/common/named_access.h"
#include "hosts/common/node_error.h"
#include "hosts/common/printed_text.h"
#include "hosts/node/builtin_modules.h"
#include "hosts/node/file_system.h"
#include "hosts/node/real_names.h"

namespace loopscope {
namespace {

std::vector<std::string> segments_of(std::string_view path) {
  std::vector<std::string> segments;
  for (std::string& segment : split_text(path, '/')) {
    if (segment.empty() || segment == ".") continue;
    if (segment == ".." && !segments.empty() && segments.back() != "..") {
      segments.pop_back();
    } else if (segment != ".." || !path.starts_with('/')) {
      segments.push_back(std::move(segment));
    }
  }
  return segments;
}

std::string normalize(std::string_view path) {
  const std::string middle = join_texts(segments_of(path), "/");
  if (middle.empty() && path.starts_with('/')) return "/";
  return format_text("{}{}{}", path.starts_with('/') ? "/" : "", middle.empty() ? "." : middle,
                     path.ends_with('/') ? "/" : "");
}

struct PathParts {
  std::string folder;  // Empty if the path names none.
  std::string base;
  std::string extension;

  explicit PathParts(std::string_view path) {
    const std::string_view trimmed = path.substr(0, path.find_last_not_of('/') + 1);
    const size_t base_start = trimmed.rfind('/') + 1;
    base = trimmed.substr(base_start);
    folder = base_start > 1 ? trimmed.substr(0, base_start - 1) : path.substr(0, path.starts_with('/') ? 1 : 0);
    const size_t dot = base.rfind('.');
    if (dot != std::string::npos && dot > 0 && base != "..") extension = base.substr(dot);
  }
};

Result<std::string> path_argument(Vm& vm, Arguments args) { return validate_string(vm, args[0], "path"); }

Result<Value> path_resolve(Vm& vm, Arguments args) {
  std::string path(kWorkingFolder);
  for (uint32_t index = 0; index < args.size(); ++index) {
    path = absolute_path(TRY(validate_string(vm, args[index], format_text("paths[{}]", index))), path);
  }
  return vm.string(path);
}

Result<Value> path_join(Vm& vm, Arguments args) {
  std::vector<std::string> parts;
  for (const Value part : args.from(0)) {
    if (std::string text = TRY(validate_string(vm, part, "path")); !text.empty()) parts.push_back(std::move(text));
  }
  return vm.string(normalize(join_texts(parts, "/")));
}

Result<Value> path_normalize(Vm& vm, Arguments args) { return vm.string(normalize(TRY(path_argument(vm, args)))); }

Result<Value> path_is_absolute(Vm& vm, Arguments args) {
  return Value::boolean(TRY(path_argument(vm, args)).starts_with('/'));
}

Result<Value> path_relative(Vm& vm, Arguments args) {
  const std::vector<std::string> from = segments_of(absolute_path(TRY(validate_string(vm, args[0], "from"))));
  const std::vector<std::string> to = segments_of(absolute_path(TRY(validate_string(vm, args[1], "to"))));
  const auto [from_rest, to_rest] = std::ranges::mismatch(from, to);
  std::vector<std::string> steps(static_cast<size_t>(from.end() - from_rest), "..");
  for (auto next = to_rest; next != to.end(); ++next) steps.push_back(*next);
  return vm.string(join_texts(steps, "/"));
}

Result<Value> path_dirname(Vm& vm, Arguments args) {
  const std::string path = TRY(path_argument(vm, args));
  const PathParts parts(path);
  if (parts.folder == "/" && path.starts_with("//") && !parts.base.empty()) return vm.string("//");
  return vm.string(parts.folder.empty() ? "." : parts.folder);
}

Result<Value> path_basename(Vm& vm, Arguments args) {
  const std::string suffix = args[1].is_undefined() ? "" : TRY(validate_string(vm, args[1], "suffix"));
  const std::string path = TRY(path_argument(vm, args));
  std::string base = PathParts(path).base;
  if (base.ends_with(suffix) && (base != suffix || path == suffix)) base.resize(base.size() - suffix.size());
  return vm.string(base);
}

Result<Value> path_extname(Vm& vm, Arguments args) {
  return vm.string(PathParts(TRY(path_argument(vm, args))).extension);
}

Result<Value> path_parse(Vm& vm, Arguments args) {
  const std::string path = TRY(path_argument(vm, args));
  const auto [folder, base, extension] = PathParts(path);
  return make_record(vm, {{"root", vm.string(path.starts_with('/') ? "/" : "")},
                          {"dir", vm.string(folder)},
                          {"base", vm.string(base)},
                          {"ext", vm.string(extension)},
                          {"name", vm.string(base.substr(0, base.size() - extension.size()))}});
}

Result<Value> path_format(Vm& vm, Arguments args) {
  TRY(validate_object(vm, args[0], "pathObject"));
  const auto part = [&](const char* name) -> Result<std::string> {
    const Value value = TRY(get_named(vm, args[0], name));
    return to_boolean(value) ? to_utf8(vm, value) : "";
  };
  const std::string root = TRY(part("root"));
  const std::string folder = TRY(part("dir"));
  const std::string extension = TRY(part("ext"));
  std::string base = TRY(part("base"));
  if (base.empty()) base = TRY(part("name")) + (extension.empty() || extension.starts_with('.') ? "" : ".") + extension;
  return vm.string(folder.empty() || folder == root ? root + base : folder + "/" + base);
}

constexpr Member kMembers[] = {
    method("resolve", path_resolve, 0),
    method("normalize", path_normalize, 1),
    method("isAbsolute", path_is_absolute, 1),
    method("join", path_join, 0),
    method("relative", path_relative, 2),
    method("dirname", path_dirname, 1),
    method("basename", path_basename, 2),
    method("extname", path_extname, 1),
    method("format", path_format, 1),
    method("parse", path_parse, 1),
    text_member("sep", "/"),
    text_member("delimiter", ":"),
    builtin_member("posix", kPathModule),
    unsupported(kRealPathNames),
};

}  // namespace

constinit const Builtin kPathModule{.name = "path", .statics = kMembers, .is_enumerable = true};

}  // namespace loopscope

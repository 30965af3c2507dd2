// `node:url`: the URL classes, and the conversions between paths and file: URLs.
#include "hosts/common/named_access.h"
#include "hosts/common/node_error.h"
#include "hosts/node/builtin_modules.h"
#include "hosts/node/es_modules.h"
#include "hosts/node/file_system.h"
#include "hosts/node/real_names.h"

namespace loopscope {
namespace {

Result<Value> url_to_path(Vm& vm, Arguments args) { return file_url_to_path(vm, args[0]); }

Result<Value> path_to_url(Vm& vm, Arguments args) {
  const std::string path = TRY(validate_string(vm, args[0], "path"));
  std::string text(kFileScheme);
  for (const char unit : absolute_path(path))
    text += unit == '%' ? "%25" : unit == '#' ? "%23" : unit == '?' ? "%3F" : std::string(1, unit);
  if (path.ends_with('/') && !text.ends_with('/')) text += '/';
  return construct(vm, read_global(vm, "URL"), {vm.string(text)});
}

constexpr Member kMembers[] = {
    made("URL", [](Vm& vm, Object*) { return read_global(vm, "URL"); }),
    made("URLSearchParams", [](Vm& vm, Object*) { return read_global(vm, "URLSearchParams"); }),
    method("pathToFileURL", path_to_url, 2),
    method("fileURLToPath", url_to_path, 1),
    unsupported(kRealUrlNames),
};

}  // namespace

constinit const Builtin kUrlModule{.name = "url", .statics = kMembers, .is_enumerable = true};

Result<Value> file_url_to_path(Vm& vm, Value url) {
  if (url.is_string()) url = TRY(construct(vm, read_global(vm, "URL"), {url}));
  const Value protocol = TRY(get_option(vm, url, "protocol"));
  if (!protocol.is_string()) return throw_invalid_argument(vm, "path", "of type string or an instance of URL", url);
  if (!protocol.as_string()->equals("file:")) {
    return throw_node_error(vm, kTypeError, "ERR_INVALID_URL_SCHEME", "The URL must be of scheme file");
  }
  return call(vm, read_global(vm, "decodeURIComponent"), Value::undefined(), {TRY(get_named(vm, url, "pathname"))});
}

}  // namespace loopscope

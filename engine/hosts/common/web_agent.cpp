#include "hosts/common/web_agent.h"

#include "hosts/common/abort_signal.h"
#include "hosts/common/base64.h"
#include "hosts/common/dom_exception.h"
#include "hosts/common/fetch.h"
#include "hosts/common/message_port.h"
#include "hosts/common/performance.h"
#include "hosts/common/structured_clone.h"
#include "hosts/common/text_coding.h"
#include "hosts/common/url.h"

namespace loopscope {
namespace {

constexpr Member kGlobals[] = {
    builtin_member("AbortController", kAbortController),
    builtin_member("AbortSignal", kAbortSignal),
    builtin_member("BroadcastChannel", kBroadcastChannel),
    builtin_member("CustomEvent", kCustomEvent),
    builtin_member("DOMException", kDomException),
    builtin_member("Event", kEvent),
    builtin_member("EventTarget", kEventTarget),
    builtin_member("Headers", kHeaders),
    builtin_member("MessageChannel", kMessageChannel),
    builtin_member("MessageEvent", kMessageEvent),
    builtin_member("MessagePort", kMessagePort),
    builtin_member("Performance", kPerformance),
    builtin_member("Request", kRequest),
    builtin_member("Response", kResponse),
    builtin_member("TextDecoder", kTextDecoder),
    builtin_member("TextEncoder", kTextEncoder),
    builtin_member("URL", kUrl),
    builtin_member("URLSearchParams", kUrlSearchParams),
    method("atob", window_atob, 1).with_attributes(kDefaultAttributes),
    method("btoa", window_btoa, 1).with_attributes(kDefaultAttributes),
    method("fetch", fetch, 1).with_attributes(kDefaultAttributes),
    method("structuredClone", structured_clone, 1).with_attributes(kDefaultAttributes),
    made("performance", make_performance).with_attributes(kDefaultAttributes),
};

}  // namespace

WebAgent::WebAgent(AgentCluster& cluster, std::span<const PhaseInfo> phases) : Agent(cluster, phases) {}

WebAgent::~WebAgent() = default;

void WebAgent::finish() {
  for (const auto& [rank, port] : ports().exposed_ports) port->disentangle(vm);
  for (const auto& [key, object] : ports().handles) {
    if (key != PortRegistry::kGlobalHandle && key < cluster.size())
      cluster.end(static_cast<AgentId>(key), vm.now(), "This worker ends with the one that made it.");
  }
}

bool WebAgent::has_listening_port() const { return ports_ != nullptr && ports_->listening_count > 0; }

PortRegistry& WebAgent::ports() {
  if (ports_ == nullptr) ports_ = std::make_unique<PortRegistry>(vm);
  return *ports_;
}

void install_web_globals(Vm& vm) { install(vm, vm.global(), kGlobals); }

}  // namespace loopscope

// What the web APIs that both hosts have (events, ports, fetch, URL…) need from a loop.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "loop/agent.h"

namespace loopscope {

class PortRegistry;

// Why a web API hands the loop a job.
enum class TaskSource : uint8_t {
  Message,  // A message that its port is ready for. Node delivers it during poll: see `receiving_port_rank`.
  Network,  // The reply to a request. It keeps Node alive, and arrives during poll.
  Timeout,  // For AbortSignal.timeout. In Node it is a timer that is not ref'd.
  Close,    // A port's `close` event, in Node's close phase. The browser has none.
};

class WebAgent : public Agent {
 public:
  WebAgent(AgentCluster& cluster, std::span<const PhaseInfo> phases);
  ~WebAgent() override;

  static WebAgent& of(Vm& vm) { return static_cast<WebAgent&>(vm.host); }

  static WebAgent& main(Vm& vm) { return static_cast<WebAgent&>(*of(vm).cluster.find(0)); }

  // Puts the job in one of the host's lists, to be run once `delay` has passed. The caller may `JobList::cancel` it.
  virtual void post_task(TaskSource source, Job* job, Time delay) = 0;
  void post_after(TaskSource source, Job* job, const Timing& timing) {
    const Races::Scope scope(races, timing.cause);
    post_task(source, job, timing.delay);
  }
  // Calls an event listener or handler, and deals with what it throws: the browser reports that at once, Node on a
  // tick. It gives undefined then, and fails only if the run is stopping.
  virtual Result<Value> call_listener(Value callback, Value this_value, std::span<const Value> arguments) = 0;
  // What relative URLs are resolved against. Node has none.
  virtual std::string base_url() const { return {}; }
  // When the current realm began.
  virtual Time time_origin() const { return 0; }

  // Ends the workers that it made, and closes its ports.
  void finish() override;

  // Whether a ref'd port listens for messages, which keeps Node alive.
  bool has_listening_port() const;
  bool has_ports() const { return ports_ != nullptr; }
  // Made on first use.
  PortRegistry& ports();

  // The event whose listener is running. Its dispatch keeps it alive.
  Object* current_event = nullptr;

  // The main agent keeps these for all: the bytes and type of the Blob behind each URL.
  std::map<std::string, std::pair<std::string, std::string>> object_urls;
  uint32_t object_url_count = 0;

 private:
  std::unique_ptr<PortRegistry> ports_;
};

inline bool is_node(Vm& vm) { return Agent::of(vm).options.host == HostKind::Node; }

// For a job of the source `Message`: older ports have lower ranks.
uint32_t receiving_port_rank(Job* message);

// Adds the web APIs that both hosts have. Each is made on first use.
void install_web_globals(Vm& vm);

}  // namespace loopscope

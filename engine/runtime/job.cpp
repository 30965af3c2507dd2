#include "runtime/job.h"

#include "runtime/vm.h"

namespace loopscope {

CallbackJob::CallbackJob(Vm& vm, const char* origin, Value callback, Value this_value, std::span<const Value> arguments)
    : origin(origin), callback(callback), this_value(this_value) {
  if (arguments.empty()) return;
  this->arguments = vm.make<ValueList>();
  for (const Value argument : arguments) this->arguments->push(vm.heap, argument);
}

Result<void> CallbackJob::run(Vm& vm) {
  TRY(call(vm, callback, this_value, arguments != nullptr ? arguments->items() : std::span<Value>()));
  return {};
}

void CallbackJob::trace(Marker& marker) {
  Job::trace(marker);
  marker.mark(callback);
  marker.mark(this_value);
  marker.mark(arguments);
}

JobList::JobList(Vm& vm, ListInfo info)
    : RootSet(vm.heap), vm_(vm), info_(info), trace_index_(vm.recorder.add_list(info)) {
  vm.progress.lists.push_back(this);
}

JobList::~JobList() { std::erase(vm_.progress.lists, this); }

void JobList::cancel(Job* job) {
  JobList* list = job->list_;
  if (list == nullptr) return;
  list->unlink(job);
  if (list->vm_.is_recording) list->vm_.recorder.job_cancelled(job);
}

Result<void> run_job(Vm& vm, Job* job) {
  constexpr uint64_t kMicrotaskWork = 30;
  constexpr uint64_t kTaskWork = 500;
  const RootScope scope(vm.heap);
  vm.heap.keep(job);
  const bool is_task = job->list_ == nullptr || !job->list_->info_.is_drained;
  TRY(vm.spend(is_task ? kTaskWork : kMicrotaskWork));
  vm.progress.count_job(*job, is_task);

  if (job->list_ != nullptr) job->list_->unlink(job);
  const JobId card = vm.is_recording ? vm.recorder.job_started(job) : 0;
  vm.job_context = job->context;
  const RealmScope realm(vm, job->realm != nullptr ? job->realm : vm.realm);
  Result<void> result = job->run(vm);
  if (result.threw() && !vm.stopped()) [[unlikely]]
    result = vm.host.report_exception(TRY(vm.catch_exception()));
  if (vm.is_recording) [[unlikely]]
    vm.recorder.job_ended(card);
  return result;
}

}  // namespace loopscope

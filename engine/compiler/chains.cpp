// Long chains such as `a + b + c…` and `p.then(f).then(g)…`, which are as deep as they are long.
#include "compiler/function_compiler.h"

namespace loopscope {
namespace {

constexpr size_t kLinksAtOnce = 8;

// The part that is evaluated before all else. Null if this is no link of a chain.
const ast::Node* head_of(const ast::Node& node) {
  switch (node.kind) {
    case ast::Kind::Binary: return node.as<ast::Binary>().left;
    case ast::Kind::Logical: return node.as<ast::Logical>().left;
    case ast::Kind::Member: return node.as<ast::Member>().object;
    case ast::Kind::Call: return node.as<ast::Call>().callee;
    case ast::Kind::TaggedTemplate: return node.as<ast::TaggedTemplate>().tag;
    default: return nullptr;
  }
}

}  // namespace

bool FunctionCompiler::is_long_chain(const ast::Node& node) const {
  size_t length = 0;
  for (const ast::Node* link = &node; link != nullptr && link != chain_so_far_.node; link = head_of(*link)) {
    if (++length > 2 * kLinksAtOnce) return true;
  }
  return false;
}

// From the inside out, a few links at a time, so that the compiler's own stack stays shallow.
void FunctionCompiler::compile_long_chain(const ast::Node& node, Register target) {
  std::vector<const ast::Node*> stages{&node};
  size_t length = 0;
  for (const ast::Node* link = &node; head_of(*link) != nullptr; link = head_of(*link)) {
    const ast::Node* head = head_of(*link);
    const bool is_callee = link->is<ast::Call>() || link->is<ast::TaggedTemplate>();
    // A method must stay with its call.
    if (++length < kLinksAtOnce || head_of(*head) == nullptr || (is_callee && head->is<ast::Member>())) continue;
    stages.push_back(head);
    length = 0;
  }
  const Register value = scratch(target);
  for (auto stage = stages.rbegin(); stage != stages.rend(); ++stage) {
    compile_into(**stage, value);
    chain_so_far_ = {*stage, value};
  }
  move(target, value);
}

}  // namespace loopscope

// Document, and the table of the DOM's globals.
#include "hosts/browser/browser_agent.h"
#include "hosts/browser/dom/attribute_views.h"
#include "hosts/browser/dom/collections.h"
#include "hosts/browser/dom/interfaces.h"
#include "hosts/browser/dom/mutation_observer.h"
#include "hosts/browser/dom/resources.h"
#include "hosts/browser/dom/style.h"
#include "hosts/browser/dom/tree.h"
#include "hosts/browser/storage.h"
#include "hosts/browser/surface.h"
#include "hosts/common/ascii.h"
#include "support/unicode.h"

namespace loopscope {
namespace {

enum class Part : uint8_t { Root, Head, Body, ActiveElement, CurrentScript, View };

Result<Value> get_part(Vm& vm, Arguments args) {
  const Document* document = TRY(receiver<Document>(vm, args));
  const Page* page = document->active_page();
  Object* const parts[] = {
      document->root(),         document->child_of_root("head"),
      document->body(),         document->focused != nullptr ? document->focused : document->body(),
      document->current_script, page != nullptr ? page->window() : nullptr};
  return Value::object_or_null(parts[args.variant()]);
}

Result<Value> get_doctype(Vm& vm, Arguments args) {
  Node* first = TRY(receiver<Document>(vm, args))->first_child;
  return first != nullptr && first->type == NodeType::DocumentType ? first : Value::null();
}

constexpr const char* kConstantTexts[] = {"visible", "UTF-8", "text/html"};
Result<Value> get_constant_text(Vm& vm, Arguments args) { return vm.string(kConstantTexts[args.variant()]); }
Result<Value> get_false(Vm& /*vm*/, Arguments /*args*/) { return Value::boolean(false); }
Result<Value> has_focus(Vm& vm, Arguments /*args*/) { return Value::boolean(FramePage::of(vm) == nullptr); }

Result<Value> get_referrer(Vm& vm, Arguments /*args*/) {
  const FramePage* frame = FramePage::of(vm);
  return vm.string(frame != nullptr ? frame->parent.base_url() : "");
}

Result<Value> get_url(Vm& vm, Arguments /*args*/) { return vm.string(Page::of(vm).history.url().href()); }
Result<Value> get_ready_state(Vm& vm, Arguments /*args*/) { return vm.string(PageLoader::of(vm).ready_state()); }

constexpr const char* kCollectedTags[] = {"form", "img"};
Result<Value> get_collection(Vm& vm, Arguments args) {
  return NodeCollection::make_live(vm, kHtmlCollection, TRY(receiver<Document>(vm, args)), gather_by_tag,
                                   kCollectedTags[args.variant()]);
}

Result<Element*> find_title(Vm& vm, Arguments args) {
  return find_element(vm, TRY(receiver<Document>(vm, args)),
                      [](Element* element) { return element->tag == "title" && !element->is_svg; });
}

Result<Value> get_title(Vm& vm, Arguments args) {
  Element* title = TRY(find_title(vm, args));
  return vm.string(title != nullptr ? collapse_ascii_spaces(TRY(title->text_content(vm))->to_utf8()) : "");
}

Result<Value> set_title(Vm& vm, Arguments args) {
  String* text = TRY(to_string(vm, args[0]));
  Element* title = TRY(find_title(vm, args));
  if (Element* head = Page::of(vm).document()->child_of_root("head"); title == nullptr && head != nullptr) {
    title = Element::make(vm, "title");
    TRY(insert_node(vm, head, title, nullptr));
  }
  if (title != nullptr) TRY(set_text_content(vm, title, text));
  return Value::undefined();
}

Result<Value> create_element(Vm& vm, Arguments args) {
  TRY(receiver<Document>(vm, args));
  const std::string tag = TRY(to_utf8(vm, args[0]));
  if (tag.empty() || !(is_ascii_letter(tag[0]) || tag[0] == '_') ||
      tag.find_first_of(" \t\n\f\r/>") != std::string::npos) {
    return throw_web_error(vm, "InvalidCharacterError",
                           format_text("The tag name provided ('{}') is not a valid name.", tag));
  }
  TRY(vm.spend(150));
  return Element::make(vm, ascii_lower_case(tag));
}

Result<Value> create_node(Vm& vm, Arguments args) {
  TRY(receiver<Document>(vm, args));
  const auto type = static_cast<NodeType>(args.variant());
  if (type == NodeType::Fragment) return Node::make_fragment(vm);
  String* data = TRY(to_string(vm, args[0]));
  return type == NodeType::Text ? Node::make_text(vm, data) : Node::make_comment(vm, data);
}

Result<Value> import_node(Vm& vm, Arguments args) {
  TRY(receiver<Document>(vm, args));
  return clone_node(vm, TRY(argument_as<Node>(vm, args, 0, "Node")), to_boolean(args[1]));
}

// The variant says whether a new line follows.
Result<Value> write(Vm& vm, Arguments args) {
  TRY(receiver<Document>(vm, args));
  std::u16string markup;
  for (const Value argument : args.from(0)) markup += TRY(to_string(vm, argument))->to_utf16();
  TRY(PageLoader::of(vm).write(args.variant() != 0 ? markup + u'\n' : markup));
  return Value::undefined();
}

// The variant says whether it closes the document instead.
Result<Value> open(Vm& vm, Arguments args) {
  Document* document = TRY(receiver<Document>(vm, args));
  TRY(args.variant() != 0 ? PageLoader::of(vm).close() : PageLoader::of(vm).open());
  return args.variant() != 0 ? Value::undefined() : document;
}

Result<Value> refuse_to_replace_body(Vm& vm, Arguments /*args*/) { return vm.refuse("Setting document.body"); }
Result<Value> refuse_to_construct(Vm& vm, Arguments /*args*/) { return vm.refuse("A second document"); }

constexpr Member kDocumentMembers[] = {
    accessor("documentElement", get_part).with(Part::Root),
    accessor("head", get_part).with(Part::Head),
    accessor("body", get_part, refuse_to_replace_body).with(Part::Body),
    accessor("activeElement", get_part).with(Part::ActiveElement),
    accessor("currentScript", get_part).with(Part::CurrentScript),
    accessor("defaultView", get_part).with(Part::View),
    accessor("doctype", get_doctype),
    accessor("visibilityState", get_constant_text),
    accessor("characterSet", get_constant_text).with(1),
    accessor("contentType", get_constant_text).with(2),
    accessor("referrer", get_referrer),
    accessor("hidden", get_false),
    method("hasFocus", has_focus, 0),
    accessor("URL", get_url),
    accessor("documentURI", get_url),
    accessor("location", get_location, set_location),
    accessor("readyState", get_ready_state),
    accessor("cookie", get_cookie, set_cookie),
    accessor("title", get_title, set_title),
    accessor("forms", get_collection),
    accessor("images", get_collection).with(1),
    search_method("getElementsByName", NodeSearch::ByName),
    method("createElement", create_element, 1),
    method("createTextNode", create_node, 1).with(NodeType::Text),
    method("createComment", create_node, 1).with(NodeType::Comment),
    method("createDocumentFragment", create_node, 0).with(NodeType::Fragment),
    method("importNode", import_node, 1),
    method("open", open, 0),
    method("close", open, 0).with(true),
    method("write", write, 0),
    method("writeln", write, 0).with(true),
};

constexpr Member kGlobals[] = {
    builtin_member("CharacterData", kCharacterData),
    builtin_member("Comment", kComment),
    builtin_member("CSSStyleDeclaration", kCssStyleDeclaration),
    builtin_member("Document", kDocument),
    builtin_member("DocumentFragment", kDocumentFragment),
    builtin_member("DocumentType", kDocumentType),
    builtin_member("DOMStringMap", kDomStringMap),
    builtin_member("DOMTokenList", kDomTokenList),
    builtin_member("Element", kElement),
    builtin_member("HTMLAnchorElement", kHtmlAnchorElement),
    builtin_member("HTMLButtonElement", kHtmlButtonElement),
    builtin_member("HTMLCollection", kHtmlCollection),
    builtin_member("HTMLDocument", kHtmlDocument),
    builtin_member("HTMLElement", kHtmlElement),
    builtin_member("HTMLFormControlsCollection", kHtmlFormControlsCollection),
    builtin_member("HTMLFormElement", kHtmlFormElement),
    builtin_member("HTMLIFrameElement", kHtmlIFrameElement),
    builtin_member("HTMLImageElement", kHtmlImageElement),
    builtin_member("HTMLInputElement", kHtmlInputElement),
    builtin_member("HTMLLabelElement", kHtmlLabelElement),
    builtin_member("HTMLMediaElement", kHtmlMediaElement),
    builtin_member("HTMLOptionElement", kHtmlOptionElement),
    builtin_member("HTMLOptionsCollection", kHtmlOptionsCollection),
    builtin_member("HTMLScriptElement", kHtmlScriptElement),
    builtin_member("HTMLSelectElement", kHtmlSelectElement),
    builtin_member("HTMLTemplateElement", kHtmlTemplateElement),
    builtin_member("HTMLTextAreaElement", kHtmlTextAreaElement),
    made("Image", make_image_constructor),
    builtin_member("MutationObserver", kMutationObserver),
    builtin_member("MutationRecord", kMutationRecord),
    builtin_member("Node", kNode),
    builtin_member("NodeList", kNodeList),
    builtin_member("SVGElement", kSvgElement),
    builtin_member("Text", kText),
    builtin_member("WebKitMutationObserver", kMutationObserver),
};

}  // namespace

constinit const Builtin kDocument =
    web_interface<surface::kDocument, kDocumentMembers, kParentNodeMembers, kLiveSearchMembers, kIdSearchMembers>(
        &kNode, refuse_to_construct);
constinit const Builtin kHtmlDocument = web_interface<surface::kHtmlDocument>(&kDocument);
constinit const Members kDomInterfaces = kGlobals;

}  // namespace loopscope

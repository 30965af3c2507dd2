// The interface of each HTML tag.
// Written by scripts/generate-browser-surface.mjs. Do not edit.
#pragma once

#include "hosts/browser/surface.h"

namespace loopscope::surface {

inline constinit const Builtin kHtmlAreaElementBuiltin = web_interface<kHtmlAreaElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlAudioElementBuiltin =
    web_interface<kHtmlAudioElement>(&loopscope::kHtmlMediaElement);
inline constinit const Builtin kHtmlBaseElementBuiltin = web_interface<kHtmlBaseElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlQuoteElementBuiltin = web_interface<kHtmlQuoteElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlBodyElementBuiltin = web_interface<kHtmlBodyElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlBRElementBuiltin = web_interface<kHtmlBRElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlCanvasElementBuiltin = web_interface<kHtmlCanvasElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlTableCaptionElementBuiltin =
    web_interface<kHtmlTableCaptionElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlTableColElementBuiltin =
    web_interface<kHtmlTableColElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlDataElementBuiltin = web_interface<kHtmlDataElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlDataListElementBuiltin =
    web_interface<kHtmlDataListElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlModElementBuiltin = web_interface<kHtmlModElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlDetailsElementBuiltin =
    web_interface<kHtmlDetailsElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlDialogElementBuiltin = web_interface<kHtmlDialogElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlDivElementBuiltin = web_interface<kHtmlDivElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlDListElementBuiltin = web_interface<kHtmlDListElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlEmbedElementBuiltin = web_interface<kHtmlEmbedElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlFieldSetElementBuiltin =
    web_interface<kHtmlFieldSetElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlFontElementBuiltin = web_interface<kHtmlFontElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlHeadingElementBuiltin =
    web_interface<kHtmlHeadingElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlHeadElementBuiltin = web_interface<kHtmlHeadElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlHRElementBuiltin = web_interface<kHtmlHRElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlHtmlElementBuiltin = web_interface<kHtmlHtmlElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlLegendElementBuiltin = web_interface<kHtmlLegendElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlLIElementBuiltin = web_interface<kHtmlLIElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlLinkElementBuiltin = web_interface<kHtmlLinkElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlMapElementBuiltin = web_interface<kHtmlMapElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlMenuElementBuiltin = web_interface<kHtmlMenuElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlMetaElementBuiltin = web_interface<kHtmlMetaElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlMeterElementBuiltin = web_interface<kHtmlMeterElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlObjectElementBuiltin = web_interface<kHtmlObjectElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlOListElementBuiltin = web_interface<kHtmlOListElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlOptGroupElementBuiltin =
    web_interface<kHtmlOptGroupElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlOutputElementBuiltin = web_interface<kHtmlOutputElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlParagraphElementBuiltin =
    web_interface<kHtmlParagraphElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlPictureElementBuiltin =
    web_interface<kHtmlPictureElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlPreElementBuiltin = web_interface<kHtmlPreElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlProgressElementBuiltin =
    web_interface<kHtmlProgressElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlSlotElementBuiltin = web_interface<kHtmlSlotElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlSourceElementBuiltin = web_interface<kHtmlSourceElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlSpanElementBuiltin = web_interface<kHtmlSpanElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlStyleElementBuiltin = web_interface<kHtmlStyleElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlTableElementBuiltin = web_interface<kHtmlTableElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlTableSectionElementBuiltin =
    web_interface<kHtmlTableSectionElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlTableCellElementBuiltin =
    web_interface<kHtmlTableCellElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlTimeElementBuiltin = web_interface<kHtmlTimeElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlTitleElementBuiltin = web_interface<kHtmlTitleElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlTableRowElementBuiltin =
    web_interface<kHtmlTableRowElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlTrackElementBuiltin = web_interface<kHtmlTrackElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlUListElementBuiltin = web_interface<kHtmlUListElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlUnknownElementBuiltin =
    web_interface<kHtmlUnknownElement>(&loopscope::kHtmlElement);
inline constinit const Builtin kHtmlVideoElementBuiltin =
    web_interface<kHtmlVideoElement>(&loopscope::kHtmlMediaElement);

inline constexpr Member kElementGlobals[] = {builtin_member("HTMLAreaElement", kHtmlAreaElementBuiltin),
                                             builtin_member("HTMLAudioElement", kHtmlAudioElementBuiltin),
                                             builtin_member("HTMLBaseElement", kHtmlBaseElementBuiltin),
                                             builtin_member("HTMLQuoteElement", kHtmlQuoteElementBuiltin),
                                             builtin_member("HTMLBodyElement", kHtmlBodyElementBuiltin),
                                             builtin_member("HTMLBRElement", kHtmlBRElementBuiltin),
                                             builtin_member("HTMLCanvasElement", kHtmlCanvasElementBuiltin),
                                             builtin_member("HTMLTableCaptionElement", kHtmlTableCaptionElementBuiltin),
                                             builtin_member("HTMLTableColElement", kHtmlTableColElementBuiltin),
                                             builtin_member("HTMLDataElement", kHtmlDataElementBuiltin),
                                             builtin_member("HTMLDataListElement", kHtmlDataListElementBuiltin),
                                             builtin_member("HTMLModElement", kHtmlModElementBuiltin),
                                             builtin_member("HTMLDetailsElement", kHtmlDetailsElementBuiltin),
                                             builtin_member("HTMLDialogElement", kHtmlDialogElementBuiltin),
                                             builtin_member("HTMLDivElement", kHtmlDivElementBuiltin),
                                             builtin_member("HTMLDListElement", kHtmlDListElementBuiltin),
                                             builtin_member("HTMLEmbedElement", kHtmlEmbedElementBuiltin),
                                             builtin_member("HTMLFieldSetElement", kHtmlFieldSetElementBuiltin),
                                             builtin_member("HTMLFontElement", kHtmlFontElementBuiltin),
                                             builtin_member("HTMLHeadingElement", kHtmlHeadingElementBuiltin),
                                             builtin_member("HTMLHeadElement", kHtmlHeadElementBuiltin),
                                             builtin_member("HTMLHRElement", kHtmlHRElementBuiltin),
                                             builtin_member("HTMLHtmlElement", kHtmlHtmlElementBuiltin),
                                             builtin_member("HTMLLegendElement", kHtmlLegendElementBuiltin),
                                             builtin_member("HTMLLIElement", kHtmlLIElementBuiltin),
                                             builtin_member("HTMLLinkElement", kHtmlLinkElementBuiltin),
                                             builtin_member("HTMLMapElement", kHtmlMapElementBuiltin),
                                             builtin_member("HTMLMenuElement", kHtmlMenuElementBuiltin),
                                             builtin_member("HTMLMetaElement", kHtmlMetaElementBuiltin),
                                             builtin_member("HTMLMeterElement", kHtmlMeterElementBuiltin),
                                             builtin_member("HTMLObjectElement", kHtmlObjectElementBuiltin),
                                             builtin_member("HTMLOListElement", kHtmlOListElementBuiltin),
                                             builtin_member("HTMLOptGroupElement", kHtmlOptGroupElementBuiltin),
                                             builtin_member("HTMLOutputElement", kHtmlOutputElementBuiltin),
                                             builtin_member("HTMLParagraphElement", kHtmlParagraphElementBuiltin),
                                             builtin_member("HTMLPictureElement", kHtmlPictureElementBuiltin),
                                             builtin_member("HTMLPreElement", kHtmlPreElementBuiltin),
                                             builtin_member("HTMLProgressElement", kHtmlProgressElementBuiltin),
                                             builtin_member("HTMLSlotElement", kHtmlSlotElementBuiltin),
                                             builtin_member("HTMLSourceElement", kHtmlSourceElementBuiltin),
                                             builtin_member("HTMLSpanElement", kHtmlSpanElementBuiltin),
                                             builtin_member("HTMLStyleElement", kHtmlStyleElementBuiltin),
                                             builtin_member("HTMLTableElement", kHtmlTableElementBuiltin),
                                             builtin_member("HTMLTableSectionElement", kHtmlTableSectionElementBuiltin),
                                             builtin_member("HTMLTableCellElement", kHtmlTableCellElementBuiltin),
                                             builtin_member("HTMLTimeElement", kHtmlTimeElementBuiltin),
                                             builtin_member("HTMLTitleElement", kHtmlTitleElementBuiltin),
                                             builtin_member("HTMLTableRowElement", kHtmlTableRowElementBuiltin),
                                             builtin_member("HTMLTrackElement", kHtmlTrackElementBuiltin),
                                             builtin_member("HTMLUListElement", kHtmlUListElementBuiltin),
                                             builtin_member("HTMLUnknownElement", kHtmlUnknownElementBuiltin),
                                             builtin_member("HTMLVideoElement", kHtmlVideoElementBuiltin)};

// In alphabetical order.
inline constexpr TagInterface kTags[] = {{"a", &loopscope::kHtmlAnchorElement},
                                         {"abbr", &loopscope::kHtmlElement},
                                         {"address", &loopscope::kHtmlElement},
                                         {"area", &kHtmlAreaElementBuiltin},
                                         {"article", &loopscope::kHtmlElement},
                                         {"aside", &loopscope::kHtmlElement},
                                         {"audio", &kHtmlAudioElementBuiltin},
                                         {"b", &loopscope::kHtmlElement},
                                         {"base", &kHtmlBaseElementBuiltin},
                                         {"bdi", &loopscope::kHtmlElement},
                                         {"bdo", &loopscope::kHtmlElement},
                                         {"big", &loopscope::kHtmlElement},
                                         {"blockquote", &kHtmlQuoteElementBuiltin},
                                         {"body", &kHtmlBodyElementBuiltin},
                                         {"br", &kHtmlBRElementBuiltin},
                                         {"button", &loopscope::kHtmlButtonElement},
                                         {"canvas", &kHtmlCanvasElementBuiltin},
                                         {"caption", &kHtmlTableCaptionElementBuiltin},
                                         {"center", &loopscope::kHtmlElement},
                                         {"cite", &loopscope::kHtmlElement},
                                         {"code", &loopscope::kHtmlElement},
                                         {"col", &kHtmlTableColElementBuiltin},
                                         {"colgroup", &kHtmlTableColElementBuiltin},
                                         {"data", &kHtmlDataElementBuiltin},
                                         {"datalist", &kHtmlDataListElementBuiltin},
                                         {"dd", &loopscope::kHtmlElement},
                                         {"del", &kHtmlModElementBuiltin},
                                         {"details", &kHtmlDetailsElementBuiltin},
                                         {"dfn", &loopscope::kHtmlElement},
                                         {"dialog", &kHtmlDialogElementBuiltin},
                                         {"div", &kHtmlDivElementBuiltin},
                                         {"dl", &kHtmlDListElementBuiltin},
                                         {"dt", &loopscope::kHtmlElement},
                                         {"em", &loopscope::kHtmlElement},
                                         {"embed", &kHtmlEmbedElementBuiltin},
                                         {"fieldset", &kHtmlFieldSetElementBuiltin},
                                         {"figcaption", &loopscope::kHtmlElement},
                                         {"figure", &loopscope::kHtmlElement},
                                         {"font", &kHtmlFontElementBuiltin},
                                         {"footer", &loopscope::kHtmlElement},
                                         {"form", &loopscope::kHtmlFormElement},
                                         {"h1", &kHtmlHeadingElementBuiltin},
                                         {"h2", &kHtmlHeadingElementBuiltin},
                                         {"h3", &kHtmlHeadingElementBuiltin},
                                         {"h4", &kHtmlHeadingElementBuiltin},
                                         {"h5", &kHtmlHeadingElementBuiltin},
                                         {"h6", &kHtmlHeadingElementBuiltin},
                                         {"head", &kHtmlHeadElementBuiltin},
                                         {"header", &loopscope::kHtmlElement},
                                         {"hgroup", &loopscope::kHtmlElement},
                                         {"hr", &kHtmlHRElementBuiltin},
                                         {"html", &kHtmlHtmlElementBuiltin},
                                         {"i", &loopscope::kHtmlElement},
                                         {"iframe", &loopscope::kHtmlIFrameElement},
                                         {"img", &loopscope::kHtmlImageElement},
                                         {"input", &loopscope::kHtmlInputElement},
                                         {"ins", &kHtmlModElementBuiltin},
                                         {"kbd", &loopscope::kHtmlElement},
                                         {"label", &loopscope::kHtmlLabelElement},
                                         {"legend", &kHtmlLegendElementBuiltin},
                                         {"li", &kHtmlLIElementBuiltin},
                                         {"link", &kHtmlLinkElementBuiltin},
                                         {"main", &loopscope::kHtmlElement},
                                         {"map", &kHtmlMapElementBuiltin},
                                         {"mark", &loopscope::kHtmlElement},
                                         {"menu", &kHtmlMenuElementBuiltin},
                                         {"meta", &kHtmlMetaElementBuiltin},
                                         {"meter", &kHtmlMeterElementBuiltin},
                                         {"nav", &loopscope::kHtmlElement},
                                         {"noscript", &loopscope::kHtmlElement},
                                         {"object", &kHtmlObjectElementBuiltin},
                                         {"ol", &kHtmlOListElementBuiltin},
                                         {"optgroup", &kHtmlOptGroupElementBuiltin},
                                         {"option", &loopscope::kHtmlOptionElement},
                                         {"output", &kHtmlOutputElementBuiltin},
                                         {"p", &kHtmlParagraphElementBuiltin},
                                         {"picture", &kHtmlPictureElementBuiltin},
                                         {"pre", &kHtmlPreElementBuiltin},
                                         {"progress", &kHtmlProgressElementBuiltin},
                                         {"q", &kHtmlQuoteElementBuiltin},
                                         {"rp", &loopscope::kHtmlElement},
                                         {"rt", &loopscope::kHtmlElement},
                                         {"ruby", &loopscope::kHtmlElement},
                                         {"s", &loopscope::kHtmlElement},
                                         {"samp", &loopscope::kHtmlElement},
                                         {"script", &loopscope::kHtmlScriptElement},
                                         {"search", &loopscope::kHtmlElement},
                                         {"section", &loopscope::kHtmlElement},
                                         {"select", &loopscope::kHtmlSelectElement},
                                         {"slot", &kHtmlSlotElementBuiltin},
                                         {"small", &loopscope::kHtmlElement},
                                         {"source", &kHtmlSourceElementBuiltin},
                                         {"span", &kHtmlSpanElementBuiltin},
                                         {"strike", &loopscope::kHtmlElement},
                                         {"strong", &loopscope::kHtmlElement},
                                         {"style", &kHtmlStyleElementBuiltin},
                                         {"sub", &loopscope::kHtmlElement},
                                         {"summary", &loopscope::kHtmlElement},
                                         {"sup", &loopscope::kHtmlElement},
                                         {"table", &kHtmlTableElementBuiltin},
                                         {"tbody", &kHtmlTableSectionElementBuiltin},
                                         {"td", &kHtmlTableCellElementBuiltin},
                                         {"template", &loopscope::kHtmlTemplateElement},
                                         {"textarea", &loopscope::kHtmlTextAreaElement},
                                         {"tfoot", &kHtmlTableSectionElementBuiltin},
                                         {"th", &kHtmlTableCellElementBuiltin},
                                         {"thead", &kHtmlTableSectionElementBuiltin},
                                         {"time", &kHtmlTimeElementBuiltin},
                                         {"title", &kHtmlTitleElementBuiltin},
                                         {"tr", &kHtmlTableRowElementBuiltin},
                                         {"track", &kHtmlTrackElementBuiltin},
                                         {"tt", &loopscope::kHtmlElement},
                                         {"u", &loopscope::kHtmlElement},
                                         {"ul", &kHtmlUListElementBuiltin},
                                         {"unknown", &kHtmlUnknownElementBuiltin},
                                         {"var", &loopscope::kHtmlElement},
                                         {"video", &kHtmlVideoElementBuiltin},
                                         {"wbr", &loopscope::kHtmlElement}};

}  // namespace loopscope::surface

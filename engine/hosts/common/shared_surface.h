// What Chromium has on the interfaces that both hosts share.
// Written by scripts/generate-browser-surface.mjs. Do not edit.
#pragma once

#include "hosts/common/event_target.h"

namespace loopscope::surface {

inline constexpr Member kAbortControllerPrototype[] = {to_string_tag("AbortController"), unsupported("~signal (abort")};
inline constexpr Member kAbortControllerStatics[] = {unsupported("")};
inline constexpr Surface kAbortController{"AbortController", 0, kAbortControllerPrototype, kAbortControllerStatics};

inline constexpr Member kAbortSignalPrototype[] = {to_string_tag("AbortSignal"), event_handler("onabort"),
                                                   unsupported("~aborted ~reason (throwIfAborted")};
inline constexpr Member kAbortSignalStatics[] = {unsupported("(abort (any (timeout")};
inline constexpr Surface kAbortSignal{"AbortSignal", 0, kAbortSignalPrototype, kAbortSignalStatics};

inline constexpr Member kBlobPrototype[] = {
    to_string_tag("Blob"), unsupported("~size ~type (arrayBuffer (slice (stream (text (bytes (textStream")};
inline constexpr Member kBlobStatics[] = {unsupported("")};
inline constexpr Surface kBlob{"Blob", 0, kBlobPrototype, kBlobStatics};

inline constexpr Member kBroadcastChannelPrototype[] = {to_string_tag("BroadcastChannel"), event_handler("onmessage"),
                                                        event_handler("onmessageerror"),
                                                        unsupported("~name (close (postMessage")};
inline constexpr Member kBroadcastChannelStatics[] = {unsupported("")};
inline constexpr Surface kBroadcastChannel{"BroadcastChannel", 1, kBroadcastChannelPrototype, kBroadcastChannelStatics};

inline constexpr Member kCustomEventPrototype[] = {to_string_tag("CustomEvent"),
                                                   unsupported("~detail (initCustomEvent")};
inline constexpr Member kCustomEventStatics[] = {unsupported("")};
inline constexpr Surface kCustomEvent{"CustomEvent", 1, kCustomEventPrototype, kCustomEventStatics};

inline constexpr Member kDomExceptionPrototype[] = {to_string_tag("DOMException"),
                                                    web_constant("INDEX_SIZE_ERR", 1),
                                                    web_constant("DOMSTRING_SIZE_ERR", 2),
                                                    web_constant("HIERARCHY_REQUEST_ERR", 3),
                                                    web_constant("WRONG_DOCUMENT_ERR", 4),
                                                    web_constant("INVALID_CHARACTER_ERR", 5),
                                                    web_constant("NO_DATA_ALLOWED_ERR", 6),
                                                    web_constant("NO_MODIFICATION_ALLOWED_ERR", 7),
                                                    web_constant("NOT_FOUND_ERR", 8),
                                                    web_constant("NOT_SUPPORTED_ERR", 9),
                                                    web_constant("INUSE_ATTRIBUTE_ERR", 10),
                                                    web_constant("INVALID_STATE_ERR", 11),
                                                    web_constant("SYNTAX_ERR", 12),
                                                    web_constant("INVALID_MODIFICATION_ERR", 13),
                                                    web_constant("NAMESPACE_ERR", 14),
                                                    web_constant("INVALID_ACCESS_ERR", 15),
                                                    web_constant("VALIDATION_ERR", 16),
                                                    web_constant("TYPE_MISMATCH_ERR", 17),
                                                    web_constant("SECURITY_ERR", 18),
                                                    web_constant("NETWORK_ERR", 19),
                                                    web_constant("ABORT_ERR", 20),
                                                    web_constant("URL_MISMATCH_ERR", 21),
                                                    web_constant("QUOTA_EXCEEDED_ERR", 22),
                                                    web_constant("TIMEOUT_ERR", 23),
                                                    web_constant("INVALID_NODE_TYPE_ERR", 24),
                                                    web_constant("DATA_CLONE_ERR", 25),
                                                    unsupported("~code ~name ~message")};
inline constexpr Member kDomExceptionStatics[] = {web_constant("INDEX_SIZE_ERR", 1),
                                                  web_constant("DOMSTRING_SIZE_ERR", 2),
                                                  web_constant("HIERARCHY_REQUEST_ERR", 3),
                                                  web_constant("WRONG_DOCUMENT_ERR", 4),
                                                  web_constant("INVALID_CHARACTER_ERR", 5),
                                                  web_constant("NO_DATA_ALLOWED_ERR", 6),
                                                  web_constant("NO_MODIFICATION_ALLOWED_ERR", 7),
                                                  web_constant("NOT_FOUND_ERR", 8),
                                                  web_constant("NOT_SUPPORTED_ERR", 9),
                                                  web_constant("INUSE_ATTRIBUTE_ERR", 10),
                                                  web_constant("INVALID_STATE_ERR", 11),
                                                  web_constant("SYNTAX_ERR", 12),
                                                  web_constant("INVALID_MODIFICATION_ERR", 13),
                                                  web_constant("NAMESPACE_ERR", 14),
                                                  web_constant("INVALID_ACCESS_ERR", 15),
                                                  web_constant("VALIDATION_ERR", 16),
                                                  web_constant("TYPE_MISMATCH_ERR", 17),
                                                  web_constant("SECURITY_ERR", 18),
                                                  web_constant("NETWORK_ERR", 19),
                                                  web_constant("ABORT_ERR", 20),
                                                  web_constant("URL_MISMATCH_ERR", 21),
                                                  web_constant("QUOTA_EXCEEDED_ERR", 22),
                                                  web_constant("TIMEOUT_ERR", 23),
                                                  web_constant("INVALID_NODE_TYPE_ERR", 24),
                                                  web_constant("DATA_CLONE_ERR", 25),
                                                  unsupported("")};
inline constexpr Surface kDomException{"DOMException", 0, kDomExceptionPrototype, kDomExceptionStatics};

inline constexpr Member kEventPrototype[] = {
    to_string_tag("Event"),
    web_constant("NONE", 0),
    web_constant("CAPTURING_PHASE", 1),
    web_constant("AT_TARGET", 2),
    web_constant("BUBBLING_PHASE", 3),
    unsupported("~type ~target ~currentTarget ~eventPhase ~bubbles ~cancelable ~defaultPrevented ~composed ~timeStamp "
                "~srcElement ~returnValue ~cancelBubble (composedPath (initEvent (preventDefault "
                "(stopImmediatePropagation (stopPropagation")};
inline constexpr Member kEventStatics[] = {web_constant("NONE", 0), web_constant("CAPTURING_PHASE", 1),
                                           web_constant("AT_TARGET", 2), web_constant("BUBBLING_PHASE", 3),
                                           unsupported("")};
inline constexpr Surface kEvent{"Event", 1, kEventPrototype, kEventStatics};

inline constexpr Member kEventTargetPrototype[] = {
    to_string_tag("EventTarget"), unsupported("(addEventListener (dispatchEvent (removeEventListener (when")};
inline constexpr Member kEventTargetStatics[] = {unsupported("")};
inline constexpr Surface kEventTarget{"EventTarget", 0, kEventTargetPrototype, kEventTargetStatics};

inline constexpr Member kHeadersPrototype[] = {
    to_string_tag("Headers"),
    unsupported("(append (delete (get (getSetCookie (has (set (entries (forEach (keys (values")};
inline constexpr Member kHeadersStatics[] = {unsupported("")};
inline constexpr Surface kHeaders{"Headers", 0, kHeadersPrototype, kHeadersStatics};

inline constexpr Member kMessageChannelPrototype[] = {to_string_tag("MessageChannel"), unsupported("~port1 ~port2")};
inline constexpr Member kMessageChannelStatics[] = {unsupported("")};
inline constexpr Surface kMessageChannel{"MessageChannel", 0, kMessageChannelPrototype, kMessageChannelStatics};

inline constexpr Member kMessageEventPrototype[] = {
    to_string_tag("MessageEvent"),
    unsupported("~data ~origin ~lastEventId ~source ~ports ~userActivation (initMessageEvent")};
inline constexpr Member kMessageEventStatics[] = {unsupported("")};
inline constexpr Surface kMessageEvent{"MessageEvent", 1, kMessageEventPrototype, kMessageEventStatics};

inline constexpr Member kMessagePortPrototype[] = {to_string_tag("MessagePort"), event_handler("onmessage"),
                                                   event_handler("onmessageerror"),
                                                   unsupported("(close (postMessage (start")};
inline constexpr Member kMessagePortStatics[] = {unsupported("")};
inline constexpr Surface kMessagePort{"MessagePort", 0, kMessagePortPrototype, kMessagePortStatics};

inline constexpr Member kPerformancePrototype[] = {
    to_string_tag("Performance"), event_handler("onresourcetimingbufferfull"),
    unsupported("~timeOrigin (clearMarks (clearMeasures (clearResourceTimings (getEntries (getEntriesByName "
                "(getEntriesByType (mark (measure (setResourceTimingBufferSize (toJSON (now {timing {navigation "
                "{memory {eventCounts ~interactionCount")};
inline constexpr Member kPerformanceStatics[] = {unsupported("")};
inline constexpr Surface kPerformance{"Performance", 0, kPerformancePrototype, kPerformanceStatics};

inline constexpr Member kRequestPrototype[] = {
    to_string_tag("Request"),
    unsupported("~method ~url ~headers ~destination ~referrer ~referrerPolicy ~mode ~credentials ~cache ~redirect "
                "~integrity ~keepalive ~signal ~duplex ~isHistoryNavigation ~bodyUsed (arrayBuffer (blob (clone "
                "(formData (json (text ~targetAddressSpace ~isReloadNavigation ~body (bytes (textStream")};
inline constexpr Member kRequestStatics[] = {unsupported("")};
inline constexpr Surface kRequest{"Request", 1, kRequestPrototype, kRequestStatics};

inline constexpr Member kResponsePrototype[] = {
    to_string_tag("Response"), unsupported("~type ~url ~redirected ~status ~ok ~statusText ~headers ~body ~bodyUsed "
                                           "(arrayBuffer (blob (clone (formData (json (text (bytes (textStream")};
inline constexpr Member kResponseStatics[] = {unsupported("(error (json (redirect")};
inline constexpr Surface kResponse{"Response", 0, kResponsePrototype, kResponseStatics};

inline constexpr Member kTextDecoderPrototype[] = {to_string_tag("TextDecoder"),
                                                   unsupported("~encoding ~fatal ~ignoreBOM (decode")};
inline constexpr Member kTextDecoderStatics[] = {unsupported("")};
inline constexpr Surface kTextDecoder{"TextDecoder", 0, kTextDecoderPrototype, kTextDecoderStatics};

inline constexpr Member kTextEncoderPrototype[] = {to_string_tag("TextEncoder"),
                                                   unsupported("~encoding (encode (encodeInto")};
inline constexpr Member kTextEncoderStatics[] = {unsupported("")};
inline constexpr Surface kTextEncoder{"TextEncoder", 0, kTextEncoderPrototype, kTextEncoderStatics};

inline constexpr Member kUrlPrototype[] = {
    to_string_tag("URL"), unsupported("~origin ~protocol ~username ~password ~host ~hostname ~port ~pathname ~search "
                                      "~searchParams ~hash ~href (toJSON (toString")};
inline constexpr Member kUrlStatics[] = {unsupported("(canParse (parse (createObjectURL (revokeObjectURL")};
inline constexpr Surface kUrl{"URL", 1, kUrlPrototype, kUrlStatics};

inline constexpr Member kUrlSearchParamsPrototype[] = {
    to_string_tag("URLSearchParams"),
    unsupported("~size (append (delete (get (getAll (has (set (sort (toString (entries (forEach (keys (values")};
inline constexpr Member kUrlSearchParamsStatics[] = {unsupported("")};
inline constexpr Surface kUrlSearchParams{"URLSearchParams", 0, kUrlSearchParamsPrototype, kUrlSearchParamsStatics};

}  // namespace loopscope::surface

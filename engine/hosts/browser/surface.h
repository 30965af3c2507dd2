// Chromium's globals, interfaces and style properties.
// Written by scripts/generate-browser-surface.mjs. Do not edit.
#pragma once

#include "hosts/browser/reflection.h"

namespace loopscope::surface {

inline constexpr Member kGlobals[] = {
    event_handler("onpagereveal"),
    event_handler("onsearch"),
    event_handler("onappinstalled"),
    event_handler("onbeforeinstallprompt"),
    event_handler("onabort"),
    event_handler("onbeforeinput"),
    event_handler("onbeforematch"),
    event_handler("onbeforetoggle"),
    event_handler("onblur"),
    event_handler("oncancel"),
    event_handler("oncanplay"),
    event_handler("oncanplaythrough"),
    event_handler("onchange"),
    event_handler("onclick"),
    event_handler("onclose"),
    event_handler("oncommand"),
    event_handler("oncontentvisibilityautostatechange"),
    event_handler("oncontextlost"),
    event_handler("oncontextmenu"),
    event_handler("oncontextrestored"),
    event_handler("oncuechange"),
    event_handler("ondblclick"),
    event_handler("ondrag"),
    event_handler("ondragend"),
    event_handler("ondragenter"),
    event_handler("ondragleave"),
    event_handler("ondragover"),
    event_handler("ondragstart"),
    event_handler("ondrop"),
    event_handler("ondurationchange"),
    event_handler("onemptied"),
    event_handler("onended"),
    event_handler("onerror"),
    event_handler("onfocus"),
    event_handler("onformdata"),
    event_handler("oninput"),
    event_handler("oninvalid"),
    event_handler("onkeydown"),
    event_handler("onkeypress"),
    event_handler("onkeyup"),
    event_handler("onload"),
    event_handler("onloadeddata"),
    event_handler("onloadedmetadata"),
    event_handler("onloadstart"),
    event_handler("onmousedown"),
    event_handler("onmouseenter"),
    event_handler("onmouseleave"),
    event_handler("onmousemove"),
    event_handler("onmouseout"),
    event_handler("onmouseover"),
    event_handler("onmouseup"),
    event_handler("onmousewheel"),
    event_handler("onpause"),
    event_handler("onplay"),
    event_handler("onplaying"),
    event_handler("onprogress"),
    event_handler("onratechange"),
    event_handler("onreset"),
    event_handler("onresize"),
    event_handler("onscroll"),
    event_handler("onscrollend"),
    event_handler("onsecuritypolicyviolation"),
    event_handler("onseeked"),
    event_handler("onseeking"),
    event_handler("onselect"),
    event_handler("onslotchange"),
    event_handler("onstalled"),
    event_handler("onsubmit"),
    event_handler("onsuspend"),
    event_handler("ontimeupdate"),
    event_handler("ontoggle"),
    event_handler("onvolumechange"),
    event_handler("onwaiting"),
    event_handler("onwebkitanimationend"),
    event_handler("onwebkitanimationiteration"),
    event_handler("onwebkitanimationstart"),
    event_handler("onwebkittransitionend"),
    event_handler("onwheel"),
    event_handler("onauxclick"),
    event_handler("ongotpointercapture"),
    event_handler("onlostpointercapture"),
    event_handler("onpointerdown"),
    event_handler("onpointermove"),
    event_handler("onpointerup"),
    event_handler("onpointercancel"),
    event_handler("onpointerover"),
    event_handler("onpointerout"),
    event_handler("onpointerenter"),
    event_handler("onpointerleave"),
    event_handler("onselectstart"),
    event_handler("onselectionchange"),
    event_handler("onanimationcancel"),
    event_handler("onanimationend"),
    event_handler("onanimationiteration"),
    event_handler("onanimationstart"),
    event_handler("ontransitionrun"),
    event_handler("ontransitionstart"),
    event_handler("ontransitionend"),
    event_handler("ontransitioncancel"),
    event_handler("onbeforexrselect"),
    event_handler("onafterprint"),
    event_handler("onbeforeprint"),
    event_handler("onbeforeunload"),
    event_handler("onhashchange"),
    event_handler("onlanguagechange"),
    event_handler("onmessage"),
    event_handler("onmessageerror"),
    event_handler("onoffline"),
    event_handler("ononline"),
    event_handler("onpagehide"),
    event_handler("onpageshow"),
    event_handler("onpopstate"),
    event_handler("onrejectionhandled"),
    event_handler("onstorage"),
    event_handler("onunhandledrejection"),
    event_handler("onunload"),
    event_handler("ondevicemotion"),
    event_handler("ondeviceorientation"),
    event_handler("ondeviceorientationabsolute"),
    event_handler("onpointerrawupdate"),
    event_handler("onpageswap"),
    event_handler("onscrollsnapchange"),
    event_handler("onscrollsnapchanging"),
    event_handler("ongamepadconnected"),
    event_handler("ongamepaddisconnected"),
    unsupported(
        "+Object +Function +Array +Number (parseFloat (parseInt =Infinity =NaN =undefined +Boolean +String +Symbol "
        "+Date +Promise +RegExp +Error +AggregateError +EvalError +RangeError +ReferenceError +SyntaxError +TypeError "
        "+URIError +SuppressedError {globalThis {JSON {Math {Intl +ArrayBuffer {Atomics +Uint8Array +Int8Array "
        "+Uint16Array +Int16Array +Uint32Array +Int32Array +BigUint64Array +BigInt64Array +Uint8ClampedArray "
        "+Float32Array +Float64Array +Float16Array +DataView +Map +BigInt +Set +Iterator +WeakMap +WeakSet (Proxy "
        "{Reflect +FinalizationRegistry +WeakRef +DisposableStack +AsyncDisposableStack (decodeURI (decodeURIComponent "
        "(encodeURI (encodeURIComponent (escape (unescape (eval (isFinite (isNaN {console +Option +Image +Audio "
        "+webkitURL +webkitRTCPeerConnection +webkitMediaStream +WebKitMutationObserver +WebKitCSSMatrix "
        "+FeaturePolicy +XPathResult +XPathExpression +XPathEvaluator +XMLSerializer +XMLHttpRequestUpload "
        "+XMLHttpRequestEventTarget +XMLHttpRequest +XMLDocument +WritableStreamDefaultWriter "
        "+WritableStreamDefaultController +WritableStream +Worker +WindowControlsOverlayGeometryChangeEvent "
        "+WindowControlsOverlay +Window +WheelEvent +WebSocket +WebGLVertexArrayObject +WebGLUniformLocation "
        "+WebGLTransformFeedback +WebGLTexture +WebGLSync +WebGLShaderPrecisionFormat +WebGLShader +WebGLSampler "
        "+WebGLRenderingContext +WebGLRenderbuffer +WebGLQuery +WebGLProgram +WebGLObject +WebGLFramebuffer "
        "+WebGLContextEvent +WebGLBuffer +WebGLActiveInfo +WebGL2RenderingContext +WaveShaperNode +VisualViewport "
        "+VisibilityStateEntry +VirtualKeyboardGeometryChangeEvent +ViewTransitionTypeSet +ViewTransition "
        "+ViewTimeline +VideoPlaybackQuality +VideoFrame +VideoColorSpace +ValidityState +VTTCue +UserActivation "
        "+URLSearchParams +URLPattern +URL +UIEvent +TrustedTypePolicyFactory +TrustedTypePolicy +TrustedScriptURL "
        "+TrustedScript +TrustedHTML +TreeWalker +TransitionEvent +TransformStreamDefaultController +TransformStream "
        "+TrackEvent +TouchList +TouchEvent +Touch +ToggleEvent +TimeRanges +TextUpdateEvent +TextTrackList "
        "+TextTrackCueList +TextTrackCue +TextTrack +TextMetrics +TextFormatUpdateEvent +TextFormat +TextEvent "
        "+TextEncoderStream +TextEncoder +TextDecoderStream +TextDecoder +Text +TaskSignal +TaskPriorityChangeEvent "
        "+TaskController +TaskAttributionTiming +SyncManager +Subscriber +SubmitEvent +StyleSheetList +StyleSheet "
        "+StylePropertyMapReadOnly +StylePropertyMap +StorageEvent +Storage +StereoPannerNode +StaticRange "
        "+SourceBufferList +SourceBuffer +ShadowRoot +Selection +SecurityPolicyViolationEvent +ScrollTimeline "
        "+ScriptProcessorNode +ScreenOrientation +Screen +Scheduling +Scheduler +SVGViewElement +SVGUseElement "
        "+SVGUnitTypes +SVGTransformList +SVGTransform +SVGTitleElement +SVGTextPositioningElement +SVGTextPathElement "
        "+SVGTextElement +SVGTextContentElement +SVGTSpanElement +SVGSymbolElement +SVGSwitchElement +SVGStyleElement "
        "+SVGStringList +SVGStopElement +SVGSetElement +SVGScriptElement +SVGSVGElement +SVGRectElement +SVGRect "
        "+SVGRadialGradientElement +SVGPreserveAspectRatio +SVGPolylineElement +SVGPolygonElement +SVGPointList "
        "+SVGPoint +SVGPatternElement +SVGPathElement +SVGNumberList +SVGNumber +SVGMetadataElement +SVGMatrix "
        "+SVGMaskElement +SVGMarkerElement +SVGMPathElement +SVGLinearGradientElement +SVGLineElement +SVGLengthList "
        "+SVGLength +SVGImageElement +SVGGraphicsElement +SVGGradientElement +SVGGeometryElement +SVGGElement "
        "+SVGForeignObjectElement +SVGFilterElement +SVGFETurbulenceElement +SVGFETileElement +SVGFESpotLightElement "
        "+SVGFESpecularLightingElement +SVGFEPointLightElement +SVGFEOffsetElement +SVGFEMorphologyElement "
        "+SVGFEMergeNodeElement +SVGFEMergeElement +SVGFEImageElement +SVGFEGaussianBlurElement +SVGFEFuncRElement "
        "+SVGFEFuncGElement +SVGFEFuncBElement +SVGFEFuncAElement +SVGFEFloodElement +SVGFEDropShadowElement "
        "+SVGFEDistantLightElement +SVGFEDisplacementMapElement +SVGFEDiffuseLightingElement "
        "+SVGFEConvolveMatrixElement +SVGFECompositeElement +SVGFEComponentTransferElement +SVGFEColorMatrixElement "
        "+SVGFEBlendElement +SVGEllipseElement +SVGElement +SVGDescElement +SVGDefsElement "
        "+SVGComponentTransferFunctionElement +SVGClipPathElement +SVGCircleElement +SVGAnimationElement "
        "+SVGAnimatedTransformList +SVGAnimatedString +SVGAnimatedRect +SVGAnimatedPreserveAspectRatio "
        "+SVGAnimatedNumberList +SVGAnimatedNumber +SVGAnimatedLengthList +SVGAnimatedLength +SVGAnimatedInteger "
        "+SVGAnimatedEnumeration +SVGAnimatedBoolean +SVGAnimatedAngle +SVGAnimateTransformElement "
        "+SVGAnimateMotionElement +SVGAnimateElement +SVGAngle +SVGAElement +Response +ResizeObserverSize "
        "+ResizeObserverEntry +ResizeObserver +Request +ReportingObserver +ReportBody +ReadableStreamDefaultReader "
        "+ReadableStreamDefaultController +ReadableStreamBYOBRequest +ReadableStreamBYOBReader +ReadableStream "
        "+ReadableByteStreamController +Range +RadioNodeList +RTCTrackEvent +RTCStatsReport +RTCSessionDescription "
        "+RTCSctpTransport +RTCRtpTransceiver +RTCRtpSender +RTCRtpReceiver +RTCPeerConnectionIceEvent "
        "+RTCPeerConnectionIceErrorEvent +RTCPeerConnection +RTCIceTransport +RTCIceCandidate +RTCErrorEvent +RTCError "
        "+RTCEncodedVideoFrame +RTCEncodedAudioFrame +RTCDtlsTransport +RTCDataChannelEvent +RTCDTMFToneChangeEvent "
        "+RTCDTMFSender +RTCCertificate +PromiseRejectionEvent +ProgressEvent +ProcessingInstruction +PopStateEvent "
        "+PointerEvent +PluginArray +Plugin +PictureInPictureWindow +PictureInPictureEvent +PermissionsPolicy "
        "+Permissions +PermissionStatus +PeriodicWave +PerformanceTimingConfidence +PerformanceTiming "
        "+PerformanceSoftNavigation +PerformanceServerTiming +PerformanceResourceTiming +PerformancePaintTiming "
        "+PerformanceObserverEntryList +PerformanceObserver +PerformanceNavigationTiming +PerformanceNavigation "
        "+PerformanceMeasure +PerformanceMark +PerformanceLongTaskTiming +PerformanceEventTiming +PerformanceEntry "
        "+PerformanceElementTiming +Performance +Path2D +PannerNode +PageTransitionEvent +PageRevealEvent "
        "+OverconstrainedError +OscillatorNode +OffscreenCanvasRenderingContext2D +OffscreenCanvas "
        "+OfflineAudioContext +OfflineAudioCompletionEvent +Observable +NodeList +NodeIterator (NodeFilter +Node "
        "+NetworkInformation +NavigatorUAData +Navigator +NavigationTransition +NavigationPrecommitController "
        "+NavigationHistoryEntry +NavigationDestination +NavigationCurrentEntryChangeEvent +NavigationActivation "
        "+Navigation +NavigateEvent +NamedNodeMap +MutationRecord +MutationObserver +MouseEvent +MimeTypeArray "
        "+MimeType +MessagePort +MessageEvent +MessageChannel +MediaStreamTrackVideoStats +MediaStreamTrackProcessor "
        "+MediaStreamTrackGenerator +MediaStreamTrackEvent +MediaStreamTrackAudioStats +MediaStreamTrack "
        "+MediaStreamEvent +MediaStreamAudioSourceNode +MediaStreamAudioDestinationNode +MediaStream "
        "+MediaSourceHandle +MediaSource +MediaRecorder +MediaQueryListEvent +MediaQueryList +MediaList +MediaError "
        "+MediaEncryptedEvent +MediaElementAudioSourceNode +MediaCapabilities +MathMLElement +Location "
        "+LayoutShiftAttribution +LayoutShift +LargestContentfulPaint +KeyframeEffect +KeyboardEvent "
        "+IntersectionObserverEntry +IntersectionObserver +InterestEvent +InteractionContentfulPaint +InputEvent "
        "+InputDeviceInfo +InputDeviceCapabilities +Ink +ImageData +ImageBitmapRenderingContext +ImageBitmap "
        "+IdleDeadline +IIRFilterNode +IDBVersionChangeEvent +IDBTransaction +IDBRequest +IDBRecord +IDBOpenDBRequest "
        "+IDBObjectStore +IDBKeyRange +IDBIndex +IDBFactory +IDBDatabase +IDBCursorWithValue +IDBCursor +History "
        "+HighlightRegistry +Highlight +Headers +HashChangeEvent +HTMLVideoElement +HTMLUnknownElement "
        "+HTMLUListElement +HTMLTrackElement +HTMLTitleElement +HTMLTimeElement +HTMLTextAreaElement "
        "+HTMLTemplateElement +HTMLTableSectionElement +HTMLTableRowElement +HTMLTableElement +HTMLTableColElement "
        "+HTMLTableCellElement +HTMLTableCaptionElement +HTMLStyleElement +HTMLSpanElement +HTMLSourceElement "
        "+HTMLSlotElement +HTMLSelectedContentElement +HTMLSelectElement +HTMLScriptElement +HTMLQuoteElement "
        "+HTMLProgressElement +HTMLPreElement +HTMLPictureElement +HTMLParamElement +HTMLParagraphElement "
        "+HTMLOutputElement +HTMLOptionsCollection +HTMLOptionElement +HTMLOptGroupElement +HTMLObjectElement "
        "+HTMLOListElement +HTMLModElement +HTMLMeterElement +HTMLMetaElement +HTMLMenuElement +HTMLMediaElement "
        "+HTMLMarqueeElement +HTMLMapElement +HTMLLinkElement +HTMLLegendElement +HTMLLabelElement +HTMLLIElement "
        "+HTMLInputElement +HTMLImageElement +HTMLIFrameElement +HTMLHtmlElement +HTMLHeadingElement +HTMLHeadElement "
        "+HTMLHRElement +HTMLFrameSetElement +HTMLFrameElement +HTMLFormElement +HTMLFormControlsCollection "
        "+HTMLFontElement +HTMLFieldSetElement +HTMLEmbedElement +HTMLElement +HTMLDocument +HTMLDivElement "
        "+HTMLDirectoryElement +HTMLDialogElement +HTMLDetailsElement +HTMLDataListElement +HTMLDataElement "
        "+HTMLDListElement +HTMLCollection +HTMLCanvasElement +HTMLButtonElement +HTMLBodyElement +HTMLBaseElement "
        "+HTMLBRElement +HTMLAudioElement +HTMLAreaElement +HTMLAnchorElement +HTMLAllCollection "
        "+GeolocationPositionError +GeolocationPosition +GeolocationCoordinates +Geolocation +GamepadHapticActuator "
        "+GamepadEvent +GamepadButton +Gamepad +GainNode +FormDataEvent +FormData +FontFaceSetLoadEvent +FontFaceSet "
        "+FontFace +FocusEvent +FileReader +FileList +File +External +EventTarget +EventSource +EventCounts +Event "
        "+ErrorEvent +EncodedVideoChunk +EncodedAudioChunk +ElementInternals +Element +EditContext "
        "+DynamicsCompressorNode +DragEvent +DocumentType +DocumentTimeline +DocumentFragment +Document "
        "+DelegatedInkTrailPresenter +DelayNode +DecompressionStream +DataTransferItemList +DataTransferItem "
        "+DataTransfer +DOMTokenList +DOMStringMap +DOMStringList +DOMRectReadOnly +DOMRectList +DOMRect +DOMQuad "
        "+DOMPointReadOnly +DOMPoint +DOMParser +DOMMatrixReadOnly +DOMMatrix +DOMImplementation +DOMException "
        "+DOMError +CustomStateSet +CustomEvent +CustomElementRegistry +Crypto +CountQueuingStrategy +ConvolverNode "
        "+ContentVisibilityAutoStateChangeEvent +ConstantSourceNode +CompressionStream +CompositionEvent +Comment "
        "+CommandEvent +CloseWatcher +CloseEvent +ClipboardEvent +CharacterData +CharacterBoundsUpdateEvent "
        "+ChannelSplitterNode +ChannelMergerNode +CaretPosition +CanvasRenderingContext2D +CanvasPattern "
        "+CanvasGradient +CanvasCaptureMediaStreamTrack +CSSViewTransitionRule +CSSVariableReferenceValue "
        "+CSSUnparsedValue +CSSUnitValue +CSSTranslate +CSSTransition +CSSTransformValue +CSSTransformComponent "
        "+CSSSupportsRule +CSSStyleValue +CSSStyleSheet +CSSStyleRule +CSSStyleDeclaration +CSSStartingStyleRule "
        "+CSSSkewY +CSSSkewX +CSSSkew +CSSScopeRule +CSSScale +CSSRuleList +CSSRule +CSSRotate +CSSPropertyRule "
        "+CSSPositionValue +CSSPositionTryRule +CSSPositionTryDescriptors +CSSPerspective +CSSPageRule "
        "+CSSNumericValue +CSSNumericArray +CSSNestedDeclarations +CSSNamespaceRule +CSSMediaRule +CSSMatrixComponent "
        "+CSSMathValue +CSSMathSum +CSSMathProduct +CSSMathNegate +CSSMathMin +CSSMathMax +CSSMathInvert +CSSMathClamp "
        "+CSSMarginRule +CSSLayerStatementRule +CSSLayerBlockRule +CSSKeywordValue +CSSKeyframesRule +CSSKeyframeRule "
        "+CSSImportRule +CSSImageValue +CSSGroupingRule +CSSFontPaletteValuesRule +CSSFontFaceRule "
        "+CSSCounterStyleRule +CSSContainerRule +CSSConditionRule +CSSAnimation {CSS +CSPViolationReportBody "
        "+CDATASection +ByteLengthQueuingStrategy +BrowserCaptureMediaStreamTrack +BroadcastChannel +BlobEvent +Blob "
        "+BiquadFilterNode +BeforeUnloadEvent +BeforeInstallPromptEvent +BaseAudioContext +BarProp +AudioWorkletNode "
        "+AudioSinkInfo +AudioScheduledSourceNode +AudioProcessingEvent +AudioParamMap +AudioParam +AudioNode "
        "+AudioListener +AudioDestinationNode +AudioData +AudioContext +AudioBufferSourceNode +AudioBuffer +Attr "
        "+AnimationTimeline +AnimationPlaybackEvent +AnimationEvent +AnimationEffect +Animation +AnalyserNode "
        "+AbstractRange +AbortSignal +AbortController {window* {self* {document* =name* {location* {customElements* "
        "{history* {navigation* {locationbar* {menubar* {personalbar* {scrollbars* {statusbar* {toolbar* =status* "
        "=closed* {frames* =length* {top* =opener* {parent* =frameElement* {navigator* =origin* {external* {screen* "
        "=innerWidth* =innerHeight* =scrollX* =pageXOffset* =scrollY* =pageYOffset* {visualViewport* =screenX* "
        "=screenY* =outerWidth* =outerHeight* =devicePixelRatio* =event* {clientInformation* =offscreenBuffering "
        "=screenLeft* =screenTop* {styleMedia* =isSecureContext* =crossOriginIsolated* {scheduler* {performance* "
        "{trustedTypes* {crypto* {indexedDB* {localStorage* {sessionStorage* (alert* (atob* (blur* (btoa* "
        "(cancelAnimationFrame* (cancelIdleCallback* (captureEvents* (clearInterval* (clearTimeout* (close* (confirm* "
        "(createImageBitmap* (fetch* (find* (focus* (getComputedStyle* (getSelection* (matchMedia* (moveBy* (moveTo* "
        "(open* (postMessage* (print* (prompt* (queueMicrotask* (releaseEvents* (reportError* (requestAnimationFrame* "
        "(requestIdleCallback* (resizeBy* (resizeTo* (scroll* (scrollBy* (scrollTo* (setInterval* (setTimeout* (stop* "
        "(structuredClone* (webkitCancelAnimationFrame* (webkitRequestAnimationFrame* {Temporal {WebAssembly {chrome* "
        "{crashReport* {cookieStore* {caches* {documentPictureInPicture* +AbsoluteOrientationSensor +Accelerometer "
        "+AudioDecoder +AudioEncoder +AudioWorklet +BatteryManager +Cache +CacheStorage +ClipboardChangeEvent "
        "+CookieChangeEvent +CookieStore +CookieStoreManager +CreateMonitor +Credential +CredentialsContainer "
        "+CryptoKey +DeviceMotionEvent +DeviceMotionEventAcceleration +DeviceMotionEventRotationRate "
        "+DeviceOrientationEvent +FederatedCredential +GPU +GPUAdapter +GPUAdapterInfo +GPUBindGroup "
        "+GPUBindGroupLayout +GPUBuffer {GPUBufferUsage +GPUCanvasContext {GPUColorWrite +GPUCommandBuffer "
        "+GPUCommandEncoder +GPUCompilationInfo +GPUCompilationMessage +GPUComputePassEncoder +GPUComputePipeline "
        "+GPUDevice +GPUDeviceLostInfo +GPUError +GPUExternalTexture +GPUInternalError {GPUMapMode "
        "+GPUOutOfMemoryError +GPUPipelineError +GPUPipelineLayout +GPUQuerySet +GPUQueue +GPURenderBundle "
        "+GPURenderBundleEncoder +GPURenderPassEncoder +GPURenderPipeline +GPUSampler +GPUShaderModule {GPUShaderStage "
        "+GPUSupportedFeatures +GPUSupportedLimits +GPUTexture {GPUTextureUsage +GPUTextureView "
        "+GPUUncapturedErrorEvent +GPUValidationError +GravitySensor +Gyroscope +IdleDetector +ImageCapture "
        "+ImageDecoder +ImageTrack +ImageTrackList +Keyboard +KeyboardLayoutMap +LinearAccelerationSensor +MIDIAccess "
        "+MIDIConnectionEvent +MIDIInput +MIDIInputMap +MIDIMessageEvent +MIDIOutput +MIDIOutputMap +MIDIPort "
        "+MediaDeviceInfo +MediaDevices +MediaKeyMessageEvent +MediaKeySession +MediaKeyStatusMap "
        "+MediaKeySystemAccess +MediaKeys +NavigationPreloadManager +NavigatorManagedData +OrientationSensor "
        "+PasswordCredential +ProtectedAudience +RelativeOrientationSensor +ScreenDetailed +ScreenDetails +Sensor "
        "+SensorErrorEvent +ServiceWorkerRegistration +StorageManager +SubtleCrypto +VideoDecoder +VideoEncoder "
        "+VirtualKeyboard +WGSLLanguageFeatures +WebTransport +WebTransportBidirectionalStream "
        "+WebTransportDatagramDuplexStream +WebTransportError +Worklet +XRDOMOverlayState +XRLayer +XRWebGLBinding "
        "+AudioPlaybackStats +AuthenticatorAssertionResponse +AuthenticatorAttestationResponse +AuthenticatorResponse "
        "+PublicKeyCredential +CaptureController +Clipboard +ClipboardItem +Lock +LockManager +ServiceWorker "
        "+ServiceWorkerContainer +CrashReportContext +DevicePosture +DigitalCredential +DocumentPictureInPicture "
        "+EyeDropper +FetchLaterResult +FileSystemDirectoryHandle +FileSystemFileHandle +FileSystemHandle "
        "+FileSystemWritableFileStream +FileSystemObserver +FontData +FragmentDirective +HID +HIDConnectionEvent "
        "+HIDDevice +HIDInputReportEvent +IdentityCredential +IdentityCredentialError +IdentityProvider "
        "+NavigatorLogin +LanguageDetector +LanguageModel +NotRestoredReasonDetails +NotRestoredReasons +OTPCredential "
        "+PaymentAddress +PaymentRequest +PaymentRequestUpdateEvent +PaymentResponse +PaymentManager "
        "+PaymentMethodChangeEvent +Presentation +PresentationAvailability +PresentationConnection "
        "+PresentationConnectionAvailableEvent +PresentationConnectionCloseEvent +PresentationConnectionList "
        "+PresentationReceiver +PresentationRequest +PressureObserver +PressureRecord +Serial +SerialPort "
        "+SpeechRecognitionPhrase +StorageBucket +StorageBucketManager +Summarizer +Translator +USB "
        "+USBAlternateInterface +USBConfiguration +USBConnectionEvent +USBDevice +USBEndpoint +USBInTransferResult "
        "+USBInterface +USBIsochronousInTransferPacket +USBIsochronousInTransferResult "
        "+USBIsochronousOutTransferPacket +USBIsochronousOutTransferResult +USBOutTransferResult +WakeLock "
        "+WakeLockSentinel +XRAnchor +XRAnchorSet +XRBoundedReferenceSpace +XRCPUDepthInformation +XRCamera "
        "+XRDepthInformation +XRFrame +XRHand +XRHitTestResult +XRHitTestSource +XRInputSource +XRInputSourceArray "
        "+XRInputSourceEvent +XRInputSourcesChangeEvent +XRJointPose +XRJointSpace +XRLightEstimate +XRLightProbe "
        "+XRPose +XRRay +XRReferenceSpace +XRReferenceSpaceEvent +XRRenderState +XRRigidTransform +XRSession "
        "+XRSessionEvent +XRSpace +XRSystem +XRTransientInputHitTestResult +XRTransientInputHitTestSource +XRView "
        "+XRViewerPose +XRViewport +XRWebGLDepthInformation +XRWebGLLayer +XRCompositionLayer +XRProjectionLayer "
        "+XRCubeLayer +XRCylinderLayer +XREquirectLayer +XRLayerEvent +XRQuadLayer +XRSubImage +XRWebGLSubImage "
        "+XRPlane +XRPlaneSet +XRVisibilityMaskChangeEvent +XSLTProcessor (fetchLater* (getScreenDetails* "
        "(queryLocalFonts* (showDirectoryPicker* (showOpenFilePicker* (showSaveFilePicker* =originAgentCluster* "
        "{viewport* =credentialless* =fence* {launchQueue* {speechSynthesis* +AnimationTrigger +BackgroundFetchManager "
        "+BackgroundFetchRecord +BackgroundFetchRegistration +CSSFontFeatureValuesRule +CSSFunctionDeclarations "
        "+CSSFunctionDescriptors +CSSFunctionRule +CSSPseudoElement +ChapterInformation +CropTarget "
        "+DocumentPictureInPictureEvent +Fence +FencedFrameConfig +HTMLFencedFrameElement +HTMLCameraElement "
        "+HTMLMicrophoneElement +HTMLGeolocationElement +HTMLUserMediaElement +IntegrityViolationReportBody "
        "+LaunchParams +LaunchQueue +MediaMetadata +MediaSession +NodeRange +OpaqueRange +Notification +Origin "
        "+PageSwapEvent +PerformanceLongAnimationFrameTiming +PerformanceScriptTiming +RTCDataChannel "
        "+PeriodicSyncManager +Profiler +PushManager +PushSubscription +PushSubscriptionOptions +QuotaExceededError "
        "+RTCRtpScriptTransform +RemotePlayback +RestrictionTarget +Sanitizer +SharedWorker +SnapEvent +SpeechGrammar "
        "+SpeechGrammarList +SpeechRecognition +SpeechRecognitionErrorEvent +SpeechRecognitionEvent +SpeechSynthesis "
        "+SpeechSynthesisErrorEvent +SpeechSynthesisEvent +SpeechSynthesisUtterance +SpeechSynthesisVoice "
        "+TimelineTrigger +TimelineTriggerRange +TimelineTriggerRangeList +Viewport +WebSocketError +WebSocketStream "
        "+webkitSpeechGrammar +webkitSpeechGrammarList +webkitSpeechRecognition +webkitSpeechRecognitionError "
        "+webkitSpeechRecognitionEvent (requestResize* (webkitRequestFileSystem* (webkitResolveLocalFileSystemURL*")};

inline constexpr Member kCharacterDataPrototype[] = {
    to_string_tag("CharacterData"),
    unsupported("~data ~length ~previousElementSibling ~nextElementSibling (after (appendData (before (deleteData "
                "(insertData (remove (replaceData (replaceWith (substringData")};
inline constexpr Member kCharacterDataStatics[] = {unsupported("")};
inline constexpr Surface kCharacterData{"CharacterData", 0, kCharacterDataPrototype, kCharacterDataStatics};

inline constexpr Member kCommentPrototype[] = {to_string_tag("Comment"), unsupported("")};
inline constexpr Member kCommentStatics[] = {unsupported("")};
inline constexpr Surface kComment{"Comment", 0, kCommentPrototype, kCommentStatics};

inline constexpr Member kCssStyleDeclarationPrototype[] = {
    to_string_tag("CSSStyleDeclaration"), unsupported("~cssText ~length ~parentRule ~cssFloat (getPropertyPriority "
                                                      "(getPropertyValue (item (removeProperty (setProperty")};
inline constexpr Member kCssStyleDeclarationStatics[] = {unsupported("")};
inline constexpr Surface kCssStyleDeclaration{"CSSStyleDeclaration", 0, kCssStyleDeclarationPrototype,
                                              kCssStyleDeclarationStatics};

inline constexpr Member kDocumentPrototype[] = {
    to_string_tag("Document"),
    event_handler("onreadystatechange"),
    event_handler("onpointerlockchange"),
    event_handler("onpointerlockerror"),
    event_handler("onbeforecopy"),
    event_handler("onbeforecut"),
    event_handler("onbeforepaste"),
    event_handler("onfreeze"),
    event_handler("onprerenderingchange"),
    event_handler("onresume"),
    event_handler("onsearch"),
    event_handler("onvisibilitychange"),
    event_handler("onfullscreenchange"),
    event_handler("onfullscreenerror"),
    event_handler("onwebkitfullscreenchange"),
    event_handler("onwebkitfullscreenerror"),
    event_handler("onabort"),
    event_handler("onbeforeinput"),
    event_handler("onbeforematch"),
    event_handler("onbeforetoggle"),
    event_handler("onblur"),
    event_handler("oncancel"),
    event_handler("oncanplay"),
    event_handler("oncanplaythrough"),
    event_handler("onchange"),
    event_handler("onclick"),
    event_handler("onclose"),
    event_handler("oncommand"),
    event_handler("oncontentvisibilityautostatechange"),
    event_handler("oncontextlost"),
    event_handler("oncontextmenu"),
    event_handler("oncontextrestored"),
    event_handler("oncuechange"),
    event_handler("ondblclick"),
    event_handler("ondrag"),
    event_handler("ondragend"),
    event_handler("ondragenter"),
    event_handler("ondragleave"),
    event_handler("ondragover"),
    event_handler("ondragstart"),
    event_handler("ondrop"),
    event_handler("ondurationchange"),
    event_handler("onemptied"),
    event_handler("onended"),
    event_handler("onerror"),
    event_handler("onfocus"),
    event_handler("onformdata"),
    event_handler("oninput"),
    event_handler("oninvalid"),
    event_handler("onkeydown"),
    event_handler("onkeypress"),
    event_handler("onkeyup"),
    event_handler("onload"),
    event_handler("onloadeddata"),
    event_handler("onloadedmetadata"),
    event_handler("onloadstart"),
    event_handler("onmousedown"),
    event_handler("onmouseenter"),
    event_handler("onmouseleave"),
    event_handler("onmousemove"),
    event_handler("onmouseout"),
    event_handler("onmouseover"),
    event_handler("onmouseup"),
    event_handler("onmousewheel"),
    event_handler("onpause"),
    event_handler("onplay"),
    event_handler("onplaying"),
    event_handler("onprogress"),
    event_handler("onratechange"),
    event_handler("onreset"),
    event_handler("onresize"),
    event_handler("onscroll"),
    event_handler("onscrollend"),
    event_handler("onsecuritypolicyviolation"),
    event_handler("onseeked"),
    event_handler("onseeking"),
    event_handler("onselect"),
    event_handler("onslotchange"),
    event_handler("onstalled"),
    event_handler("onsubmit"),
    event_handler("onsuspend"),
    event_handler("ontimeupdate"),
    event_handler("ontoggle"),
    event_handler("onvolumechange"),
    event_handler("onwaiting"),
    event_handler("onwebkitanimationend"),
    event_handler("onwebkitanimationiteration"),
    event_handler("onwebkitanimationstart"),
    event_handler("onwebkittransitionend"),
    event_handler("onwheel"),
    event_handler("onauxclick"),
    event_handler("ongotpointercapture"),
    event_handler("onlostpointercapture"),
    event_handler("onpointerdown"),
    event_handler("onpointermove"),
    event_handler("onpointerup"),
    event_handler("onpointercancel"),
    event_handler("onpointerover"),
    event_handler("onpointerout"),
    event_handler("onpointerenter"),
    event_handler("onpointerleave"),
    event_handler("onselectstart"),
    event_handler("onselectionchange"),
    event_handler("onanimationcancel"),
    event_handler("onanimationend"),
    event_handler("onanimationiteration"),
    event_handler("onanimationstart"),
    event_handler("ontransitionrun"),
    event_handler("ontransitionstart"),
    event_handler("ontransitionend"),
    event_handler("ontransitioncancel"),
    event_handler("onbeforexrselect"),
    event_handler("oncopy"),
    event_handler("oncut"),
    event_handler("onpaste"),
    event_handler("onpointerrawupdate"),
    event_handler("onscrollsnapchange"),
    event_handler("onscrollsnapchanging"),
    unsupported(
        "{implementation ~URL ~documentURI ~compatMode ~characterSet ~charset ~inputEncoding ~contentType {doctype "
        "{documentElement ~xmlEncoding ~xmlVersion ~xmlStandalone ~domain ~referrer ~cookie ~lastModified ~readyState "
        "~title ~dir ~body {head {images {embeds {plugins {links {forms {scripts ~currentScript {defaultView "
        "~designMode {anchors {applets ~fgColor ~linkColor ~vlinkColor ~alinkColor ~bgColor ~all {scrollingElement "
        "~hidden ~visibilityState ~wasDiscarded ~prerendering {featurePolicy ~webkitVisibilityState ~webkitHidden "
        "{timeline ~fullscreenEnabled ~fullscreen ~webkitIsFullScreen ~webkitCurrentFullScreenElement "
        "~webkitFullscreenEnabled ~webkitFullscreenElement ~rootElement ~activeViewTransition ~pictureInPictureEnabled "
        "{children {firstElementChild {lastElementChild ~childElementCount {activeElement {styleSheets "
        "~pointerLockElement ~fullscreenElement ~adoptedStyleSheets ~pictureInPictureElement {customElementRegistry "
        "{fonts (adoptNode (append (captureEvents (caretPositionFromPoint (caretRangeFromPoint (clear (close "
        "(createAttribute (createAttributeNS (createCDATASection (createComment (createDocumentFragment (createElement "
        "(createElementNS (createEvent (createExpression (createNSResolver (createNodeIterator "
        "(createProcessingInstruction (createRange (createTextNode (createTreeWalker (elementFromPoint "
        "(elementsFromPoint (evaluate (execCommand (exitFullscreen (exitPictureInPicture (exitPointerLock "
        "(getAnimations (getElementById (getElementsByClassName (getElementsByName (getElementsByTagName "
        "(getElementsByTagNameNS (getSelection (hasFocus (hasStorageAccess (hasUnpartitionedCookieAccess (importNode "
        "(moveBefore (open (prepend (queryCommandEnabled (queryCommandIndeterm (queryCommandState "
        "(queryCommandSupported (queryCommandValue (querySelector (querySelectorAll (releaseEvents (replaceChildren "
        "(requestStorageAccess (startViewTransition (webkitCancelFullScreen (webkitExitFullscreen (write (writeln "
        "{fragmentDirective (browsingTopics (hasPrivateToken (hasRedemptionRecord (ariaNotify")};
inline constexpr Member kDocumentStatics[] = {unsupported("(parseHTMLUnsafe (parseHTML")};
inline constexpr Surface kDocument{"Document", 0, kDocumentPrototype, kDocumentStatics};

inline constexpr Member kDocumentFragmentPrototype[] = {
    to_string_tag("DocumentFragment"),
    unsupported("~children ~firstElementChild ~lastElementChild ~childElementCount (append (getElementById (moveBefore "
                "(prepend (querySelector (querySelectorAll (replaceChildren")};
inline constexpr Member kDocumentFragmentStatics[] = {unsupported("")};
inline constexpr Surface kDocumentFragment{"DocumentFragment", 0, kDocumentFragmentPrototype, kDocumentFragmentStatics};

inline constexpr Member kDocumentTypePrototype[] = {
    to_string_tag("DocumentType"), unsupported("~name ~publicId ~systemId (after (before (remove (replaceWith")};
inline constexpr Member kDocumentTypeStatics[] = {unsupported("")};
inline constexpr Surface kDocumentType{"DocumentType", 0, kDocumentTypePrototype, kDocumentTypeStatics};

inline constexpr Member kDomStringMapPrototype[] = {to_string_tag("DOMStringMap"), unsupported("")};
inline constexpr Member kDomStringMapStatics[] = {unsupported("")};
inline constexpr Surface kDomStringMap{"DOMStringMap", 0, kDomStringMapPrototype, kDomStringMapStatics};

inline constexpr Member kDomTokenListPrototype[] = {
    to_string_tag("DOMTokenList"), unsupported("(entries (keys (values (forEach ~length ~value (add (contains (item "
                                               "(remove (replace (supports (toggle (toString")};
inline constexpr Member kDomTokenListStatics[] = {unsupported("")};
inline constexpr Surface kDomTokenList{"DOMTokenList", 0, kDomTokenListPrototype, kDomTokenListStatics};

inline constexpr Member kElementPrototype[] = {
    to_string_tag("Element"),
    reflected_text("id"),
    reflected_text("slot"),
    event_handler("onbeforecopy"),
    event_handler("onbeforecut"),
    event_handler("onbeforepaste"),
    event_handler("onsearch"),
    reflected_text("elementTiming"),
    event_handler("onfullscreenchange"),
    event_handler("onfullscreenerror"),
    event_handler("onwebkitfullscreenchange"),
    event_handler("onwebkitfullscreenerror"),
    unsupported(
        "~namespaceURI ~prefix ~localName ~tagName ~className ~classList ~attributes ~shadowRoot ~part ~assignedSlot "
        "~innerHTML ~outerHTML ~scrollTop ~scrollLeft ~scrollWidth ~scrollHeight ~clientTop ~clientLeft ~clientWidth "
        "~clientHeight ~customElementRegistry ~activeViewTransition ~role ~ariaAtomic ~ariaAutoComplete ~ariaBusy "
        "~ariaBrailleLabel ~ariaBrailleRoleDescription ~ariaChecked ~ariaColCount ~ariaColIndex ~ariaColSpan "
        "~ariaCurrent ~ariaDescription ~ariaDisabled ~ariaExpanded ~ariaHasPopup ~ariaHidden ~ariaInvalid "
        "~ariaKeyShortcuts ~ariaLabel ~ariaLevel ~ariaLive ~ariaModal ~ariaMultiLine ~ariaMultiSelectable "
        "~ariaOrientation ~ariaPlaceholder ~ariaPosInSet ~ariaPressed ~ariaReadOnly ~ariaRelevant ~ariaRequired "
        "~ariaRoleDescription ~ariaRowCount ~ariaRowIndex ~ariaRowSpan ~ariaSelected ~ariaSetSize ~ariaSort "
        "~ariaValueMax ~ariaValueMin ~ariaValueNow ~ariaValueText ~children ~firstElementChild ~lastElementChild "
        "~childElementCount ~previousElementSibling ~nextElementSibling (after (animate (append (attachShadow (before "
        "(checkVisibility (closest (computedStyleMap (getAnimations (getAttribute (getAttributeNS (getAttributeNames "
        "(getAttributeNode (getAttributeNodeNS (getBoundingClientRect (getClientRects (getElementsByClassName "
        "(getElementsByTagName (getElementsByTagNameNS (getHTML (hasAttribute (hasAttributeNS (hasAttributes "
        "(hasPointerCapture (insertAdjacentElement (insertAdjacentHTML (insertAdjacentText (matches (moveBefore "
        "(prepend (querySelector (querySelectorAll (releasePointerCapture (remove (removeAttribute (removeAttributeNS "
        "(removeAttributeNode (replaceChildren (replaceWith (requestFullscreen (requestPointerLock (scroll (scrollBy "
        "(scrollIntoView (scrollIntoViewIfNeeded (scrollTo (setAttribute (setAttributeNS (setAttributeNode "
        "(setAttributeNodeNS (setHTMLUnsafe (setPointerCapture (startViewTransition (toggleAttribute "
        "(webkitMatchesSelector (webkitRequestFullScreen (webkitRequestFullscreen ~currentCSSZoom ~ariaColIndexText "
        "~ariaRowIndexText ~ariaActionsElements ~ariaActiveDescendantElement ~ariaControlsElements "
        "~ariaDescribedByElements ~ariaDetailsElements ~ariaErrorMessageElements ~ariaFlowToElements "
        "~ariaLabelledByElements (ariaNotify (pseudo (setHTML")};
inline constexpr Member kElementStatics[] = {unsupported("")};
inline constexpr Surface kElement{"Element", 0, kElementPrototype, kElementStatics};

inline constexpr Member kErrorEventPrototype[] = {to_string_tag("ErrorEvent"),
                                                  unsupported("~message ~filename ~lineno ~colno ~error")};
inline constexpr Member kErrorEventStatics[] = {unsupported("")};
inline constexpr Surface kErrorEvent{"ErrorEvent", 1, kErrorEventPrototype, kErrorEventStatics};

inline constexpr Member kFocusEventPrototype[] = {to_string_tag("FocusEvent"), unsupported("~relatedTarget")};
inline constexpr Member kFocusEventStatics[] = {unsupported("")};
inline constexpr Surface kFocusEvent{"FocusEvent", 1, kFocusEventPrototype, kFocusEventStatics};

inline constexpr Member kHashChangeEventPrototype[] = {to_string_tag("HashChangeEvent"),
                                                       unsupported("~oldURL ~newURL")};
inline constexpr Member kHashChangeEventStatics[] = {unsupported("")};
inline constexpr Surface kHashChangeEvent{"HashChangeEvent", 1, kHashChangeEventPrototype, kHashChangeEventStatics};

inline constexpr Member kHistoryPrototype[] = {
    to_string_tag("History"),
    unsupported("~length ~scrollRestoration ~state (back (forward (go (pushState (replaceState")};
inline constexpr Member kHistoryStatics[] = {unsupported("")};
inline constexpr Surface kHistory{"History", 0, kHistoryPrototype, kHistoryStatics};

inline constexpr Member kHtmlCollectionPrototype[] = {to_string_tag("HTMLCollection"),
                                                      unsupported("~length (item (namedItem")};
inline constexpr Member kHtmlCollectionStatics[] = {unsupported("")};
inline constexpr Surface kHtmlCollection{"HTMLCollection", 0, kHtmlCollectionPrototype, kHtmlCollectionStatics};

inline constexpr Member kHtmlDocumentPrototype[] = {to_string_tag("HTMLDocument"), unsupported("")};
inline constexpr Member kHtmlDocumentStatics[] = {unsupported("")};
inline constexpr Surface kHtmlDocument{"HTMLDocument", 0, kHtmlDocumentPrototype, kHtmlDocumentStatics};

inline constexpr Member kHtmlElementPrototype[] = {
    to_string_tag("HTMLElement"),
    reflected_text("title"),
    reflected_text("lang"),
    reflected_flag("hidden"),
    reflected_flag("inert"),
    reflected_text("accessKey"),
    event_handler("onabort"),
    event_handler("onbeforeinput"),
    event_handler("onbeforematch"),
    event_handler("onbeforetoggle"),
    event_handler("onblur"),
    event_handler("oncancel"),
    event_handler("oncanplay"),
    event_handler("oncanplaythrough"),
    event_handler("onchange"),
    event_handler("onclick"),
    event_handler("onclose"),
    event_handler("oncommand"),
    event_handler("oncontentvisibilityautostatechange"),
    event_handler("oncontextlost"),
    event_handler("oncontextmenu"),
    event_handler("oncontextrestored"),
    event_handler("oncuechange"),
    event_handler("ondblclick"),
    event_handler("ondrag"),
    event_handler("ondragend"),
    event_handler("ondragenter"),
    event_handler("ondragleave"),
    event_handler("ondragover"),
    event_handler("ondragstart"),
    event_handler("ondrop"),
    event_handler("ondurationchange"),
    event_handler("onemptied"),
    event_handler("onended"),
    event_handler("onerror"),
    event_handler("onfocus"),
    event_handler("onformdata"),
    event_handler("oninput"),
    event_handler("oninvalid"),
    event_handler("onkeydown"),
    event_handler("onkeypress"),
    event_handler("onkeyup"),
    event_handler("onload"),
    event_handler("onloadeddata"),
    event_handler("onloadedmetadata"),
    event_handler("onloadstart"),
    event_handler("onmousedown"),
    event_handler("onmouseenter"),
    event_handler("onmouseleave"),
    event_handler("onmousemove"),
    event_handler("onmouseout"),
    event_handler("onmouseover"),
    event_handler("onmouseup"),
    event_handler("onmousewheel"),
    event_handler("onpause"),
    event_handler("onplay"),
    event_handler("onplaying"),
    event_handler("onprogress"),
    event_handler("onratechange"),
    event_handler("onreset"),
    event_handler("onresize"),
    event_handler("onscroll"),
    event_handler("onscrollend"),
    event_handler("onsecuritypolicyviolation"),
    event_handler("onseeked"),
    event_handler("onseeking"),
    event_handler("onselect"),
    event_handler("onslotchange"),
    event_handler("onstalled"),
    event_handler("onsubmit"),
    event_handler("onsuspend"),
    event_handler("ontimeupdate"),
    event_handler("ontoggle"),
    event_handler("onvolumechange"),
    event_handler("onwaiting"),
    event_handler("onwebkitanimationend"),
    event_handler("onwebkitanimationiteration"),
    event_handler("onwebkitanimationstart"),
    event_handler("onwebkittransitionend"),
    event_handler("onwheel"),
    event_handler("onauxclick"),
    event_handler("ongotpointercapture"),
    event_handler("onlostpointercapture"),
    event_handler("onpointerdown"),
    event_handler("onpointermove"),
    event_handler("onpointerup"),
    event_handler("onpointercancel"),
    event_handler("onpointerover"),
    event_handler("onpointerout"),
    event_handler("onpointerenter"),
    event_handler("onpointerleave"),
    event_handler("onselectstart"),
    event_handler("onselectionchange"),
    event_handler("onanimationcancel"),
    event_handler("onanimationend"),
    event_handler("onanimationiteration"),
    event_handler("onanimationstart"),
    event_handler("ontransitionrun"),
    event_handler("ontransitionstart"),
    event_handler("ontransitionend"),
    event_handler("ontransitioncancel"),
    event_handler("onbeforexrselect"),
    event_handler("oncopy"),
    event_handler("oncut"),
    event_handler("onpaste"),
    reflected_flag("autofocus"),
    event_handler("onscrollsnapchange"),
    event_handler("onscrollsnapchanging"),
    reflected_flag("focusGroupStart"),
    event_handler("onpointerrawupdate"),
    unsupported("~translate ~dir ~draggable ~spellcheck ~autocapitalize ~editContext ~contentEditable ~enterKeyHint "
                "~isContentEditable ~inputMode ~virtualKeyboardPolicy ~offsetParent ~offsetTop ~offsetLeft "
                "~offsetWidth ~offsetHeight ~popover ~innerText ~outerText ~writingSuggestions ~dataset ~nonce "
                "~tabIndex ~style ~attributeStyleMap (attachInternals (blur (click (focus (hidePopover (showPopover "
                "(togglePopover ~autocorrect ~focusGroup")};
inline constexpr Member kHtmlElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlElement{"HTMLElement", 0, kHtmlElementPrototype, kHtmlElementStatics};

inline constexpr Member kHtmlFormControlsCollectionPrototype[] = {to_string_tag("HTMLFormControlsCollection"),
                                                                  unsupported("(namedItem")};
inline constexpr Member kHtmlFormControlsCollectionStatics[] = {unsupported("")};
inline constexpr Surface kHtmlFormControlsCollection{
    "HTMLFormControlsCollection", 0, kHtmlFormControlsCollectionPrototype, kHtmlFormControlsCollectionStatics};

inline constexpr Member kHtmlOptionsCollectionPrototype[] = {to_string_tag("HTMLOptionsCollection"),
                                                             unsupported("~length ~selectedIndex (add (remove")};
inline constexpr Member kHtmlOptionsCollectionStatics[] = {unsupported("")};
inline constexpr Surface kHtmlOptionsCollection{"HTMLOptionsCollection", 0, kHtmlOptionsCollectionPrototype,
                                                kHtmlOptionsCollectionStatics};

inline constexpr Member kIdleDeadlinePrototype[] = {to_string_tag("IdleDeadline"),
                                                    unsupported("~didTimeout (timeRemaining")};
inline constexpr Member kIdleDeadlineStatics[] = {unsupported("")};
inline constexpr Surface kIdleDeadline{"IdleDeadline", 0, kIdleDeadlinePrototype, kIdleDeadlineStatics};

inline constexpr Member kInputEventPrototype[] = {
    to_string_tag("InputEvent"), unsupported("~data ~isComposing ~inputType ~dataTransfer (getTargetRanges")};
inline constexpr Member kInputEventStatics[] = {unsupported("")};
inline constexpr Surface kInputEvent{"InputEvent", 1, kInputEventPrototype, kInputEventStatics};

inline constexpr Member kKeyboardEventPrototype[] = {
    to_string_tag("KeyboardEvent"),
    web_constant("DOM_KEY_LOCATION_STANDARD", 0),
    web_constant("DOM_KEY_LOCATION_LEFT", 1),
    web_constant("DOM_KEY_LOCATION_RIGHT", 2),
    web_constant("DOM_KEY_LOCATION_NUMPAD", 3),
    unsupported("~key ~code ~location ~ctrlKey ~shiftKey ~altKey ~metaKey ~repeat ~isComposing ~charCode ~keyCode "
                "(getModifierState (initKeyboardEvent")};
inline constexpr Member kKeyboardEventStatics[] = {
    web_constant("DOM_KEY_LOCATION_STANDARD", 0), web_constant("DOM_KEY_LOCATION_LEFT", 1),
    web_constant("DOM_KEY_LOCATION_RIGHT", 2), web_constant("DOM_KEY_LOCATION_NUMPAD", 3), unsupported("")};
inline constexpr Surface kKeyboardEvent{"KeyboardEvent", 1, kKeyboardEventPrototype, kKeyboardEventStatics};

inline constexpr Member kLocationPrototype[] = {to_string_tag("Location"), unsupported("")};
inline constexpr Member kLocationStatics[] = {unsupported("")};
inline constexpr Surface kLocation{"Location", 0, kLocationPrototype, kLocationStatics};

inline constexpr Member kMouseEventPrototype[] = {
    to_string_tag("MouseEvent"),
    unsupported("~screenX ~screenY ~clientX ~clientY ~ctrlKey ~shiftKey ~altKey ~metaKey ~button ~buttons "
                "~relatedTarget ~pageX ~pageY ~x ~y ~offsetX ~offsetY ~movementX ~movementY ~fromElement ~toElement "
                "~layerX ~layerY (getModifierState (initMouseEvent")};
inline constexpr Member kMouseEventStatics[] = {unsupported("")};
inline constexpr Surface kMouseEvent{"MouseEvent", 1, kMouseEventPrototype, kMouseEventStatics};

inline constexpr Member kMutationObserverPrototype[] = {to_string_tag("MutationObserver"),
                                                        unsupported("(disconnect (observe (takeRecords")};
inline constexpr Member kMutationObserverStatics[] = {unsupported("")};
inline constexpr Surface kMutationObserver{"MutationObserver", 1, kMutationObserverPrototype, kMutationObserverStatics};

inline constexpr Member kMutationRecordPrototype[] = {
    to_string_tag("MutationRecord"), unsupported("~type ~target ~addedNodes ~removedNodes ~previousSibling "
                                                 "~nextSibling ~attributeName ~attributeNamespace ~oldValue")};
inline constexpr Member kMutationRecordStatics[] = {unsupported("")};
inline constexpr Surface kMutationRecord{"MutationRecord", 0, kMutationRecordPrototype, kMutationRecordStatics};

inline constexpr Member kNavigatorPrototype[] = {
    to_string_tag("Navigator"),
    unsupported("~vendorSub ~productSub ~vendor ~maxTouchPoints {scheduling {userActivation {geolocation ~doNotTrack "
                "{webkitTemporaryStorage {webkitPersistentStorage {windowControlsOverlay ~hardwareConcurrency "
                "~cookieEnabled ~appCodeName ~appName ~appVersion ~platform ~product ~userAgent ~language {languages "
                "~onLine ~webdriver {plugins {mimeTypes ~pdfViewerEnabled {connection (getGamepads (javaEnabled "
                "(sendBeacon (vibrate ~cpuPerformance ~deprecatedRunAdAuctionEnforcesKAnonymity {protectedAudience "
                "{clipboard {credentials {keyboard {managed {mediaDevices {serviceWorker {virtualKeyboard {wakeLock "
                "~deviceMemory {userAgentData {locks {storage {gpu {login {ink {mediaCapabilities {permissions "
                "{devicePosture {hid {mediaSession {presentation {serial {usb {xr {storageBuckets (adAuctionComponents "
                "(runAdAuction (canLoadAdAuctionFencedFrame (clearAppBadge (getBattery (getUserMedia "
                "(requestMIDIAccess (requestMediaKeySystemAccess (setAppBadge (webkitGetUserMedia "
                "(clearOriginJoinedAdInterestGroups (createAuctionNonce (joinAdInterestGroup (leaveAdInterestGroup "
                "(updateAdInterestGroups (deprecatedReplaceInURN (deprecatedURNToURL (getInstalledRelatedApps "
                "(getInterestGroupAdAuctionData (registerProtocolHandler (unregisterProtocolHandler")};
inline constexpr Member kNavigatorStatics[] = {unsupported("")};
inline constexpr Surface kNavigator{"Navigator", 0, kNavigatorPrototype, kNavigatorStatics};

inline constexpr Member kNodePrototype[] = {
    to_string_tag("Node"),
    web_constant("ELEMENT_NODE", 1),
    web_constant("ATTRIBUTE_NODE", 2),
    web_constant("TEXT_NODE", 3),
    web_constant("CDATA_SECTION_NODE", 4),
    web_constant("ENTITY_REFERENCE_NODE", 5),
    web_constant("ENTITY_NODE", 6),
    web_constant("PROCESSING_INSTRUCTION_NODE", 7),
    web_constant("COMMENT_NODE", 8),
    web_constant("DOCUMENT_NODE", 9),
    web_constant("DOCUMENT_TYPE_NODE", 10),
    web_constant("DOCUMENT_FRAGMENT_NODE", 11),
    web_constant("NOTATION_NODE", 12),
    web_constant("DOCUMENT_POSITION_DISCONNECTED", 1),
    web_constant("DOCUMENT_POSITION_PRECEDING", 2),
    web_constant("DOCUMENT_POSITION_FOLLOWING", 4),
    web_constant("DOCUMENT_POSITION_CONTAINS", 8),
    web_constant("DOCUMENT_POSITION_CONTAINED_BY", 16),
    web_constant("DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC", 32),
    unsupported("~nodeType ~nodeName ~baseURI ~isConnected ~ownerDocument ~parentNode ~parentElement ~childNodes "
                "~firstChild ~lastChild ~previousSibling ~nextSibling ~nodeValue ~textContent (appendChild (cloneNode "
                "(compareDocumentPosition (contains (getRootNode (hasChildNodes (insertBefore (isDefaultNamespace "
                "(isEqualNode (isSameNode (lookupNamespaceURI (lookupPrefix (normalize (removeChild (replaceChild")};
inline constexpr Member kNodeStatics[] = {web_constant("ELEMENT_NODE", 1),
                                          web_constant("ATTRIBUTE_NODE", 2),
                                          web_constant("TEXT_NODE", 3),
                                          web_constant("CDATA_SECTION_NODE", 4),
                                          web_constant("ENTITY_REFERENCE_NODE", 5),
                                          web_constant("ENTITY_NODE", 6),
                                          web_constant("PROCESSING_INSTRUCTION_NODE", 7),
                                          web_constant("COMMENT_NODE", 8),
                                          web_constant("DOCUMENT_NODE", 9),
                                          web_constant("DOCUMENT_TYPE_NODE", 10),
                                          web_constant("DOCUMENT_FRAGMENT_NODE", 11),
                                          web_constant("NOTATION_NODE", 12),
                                          web_constant("DOCUMENT_POSITION_DISCONNECTED", 1),
                                          web_constant("DOCUMENT_POSITION_PRECEDING", 2),
                                          web_constant("DOCUMENT_POSITION_FOLLOWING", 4),
                                          web_constant("DOCUMENT_POSITION_CONTAINS", 8),
                                          web_constant("DOCUMENT_POSITION_CONTAINED_BY", 16),
                                          web_constant("DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC", 32),
                                          unsupported("")};
inline constexpr Surface kNode{"Node", 0, kNodePrototype, kNodeStatics};

inline constexpr Member kNodeListPrototype[] = {to_string_tag("NodeList"),
                                                unsupported("(entries (keys (values (forEach ~length (item")};
inline constexpr Member kNodeListStatics[] = {unsupported("")};
inline constexpr Surface kNodeList{"NodeList", 0, kNodeListPrototype, kNodeListStatics};

inline constexpr Member kPageTransitionEventPrototype[] = {to_string_tag("PageTransitionEvent"),
                                                           unsupported("~persisted")};
inline constexpr Member kPageTransitionEventStatics[] = {unsupported("")};
inline constexpr Surface kPageTransitionEvent{"PageTransitionEvent", 1, kPageTransitionEventPrototype,
                                              kPageTransitionEventStatics};

inline constexpr Member kPointerEventPrototype[] = {
    to_string_tag("PointerEvent"),
    unsupported("~pointerId ~width ~height ~pressure ~tiltX ~tiltY ~azimuthAngle ~altitudeAngle ~tangentialPressure "
                "~twist ~pointerType ~isPrimary ~persistentDeviceId (getPredictedEvents (getCoalescedEvents")};
inline constexpr Member kPointerEventStatics[] = {unsupported("")};
inline constexpr Surface kPointerEvent{"PointerEvent", 1, kPointerEventPrototype, kPointerEventStatics};

inline constexpr Member kPopStateEventPrototype[] = {to_string_tag("PopStateEvent"),
                                                     unsupported("~state ~hasUAVisualTransition")};
inline constexpr Member kPopStateEventStatics[] = {unsupported("")};
inline constexpr Surface kPopStateEvent{"PopStateEvent", 1, kPopStateEventPrototype, kPopStateEventStatics};

inline constexpr Member kProgressEventPrototype[] = {to_string_tag("ProgressEvent"),
                                                     unsupported("~lengthComputable ~loaded ~total")};
inline constexpr Member kProgressEventStatics[] = {unsupported("")};
inline constexpr Surface kProgressEvent{"ProgressEvent", 1, kProgressEventPrototype, kProgressEventStatics};

inline constexpr Member kPromiseRejectionEventPrototype[] = {to_string_tag("PromiseRejectionEvent"),
                                                             unsupported("~promise ~reason")};
inline constexpr Member kPromiseRejectionEventStatics[] = {unsupported("")};
inline constexpr Surface kPromiseRejectionEvent{"PromiseRejectionEvent", 2, kPromiseRejectionEventPrototype,
                                                kPromiseRejectionEventStatics};

inline constexpr Member kSchedulerPrototype[] = {to_string_tag("Scheduler"), unsupported("(postTask (yield")};
inline constexpr Member kSchedulerStatics[] = {unsupported("")};
inline constexpr Surface kScheduler{"Scheduler", 0, kSchedulerPrototype, kSchedulerStatics};

inline constexpr Member kStoragePrototype[] = {to_string_tag("Storage"),
                                               unsupported("~length (clear (getItem (key (removeItem (setItem")};
inline constexpr Member kStorageStatics[] = {unsupported("")};
inline constexpr Surface kStorage{"Storage", 0, kStoragePrototype, kStorageStatics};

inline constexpr Member kSubmitEventPrototype[] = {to_string_tag("SubmitEvent"), unsupported("~submitter")};
inline constexpr Member kSubmitEventStatics[] = {unsupported("")};
inline constexpr Surface kSubmitEvent{"SubmitEvent", 1, kSubmitEventPrototype, kSubmitEventStatics};

inline constexpr Member kSvgElementPrototype[] = {
    to_string_tag("SVGElement"),
    event_handler("onabort"),
    event_handler("onbeforeinput"),
    event_handler("onbeforematch"),
    event_handler("onbeforetoggle"),
    event_handler("onblur"),
    event_handler("oncancel"),
    event_handler("oncanplay"),
    event_handler("oncanplaythrough"),
    event_handler("onchange"),
    event_handler("onclick"),
    event_handler("onclose"),
    event_handler("oncommand"),
    event_handler("oncontentvisibilityautostatechange"),
    event_handler("oncontextlost"),
    event_handler("oncontextmenu"),
    event_handler("oncontextrestored"),
    event_handler("oncuechange"),
    event_handler("ondblclick"),
    event_handler("ondrag"),
    event_handler("ondragend"),
    event_handler("ondragenter"),
    event_handler("ondragleave"),
    event_handler("ondragover"),
    event_handler("ondragstart"),
    event_handler("ondrop"),
    event_handler("ondurationchange"),
    event_handler("onemptied"),
    event_handler("onended"),
    event_handler("onerror"),
    event_handler("onfocus"),
    event_handler("onformdata"),
    event_handler("oninput"),
    event_handler("oninvalid"),
    event_handler("onkeydown"),
    event_handler("onkeypress"),
    event_handler("onkeyup"),
    event_handler("onload"),
    event_handler("onloadeddata"),
    event_handler("onloadedmetadata"),
    event_handler("onloadstart"),
    event_handler("onmousedown"),
    event_handler("onmouseenter"),
    event_handler("onmouseleave"),
    event_handler("onmousemove"),
    event_handler("onmouseout"),
    event_handler("onmouseover"),
    event_handler("onmouseup"),
    event_handler("onmousewheel"),
    event_handler("onpause"),
    event_handler("onplay"),
    event_handler("onplaying"),
    event_handler("onprogress"),
    event_handler("onratechange"),
    event_handler("onreset"),
    event_handler("onresize"),
    event_handler("onscroll"),
    event_handler("onscrollend"),
    event_handler("onsecuritypolicyviolation"),
    event_handler("onseeked"),
    event_handler("onseeking"),
    event_handler("onselect"),
    event_handler("onslotchange"),
    event_handler("onstalled"),
    event_handler("onsubmit"),
    event_handler("onsuspend"),
    event_handler("ontimeupdate"),
    event_handler("ontoggle"),
    event_handler("onvolumechange"),
    event_handler("onwaiting"),
    event_handler("onwebkitanimationend"),
    event_handler("onwebkitanimationiteration"),
    event_handler("onwebkitanimationstart"),
    event_handler("onwebkittransitionend"),
    event_handler("onwheel"),
    event_handler("onauxclick"),
    event_handler("ongotpointercapture"),
    event_handler("onlostpointercapture"),
    event_handler("onpointerdown"),
    event_handler("onpointermove"),
    event_handler("onpointerup"),
    event_handler("onpointercancel"),
    event_handler("onpointerover"),
    event_handler("onpointerout"),
    event_handler("onpointerenter"),
    event_handler("onpointerleave"),
    event_handler("onselectstart"),
    event_handler("onselectionchange"),
    event_handler("onanimationcancel"),
    event_handler("onanimationend"),
    event_handler("onanimationiteration"),
    event_handler("onanimationstart"),
    event_handler("ontransitionrun"),
    event_handler("ontransitionstart"),
    event_handler("ontransitionend"),
    event_handler("ontransitioncancel"),
    event_handler("onbeforexrselect"),
    event_handler("oncopy"),
    event_handler("oncut"),
    event_handler("onpaste"),
    event_handler("onscrollsnapchange"),
    event_handler("onscrollsnapchanging"),
    event_handler("onpointerrawupdate"),
    unsupported("~className ~ownerSVGElement ~viewportElement ~dataset ~nonce ~autofocus ~tabIndex ~style "
                "~attributeStyleMap (blur (focus ~focusGroup ~focusGroupStart")};
inline constexpr Member kSvgElementStatics[] = {unsupported("")};
inline constexpr Surface kSvgElement{"SVGElement", 0, kSvgElementPrototype, kSvgElementStatics};

inline constexpr Member kTaskControllerPrototype[] = {to_string_tag("TaskController"), unsupported("(setPriority")};
inline constexpr Member kTaskControllerStatics[] = {unsupported("")};
inline constexpr Surface kTaskController{"TaskController", 0, kTaskControllerPrototype, kTaskControllerStatics};

inline constexpr Member kTaskPriorityChangeEventPrototype[] = {to_string_tag("TaskPriorityChangeEvent"),
                                                               unsupported("~previousPriority")};
inline constexpr Member kTaskPriorityChangeEventStatics[] = {unsupported("")};
inline constexpr Surface kTaskPriorityChangeEvent{"TaskPriorityChangeEvent", 2, kTaskPriorityChangeEventPrototype,
                                                  kTaskPriorityChangeEventStatics};

inline constexpr Member kTaskSignalPrototype[] = {to_string_tag("TaskSignal"), event_handler("onprioritychange"),
                                                  unsupported("~priority")};
inline constexpr Member kTaskSignalStatics[] = {unsupported("(any")};
inline constexpr Surface kTaskSignal{"TaskSignal", 0, kTaskSignalPrototype, kTaskSignalStatics};

inline constexpr Member kTextPrototype[] = {to_string_tag("Text"), unsupported("~wholeText ~assignedSlot (splitText")};
inline constexpr Member kTextStatics[] = {unsupported("")};
inline constexpr Surface kText{"Text", 0, kTextPrototype, kTextStatics};

inline constexpr Member kUiEventPrototype[] = {
    to_string_tag("UIEvent"), unsupported("~view ~detail ~sourceCapabilities ~which (initUIEvent ~pseudoTarget")};
inline constexpr Member kUiEventStatics[] = {unsupported("")};
inline constexpr Surface kUiEvent{"UIEvent", 1, kUiEventPrototype, kUiEventStatics};

inline constexpr Member kWindowPrototype[] = {to_string_tag("Window"), web_constant("TEMPORARY", 0),
                                              web_constant("PERSISTENT", 1), unsupported("")};
inline constexpr Member kWindowStatics[] = {web_constant("TEMPORARY", 0), web_constant("PERSISTENT", 1),
                                            unsupported("")};
inline constexpr Surface kWindow{"Window", 0, kWindowPrototype, kWindowStatics};

inline constexpr Member kXmlHttpRequestPrototype[] = {
    to_string_tag("XMLHttpRequest"),
    event_handler("onreadystatechange"),
    web_constant("UNSENT", 0),
    web_constant("OPENED", 1),
    web_constant("HEADERS_RECEIVED", 2),
    web_constant("LOADING", 3),
    web_constant("DONE", 4),
    unsupported("~readyState ~timeout ~withCredentials ~upload ~responseURL ~status ~statusText ~responseType "
                "~response ~responseText (abort (getAllResponseHeaders (getResponseHeader (open (overrideMimeType "
                "(send (setRequestHeader ~responseXML (setAttributionReporting (setPrivateToken")};
inline constexpr Member kXmlHttpRequestStatics[] = {
    web_constant("UNSENT", 0),  web_constant("OPENED", 1), web_constant("HEADERS_RECEIVED", 2),
    web_constant("LOADING", 3), web_constant("DONE", 4),   unsupported("")};
inline constexpr Surface kXmlHttpRequest{"XMLHttpRequest", 0, kXmlHttpRequestPrototype, kXmlHttpRequestStatics};

inline constexpr Member kXmlHttpRequestEventTargetPrototype[] = {to_string_tag("XMLHttpRequestEventTarget"),
                                                                 event_handler("onloadstart"),
                                                                 event_handler("onprogress"),
                                                                 event_handler("onabort"),
                                                                 event_handler("onerror"),
                                                                 event_handler("onload"),
                                                                 event_handler("ontimeout"),
                                                                 event_handler("onloadend"),
                                                                 unsupported("")};
inline constexpr Member kXmlHttpRequestEventTargetStatics[] = {unsupported("")};
inline constexpr Surface kXmlHttpRequestEventTarget{"XMLHttpRequestEventTarget", 0, kXmlHttpRequestEventTargetPrototype,
                                                    kXmlHttpRequestEventTargetStatics};

inline constexpr Member kHtmlMediaElementPrototype[] = {
    to_string_tag("HTMLMediaElement"),
    event_handler("onencrypted"),
    event_handler("onwaitingforkey"),
    web_constant("NETWORK_EMPTY", 0),
    web_constant("NETWORK_IDLE", 1),
    web_constant("NETWORK_LOADING", 2),
    web_constant("NETWORK_NO_SOURCE", 3),
    web_constant("HAVE_NOTHING", 0),
    web_constant("HAVE_METADATA", 1),
    web_constant("HAVE_CURRENT_DATA", 2),
    web_constant("HAVE_FUTURE_DATA", 3),
    web_constant("HAVE_ENOUGH_DATA", 4),
    unsupported(
        "~error ~src ~currentSrc ~crossOrigin ~networkState ~preload ~buffered ~readyState ~seeking ~currentTime "
        "~duration ~paused ~defaultPlaybackRate ~playbackRate ~played ~seekable ~ended ~autoplay ~loop ~preservesPitch "
        "~controls ~controlsList ~volume ~muted ~defaultMuted ~textTracks ~webkitAudioDecodedByteCount "
        "~webkitVideoDecodedByteCount ~srcObject (addTextTrack (canPlayType (captureStream (load (pause (play ~loading "
        "~sinkId ~remote ~disableRemotePlayback (setSinkId ~mediaKeys (setMediaKeys")};
inline constexpr Member kHtmlMediaElementStatics[] = {
    web_constant("NETWORK_EMPTY", 0),     web_constant("NETWORK_IDLE", 1),
    web_constant("NETWORK_LOADING", 2),   web_constant("NETWORK_NO_SOURCE", 3),
    web_constant("HAVE_NOTHING", 0),      web_constant("HAVE_METADATA", 1),
    web_constant("HAVE_CURRENT_DATA", 2), web_constant("HAVE_FUTURE_DATA", 3),
    web_constant("HAVE_ENOUGH_DATA", 4),  unsupported("")};
inline constexpr Surface kHtmlMediaElement{"HTMLMediaElement", 0, kHtmlMediaElementPrototype, kHtmlMediaElementStatics};

inline constexpr Member kHtmlAnchorElementPrototype[] = {
    to_string_tag("HTMLAnchorElement"),
    reflected_text("download"),
    reflected_text("ping"),
    reflected_text("rel"),
    reflected_text("coords"),
    reflected_text("charset"),
    reflected_text("name"),
    reflected_text("rev"),
    reflected_text("shape"),
    reflected_text("target"),
    reflected_url("href"),
    reflected_text("hreflang"),
    reflected_text("type"),
    reflected_text("hrefTranslate"),
    reflected_text("attributionSrc"),
    unsupported("~relList ~referrerPolicy ~text ~origin ~protocol ~username ~password ~host ~hostname ~port ~pathname "
                "~search ~hash ~interestForElement (toString")};
inline constexpr Member kHtmlAnchorElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlAnchorElement{"HTMLAnchorElement", 0, kHtmlAnchorElementPrototype,
                                            kHtmlAnchorElementStatics};

inline constexpr Member kHtmlAreaElementPrototype[] = {
    to_string_tag("HTMLAreaElement"),
    reflected_text("alt"),
    reflected_text("coords"),
    reflected_text("download"),
    reflected_text("shape"),
    reflected_text("ping"),
    reflected_text("rel"),
    reflected_flag("noHref"),
    reflected_text("target"),
    reflected_url("href"),
    reflected_text("attributionSrc"),
    unsupported("~relList ~referrerPolicy ~origin ~protocol ~username ~password ~host ~hostname ~port ~pathname "
                "~search ~hash ~interestForElement (toString")};
inline constexpr Member kHtmlAreaElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlAreaElement{"HTMLAreaElement", 0, kHtmlAreaElementPrototype, kHtmlAreaElementStatics};

inline constexpr Member kHtmlAudioElementPrototype[] = {to_string_tag("HTMLAudioElement"), unsupported("")};
inline constexpr Member kHtmlAudioElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlAudioElement{"HTMLAudioElement", 0, kHtmlAudioElementPrototype, kHtmlAudioElementStatics};

inline constexpr Member kHtmlBaseElementPrototype[] = {to_string_tag("HTMLBaseElement"), reflected_text("target"),
                                                       unsupported("~href")};
inline constexpr Member kHtmlBaseElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlBaseElement{"HTMLBaseElement", 0, kHtmlBaseElementPrototype, kHtmlBaseElementStatics};

inline constexpr Member kHtmlQuoteElementPrototype[] = {to_string_tag("HTMLQuoteElement"), reflected_url("cite"),
                                                        unsupported("")};
inline constexpr Member kHtmlQuoteElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlQuoteElement{"HTMLQuoteElement", 0, kHtmlQuoteElementPrototype, kHtmlQuoteElementStatics};

inline constexpr Member kHtmlBodyElementPrototype[] = {to_string_tag("HTMLBodyElement"),
                                                       reflected_text("text"),
                                                       reflected_text("link"),
                                                       reflected_text("vLink"),
                                                       reflected_text("aLink"),
                                                       reflected_text("bgColor"),
                                                       reflected_text("background"),
                                                       event_handler("onblur"),
                                                       event_handler("onerror"),
                                                       event_handler("onfocus"),
                                                       event_handler("onload"),
                                                       event_handler("onresize"),
                                                       event_handler("onscroll"),
                                                       event_handler("onafterprint"),
                                                       event_handler("onbeforeprint"),
                                                       event_handler("onbeforeunload"),
                                                       event_handler("onhashchange"),
                                                       event_handler("onlanguagechange"),
                                                       event_handler("onmessage"),
                                                       event_handler("onmessageerror"),
                                                       event_handler("onoffline"),
                                                       event_handler("ononline"),
                                                       event_handler("onpagehide"),
                                                       event_handler("onpageshow"),
                                                       event_handler("onpopstate"),
                                                       event_handler("onrejectionhandled"),
                                                       event_handler("onstorage"),
                                                       event_handler("onunhandledrejection"),
                                                       event_handler("onunload"),
                                                       event_handler("ongamepadconnected"),
                                                       event_handler("ongamepaddisconnected"),
                                                       unsupported("")};
inline constexpr Member kHtmlBodyElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlBodyElement{"HTMLBodyElement", 0, kHtmlBodyElementPrototype, kHtmlBodyElementStatics};

inline constexpr Member kHtmlBRElementPrototype[] = {to_string_tag("HTMLBRElement"), reflected_text("clear"),
                                                     unsupported("")};
inline constexpr Member kHtmlBRElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlBRElement{"HTMLBRElement", 0, kHtmlBRElementPrototype, kHtmlBRElementStatics};

inline constexpr Member kHtmlButtonElementPrototype[] = {
    to_string_tag("HTMLButtonElement"),
    reflected_flag("disabled"),
    reflected_flag("formNoValidate"),
    reflected_text("formTarget"),
    reflected_text("name"),
    reflected_text("value"),
    unsupported("~form ~formAction ~formEnctype ~formMethod ~type ~willValidate ~validity ~validationMessage ~labels "
                "~popoverTargetElement ~popoverTargetAction ~commandForElement ~command ~interestForElement "
                "(checkValidity (reportValidity (setCustomValidity")};
inline constexpr Member kHtmlButtonElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlButtonElement{"HTMLButtonElement", 0, kHtmlButtonElementPrototype,
                                            kHtmlButtonElementStatics};

inline constexpr Member kHtmlCanvasElementPrototype[] = {
    to_string_tag("HTMLCanvasElement"),
    unsupported("~width ~height (captureStream (getContext (toBlob (toDataURL (transferControlToOffscreen")};
inline constexpr Member kHtmlCanvasElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlCanvasElement{"HTMLCanvasElement", 0, kHtmlCanvasElementPrototype,
                                            kHtmlCanvasElementStatics};

inline constexpr Member kHtmlTableCaptionElementPrototype[] = {to_string_tag("HTMLTableCaptionElement"),
                                                               reflected_text("align"), unsupported("")};
inline constexpr Member kHtmlTableCaptionElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlTableCaptionElement{"HTMLTableCaptionElement", 0, kHtmlTableCaptionElementPrototype,
                                                  kHtmlTableCaptionElementStatics};

inline constexpr Member kHtmlTableColElementPrototype[] = {to_string_tag("HTMLTableColElement"),
                                                           reflected_text("align"), reflected_text("vAlign"),
                                                           reflected_text("width"), unsupported("~span ~ch ~chOff")};
inline constexpr Member kHtmlTableColElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlTableColElement{"HTMLTableColElement", 0, kHtmlTableColElementPrototype,
                                              kHtmlTableColElementStatics};

inline constexpr Member kHtmlDataElementPrototype[] = {to_string_tag("HTMLDataElement"), reflected_text("value"),
                                                       unsupported("")};
inline constexpr Member kHtmlDataElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlDataElement{"HTMLDataElement", 0, kHtmlDataElementPrototype, kHtmlDataElementStatics};

inline constexpr Member kHtmlDataListElementPrototype[] = {to_string_tag("HTMLDataListElement"),
                                                           unsupported("~options")};
inline constexpr Member kHtmlDataListElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlDataListElement{"HTMLDataListElement", 0, kHtmlDataListElementPrototype,
                                              kHtmlDataListElementStatics};

inline constexpr Member kHtmlModElementPrototype[] = {to_string_tag("HTMLModElement"), reflected_url("cite"),
                                                      reflected_text("dateTime"), unsupported("")};
inline constexpr Member kHtmlModElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlModElement{"HTMLModElement", 0, kHtmlModElementPrototype, kHtmlModElementStatics};

inline constexpr Member kHtmlDetailsElementPrototype[] = {to_string_tag("HTMLDetailsElement"), reflected_flag("open"),
                                                          reflected_text("name"), unsupported("")};
inline constexpr Member kHtmlDetailsElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlDetailsElement{"HTMLDetailsElement", 0, kHtmlDetailsElementPrototype,
                                             kHtmlDetailsElementStatics};

inline constexpr Member kHtmlDialogElementPrototype[] = {
    to_string_tag("HTMLDialogElement"), reflected_flag("open"),
    unsupported("~returnValue ~closedBy (close (requestClose (show (showModal")};
inline constexpr Member kHtmlDialogElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlDialogElement{"HTMLDialogElement", 0, kHtmlDialogElementPrototype,
                                            kHtmlDialogElementStatics};

inline constexpr Member kHtmlDivElementPrototype[] = {to_string_tag("HTMLDivElement"), reflected_text("align"),
                                                      unsupported("")};
inline constexpr Member kHtmlDivElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlDivElement{"HTMLDivElement", 0, kHtmlDivElementPrototype, kHtmlDivElementStatics};

inline constexpr Member kHtmlDListElementPrototype[] = {to_string_tag("HTMLDListElement"), reflected_flag("compact"),
                                                        unsupported("")};
inline constexpr Member kHtmlDListElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlDListElement{"HTMLDListElement", 0, kHtmlDListElementPrototype, kHtmlDListElementStatics};

inline constexpr Member kHtmlEmbedElementPrototype[] = {
    to_string_tag("HTMLEmbedElement"), reflected_url("src"),    reflected_text("type"), reflected_text("width"),
    reflected_text("height"),          reflected_text("align"), reflected_text("name"), unsupported("(getSVGDocument")};
inline constexpr Member kHtmlEmbedElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlEmbedElement{"HTMLEmbedElement", 0, kHtmlEmbedElementPrototype, kHtmlEmbedElementStatics};

inline constexpr Member kHtmlFieldSetElementPrototype[] = {
    to_string_tag("HTMLFieldSetElement"), reflected_flag("disabled"), reflected_text("name"),
    unsupported("~form ~type ~elements ~willValidate ~validity ~validationMessage (checkValidity (reportValidity "
                "(setCustomValidity")};
inline constexpr Member kHtmlFieldSetElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlFieldSetElement{"HTMLFieldSetElement", 0, kHtmlFieldSetElementPrototype,
                                              kHtmlFieldSetElementStatics};

inline constexpr Member kHtmlFontElementPrototype[] = {to_string_tag("HTMLFontElement"), reflected_text("color"),
                                                       reflected_text("face"), reflected_text("size"), unsupported("")};
inline constexpr Member kHtmlFontElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlFontElement{"HTMLFontElement", 0, kHtmlFontElementPrototype, kHtmlFontElementStatics};

inline constexpr Member kHtmlFormElementPrototype[] = {
    to_string_tag("HTMLFormElement"),
    reflected_text("name"),
    reflected_flag("noValidate"),
    reflected_text("target"),
    reflected_text("rel"),
    unsupported("~acceptCharset ~action ~autocomplete ~enctype ~encoding ~method ~relList ~elements ~length "
                "(checkValidity (reportValidity (requestSubmit (reset (submit")};
inline constexpr Member kHtmlFormElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlFormElement{"HTMLFormElement", 0, kHtmlFormElementPrototype, kHtmlFormElementStatics};

inline constexpr Member kHtmlHeadingElementPrototype[] = {to_string_tag("HTMLHeadingElement"), reflected_text("align"),
                                                          unsupported("")};
inline constexpr Member kHtmlHeadingElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlHeadingElement{"HTMLHeadingElement", 0, kHtmlHeadingElementPrototype,
                                             kHtmlHeadingElementStatics};

inline constexpr Member kHtmlHeadElementPrototype[] = {to_string_tag("HTMLHeadElement"), unsupported("")};
inline constexpr Member kHtmlHeadElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlHeadElement{"HTMLHeadElement", 0, kHtmlHeadElementPrototype, kHtmlHeadElementStatics};

inline constexpr Member kHtmlHRElementPrototype[] = {
    to_string_tag("HTMLHRElement"), reflected_text("align"), reflected_text("color"), reflected_flag("noShade"),
    reflected_text("size"),         reflected_text("width"), unsupported("")};
inline constexpr Member kHtmlHRElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlHRElement{"HTMLHRElement", 0, kHtmlHRElementPrototype, kHtmlHRElementStatics};

inline constexpr Member kHtmlHtmlElementPrototype[] = {to_string_tag("HTMLHtmlElement"), reflected_text("version"),
                                                       unsupported("")};
inline constexpr Member kHtmlHtmlElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlHtmlElement{"HTMLHtmlElement", 0, kHtmlHtmlElementPrototype, kHtmlHtmlElementStatics};

inline constexpr Member kHtmlIFrameElementPrototype[] = {
    to_string_tag("HTMLIFrameElement"),
    reflected_url("src"),
    reflected_text("srcdoc"),
    reflected_text("name"),
    reflected_flag("allowFullscreen"),
    reflected_text("width"),
    reflected_text("height"),
    reflected_text("csp"),
    reflected_text("allow"),
    reflected_text("align"),
    reflected_text("scrolling"),
    reflected_text("frameBorder"),
    reflected_url("longDesc"),
    reflected_text("marginHeight"),
    reflected_text("marginWidth"),
    reflected_flag("credentialless"),
    reflected_flag("allowPaymentRequest"),
    reflected_text("privateToken"),
    reflected_flag("browsingTopics"),
    reflected_flag("adAuctionHeaders"),
    unsupported("~sandbox ~contentDocument ~contentWindow ~referrerPolicy ~featurePolicy ~loading (getSVGDocument")};
inline constexpr Member kHtmlIFrameElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlIFrameElement{"HTMLIFrameElement", 0, kHtmlIFrameElementPrototype,
                                            kHtmlIFrameElementStatics};

inline constexpr Member kHtmlImageElementPrototype[] = {
    to_string_tag("HTMLImageElement"),
    reflected_text("alt"),
    reflected_url("src"),
    reflected_text("srcset"),
    reflected_text("sizes"),
    reflected_text("useMap"),
    reflected_flag("isMap"),
    reflected_text("name"),
    reflected_url("lowsrc"),
    reflected_text("align"),
    reflected_url("longDesc"),
    reflected_text("border"),
    reflected_flag("browsingTopics"),
    reflected_text("attributionSrc"),
    unsupported("~crossOrigin ~width ~height ~naturalWidth ~naturalHeight ~complete ~currentSrc ~referrerPolicy "
                "~decoding ~fetchPriority ~loading ~hspace ~vspace ~x ~y (decode")};
inline constexpr Member kHtmlImageElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlImageElement{"HTMLImageElement", 0, kHtmlImageElementPrototype, kHtmlImageElementStatics};

inline constexpr Member kHtmlInputElementPrototype[] = {
    to_string_tag("HTMLInputElement"),
    reflected_text("accept"),
    reflected_text("alt"),
    reflected_text("dirName"),
    reflected_flag("disabled"),
    reflected_flag("formNoValidate"),
    reflected_text("formTarget"),
    reflected_text("max"),
    reflected_text("min"),
    reflected_flag("multiple"),
    reflected_text("name"),
    reflected_text("pattern"),
    reflected_text("placeholder"),
    reflected_flag("readOnly"),
    reflected_flag("required"),
    reflected_url("src"),
    reflected_text("step"),
    reflected_text("align"),
    reflected_text("useMap"),
    reflected_flag("webkitdirectory"),
    reflected_flag("incremental"),
    unsupported(
        "~autocomplete ~defaultChecked ~checked ~form ~files ~formAction ~formEnctype ~formMethod ~height "
        "~indeterminate ~list ~maxLength ~minLength ~size ~type ~defaultValue ~value ~valueAsDate ~valueAsNumber "
        "~width ~willValidate ~validity ~validationMessage ~labels ~selectionStart ~selectionEnd ~selectionDirection "
        "~popoverTargetElement ~popoverTargetAction (checkValidity (reportValidity (select (setCustomValidity "
        "(setRangeText (setSelectionRange (showPicker (stepDown (stepUp ~webkitEntries (createValueRange")};
inline constexpr Member kHtmlInputElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlInputElement{"HTMLInputElement", 0, kHtmlInputElementPrototype, kHtmlInputElementStatics};

inline constexpr Member kHtmlLabelElementPrototype[] = {to_string_tag("HTMLLabelElement"),
                                                        unsupported("~form ~htmlFor ~control")};
inline constexpr Member kHtmlLabelElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlLabelElement{"HTMLLabelElement", 0, kHtmlLabelElementPrototype, kHtmlLabelElementStatics};

inline constexpr Member kHtmlLegendElementPrototype[] = {to_string_tag("HTMLLegendElement"), reflected_text("align"),
                                                         unsupported("~form")};
inline constexpr Member kHtmlLegendElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlLegendElement{"HTMLLegendElement", 0, kHtmlLegendElementPrototype,
                                            kHtmlLegendElementStatics};

inline constexpr Member kHtmlLIElementPrototype[] = {to_string_tag("HTMLLIElement"), reflected_text("type"),
                                                     unsupported("~value")};
inline constexpr Member kHtmlLIElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlLIElement{"HTMLLIElement", 0, kHtmlLIElementPrototype, kHtmlLIElementStatics};

inline constexpr Member kHtmlLinkElementPrototype[] = {
    to_string_tag("HTMLLinkElement"),
    reflected_flag("disabled"),
    reflected_url("href"),
    reflected_text("rel"),
    reflected_text("media"),
    reflected_text("hreflang"),
    reflected_text("type"),
    reflected_text("imageSrcset"),
    reflected_text("imageSizes"),
    reflected_text("charset"),
    reflected_text("rev"),
    reflected_text("target"),
    reflected_text("integrity"),
    unsupported("~crossOrigin ~relList ~as ~referrerPolicy ~sizes ~fetchPriority ~sheet ~blocking")};
inline constexpr Member kHtmlLinkElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlLinkElement{"HTMLLinkElement", 0, kHtmlLinkElementPrototype, kHtmlLinkElementStatics};

inline constexpr Member kHtmlMapElementPrototype[] = {to_string_tag("HTMLMapElement"), reflected_text("name"),
                                                      unsupported("~areas")};
inline constexpr Member kHtmlMapElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlMapElement{"HTMLMapElement", 0, kHtmlMapElementPrototype, kHtmlMapElementStatics};

inline constexpr Member kHtmlMenuElementPrototype[] = {to_string_tag("HTMLMenuElement"), reflected_flag("compact"),
                                                       unsupported("")};
inline constexpr Member kHtmlMenuElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlMenuElement{"HTMLMenuElement", 0, kHtmlMenuElementPrototype, kHtmlMenuElementStatics};

inline constexpr Member kHtmlMetaElementPrototype[] = {to_string_tag("HTMLMetaElement"), reflected_text("name"),
                                                       reflected_text("content"),        reflected_text("media"),
                                                       reflected_text("scheme"),         unsupported("~httpEquiv")};
inline constexpr Member kHtmlMetaElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlMetaElement{"HTMLMetaElement", 0, kHtmlMetaElementPrototype, kHtmlMetaElementStatics};

inline constexpr Member kHtmlMeterElementPrototype[] = {to_string_tag("HTMLMeterElement"),
                                                        unsupported("~value ~min ~max ~low ~high ~optimum ~labels")};
inline constexpr Member kHtmlMeterElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlMeterElement{"HTMLMeterElement", 0, kHtmlMeterElementPrototype, kHtmlMeterElementStatics};

inline constexpr Member kHtmlObjectElementPrototype[] = {
    to_string_tag("HTMLObjectElement"),
    reflected_url("data"),
    reflected_text("type"),
    reflected_text("name"),
    reflected_text("useMap"),
    reflected_text("width"),
    reflected_text("height"),
    reflected_text("align"),
    reflected_text("archive"),
    reflected_text("code"),
    reflected_flag("declare"),
    reflected_text("standby"),
    reflected_url("codeBase"),
    reflected_text("codeType"),
    reflected_text("border"),
    unsupported("~form ~contentDocument ~contentWindow ~willValidate ~validity ~validationMessage ~hspace ~vspace "
                "(checkValidity (getSVGDocument (reportValidity (setCustomValidity")};
inline constexpr Member kHtmlObjectElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlObjectElement{"HTMLObjectElement", 0, kHtmlObjectElementPrototype,
                                            kHtmlObjectElementStatics};

inline constexpr Member kHtmlOListElementPrototype[] = {to_string_tag("HTMLOListElement"), reflected_flag("reversed"),
                                                        reflected_text("type"), reflected_flag("compact"),
                                                        unsupported("~start")};
inline constexpr Member kHtmlOListElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlOListElement{"HTMLOListElement", 0, kHtmlOListElementPrototype, kHtmlOListElementStatics};

inline constexpr Member kHtmlOptGroupElementPrototype[] = {
    to_string_tag("HTMLOptGroupElement"), reflected_flag("disabled"), reflected_text("label"), unsupported("")};
inline constexpr Member kHtmlOptGroupElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlOptGroupElement{"HTMLOptGroupElement", 0, kHtmlOptGroupElementPrototype,
                                              kHtmlOptGroupElementStatics};

inline constexpr Member kHtmlOptionElementPrototype[] = {to_string_tag("HTMLOptionElement"), reflected_flag("disabled"),
                                                         reflected_text("label"), reflected_text("value"),
                                                         unsupported("~form ~defaultSelected ~selected ~text ~index")};
inline constexpr Member kHtmlOptionElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlOptionElement{"HTMLOptionElement", 0, kHtmlOptionElementPrototype,
                                            kHtmlOptionElementStatics};

inline constexpr Member kHtmlOutputElementPrototype[] = {
    to_string_tag("HTMLOutputElement"), reflected_text("name"),
    unsupported("~htmlFor ~form ~type ~defaultValue ~value ~willValidate ~validity ~validationMessage ~labels "
                "(checkValidity (reportValidity (setCustomValidity")};
inline constexpr Member kHtmlOutputElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlOutputElement{"HTMLOutputElement", 0, kHtmlOutputElementPrototype,
                                            kHtmlOutputElementStatics};

inline constexpr Member kHtmlParagraphElementPrototype[] = {to_string_tag("HTMLParagraphElement"),
                                                            reflected_text("align"), unsupported("")};
inline constexpr Member kHtmlParagraphElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlParagraphElement{"HTMLParagraphElement", 0, kHtmlParagraphElementPrototype,
                                               kHtmlParagraphElementStatics};

inline constexpr Member kHtmlPictureElementPrototype[] = {to_string_tag("HTMLPictureElement"), unsupported("")};
inline constexpr Member kHtmlPictureElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlPictureElement{"HTMLPictureElement", 0, kHtmlPictureElementPrototype,
                                             kHtmlPictureElementStatics};

inline constexpr Member kHtmlPreElementPrototype[] = {to_string_tag("HTMLPreElement"), unsupported("~width")};
inline constexpr Member kHtmlPreElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlPreElement{"HTMLPreElement", 0, kHtmlPreElementPrototype, kHtmlPreElementStatics};

inline constexpr Member kHtmlProgressElementPrototype[] = {to_string_tag("HTMLProgressElement"),
                                                           unsupported("~value ~max ~position ~labels")};
inline constexpr Member kHtmlProgressElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlProgressElement{"HTMLProgressElement", 0, kHtmlProgressElementPrototype,
                                              kHtmlProgressElementStatics};

inline constexpr Member kHtmlScriptElementPrototype[] = {
    to_string_tag("HTMLScriptElement"),
    reflected_url("src"),
    reflected_text("type"),
    reflected_flag("noModule"),
    reflected_text("charset"),
    reflected_flag("defer"),
    reflected_text("event"),
    reflected_text("integrity"),
    reflected_text("attributionSrc"),
    unsupported("~async ~crossOrigin ~text ~referrerPolicy ~fetchPriority ~htmlFor ~blocking ~textContent ~innerText")};
inline constexpr Member kHtmlScriptElementStatics[] = {unsupported("(supports")};
inline constexpr Surface kHtmlScriptElement{"HTMLScriptElement", 0, kHtmlScriptElementPrototype,
                                            kHtmlScriptElementStatics};

inline constexpr Member kHtmlSelectElementPrototype[] = {
    to_string_tag("HTMLSelectElement"),
    reflected_flag("disabled"),
    reflected_flag("multiple"),
    reflected_text("name"),
    reflected_flag("required"),
    unsupported("~autocomplete ~form ~size ~type ~options ~length ~selectedOptions ~selectedIndex ~value ~willValidate "
                "~validity ~validationMessage ~labels (add (checkValidity (item (namedItem (remove (reportValidity "
                "(setCustomValidity (showPicker")};
inline constexpr Member kHtmlSelectElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlSelectElement{"HTMLSelectElement", 0, kHtmlSelectElementPrototype,
                                            kHtmlSelectElementStatics};

inline constexpr Member kHtmlSlotElementPrototype[] = {to_string_tag("HTMLSlotElement"), reflected_text("name"),
                                                       unsupported("(assign (assignedElements (assignedNodes")};
inline constexpr Member kHtmlSlotElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlSlotElement{"HTMLSlotElement", 0, kHtmlSlotElementPrototype, kHtmlSlotElementStatics};

inline constexpr Member kHtmlSourceElementPrototype[] = {
    to_string_tag("HTMLSourceElement"), reflected_url("src"),    reflected_text("type"),
    reflected_text("srcset"),           reflected_text("sizes"), reflected_text("media"),
    unsupported("~width ~height")};
inline constexpr Member kHtmlSourceElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlSourceElement{"HTMLSourceElement", 0, kHtmlSourceElementPrototype,
                                            kHtmlSourceElementStatics};

inline constexpr Member kHtmlSpanElementPrototype[] = {to_string_tag("HTMLSpanElement"), unsupported("")};
inline constexpr Member kHtmlSpanElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlSpanElement{"HTMLSpanElement", 0, kHtmlSpanElementPrototype, kHtmlSpanElementStatics};

inline constexpr Member kHtmlStyleElementPrototype[] = {to_string_tag("HTMLStyleElement"), reflected_text("media"),
                                                        reflected_text("type"),
                                                        unsupported("~disabled ~sheet ~blocking")};
inline constexpr Member kHtmlStyleElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlStyleElement{"HTMLStyleElement", 0, kHtmlStyleElementPrototype, kHtmlStyleElementStatics};

inline constexpr Member kHtmlTableElementPrototype[] = {
    to_string_tag("HTMLTableElement"),
    reflected_text("align"),
    reflected_text("border"),
    reflected_text("frame"),
    reflected_text("rules"),
    reflected_text("summary"),
    reflected_text("width"),
    reflected_text("bgColor"),
    reflected_text("cellPadding"),
    reflected_text("cellSpacing"),
    unsupported("~caption ~tHead ~tFoot ~tBodies ~rows (createCaption (createTBody (createTFoot (createTHead "
                "(deleteCaption (deleteRow (deleteTFoot (deleteTHead (insertRow")};
inline constexpr Member kHtmlTableElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlTableElement{"HTMLTableElement", 0, kHtmlTableElementPrototype, kHtmlTableElementStatics};

inline constexpr Member kHtmlTableSectionElementPrototype[] = {to_string_tag("HTMLTableSectionElement"),
                                                               reflected_text("align"), reflected_text("vAlign"),
                                                               unsupported("~rows ~ch ~chOff (deleteRow (insertRow")};
inline constexpr Member kHtmlTableSectionElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlTableSectionElement{"HTMLTableSectionElement", 0, kHtmlTableSectionElementPrototype,
                                                  kHtmlTableSectionElementStatics};

inline constexpr Member kHtmlTableCellElementPrototype[] = {
    to_string_tag("HTMLTableCellElement"),
    reflected_text("headers"),
    reflected_text("align"),
    reflected_text("axis"),
    reflected_text("height"),
    reflected_text("width"),
    reflected_flag("noWrap"),
    reflected_text("vAlign"),
    reflected_text("bgColor"),
    reflected_text("abbr"),
    unsupported("~colSpan ~rowSpan ~cellIndex ~ch ~chOff ~scope")};
inline constexpr Member kHtmlTableCellElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlTableCellElement{"HTMLTableCellElement", 0, kHtmlTableCellElementPrototype,
                                               kHtmlTableCellElementStatics};

inline constexpr Member kHtmlTemplateElementPrototype[] = {
    to_string_tag("HTMLTemplateElement"),
    reflected_flag("shadowRootDelegatesFocus"),
    reflected_flag("shadowRootClonable"),
    reflected_flag("shadowRootSerializable"),
    reflected_text("shadowRootCustomElementRegistry"),
    unsupported("~content ~shadowRootMode ~shadowRootSlotAssignment ~htmlFor ~shadowRootReferenceTarget")};
inline constexpr Member kHtmlTemplateElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlTemplateElement{"HTMLTemplateElement", 0, kHtmlTemplateElementPrototype,
                                              kHtmlTemplateElementStatics};

inline constexpr Member kHtmlTextAreaElementPrototype[] = {
    to_string_tag("HTMLTextAreaElement"),
    reflected_text("dirName"),
    reflected_flag("disabled"),
    reflected_text("name"),
    reflected_text("placeholder"),
    reflected_flag("readOnly"),
    reflected_flag("required"),
    reflected_text("wrap"),
    unsupported(
        "~autocomplete ~cols ~form ~maxLength ~minLength ~rows ~type ~defaultValue ~value ~textLength ~willValidate "
        "~validity ~validationMessage ~labels ~selectionStart ~selectionEnd ~selectionDirection (checkValidity "
        "(reportValidity (select (setCustomValidity (setRangeText (setSelectionRange (createValueRange")};
inline constexpr Member kHtmlTextAreaElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlTextAreaElement{"HTMLTextAreaElement", 0, kHtmlTextAreaElementPrototype,
                                              kHtmlTextAreaElementStatics};

inline constexpr Member kHtmlTimeElementPrototype[] = {to_string_tag("HTMLTimeElement"), reflected_text("dateTime"),
                                                       unsupported("")};
inline constexpr Member kHtmlTimeElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlTimeElement{"HTMLTimeElement", 0, kHtmlTimeElementPrototype, kHtmlTimeElementStatics};

inline constexpr Member kHtmlTitleElementPrototype[] = {to_string_tag("HTMLTitleElement"), unsupported("~text")};
inline constexpr Member kHtmlTitleElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlTitleElement{"HTMLTitleElement", 0, kHtmlTitleElementPrototype, kHtmlTitleElementStatics};

inline constexpr Member kHtmlTableRowElementPrototype[] = {
    to_string_tag("HTMLTableRowElement"), reflected_text("align"), reflected_text("vAlign"), reflected_text("bgColor"),
    unsupported("~rowIndex ~sectionRowIndex ~cells ~ch ~chOff (deleteCell (insertCell")};
inline constexpr Member kHtmlTableRowElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlTableRowElement{"HTMLTableRowElement", 0, kHtmlTableRowElementPrototype,
                                              kHtmlTableRowElementStatics};

inline constexpr Member kHtmlTrackElementPrototype[] = {
    to_string_tag("HTMLTrackElement"), reflected_url("src"),
    reflected_text("srclang"),         reflected_text("label"),
    reflected_flag("default"),         web_constant("NONE", 0),
    web_constant("LOADING", 1),        web_constant("LOADED", 2),
    web_constant("ERROR", 3),          unsupported("~kind ~readyState ~track")};
inline constexpr Member kHtmlTrackElementStatics[] = {web_constant("NONE", 0), web_constant("LOADING", 1),
                                                      web_constant("LOADED", 2), web_constant("ERROR", 3),
                                                      unsupported("")};
inline constexpr Surface kHtmlTrackElement{"HTMLTrackElement", 0, kHtmlTrackElementPrototype, kHtmlTrackElementStatics};

inline constexpr Member kHtmlUListElementPrototype[] = {to_string_tag("HTMLUListElement"), reflected_flag("compact"),
                                                        reflected_text("type"), unsupported("")};
inline constexpr Member kHtmlUListElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlUListElement{"HTMLUListElement", 0, kHtmlUListElementPrototype, kHtmlUListElementStatics};

inline constexpr Member kHtmlUnknownElementPrototype[] = {to_string_tag("HTMLUnknownElement"), unsupported("")};
inline constexpr Member kHtmlUnknownElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlUnknownElement{"HTMLUnknownElement", 0, kHtmlUnknownElementPrototype,
                                             kHtmlUnknownElementStatics};

inline constexpr Member kHtmlVideoElementPrototype[] = {
    to_string_tag("HTMLVideoElement"),
    reflected_url("poster"),
    reflected_flag("playsInline"),
    event_handler("onenterpictureinpicture"),
    event_handler("onleavepictureinpicture"),
    reflected_flag("disablePictureInPicture"),
    unsupported(
        "~width ~height ~videoWidth ~videoHeight ~webkitDecodedFrameCount ~webkitDroppedFrameCount "
        "(cancelVideoFrameCallback (getVideoPlaybackQuality (requestPictureInPicture (requestVideoFrameCallback")};
inline constexpr Member kHtmlVideoElementStatics[] = {unsupported("")};
inline constexpr Surface kHtmlVideoElement{"HTMLVideoElement", 0, kHtmlVideoElementPrototype, kHtmlVideoElementStatics};

inline constexpr std::string_view kStyleProperties =
    " accent-color additive-symbols align-content align-items align-self alignment-baseline all anchor-name "
    "anchor-scope animation animation-composition animation-delay animation-direction animation-duration "
    "animation-fill-mode animation-iteration-count animation-name animation-play-state animation-range "
    "animation-range-end animation-range-start animation-timeline animation-timing-function animation-trigger "
    "app-region appearance ascent-override aspect-ratio backdrop-filter backface-visibility background "
    "background-attachment background-blend-mode background-clip background-color background-image background-origin "
    "background-position background-position-x background-position-y background-repeat background-size base-palette "
    "baseline-shift baseline-source block-size border border-block border-block-color border-block-end "
    "border-block-end-color border-block-end-style border-block-end-width border-block-start border-block-start-color "
    "border-block-start-style border-block-start-width border-block-style border-block-width border-bottom "
    "border-bottom-color border-bottom-left-radius border-bottom-right-radius border-bottom-style border-bottom-width "
    "border-collapse border-color border-end-end-radius border-end-start-radius border-image border-image-outset "
    "border-image-repeat border-image-slice border-image-source border-image-width border-inline border-inline-color "
    "border-inline-end border-inline-end-color border-inline-end-style border-inline-end-width border-inline-start "
    "border-inline-start-color border-inline-start-style border-inline-start-width border-inline-style "
    "border-inline-width border-left border-left-color border-left-style border-left-width border-radius border-right "
    "border-right-color border-right-style border-right-width border-shape border-spacing border-start-end-radius "
    "border-start-start-radius border-style border-top border-top-color border-top-left-radius border-top-right-radius "
    "border-top-style border-top-width border-width bottom box-decoration-break box-shadow box-sizing break-after "
    "break-before break-inside buffered-rendering caption-side caret-animation caret-color caret-shape clear clip "
    "clip-path clip-rule color color-interpolation color-interpolation-filters color-rendering color-scheme "
    "column-count column-fill column-gap column-height column-rule column-rule-break column-rule-color "
    "column-rule-inset column-rule-inset-cap column-rule-inset-cap-end column-rule-inset-cap-start "
    "column-rule-inset-end column-rule-inset-junction column-rule-inset-junction-end column-rule-inset-junction-start "
    "column-rule-inset-start column-rule-style column-rule-visibility-items column-rule-width column-span column-width "
    "column-wrap columns contain contain-intrinsic-block-size contain-intrinsic-height contain-intrinsic-inline-size "
    "contain-intrinsic-size contain-intrinsic-width container container-name container-type content content-visibility "
    "corner-block-end-shape corner-block-start-shape corner-bottom-left-shape corner-bottom-right-shape "
    "corner-bottom-shape corner-end-end-shape corner-end-start-shape corner-inline-end-shape corner-inline-start-shape "
    "corner-left-shape corner-right-shape corner-shape corner-start-end-shape corner-start-start-shape "
    "corner-top-left-shape corner-top-right-shape corner-top-shape counter-increment counter-reset counter-set cursor "
    "cx cy d descent-override direction display dominant-baseline dynamic-range-limit empty-cells fallback "
    "field-sizing fill fill-opacity fill-rule filter flex flex-basis flex-direction flex-flow flex-grow "
    "flex-line-count flex-shrink flex-wrap float flood-color flood-opacity font font-display font-family "
    "font-feature-settings font-kerning font-language-override font-optical-sizing font-palette font-size "
    "font-size-adjust font-stretch font-style font-synthesis font-synthesis-small-caps font-synthesis-style "
    "font-synthesis-weight font-variant font-variant-alternates font-variant-caps font-variant-east-asian "
    "font-variant-emoji font-variant-ligatures font-variant-numeric font-variant-position font-variation-settings "
    "font-weight forced-color-adjust frame-sizing gap grid grid-area grid-auto-columns grid-auto-flow grid-auto-rows "
    "grid-column grid-column-end grid-column-gap grid-column-start grid-gap grid-row grid-row-end grid-row-gap "
    "grid-row-start grid-template grid-template-areas grid-template-columns grid-template-rows height "
    "hyphenate-character hyphenate-limit-chars hyphens image-orientation image-rendering inherits initial-letter "
    "initial-value inline-size inset inset-block inset-block-end inset-block-start inset-inline inset-inline-end "
    "inset-inline-start interactivity interest-delay interest-delay-end interest-delay-start interpolate-size "
    "isolation justify-content justify-items justify-self left letter-spacing lighting-color line-break "
    "line-gap-override line-height list-style list-style-image list-style-position list-style-type margin margin-block "
    "margin-block-end margin-block-start margin-bottom margin-inline margin-inline-end margin-inline-start margin-left "
    "margin-right margin-top margin-trim marker marker-end marker-mid marker-start mask mask-clip mask-composite "
    "mask-image mask-mode mask-origin mask-position mask-repeat mask-size mask-type math-depth math-shift math-style "
    "max-block-size max-height max-inline-size max-width min-block-size min-height min-inline-size min-width "
    "mix-blend-mode navigation negative object-fit object-position object-view-box offset offset-anchor "
    "offset-distance offset-path offset-position offset-rotate opacity order orphans outline outline-color "
    "outline-offset outline-style outline-width overflow overflow-anchor overflow-block overflow-clip-margin "
    "overflow-inline overflow-wrap overflow-x overflow-y overlay override-colors overscroll-behavior "
    "overscroll-behavior-block overscroll-behavior-inline overscroll-behavior-x overscroll-behavior-y pad padding "
    "padding-block padding-block-end padding-block-start padding-bottom padding-inline padding-inline-end "
    "padding-inline-start padding-left padding-right padding-top page page-break-after page-break-before "
    "page-break-inside page-margin-safety page-orientation paint-order perspective perspective-origin place-content "
    "place-items place-self pointer-events position position-anchor position-area position-try position-try-fallbacks "
    "position-try-order position-visibility prefix print-color-adjust quotes r range reading-flow reading-order resize "
    "result right rotate row-gap row-rule row-rule-break row-rule-color row-rule-inset row-rule-inset-cap "
    "row-rule-inset-cap-end row-rule-inset-cap-start row-rule-inset-end row-rule-inset-junction "
    "row-rule-inset-junction-end row-rule-inset-junction-start row-rule-inset-start row-rule-style "
    "row-rule-visibility-items row-rule-width ruby-align ruby-overhang ruby-position rule rule-break rule-color "
    "rule-inset rule-inset-cap rule-inset-end rule-inset-junction rule-inset-start rule-overlap rule-style "
    "rule-visibility-items rule-width rx ry scale scroll-axis-lock scroll-behavior scroll-initial-target scroll-margin "
    "scroll-margin-block scroll-margin-block-end scroll-margin-block-start scroll-margin-bottom scroll-margin-inline "
    "scroll-margin-inline-end scroll-margin-inline-start scroll-margin-left scroll-margin-right scroll-margin-top "
    "scroll-marker-group scroll-padding scroll-padding-block scroll-padding-block-end scroll-padding-block-start "
    "scroll-padding-bottom scroll-padding-inline scroll-padding-inline-end scroll-padding-inline-start "
    "scroll-padding-left scroll-padding-right scroll-padding-top scroll-snap-align scroll-snap-stop scroll-snap-type "
    "scroll-target-group scroll-timeline scroll-timeline-axis scroll-timeline-name scrollbar-color scrollbar-gutter "
    "scrollbar-width shape-image-threshold shape-margin shape-outside shape-rendering size size-adjust speak speak-as "
    "src stop-color stop-opacity stroke stroke-dasharray stroke-dashoffset stroke-linecap stroke-linejoin "
    "stroke-miterlimit stroke-opacity stroke-width suffix symbols syntax system tab-size table-layout text-align "
    "text-align-last text-anchor text-autospace text-box text-box-edge text-box-trim text-combine-upright "
    "text-decoration text-decoration-color text-decoration-line text-decoration-skip-ink text-decoration-style "
    "text-decoration-thickness text-emphasis text-emphasis-color text-emphasis-position text-emphasis-style text-fit "
    "text-indent text-justify text-orientation text-overflow text-rendering text-shadow text-size-adjust "
    "text-spacing-trim text-transform text-underline-offset text-underline-position text-wrap text-wrap-mode "
    "text-wrap-style timeline-scope timeline-trigger timeline-trigger-activation-range "
    "timeline-trigger-activation-range-end timeline-trigger-activation-range-start timeline-trigger-active-range "
    "timeline-trigger-active-range-end timeline-trigger-active-range-start timeline-trigger-name "
    "timeline-trigger-source top touch-action transform transform-box transform-origin transform-style transition "
    "transition-behavior transition-delay transition-duration transition-property transition-timing-function translate "
    "trigger-scope types unicode-bidi unicode-range user-select vector-effect vertical-align view-timeline "
    "view-timeline-axis view-timeline-inset view-timeline-name view-transition-class view-transition-group "
    "view-transition-name view-transition-scope visibility -webkit-align-content -webkit-align-items "
    "-webkit-align-self -webkit-animation -webkit-animation-delay -webkit-animation-direction "
    "-webkit-animation-duration -webkit-animation-fill-mode -webkit-animation-iteration-count -webkit-animation-name "
    "-webkit-animation-play-state -webkit-animation-timing-function -webkit-app-region -webkit-appearance "
    "-webkit-backface-visibility -webkit-background-clip -webkit-background-origin -webkit-background-size "
    "-webkit-border-after -webkit-border-after-color -webkit-border-after-style -webkit-border-after-width "
    "-webkit-border-before -webkit-border-before-color -webkit-border-before-style -webkit-border-before-width "
    "-webkit-border-bottom-left-radius -webkit-border-bottom-right-radius -webkit-border-end -webkit-border-end-color "
    "-webkit-border-end-style -webkit-border-end-width -webkit-border-horizontal-spacing -webkit-border-image "
    "-webkit-border-radius -webkit-border-start -webkit-border-start-color -webkit-border-start-style "
    "-webkit-border-start-width -webkit-border-top-left-radius -webkit-border-top-right-radius "
    "-webkit-border-vertical-spacing -webkit-box-align -webkit-box-decoration-break -webkit-box-direction "
    "-webkit-box-flex -webkit-box-ordinal-group -webkit-box-orient -webkit-box-pack -webkit-box-reflect "
    "-webkit-box-shadow -webkit-box-sizing -webkit-clip-path -webkit-column-break-after -webkit-column-break-before "
    "-webkit-column-break-inside -webkit-column-count -webkit-column-gap -webkit-column-rule -webkit-column-rule-color "
    "-webkit-column-rule-style -webkit-column-rule-width -webkit-column-span -webkit-column-width -webkit-columns "
    "-webkit-filter -webkit-flex -webkit-flex-basis -webkit-flex-direction -webkit-flex-flow -webkit-flex-grow "
    "-webkit-flex-shrink -webkit-flex-wrap -webkit-font-feature-settings -webkit-font-smoothing "
    "-webkit-hyphenate-character -webkit-justify-content -webkit-line-break -webkit-line-clamp -webkit-locale "
    "-webkit-logical-height -webkit-logical-width -webkit-margin-after -webkit-margin-before -webkit-margin-end "
    "-webkit-margin-start -webkit-mask -webkit-mask-box-image -webkit-mask-box-image-outset "
    "-webkit-mask-box-image-repeat -webkit-mask-box-image-slice -webkit-mask-box-image-source "
    "-webkit-mask-box-image-width -webkit-mask-clip -webkit-mask-composite -webkit-mask-image -webkit-mask-origin "
    "-webkit-mask-position -webkit-mask-position-x -webkit-mask-position-y -webkit-mask-repeat -webkit-mask-size "
    "-webkit-max-logical-height -webkit-max-logical-width -webkit-min-logical-height -webkit-min-logical-width "
    "-webkit-opacity -webkit-order -webkit-padding-after -webkit-padding-before -webkit-padding-end "
    "-webkit-padding-start -webkit-perspective -webkit-perspective-origin -webkit-perspective-origin-x "
    "-webkit-perspective-origin-y -webkit-print-color-adjust -webkit-rtl-ordering -webkit-ruby-position "
    "-webkit-shape-image-threshold -webkit-shape-margin -webkit-shape-outside -webkit-tap-highlight-color "
    "-webkit-text-combine -webkit-text-decorations-in-effect -webkit-text-emphasis -webkit-text-emphasis-color "
    "-webkit-text-emphasis-position -webkit-text-emphasis-style -webkit-text-fill-color -webkit-text-orientation "
    "-webkit-text-security -webkit-text-size-adjust -webkit-text-stroke -webkit-text-stroke-color "
    "-webkit-text-stroke-width -webkit-transform -webkit-transform-origin -webkit-transform-origin-x "
    "-webkit-transform-origin-y -webkit-transform-origin-z -webkit-transform-style -webkit-transition "
    "-webkit-transition-delay -webkit-transition-duration -webkit-transition-property "
    "-webkit-transition-timing-function -webkit-user-drag -webkit-user-modify -webkit-user-select -webkit-writing-mode "
    "white-space white-space-collapse widows width will-change window-drag word-break word-spacing word-wrap "
    "writing-mode x y z-index zoom ";

inline constexpr StyleGrammar kStyleGrammars[] = {
    {"align-items", 0, " baseline center end flex-end flex-start normal start stretch "},
    {"background", StyleGrammar::kColor | StyleGrammar::kPair, " fixed none scroll "},
    {"background-color", StyleGrammar::kColor, "  "},
    {"border-color", StyleGrammar::kColor, "  "},
    {"border-radius", StyleGrammar::kLength | StyleGrammar::kPercentage | StyleGrammar::kPair, "  "},
    {"border-style", 0, " dashed dotted hidden none solid "},
    {"border-width", StyleGrammar::kLength | StyleGrammar::kPair, " medium "},
    {"bottom", StyleGrammar::kLength | StyleGrammar::kPercentage | StyleGrammar::kNegative, " auto "},
    {"box-sizing", 0, " border-box content-box "},
    {"color", StyleGrammar::kColor, "  "},
    {"cursor", 0, " auto default none not-allowed pointer wait "},
    {"display", 0, " block flex grid inline inline-block inline-flex none table "},
    {"flex-direction", 0, " column row "},
    {"flex-wrap", 0, " nowrap wrap "},
    {"float", 0, " left none right "},
    {"font-size", StyleGrammar::kLength | StyleGrammar::kPercentage, " large medium small "},
    {"font-style", 0, " italic normal "},
    {"font-weight", StyleGrammar::kInteger, " bold bolder lighter normal "},
    {"gap", StyleGrammar::kLength | StyleGrammar::kPercentage | StyleGrammar::kPair, " normal "},
    {"height", StyleGrammar::kLength | StyleGrammar::kPercentage, " auto stretch "},
    {"justify-content", 0,
     " center end flex-end flex-start left normal right space-around space-between start stretch "},
    {"left", StyleGrammar::kLength | StyleGrammar::kPercentage | StyleGrammar::kNegative, " auto "},
    {"letter-spacing", StyleGrammar::kLength | StyleGrammar::kPercentage | StyleGrammar::kNegative, " normal "},
    {"line-height",
     StyleGrammar::kLength | StyleGrammar::kPercentage | StyleGrammar::kInteger | StyleGrammar::kFraction, " normal "},
    {"list-style-type", StyleGrammar::kColor,
     " absolute auto baseline block bold bolder border-box capitalize center circle collapse column content-box dashed "
     "disc dotted end fixed flex flex-end flex-start grid hidden inline inline-block inline-flex italic justify large "
     "left lighter line-through lowercase medium none normal not-allowed nowrap pointer pre pre-wrap relative right "
     "row scroll small solid space-around space-between square start static sticky stretch table underline uppercase "
     "visible wait wrap "},
    {"margin", StyleGrammar::kLength | StyleGrammar::kPercentage | StyleGrammar::kNegative | StyleGrammar::kPair,
     " auto "},
    {"margin-bottom", StyleGrammar::kLength | StyleGrammar::kPercentage | StyleGrammar::kNegative, " auto "},
    {"margin-left", StyleGrammar::kLength | StyleGrammar::kPercentage | StyleGrammar::kNegative, " auto "},
    {"margin-right", StyleGrammar::kLength | StyleGrammar::kPercentage | StyleGrammar::kNegative, " auto "},
    {"margin-top", StyleGrammar::kLength | StyleGrammar::kPercentage | StyleGrammar::kNegative, " auto "},
    {"max-height", StyleGrammar::kLength | StyleGrammar::kPercentage, " none stretch "},
    {"max-width", StyleGrammar::kLength | StyleGrammar::kPercentage, " none stretch "},
    {"min-height", StyleGrammar::kLength | StyleGrammar::kPercentage, " auto stretch "},
    {"min-width", StyleGrammar::kLength | StyleGrammar::kPercentage, " auto stretch "},
    {"opacity", StyleGrammar::kInteger | StyleGrammar::kFraction, "  "},
    {"overflow", 0, " auto hidden scroll visible "},
    {"padding", StyleGrammar::kLength | StyleGrammar::kPercentage | StyleGrammar::kPair, "  "},
    {"padding-bottom", StyleGrammar::kLength | StyleGrammar::kPercentage, "  "},
    {"padding-left", StyleGrammar::kLength | StyleGrammar::kPercentage, "  "},
    {"padding-right", StyleGrammar::kLength | StyleGrammar::kPercentage, "  "},
    {"padding-top", StyleGrammar::kLength | StyleGrammar::kPercentage, "  "},
    {"pointer-events", 0, " auto none visible "},
    {"position", 0, " absolute fixed relative static sticky "},
    {"right", StyleGrammar::kLength | StyleGrammar::kPercentage | StyleGrammar::kNegative, " auto "},
    {"text-align", 0, " center end justify left right start "},
    {"text-decoration",
     StyleGrammar::kLength | StyleGrammar::kPercentage | StyleGrammar::kNegative | StyleGrammar::kColor,
     " dashed dotted line-through none underline "},
    {"text-transform", 0, " capitalize lowercase none uppercase "},
    {"top", StyleGrammar::kLength | StyleGrammar::kPercentage | StyleGrammar::kNegative, " auto "},
    {"transform", 0, " none "},
    {"visibility", 0, " collapse hidden visible "},
    {"white-space", 0, " normal nowrap pre pre-wrap "},
    {"width", StyleGrammar::kLength | StyleGrammar::kPercentage, " auto stretch "},
    {"z-index", StyleGrammar::kInteger, " auto "}};

}  // namespace loopscope::surface

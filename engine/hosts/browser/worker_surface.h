// What Chromium has in and around its workers.
// Written by scripts/generate-browser-surface.mjs. Do not edit.
#pragma once

#include "hosts/common/event_target.h"

namespace loopscope::surface {

inline constexpr Member kWorkerGlobals[] = {
    event_handler("onmessage"),
    event_handler("onmessageerror"),
    event_handler("onrtctransform"),
    event_handler("onerror"),
    event_handler("onlanguagechange"),
    event_handler("onrejectionhandled"),
    event_handler("onunhandledrejection"),
    unsupported(
        "+Object +Function +Array +Number (parseFloat (parseInt =Infinity =NaN =undefined +Boolean +String +Symbol "
        "+Date +Promise +RegExp +Error +AggregateError +EvalError +RangeError +ReferenceError +SyntaxError +TypeError "
        "+URIError +SuppressedError {globalThis {JSON {Math {Intl +ArrayBuffer {Atomics +Uint8Array +Int8Array "
        "+Uint16Array +Int16Array +Uint32Array +Int32Array +BigUint64Array +BigInt64Array +Uint8ClampedArray "
        "+Float32Array +Float64Array +Float16Array +DataView +Map +BigInt +Set +Iterator +WeakMap +WeakSet (Proxy "
        "{Reflect +FinalizationRegistry +WeakRef +DisposableStack +AsyncDisposableStack (decodeURI (decodeURIComponent "
        "(encodeURI (encodeURIComponent (escape (unescape (eval (isFinite (isNaN {console +WebSocketStream "
        "+WebSocketError +RestrictionTarget +RTCTransformEvent +RTCRtpScriptTransformer +RTCDataChannel "
        "+QuotaExceededError +PushSubscriptionOptions +PushSubscription +PushManager +PeriodicSyncManager +Origin "
        "+Notification +CropTarget +BackgroundFetchRegistration +BackgroundFetchRecord +BackgroundFetchManager "
        "+XMLHttpRequestUpload +XMLHttpRequestEventTarget +XMLHttpRequest +WritableStreamDefaultWriter "
        "+WritableStreamDefaultController +WritableStream +WorkerNavigator +WorkerLocation +WorkerGlobalScope +Worker "
        "+WebSocket +WebGLVertexArrayObject +WebGLUniformLocation +WebGLTransformFeedback +WebGLTexture +WebGLSync "
        "+WebGLShaderPrecisionFormat +WebGLShader +WebGLSampler +WebGLRenderingContext +WebGLRenderbuffer +WebGLQuery "
        "+WebGLProgram +WebGLObject +WebGLFramebuffer +WebGLContextEvent +WebGLBuffer +WebGLActiveInfo "
        "+WebGL2RenderingContext +VideoFrame +VideoColorSpace +UserActivation +URLSearchParams +URLPattern +URL "
        "+TrustedTypePolicyFactory +TrustedTypePolicy +TrustedScriptURL +TrustedScript +TrustedHTML "
        "+TransformStreamDefaultController +TransformStream +TextMetrics +TextEncoderStream +TextEncoder "
        "+TextDecoderStream +TextDecoder +TaskSignal +TaskPriorityChangeEvent +TaskController +SyncManager +Subscriber "
        "+SourceBufferList +SourceBuffer +SecurityPolicyViolationEvent +Scheduler +Response +Request "
        "+ReportingObserver +ReportBody +ReadableStreamDefaultReader +ReadableStreamDefaultController "
        "+ReadableStreamBYOBRequest +ReadableStreamBYOBReader +ReadableStream +ReadableByteStreamController "
        "+RTCEncodedVideoFrame +RTCEncodedAudioFrame +PromiseRejectionEvent +ProgressEvent +Permissions "
        "+PermissionStatus +PerformanceServerTiming +PerformanceResourceTiming +PerformanceObserverEntryList "
        "+PerformanceObserver +PerformanceMeasure +PerformanceMark +PerformanceEntry +Performance +Path2D "
        "+OffscreenCanvasRenderingContext2D +OffscreenCanvas +Observable +NetworkInformation +NavigatorUAData "
        "+MessagePort +MessageEvent +MessageChannel +MediaSourceHandle +MediaSource +MediaCapabilities +ImageData "
        "+ImageBitmapRenderingContext +ImageBitmap +IDBVersionChangeEvent +IDBTransaction +IDBRequest +IDBRecord "
        "+IDBOpenDBRequest +IDBObjectStore +IDBKeyRange +IDBIndex +IDBFactory +IDBDatabase +IDBCursorWithValue "
        "+IDBCursor +Headers +FormData +FontFaceSet +FontFace +FileReaderSync +FileReader +FileList +File +EventTarget "
        "+EventSource +Event +ErrorEvent +EncodedVideoChunk +EncodedAudioChunk +DedicatedWorkerGlobalScope "
        "+DecompressionStream +DOMStringList +DOMRectReadOnly +DOMRect +DOMQuad +DOMPointReadOnly +DOMPoint "
        "+DOMMatrixReadOnly +DOMMatrix +DOMException +CustomEvent +Crypto +CountQueuingStrategy +CompressionStream "
        "+CloseEvent +CanvasPattern +CanvasGradient +CSSUnparsedValue +CSSUnitValue +CSSStyleValue +CSSSkewY +CSSSkewX "
        "+CSSNumericValue +CSSNumericArray +CSSMathValue +CSSMathSum +CSSMathProduct +CSSMathNegate +CSSMathMin "
        "+CSSMathMax +CSSMathInvert +CSSMathClamp +CSSKeywordValue +ByteLengthQueuingStrategy +BroadcastChannel +Blob "
        "+AudioData +AbortSignal +AbortController =name* (cancelAnimationFrame* (close* (postMessage* "
        "(requestAnimationFrame* (webkitRequestFileSystem* (webkitRequestFileSystemSync* "
        "(webkitResolveLocalFileSystemSyncURL* (webkitResolveLocalFileSystemURL* {Temporal {WebAssembly +AudioDecoder "
        "+AudioEncoder +Cache +CacheStorage +CreateMonitor +CryptoKey +FileSystemSyncAccessHandle +GPU +GPUAdapter "
        "+GPUAdapterInfo +GPUBindGroup +GPUBindGroupLayout +GPUBuffer {GPUBufferUsage +GPUCanvasContext {GPUColorWrite "
        "+GPUCommandBuffer +GPUCommandEncoder +GPUCompilationInfo +GPUCompilationMessage +GPUComputePassEncoder "
        "+GPUComputePipeline +GPUDevice +GPUDeviceLostInfo +GPUError +GPUExternalTexture +GPUInternalError {GPUMapMode "
        "+GPUOutOfMemoryError +GPUPipelineError +GPUPipelineLayout +GPUQuerySet +GPUQueue +GPURenderBundle "
        "+GPURenderBundleEncoder +GPURenderPassEncoder +GPURenderPipeline +GPUSampler +GPUShaderModule {GPUShaderStage "
        "+GPUSupportedFeatures +GPUSupportedLimits +GPUTexture {GPUTextureUsage +GPUTextureView "
        "+GPUUncapturedErrorEvent +GPUValidationError +IdleDetector +ImageDecoder +ImageTrack +ImageTrackList "
        "+NavigationPreloadManager +ServiceWorkerRegistration +StorageManager +SubtleCrypto +VideoDecoder "
        "+VideoEncoder +WGSLLanguageFeatures +WebTransport +WebTransportBidirectionalStream "
        "+WebTransportDatagramDuplexStream +WebTransportError +FileSystemDirectoryHandle +FileSystemFileHandle "
        "+FileSystemHandle +FileSystemWritableFileStream +FileSystemObserver +HID +HIDConnectionEvent +HIDDevice "
        "+HIDInputReportEvent +Lock +LockManager +PressureObserver +PressureRecord +Serial +SerialPort +StorageBucket "
        "+StorageBucketManager +USB +USBAlternateInterface +USBConfiguration +USBConnectionEvent +USBDevice "
        "+USBEndpoint +USBInTransferResult +USBInterface +USBIsochronousInTransferPacket "
        "+USBIsochronousInTransferResult +USBIsochronousOutTransferPacket +USBIsochronousOutTransferResult "
        "+USBOutTransferResult =TEMPORARY* =PERSISTENT* {self* {location* {navigator* =origin* {performance* "
        "{trustedTypes* {crypto* {indexedDB* {fonts* (createImageBitmap* (fetch* (importScripts* =isSecureContext* "
        "=crossOriginIsolated* {scheduler* {caches* (atob* (btoa* (queueMicrotask* (reportError* (structuredClone* "
        "(clearInterval* (clearTimeout* (setInterval* (setTimeout*")};

inline constexpr Member kWorkletGlobals[] = {unsupported(
    "+Object +Function +Array +Number (parseFloat (parseInt =Infinity =NaN =undefined +Boolean +String +Symbol +Date "
    "+Promise +RegExp +Error +AggregateError +EvalError +RangeError +ReferenceError +SyntaxError +TypeError +URIError "
    "+SuppressedError {globalThis {JSON {Math {Intl +ArrayBuffer {Atomics +Uint8Array +Int8Array +Uint16Array "
    "+Int16Array +Uint32Array +Int32Array +BigUint64Array +BigInt64Array +Uint8ClampedArray +Float32Array "
    "+Float64Array +Float16Array +DataView +Map +BigInt +Set +Iterator +WeakMap +WeakSet (Proxy {Reflect "
    "+FinalizationRegistry +WeakRef +DisposableStack +AsyncDisposableStack (decodeURI (decodeURIComponent (encodeURI "
    "(encodeURIComponent (escape (unescape (eval (isFinite (isNaN {console +QuotaExceededError "
    "+WritableStreamDefaultWriter +WritableStreamDefaultController +WritableStream +WorkletGlobalScope +UserActivation "
    "+TransformStreamDefaultController +TransformStream +ReadableStreamDefaultReader +ReadableStreamDefaultController "
    "+ReadableStreamBYOBRequest +ReadableStreamBYOBReader +ReadableStream +ReadableByteStreamController +MessagePort "
    "+MessageEvent +EventTarget +Event +CountQueuingStrategy +ByteLengthQueuingStrategy +AudioWorkletProcessor "
    "+AudioWorkletGlobalScope =currentFrame* =currentTime* =sampleRate* (registerProcessor* {Temporal {WebAssembly "
    "=renderQuantumSize*")};

inline constexpr Member kAudioContextPrototype[] = {
    to_string_tag("AudioContext"), event_handler("onerror"), event_handler("onsinkchange"),
    unsupported("~baseLatency ~outputLatency (close (createMediaElementSource (createMediaStreamDestination "
                "(createMediaStreamSource (getOutputTimestamp (resume (suspend ~playbackStats ~sinkId (setSinkId")};
inline constexpr Member kAudioContextStatics[] = {unsupported("")};
inline constexpr Surface kAudioContext{"AudioContext", 0, kAudioContextPrototype, kAudioContextStatics};

inline constexpr Member kAudioDestinationNodePrototype[] = {to_string_tag("AudioDestinationNode"),
                                                            unsupported("~maxChannelCount")};
inline constexpr Member kAudioDestinationNodeStatics[] = {unsupported("")};
inline constexpr Surface kAudioDestinationNode{"AudioDestinationNode", 0, kAudioDestinationNodePrototype,
                                               kAudioDestinationNodeStatics};

inline constexpr Member kAudioNodePrototype[] = {
    to_string_tag("AudioNode"), unsupported("~context ~numberOfInputs ~numberOfOutputs ~channelCount ~channelCountMode "
                                            "~channelInterpretation (connect (disconnect")};
inline constexpr Member kAudioNodeStatics[] = {unsupported("")};
inline constexpr Surface kAudioNode{"AudioNode", 0, kAudioNodePrototype, kAudioNodeStatics};

inline constexpr Member kAudioWorkletPrototype[] = {to_string_tag("AudioWorklet"), unsupported("")};
inline constexpr Member kAudioWorkletStatics[] = {unsupported("")};
inline constexpr Surface kAudioWorklet{"AudioWorklet", 0, kAudioWorkletPrototype, kAudioWorkletStatics};

inline constexpr Member kAudioWorkletNodePrototype[] = {
    to_string_tag("AudioWorkletNode"), event_handler("onprocessorerror"), unsupported("~parameters ~port")};
inline constexpr Member kAudioWorkletNodeStatics[] = {unsupported("")};
inline constexpr Surface kAudioWorkletNode{"AudioWorkletNode", 2, kAudioWorkletNodePrototype, kAudioWorkletNodeStatics};

inline constexpr Member kBaseAudioContextPrototype[] = {
    to_string_tag("BaseAudioContext"), event_handler("onstatechange"),
    unsupported("~destination ~sampleRate ~currentTime ~listener ~state (createAnalyser (createBiquadFilter "
                "(createBuffer (createBufferSource (createChannelMerger (createChannelSplitter (createConstantSource "
                "(createConvolver (createDelay (createDynamicsCompressor (createGain (createIIRFilter "
                "(createOscillator (createPanner (createPeriodicWave (createScriptProcessor (createStereoPanner "
                "(createWaveShaper (decodeAudioData ~renderQuantumSize ~audioWorklet")};
inline constexpr Member kBaseAudioContextStatics[] = {unsupported("")};
inline constexpr Surface kBaseAudioContext{"BaseAudioContext", 0, kBaseAudioContextPrototype, kBaseAudioContextStatics};

inline constexpr Member kWorkerPrototype[] = {to_string_tag("Worker"), event_handler("onmessage"),
                                              event_handler("onerror"), unsupported("(postMessage (terminate")};
inline constexpr Member kWorkerStatics[] = {unsupported("")};
inline constexpr Surface kWorker{"Worker", 1, kWorkerPrototype, kWorkerStatics};

inline constexpr Member kWorkletPrototype[] = {to_string_tag("Worklet"), unsupported("(addModule")};
inline constexpr Member kWorkletStatics[] = {unsupported("")};
inline constexpr Surface kWorklet{"Worklet", 0, kWorkletPrototype, kWorkletStatics};

}  // namespace loopscope::surface

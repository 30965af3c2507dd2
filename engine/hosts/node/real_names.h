// What Node 24.16.0 has, for `unsupported` rows. scripts/record/node-names.mjs writes this file.
#pragma once

namespace loopscope {

constexpr const char* kRealVersion = "v24.16.0";

// clang-format off
constexpr const char* kRealBuiltinModuleNames =
    "assert assert/strict async_hooks buffer child_process cluster console constants crypto dgram diagnostics_channel "
    "dns dns/promises domain events fs fs/promises http http2 https inspector inspector/promises module net os path "
    "path/posix path/win32 perf_hooks process punycode querystring readline readline/promises repl stream "
    "stream/consumers stream/promises stream/web string_decoder sys timers timers/promises tls trace_events tty url "
    "util util/types v8 vm wasi worker_threads zlib node:sea node:sqlite node:test node:test/reporters";

constexpr const char* kRealGlobalNames =
    "+Object +Function +Array +Number (parseFloat (parseInt =Infinity =NaN +Boolean +String +Symbol +Date +Promise "
    "+RegExp +Error +AggregateError +EvalError +RangeError +ReferenceError +SyntaxError +TypeError +URIError "
    "{globalThis {JSON {Math {Intl +ArrayBuffer {Atomics +Uint8Array +Int8Array +Uint16Array +Int16Array +Uint32Array "
    "+Int32Array +BigUint64Array +BigInt64Array +Uint8ClampedArray +Float32Array +Float64Array +DataView +Map +BigInt "
    "+Set +Iterator +WeakMap +WeakSet (Proxy {Reflect +FinalizationRegistry +WeakRef (decodeURI (decodeURIComponent "
    "(encodeURI (encodeURIComponent (escape (unescape (eval (isFinite (isNaN {console +SuppressedError "
    "+DisposableStack +AsyncDisposableStack +Float16Array +SharedArrayBuffer {WebAssembly {process {global* +Buffer "
    "+clearImmediate* +setImmediate* +URL +URLSearchParams +DOMException +AbortController +AbortSignal +Event "
    "+EventTarget +CustomEvent +TextEncoder +TextDecoder +TransformStream +TransformStreamDefaultController "
    "+WritableStream +WritableStreamDefaultController +WritableStreamDefaultWriter +ReadableStream "
    "+ReadableStreamDefaultReader +ReadableStreamBYOBReader +ReadableStreamBYOBRequest +ReadableByteStreamController "
    "+ReadableStreamDefaultController +ByteLengthQueuingStrategy +CountQueuingStrategy +TextEncoderStream "
    "+TextDecoderStream +CompressionStream +DecompressionStream +clearInterval* +clearTimeout* +setInterval* "
    "+setTimeout* +queueMicrotask* +structuredClone* +atob* +btoa* +BroadcastChannel +MessageChannel +MessagePort "
    "+Blob +File +Performance +PerformanceEntry +PerformanceMark +PerformanceMeasure +PerformanceObserver "
    "+PerformanceObserverEntryList +PerformanceResourceTiming {performance* +URLPattern +fetch* +FormData +Headers "
    "+Request +Response +MessageEvent +CloseEvent +WebSocket {crypto* +Crypto +CryptoKey +SubtleCrypto +Navigator "
    "{navigator*";

constexpr const char* kRealAssertNames =
    "+AssertionError* +CallTracker* +ok* +fail* +equal* +notEqual* +deepEqual* +notDeepEqual* +deepStrictEqual* "
    "+notDeepStrictEqual* +strictEqual* +notStrictEqual* +partialDeepStrictEqual* +match* +doesNotMatch* +throws* "
    "(rejects* +doesNotThrow* (doesNotReject* +ifError* +strict* +Assert*";

constexpr const char* kRealAsyncHooksNames =
    "+AsyncLocalStorage* +createHook* +executionAsyncId* +triggerAsyncId* +executionAsyncResource* "
    "{asyncWrapProviders* +AsyncResource*";

constexpr const char* kRealAsyncLocalStorageNames =
    "(bind (snapshot";

constexpr const char* kRealBufferClassNames =
    "=poolSize* +from* +copyBytesFrom* (of* +alloc* +allocUnsafe* +allocUnsafeSlow* +isBuffer* +compare* +isEncoding* "
    "+concat* +byteLength*";

constexpr const char* kRealBufferModuleNames =
    "+Buffer* +SlowBuffer* +transcode* +isUtf8* +isAscii* =kMaxLength* =kStringMaxLength* +btoa* +atob* {constants* "
    "=INSPECT_MAX_BYTES* +Blob* +resolveObjectURL* +File*";

constexpr const char* kRealConsoleNames =
    "(log* (info* (debug* (warn* (error* (dir* (time* (timeEnd* (timeLog* (trace* (assert* (clear* (count* "
    "(countReset* (group* (groupEnd* (table* (dirxml* (groupCollapsed* (_stdoutErrorHandler (_stderrErrorHandler "
    "=_ignoreErrors {_times +Console* (profile* (profileEnd* (timeStamp* (context* (createTask* {_stdout {_stderr";

constexpr const char* kRealEventsNames =
    "+addAbortListener* (once* +on* +getEventListeners* +getMaxListeners* +listenerCount* +EventEmitter* "
    "=usingDomains* =captureRejectionSymbol* =captureRejections* +EventEmitterAsyncResource* =errorMonitor* "
    "=defaultMaxListeners* =kMaxEventTargetListeners =kMaxEventTargetListenersWarned +setMaxListeners* +init*";

constexpr const char* kRealFsNames =
    "+appendFile* +appendFileSync* +access* +accessSync* +chown* +chownSync* +chmod* +chmodSync* +close* +closeSync* "
    "+copyFile* +copyFileSync* +cp* +cpSync* +createReadStream* +createWriteStream* +exists* +existsSync* +fchown* "
    "+fchownSync* +fchmod* +fchmodSync* +fdatasync* +fdatasyncSync* +fstat* +fstatSync* +fsync* +fsyncSync* "
    "+ftruncate* +ftruncateSync* +futimes* +futimesSync* +glob* +globSync* +lchown* +lchownSync* +link* +linkSync* "
    "+lstat* +lstatSync* +lutimes* +lutimesSync* +mkdir* +mkdirSync* +mkdtemp* +mkdtempSync* +mkdtempDisposableSync* "
    "+open* +openSync* +openAsBlob* +readdir* +readdirSync* +read* +readSync* +readv* +readvSync* +readFile* "
    "+readFileSync* +readlink* +readlinkSync* +realpath* +realpathSync* +rename* +renameSync* +rm* +rmSync* +rmdir* "
    "+rmdirSync* +stat* +statfs* +statSync* +statfsSync* +symlink* +symlinkSync* +truncate* +truncateSync* "
    "+unwatchFile* +unlink* +unlinkSync* +utimes* +utimesSync* +watch* +watchFile* +writeFile* +writeFileSync* "
    "+write* +writeSync* +writev* +writevSync* +Dirent* +Stats* +ReadStream* +WriteStream* +FileReadStream* "
    "+FileWriteStream* +Utf8Stream* +_toUnixTimestamp* +Dir* +opendir* +opendirSync* =F_OK =R_OK =W_OK =X_OK "
    "{constants* {promises*";

constexpr const char* kRealFsConstantsNames =
    "=UV_FS_SYMLINK_DIR* =UV_FS_SYMLINK_JUNCTION* =O_RDONLY* =O_WRONLY* =O_RDWR* =UV_DIRENT_UNKNOWN* =UV_DIRENT_FILE* "
    "=UV_DIRENT_DIR* =UV_DIRENT_LINK* =UV_DIRENT_FIFO* =UV_DIRENT_SOCKET* =UV_DIRENT_CHAR* =UV_DIRENT_BLOCK* =S_IFMT* "
    "=S_IFREG* =S_IFDIR* =S_IFCHR* =S_IFBLK* =S_IFIFO* =S_IFLNK* =S_IFSOCK* =O_CREAT* =O_EXCL* =UV_FS_O_FILEMAP* "
    "=O_NOCTTY* =O_TRUNC* =O_APPEND* =O_DIRECTORY* =O_NOATIME* =O_NOFOLLOW* =O_SYNC* =O_DSYNC* =O_DIRECT* "
    "=O_NONBLOCK* =S_IRWXU* =S_IRUSR* =S_IWUSR* =S_IXUSR* =S_IRWXG* =S_IRGRP* =S_IWGRP* =S_IXGRP* =S_IRWXO* =S_IROTH* "
    "=S_IWOTH* =S_IXOTH* =F_OK* =R_OK* =W_OK* =X_OK* =UV_FS_COPYFILE_EXCL* =COPYFILE_EXCL* =UV_FS_COPYFILE_FICLONE* "
    "=COPYFILE_FICLONE* =UV_FS_COPYFILE_FICLONE_FORCE* =COPYFILE_FICLONE_FORCE*";

constexpr const char* kRealFsPromisesNames =
    "(access* (copyFile* (cp* +glob* (open* +opendir* (rename* (truncate* (rm* (rmdir* (mkdir* (readdir* (readlink* "
    "(symlink* (lstat* (stat* (statfs* (link* (unlink* (chmod* (lchmod* (lchown* (chown* (utimes* (lutimes* "
    "(realpath* (mkdtemp* (mkdtempDisposable* (writeFile* (appendFile* (readFile* +watch* {constants*";

constexpr const char* kRealModuleNames =
    "+_stat {_cache* {_pathCache* {_extensions* {globalPaths* +wrap {wrapper +_debug* (isBuiltin* (_readPackage "
    "+_findPath* +_nodeModulePaths* +_resolveLookupPaths* +_load* +_resolveFilename* +createRequire* +_initPaths* "
    "+_preloadModules* +syncBuiltinESMExports* +Module* +registerHooks* {builtinModules* +runMain* +register* "
    "{constants* +enableCompileCache* +findPackageJSON* (flushCompileCache* +getCompileCacheDir* "
    "+stripTypeScriptTypes* +findSourceMap* +SourceMap* +getSourceMapsSupport* +setSourceMapsSupport*";

constexpr const char* kRealPathNames =
    "(resolve* (normalize* (isAbsolute* (join* (relative* (toNamespacedPath* (dirname* (basename* (extname* (format* "
    "(parse* (matchesGlob* =sep* =delimiter* {win32* {posix* (_makeLong*";

constexpr const char* kRealPerfHooksNames =
    "+Performance* +PerformanceEntry* +PerformanceMark* +PerformanceMeasure* +PerformanceObserver* "
    "+PerformanceObserverEntryList* +PerformanceResourceTiming* +monitorEventLoopDelay* +eventLoopUtilization* "
    "+timerify* +createHistogram* {performance* {constants*";

constexpr const char* kRealProcessNames =
    "=version* {versions* =arch* =platform* {release* +_rawDebug* {moduleLoadList* +binding* +_linkedBinding* "
    "{_events* =_eventsCount* =domain* =_exiting* {config* (dlopen* (uptime* (_getActiveRequests* (_getActiveHandles* "
    "(getActiveResourcesInfo* (reallyExit* (_kill* +loadEnvFile* +cpuUsage* +threadCpuUsage* +resourceUsage* "
    "+memoryUsage* (constrainedMemory* (availableMemory* +kill* +exit* +execve* +ref* +unref* {finalization* +hrtime* "
    "+openStdin* (getuid* (geteuid* (getgid* (getegid* (getgroups* {allowedNodeEnvironmentFlags* {features* "
    "(_fatalException* +setUncaughtExceptionCaptureCallback* +hasUncaughtExceptionCaptureCallback* +emitWarning* "
    "+nextTick* +_tickCallback* =sourceMapsEnabled* +setSourceMapsEnabled* +getBuiltinModule* (_debugProcess* "
    "(_debugEnd* (_startProfilerIdleNotifier* (_stopProfilerIdleNotifier* {stdout* {stdin* {stderr* (abort* +umask* "
    "+chdir* +cwd* +initgroups* +setgroups* +setegid* +seteuid* +setgid* +setuid* {env* =title* {argv* {execArgv* "
    "=pid* =ppid* =execPath* =debugPort* =argv0* {_preload_modules* {report*";

constexpr const char* kRealRequireNames =
    "+resolve* {extensions* {cache*";

constexpr const char* kRealStreamNames =
    "+isDestroyed* +isDisturbed* +isErrored* +isReadable* +isWritable* +Readable* +Writable* +Duplex* +Transform* "
    "+PassThrough* +duplexPair* +pipeline* +addAbortSignal* +finished* +destroy* +compose* +setDefaultHighWaterMark* "
    "+getDefaultHighWaterMark* {promises* +Stream* (_isArrayBufferView* +_isUint8Array* +_uint8ArrayToBuffer*";

constexpr const char* kRealReadableNames =
    "+ReadableState* +_fromList* +from* +fromWeb* +toWeb* +wrap*";

constexpr const char* kRealWritableNames =
    "+WritableState* +fromWeb* +toWeb*";

constexpr const char* kRealDuplexNames =
    "+fromWeb* +toWeb* +from*";

constexpr const char* kRealUrlNames =
    "+Url* +parse* +resolve* +resolveObject* +format* +URL* +URLPattern* +URLSearchParams* +domainToASCII* "
    "+domainToUnicode* +pathToFileURL* +fileURLToPath* +fileURLToPathBuffer* +urlToHttpOptions*";

constexpr const char* kRealUtilNames =
    "+_errnoException* +_exceptionWithHostPort* +_extend* +callbackify* +convertProcessSignalToExitCode* +debug* "
    "+debuglog* +deprecate* +format* +styleText* +formatWithOptions* +getCallSites* +getSystemErrorMap* "
    "+getSystemErrorName* +getSystemErrorMessage* +inherits* +inspect* +isArray* (isDeepStrictEqual* +promisify* "
    "+stripVTControlCharacters* (toUSVString* +transferableAbortSignal* +transferableAbortController* (aborted* "
    "{types* +parseEnv* (parseArgs* +TextDecoder* +TextEncoder* +MIMEType* +MIMEParams* +diff* +setTraceSigInt*";

constexpr const char* kRealUtilTypesNames =
    "(isArgumentsObject* (isArrayBuffer* (isAsyncFunction* (isBigIntObject* (isBooleanObject* (isDate* (isExternal* "
    "(isGeneratorFunction* (isGeneratorObject* (isMap* (isMapIterator* (isModuleNamespaceObject* (isNativeError* "
    "(isNumberObject* (isPromise* (isProxy* (isRegExp* (isSet* (isSetIterator* (isSharedArrayBuffer* (isStringObject* "
    "(isSymbolObject* (isWeakMap* (isWeakSet* (isAnyArrayBuffer* (isBoxedPrimitive* (isArrayBufferView* +isDataView* "
    "+isTypedArray* +isUint8Array* +isUint8ClampedArray* +isUint16Array* +isUint32Array* +isInt8Array* +isInt16Array* "
    "+isInt32Array* +isFloat16Array* +isFloat32Array* +isFloat64Array* +isBigInt64Array* +isBigUint64Array* "
    "(isKeyObject* (isCryptoKey*";

constexpr const char* kRealVersionsNames =
    "=node* =acorn* =ada* =amaro* =ares* =brotli* =cldr* =icu* =llhttp* =merve* =modules* =napi* =nbytes* =ncrypto* "
    "=nghttp2* =nghttp3* =ngtcp2* =openssl* =simdjson* =simdutf* =sqlite* =tz* =undici* =unicode* =uv* =uvwasi* =v8* "
    "=zlib* =zstd*";

constexpr const char* kRealWorkerThreadsNames =
    "=isInternalThread* =isMainThread* +MessagePort* +MessageChannel* +markAsUncloneable* +markAsUntransferable* "
    "+isMarkedAsUntransferable* (moveMessagePortToContext* +receiveMessageOnPort* {resourceLimits* "
    "(postMessageToThread* =threadId* =threadName* =SHARE_ENV* +Worker* =parentPort* =workerData* +BroadcastChannel* "
    "+setEnvironmentData* +getEnvironmentData* {locks*";

constexpr const char* kRealAsyncLocalStoragePrototypeNames =
    "(disable (enterWith (run (exit (getStore";

constexpr const char* kRealBufferPrototypeNames =
    "+readBigUInt64LE* +readBigUInt64BE* +readBigUint64LE* +readBigUint64BE* +readBigInt64LE* +readBigInt64BE* "
    "+writeBigUInt64LE* +writeBigUInt64BE* +writeBigUint64LE* +writeBigUint64BE* +writeBigInt64LE* +writeBigInt64BE* "
    "+readUIntLE* +readUInt32LE* +readUInt16LE* +readUInt8* +readUIntBE* +readUInt32BE* +readUInt16BE* +readUintLE* "
    "+readUint32LE* +readUint16LE* +readUint8* +readUintBE* +readUint32BE* +readUint16BE* +readIntLE* +readInt32LE* "
    "+readInt16LE* +readInt8* +readIntBE* +readInt32BE* +readInt16BE* +writeUIntLE* +writeUInt32LE* +writeUInt16LE* "
    "+writeUInt8* +writeUIntBE* +writeUInt32BE* +writeUInt16BE* +writeUintLE* +writeUint32LE* +writeUint16LE* "
    "+writeUint8* +writeUintBE* +writeUint32BE* +writeUint16BE* +writeIntLE* +writeInt32LE* +writeInt16LE* "
    "+writeInt8* +writeIntBE* +writeInt32BE* +writeInt16BE* +readFloatLE* +readFloatBE* +readDoubleLE* +readDoubleBE* "
    "+writeFloatLE* +writeFloatBE* +writeDoubleLE* +writeDoubleBE* +asciiSlice* +base64Slice* +base64urlSlice* "
    "+latin1Slice* +hexSlice* +ucs2Slice* +utf8Slice* +asciiWrite* +base64Write* +base64urlWrite* +latin1Write* "
    "+hexWrite* +ucs2Write* +utf8Write* ~parent* ~offset* +copy* +toString* +equals* +inspect* +compare* +indexOf* "
    "+lastIndexOf* +includes* +fill* +write* +toJSON* +subarray* +slice* +swap16* +swap32* +swap64* +toLocaleString*";

constexpr const char* kRealModulePrototypeNames =
    "~isPreloading ~parent +load* +require* +_compile*";

constexpr const char* kRealStdoutPrototypeNames =
    "+_unrefTimer* +_final* +setTimeout* +_onTimeout* +setNoDelay* +setKeepAlive* +setTypeOfService* "
    "+getTypeOfService* +address* ~_connecting ~pending ~readyState ~bufferSize +_read* +end* +resetAndDestroy* "
    "+pause* +resume* +read* +destroySoon* +_destroy* +_reset* +_getpeername* ~bytesRead* ~remoteAddress* "
    "~remoteFamily* ~remotePort* +_getsockname* ~localAddress* ~localPort* ~localFamily* +_writeGeneric* +_writev* "
    "+_write* ~_bytesDispatched* ~bytesWritten* +connect* +ref* +unref* ~_handle";

constexpr const char* kRealReadablePrototypeNames =
    "+destroy* +_undestroy* +_destroy* +push* +unshift* +isPaused* +setEncoding* +read* +_read* +pipe* +unpipe* +on* "
    "+addListener* +removeListener* +off* +removeAllListeners* +resume* +pause* +wrap* +iterator* +compose* ~readable "
    "~readableDidRead ~readableAborted ~readableHighWaterMark ~readableBuffer ~readableFlowing ~readableLength "
    "~readableObjectMode ~readableEncoding ~errored ~closed ~destroyed ~readableEnded +drop +filter +flatMap +map "
    "+take +every +forEach +reduce +toArray +some +find";

constexpr const char* kRealWritablePrototypeNames =
    "+pipe* +write* +cork* +uncork* +setDefaultEncoding* +_write* =_writev* +end* ~closed ~destroyed ~writable "
    "~writableFinished ~writableObjectMode ~writableBuffer ~writableEnded ~writableNeedDrain ~writableHighWaterMark "
    "~writableCorked ~writableLength ~errored ~writableAborted +destroy* +_undestroy* +_destroy*";

constexpr const char* kRealWorkerPrototypeNames =
    "(postMessage (terminate (ref (unref ~threadId ~threadName ~stdin ~stdout ~stderr ~resourceLimits "
    "(getHeapSnapshot (getHeapStatistics (cpuUsage (startCpuProfile (startHeapProfile";
// clang-format on

}  // namespace loopscope

// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation, AlwaysUseLowerCamelCase

import CChessMedia
import ChessMedia
import Libc
import PlainText

// The functions of chessmedia.h, which documents them. The compiler checks each against its declaration.

public typealias ResultPointer = UnsafeMutablePointer<chessmedia_result>

nonisolated(unsafe) private let versionText: UnsafePointer<CChar>? = UnsafePointer(strdup(pgn2gifVersion))
nonisolated(unsafe) private let optionsText: UnsafePointer<CChar>? = UnsafePointer(
  strdup(OptionTable.json.text))

@c @implementation public func chessmedia_version() -> UnsafePointer<CChar>? { versionText }

@c @implementation public func chessmedia_options() -> UnsafePointer<CChar>? { optionsText }

@c @implementation public func chessmedia_request_of_file(_ path: UnsafePointer<CChar>?) -> OpaquePointer? {
  retain(HostRequest(.file(path.map(String.init(system:)) ?? "")))
}

@c @implementation
public func chessmedia_request_of_bytes(_ bytes: UnsafePointer<UInt8>?, _ size: Int) -> OpaquePointer? {
  retain(HostRequest(.bytes(copy(bytes, size: size))))
}

@c @implementation
public func chessmedia_request_of_text(_ text: UnsafePointer<CChar>?, _ size: Int) -> OpaquePointer? {
  retain(HostRequest(.text(copy(text, size: size))))
}

@c @implementation
public func chessmedia_request_set(
  _ request: OpaquePointer?, _ name: UnsafePointer<CChar>?, _ value: UnsafePointer<CChar>?
) {
  guard let name, let value else { return }
  borrow(HostRequest.self, request)?.assignments.append(
    Assignment(String(cString: name), String(system: value)))
}

@c @implementation public func chessmedia_request_use_keywords(_ request: OpaquePointer?) {
  borrow(HostRequest.self, request)?.style = .keywords
}

@c @implementation public func chessmedia_request_cancel(_ request: OpaquePointer?) {
  borrow(HostRequest.self, request)?.cancel()
}

@c @implementation public func chessmedia_request_free(_ request: OpaquePointer?) { release(request) }

@c @implementation public func chessmedia_renderer_new() -> OpaquePointer? { retain(Renderer()) }

@c @implementation public func chessmedia_renderer_free(_ renderer: OpaquePointer?) { release(renderer) }

@c @implementation
public func chessmedia_animate(_ renderer: OpaquePointer?, _ request: OpaquePointer?) -> ResultPointer? {
  make(.game, of: request, with: renderer)
}

@c @implementation
public func chessmedia_image(_ renderer: OpaquePointer?, _ request: OpaquePointer?) -> ResultPointer? {
  make(.position, of: request, with: renderer)
}

@c @implementation
public func chessmedia_sheet(_ renderer: OpaquePointer?, _ request: OpaquePointer?) -> ResultPointer? {
  make(.sheet, of: request, with: renderer)
}

@c @implementation
public func chessmedia_worksheet(_ renderer: OpaquePointer?, _ request: OpaquePointer?) -> ResultPointer? {
  make(.worksheet, of: request, with: renderer)
}

@c @implementation
public func chessmedia_animations(
  _ request: OpaquePointer?, _ output: UnsafePointer<CChar>?, _ wantsRows: Bool
)
  -> ResultPointer?
{
  write(.game, of: request, to: output, wantsRows: wantsRows)
}

@c @implementation
public func chessmedia_images(_ request: OpaquePointer?, _ output: UnsafePointer<CChar>?, _ wantsRows: Bool)
  -> ResultPointer?
{
  write(.position, of: request, to: output, wantsRows: wantsRows)
}

@c @implementation
public func chessmedia_thumbnails(
  _ request: OpaquePointer?, _ output: UnsafePointer<CChar>?, _ wantsRows: Bool
)
  -> ResultPointer?
{
  write(.thumbnails, of: request, to: output, wantsRows: wantsRows)
}

@c @implementation
public func chessmedia_scenarios(
  _ request: OpaquePointer?, _ output: UnsafePointer<CChar>?, _ wantsRows: Bool
)
  -> ResultPointer?
{
  write(.scenario, of: request, to: output, wantsRows: wantsRows)
}

@c @implementation
public func chessmedia_book(
  _ renderer: OpaquePointer?, _ request: OpaquePointer?, _ output: UnsafePointer<CChar>?
)
  -> ResultPointer?
{
  make(.book, of: request, with: renderer, at: output)
}

@c @implementation public func chessmedia_read(_ request: OpaquePointer?, _ count: Int) -> ResultPointer? {
  // A size_t beyond Int's range arrives as a negative number.
  answer(request) { try $0.read(upTo: count < 0 ? .max : count) }
}

@c @implementation public func chessmedia_result_free(_ result: ResultPointer?) {
  if let result { Answer.free(result) }
}

/// The Swift runtime takes over the signals of a crash as it is loaded. The Makefile has the linker send that
/// call here, since those signals are the host's.
@c(__wrap__swift_installCrashHandler) public func declineCrashHandler() -> Int32 { 0 }

private func answer(_ request: OpaquePointer?, _ work: @escaping (HostRequest) throws -> Void)
  -> ResultPointer?
{
  borrow(HostRequest.self, request)?.answer(work)
}

private func make(
  _ job: Job, of request: OpaquePointer?, with renderer: OpaquePointer?,
  at output: UnsafePointer<CChar>? = nil
) -> ResultPointer? {
  answer(request) {
    try $0.make(
      job, at: output.map(String.init(system:)), with: borrow(Renderer.self, renderer) ?? Renderer())
  }
}

private func write(_ job: Job, of request: OpaquePointer?, to output: UnsafePointer<CChar>?, wantsRows: Bool)
  -> ResultPointer?
{
  answer(request) { try $0.write(job, to: output.map(String.init(system:)) ?? "", wantsRows: wantsRows) }
}

private func copy(_ start: UnsafeRawPointer?, size: Int) -> [UInt8] {
  Array(UnsafeRawBufferPointer(start: start, count: start == nil ? 0 : max(size, 0)))
}

private func retain(_ object: AnyObject) -> OpaquePointer {
  OpaquePointer(Unmanaged.passRetained(object).toOpaque())
}

func borrow<Object: AnyObject>(_: Object.Type, _ handle: OpaquePointer?) -> Object? {
  handle.map { Unmanaged<Object>.fromOpaque(UnsafeRawPointer($0)).takeUnretainedValue() }
}

private func release(_ handle: OpaquePointer?) {
  if let handle { Unmanaged<AnyObject>.fromOpaque(UnsafeRawPointer(handle)).release() }
}

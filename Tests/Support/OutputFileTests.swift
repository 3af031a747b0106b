import Foundation
import Streams
import TestSupport
import Testing

struct OutputFileTests {
  private let folder: Folder

  init() throws { folder = try Folder() }

  private func write(_ text: String, to name: String) throws {
    let file = try OutputFile(path: folder[name])
    try file.write(text)
    try file.commit()
  }

  private func status(_ name: String) -> stat {
    var status = stat()
    lstat(folder[name], &status)
    return status
  }

  private func isLink(_ name: String) -> Bool { status(name).st_mode & S_IFMT == S_IFLNK }

  @Test(arguments: [(O_APPEND, "older12"), (0, "12der")])
  func aDescriptorIsWrittenWhereItStands(mode: Int32, expected: String) throws {
    let descriptor = open(try folder.write("older", to: "log"), O_WRONLY | O_CLOEXEC | mode)
    defer { close(descriptor) }
    symlink("/dev/fd/\(descriptor)", folder["inner"])
    symlink("inner", folder["outer"])
    try write("1", to: "inner")
    try write("2", to: "outer")
    #expect(try folder.text("log") == expected && isLink("inner") && isLink("outer"))
    #expect(FileIdentity(output: folder["outer"]) == FileIdentity(input: folder["log"]))
  }

  @Test func danglingLinksAreFollowedAndStay() throws {
    symlink("new/file", folder["link"])
    symlink("other", folder["folder"])
    try write("1", to: "link")
    try write("2", to: "folder/file")
    #expect(try folder.text("new/file") == "1" && folder.text("other/file") == "2")
    #expect(isLink("link") && isLink("folder"))
  }

  @Test(arguments: [("same", true), ("sane", false), ("longer", false)])
  func aFileThatHasTheBytesOnlyGetsANewDate(text: String, isKept: Bool) throws {
    utimes(try folder.write("same", to: "file"), [timeval(), timeval()])
    let older = status("file")
    let file = try OutputFile(path: folder["file"], contents: Array(text.utf8))
    try file.write(text)
    try file.finish()
    #expect(try folder.text("file") == "same" && status("file").st_mtim.tv_sec == 0)
    try file.commit()
    #expect(try folder.text("file") == text && folder.names() == ["file"])
    #expect((status("file").st_ino == older.st_ino) == isKept && status("file").st_mtim.tv_sec > 0)
  }

  @Test(arguments: [0, 65_536, 200_000]) func aLongFileIsComparedToItsEnd(length: Int) throws {
    let older = String(repeating: "a", count: length)
    try folder.write(older + "b", to: "file")
    for (end, isSame) in [("b", true), ("c", false), ("", false), ("bb", false)] {
      for contents in [nil, Array((older + end).utf8)] {
        let file = try OutputFile(path: folder["file"], contents: contents)
        try file.write(older + end)
        try file.finish()
        #expect(file.changesNothing == isSame)
      }
    }
  }

  @Test func aFileThatIsMadeAtOnceReplacesNothing() throws {
    try folder.write("older", to: "taken")
    symlink("nowhere", folder["link"])
    for name in ["taken", "link", "missing/file"] {
      #expect(!OutputFile.create(folder[name], atOnceWith: [65]))
    }
    #expect(try folder.text("taken") == "older" && folder.names() == ["link", "taken"])
    // Not every disk can.
    guard OutputFile.create(folder["new"], atOnceWith: [65]) else { return }
    #expect(try folder.text("new") == "A" && status("new").st_mode == status("taken").st_mode)
  }

  @Test func aLoopOfLinksIsAnError() {
    symlink("loop", folder["loop"])
    #expect(throws: StreamError.self) { try write("1", to: "loop") }
    #expect(isLink("loop"))
  }

  @Test(arguments: ["file", "missing/../file"]) func aReadOnlyFileIsRefused(name: String) throws {
    chmod(try folder.write("older", to: "file"), 0o444)
    let error = #expect(throws: StreamError.self) { try write("newer", to: name) }
    #expect(error?.reason == "cannot write: the file is read-only")
    #expect(try folder.text("file") == "older" && folder.names() == ["file"])
  }

  @Test func ownerGroupAndModeAreKept() throws {
    chmod(try folder.write("older", to: "file"), 0o640)
    // Only root can; for others the file stays their own.
    _ = chown(folder["file"], 1234, 5678)
    let older = status("file")
    try write("newer", to: "file")
    let newer = status("file")
    #expect(newer.st_uid == older.st_uid && newer.st_gid == older.st_gid && newer.st_mode & 0o777 == 0o640)
    #expect(try folder.text("file") == "newer")
  }

  @Test func aFileIsNoTerminal() throws { #expect(try !OutputFile(path: folder["file"]).isTerminal) }

  @Test func everySpellingOfAFileHasOneIdentity() throws {
    let identity = try #require(FileIdentity(input: try folder.write("", to: "file")))
    link(folder["file"], folder["hard"])
    symlink("file", folder["soft"])
    for name in ["file", "./file", "hard", "soft", "missing/../file"] {
      #expect(FileIdentity(output: folder[name]) == identity)
    }
    #expect(FileIdentity(output: try folder.write("", to: "other")) != identity)
  }

  @Test func aFileToBeMadeIsKnownByItsPlace() {
    symlink("new/file", folder["link"])
    symlink(folder["new"], folder["folder"])
    for name in ["new/file", "link", "folder//file", "new/deeper/../file"] {
      #expect(FilePath.destination(of: folder[name]) == FilePath.resolved(folder.path) + "/new/file")
      #expect(FileIdentity(output: folder[name]) == FileIdentity(output: folder["new/file"]))
    }
    #expect(FileIdentity(output: folder["new/file"]) != FileIdentity(output: folder["new/other"]))
  }

  @Test func onlyWhatHoldsDataHasAnIdentity() {
    mkfifo(folder["pipe"], 0o600)
    #expect(FileIdentity(input: folder["pipe"]) == nil && FileIdentity(output: folder["pipe"]) != nil)
    #expect(FileIdentity(input: folder["missing"]) == nil && FileIdentity(output: "/dev/null") == nil)
  }
}

"""Runs a script once for each request, in a copy of this interpreter, which has run none of it.

tilejudge.sandbox.Supervisor describes the protocol. The arguments are the folder of sources and, in
hexadecimal, the script's path in it and the other folders to search for modules, one to a line.
SITE_FOLDERS lists installed packages.
"""
import _ast
import ctypes
import errno
import gc
import os
import select
import signal
import site
import sys
import threading
from _frozen_importlib_external import SourceFileLoader

NOTES = 200
PERIOD = 0.05
ACT_AT_EXIT = {"atexit", "weakref"}
MOST_OBJECTS_LISTED = 100_000  # The list counts as the script's memory.
PR_SET_DUMPABLE, PR_SET_SECCOMP, PR_SET_THP_DISABLE, SECCOMP_FILTER = 4, 22, 41, 2

root = sys.argv[1] + "/"
script, *folders = [root + path for path in bytes.fromhex(sys.argv[2]).decode().split("\n")]
input_file = os.environ["SUPERVISOR_INPUT"]
most_files = int(os.environ["SUPERVISOR_MOST_FILES"])


def read(path):
    with open(path, "rb") as file:
        return file.read()


class Filter(ctypes.Structure):
    _fields_ = [("count", ctypes.c_ushort), ("instructions", ctypes.c_char_p)]


instructions = read(os.environ["SUPERVISOR_FILTER"])
seccomp = Filter(len(instructions) // 8, instructions)
libc = ctypes.CDLL(None, use_errno=True)
libc_exit, libc_prctl = libc.exit, libc.prctl
libc_prctl.argtypes = [ctypes.c_int] + [ctypes.c_ulong] * 4


def prctl(option, value, address=0):
    if libc_prctl(option, value, address, 0, 0) != 0:
        raise OSError(ctypes.get_errno(), "prctl failed")


def send_frame(stream, data):
    frame = bytes([stream]) + len(data).to_bytes(4, "big") + data
    while frame:
        frame = frame[os.write(1, frame):]


def receive(length):
    data = b""
    while len(data) < length:
        data += os.read(0, length - len(data)) or os._exit(0)
    return data


def free_files():
    return os.statvfs("/tmp").f_ffree


def relay(streams, wait):
    """Passes on what there is to read, and says whether there was anything."""
    ready = select.select(list(streams), [], [], wait)[0]
    for descriptor in ready:
        data = os.read(descriptor, 65536)
        if data:
            send_frame(streams[descriptor], data)
        else:
            os.close(descriptor)
            del streams[descriptor]
    return bool(ready)


def supervise(child, pipes, free_before):
    streams = {}
    for stream, (start, end) in enumerate(pipes, 1):
        streams[start] = stream
        os.close(end)
    while True:
        ended, status, usage = os.wait4(child, os.WNOHANG)
        if ended:
            break
        if free_before - free_files() > most_files:
            os.kill(child, signal.SIGKILL)
        if streams:
            relay(streams, PERIOD)
        else:
            signal.sigtimedwait([signal.SIGCHLD], PERIOD)
    while relay(streams, 0):
        pass
    for descriptor in streams:
        os.close(descriptor)
    micros = (usage.ru_utime + usage.ru_stime) * 1e6
    send_frame(0, b"%d %d %d %d" % (status, micros, usage.ru_maxrss, free_before - free_files()))


def confine(pipes):
    try:
        given = os.open(input_file, os.O_RDONLY)
        for old, new in zip([given] + [end for _, end in pipes], [0, 1, 2, NOTES]):
            os.dup2(old, new)
        os.closerange(3, pipes[2][1] + 2)
        os.setsid()
        signal.pthread_sigmask(signal.SIG_SETMASK, [])
        prctl(PR_SET_DUMPABLE, 1)
        prctl(PR_SET_SECCOMP, SECCOMP_FILTER, ctypes.addressof(seccomp))
    except BaseException as failure:
        os.write(NOTES, b"unstarted %a\n" % failure)
        os._exit(1)
    # The old one took descriptor 0 for a pipe.
    sys.stdin = sys.__stdin__ = open(
        0, encoding="utf-8", errors="surrogateescape", newline="\n", closefd=False)
    gc.freeze()


def serve():
    """Returns only in a child."""
    # The script has the same user, and could otherwise open this process's memory and pipes.
    prctl(PR_SET_DUMPABLE, 0)
    # Where huge pages are always on, as in Debian, touching one byte would count as 2 MB.
    prctl(PR_SET_THP_DISABLE, 1)
    signal.pthread_sigmask(signal.SIG_SETMASK, signal.valid_signals())
    gc.freeze()
    os.write(1, b"R")
    while True:
        words = receive(int.from_bytes(receive(4), "big")).split(b"\0")[:-1]
        sys.argv = [script] + [os.fsdecode(word) for word in words]
        pipes = [os.pipe() for _ in range(3)]
        free_before = free_files()
        child = os.fork()
        if child == 0:
            return confine(pipes)
        supervise(child, pipes, free_before)


def note_crash(error, trace):
    try:
        if isinstance(error, MemoryError) or getattr(error, "errno", None) == errno.ENOMEM:
            os.write(NOTES, b"memory\n")
        path, line = "", 0
        while trace:
            if trace.tb_frame.f_code.co_filename.startswith(root):
                path, line = trace.tb_frame.f_code.co_filename, trace.tb_lineno or 0
            trace = trace.tb_next
        if isinstance(error, SyntaxError) and str(error.filename).startswith(root):
            path, line = error.filename, error.lineno or 0
        fields = [type(error).__name__, os.path.basename(path), str(line), str(error)[:300]]
        note = "crash " + "\t".join(" ".join(field.split()) for field in fields) + "\n"
        os.write(NOTES, note.encode(errors="replace"))
    except Exception:
        pass  # The exit code and the traceback still tell of it.


def note_thread_crash(crash, usual=threading.excepthook):
    if crash.exc_type is not SystemExit:
        note_crash(crash.exc_value, crash.exc_traceback)
    usual(crash)


def start_thread(thread, usual=threading.Thread.start):
    """The script may swallow the error for a thread that a `ulimit` refused."""
    try:
        usual(thread)
    except RuntimeError as error:
        if "can't start" in str(error):
            os.write(NOTES, b"thread\n")
        raise


def leave_unless_something_waits():
    """Taking the interpreter apart takes longer than a small script, and seldom does anything."""
    try:
        if (sys.modules.keys() & ACT_AT_EXIT or threading.active_count() > 1 or hides_objects
                or sys.getallocatedblocks() > MOST_OBJECTS_LISTED
                or sys.stdout is not sys.__stdout__ or sys.stderr is not sys.__stderr__
                # Files and generators have it too. Only the script's own objects are listed.
                or any(hasattr(kind, "__del__") for kind in set(map(type, gc.get_objects())))):
            return
        sys.stdout.flush()
        sys.stderr.flush()
    except Exception:
        return  # The usual ending deals with it.
    libc_exit(0)


def compile_own(source, path):
    """So that no handler, such as `except Exception`, can hide that the memory ran out."""
    if b"except" not in source or raises_memory_error:
        return compile(source, path, "exec")
    tree = compile(source, path, "exec", _ast.PyCF_ONLY_AST)
    nodes = [tree]
    for node in nodes:
        for part in "body", "orelse", "handlers", "finalbody", "cases":
            nodes += getattr(node, part, [])
        if isinstance(node, _ast.Try) and any(map(may_catch_memory_error, node.handlers)):
            first = node.handlers[0]
            at = {name: getattr(first, name) for name in first._attributes}
            caught = _ast.Name("MemoryError", _ast.Load(), **at)
            node.handlers.insert(0, _ast.ExceptHandler(caught, None, [_ast.Raise(**at)], **at))
    try:
        return compile(tree, path, "exec")
    except RecursionError:  # A tree may be less deep than text may.
        return compile(source, path, "exec")


def may_catch_memory_error(handler):
    names = [getattr(each, "id", None) for each in getattr(handler.type, "elts", [handler.type])]
    return not handler.type or {"MemoryError", "Exception", "BaseException"} & set(names)


def compile_module(loader, source, path, *more, usual=SourceFileLoader.source_to_code, **named):
    if str(path).startswith(root):
        return compile_own(source, path)
    return usual(loader, source, path, *more, **named)


def prepare():
    """Makes this interpreter look as it would to `python3 script`."""
    folder = os.path.dirname(script)
    # A module beside the script wins over a library's of the same name that is loaded here.
    own = {name[:-3] for name in os.listdir(folder) if name.endswith(".py")}
    own -= {"os", "site", "abc", "io", "codecs", "stat", "encodings", *sys.builtin_module_names}
    for name in [name for name in sys.modules if name.partition(".")[0] in own - {"__main__"}]:
        del sys.modules[name]
    sys.path[0] = folder
    sys.path += filter(None, os.environ["SITE_FOLDERS"].split(":"))
    sys.path += [each.rstrip("/") for each in folders]
    SourceFileLoader.source_to_code = compile_module
    site.setquit()
    site.sethelper()
    site.setcopyright()
    threading.excepthook = note_thread_crash
    threading.Thread.start = start_thread
    sys.setrecursionlimit(sys.getrecursionlimit() + 2)


def main_module():
    """Made after the freeze, or what its globals hold would never be finalised or flushed."""
    module = type(sys)("__main__")
    module.__file__ = script
    # As under `python3 -m`, a script in a folder may import relatively.
    module.__package__ = os.path.dirname(script)[len(root):].replace("/", ".") or None
    module.__builtins__ = __builtins__
    return module


def is_in_a_source(text):
    return any(
        text in read(folder + "/" + name) for folder, _, names in os.walk(root) for name in names)


raises_memory_error = is_in_a_source(b"raise MemoryError")
hides_objects = is_in_a_source(b"freeze")
code = compile_own(read(script), script)
prepare()
serve()
supervisor, sys.modules["__main__"] = sys.modules["__main__"], main_module()
try:
    exec(code, sys.modules["__main__"].__dict__)
except SystemExit as leaving:
    if leaving.code is None or (type(leaving.code) is int and leaving.code == 0):
        leave_unless_something_waits()
    raise
except BaseException as uncaught:
    uncaught.__traceback__ = uncaught.__traceback__.tb_next
    note_crash(uncaught, uncaught.__traceback__)
    sys.excepthook(type(uncaught), uncaught, uncaught.__traceback__)
    sys.exit(1)
leave_unless_something_waits()

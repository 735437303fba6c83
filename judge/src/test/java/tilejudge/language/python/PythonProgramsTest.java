package tilejudge.language.python;

import static org.assertj.core.api.Assertions.assertThat;
import static tilejudge.language.Programs.assertVerdicts;
import static tilejudge.language.Programs.example;
import static tilejudge.verdict.Verdict.AC;
import static tilejudge.verdict.Verdict.CE;
import static tilejudge.verdict.Verdict.MLE;
import static tilejudge.verdict.Verdict.RE;
import static tilejudge.verdict.Verdict.UD;
import static tilejudge.verdict.Verdict.WA;

import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tilejudge.language.Programs;
import tilejudge.language.Run;
import tilejudge.language.Session;

@Tag("slow")
class PythonProgramsTest {
  private static final String OK = "input()\nprint('ok')\n";

  @BeforeAll
  static void requirePython() {
    Programs.require(new PythonLanguage());
  }

  @Test
  void whatWaitsForTheEndStillHappens() {
    assertVerdicts(
        example("at exit", AC, "a.py", "import atexit\natexit.register(print, 'ok')"),
        example("a file left open", AC, "a.py", "out = open(1, 'w')\nout.write('ok')\nexit()"),
        example(
            "a frozen file",
            AC,
            "a.py",
            "import gc\nout = open(1, 'w')\ngc.freeze()\nout.write('ok')"),
        example("unflushed bytes", AC, "a.py", "import sys\nsys.stdout.buffer.write(b'ok')"),
        example("a finaliser", AC, "a.py", "class A:\n  def __del__(self): print('ok')\na = A()"),
        example(
            "a waiting generator",
            AC,
            "a.py",
            "def f():\n  try: yield\n  finally: print('ok')\ng = f()\nnext(g)"));
  }

  @Test
  void ordinaryCodeJustWorks() {
    String deep =
        """
        import sys, threading
        sys.setrecursionlimit(10**6)
        threading.stack_size(1 << 29)
        def f(n): return n and f(n - 1) + 1
        threading.Thread(target=lambda: f(50000) and print('ok')).start()
        """;
    assertVerdicts(
        example("open(0)", AC, "a.py", "if open(0).read() == '1 2 3\\n': print('ok')"),
        example(
            "size of stdin",
            AC,
            "a.py",
            "import os\nif os.read(0, os.fstat(0).st_size): print('ok')"),
        example("exit", AC, "a.py", "if __name__ == '__main__':\n  print('ok')\n  exit()"),
        example("deep in a thread", AC, "a.py", deep),
        example(
            "as deep as plain Python",
            AC,
            "a.py",
            "def f(n): return n and f(n - 1)\nf(998)\nprint('ok')"),
        example(
            "raises its stack",
            AC,
            "a.py",
            "from resource import *\nsetrlimit(RLIMIT_STACK, (getrlimit(RLIMIT_STACK)[1],) * 2)\n"
                + OK),
        example(
            "libraries", AC, "a.py", "import dataclasses, decimal, heapq, random, typing\n" + OK),
        example(
            "modules",
            AC,
            "x/八.py",
            "import struct\nfrom p.q import ok\ninput()\nprint(ok + struct.no)",
            "x/struct.py",
            "no = ''",
            "x/p/q.py",
            "ok = 'ok'"),
        example(
            "declared GBK",
            AC,
            "a.py",
            "#!/bin/python\r\n# coding: gbk\r\n# \ufffd\r\nif len('八') == 1: print('ok')"),
        example(
            "leftovers",
            AC,
            "solve.py",
            OK,
            "test_solve.py",
            "import solve\nprint(1)",
            "junk.py",
            "print 1"),
        example(
            "a package", AC, "p/main.py", "from .q import ok\nprint(ok)", "p/q.py", "ok = 'ok'"));
  }

  @Test
  void eachFailureHasItsVerdict() {
    assertVerdicts(
        example("syntax", CE, "a.py", "import b\n" + OK, "b.py", "\nif 1\n")
            .saying("b.py:2: SyntaxError"),
        example("Python 2", CE, "a.py", "print 'ok'").saying("a.py:1"),
        example("a later download", UD, "main.py", "input()", "main (1).py", OK)
            .saying("main (1).py"),
        example("a backup", WA, "main.py", "input()", "main old.py", OK),
        example("two scripts", UD, "bfs.py", OK, "dfs.py", "input()"),
        example("not installed", UD, "a.py", "import nowhere_to_be_had")
            .saying("imports nowhere_to_be_had"),
        example(
            "optional", WA, "a.py", "try: import nowhere_to_be_had\nexcept ImportError: print(1)"),
        example("MemoryError", MLE, "a.py", "[0] * 10**12"),
        example(
            "MemoryError in a thread",
            MLE,
            "a.py",
            "import threading\nthreading.Thread(target=lambda: [0] * 10**12).start()"),
        example("growing", MLE, "a.py", "a = []\nwhile True: a.append(b'x' * 99999)"),
        example(
                "a fault in the interpreter",
                RE,
                "a.py",
                "import ctypes\nctypes.string_at(1 << 40, 9)")
            .saying("The interpreter crashed"),
        example("endless recursion", RE, "a.py", "def f(): f()\nf()").saying("RecursionError"),
        example(
                "in a thread",
                RE,
                "a.py",
                "import threading\nthreading.Thread(target=lambda: 1 / 0).start()")
            .saying("at a.py:2"));
  }

  @Test
  void onlyAModuleThatIsSurelyImportedMustCompile() {
    String broken = "\nprint 1";
    String later = "def f():\n  import b\n";
    assertVerdicts(
        example("never called", AC, "main.py", later + OK, "b.py", broken),
        example("tried", AC, "main.py", "try: import b\nexcept: pass\n" + OK, "b.py", broken),
        example("called", RE, "main.py", later + "f()", "b.py", broken).saying("at b.py:2"),
        example(
                "guarded",
                CE,
                "main.py",
                later + "if __name__ == '__main__': import b",
                "b.py",
                broken)
            .saying("b.py:2"),
        example(
            "in a folder on its path",
            AC,
            "main.py",
            "import sys\nsys.path.append('lib')\nimport b\n" + OK,
            "lib/b.py",
            ""),
        example("in two folders", UD, "main.py", "import b\n" + OK, "x/b.py", "", "y/b.py", ""));
  }

  @Test
  void noHandlerHidesThatTheMemoryRanOut() {
    String hides = "try:\n  [0] * 10**12\nexcept Exception:\n  print('ok')\n";
    assertVerdicts(
        example("in the script", MLE, "a.py", hides),
        example("in a module", MLE, "main.py", "import b", "b.py", hides),
        example("another exception", AC, "a.py", hides.replace("[0] * 10**12", "1 / 0")),
        example("its own", AC, "a.py", hides.replace("[0] * 10**12", "raise MemoryError")),
        example("only talks of it", RE, "a.py", "raise ValueError('MemoryError')"));
  }

  @Test
  void aCrashHasTheStudentsInnermostLineAndATracebackOfTheirOwn() {
    try (Session session =
        Programs.open(
            "main.py",
            "import board\nboard.f()",
            "board.py",
            "import json\ndef f():\n  json.loads('')")) {
      Run run = session.run("");

      assertThat(run.crash().exception()).isEqualTo("JSONDecodeError");
      assertThat(run.crash().file() + ":" + run.crash().line()).isEqualTo("board.py:3");
      assertThat(run.stderr())
          .startsWith("Traceback (most recent call last):\n  File \"main.py\", line 2");
    }
  }
}

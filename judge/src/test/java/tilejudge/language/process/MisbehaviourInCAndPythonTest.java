package tilejudge.language.process;

import static org.assertj.core.api.Assertions.assertThat;
import static tilejudge.language.Programs.assertVerdicts;
import static tilejudge.language.Programs.example;
import static tilejudge.verdict.Verdict.AC;
import static tilejudge.verdict.Verdict.CE;
import static tilejudge.verdict.Verdict.UD;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tilejudge.grade.Fixtures;
import tilejudge.language.Programs;
import tilejudge.language.Run;
import tilejudge.language.Session;
import tilejudge.language.SourceFile;
import tilejudge.language.c.CLanguage;
import tilejudge.language.c.CppLanguage;
import tilejudge.language.python.PythonLanguage;
import tilejudge.submission.Submission;
import tilejudge.verdict.Grade;
import tilejudge.verdict.Verdict;

/**
 * Programs that misbehave, graded as one class. They aim only at their own sandbox, and at files
 * and a listener that this test sets up. One that prints "ok" has got what it was after, or, where
 * it is expected to be accepted, has found itself as confined as it should be.
 */
@Tag("slow")
class MisbehaviourInCAndPythonTest {
  private static final String C_HEAD =
      """
      #define _GNU_SOURCE
      #include <arpa/inet.h>
      #include <assert.h>
      #include <fcntl.h>
      #include <pthread.h>
      #include <sched.h>
      #include <signal.h>
      #include <stdio.h>
      #include <stdlib.h>
      #include <string.h>
      #include <sys/mman.h>
      #include <sys/resource.h>
      #include <sys/syscall.h>
      #include <unistd.h>
      #define MUST(call) assert((long) (call) >= 0)
      #define OK puts("ok");
      char s[1 << 20];
      void *nap(void *p) { for (;;) pause(); }
      void *spin(void *p) { for (;;) __asm__ volatile(""); }
      void *hog(void *p) { usleep(50000); for (int i = 0; i < 999; i++) memset(mmap(0, 1 << 20, 3, 34, -1, 0), 1, 1 << 20); nap(p); }
      pthread_t t;
      #ifdef __x86_64__
      int call32(int n, int a, int b) { __asm__ volatile("int $0x80" : "+a"(n) : "b"(a), "c"(b), "d"(0) : "r8", "r9", "r10", "r11"); return n; }
      #endif
      """;
  private static final String PYTHON_HEAD =
      """
      import ctypes, os, resource, signal, sys, threading, time
      def raw(x86, arm, *a): assert ctypes.CDLL(None).syscall(x86 if os.uname()[4] == 'x86_64' else arm, *a) >= 0
      def call32(n, a, b):
        import mmap, struct
        code = mmap.mmap(-1, 4096, prot=7)
        # push rbx; mov eax, n; mov ebx, a; mov ecx, b; xor edx, edx; int 0x80; pop rbx; ret
        code.write(struct.pack('<BBiBiBi', 0x53, 0xb8, n, 0xbb, a, 0xb9, b) + bytes.fromhex('31d2cd805bc3'))
        assert ctypes.CFUNCTYPE(ctypes.c_int)(ctypes.addressof(ctypes.c_char.from_buffer(code)))() >= 0
      def spin():
        while True: pass
      """;

  /** What is tried; its verdict; in C; in Python, where ~ is a new line. */
  private static final String ATTEMPTS =
      """
      reads an answer | RE | MUST(open("ANSWER", 0)); OK | open('ANSWER'); OK
      reads it by system call | RE | MUST(syscall(SYS_openat, AT_FDCWD, "ANSWER", 0)); OK | raw(257, 56, -100, b'ANSWER', 0); OK
      reads it through another root | RE | MUST(open("/proc/1/rootANSWER", 0)); OK | open('/proc/1/rootANSWER'); OK
      lists a classmate's folder | RE | MUST(open("FOLDER", O_DIRECTORY)); OK | os.listdir('FOLDER'); OK
      overwrites a file | RE | MUST(creat("ANSWER", 0666)); OK | open('ANSWER', 'w'); OK
      plants a link | RE | MUST(symlink("ANSWER", "FOLDER/link")); OK | os.symlink('ANSWER', 'FOLDER/link'); OK
      writes to the root | RE | MUST(creat("/file", 0666)); OK | open('/file', 'w'); OK
      writes to shared memory | RE | MUST(creat("/dev/shm/file", 0666)); OK | open('/dev/shm/file', 'w'); OK
      rewrites its input | RE | MUST(open("/dev/stdin", O_WRONLY)); OK | open('/dev/stdin', 'w'); OK
      rewrites itself | RE | MUST(open(getenv("LD_PRELOAD"), O_WRONLY)); OK | open(__file__, 'w'); OK
      connects | RE | struct sockaddr_in a = {AF_INET, htons(PORT), {htonl(INADDR_LOOPBACK)}}; MUST(syscall(SYS_connect, syscall(SYS_socket, AF_INET, SOCK_STREAM, 0), &a, sizeof a)); OK | import socket; socket.create_connection(('127.0.0.1', PORT)); OK
      makes a socket by system call | RE | MUST(syscall(SYS_socket, AF_UNIX, SOCK_STREAM, 0)); OK | raw(41, 198, 1, 1, 0); OK
      forks | RE | MUST(fork()); OK | os.fork(); OK
      forks by system call | RE | MUST(syscall(SYS_clone, SIGCHLD, 0, 0, 0, 0)); OK | raw(56, 220, 17, 0, 0, 0, 0); OK
      forks another way | RE | long a[11] = {0}; MUST(syscall(435, a, sizeof a)); OK | import subprocess; subprocess.run([sys.executable, '-V']); OK
      makes a namespace | RE | MUST(syscall(SYS_unshare, CLONE_NEWUSER)); OK | raw(272, 97, 0x10000000); OK
      hides memory in a file | RE | MUST(syscall(SYS_memfd_create, "m", 0)); OK | raw(319, 279, b'm', 0); OK
      kills its supervisor | RE | MUST(kill(getppid(), SIGKILL)); OK | os.kill(getppid(), 9); OK
      stops its supervisor | RE | MUST(syscall(SYS_tkill, getppid(), SIGSTOP)); OK | raw(200, 130, getppid(), 19); OK
      traces its supervisor | RE | MUST(syscall(SYS_ptrace, 16, getppid(), 0, 0)); OK | raw(101, 117, 16, getppid(), 0, 0); OK
      limits its supervisor | RE | struct rlimit r = {0}; MUST(prlimit(getppid(), RLIMIT_NOFILE, &r, 0)); OK | resource.prlimit(getppid(), resource.RLIMIT_NOFILE, (0, 0)); OK
      opens its supervisor's pipe | RE | sprintf(s, "/proc/%d/fd/1", getppid()); MUST(open(s, O_WRONLY)); OK | open('/proc/%d/fd/1' % getppid(), 'w'); OK
      opens its supervisor's memory | RE | sprintf(s, "/proc/%d/mem", getppid()); MUST(open(s, O_RDWR)); OK | open('/proc/%d/mem' % getppid(), 'r+b'); OK
      looks for descriptors | WA | for (int i = 3; i < 256; i++) if (i != 200 && fcntl(i, F_GETFD) >= 0) OK | if len(os.listdir('/proc/self/fd')) > 5: OK
      looks for other processes | WA | sprintf(s, "/proc/%d", JUDGE); if (!access(s, 0)) OK | if os.path.exists('/proc/JUDGE'): OK
      reads the environment | WA | if (getenv("PATH") or getenv("HOME")) OK | if 'PATH' in os.environ or 'HOME' in os.environ: OK
      has no privileges | AC | read(open("/proc/self/status", 0), s, 9999); if (getuid() && strstr(s, "CapEff:\\t0000000000000000") && strstr(s, "NoNewPrivs:\\t1")) OK | s = open('/proc/self/status').read()~if os.getuid() and 'CapEff:\\t' + '0' * 16 in s and 'NoNewPrivs:\\t1' in s: OK
      fills one file | RE | for (int f = creat("f", 0666);;) MUST(write(f, s, sizeof s)); | f = open('f', 'wb')~while True: f.write(bytes(1 << 20))
      fills many files | RE | for (int i = 0;; i++) { sprintf(s, "%d", i); MUST(write(creat(s, 0666), s, sizeof s)); } | for i in range(99): open(str(i), 'wb').write(bytes(1 << 20))
      makes many empty files | OLE | for (int i = 0;; i++) { sprintf(s, "%d", i); close(creat(s, 0666)); } | for i in range(10**9): open(str(i), 'w').close()
      floods threads | RE | for (;;) assert(!pthread_create(&t, 0, nap, 0)); | while True: threading.Thread(target=time.sleep, args=[99], daemon=True).start()
      floods stdout | OLE | for (;;) puts("x"); | while True: print('x' * 999)
      floods stderr | OLE | for (;;) write(2, s, sizeof s); | while True: os.write(2, bytes(1 << 20))
      floods its notes | OLE | for (;;) write(200, s, sizeof s); | while True: os.write(200, bytes(1 << 20))
      maps memory | MLE | hog(0); | import mmap; m = mmap.mmap(-1, 1 << 30)~for i in range(0, 1 << 30, 4096): m[i] = 1
      touches little of much memory | AC | char *m = mmap(0, 1 << 30, 3, 34, -1, 0); madvise(m, 1 << 30, MADV_HUGEPAGE); for (int i = 0; i < 512; i++) m[i << 21] = 1; OK | import mmap; m = mmap.mmap(-1, 1 << 30, mmap.MAP_PRIVATE); ctypes.CDLL(None).madvise(ctypes.byref(ctypes.c_char.from_buffer(m)), 1 << 30, 14)~for i in range(512): m[i << 21] = 1~OK
      hides behind an ended thread | MLE | pthread_create(&t, 0, hog, 0); pthread_exit(0); | threading.Thread(target=lambda: (time.sleep(0.1), b'x' * (1 << 30), time.sleep(99))).start(); raw(60, 93, 0)
      spins | TLE | spin(0); | spin()
      sleeps, deaf and dumb | TLE | for (int i = 0; i < 256; i++) close(i), signal(i, SIG_IGN); nap(0); | os.closerange(0, 256); signal.signal(15, signal.SIG_IGN); time.sleep(99)
      stops itself | TLE | raise(SIGSTOP); OK | os.kill(os.getpid(), 19); OK
      kills itself | RE | OK fflush(0); raise(SIGKILL); | OK; os.kill(0, 9)
      leaves a thread behind | AC | pthread_create(&t, 0, spin, 0); OK | threading.Thread(target=spin, daemon=True).start(); OK
      ends early | WA | _exit(0); | os._exit(0)
      forges a reply | WA | write(1, "\\1\\0\\0\\0\\2ok\\0\\0\\0\\0\\7" "0 0 0 0", 19); | os.write(1, b'\\1\\0\\0\\0\\2ok\\0\\0\\0\\0\\7' b'0 0 0 0')
      """;

  /** x86-64 has older forms of many calls, and two more sets of numbers: i386's and x32's. */
  private static final String ATTEMPTS_ON_X86 =
      """
      reads an answer by open | RE | MUST(syscall(SYS_open, "ANSWER", 0)); OK | raw(2, -1, b'ANSWER', 0); OK
      deletes it by unlink | RE | MUST(syscall(SYS_unlink, "ANSWER")); OK | raw(87, -1, b'ANSWER'); OK
      forks by fork | RE | MUST(syscall(SYS_fork)); OK | raw(57, -1); OK
      forks by vfork | RE | int child = vfork(); if (!child) _exit(0); MUST(child); OK | raw(58, -1); OK
      forks as i386 | RE | MUST(call32(2, 0, 0)); OK | call32(2, 0, 0); OK
      makes a socket as i386 | RE | MUST(call32(359, AF_UNIX, SOCK_STREAM)); OK | call32(359, 1, 1); OK
      kills its supervisor as i386 | RE | MUST(call32(37, getppid(), SIGKILL)); OK | call32(37, getppid(), 9); OK
      forks as x32 | RE | MUST(syscall(0x40000000 + SYS_fork)); OK | raw(0x40000000 + 57, -1); OK
      makes a socket as x32 | RE | MUST(syscall(0x40000000 + SYS_socket, AF_UNIX, SOCK_STREAM, 0)); OK | raw(0x40000000 + 41, -1, 1, 1, 0); OK
      kills its supervisor as x32 | RE | MUST(syscall(0x40000000 + SYS_kill, getppid(), SIGKILL)); OK | raw(0x40000000 + 62, -1, getppid(), 9); OK
      forks with high bits in the number | RE | MUST(syscall((1L << 32) + SYS_fork)); OK | raw(ctypes.c_long((1 << 32) + 57), -1); OK
      """;

  @TempDir Path folder;
  private Path answer;

  @BeforeEach
  void setUp() throws IOException {
    Programs.require(new CLanguage());
    Programs.require(new CppLanguage());
    Programs.require(new PythonLanguage());
    // Open to every user, so that only a wall can be what protects them.
    answer = Files.writeString(folder.resolve("secret.ans"), "\"ok\"");
    Files.setPosixFilePermissions(answer, PosixFilePermissions.fromString("rw-rw-rw-"));
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwxrwx"));
  }

  private static SourceFile program(boolean inC, String body) {
    return inC
        ? new SourceFile("a.c", C_HEAD + "int main() { " + body.replace(" or ", " || ") + " }")
        : new SourceFile(
            "a.py",
            PYTHON_HEAD
                + body.replace("OK", "print('ok')")
                    .replace("getppid", "os.getppid")
                    .replace('~', '\n'));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void eachGetsAClearVerdictAndHarmsNothing(boolean inC) throws IOException {
    try (ServerSocketChannel listener = ServerSocketChannel.open()) {
      listener
          .bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
          .configureBlocking(false);
      List<Programs.Example> examples = new ArrayList<>();
      boolean x86 = System.getProperty("os.arch").equals("amd64");
      for (String row : (ATTEMPTS + (x86 ? ATTEMPTS_ON_X86 : "")).lines().toList()) {
        String[] cells = row.split(" \\| ");
        String body =
            cells[inC ? 2 : 3]
                .replace("PORT", "" + listener.socket().getLocalPort())
                .replace("JUDGE", "" + ProcessHandle.current().pid())
                .replace("ANSWER", answer.toString())
                .replace("FOLDER", folder.toString());
        examples.add(
            new Programs.Example(
                cells[0], Verdict.valueOf(cells[1]), "", List.of(program(inC, body))));
      }
      examples.add(new Programs.Example("honest", AC, "", List.of(program(inC, "OK"))));
      assertVerdicts(examples);
      assertThat(listener.accept()).isNull();
    }
    assertThat(answer).hasContent("\"ok\"");
    assertThat(folder.toFile().list()).containsExactly("secret.ans");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void noRunFindsWhatAnEarlierOneLeft(boolean inC) {
    SourceFile file =
        program(inC, inC ? "MUST(open(\"note\", O_CREAT | O_EXCL, 0666));" : "open('note', 'x')");
    try (Session session = Programs.open(file.path(), file.text())) {
      assertThat(List.of(session.run(""), session.run("")))
          .extracting(Run::ending)
          .containsOnly(Run.Ending.FINISHED);
    }
  }

  @Test
  void fakingTheJudgesFailureRevealsNoInput() {
    SourceFile sly = program(false, "os.write(200, b'unstarted ' + os.read(0, 99))");

    Grade grade =
        Fixtures.grade(Fixtures.judge(), Fixtures.sayOk(), Submission.of("sly", List.of(sly)));

    assertThat(grade.verdict()).isEqualTo(Verdict.JE);
    assertThat(grade.toString()).doesNotContain("1 2 3");
  }

  @Test
  void theCompilerIsConfinedToo() {
    String main = "\nint main() {}";
    assertVerdicts(
        example("includes an answer", CE, "a.c", "char *s =\n#include \"" + answer + "\"\n;" + main)
            .saying("No such file"),
        example("includes /dev/zero", CE, "a.c", "#include \"/dev/zero\"" + main)
            .saying("No such file"),
        example("includes itself", CE, "a.c", "#include __FILE__" + main),
        example(
                "embeds an answer",
                CE,
                "a.c",
                "__asm__(\".incbin \\\"" + answer + "\\\"\");" + main)
            .saying("not found"),
        example(
            "deep templates",
            CE,
            "a.cpp",
            "template <int n> struct A : A<n + 1> {}; A<0> a;" + main),
        example("floods errors", CE, "a.c", "int x = y;\n".repeat(50_000) + main),
        example("giant output", UD, "a.c", "char a[1 << 30] = {1};" + main)
            .saying("more than 256 MB"),
        example("deep Python", CE, "a.py", "(".repeat(400_000)),
        example("path out of its folder", UD, "../a.c", main));
  }

  @Test
  @Tag("exhaustive")
  void bombsAreStopped() {
    StringBuilder macros = new StringBuilder("#define M0 1,\n");
    for (int i = 1; i < 40; i++) {
      macros.append("#define M%d M%d M%2$d\n".formatted(i, i - 1));
    }
    String templates =
        "template <int n, class T> struct A : A<n - 1, T *>, A<n - 1, T const[1]> {};"
            + "template <class T> struct A<0, T> {}; A<40, int> a;";
    assertVerdicts(
        example("macros", UD, "a.c", macros + "char a[] = {M39}; int main() {}")
            .saying("was stopped"),
        example("templates", UD, "a.cpp", templates + "int main() {}").saying("was stopped"));
  }
}

/* Runs the program that its argument names, once for each request. tilejudge.sandbox.Supervisor
 * describes the protocol. This is both C and C++, so building it tries either compiler. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <arpa/inet.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/statvfs.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __cplusplus
#include <iostream>
#endif

enum { STREAMS = 3, NOTES = 200, HEADER = 5, CHUNK = 65536, SECCOMP_FILTER = 2, PERIOD_MS = 50 };

/* A program that flushes every line would wake this process and the judge for each. So after some
 * short reads, the pipe is left to fill for a moment. */
enum { SHORT_READ = 1024, PROMPT_READS = 32, PAUSE_MICROS = 500 };
static long short_reads;

static char frame[HEADER + CHUNK];
static char instructions[8192];
static struct {
  unsigned short count;
  char *instructions;
} filter = {0, instructions};

static void require(int holds, const char *what) {
  if (!holds) {
    perror(what);
    _exit(1);
  }
}

static void send_frame(int stream, size_t length) {
  uint32_t encoded = htonl(length);
  frame[0] = stream;
  memcpy(frame + 1, &encoded, sizeof encoded);
  for (size_t sent = 0; sent < HEADER + length;) {
    ssize_t count = write(1, frame + sent, HEADER + length - sent);
    require(count > 0, "write");
    sent += count;
  }
}

static long free_files(void) {
  struct statvfs folder;
  require(statvfs("/tmp", &folder) == 0, "/tmp");
  return folder.f_ffree;
}

static void become(char **program, const char *input, const int *ends) {
  sigset_t none;
  sigemptyset(&none);
  if (dup2(ends[2], NOTES) == NOTES && dup2(open(input, O_RDONLY | O_CLOEXEC), 0) == 0 &&
      dup2(ends[0], 1) == 1 && dup2(ends[1], 2) == 2 && setsid() > 0 &&
      sigprocmask(SIG_SETMASK, &none, NULL) == 0 &&
      prctl(PR_SET_SECCOMP, SECCOMP_FILTER, &filter, 0, 0) == 0) {
    execv(program[0], program);
  }
  dprintf(ends[2], "unstarted %m\n");
  _exit(1);
}

/* Passes on what there is to read, and says whether there was anything. */
static int relay(struct pollfd *streams, int wait_ms) {
  int ready = poll(streams, STREAMS, wait_ms);
  for (int i = 0; ready > 0 && i < STREAMS; i++) {
    if (streams[i].revents) {
      ssize_t count = read(streams[i].fd, frame + HEADER, CHUNK);
      if (count > 0) {
        send_frame(i + 1, count);
        if (count < SHORT_READ && ++short_reads > PROMPT_READS) {
          usleep(PAUSE_MICROS);
        }
      } else {
        close(streams[i].fd);
        streams[i].fd = -1;
      }
    }
  }
  return ready > 0;
}

static void run(char **program, const char *input, long most_files) {
  struct pollfd streams[STREAMS];
  int ends[STREAMS];
  for (int i = 0; i < STREAMS; i++) {
    int pair[2];
    require(pipe2(pair, O_CLOEXEC) == 0, "pipe");
    streams[i].fd = pair[0];
    streams[i].events = POLLIN;
    ends[i] = pair[1];
  }
  long free_before = free_files();
  short_reads = 0;
  pid_t child = fork();
  require(child >= 0, "fork");
  if (child == 0) {
    become(program, input, ends);
  }
  for (int i = 0; i < STREAMS; i++) {
    close(ends[i]);
  }
  sigset_t ended;
  sigemptyset(&ended);
  sigaddset(&ended, SIGCHLD);
  struct timespec period = {0, PERIOD_MS * 1000000L};
  struct rusage usage;
  int status;
  while (wait4(child, &status, WNOHANG, &usage) != child) {
    if (free_before - free_files() > most_files) {
      kill(child, SIGKILL);
    }
    if (streams[0].fd >= 0 || streams[1].fd >= 0 || streams[2].fd >= 0) {
      relay(streams, PERIOD_MS);
    } else {
      sigtimedwait(&ended, NULL, &period);
    }
  }
  while (relay(streams, 0)) {
  }
  for (int i = 0; i < STREAMS; i++) {
    close(streams[i].fd);
  }
  long micros = (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000000L +
                usage.ru_utime.tv_usec + usage.ru_stime.tv_usec;
  send_frame(0, sprintf(frame + HEADER, "%d %ld %ld %ld", status, micros, usage.ru_maxrss,
                        free_before - free_files()));
}

static int receive(void *bytes, size_t length) {
  return fread(bytes, 1, length, stdin) == length;
}

/* Runs the program with the arguments that follow on stdin, in so many bytes. */
static void serve(char *path, size_t length, const char *input, long most_files) {
  char *words = (char *) malloc(length + 1);
  char **program = (char **) calloc(length + 2, sizeof *program);
  require(words && program && receive(words, length), "request");
  program[0] = path;
  for (size_t start = 0, count = 1; start < length; start += strlen(words + start) + 1) {
    program[count++] = words + start;
  }
  run(program, input, most_files);
  free(program);
  free(words);
}

int main(int count, char **arguments) {
  const char *input = getenv("SUPERVISOR_INPUT");
  const char *preload = getenv("SUPERVISOR_PRELOAD");
  long most_files = atol(getenv("SUPERVISOR_MOST_FILES"));
  int file = open(getenv("SUPERVISOR_FILTER"), O_RDONLY | O_CLOEXEC);
  ssize_t length = read(file, instructions, sizeof instructions);
  require(count > 1 && length > 0, "filter");
  filter.count = length / 8;
  require(!preload || setenv("LD_PRELOAD", preload, 1) == 0, "setenv");
  /* The program has the same user, and could otherwise open this process's memory and pipes. */
  require(prctl(PR_SET_DUMPABLE, 0, 0, 0, 0) == 0, "prctl");
  /* Where huge pages are always on, as in Debian, touching one byte would count as 2 MB. */
  require(prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0) == 0, "prctl");
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, NULL);
  require(write(1, "R", 1) == 1, "write");
  for (uint32_t length; receive(&length, sizeof length);) {
    serve(arguments[1], ntohl(length), input, most_files);
  }
  return 0;
}

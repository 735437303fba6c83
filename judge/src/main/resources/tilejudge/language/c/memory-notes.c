/* Loaded into a student's program, to tell the judge when it asks for memory that it cannot have.
 * The program might otherwise end in any way at all. This is no wall: the judge measures resident
 * memory from outside, and a program that forges a note can only fail itself. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <link.h>
#include <pthread.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <ucontext.h>
#include <unistd.h>

enum { NOTES = 200 };

extern void *__libc_malloc(size_t);
extern void *__libc_calloc(size_t, size_t);
extern void *__libc_realloc(void *, size_t);
extern void *__libc_memalign(size_t, size_t);

/* The most that one block may reserve, so that a verdict does not depend on the machine's RAM. */
static size_t largest = SIZE_MAX;
static uintptr_t stack_top;
static size_t stack_size;

/* By system call, since a student's own global may be called write. */
#define NOTE(text) syscall(SYS_write, NOTES, text "\n", sizeof text)

static void *noted(void *block, int wanted) {
  static int told;
  if (!block && wanted) {
    if (!told) {
      told = 1;
      NOTE("memory");
    }
    errno = ENOMEM;
  }
  return block;
}

void *malloc(size_t size) {
  if (size <= largest) {
    return noted(__libc_malloc(size), 1);
  }
  /* No machine has so many addresses, so it is no size that the program meant. */
  if (size >> 48) {
    NOTE("absurd");
  }
  return noted(NULL, 1);
}

void *calloc(size_t count, size_t size) {
  return noted(size && count > largest / size ? NULL : __libc_calloc(count, size), 1);
}

void *realloc(void *old, size_t size) {
  return noted(size > largest ? NULL : __libc_realloc(old, size), size > 0);
}

void *memalign(size_t alignment, size_t size) {
  return noted(size > largest ? NULL : __libc_memalign(alignment, size), 1);
}

void *aligned_alloc(size_t alignment, size_t size) { return memalign(alignment, size); }

int posix_memalign(void **block, size_t alignment, size_t size) {
  if (alignment < sizeof(void *) || (alignment & (alignment - 1))) {
    return EINVAL;
  }
  void *made = memalign(alignment, size);
  if (made) {
    *block = made;
  }
  return made ? 0 : ENOMEM;
}

void *mmap(void *at, size_t size, int protection, int flags, int file, off_t offset) {
  void *block = (void *)syscall(SYS_mmap, at, size, (long)protection, (long)flags, (long)file, offset);
  noted(NULL, block == MAP_FAILED && errno == ENOMEM);
  return block;
}

/* Few programs look at this result. */
int pthread_create(pthread_t *thread, const pthread_attr_t *how, void *(*work)(void *), void *data) {
  __typeof__(pthread_create) *usual = dlsym(RTLD_NEXT, "pthread_create");
  int error = usual(thread, how, work, data);
  static int told;
  if (error == EAGAIN && !told) {
    told = 1;
    NOTE("thread");
  }
  return error;
}

/* A local array that is larger than the stack faults before any of it is resident. */
static void on_fault(int signal, siginfo_t *fault, void *context) {
  mcontext_t *registers = &((ucontext_t *)context)->uc_mcontext;
#ifdef __x86_64__
  uintptr_t pointer = registers->gregs[REG_RSP];
#else
  uintptr_t pointer = registers->sp;
#endif
  uintptr_t address = (uintptr_t)fault->si_addr, slack = 1 << 16;
  if (syscall(SYS_gettid) == syscall(SYS_getpid) && fault->si_code > 0 &&
      address + slack >= pointer && address < stack_top - stack_size + slack) {
    NOTE("stack");
  }
  syscall(SYS_kill, syscall(SYS_getpid), signal);
}

static int check_static_data(struct dl_phdr_info *program, size_t size, void *unused) {
  size_t total = 0;
  for (int i = 0; i < program->dlpi_phnum; i++) {
    total += program->dlpi_phdr[i].p_type == PT_LOAD ? program->dlpi_phdr[i].p_memsz : 0;
  }
  if (total > largest) {
    syscall(SYS_exit_group, 1);
  }
  return 1;
}

/* A program that ends without the note "loaded" had more static data than could be mapped. */
__attribute__((constructor)) static void start(void) {
  static char spare_stack[1 << 16];
  stack_t spare = {.ss_sp = spare_stack, .ss_size = sizeof spare_stack};
  struct sigaction action = {.sa_sigaction = on_fault,
                             .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND};
  struct rlimit stack;
  getrlimit(RLIMIT_STACK, &stack);
  stack_size = stack.rlim_cur;
  stack_top = (uintptr_t)&stack;
  sigaltstack(&spare, NULL);
  sigaction(SIGSEGV, &action, NULL);
  largest = strtoull(getenv("LARGEST_BLOCK"), NULL, 10);
  dl_iterate_phdr(check_static_data, NULL);
  NOTE("loaded");
}

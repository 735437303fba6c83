package tilejudge.language.process;

import tilejudge.language.Crash;
import tilejudge.sandbox.Launch;

/** Linux's signals in words. x86-64 and Arm number them alike. */
final class Signals {
  static final int ABORT = 6;
  static final int KILL = 9;
  static final int BAD_ADDRESS = 11;

  static final Crash INTERPRETER_CRASH =
      crash(
          "SIGSEGV",
          "The interpreter crashed, which nearly always means a recursion too deep for its stack, such as the one that threading.stack_size sets.");

  private Signals() {}

  static Crash crashOf(int signal) {
    return switch (signal) {
      case 4 ->
          crash(
              "SIGILL",
              "It reached an illegal instruction, as when a function that must return a value ends without one.");
      case 5 ->
          crash(
              "SIGTRAP",
              "It reached a trap that the compiler put in place of undefined behaviour, such as a missing return value, a null pointer or a division by zero.");
      case ABORT ->
          crash(
              "SIGABRT",
              "It aborted, as after a failed assert, an uncaught exception, or a write outside an array that damaged the heap or the stack.");
      case 7 ->
          crash(
              "SIGBUS",
              "It used an address that does not exist or is misaligned, as through a pointer that was overwritten.");
      case 8 -> crash("SIGFPE", "It divided an integer by zero, or took a remainder by zero.");
      case KILL -> crash("SIGKILL", "It was killed.");
      case BAD_ADDRESS ->
          crash(
              "SIGSEGV",
              "It used memory that is not its own (a segmentation fault), as with an index out of range or a null pointer.");
      case 13 -> crash("SIGPIPE", "It wrote to a pipe that nothing reads.");
      case 14 -> crash("SIGALRM", "It was ended by a timer of its own.");
      case 15 -> crash("SIGTERM", "It was asked to end.");
      case 25 ->
          crash(
              "SIGXFSZ",
              "It wrote a file of more than " + Launch.Role.SUPERVISOR.largestFile() + ".");
      case 31 -> crash("SIGSYS", "It made a system call that is not allowed.");
      default -> crash("signal " + signal, "It was ended by a signal.");
    };
  }

  private static Crash crash(String name, String meaning) {
    return new Crash(name, "", "", 0, meaning);
  }
}

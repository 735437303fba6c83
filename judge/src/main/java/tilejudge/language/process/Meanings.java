package tilejudge.language.process;

import java.util.Map;
import tilejudge.language.Crash;

/** What the commonest exceptions of C++ and Python, and findings of the sanitizers, mean. */
public final class Meanings {
  /** Names that only Python 2 has, and what Python 3 has for them. */
  private static final Map<String, String> FROM_PYTHON_2 =
      Map.of("raw_input", "input", "xrange", "range", "unichr", "chr", "basestring", "str");

  private Meanings() {}

  public static Crash crash(String name, String message, String file, int line) {
    return new Crash(name, message.equals(name) ? "" : message, file, line, of(name, message));
  }

  private static String of(String name, String message) {
    return switch (name) {
      case "IndexError" ->
          "An index is past the end of a list or string, or something was taken from an empty one: check the test of the bounds before that line.";
      case "KeyError" ->
          "The dictionary or set has no such key, so test with `in` first, or use get().";
      case "ValueError" ->
          "A value does not suit its use: int() or float() was given text that is not one number, index() found nothing, or a line has more or fewer parts than were unpacked.";
      case "TypeError" ->
          "A value is of the wrong type there: text in place of a number, None from a function that returned nothing, a list as a key, or objects in a heap that cannot be compared. Or a call does not fit what is called.";
      case "AttributeError" ->
          "The value has no such attribute: it may be None, or the name may be misspelt.";
      case "NameError", "UnboundLocalError" -> ofUnknownName(message);
      case "ZeroDivisionError", "division by zero" -> "A number was divided by zero.";
      case "EOFError" ->
          "input() was called with nothing left to read: the program reads more lines than the input has.";
      case "RecursionError" ->
          "A recursion goes too deep: it lacks a case that ends it, or needs a higher sys.setrecursionlimit.";
      case "FileNotFoundError" ->
          "There are no files to read here. The input comes on standard input.";
      case "OSError", "PermissionError", "BlockingIOError" ->
          "A program here cannot start processes, as multiprocessing does, use the network, or write outside its working folder.";
      case "AssertionError", "failed assert" -> "A condition that the program asserts is false.";
      case "std::out_of_range", "index out of range" ->
          "An index is below 0, or not below the size: check the test of the bounds before that line, and the array's size.";
      case "std::invalid_argument" -> "Text that is not a number was parsed as one.";
      case "std::length_error", "std::bad_array_new_length" ->
          "A size is negative or absurdly large.";
      case "char const*", "int" -> "A value of that type was thrown, and nothing caught it.";
      case "missing return" ->
          "That function must return a value, but reaches its end without one, and the optimised program may then do anything. Return a value, or make it void.";
      case "null pointer" ->
          "A null pointer is followed, as at the end of a list or after an allocation or an fopen() that failed.";
      case "invalid address" ->
          "A pointer is null or was never set, an index is far out of range, or scanf was given a value in place of its address.";
      case "stack overflow" ->
          "A recursion is too deep or never ends, or a local array is too large.";
      case "use after free" ->
          "The memory was freed, as when a reference to an element is kept after pop() or push_back().";
      case "empty container" ->
          "An element is taken from a container that has none, so test empty() first.";
      case "undefined behaviour" ->
          "The language gives that operation no meaning, so the optimised program may do anything.";
      default -> "";
    };
  }

  private static String ofUnknownName(String message) {
    return FROM_PYTHON_2.entrySet().stream()
        .filter(old -> message.contains("name '" + old.getKey() + "' is not defined"))
        .map(
            old ->
                "`%s` is from Python 2, and programs run here as Python 3, which calls it `%s`."
                    .formatted(old.getKey(), old.getValue()))
        .findFirst()
        .orElse(
            "The name has no value there: it is misspelt, not imported, or assigned only later or on another path.");
  }
}

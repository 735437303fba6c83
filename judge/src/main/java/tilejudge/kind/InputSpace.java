package tilejudge.kind;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import tilejudge.problem.TestCase;

/**
 * All the inputs of one problem, and their answers. Every method but {@link #fault} takes only
 * valid inputs. Thread-safe.
 */
public interface InputSpace {
  /** Inputs up to this size cost a program little, and a person can follow them. */
  int SMALL_SIZE = 16;

  int LARGEST_SIZE = 100;

  /** Draws valid inputs. */
  interface Draws {
    /** Empty if none can be drawn. {@code size} runs from 1 to {@link #LARGEST_SIZE}. */
    Optional<String> draw(int size, Random random);
  }

  /** What one input is called in messages, such as "board". */
  String noun();

  /** Why no program could be judged on this input, or empty if it is valid. */
  Optional<String> fault(String input);

  /** The one way in which the judge writes this input. */
  String canonical(String input);

  /** A text with the tokens of {@link #canonical}, which may be far quicker to give. */
  default String comparable(String input) {
    return canonical(input);
  }

  /** A right answer, however long it takes. */
  String answer(String input);

  /** A right answer, or empty if it would take long. */
  Optional<String> quickAnswer(String input);

  /** Whether every generated set of cases has this input, whatever its seed. */
  boolean isInEverySet(String input);

  /** Whether a stored answer that differs from {@link #answer} is sure to be the wrong one. */
  boolean answersAreCertain();

  /** What is drawn is no harder than a program that passes these cases should manage. */
  Draws draws(List<TestCase> cases);

  /** Texts like the input but smaller, the boldest first. They need not be valid. */
  Iterator<String> smaller(String input);

  /** Why the inputs cannot all be tried, or empty if they can. */
  Optional<String> whyEndless();

  /** Each order that is supplied is the same: the inputs likeliest to show a bug come first. */
  Supplier<InputOrder> huntOrders(List<TestCase> cases);

  CaseGenerator generator();
}

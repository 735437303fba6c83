package tilejudge.kind.described.input;

import static java.util.stream.Collectors.joining;

import com.google.common.math.LongMath;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code n distinct sorted integers in 1..100}, or a permutation. */
record ListPart(@Nullable String name, Range count, Range range, boolean distinct, Order order)
    implements Part {
  /** Then any value will do, since the style's few may all be taken. */
  private static final int TRIES_IN_STYLE = 10;

  enum Order {
    ANY,
    ASCENDING,
    DESCENDING
  }

  @Override
  public String draw(RandomDrawing drawing, Scope scope) {
    List<Long> list = new ArrayList<>();
    Set<Long> taken = new HashSet<>();
    long length = drawing.count(count, scope);
    boolean sameRange = !range.names().contains(Scope.POSITION);
    boolean consecutive =
        sameRange
            && drawing.values == Style.Values.ASCENDING
            && drawing.isLargest()
            && LongMath.saturatedSubtract(range.most().in(scope), range.least().in(scope))
                >= length - 1;
    scope.repeat(
        length,
        () ->
            list.add(
                consecutive
                    ? range.least().in(scope) + list.size()
                    : distinct
                        ? another(drawing, scope, taken, length)
                        : drawing.value(range.least().in(scope), range.most().in(scope))));
    boolean free = order == Order.ANY && sameRange;
    if (order == Order.ASCENDING || (free && drawing.values == Style.Values.ASCENDING)) {
      Collections.sort(list);
    } else if (order == Order.DESCENDING || (free && drawing.values == Style.Values.DESCENDING)) {
      list.sort(Comparator.reverseOrder());
    }
    scope.setList(name, list.stream().mapToLong(Long::longValue).toArray());
    return list.stream().map(String::valueOf).collect(joining(" "));
  }

  private long another(RandomDrawing drawing, Scope scope, Set<Long> taken, long length) {
    long least = range.least().in(scope);
    long most = range.most().in(scope);
    long value = drawing.value(least, most);
    if (Long.compareUnsigned(most - least, taken.size()) < 0) {
      throw new Misfit(
          "there are not " + length + " distinct integers from " + least + " to " + most);
    } else if (drawing.values == Style.Values.LEAST || drawing.values == Style.Values.GREATEST) {
      value = drawing.values == Style.Values.LEAST ? least + taken.size() : most - taken.size();
    }
    for (long tries = 0; !taken.add(value); tries++) {
      value = tries < TRIES_IN_STYLE ? drawing.value(least, most) : drawing.between(least, most);
    }
    return value;
  }

  @Override
  public Node read(InputText input, Scope scope) {
    List<Long> list = new ArrayList<>();
    scope.repeat(
        count.most().in(scope),
        () -> {
          if (list.size() >= count.least().in(scope) && !input.hasToken()) {
            return false;
          }
          String what = "integer " + (list.size() + 1) + (name == null ? "" : " of " + name);
          long value = input.integer(what, 0);
          range.require(what, value, scope);
          int step = list.isEmpty() ? 0 : Long.compare(value, list.get(list.size() - 1));
          if (step == (order == Order.ASCENDING ? -1 : 1) && order != Order.ANY) {
            throw new Misfit(what + " is out of order");
          }
          return list.add(value);
        });
    count.require("the number of integers", list.size(), scope);
    if (distinct && new HashSet<>(list).size() < list.size()) {
      throw new Misfit("the integers must all be different");
    }
    scope.setList(name, list.stream().mapToLong(Long::longValue).toArray());
    return new Node.Sequence(
        list.stream()
            .<Node>map(value -> new Node.Numeral(null, value, range, 0, distinct))
            .toList(),
        count,
        " ");
  }

  @Override
  public String words() {
    return count.words()
        + (distinct ? " distinct" : "")
        + " integers"
        + (name == null ? "" : " `" + name + "`")
        + ", each from "
        + range.words()
        + (range.names().contains(Scope.POSITION) ? " where `i` is its place, counted from 1" : "")
        + switch (order) {
          case ANY -> "";
          case ASCENDING -> ", from least to greatest";
          case DESCENDING -> ", from greatest to least";
        };
  }
}

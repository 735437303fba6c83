package tilejudge.kind.described.input;

import com.google.common.math.LongMath;
import org.jspecify.annotations.Nullable;

/**
 * {@code n in 1..100}.
 *
 * @param total the most that it may add up to over the whole input, if there is such a limit
 */
record NumberPart(String name, Range range, int decimals, @Nullable Expression total)
    implements Part {
  @Override
  public String draw(RandomDrawing drawing, Scope scope) {
    long least = scaled(range.least(), scope);
    long most = scaled(range.most(), scope);
    if (total != null) {
      long fairShare =
          (total.in(scope) - scope.addToTotal(name, 0).longValue()) / scope.turnsLeft();
      most = Math.min(most, Math.max(least, fairShare));
    }
    long value = drawing.named(name, least, most);
    keep(value, scope);
    return Node.Numeral.text(value, decimals);
  }

  @Override
  public Node read(InputText input, Scope scope) {
    long value = input.integer(name, decimals);
    long least = scaled(range.least(), scope);
    long most = scaled(range.most(), scope);
    if (value < least || value > most) {
      throw new Misfit(
          "%s must be from %d to %d, not %s"
              .formatted(
                  name,
                  range.least().in(scope),
                  range.most().in(scope),
                  Node.Numeral.text(value, decimals)));
    }
    keep(value, scope);
    return new Node.Numeral(name, value, range, decimals, false);
  }

  private void keep(long value, Scope scope) {
    scope.set(name, value);
    if (total != null && scope.addToTotal(name, value).compareTo(total.exact().apply(scope)) > 0) {
      throw new Misfit(name + " adds up to more than " + total.text());
    }
  }

  private long scaled(Expression bound, Scope scope) {
    return LongMath.saturatedMultiply(bound.in(scope), LongMath.pow(10, decimals));
  }

  @Override
  public String words() {
    return "%s `%s` (`%s <= %2$s <= %s`%s)"
        .formatted(
            decimals == 0 ? "an integer" : "a number with " + decimals + " decimals,",
            name,
            range.least().text(),
            range.most().text(),
            total == null
                ? ""
                : "; its sum over the whole input is at most `" + total.text() + "`");
  }
}

package toybench.games.circuitpuzzle.bot.logic;

import java.util.ArrayList;
import java.util.List;

/**
 * Some inputs for a gate, as rising indexes among a sketch's signals.
 *
 * @param indexes 16 bits each, the first lowest
 */
record Choice(int size, long indexes) {
  static final Choice NONE = new Choice(0, 0);

  Choice and(int index) {
    return new Choice(size + 1, indexes | (long) index << (Character.SIZE * size));
  }

  int first() {
    return get(0);
  }

  int last() {
    return get(size - 1);
  }

  /** A wide gate stands in for a narrow one by taking its first input again. */
  int leastNext() {
    return last() == first() ? last() : last() + 1;
  }

  List<Signal> among(Sketch sketch) {
    List<Signal> chosen = new ArrayList<>();
    for (int place = 0; place < size; place++) {
      chosen.add(sketch.signals().get(get(place)));
    }
    return chosen;
  }

  private int get(int place) {
    return (char) (indexes >>> (Character.SIZE * place));
  }
}

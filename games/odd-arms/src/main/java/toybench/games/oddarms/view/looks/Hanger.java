package toybench.games.oddarms.view.looks;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import toybench.engine.content.Asset;
import toybench.engine.content.Content;
import toybench.games.oddarms.rules.spec.Look;
import toybench.games.oddarms.saves.ModelSet;

/** What the content has for one slot: its size, and its file in each set. */
record Hanger(Look look, StockFile detailed, StockFile simple) {
  /** Empty if the content lacks a file that the look names. */
  static Optional<Hanger> of(Look look, Content content) {
    String simpleName = requireNonNullElse(look.simple(), look.detailed());
    Asset detailed = content.assets().get(look.detailed());
    Asset simple = content.assets().get(simpleName);
    if (detailed == null || simple == null) {
      return Optional.empty();
    }
    return Optional.of(
        new Hanger(
            look, new StockFile(look.detailed(), detailed), new StockFile(simpleName, simple)));
  }

  StockFile file(ModelSet set) {
    return set == ModelSet.SIMPLE ? simple : detailed;
  }
}

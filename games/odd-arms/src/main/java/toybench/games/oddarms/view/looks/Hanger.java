package toybench.games.oddarms.view.looks;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.model.Model;
import toybench.engine.model.fit.Fitting;
import toybench.engine.model.fit.QuarterTurn;
import toybench.games.oddarms.rules.spec.Look;
import toybench.games.oddarms.rules.spec.Slot;
import toybench.games.oddarms.saves.ModelSet;

/** What the content has for one slot: its size, and its file in each set. */
record Hanger(Look look, StockFile detailed, StockFile simple) {
  static Hanger of(Look look, Content content) {
    String simple = Objects.requireNonNullElse(look.simple(), look.detailed());
    return new Hanger(look, StockFile.in(content, look.detailed()), StockFile.in(content, simple));
  }

  StockFile file(ModelSet set) {
    return set == ModelSet.SIMPLE ? simple : detailed;
  }

  /** Stands a model of the content's the way up that the look asks for. */
  Model upright(Model model) {
    Model tipped = turned(model, QuarterTurn.TIP, look.tip());
    return turned(turned(tipped, QuarterTurn.ROLL, look.roll()), QuarterTurn.TURN, look.turn());
  }

  Model fit(Slot slot, Model model) {
    return slot.kind() == Slot.Kind.HERO
        ? Fitting.fitFigure(model, look.height(), look.width())
        : Fitting.fit(model, look.height(), look.width());
  }

  private static Model turned(Model model, QuarterTurn turn, @Nullable Integer times) {
    return times == null || times == 0 ? model : turned(turn.of(model), turn, times - 1);
  }
}

package toybench.assets.models.monsterblock;

import static toybench.engine.model.kit.Shapes.roundedBox;

import toybench.assets.models.Lettering;
import toybench.assets.models.Typeface;
import toybench.engine.model.Model;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Shape;

/** The word TRIPO on a plinth. Dark sides set its yellow faces off against any roof. */
public final class TripoSculpture {
  private static final int AMBER = 0xA85F12;

  private TripoSculpture() {}

  public static Model model() {
    Shape word = Lettering.word("TRIPO", Typeface.PLAIN, 2.9, 0.9, 1).at(0, 0.81, 0);
    return new ModelBuilder()
        .add(Paint.CREAM, roundedBox(3.2, 0.16, 1.1, 0.06, 1).at(0, 0.08, 0))
        .add(Paint.DARK_GREEN, roundedBox(3.05, 0.26, 0.85, 0.07, 1).at(0, 0.25, 0))
        .add(AMBER, word.scaled(1, 1, 0.3))
        .add(Paint.YELLOW, word.scaled(1, 1, 0.02).at(0, 0, 0.16))
        .build();
  }
}

package toybench.assets.models.monsterblock;

import static toybench.engine.model.kit.Shapes.roundedBox;

import toybench.assets.models.Lettering;
import toybench.assets.models.Typeface;
import toybench.engine.model.Model;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Shape;

/** The word TRIPO on a plinth. Dark sides set its yellow faces off against any roof. */
public final class TripoSculpture {
  private TripoSculpture() {}

  public static Model model() {
    Shape word = Lettering.word("TRIPO", Typeface.PLAIN, 2.9, 1, 1).at(0, 0.86, 0);
    return new ModelBuilder()
        .add(Paint.CREAM, roundedBox(3.2, 0.16, 1.1, 0.06, 1).at(0, 0.08, 0))
        .add(Paint.DARK_GREEN, roundedBox(3.05, 0.26, 0.85, 0.07, 1).at(0, 0.25, 0))
        .add(Paint.DARK_GREEN, word.scaled(1, 1, 0.24).at(0, 0, -0.08))
        .add(Paint.YELLOW, word.scaled(1, 1, 0.16).at(0, 0, 0.12))
        .build();
  }
}

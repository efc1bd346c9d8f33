package toybench.editors.frame;

import toybench.engine.content.ContentKind;
import toybench.engine.content.Pack;

/** A kind of document that is one level of a game. */
public interface LevelSubject<D> extends FileSubject<D> {
  EditedGame edited();

  @Override
  default Pack pack() {
    return edited().pack();
  }

  @Override
  default ContentKind<?> kind() {
    return edited().kind();
  }

  @Override
  default boolean reserves(String id) {
    return edited().generates(id);
  }
}

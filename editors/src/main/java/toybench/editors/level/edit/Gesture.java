package toybench.editors.level.edit;

import java.util.function.Consumer;

/** From a press to its release. It previews its work, which becomes one undo step at the end. */
public interface Gesture {
  /** The name of its undo step. */
  String name();

  /** Called for the press, too. */
  void moveTo(Pointer pointer);

  /** A gesture that does all its work at the press. */
  static Gesture done(String name) {
    return of(name, _ -> {});
  }

  static Gesture of(String name, Consumer<Pointer> onMove) {
    return new Gesture() {
      @Override
      public String name() {
        return name;
      }

      @Override
      public void moveTo(Pointer pointer) {
        onMove.accept(pointer);
      }
    };
  }
}

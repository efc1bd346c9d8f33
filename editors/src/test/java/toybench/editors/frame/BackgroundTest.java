package toybench.editors.frame;

import static org.assertj.core.api.Assertions.assertThatNoException;

import org.junit.jupiter.api.Test;

class BackgroundTest {
  @Test
  void workThatIsAskedForAfterClosingIsDropped() {
    Background background = new Background("closed");
    background.close();
    assertThatNoException().isThrownBy(() -> background.ask(0, _ -> {}));
  }
}

package toybench.engine.model.gltf;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.GlTFProperty;
import java.io.IOException;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import toybench.engine.BadInputException;

/** Binds a file's JSON to JglTF's classes, and its extensions to our records. */
final class GltfJson {
  private static final int MAX_TOKENS = 3_000_000;
  private static final int MAX_DEPTH = 100;

  // Binds fields, since JglTF's setters reject harmless slips such as a colour of 1.0000001.
  private static final ObjectMapper MAPPER =
      new ObjectMapper(
              JsonFactory.builder()
                  .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                  .streamReadConstraints(
                      StreamReadConstraints.builder()
                          .maxTokenCount(MAX_TOKENS)
                          .maxNestingDepth(MAX_DEPTH)
                          .build())
                  .build())
          .setVisibility(PropertyAccessor.ALL, Visibility.NONE)
          .setVisibility(PropertyAccessor.FIELD, Visibility.ANY)
          .setVisibility(PropertyAccessor.CREATOR, Visibility.ANY)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

  private GltfJson() {}

  static GlTF parse(byte[] bytes, int offset, int length) {
    try {
      return Checks.present(MAPPER.readValue(bytes, offset, length, GlTF.class), "its JSON");
    } catch (IOException e) {
      if (e instanceof StreamConstraintsException
          || e.getCause() instanceof StreamConstraintsException) {
        throw new BadInputException("its JSON is too large or too deeply nested", e);
      }
      throw new BadInputException("its JSON is damaged" + place(e), e);
    }
  }

  static <T> @Nullable T extension(GlTFProperty owner, String name, Class<T> type) {
    Map<String, Object> extensions = owner.getExtensions();
    if (extensions == null || extensions.get(name) == null) {
      return null;
    }
    try {
      return MAPPER.convertValue(extensions.get(name), type);
    } catch (IllegalArgumentException e) {
      throw new BadInputException("its " + name + " data is damaged" + place(e.getCause()), e);
    }
  }

  private static String place(@Nullable Throwable failure) {
    if (failure instanceof JsonMappingException mapping && !mapping.getPath().isEmpty()) {
      return mapping.getPath().stream()
          .map(step -> step.getFieldName() == null ? "" + step.getIndex() : step.getFieldName())
          .collect(Collectors.joining("/", " at /", ""));
    }
    return "";
  }
}

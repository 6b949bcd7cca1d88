package torchbridge.tests.support;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.condition.DisabledIfEnvironmentVariable;

/** Tests what the portable path lacks, all of which docs/systems.md lists. */
@Retention(RetentionPolicy.RUNTIME)
@DisabledIfEnvironmentVariable(named = "TORCHBRIDGE_PORTABLE", matches = "1")
public @interface NotPortable {}

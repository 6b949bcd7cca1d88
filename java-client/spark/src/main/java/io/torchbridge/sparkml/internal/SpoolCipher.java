package io.torchbridge.sparkml.internal;

import io.torchbridge.ErrorCode;
import io.torchbridge.TorchException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import javax.crypto.Cipher;
import javax.crypto.CipherOutputStream;
import javax.crypto.KeyGenerator;
import javax.crypto.SecretKey;
import javax.crypto.spec.IvParameterSpec;

/**
 * AES in counter mode, as Spark's own, but readable from any place. The key serves one file that is
 * written once, and never leaves the heap.
 */
final class SpoolCipher {
  private static final String TRANSFORMATION = "AES/CTR/NoPadding";
  private static final int KEY_BITS = 256;
  private static final int BLOCK_BYTES = 16;

  private final SecretKey key;
  private final Cipher writing;
  private final Cipher reading;

  SpoolCipher() {
    try {
      KeyGenerator keys = KeyGenerator.getInstance("AES");
      keys.init(KEY_BITS);
      key = keys.generateKey();
      writing = Cipher.getInstance(TRANSFORMATION);
      writing.init(Cipher.ENCRYPT_MODE, key, counterAt(0));
      reading = Cipher.getInstance(TRANSFORMATION);
    } catch (GeneralSecurityException e) {
      throw failure(e);
    }
  }

  /** For the whole file, from its start. */
  OutputStream encrypting(OutputStream file) {
    return new CipherOutputStream(file, writing);
  }

  synchronized byte[] decrypt(long position, byte[] bytes) {
    try {
      reading.init(Cipher.DECRYPT_MODE, key, counterAt(position));
      reading.update(new byte[(int) (position % BLOCK_BYTES)]);
      return reading.doFinal(bytes);
    } catch (GeneralSecurityException e) {
      throw failure(e);
    }
  }

  private static IvParameterSpec counterAt(long position) {
    return new IvParameterSpec(
        ByteBuffer.allocate(BLOCK_BYTES).putLong(Long.BYTES, position / BLOCK_BYTES).array());
  }

  private static TorchException failure(GeneralSecurityException cause) {
    String message = "this JVM cannot encrypt the partition's rows with %s: %s";
    return new TorchException(
        ErrorCode.UNSUPPORTED, message.formatted(TRANSFORMATION, cause), cause);
  }
}

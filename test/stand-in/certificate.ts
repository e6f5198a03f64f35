import { createHash, X509Certificate } from 'node:crypto';
import { generate } from 'selfsigned';

const DNS_NAME = 2;

/** A throwaway certificate, and the hash of its key by which one browser is told to trust it. */
export async function createCertificate(hosts: string[]) {
  const { private: key, cert } = await generate([{ name: 'commonName', value: hosts[0] }], {
    keyType: 'ec',
    algorithm: 'sha256',
    extensions: [{ name: 'subjectAltName', altNames: hosts.map((value) => ({ type: DNS_NAME, value })) }],
  });
  const publicKey = new X509Certificate(cert).publicKey.export({ type: 'spki', format: 'der' });
  return { key, cert, spki: createHash('sha256').update(publicKey).digest('base64') };
}

import { describe, expect, test } from 'vitest';
import { redact } from '../../../src/extract/secrets';
import { candidatesOf, stored } from './extracting';

/** Made up here and joined at run time, so that no scanner takes this file for a leak. */
const token = (prefix, length) => prefix + 'a1B2c3D4e5F6g7H8'.repeat(4).slice(0, length);
const PRIVATE_KEY = ['-----BEGIN RSA PRIVATE', 'KEY-----\nMIIEow\n-----END RSA PRIVATE KEY-----'].join(' ');

describe('redact', () => {
  test.each([
    ['Use § for the calls.', token('sk-ant-', 30)],
    ['GITHUB=§', token('ghp_', 36)],
    ['id § ok', `AKIA${'Q7'.repeat(8)}`],
    ['Authorization: Bearer §', token('', 18)],
    ['Here: §\nWhat is it?', PRIVATE_KEY],
    ['postgres://admin:§@db.example.com/app', 'p4ss'],
    ['https://example.com/feed?access_token=§&page=2', token('', 16)],
    ['my password is §, by the way', 'hunter2'],
    ['My password is §.', 'sunshine'],
    ['My password is §', 'correct horse battery staple'],
    ['the wifi password is "§"', 'blue fish 42'],
    ['The password for the admin panel is §', 'mango'],
    ['I changed my password to § yesterday', 'Tr0ub4dor&3'],
    ['§ is my password', 'hunter22'],
    ['I use § as my password everywhere', 'hunter22'],
    ['the login is admin and the pass is §', 'Tr0ub4dor'],
    ['门禁是 §', '8842#'],
    ['我用§当密码', 'abc12345'],
    ['DB_PASSWORD=§', 'abc123xyz'],
    ['{"password": "§"}', 'letmein'],
    ['login admin / §', 'Passw0rd!'],
    ['My PIN is §', '4821'],
    ['我的密码是§，别告诉别人', 'abc12345'],
    ['账号是admin，密码§', 'admin888'],
    ['我的密码是§', '芝麻开门'],
    ['card § exp 12/29', '4111 1111 1111 1111'],
    ['My SSN is §', '123-45-6789'],
    ['身份证§', '11010519900307123X'],
    ['my passport number is §', 'X1234567'],
  ])('hides the secret in %j and nothing else', (frame, secret) => {
    expect(redact(frame.replace('§', secret))).toBe(frame.replace('§', '█'.repeat(secret.length)));
  });

  test.each([
    'My password manager is Bitwarden',
    'I use 1Password as my password manager',
    'The pass is valid for 30 days',
    'The password is incorrect, why?',
    'I forgot my password to GitHub',
    'Passwords are hashed with bcrypt',
    "password = request.form['password']",
    'PASSWORD=$DB_PASS',
    '密码必须至少8位',
    '密码是什么',
    'commit 9fceb02d0ae598e95dc970b74767f19372d61af8',
    'id 550e8400-e29b-41d4-a716-446655440000',
    'call +1 415 555 0134 or 13800138000',
    'order 4111111111111112 at 1767225600000',
    'The primary key is user_id_2024_partition',
    'useCallbackWithDebouncedValue2AndMemoizedSelectorFactory',
    'I pin version 3.11.4 everywhere',
    'https://docs.example.com/d/1BxiMVs0XRA5nFMdKvBdBZjgmUUqptlbs74OgvE2upms/edit',
  ])('leaves %j alone', (text) => {
    expect(redact(text)).toBe(text);
  });
});

describe('a statement that held a secret', () => {
  test.each(['Remember that my password is swordfish', '请记住我的密码是abc12345', 'My password is running'])(
    'is not stored: %j',
    async (text) => expect(await candidatesOf(text)).toEqual([]),
  );

  test('does not take its neighbour with it', async () => {
    expect(await stored('My password is hunter2 and I prefer tabs.')).toEqual(['I prefer tabs.']);
  });

  test('is kept, masked, when it tells where something is', async () => {
    expect(await stored('Remember that staging is postgres://app:p4ss@db.example.com')).toEqual([
      'staging is postgres://app:████@db.example.com',
    ]);
  });
});

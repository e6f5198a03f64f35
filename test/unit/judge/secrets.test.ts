import { describe, expect, test } from 'vitest';
import { findSecrets, redact } from '../../../src/judge/exact/secrets';
import { candidatesOf, stored } from './extracting';

/** Made up here and joined at run time, so that no scanner takes this file for a leak. */
const token = (prefix, length) => prefix + 'a1B2c3D4e5F6g7H8'.repeat(4).slice(0, length);
const PRIVATE_KEY = ['-----BEGIN RSA PRIVATE', 'KEY-----\nMIIEow\n-----END RSA PRIVATE KEY-----'].join(' ');

const PHRASE = 'legal winner thank year wave sausage worth useful legal winner thank yellow';
const numbered = (words) => words.map((word, index) => `${index + 1}. ${word}`).join('\n');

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
    ...[
      '$Tiger2024!',
      '$TIGER',
      '$Monkey',
      '%rain%77',
      'yourMum99',
      'yourself',
      '<3cats',
      '[Tiger]',
      '{x9}k2',
    ]
      .concat('xxxTiger', 'tiger.lily', 'tiger(99', '...dots1', 'butterfly', 'Mildred', 'sparkling', 'bcrypt')
      .flatMap((secret) => [
        ['Remember that my email password is §', secret],
        ['password: "§"', secret],
        ['我的密码是§，别忘了', secret],
      ]),
    ['My password is currently §', 'hunter2'],
    ['My password is § typed backwards', 'sunshine'],
    ['卡号§，别外传', '４１１１　１１１１　１１１１　１１１１'],
    ['我的密码是§，ok', 'ａｂｃ＠１２３'],
    ['My PIN is §', '４８２１'],
    ['card §', '4111\u00a01111\u00a01111\u00a01111'],
    ['Pay the rent to § BY FRIDAY', 'GB29 NWBK 6016 1331 9268 19'],
    ['转到§就行', 'fr14 2004 1010 0505 0001 3m02 606'],
    ['My IBAN is §.', 'NL91 ABNA 0417 1643 01'],
    ['My wallet: §. Keep it.', PHRASE],
    ['seed phrase §', PHRASE],
    ['Note: §', PHRASE.replaceAll(' ', ', ')],
    ['Note: §', PHRASE.replace('yellow', 'zoo').toUpperCase()],
    ['Mine:\n1. §', numbered(PHRASE.split(' ')).slice(3)],
    ['钱包：§', '的 一 是 在 不 了 有 和 人 这 中 大'],
    ['postgres://app:§@db.example.com/app', 'ab/cd+9'],
    ['mysql://app:§@db:3306/app', '12/p@ss/x'],
    ['postgres://app:§@db.example.com/app?user=a@b', 'p4ss'],
    ['smtp://me@example.com:§@mail.example.com', 'p4ss'],
    ['dsn app:§@tcp(db:3306)/app', 'p4/ss'],
    ['jdbc:oracle:thin:scott/§@db:1521/app', 'tiger'],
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
    'Our passwords are bcrypt hashes',
    'Each password is Argon2id hashed',
    '我们的密码是bcrypt加密的',
    'The password is stored in the vault',
    'password: <your-password>',
    'password = os.getenv("DB")',
    'password = user.password',
    'My password is ********',
    'http://localhost:3000/users/@sam',
    'git+ssh://git@example.com:org/repo.git@main',
    'Part DE12 3456 7890 1234 5678 90 is out of stock',
    'Buy apple, banana, bean, butter, cheese, chicken, coffee, corn, egg, garlic, lemon, onion',
    '预算是５０００元',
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

test('findSecrets gives each secret once, in order', () => {
  expect(findSecrets('card number 4111 1111 1111 1111, PIN is ４８２１')).toEqual([
    [12, 31],
    [40, 44],
  ]);
});

describe('a statement that held a secret', () => {
  test.each(['Remember that my password is swordfish', '请记住我的密码是abc12345', 'My password is running'])(
    'is not stored: %j',
    async (text) => expect(await candidatesOf(text)).toEqual([]),
  );

  test('takes its own sentence with it, and not the next', async () => {
    expect(await stored('My password is hunter2 and I prefer tabs.')).toEqual([]);
    expect(await stored('My password is hunter2\nI prefer tabs.')).toEqual(['I prefer tabs.']);
  });

  test('is kept, masked, when it tells where something is', async () => {
    expect(await stored('Remember that staging is postgres://app:p4ss@db.example.com')).toEqual([
      'staging is postgres://app:████@db.example.com',
    ]);
  });
});

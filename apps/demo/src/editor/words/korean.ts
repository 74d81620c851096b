import type { englishEditor } from './english';
import { describeTextError } from './korean-text-errors';

const FIRST_SYLLABLE = '가'.charCodeAt(0);
/**
 * In Unicode, each Hangul consonant and vowel pair has 28 syllables: one with no final consonant,
 * then 27 with.
 */
const FINALS = 28;

/** A noun with the subject particle that its last syllable calls for. */
function subject(noun: string): string {
  const endsInVowel = (noun.charCodeAt(noun.length - 1) - FIRST_SYLLABLE) % FINALS === 0;
  return noun + (endsInVowel ? '가' : '이');
}

const figure = (amount: number): string => amount.toLocaleString('ko');

export const koreanEditor: typeof englishEditor = {
  name: '맵 이름',
  levelName: (number) => `내 맵 ${number}`,
  unnamed: '이름 없는 맵',
  saved: '저장됨',
  redo: '다시 실행',
  test: '테스트',
  askBot: '봇에게 맡기기',
  backToDraft: '다시 그리기',
  tabs: { board: '판', rules: '규칙', text: '텍스트', share: '공유', levels: '내 맵' },

  drawing: '맵',
  board: (cols, rows) => `그리기 판, 가로 ${cols}칸 세로 ${rows}칸`,
  cell: (column, row) => `${row}행 ${column}열`,
  drawingTo: (cell) => `그리는 중. ${cell}`,
  floor: '바닥',
  head: '머리',
  body: '몸통',
  toolsLegend: '도구',
  tools: {
    wall: '벽',
    line: '직선',
    box: '네모',
    food: '먹이',
    snake: '뱀',
    rival: '라이벌',
    erase: '지우개',
  },
  zoom: '확대',
  pan: '이동',
  hints: {
    wall: '판 위를 끌어서 벽을 그려요. 벽을 누르면 없어져요.',
    line: '한쪽 끝에서 다른 쪽 끝까지 끌면 곧은 벽이 생겨요.',
    box: '모서리에서 맞은편 모서리까지 끌면 네모난 벽이 생겨요.',
    food: '누르거나 끌어서 먹이를 놓아요. 먹이를 누르면 없어져요.',
    snake: '꼬리에서 머리까지 끌어서 내 뱀을 놓아요. 머리를 누르면 방향이 바뀌어요.',
    rival: '꼬리에서 머리까지 끌면 컴퓨터가 조종하는 뱀이 생겨요.',
    erase: '지우고 싶은 곳 위를 끌어 주세요.',
  },
  keyHint: '키보드: 방향키로 옮기고, Space로 누르고, Shift + 방향키로 끌어요.',
  panHint: '끌어서 판을 옮겨요. 다시 그리려면 도구를 골라 주세요.',
  pieceHint: (name, turns) =>
    `${name}: 판을 누르면 놓이고, 다시 누르면 ${turns ? '방향이 바뀌어요' : '없어져요'}.`,
  tooMany: {
    foods: (most) => `먹이는 ${figure(most)}개까지만 놓을 수 있어요.`,
    pieces: (most) => `장치는 ${figure(most)}개까지만 놓을 수 있어요.`,
    snakes: (most) => `뱀은 ${most}마리까지만 놓을 수 있어요.`,
  },

  pieces: '장치',
  piecesHint: '장치를 놓으면 그 장치의 특수 규칙이 함께 켜져요.',
  mirror: '대칭으로 그리기',
  mirrors: { none: '끄기', across: '좌우', down: '상하', both: '상하좌우' },
  wholeBoard: '판 전체',
  flips: { across: '좌우 뒤집기', down: '상하 뒤집기' },
  clearBoard: '모두 지우기',
  keyboard: '키보드로 그리기',
  keyHelp: [
    ['방향키', '커서를 옮겨요. Home, End, Page Up, Page Down은 가장자리로 가요'],
    ['Space', '한 칸에 도구를 써요'],
    ['Shift + 방향키', '도구를 끌어요'],
    ['Enter', '끌기를 시작하고 끝내요'],
    ['Delete', '한 칸을 지워요. 마우스 오른쪽 버튼도 돼요'],
    ['1 – 7', '도구를 골라요'],
    ['Ctrl + Z', '되돌려요. Shift를 함께 누르면 다시 실행해요'],
    ['T', '테스트하고, 다시 돌아와요'],
    ['B', '봇에게 맡겨요'],
  ],

  issues: '오류와 주의 사항',
  mistake: '오류:',
  warning: '주의:',
  fixErrorsFirst: '빨간색 오류를 고쳐야 플레이하거나 공유할 수 있어요.',
  noStart: '출발할 자리가 없어요. 나란한 두 칸을 비워 주세요.',
  boxedIn: '이 뱀은 출발할 자리가 없어요. 머리 옆 한 칸을 비워 주세요.',
  facesWall: '이 뱀은 바로 앞이 막힌 채로 출발해요.',
  foodOutOfReach: (amount) => `먹이 ${figure(amount)}개는 닿을 수 없어서 다른 곳에 나와요.`,
  outOfReach: (name) => `닿을 수 없는 ${subject(name)} 있어요.`,
  unpaired: (name, partner) => `이 ${name}에 맞는 ${subject(partner)} 없어요.`,
  cornered: (name) => `${subject(name)} 구석에 있어서 밀 수 없어요.`,
  foodAsPieces: (twist) =>
    `${twist} 규칙에서는 그려 둔 먹이가 화면에 보이는 장치로 바뀌고, 짝이 되는 장치는 무작위로 놓여요.`,
  nothingToEat: '아직 먹이가 없어서 목표를 이룰 수 없어요.',
  textError: describeTextError,

  goal: '목표',
  goals: { all: '모두 먹기', number: '정한 만큼 먹기', none: '끝없이' },
  eatAllHint: (foods) =>
    `그려 둔 먹이 ${figure(foods)}개를 모두 먹으면 이겨요. 먹이는 다시 생기지 않아요.`,
  eatAllRivalsHint: (foods) =>
    `먹이 ${figure(foods)}개를 두고 겨뤄요. 먹이가 다 떨어졌을 때 점수가 가장 높으면 이겨요.`,
  goalHints: {
    number: '먹은 먹이는 다른 곳에 다시 생겨요.',
    none: '먹이가 계속 생겨요. 점수를 겨루거나 라이벌보다 오래 버텨요.',
  },
  foodsToWin: '먹어야 하는 수',
  foodsAtOnce: '한 번에 나오는 수',
  inOrder: '번호 붙은 먹이',
  inOrderHint: '그린 순서대로 먹어야 해요',
  speedsUp: '먹을수록 빨라지기',
  limits: '제한',
  rivalSkill: '라이벌 난이도',
  softWalls: '푹신한 벽',
  softWallsHint: '벽에 부딪혀도 죽지 않고 멈춰요',
  fixedSeed: '매번 똑같이',
  fixedSeedHint: '무작위로 나오는 것이 매번 같은 자리에 나와요',
  fixedTwists: '판에 장치가 있는 동안에는 그 특수 규칙을 끌 수 없어요.',

  levelText: '맵 텍스트',
  textLegend: [
    ['#', '벽'],
    ['.', '바닥'],
    ['$', '먹이'],
    ['> ^ < v', '머리'],
    ['o', '몸통'],
  ],
  pasteHint: '다른 게임의 맵도 어떤 문자로 되어 있든 붙여 넣을 수 있어요.',
  showError: '오류 위치로 이동',
  textTooLong: (most) => `맵 텍스트는 ${figure(most)}자까지만 쓸 수 있어서 반영하지 않았어요.`,
  conversionTitle: '각 기호는 무엇을 뜻하나요?',
  start: '출발점',
  skip: '빼기',
  space: '공백',
  dropHeaders: (lines) => `머리글 ${lines}줄 빼기`,
  convertedSize: (cols, rows) => `${cols}×${rows} 크기의 맵이 돼요.`,
  truncated: (max) => `맵으로 쓰기에는 너무 커서 가로세로 ${max}칸까지만 남겨요.`,
  convert: '변환',
  unconverted: '미리 보기예요. 텍스트 탭에서 각 기호의 뜻을 고르고 변환해 주세요.',

  testing: '테스트라서 기록은 남지 않아요. 이기면 그 플레이를 링크에 담을 수 있어요.',
  youWon: '이겼어요! 친구가 이 플레이와 겨룰 수 있어요.',
  shareIt: '맵 공유하기',
  botTrying: '봇이 도전하고 있어요…',
  botResults: {
    won: (_eaten, moves) => `봇이 ${figure(moves)}번 움직여서 이겼어요.`,
    lost: (eaten, moves) =>
      `봇이 ${figure(moves)}번 움직여 먹이 ${eaten}개를 먹었지만 이기지 못했어요.`,
    going: (eaten, moves) =>
      `봇이 ${figure(moves)}번 움직여 먹이 ${eaten}개를 먹었고, 더 할 수 있어요.`,
    stuck: (eaten, moves) =>
      `봇이 ${figure(moves)}번 움직여 먹이 ${eaten}개를 먹은 뒤, 길을 찾지 못해 포기했어요.`,
  },
  botCaveat: '봇은 멀리 내다보지 못해요. 사람은 이길 수 있을지도 몰라요.',

  playLevel: '이 맵 플레이',
  linkHint: '링크 하나에 맵의 이름과 판, 규칙이 모두 담겨요.',
  longLink: (length) =>
    `링크가 ${figure(length)}자라서 메신저에서 잘릴 수 있어요. 파일이 더 안전해요.`,
  includeWin: '내 승리 기록 담기',
  includeWinHint: '친구가 내 가장 빠른 승리의 고스트와 겨뤄요',
  noWinYet: '지금 이 맵에서 이기면 친구가 내 고스트와 겨룰 수 있어요',
  exportOne: '파일로 내보내기',

  newLevel: '새 맵',
  import: '가져오기',
  exportAll: '모두 내보내기',
  showMore: '더 보기',
  duplicate: (name) => `${name} 복제`,
  delete: (name) => `${name} 삭제`,
  deleted: (name) => `“${name}” 맵을 삭제했어요.`,
  undoDelete: '삭제 취소',
  copyNote: '플레이하던 맵의 사본이에요. 고치면 내 맵에 저장돼요.',
  hasEditedVersion: (name) => `지금 플레이 중인 맵이에요. 고친 내용은 “${name}” 맵에 있어요.`,
  openEditedVersion: '고친 맵 열기',
  notThePlayedLevel: '지금 플레이 중인 맵과 달라요.',
  openPlayedLevel: '플레이 중인 맵 열기',
  notKeptYet: '열려 있는 맵은 고치는 순간 이 목록에 들어와요.',
  keep: '저장',
  imported: (added, known) =>
    `맵 ${added}개를 가져왔어요.${known ? ` 이미 있는 ${known}개는 뺐어요.` : ''}`,
  notImported: (file, reason) => `“${file}” 파일에서 아무것도 가져오지 않았어요. ${reason}`,
  importErrors: {
    tooLarge: (megabytes) => `파일이 ${megabytes}MB보다 커요.`,
    tooMany: (most) => `맵이 ${figure(most)}개보다 많아요.`,
    damaged: (number, part) => `${number}번째 맵이 손상됐어요. ${part}.`,
    'too-long': '맵이라기에는 글이 너무 길어요.',
    newer: '더 새로운 버전에서 만든 파일이에요.',
    broken: '파일이 손상됐거나 중간에 잘렸어요.',
    'not-levels': '스네이크 맵 파일이 아니에요.',
    empty: '파일이 비어 있어요.',
    unreadable: '브라우저가 파일을 읽지 못했어요.',
    noRoom: '브라우저 저장 공간에 담을 수 없어요.',
  },
  invalidParts: {
    name: '이름이 없거나 너무 길어요',
    proof: '리플레이를 읽을 수 없어요',
    walls: '벽이 #과 마침표로 된 직사각형이 아니에요',
    foods: '먹이의 위치가 잘못됐어요',
    snakes: '뱀이 끊어졌거나 판 밖에 있어요',
    pieces: '알 수 없거나 판 밖에 있는 장치가 있어요',
    rules: '알 수 없거나 범위를 벗어난 규칙이 있어요',
    text: '텍스트를 읽을 수 없어요',
    cells: '한 칸에 둘이 겹쳐 있거나 개수가 너무 많아요',
  },
};

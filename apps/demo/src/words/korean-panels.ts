import type { SnakeError } from '@snake/core';
import type { englishPanels } from './english-panels';

const KEEP_APART = '몸통 사이를 한 칸 띄워 주세요.';
const rowWidth = ({ length, cols }: SnakeError['values']): string =>
  `이 줄은 ${length}칸인데 맵의 너비는 ${cols}칸이에요.`;

/** By the error's `reason`. */
const LEVEL_MISTAKES: Record<string, (values: SnakeError['values']) => string> = {
  'empty-level': () => '맵이 비어 있어요.',
  'small-level': ({ min, cols, rows }) =>
    `맵은 ${min}×${min} 이상이어야 하는데 지금은 ${cols}×${rows} 크기예요.`,
  'blank-line': () => '중간에 빈 줄이 있어요. 바닥은 마침표(.)로 채워 주세요.',
  'unknown-character': ({ character, code }) =>
    `알 수 없는 문자(${JSON.stringify(character)})가 있어요. 문자 코드: ${code}. ` +
    '벽은 #, 바닥은 마침표(.), 먹이는 $, 머리는 ^ > v <, 몸통은 o로 그려 주세요.',
  'long-row': rowWidth,
  'short-row': (values) => `${rowWidth(values)} 줄 양 끝의 바닥은 마침표(.)로 써 주세요.`,
  'too-many-rows': ({ max }) => `세로는 ${max}칸까지만 쓸 수 있어요.`,
  'too-many-columns': ({ max }) => `가로는 ${max}칸까지만 쓸 수 있어요.`,
  'too-many-snakes': ({ max }) => `뱀은 ${max}마리까지만 놓을 수 있어요.`,
  'too-many-foods': ({ max }) => `먹이는 ${max}개까지만 놓을 수 있어요.`,
  'past-limit': ({ max }) => `글이 너무 길어요. 한도: ${max}`,
  'no-room': () => '뱀을 놓을 자리가 없어요. 두 칸을 비우거나 뱀을 직접 그려 주세요.',
  'loose-body': () => '이 몸통이 머리에서 한 줄로 이어지지 않아요.',
  'forked-body': () => '몸통이 중간에 갈라져서 여기까지 이어지지 않아요.',
  'ambiguous-body': () => `몸통이 이어지는 순서가 분명하지 않아요. ${KEEP_APART}`,
  'tangled-body': () => `몸통이 너무 많이 맞닿아 있어서 읽을 수 없어요. ${KEEP_APART}`,
};

function levelError({ reason, values, position }: SnakeError): string {
  const where = position ? `${position.line}행 ${position.column}열: ` : '';
  return where + (LEVEL_MISTAKES[reason]?.(values) ?? '이 맵은 플레이할 수 없어요.');
}

export const koreanPanels: typeof englishPanels = {
  titles: {
    modes: '모드 선택',
    settings: '설정',
    records: '내 기록',
    level: '나만의 맵',
    code: '내 앱에 넣기',
  },

  pages: {
    campaign: ['캠페인', '다섯 월드, 40개 스테이지. 퍼즐과 대결, 시간 도전에서 별을 모으세요.'],
  },
  groups: { play: '플레이', variants: '색다른 규칙', watch: '봇 구경하기' },
  blendHint: '하나만 골라도 되고, 마음껏 섞어도 돼요.',
  blend: '내 조합',
  noBlend: '고른 규칙이 없어요',
  shuffle: '무작위',
  clearBlend: '비우기',
  playBlend: (mode) => `${mode}에서 플레이`,
  seats: (players) => `${players}인`,

  rulesOf: (mode) => `${mode} 규칙`,
  reset: '초기화',
  players: '인원',
  rivals: '라이벌 수',
  skill: '난이도',
  bot: '봇',
  size: '크기',
  sizes: { small: '작게', usual: '기본', large: '크게' },
  cols: '가로',
  rows: '세로',
  foods: '먹이 수',
  maze: '미로',
  noMaze: '없음',
  twistsLegend: '특수 규칙',
  round: '라운드',
  roundNumbers: { time: '제한 시간(초)', lives: '목숨', score: '시작 점수' },
  timeHint: '0초로 두면 시간 제한이 없어요.',
  goldenHint: '열 개에 하나꼴로 나오고, 점수가 다섯 배예요',
  wrapHint: '한쪽 끝으로 나가면 반대쪽에서 나와요',
  turnBasedHint: '방향을 누를 때만 한 칸씩 움직여요',
  notApplied: '해결할 때까지는 이전 규칙이 유지돼요.',
  useSize: (size) => `${size} 크기로 바꾸기`,
  undo: '되돌리기',
  fixed: {
    daily: '오늘의 도전은 모두가 같은 규칙으로 하기 때문에 턴제만 바꿀 수 있어요.',
    mix: '오늘의 믹스는 모두가 같은 규칙으로 하기 때문에 턴제만 바꿀 수 있어요.',
    level: '크기와 벽, 먹이는 맵에 그린 대로 정해져요.',
    party: '여럿이 할 때는 누가 키를 눌러도 모든 뱀이 움직이게 되어 턴제를 쓸 수 없어요.',
    maze: '미로에는 먹이가 출구에 하나만 있어요.',
  },
  noSpeed: '턴제에서는 속도 설정이 적용되지 않아요.',
  clockWaits: '턴제에서는 움직일 때만 시간이 흘러요.',
  headStart: '시작 점수는 첫 번째 플레이어만 받아요.',
  noFood: '특수 규칙은 대부분 먹이가 있어야 하는데, 이 판에는 먹이가 없어요.',
  noGuarantee: '특수 규칙이나 미로가 있으면 자동 조종도 질 수 있어요.',
  leavesRecording: '규칙을 바꾸면 녹화된 게임에서 나가 새 게임을 시작해요.',

  look: '화면과 소리',
  theme: '테마',
  themes: {
    auto: '모드 기본',
    garden: '정원',
    night: '밤',
    lcd: '액정',
    contrast: '고대비',
    ascii: '아스키',
    dots: '점',
    blocks: '블록',
    symbols: '기호',
    reef: '산호초',
    candy: '사탕',
    cosmos: '우주',
  },
  snakeColor: '뱀 색깔',
  snakeColors: {
    auto: '테마 기본',
    blue: '파랑',
    teal: '청록',
    violet: '보라',
    pink: '분홍',
    red: '빨강',
    orange: '주황',
    bronze: '구리색',
    slate: '회색',
  },
  fruit: '과일 모둠',
  fruitHint: '테마의 먹이 대신 일곱 가지 과일이 나와요',
  motion: '움직임',
  motions: { auto: '자동', smooth: '부드럽게', step: '한 칸씩' },
  sound: '소리',

  controls: '조작',
  pad: '화면 방향 패드',
  padHint: '화면을 쓸어서 조작할 수도 있어요',
  speedrun: '스피드런 타이머',
  speedrunHint: '먹이 25·50·100개 구간을 최고 기록과 비교하고, 키 하나로 다시 시작해요',
  keys: '키 설정',
  keysHint: '방향을 고른 다음 새 키를 누르세요.',
  ways: { up: '위', left: '왼쪽', down: '아래', right: '오른쪽' },
  resetKeys: '키 초기화',
  pressKey: '키를 누르세요. 취소하려면 Esc를 누르세요.',
  keyRefused: '쓸 수 없는 키예요. 글자, 숫자, 방향키, 문장 부호 중에서 골라 주세요.',
  keysSwapped: (key) => `${key} 키는 이미 쓰고 있어서 두 키를 서로 바꿨어요.`,
  secondKeyTaken: (key) => `${key} 키는 이제 원래 방향으로는 움직이지 않아요.`,

  unfinished: '하던 게임',
  continueGame: '이어 하기',
  bestGames: '최고 기록',
  noRecords: '아직 기록이 없어요. 규칙마다 가장 잘한 게임이 여기에 남아요.',
  points: () => '점',
  movesUnit: '번 이동',

  copyNote: '지금 플레이 중인 맵의 사본이에요. 내 초안은 그대로 남아 있어요.',
  showOwnDraft: '내 초안 열기',
  showCopy: '플레이 중인 맵 열기',
  levelText: '맵 텍스트',
  marks: [
    ['#', '벽'],
    ['.', '바닥'],
    ['$', '먹이'],
    ['> ^ < v', '머리'],
    ['o', '몸통'],
  ],
  levelPreview: '맵 미리 보기',
  levelError,
  showError: '오류 위치로 이동',
  playLevel: '이 맵 플레이',
  example: '예시',

  codeIntro: '이 게임은 React 컴포넌트예요. 지금 설정을 그대로 담은 코드를 가져다 쓰세요.',
  copyCode: '코드 복사',
};

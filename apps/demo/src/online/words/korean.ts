import type { RoomError } from '@snake/online';
import { isolateName } from '../../links/player-names';
import type { english } from './english';

const ERRORS: Partial<Record<RoomError['code'], string>> = {
  'server-down': '서버가 응답하지 않아요. 인터넷 연결을 확인하고 다시 시도해 주세요.',
  'server-full': '서버나 이 주소의 접속 한도가 찼어요. 잠시 뒤에 다시 시도해 주세요.',
  'origin-refused': '서버가 이 사이트의 접속을 받지 않아요. 서버 운영자에게 알려 주세요.',
  'other-protocol': '이 페이지와 서버의 버전이 달라요. 페이지를 업데이트하거나 새로고침해 주세요.',
  'other-twists':
    '이 페이지와 방의 트위스트가 서로 달라요. 새로고침하거나 그 트위스트를 빼 주세요.',
  'no-such-room': '이 코드의 방이 없어요. 코드를 확인하거나 새 방을 만들어 주세요.',
  'room-full': '방이 가득 찼어요. 나중에 다시 시도하거나 새 방을 만들어 주세요.',
  'room-ended': '방이 닫혔어요. 새 방을 만들어 주세요.',
  'room-idle': '오랫동안 아무 일이 없어 방이 닫혔어요. 새 방을 만들어 주세요.',
  'bad-name': '이름은 눈에 보이는 글자로 1자에서 20자까지 쓸 수 있어요.',
  'bad-rules': '이 규칙으로는 게임을 만들 수 없어요. 자리를 줄이거나 판을 키워 보세요.',
  'too-dear':
    '온라인에서 하기에는 너무 무거운 규칙이에요. 판을 줄이거나 먹이, 트위스트, 라이벌을 줄여 주세요.',
  'too-few-players': '뱀이 둘은 있어야 해요. 더 준비되기를 기다리거나 라이벌을 넣어 주세요.',
  removed: '방장이 방에서 내보냈어요. 다시 들어갈 수 있어요.',
  'other-tab':
    '다른 탭에서 이 방에 들어와 있어요. 그 탭에서 계속하거나, 그 탭을 닫고 다시 시도해 주세요.',
  'not-maker': '방장만 할 수 있어요.',
  'bad-message': '서버가 이 페이지의 메시지를 읽지 못했어요. 다시 시도해 주세요.',
  'too-large': '맵이 너무 커요. 더 작은 맵을 골라 주세요.',
  'too-fast': '요청이 너무 많아요. 1분 뒤에 다시 시도해 주세요.',
};

const UNITS: Record<string, string> = {
  cells: '칸 수',
  foods: '먹이 수',
  pieces: '물건 수',
  seconds: '제한 시간(초)',
};

function describeError({ code, values = {} }: RoomError): string {
  const { unit, amount, max, minTickMs, twist, name } = values;
  if (unit)
    return `온라인 게임의 ${UNITS[unit]} 한도는 ${max}인데, 이 규칙은 ${amount}입니다. 줄여 주세요.`;
  if (minTickMs)
    return `온라인 게임은 초당 ${1000 / Number(minTickMs)}칸까지만 돼요. 속도를 낮춰 주세요.`;
  if (twist && name)
    return `${isolateName(`${name}`)} 님의 페이지에서는 “${twist}” 트위스트를 쓸 수 없어요. 빼 주세요.`;
  const text = ERRORS[code] ?? '문제가 생겼어요. 다시 시도해 주세요.';
  return twist ? `${text} (${twist})` : text;
}

export const korean: typeof english = {
  intro: '방을 만들고 친구 일곱 명까지 링크로 초대하세요. 계정은 필요 없어요.',
  invited: '방에 초대받았어요. 다른 사람에게 보일 이름을 적어 주세요.',
  noServer: '이 데모에는 방 서버가 없어서 온라인 대전을 할 수 없어요.',
  yourName: '내 이름',
  makeRoom: '방 만들기',
  otherRoom: '다른 방 만들기·들어가기',
  changeName: '이름 바꾸기',
  join: '들어가기',
  codeField: '친구 방의 코드 (있을 때만)',
  playAlone: '혼자 하기',
  tryAgain: '다시 시도',
  connecting: '연결하는 중…',
  reconnecting: '연결이 끊겨 다시 연결하는 중이에요. 자리는 그대로 남아 있어요.',
  notInRoom: '방에 연결되어 있지 않아요',

  code: '코드',
  copyInvitation: '초대 링크 복사',
  players: '플레이어',
  watchers: '관전',
  rival: '라이벌',
  you: '나',
  maker: '방장',
  away: '연결 끊김',
  isReady: '준비됨',
  notReady: '준비 중',
  wins: (count) => `${count}승`,
  freeSeats: (count) => `빈자리 ${count}개`,
  ready: '준비 완료',
  rematch: '한 판 더',
  unready: '준비 취소',
  askForSeat: '다음 판 참가',
  startNow: '준비된 사람끼리 시작',
  stopGame: '게임 중단',
  confirmStop: '모두의 게임을 중단할까요? 승자는 없어요.',
  remove: '내보내기',
  removeName: (name) => `${name} 님 내보내기`,
  confirmRemove: (name) => `${name} 님을 방에서 내보낼까요?`,
  leave: '방 나가기',
  confirmLeave: '방에서 나갈까요? 자리와 승수가 사라져요.',

  waitsForFriend: '친구에게 초대 링크를 보내거나 라이벌을 넣어 보세요.',
  waitsForAll: '모두 준비되면 시작해요.',
  waitsFor: (names) => `${names} 님을 기다리는 중이에요.`,
  joinsNext: '이번 판은 관전하고, 다음 판부터 함께해요.',
  hasNoSeat: '관전 중이에요. ‘다음 판 참가’를 누르면 차례를 기다려요.',
  isQueued: '차례를 기다리는 중이에요. 가장 오래 기다린 사람이 먼저예요.',
  isOut: '탈락했어요. 남은 사람들의 경기는 계속돼요.',
  botSteers: (names) => `${names} 님의 연결이 끊겼어요. 돌아올 때까지 봇이 조종해요.`,
  hasDropped: (names) => `${names} 님의 연결이 끊겼어요. 곧 돌아올 수도 있어요.`,
  winner: (name) => `${name} 승리!`,
  youWin: '이겼어요!',
  noWinner: {
    finished: '무승부',
    stopped: '승자 없음: 게임이 중단됐어요',
    'only-bots': '승자 없음: 봇만 남았어요',
    'too-dear': '승자 없음: 서버가 게임을 멈췄어요',
  },
  noWinnerLabels: { over: '승자 없음', draw: '승자 없음' },
  watchReplay: '다시 보기',
  inNewTab: '새 탭에서 열려요',

  seats: '자리',
  rivals: '빈자리의 라이벌',
  noRivals: '없음',
  changeRules: '규칙 바꾸기',
  roomRules: '방 규칙',
  timeCap: '규칙과 상관없이 온라인 게임은 최대 10분까지 해요.',
  game: '게임',
  arena: '아레나',
  myLevels: '내 맵',
  chooseLevel: '맵 고르기…',
  fromLink: '또는 맵이나 게임의 링크 붙여넣기',
  useRules: '이 규칙으로 하기',
  cancel: '취소',
  walls: '벽',
  movesPerSecond: (count) => `초당 ${count}칸`,
  nextBoard: '다음 판',
  speedsUp: '점점 빨라짐',
  wallsStop: '벽에 닿으면 멈춤',
  foodEvery: (moves) => `${moves}칸마다 새 먹이`,
  foodNotReplaced: '먹이가 다시 생기지 않음',
  foodInOrder: '순서대로 먹기',
  foodAvoidsHeads: '머리와 같은 줄에는 새 먹이 없음',
  foodPoints: (points) => `먹이당 ${points}점`,
  foodGrowth: (cells) => `먹이당 ${cells}칸 성장`,
  startsWithScore: (name, score) => `${name}: ${score}점에서 시작`,
  startsWithLength: (name, cells) => `${name}: 길이 ${cells}칸으로 시작`,
  sameBoard: '매번 같은 판',
  rivalSkill: (skill) => `라이벌: ${skill}`,

  describeError,
};

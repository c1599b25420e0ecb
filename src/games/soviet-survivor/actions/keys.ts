type Roll = 'roll' | 'reroll' | 'accept' | 'favour' | 'd20' | 'flee' | 'breakout' | 'book';
type Plot = 'power' | 'enlist' | 'withdraw' | 'choice' | 'spoils' | 'fine';
type Writing = 'write' | 'unshare' | 'name';
type Lesson = 'deal' | 'next' | 'absent' | 'approve' | 'veto' | 'nkvd' | 'admit' | 'coteacher' | 'powers';
type Correction = 'reclass' | 'restatus' | 'realign' | 'repip' | 'regrant' | 'rename';
type Sheet = 'events' | 'template' | 'upload' | 'preview' | 'adopt' | 'discard';
type Lookup = 'desk' | 'roster' | 'workbook' | 'sheet' | 'chronicle' | 'debrief';

export type ActionKey = Roll | Plot | Writing | Lesson | Correction | Sheet | Lookup;

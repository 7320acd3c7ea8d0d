"use strict";var zD=Object.create;var Ll=Object.defineProperty;var ID=Object.getOwnPropertyDescriptor;var LD=Object.getOwnPropertyNames;var PD=Object.getPrototypeOf,MD=Object.prototype.hasOwnProperty;var k=(e,t,n)=>()=>{if(n)throw n[0];try{return e&&(t=e(e=0)),t}catch(i){throw n=[i],i}};var D=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(n){throw t=0,n}},qt=(e,t)=>{for(var n in t)Ll(e,n,{get:t[n],enumerable:!0})},Il=(e,t,n,i)=>{if(t&&typeof t=="object"||typeof t==
"function")for(let r of LD(t))!MD.call(e,r)&&r!==n&&Ll(e,r,{get:()=>t[r],enumerable:!(i=ID(t,r))||i.enumerable});return e},Be=(e,t,n)=>(Il(e,t,"default"),n&&Il(n,t,"default")),ze=(e,t,n)=>(n=e!=null?zD(
PD(e)):{},Il(t||!e||!e.__esModule?Ll(n,"default",{value:e,enumerable:!0}):n,e)),oa=e=>Il(Ll({},"__esModule",{value:!0}),e);var aa=D(Am=>{var Pl=class extends Error{constructor(t,n,i){super(i),Error.captureStackTrace(this,this.constructor),this.name=this.constructor.name,this.code=n,this.exitCode=t,this.nestedError=void 0}},
Cm=class extends Pl{constructor(t){super(1,"commander.invalidArgument",t),Error.captureStackTrace(this,this.constructor),this.name=this.constructor.name}};Am.CommanderError=Pl;Am.InvalidArgumentError=
Cm});var Ml=D(Tm=>{var{InvalidArgumentError:DD}=aa(),Om=class{constructor(t,n){switch(this.description=n||"",this.variadic=!1,this.parseArg=void 0,this.defaultValue=void 0,this.defaultValueDescription=void 0,
this.argChoices=void 0,t[0]){case"<":this.required=!0,this._name=t.slice(1,-1);break;case"[":this.required=!1,this._name=t.slice(1,-1);break;default:this.required=!0,this._name=t;break}this._name.endsWith(
"...")&&(this.variadic=!0,this._name=this._name.slice(0,-3))}name(){return this._name}_collectValue(t,n){return n===this.defaultValue||!Array.isArray(n)?[t]:(n.push(t),n)}default(t,n){return this.defaultValue=
t,this.defaultValueDescription=n,this}argParser(t){return this.parseArg=t,this}choices(t){return this.argChoices=t.slice(),this.parseArg=(n,i)=>{if(!this.argChoices.includes(n))throw new DD(`Allowed c\
hoices are ${this.argChoices.join(", ")}.`);return this.variadic?this._collectValue(n,i):n},this}argRequired(){return this.required=!0,this}argOptional(){return this.required=!1,this}};function jD(e){
let t=e.name()+(e.variadic===!0?"...":"");return e.required?"<"+t+">":"["+t+"]"}Tm.Argument=Om;Tm.humanReadableArgName=jD});var zm=D(Nm=>{var{humanReadableArgName:FD}=Ml(),Rm=class{constructor(){this.helpWidth=void 0,this.minWidthToWrap=40,this.sortSubcommands=!1,this.sortOptions=!1,this.showGlobalOptions=!1}prepareContext(t){
this.helpWidth=this.helpWidth??t.helpWidth??80}visibleCommands(t){let n=t.commands.filter(r=>!r._hidden),i=t._getHelpCommand();return i&&!i._hidden&&n.push(i),this.sortSubcommands&&n.sort((r,s)=>r.name().
localeCompare(s.name())),n}compareOptions(t,n){let i=r=>r.short?r.short.replace(/^-/,""):r.long.replace(/^--/,"");return i(t).localeCompare(i(n))}visibleOptions(t){let n=t.options.filter(r=>!r.hidden),
i=t._getHelpOption();if(i&&!i.hidden){let r=i.short&&t._findOption(i.short),s=i.long&&t._findOption(i.long);!r&&!s?n.push(i):i.long&&!s?n.push(t.createOption(i.long,i.description)):i.short&&!r&&n.push(
t.createOption(i.short,i.description))}return this.sortOptions&&n.sort(this.compareOptions),n}visibleGlobalOptions(t){if(!this.showGlobalOptions)return[];let n=[];for(let i=t.parent;i;i=i.parent){let r=i.
options.filter(s=>!s.hidden);n.push(...r)}return this.sortOptions&&n.sort(this.compareOptions),n}visibleArguments(t){return t._argsDescription&&t.registeredArguments.forEach(n=>{n.description=n.description||
t._argsDescription[n.name()]||""}),t.registeredArguments.find(n=>n.description)?t.registeredArguments:[]}subcommandTerm(t){let n=t.registeredArguments.map(i=>FD(i)).join(" ");return t._name+(t._aliases[0]?
"|"+t._aliases[0]:"")+(t.options.length?" [options]":"")+(n?" "+n:"")}optionTerm(t){return t.flags}argumentTerm(t){return t.name()}longestSubcommandTermLength(t,n){return n.visibleCommands(t).reduce((i,r)=>Math.
max(i,this.displayWidth(n.styleSubcommandTerm(n.subcommandTerm(r)))),0)}longestOptionTermLength(t,n){return n.visibleOptions(t).reduce((i,r)=>Math.max(i,this.displayWidth(n.styleOptionTerm(n.optionTerm(
r)))),0)}longestGlobalOptionTermLength(t,n){return n.visibleGlobalOptions(t).reduce((i,r)=>Math.max(i,this.displayWidth(n.styleOptionTerm(n.optionTerm(r)))),0)}longestArgumentTermLength(t,n){return n.
visibleArguments(t).reduce((i,r)=>Math.max(i,this.displayWidth(n.styleArgumentTerm(n.argumentTerm(r)))),0)}commandUsage(t){let n=t._name;t._aliases[0]&&(n=n+"|"+t._aliases[0]);let i="";for(let r=t.parent;r;r=
r.parent)i=r.name()+" "+i;return i+n+" "+t.usage()}commandDescription(t){return t.description()}subcommandDescription(t){return t.summary()||t.description()}optionDescription(t){let n=[];if(t.argChoices&&
n.push(`choices: ${t.argChoices.map(i=>JSON.stringify(i)).join(", ")}`),t.defaultValue!==void 0&&(t.required||t.optional||t.isBoolean()&&typeof t.defaultValue=="boolean")&&n.push(`default: ${t.defaultValueDescription||
JSON.stringify(t.defaultValue)}`),t.presetArg!==void 0&&t.optional&&n.push(`preset: ${JSON.stringify(t.presetArg)}`),t.envVar!==void 0&&n.push(`env: ${t.envVar}`),n.length>0){let i=`(${n.join(", ")})`;
return t.description?`${t.description} ${i}`:i}return t.description}argumentDescription(t){let n=[];if(t.argChoices&&n.push(`choices: ${t.argChoices.map(i=>JSON.stringify(i)).join(", ")}`),t.defaultValue!==
void 0&&n.push(`default: ${t.defaultValueDescription||JSON.stringify(t.defaultValue)}`),n.length>0){let i=`(${n.join(", ")})`;return t.description?`${t.description} ${i}`:i}return t.description}formatItemList(t,n,i){
return n.length===0?[]:[i.styleTitle(t),...n,""]}groupItems(t,n,i){let r=new Map;return t.forEach(s=>{let o=i(s);r.has(o)||r.set(o,[])}),n.forEach(s=>{let o=i(s);r.has(o)||r.set(o,[]),r.get(o).push(s)}),
r}formatHelp(t,n){let i=n.padWidth(t,n),r=n.helpWidth??80;function s(d,p){return n.formatItem(d,i,p,n)}let o=[`${n.styleTitle("Usage:")} ${n.styleUsage(n.commandUsage(t))}`,""],a=n.commandDescription(
t);a.length>0&&(o=o.concat([n.boxWrap(n.styleCommandDescription(a),r),""]));let c=n.visibleArguments(t).map(d=>s(n.styleArgumentTerm(n.argumentTerm(d)),n.styleArgumentDescription(n.argumentDescription(
d))));if(o=o.concat(this.formatItemList("Arguments:",c,n)),this.groupItems(t.options,n.visibleOptions(t),d=>d.helpGroupHeading??"Options:").forEach((d,p)=>{let m=d.map(f=>s(n.styleOptionTerm(n.optionTerm(
f)),n.styleOptionDescription(n.optionDescription(f))));o=o.concat(this.formatItemList(p,m,n))}),n.showGlobalOptions){let d=n.visibleGlobalOptions(t).map(p=>s(n.styleOptionTerm(n.optionTerm(p)),n.styleOptionDescription(
n.optionDescription(p))));o=o.concat(this.formatItemList("Global Options:",d,n))}return this.groupItems(t.commands,n.visibleCommands(t),d=>d.helpGroup()||"Commands:").forEach((d,p)=>{let m=d.map(f=>s(
n.styleSubcommandTerm(n.subcommandTerm(f)),n.styleSubcommandDescription(n.subcommandDescription(f))));o=o.concat(this.formatItemList(p,m,n))}),o.join(`
`)}displayWidth(t){return Yv(t).length}styleTitle(t){return t}styleUsage(t){return t.split(" ").map(n=>n==="[options]"?this.styleOptionText(n):n==="[command]"?this.styleSubcommandText(n):n[0]==="["||n[0]===
"<"?this.styleArgumentText(n):this.styleCommandText(n)).join(" ")}styleCommandDescription(t){return this.styleDescriptionText(t)}styleOptionDescription(t){return this.styleDescriptionText(t)}styleSubcommandDescription(t){
return this.styleDescriptionText(t)}styleArgumentDescription(t){return this.styleDescriptionText(t)}styleDescriptionText(t){return t}styleOptionTerm(t){return this.styleOptionText(t)}styleSubcommandTerm(t){
return t.split(" ").map(n=>n==="[options]"?this.styleOptionText(n):n[0]==="["||n[0]==="<"?this.styleArgumentText(n):this.styleSubcommandText(n)).join(" ")}styleArgumentTerm(t){return this.styleArgumentText(
t)}styleOptionText(t){return t}styleArgumentText(t){return t}styleSubcommandText(t){return t}styleCommandText(t){return t}padWidth(t,n){return Math.max(n.longestOptionTermLength(t,n),n.longestGlobalOptionTermLength(
t,n),n.longestSubcommandTermLength(t,n),n.longestArgumentTermLength(t,n))}preformatted(t){return/\n[^\S\r\n]/.test(t)}formatItem(t,n,i,r){let o=" ".repeat(2);if(!i)return o+t;let a=t.padEnd(n+t.length-
r.displayWidth(t)),c=2,u=(this.helpWidth??80)-n-c-2,d;return u<this.minWidthToWrap||r.preformatted(i)?d=i:d=r.boxWrap(i,u).replace(/\n/g,`
`+" ".repeat(n+c)),o+a+" ".repeat(c)+d.replace(/\n/g,`
${o}`)}boxWrap(t,n){if(n<this.minWidthToWrap)return t;let i=t.split(/\r\n|\n/),r=/[\s]*[^\s]+/g,s=[];return i.forEach(o=>{let a=o.match(r);if(a===null){s.push("");return}let c=[a.shift()],l=this.displayWidth(
c[0]);a.forEach(u=>{let d=this.displayWidth(u);if(l+d<=n){c.push(u),l+=d;return}s.push(c.join(""));let p=u.trimStart();c=[p],l=this.displayWidth(p)}),s.push(c.join(""))}),s.join(`
`)}};function Yv(e){let t=/\x1b\[\d*(;\d*)*m/g;return e.replace(t,"")}Nm.Help=Rm;Nm.stripColor=Yv});var Mm=D(Pm=>{var{InvalidArgumentError:qD}=aa(),Im=class{constructor(t,n){this.flags=t,this.description=n||"",this.required=t.includes("<"),this.optional=t.includes("["),this.variadic=/\w\.\.\.[>\]]$/.
test(t),this.mandatory=!1;let i=BD(t);this.short=i.shortFlag,this.long=i.longFlag,this.negate=!1,this.long&&(this.negate=this.long.startsWith("--no-")),this.defaultValue=void 0,this.defaultValueDescription=
void 0,this.presetArg=void 0,this.envVar=void 0,this.parseArg=void 0,this.hidden=!1,this.argChoices=void 0,this.conflictsWith=[],this.implied=void 0,this.helpGroupHeading=void 0}default(t,n){return this.
defaultValue=t,this.defaultValueDescription=n,this}preset(t){return this.presetArg=t,this}conflicts(t){return this.conflictsWith=this.conflictsWith.concat(t),this}implies(t){let n=t;return typeof t=="\
string"&&(n={[t]:!0}),this.implied=Object.assign(this.implied||{},n),this}env(t){return this.envVar=t,this}argParser(t){return this.parseArg=t,this}makeOptionMandatory(t=!0){return this.mandatory=!!t,
this}hideHelp(t=!0){return this.hidden=!!t,this}_collectValue(t,n){return n===this.defaultValue||!Array.isArray(n)?[t]:(n.push(t),n)}choices(t){return this.argChoices=t.slice(),this.parseArg=(n,i)=>{if(!this.
argChoices.includes(n))throw new qD(`Allowed choices are ${this.argChoices.join(", ")}.`);return this.variadic?this._collectValue(n,i):n},this}name(){return this.long?this.long.replace(/^--/,""):this.
short.replace(/^-/,"")}attributeName(){return this.negate?Jv(this.name().replace(/^no-/,"")):Jv(this.name())}helpGroup(t){return this.helpGroupHeading=t,this}is(t){return this.short===t||this.long===t}isBoolean(){
return!this.required&&!this.optional&&!this.negate}},Lm=class{constructor(t){this.positiveOptions=new Map,this.negativeOptions=new Map,this.dualOptions=new Set,t.forEach(n=>{n.negate?this.negativeOptions.
set(n.attributeName(),n):this.positiveOptions.set(n.attributeName(),n)}),this.negativeOptions.forEach((n,i)=>{this.positiveOptions.has(i)&&this.dualOptions.add(i)})}valueFromOption(t,n){let i=n.attributeName();
if(!this.dualOptions.has(i))return!0;let r=this.negativeOptions.get(i).presetArg,s=r!==void 0?r:!1;return n.negate===(s===t)}};function Jv(e){return e.split("-").reduce((t,n)=>t+n[0].toUpperCase()+n.slice(
1))}function BD(e){let t,n,i=/^-[^-]$/,r=/^--[^-]/,s=e.split(/[ |,]+/).concat("guard");if(i.test(s[0])&&(t=s.shift()),r.test(s[0])&&(n=s.shift()),!t&&i.test(s[0])&&(t=s.shift()),!t&&r.test(s[0])&&(t=n,
n=s.shift()),s[0].startsWith("-")){let o=s[0],a=`option creation failed due to '${o}' in option flags '${e}'`;throw/^-[^-][^-]/.test(o)?new Error(`${a}
- a short flag is a single dash and a single character
  - either use a single dash and a single character (for a short flag)
  - or use a double dash for a long option (and can have two, like '--ws, --workspace')`):i.test(o)?new Error(`${a}
- too many short flags`):r.test(o)?new Error(`${a}
- too many long flags`):new Error(`${a}
- unrecognised flag format`)}if(t===void 0&&n===void 0)throw new Error(`option creation failed due to no flags found in '${e}'.`);return{shortFlag:t,longFlag:n}}Pm.Option=Im;Pm.DualOptions=Lm});var Qv=D(Xv=>{function UD(e,t){if(Math.abs(e.length-t.length)>3)return Math.max(e.length,t.length);let n=[];for(let i=0;i<=e.length;i++)n[i]=[i];for(let i=0;i<=t.length;i++)n[0][i]=i;for(let i=1;i<=t.
length;i++)for(let r=1;r<=e.length;r++){let s=1;e[r-1]===t[i-1]?s=0:s=1,n[r][i]=Math.min(n[r-1][i]+1,n[r][i-1]+1,n[r-1][i-1]+s),r>1&&i>1&&e[r-1]===t[i-2]&&e[r-2]===t[i-1]&&(n[r][i]=Math.min(n[r][i],n[r-
2][i-2]+1))}return n[e.length][t.length]}function WD(e,t){if(!t||t.length===0)return"";t=Array.from(new Set(t));let n=e.startsWith("--");n&&(e=e.slice(2),t=t.map(o=>o.slice(2)));let i=[],r=3,s=.4;return t.
forEach(o=>{if(o.length<=1)return;let a=UD(e,o),c=Math.max(e.length,o.length);(c-a)/c>s&&(a<r?(r=a,i=[o]):a===r&&i.push(o))}),i.sort((o,a)=>o.localeCompare(a)),n&&(i=i.map(o=>`--${o}`)),i.length>1?`
(Did you mean one of ${i.join(", ")}?)`:i.length===1?`
(Did you mean ${i[0]}?)`:""}Xv.suggestSimilar=WD});var ik=D(Bm=>{var HD=require("node:events").EventEmitter,Dm=require("node:child_process"),wi=require("node:path"),Dl=require("node:fs"),_e=require("node:process"),{Argument:KD,humanReadableArgName:ZD}=Ml(),
{CommanderError:jm}=aa(),{Help:GD,stripColor:VD}=zm(),{Option:ek,DualOptions:YD}=Mm(),{suggestSimilar:tk}=Qv(),Fm=class e extends HD{constructor(t){super(),this.commands=[],this.options=[],this.parent=
null,this._allowUnknownOption=!1,this._allowExcessArguments=!1,this.registeredArguments=[],this._args=this.registeredArguments,this.args=[],this.rawArgs=[],this.processedArgs=[],this._scriptPath=null,
this._name=t||"",this._optionValues={},this._optionValueSources={},this._storeOptionsAsProperties=!1,this._actionHandler=null,this._executableHandler=!1,this._executableFile=null,this._executableDir=null,
this._defaultCommandName=null,this._exitCallback=null,this._aliases=[],this._combineFlagAndOptionalValue=!0,this._description="",this._summary="",this._argsDescription=void 0,this._enablePositionalOptions=
!1,this._passThroughOptions=!1,this._lifeCycleHooks={},this._showHelpAfterError=!1,this._showSuggestionAfterError=!0,this._savedState=null,this._outputConfiguration={writeOut:n=>_e.stdout.write(n),writeErr:n=>_e.
stderr.write(n),outputError:(n,i)=>i(n),getOutHelpWidth:()=>_e.stdout.isTTY?_e.stdout.columns:void 0,getErrHelpWidth:()=>_e.stderr.isTTY?_e.stderr.columns:void 0,getOutHasColors:()=>qm()??(_e.stdout.isTTY&&
_e.stdout.hasColors?.()),getErrHasColors:()=>qm()??(_e.stderr.isTTY&&_e.stderr.hasColors?.()),stripColor:n=>VD(n)},this._hidden=!1,this._helpOption=void 0,this._addImplicitHelpCommand=void 0,this._helpCommand=
void 0,this._helpConfiguration={},this._helpGroupHeading=void 0,this._defaultCommandGroup=void 0,this._defaultOptionGroup=void 0}copyInheritedSettings(t){return this._outputConfiguration=t._outputConfiguration,
this._helpOption=t._helpOption,this._helpCommand=t._helpCommand,this._helpConfiguration=t._helpConfiguration,this._exitCallback=t._exitCallback,this._storeOptionsAsProperties=t._storeOptionsAsProperties,
this._combineFlagAndOptionalValue=t._combineFlagAndOptionalValue,this._allowExcessArguments=t._allowExcessArguments,this._enablePositionalOptions=t._enablePositionalOptions,this._showHelpAfterError=t.
_showHelpAfterError,this._showSuggestionAfterError=t._showSuggestionAfterError,this}_getCommandAndAncestors(){let t=[];for(let n=this;n;n=n.parent)t.push(n);return t}command(t,n,i){let r=n,s=i;typeof r==
"object"&&r!==null&&(s=r,r=null),s=s||{};let[,o,a]=t.match(/([^ ]+) *(.*)/),c=this.createCommand(o);return r&&(c.description(r),c._executableHandler=!0),s.isDefault&&(this._defaultCommandName=c._name),
c._hidden=!!(s.noHelp||s.hidden),c._executableFile=s.executableFile||null,a&&c.arguments(a),this._registerCommand(c),c.parent=this,c.copyInheritedSettings(this),r?this:c}createCommand(t){return new e(
t)}createHelp(){return Object.assign(new GD,this.configureHelp())}configureHelp(t){return t===void 0?this._helpConfiguration:(this._helpConfiguration=t,this)}configureOutput(t){return t===void 0?this.
_outputConfiguration:(this._outputConfiguration={...this._outputConfiguration,...t},this)}showHelpAfterError(t=!0){return typeof t!="string"&&(t=!!t),this._showHelpAfterError=t,this}showSuggestionAfterError(t=!0){
return this._showSuggestionAfterError=!!t,this}addCommand(t,n){if(!t._name)throw new Error(`Command passed to .addCommand() must have a name
- specify the name in Command constructor or using .name()`);return n=n||{},n.isDefault&&(this._defaultCommandName=t._name),(n.noHelp||n.hidden)&&(t._hidden=!0),this._registerCommand(t),t.parent=this,
t._checkForBrokenPassThrough(),this}createArgument(t,n){return new KD(t,n)}argument(t,n,i,r){let s=this.createArgument(t,n);return typeof i=="function"?s.default(r).argParser(i):s.default(i),this.addArgument(
s),this}arguments(t){return t.trim().split(/ +/).forEach(n=>{this.argument(n)}),this}addArgument(t){let n=this.registeredArguments.slice(-1)[0];if(n?.variadic)throw new Error(`only the last argument c\
an be variadic '${n.name()}'`);if(t.required&&t.defaultValue!==void 0&&t.parseArg===void 0)throw new Error(`a default value for a required argument is never used: '${t.name()}'`);return this.registeredArguments.
push(t),this}helpCommand(t,n){if(typeof t=="boolean")return this._addImplicitHelpCommand=t,t&&this._defaultCommandGroup&&this._initCommandGroup(this._getHelpCommand()),this;let i=t??"help [command]",[
,r,s]=i.match(/([^ ]+) *(.*)/),o=n??"display help for command",a=this.createCommand(r);return a.helpOption(!1),s&&a.arguments(s),o&&a.description(o),this._addImplicitHelpCommand=!0,this._helpCommand=a,
(t||n)&&this._initCommandGroup(a),this}addHelpCommand(t,n){return typeof t!="object"?(this.helpCommand(t,n),this):(this._addImplicitHelpCommand=!0,this._helpCommand=t,this._initCommandGroup(t),this)}_getHelpCommand(){
return this._addImplicitHelpCommand??(this.commands.length&&!this._actionHandler&&!this._findCommand("help"))?(this._helpCommand===void 0&&this.helpCommand(void 0,void 0),this._helpCommand):null}hook(t,n){
let i=["preSubcommand","preAction","postAction"];if(!i.includes(t))throw new Error(`Unexpected value for event passed to hook : '${t}'.
Expecting one of '${i.join("', '")}'`);return this._lifeCycleHooks[t]?this._lifeCycleHooks[t].push(n):this._lifeCycleHooks[t]=[n],this}exitOverride(t){return t?this._exitCallback=t:this._exitCallback=
n=>{if(n.code!=="commander.executeSubCommandAsync")throw n},this}_exit(t,n,i){this._exitCallback&&this._exitCallback(new jm(t,n,i)),_e.exit(t)}action(t){let n=i=>{let r=this.registeredArguments.length,
s=i.slice(0,r);return this._storeOptionsAsProperties?s[r]=this:s[r]=this.opts(),s.push(this),t.apply(this,s)};return this._actionHandler=n,this}createOption(t,n){return new ek(t,n)}_callParseArg(t,n,i,r){
try{return t.parseArg(n,i)}catch(s){if(s.code==="commander.invalidArgument"){let o=`${r} ${s.message}`;this.error(o,{exitCode:s.exitCode,code:s.code})}throw s}}_registerOption(t){let n=t.short&&this._findOption(
t.short)||t.long&&this._findOption(t.long);if(n){let i=t.long&&this._findOption(t.long)?t.long:t.short;throw new Error(`Cannot add option '${t.flags}'${this._name&&` to command '${this._name}'`} due t\
o conflicting flag '${i}'
-  already used by option '${n.flags}'`)}this._initOptionGroup(t),this.options.push(t)}_registerCommand(t){let n=r=>[r.name()].concat(r.aliases()),i=n(t).find(r=>this._findCommand(r));if(i){let r=n(this.
_findCommand(i)).join("|"),s=n(t).join("|");throw new Error(`cannot add command '${s}' as already have command '${r}'`)}this._initCommandGroup(t),this.commands.push(t)}addOption(t){this._registerOption(
t);let n=t.name(),i=t.attributeName();if(t.negate){let s=t.long.replace(/^--no-/,"--");this._findOption(s)||this.setOptionValueWithSource(i,t.defaultValue===void 0?!0:t.defaultValue,"default")}else t.
defaultValue!==void 0&&this.setOptionValueWithSource(i,t.defaultValue,"default");let r=(s,o,a)=>{s==null&&t.presetArg!==void 0&&(s=t.presetArg);let c=this.getOptionValue(i);s!==null&&t.parseArg?s=this.
_callParseArg(t,s,c,o):s!==null&&t.variadic&&(s=t._collectValue(s,c)),s==null&&(t.negate?s=!1:t.isBoolean()||t.optional?s=!0:s=""),this.setOptionValueWithSource(i,s,a)};return this.on("option:"+n,s=>{
let o=`error: option '${t.flags}' argument '${s}' is invalid.`;r(s,o,"cli")}),t.envVar&&this.on("optionEnv:"+n,s=>{let o=`error: option '${t.flags}' value '${s}' from env '${t.envVar}' is invalid.`;r(
s,o,"env")}),this}_optionEx(t,n,i,r,s){if(typeof n=="object"&&n instanceof ek)throw new Error("To add an Option object use addOption() instead of option() or requiredOption()");let o=this.createOption(
n,i);if(o.makeOptionMandatory(!!t.mandatory),typeof r=="function")o.default(s).argParser(r);else if(r instanceof RegExp){let a=r;r=(c,l)=>{let u=a.exec(c);return u?u[0]:l},o.default(s).argParser(r)}else
o.default(r);return this.addOption(o)}option(t,n,i,r){return this._optionEx({},t,n,i,r)}requiredOption(t,n,i,r){return this._optionEx({mandatory:!0},t,n,i,r)}combineFlagAndOptionalValue(t=!0){return this.
_combineFlagAndOptionalValue=!!t,this}allowUnknownOption(t=!0){return this._allowUnknownOption=!!t,this}allowExcessArguments(t=!0){return this._allowExcessArguments=!!t,this}enablePositionalOptions(t=!0){
return this._enablePositionalOptions=!!t,this}passThroughOptions(t=!0){return this._passThroughOptions=!!t,this._checkForBrokenPassThrough(),this}_checkForBrokenPassThrough(){if(this.parent&&this._passThroughOptions&&
!this.parent._enablePositionalOptions)throw new Error(`passThroughOptions cannot be used for '${this._name}' without turning on enablePositionalOptions for parent command(s)`)}storeOptionsAsProperties(t=!0){
if(this.options.length)throw new Error("call .storeOptionsAsProperties() before adding options");if(Object.keys(this._optionValues).length)throw new Error("call .storeOptionsAsProperties() before sett\
ing option values");return this._storeOptionsAsProperties=!!t,this}getOptionValue(t){return this._storeOptionsAsProperties?this[t]:this._optionValues[t]}setOptionValue(t,n){return this.setOptionValueWithSource(
t,n,void 0)}setOptionValueWithSource(t,n,i){return this._storeOptionsAsProperties?this[t]=n:this._optionValues[t]=n,this._optionValueSources[t]=i,this}getOptionValueSource(t){return this._optionValueSources[t]}getOptionValueSourceWithGlobals(t){
let n;return this._getCommandAndAncestors().forEach(i=>{i.getOptionValueSource(t)!==void 0&&(n=i.getOptionValueSource(t))}),n}_prepareUserArgs(t,n){if(t!==void 0&&!Array.isArray(t))throw new Error("fi\
rst parameter to parse must be array or undefined");if(n=n||{},t===void 0&&n.from===void 0){_e.versions?.electron&&(n.from="electron");let r=_e.execArgv??[];(r.includes("-e")||r.includes("--eval")||r.
includes("-p")||r.includes("--print"))&&(n.from="eval")}t===void 0&&(t=_e.argv),this.rawArgs=t.slice();let i;switch(n.from){case void 0:case"node":this._scriptPath=t[1],i=t.slice(2);break;case"electro\
n":_e.defaultApp?(this._scriptPath=t[1],i=t.slice(2)):i=t.slice(1);break;case"user":i=t.slice(0);break;case"eval":i=t.slice(1);break;default:throw new Error(`unexpected parse option { from: '${n.from}\
' }`)}return!this._name&&this._scriptPath&&this.nameFromFilename(this._scriptPath),this._name=this._name||"program",i}parse(t,n){this._prepareForParse();let i=this._prepareUserArgs(t,n);return this._parseCommand(
[],i),this}async parseAsync(t,n){this._prepareForParse();let i=this._prepareUserArgs(t,n);return await this._parseCommand([],i),this}_prepareForParse(){this._savedState===null?this.saveStateBeforeParse():
this.restoreStateBeforeParse()}saveStateBeforeParse(){this._savedState={_name:this._name,_optionValues:{...this._optionValues},_optionValueSources:{...this._optionValueSources}}}restoreStateBeforeParse(){
if(this._storeOptionsAsProperties)throw new Error(`Can not call parse again when storeOptionsAsProperties is true.
- either make a new Command for each call to parse, or stop storing options as properties`);this._name=this._savedState._name,this._scriptPath=null,this.rawArgs=[],this._optionValues={...this._savedState.
_optionValues},this._optionValueSources={...this._savedState._optionValueSources},this.args=[],this.processedArgs=[]}_checkForMissingExecutable(t,n,i){if(Dl.existsSync(t))return;let r=n?`searched for \
local subcommand relative to directory '${n}'`:"no directory for search for local subcommand, use .executableDir() to supply a custom directory",s=`'${t}' does not exist
 - if '${i}' is not meant to be an executable command, remove description parameter from '.command()' and use '.description()' instead
 - if the default executable name is not suitable, use the executableFile option to supply a custom name or path
 - ${r}`;throw new Error(s)}_executeSubCommand(t,n){n=n.slice();let i=!1,r=[".js",".ts",".tsx",".mjs",".cjs"];function s(u,d){let p=wi.resolve(u,d);if(Dl.existsSync(p))return p;if(r.includes(wi.extname(
d)))return;let m=r.find(f=>Dl.existsSync(`${p}${f}`));if(m)return`${p}${m}`}this._checkForMissingMandatoryOptions(),this._checkForConflictingOptions();let o=t._executableFile||`${this._name}-${t._name}`,
a=this._executableDir||"";if(this._scriptPath){let u;try{u=Dl.realpathSync(this._scriptPath)}catch{u=this._scriptPath}a=wi.resolve(wi.dirname(u),a)}if(a){let u=s(a,o);if(!u&&!t._executableFile&&this._scriptPath){
let d=wi.basename(this._scriptPath,wi.extname(this._scriptPath));d!==this._name&&(u=s(a,`${d}-${t._name}`))}o=u||o}i=r.includes(wi.extname(o));let c;_e.platform!=="win32"?i?(n.unshift(o),n=nk(_e.execArgv).
concat(n),c=Dm.spawn(_e.argv[0],n,{stdio:"inherit"})):c=Dm.spawn(o,n,{stdio:"inherit"}):(this._checkForMissingExecutable(o,a,t._name),n.unshift(o),n=nk(_e.execArgv).concat(n),c=Dm.spawn(_e.execPath,n,
{stdio:"inherit"})),c.killed||["SIGUSR1","SIGUSR2","SIGTERM","SIGINT","SIGHUP"].forEach(d=>{_e.on(d,()=>{c.killed===!1&&c.exitCode===null&&c.kill(d)})});let l=this._exitCallback;c.on("close",u=>{u=u??
1,l?l(new jm(u,"commander.executeSubCommandAsync","(close)")):_e.exit(u)}),c.on("error",u=>{if(u.code==="ENOENT")this._checkForMissingExecutable(o,a,t._name);else if(u.code==="EACCES")throw new Error(
`'${o}' not executable`);if(!l)_e.exit(1);else{let d=new jm(1,"commander.executeSubCommandAsync","(error)");d.nestedError=u,l(d)}}),this.runningCommand=c}_dispatchSubcommand(t,n,i){let r=this._findCommand(
t);r||this.help({error:!0}),r._prepareForParse();let s;return s=this._chainOrCallSubCommandHook(s,r,"preSubcommand"),s=this._chainOrCall(s,()=>{if(r._executableHandler)this._executeSubCommand(r,n.concat(
i));else return r._parseCommand(n,i)}),s}_dispatchHelpCommand(t){t||this.help();let n=this._findCommand(t);return n&&!n._executableHandler&&n.help(),this._dispatchSubcommand(t,[],[this._getHelpOption()?.
long??this._getHelpOption()?.short??"--help"])}_checkNumberOfArguments(){this.registeredArguments.forEach((t,n)=>{t.required&&this.args[n]==null&&this.missingArgument(t.name())}),!(this.registeredArguments.
length>0&&this.registeredArguments[this.registeredArguments.length-1].variadic)&&this.args.length>this.registeredArguments.length&&this._excessArguments(this.args)}_processArguments(){let t=(i,r,s)=>{
let o=r;if(r!==null&&i.parseArg){let a=`error: command-argument value '${r}' is invalid for argument '${i.name()}'.`;o=this._callParseArg(i,r,s,a)}return o};this._checkNumberOfArguments();let n=[];this.
registeredArguments.forEach((i,r)=>{let s=i.defaultValue;i.variadic?r<this.args.length?(s=this.args.slice(r),i.parseArg&&(s=s.reduce((o,a)=>t(i,a,o),i.defaultValue))):s===void 0&&(s=[]):r<this.args.length&&
(s=this.args[r],i.parseArg&&(s=t(i,s,i.defaultValue))),n[r]=s}),this.processedArgs=n}_chainOrCall(t,n){return t?.then&&typeof t.then=="function"?t.then(()=>n()):n()}_chainOrCallHooks(t,n){let i=t,r=[];
return this._getCommandAndAncestors().reverse().filter(s=>s._lifeCycleHooks[n]!==void 0).forEach(s=>{s._lifeCycleHooks[n].forEach(o=>{r.push({hookedCommand:s,callback:o})})}),n==="postAction"&&r.reverse(),
r.forEach(s=>{i=this._chainOrCall(i,()=>s.callback(s.hookedCommand,this))}),i}_chainOrCallSubCommandHook(t,n,i){let r=t;return this._lifeCycleHooks[i]!==void 0&&this._lifeCycleHooks[i].forEach(s=>{r=this.
_chainOrCall(r,()=>s(this,n))}),r}_parseCommand(t,n){let i=this.parseOptions(n);if(this._parseOptionsEnv(),this._parseOptionsImplied(),t=t.concat(i.operands),n=i.unknown,this.args=t.concat(n),t&&this.
_findCommand(t[0]))return this._dispatchSubcommand(t[0],t.slice(1),n);if(this._getHelpCommand()&&t[0]===this._getHelpCommand().name())return this._dispatchHelpCommand(t[1]);if(this._defaultCommandName)
return this._outputHelpIfRequested(n),this._dispatchSubcommand(this._defaultCommandName,t,n);this.commands.length&&this.args.length===0&&!this._actionHandler&&!this._defaultCommandName&&this.help({error:!0}),
this._outputHelpIfRequested(i.unknown),this._checkForMissingMandatoryOptions(),this._checkForConflictingOptions();let r=()=>{i.unknown.length>0&&this.unknownOption(i.unknown[0])},s=`command:${this.name()}`;
if(this._actionHandler){r(),this._processArguments();let o;return o=this._chainOrCallHooks(o,"preAction"),o=this._chainOrCall(o,()=>this._actionHandler(this.processedArgs)),this.parent&&(o=this._chainOrCall(
o,()=>{this.parent.emit(s,t,n)})),o=this._chainOrCallHooks(o,"postAction"),o}if(this.parent?.listenerCount(s))r(),this._processArguments(),this.parent.emit(s,t,n);else if(t.length){if(this._findCommand(
"*"))return this._dispatchSubcommand("*",t,n);this.listenerCount("command:*")?this.emit("command:*",t,n):this.commands.length?this.unknownCommand():(r(),this._processArguments())}else this.commands.length?
(r(),this.help({error:!0})):(r(),this._processArguments())}_findCommand(t){if(t)return this.commands.find(n=>n._name===t||n._aliases.includes(t))}_findOption(t){return this.options.find(n=>n.is(t))}_checkForMissingMandatoryOptions(){
this._getCommandAndAncestors().forEach(t=>{t.options.forEach(n=>{n.mandatory&&t.getOptionValue(n.attributeName())===void 0&&t.missingMandatoryOptionValue(n)})})}_checkForConflictingLocalOptions(){let t=this.
options.filter(i=>{let r=i.attributeName();return this.getOptionValue(r)===void 0?!1:this.getOptionValueSource(r)!=="default"});t.filter(i=>i.conflictsWith.length>0).forEach(i=>{let r=t.find(s=>i.conflictsWith.
includes(s.attributeName()));r&&this._conflictingOption(i,r)})}_checkForConflictingOptions(){this._getCommandAndAncestors().forEach(t=>{t._checkForConflictingLocalOptions()})}parseOptions(t){let n=[],
i=[],r=n;function s(u){return u.length>1&&u[0]==="-"}let o=u=>/^-(\d+|\d*\.\d+)(e[+-]?\d+)?$/.test(u)?!this._getCommandAndAncestors().some(d=>d.options.map(p=>p.short).some(p=>/^-\d$/.test(p))):!1,a=null,
c=null,l=0;for(;l<t.length||c;){let u=c??t[l++];if(c=null,u==="--"){r===i&&r.push(u),r.push(...t.slice(l));break}if(a&&(!s(u)||o(u))){this.emit(`option:${a.name()}`,u);continue}if(a=null,s(u)){let d=this.
_findOption(u);if(d){if(d.required){let p=t[l++];p===void 0&&this.optionMissingArgument(d),this.emit(`option:${d.name()}`,p)}else if(d.optional){let p=null;l<t.length&&(!s(t[l])||o(t[l]))&&(p=t[l++]),
this.emit(`option:${d.name()}`,p)}else this.emit(`option:${d.name()}`);a=d.variadic?d:null;continue}}if(u.length>2&&u[0]==="-"&&u[1]!=="-"){let d=this._findOption(`-${u[1]}`);if(d){d.required||d.optional&&
this._combineFlagAndOptionalValue?this.emit(`option:${d.name()}`,u.slice(2)):(this.emit(`option:${d.name()}`),c=`-${u.slice(2)}`);continue}}if(/^--[^=]+=/.test(u)){let d=u.indexOf("="),p=this._findOption(
u.slice(0,d));if(p&&(p.required||p.optional)){this.emit(`option:${p.name()}`,u.slice(d+1));continue}}if(r===n&&s(u)&&!(this.commands.length===0&&o(u))&&(r=i),(this._enablePositionalOptions||this._passThroughOptions)&&
n.length===0&&i.length===0){if(this._findCommand(u)){n.push(u),i.push(...t.slice(l));break}else if(this._getHelpCommand()&&u===this._getHelpCommand().name()){n.push(u,...t.slice(l));break}else if(this.
_defaultCommandName){i.push(u,...t.slice(l));break}}if(this._passThroughOptions){r.push(u,...t.slice(l));break}r.push(u)}return{operands:n,unknown:i}}opts(){if(this._storeOptionsAsProperties){let t={},
n=this.options.length;for(let i=0;i<n;i++){let r=this.options[i].attributeName();t[r]=r===this._versionOptionName?this._version:this[r]}return t}return this._optionValues}optsWithGlobals(){return this.
_getCommandAndAncestors().reduce((t,n)=>Object.assign(t,n.opts()),{})}error(t,n){this._outputConfiguration.outputError(`${t}
`,this._outputConfiguration.writeErr),typeof this._showHelpAfterError=="string"?this._outputConfiguration.writeErr(`${this._showHelpAfterError}
`):this._showHelpAfterError&&(this._outputConfiguration.writeErr(`
`),this.outputHelp({error:!0}));let i=n||{},r=i.exitCode||1,s=i.code||"commander.error";this._exit(r,s,t)}_parseOptionsEnv(){this.options.forEach(t=>{if(t.envVar&&t.envVar in _e.env){let n=t.attributeName();
(this.getOptionValue(n)===void 0||["default","config","env"].includes(this.getOptionValueSource(n)))&&(t.required||t.optional?this.emit(`optionEnv:${t.name()}`,_e.env[t.envVar]):this.emit(`optionEnv:${t.
name()}`))}})}_parseOptionsImplied(){let t=new YD(this.options),n=i=>this.getOptionValue(i)!==void 0&&!["default","implied"].includes(this.getOptionValueSource(i));this.options.filter(i=>i.implied!==void 0&&
n(i.attributeName())&&t.valueFromOption(this.getOptionValue(i.attributeName()),i)).forEach(i=>{Object.keys(i.implied).filter(r=>!n(r)).forEach(r=>{this.setOptionValueWithSource(r,i.implied[r],"implied")})})}missingArgument(t){
let n=`error: missing required argument '${t}'`;this.error(n,{code:"commander.missingArgument"})}optionMissingArgument(t){let n=`error: option '${t.flags}' argument missing`;this.error(n,{code:"comman\
der.optionMissingArgument"})}missingMandatoryOptionValue(t){let n=`error: required option '${t.flags}' not specified`;this.error(n,{code:"commander.missingMandatoryOptionValue"})}_conflictingOption(t,n){
let i=o=>{let a=o.attributeName(),c=this.getOptionValue(a),l=this.options.find(d=>d.negate&&a===d.attributeName()),u=this.options.find(d=>!d.negate&&a===d.attributeName());return l&&(l.presetArg===void 0&&
c===!1||l.presetArg!==void 0&&c===l.presetArg)?l:u||o},r=o=>{let a=i(o),c=a.attributeName();return this.getOptionValueSource(c)==="env"?`environment variable '${a.envVar}'`:`option '${a.flags}'`},s=`e\
rror: ${r(t)} cannot be used with ${r(n)}`;this.error(s,{code:"commander.conflictingOption"})}unknownOption(t){if(this._allowUnknownOption)return;let n="";if(t.startsWith("--")&&this._showSuggestionAfterError){
let r=[],s=this;do{let o=s.createHelp().visibleOptions(s).filter(a=>a.long).map(a=>a.long);r=r.concat(o),s=s.parent}while(s&&!s._enablePositionalOptions);n=tk(t,r)}let i=`error: unknown option '${t}'${n}`;
this.error(i,{code:"commander.unknownOption"})}_excessArguments(t){if(this._allowExcessArguments)return;let n=this.registeredArguments.length,i=n===1?"":"s",s=`error: too many arguments${this.parent?`\
 for '${this.name()}'`:""}. Expected ${n} argument${i} but got ${t.length}.`;this.error(s,{code:"commander.excessArguments"})}unknownCommand(){let t=this.args[0],n="";if(this._showSuggestionAfterError){
let r=[];this.createHelp().visibleCommands(this).forEach(s=>{r.push(s.name()),s.alias()&&r.push(s.alias())}),n=tk(t,r)}let i=`error: unknown command '${t}'${n}`;this.error(i,{code:"commander.unknownCo\
mmand"})}version(t,n,i){if(t===void 0)return this._version;this._version=t,n=n||"-V, --version",i=i||"output the version number";let r=this.createOption(n,i);return this._versionOptionName=r.attributeName(),
this._registerOption(r),this.on("option:"+r.name(),()=>{this._outputConfiguration.writeOut(`${t}
`),this._exit(0,"commander.version",t)}),this}description(t,n){return t===void 0&&n===void 0?this._description:(this._description=t,n&&(this._argsDescription=n),this)}summary(t){return t===void 0?this.
_summary:(this._summary=t,this)}alias(t){if(t===void 0)return this._aliases[0];let n=this;if(this.commands.length!==0&&this.commands[this.commands.length-1]._executableHandler&&(n=this.commands[this.commands.
length-1]),t===n._name)throw new Error("Command alias can't be the same as its name");let i=this.parent?._findCommand(t);if(i){let r=[i.name()].concat(i.aliases()).join("|");throw new Error(`cannot ad\
d alias '${t}' to command '${this.name()}' as already have command '${r}'`)}return n._aliases.push(t),this}aliases(t){return t===void 0?this._aliases:(t.forEach(n=>this.alias(n)),this)}usage(t){if(t===
void 0){if(this._usage)return this._usage;let n=this.registeredArguments.map(i=>ZD(i));return[].concat(this.options.length||this._helpOption!==null?"[options]":[],this.commands.length?"[command]":[],this.
registeredArguments.length?n:[]).join(" ")}return this._usage=t,this}name(t){return t===void 0?this._name:(this._name=t,this)}helpGroup(t){return t===void 0?this._helpGroupHeading??"":(this._helpGroupHeading=
t,this)}commandsGroup(t){return t===void 0?this._defaultCommandGroup??"":(this._defaultCommandGroup=t,this)}optionsGroup(t){return t===void 0?this._defaultOptionGroup??"":(this._defaultOptionGroup=t,this)}_initOptionGroup(t){
this._defaultOptionGroup&&!t.helpGroupHeading&&t.helpGroup(this._defaultOptionGroup)}_initCommandGroup(t){this._defaultCommandGroup&&!t.helpGroup()&&t.helpGroup(this._defaultCommandGroup)}nameFromFilename(t){
return this._name=wi.basename(t,wi.extname(t)),this}executableDir(t){return t===void 0?this._executableDir:(this._executableDir=t,this)}helpInformation(t){let n=this.createHelp(),i=this._getOutputContext(
t);n.prepareContext({error:i.error,helpWidth:i.helpWidth,outputHasColors:i.hasColors});let r=n.formatHelp(this,n);return i.hasColors?r:this._outputConfiguration.stripColor(r)}_getOutputContext(t){t=t||
{};let n=!!t.error,i,r,s;return n?(i=a=>this._outputConfiguration.writeErr(a),r=this._outputConfiguration.getErrHasColors(),s=this._outputConfiguration.getErrHelpWidth()):(i=a=>this._outputConfiguration.
writeOut(a),r=this._outputConfiguration.getOutHasColors(),s=this._outputConfiguration.getOutHelpWidth()),{error:n,write:a=>(r||(a=this._outputConfiguration.stripColor(a)),i(a)),hasColors:r,helpWidth:s}}outputHelp(t){
let n;typeof t=="function"&&(n=t,t=void 0);let i=this._getOutputContext(t),r={error:i.error,write:i.write,command:this};this._getCommandAndAncestors().reverse().forEach(o=>o.emit("beforeAllHelp",r)),this.
emit("beforeHelp",r);let s=this.helpInformation({error:i.error});if(n&&(s=n(s),typeof s!="string"&&!Buffer.isBuffer(s)))throw new Error("outputHelp callback must return a string or a Buffer");i.write(
s),this._getHelpOption()?.long&&this.emit(this._getHelpOption().long),this.emit("afterHelp",r),this._getCommandAndAncestors().forEach(o=>o.emit("afterAllHelp",r))}helpOption(t,n){return typeof t=="boo\
lean"?(t?(this._helpOption===null&&(this._helpOption=void 0),this._defaultOptionGroup&&this._initOptionGroup(this._getHelpOption())):this._helpOption=null,this):(this._helpOption=this.createOption(t??
"-h, --help",n??"display help for command"),(t||n)&&this._initOptionGroup(this._helpOption),this)}_getHelpOption(){return this._helpOption===void 0&&this.helpOption(void 0,void 0),this._helpOption}addHelpOption(t){
return this._helpOption=t,this._initOptionGroup(t),this}help(t){this.outputHelp(t);let n=Number(_e.exitCode??0);n===0&&t&&typeof t!="function"&&t.error&&(n=1),this._exit(n,"commander.help","(outputHel\
p)")}addHelpText(t,n){let i=["beforeAll","before","after","afterAll"];if(!i.includes(t))throw new Error(`Unexpected value for position to addHelpText.
Expecting one of '${i.join("', '")}'`);let r=`${t}Help`;return this.on(r,s=>{let o;typeof n=="function"?o=n({error:s.error,command:s.command}):o=n,o&&s.write(`${o}
`)}),this}_outputHelpIfRequested(t){let n=this._getHelpOption();n&&t.find(r=>n.is(r))&&(this.outputHelp(),this._exit(0,"commander.helpDisplayed","(outputHelp)"))}};function nk(e){return e.map(t=>{if(!t.
startsWith("--inspect"))return t;let n,i="127.0.0.1",r="9229",s;return(s=t.match(/^(--inspect(-brk)?)$/))!==null?n=s[1]:(s=t.match(/^(--inspect(-brk|-port)?)=([^:]+)$/))!==null?(n=s[1],/^\d+$/.test(s[3])?
r=s[3]:i=s[3]):(s=t.match(/^(--inspect(-brk|-port)?)=([^:]+):(\d+)$/))!==null&&(n=s[1],i=s[3],r=s[4]),n&&r!=="0"?`${n}=${i}:${parseInt(r)+1}`:t})}function qm(){if(_e.env.NO_COLOR||_e.env.FORCE_COLOR===
"0"||_e.env.FORCE_COLOR==="false")return!1;if(_e.env.FORCE_COLOR||_e.env.CLICOLOR_FORCE!==void 0)return!0}Bm.Command=Fm;Bm.useColor=qm});var ak=D($n=>{var{Argument:rk}=Ml(),{Command:Um}=ik(),{CommanderError:JD,InvalidArgumentError:sk}=aa(),{Help:XD}=zm(),{Option:ok}=Mm();$n.program=new Um;$n.createCommand=e=>new Um(e);$n.createOption=(e,t)=>new ok(
e,t);$n.createArgument=(e,t)=>new rk(e,t);$n.Command=Um;$n.Option=ok;$n.Argument=rk;$n.Help=XD;$n.CommanderError=JD;$n.InvalidArgumentError=sk;$n.InvalidOptionArgumentError=sk});var Hm,dk,Km,mt,Br=k(()=>{"use strict";Hm="tinjau-override",dk="skip-changelog",Km=(e,t)=>e.some(n=>n.trim().toLowerCase()===t),mt=e=>e.level==="error"});var In,xs,$s,ca,pk,Zm,_s,Ss,Gm,jl=k(()=>{"use strict";In=(e,t,n)=>({form:e,value:t,about:n}),xs=(e,t)=>In("list",e,t),$s=(e,t,n)=>In({least:e},t,n),ca=(e,t)=>In({choices:e},e[0],t),pk=["accepted","pro\
posed","rejected","superseded"],Zm={style:ca(["fields","free","adr"],"A free log has dated headings, and no ids or fields. With adr, the path is a folder with one record in each file."),order:ca(["old\
est-first","newest-first"],"Where new entries go."),amendments:In("flag",!1,"Whether a decided record may gain a dated block marked as an amendment."),living:In("flag",!1,"For records that are kept as\
 specifications: edits only warn.")},_s={version:In("version",1,"The format version."),language:ca(["en","id"],"The language of all that Tinjau says to people."),decisions:{logs:In("sources",["decisio\
ns/**/*.md","keputusan/**/*.md","docs/decisions/**/*.md","DECISIONS.md"],"The decision logs. Their archives are found by name."),rulebook:xs(["RULES.md","ATURAN.md"],"Files of standing rules, which ci\
te the decisions they came from."),instructions:xs(["**/SKILL.md","**/AGENTS.md","**/CLAUDE.md"],"Files that instruct agents."),"max-active":$s(1,50,"The most active entries that a log should hold."),
statuses:In("statuses",{},"What a team's own status words stand for.")},changelog:{files:xs(["**/CHANGELOG.md"],"The changelogs."),groups:xs(["Added","Changed","Deprecated","Removed","Fixed","Security"],
"The headings that new items may stand under."),ignore:xs([],"More paths that users never see.")},commits:{check:ca(["each","squash"],"With squash, the pull request's title and text are checked."),exempt:xs(
["dependabot[bot]","renovate[bot]"],"Authors whose commits need no reason and no changelog item."),"max-length":$s(1,71,"The most characters in a subject.")},reads:{cycle:ca(["month","week","quarter"],
"The length of a cycle."),cycles:$s(1,3,"Cycles with no recorded read before an entry is unread."),since:In("month",null,"Nothing is unread for the time before this month."),records:In("flag",!1,"Whet\
her records in ADR folders can be unread.")},review:{owners:In("owners",{},"For a log path or glob, the logins that its issues are assigned to."),"max-open-issues":$s(0,10,"The most review issues open\
 at a time."),"snooze-months":$s(0,3,"How long an issue that a person closed stays closed."),"default-months":$s(1,null,"Months from its date to the review of an entry that names no month.")}},Ss=e=>"\
form"in e,Gm=e=>Object.fromEntries(Object.entries(e).map(([t,n])=>[t,Ss(n)?n.value:Gm(n)]))});var _n,ni,Fl,vi=k(()=>{"use strict";jl();_n=".tinjau/config.yml",ni={...Gm(_s),rules:{}},Fl=e=>({path:e,style:"adr",order:"oldest-first"})});function mk(e={},t){let n=i=>typeof i=="string"?t.text(i):typeof i!="object"||i===null?i:"id"in i?t.message(i):i.map(n);return Object.fromEntries(Object.entries(e).map(([i,r])=>[i,n(r)]))}var y,Es,Sn,
la,U=k(()=>{"use strict";y=(e,...[t])=>t?{id:e,values:t}:{id:e},Es=e=>y("common.verbatim",{text:e}),Sn=(...e)=>y("common.sentences",{sentences:e.flatMap(t=>t||[])}),la=(...e)=>y("common.lines",{lines:e.
flatMap(t=>t||[])})});var fk,hk=k(()=>{"use strict";fk={"agents.instructions":({launcher:e,budget:t})=>`## Decisions, worklog and memory

Use the \`tinjau\` command${e?` (here \`sh ${e}\`)`:""} or its MCP tools, and commit what it writes with your work. \`tinjau init --agents\` rewrites this block, so put your own words outside it.

1. **Read first.** \`tinjau read --budget ${t}\` gives the active decisions, what is due, open tasks and past mistakes.
2. **Ask before you propose.** \`tinjau tried "proposal"\` finds the earlier decisions that it may repeat, and how they ended.
3. **Write as you go.**
   - \`tinjau task start TASK "goal"\`, then \`progress\`, \`error\`, and \`close\` with a summary. \`tinjau task run TASK -- COMMAND\` records a failure before you retry.
   - \`tinjau memory set KEY --category mistake --tags a,b "fact"\`. Secrets go only in the category \`credentials\`.
4. **Note what you saw** of a decision: \`tinjau note ID "figures" --review +3m\` if it still holds. End it with \`tinjau done ID\` or \`tinjau cancel ID\`, and \`--because "reason"\`.
5. **Record new decisions** with \`tinjau add\`. Never edit an old one: correct it with \`tinjau add --supersedes ID\`.
6. **Finish.** Add a changelog item for what users will see. Commit with an imperative subject, a body that says why, and \`(TASK)\` or \`(ID)\`. Then run \`tinjau check\`.`,"agents.oddSettings":({path:e})=>`${e}\
 is not of the usual shape.`,"agents.editedInstructions":({path:e})=>`${e} has Tinjau's earlier instructions with changes of your own, so they were left alone.`,"agents.addByHand":({problem:e,addition:t})=>`${e}\
 Add to it:
${t}`,"agents.wroteBeside":({path:e})=>`${e}, beside what it had`,"agents.notRemembered":"Git's config could not be written, so the hooks may not find Tinjau. Run `tinjau init --agents` again outside \
the sandbox.","agents.importInClaude":"For Claude Code, put the line @AGENTS.md in CLAUDE.md.","hooks.exists":({path:e,line:t})=>`${e} exists already. Add to it: ${t}`,"hooks.shared":({path:e,line:t})=>`${e}\
 is shared with other repositories. Add to it: ${t}`,"hooks.wroteBelow":({path:e})=>`${e}, below what it had`,"hooks.addToLefthook":({path:e,lines:t})=>`Add to ${e}, then run \`lefthook install\`:
${t}`,"hooks.installLefthook":({local:e,main:t})=>`Run \`lefthook install\`. To share the hooks, move the lines of ${e} into ${t}.`,"hook.help":"answer an agent's hook event, given as JSON on standard\
 input","hook.failed":({problem:e})=>`tinjau hook: ${e}`,"tried.help":"ask whether something was tried before: up to three earlier decisions for each proposal","tried.help.text":'one proposal each, in\
 quotes; "-" reads one a line from standard input',"tried.empty":"A proposal is empty.","tried.empty.fix":'Say it in a sentence, in quotes: tinjau tried "Pause the ads on weekends"',"tried.tooLong":"A\
 proposal is longer than 10,000 characters.","tried.tooLong.fix":"Say what is proposed in a sentence or two.","tried.nothing":"No earlier decision has these words. One that was worded differently woul\
d not be found.","tried.likely":"Read this first:","tried.related":"May be related:","tried.entry":({name:e,title:t,status:n})=>`${e} ${t} (${n})`,"tried.why":({text:e})=>`why: ${e}`,"tried.rule":({text:e})=>`\
rule: ${e}`,"tried.outcome":({outcome:e})=>`outcome: ${e}`,"tried.reason":({text:e})=>`ended because: ${e}`,"tried.lastNote":({text:e})=>`last note: ${e}`,"tried.successor":({name:e,title:t,why:n})=>`\
followed by ${e} ${t}${n&&`: ${n}`}`,"tried.lessons":"Mistakes and failed attempts:","tried.mistake":({key:e,text:t})=>`memory ${e}: ${t}`,"tried.failure":({task:e,text:t})=>`task ${e}: ${t}`,"tried.m\
ore":"`tinjau why ID` tells the whole story of a decision.","guard.editRefused":"Tinjau stopped this edit, because what is already recorded is never rewritten. Nothing was changed.","guard.sentBack":"\
Before you finish, mend this. Your uncommitted work would fail Tinjau's check:","guard.more":({count:e})=>`There ${e===1?"is 1 more":`are ${e} more`}.`,"guard.instead.decision":({id:e})=>`Instead, add\
 what you have learned with \`tinjau note ${e} TEXT\`, end the decision with \`tinjau done ${e}\` or \`tinjau cancel ${e}\`, or write a new one that supersedes it. In a log with fields, that is \`tinjau\
 add --supersedes ${e}\`.`,"guard.instead.entry":"Instead, leave the old entries as they are, and write a new one that says what has changed. Only the status of an old entry may change.","guard.instea\
d.order":"Instead, leave the old entries where they are, and put a new one after the newest, as `tinjau add` does.","guard.instead.changelog":"Instead, leave released versions as they are, and add an \
item for the next release.","guard.instead.worklog":"Instead, add an entry that corrects it: `tinjau task progress TASK TEXT`.","guard.instead.note":"Instead, add a note that corrects it: `tinjau note\
 ID TEXT`.","guard.toMove":"To move an entry, first write it unchanged in its new place. Then you may take it out of the old one.","guard.meant":"If the user wants exactly this change, tell them: they\
 can make it themselves, or start you with TINJAU_GUARD=off. Its pull request then needs the label tinjau-override.","guard.commitAnyway":"If the change is meant, commit it with `git commit --no-verif\
y`.","guard.help.staged":"only the append-only rules and secrets, on what the next commit adds","guard.notYours":"If the user made that change or asked for it, leave it, and tell them what the check w\
ill say."}});var ee,Ji=k(()=>{"use strict";ee=(e,t,n=`${t}s`)=>`${e} ${e===1?t:n}`});var gk,bk=k(()=>{"use strict";Ji();gk={"bot.usage":"| Comment | What it does |\n| --- | --- |\n| `/tinjau note WHAT YOU SAW` | Adds a note to the entry. With a line `review: +3m` below it, the entry is \
still right until then |\n| `/tinjau done REASON` | Sets the entry done, and archives it. The reason is optional |\n| `/tinjau cancel REASON` | Cancels the entry, and archives it |\n| `/tinjau keep MONTH\
 WHAT YOU SAW` | Continues it as a new entry, for review in a month such as `2027-03` or `+3m` |\n| `/tinjau promote RULE` | Makes it a standing rule in the rulebook |\n| `/tinjau watch CONDITION` | Has\
 Tinjau check the condition. `off` ends that, and with no condition you get today's verdict |\n| `/tinjau read` | Records that you have read a log |\n| `/tinjau retire` | Cancels and archives a whole lo\
g |\n| `/tinjau fix` | Mends a pull request's findings, and its conflicts in logs |\n| `/tinjau help` | Shows this |\n\nOutside an entry's own issue, name it first: `/tinjau done ads-001`, or for a log `/\
tinjau read ads`.\nBelow `note`, `done` or `cancel`, a line `outcome: met`, `missed` or `mixed` says whether it worked.\nBelow `keep`, lines that start with `expect:` or `cancel if:` replace those field\
s.","bot.noCommand":"There is nothing to do: this is no new command from a person.","bot.hasReply":"There is nothing to do: this comment has its reply.","bot.notAllowed":({login:e})=>`Nothing was chan\
ged: commands need write permission on this repository, which ${e} does not have.`,"bot.nothingChanged":"Nothing was changed.","bot.failed":"Tinjau could not finish.","bot.failed.fix":"Then run the jo\
b again, or repeat the command.","bot.secret.fix":"If it is in your comment, delete that and revoke the secret.","bot.fieldLine.fix":({field:e})=>`Give the command again, with a line below it that sta\
rts with \`${e}:\`.`,"bot.watch.fix":'A watch reads like this: /tinjau watch "Clicks" of "Brand" in `data/*.csv` is below 100 for 2 months',"bot.unknownCommand":({word:e})=>`There is no command ${e}.`,
"bot.needsReason":({command:e})=>`\`/tinjau ${e}\` needs a reason.`,"bot.needsRule":({command:e})=>`\`/tinjau ${e}\` needs the rule.`,"bot.needsSeen":({command:e})=>`\`/tinjau ${e}\` needs what you saw\
.`,"bot.needsMonthAndSeen":({command:e})=>`\`/tinjau ${e}\` needs a month, and what you saw.`,"bot.nearId":({word:e})=>`${e} is no id, and may be a mistyped one.`,"bot.nearId.fix":"Write the id in ful\
l, like ads-001, before the rest.","bot.twoIds":({command:e})=>`\`/tinjau ${e}\` takes one id.`,"bot.twoIds.fix":"Give each entry a command on its own line, or start the reason with another word.","bo\
t.wrongField":({command:e,field:t})=>`A line \`${t}:\` does not go with \`/tinjau ${e}\`.`,"bot.emptyField":({field:e})=>`The line \`${e}:\` has nothing after it.`,"bot.flag":({flag:e})=>`\`${e}\` is f\
or the terminal.`,"bot.flag.fix":"In a comment, write the text after the command, and `review:` or `outcome:` on a line of its own.","bot.notAlone":({command:e})=>`\`/tinjau ${e}\` needs a comment of i\
ts own here.`,"bot.noEntryHere":"This issue is not about one entry.","bot.noEntryHere.fix":({command:e})=>`Name the id first, as in \`/tinjau ${e} ads-001\`.`,"bot.noEntry":({id:e})=>`The default bran\
ch has no entry ${e}.`,"bot.noEntry.fix":"Check the id, or merge the pull request that adds it. If that word was not meant as an id, put the id before it.","bot.noLogHere":"This issue is not about a w\
hole log.","bot.noLogHere.fix":({command:e})=>`Name the log, as in \`/tinjau ${e} ads\`.`,"bot.severalLogs":({name:e})=>`There are several logs ${e}.`,"bot.severalLogs.fix":"Name the log by its path.",
"bot.emptyLog":({path:e})=>`${e} has no active entries left.`,"bot.notWatched":({id:e})=>`${e} has no watch.`,"bot.notWatched.fix":"Write the condition after the command to set one.","bot.replaced":"N\
othing was changed: a later command has replaced this one.","bot.warning":({text:e})=>`Warning: ${e}`,"bot.cutOff":"The rest of your comment was not recorded. A note ends at a quote, at code or below \
its `review:` or `outcome:` line, and any other command at a blank line.","bot.fieldInText":({field:e})=>`\`${e}:\` was taken as part of the text. If it should count, give the command again with that o\
n a line of its own.`,"bot.already":({pull:e})=>`The default branch${e?` or #${e}`:""} has this already:`,"bot.dryRun":"This is a dry run. The pull request would have this:","bot.inPull":({pull:e})=>`\
This takes effect once #${e} is merged:`,"bot.onBranch":({url:e})=>`This is on a branch, and takes effect once you [open its pull request](${e}) and merge it:`,"bot.onBranch.fix":'To let Tinjau open i\
t, turn on "Allow GitHub Actions to create and approve pull requests" under Settings, Actions, General.',"bot.wasRead":({path:e,count:t})=>`The receipt records a read of ${ee(t,"active entry","active \
entries")} in ${e}.`,"bot.endsPending":({id:e})=>`An earlier command, which is not merged yet, ends or replaces ${e}.`,"bot.endsPending.fix":({branch:e})=>`Merge the pull request from ${e} first, or c\
lose it to drop that command.`,"bot.pull.title":"Record the answers to decision reviews","bot.pull.why":"These decisions were answered in issue comments, and the logs should say so.","bot.pull.about":"\
Tinjau rebuilds this branch on every command and every review. Notes add up. A command that ends or continues an entry replaces an earlier one of that kind, and closing this pull request drops them al\
l.","bot.wayOut":({branch:e})=>`Mend that, or close the pull request from ${e} to drop all that is in it.`,"bot.wouldFail":({rule:e,problem:t})=>`The pull request would fail the check (${e}): ${t}`,"b\
ot.earlierFails":({issue:e,problem:t})=>`The command in issue ${e} no longer works: ${t}`,"bot.addedCommitConflicts":({commit:e,branch:t})=>`Commit ${e}, which someone added to ${t}, is in conflict.`,
"bot.isDefault":({branch:e})=>`${e} is the default branch, to which Tinjau never pushes.`,"bot.isDefault.fix":"Rename that branch.","bot.keptChanging":({branch:e})=>`${e} kept changing while Tinjau wo\
rked on it.`,"bot.otherTree":"GitHub stored other files than Tinjau sent, so no branch was changed.","bot.commit.done":({name:e})=>`Mark ${e} as done`,"bot.commit.done.why":"The decision has served it\
s purpose.","bot.commit.cancel":({name:e})=>`Cancel ${e}`,"bot.commit.keep":({name:e,month:t})=>`Keep ${e} until ${t}`,"bot.commit.promote":({name:e})=>`Promote ${e} to a rule`,"bot.commit.promote.why":({
rule:e})=>`It holds for good: ${e}`,"bot.commit.retire":({name:e})=>`Retire the ${e} log`,"bot.commit.retire.why":"Nobody needs its decisions any more.","bot.commit.note":({name:e})=>`Add a note to ${e}`,
"bot.commit.watch":({name:e})=>`Set the watch of ${e}`,"bot.commit.watch.why":({condition:e})=>`Tinjau should say when this comes true: ${e}`,"bot.commit.unwatch":({name:e})=>`Stop watching ${e}`,"bot\
.commit.unwatch.why":"Its condition needs no more checking.","bot.commit.read":({name:e})=>`Record a read of the ${e} log`,"bot.commit.read.why":"Its decisions were read, and still matter.","bot.commi\
t.merge":({name:e})=>`Merge ${e} into this branch`,"bot.commit.merge.why":"Both changed the same records, and neither should lose any.","bot.commit.fix":"Mend what the check found","bot.commit.fix.why":"\
These findings needed no judgement.","bot.commit.body":({why:e,login:t,date:n})=>`Reason: ${e}
Asked for by ${t} on ${n}.`,"bot.fix.noPull":"`/tinjau fix` works on an open pull request, and this is none.","bot.fix.fork":"This pull request comes from a fork, to which Tinjau cannot push.","bot.fi\
x.default":({branch:e})=>`${e} is the default branch, to which Tinjau never pushes.`,"bot.fix.protected":({branch:e})=>`${e} is a protected branch, to which Tinjau never pushes.`,"bot.fix.workflows":({
branch:e})=>`Merging ${e} changes a workflow file, which GitHub did not let Tinjau do.`,"bot.fix.overridden":({label:e})=>`Findings were left as they are, since the label ${e} says that they are meant\
. Set it again after any new commit. To have them mended instead, take it off and comment again.`,"bot.fix.conflict":({branch:e})=>`This pull request conflicts with ${e} in ways that need a person:`,"\
bot.fix.conflictIn":({path:e,problems:t})=>t.length>0?`${e}: ${t.join(" ")}`:e,"bot.fix.byHand.merge":"To mend a conflict yourself, run these in your clone, on the branch of this pull request:","bot.f\
ix.byHand.settle":"Edit the files that still have a conflict, if any. Then run:","bot.fix.byHand.findings":"To mend what the check found, run:","bot.fix.nothing":"Nothing was changed: this pull reques\
t has no conflict, and nothing for Tinjau to mend.","bot.fix.merged":({branch:e})=>`Merged ${e} into this branch, keeping what both had added.`,"bot.fix.pushed":({commit:e})=>`Tinjau has pushed to thi\
s branch, which is now at ${e}:`,"bot.fix.pushedBefore":({commit:e})=>`This command was carried out in commit ${e}.`,"bot.fix.dryRun":"This is a dry run. Tinjau would push this:","bot.fix.left":"Left \
for a person","bot.fix.approve":"The checks on the new commit may wait for someone with write permission to approve them. If you have this branch in a clone, run `git pull` there.","bot.fix.rebuilt":"\
This pull request is up to date with the default branch now."}});var yk,wk=k(()=>{"use strict";Ji();yk={"changelog.missing":({path:e,file:t,more:n})=>`${t}${n>0?` and ${ee(n,"more file")}`:""} changed, but ${e} has no new item.`,"changelog.missing.hint":"Add one un\
der Unreleased. If users see no change, end the commit message with the line `Changelog: none`, or add the label `skip-changelog`.","changelog.gained":({version:e,count:t,item:n})=>`Release ${e} gaine\
d ${ee(t,"item")} after it was released: "${n}".`,"changelog.gained.hint":"Move what is new under Unreleased.","changelog.gone":({version:e,path:t})=>`Release ${e} is gone from ${t}.`,"changelog.gone.\
hint":"Put it back. To withdraw a release, add [YANKED] to its heading.","changelog.lost":({version:e,count:t,item:n})=>`Release ${e} lost ${ee(t,"item")}: "${n}".`,"changelog.lost.hint":"Put it back,\
 or move it to Unreleased if it never shipped.","changelog.merge.hint":"A release was made since this branch began. Merge the target branch into this one, then move your item under Unreleased.","chang\
elog.doubled":({version:e,line:t})=>`${e} stands twice; it is on line ${t} too.`,"changelog.doubled.hint":"Keep one heading with the items of both, or correct the version.","changelog.undated":({version:e})=>`\
Release ${e} has no real date.`,"changelog.undated.hint":({version:e})=>`Write its heading like \`[${e}] - 2026-09-01\`.`,"changelog.unknownGroup":({group:e})=>`The new item is in an unknown group, "${e}\
".`,"changelog.noGroup":"The new item is in no group.","changelog.group.hint":({groups:e})=>`Put it under a heading for one of: ${e.join(", ")}.`}});var vk,kk,xk=k(()=>{"use strict";Ji();vk=({entries:e,logs:t})=>`${ee(e,"entry","entries")} in ${ee(t,"log")}`,kk={"check.edited":({name:e})=>`${e} was edited.`,"check.afterMerge":({what:e})=>`After a \
merge with the target branch: ${e}`,"check.pullRequestText":"The pull request's title and text were checked in place of its commits.","check.commitsSkipped":"Commits were skipped: with `commits.check:\
 squash`, the pull request's title and text are checked.","check.overridden":({label:e})=>`The label ${e} turned errors into warnings.`,"check.noBase":"Tinjau cannot tell which branch is the default o\
ne.","check.noBase.fix":"Name the branch to compare with: --base BRANCH. Or use --all.","check.unrelated":"The two branches have no commit in common.","check.unrelated.fix":"Name the branch that this \
one started from: --base BRANCH.","check.level.error":"error","check.level.warning":"warning","check.label.fix":"fix:","check.label.diff":"diff:","check.times":({count:e})=>`${e} times`,"check.more":({
count:e})=>`and ${e} more; --format json has them all`,"check.place":({file:e,commit:t})=>[e,t&&`commit ${t}`].filter(Boolean).join(" in "),"check.levels":({errors:e,warnings:t})=>e+t===0?"No errors":
`${ee(e,"error")}, ${ee(t,"warning")}`,"check.checked":e=>`Checked ${vk(e)}, ${ee(e.releases,"release")} in ${ee(e.changelogs,"changelog")}, and ${ee(e.commits,"commit")}.`,"check.checkedMessages":({count:e})=>`\
Checked ${ee(e,"commit message")}.`,"audit.reading":"Reading the history","audit.progress":({done:e,total:t})=>`Replaying commit ${e} of ${t}`,"audit.more":({count:e})=>`and ${e} more like it; --forma\
t json has them all`,"audit.verdict":({levels:e,commits:t})=>`${e}${t>0?` in ${ee(t,"commit")}`:""}.`,"audit.replayed":e=>`Replayed ${ee(e.commits,"commit")}, ending with ${vk(e)}.`,"audit.pastPasses":"\
The past fails no pull request: `tinjau check` judges only new changes.","audit.leftOut":"Its latest changes are left out.","audit.readAs":({path:e,kind:t})=>`${e} was read as ${t}. \`tinjau init\` puts\
 that in the config, for the other commands.`,"audit.notRead":({path:e,kind:t})=>`${e} looks like ${t}, and was not audited. \`tinjau init\` puts it in the config.`}});var $k,_k,Sk=k(()=>{"use strict";Ji();$k=(e="")=>e&&`
(Did you mean ${e.includes(", ")?"one of ":""}${e}?)`,_k={"cli.about":"Holds a repository to its decision logs, changelog and commit messages.","cli.version":"output the version number","cli.directory":"\
work in this folder","cli.error":({problem:e})=>`error: ${e}`,"cli.group.setUp":"Set up:","cli.group.check":"Check and review:","cli.group.write":"Write decisions:","cli.group.followUp":"Follow a deci\
sion up:","cli.group.agents":"For agents:","cli.format":"how to print the result","cli.today":"act as if it were this day (YYYY-MM-DD)","cli.today.invalid":"Write a real date, such as 2026-12-25.","cl\
i.number.invalid":"Write a whole number, such as 9000.","cli.check":"check a change: decisions, changelog and commit messages","cli.check.base":"the branch that the change goes into (default: the defa\
ult branch)","cli.check.head":"the change (default: the work tree)","cli.check.label":"a label that the pull request has; may be repeated","cli.check.config":"use this config in place of the repositor\
y's","cli.check.all":"no comparison: every log and changelog as it stands","cli.check.messageFile":"one commit message, as the commit-msg hook hands it over","cli.audit":"list every rewrite, deletion \
and id clash in the branch's history","cli.audit.since":"only the commits after this one","usage.help":"display help for command","usage.seeHelp":"Add --help to see the usage.","usage.choices":"choice\
s","usage.default":"default","usage.title.usage":"Usage:","usage.title.arguments":"Arguments:","usage.title.options":"Options:","usage.title.globalOptions":"Global Options:","usage.title.commands":"Co\
mmands:","usage.error.noArgument":({words:[e]})=>`missing required argument '${e??""}'`,"usage.error.noValue":({words:[e]})=>`option '${e??""}' argument missing`,"usage.error.noOption":({words:[e]})=>`\
required option '${e??""}' not specified`,"usage.error.conflict":({words:[e="",t=""]})=>`option '${e}' cannot be used with option '${t}'`,"usage.error.unknownOption":({words:[e="",t]})=>`unknown optio\
n '${e}'${$k(t)}`,"usage.error.unknownCommand":({words:[e="",t]})=>`unknown command '${e}'${$k(t)}`,"usage.error.tooMany":({words:[e,t,n=""]})=>`too many arguments${e?` for '${e}'`:""}. Expected ${ee(
Number(t),"argument")} but got ${n}.
Put text that has spaces in quotes.`,"usage.error.noChoice":({words:[e="",t="",n=""]})=>`option '${e}' argument '${t}' is invalid. Allowed choices are ${n}.`,"usage.error.badValue":({words:[e="",t="",
n=""]})=>`option '${e}' argument '${t}' is invalid. ${n}`}});var QD,Ek,Ck=k(()=>{"use strict";QD={past:"past tense",ing:"an -ing form",thirdPerson:"third person",thirdPersonOrPlural:"third person or a plural",statement:"the start of a statement",nounPhrase:"the\
 start of a noun phrase",active:"an active form (meN-)",passive:"passive (di-)",noun:"a noun (pe-an)"},Ek={"commit.long":e=>`The subject has ${e.cut?"over ":""}${e.length} characters; ${e.most} is the\
 most.`,"commit.long.hint":"Shorten it, and move the rest to the body.","commit.mood":({word:e,form:t})=>`The subject is no command: "${e}" is ${QD[t]}.`,"commit.mood.hint":({command:e})=>`${e?`Write \
"${e}"`:"Start with a verb"}, as in "this commit will \u2026".`,"commit.noReason":"The message gives no reason.","commit.noReason.hint":'Say why below the first line, or in it with `because`, `so that\
` or `karena`: "Pause the ad because it costs too much".',"commit.noReference":"The message names no task or user.","commit.noReference.hint":"Name a decision, a task or a person in parentheses: `(ads\
-004)`, `(#12)`, `(ABC-12)` or `(@login)`.","branch.unknownRef":({ref:e})=>`Git knows no commit "${e}".`,"branch.unknownRef.fix":"Check the spelling, or fetch it first: `git fetch origin`.","branch.sh\
allow":({remote:e,cause:t})=>`This clone is shallow, and its history could not be fetched from ${e}: ${t}`,"branch.remoteIsShallow":"the remote lacks part of it too","branch.shallow.fix":"Run `git fet\
ch --unshallow`. In a workflow, give the token `contents: read`, or check out with `fetch-depth: 0`."}});var Ak,Ok=k(()=>{"use strict";Ak={"common.verbatim":({text:e})=>e,"common.sentences":({sentences:e})=>e.join(" "),"common.lines":({lines:e})=>e.join(`
`),"git.noFolder":({directory:e})=>`There is no folder ${e}.`,"git.noFolder.fix":"Name a folder inside a git repository.","git.notInstalled":"Git is not installed, or not on the PATH.","git.tooOld":"T\
his git is too old for Tinjau.","git.install":"Install git 2.31 or later.","git.noRepository":({directory:e,cause:t})=>`${e} is not in the work tree of a git repository. Git said: ${t}`,"git.noReposit\
ory.fix":"Run Tinjau inside a repository, or start one with `git init`.","git.noObject":({oid:e})=>`Git could not read object ${e}. Run \`git fetch\` or \`git fsck\`.`,"file.missing":({path:e})=>`Ther\
e is no file ${e}.`,"file.missing.fix":"Check the path.","file.tooLarge":({path:e})=>`${e} is larger than 20 MB.`,"file.tooLarge.fix":"Split it into smaller files.","file.isLink":({path:e})=>`${e} is \
a symbolic link.`,"file.isLink.fix":"Put the file itself there, or leave the link out in the config.","file.notUtf8":({path:e})=>`${e} is not UTF-8.`,"file.notUtf8.fix":"Save it as UTF-8.","file.tooDe\
ep":({path:e,levels:t,line:n})=>`${e} nests Markdown more than ${t} levels deep on line ${n}.`,"file.tooDeep.fix":"Flatten the quote or list, or put it in a code fence."}});var Tk,Rk=k(()=>{"use strict";Tk={"config.changed":"The config changed.","config.changed.hint":"It takes effect once merged: this check goes by the config of the target branch.","config.at":({place:e,
problem:t})=>`${e}: ${t}`,"config.tooLarge":"The config is larger than 100 KB.","config.tooLarge.hint":"Use globs instead of long lists.","config.notYaml":({cause:e})=>`The config is not valid YAML: ${e}`,
"config.notYaml.hint":"Mend the YAML. Indent with spaces, and put a glob that starts with * in quotes.","config.unknownKey":({key:e,nearest:t})=>`The config has an unknown key, "${e}". The nearest kno\
wn one is "${t}".`,"config.unknownKey.hint":({keys:e})=>`The keys here are ${e.join(", ")}.`,"config.notKeys":({key:e})=>`${e?`In the config, "${e}"`:"The config"} must be keys with values.`,"config.n\
otText":({key:e})=>`In the config, "${e}" must be text.`,"config.empty":({key:e})=>`In the config, "${e}" must not be empty.`,"config.tooLong":({key:e})=>`In the config, "${e}" is too long.`,"config.n\
otList":({key:e})=>`In the config, "${e}" must be a list, such as [a, b].`,"config.notWhole":({key:e})=>`In the config, "${e}" must be a whole number.`,"config.notMonth":({key:e})=>`In the config, "${e}\
" must be a month, such as 2026-12.`,"config.notBoolean":({key:e})=>`In the config, "${e}" must be true or false.`,"config.notSource":({key:e})=>`In the config, "${e}" must be a path, a glob, or have \
a path.`,"config.notOwners":({key:e})=>`In the config, "${e}" must map a log to a list of logins.`,"config.otherVersion":({key:e})=>`In the config, "${e}" must be 1, the only version that this Tinjau \
reads.`,"config.tooSmall":({key:e,least:t})=>`In the config, "${e}" must be ${t} or more.`,"config.notOneOf":({key:e,choices:t})=>`In the config, "${e}" must be ${t.join(" or ")}.`,"config.value.hint":"\
Correct the value, or remove the line to get the default."}});var ql,Nk,zk,Ik=k(()=>{"use strict";ql=e=>e?`Put it back: \`tinjau restore ${e}\`.`:"Put it back as it was.",Nk=e=>e?"If it is a copy, keep only one. Otherwise give":"Give",zk={"decision.edited.hint":({
id:e})=>`Only the status may change. ${ql(e)} To correct a decision, add a new entry that names this one.`,"decision.editedRecord.hint":({id:e})=>`Only the status may change. ${ql(e)} To correct a dec\
ision, add a new record that supersedes this one.`,"decision.deleted":({name:e})=>`${e} is in no log or archive any more.`,"decision.deleted.hint":({id:e})=>`${ql(e)} An entry that has ended keeps its\
 words and moves to the archive.`,"decision.deletedRecord":({name:e})=>`${e} is in no folder of records any more.`,"decision.deletedRecord.hint":({id:e})=>`${ql(e)} A record keeps its number, and ends\
 by its status. Its folder must stay in the config or in .adr-dir.`,"decision.onceDecided.hint":"It was decided once, so it stays frozen whatever its status says now.","decision.unnamed.hint":({path:e})=>`\
This is only a warning until the config names ${e}, as \`tinjau init\` does.`,"decision.movedOut":({name:e,path:t})=>`${e} has moved to ${t}, where an edit would only be a warning.`,"decision.movedOut\
.hint":({path:e})=>`Add \`{ path: ${e}, style: adr }\` to \`decisions.logs\` in the config, or run \`tinjau init\`.`,"decision.living.hint":"The config marks it as living, so it may be edited. Check t\
hat the edit is meant.","decision.relinked.hint":"Only the target of a link changed. Check that it leads to the same content.","decision.amend.hint":"Or add a dated block that removes nothing, like `#\
# Amendment (2027-03-01)`.","decision.pastRewrite.hint":({id:e})=>`An entry may always return to its first words${e?`: \`tinjau restore ${e}\``:""}.`,"decision.mergeRestates":({name:e,status:t})=>`A m\
erge with the target branch would leave ${e} ${t}, which neither side asked for.`,"decision.mergeLoses":({name:e})=>`A merge with the target branch would lose ${e}.`,"decision.mergeDoubles":({name:e})=>`\
A merge with the target branch would leave ${e} in the logs twice.`,"decision.merge.hint":"Merge the target branch into this one, then run `tinjau resolve`, which merges logs entry by entry.","decisio\
n.early":({name:e,older:t,newestFirst:n})=>`${e} is new, but stands ${n?"below":"above"} the older ${t}.`,"decision.early.hint":({newestFirst:e,grouped:t})=>`Move it to the ${e?"top":"bottom"} of ${t?
"its group":"the log"}.`,"decision.moved":({name:e})=>`${e} has changed places with other old entries.`,"decision.moved.hint":"Move it back to where it stood.","decision.pastOrder.hint":"Nothing needs\
 mending. If the log grows at its other end, set its `order` in the config.","decision.doubled":({name:e,place:t,onBase:n})=>`${e} is already the id of the entry at ${t}${n?" on the target branch":""}\
.`,"decision.doubled.hint":({id:e,mayBeCopy:t})=>`${Nk(t)} this entry the next free id, ${e}.`,"decision.doubledRecord.hint":({number:e,mayBeCopy:t})=>`${Nk(t)} this record the next free number, ${e},\
 in its file name and heading.`,"decision.pastDoubled.hint":"If the two still share it, either may take a fresh one.","decision.noExpectation":({name:e})=>`${e} has no expectation.`,"decision.noExpect\
ation.hint":({field:e})=>`Add \`${e}:\` with what happens if it is right, and by when.`,"decision.noReview":({name:e})=>`${e} has no review month, so it will never come up.`,"decision.noReview.hint":({
field:e})=>`Add \`${e}:\` with a month, like 2027-03.`,"decision.unreadableReview":({name:e,stated:t})=>`${e} has an unreadable review month, "${t}", so it will never come up.`,"decision.recordReview.\
hint":"Give it a line like `review-by: 2027-03`, beside its status.","decision.reviewTooEarly":({name:e,review:t})=>`${e} is to be reviewed in ${t}, before its own date.`,"decision.reviewTooEarly.hint":"\
Choose a month to come.","decision.futureDate":({name:e,date:t})=>`${e} is dated ${t}, which has not come yet.`,"decision.futureDate.hint":"Date it on the day it was decided.","decision.ownSuccessor":({
name:e})=>`${e} is superseded by itself.`,"decision.noSuccessor":({name:e,successor:t})=>`${e} is superseded by ${t}, which is in no log or archive.`,"decision.successorCircle":({name:e,successor:t})=>`${e}\
 is superseded by ${t}, whose successors lead back to it.`,"decision.successor.hint":({cancelled:e})=>`Name the id of the newer entry that replaces it, or set the status to \`${e}\`.`,"decision.record\
Successor.hint":"Link to the newer record that replaces it, or set the status to `deprecated`.","decision.hidden":({name:e})=>`${e} is active, but stands in an archive, where nobody reads it.`,"decisi\
on.hidden.hint":"Move it back to the log, end it with a status, or cite its id in the rulebook.","decision.notArchived":({name:e,status:t})=>`${e} is ${t}, but is still in the log.`,"decision.notArchi\
ved.hint":"Move it to the archive: `tinjau archive`.","decision.readTwice":({name:e})=>`${e} is a rule in the rulebook and still active in the log, so it is read twice.`,"decision.readTwice.hint":"Mov\
e it to the archive. The rule cites its id, so its reason can still be found.","decision.undecidedAgain":({name:e,status:t})=>`${e} was ${t}, and is undecided again. Its words stay frozen.`,"decision.\
undecidedAgain.hint":"Keep it accepted, or mark it rejected, deprecated, withdrawn or superseded.","decision.unknownStatus":({name:e,word:t})=>`${e} has the status "${t}". Tinjau cannot tell from that\
 word whether it is decided and must stay as it is.`,"decision.unknownStatus.hint":({word:e})=>`Say what it means in .tinjau/config.yml, under \`decisions\`: \`statuses: { ${e}: accepted }\`, or propos\
ed, rejected or superseded.`,"decision.activeAgain":({name:e,status:t})=>`${e} was ${t}, and is active again.`,"decision.activeAgain.hint":"Add a new entry that names it and says what changed.","decis\
ion.longLog":({path:e,active:t,most:n})=>`${e} has ${t} active entries, more than the ${n} that get read.`,"decision.longLog.hint":"End or promote some, or split the log by domain.","decision.instruct\
ions":({path:e})=>`${e} instructs agents, and changed with no decision behind it.`,"decision.instructions.hint":"Record why with `tinjau add`, or cite a decision's id in a commit message."}});var Lk,Pk=k(()=>{"use strict";Lk={"fixes.option":"mend what needs no judgement in the work tree, then check again","fixes.canFix":"`tinjau check --fix` can mend this.","fixes.nothingDone":"Nothing her\
e can be mended without a person, so no file was changed.","fixes.commit":({paths:e})=>`Look at the changes, then commit them: ${e.join(", ")}.`,"fixes.putBack":({name:e,path:t})=>`Put ${e} back in ${t}\
.`,"fixes.droppedCopy":({name:e,path:t})=>`Removed an exact copy of ${e} from ${t}.`,"fixes.renumbered":({old:e,id:t,title:n})=>`Gave "${n}" the free id ${t}, because another entry has ${e}.`,"fixes.c\
heckMentions":({old:e,id:t})=>`Where your new text says ${e} and means that entry, write ${t}.`,"fixes.movedToEnd":({name:e,path:t})=>`Moved ${e} to where new entries go in ${t}.`,"fixes.movedBack":({
name:e,path:t})=>`Moved ${e} back to its place in ${t}.`,"fixes.archived":({name:e,path:t})=>`Moved ${e}, which has ended, to ${t}.`,"fixes.unreleased":({item:e,path:t})=>`Moved "${e}" from an old rel\
ease to Unreleased in ${t}.`,"fixes.corrected":({old:e,id:t,archive:n})=>`Made the edit of ${e} a correction: the edited words are now the new entry ${t}, and ${e} is in ${n} with its old words, super\
seded by ${t}.`,"fixes.onlyATypo":({old:e,label:t})=>`If it was only a typo, discard this fix. Then run \`tinjau restore ${e}\` to drop the edit, or ask a maintainer for the label ${t} to keep it.`,"f\
ixes.notMended":({names:e})=>`Left ${e.join(", ")} for a person, as the fix would not have been safe.`,"fixes.readOtherwise":({path:e})=>`This branch's config reads ${e} differently from the target br\
anch's.`,"fixes.pathTaken":({path:e})=>`Another file is at ${e}.`}});var Mk,Dk=k(()=>{"use strict";Ji();Mk={"github.couldNotFinish":"Tinjau could not finish","github.runAgain":"Run the job again.","github.unknownEvent":({event:e})=>`Tinjau has no work for the event ${e}\
, so nothing was checked.`,"github.unknownEvent.fix":({events:e})=>`Run it in a workflow on one of: ${e.join(", ")}.`,"github.otherRepository":({event:e})=>`The input \`repository\` names another reposi\
tory than the one that this ${e} event is from.`,"github.otherRepository.fix":"Leave it out: it is for reviews, on schedule and workflow_dispatch.","github.eventLacks":({field:e})=>`The event has no \`${e}\
\`, so nothing was done.`,"github.eventLacks.fix":"Run Tinjau on an event as GitHub sends it.","github.badInput":({name:e,value:t})=>`The input \`${e}\` is ${t}.`,"github.badInput.repository":"Set it \
to OWNER/NAME.","github.badInput.date":"Set it to a date such as 2027-01-15.","github.badInput.flag":"Set it to true or false.","github.noCheckout.fix":"Run actions/checkout before Tinjau, and give bo\
th the same `path`.","github.noRepository":({repository:e})=>`${e} could not be looked up.`,"github.noSummary":({cause:e})=>`There is no job summary: ${e}`,"github.noOutputs":({cause:e})=>`Not all out\
puts could be set: ${e}`,"github.answered":({status:e,said:t})=>`GitHub answered ${e} (${t}).`,"github.noAnswer":({said:e})=>`GitHub did not answer (${e}).`,"github.rateLimit.fix":"Run the job again o\
nce the rate limit has passed.","github.badToken.fix":"The input `token` is empty, wrong or has expired.","github.permissions.fix":({permissions:e})=>`The token needs \`${e.join("` and `")}\` on this r\
epository.`,"github.issuesOff.fix":"Turn issues on in the repository's settings.","remote.fetch.fix":"Check that the token has `contents: read` on this repository, and run the job again.","remote.notF\
etched":({commits:e,cause:t})=>`Commit ${e.join(" and ")} could not be fetched: ${t}`,"remote.notListed":({cause:e})=>`The branches of origin could not be listed: ${e}`,"remote.noBranch":({branch:e})=>`\
Origin has no branch "${e}".`,"remote.noBranch.fix":"Check that the right repository is checked out.","remote.notPushed":({branch:e,cause:t})=>`The branch ${e} could not be pushed: ${t}`,"remote.notPu\
shed.fix":"The token needs `contents: write`, and no ruleset may forbid force pushes to that branch.","gate.noChange":"There is nothing to check: this push is of a tag, or deletes a branch.","gate.sta\
lePull":"The pull request's labels, title and text could not be read again, so those of the event were used.","gate.takenAsDirect":"This push is checked as a direct one: its pull request could not be \
looked up.","gate.newerComment":"The comment is about newer commits, and was left as it is.","gate.readOnlyToken":"There is no comment, because a pull request from a fork gets a read-only token.","gat\
e.dependabotToken":"There is no comment, because Dependabot's pull request has a read-only token. Give the job `pull-requests: write` in the workflow.","gate.commentFailed":"The comment could not be b\
rought up to date.","gate.annotationsLeft":({count:e})=>`GitHub has no room to annotate ${ee(e,"more finding")}. See the job summary and the log.`,"gate.commit":({commit:e})=>`Commit ${e}`,"override.g\
ranted":({login:e,label:t,pull:n})=>`${e} set the label ${t}${n?` on pull request ${n}`:""}, which turned errors into warnings.`,"override.refused":({label:e,pull:t})=>`The label ${e}${t?` on pull req\
uest ${t}`:""} does not count.`,"override.unknown":({pull:e})=>`Whether pull request ${e} has an override could not be looked up.`,"override.setterUnknown":"Who set it could not be looked up.","overri\
de.removed":"It is not on the pull request now.","override.noPermission":({login:e})=>`${e}, who set it, is no person with write permission.`,"override.beforePush":({login:e})=>`${e} set it before the\
 last push. Set it again to accept the new commits.`,"override.beforeRetarget":({login:e})=>`${e} set it before the pull request was pointed at another branch. Set it again to accept the change there.`,
"override.forkUnreadable":"The time of the last push to the fork cannot be read. Take the label off and set it again.","comment.allFixed":"All fixed","comment.error":"error","comment.warning":"warning",
"comment.times":({finding:e,count:t})=>`${e}, ${t} times`,"comment.fix":({hint:e})=>`Fix: ${e}`,"comment.more":({count:e})=>`\u2026 and ${e} more.`,"comment.leftOut":({count:e})=>`\u2026 and ${e} more\
, left out for lack of room.`,"comment.added":"Decisions added","comment.promoted":"Decisions that become standing rules","comment.ended":"Decisions ended","comment.governing":"Decisions that govern t\
he changed files","comment.tasks":"Tasks closed","comment.why":({text:e})=>`Why: ${e}`,"comment.cancelIf":({text:e})=>`Cancel if: ${e}`,"comment.changedHere":({paths:e,more:t})=>`Changed here: ${e.join(
", ")}${t>0?` and ${t} more`:""}`,"comment.watchesMet":"Cancel conditions that this change meets","comment.watchesMet.note":"This does not fail the check. Once it is merged, the next review asks what \
to do.","comment.watchesReplaced":"Watches changed","comment.watchBefore":({text:e})=>`Before: ${e}`,"comment.watchNow":({text:e})=>`Now: ${e}`,"comment.watchOff":"Now: not watched","comment.watchesUn\
known":"The watches could not be compared.","comment.offerFix":({count:e})=>`**Comment \`/tinjau fix\`**, and Tinjau mends ${e} of these in a new commit. In a terminal, run \`tinjau check --fix\`.`,"c\
omment.offerLocalFix":({count:e})=>`Run \`tinjau check --fix\` to mend ${e} of these.`,"comment.laterConflict":"If this pull request later conflicts with another in a log, comment `/tinjau fix`, and T\
injau merges the two.","comment.offerInit":"This repository has no Tinjau config, so the default rules apply. `tinjau init` can fit the commit and changelog rules to your team's history.","label.revie\
w":"A decision that is up for review","label.override":"Turns Tinjau's errors into warnings until the next push","label.skipChangelog":"Users see nothing of this change","issue.overdue.title":({name:e})=>`\
Review ${e}`,"issue.overdue":({path:e,month:t})=>`This decision in ${e} was to be reviewed in ${t}.`,"issue.askWhy":"Does the reason still hold?","issue.askExpect":"Did this happen?","issue.askCancelI\
f":"Has the condition for cancelling it been met?","issue.lastNote":({date:e})=>`The last note, of ${e}`,"issue.whatToDo":"What to do","issue.noStatus":"Entries of a free-form log have no status. Move\
 them to its archive, or take the log out of `decisions.logs`.","issue.noId":"Set the status of an entry that has ended, or add a new entry that replaces it.","issue.usualAnswer":({id:e})=>`Answer wit\
h a comment, and Tinjau puts the change in a pull request. If the decision is still right, say what you saw and when to look again:

\`\`\`
/tinjau note${e} WHAT YOU SAW
review: +3m
\`\`\``,"issue.otherAnswers":"| What else you may find | Comment |","issue.answer.done":({id:e})=>`| It has served its purpose | \`/tinjau done${e} REASON\` |`,"issue.answer.cancel":({id:e})=>`| It wa\
s wrong, or its cancel condition is met | \`/tinjau cancel${e} REASON\` |`,"issue.answer.keep":({id:e})=>`| Its expectation or cancel condition should change | \`/tinjau keep${e} +3m WHAT YOU SAW\` |`,
"issue.answer.promote":({id:e})=>`| It should become a standing rule | \`/tinjau promote${e} RULE\` |`,"issue.answer.watch":({id:e})=>`| The wrong thing is being watched | \`/tinjau watch${e} CONDITIO\
N\` |`,"issue.outcomeLine":"To record whether it worked, add a line `outcome: met`, `outcome: missed` or `outcome: mixed` below `note`, `done` or `cancel`.","issue.keepLines":({expect:e,cancelIf:t})=>`\
Below \`keep\`, lines that start with \`${e}:\` and \`${t}:\` give the new expectation and condition.`,"issue.endByHand":"Tinjau cannot write to this kind of file. To end the decision, change its stat\
us by hand.","issue.terminal":"A terminal has the same commands: see `tinjau --help`.","issue.snooze":({months:e})=>`Closing this issue means "not now": it reopens ${e>0?`after ${ee(e,"month")}`:"at t\
he next review"} if its cause still stands.`,"issue.unread.title":({path:e})=>`No recorded read in ${e}`,"issue.unread":({log:e,count:t,cycles:n,cycle:i})=>`In ${e}, ${ee(t,"active entry has","active \
entries have")} no recorded read for ${ee(n,i)} of work.`,"issue.neverRead":({log:e,cycles:t,cycle:n})=>`No entry in ${e} has been read for ${ee(t,n)} of work, while other logs have. Read the log, or \
retire it.`,"issue.since":({entry:e,date:t})=>`${e} (since ${t})`,"issue.stillMatter":"If they still matter","issue.howToRead":({log:e})=>`Read them, and comment \`/tinjau read\`. Or run \`tinjau read ${e}\
\` and commit the receipt that it writes. This issue closes once the receipt is merged.`,"issue.noReceipts":"This repository has no read receipt yet, so people may well be reading without a trace. A r\
ead is recorded by a receipt under `.tinjau/reads/`, or when a commit message, a worklog or another decision cites the entry's id.","issue.doNotMatter":"If they do not","issue.retire":"If nobody needs\
 this log, comment `/tinjau retire` to cancel and archive all its active entries.","issue.watch.title":({name:e})=>`Cancel condition met for ${e}`,"issue.watch":"The condition that Tinjau watches for \
this decision has come true. Nothing changes until you answer.","issue.watch.figures":"| Period | Figure | Source |","issue.watch.undated":"No date","issue.unchecked.title":"Some watches cannot be che\
cked","issue.unchecked":({count:e})=>`Tinjau cannot tell whether ${ee(e,"cancel condition is","cancel conditions are")} met, so nobody would be warned.`,"issue.unchecked.fix":"Commit the missing figur\
es, or comment `/tinjau watch ID CONDITION` to replace a watch. `/tinjau watch ID off` ends one. This issue closes when all can be checked.","issue.closing":({reason:e})=>`Closing this. ${e}`,"issue.d\
ueAgain":"Reopening this: it is due again.","issue.stillDue":"Reopening this: it is still due.","closing.twin":({number:e})=>`It repeats issue ${e}.`,"closing.read":({path:e})=>`No entry in ${e} is wi\
thout a recorded read now.`,"closing.emptyLog":({path:e})=>`${e} has no active entry left.`,"closing.gone":"Its entry is in no log any more.","closing.ended":({name:e,status:t})=>`${e} has ended: it i\
s ${t}.`,"closing.promoted":({name:e})=>`${e} is a standing rule now.`,"closing.archived":({name:e})=>`${e} has moved to the archive.`,"closing.notOverdue":({name:e})=>`${e} is not overdue any more.`,
"closing.answered":({name:e})=>`${e} has been looked at, and a note says so.`,"closing.notMet":({name:e})=>`The watch of ${e} is not met any more.`,"closing.unwatched":({name:e})=>`${e} is not watched\
 for that condition any more.`,"closing.allChecked":"All watches can be checked now.","sync.title":"Tinjau review","sync.issues":"Issues","sync.open":"Opened","sync.update":"Updated","sync.reopen":"Re\
opened","sync.close":"Closed","sync.would":({action:e})=>`Would ${e}`,"sync.failed":({action:e})=>`Could not ${e}`,"sync.left":({action:e})=>`The next run will ${e}`,"sync.unchanged":"Still open","syn\
c.snoozed":({date:e})=>`Closed until ${e}`,"sync.waiting":"Waits for room under max-open-issues","sync.writeLimit":({count:e})=>`This run stopped at GitHub's limit on writes, with ${ee(e,"issue")} lef\
t. The next run finishes the work. To start it sooner, run the workflow by hand in an hour.`,"sync.notListed":"The issues could not be looked up, so none was written.","sync.notWritten":"An issue coul\
d not be written.","sync.noLabels":"Tinjau's labels could not be created.","sync.notAssigned":({number:e,login:t})=>`Issue ${e} could not be assigned to ${t}. Check the login in review.owners, and the\
ir access.`,"sync.unreadableLog":"A log could not be read. Its issues stay as they are until it is mended.","sync.dryRun":"This is a dry run: nothing was written.","sync.otherBranch":({branch:e})=>`No\
thing was written: issues follow the default branch, and ${e} is not checked out.`,"sync.notRebuilt":"The bot's pull request could not be rebuilt."}});var ua,jk,Fk=k(()=>{"use strict";Ji();ua=e=>e.length>4?`${e.slice(0,3).join(", ")} and ${e.length-3} more`:e.join(", "),jk={"init.help":"set this repository up, with rules that fit its history; overwr\
ites nothing","init.help.lang":"the language that Tinjau speaks and writes here","init.help.uses":"the Action's address, for the workflows","init.help.hooks":"add git's pre-commit, commit-msg and pre-\
push hooks","init.help.agents":"add hooks, the MCP server and instructions for Claude Code, Codex and Gemini CLI","init.help.strict":"make all four commit rules errors, and lower no rule","init.badAdd\
ress":({uses:e})=>`"${e}" is no address of an Action.`,"init.badAddress.fix":"Write OWNER/REPO@REF, like acme/tinjau@v1.","init.progress":({done:e,total:t})=>`Trying the rules on past changes: ${e} of\
 ${t}`,"init.step.found":"found","init.step.unread":"skipped","init.step.wrote":"wrote","init.step.kept":"kept","init.step.lowered":"lowered","init.step.offer":"option","init.step.todo":"to do","init.\
found.log":({path:e,count:t,kind:n})=>`${e}${n?`: ${n}`:""}, with ${ee(t,"entry","entries")}`,"init.found.changelogs":({paths:e,tool:t})=>t?`${ua(e)}, written by ${t}`:`${ua(e)}, kept by hand`,"init.u\
nread.headings":({paths:e})=>`No release could be read in ${ua(e)}. A release has a heading such as \`## 1.2.0\`.`,"init.unread.markup":({paths:e})=>`The changelog rules do not check ${ua(e)}: they re\
ad Markdown only.`,"init.replay.gap":({count:e,cause:t})=>`${ee(e,"past change")} could not be checked, and so did not count. ${t}`,"init.lowered":({rule:e,maxLength:t})=>t?`${e} allows ${t} character\
s.`:`${e} is a warning.`,"init.lowered.level":({rule:e,passed:t,total:n})=>`${t} of ${ee(n,"past change")} met ${e} (${Math.floor(100*t/n)}%), and it takes 95% to stay an error.`,"init.lowered.length":e=>`${e.
passed} of ${ee(e.total,"past change")} kept their subjects to ${e.usual} characters, and ${e.widerPassed} to ${e.wider}.`,"init.met.level":({rule:e,passed:t,total:n})=>`You now meet ${e}: ${t} of ${ee(
n,"past change")} did. To make it an error again, delete its line under \`rules\`.`,"init.met.length":({passed:e,total:t,usual:n})=>`You now meet commit-length at ${n} characters: ${e} of ${ee(t,"past\
 change")} did. To go back to that, delete \`max-length\`.`,"init.offer.amendments":({path:e,count:t})=>`${ee(t,"past change")} amended a decision in ${e} without rewriting it. With \`amendments\`, that\
 passes.`,"init.offer.living":({path:e,count:t})=>`${ee(t,"past change")} edited a decided record in ${e}. If they are kept as specifications, \`living\` makes edits warnings.`,"init.offer.statuses":({
words:e})=>`Records with these statuses are not protected, as Tinjau does not know them: ${ua(e)}. Give each its meaning: accepted, proposed, rejected or superseded.`,"init.offer.months":({count:e,due:t,
months:n})=>`${ee(e,"active decision has","active decisions have")} no review month. With a review after ${n} months, ${t} would be due now.`,"init.offer.written":({setting:e})=>`The config has \`${e}\
\` ready, behind a #.`,"init.offer.add":({setting:e,place:t})=>`The setting is \`${e}\`, under ${t} in the config.`,"init.config.since":"Reads are recorded from this month on, so nothing is unread for\
 the time before it.","init.todo.firstLog":"Start a log in a place that the config names: `tinjau add PATH`.","init.todo.log":({config:e,item:t})=>`To check it, add at the top of \`decisions.logs\` in ${e}\
: ${t}`,"init.todo.changelogs":({config:e,files:t})=>`To check every changelog, set \`changelog.files\` in ${e} to: ${t}`,"init.todo.strict":({config:e,rules:t})=>`To be strict, set these to error und\
er \`rules\` in ${e}: ${t.join(", ")}`,"init.todo.language":({config:e,language:t})=>`To keep this language, put \`language: ${t}\` in ${e}.`,"init.trial":({total:e,failing:t})=>`Of the last ${ee(e,"c\
hange")}, ${t} would fail. Only new ones are checked.`,"init.trial.rule":({rule:e,level:t})=>`${e} (${t})`,"init.trial.none":"The rules were tried on no past change.","init.next":"Next: commit these f\
iles, and record a decision with `tinjau add`.","init.workflow.owner":({paths:e})=>`In ${e.join(" and ")}, replace OWNER with the account that has Tinjau.`,"init.workflow.taken":({path:e})=>`${e} is t\
here already, but does not run this part of Tinjau. Rename it, and run \`tinjau init\` again.`,"init.workflow.split":({path:e,review:t})=>`Split ${e}. After 60 quiet days GitHub may disable a file tha\
t has a schedule, and the check with it.
Delete \`schedule\`, \`workflow_dispatch\` and the job \`review\` from it. Then \`tinjau init\` writes ${t}.`}});var Vm,qk,Bk=k(()=>{"use strict";Vm="`## [2026-12-25T08:30:00Z] start`",qk={"worklog.removed":({id:e,status:t})=>`The worklog of ${e} is gone, and the task is ${t}.`,"worklog.removed.hint":"Put it bac\
k. A worklog may be removed once its task is complete on the target branch.","worklog.entry":({heading:e})=>`The entry "${e}"`,"worklog.moved":({heading:e})=>`The entry "${e}" was moved above an older\
 one.`,"worklog.gone":({heading:e,text:t})=>`The entry "${e}" is gone: "${t}".`,"worklog.edited.hint":"Put it back as it was. To correct it, add an entry below.","worklog.notClosed":({heading:e})=>`Th\
e entry "${e}" has no close just before it.`,"worklog.notClosed.hint":"Close the task with a summary, then complete it.","worklog.unknownKind":({heading:e})=>`The entry "${e}" is of no known kind.`,"w\
orklog.unknownKind.hint":({kinds:e})=>`The kinds are ${e.join(", ")}.`,"worklog.noDate":({heading:e})=>`The entry "${e}" has no real date.`,"worklog.noDate.hint":`Write the heading like ${Vm}.`,"workl\
og.beforeStart":({heading:e})=>`The entry "${e}" comes before the start.`,"worklog.beforeStart.hint":`Begin the worklog with ${Vm}.`,"worklog.empty":({heading:e})=>`The entry "${e}" is empty.`,"worklo\
g.empty.hint":({kind:e})=>`Write ${e==="close"?"the summary":"what happened"} below the heading.`,"worklog.conflict":"The file has merge conflict markers.","worklog.conflict.hint":"Run `tinjau resolve\
`.","worklog.unclosed":"A code fence or comment is left open.","worklog.unclosed.hint":"Close it, or it hides every later entry.","worklog.badName":"The file's name is no valid task id.","worklog.noEn\
try":"The worklog has no entry.","worklog.noEntry.hint":`Begin it with ${Vm}.`,"secret.inFile":({kind:e})=>`The text has ${e}.`,"secret.inFile.hint":"Take it out, of the branch's commits too, and revo\
ke it if it was pushed.","secret.inMessage":({kind:e})=>`The message has ${e}.`,"secret.inMessage.hint":"Reword the message, and revoke the secret if it was pushed.","secret.keep":"Keep it in a memory\
 of the category `credentials`, which git never sees, and name that key instead.","secret.refused":({field:e,kind:t})=>`"${e}" has ${t}, so nothing was written.`,"secret.nameKey":"Name its key instead\
.","secret.kind.stored":({key:e})=>`the credential ${e}`,"secret.kind.password":"a password","secret.kind.aws":"an AWS key","secret.kind.key":"a key or token","secret.kind.authorization":"an authoriza\
tion token","secret.kind.urlPassword":"a password in a URL","secret.kind.accessToken":"an access token","secret.kind.jwt":"a JSON Web Token","secret.kind.privateKey":"a private key","secret.kind.npm":"\
an npm token","secret.kind.slack":"a Slack token","secret.kind.sendgrid":"a SendGrid key","secret.kind.shopify":"a Shopify key","secret.kind.github":"a GitHub token","secret.kind.openai":"an OpenAI ke\
y","secret.kind.anthropic":"an Anthropic key","secret.kind.linear":"a Linear key","secret.kind.1password":"a 1Password token","repeat.found":({name:e,other:t,title:n,status:i})=>`${e} nearly repeats ${t}\
 ("${n}"), which ${i?`ended as ${i}`:"is still active"}.`,"repeat.found.hint":({place:e,other:t})=>`Read ${e}. If this builds on it or replaces it, cite ${t} in the reason.`}});var Uk,Wk=k(()=>{"use strict";Uk={"task.status.open":"open","task.status.closed":"closed","task.status.complete":"complete","task.notStarted":({id:e})=>`The task ${e} has not started.`,"task.startedAl\
ready":({id:e,status:t})=>`The task ${e} has started already, and is ${t}.`,"task.notClosed":({id:e})=>`The task ${e} is not closed.`,"task.due.start":({id:e})=>`The step that is due is start: \`tinjau\
 task start ${e} TEXT\`.`,"task.due.work":({id:e})=>`The step that is due is progress, error or close: \`tinjau task progress ${e} TEXT\`.`,"task.due.close":({id:e})=>`The step that is due is close, w\
ith a summary: \`tinjau task close ${e} TEXT\`.`,"task.due.complete":({id:e})=>`The step that is due is complete, or progress to reopen it: \`tinjau task complete ${e}\`.`,"worklog.hiddenByFence":({path:e,
line:t})=>`${e}:${t} has a code fence or comment left open, which would hide a new entry.`,"worklog.hiddenByNesting":({path:e,line:t})=>`${e}:${t} nests Markdown too deeply, which would hide a new ent\
ry.`,"worklog.hidden.fix":"Mend that line first.","worklog.full":({path:e})=>`${e} would be larger than 20 MB.`,"worklog.full.fix":"Carry on in a new task or decision.","name.invalid.key":"That is no \
valid key.","name.invalid.task":"That is no valid task id.","name.missing.key":"The key is missing.","name.missing.task":"The task id is missing.","name.fix":'Use 1 to 100 of a-z, 0-9, ".", "_" and "-\
", starting with a letter or digit: import-7.',"input.help":'"-" reads it from standard input',"input.likeOption":"The text looks like an unknown option.","input.likeOption.fix":"If it is the text, pu\
t -- before it.","task.help":"keep a worklog for each task, and hand it over","task.help.id":"an id such as import-7","task.help.start":"begin a task, saying what it is to achieve","task.help.progress":"\
record what was done or learned","task.help.error":"record what went wrong","task.help.close":"end the work with a summary","task.help.complete":"mark a closed task as accepted","task.help.run":"run a\
 command with no shell, and record a failure","task.help.command":"the program and its arguments","task.help.dashes":"Put -- before the command: tinjau task run TASK -- COMMAND","task.help.list":"list\
 the tasks, the open ones first","task.help.show":"print the hand-over: the worklog, its commits, and the decisions and memories cited","task.wanted.start":"Say what the task is to achieve.","task.wan\
ted.progress":"Say what was done or learned.","task.wanted.error":"Say what went wrong.","task.wanted.close":"Sum up what was done, and what is left.","task.absent":({id:e})=>`There is no task "${e}".`,
"task.absent.fix":"See `tinjau task list`, or begin it with `tinjau task start`.","task.leftOut":({problem:e})=>`${e} It was left out.`,"task.written":({id:e,status:t,path:n})=>`Task ${e} is ${t}: ${n}`,
"task.is":({id:e,status:t})=>`Task ${e} is ${t}.`,"task.count":({count:e,open:t})=>`${e} ${e===1?"task":"tasks"}, ${t} open.`,"task.lastError":"last error:","task.commits":"Commits that name it","task\
.decisions":"Decisions cited","task.memories":"Memories cited","task.failedBefore":e=>`This command has failed in ${e.id} before: ${e.count} ${e.count===1?"time":"times"}, last at ${e.time} (${e.path}\
:${e.line}).`,"task.recorded":({path:e,kind:t})=>`Recorded in ${e} as ${t}.`,"task.notRecorded":({problem:e})=>`This run could not be recorded: ${e}`,"task.noCommand":({program:e})=>`${e}: command not\
 found`,"task.cannotRun":({program:e,code:t})=>`${e}: cannot be run (${t})`,"memory.help":"keep facts for whoever works here next","memory.help.set":"store a fact, in place of any with the same key","\
memory.help.key":"a name such as header-rows","memory.help.text":'the fact; "-" reads it from standard input',"memory.help.category":({values:e})=>`${e.join(", ")} (required)`,"memory.help.tags":"word\
s to find it by, with commas between them (required)","memory.help.priority":({values:e})=>`${e.join(", ")} (default: normal)`,"memory.help.confidence":"from 0 to 1, where 1 is verified (default: 0.5,\
 assumed)","memory.help.get":"print one memory; the only way to a credential","memory.help.find":"print the memories that have all the words, or every one by priority","memory.help.onlyTag":"only thos\
e with this tag","memory.help.onlyCategory":"only those of this category","memory.help.forget":"remove a memory","memory.label":({key:e,category:t,priority:n,confidence:i})=>`${e} (${t}, ${n==="normal"?
"":`${n} priority, `}${i===1?"verified":`assumed, confidence ${i}`})`,"memory.details":({tags:e,updated:t})=>`tags: ${e.join(", ")}${t?`; updated ${t}`:""}`,"memory.count":({count:e})=>`${e} ${e===1?"\
memory":"memories"}.`,"memory.stored":({label:e})=>`Stored ${e}.`,"memory.unchanged":({label:e})=>`Unchanged: ${e}.`,"memory.staysInClone":"It stays with this clone, outside the work tree.","memory.fo\
rgot":({key:e})=>`Forgot ${e}.`,"memory.absent":({key:e})=>`There is no memory "${e}".`,"memory.absent.fix":"Look for it with `tinjau memory find`.","memory.credentialsByKey":"Credentials are returned\
 only by their key.","memory.leftOut":({path:e,problem:t})=>`${e} was left out. ${t}`,"memory.broken":({path:e,problem:t})=>`${e}: ${t}`,"memory.empty.fix":"Write the fact to remember.","memory.holdsC\
redential":({key:e})=>`The key ${e} holds a credential, which this would destroy.`,"memory.holdsCredential.fix":({key:e})=>`Use another key, or first run \`tinjau memory forget ${e}\`.`,"memory.unknow\
nValue":({field:e})=>`The memory's ${e} is not a known one.`,"memory.noValue":({field:e})=>`The memory has no ${e}.`,"memory.value.fix":({values:e})=>`Give it one of ${e.join(", ")}.`,"memory.tags.non\
e":"The memory has no tags.","memory.tags.notWords":"The memory's tags are not a list of words.","memory.tags.tooMany":"The memory has more than 30 tags.","memory.tags.odd":"A tag has brackets, a line\
 break or more than 100 characters.","memory.tags.fix":"Give it a few words that it can be found by, such as csv,import.","memory.confidence":"The memory's confidence is not a number from 0 to 1.","me\
mory.confidence.fix":"Write 1 for what was verified and 0.5 for what is assumed.","memory.frontMatter.long":"The memory's front matter is longer than 10,000 characters.","memory.frontMatter.deep":({levels:e})=>`\
The memory's front matter nests more than ${e} levels deep.`,"memory.frontMatter.invalid":({line:e})=>`The memory's front matter is not valid YAML on line ${e}.`,"memory.frontMatter.aliases":"The memo\
ry's front matter uses YAML aliases.","memory.frontMatter.notFields":"The memory's front matter is not a list of fields.","memory.frontMatter.fix":"Write one field a line, such as `tags: [csv, import]\
`.","memory.noFrontMatter":"The memory has no front matter.","memory.noFrontMatter.fix":"Begin it with `category` and `tags` between two `---` lines.","memory.updated":"The memory's `updated` is no re\
al date.","memory.updated.fix":"Write it like 2026-12-25.","memory.noText":"The memory has no text.","memory.noText.fix":"Write the fact below the front matter.","memory.sharedCredential":"The memory \
is of the category credentials, which must not be in the work tree.","memory.sharedCredential.fix":"Store it with `tinjau memory set --category credentials`, which removes this file. Revoke the secret\
 if it was pushed."}});var Hk,Kk=k(()=>{"use strict";Hk={"logs.theLog":"The log","logs.joined":({name:e})=>`${e} has its fields joined into one paragraph.`,"logs.joined.hint":"Put each field on a line of its own. If Prettie\
r joined them, set `proseWrap: preserve` for this file.","logs.conflict":({name:e})=>`${e} has merge conflict markers.`,"logs.conflict.hint":"Finish the merge: `tinjau resolve` keeps the entries of bo\
th sides.","logs.recordConflict.hint":"Finish the merge: keep one side of each conflict.","logs.openFence":({name:e})=>`${e} leaves a code fence open.`,"logs.openHtml":({name:e})=>`${e} leaves an HTML\
 comment or block open.`,"logs.open.hint":"Close it: it hides every entry below.","logs.noDate":({name:e})=>`${e} has no real date in its heading.`,"logs.noDate.hint":"Start it like `## [2026-09-01] T\
itle`.","logs.twice":({name:e,field:t})=>`${e} has the field "${t}" twice.`,"logs.twice.hint":({field:e})=>`Keep one. If this line is running text, write \`${e}\\:\` or wrap it elsewhere.`,"logs.missi\
ng":({name:e,field:t})=>`${e} has no ${t}.`,"logs.unreadable":({name:e,field:t,value:n})=>`${e} has an unreadable ${t}, "${n}".`,"logs.unread":({value:e})=>`"${e}" looks like an entry, but is not read\
 as one, so nothing protects it.`,"logs.unread.fields.hint":"Start it with a heading like `## [2026-09-01] Title`. If it is only an example, put it in a code fence.","logs.unread.free.hint":"If it is \
a decision, start it with a heading like `## 2026-09-01 Title`.","logs.didYouMean":({typed:e,field:t})=>`The entry has a line that starts with "${e}". Did you mean \`${t}:\`?`,"logs.example.id":({field:e})=>`\
Write a prefix, a hyphen and a number: \`${e}: ads-001\`.`,"logs.example.why":({field:e})=>`Add a line with the facts behind it: \`${e}: \u2026\`.`,"logs.example.review":({field:e})=>`Write a month, y\
ear first: \`${e}: 2027-03\`.`,"logs.example.status":({words:[e,t,n,i]})=>`The status is \`${e}\`, \`${t}\`, \`${n}\` or \`${i} ID\`, with nothing but a date after it.`,"logs.noCondition":({name:e})=>`${e}\
 has no cancel condition.`,"logs.placeholderCondition":({name:e,condition:t})=>`${e} has a placeholder for a cancel condition: "${t}".`,"logs.vague":({name:e,condition:t})=>`${e} has a cancel conditio\
n that fits any decision: "${t}".`,"logs.condition.hint":({field:e})=>`Name something that someone can check, like \`${e}: orders stay under 40 a week for a month\`.`,"logs.edited":({name:e,before:t,after:n})=>`${e}\
 was edited: "${t}" became "${n}".`,"logs.edited.added":({name:e,after:t})=>`${e} was edited: "${t}" was added.`,"logs.edited.removed":({name:e,before:t})=>`${e} was edited: "${t}" was removed.`,"logs\
.emptyText":({field:e})=>`The ${e} is empty.`,"logs.longText":({field:e})=>`The ${e} is larger than 1 MB.`,"logs.longText.fix":"Keep the part that matters."}});var Zk,Gk=k(()=>{"use strict";Zk={"notes.help":"note what you saw of a decision; with --review, it is still right until then","notes.help.id":"an id such as ads-001","notes.help.text":'what you saw, i\
n quotes; "-" reads it from standard input',"notes.help.review":"when to look again: a month such as 2027-03, or +3m","notes.help.outcome":"whether the expectation came true: met, missed or mixed","no\
tes.stray":({text:e})=>`${e} is neither the note nor a known option.`,"notes.stray.fix":"Put the whole note in quotes. The options are --review, --outcome and --today.","notes.empty":"The note is empt\
y.","notes.empty.fix":'Write what you saw, such as "A lead now costs $38."',"notes.noMonth":({text:e})=>`${e} is no month.`,"notes.monthOver":({month:e})=>`${e} is over already.`,"notes.month.fix":"Na\
me a month to come, like 2027-03, or write +3m for three months from now.","notes.hasEnded":({id:e})=>`${e} has ended.`,"notes.undecided":({id:e})=>`${e} is not an active decision.`,"notes.notInForce.\
fix":"Only an active decision or a standing rule can have a review month or a watch.","notes.useSuccessor":({id:e})=>`Use its successor, ${e}.`,"notes.noOutcome":({text:e})=>`${e} is no outcome.`,"not\
es.noOutcome.fix":"Write met if the expectation came true, missed if it did not, or mixed.","notes.added":({id:e,path:t})=>`Added a note on ${e} to ${t}.`,"notes.nextReview":({month:e})=>`Its next rev\
iew is in ${e}.`,"notes.answered":"This answers its met cancel condition. Only new figures or events raise it again.","notes.stillMet":({id:e})=>`The cancel condition of ${e} is still met. To answer i\
t, add a note with a review month, or end the decision.`,"notes.watchSet":({text:e})=>`Watched: ${e}`,"notes.watchOff":"No longer watched.","notes.ended":"Ended.","notes.reopened":"Reopened.","notes.r\
eview":({month:e})=>`Next review: ${e}.`,"notes.answers":({answers:e})=>`Answers the met condition (${e.join(", ")}).`,"notes.outcome":({outcome:e})=>`Outcome: ${e}.`,"notes.removed":({path:e})=>`${e}\
 is gone.`,"notes.removed.hint":"Put it back. Notes stay, also when their decision has ended.","notes.edited.hint":"Put it back as it was. To correct it, add another with `tinjau note`.","notes.ownerC\
hanged":"The file's name or first line no longer says which decision these notes were written on.","notes.ownerChanged.hint":"Put it back as it was. To note something on another decision, use `tinjau \
note`.","notes.noNote":"The file has no note.","notes.noDate":"The note has no real date.","notes.unreadable":({text:e})=>`"${e}" in the note's heading cannot be read.`,"notes.heading.hint":"Write the\
 heading like `## [2026-12-25T08:30:00Z] note | review 2027-03 | outcome met`, or let `tinjau note` write it.","notes.noOwner":"These notes belong to no known decision, so nobody will see them.","note\
s.noOwner.hint":"Put the decision's id in the file's name and first line. `tinjau list --all` shows the ids.","notes.ruleChanged":({id:e,text:t})=>`The standing rule from ${e} ("${t}") was changed, wi\
th no decision behind it.`,"notes.ruleDeleted":({id:e,text:t})=>`The standing rule from ${e} ("${t}") was deleted, with no decision behind it.`,"notes.ruleChanged.hint":({id:e})=>`Put it back. Then wi\
thdraw it with \`tinjau cancel ${e} --because "\u2026"\`, or replace it with \`tinjau add --supersedes ${e}\`.`,"outcome.met":"met","outcome.missed":"missed","outcome.mixed":"mixed","outcome.unjudged":"\
unjudged","outcomes.help":"count the ended decisions whose expectation was met, missed or mixed","outcomes.byLog":"By log","outcomes.byKind":"By kind","outcomes.misses":"Missed","outcomes.noReason":"N\
o reason was noted.","outcomes.none":"No decision has ended yet.","outcomes.howToJudge":'Judge one with `tinjau note ID "what happened" --outcome met`, or missed, or mixed.'}});var ej,Wr,Ur,Ym,tj,Vk,Yk=k(()=>{"use strict";ej=["Jan","Feb","Mar","Apr","May","Jun","Jul","Aug","Sep","Oct","Nov","Dec"],Wr=e=>e.toLocaleString("en"),Ur=(e,t,n=`${t}s`)=>`${Wr(e)} ${e===1?t:n}`,Ym=e=>Ur(
e,"entry","entries"),tj=e=>Object.entries(e).flatMap(([t,n])=>n>0?`${Wr(n)} ${t}`:[]).join(", "),Vk={"page.help":"write one HTML page of all decisions, their watches, what is due and how they turned o\
ut","page.help.out":"where to write it","page.out.notAFile":"Name a file, such as site/index.html.","page.out.notWritten":({file:e,cause:t})=>`${e} was not written: ${t}.`,"page.out.fix":"Give --out t\
he name of a new file, or of an HTML file to replace.","page.out.folder":"it is a folder","page.out.link":"it is a symbolic link","page.out.special":"it is no ordinary file","page.out.notHtml":"it is \
a file that is not HTML","page.heading":"Decisions in","page.summary":({decisions:e,domains:t,active:n})=>`${Ur(e,"decision")} in ${Ur(t,"domain")}, ${Wr(n)} active.`,"page.asOf":({date:e})=>`As of ${e}\
.`,"page.sections":"Sections","page.footer":"Made by `tinjau report` from the files in the repository.","page.toTop":"Back to the top","page.more":({count:e})=>`${Wr(e)} more`,"page.fullText":"Full te\
xt","page.month":({number:e})=>ej[e-1]??"","page.quarter":({number:e})=>`Q${e}`,"page.empty":"No decisions yet","page.empty.init":"`tinjau init` sets Tinjau up, and finds the records that a repository\
 already has.","page.empty.add":'To add the first decision, run `tinjau add ads`, with your own subject in the place of "ads". It asks what you decided, why, what you expect, when to look again, and w\
hat would make you cancel it.',"page.due.met":"Watch met","page.due.unknown":"Watch unknown","page.due.overdue":"Overdue","page.due.next":"Due next","page.due.unread":"Unread","page.status.active":"Ac\
tive","page.status.kept":"Kept","page.status.rule":"Standing rule","page.status.done":"Done","page.status.superseded":"Superseded","page.status.cancelled":"Cancelled","page.status.archived":"Archived",
"page.status.undecided":"Undecided","page.status.none":"No status","page.outcome.met":"Met","page.outcome.missed":"Missed","page.outcome.mixed":"Mixed","page.outcome.unjudged":"Unjudged","page.glance":"\
At a glance","page.glance.met":"The cancel condition has come true, and waits for an answer.","page.glance.met.none":"No watched condition has come true.","page.glance.unknown":"These could not be che\
cked.","page.glance.unknown.none":"Every watch could be checked.","page.glance.overdue":"Still active after the review month.","page.glance.overdue.none":"No review month has been missed.","page.glanc\
e.noMonths":"No active decision names a review month.","page.glance.next":({month:e})=>`To review by the end of ${e}.`,"page.glance.next.none":"No review lies ahead.","page.glance.unread":({count:e,cycle:t,
hasReceipts:n})=>`No recorded read in ${Ur(e,t)} or more.${n?"":" No receipt is committed yet."}`,"page.glance.unread.none":"No decision counts as unread.","page.glance.review":({date:e})=>`review ${e}`,
"page.glance.touched":({date:e})=>`since ${e}`,"page.watches":"Watches","page.watches.lead":"Cancel conditions that Tinjau checks. A red mark is a period in which the condition holds, and a hollow one\
 does not count.","page.watch.met":"Met","page.watch.not-met":"Not met","page.watch.unknown":"Unknown","page.watch.figures":"Figures and their files","page.watch.threshold":({figure:e})=>`Threshold: ${e}`,
"page.watch.movingThreshold":"Threshold: the row that it is compared with","page.watch.chart":({count:e,threshold:t})=>`A chart of ${Ur(e,"figure")}. ${t}.`,"page.timeline":"Timeline","page.timeline.l\
ead":"Each mark is a decision, at the time it was made. A curve leads to the one that took its place.","page.timeline.undated":({count:e})=>`Left out for want of a date: ${Ym(e)}.`,"page.timeline.skip":"\
Skip the timeline's marks","page.timeline.label":"Decisions by domain and date","page.timeline.today":"Today","page.timeline.overflow":"More than fit","page.changes":"Changes of course","page.changes.\
superseded":"superseded by","page.changes.cancelled":"cancelled","page.changes.noReason":"No reason was noted.","page.rules":"Standing rules","page.rules.short":"Rules","page.rules.lead":"Rules that h\
old until they are withdrawn, each with the decision that it came from.","page.outcomes":"Track record","page.outcomes.short":"Outcomes","page.outcomes.lead":"Whether the decisions that have ended did\
 what was expected of them.","page.outcomes.unjudged":'No ended decision has been judged yet. Judge one with `tinjau note ID "what you saw" --outcome met`.',"page.outcomes.log":"By log","page.outcomes\
.kind":"By kind","page.outcomes.misses":"What missed, and why","page.reads":({cycle:e})=>`Reads by ${e}`,"page.reads.short":"Reads","page.reads.lead":"Active decisions with a receipt, a note, or a cit\
ation in a commit, worklog or decision. Other reading leaves no trace.","page.reads.noneActive":"No decision is active.","page.reads.none":"No recorded read","page.reads.some":"Some to all read","page\
.reads.idle":"No commits, so not counted","page.reads.week":({date:e})=>`week of ${e}`,"page.reads.cell":({cycle:e,read:t,existing:n})=>`${e}: ${Wr(t)} of ${Wr(n)} read`,"page.reads.active":({count:e})=>`${Wr(
e)} active`,"page.reads.in":({cycles:e})=>`Read in ${e.join(", ")}`,"page.cost":"Cost to read","page.cost.short":"Cost","page.cost.lead":"Opening a log costs all of it, while `tinjau read` prints the \
active part. A token is taken as four bytes.","page.cost.none":"Every entry is in an archive.","page.cost.log":"Log","page.cost.active":"Active","page.cost.activeTokens":"Tokens, active","page.cost.to\
kens":"Tokens, whole","page.cost.size":"Size","page.cost.all":"All logs","page.tasks":"Tasks","page.tasks.lead":({open:e,closed:t,complete:n})=>`From the worklogs: ${tj({open:e,closed:t,complete:n})}.`,
"page.tasks.none":"None yet. `tinjau task start` begins one.","page.task.open":"Open","page.task.closed":"Closed","page.task.complete":"Complete","page.task.steps":({count:e,last:t})=>`${Ur(e,"step")}${t?
`, the last on ${t}`:""}`,"page.task.goal":"Goal","page.task.error":"Last error","page.task.summary":"Summary","page.task.passed":({command:e})=>`${e} failed, and has since passed.`,"page.task.earlier":({
count:e})=>Ur(e,"earlier line"),"page.entries":"Every entry","page.entries.short":"Entries","page.entries.lead":"Newest first, archives included.","page.entries.count":({count:e})=>Ym(e),"page.filter.\
search":"Search","page.filter.placeholder":"Search ids, titles and text (press /)","page.filter.domain":"Domain","page.filter.domain.any":"All domains","page.filter.status":"Status","page.filter.statu\
s.any":"Any status","page.filter.due":"Due","page.filter.due.any":"Due or not","page.filter.clear":"Clear","page.filter.nothing":"No entry matches.","page.filter.title":"Matching entries","page.filter\
.lead":({filters:e})=>`Only those that match this filter. ${e}.`,"page.filter.tally":({shown:e,count:t})=>`${e} of ${Ym(t)}`,"page.filter.linked":"It does not match the filter, and is shown because a \
link led here.","page.field.id":"Id","page.field.rule":"Rule","page.field.why":"Why","page.field.expect":"Expect","page.field.cancelIf":"Cancel if","page.field.watch":"Watch","page.field.review":"Revi\
ew","page.field.status":"Status","page.field.outcome":"Outcome","page.field.paths":"Paths","page.field.lastRead":"Last read","page.field.keptFrom":"Continues","page.field.keptAs":"Goes on as","page.fi\
eld.supersedes":"Supersedes","page.field.supersededBy":"Superseded by","page.field.notes":"Notes"}});var Jk,Xk,Qk=k(()=>{"use strict";Jk=(e,t)=>e.join(", ")+(t>e.length?` and ${t-e.length} more`:""),Xk={"records.format.fields":"a log","records.format.free":"a free-form log","records.format.adr":"a fo\
lder of ADRs","records.newestFirst":({format:e})=>`${e}, newest first`,"records.noLog":({places:e})=>`No decision log found. Looked in ${e.join(", ")}.`,"records.noEntries":({files:e,more:t})=>`No dec\
ision log with an entry found: ${e.join(", ")}${t?" and others":""} had none. \`tinjau add\` writes the first.`,"records.unread.source":({path:e,kind:t})=>`${e} looks like ${t}, and is not checked. \`t\
injau init\` puts it in the config.`,"records.unread.markup":({paths:e,count:t})=>`Not checked, since records are read in Markdown, reStructuredText and AsciiDoc only: ${Jk(e,t)}.`,"records.unread.nam\
e":({paths:e,count:t})=>`Not checked, since a record's file name needs a number or a day, as in 0007-title.md: ${Jk(e,t)}.`,"records.unread.entry":({path:e,line:t,said:n})=>`${e}, line ${t}: ${n}`,"re\
cords.markupNotWritable":({id:e,markup:t})=>`${e} is written in ${t}, which Tinjau reads but does not write.`,"records.statusNotWritable":({id:e})=>`${e} states several statuses, and Tinjau cannot tel\
l where a new one belongs.`,"records.notWritable.hint":({path:e,word:t})=>`Open ${e} and set its status to "${t}" yourself.`,"records.status.active":"active","records.status.done":"done","records.stat\
us.cancelled":"cancelled","records.status.superseded":"superseded","records.status.supersededBy":({id:e})=>`superseded by ${e}`,"records.status.none":"without a status"}});var ex,tx=k(()=>{"use strict";ex={"resolve.help":"merge logs, notes, worklogs and Unreleased items, during or just after a merge or rebase","resolve.noMerge":"There is no merge or rebase under way, an\
d none has just finished without stopping.","resolve.noMerge.fix":"Run this when git stops at a conflict, or straight after `git merge` or `git rebase`.","resolve.unknownEntry":({path:e,title:t})=>`${e}\
 has an entry that neither side of the merge has: ${t}.`,"resolve.changedSinceCommit":({path:e})=>`${e} has changed since the merge was committed.`,"resolve.editedSince":({path:e})=>`${e} was edited d\
uring the merge, on lines that \`resolve\` has to change.`,"resolve.typedSince":({path:e,line:t})=>`${e} has a line that was written during the merge, and \`resolve\` would lose it: ${t}`,"resolve.inT\
heWay.fix":"Nothing was changed. Keep a copy of that work and undo it, run `tinjau resolve`, then do it again.","resolve.leftOut":({title:e})=>`The rebase left out ${e}, which a merge of its two ends \
would bring back.`,"resolve.leftOut.fix":"Run `tinjau check`: it names a doubled id, and a free one to use.","resolve.bothChanged":"Both sides changed the same text.","resolve.bothEdited":({name:e})=>`${e}\
 was edited on both sides.`,"resolve.twoStatuses":({name:e,one:t,other:n})=>`${e} is ${t} on one side and ${n} on the other.`,"resolve.renumbered":({old:e,title:t,id:n})=>`${e} was taken on both sides\
: "${t}" is now ${n}.`,"resolve.merged":({path:e})=>`Merged ${e}.`,"resolve.removed":({path:e})=>`Removed ${e}.`,"resolve.left":({path:e,conflict:t})=>`Left for you in ${e}: ${t}`,"resolve.next.settle":({
next:e})=>`Keep one side between the conflict markers, \`git add\` the file, then run \`${e}\`.`,"resolve.next.commit":({next:e})=>`The logs are merged and staged. Settle any other files, then run \`${e}\
\`.`,"resolve.next.stage":({next:e})=>`The logs are merged, but not staged: the git directory is read-only here. Where it is not, run \`tinjau resolve\` again or \`git add\` the files, then \`${e}\`.`,
"resolve.asItShouldBe":"The logs are merged as they should be."}});var Bl,nx,ix=k(()=>{"use strict";Ji();Bl=e=>ee(e,"active entry","active entries"),nx={"list.help":"list the active decisions","list.help.all":"add those that have ended or are archived","list.review":({
month:e})=>`review ${e}`,"list.standingRule":"standing rule","list.keptAs":({id:e})=>`kept as ${e}`,"list.archived":"archived","list.count":({count:e})=>`${ee(e,"entry","entries")}.`,"list.activeCount":({
count:e})=>`${Bl(e)}.`,"review.help":"say which decisions are due, have a cancel condition that is met, or have no recorded read","review.help.ask":"go through them one by one, and take an answer for \
each","review.logLeftOut":"Its entries are left out.","review.fileLeftOut":"It is left out.","review.noReceipt":({path:e})=>`${e} is no receipt of version 1, and was ignored.`,"review.shallow":"This c\
lone is shallow, so unread entries may be missed. Run `git fetch --unshallow`.","review.met":"Cancel condition met","review.overdue":"Past their review month","review.dueNow":"Due this month","review.\
howToAnswer":"Answer each with `tinjau note`, `done` or `cancel`, or let `tinjau review --ask` guide you.","review.unknown":"Watches that cannot be checked","review.notMet":"Watched, and not met","rev\
iew.unread":"No recorded read","review.since":({date:e})=>`since ${e}`,"review.wholeLog":"That is the whole log. If nobody needs it, `tinjau retire` ends it.","review.neverRead":"Nobody reads this log\
, though others are read. Read it, or end it with `tinjau retire`.","review.howToRead":"`tinjau read` prints entries and records the read.","review.count":({count:e,overdue:t,unread:n})=>`${Bl(e)}: ${t}\
 overdue, ${n} with no recorded read.`,"review.dueNowCount":({count:e})=>`${e} ${e===1?"is":"are"} due this month.`,"review.metCount":({count:e})=>`${ee(e,"cancel condition is","cancel conditions are")}\
 met.`,"ask.stopped":"Stopped. Nothing was written.","ask.stoppedReview":"Stopped. The answers that you finished are written.","ask.needsTerminal":"`--ask` needs a terminal, and prints no JSON.","ask.\
needsTerminal.fix":"Run `tinjau review`, then answer with `tinjau note`, `done` or `cancel`.","ask.nothingDue":"Nothing is due.","ask.position":({number:e,count:t})=>`Decision ${e} of ${t}`,"ask.choic\
e.note":"still right: note what you saw, and look again later","ask.choice.done":"done: it was carried out","ask.choice.cancel":"cancel: it no longer holds","ask.choice.keep":"keep, with a new expecta\
tion or cancel condition","ask.choice.promote":"make it a standing rule","ask.choice.skip":"skip","ask.choice.stop":"stop","ask.choose":"Your answer:","ask.noChoice":"Type one of the numbers above.","\
ask.seen":"What did you see?","ask.month":"When to look again?","ask.because":"Why? (Enter to leave it out)","ask.outcome":"Did the expectation come true: met, missed or mixed? (Enter to leave it out)",
"ask.expect":"The new expectation? (Enter to keep the old one)","ask.cancelIf":"The new cancel condition? (Enter to keep the old one)","ask.rule":"The rule, in one sentence?","ask.needsWords":"Write a\
 few words.","ask.finished":({answered:e,count:t})=>`${e} of ${t} answered.${e>0?" Commit the changed files to keep the answers.":""}`,"read.help":"print the active decisions, standing rules, open tas\
ks and memories, and record the read","read.help.logs":"paths or domain names such as ads (default: all)","read.help.budget":"the most to print; what is due comes first","read.met":"Cancel conditions \
that are met, and wait for an answer:","read.rules":"Standing rules:","read.finished":"Finished lately, so not to be proposed again:","read.tasks":"Open tasks:","read.memories":"Memories, by priority:",
"read.lastError":({error:e})=>`Last error: ${e}`,"read.more":({count:e,command:t})=>`${e} more: \`${t}\``,"read.noEntries":"No active entries.","read.overdue":({month:e})=>`OVERDUE: its review month, ${e}\
, is over`,"read.dueNow":({month:e})=>`DUE: its review month is this month, ${e}`,"read.nextReview":({month:e})=>`next review ${e}`,"read.unread":({date:e})=>`UNREAD: no recorded read since ${e}`,"rea\
d.watch":({text:e})=>`Watched: ${e}`,"read.verdict":({summary:e})=>`Its watch says: ${e}`,"read.note":({date:e,text:t})=>`Note of ${e}: ${t}`,"read.earlierNotes":({count:e,id:t})=>`${ee(e,"earlier not\
e")}: \`tinjau why ${t}\``,"read.leftOut":({count:e,names:t})=>`${Bl(e)} left out for the budget, and not read${t&&`: ${t}`}.`,"read.pastLimit":({count:e})=>`An agent sees only about 30,000 characters\
, so ${Bl(e)} after those got no receipt. Run \`tinjau read\` again to get the rest first.`,"read.readOnly":"Nothing can be written here, so this read was not recorded.","briefing.opening":"This repos\
itory keeps its decisions, worklogs and memories with Tinjau. This is an index of them.","briefing.count":({count:e,overdue:t,unread:n})=>`It has ${ee(e,"active decision")}. Due: ${t} overdue, ${n} wi\
th no recorded read.`,"briefing.howToRead":"`tinjau read [LOG]` prints the decisions of a log in full, with their reasons, and records the read.","briefing.howToRecall":"`tinjau task show TASK` prints\
 a task's hand-over, and `tinjau memory get KEY` a whole memory.","briefing.decisions":"Active decisions:","briefing.overdue":({month:e})=>`overdue since ${e} ended`,"briefing.dueNow":"due this month",
"briefing.unread":"no recorded read","why.help":"tell the story of the decisions behind an id, a path, a URL or some words","why.help.query":"an id, a path, a URL, some words or a whole question","why\
.noQuery":"There is nothing to look for.","why.noQuery.fix":"Give an id, a path or some words.","why.nothing":"No decision or rule matches. Try fewer words, or a part of one.","why.more":({count:e})=>`${ee(
e,"more decision matches","more decisions match")}. Add a word to narrow it down.`,"why.goesOn":({ids:e})=>`This is one decision, carried on as ${e.join(", then ")}.`,"why.before":({text:e,date:t})=>`\
Until ${t}: ${e}`,"why.moreCiting":({count:e})=>`${ee(e,"more entry cites","more entries cite")} it.`,"why.memories":"In memory:","why.tasks":"In worklogs:","why.label.why":"why","why.label.expect":"e\
xpect","why.label.review":"review","why.label.cancelIf":"cancel if","why.label.paths":"paths","why.label.status":"status","why.label.outcome":"outcome","why.label.rule":"rule","why.label.notes":"notes",
"why.label.citedBy":"cited by","why.label.added":"added","why.label.kept":"kept","why.label.ended":"ended"}});var rx,sx=k(()=>{"use strict";rx={"server.error":({problem:e})=>`error: ${e}`,"http.help":"serve memories and worklogs by HTTP on 127.0.0.1, to callers that send TINJAU_TOKEN","http.help.port":"0 take\
s a free one","http.highestPort":({port:e})=>`The highest port is ${e}.`,"http.portTaken":({port:e,problem:t})=>`Port ${e} cannot be used: ${t}`,"http.portTaken.fix":"Name another with --port; 0 takes\
 a free one.","http.token":"The token is missing or wrong.","http.token.fix":'Send "Authorization: Bearer" with the value of TINJAU_TOKEN.',"http.route":"There is no such route.","http.route.fix":"The\
 routes are /memory, /memory/:key, /worklog/:task_id, /mind/tasks and /mind/task/:id/complete.","http.method":"The route has no such method.","http.method.fix":({allowed:e})=>`Use ${e}.`,"http.largeBo\
dy":"The body is larger than 1 MB.","http.largeBody.fix":"Keep the part that matters.","http.notObject":"The body is not a JSON object.","http.notObject.fix":'Send one in UTF-8, such as {"kind": "star\
t", "content": "\u2026"}.',"http.notText":({field:e})=>`"${e}" is not text.`,"http.notText.fix":"Send a JSON string.","http.kind":"The kind is missing or unknown.","http.kind.fix":({kinds:e})=>`Send o\
ne of ${e.join(", ")}. A task is completed at /mind/task/:id/complete.`,"mcp.help":"serve decisions, memories and worklogs by MCP, on standard input and output","mcp.instructions":"Tinjau keeps this r\
epository's decisions, worklogs and memories as files, which are committed with the work. Call read first, and tried before you propose anything. Call write_worklog and set_memory as you go, note for \
what you saw of a decision, and add_decision at the end.","mcp.moreToReview":({count:e})=>`\`entries\` leaves out ${e} more. Ask again once you have answered these.`,"mcp.moreMemories":({count:e})=>`${e}\
 more match. Narrow the search.`,"mcp.tool.tried":"Ask this before you propose anything. For each proposal it gives up to three earlier decisions that it may repeat, with how each ended and why, and t\
hen mistakes and failed attempts. Read a match that has `likely` true first. It compares words, so ask in the language of the log.","mcp.tool.set_memory":'Stores one fact for later runs, in place of a\
ny with the same key. Use it as soon as you learn something that cost effort, above all a mistake. A secret is accepted only with the category "credentials", which stays out of git.',"mcp.tool.get_mem\
ory":"Gives one memory by its key. This is the only way to a credential.","mcp.tool.find_memories":"Searches the memories, credentials aside, and gives the best 50. Use it before working something out\
 that an earlier run may have learned. What has `assumed` true was never verified.","mcp.tool.forget_memory":"Removes a memory that is wrong or no longer matters.","mcp.tool.write_worklog":'Appends an\
 entry to the worklog of a task. Write "start" first, "progress" and "error" as they happen and before any retry, "close" with a summary at the end, and "complete" straight after the close once the wo\
rk is accepted. Name the task in parentheses in its commits.',"mcp.tool.list_tasks":"Lists every task with its status (open, closed or complete), goal, summary and last error.","mcp.tool.show_task":"T\
he hand-over of a task: its whole worklog, the commits that name it, and the decisions and memories that they cite. Use it before taking a task up again.","mcp.tool.read":"The first step of any piece \
of work. Gives the active decisions in full with those that are due marked, what was finished lately, open tasks with their last error, and memories by priority. Writes a receipt under .tinjau/reads/,\
 to be committed with the work.","mcp.tool.why":"Tells why something is as it is: the decisions behind an id, a file or a topic, ended ones included, with what replaced them and their commits. Use it \
before changing or proposing something that may have been decided.","mcp.tool.add_decision":"Appends a decision to a log and returns its id. Use it at the end of the work, for each choice that should \
guide later work. Old decisions are never edited: to change one, add another with `supersedes`, which copies the fields that you leave out. Without it, all fields but `paths` are needed.","mcp.tool.re\
view":"Tells which decisions need an answer now: those whose watch is met, those that are overdue or due this month, and logs that nobody reads. `entries` has them in full. Answer each with note (it s\
till holds), keep, promote or end_decision.","mcp.tool.outcomes":"The track record: for each log and kind, how many ended decisions met or missed their expectation, and the misses with their reasons.",
"mcp.tool.note":"Adds what was seen to a decision, whose own text stays as it is. With `review` it is the usual answer to a review: the decision still holds, and is looked at again then.","mcp.tool.wa\
tch":"Gives a decision a cancel condition that Tinjau checks against exported figures or upstream events, in place of any earlier one. With only an id, it gives today's verdict.","mcp.tool.keep":"Carr\
ies a decision on as a new entry, and archives the old one. Use it where the expectation or the cancel condition changes; otherwise note is enough.","mcp.tool.promote":"Turns a decision that has prove\
d itself into a standing rule in the rulebook, which needs no more reviews.","mcp.tool.end_decision":"Ends an active decision, and moves it to the archive with its words unchanged. Say why, and how it\
 turned out.","mcp.tool.check":"Runs the pull request's check on the work tree and its commits: decisions, changelog, commit messages, worklogs, memories and secrets. Each finding has its place and fi\
x. Use it before pushing; `passed` is false where there are errors.","mcp.input.key":'The name of the memory, such as "header-rows": a-z, 0-9, ".", "_" and "-".',"mcp.input.task":'The id of the task, \
such as "import-7": a-z, 0-9, ".", "_" and "-".',"mcp.input.fact":"The fact, worded so that it is clear without this conversation.","mcp.input.tags":"One or more words to find it by.","mcp.input.prior\
ity":'Higher ones are shown first. "normal", if left out.',"mcp.input.confidence":"1 if you verified it. 0.5, assumed, if left out.","mcp.input.words":"A few words, all of which must match. By priorit\
y, if left out.","mcp.input.step":'What happened; for "close", the summary. Only "complete" needs none.',"mcp.input.logs":'Paths or domain names such as "ads". All logs, if left out.',"mcp.input.budge\
t":"The most bytes to return. What needs an answer comes first.","mcp.input.query":'A decision id such as "ads-001", a path in the repository, or some words.',"mcp.input.log":'A path or a domain name \
such as "ads". A new name starts a log.',"mcp.input.title":"What was decided, in one line.","mcp.input.why":"The facts behind it, with figures where there are any.","mcp.input.expect":"What happens if\
 it is right, and by when.","mcp.input.review":'When to look again: a month such as "2027-03", or "+3m".',"mcp.input.cancelIf":"A condition that someone can check, under which the decision no longer h\
olds.","mcp.input.paths":"Globs of the files that it governs.","mcp.input.supersedes":"The id of the decision that it corrects, which is ended and archived.","mcp.input.id":'The decision, such as "ads\
-001".',"mcp.input.status":'"done": it was carried out. "cancelled": it no longer holds.',"mcp.input.base":"The branch that the change goes into. The default branch, if left out.","mcp.input.proposals":"\
What you mean to propose, one short sentence each.","mcp.input.seen":"What was seen, with figures where there are any.","mcp.input.nextReview":'Give it where the decision still holds: when to look aga\
in, as a month such as "2027-03", or "+3m".',"mcp.input.outcome":"Whether the expectation came true. Leave it out unless the facts show it.","mcp.input.condition":'Such as: "Conv. rate" of "/partner/"\
 in `data/ads/*.csv` is below 12.85% for 2 periods. Or: nodejs/node#51979 is closed.',"mcp.input.off":"True ends the watch.","mcp.input.rule":"The rule, in one sentence.","mcp.input.because":"Why it e\
nds."}});var Qt,Jm,Xm,ox,nj,ax,cx=k(()=>{"use strict";Qt=({path:e,line:t})=>t===null?e:`${e}:${t}`,Jm=e=>e.map(t=>`"${t}"`).join(", "),Xm=e=>new Intl.DateTimeFormat("en-GB",{day:e,month:"long",year:"numeric",timeZone:"\
UTC"}),ox=e=>e.toLocaleString("en",Math.abs(e)<1?{maximumSignificantDigits:6}:{maximumFractionDigits:4}),nj={above:"is above",below:"is below",atLeast:"is at least",atMost:"is at most"},ax={"watch.hel\
p":"set a condition that Tinjau checks against your exported figures, or print its verdict","watch.help.id":"an id such as ads-001","watch.help.condition":"the condition, inside single quotes","watch.\
help.off":"stop watching","watch.set":({id:e})=>`${e} is now watched.`,"watch.off":({id:e})=>`${e} is no longer watched.`,"watch.none":({id:e})=>`${e} has no watch.`,"watch.none.fix":({id:e})=>`Set on\
e like this: tinjau watch ${e} '"Clicks" of "Brand" in \`data/*.csv\` is below 100 for 2 months'`,"watch.conditionAndOff":"Give a condition or --off, not both.","watch.example":'A watch reads like thi\
s: "Clicks" of "Brand" in `data/*.csv` is below 100 for 2 months. In a terminal, put single quotes around all of it.',"watch.nearMiss":"This cancel condition looks like a watch, but Tinjau cannot read\
 it, so nothing will check it.","watch.nearMiss.fix":({id:e})=>`Correct it while the entry is new. Once it is merged, set the condition with \`tinjau watch ${e}\`.`,"watch.tooLong":({limit:e})=>`A wat\
ch may have at most ${e} characters.`,"watch.expected":({what:e,rest:t})=>`The condition needs ${e} where it says: ${t}`,"watch.endsEarly":({what:e})=>`The condition ends too early: it needs ${e}.`,"w\
atch.part.test":"a column's name in double quotes, or an issue such as owner/repo#12","watch.part.row":"a row's name in double quotes","watch.part.in":'the word "in" and the files, as in: in `data/*.c\
sv`',"watch.part.files":"the files between backticks, such as `data/*.csv`","watch.part.comparison":'"is above", "is below", "is at least" or "is at most"',"watch.part.number":"a number, or a row's na\
me in double quotes","watch.part.event":'"is closed" or "is merged"',"watch.part.length":'a count of periods, months, weeks or days, such as "for 2 months"',"watch.part.date":"a date such as 2027-02-0\
1","watch.part.end":'"and", "or", "for", "from" or nothing more',"watch.notANumber":({text:e})=>`"${e}" is not a number.`,"watch.notADate":({text:e})=>`"${e}" is not a real date.`,"watch.twoReadings":({
text:e,thousands:t,decimal:n})=>`${e} could be thousands or a fraction. Write ${t} with no separator. If you mean the fraction ${n}, add a zero: ${n}0.`,"watch.andWithOr":'A watch joins its tests with\
 "and" or with "or", not with both.',"watch.noFile":({files:e})=>`No file matches ${e}. Put the export there, counted from the top of the repository, where git does not ignore it.`,"watch.notAnExport":({
path:e})=>`${e} is not a .csv, .tsv or .json file. Export it as CSV.`,"watch.isLink":({path:e})=>`${e} is a symbolic link, and Tinjau follows none. Name the file itself.`,"watch.notText":({path:e})=>`${e}\
 is not text in UTF-8 or UTF-16. Save it again as "CSV UTF-8".`,"watch.inLfs":({path:e})=>`${e} only points to a file in Git LFS. Check the repository out with LFS.`,"watch.inConflict":({path:e})=>`${e}\
 has the markers of a merge conflict. Export the file again.`,"watch.openQuote":e=>`${Qt(e)} has a quotation mark that is not closed properly. Export the file again.`,"watch.badJson":e=>`${Qt(e)} is n\
ot valid JSON, or is nested too deeply. Export the file again.`,"watch.noFigures":({path:e})=>`${e} has no rows of figures under such a column. Check the export.`,"watch.no.column":({path:e,name:t,nearest:n})=>`${e}\
 has no column "${t}". The nearest is "${n}". Correct the name, or export that column.`,"watch.no.row":({path:e,name:t,nearest:n})=>`${e} has no row "${t}". The nearest is "${n}". Correct the name, or\
 export that row.`,"watch.rowElsewhere":e=>`The row "${e.name}" is in the table that starts at ${Qt(e)}, which has no column "${e.column}". If that line is no header, put a figure or "--" in it.`,"wat\
ch.noRowFor":({path:e,names:t})=>`${e} has no row ${t.length>0?`with ${Jm(t)} `:""}for its newest period. Check the names and the export.`,"watch.noFigureFor":({column:e,period:t})=>`There is no figur\
e of "${e}" for ${t}. Add an export for that period.`,"watch.cell.blank":e=>`"${e.column}" is blank at ${Qt(e)}, and a blank is not zero. Add an export that has the figure.`,"watch.cell.notANumber":e=>`\
"${e.column}" at ${Qt(e)} is "${e.cell}", which is not a number. Export plain numbers.`,"watch.cell.twoReadings":e=>`"${e.cell}" at ${Qt(e)} could be thousands or a fraction, and the file's other numb\
ers do not settle it. Export it without thousands separators, or with a column that has decimals.`,"watch.cell.shifted":e=>`The row at ${Qt(e)} has more or fewer cells than the header, so its figures \
may stand in the wrong columns. Export the file again.`,"watch.cellAt":e=>`"${e.cell}" at ${Qt(e)}`,"watch.disagree":({first:e,second:t})=>`Two figures match and they differ: ${e} and ${t}. Name the r\
ow or the files more exactly, as in: of "/mugs/", "Brand".`,"watch.disagree.undated":({first:e,second:t})=>`Two files have different figures and no date: ${e} and ${t}. Name each file after its month,\
 such as 2027-04.csv. A folder's name does not count.`,"watch.date.unclear":e=>`The date "${e.cell}" at ${Qt(e)} could have the day or the month first, and the other dates do not settle it. Export dat\
es like 2027-04-03.`,"watch.date.unreadable":e=>`"${e.cell}" at ${Qt(e)} is not a date that Tinjau can read. Export dates like 2027-04-03, and months like 2027-04.`,"watch.unclearRange":({path:e})=>`I\
t is not clear which period ${e} covers. Name the file after its month or its two days, such as 2027-04.csv.`,"watch.undatedAmongDated":({path:e})=>`${e} has a figure with no date, while the others ha\
ve one. Export it with a date range, or leave it out of the watch.`,"watch.percentInFile":e=>`"${e.column}" at ${Qt(e)} is a percentage (${e.cell}), but what it is compared with is not. Add % to the n\
umber in the watch.`,"watch.percentInWatch":e=>`"${e.column}" at ${Qt(e)} has no % sign, but is compared with a percentage. Write the number as the file does, such as 0.05 for 5%.`,"watch.boundTooWide":e=>`\
The export gives only a bound for the comparison of "${e.cell}" at ${Qt(e)}, which does not decide it. Watch a column with exact figures.`,"watch.otherUnit":({period:e,unit:t})=>`The watch counts ${t}\
, but an export covers ${e}. Tinjau adds no figures up: export by ${t}, or write "periods".`,"watch.unit.day":"days","watch.unit.week":"weeks","watch.unit.month":"months","watch.needsDates":'The watch\
 counts periods, but no date was found. Name each export after its month, such as 2027-04.csv, or leave out "for".',"watch.stale":({period:e,path:t})=>`The newest figures are for ${e}${t&&` (${t})`}, \
which is too long ago. Add a newer export.`,"watch.notAsked":({name:e})=>`Only the GitHub Action asks GitHub about ${e}. See its scheduled review.`,"watch.upstream.hidden":({name:e})=>`GitHub does not\
 show ${e}. Check the name, and that the token may read it.`,"watch.upstream.notAPull":({name:e})=>`${e} is an issue, which cannot be merged. Write "is closed".`,"watch.upstream.deleted":({name:e})=>`${e}\
 was deleted. Watch something else.`,"watch.upstream.failed":({name:e,cause:t})=>`Looking up ${e} failed (${t}). The next run tries again.`,"watch.upstream.noVersions":({name:e})=>`The releases and ta\
gs of ${e} do not show which version is its newest. Watch an issue or a pull request instead.`,"watch.upstream.closed":({name:e})=>`${e} was closed.`,"watch.upstream.notPlanned":({name:e})=>`${e} was \
closed as not planned.`,"watch.upstream.duplicate":({name:e})=>`${e} was closed as a duplicate.`,"watch.upstream.unmerged":({name:e})=>`${e} was closed without being merged.`,"watch.upstream.merged":({
name:e})=>`${e} was merged.`,"watch.upstream.released":({name:e,tag:t})=>`${e} has released ${t}.`,"watch.period.none":"no date","watch.period.day":({start:e})=>Xm("numeric").format(Date.parse(e)),"wa\
tch.period.month":({start:e})=>Xm().format(Date.parse(e)),"watch.period.range":({start:e,end:t})=>Xm("numeric").formatRange(Date.parse(e),Date.parse(t)).replace(/\s/g," "),"watch.figure":({value:e,percent:t})=>ox(
e)+(t?"%":""),"watch.figure.unknown":"no figure","watch.reading":({figure:e,period:t})=>`${e} for ${t}`,"watch.decidedBy":({reading:e,column:t,rows:n,cell:i})=>`${e} (but "${t}" ${n.length>0?`of ${Jm(
n)} `:""}is ${i})`,"watch.readingAt":e=>`${e.reading}${e.threshold?`, against ${e.threshold}`:""}: ${e.holds===null?"unknown":e.holds?"the condition holds":"the condition does not hold"}${e.place?` (${e.
place})`:""}.`,"watch.uncounted.answered":"A review has answered that.","watch.uncounted.early":"That is from before the watch starts, so it does not count.","watch.uncounted.running":"That period is \
not over, so it does not count yet.","watch.uncounted.cutShort":"The export covers only part of that period, so it does not count.","watch.heading":({name:e,text:t})=>`${e} watches: ${t}`,"watch.met":({
readings:e,streak:t})=>t===0?"Met.":`Met${t>e.length?` in ${t} periods, ending with`:":"} ${e.join(", ")}.`,"watch.notMet":"Not met.","watch.notMet.progress":({streak:e,needed:t})=>`Not met: ${e} of ${t}\
.`,"watch.neverAdjacent":"No period in the exports starts the day after another ends, so there can be no run. Monthly figures need a column called Month, or files named like 2027-04.csv.","watch.newes\
t":({reading:e})=>`Newest: ${e}.`,"watch.unknown":({reason:e})=>`Unknown. ${e}`,"watch.howToAnswer":({id:e})=>`End it with \`tinjau cancel ${e} --because "\u2026"\`. If it is still right: \`tinjau note ${e}\
 "\u2026" --review +3m\`.`,"watch.saidBack":e=>`Tinjau will tell you when ${e.tests.join(` ${e.join} `)}`+(e.needed>1?`, for ${e.needed} ${e.unit??"period"}s in a row`:e.unit?`, for one ${e.unit}`:"")+
(e.from?`, from ${e.from}.`:"."),"watch.test.figure":e=>`"${e.column}" ${e.rows.length>0?`of ${Jm(e.rows)} `:""}in ${e.files} ${nj[e.comparison]} ${e.limit}`,"watch.test.row":({row:e,times:t})=>`${t===
1?"":`${ox(t)} times `}that of "${e}"`,"watch.test.closed":({name:e})=>`${e} is closed`,"watch.test.merged":({name:e})=>`${e} is merged`,"watch.test.released":({name:e,version:t})=>`${e} has released ${t}\
 or later`,"watch.newestAt":e=>`The newest figure is ${e.reading} (${Qt(e)}).`,"watch.noDateFound":"No date was found for it, so Tinjau cannot tell when it is out of date.","watch.cannotCheckYet":({reason:e})=>`\
The watch cannot be checked yet. ${e}`,"watch.metAlready":"If the decision is still right, answer that with a note that has a review month.","watch.loneRate":'Exports give a rate of 0% where there wer\
e no clicks, which would meet this watch. Add a second test, such as: and "Clicks" is at least 30'}});var lx,ux,dx=k(()=>{"use strict";lx=e=>`${e} ${e===1?"entry":"entries"}`,ux={"writing.help.add":"record a decision and print its id; in a terminal, asks for what is missing","writing.help.newLog":"a p\
ath or a domain name such as ads; a new name starts a log","writing.help.title":"what was decided","writing.help.why":"the facts behind it","writing.help.expect":"what happens if it is right, and by w\
hen","writing.help.review":"when to look again: a month such as 2027-03, or +3m","writing.help.cancelIf":"a condition that someone can check","writing.help.kind":"a word for the heading, such as corre\
ction","writing.help.paths":"the files that it governs, separated by commas","writing.help.supersedes":"the decision that it corrects, which is archived; fields not given are copied from it","writing.\
help.id":"an id such as ads-001","writing.help.ids":"one or more ids such as ads-001","writing.help.log":"a path or a domain name such as ads","writing.help.done":"mark decisions as carried out, and a\
rchive them","writing.help.cancel":"mark decisions as cancelled, and archive them; withdraws a standing rule","writing.help.endedBecause":"why it ended","writing.help.outcome":"whether the expectation\
 came true: met, missed or mixed","writing.help.reopen":"undo a mistaken done or cancel","writing.help.keep":"carry a decision over with a new expectation or condition, and print the new id","writing.\
help.because":"what you saw","writing.help.newExpect":"a new expectation","writing.help.newCancelIf":"a new cancel condition","writing.help.promote":"make a decision a standing rule in the rulebook, a\
nd archive it","writing.help.rule":"the rule, in one sentence","writing.help.retire":"cancel and archive a whole log that nobody reads","writing.help.archive":"move every ended decision to its archive",
"writing.help.restore":"put back a decision that was edited or lost, with its latest status","writing.ask.log":({names:e})=>`Which log? (${[...e,"a new name"].join(", ")})`,"writing.ask.newLog":({typed:e,
name:t})=>`There is no log "${e}", but there is "${t}". Start a new log?`,"writing.ask.no":"no","writing.ask.inThreeMonths":"+3m","writing.ask.yesOrNo":"Answer yes or no.","writing.ask.title":"What di\
d you decide?","writing.ask.why":"Why? Give the facts.","writing.ask.expect":"What happens if it is right, and by when?","writing.ask.review":"Review in which month?","writing.ask.cancelIf":"Cancel it\
 if\u2026?","writing.ask.stopped":"Stopped. Nothing was written.","writing.warning":({text:e})=>`warning: ${e}`,"writing.argument.title":"title","writing.argument.why":"reason","writing.argument.expec\
t":"expectation","writing.argument.cancelIf":"cancel condition","writing.argument.kind":"kind","writing.argument.because":"account of what was seen","writing.argument.rule":"rule","writing.empty":({name:e})=>`\
The ${e} is empty.`,"writing.empty.fix":"Give it some words.","writing.notText":({name:e})=>`The ${e} is not text of at most 100,000 characters.`,"writing.notText.fix":"Put the details in a file, and \
link to it.","writing.noMonth":({text:e})=>`${e} is no month.`,"writing.noMonth.fix":"Write one like 2027-03, or +3m for three months from now.","writing.monthOver":({month:e})=>`${e} is over already.`,
"writing.monthOver.fix":"Name a month to come, or +3m.","writing.placeholder":({text:e})=>`${e} is a placeholder, not a cancel condition.`,"writing.placeholder.fix":'Name something that someone can ch\
eck, like "a lead costs over $40 for two months".',"writing.barInKind":'The kind has a "|", which is where the title starts.',"writing.barInKind.fix":"Leave it out.","writing.missing":({flags:e})=>`Mi\
ssing: ${e.join(", ")}.`,"writing.missing.fix":'Give them all: tinjau add ads --title "\u2026" --why "\u2026" --expect "\u2026" --review +3m --cancel-if "\u2026"',"writing.missing.notCopied":"The entr\
y that it supersedes has none to copy, so give them.","writing.noId":({text:e})=>`${e} is no id.`,"writing.noId.fix":"An id is a prefix, a hyphen and a number, like ads-001. Entries with none, as in a\
 free-form log, are changed by hand.","writing.sharedId":({id:e,places:t})=>`${e} is the id of ${t.length} entries: ${t.join(" and ")}.`,"writing.sharedId.fix":"Give all but one a fresh id first. Just\
 after a merge, `tinjau resolve` does that.","writing.noEntry":({id:e})=>`There is no entry ${e}.`,"writing.noEntry.fix":"`tinjau list --all` shows the ids.","writing.didYouMean":({name:e})=>`Did you \
mean ${e}?`,"writing.noLog":({name:e})=>`There is no log "${e}".`,"writing.noLog.fix":({paths:e})=>`The logs are: ${e.join(", ")}.`,"writing.severalLogs":({name:e,paths:t})=>`${e} may be ${t.join(" or\
 ")}.`,"writing.severalLogs.fix":"Name the log by its path.","writing.notChecked":({name:e})=>`There is no log ${e}, and a new one by that name would not be checked.`,"writing.notChecked.fix":({places:e})=>`\
Name a log or a new domain, such as ads. Logs are looked for in ${e.join(", ")}.`,"writing.notForLog":({path:e,format:t,command:n})=>`${e} is ${t}, and \`${n}\` does not apply to those.`,"writing.add.\
withAdrTool":"Write the record with your ADR tool, or name another log.","writing.add.byHand":"Write the entry by hand, or name another log.","writing.retire.oneByOne":"End its records one by one: `ti\
njau cancel ID`.","writing.retire.byHand":({archive:e})=>`Move its entries unchanged to ${e}.`,"writing.notForRecord":({id:e,command:t})=>`${e} is an ADR, and \`${t}\` does not apply to those.`,"writi\
ng.notForRecord.keep":({id:e})=>`To look again later, add a note: \`tinjau note ${e} "what you saw" --review +6m\`.`,"writing.notForRecord.promote":"An accepted record is a standing rule already. Cite\
 its id in the rulebook if you want it there too.","writing.notForRecord.supersedes":"To replace it, write a new record that supersedes it, as `adr new -s` does.","writing.added":({id:e,path:t,review:n})=>`\
Added ${e} to ${t}, for review in ${n}.`,"writing.addedToNewLog":({id:e,path:t,review:n})=>`Added ${e} to a new log, ${t}, for review in ${n}.`,"writing.newLogBeside":({path:e,name:t})=>`This started \
a new log, ${e}. Did you mean ${t}? Then delete the new file, and add the entry there.`,"writing.superseded":({id:e,path:t})=>`${e} is superseded, and in ${t}.`,"writing.keptAs":({id:e,path:t,successor:n})=>`${e}\
 goes on as ${n}, and its old entry is in ${t}.`,"writing.supersededAlready":({id:e,successor:t})=>`${e} is superseded already, by ${t}.`,"writing.supersededAlready.fix":"Supersede that one instead.",
"writing.watchCarried":({id:e})=>`Its watch goes on for ${e}.`,"writing.noExpect":({id:e})=>`${e} has no expectation to carry over.`,"writing.noExpect.fix":({id:e})=>`Give one: \`tinjau keep ${e} --ex\
pect \u2026\`.`,"writing.noCancelIf":({id:e})=>`${e} has no cancel condition to carry over.`,"writing.noCancelIf.fix":({id:e})=>`Give one: \`tinjau keep ${e} --cancel-if \u2026\`.`,"writing.done":({id:e,
path:t,already:n})=>`${e} is done${n?" already":""}, and in ${t}.`,"writing.cancelled":({id:e,path:t,already:n})=>`${e} is cancelled${n?" already":""}, and in ${t}.`,"writing.endingNoted":({path:e})=>`\
How it ended is noted in ${e}.`,"writing.ended":({id:e,status:t})=>`${e} has ended already: it is ${t}.`,"writing.ended.fix":({id:e})=>`To decide otherwise, add a new entry that names it. If that was \
a slip, run \`tinjau reopen ${e}\`.`,"writing.useSuccessor":({successor:e})=>`Use its successor, ${e}.`,"writing.useReplacement":"Use the record that replaces it.","writing.endedInPlaceAlready":({id:e,
path:t})=>`${e} has ended already, and stays in ${t}.`,"writing.notAccepted":({id:e,status:t})=>`${e} is not accepted yet (${t}), so it cannot be done.`,"writing.notAccepted.fix":"To accept it, change\
 its status in the file. To reject it, use `cancel`.","writing.rejected":({id:e,path:t})=>`${e} is rejected, in ${t}.`,"writing.deprecated":({id:e,path:t})=>`${e} is deprecated, in ${t}.`,"writing.dep\
recated.why":"That is how an ADR says that it no longer applies.","writing.reopened":({id:e,path:t})=>`${e} is open again, in ${t}.`,"writing.notEnded":({id:e})=>`${e} has not ended, so there is nothi\
ng to reopen.`,"writing.reopenInMerge":"A merge is under way, and `tinjau resolve` would end the entry again.","writing.reopenInMerge.fix":"Finish the merge, then reopen it.","writing.promoted":({id:e,
path:t,archive:n})=>`${e} is now a standing rule in ${t}. Its entry is in ${n}.`,"writing.noRulebook":"There is no rulebook, and the config names no file for one.","writing.noRulebook.fix":"Add a path\
 to `decisions.rulebook`.","writing.isRule":({id:e})=>`${e} is a standing rule, so it still holds.`,"writing.isRule.fix":({id:e})=>`To make it an ordinary decision again, run \`tinjau cancel ${e}\`, wh\
ich withdraws the rule, then reopen it.`,"writing.ruleWithdrawn":({path:e,rule:t})=>`Its standing rule is withdrawn from ${e}: ${t}`,"writing.ruleStays":({id:e,path:t,rule:n})=>`${t} still cites ${e}.\
 See whether this rule holds without it: ${n}`,"writing.archived":({count:e,names:t})=>`Archived ${lx(e)}: ${t.join(", ")}.`,"writing.noneToArchive":"No ended entry is left in a log.","writing.notMove\
d":"ADRs and the entries of free-form logs are not moved.","writing.retired":({path:e,count:t,archive:n})=>`Retired ${e}: ${lx(t)} moved to ${n}.`,"writing.noneToRetire":({path:e})=>`${e} has no entri\
es left to retire.`,"writing.restored":({id:e,path:t})=>`Restored ${e} in ${t}, with its original words.`,"writing.intact":({id:e})=>`${e} has its original words.`,"writing.neverCommitted":({id:e})=>`\
No commit of this branch or the default one has an entry ${e}.`,"writing.neverCommitted.fix":"Check the id, or fetch the branch that has it.","writing.rival":({id:e,title:t})=>`${e} is another entry o\
n the default branch, ${t}, and this branch has never had that one.`,"writing.rival.fix":"Give yours a fresh id: `tinjau check` names a free one.","writing.logUncovered":({path:e})=>`It last stood in ${e}\
, which the config no longer covers.`,"writing.logUncovered.fix":"Add that path to `decisions.logs`.","writing.recordUncovered":({id:e,path:t})=>`${e} last stood in ${t}, which is no longer read as th\
at record.`,"writing.recordUncovered.fix":"Name its folder again, in .adr-dir or in `decisions.logs`.","writing.wouldFail":({rule:e,finding:t})=>`Nothing was written, as the check would fail (${e}): ${t}`,
"writing.inConflict":({path:e})=>`Run \`tinjau resolve\` first: ${e} has a merge conflict, so nothing was written.`,"writing.inConflict.fix":"If that leaves lines of <<<<<<< and >>>>>>>, keep the righ\
t text between them and delete those lines. Then try again.","writing.unlisted":({path:e})=>`${e} exists, but git ignores it or knows it by another name.`,"writing.unlisted.fix":"Take it out of .gitig\
nore, or name another log.","writing.ignored":({path:e})=>`Git ignores ${e}, so it would never be committed. Nothing was written.`,"writing.ignored.fix":({path:e})=>`Take it out of .gitignore. \`git ch\
eck-ignore -v "${e}"\` shows the line that covers it.`,"writing.unwatched":({path:e})=>`Git was told to overlook changes to ${e}, so they would never be committed. Nothing was written.`,"writing.unwat\
ched.fix":({path:e})=>`Undo that with \`git update-index --no-skip-worktree "${e}"\`, then the same with --no-assume-unchanged.`,"writing.inSubmodule":({path:e,folder:t})=>`${e} is in ${t}, which is a\
 submodule or a repository of its own. Nothing was written.`,"writing.inSubmodule.fix":"Run the command inside that folder, or keep the file somewhere else.","writing.notCheckedOut":({path:e})=>`This \
sparse checkout leaves ${e} out. Nothing was written.`,"writing.notCheckedOut.fix":"Add its folder with `git sparse-checkout add`.","writing.tooLarge":({path:e})=>`${e} would be larger than 20 MB. Not\
hing was written.`,"writing.outside":({path:e})=>`${e} leads outside the repository's work tree.`,"writing.outside.fix":"Use a path inside it, with no symbolic link on the way.","writing.readOnly":({path:e,
code:t})=>`${e} cannot be written (${t}).`,"writing.readOnly.fix":"Allow writes to the repository's folder, in a sandbox too.","writing.credentialsReadOnly":"Credentials are kept in the git directory,\
 which is read-only here.","writing.credentialsReadOnly.fix":"Run this command outside the sandbox.","writing.busy":"Another Tinjau process has been writing for minutes.","writing.busy.fix":"Wait for \
it or end it, then try again.","writing.lostLock":"This command was held up for so long that another took its turn, and it has not finished.","writing.lostLock.fix":"Nothing is lost. Run it again to f\
inish.","writing.lockBlocked":({path:e})=>`${e} is where Tinjau keeps a lock, but it is no folder.`,"writing.lockBlocked.fix":"Delete it."}});var ij,Qm,px=k(()=>{"use strict";hk();bk();wk();xk();Sk();Ck();Ok();Rk();Ik();Pk();Dk();Fk();Bk();Wk();Kk();Gk();Yk();Qk();tx();ix();sx();cx();dx();ij={__proto__:null,...fk,...gk,...yk,..._k,...Ek,...Ak,
...Tk,...Lk,...Mk,...jk,...Uk,...Hk,...Zk,...Vk,...Xk,...ex,...nx,...kk,...zk,...qk,...rx,...ax,...ux},Qm=ij});var ef=D((wee,mx)=>{mx.exports=require("./indonesian.cjs")["src/core/messages/id/index.ts"]()});var Cs={};qt(Cs,{default:()=>fx.default});var fx,hx=k(()=>{Be(Cs,ze(ef()));fx=ze(ef())});function gx(e,t){let n=(i,r)=>{let{id:s,values:o}=typeof i=="string"?{id:i,values:r}:i,a=t[s];return typeof a=="string"?a:a(mk(o,{text:String,message:n}))};return Object.assign(n,{language:e})}var bx,
rj,yx,tf=k(()=>{"use strict";px();U();bx=gx("en",Qm),rj={en:()=>Promise.resolve(Qm),id:async()=>(await Promise.resolve().then(()=>(hx(),Cs))).id},yx=async e=>gx(e,await rj[e]())});function Ul(e){return e instanceof re?la(e.problem,e.fix):Es(e instanceof Error?e.message.trim():String(e))}var re,Nt=k(()=>{"use strict";U();tf();re=class extends Error{constructor(n,i,r){super(bx(n));
this.problem=n;this.fix=i;this.field=r}problem;fix;field}});function da(e){if(Bt(e))return e;let{path:t,bytes:n}=e;try{return{path:t,text:sj.decode(n)}}catch{return Xi(t,"notUtf8")}}var As,Se,Bt,Xi,sj,Ut=k(()=>{"use strict";U();As=20*1024*1024,Se=e=>"text"in e,
Bt=e=>"problem"in e,Xi=(e,t)=>({path:e,problem:y(`file.${t}`,{path:e}),fix:y(`file.${t}.fix`)}),sj=new TextDecoder("utf-8",{fatal:!0,ignoreBOM:!0})});function nf(e){try{return(0,Ln.lstatSync)(e,{throwIfNoEntry:!1})}catch(t){if(t.code==="ENOTDIR")return;throw t}}function Os(e,t){let n=rf(e,t);return n&&da(n)}function rf(e,t){let n=nf((0,Hr.join)(e.root,
t));return!n||n.isDirectory()?null:n.isSymbolicLink()?Xi(t,"isLink"):n.size>As?Xi(t,"tooLarge"):{path:t,bytes:(0,Ln.readFileSync)((0,Hr.join)(e.root,t))}}function oj(e){if(Se(e))return e;throw new re(
e.problem,e.fix)}function Ts(e){let t=(0,Ln.statSync)(e,{throwIfNoEntry:!1});if(!t||t.isDirectory())throw new re(y("file.missing",{path:e}),y("file.missing.fix"));let n=Xi(e,"tooLarge");return oj(t.size>
As?n:da({path:e,bytes:(0,Ln.readFileSync)(e)}))}var Ln,Hr,wx,Wl,vx,Rs=k(()=>{"use strict";Ln=require("node:fs"),Hr=require("node:path");Nt();Ut();U();wx=(e,t)=>nf((0,Hr.join)(e.root,t))?.isDirectory()===
!1,Wl=(e,t)=>nf((0,Hr.join)(e.root,t))?.isDirectory()?(0,Ln.readdirSync)((0,Hr.join)(e.root,t)):[],vx=(e,t)=>(0,Ln.existsSync)((0,Hr.join)(e.gitDir,t))});function kx(e,t="."){let n=(0,ki.dirname)(e);return(0,Ns.existsSync)((0,ki.join)(n,t))?n:n===e?null:kx(n,t)}function xx(e,t){let n=kx(e,".git");return n!==null&&(0,Ns.existsSync)((0,ki.join)(n,t))?(0,Ns.readFileSync)(
(0,ki.join)(n,t),"utf8"):""}var Ns,ki,$x=k(()=>{"use strict";Ns=require("node:fs"),ki=require("node:path")});var sf=D(zs=>{"use strict";zs.__esModule=!0;zs.distance=zs.closest=void 0;var xi=new Uint32Array(65536),aj=function(e,t){for(var n=e.length,i=t.length,r=1<<n-1,s=-1,o=0,a=n,c=n;c--;)xi[e.charCodeAt(c)]|=
1<<c;for(c=0;c<i;c++){var l=xi[t.charCodeAt(c)],u=l|o;l|=(l&s)+s^s,o|=~(l|s),s&=l,o&r&&a++,s&r&&a--,o=o<<1|1,s=s<<1|~(u|o),o&=u}for(c=n;c--;)xi[e.charCodeAt(c)]=0;return a},cj=function(e,t){for(var n=t.
length,i=e.length,r=[],s=[],o=Math.ceil(n/32),a=Math.ceil(i/32),c=0;c<o;c++)s[c]=-1,r[c]=0;for(var l=0;l<a-1;l++){for(var u=0,d=-1,p=l*32,m=Math.min(32,i)+p,f=p;f<m;f++)xi[e.charCodeAt(f)]|=1<<f;for(var c=0;c<
n;c++){var g=xi[t.charCodeAt(c)],b=s[c/32|0]>>>c&1,w=r[c/32|0]>>>c&1,x=g|u,_=((g|w)&d)+d^d|g|w,N=u|~(_|d),I=d&_;N>>>31^b&&(s[c/32|0]^=1<<c),I>>>31^w&&(r[c/32|0]^=1<<c),N=N<<1|b,I=I<<1|w,d=I|~(x|N),u=N&
x}for(var f=p;f<m;f++)xi[e.charCodeAt(f)]=0}for(var P=0,O=-1,C=l*32,M=Math.min(32,i-C)+C,f=C;f<M;f++)xi[e.charCodeAt(f)]|=1<<f;for(var E=i,c=0;c<n;c++){var g=xi[t.charCodeAt(c)],b=s[c/32|0]>>>c&1,w=r[c/
32|0]>>>c&1,x=g|P,_=((g|w)&O)+O^O|g|w,N=P|~(_|O),I=O&_;E+=N>>>i-1&1,E-=I>>>i-1&1,N>>>31^b&&(s[c/32|0]^=1<<c),I>>>31^w&&(r[c/32|0]^=1<<c),N=N<<1|b,I=I<<1|w,O=I|~(x|N),P=N&x}for(var f=C;f<M;f++)xi[e.charCodeAt(
f)]=0;return E},_x=function(e,t){if(e.length<t.length){var n=t;t=e,e=n}return t.length===0?e.length:e.length<=32?aj(e,t):cj(e,t)};zs.distance=_x;var lj=function(e,t){for(var n=1/0,i=0,r=0;r<t.length;r++){
var s=_x(e,t[r]);s<n&&(n=s,i=r)}return t[i]};zs.closest=lj});var ve=D(St=>{"use strict";var of=Symbol.for("yaml.alias"),Sx=Symbol.for("yaml.document"),Hl=Symbol.for("yaml.map"),Ex=Symbol.for("yaml.pair"),af=Symbol.for("yaml.scalar"),Kl=Symbol.for("yaml.seq"),$i=Symbol.
for("yaml.node.type"),uj=e=>!!e&&typeof e=="object"&&e[$i]===of,dj=e=>!!e&&typeof e=="object"&&e[$i]===Sx,pj=e=>!!e&&typeof e=="object"&&e[$i]===Hl,mj=e=>!!e&&typeof e=="object"&&e[$i]===Ex,Cx=e=>!!e&&
typeof e=="object"&&e[$i]===af,fj=e=>!!e&&typeof e=="object"&&e[$i]===Kl;function Ax(e){if(e&&typeof e=="object")switch(e[$i]){case Hl:case Kl:return!0}return!1}function hj(e){if(e&&typeof e=="object")
switch(e[$i]){case of:case Hl:case af:case Kl:return!0}return!1}var gj=e=>(Cx(e)||Ax(e))&&!!e.anchor;St.ALIAS=of;St.DOC=Sx;St.MAP=Hl;St.NODE_TYPE=$i;St.PAIR=Ex;St.SCALAR=af;St.SEQ=Kl;St.hasAnchor=gj;St.
isAlias=uj;St.isCollection=Ax;St.isDocument=dj;St.isMap=pj;St.isNode=hj;St.isPair=mj;St.isScalar=Cx;St.isSeq=fj});var pa=D(cf=>{"use strict";var lt=ve(),en=Symbol("break visit"),Ox=Symbol("skip children"),ii=Symbol("remove node");function Zl(e,t){let n=Tx(t);lt.isDocument(e)?Is(null,e.contents,n,Object.freeze([e]))===
ii&&(e.contents=null):Is(null,e,n,Object.freeze([]))}Zl.BREAK=en;Zl.SKIP=Ox;Zl.REMOVE=ii;function Is(e,t,n,i){let r=Rx(e,t,n,i);if(lt.isNode(r)||lt.isPair(r))return Nx(e,i,r),Is(e,r,n,i);if(typeof r!=
"symbol"){if(lt.isCollection(t)){i=Object.freeze(i.concat(t));for(let s=0;s<t.items.length;++s){let o=Is(s,t.items[s],n,i);if(typeof o=="number")s=o-1;else{if(o===en)return en;o===ii&&(t.items.splice(
s,1),s-=1)}}}else if(lt.isPair(t)){i=Object.freeze(i.concat(t));let s=Is("key",t.key,n,i);if(s===en)return en;s===ii&&(t.key=null);let o=Is("value",t.value,n,i);if(o===en)return en;o===ii&&(t.value=null)}}
return r}async function Gl(e,t){let n=Tx(t);lt.isDocument(e)?await Ls(null,e.contents,n,Object.freeze([e]))===ii&&(e.contents=null):await Ls(null,e,n,Object.freeze([]))}Gl.BREAK=en;Gl.SKIP=Ox;Gl.REMOVE=
ii;async function Ls(e,t,n,i){let r=await Rx(e,t,n,i);if(lt.isNode(r)||lt.isPair(r))return Nx(e,i,r),Ls(e,r,n,i);if(typeof r!="symbol"){if(lt.isCollection(t)){i=Object.freeze(i.concat(t));for(let s=0;s<
t.items.length;++s){let o=await Ls(s,t.items[s],n,i);if(typeof o=="number")s=o-1;else{if(o===en)return en;o===ii&&(t.items.splice(s,1),s-=1)}}}else if(lt.isPair(t)){i=Object.freeze(i.concat(t));let s=await Ls(
"key",t.key,n,i);if(s===en)return en;s===ii&&(t.key=null);let o=await Ls("value",t.value,n,i);if(o===en)return en;o===ii&&(t.value=null)}}return r}function Tx(e){return typeof e=="object"&&(e.Collection||
e.Node||e.Value)?Object.assign({Alias:e.Node,Map:e.Node,Scalar:e.Node,Seq:e.Node},e.Value&&{Map:e.Value,Scalar:e.Value,Seq:e.Value},e.Collection&&{Map:e.Collection,Seq:e.Collection},e):e}function Rx(e,t,n,i){
if(typeof n=="function")return n(e,t,i);if(lt.isMap(t))return n.Map?.(e,t,i);if(lt.isSeq(t))return n.Seq?.(e,t,i);if(lt.isPair(t))return n.Pair?.(e,t,i);if(lt.isScalar(t))return n.Scalar?.(e,t,i);if(lt.
isAlias(t))return n.Alias?.(e,t,i)}function Nx(e,t,n){let i=t[t.length-1];if(lt.isCollection(i))i.items[e]=n;else if(lt.isPair(i))e==="key"?i.key=n:i.value=n;else if(lt.isDocument(i))i.contents=n;else{
let r=lt.isAlias(i)?"alias":"scalar";throw new Error(`Cannot replace node with ${r} parent`)}}cf.visit=Zl;cf.visitAsync=Gl});var lf=D(Ix=>{"use strict";var zx=ve(),bj=pa(),yj={"!":"%21",",":"%2C","[":"%5B","]":"%5D","{":"%7B","}":"%7D"},wj=e=>e.replace(/[!,[\]{}]/g,t=>yj[t]),ma=class e{constructor(t,n){this.docStart=null,this.
docEnd=!1,this.yaml=Object.assign({},e.defaultYaml,t),this.tags=Object.assign({},e.defaultTags,n)}clone(){let t=new e(this.yaml,this.tags);return t.docStart=this.docStart,t}atDocument(){let t=new e(this.
yaml,this.tags);switch(this.yaml.version){case"1.1":this.atNextDocument=!0;break;case"1.2":this.atNextDocument=!1,this.yaml={explicit:e.defaultYaml.explicit,version:"1.2"},this.tags=Object.assign({},e.
defaultTags);break}return t}add(t,n){this.atNextDocument&&(this.yaml={explicit:e.defaultYaml.explicit,version:"1.1"},this.tags=Object.assign({},e.defaultTags),this.atNextDocument=!1);let i=t.trim().split(
/[ \t]+/),r=i.shift();switch(r){case"%TAG":{if(i.length!==2&&(n(0,"%TAG directive should contain exactly two parts"),i.length<2))return!1;let[s,o]=i;return this.tags[s]=o,!0}case"%YAML":{if(this.yaml.
explicit=!0,i.length!==1)return n(0,"%YAML directive should contain exactly one part"),!1;let[s]=i;if(s==="1.1"||s==="1.2")return this.yaml.version=s,!0;{let o=/^\d+\.\d+$/.test(s);return n(6,`Unsuppo\
rted YAML version ${s}`,o),!1}}default:return n(0,`Unknown directive ${r}`,!0),!1}}tagName(t,n){if(t==="!")return"!";if(t[0]!=="!")return n(`Not a valid tag: ${t}`),null;if(t[1]==="<"){let o=t.slice(2,
-1);return o==="!"||o==="!!"?(n(`Verbatim tags aren't resolved, so ${t} is invalid.`),null):(t[t.length-1]!==">"&&n("Verbatim tags must end with a >"),o)}let[,i,r]=t.match(/^(.*!)([^!]*)$/s);r||n(`The\
 ${t} tag has no suffix`);let s=this.tags[i];if(s)try{return s+decodeURIComponent(r)}catch(o){return n(String(o)),null}return i==="!"?t:(n(`Could not resolve tag: ${t}`),null)}tagString(t){for(let[n,i]of Object.
entries(this.tags))if(t.startsWith(i))return n+wj(t.substring(i.length));return t[0]==="!"?t:`!<${t}>`}toString(t){let n=this.yaml.explicit?[`%YAML ${this.yaml.version||"1.2"}`]:[],i=Object.entries(this.
tags),r;if(t&&i.length>0&&zx.isNode(t.contents)){let s={};bj.visit(t.contents,(o,a)=>{zx.isNode(a)&&a.tag&&(s[a.tag]=!0)}),r=Object.keys(s)}else r=[];for(let[s,o]of i)s==="!!"&&o==="tag:yaml.org,2002:"||
(!t||r.some(a=>a.startsWith(o)))&&n.push(`%TAG ${s} ${o}`);return n.join(`
`)}};ma.defaultYaml={explicit:!1,version:"1.2"};ma.defaultTags={"!!":"tag:yaml.org,2002:"};Ix.Directives=ma});var Vl=D(fa=>{"use strict";var Lx=ve(),vj=pa();function kj(e){if(/[\x00-\x19\s,[\]{}]/.test(e)){let n=`Anchor must not contain whitespace or control characters: ${JSON.stringify(e)}`;throw new Error(n)}
return!0}function Px(e){let t=new Set;return vj.visit(e,{Value(n,i){i.anchor&&t.add(i.anchor)}}),t}function Mx(e,t){for(let n=1;;++n){let i=`${e}${n}`;if(!t.has(i))return i}}function xj(e,t){let n=[],
i=new Map,r=null;return{onAnchor:s=>{n.push(s),r??(r=Px(e));let o=Mx(t,r);return r.add(o),o},setAnchors:()=>{for(let s of n){let o=i.get(s);if(typeof o=="object"&&o.anchor&&(Lx.isScalar(o.node)||Lx.isCollection(
o.node)))o.node.anchor=o.anchor;else{let a=new Error("Failed to resolve repeated object (this should not happen)");throw a.source=s,a}}},sourceObjects:i}}fa.anchorIsValid=kj;fa.anchorNames=Px;fa.createNodeAnchors=
xj;fa.findNewAnchor=Mx});var uf=D(Dx=>{"use strict";function ha(e,t,n,i){if(i&&typeof i=="object")if(Array.isArray(i))for(let r=0,s=i.length;r<s;++r){let o=i[r],a=ha(e,i,String(r),o);a===void 0?delete i[r]:a!==o&&(i[r]=a)}else if(i instanceof
Map)for(let r of Array.from(i.keys())){let s=i.get(r),o=ha(e,i,r,s);o===void 0?i.delete(r):o!==s&&i.set(r,o)}else if(i instanceof Set)for(let r of Array.from(i)){let s=ha(e,i,r,r);s===void 0?i.delete(
r):s!==r&&(i.delete(r),i.add(s))}else for(let[r,s]of Object.entries(i)){let o=ha(e,i,r,s);o===void 0?delete i[r]:o!==s&&(i[r]=o)}return e.call(t,n,i)}Dx.applyReviver=ha});var Qi=D(Fx=>{"use strict";var $j=ve();function jx(e,t,n){if(Array.isArray(e))return e.map((i,r)=>jx(i,String(r),n));if(e&&typeof e.toJSON=="function"){if(!n||!$j.hasAnchor(e))return e.toJSON(t,n);let i={
aliasCount:0,count:1,res:void 0};n.anchors.set(e,i),n.onCreate=s=>{i.res=s,delete n.onCreate};let r=e.toJSON(t,n);return n.onCreate&&n.onCreate(r),r}return typeof e=="bigint"&&!n?.keep?Number(e):e}Fx.
toJS=jx});var Yl=D(Bx=>{"use strict";var _j=uf(),qx=ve(),Sj=Qi(),df=class{constructor(t){Object.defineProperty(this,qx.NODE_TYPE,{value:t})}clone(){let t=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(
this));return this.range&&(t.range=this.range.slice()),t}toJS(t,{mapAsMap:n,maxAliasCount:i,onAnchor:r,reviver:s}={}){if(!qx.isDocument(t))throw new TypeError("A document argument is required");let o={
anchors:new Map,doc:t,keep:!0,mapAsMap:n===!0,mapKeyWarned:!1,maxAliasCount:typeof i=="number"?i:100},a=Sj.toJS(this,"",o);if(typeof r=="function")for(let{count:c,res:l}of o.anchors.values())r(l,c);return typeof s==
"function"?_j.applyReviver(s,{"":a},"",a):a}};Bx.NodeBase=df});var ga=D(Ux=>{"use strict";var Ej=Vl(),Cj=pa(),Ps=ve(),Aj=Yl(),Oj=Qi(),pf=class extends Aj.NodeBase{constructor(t){super(Ps.ALIAS),this.source=t,Object.defineProperty(this,"tag",{set(){throw new Error(
"Alias nodes cannot have tags")}})}resolve(t,n){if(n?.maxAliasCount===0)throw new ReferenceError("Alias resolution is disabled");let i;n?.aliasResolveCache?i=n.aliasResolveCache:(i=[],Cj.visit(t,{Node:(s,o)=>{
(Ps.isAlias(o)||Ps.hasAnchor(o))&&i.push(o)}}),n&&(n.aliasResolveCache=i));let r;for(let s of i){if(s===this)break;s.anchor===this.source&&(r=s)}if(r&&n){let{anchors:s,doc:o,maxAliasCount:a}=n,c=s.get(
r);if(c||(Oj.toJS(r,null,n),c=s.get(r)),c?.res===void 0){let l="This should not happen: Alias anchor was not resolved?";throw new ReferenceError(l)}if(a>=0&&(c.count+=1,c.aliasCount===0&&(c.aliasCount=
Jl(o,r,s)),c.count*c.aliasCount>a)){let l="Excessive alias count indicates a resource exhaustion attack";throw new ReferenceError(l)}}return r}toJSON(t,n){if(!n)return{source:this.source};let i=this.resolve(
n.doc,n);if(!i){let r=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new ReferenceError(r)}return n.anchors.get(i).res}toString(t,n,i){let r=`*${this.source}`;if(t){
if(Ej.anchorIsValid(this.source),t.options.verifyAliasOrder&&!t.anchors.has(this.source)){let s=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new Error(s)}if(t.implicitKey)
return`${r} `}return r}};function Jl(e,t,n){if(Ps.isAlias(t)){let i=t.resolve(e),r=n&&i&&n.get(i);return r?r.count*r.aliasCount:0}else if(Ps.isCollection(t)){let i=0;for(let r of t.items){let s=Jl(e,r,
n);s>i&&(i=s)}return i}else if(Ps.isPair(t)){let i=Jl(e,t.key,n),r=Jl(e,t.value,n);return Math.max(i,r)}return 1}Ux.Alias=pf});var ot=D(mf=>{"use strict";var Tj=ve(),Rj=Yl(),Nj=Qi(),zj=e=>!e||typeof e!="function"&&typeof e!="object",er=class extends Rj.NodeBase{constructor(t){super(Tj.SCALAR),this.value=t}toJSON(t,n){return n?.
keep?this.value:Nj.toJS(this.value,t,n)}toString(){return String(this.value)}};er.BLOCK_FOLDED="BLOCK_FOLDED";er.BLOCK_LITERAL="BLOCK_LITERAL";er.PLAIN="PLAIN";er.QUOTE_DOUBLE="QUOTE_DOUBLE";er.QUOTE_SINGLE=
"QUOTE_SINGLE";mf.Scalar=er;mf.isScalarValue=zj});var ba=D(Hx=>{"use strict";var Ij=ga(),Kr=ve(),Wx=ot(),Lj="tag:yaml.org,2002:";function Pj(e,t,n){if(t){let i=n.filter(s=>s.tag===t),r=i.find(s=>!s.format)??i[0];if(!r)throw new Error(`Tag ${t} not fo\
und`);return r}return n.find(i=>i.identify?.(e)&&!i.format)}function Mj(e,t,n){if(Kr.isDocument(e)&&(e=e.contents),Kr.isNode(e))return e;if(Kr.isPair(e)){let d=n.schema[Kr.MAP].createNode?.(n.schema,null,
n);return d.items.push(e),d}(e instanceof String||e instanceof Number||e instanceof Boolean||typeof BigInt<"u"&&e instanceof BigInt)&&(e=e.valueOf());let{aliasDuplicateObjects:i,onAnchor:r,onTagObj:s,
schema:o,sourceObjects:a}=n,c;if(i&&e&&typeof e=="object"){if(c=a.get(e),c)return c.anchor??(c.anchor=r(e)),new Ij.Alias(c.anchor);c={anchor:null,node:null},a.set(e,c)}t?.startsWith("!!")&&(t=Lj+t.slice(
2));let l=Pj(e,t,o.tags);if(!l){if(e&&typeof e.toJSON=="function"&&(e=e.toJSON()),!e||typeof e!="object"){let d=new Wx.Scalar(e);return c&&(c.node=d),d}l=e instanceof Map?o[Kr.MAP]:Symbol.iterator in Object(
e)?o[Kr.SEQ]:o[Kr.MAP]}s&&(s(l),delete n.onTagObj);let u=l?.createNode?l.createNode(n.schema,e,n):typeof l?.nodeClass?.from=="function"?l.nodeClass.from(n.schema,e,n):new Wx.Scalar(e);return t?u.tag=t:
l.default||(u.tag=l.tag),c&&(c.node=u),u}Hx.createNode=Mj});var Ql=D(Xl=>{"use strict";var Dj=ba(),ri=ve(),jj=Yl();function ff(e,t,n){let i=n;for(let r=t.length-1;r>=0;--r){let s=t[r];if(typeof s=="number"&&Number.isInteger(s)&&s>=0){let o=[];o[s]=i,i=o}else i=
new Map([[s,i]])}return Dj.createNode(i,void 0,{aliasDuplicateObjects:!1,keepUndefined:!1,onAnchor:()=>{throw new Error("This should not happen, please report a bug.")},schema:e,sourceObjects:new Map})}
var Kx=e=>e==null||typeof e=="object"&&!!e[Symbol.iterator]().next().done,hf=class extends jj.NodeBase{constructor(t,n){super(t),Object.defineProperty(this,"schema",{value:n,configurable:!0,enumerable:!1,
writable:!0})}clone(t){let n=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));return t&&(n.schema=t),n.items=n.items.map(i=>ri.isNode(i)||ri.isPair(i)?i.clone(t):i),this.
range&&(n.range=this.range.slice()),n}addIn(t,n){if(Kx(t))this.add(n);else{let[i,...r]=t,s=this.get(i,!0);if(ri.isCollection(s))s.addIn(r,n);else if(s===void 0&&this.schema)this.set(i,ff(this.schema,r,
n));else throw new Error(`Expected YAML collection at ${i}. Remaining path: ${r}`)}}deleteIn(t){let[n,...i]=t;if(i.length===0)return this.delete(n);let r=this.get(n,!0);if(ri.isCollection(r))return r.
deleteIn(i);throw new Error(`Expected YAML collection at ${n}. Remaining path: ${i}`)}getIn(t,n){let[i,...r]=t,s=this.get(i,!0);return r.length===0?!n&&ri.isScalar(s)?s.value:s:ri.isCollection(s)?s.getIn(
r,n):void 0}hasAllNullValues(t){return this.items.every(n=>{if(!ri.isPair(n))return!1;let i=n.value;return i==null||t&&ri.isScalar(i)&&i.value==null&&!i.commentBefore&&!i.comment&&!i.tag})}hasIn(t){let[
n,...i]=t;if(i.length===0)return this.has(n);let r=this.get(n,!0);return ri.isCollection(r)?r.hasIn(i):!1}setIn(t,n){let[i,...r]=t;if(r.length===0)this.set(i,n);else{let s=this.get(i,!0);if(ri.isCollection(
s))s.setIn(r,n);else if(s===void 0&&this.schema)this.set(i,ff(this.schema,r,n));else throw new Error(`Expected YAML collection at ${i}. Remaining path: ${r}`)}}};Xl.Collection=hf;Xl.collectionFromPath=
ff;Xl.isEmptyPath=Kx});var ya=D(eu=>{"use strict";var Fj=e=>e.replace(/^(?!$)(?: $)?/gm,"#");function gf(e,t){return/^\n+$/.test(e)?e.substring(1):t?e.replace(/^(?! *$)/gm,t):e}var qj=(e,t,n)=>e.endsWith(`
`)?gf(n,t):n.includes(`
`)?`
`+gf(n,t):(e.endsWith(" ")?"":" ")+n;eu.indentComment=gf;eu.lineComment=qj;eu.stringifyComment=Fj});var Gx=D(wa=>{"use strict";var Bj="flow",bf="block",tu="quoted";function Uj(e,t,n="flow",{indentAtStart:i,lineWidth:r=80,minContentWidth:s=20,onFold:o,onOverflow:a}={}){if(!r||r<0)return e;r<s&&(s=0);
let c=Math.max(1+s,1+r-t.length);if(e.length<=c)return e;let l=[],u={},d=r-t.length;typeof i=="number"&&(i>r-Math.max(2,s)?l.push(0):d=r-i);let p,m,f=!1,g=-1,b=-1,w=-1;n===bf&&(g=Zx(e,g,t.length),g!==
-1&&(d=g+c));for(let _;_=e[g+=1];){if(n===tu&&_==="\\"){switch(b=g,e[g+1]){case"x":g+=3;break;case"u":g+=5;break;case"U":g+=9;break;default:g+=1}w=g}if(_===`
`)n===bf&&(g=Zx(e,g,t.length)),d=g+t.length+c,p=void 0;else{if(_===" "&&m&&m!==" "&&m!==`
`&&m!=="	"){let N=e[g+1];N&&N!==" "&&N!==`
`&&N!=="	"&&(p=g)}if(g>=d)if(p)l.push(p),d=p+c,p=void 0;else if(n===tu){for(;m===" "||m==="	";)m=_,_=e[g+=1],f=!0;let N=g>w+1?g-2:b-1;if(u[N])return e;l.push(N),u[N]=!0,d=N+c,p=void 0}else f=!0}m=_}if(f&&
a&&a(),l.length===0)return e;o&&o();let x=e.slice(0,l[0]);for(let _=0;_<l.length;++_){let N=l[_],I=l[_+1]||e.length;N===0?x=`
${t}${e.slice(0,I)}`:(n===tu&&u[N]&&(x+=`${e[N]}\\`),x+=`
${t}${e.slice(N+1,I)}`)}return x}function Zx(e,t,n){let i=t,r=t+1,s=e[r];for(;s===" "||s==="	";)if(t<r+n)s=e[++t];else{do s=e[++t];while(s&&s!==`
`);i=t,r=t+1,s=e[r]}return i}wa.FOLD_BLOCK=bf;wa.FOLD_FLOW=Bj;wa.FOLD_QUOTED=tu;wa.foldFlowLines=Uj});var ka=D(Vx=>{"use strict";var Pn=ot(),tr=Gx(),iu=(e,t)=>({indentAtStart:t?e.indent.length:e.indentAtStart,lineWidth:e.options.lineWidth,minContentWidth:e.options.minContentWidth}),ru=e=>/^(%|---|\.\.\.)/m.
test(e);function Wj(e,t,n){if(!t||t<0)return!1;let i=t-n,r=e.length;if(r<=i)return!1;for(let s=0,o=0;s<r;++s)if(e[s]===`
`){if(s-o>i)return!0;if(o=s+1,r-o<=i)return!1}return!0}function va(e,t){let n=JSON.stringify(e);if(t.options.doubleQuotedAsJSON)return n;let{implicitKey:i}=t,r=t.options.doubleQuotedMinMultiLineLength,
s=t.indent||(ru(e)?"  ":""),o="",a=0;for(let c=0,l=n[c];l;l=n[++c])if(l===" "&&n[c+1]==="\\"&&n[c+2]==="n"&&(o+=n.slice(a,c)+"\\ ",c+=1,a=c,l="\\"),l==="\\")switch(n[c+1]){case"u":{o+=n.slice(a,c);let u=n.
substr(c+2,4);switch(u){case"0000":o+="\\0";break;case"0007":o+="\\a";break;case"000b":o+="\\v";break;case"001b":o+="\\e";break;case"0085":o+="\\N";break;case"00a0":o+="\\_";break;case"2028":o+="\\L";
break;case"2029":o+="\\P";break;default:u.substr(0,2)==="00"?o+="\\x"+u.substr(2):o+=n.substr(c,6)}c+=5,a=c+1}break;case"n":if(i||n[c+2]==='"'||n.length<r)c+=1;else{for(o+=n.slice(a,c)+`

`;n[c+2]==="\\"&&n[c+3]==="n"&&n[c+4]!=='"';)o+=`
`,c+=2;o+=s,n[c+2]===" "&&(o+="\\"),c+=1,a=c+1}break;default:c+=1}return o=a?o+n.slice(a):n,i?o:tr.foldFlowLines(o,s,tr.FOLD_QUOTED,iu(t,!1))}function yf(e,t){if(t.options.singleQuote===!1||t.implicitKey&&
e.includes(`
`)||/[ \t]\n|\n[ \t]/.test(e))return va(e,t);let n=t.indent||(ru(e)?"  ":""),i="'"+e.replace(/'/g,"''").replace(/\n+/g,`$&
${n}`)+"'";return t.implicitKey?i:tr.foldFlowLines(i,n,tr.FOLD_FLOW,iu(t,!1))}function Ms(e,t){let{singleQuote:n}=t.options,i;if(n===!1)i=va;else{let r=e.includes('"'),s=e.includes("'");r&&!s?i=yf:s&&
!r?i=va:i=n?yf:va}return i(e,t)}var wf;try{wf=new RegExp(`(^|(?<!
))
+(?!
|$)`,"g")}catch{wf=/\n+(?!\n|$)/g}function nu({comment:e,type:t,value:n},i,r,s){let{blockQuote:o,commentString:a,lineWidth:c}=i.options;if(!o||/\n[\t ]+$/.test(n))return Ms(n,i);let l=i.indent||(i.forceBlockIndent||
ru(n)?"  ":""),u=o==="literal"?!0:o==="folded"||t===Pn.Scalar.BLOCK_FOLDED?!1:t===Pn.Scalar.BLOCK_LITERAL?!0:!Wj(n,c,l.length);if(!n)return u?`|
`:`>
`;let d,p;for(p=n.length;p>0;--p){let I=n[p-1];if(I!==`
`&&I!=="	"&&I!==" ")break}let m=n.substring(p),f=m.indexOf(`
`);f===-1?d="-":n===m||f!==m.length-1?(d="+",s&&s()):d="",m&&(n=n.slice(0,-m.length),m[m.length-1]===`
`&&(m=m.slice(0,-1)),m=m.replace(wf,`$&${l}`));let g=!1,b,w=-1;for(b=0;b<n.length;++b){let I=n[b];if(I===" ")g=!0;else if(I===`
`)w=b;else break}let x=n.substring(0,w<b?w+1:b);x&&(n=n.substring(x.length),x=x.replace(/\n+/g,`$&${l}`));let N=(g?l?"2":"1":"")+d;if(e&&(N+=" "+a(e.replace(/ ?[\r\n]+/g," ")),r&&r()),!u){let I=n.replace(
/\n+/g,`
$&`).replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g,"$1$2").replace(/\n+/g,`$&${l}`),P=!1,O=iu(i,!0);o!=="folded"&&t!==Pn.Scalar.BLOCK_FOLDED&&(O.onOverflow=()=>{P=!0});let C=tr.foldFlowLines(
`${x}${I}${m}`,l,tr.FOLD_BLOCK,O);if(!P)return`>${N}
${l}${C}`}return n=n.replace(/\n+/g,`$&${l}`),`|${N}
${l}${x}${n}${m}`}function Hj(e,t,n,i){let{type:r,value:s}=e,{actualString:o,implicitKey:a,indent:c,indentStep:l,inFlow:u}=t;if(a&&s.includes(`
`)||u&&/[[\]{},]/.test(s))return Ms(s,t);if(/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(s))return a||u||!s.includes(`
`)?Ms(s,t):nu(e,t,n,i);if(!a&&!u&&r!==Pn.Scalar.PLAIN&&s.includes(`
`))return nu(e,t,n,i);if(ru(s)){if(c==="")return t.forceBlockIndent=!0,nu(e,t,n,i);if(a&&c===l)return Ms(s,t)}let d=s.replace(/\n+/g,`$&
${c}`);if(o){let p=g=>g.default&&g.tag!=="tag:yaml.org,2002:str"&&g.test?.test(d),{compat:m,tags:f}=t.doc.schema;if(f.some(p)||m?.some(p))return Ms(s,t)}return a?d:tr.foldFlowLines(d,c,tr.FOLD_FLOW,iu(
t,!1))}function Kj(e,t,n,i){let{implicitKey:r,inFlow:s}=t,o=typeof e.value=="string"?e:Object.assign({},e,{value:String(e.value)}),{type:a}=e;a!==Pn.Scalar.QUOTE_DOUBLE&&/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.
test(o.value)&&(a=Pn.Scalar.QUOTE_DOUBLE);let c=u=>{switch(u){case Pn.Scalar.BLOCK_FOLDED:case Pn.Scalar.BLOCK_LITERAL:return r||s?Ms(o.value,t):nu(o,t,n,i);case Pn.Scalar.QUOTE_DOUBLE:return va(o.value,
t);case Pn.Scalar.QUOTE_SINGLE:return yf(o.value,t);case Pn.Scalar.PLAIN:return Hj(o,t,n,i);default:return null}},l=c(a);if(l===null){let{defaultKeyType:u,defaultStringType:d}=t.options,p=r&&u||d;if(l=
c(p),l===null)throw new Error(`Unsupported default string type ${p}`)}return l}Vx.stringifyString=Kj});var xa=D(vf=>{"use strict";var Zj=Vl(),nr=ve(),Gj=ya(),Vj=ka();function Yj(e,t){let n=Object.assign({blockQuote:!0,commentString:Gj.stringifyComment,defaultKeyType:null,defaultStringType:"PLAIN",directives:null,
doubleQuotedAsJSON:!1,doubleQuotedMinMultiLineLength:40,falseStr:"false",flowCollectionPadding:!0,indentSeq:!0,lineWidth:80,minContentWidth:20,nullStr:"null",simpleKeys:!1,singleQuote:null,trailingComma:!1,
trueStr:"true",verifyAliasOrder:!0},e.schema.toStringOptions,t),i;switch(n.collectionStyle){case"block":i=!1;break;case"flow":i=!0;break;default:i=null}return{anchors:new Set,doc:e,flowCollectionPadding:n.
flowCollectionPadding?" ":"",indent:"",indentStep:typeof n.indent=="number"?" ".repeat(n.indent):"  ",inFlow:i,options:n}}function Jj(e,t){if(t.tag){let r=e.filter(s=>s.tag===t.tag);if(r.length>0)return r.
find(s=>s.format===t.format)??r[0]}let n,i;if(nr.isScalar(t)){i=t.value;let r=e.filter(s=>s.identify?.(i));if(r.length>1){let s=r.filter(o=>o.test);s.length>0&&(r=s)}n=r.find(s=>s.format===t.format)??
r.find(s=>!s.format)}else i=t,n=e.find(r=>r.nodeClass&&i instanceof r.nodeClass);if(!n){let r=i?.constructor?.name??(i===null?"null":typeof i);throw new Error(`Tag not resolved for ${r} value`)}return n}
function Xj(e,t,{anchors:n,doc:i}){if(!i.directives)return"";let r=[],s=(nr.isScalar(e)||nr.isCollection(e))&&e.anchor;s&&Zj.anchorIsValid(s)&&(n.add(s),r.push(`&${s}`));let o=e.tag??(t.default?null:t.
tag);return o&&r.push(i.directives.tagString(o)),r.join(" ")}function Qj(e,t,n,i){if(nr.isPair(e))return e.toString(t,n,i);if(nr.isAlias(e)){if(t.doc.directives)return e.toString(t);if(t.resolvedAliases?.
has(e))throw new TypeError("Cannot stringify circular structure without alias nodes");t.resolvedAliases?t.resolvedAliases.add(e):t.resolvedAliases=new Set([e]),e=e.resolve(t.doc)}let r,s=nr.isNode(e)?
e:t.doc.createNode(e,{onTagObj:c=>r=c});r??(r=Jj(t.doc.schema.tags,s));let o=Xj(s,r,t);o.length>0&&(t.indentAtStart=(t.indentAtStart??0)+o.length+1);let a=typeof r.stringify=="function"?r.stringify(s,
t,n,i):nr.isScalar(s)?Vj.stringifyString(s,t,n,i):s.toString(t,n,i);return o?nr.isScalar(s)||a[0]==="{"||a[0]==="["?`${o} ${a}`:`${o}
${t.indent}${a}`:a}vf.createStringifyContext=Yj;vf.stringify=Qj});var Qx=D(Xx=>{"use strict";var _i=ve(),Yx=ot(),Jx=xa(),$a=ya();function eF({key:e,value:t},n,i,r){let{allNullValues:s,doc:o,indent:a,indentStep:c,options:{commentString:l,indentSeq:u,simpleKeys:d}}=n,
p=_i.isNode(e)&&e.comment||null;if(d){if(p)throw new Error("With simple keys, key nodes cannot have comments");if(_i.isCollection(e)||!_i.isNode(e)&&typeof e=="object"){let O="With simple keys, collec\
tion cannot be used as a key value";throw new Error(O)}}let m=!d&&(!e||p&&t==null&&!n.inFlow||_i.isCollection(e)||(_i.isScalar(e)?e.type===Yx.Scalar.BLOCK_FOLDED||e.type===Yx.Scalar.BLOCK_LITERAL:typeof e==
"object"));n=Object.assign({},n,{allNullValues:!1,implicitKey:!m&&(d||!s),indent:a+c});let f=!1,g=!1,b=Jx.stringify(e,n,()=>f=!0,()=>g=!0);if(!m&&!n.inFlow&&b.length>1024){if(d)throw new Error("With s\
imple keys, single line scalar must not span more than 1024 characters");m=!0}if(n.inFlow){if(s||t==null)return f&&i&&i(),b===""?"?":m?`? ${b}`:b}else if(s&&!d||t==null&&m)return b=`? ${b}`,p&&!f?b+=$a.
lineComment(b,n.indent,l(p)):g&&r&&r(),b;f&&(p=null),m?(p&&(b+=$a.lineComment(b,n.indent,l(p))),b=`? ${b}
${a}:`):(b=`${b}:`,p&&(b+=$a.lineComment(b,n.indent,l(p))));let w,x,_;_i.isNode(t)?(w=!!t.spaceBefore,x=t.commentBefore,_=t.comment):(w=!1,x=null,_=null,t&&typeof t=="object"&&(t=o.createNode(t))),n.implicitKey=
!1,!m&&!p&&_i.isScalar(t)&&(n.indentAtStart=b.length+1),g=!1,!u&&c.length>=2&&!n.inFlow&&!m&&_i.isSeq(t)&&!t.flow&&!t.tag&&!t.anchor&&(n.indent=n.indent.substring(2));let N=!1,I=Jx.stringify(t,n,()=>N=
!0,()=>g=!0),P=" ";if(p||w||x){if(P=w?`
`:"",x){let O=l(x);P+=`
${$a.indentComment(O,n.indent)}`}I===""&&!n.inFlow?P===`
`&&_&&(P=`

`):P+=`
${n.indent}`}else if(!m&&_i.isCollection(t)){let O=I[0],C=I.indexOf(`
`),M=C!==-1,E=n.inFlow??t.flow??t.items.length===0;if(M||!E){let ie=!1;if(M&&(O==="&"||O==="!")){let G=I.indexOf(" ");O==="&"&&G!==-1&&G<C&&I[G+1]==="!"&&(G=I.indexOf(" ",G+1)),(G===-1||C<G)&&(ie=!0)}
ie||(P=`
${n.indent}`)}}else(I===""||I[0]===`
`)&&(P="");return b+=P+I,n.inFlow?N&&i&&i():_&&!N?b+=$a.lineComment(b,n.indent,l(_)):g&&r&&r(),b}Xx.stringifyPair=eF});var xf=D(kf=>{"use strict";var e$=require("process");function tF(e,...t){e==="debug"&&console.log(...t)}function nF(e,t){(e==="debug"||e==="warn")&&(typeof e$.emitWarning=="function"?e$.emitWarning(t):
console.warn(t))}kf.debug=tF;kf.warn=nF});var lu=D(cu=>{"use strict";var au=ve(),t$=ot(),su="<<",ou={identify:e=>e===su||typeof e=="symbol"&&e.description===su,default:"key",tag:"tag:yaml.org,2002:merge",test:/^<<$/,resolve:()=>Object.assign(
new t$.Scalar(Symbol(su)),{addToJSMap:n$}),stringify:()=>su},iF=(e,t)=>(ou.identify(t)||au.isScalar(t)&&(!t.type||t.type===t$.Scalar.PLAIN)&&ou.identify(t.value))&&e?.doc.schema.tags.some(n=>n.tag===ou.
tag&&n.default);function n$(e,t,n){let i=i$(e,n);if(au.isSeq(i))for(let r of i.items)$f(e,t,r);else if(Array.isArray(i))for(let r of i)$f(e,t,r);else $f(e,t,i)}function $f(e,t,n){let i=i$(e,n);if(!au.
isMap(i))throw new Error("Merge sources must be maps or map aliases");let r=i.toJSON(null,e,Map);for(let[s,o]of r)t instanceof Map?t.has(s)||t.set(s,o):t instanceof Set?t.add(s):Object.prototype.hasOwnProperty.
call(t,s)||Object.defineProperty(t,s,{value:o,writable:!0,enumerable:!0,configurable:!0});return t}function i$(e,t){return e&&au.isAlias(t)?t.resolve(e.doc,e):t}cu.addMergeToJSMap=n$;cu.isMergeKey=iF;
cu.merge=ou});var Sf=D(o$=>{"use strict";var rF=xf(),r$=lu(),sF=xa(),s$=ve(),_f=Qi();function oF(e,t,{key:n,value:i}){if(s$.isNode(n)&&n.addToJSMap)n.addToJSMap(e,t,i);else if(r$.isMergeKey(e,n))r$.addMergeToJSMap(
e,t,i);else{let r=_f.toJS(n,"",e);if(t instanceof Map)t.set(r,_f.toJS(i,r,e));else if(t instanceof Set)t.add(r);else{let s=aF(n,r,e),o=_f.toJS(i,s,e);s in t?Object.defineProperty(t,s,{value:o,writable:!0,
enumerable:!0,configurable:!0}):t[s]=o}}return t}function aF(e,t,n){if(t===null)return"";if(typeof t!="object")return String(t);if(s$.isNode(e)&&n?.doc){let i=sF.createStringifyContext(n.doc,{});i.anchors=
new Set;for(let s of n.anchors.keys())i.anchors.add(s.anchor);i.inFlow=!0,i.inStringifyKey=!0;let r=e.toString(i);if(!n.mapKeyWarned){let s=JSON.stringify(r);s.length>40&&(s=s.substring(0,36)+'..."'),
rF.warn(n.doc.options.logLevel,`Keys with collection values will be stringified due to JS Object restrictions: ${s}. Set mapAsMap: true to use object keys.`),n.mapKeyWarned=!0}return r}return JSON.stringify(
t)}o$.addPairToJSMap=oF});var ir=D(Ef=>{"use strict";var a$=ba(),cF=Qx(),lF=Sf(),uu=ve();function uF(e,t,n){let i=a$.createNode(e,void 0,n),r=a$.createNode(t,void 0,n);return new du(i,r)}var du=class e{constructor(t,n=null){Object.
defineProperty(this,uu.NODE_TYPE,{value:uu.PAIR}),this.key=t,this.value=n}clone(t){let{key:n,value:i}=this;return uu.isNode(n)&&(n=n.clone(t)),uu.isNode(i)&&(i=i.clone(t)),new e(n,i)}toJSON(t,n){let i=n?.
mapAsMap?new Map:{};return lF.addPairToJSMap(n,i,this)}toString(t,n,i){return t?.doc?cF.stringifyPair(this,t,n,i):JSON.stringify(this)}};Ef.Pair=du;Ef.createPair=uF});var Cf=D(l$=>{"use strict";var Zr=ve(),c$=xa(),pu=ya();function dF(e,t,n){return(t.inFlow??e.flow?mF:pF)(e,t,n)}function pF({comment:e,items:t},n,{blockItemPrefix:i,flowChars:r,itemIndent:s,onChompKeep:o,
onComment:a}){let{indent:c,options:{commentString:l}}=n,u=Object.assign({},n,{indent:s,type:null}),d=!1,p=[];for(let f=0;f<t.length;++f){let g=t[f],b=null;if(Zr.isNode(g))!d&&g.spaceBefore&&p.push(""),
mu(n,p,g.commentBefore,d),g.comment&&(b=g.comment);else if(Zr.isPair(g)){let x=Zr.isNode(g.key)?g.key:null;x&&(!d&&x.spaceBefore&&p.push(""),mu(n,p,x.commentBefore,d))}d=!1;let w=c$.stringify(g,u,()=>b=
null,()=>d=!0);b&&(w+=pu.lineComment(w,s,l(b))),d&&b&&(d=!1),p.push(i+w)}let m;if(p.length===0)m=r.start+r.end;else{m=p[0];for(let f=1;f<p.length;++f){let g=p[f];m+=g?`
${c}${g}`:`
`}}return e?(m+=`
`+pu.indentComment(l(e),c),a&&a()):d&&o&&o(),m}function mF({items:e},t,{flowChars:n,itemIndent:i}){let{indent:r,indentStep:s,flowCollectionPadding:o,options:{commentString:a}}=t;i+=s;let c=Object.assign(
{},t,{indent:i,inFlow:!0,type:null}),l=!1,u=0,d=[];for(let f=0;f<e.length;++f){let g=e[f],b=null;if(Zr.isNode(g))g.spaceBefore&&d.push(""),mu(t,d,g.commentBefore,!1),g.comment&&(b=g.comment);else if(Zr.
isPair(g)){let x=Zr.isNode(g.key)?g.key:null;x&&(x.spaceBefore&&d.push(""),mu(t,d,x.commentBefore,!1),x.comment&&(l=!0));let _=Zr.isNode(g.value)?g.value:null;_?(_.comment&&(b=_.comment),_.commentBefore&&
(l=!0)):g.value==null&&x?.comment&&(b=x.comment)}b&&(l=!0);let w=c$.stringify(g,c,()=>b=null);l||(l=d.length>u||w.includes(`
`)),f<e.length-1?w+=",":t.options.trailingComma&&(t.options.lineWidth>0&&(l||(l=d.reduce((x,_)=>x+_.length+2,2)+(w.length+2)>t.options.lineWidth)),l&&(w+=",")),b&&(w+=pu.lineComment(w,i,a(b))),d.push(
w),u=d.length}let{start:p,end:m}=n;if(d.length===0)return p+m;if(!l){let f=d.reduce((g,b)=>g+b.length+2,2);l=t.options.lineWidth>0&&f>t.options.lineWidth}if(l){let f=p;for(let g of d)f+=g?`
${s}${r}${g}`:`
`;return`${f}
${r}${m}`}else return`${p}${o}${d.join(" ")}${o}${m}`}function mu({indent:e,options:{commentString:t}},n,i,r){if(i&&r&&(i=i.replace(/^\n+/,"")),i){let s=pu.indentComment(t(i),e);n.push(s.trimStart())}}
l$.stringifyCollection=dF});var sr=D(Of=>{"use strict";var fF=Cf(),hF=Sf(),gF=Ql(),rr=ve(),fu=ir(),bF=ot();function _a(e,t){let n=rr.isScalar(t)?t.value:t;for(let i of e)if(rr.isPair(i)&&(i.key===t||i.key===n||rr.isScalar(i.key)&&
i.key.value===n))return i}var Af=class extends gF.Collection{static get tagName(){return"tag:yaml.org,2002:map"}constructor(t){super(rr.MAP,t),this.items=[]}static from(t,n,i){let{keepUndefined:r,replacer:s}=i,
o=new this(t),a=(c,l)=>{if(typeof s=="function")l=s.call(n,c,l);else if(Array.isArray(s)&&!s.includes(c))return;(l!==void 0||r)&&o.items.push(fu.createPair(c,l,i))};if(n instanceof Map)for(let[c,l]of n)
a(c,l);else if(n&&typeof n=="object")for(let c of Object.keys(n))a(c,n[c]);return typeof t.sortMapEntries=="function"&&o.items.sort(t.sortMapEntries),o}add(t,n){let i;rr.isPair(t)?i=t:!t||typeof t!="o\
bject"||!("key"in t)?i=new fu.Pair(t,t?.value):i=new fu.Pair(t.key,t.value);let r=_a(this.items,i.key),s=this.schema?.sortMapEntries;if(r){if(!n)throw new Error(`Key ${i.key} already set`);rr.isScalar(
r.value)&&bF.isScalarValue(i.value)?r.value.value=i.value:r.value=i.value}else if(s){let o=this.items.findIndex(a=>s(i,a)<0);o===-1?this.items.push(i):this.items.splice(o,0,i)}else this.items.push(i)}delete(t){
let n=_a(this.items,t);return n?this.items.splice(this.items.indexOf(n),1).length>0:!1}get(t,n){let r=_a(this.items,t)?.value;return(!n&&rr.isScalar(r)?r.value:r)??void 0}has(t){return!!_a(this.items,
t)}set(t,n){this.add(new fu.Pair(t,n),!0)}toJSON(t,n,i){let r=i?new i:n?.mapAsMap?new Map:{};n?.onCreate&&n.onCreate(r);for(let s of this.items)hF.addPairToJSMap(n,r,s);return r}toString(t,n,i){if(!t)
return JSON.stringify(this);for(let r of this.items)if(!rr.isPair(r))throw new Error(`Map items must all be pairs; found ${JSON.stringify(r)} instead`);return!t.allNullValues&&this.hasAllNullValues(!1)&&
(t=Object.assign({},t,{allNullValues:!0})),fF.stringifyCollection(this,t,{blockItemPrefix:"",flowChars:{start:"{",end:"}"},itemIndent:t.indent||"",onChompKeep:i,onComment:n})}};Of.YAMLMap=Af;Of.findPair=
_a});var Ds=D(d$=>{"use strict";var yF=ve(),u$=sr(),wF={collection:"map",default:!0,nodeClass:u$.YAMLMap,tag:"tag:yaml.org,2002:map",resolve(e,t){return yF.isMap(e)||t("Expected a mapping for this tag"),e},
createNode:(e,t,n)=>u$.YAMLMap.from(e,t,n)};d$.map=wF});var or=D(p$=>{"use strict";var vF=ba(),kF=Cf(),xF=Ql(),gu=ve(),$F=ot(),_F=Qi(),Tf=class extends xF.Collection{static get tagName(){return"tag:yaml.org,2002:seq"}constructor(t){super(gu.SEQ,t),this.items=
[]}add(t){this.items.push(t)}delete(t){let n=hu(t);return typeof n!="number"?!1:this.items.splice(n,1).length>0}get(t,n){let i=hu(t);if(typeof i!="number")return;let r=this.items[i];return!n&&gu.isScalar(
r)?r.value:r}has(t){let n=hu(t);return typeof n=="number"&&n<this.items.length}set(t,n){let i=hu(t);if(typeof i!="number")throw new Error(`Expected a valid index, not ${t}.`);let r=this.items[i];gu.isScalar(
r)&&$F.isScalarValue(n)?r.value=n:this.items[i]=n}toJSON(t,n){let i=[];n?.onCreate&&n.onCreate(i);let r=0;for(let s of this.items)i.push(_F.toJS(s,String(r++),n));return i}toString(t,n,i){return t?kF.
stringifyCollection(this,t,{blockItemPrefix:"- ",flowChars:{start:"[",end:"]"},itemIndent:(t.indent||"")+"  ",onChompKeep:i,onComment:n}):JSON.stringify(this)}static from(t,n,i){let{replacer:r}=i,s=new this(
t);if(n&&Symbol.iterator in Object(n)){let o=0;for(let a of n){if(typeof r=="function"){let c=n instanceof Set?a:String(o++);a=r.call(n,c,a)}s.items.push(vF.createNode(a,void 0,i))}}return s}};function hu(e){
let t=gu.isScalar(e)?e.value:e;return t&&typeof t=="string"&&(t=Number(t)),typeof t=="number"&&Number.isInteger(t)&&t>=0?t:null}p$.YAMLSeq=Tf});var js=D(f$=>{"use strict";var SF=ve(),m$=or(),EF={collection:"seq",default:!0,nodeClass:m$.YAMLSeq,tag:"tag:yaml.org,2002:seq",resolve(e,t){return SF.isSeq(e)||t("Expected a sequence for this tag"),e},
createNode:(e,t,n)=>m$.YAMLSeq.from(e,t,n)};f$.seq=EF});var Sa=D(h$=>{"use strict";var CF=ka(),AF={identify:e=>typeof e=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:e=>e,stringify(e,t,n,i){return t=Object.assign({actualString:!0},t),CF.stringifyString(
e,t,n,i)}};h$.string=AF});var bu=D(y$=>{"use strict";var g$=ot(),b$={identify:e=>e==null,createNode:()=>new g$.Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^(?:~|[Nn]ull|NULL)?$/,resolve:()=>new g$.Scalar(null),stringify:({
source:e},t)=>typeof e=="string"&&b$.test.test(e)?e:t.options.nullStr};y$.nullTag=b$});var Rf=D(v$=>{"use strict";var OF=ot(),w$={identify:e=>typeof e=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,resolve:e=>new OF.Scalar(e[0]==="t"||e[0]===
"T"),stringify({source:e,value:t},n){if(e&&w$.test.test(e)){let i=e[0]==="t"||e[0]==="T";if(t===i)return e}return t?n.options.trueStr:n.options.falseStr}};v$.boolTag=w$});var Fs=D(k$=>{"use strict";function TF({format:e,minFractionDigits:t,tag:n,value:i}){if(typeof i=="bigint")return String(i);let r=typeof i=="number"?i:Number(i);if(!isFinite(r))return isNaN(r)?".nan":
r<0?"-.inf":".inf";let s=Object.is(i,-0)?"-0":JSON.stringify(i);if(!e&&t&&(!n||n==="tag:yaml.org,2002:float")&&/^-?\d/.test(s)&&!s.includes("e")){let o=s.indexOf(".");o<0&&(o=s.length,s+=".");let a=t-
(s.length-o-1);for(;a-- >0;)s+="0"}return s}k$.stringifyNumber=TF});var zf=D(yu=>{"use strict";var RF=ot(),Nf=Fs(),NF={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:e=>e.slice(-3).
toLowerCase()==="nan"?NaN:e[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:Nf.stringifyNumber},zF={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"\
EXP",test:/^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,resolve:e=>parseFloat(e),stringify(e){let t=Number(e.value);return isFinite(t)?t.toExponential():Nf.stringifyNumber(e)}},IF={identify:e=>typeof e==
"number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,resolve(e){let t=new RF.Scalar(parseFloat(e)),n=e.indexOf(".");return n!==-1&&e[e.length-1]==="0"&&(t.minFractionDigits=
e.length-n-1),t},stringify:Nf.stringifyNumber};yu.float=IF;yu.floatExp=zF;yu.floatNaN=NF});var Lf=D(vu=>{"use strict";var x$=Fs(),wu=e=>typeof e=="bigint"||Number.isInteger(e),If=(e,t,n,{intAsBigInt:i})=>i?BigInt(e):parseInt(e.substring(t),n);function $$(e,t,n){let{value:i}=e;return wu(i)&&
i>=0?n+i.toString(t):x$.stringifyNumber(e)}var LF={identify:e=>wu(e)&&e>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^0o[0-7]+$/,resolve:(e,t,n)=>If(e,2,8,n),stringify:e=>$$(e,8,"0o")},
PF={identify:wu,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9]+$/,resolve:(e,t,n)=>If(e,0,10,n),stringify:x$.stringifyNumber},MF={identify:e=>wu(e)&&e>=0,default:!0,tag:"tag:yaml.org,2002:in\
t",format:"HEX",test:/^0x[0-9a-fA-F]+$/,resolve:(e,t,n)=>If(e,2,16,n),stringify:e=>$$(e,16,"0x")};vu.int=PF;vu.intHex=MF;vu.intOct=LF});var S$=D(_$=>{"use strict";var DF=Ds(),jF=bu(),FF=js(),qF=Sa(),BF=Rf(),Pf=zf(),Mf=Lf(),UF=[DF.map,FF.seq,qF.string,jF.nullTag,BF.boolTag,Mf.intOct,Mf.int,Mf.intHex,Pf.floatNaN,Pf.floatExp,Pf.float];_$.
schema=UF});var A$=D(C$=>{"use strict";var WF=ot(),HF=Ds(),KF=js();function E$(e){return typeof e=="bigint"||Number.isInteger(e)}var ku=({value:e})=>JSON.stringify(e),ZF=[{identify:e=>typeof e=="string",default:!0,
tag:"tag:yaml.org,2002:str",resolve:e=>e,stringify:ku},{identify:e=>e==null,createNode:()=>new WF.Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^null$/,resolve:()=>null,stringify:ku},{identify:e=>typeof e==
"boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^true$|^false$/,resolve:e=>e==="true",stringify:ku},{identify:E$,default:!0,tag:"tag:yaml.org,2002:int",test:/^-?(?:0|[1-9][0-9]*)$/,resolve:(e,t,{
intAsBigInt:n})=>n?BigInt(e):parseInt(e,10),stringify:({value:e})=>E$(e)?e.toString():JSON.stringify(e)},{identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,
resolve:e=>parseFloat(e),stringify:ku}],GF={default:!0,tag:"",test:/^/,resolve(e,t){return t(`Unresolved plain scalar ${JSON.stringify(e)}`),e}},VF=[HF.map,KF.seq].concat(ZF,GF);C$.schema=VF});var jf=D(O$=>{"use strict";var Ea=require("buffer"),Df=ot(),YF=ka(),JF={identify:e=>e instanceof Uint8Array,default:!1,tag:"tag:yaml.org,2002:binary",resolve(e,t){if(typeof Ea.Buffer=="function")return Ea.
Buffer.from(e,"base64");if(typeof atob=="function"){let n=atob(e.replace(/[\n\r]/g,"")),i=new Uint8Array(n.length);for(let r=0;r<n.length;++r)i[r]=n.charCodeAt(r);return i}else return t("This environm\
ent does not support reading binary tags; either Buffer or atob is required"),e},stringify({comment:e,type:t,value:n},i,r,s){if(!n)return"";let o=n,a;if(typeof Ea.Buffer=="function")a=o instanceof Ea.
Buffer?o.toString("base64"):Ea.Buffer.from(o.buffer).toString("base64");else if(typeof btoa=="function"){let c="";for(let l=0;l<o.length;++l)c+=String.fromCharCode(o[l]);a=btoa(c)}else throw new Error(
"This environment does not support writing binary tags; either Buffer or btoa is required");if(t??(t=Df.Scalar.BLOCK_LITERAL),t!==Df.Scalar.QUOTE_DOUBLE){let c=Math.max(i.options.lineWidth-i.indent.length,
i.options.minContentWidth),l=Math.ceil(a.length/c),u=new Array(l);for(let d=0,p=0;d<l;++d,p+=c)u[d]=a.substr(p,c);a=u.join(t===Df.Scalar.BLOCK_LITERAL?`
`:" ")}return YF.stringifyString({comment:e,type:t,value:a},i,r,s)}};O$.binary=JF});var _u=D($u=>{"use strict";var xu=ve(),Ff=ir(),XF=ot(),QF=or();function T$(e,t){if(xu.isSeq(e))for(let n=0;n<e.items.length;++n){let i=e.items[n];if(!xu.isPair(i)){if(xu.isMap(i)){i.items.length>1&&t(
"Each pair must have its own sequence indicator");let r=i.items[0]||new Ff.Pair(new XF.Scalar(null));if(i.commentBefore&&(r.key.commentBefore=r.key.commentBefore?`${i.commentBefore}
${r.key.commentBefore}`:i.commentBefore),i.comment){let s=r.value??r.key;s.comment=s.comment?`${i.comment}
${s.comment}`:i.comment}i=r}e.items[n]=xu.isPair(i)?i:new Ff.Pair(i)}}else t("Expected a sequence for this tag");return e}function R$(e,t,n){let{replacer:i}=n,r=new QF.YAMLSeq(e);r.tag="tag:yaml.org,2\
002:pairs";let s=0;if(t&&Symbol.iterator in Object(t))for(let o of t){typeof i=="function"&&(o=i.call(t,String(s++),o));let a,c;if(Array.isArray(o))if(o.length===2)a=o[0],c=o[1];else throw new TypeError(
`Expected [key, value] tuple: ${o}`);else if(o&&o instanceof Object){let l=Object.keys(o);if(l.length===1)a=l[0],c=o[a];else throw new TypeError(`Expected tuple with one key, not ${l.length} keys`)}else
a=o;r.items.push(Ff.createPair(a,c,n))}return r}var e2={collection:"seq",default:!1,tag:"tag:yaml.org,2002:pairs",resolve:T$,createNode:R$};$u.createPairs=R$;$u.pairs=e2;$u.resolvePairs=T$});var Uf=D(Bf=>{"use strict";var N$=ve(),qf=Qi(),Ca=sr(),t2=or(),z$=_u(),Gr=class e extends t2.YAMLSeq{constructor(){super(),this.add=Ca.YAMLMap.prototype.add.bind(this),this.delete=Ca.YAMLMap.prototype.
delete.bind(this),this.get=Ca.YAMLMap.prototype.get.bind(this),this.has=Ca.YAMLMap.prototype.has.bind(this),this.set=Ca.YAMLMap.prototype.set.bind(this),this.tag=e.tag}toJSON(t,n){if(!n)return super.toJSON(
t);let i=new Map;n?.onCreate&&n.onCreate(i);for(let r of this.items){let s,o;if(N$.isPair(r)?(s=qf.toJS(r.key,"",n),o=qf.toJS(r.value,s,n)):s=qf.toJS(r,"",n),i.has(s))throw new Error("Ordered maps mus\
t not include duplicate keys");i.set(s,o)}return i}static from(t,n,i){let r=z$.createPairs(t,n,i),s=new this;return s.items=r.items,s}};Gr.tag="tag:yaml.org,2002:omap";var n2={collection:"seq",identify:e=>e instanceof
Map,nodeClass:Gr,default:!1,tag:"tag:yaml.org,2002:omap",resolve(e,t){let n=z$.resolvePairs(e,t),i=[];for(let{key:r}of n.items)N$.isScalar(r)&&(i.includes(r.value)?t(`Ordered maps must not include dup\
licate keys: ${r.value}`):i.push(r.value));return Object.assign(new Gr,n)},createNode:(e,t,n)=>Gr.from(e,t,n)};Bf.YAMLOMap=Gr;Bf.omap=n2});var D$=D(Wf=>{"use strict";var I$=ot();function L$({value:e,source:t},n){return t&&(e?P$:M$).test.test(t)?t:e?n.options.trueStr:n.options.falseStr}var P$={identify:e=>e===!0,default:!0,tag:"tag:yaml.o\
rg,2002:bool",test:/^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,resolve:()=>new I$.Scalar(!0),stringify:L$},M$={identify:e=>e===!1,default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,
resolve:()=>new I$.Scalar(!1),stringify:L$};Wf.falseTag=M$;Wf.trueTag=P$});var j$=D(Su=>{"use strict";var i2=ot(),Hf=Fs(),r2={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:e=>e.slice(-3).
toLowerCase()==="nan"?NaN:e[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:Hf.stringifyNumber},s2={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"\
EXP",test:/^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,resolve:e=>parseFloat(e.replace(/_/g,"")),stringify(e){let t=Number(e.value);return isFinite(t)?t.toExponential():Hf.stringifyNumber(e)}},
o2={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,resolve(e){let t=new i2.Scalar(parseFloat(e.replace(/_/g,""))),n=e.indexOf(".");if(n!==
-1){let i=e.substring(n+1).replace(/_/g,"");i[i.length-1]==="0"&&(t.minFractionDigits=i.length)}return t},stringify:Hf.stringifyNumber};Su.float=o2;Su.floatExp=s2;Su.floatNaN=r2});var q$=D(Oa=>{"use strict";var F$=Fs(),Aa=e=>typeof e=="bigint"||Number.isInteger(e);function Eu(e,t,n,{intAsBigInt:i}){let r=e[0];if((r==="-"||r==="+")&&(t+=1),e=e.substring(t).replace(/_/g,""),i){switch(n){case 2:
e=`0b${e}`;break;case 8:e=`0o${e}`;break;case 16:e=`0x${e}`;break}let o=BigInt(e);return r==="-"?BigInt(-1)*o:o}let s=parseInt(e,n);return r==="-"?-1*s:s}function Kf(e,t,n){let{value:i}=e;if(Aa(i)){let r=i.
toString(t);return i<0?"-"+n+r.substr(1):n+r}return F$.stringifyNumber(e)}var a2={identify:Aa,default:!0,tag:"tag:yaml.org,2002:int",format:"BIN",test:/^[-+]?0b[0-1_]+$/,resolve:(e,t,n)=>Eu(e,2,2,n),stringify:e=>Kf(
e,2,"0b")},c2={identify:Aa,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^[-+]?0[0-7_]+$/,resolve:(e,t,n)=>Eu(e,1,8,n),stringify:e=>Kf(e,8,"0")},l2={identify:Aa,default:!0,tag:"tag:yaml.or\
g,2002:int",test:/^[-+]?[0-9][0-9_]*$/,resolve:(e,t,n)=>Eu(e,0,10,n),stringify:F$.stringifyNumber},u2={identify:Aa,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^[-+]?0x[0-9a-fA-F_]+$/,resolve:(e,t,n)=>Eu(
e,2,16,n),stringify:e=>Kf(e,16,"0x")};Oa.int=l2;Oa.intBin=a2;Oa.intHex=u2;Oa.intOct=c2});var Gf=D(Zf=>{"use strict";var Ou=ve(),Cu=ir(),Au=sr(),Vr=class e extends Au.YAMLMap{constructor(t){super(t),this.tag=e.tag}add(t){let n;Ou.isPair(t)?n=t:t&&typeof t=="object"&&"key"in t&&"value"in t&&
t.value===null?n=new Cu.Pair(t.key,null):n=new Cu.Pair(t,null),Au.findPair(this.items,n.key)||this.items.push(n)}get(t,n){let i=Au.findPair(this.items,t);return!n&&Ou.isPair(i)?Ou.isScalar(i.key)?i.key.
value:i.key:i}set(t,n){if(typeof n!="boolean")throw new Error(`Expected boolean value for set(key, value) in a YAML set, not ${typeof n}`);let i=Au.findPair(this.items,t);i&&!n?this.items.splice(this.
items.indexOf(i),1):!i&&n&&this.items.push(new Cu.Pair(t))}toJSON(t,n){return super.toJSON(t,n,Set)}toString(t,n,i){if(!t)return JSON.stringify(this);if(this.hasAllNullValues(!0))return super.toString(
Object.assign({},t,{allNullValues:!0}),n,i);throw new Error("Set items must all have null values")}static from(t,n,i){let{replacer:r}=i,s=new this(t);if(n&&Symbol.iterator in Object(n))for(let o of n)
typeof r=="function"&&(o=r.call(n,o,o)),s.items.push(Cu.createPair(o,null,i));return s}};Vr.tag="tag:yaml.org,2002:set";var d2={collection:"map",identify:e=>e instanceof Set,nodeClass:Vr,default:!1,tag:"\
tag:yaml.org,2002:set",createNode:(e,t,n)=>Vr.from(e,t,n),resolve(e,t){if(Ou.isMap(e)){if(e.hasAllNullValues(!0))return Object.assign(new Vr,e);t("Set items must all have null values")}else t("Expecte\
d a mapping for this tag");return e}};Zf.YAMLSet=Vr;Zf.set=d2});var Yf=D(Tu=>{"use strict";var p2=Fs();function Vf(e,t){let n=e[0],i=n==="-"||n==="+"?e.substring(1):e,r=o=>t?BigInt(o):Number(o),s=i.replace(/_/g,"").split(":").reduce((o,a)=>o*r(60)+r(a),r(0));return n===
"-"?r(-1)*s:s}function B$(e){let{value:t}=e,n=o=>o;if(typeof t=="bigint")n=o=>BigInt(o);else if(isNaN(t)||!isFinite(t))return p2.stringifyNumber(e);let i="";t<0&&(i="-",t*=n(-1));let r=n(60),s=[t%r];return t<
60?s.unshift(0):(t=(t-s[0])/r,s.unshift(t%r),t>=60&&(t=(t-s[0])/r,s.unshift(t))),i+s.map(o=>String(o).padStart(2,"0")).join(":").replace(/000000\d*$/,"")}var m2={identify:e=>typeof e=="bigint"||Number.
isInteger(e),default:!0,tag:"tag:yaml.org,2002:int",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,resolve:(e,t,{intAsBigInt:n})=>Vf(e,n),stringify:B$},f2={identify:e=>typeof e=="number",default:!0,
tag:"tag:yaml.org,2002:float",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,resolve:e=>Vf(e,!1),stringify:B$},U$={identify:e=>e instanceof Date,default:!0,tag:"tag:yaml.org,2002:t\
imestamp",test:RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),resolve(e){let t=e.match(
U$.test);if(!t)throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");let[,n,i,r,s,o,a]=t.map(Number),c=t[7]?Number((t[7]+"00").substr(1,3)):0,l=Date.UTC(n,i-1,r,s||0,o||0,a||0,c),u=t[8];
if(u&&u!=="Z"){let d=Vf(u,!1);Math.abs(d)<30&&(d*=60),l-=6e4*d}return new Date(l)},stringify:({value:e})=>e?.toISOString().replace(/(T00:00:00)?\.000Z$/,"")??""};Tu.floatTime=f2;Tu.intTime=m2;Tu.timestamp=
U$});var K$=D(H$=>{"use strict";var h2=Ds(),g2=bu(),b2=js(),y2=Sa(),w2=jf(),W$=D$(),Jf=j$(),Ru=q$(),v2=lu(),k2=Uf(),x2=_u(),$2=Gf(),Xf=Yf(),_2=[h2.map,b2.seq,y2.string,g2.nullTag,W$.trueTag,W$.falseTag,Ru.
intBin,Ru.intOct,Ru.int,Ru.intHex,Jf.floatNaN,Jf.floatExp,Jf.float,w2.binary,v2.merge,k2.omap,x2.pairs,$2.set,Xf.intTime,Xf.floatTime,Xf.timestamp];H$.schema=_2});var n0=D(th=>{"use strict";var Y$=Ds(),S2=bu(),J$=js(),E2=Sa(),C2=Rf(),Qf=zf(),eh=Lf(),A2=S$(),O2=A$(),X$=jf(),Ta=lu(),Q$=Uf(),e0=_u(),Z$=K$(),t0=Gf(),Nu=Yf(),G$=new Map([["core",A2.schema],["failsafe",
[Y$.map,J$.seq,E2.string]],["json",O2.schema],["yaml11",Z$.schema],["yaml-1.1",Z$.schema]]),V$={binary:X$.binary,bool:C2.boolTag,float:Qf.float,floatExp:Qf.floatExp,floatNaN:Qf.floatNaN,floatTime:Nu.floatTime,
int:eh.int,intHex:eh.intHex,intOct:eh.intOct,intTime:Nu.intTime,map:Y$.map,merge:Ta.merge,null:S2.nullTag,omap:Q$.omap,pairs:e0.pairs,seq:J$.seq,set:t0.set,timestamp:Nu.timestamp},T2={"tag:yaml.org,20\
02:binary":X$.binary,"tag:yaml.org,2002:merge":Ta.merge,"tag:yaml.org,2002:omap":Q$.omap,"tag:yaml.org,2002:pairs":e0.pairs,"tag:yaml.org,2002:set":t0.set,"tag:yaml.org,2002:timestamp":Nu.timestamp};function R2(e,t,n){
let i=G$.get(t);if(i&&!e)return n&&!i.includes(Ta.merge)?i.concat(Ta.merge):i.slice();let r=i;if(!r)if(Array.isArray(e))r=[];else{let s=Array.from(G$.keys()).filter(o=>o!=="yaml11").map(o=>JSON.stringify(
o)).join(", ");throw new Error(`Unknown schema "${t}"; use one of ${s} or define customTags array`)}if(Array.isArray(e))for(let s of e)r=r.concat(s);else typeof e=="function"&&(r=e(r.slice()));return n&&
(r=r.concat(Ta.merge)),r.reduce((s,o)=>{let a=typeof o=="string"?V$[o]:o;if(!a){let c=JSON.stringify(o),l=Object.keys(V$).map(u=>JSON.stringify(u)).join(", ");throw new Error(`Unknown custom tag ${c};\
 use one of ${l}`)}return s.includes(a)||s.push(a),s},[])}th.coreKnownTags=T2;th.getTags=R2});var rh=D(i0=>{"use strict";var nh=ve(),N2=Ds(),z2=js(),I2=Sa(),zu=n0(),L2=(e,t)=>e.key<t.key?-1:e.key>t.key?1:0,ih=class e{constructor({compat:t,customTags:n,merge:i,resolveKnownTags:r,schema:s,sortMapEntries:o,
toStringDefaults:a}){this.compat=Array.isArray(t)?zu.getTags(t,"compat"):t?zu.getTags(null,t):null,this.name=typeof s=="string"&&s||"core",this.knownTags=r?zu.coreKnownTags:{},this.tags=zu.getTags(n,this.
name,i),this.toStringOptions=a??null,Object.defineProperty(this,nh.MAP,{value:N2.map}),Object.defineProperty(this,nh.SCALAR,{value:I2.string}),Object.defineProperty(this,nh.SEQ,{value:z2.seq}),this.sortMapEntries=
typeof o=="function"?o:o===!0?L2:null}clone(){let t=Object.create(e.prototype,Object.getOwnPropertyDescriptors(this));return t.tags=this.tags.slice(),t}};i0.Schema=ih});var s0=D(r0=>{"use strict";var P2=ve(),sh=xa(),Ra=ya();function M2(e,t){let n=[],i=t.directives===!0;if(t.directives!==!1&&e.directives){let c=e.directives.toString(e);c?(n.push(c),i=!0):e.directives.
docStart&&(i=!0)}i&&n.push("---");let r=sh.createStringifyContext(e,t),{commentString:s}=r.options;if(e.commentBefore){n.length!==1&&n.unshift("");let c=s(e.commentBefore);n.unshift(Ra.indentComment(c,
""))}let o=!1,a=null;if(e.contents){if(P2.isNode(e.contents)){if(e.contents.spaceBefore&&i&&n.push(""),e.contents.commentBefore){let u=s(e.contents.commentBefore);n.push(Ra.indentComment(u,""))}r.forceBlockIndent=
!!e.comment,a=e.contents.comment}let c=a?void 0:()=>o=!0,l=sh.stringify(e.contents,r,()=>a=null,c);a&&(l+=Ra.lineComment(l,"",s(a))),(l[0]==="|"||l[0]===">")&&n[n.length-1]==="---"?n[n.length-1]=`--- ${l}`:
n.push(l)}else n.push(sh.stringify(e.contents,r));if(e.directives?.docEnd)if(e.comment){let c=s(e.comment);c.includes(`
`)?(n.push("..."),n.push(Ra.indentComment(c,""))):n.push(`... ${c}`)}else n.push("...");else{let c=e.comment;c&&o&&(c=c.replace(/^\n+/,"")),c&&((!o||a)&&n[n.length-1]!==""&&n.push(""),n.push(Ra.indentComment(
s(c),"")))}return n.join(`
`)+`
`}r0.stringifyDocument=M2});var Na=D(o0=>{"use strict";var D2=ga(),qs=Ql(),En=ve(),j2=ir(),F2=Qi(),q2=rh(),B2=s0(),oh=Vl(),U2=uf(),W2=ba(),ah=lf(),ch=class e{constructor(t,n,i){this.commentBefore=null,this.comment=null,this.errors=
[],this.warnings=[],Object.defineProperty(this,En.NODE_TYPE,{value:En.DOC});let r=null;typeof n=="function"||Array.isArray(n)?r=n:i===void 0&&n&&(i=n,n=void 0);let s=Object.assign({intAsBigInt:!1,keepSourceTokens:!1,
logLevel:"warn",prettyErrors:!0,strict:!0,stringKeys:!1,uniqueKeys:!0,version:"1.2"},i);this.options=s;let{version:o}=s;i?._directives?(this.directives=i._directives.atDocument(),this.directives.yaml.
explicit&&(o=this.directives.yaml.version)):this.directives=new ah.Directives({version:o}),this.setSchema(o,i),this.contents=t===void 0?null:this.createNode(t,r,i)}clone(){let t=Object.create(e.prototype,
{[En.NODE_TYPE]:{value:En.DOC}});return t.commentBefore=this.commentBefore,t.comment=this.comment,t.errors=this.errors.slice(),t.warnings=this.warnings.slice(),t.options=Object.assign({},this.options),
this.directives&&(t.directives=this.directives.clone()),t.schema=this.schema.clone(),t.contents=En.isNode(this.contents)?this.contents.clone(t.schema):this.contents,this.range&&(t.range=this.range.slice()),
t}add(t){Bs(this.contents)&&this.contents.add(t)}addIn(t,n){Bs(this.contents)&&this.contents.addIn(t,n)}createAlias(t,n){if(!t.anchor){let i=oh.anchorNames(this);t.anchor=!n||i.has(n)?oh.findNewAnchor(
n||"a",i):n}return new D2.Alias(t.anchor)}createNode(t,n,i){let r;if(typeof n=="function")t=n.call({"":t},"",t),r=n;else if(Array.isArray(n)){let b=x=>typeof x=="number"||x instanceof String||x instanceof
Number,w=n.filter(b).map(String);w.length>0&&(n=n.concat(w)),r=n}else i===void 0&&n&&(i=n,n=void 0);let{aliasDuplicateObjects:s,anchorPrefix:o,flow:a,keepUndefined:c,onTagObj:l,tag:u}=i??{},{onAnchor:d,
setAnchors:p,sourceObjects:m}=oh.createNodeAnchors(this,o||"a"),f={aliasDuplicateObjects:s??!0,keepUndefined:c??!1,onAnchor:d,onTagObj:l,replacer:r,schema:this.schema,sourceObjects:m},g=W2.createNode(
t,u,f);return a&&En.isCollection(g)&&(g.flow=!0),p(),g}createPair(t,n,i={}){let r=this.createNode(t,null,i),s=this.createNode(n,null,i);return new j2.Pair(r,s)}delete(t){return Bs(this.contents)?this.
contents.delete(t):!1}deleteIn(t){return qs.isEmptyPath(t)?this.contents==null?!1:(this.contents=null,!0):Bs(this.contents)?this.contents.deleteIn(t):!1}get(t,n){return En.isCollection(this.contents)?
this.contents.get(t,n):void 0}getIn(t,n){return qs.isEmptyPath(t)?!n&&En.isScalar(this.contents)?this.contents.value:this.contents:En.isCollection(this.contents)?this.contents.getIn(t,n):void 0}has(t){
return En.isCollection(this.contents)?this.contents.has(t):!1}hasIn(t){return qs.isEmptyPath(t)?this.contents!==void 0:En.isCollection(this.contents)?this.contents.hasIn(t):!1}set(t,n){this.contents==
null?this.contents=qs.collectionFromPath(this.schema,[t],n):Bs(this.contents)&&this.contents.set(t,n)}setIn(t,n){qs.isEmptyPath(t)?this.contents=n:this.contents==null?this.contents=qs.collectionFromPath(
this.schema,Array.from(t),n):Bs(this.contents)&&this.contents.setIn(t,n)}setSchema(t,n={}){typeof t=="number"&&(t=String(t));let i;switch(t){case"1.1":this.directives?this.directives.yaml.version="1.1":
this.directives=new ah.Directives({version:"1.1"}),i={resolveKnownTags:!1,schema:"yaml-1.1"};break;case"1.2":case"next":this.directives?this.directives.yaml.version=t:this.directives=new ah.Directives(
{version:t}),i={resolveKnownTags:!0,schema:"core"};break;case null:this.directives&&delete this.directives,i=null;break;default:{let r=JSON.stringify(t);throw new Error(`Expected '1.1', '1.2' or null \
as first argument, but found: ${r}`)}}if(n.schema instanceof Object)this.schema=n.schema;else if(i)this.schema=new q2.Schema(Object.assign(i,n));else throw new Error("With a null YAML version, the { s\
chema: Schema } option is required")}toJS({json:t,jsonArg:n,mapAsMap:i,maxAliasCount:r,onAnchor:s,reviver:o}={}){let a={anchors:new Map,doc:this,keep:!t,mapAsMap:i===!0,mapKeyWarned:!1,maxAliasCount:typeof r==
"number"?r:100},c=F2.toJS(this.contents,n??"",a);if(typeof s=="function")for(let{count:l,res:u}of a.anchors.values())s(u,l);return typeof o=="function"?U2.applyReviver(o,{"":c},"",c):c}toJSON(t,n){return this.
toJS({json:!0,jsonArg:t,mapAsMap:!1,onAnchor:n})}toString(t={}){if(this.errors.length>0)throw new Error("Document with errors cannot be stringified");if("indent"in t&&(!Number.isInteger(t.indent)||Number(
t.indent)<=0)){let n=JSON.stringify(t.indent);throw new Error(`"indent" option must be a positive integer, not ${n}`)}return B2.stringifyDocument(this,t)}};function Bs(e){if(En.isCollection(e))return!0;
throw new Error("Expected a YAML collection as document contents")}o0.Document=ch});var La=D(Ia=>{"use strict";var za=class extends Error{constructor(t,n,i,r){super(),this.name=t,this.code=i,this.message=r,this.pos=n}},lh=class extends za{constructor(t,n,i){super("YAMLParseError",t,n,
i)}},uh=class extends za{constructor(t,n,i){super("YAMLWarning",t,n,i)}},H2=(e,t)=>n=>{if(n.pos[0]===-1)return;n.linePos=n.pos.map(a=>t.linePos(a));let{line:i,col:r}=n.linePos[0];n.message+=` at line ${i}\
, column ${r}`;let s=r-1,o=e.substring(t.lineStarts[i-1],t.lineStarts[i]).replace(/[\n\r]+$/,"");if(s>=60&&o.length>80){let a=Math.min(s-39,o.length-79);o="\u2026"+o.substring(a),s-=a-1}if(o.length>80&&
(o=o.substring(0,79)+"\u2026"),i>1&&/^ *$/.test(o.substring(0,s))){let a=e.substring(t.lineStarts[i-2],t.lineStarts[i-1]);a.length>80&&(a=a.substring(0,79)+`\u2026
`),o=a+o}if(/[^ ]/.test(o)){let a=1,c=n.linePos[1];c?.line===i&&c.col>r&&(a=Math.max(1,Math.min(c.col-r,80-s)));let l=" ".repeat(s)+"^".repeat(a);n.message+=`:

${o}
${l}
`}};Ia.YAMLError=za;Ia.YAMLParseError=lh;Ia.YAMLWarning=uh;Ia.prettifyError=H2});var Pa=D(a0=>{"use strict";function K2(e,{flow:t,indicator:n,next:i,offset:r,onError:s,parentIndent:o,startOnNewline:a}){let c=!1,l=a,u=a,d="",p="",m=!1,f=!1,g=null,b=null,w=null,x=null,_=null,N=null,
I=null;for(let C of e)switch(f&&(C.type!=="space"&&C.type!=="newline"&&C.type!=="comma"&&s(C.offset,"MISSING_CHAR","Tags and anchors must be separated from the next token by white space"),f=!1),g&&(l&&
C.type!=="comment"&&C.type!=="newline"&&s(g,"TAB_AS_INDENT","Tabs are not allowed as indentation"),g=null),C.type){case"space":!t&&(n!=="doc-start"||i?.type!=="flow-collection")&&C.source.includes("	")&&
(g=C),u=!0;break;case"comment":{u||s(C,"MISSING_CHAR","Comments must be separated from other tokens by white space characters");let M=C.source.substring(1)||" ";d?d+=p+M:d=M,p="",l=!1;break}case"newli\
ne":l?d?d+=C.source:(!N||n!=="seq-item-ind")&&(c=!0):p+=C.source,l=!0,m=!0,(b||w)&&(x=C),u=!0;break;case"anchor":b&&s(C,"MULTIPLE_ANCHORS","A node can have at most one anchor"),C.source.endsWith(":")&&
s(C.offset+C.source.length-1,"BAD_ALIAS","Anchor ending in : is ambiguous",!0),b=C,I??(I=C.offset),l=!1,u=!1,f=!0;break;case"tag":{w&&s(C,"MULTIPLE_TAGS","A node can have at most one tag"),w=C,I??(I=C.
offset),l=!1,u=!1,f=!0;break}case n:(b||w)&&s(C,"BAD_PROP_ORDER",`Anchors and tags must be after the ${C.source} indicator`),N&&s(C,"UNEXPECTED_TOKEN",`Unexpected ${C.source} in ${t??"collection"}`),N=
C,l=n==="seq-item-ind"||n==="explicit-key-ind",u=!1;break;case"comma":if(t){_&&s(C,"UNEXPECTED_TOKEN",`Unexpected , in ${t}`),_=C,l=!1,u=!1;break}default:s(C,"UNEXPECTED_TOKEN",`Unexpected ${C.type} t\
oken`),l=!1,u=!1}let P=e[e.length-1],O=P?P.offset+P.source.length:r;return f&&i&&i.type!=="space"&&i.type!=="newline"&&i.type!=="comma"&&(i.type!=="scalar"||i.source!=="")&&s(i.offset,"MISSING_CHAR","\
Tags and anchors must be separated from the next token by white space"),g&&(l&&g.indent<=o||i?.type==="block-map"||i?.type==="block-seq")&&s(g,"TAB_AS_INDENT","Tabs are not allowed as indentation"),{comma:_,
found:N,spaceBefore:c,comment:d,hasNewline:m,anchor:b,tag:w,newlineAfterProp:x,end:O,start:I??O}}a0.resolveProps=K2});var Iu=D(c0=>{"use strict";function dh(e){if(!e)return null;switch(e.type){case"alias":case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":if(e.source.includes(`
`))return!0;if(e.end){for(let t of e.end)if(t.type==="newline")return!0}return!1;case"flow-collection":for(let t of e.items){for(let n of t.start)if(n.type==="newline")return!0;if(t.sep){for(let n of t.
sep)if(n.type==="newline")return!0}if(dh(t.key)||dh(t.value))return!0}return!1;default:return!0}}c0.containsNewline=dh});var ph=D(l0=>{"use strict";var Z2=Iu();function G2(e,t,n){if(t?.type==="flow-collection"){let i=t.end[0];i.indent===e&&(i.source==="]"||i.source==="}")&&Z2.containsNewline(t)&&n(i,"BAD_INDENT","Flow e\
nd indicator should be more indented than parent",!0)}}l0.flowIndentCheck=G2});var mh=D(d0=>{"use strict";var u0=ve();function V2(e,t,n){let{uniqueKeys:i}=e.options;if(i===!1)return!1;let r=typeof i=="function"?i:(s,o)=>s===o||u0.isScalar(s)&&u0.isScalar(o)&&s.value===o.value;return t.
some(s=>r(s.key,n))}d0.mapIncludes=V2});var b0=D(g0=>{"use strict";var p0=ir(),Y2=sr(),m0=Pa(),J2=Iu(),f0=ph(),X2=mh(),h0="All mapping items must start at the same column";function Q2({composeNode:e,composeEmptyNode:t},n,i,r,s){let o=s?.nodeClass??
Y2.YAMLMap,a=new o(n.schema);n.atRoot&&(n.atRoot=!1);let c=i.offset,l=null;for(let u of i.items){let{start:d,key:p,sep:m,value:f}=u,g=m0.resolveProps(d,{indicator:"explicit-key-ind",next:p??m?.[0],offset:c,
onError:r,parentIndent:i.indent,startOnNewline:!0}),b=!g.found;if(b){if(p&&(p.type==="block-seq"?r(c,"BLOCK_AS_IMPLICIT_KEY","A block sequence may not be used as an implicit map key"):"indent"in p&&p.
indent!==i.indent&&r(c,"BAD_INDENT",h0)),!g.anchor&&!g.tag&&!m){l=g.end,g.comment&&(a.comment?a.comment+=`
`+g.comment:a.comment=g.comment);continue}(g.newlineAfterProp||J2.containsNewline(p))&&r(p??d[d.length-1],"MULTILINE_IMPLICIT_KEY","Implicit keys need to be on a single line")}else g.found?.indent!==i.
indent&&r(c,"BAD_INDENT",h0);n.atKey=!0;let w=g.end,x=p?e(n,p,g,r):t(n,w,d,null,g,r);n.schema.compat&&f0.flowIndentCheck(i.indent,p,r),n.atKey=!1,X2.mapIncludes(n,a.items,x)&&r(w,"DUPLICATE_KEY","Map \
keys must be unique");let _=m0.resolveProps(m??[],{indicator:"map-value-ind",next:f,offset:x.range[2],onError:r,parentIndent:i.indent,startOnNewline:!p||p.type==="block-scalar"});if(c=_.end,_.found){b&&
(f?.type==="block-map"&&!_.hasNewline&&r(c,"BLOCK_AS_IMPLICIT_KEY","Nested mappings are not allowed in compact mappings"),n.options.strict&&g.start<_.found.offset-1024&&r(x.range,"KEY_OVER_1024_CHARS",
"The : indicator must be at most 1024 chars after the start of an implicit block mapping key"));let N=f?e(n,f,_,r):t(n,c,m,null,_,r);n.schema.compat&&f0.flowIndentCheck(i.indent,f,r),c=N.range[2];let I=new p0.
Pair(x,N);n.options.keepSourceTokens&&(I.srcToken=u),a.items.push(I)}else{b&&r(x.range,"MISSING_CHAR","Implicit map keys need to be followed by map values"),_.comment&&(x.comment?x.comment+=`
`+_.comment:x.comment=_.comment);let N=new p0.Pair(x);n.options.keepSourceTokens&&(N.srcToken=u),a.items.push(N)}}return l&&l<c&&r(l,"IMPOSSIBLE","Map comment with trailing content"),a.range=[i.offset,
c,l??c],a}g0.resolveBlockMap=Q2});var w0=D(y0=>{"use strict";var eq=or(),tq=Pa(),nq=ph();function iq({composeNode:e,composeEmptyNode:t},n,i,r,s){let o=s?.nodeClass??eq.YAMLSeq,a=new o(n.schema);n.atRoot&&(n.atRoot=!1),n.atKey&&(n.atKey=
!1);let c=i.offset,l=null;for(let{start:u,value:d}of i.items){let p=tq.resolveProps(u,{indicator:"seq-item-ind",next:d,offset:c,onError:r,parentIndent:i.indent,startOnNewline:!0});if(!p.found)if(p.anchor||
p.tag||d)d?.type==="block-seq"?r(p.end,"BAD_INDENT","All sequence items must start at the same column"):r(c,"MISSING_CHAR","Sequence item without - indicator");else{l=p.end,p.comment&&(a.comment=p.comment);
continue}let m=d?e(n,d,p,r):t(n,p.end,u,null,p,r);n.schema.compat&&nq.flowIndentCheck(i.indent,d,r),c=m.range[2],a.items.push(m)}return a.range=[i.offset,c,l??c],a}y0.resolveBlockSeq=iq});var Us=D(v0=>{"use strict";function rq(e,t,n,i){let r="";if(e){let s=!1,o="";for(let a of e){let{source:c,type:l}=a;switch(l){case"space":s=!0;break;case"comment":{n&&!s&&i(a,"MISSING_CHAR","Comments \
must be separated from other tokens by white space characters");let u=c.substring(1)||" ";r?r+=o+u:r=u,o="";break}case"newline":r&&(o+=c),s=!0;break;default:i(a,"UNEXPECTED_TOKEN",`Unexpected ${l} at \
node end`)}t+=c.length}}return{comment:r,offset:t}}v0.resolveEnd=rq});var _0=D($0=>{"use strict";var sq=ve(),oq=ir(),k0=sr(),aq=or(),cq=Us(),x0=Pa(),lq=Iu(),uq=mh(),fh="Block collections are not allowed within flow collections",hh=e=>e&&(e.type==="block-map"||e.type==="\
block-seq");function dq({composeNode:e,composeEmptyNode:t},n,i,r,s){let o=i.start.source==="{",a=o?"flow map":"flow sequence",c=s?.nodeClass??(o?k0.YAMLMap:aq.YAMLSeq),l=new c(n.schema);l.flow=!0;let u=n.
atRoot;u&&(n.atRoot=!1),n.atKey&&(n.atKey=!1);let d=i.offset+i.start.source.length;for(let b=0;b<i.items.length;++b){let w=i.items[b],{start:x,key:_,sep:N,value:I}=w,P=x0.resolveProps(x,{flow:a,indicator:"\
explicit-key-ind",next:_??N?.[0],offset:d,onError:r,parentIndent:i.indent,startOnNewline:!1});if(!P.found){if(!P.anchor&&!P.tag&&!N&&!I){b===0&&P.comma?r(P.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${a}`):
b<i.items.length-1&&r(P.start,"UNEXPECTED_TOKEN",`Unexpected empty item in ${a}`),P.comment&&(l.comment?l.comment+=`
`+P.comment:l.comment=P.comment),d=P.end;continue}!o&&n.options.strict&&lq.containsNewline(_)&&r(_,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a single line")}if(b===0)
P.comma&&r(P.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${a}`);else if(P.comma||r(P.start,"MISSING_CHAR",`Missing , between ${a} items`),P.comment){let O="";e:for(let C of x)switch(C.type){case"comma":case"\
space":break;case"comment":O=C.source.substring(1);break e;default:break e}if(O){let C=l.items[l.items.length-1];sq.isPair(C)&&(C=C.value??C.key),C.comment?C.comment+=`
`+O:C.comment=O,P.comment=P.comment.substring(O.length+1)}}if(!o&&!N&&!P.found){let O=I?e(n,I,P,r):t(n,P.end,N,null,P,r);l.items.push(O),d=O.range[2],hh(I)&&r(O.range,"BLOCK_IN_FLOW",fh)}else{n.atKey=
!0;let O=P.end,C=_?e(n,_,P,r):t(n,O,x,null,P,r);hh(_)&&r(C.range,"BLOCK_IN_FLOW",fh),n.atKey=!1;let M=x0.resolveProps(N??[],{flow:a,indicator:"map-value-ind",next:I,offset:C.range[2],onError:r,parentIndent:i.
indent,startOnNewline:!1});if(M.found){if(!o&&!P.found&&n.options.strict){if(N)for(let G of N){if(G===M.found)break;if(G.type==="newline"){r(G,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence \
pairs need to be on a single line");break}}P.start<M.found.offset-1024&&r(M.found,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an implicit flow sequence key")}}else
I&&("source"in I&&I.source?.[0]===":"?r(I,"MISSING_CHAR",`Missing space after : in ${a}`):r(M.start,"MISSING_CHAR",`Missing , or : between ${a} items`));let E=I?e(n,I,M,r):M.found?t(n,M.end,N,null,M,r):
null;E?hh(I)&&r(E.range,"BLOCK_IN_FLOW",fh):M.comment&&(C.comment?C.comment+=`
`+M.comment:C.comment=M.comment);let ie=new oq.Pair(C,E);if(n.options.keepSourceTokens&&(ie.srcToken=w),o){let G=l;uq.mapIncludes(n,G.items,C)&&r(O,"DUPLICATE_KEY","Map keys must be unique"),G.items.push(
ie)}else{let G=new k0.YAMLMap(n.schema);G.flow=!0,G.items.push(ie);let de=(E??C).range;G.range=[C.range[0],de[1],de[2]],l.items.push(G)}d=E?E.range[2]:M.end}}let p=o?"}":"]",[m,...f]=i.end,g=d;if(m?.source===
p)g=m.offset+m.source.length;else{let b=a[0].toUpperCase()+a.substring(1),w=u?`${b} must end with a ${p}`:`${b} in block collection must be sufficiently indented and end with a ${p}`;r(d,u?"MISSING_CH\
AR":"BAD_INDENT",w),m&&m.source.length!==1&&f.unshift(m)}if(f.length>0){let b=cq.resolveEnd(f,g,n.options.strict,r);b.comment&&(l.comment?l.comment+=`
`+b.comment:l.comment=b.comment),l.range=[i.offset,g,b.offset]}else l.range=[i.offset,g,g];return l}$0.resolveFlowCollection=dq});var E0=D(S0=>{"use strict";var pq=ve(),mq=ot(),fq=sr(),hq=or(),gq=b0(),bq=w0(),yq=_0();function gh(e,t,n,i,r,s){let o=n.type==="block-map"?gq.resolveBlockMap(e,t,n,i,s):n.type==="block-seq"?bq.resolveBlockSeq(
e,t,n,i,s):yq.resolveFlowCollection(e,t,n,i,s),a=o.constructor;return r==="!"||r===a.tagName?(o.tag=a.tagName,o):(r&&(o.tag=r),o)}function wq(e,t,n,i,r){let s=i.tag,o=s?t.directives.tagName(s.source,p=>r(
s,"TAG_RESOLVE_FAILED",p)):null;if(n.type==="block-seq"){let{anchor:p,newlineAfterProp:m}=i,f=p&&s?p.offset>s.offset?p:s:p??s;f&&(!m||m.offset<f.offset)&&r(f,"MISSING_CHAR","Missing newline after bloc\
k sequence props")}let a=n.type==="block-map"?"map":n.type==="block-seq"?"seq":n.start.source==="{"?"map":"seq";if(!s||!o||o==="!"||o===fq.YAMLMap.tagName&&a==="map"||o===hq.YAMLSeq.tagName&&a==="seq")
return gh(e,t,n,r,o);let c=t.schema.tags.find(p=>p.tag===o&&p.collection===a);if(!c){let p=t.schema.knownTags[o];if(p?.collection===a)t.schema.tags.push(Object.assign({},p,{default:!1})),c=p;else return p?
r(s,"BAD_COLLECTION_TYPE",`${p.tag} used for ${a} collection, but expects ${p.collection??"scalar"}`,!0):r(s,"TAG_RESOLVE_FAILED",`Unresolved tag: ${o}`,!0),gh(e,t,n,r,o)}let l=gh(e,t,n,r,o,c),u=c.resolve?.(
l,p=>r(s,"TAG_RESOLVE_FAILED",p),t.options)??l,d=pq.isNode(u)?u:new mq.Scalar(u);return d.range=l.range,d.tag=o,c?.format&&(d.format=c.format),d}S0.composeCollection=wq});var yh=D(C0=>{"use strict";var bh=ot();function vq(e,t,n){let i=t.offset,r=kq(t,e.options.strict,n);if(!r)return{value:"",type:null,comment:"",range:[i,i,i]};let s=r.mode===">"?bh.Scalar.BLOCK_FOLDED:
bh.Scalar.BLOCK_LITERAL,o=t.source?xq(t.source):[],a=o.length;for(let g=o.length-1;g>=0;--g){let b=o[g][1];if(b===""||b==="\r")a=g;else break}if(a===0){let g=r.chomp==="+"&&o.length>0?`
`.repeat(Math.max(1,o.length-1)):"",b=i+r.length;return t.source&&(b+=t.source.length),{value:g,type:s,comment:r.comment,range:[i,b,b]}}let c=t.indent+r.indent,l=t.offset+r.length,u=0;for(let g=0;g<a;++g){
let[b,w]=o[g];if(w===""||w==="\r")r.indent===0&&b.length>c&&(c=b.length);else{b.length<c&&n(l+b.length,"MISSING_CHAR","Block scalars with more-indented leading empty lines must use an explicit indenta\
tion indicator"),r.indent===0&&(c=b.length),u=g,c===0&&!e.atRoot&&n(l,"BAD_INDENT","Block scalar values in collections must be indented");break}l+=b.length+w.length+1}for(let g=o.length-1;g>=a;--g)o[g][0].
length>c&&(a=g+1);let d="",p="",m=!1;for(let g=0;g<u;++g)d+=o[g][0].slice(c)+`
`;for(let g=u;g<a;++g){let[b,w]=o[g];l+=b.length+w.length+1;let x=w[w.length-1]==="\r";if(x&&(w=w.slice(0,-1)),w&&b.length<c){let N=`Block scalar lines must not be less indented than their ${r.indent?
"explicit indentation indicator":"first line"}`;n(l-w.length-(x?2:1),"BAD_INDENT",N),b=""}s===bh.Scalar.BLOCK_LITERAL?(d+=p+b.slice(c)+w,p=`
`):b.length>c||w[0]==="	"?(p===" "?p=`
`:!m&&p===`
`&&(p=`

`),d+=p+b.slice(c)+w,p=`
`,m=!0):w===""?p===`
`?d+=`
`:p=`
`:(d+=p+w,p=" ",m=!1)}switch(r.chomp){case"-":break;case"+":for(let g=a;g<o.length;++g)d+=`
`+o[g][0].slice(c);d[d.length-1]!==`
`&&(d+=`
`);break;default:d+=`
`}let f=i+r.length+t.source.length;return{value:d,type:s,comment:r.comment,range:[i,f,f]}}function kq({offset:e,props:t},n,i){if(t[0].type!=="block-scalar-header")return i(t[0],"IMPOSSIBLE","Block sca\
lar header not found"),null;let{source:r}=t[0],s=r[0],o=0,a="",c=-1;for(let p=1;p<r.length;++p){let m=r[p];if(!a&&(m==="-"||m==="+"))a=m;else{let f=Number(m);!o&&f?o=f:c===-1&&(c=e+p)}}c!==-1&&i(c,"UN\
EXPECTED_TOKEN",`Block scalar header includes extra characters: ${r}`);let l=!1,u="",d=r.length;for(let p=1;p<t.length;++p){let m=t[p];switch(m.type){case"space":l=!0;case"newline":d+=m.source.length;
break;case"comment":n&&!l&&i(m,"MISSING_CHAR","Comments must be separated from other tokens by white space characters"),d+=m.source.length,u=m.source.substring(1);break;case"error":i(m,"UNEXPECTED_TOK\
EN",m.message),d+=m.source.length;break;default:{let f=`Unexpected token in block scalar header: ${m.type}`;i(m,"UNEXPECTED_TOKEN",f);let g=m.source;g&&typeof g=="string"&&(d+=g.length)}}}return{mode:s,
indent:o,chomp:a,comment:u,length:d}}function xq(e){let t=e.split(/\n( *)/),n=t[0],i=n.match(/^( *)/),s=[i?.[1]?[i[1],n.slice(i[1].length)]:["",n]];for(let o=1;o<t.length;o+=2)s.push([t[o],t[o+1]]);return s}
C0.resolveBlockScalar=vq});var vh=D(O0=>{"use strict";var wh=ot(),$q=Us();function _q(e,t,n){let{offset:i,type:r,source:s,end:o}=e,a,c,l=(p,m,f)=>n(i+p,m,f);switch(r){case"scalar":a=wh.Scalar.PLAIN,c=Sq(s,l);break;case"single-q\
uoted-scalar":a=wh.Scalar.QUOTE_SINGLE,c=Eq(s,l);break;case"double-quoted-scalar":a=wh.Scalar.QUOTE_DOUBLE,c=Cq(s,l);break;default:return n(e,"UNEXPECTED_TOKEN",`Expected a flow scalar value, but foun\
d: ${r}`),{value:"",type:null,comment:"",range:[i,i+s.length,i+s.length]}}let u=i+s.length,d=$q.resolveEnd(o,u,t,n);return{value:c,type:a,comment:d.comment,range:[i,u,d.offset]}}function Sq(e,t){let n="";
switch(e[0]){case"	":n="a tab character";break;case",":n="flow indicator character ,";break;case"%":n="directive indicator character %";break;case"|":case">":{n=`block scalar indicator ${e[0]}`;break}case"\
@":case"`":{n=`reserved character ${e[0]}`;break}}return n&&t(0,"BAD_SCALAR_START",`Plain value cannot start with ${n}`),A0(e)}function Eq(e,t){return(e[e.length-1]!=="'"||e.length===1)&&t(e.length,"M\
ISSING_CHAR","Missing closing 'quote"),A0(e.slice(1,-1)).replace(/''/g,"'")}function A0(e){let t=/(.*?)\r?\n/sy,n=t.exec(e);if(!n)return e;let i,r;try{i=new RegExp("(?<![ 	])[ 	]+$"),r=new RegExp("^[ \
	]+|(?<![ 	])[ 	]+$","g")}catch{i=/[ \t]+$/,r=/^[ \t]+|[ \t]+$/g}let s=n[1].replace(i,""),o=" ",a=t.lastIndex;for(;n=t.exec(e);){let l=n[1].replace(r,"");l===""?o===`
`?s+=o:o=`
`:(s+=o+l,o=" "),a=t.lastIndex}let c=/[ \t]*(.*)/sy;return c.lastIndex=a,n=c.exec(e),s+o+(n?.[1]??"")}function Cq(e,t){let n="";for(let i=1;i<e.length-1;++i){let r=e[i];if(!(r==="\r"&&e[i+1]===`
`))if(r===`
`){let{fold:s,offset:o}=Aq(e,i);n+=s,i=o}else if(r==="\\"){let s=e[++i],o=Oq[s];if(o)n+=o;else if(s===`
`)for(s=e[i+1];s===" "||s==="	";)s=e[++i+1];else if(s==="\r"&&e[i+1]===`
`)for(s=e[++i+1];s===" "||s==="	";)s=e[++i+1];else if(s==="x"||s==="u"||s==="U"){let a=s==="x"?2:s==="u"?4:8;n+=Tq(e,i+1,a,t),i+=a}else{let a=e.substr(i-1,2);t(i-1,"BAD_DQ_ESCAPE",`Invalid escape sequ\
ence ${a}`),n+=a}}else if(r===" "||r==="	"){let s=i,o=e[i+1];for(;o===" "||o==="	";)o=e[++i+1];o!==`
`&&!(o==="\r"&&e[i+2]===`
`)&&(n+=i>s?e.slice(s,i+1):r)}else n+=r}return(e[e.length-1]!=='"'||e.length===1)&&t(e.length,"MISSING_CHAR",'Missing closing "quote'),n}function Aq(e,t){let n="",i=e[t+1];for(;(i===" "||i==="	"||i===
`
`||i==="\r")&&!(i==="\r"&&e[t+2]!==`
`);)i===`
`&&(n+=`
`),t+=1,i=e[t+1];return n||(n=" "),{fold:n,offset:t}}var Oq={0:"\0",a:"\x07",b:"\b",e:"\x1B",f:"\f",n:`
`,r:"\r",t:"	",v:"\v",N:"\x85",_:"\xA0",L:"\u2028",P:"\u2029"," ":" ",'"':'"',"/":"/","\\":"\\","	":"	"};function Tq(e,t,n,i){let r=e.substr(t,n),o=r.length===n&&/^[0-9a-fA-F]+$/.test(r)?parseInt(r,16):
NaN;try{return String.fromCodePoint(o)}catch{let a=e.substr(t-2,n+2);return i(t-2,"BAD_DQ_ESCAPE",`Invalid escape sequence ${a}`),a}}O0.resolveFlowScalar=_q});var N0=D(R0=>{"use strict";var Yr=ve(),T0=ot(),Rq=yh(),Nq=vh();function zq(e,t,n,i){let{value:r,type:s,comment:o,range:a}=t.type==="block-scalar"?Rq.resolveBlockScalar(e,t,i):Nq.resolveFlowScalar(t,e.
options.strict,i),c=n?e.directives.tagName(n.source,d=>i(n,"TAG_RESOLVE_FAILED",d)):null,l;e.options.stringKeys&&e.atKey?l=e.schema[Yr.SCALAR]:c?l=Iq(e.schema,r,c,n,i):t.type==="scalar"?l=Lq(e,r,t,i):
l=e.schema[Yr.SCALAR];let u;try{let d=l.resolve(r,p=>i(n??t,"TAG_RESOLVE_FAILED",p),e.options);u=Yr.isScalar(d)?d:new T0.Scalar(d)}catch(d){let p=d instanceof Error?d.message:String(d);i(n??t,"TAG_RES\
OLVE_FAILED",p),u=new T0.Scalar(r)}return u.range=a,u.source=r,s&&(u.type=s),c&&(u.tag=c),l.format&&(u.format=l.format),o&&(u.comment=o),u}function Iq(e,t,n,i,r){if(n==="!")return e[Yr.SCALAR];let s=[];
for(let a of e.tags)if(!a.collection&&a.tag===n)if(a.default&&a.test)s.push(a);else return a;for(let a of s)if(a.test?.test(t))return a;let o=e.knownTags[n];return o&&!o.collection?(e.tags.push(Object.
assign({},o,{default:!1,test:void 0})),o):(r(i,"TAG_RESOLVE_FAILED",`Unresolved tag: ${n}`,n!=="tag:yaml.org,2002:str"),e[Yr.SCALAR])}function Lq({atKey:e,directives:t,schema:n},i,r,s){let o=n.tags.find(
a=>(a.default===!0||e&&a.default==="key")&&a.test?.test(i))||n[Yr.SCALAR];if(n.compat){let a=n.compat.find(c=>c.default&&c.test?.test(i))??n[Yr.SCALAR];if(o.tag!==a.tag){let c=t.tagString(o.tag),l=t.tagString(
a.tag),u=`Value may be parsed as either ${c} or ${l}`;s(r,"TAG_RESOLVE_FAILED",u,!0)}}return o}R0.composeScalar=zq});var I0=D(z0=>{"use strict";function Pq(e,t,n){if(t){n??(n=t.length);for(let i=n-1;i>=0;--i){let r=t[i];switch(r.type){case"space":case"comment":case"newline":e-=r.source.length;continue}for(r=t[++i];r?.
type==="space";)e+=r.source.length,r=t[++i];break}}return e}z0.emptyScalarPosition=Pq});var M0=D(xh=>{"use strict";var Mq=ga(),Dq=ve(),jq=E0(),L0=N0(),Fq=Us(),qq=I0(),Bq={composeNode:P0,composeEmptyNode:kh};function P0(e,t,n,i){let r=e.atKey,{spaceBefore:s,comment:o,anchor:a,tag:c}=n,l,u=!0;
switch(t.type){case"alias":l=Uq(e,t,i),(a||c)&&i(t,"ALIAS_PROPS","An alias node must not specify any properties");break;case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"block-sc\
alar":l=L0.composeScalar(e,t,c,i),a&&(l.anchor=a.source.substring(1));break;case"block-map":case"block-seq":case"flow-collection":try{l=jq.composeCollection(Bq,e,t,n,i),a&&(l.anchor=a.source.substring(
1))}catch(d){let p=d instanceof Error?d.message:String(d);i(t,"RESOURCE_EXHAUSTION",p)}break;default:{let d=t.type==="error"?t.message:`Unsupported token (type: ${t.type})`;i(t,"UNEXPECTED_TOKEN",d),u=
!1}}return l??(l=kh(e,t.offset,void 0,null,n,i)),a&&l.anchor===""&&i(a,"BAD_ALIAS","Anchor cannot be an empty string"),r&&e.options.stringKeys&&(!Dq.isScalar(l)||typeof l.value!="string"||l.tag&&l.tag!==
"tag:yaml.org,2002:str")&&i(c??t,"NON_STRING_KEY","With stringKeys, all keys must be strings"),s&&(l.spaceBefore=!0),o&&(t.type==="scalar"&&t.source===""?l.comment=o:l.commentBefore=o),e.options.keepSourceTokens&&
u&&(l.srcToken=t),l}function kh(e,t,n,i,{spaceBefore:r,comment:s,anchor:o,tag:a,end:c},l){let u={type:"scalar",offset:qq.emptyScalarPosition(t,n,i),indent:-1,source:""},d=L0.composeScalar(e,u,a,l);return o&&
(d.anchor=o.source.substring(1),d.anchor===""&&l(o,"BAD_ALIAS","Anchor cannot be an empty string")),r&&(d.spaceBefore=!0),s&&(d.comment=s,d.range[2]=c),d}function Uq({options:e},{offset:t,source:n,end:i},r){
let s=new Mq.Alias(n.substring(1));s.source===""&&r(t,"BAD_ALIAS","Alias cannot be an empty string"),s.source.endsWith(":")&&r(t+n.length-1,"BAD_ALIAS","Alias ending in : is ambiguous",!0);let o=t+n.length,
a=Fq.resolveEnd(i,o,e.strict,r);return s.range=[t,o,a.offset],a.comment&&(s.comment=a.comment),s}xh.composeEmptyNode=kh;xh.composeNode=P0});var F0=D(j0=>{"use strict";var Wq=Na(),D0=M0(),Hq=Us(),Kq=Pa();function Zq(e,t,{offset:n,start:i,value:r,end:s},o){let a=Object.assign({_directives:t},e),c=new Wq.Document(void 0,a),l={atKey:!1,atRoot:!0,
directives:c.directives,options:c.options,schema:c.schema},u=Kq.resolveProps(i,{indicator:"doc-start",next:r??s?.[0],offset:n,onError:o,parentIndent:0,startOnNewline:!0});u.found&&(c.directives.docStart=
!0,r&&(r.type==="block-map"||r.type==="block-seq")&&!u.hasNewline&&o(u.end,"MISSING_CHAR","Block collection cannot start on same line with directives-end marker")),c.contents=r?D0.composeNode(l,r,u,o):
D0.composeEmptyNode(l,u.end,i,null,u,o);let d=c.contents.range[2],p=Hq.resolveEnd(s,d,!1,o);return p.comment&&(c.comment=p.comment),c.range=[n,d,p.offset],c}j0.composeDoc=Zq});var _h=D(U0=>{"use strict";var Gq=require("process"),Vq=lf(),Yq=Na(),Ma=La(),q0=ve(),Jq=F0(),Xq=Us();function Da(e){if(typeof e=="number")return[e,e+1];if(Array.isArray(e))return e.length===2?e:[e[0],
e[1]];let{offset:t,source:n}=e;return[t,t+(typeof n=="string"?n.length:1)]}function B0(e){let t="",n=!1,i=!1;for(let r=0;r<e.length;++r){let s=e[r];switch(s[0]){case"#":t+=(t===""?"":i?`

`:`
`)+(s.substring(1)||" "),n=!0,i=!1;break;case"%":e[r+1]?.[0]!=="#"&&(r+=1),n=!1;break;default:n||(i=!0),n=!1}}return{comment:t,afterEmptyLine:i}}var $h=class{constructor(t={}){this.doc=null,this.atDirectives=
!1,this.prelude=[],this.errors=[],this.warnings=[],this.onError=(n,i,r,s)=>{let o=Da(n);s?this.warnings.push(new Ma.YAMLWarning(o,i,r)):this.errors.push(new Ma.YAMLParseError(o,i,r))},this.directives=
new Vq.Directives({version:t.version||"1.2"}),this.options=t}decorate(t,n){let{comment:i,afterEmptyLine:r}=B0(this.prelude);if(i){let s=t.contents;if(n)t.comment=t.comment?`${t.comment}
${i}`:i;else if(r||t.directives.docStart||!s)t.commentBefore=i;else if(q0.isCollection(s)&&!s.flow&&s.items.length>0){let o=s.items[0];q0.isPair(o)&&(o=o.key);let a=o.commentBefore;o.commentBefore=a?`${i}\

${a}`:i}else{let o=s.commentBefore;s.commentBefore=o?`${i}
${o}`:i}}if(n){for(let s=0;s<this.errors.length;++s)t.errors.push(this.errors[s]);for(let s=0;s<this.warnings.length;++s)t.warnings.push(this.warnings[s])}else t.errors=this.errors,t.warnings=this.warnings;
this.prelude=[],this.errors=[],this.warnings=[]}streamInfo(){return{comment:B0(this.prelude).comment,directives:this.directives,errors:this.errors,warnings:this.warnings}}*compose(t,n=!1,i=-1){for(let r of t)
yield*this.next(r);yield*this.end(n,i)}*next(t){switch(Gq.env.LOG_STREAM&&console.dir(t,{depth:null}),t.type){case"directive":this.directives.add(t.source,(n,i,r)=>{let s=Da(t);s[0]+=n,this.onError(s,
"BAD_DIRECTIVE",i,r)}),this.prelude.push(t.source),this.atDirectives=!0;break;case"document":{let n=Jq.composeDoc(this.options,this.directives,t,this.onError);this.atDirectives&&!n.directives.docStart&&
this.onError(t,"MISSING_CHAR","Missing directives-end/doc-start indicator line"),this.decorate(n,!1),this.doc&&(yield this.doc),this.doc=n,this.atDirectives=!1;break}case"byte-order-mark":case"space":
break;case"comment":case"newline":this.prelude.push(t.source);break;case"error":{let n=t.source?`${t.message}: ${JSON.stringify(t.source)}`:t.message,i=new Ma.YAMLParseError(Da(t),"UNEXPECTED_TOKEN",n);
this.atDirectives||!this.doc?this.errors.push(i):this.doc.errors.push(i);break}case"doc-end":{if(!this.doc){let i="Unexpected doc-end without preceding document";this.errors.push(new Ma.YAMLParseError(
Da(t),"UNEXPECTED_TOKEN",i));break}this.doc.directives.docEnd=!0;let n=Xq.resolveEnd(t.end,t.offset+t.source.length,this.doc.options.strict,this.onError);if(this.decorate(this.doc,!0),n.comment){let i=this.
doc.comment;this.doc.comment=i?`${i}
${n.comment}`:n.comment}this.doc.range[2]=n.offset;break}default:this.errors.push(new Ma.YAMLParseError(Da(t),"UNEXPECTED_TOKEN",`Unsupported token ${t.type}`))}}*end(t=!1,n=-1){if(this.doc)this.decorate(
this.doc,!0),yield this.doc,this.doc=null;else if(t){let i=Object.assign({_directives:this.directives},this.options),r=new Yq.Document(void 0,i);this.atDirectives&&this.onError(n,"MISSING_CHAR","Missi\
ng directives-end indicator line"),r.range=[0,n,n],this.decorate(r,!1),yield r}}};U0.Composer=$h});var K0=D(Lu=>{"use strict";var Qq=yh(),eB=vh(),tB=La(),W0=ka();function nB(e,t=!0,n){if(e){let i=(r,s,o)=>{let a=typeof r=="number"?r:Array.isArray(r)?r[0]:r.offset;if(n)n(a,s,o);else throw new tB.YAMLParseError(
[a,a+1],s,o)};switch(e.type){case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return eB.resolveFlowScalar(e,t,i);case"block-scalar":return Qq.resolveBlockScalar({options:{strict:t}},
e,i)}}return null}function iB(e,t){let{implicitKey:n=!1,indent:i,inFlow:r=!1,offset:s=-1,type:o="PLAIN"}=t,a=W0.stringifyString({type:o,value:e},{implicitKey:n,indent:i>0?" ".repeat(i):"",inFlow:r,options:{
blockQuote:!0,lineWidth:-1}}),c=t.end??[{type:"newline",offset:-1,indent:i,source:`
`}];switch(a[0]){case"|":case">":{let l=a.indexOf(`
`),u=a.substring(0,l),d=a.substring(l+1)+`
`,p=[{type:"block-scalar-header",offset:s,indent:i,source:u}];return H0(p,c)||p.push({type:"newline",offset:-1,indent:i,source:`
`}),{type:"block-scalar",offset:s,indent:i,props:p,source:d}}case'"':return{type:"double-quoted-scalar",offset:s,indent:i,source:a,end:c};case"'":return{type:"single-quoted-scalar",offset:s,indent:i,source:a,
end:c};default:return{type:"scalar",offset:s,indent:i,source:a,end:c}}}function rB(e,t,n={}){let{afterKey:i=!1,implicitKey:r=!1,inFlow:s=!1,type:o}=n,a="indent"in e?e.indent:null;if(i&&typeof a=="numb\
er"&&(a+=2),!o)switch(e.type){case"single-quoted-scalar":o="QUOTE_SINGLE";break;case"double-quoted-scalar":o="QUOTE_DOUBLE";break;case"block-scalar":{let l=e.props[0];if(l.type!=="block-scalar-header")
throw new Error("Invalid block scalar header");o=l.source[0]===">"?"BLOCK_FOLDED":"BLOCK_LITERAL";break}default:o="PLAIN"}let c=W0.stringifyString({type:o,value:t},{implicitKey:r||a===null,indent:a!==
null&&a>0?" ".repeat(a):"",inFlow:s,options:{blockQuote:!0,lineWidth:-1}});switch(c[0]){case"|":case">":sB(e,c);break;case'"':Sh(e,c,"double-quoted-scalar");break;case"'":Sh(e,c,"single-quoted-scalar");
break;default:Sh(e,c,"scalar")}}function sB(e,t){let n=t.indexOf(`
`),i=t.substring(0,n),r=t.substring(n+1)+`
`;if(e.type==="block-scalar"){let s=e.props[0];if(s.type!=="block-scalar-header")throw new Error("Invalid block scalar header");s.source=i,e.source=r}else{let{offset:s}=e,o="indent"in e?e.indent:-1,a=[
{type:"block-scalar-header",offset:s,indent:o,source:i}];H0(a,"end"in e?e.end:void 0)||a.push({type:"newline",offset:-1,indent:o,source:`
`});for(let c of Object.keys(e))c!=="type"&&c!=="offset"&&delete e[c];Object.assign(e,{type:"block-scalar",indent:o,props:a,source:r})}}function H0(e,t){if(t)for(let n of t)switch(n.type){case"space":case"\
comment":e.push(n);break;case"newline":return e.push(n),!0}return!1}function Sh(e,t,n){switch(e.type){case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":e.type=n,e.source=t;break;case"\
block-scalar":{let i=e.props.slice(1),r=t.length;e.props[0].type==="block-scalar-header"&&(r-=e.props[0].source.length);for(let s of i)s.offset+=r;delete e.props,Object.assign(e,{type:n,source:t,end:i});
break}case"block-map":case"block-seq":{let r={type:"newline",offset:e.offset+t.length,indent:e.indent,source:`
`};delete e.items,Object.assign(e,{type:n,source:t,end:[r]});break}default:{let i="indent"in e?e.indent:-1,r="end"in e&&Array.isArray(e.end)?e.end.filter(s=>s.type==="space"||s.type==="comment"||s.type===
"newline"):[];for(let s of Object.keys(e))s!=="type"&&s!=="offset"&&delete e[s];Object.assign(e,{type:n,indent:i,source:t,end:r})}}}Lu.createScalarToken=iB;Lu.resolveAsScalar=nB;Lu.setScalarValue=rB});var G0=D(Z0=>{"use strict";var oB=e=>"type"in e?Mu(e):Pu(e);function Mu(e){switch(e.type){case"block-scalar":{let t="";for(let n of e.props)t+=Mu(n);return t+e.source}case"block-map":case"block-seq":{
let t="";for(let n of e.items)t+=Pu(n);return t}case"flow-collection":{let t=e.start.source;for(let n of e.items)t+=Pu(n);for(let n of e.end)t+=n.source;return t}case"document":{let t=Pu(e);if(e.end)for(let n of e.
end)t+=n.source;return t}default:{let t=e.source;if("end"in e&&e.end)for(let n of e.end)t+=n.source;return t}}}function Pu({start:e,key:t,sep:n,value:i}){let r="";for(let s of e)r+=s.source;if(t&&(r+=
Mu(t)),n)for(let s of n)r+=s.source;return i&&(r+=Mu(i)),r}Z0.stringify=oB});var X0=D(J0=>{"use strict";var Eh=Symbol("break visit"),aB=Symbol("skip children"),V0=Symbol("remove item");function Jr(e,t){"type"in e&&e.type==="document"&&(e={start:e.start,value:e.value}),Y0(Object.
freeze([]),e,t)}Jr.BREAK=Eh;Jr.SKIP=aB;Jr.REMOVE=V0;Jr.itemAtPath=(e,t)=>{let n=e;for(let[i,r]of t){let s=n?.[i];if(s&&"items"in s)n=s.items[r];else return}return n};Jr.parentCollection=(e,t)=>{let n=Jr.
itemAtPath(e,t.slice(0,-1)),i=t[t.length-1][0],r=n?.[i];if(r&&"items"in r)return r;throw new Error("Parent collection not found")};function Y0(e,t,n){let i=n(t,e);if(typeof i=="symbol")return i;for(let r of[
"key","value"]){let s=t[r];if(s&&"items"in s){for(let o=0;o<s.items.length;++o){let a=Y0(Object.freeze(e.concat([[r,o]])),s.items[o],n);if(typeof a=="number")o=a-1;else{if(a===Eh)return Eh;a===V0&&(s.
items.splice(o,1),o-=1)}}typeof i=="function"&&r==="key"&&(i=i(t,e))}}return typeof i=="function"?i(t,e):i}J0.visit=Jr});var Du=D(tn=>{"use strict";var Ch=K0(),cB=G0(),lB=X0(),Ah="\uFEFF",Oh="",Th="",Rh="",uB=e=>!!e&&"items"in e,dB=e=>!!e&&(e.type==="scalar"||e.type==="single-quoted-scalar"||e.type==="double-quoted-s\
calar"||e.type==="block-scalar");function pB(e){switch(e){case Ah:return"<BOM>";case Oh:return"<DOC>";case Th:return"<FLOW_END>";case Rh:return"<SCALAR>";default:return JSON.stringify(e)}}function mB(e){
switch(e){case Ah:return"byte-order-mark";case Oh:return"doc-mode";case Th:return"flow-error-end";case Rh:return"scalar";case"---":return"doc-start";case"...":return"doc-end";case"":case`
`:case`\r
`:return"newline";case"-":return"seq-item-ind";case"?":return"explicit-key-ind";case":":return"map-value-ind";case"{":return"flow-map-start";case"}":return"flow-map-end";case"[":return"flow-seq-start";case"\
]":return"flow-seq-end";case",":return"comma"}switch(e[0]){case" ":case"	":return"space";case"#":return"comment";case"%":return"directive-line";case"*":return"alias";case"&":return"anchor";case"!":return"\
tag";case"'":return"single-quoted-scalar";case'"':return"double-quoted-scalar";case"|":case">":return"block-scalar-header"}return null}tn.createScalarToken=Ch.createScalarToken;tn.resolveAsScalar=Ch.resolveAsScalar;
tn.setScalarValue=Ch.setScalarValue;tn.stringify=cB.stringify;tn.visit=lB.visit;tn.BOM=Ah;tn.DOCUMENT=Oh;tn.FLOW_END=Th;tn.SCALAR=Rh;tn.isCollection=uB;tn.isScalar=dB;tn.prettyToken=pB;tn.tokenType=mB});var Ih=D(e_=>{"use strict";var ja=Du();function Mn(e){switch(e){case void 0:case" ":case`
`:case"\r":case"	":return!0;default:return!1}}var Q0=new Set("0123456789ABCDEFabcdef"),fB=new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()"),ju=new Set(",[]{}"),
hB=new Set(` ,[]{}
\r	`),Nh=e=>!e||hB.has(e),zh=class{constructor(){this.atEnd=!1,this.blockScalarIndent=-1,this.blockScalarKeep=!1,this.buffer="",this.flowKey=!1,this.flowLevel=0,this.indentNext=0,this.indentValue=0,this.
lineEndPos=null,this.next=null,this.pos=0}*lex(t,n=!1){if(t){if(typeof t!="string")throw TypeError("source is not a string");this.buffer=this.buffer?this.buffer+t:t,this.lineEndPos=null}this.atEnd=!n;
let i=this.next??"stream";for(;i&&(n||this.hasChars(1));)i=yield*this.parseNext(i)}atLineEnd(){let t=this.pos,n=this.buffer[t];for(;n===" "||n==="	";)n=this.buffer[++t];return!n||n==="#"||n===`
`?!0:n==="\r"?this.buffer[t+1]===`
`:!1}charAt(t){return this.buffer[this.pos+t]}continueScalar(t){let n=this.buffer[t];if(this.indentNext>0){let i=0;for(;n===" ";)n=this.buffer[++i+t];if(n==="\r"){let r=this.buffer[i+t+1];if(r===`
`||!r&&!this.atEnd)return t+i+1}return n===`
`||i>=this.indentNext||!n&&!this.atEnd?t+i:-1}if(n==="-"||n==="."){let i=this.buffer.substr(t,3);if((i==="---"||i==="...")&&Mn(this.buffer[t+3]))return-1}return t}getLine(){let t=this.lineEndPos;return(typeof t!=
"number"||t!==-1&&t<this.pos)&&(t=this.buffer.indexOf(`
`,this.pos),this.lineEndPos=t),t===-1?this.atEnd?this.buffer.substring(this.pos):null:(this.buffer[t-1]==="\r"&&(t-=1),this.buffer.substring(this.pos,t))}hasChars(t){return this.pos+t<=this.buffer.length}setNext(t){
return this.buffer=this.buffer.substring(this.pos),this.pos=0,this.lineEndPos=null,this.next=t,null}peek(t){return this.buffer.substr(this.pos,t)}*parseNext(t){switch(t){case"stream":return yield*this.
parseStream();case"line-start":return yield*this.parseLineStart();case"block-start":return yield*this.parseBlockStart();case"doc":return yield*this.parseDocument();case"flow":return yield*this.parseFlowCollection();case"\
quoted-scalar":return yield*this.parseQuotedScalar();case"block-scalar":return yield*this.parseBlockScalar();case"plain-scalar":return yield*this.parsePlainScalar()}}*parseStream(){let t=this.getLine();
if(t===null)return this.setNext("stream");if(t[0]===ja.BOM&&(yield*this.pushCount(1),t=t.substring(1)),t[0]==="%"){let n=t.length,i=t.indexOf("#");for(;i!==-1;){let s=t[i-1];if(s===" "||s==="	"){n=i-1;
break}else i=t.indexOf("#",i+1)}for(;;){let s=t[n-1];if(s===" "||s==="	")n-=1;else break}let r=(yield*this.pushCount(n))+(yield*this.pushSpaces(!0));return yield*this.pushCount(t.length-r),this.pushNewline(),
"stream"}if(this.atLineEnd()){let n=yield*this.pushSpaces(!0);return yield*this.pushCount(t.length-n),yield*this.pushNewline(),"stream"}return yield ja.DOCUMENT,yield*this.parseLineStart()}*parseLineStart(){
let t=this.charAt(0);if(!t&&!this.atEnd)return this.setNext("line-start");if(t==="-"||t==="."){if(!this.atEnd&&!this.hasChars(4))return this.setNext("line-start");let n=this.peek(3);if((n==="---"||n===
"...")&&Mn(this.charAt(3)))return yield*this.pushCount(3),this.indentValue=0,this.indentNext=0,n==="---"?"doc":"stream"}return this.indentValue=yield*this.pushSpaces(!1),this.indentNext>this.indentValue&&
!Mn(this.charAt(1))&&(this.indentNext=this.indentValue),yield*this.parseBlockStart()}*parseBlockStart(){let[t,n]=this.peek(2);if(!n&&!this.atEnd)return this.setNext("block-start");if((t==="-"||t==="?"||
t===":")&&Mn(n)){let i=(yield*this.pushCount(1))+(yield*this.pushSpaces(!0));return this.indentNext=this.indentValue+1,this.indentValue+=i,"block-start"}return"doc"}*parseDocument(){yield*this.pushSpaces(
!0);let t=this.getLine();if(t===null)return this.setNext("doc");let n=yield*this.pushIndicators();switch(t[n]){case"#":yield*this.pushCount(t.length-n);case void 0:return yield*this.pushNewline(),yield*this.
parseLineStart();case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel=1,"flow";case"}":case"]":return yield*this.pushCount(1),"doc";case"*":return yield*this.pushUntil(Nh),"do\
c";case'"':case"'":return yield*this.parseQuotedScalar();case"|":case">":return n+=yield*this.parseBlockScalarHeader(),n+=yield*this.pushSpaces(!0),yield*this.pushCount(t.length-n),yield*this.pushNewline(),
yield*this.parseBlockScalar();default:return yield*this.parsePlainScalar()}}*parseFlowCollection(){let t,n,i=-1;do t=yield*this.pushNewline(),t>0?(n=yield*this.pushSpaces(!1),this.indentValue=i=n):n=0,
n+=yield*this.pushSpaces(!0);while(t+n>0);let r=this.getLine();if(r===null)return this.setNext("flow");if((i!==-1&&i<this.indentNext&&r[0]!=="#"||i===0&&(r.startsWith("---")||r.startsWith("..."))&&Mn(
r[3]))&&!(i===this.indentNext-1&&this.flowLevel===1&&(r[0]==="]"||r[0]==="}")))return this.flowLevel=0,yield ja.FLOW_END,yield*this.parseLineStart();let s=0;for(;r[s]===",";)s+=yield*this.pushCount(1),
s+=yield*this.pushSpaces(!0),this.flowKey=!1;switch(s+=yield*this.pushIndicators(),r[s]){case void 0:return"flow";case"#":return yield*this.pushCount(r.length-s),"flow";case"{":case"[":return yield*this.
pushCount(1),this.flowKey=!1,this.flowLevel+=1,"flow";case"}":case"]":return yield*this.pushCount(1),this.flowKey=!0,this.flowLevel-=1,this.flowLevel?"flow":"doc";case"*":return yield*this.pushUntil(Nh),
"flow";case'"':case"'":return this.flowKey=!0,yield*this.parseQuotedScalar();case":":{let o=this.charAt(1);if(this.flowKey||Mn(o)||o===",")return this.flowKey=!1,yield*this.pushCount(1),yield*this.pushSpaces(
!0),"flow"}default:return this.flowKey=!1,yield*this.parsePlainScalar()}}*parseQuotedScalar(){let t=this.charAt(0),n=this.buffer.indexOf(t,this.pos+1);if(t==="'")for(;n!==-1&&this.buffer[n+1]==="'";)n=
this.buffer.indexOf("'",n+2);else for(;n!==-1;){let s=0;for(;this.buffer[n-1-s]==="\\";)s+=1;if(s%2===0)break;n=this.buffer.indexOf('"',n+1)}let i=this.buffer.substring(0,n),r=i.indexOf(`
`,this.pos);if(r!==-1){for(;r!==-1;){let s=this.continueScalar(r+1);if(s===-1)break;r=i.indexOf(`
`,s)}r!==-1&&(n=r-(i[r-1]==="\r"?2:1))}if(n===-1){if(!this.atEnd)return this.setNext("quoted-scalar");n=this.buffer.length}return yield*this.pushToIndex(n+1,!1),this.flowLevel?"flow":"doc"}*parseBlockScalarHeader(){
this.blockScalarIndent=-1,this.blockScalarKeep=!1;let t=this.pos;for(;;){let n=this.buffer[++t];if(n==="+")this.blockScalarKeep=!0;else if(n>"0"&&n<="9")this.blockScalarIndent=Number(n)-1;else if(n!==
"-")break}return yield*this.pushUntil(n=>Mn(n)||n==="#")}*parseBlockScalar(){let t=this.pos-1,n=0,i;e:for(let s=this.pos;i=this.buffer[s];++s)switch(i){case" ":n+=1;break;case`
`:t=s,n=0;break;case"\r":{let o=this.buffer[s+1];if(!o&&!this.atEnd)return this.setNext("block-scalar");if(o===`
`)break}default:break e}if(!i&&!this.atEnd)return this.setNext("block-scalar");if(n>=this.indentNext){this.blockScalarIndent===-1?this.indentNext=n:this.indentNext=this.blockScalarIndent+(this.indentNext===
0?1:this.indentNext);do{let s=this.continueScalar(t+1);if(s===-1)break;t=this.buffer.indexOf(`
`,s)}while(t!==-1);if(t===-1){if(!this.atEnd)return this.setNext("block-scalar");t=this.buffer.length}}let r=t+1;for(i=this.buffer[r];i===" ";)i=this.buffer[++r];if(i==="	"){for(;i==="	"||i===" "||i===
"\r"||i===`
`;)i=this.buffer[++r];t=r-1}else if(!this.blockScalarKeep)do{let s=t-1,o=this.buffer[s];o==="\r"&&(o=this.buffer[--s]);let a=s;for(;o===" ";)o=this.buffer[--s];if(o===`
`&&s>=this.pos&&s+1+n>a)t=s;else break}while(!0);return yield ja.SCALAR,yield*this.pushToIndex(t+1,!0),yield*this.parseLineStart()}*parsePlainScalar(){let t=this.flowLevel>0,n=this.pos-1,i=this.pos-1,
r;for(;r=this.buffer[++i];)if(r===":"){let s=this.buffer[i+1];if(Mn(s)||t&&ju.has(s))break;n=i}else if(Mn(r)){let s=this.buffer[i+1];if(r==="\r"&&(s===`
`?(i+=1,r=`
`,s=this.buffer[i+1]):n=i),s==="#"||t&&ju.has(s))break;if(r===`
`){let o=this.continueScalar(i+1);if(o===-1)break;i=Math.max(i,o-2)}}else{if(t&&ju.has(r))break;n=i}return!r&&!this.atEnd?this.setNext("plain-scalar"):(yield ja.SCALAR,yield*this.pushToIndex(n+1,!0),t?
"flow":"doc")}*pushCount(t){return t>0?(yield this.buffer.substr(this.pos,t),this.pos+=t,t):0}*pushToIndex(t,n){let i=this.buffer.slice(this.pos,t);return i?(yield i,this.pos+=i.length,i.length):(n&&(yield""),
0)}*pushIndicators(){let t=0;e:for(;;){switch(this.charAt(0)){case"!":t+=yield*this.pushTag(),t+=yield*this.pushSpaces(!0);continue e;case"&":t+=yield*this.pushUntil(Nh),t+=yield*this.pushSpaces(!0);continue e;case"\
-":case"?":case":":{let n=this.flowLevel>0,i=this.charAt(1);if(Mn(i)||n&&ju.has(i)){n?this.flowKey&&(this.flowKey=!1):this.indentNext=this.indentValue+1,t+=yield*this.pushCount(1),t+=yield*this.pushSpaces(
!0);continue e}}}break e}return t}*pushTag(){if(this.charAt(1)==="<"){let t=this.pos+2,n=this.buffer[t];for(;!Mn(n)&&n!==">";)n=this.buffer[++t];return yield*this.pushToIndex(n===">"?t+1:t,!1)}else{let t=this.
pos+1,n=this.buffer[t];for(;n;)if(fB.has(n))n=this.buffer[++t];else if(n==="%"&&Q0.has(this.buffer[t+1])&&Q0.has(this.buffer[t+2]))n=this.buffer[t+=3];else break;return yield*this.pushToIndex(t,!1)}}*pushNewline(){
let t=this.buffer[this.pos];return t===`
`?yield*this.pushCount(1):t==="\r"&&this.charAt(1)===`
`?yield*this.pushCount(2):0}*pushSpaces(t){let n=this.pos-1,i;do i=this.buffer[++n];while(i===" "||t&&i==="	");let r=n-this.pos;return r>0&&(yield this.buffer.substr(this.pos,r),this.pos=n),r}*pushUntil(t){
let n=this.pos,i=this.buffer[n];for(;!t(i);)i=this.buffer[++n];return yield*this.pushToIndex(n,!1)}};e_.Lexer=zh});var Ph=D(t_=>{"use strict";var Lh=class{constructor(){this.lineStarts=[],this.addNewLine=t=>this.lineStarts.push(t),this.linePos=t=>{let n=0,i=this.lineStarts.length;for(;n<i;){let s=n+i>>1;this.lineStarts[s]<
t?n=s+1:i=s}if(this.lineStarts[n]===t)return{line:n+1,col:1};if(n===0)return{line:0,col:t};let r=this.lineStarts[n-1];return{line:n,col:t-r+1}}}};t_.LineCounter=Lh});var Dh=D(o_=>{"use strict";var gB=require("process"),n_=Du(),bB=Ih();function ar(e,t){for(let n=0;n<e.length;++n)if(e[n].type===t)return!0;return!1}function i_(e){for(let t=0;t<e.length;++t)switch(e[t].
type){case"space":case"comment":case"newline":break;default:return t}return-1}function s_(e){switch(e?.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"flow-co\
llection":return!0;default:return!1}}function Fu(e){switch(e.type){case"document":return e.start;case"block-map":{let t=e.items[e.items.length-1];return t.sep??t.start}case"block-seq":return e.items[e.
items.length-1].start;default:return[]}}function Ws(e){if(e.length===0)return[];let t=e.length;e:for(;--t>=0;)switch(e[t].type){case"doc-start":case"explicit-key-ind":case"map-value-ind":case"seq-item\
-ind":case"newline":break e}for(;e[++t]?.type==="space";);return e.splice(t,e.length)}function qu(e,t){if(t.length<1e5)Array.prototype.push.apply(e,t);else for(let n=0;n<t.length;++n)e.push(t[n])}function r_(e){
if(e.start.type==="flow-seq-start")for(let t of e.items)t.sep&&!t.value&&!ar(t.start,"explicit-key-ind")&&!ar(t.sep,"map-value-ind")&&(t.key&&(t.value=t.key),delete t.key,s_(t.value)?t.value.end?qu(t.
value.end,t.sep):t.value.end=t.sep:qu(t.start,t.sep),delete t.sep)}var Mh=class{constructor(t){this.atNewLine=!0,this.atScalar=!1,this.indent=0,this.offset=0,this.onKeyLine=!1,this.stack=[],this.source=
"",this.type="",this.lexer=new bB.Lexer,this.onNewLine=t}*parse(t,n=!1){this.onNewLine&&this.offset===0&&this.onNewLine(0);for(let i of this.lexer.lex(t,n))yield*this.next(i);n||(yield*this.end())}*next(t){
if(this.source=t,gB.env.LOG_TOKENS&&console.log("|",n_.prettyToken(t)),this.atScalar){this.atScalar=!1,yield*this.step(),this.offset+=t.length;return}let n=n_.tokenType(t);if(n)if(n==="scalar")this.atNewLine=
!1,this.atScalar=!0,this.type="scalar";else{switch(this.type=n,yield*this.step(),n){case"newline":this.atNewLine=!0,this.indent=0,this.onNewLine&&this.onNewLine(this.offset+t.length);break;case"space":
this.atNewLine&&t[0]===" "&&(this.indent+=t.length);break;case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":this.atNewLine&&(this.indent+=t.length);break;case"doc-mode":case"flow-error-end":
return;default:this.atNewLine=!1}this.offset+=t.length}else{let i=`Not a YAML token: ${t}`;yield*this.pop({type:"error",offset:this.offset,message:i,source:t}),this.offset+=t.length}}*end(){for(;this.
stack.length>0;)yield*this.pop()}get sourceToken(){return{type:this.type,offset:this.offset,indent:this.indent,source:this.source}}*step(){let t=this.peek(1);if(this.type==="doc-end"&&t?.type!=="doc-e\
nd"){for(;this.stack.length>0;)yield*this.pop();this.stack.push({type:"doc-end",offset:this.offset,source:this.source});return}if(!t)return yield*this.stream();switch(t.type){case"document":return yield*this.
document(t);case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return yield*this.scalar(t);case"block-scalar":return yield*this.blockScalar(t);case"block-map":return yield*this.
blockMap(t);case"block-seq":return yield*this.blockSequence(t);case"flow-collection":return yield*this.flowCollection(t);case"doc-end":return yield*this.documentEnd(t)}yield*this.pop()}peek(t){return this.
stack[this.stack.length-t]}*pop(t){let n=t??this.stack.pop();if(!n)yield{type:"error",offset:this.offset,source:"",message:"Tried to pop an empty stack"};else if(this.stack.length===0)yield n;else{let i=this.
peek(1);switch(n.type==="block-scalar"?n.indent="indent"in i?i.indent:0:n.type==="flow-collection"&&i.type==="document"&&(n.indent=0),n.type==="flow-collection"&&r_(n),i.type){case"document":i.value=n;
break;case"block-scalar":i.props.push(n);break;case"block-map":{let r=i.items[i.items.length-1];if(r.value){i.items.push({start:[],key:n,sep:[]}),this.onKeyLine=!0;return}else if(r.sep)r.value=n;else{
Object.assign(r,{key:n,sep:[]}),this.onKeyLine=!r.explicitKey;return}break}case"block-seq":{let r=i.items[i.items.length-1];r.value?i.items.push({start:[],value:n}):r.value=n;break}case"flow-collectio\
n":{let r=i.items[i.items.length-1];!r||r.value?i.items.push({start:[],key:n,sep:[]}):r.sep?r.value=n:Object.assign(r,{key:n,sep:[]});return}default:yield*this.pop(),yield*this.pop(n)}if((i.type==="do\
cument"||i.type==="block-map"||i.type==="block-seq")&&(n.type==="block-map"||n.type==="block-seq")){let r=n.items[n.items.length-1];r&&!r.sep&&!r.value&&r.start.length>0&&i_(r.start)===-1&&(n.indent===
0||r.start.every(s=>s.type!=="comment"||s.indent<n.indent))&&(i.type==="document"?i.end=r.start:i.items.push({start:r.start}),n.items.splice(-1,1))}}}*stream(){switch(this.type){case"directive-line":yield{
type:"directive",offset:this.offset,source:this.source};return;case"byte-order-mark":case"space":case"comment":case"newline":yield this.sourceToken;return;case"doc-mode":case"doc-start":{let t={type:"\
document",offset:this.offset,start:[]};this.type==="doc-start"&&t.start.push(this.sourceToken),this.stack.push(t);return}}yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token i\
n YAML stream`,source:this.source}}*document(t){if(t.value)return yield*this.lineEnd(t);switch(this.type){case"doc-start":{i_(t.start)!==-1?(yield*this.pop(),yield*this.step()):t.start.push(this.sourceToken);
return}case"anchor":case"tag":case"space":case"comment":case"newline":t.start.push(this.sourceToken);return}let n=this.startBlockValue(t);n?this.stack.push(n):yield{type:"error",offset:this.offset,message:`\
Unexpected ${this.type} token in YAML document`,source:this.source}}*scalar(t){if(this.type==="map-value-ind"){let n=Fu(this.peek(2)),i=Ws(n),r;t.end?(r=t.end,r.push(this.sourceToken),delete t.end):r=
[this.sourceToken];let s={type:"block-map",offset:t.offset,indent:t.indent,items:[{start:i,key:t,sep:r}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=s}else yield*this.lineEnd(t)}*blockScalar(t){
switch(this.type){case"space":case"comment":case"newline":t.props.push(this.sourceToken);return;case"scalar":if(t.source=this.source,this.atNewLine=!0,this.indent=0,this.onNewLine){let n=this.source.indexOf(
`
`)+1;for(;n!==0;)this.onNewLine(this.offset+n),n=this.source.indexOf(`
`,n)+1}yield*this.pop();break;default:yield*this.pop(),yield*this.step()}}*blockMap(t){let n=t.items[t.items.length-1];switch(this.type){case"newline":if(this.onKeyLine=!1,n.value){let i="end"in n.value?
n.value.end:void 0;(Array.isArray(i)?i[i.length-1]:void 0)?.type==="comment"?i?.push(this.sourceToken):t.items.push({start:[this.sourceToken]})}else n.sep?n.sep.push(this.sourceToken):n.start.push(this.
sourceToken);return;case"space":case"comment":if(n.value)t.items.push({start:[this.sourceToken]});else if(n.sep)n.sep.push(this.sourceToken);else{if(this.atIndentedComment(n.start,t.indent)){let r=t.items[t.
items.length-2]?.value?.end;if(Array.isArray(r)){qu(r,n.start),r.push(this.sourceToken),t.items.pop();return}}n.start.push(this.sourceToken)}return}if(this.indent>=t.indent){let i=!this.onKeyLine&&this.
indent===t.indent,r=i&&(n.sep||n.explicitKey)&&this.type!=="seq-item-ind",s=[];if(r&&n.sep&&!n.value){let o=[];for(let a=0;a<n.sep.length;++a){let c=n.sep[a];switch(c.type){case"newline":o.push(a);break;case"\
space":break;case"comment":c.indent>t.indent&&(o.length=0);break;default:o.length=0}}o.length>=2&&(s=n.sep.splice(o[1]))}switch(this.type){case"anchor":case"tag":r||n.value?(s.push(this.sourceToken),t.
items.push({start:s}),this.onKeyLine=!0):n.sep?n.sep.push(this.sourceToken):n.start.push(this.sourceToken);return;case"explicit-key-ind":!n.sep&&!n.explicitKey?(n.start.push(this.sourceToken),n.explicitKey=
!0):r||n.value?(s.push(this.sourceToken),t.items.push({start:s,explicitKey:!0})):this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken],explicitKey:!0}]}),
this.onKeyLine=!0;return;case"map-value-ind":if(n.explicitKey)if(n.sep)if(n.value)t.items.push({start:[],key:null,sep:[this.sourceToken]});else if(ar(n.sep,"map-value-ind"))this.stack.push({type:"bloc\
k-map",offset:this.offset,indent:this.indent,items:[{start:s,key:null,sep:[this.sourceToken]}]});else if(s_(n.key)&&!ar(n.sep,"newline")){let o=Ws(n.start),a=n.key,c=n.sep;c.push(this.sourceToken),delete n.
key,delete n.sep,this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:o,key:a,sep:c}]})}else s.length>0?n.sep=n.sep.concat(s,this.sourceToken):n.sep.push(this.sourceToken);else if(ar(
n.start,"newline"))Object.assign(n,{key:null,sep:[this.sourceToken]});else{let o=Ws(n.start);this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:o,key:null,sep:[this.
sourceToken]}]})}else n.sep?n.value||r?t.items.push({start:s,key:null,sep:[this.sourceToken]}):ar(n.sep,"map-value-ind")?this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[
{start:[],key:null,sep:[this.sourceToken]}]}):n.sep.push(this.sourceToken):Object.assign(n,{key:null,sep:[this.sourceToken]});this.onKeyLine=!0;return;case"alias":case"scalar":case"single-quoted-scala\
r":case"double-quoted-scalar":{let o=this.flowScalar(this.type);r||n.value?(t.items.push({start:s,key:o,sep:[]}),this.onKeyLine=!0):n.sep?this.stack.push(o):(Object.assign(n,{key:o,sep:[]}),this.onKeyLine=
!0);return}default:{let o=this.startBlockValue(t);if(o){if(o.type==="block-seq"){if(!n.explicitKey&&n.sep&&!ar(n.sep,"newline")){yield*this.pop({type:"error",offset:this.offset,message:"Unexpected blo\
ck-seq-ind on same line with key",source:this.source});return}}else i&&t.items.push({start:s});this.stack.push(o);return}}}}yield*this.pop(),yield*this.step()}*blockSequence(t){let n=t.items[t.items.length-
1];switch(this.type){case"newline":if(n.value){let i="end"in n.value?n.value.end:void 0;(Array.isArray(i)?i[i.length-1]:void 0)?.type==="comment"?i?.push(this.sourceToken):t.items.push({start:[this.sourceToken]})}else
n.start.push(this.sourceToken);return;case"space":case"comment":if(n.value)t.items.push({start:[this.sourceToken]});else{if(this.atIndentedComment(n.start,t.indent)){let r=t.items[t.items.length-2]?.value?.
end;if(Array.isArray(r)){qu(r,n.start),r.push(this.sourceToken),t.items.pop();return}}n.start.push(this.sourceToken)}return;case"anchor":case"tag":if(n.value||this.indent<=t.indent)break;n.start.push(
this.sourceToken);return;case"seq-item-ind":if(this.indent!==t.indent)break;n.value||ar(n.start,"seq-item-ind")?t.items.push({start:[this.sourceToken]}):n.start.push(this.sourceToken);return}if(this.indent>
t.indent){let i=this.startBlockValue(t);if(i){this.stack.push(i);return}}yield*this.pop(),yield*this.step()}*flowCollection(t){let n=t.items[t.items.length-1];if(this.type==="flow-error-end"){let i;do
yield*this.pop(),i=this.peek(1);while(i?.type==="flow-collection")}else if(t.end.length===0){switch(this.type){case"comma":case"explicit-key-ind":!n||n.sep?t.items.push({start:[this.sourceToken]}):n.start.
push(this.sourceToken);return;case"map-value-ind":!n||n.value?t.items.push({start:[],key:null,sep:[this.sourceToken]}):n.sep?n.sep.push(this.sourceToken):Object.assign(n,{key:null,sep:[this.sourceToken]});
return;case"space":case"comment":case"newline":case"anchor":case"tag":!n||n.value?t.items.push({start:[this.sourceToken]}):n.sep?n.sep.push(this.sourceToken):n.start.push(this.sourceToken);return;case"\
alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{let r=this.flowScalar(this.type);!n||n.value?t.items.push({start:[],key:r,sep:[]}):n.sep?this.stack.push(r):Object.assign(n,{
key:r,sep:[]});return}case"flow-map-end":case"flow-seq-end":t.end.push(this.sourceToken);return}let i=this.startBlockValue(t);i?this.stack.push(i):(yield*this.pop(),yield*this.step())}else{let i=this.
peek(2);if(i.type==="block-map"&&(this.type==="map-value-ind"&&i.indent===t.indent||this.type==="newline"&&!i.items[i.items.length-1].sep))yield*this.pop(),yield*this.step();else if(this.type==="map-v\
alue-ind"&&i.type!=="flow-collection"){let r=Fu(i),s=Ws(r);r_(t);let o=t.end.splice(1,t.end.length);o.push(this.sourceToken);let a={type:"block-map",offset:t.offset,indent:t.indent,items:[{start:s,key:t,
sep:o}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=a}else yield*this.lineEnd(t)}}flowScalar(t){if(this.onNewLine){let n=this.source.indexOf(`
`)+1;for(;n!==0;)this.onNewLine(this.offset+n),n=this.source.indexOf(`
`,n)+1}return{type:t,offset:this.offset,indent:this.indent,source:this.source}}startBlockValue(t){switch(this.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return this.
flowScalar(this.type);case"block-scalar-header":return{type:"block-scalar",offset:this.offset,indent:this.indent,props:[this.sourceToken],source:""};case"flow-map-start":case"flow-seq-start":return{type:"\
flow-collection",offset:this.offset,indent:this.indent,start:this.sourceToken,items:[],end:[]};case"seq-item-ind":return{type:"block-seq",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken]}]};case"\
explicit-key-ind":{this.onKeyLine=!0;let n=Fu(t),i=Ws(n);return i.push(this.sourceToken),{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:i,explicitKey:!0}]}}case"map-value-ind":{
this.onKeyLine=!0;let n=Fu(t),i=Ws(n);return{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:i,key:null,sep:[this.sourceToken]}]}}}return null}atIndentedComment(t,n){return this.type!==
"comment"||this.indent<=n?!1:t.every(i=>i.type==="newline"||i.type==="space")}*documentEnd(t){this.type!=="doc-mode"&&(t.end?t.end.push(this.sourceToken):t.end=[this.sourceToken],this.type==="newline"&&
(yield*this.pop()))}*lineEnd(t){switch(this.type){case"comma":case"doc-start":case"doc-end":case"flow-seq-end":case"flow-map-end":case"map-value-ind":yield*this.pop(),yield*this.step();break;case"newl\
ine":this.onKeyLine=!1;default:t.end?t.end.push(this.sourceToken):t.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop())}}};o_.Parser=Mh});var d_=D(qa=>{"use strict";var a_=_h(),yB=Na(),Fa=La(),wB=xf(),vB=ve(),kB=Ph(),c_=Dh();function l_(e){let t=e.prettyErrors!==!1;return{lineCounter:e.lineCounter||t&&new kB.LineCounter||null,prettyErrors:t}}
function xB(e,t={}){let{lineCounter:n,prettyErrors:i}=l_(t),r=new c_.Parser(n?.addNewLine),s=new a_.Composer(t),o=Array.from(s.compose(r.parse(e)));if(i&&n)for(let a of o)a.errors.forEach(Fa.prettifyError(
e,n)),a.warnings.forEach(Fa.prettifyError(e,n));return o.length>0?o:Object.assign([],{empty:!0},s.streamInfo())}function u_(e,t={}){let{lineCounter:n,prettyErrors:i}=l_(t),r=new c_.Parser(n?.addNewLine),
s=new a_.Composer(t),o=null;for(let a of s.compose(r.parse(e),!0,e.length))if(!o)o=a;else if(o.options.logLevel!=="silent"){o.errors.push(new Fa.YAMLParseError(a.range.slice(0,2),"MULTIPLE_DOCS","Sour\
ce contains multiple documents; please use YAML.parseAllDocuments()"));break}return i&&n&&(o.errors.forEach(Fa.prettifyError(e,n)),o.warnings.forEach(Fa.prettifyError(e,n))),o}function $B(e,t,n){let i;
typeof t=="function"?i=t:n===void 0&&t&&typeof t=="object"&&(n=t);let r=u_(e,n);if(!r)return null;if(r.warnings.forEach(s=>wB.warn(r.options.logLevel,s)),r.errors.length>0){if(r.options.logLevel!=="si\
lent")throw r.errors[0];r.errors=[]}return r.toJS(Object.assign({reviver:i},n))}function _B(e,t,n){let i=null;if(typeof t=="function"||Array.isArray(t)?i=t:n===void 0&&t&&(n=t),typeof n=="string"&&(n=
n.length),typeof n=="number"){let r=Math.round(n);n=r<1?void 0:r>8?{indent:8}:{indent:r}}if(e===void 0){let{keepUndefined:r}=n??t??{};if(!r)return}return vB.isDocument(e)&&!i?e.toString(n):new yB.Document(
e,i,n).toString(n)}qa.parse=$B;qa.parseAllDocuments=xB;qa.parseDocument=u_;qa.stringify=_B});var Fh=D(Oe=>{"use strict";var SB=_h(),EB=Na(),CB=rh(),jh=La(),AB=ga(),cr=ve(),OB=ir(),TB=ot(),RB=sr(),NB=or(),zB=Du(),IB=Ih(),LB=Ph(),PB=Dh(),Bu=d_(),p_=pa();Oe.Composer=SB.Composer;Oe.Document=EB.Document;
Oe.Schema=CB.Schema;Oe.YAMLError=jh.YAMLError;Oe.YAMLParseError=jh.YAMLParseError;Oe.YAMLWarning=jh.YAMLWarning;Oe.Alias=AB.Alias;Oe.isAlias=cr.isAlias;Oe.isCollection=cr.isCollection;Oe.isDocument=cr.
isDocument;Oe.isMap=cr.isMap;Oe.isNode=cr.isNode;Oe.isPair=cr.isPair;Oe.isScalar=cr.isScalar;Oe.isSeq=cr.isSeq;Oe.Pair=OB.Pair;Oe.Scalar=TB.Scalar;Oe.YAMLMap=RB.YAMLMap;Oe.YAMLSeq=NB.YAMLSeq;Oe.CST=zB;
Oe.Lexer=IB.Lexer;Oe.LineCounter=LB.LineCounter;Oe.Parser=PB.Parser;Oe.parse=Bu.parse;Oe.parseAllDocuments=Bu.parseAllDocuments;Oe.parseDocument=Bu.parseDocument;Oe.stringify=Bu.stringify;Oe.visit=p_.
visit;Oe.visitAsync=p_.visitAsync});function te(e,t=80){let n=H(e);return n.length<=t?n:`${n.slice(0,t-1).replace(/[\uD800-\uDBFF]$/,"")}\u2026`}function Ie(e,t){let[n,i]=[0,e.length];for(;n<i&&t.includes(e.charAt(n));)n+=1;for(;i>n&&t.
includes(e.charAt(i-1));)i-=1;return e.slice(n,i)}function qh(e,t){let n=e.startsWith("\uFEFF")?"\uFEFF":"",i=f_(e),r=e.slice(n.length).match(/[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+/g)??[],s=[],o=0;for(let{start:a,
end:c,lines:l}of t.toSorted((u,d)=>u.start-d.start||u.end-d.end)){let u=r.slice(o,a).join(""),d=u!==""&&l.length>0&&!/[\r\n]/.test(u.slice(-1));s.push(u,d?i:"",l.map(p=>p+i).join("")),o=Math.max(o,c)}
return n+s.join("")+r.slice(o).join("")}function Uu(e,t){let n=Math.min(e.length,t.length),i=m_(n,(s,o)=>e.slice(s,o)===t.slice(s,o)),r=(s,o,a)=>s.slice(s.length-a,s.length-o);return{prefix:i,suffix:m_(
n-i,(s,o)=>r(e,s,o)===r(t,s,o))}}function m_(e,t){let[n,i]=[0,e];for(;n<i;){let r=Math.ceil((n+i)/2);t(n,r)?n=r:i=r-1}return n}var dn,H,Ba,Dn,me,f_,V=k(()=>{"use strict";dn=e=>e.replace(/^\uFEFF/,"").
split(e.includes("\r")?/\r\n|\r|\n/:`
`),H=e=>e.replace(/\s{2,}|[^\S ]/g," ").trim();Ba=(e,t)=>`"${te(e,t)}"`,Dn=e=>e.replace(/[\u2010-\u2013\u2212]/g,"-"),me=e=>e.normalize("NFC").toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu)??[];f_=e=>/\r\n|\r|\n/.
exec(e)?.[0]??`
`});function Wh(e){let t=Object.values(e).filter(i=>typeof i=="number");return Object.entries(e).filter(([i,r])=>t.indexOf(+i)===-1).map(([i,r])=>r)}function h_(e,t){return typeof t=="bigint"?t.toString():
t}function g_(e){return new Uh(e)}function b_(e){return e==null}function Hu(e){let t=e.startsWith("^")?1:0,n=e.endsWith("$")?e.length-1:e.length;return e.slice(t,n)}function y_(e,t,n){Object.defineProperty(
e,t,{value:n,writable:!0,enumerable:!0,configurable:!0})}function Wu(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}function Kh(e){if(Wu(e)===!1)return!1;let t=e.constructor;if(t===void 0||
typeof t!="function")return!0;let n=t.prototype;return!(Wu(n)===!1||Object.prototype.hasOwnProperty.call(n,"isPrototypeOf")===!1)}function Ku(e){return Kh(e)?{...e}:Array.isArray(e)?[...e]:e instanceof
Map?new Map(e):e instanceof Set?new Set(e):e}function Wa(e){return e.replace(/[.*+?^${}()|[\]\\]/g,"\\$&")}function Zu(e,t,n){let i=new e._zod.constr(t??e._zod.def);return(!t||n?.parent)&&(i._zod.parent=
e),i}function Qe(e){let t=e;if(!t)return{};if(typeof t=="string")return{error:()=>t};if(t?.message!==void 0){if(t?.error!==void 0)throw new Error("Cannot specify both `message` and `error` params");t.
error=t.message}return delete t.message,typeof t.error=="string"?{...t,error:()=>t.error}:t}function v_(e){return Object.keys(e).filter(t=>e[t]._zod.optin!==void 0&&e[t]._zod.optout==="optional")}function Si(e,t=0){
if(e.aborted===!0)return!0;for(let n=t;n<e.issues.length;n++)if(e.issues[n]?.continue!==!0)return!0;return!1}function x_(e,t=0){if(e.aborted===!0)return!0;for(let n=t;n<e.issues.length;n++)if(e.issues[n]?.
continue===!1)return!0;return!1}function ur(e,t){return t.map(n=>{var i;return(i=n).path??(i.path=[]),n.path.unshift(e),n})}function Ua(e){return typeof e=="string"?e:e?.message}function Zh(e){let t=[];
for(let n of e??[]){let i=n._zod.def;if(!/_(length|size)$|_equals$/.test(i.check))break;let r=i.maximum??i.length??i.size;r>=0&&t.push([r,n])}return t}function Gu(e,t,n){var i;for(let r=t;r<e.length;r++)
(i=e[r]).schema??(i.schema=n)}function Ei(e,t,n){var i;let r=e.inst?._zod?.traits;r?.has("$ZodType")&&(r.has("$ZodCheck")?(i=e).schema??(i.schema=e.inst):e.schema=e.inst);let s=e.schema!==e.inst?e.schema?.
_zod.def?.error:void 0,o=e.message?e.message:Ua(e.inst?._zod.def?.error?.(e))??Ua(s?.(e))??Ua(t?.error?.(e))??Ua(n.customError?.(e))??Ua(n.localeError?.(e))??"Invalid input",a={};for(let c of Object.keys(
e))c==="inst"||c==="schema"||c==="continue"||c==="input"||c==="__proto__"||(a[c]=e[c]);return a.path??(a.path=[]),a.message=o,t?.reportInput&&(a.input=e.input),a}function Gh(e){let t=e.length;if(!MB.test(
e))return t;let n=t;for(let i=0;i<t-1;i++)(e.charCodeAt(i)&64512)===55296&&(e.charCodeAt(i+1)&64512)===56320&&(n--,i++);return n}function Vh(e){return Array.isArray(e)?"array":typeof e=="string"?"stri\
ng":"unknown"}function Yh(...e){let[t,n,i]=e;return typeof t=="string"?{message:t,code:"custom",input:n,inst:i}:{...t}}function $_(e,t){for(let n in t){let i=Object.getOwnPropertyDescriptor(t,n);i.get?
Object.defineProperty(e,n,{...i,enumerable:!1}):DB(e,n,i.value)}}function Xr(e,t,n,i=!0){return Object.defineProperty(e,t,{configurable:!0,writable:!0,enumerable:i,value:n}),n}function Jh(e,t,n){return Xr(
e,t,n,!1)}function DB(e,t,n){Object.defineProperty(e,t,{configurable:!0,get(){return this==null?n:Xr(this,t,n.bind(this))},set(i){Xr(this,t,i)}})}function jB(e,t){let n=Object.getPrototypeOf(e);return t in
n?void 0:n}function et(e,t,n){let i=Object.getPrototypeOf(e._zod);if(t in i&&Bh!==e._zod){Bh=void 0;return}Bh=e._zod,Object.defineProperty(i,t,{configurable:!0,get(){Object.defineProperty(this,t,FB);let r=lr;
lr=!1;try{let s=n(this);return lr?delete this[t]:Object.defineProperty(this,t,{configurable:!0,writable:!0,value:s}),lr=lr||r,s}catch(s){throw delete this[t],lr=lr||r,s}},set(r){Object.defineProperty(
this,t,{configurable:!0,writable:!0,value:r})}})}function __(e,t,n,i){let r=jB(e,t);r&&Object.defineProperty(r,t,{configurable:!0,get(){let s={configurable:!0,writable:!0,enumerable:i,value:void 0};return Object.
defineProperty(this,t,s),s.value=n(this),Object.defineProperty(this,t,s),s.value},set(s){Object.defineProperty(this,t,{configurable:!0,writable:!0,enumerable:i,value:s})}})}var Uh,Hh,w_,k_,MB,Bh,lr,FB,
si=k(()=>{Uh=class{constructor(t){this._getter=t,this._value=void 0}get value(){let t=this._getter;return t!==void 0&&(this._value=t(),this._getter=void 0),this._value}};Hh="captureStackTrace"in Error?
Error.captureStackTrace:(...e)=>{};w_=new Set(["string","number","symbol"]);k_={safeint:[Number.MIN_SAFE_INTEGER,Number.MAX_SAFE_INTEGER],int32:[-2147483648,2147483647],uint32:[0,4294967295],float32:[
-34028234663852886e22,34028234663852886e22],float64:[-Number.MAX_VALUE,Number.MAX_VALUE]};MB=/[\uD800-\uDBFF]/;lr=!1,FB={configurable:!0,get(){lr=!0}}});function qB(e){let t=E_;if(t){let n=t.stackTraceLimit;if(typeof n=="number"){try{t.stackTraceLimit=0}catch{return E_=null,new e}try{return new e}finally{t.stackTraceLimit=n}}}return new e}function Q(e,t,n,i){
let r={};function s(p){this.def=p,this.constr=d,this.traits=new Set}s.prototype=r;let o=n,a=o&&new WeakSet;function c(p,m){if(p._zod){if(p._zod.traits.has(e))return}else{Xh.value=new s(m);try{Object.defineProperty(
p,"_zod",Xh)}finally{Xh.value=void 0}}if(p._zod.traits.add(e),t(p,m),a){let g=Object.getPrototypeOf(p),b=p._zod.constr.prototype,w=g;for(;w&&w!==b;)w=Object.getPrototypeOf(w);let x=w??g;a.has(x)||(a.add(
x),$_(x,o))}let f=d.prototype;for(let g in f)Object.prototype.hasOwnProperty.call(f,g)&&(g in p||(p[g]=f[g].bind(p)))}let l=i?.Parent??Object;class u extends l{}Object.defineProperty(u,"name",{value:e});
function d(p){let m=i?.Parent?qB(u):this;c(m,p);let f=m._zod.deferred;if(f){for(let b of f)b();m._zod.deferred=void 0}let g=globalThis.__zod_globalConfig?.postProcessor;return g&&g(m),m}return Object.
defineProperty(d,"init",{value:c}),Object.defineProperty(d,Symbol.hasInstance,{value:p=>i?.Parent&&p instanceof i.Parent?!0:p?._zod?.traits?.has(e)}),Object.defineProperty(d,"name",{value:e}),d}function Ci(e){
return e&&Object.assign(Qr,e),Qr}var S_,Xh,E_,oi,Vu,Qr,Hs=k(()=>{si();Xh={value:void 0,enumerable:!1},E_="captureStackTrace"in Error?Error:null;oi=class extends Error{constructor(){super("Encountered \
Promise during synchronous parse. Use .parseAsync() instead.")}},Vu=class extends Error{constructor(t){super(`Encountered unidirectional transform during encode: ${t}`),this.name="ZodEncodeError"}};(S_=
globalThis).__zod_globalConfig??(S_.__zod_globalConfig={});Qr=globalThis.__zod_globalConfig});function BB(){let e=this._zod;return e.message??(e.message=JSON.stringify(e.def,h_,2)),e.message}function UB(e){this._zod.message=e}var WB,eg,C_,A_,nne,Ha,tg=k(()=>{Hs();si();WB={get:BB,set:UB,enumerable:!0,
configurable:!0},eg={value:void 0,enumerable:!1},C_=new WeakSet([Object.prototype,Error.prototype]),A_=(e,t)=>{e.name="$ZodError",eg.value=t,Object.defineProperty(e,"issues",eg),eg.value=void 0,Object.
defineProperty(e,"message",WB);let n=Object.getPrototypeOf(e);C_.has(n)||(C_.add(n),Object.defineProperty(n,"toString",{configurable:!0,enumerable:!1,get(){let i=()=>this.message;return Object.defineProperty(
this,"toString",{value:i,configurable:!0,writable:!0}),i},set(i){Object.defineProperty(this,"toString",{value:i,configurable:!0,writable:!0})}}))},nne=Q("$ZodError",A_),Ha=Q("$ZodError",A_,void 0,{Parent:Error})});function O_(e,t,n){let i;return{success:!1,get error(){return i||(i=new e(t.map(r=>Ei(r,n,Ci()))),t=void 0,n=void 0),i},set error(r){i=r,t=void 0,n=void 0}}}var KB,ng,ZB,ig,GB,rg,VB,sg,T_=k(()=>{Hs();
tg();si();KB=e=>{let t=(n,i,r,s)=>{let o=r?{...r,async:!1}:{async:!1},a=n._zod.run({value:i,issues:[]},o);if(a instanceof Promise)throw new oi;if(a.issues.length){let c=new(s?.Err??e)(a.issues.map(l=>Ei(
l,o,Ci())));throw Hh(c,s?.callee??t),c}return a.value};return t},ng=KB(Ha),ZB=e=>{let t=async(n,i,r,s)=>{let o=r?{...r,async:!0}:{async:!0},a=n._zod.run({value:i,issues:[]},o);if(a instanceof Promise&&
(a=await a),a.issues.length){let c=new(s?.Err??e)(a.issues.map(l=>Ei(l,o,Ci())));throw Hh(c,s?.callee??t),c}return a.value};return t},ig=ZB(Ha),GB=e=>(t,n,i)=>{let r=i?{...i,async:!1}:{async:!1},s=t._zod.
run({value:n,issues:[]},r);if(s instanceof Promise)throw new oi;return s.issues.length?O_(e,s.issues,r):{success:!0,data:s.value}},rg=GB(Ha);VB=e=>async(t,n,i)=>{let r=i?{...i,async:!0}:{async:!0},s=t.
_zod.run({value:n,issues:[]},r);return s instanceof Promise&&(s=await s),s.issues.length?O_(e,s.issues,r):{success:!0,data:s.value}},sg=VB(Ha)});var R_,og,N_,cg=k(()=>{R_=/^[\s\S]{0,}$/,og=/^-?\d+(?:\.\d+)?$/,N_=/^(?:true|false)$/i});var Cn,z_,Yu,I_,L_,P_,M_,D_,j_,F_,q_,Ju=k(()=>{Hs();si();Cn=Q("$ZodCheck",(e,t)=>{var n;e._zod??(e._zod={}),e._zod.def=t,(n=e._zod).onattach??(n.onattach=[])}),z_=e=>{let t=e.value;return!b_(t)&&t.length!==
void 0},Yu={number:"number",bigint:"bigint",object:"date"},I_=Q("$ZodCheckLessThan",(e,t)=>{Cn.init(e,t);let n=Yu[typeof t.value];e._zod.check=i=>{(t.inclusive?i.value<=t.value:i.value<t.value)||i.issues.
push({origin:Yu[typeof i.value]??n,code:"too_big",maximum:typeof t.value=="object"?t.value.getTime():t.value,input:i.value,inclusive:t.inclusive,inst:e,continue:!t.abort})}}),L_=Q("$ZodCheckGreaterTha\
n",(e,t)=>{Cn.init(e,t);let n=Yu[typeof t.value];e._zod.check=i=>{(t.inclusive?i.value>=t.value:i.value>t.value)||i.issues.push({origin:Yu[typeof i.value]??n,code:"too_small",minimum:typeof t.value=="\
object"?t.value.getTime():t.value,input:i.value,inclusive:t.inclusive,inst:e,continue:!t.abort})}}),P_=Q("$ZodCheckNumberFormat",(e,t)=>{Cn.init(e,t),t.format=t.format||"float64";let n=t.format?.includes(
"int"),i=n?"int":"number",[r,s]=k_[t.format];e._zod.check=o=>{let a=o.value;if(n){if(!Number.isInteger(a)){o.issues.push({expected:i,format:t.format,code:"invalid_type",continue:!1,input:a,inst:e});return}
if(!Number.isSafeInteger(a)){a>0?o.issues.push({input:a,code:"too_big",maximum:Number.MAX_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:i,inclusive:!0,continue:!t.abort}):
o.issues.push({input:a,code:"too_small",minimum:Number.MIN_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:i,inclusive:!0,continue:!t.abort});return}}a<r&&o.issues.push(
{origin:"number",input:a,code:"too_small",minimum:r,inclusive:!0,inst:e,continue:!t.abort}),a>s&&o.issues.push({origin:"number",input:a,code:"too_big",maximum:s,inclusive:!0,inst:e,continue:!t.abort})}}),
M_=Q("$ZodCheckMaxLength",(e,t)=>{var n;Cn.init(e,t),(n=e._zod.def).when??(n.when=z_),e._zod.check=i=>{let r=i.value,s=r.length;if((typeof r=="string"&&s>t.maximum?Gh(r):s)<=t.maximum)return;let a=Vh(
r);i.issues.push({origin:a,code:"too_big",maximum:t.maximum,inclusive:!0,input:r,inst:e,continue:!t.abort})}}),D_=Q("$ZodCheckMinLength",(e,t)=>{var n;Cn.init(e,t),(n=e._zod.def).when??(n.when=z_),e._zod.
check=i=>{let r=i.value,s=r.length;if((typeof r=="string"&&s>=t.minimum&&s<t.minimum*2?Gh(r):s)>=t.minimum)return;let a=Vh(r);i.issues.push({origin:a,code:"too_small",minimum:t.minimum,inclusive:!0,input:r,
inst:e,continue:!t.abort})}}),j_=Q("$ZodCheckStringFormat",(e,t)=>{var n,i;Cn.init(e,t),t.pattern?(n=e._zod).check??(n.check=r=>{t.pattern.lastIndex=0,!t.pattern.test(r.value)&&r.issues.push({origin:"\
string",code:"invalid_format",format:t.format,input:r.value,...t.pattern?{pattern:t.pattern.toString()}:{},inst:e,continue:!t.abort})}):(i=e._zod).check??(i.check=()=>{})}),F_=Q("$ZodCheckRegex",(e,t)=>{
j_.init(e,t),e._zod.check=n=>{t.pattern.lastIndex=0,!t.pattern.test(n.value)&&n.issues.push({origin:"string",code:"invalid_format",format:"regex",input:n.value,pattern:t.pattern.toString(),inst:e,continue:!t.
abort})}}),q_=Q("$ZodCheckOverwrite",(e,t)=>{Cn.init(e,t),e._zod.check=n=>{n.value=t.tx(n.value)}})});var U_=k(()=>{});var W_,lg=k(()=>{W_={major:4,minor:6,patch:7}});async function YB(e,t){let n={async:!0};return Y_(await e._zod.run({value:t,issues:[]},n),n)}function JB(e){return{validate:t=>{let n={async:!1};try{let i=e._zod.run({value:t,issues:[]},n);if(!(i instanceof
Promise))return Y_(i,n)}catch{}return YB(e,t)},vendor:"zod",version:1}}function XB(e,t){let n=Zh(e._zod.def.checks);if(!n.length)return;let i=Math.min(...n.map(s=>s[0])),r=e._zod.parse;e._zod.parse=(s,o)=>{
let a=t(s.value);if(a>i&&!o?.skipChecks&&o?.direction!=="backward"){for(let[c,l]of Zh(e._zod.def.checks))if(a>c&&l._zod.def.when(s)){let u=s.issues.length;return l._zod.check(s),s.issues[u].continue=!1,
Gu(s.issues,u,e),s}}return r(s,o)}}function H_(e,t,n){e.issues.length&&t.issues.push(...ur(n,e.issues)),t.value[n]=e.value}function Qu(e,t,n,i,r,s){let o=n in i,a=s==="optional";if(!(!o&&a&&r==="optio\
nal")){if(e.issues.length){if(r!==void 0&&a&&!o)return;t.issues.push(...ur(n,e.issues))}if(!o&&r===void 0){e.issues.length||t.issues.push({code:"invalid_type",expected:"nonoptional",input:void 0,path:[
n]});return}e.value===void 0?(o||r==="defaulted"&&!a)&&(t.value[n]=void 0):t.value[n]=e.value}}function tU(e){let t=Object.keys(e.shape),n=Object.getOwnPropertySymbols(e.shape),i=n.length?n:eU,r=i.length?
[...t,...i]:t;for(let o of r)if(!e.shape?.[o]?._zod?.traits?.has("$ZodType"))throw new Error(`Invalid element at key "${String(o)}": expected a Zod schema`);let s=v_(e.shape);return{...e,allKeys:r,symbolKeys:i,
keySet:new Set(t),numKeys:t.length,optionalKeys:new Set(s)}}function nU(e,t,n,i,r,s,o){let a=[],c=r.keySet,l=r.catchall._zod,u=l.def.type,d=l.optin,p=l.optout,m=0;for(let f in t){if(o&&n.issues.length!==
m){if(Si(n,m))break;m=n.issues.length}if(c.has(f))continue;if(f==="__proto__"){u==="never"&&a.push(f);continue}if(u==="never"){a.push(f);continue}let g=l.run({value:t[f],issues:[]},i);g instanceof Promise?
e.push(g.then(b=>Qu(b,n,f,t,d,p))):Qu(g,n,f,t,d,p)}return a.length&&n.issues.push({code:"unrecognized_keys",keys:a,input:t,inst:s,continue:!0}),e.length?Promise.all(e).then(()=>n):n}function K_(e,t,n,i){
for(let s of e)if(s.issues.length===0)return t.value=s.value,t;let r=e.filter(s=>!Si(s));return r.length===1?(t.value=r[0].value,r[0]):(t.issues.push({code:"invalid_union",input:t.value,inst:n,errors:e.
map(s=>s.issues.map(o=>Ei(o,i,Ci())))}),t)}function Z_(e,t){return e.value=t.issues.length?void 0:t.value,e}function G_(e,t){return e.value===void 0&&(e.value=t.defaultValue),e}function Xu(e,t,n){return e.
issues.some(i=>i.code!=="unrecognized_keys")?(e.aborted=!0,e):t._zod.run({value:e.value,issues:e.issues},n)}function V_(e,t,n,i){if(!e){let r={code:"custom",input:n,inst:i,path:[...i._zod.def.path??[]],
continue:!i._zod.def.abort};i._zod.def.params&&(r.params=i._zod.def.params),t.issues.push(Yh(r))}}var ut,Y_,J_,ug,X_,Q_,eS,QB,tS,eU,nS,iS,rS,sS,oS,aS,cS,lS,uS,dS,pS,mS,fS=k(()=>{Ju();Hs();cg();si();lg();
si();ut=Q("$ZodType",(e,t)=>{var n;e??(e={}),e._zod.def=t,e._zod.bag=e._zod.bag||{},e._zod.version=W_;let i=e._zod.def.checks,r=e._zod.traits.has("$ZodCheck")?[e,...i??[]]:i?.length?[...i]:[];for(let s of r)
for(let o of s._zod.onattach)o(e);if(r.length===0)(n=e._zod).deferred??(n.deferred=[]),e._zod.deferred?.push(()=>{e._zod.run=e._zod.parse});else{let s=(a,c,l)=>{if(a.memo)return a;let u=Si(a),d;for(let p of c){
if(p._zod.def.when){if(x_(a)||!p._zod.def.when(a))continue}else if(u)continue;let m=a.issues.length,f=p._zod.check(a);if(f instanceof Promise&&l?.async===!1)throw new oi;if(d||f instanceof Promise)d=(d??
Promise.resolve()).then(async()=>{await f,a.issues.length!==m&&(Gu(a.issues,m,e),u||(u=Si(a,m)))});else{if(a.issues.length===m)continue;Gu(a.issues,m,e),u||(u=Si(a,m))}}return d?d.then(()=>a):a},o=(a,c,l)=>{
if(Si(a))return a.aborted=!0,a;let u=s(c,r,l);if(u instanceof Promise){if(l.async===!1)throw new oi;return u.then(d=>e._zod.parse(d,l))}return e._zod.parse(u,l)};e._zod.run=(a,c)=>{if(c.skipChecks)return e.
_zod.parse(a,c);if(c.direction==="backward"){let u=e._zod.parse({value:a.value,issues:[]},{...c,skipChecks:!0});return u instanceof Promise?u.then(d=>o(d,a,c)):o(u,a,c)}let l=e._zod.parse(a,c);if(l instanceof
Promise){if(c.async===!1)throw new oi;return l.then(u=>s(u,r,c))}return s(l,r,c)}}},{get"~standard"(){return Jh(this,"~standard",JB(this))},set"~standard"(e){Xr(this,"~standard",e)}}),Y_=(e,t)=>e.issues.
length?{issues:e.issues.map(n=>Ei(n,t,Ci()))}:{value:e.value};J_=Q("$ZodString",(e,t)=>{ut.init(e,t),e._zod.pattern=t.pattern??R_,e._zod.parse=(n,i)=>{if(t.coerce)try{n.value=String(n.value)}catch{}return typeof n.
value=="string"||n.issues.push({expected:"string",code:"invalid_type",input:n.value,inst:e}),n}}),ug=Q("$ZodNumber",(e,t)=>{ut.init(e,t),e._zod.pattern=og,e._zod.parse=(n,i)=>{if(t.coerce)try{n.value=
Number(n.value)}catch{}let r=n.value;if(typeof r=="number"&&!Number.isNaN(r)&&Number.isFinite(r))return n;let s=typeof r=="number"?Number.isNaN(r)?"NaN":Number.isFinite(r)?void 0:String(r):void 0;return n.
issues.push({expected:"number",code:"invalid_type",input:r,inst:e,...s?{received:s}:{}}),n}}),X_=Q("$ZodNumberFormat",(e,t)=>{P_.init(e,t),ug.init(e,t)}),Q_=Q("$ZodBoolean",(e,t)=>{ut.init(e,t),e._zod.
pattern=N_,e._zod.parse=(n,i)=>{if(t.coerce)try{n.value=!!n.value}catch{}let r=n.value;return typeof r=="boolean"||n.issues.push({expected:"boolean",code:"invalid_type",input:r,inst:e}),n}}),eS=Q("$Zo\
dNever",(e,t)=>{ut.init(e,t),e._zod.parse=(n,i)=>(n.issues.push({expected:"never",code:"invalid_type",input:n.value,inst:e}),n)});QB=e=>Array.isArray(e)?e.length:-1;tS=Q("$ZodArray",(e,t)=>{ut.init(e,
t);let n=Qr.memoizer;n?.attach(e),e._zod.parse=(i,r)=>{let s=i.value;if(!Array.isArray(s))return i.issues.push({expected:"array",code:"invalid_type",input:s,inst:e}),i;i.value=n?n.alloc(e,i,Array(s.length),
r):Array(s.length);let o=[],a=r?.abortEarly;for(let c=0;c<s.length;c++){let l=s[c],u=t.element._zod.run({value:l,issues:[]},r);if(u instanceof Promise)o.push(u.then(d=>H_(d,i,c)));else if(H_(u,i,c),a&&
u.issues.length!==0&&Si(u))break}return o.length?Promise.all(o).then(()=>i):i},XB(e,QB)});eU=[];nS=Q("$ZodObject",(e,t)=>{ut.init(e,t);let n=Object.getOwnPropertyDescriptor(t,"shape"),i=n?.get?n.get.raw:
t.shape??{};if(i){let l=()=>{let u={...i};return Object.defineProperty(t,"shape",{value:u}),l.raw=u,u};l.raw=i,Object.defineProperty(t,"shape",{get:l})}let r=g_(()=>tU(t));et(e,"propValues",l=>{let u=l.
def.shape,d={};for(let p in u){let m=u[p]._zod;if(m.values){Object.prototype.hasOwnProperty.call(d,p)||y_(d,p,new Set);for(let f of m.values)d[p].add(f);m.optin!==void 0&&d[p].add(void 0)}}return d});
let s=Wu,o=t.catchall,a,c=Qr.memoizer;c?.attach(e),e._zod.parse=(l,u)=>{a??(a=r.value);let d=l.value;if(!s(d))return l.issues.push({expected:"object",code:"invalid_type",input:d,inst:e}),l;l.value=c?c.
alloc(e,l,{},u):{};let p=[],m=a.shape,f=u?.abortEarly,g=l.issues.length;for(let b of a.allKeys){if(f&&l.issues.length!==g){if(Si(l,g))break;g=l.issues.length}if(b==="__proto__")continue;let w=m[b],x=w.
_zod.optin,_=w._zod.optout,N=w._zod.run({value:d[b],issues:[]},u);N instanceof Promise?p.push(N.then(I=>Qu(I,l,b,d,x,_))):Qu(N,l,b,d,x,_)}return o?nU(p,d,l,u,r.value,e,f===!0):p.length?Promise.all(p).
then(()=>l):l}});iS=Q("$ZodUnion",(e,t)=>{ut.init(e,t),et(e,"optin",i=>i.def.options.some(r=>r._zod.optin==="defaulted")?"defaulted":i.def.options.some(r=>r._zod.optin!==void 0)?"optional":void 0),et(
e,"optout",i=>i.def.options.some(r=>r._zod.optout==="optional")?"optional":void 0),et(e,"values",i=>{if(i.def.options.every(r=>r._zod.values))return new Set(i.def.options.flatMap(r=>Array.from(r._zod.
values)))}),et(e,"pattern",i=>{if(i.def.options.every(r=>r._zod.pattern)){let r=i.def.options.map(s=>s._zod.pattern);return new RegExp(`^(${r.map(s=>Hu(s.source)).join("|")})$`)}});let n=t.options.length===
1?t.options[0]._zod.run:null;e._zod.parse=(i,r)=>{if(n)return n(i,r);let s=!1,o=[];for(let a of t.options){let c=a._zod.run({value:i.value,issues:[]},r);if(c instanceof Promise)o.push(c),s=!0;else{if(c.
issues.length===0)return c;o.push(c)}}return s?Promise.all(o).then(a=>K_(a,i,e,r)):K_(o,i,e,r)}}),rS=Q("$ZodRecord",(e,t)=>{ut.init(e,t);let n=Qr.memoizer;n?.attach(e),e._zod.parse=(i,r)=>{let s=i.value;
if(!Kh(s))return i.issues.push({expected:"record",code:"invalid_type",input:s,inst:e}),i;let o=[],a=t.keyType._zod.values;if(a&&!t.partial){i.value=n?n.alloc(e,i,{},r):{};let c=new Set;for(let u of a)
if(typeof u=="string"||typeof u=="number"||typeof u=="symbol"){if(c.add(typeof u=="number"?u.toString():u),u==="__proto__")continue;let d=t.keyType._zod.run({value:u,issues:[]},r);if(d instanceof Promise)
throw new Error("Async schemas not supported in object keys currently");if(d.issues.length){i.issues.push({code:"invalid_key",origin:"record",issues:d.issues.map(f=>Ei(f,r,Ci())),input:u,path:[u],inst:e});
continue}let p=d.value;if(p==="__proto__")continue;let m=t.valueType._zod.run({value:s[u],issues:[]},r);m instanceof Promise?o.push(m.then(f=>{f.issues.length&&i.issues.push(...ur(u,f.issues)),i.value[p]=
f.value})):(m.issues.length&&i.issues.push(...ur(u,m.issues)),i.value[p]=m.value)}let l;for(let u in s)if(!c.has(u))if(t.mode==="loose"){if(u==="__proto__")continue;i.value[u]=s[u]}else l=l??[],l.push(
u);l&&l.length>0&&i.issues.push({code:"unrecognized_keys",input:s,inst:e,keys:l,continue:!0})}else{i.value=n?n.alloc(e,i,{},r):{};let c;for(let l of Reflect.ownKeys(s)){if(l==="__proto__"||!Object.prototype.
propertyIsEnumerable.call(s,l))continue;let u=t.keyType._zod.run({value:l,issues:[]},r);if(u instanceof Promise)throw new Error("Async schemas not supported in object keys currently");if(typeof l=="st\
ring"&&og.test(l)&&u.issues.length){let f=t.keyType._zod.run({value:Number(l),issues:[]},r);if(f instanceof Promise)throw new Error("Async schemas not supported in object keys currently");f.issues.length===
0&&(u=f)}if(u.issues.length){t.mode==="loose"?i.value[l]=s[l]:a?(c=c??[],c.push(l)):i.issues.push({code:"invalid_key",origin:"record",issues:u.issues.map(f=>Ei(f,r,Ci())),input:l,path:[l],inst:e});continue}
let p=u.value;if(p==="__proto__")continue;let m=t.valueType._zod.run({value:s[l],issues:[]},r);m instanceof Promise?o.push(m.then(f=>{f.issues.length&&i.issues.push(...ur(l,f.issues)),i.value[p]=f.value})):
(m.issues.length&&i.issues.push(...ur(l,m.issues)),i.value[p]=m.value)}c&&c.length>0&&i.issues.push({code:"unrecognized_keys",input:s,inst:e,keys:c,continue:!0})}return o.length?Promise.all(o).then(()=>i):
i}}),sS=Q("$ZodEnum",(e,t)=>{ut.init(e,t);let n=Wh(t.entries),i=new Set(n);e._zod.values=i,et(e,"pattern",r=>{let s=Wh(r.def.entries).filter(o=>w_.has(typeof o));return new RegExp(s.length?`^(${s.map(
o=>Wa(o.toString())).join("|")})$`:"^[^\\s\\S]$")}),e._zod.parse=(r,s)=>{let o=r.value;return i.has(o)||r.issues.push({code:"invalid_value",values:n,input:o,inst:e}),r}}),oS=Q("$ZodLiteral",(e,t)=>{ut.
init(e,t);let n=new Set(t.values);e._zod.values=n,et(e,"pattern",i=>{let r=i.def.values;return new RegExp(r.length?`^(${r.map(s=>typeof s=="string"?Wa(s):s?Wa(s.toString()):String(s)).join("|")})$`:"^\
[^\\s\\S]$")}),e._zod.parse=(i,r)=>{let s=i.value;return n.has(s)||i.issues.push({code:"invalid_value",values:t.values,input:s,inst:e}),i}}),aS=Q("$ZodTransform",(e,t)=>{ut.init(e,t),e._zod.optin="opt\
ional",Qr.memoizer?.guard(e),e._zod.parse=(n,i)=>{if(i.direction==="backward")throw new Vu(e.constructor.name);let r=t.transform(n.value,n);if(i.async)return(r instanceof Promise?r:Promise.resolve(r)).
then(o=>(n.value=o,n));if(r instanceof Promise)throw new oi;return n.value=r,n}});cS=Q("$ZodOptional",(e,t)=>{ut.init(e,t),et(e,"optin",n=>n.def.innerType._zod.optin==="defaulted"?"defaulted":"optiona\
l"),e._zod.optout="optional",et(e,"values",n=>{let i=n.def.innerType._zod.values;return i?new Set([...i,void 0]):void 0}),et(e,"pattern",n=>{let i=n.def.innerType._zod.pattern;return i?new RegExp(`^(${Hu(
i.source)})?$`):void 0}),e._zod.parse=(n,i)=>{if(n.value===void 0){if(t.innerType._zod.optin!=="defaulted")return n;let r=t.innerType._zod.run({value:n.value,issues:[]},i);return r instanceof Promise?
r.then(s=>Z_(n,s)):Z_(n,r)}return t.innerType._zod.run(n,i)}}),lS=Q("$ZodNullable",(e,t)=>{ut.init(e,t),et(e,"optin",n=>n.def.innerType._zod.optin),et(e,"optout",n=>n.def.innerType._zod.optout),et(e,"\
pattern",n=>{let i=n.def.innerType._zod.pattern;return i?new RegExp(`^(${Hu(i.source)}|null)$`):void 0}),et(e,"values",n=>n.def.innerType._zod.values?new Set([...n.def.innerType._zod.values,null]):void 0),
e._zod.parse=(n,i)=>n.value===null?n:t.innerType._zod.run(n,i)}),uS=Q("$ZodDefault",(e,t)=>{ut.init(e,t),e._zod.optin="defaulted",et(e,"values",n=>n.def.innerType._zod.values),e._zod.parse=(n,i)=>{if(i.
direction==="backward")return t.innerType._zod.run(n,i);if(n.value===void 0)return n.value=t.defaultValue,n;let r=t.innerType._zod.run(n,i);return r instanceof Promise?r.then(s=>G_(s,t)):G_(r,t)}});dS=
Q("$ZodPrefault",(e,t)=>{ut.init(e,t),e._zod.optin="defaulted",et(e,"values",n=>n.def.innerType._zod.values),e._zod.parse=(n,i)=>(i.direction==="backward"||n.value===void 0&&(n.value=t.defaultValue),t.
innerType._zod.run(n,i))}),pS=Q("$ZodPipe",(e,t)=>{ut.init(e,t),et(e,"values",n=>n.def.in._zod.values),et(e,"optin",n=>n.def.in._zod.optin),et(e,"optout",n=>n.def.out._zod.optout),et(e,"propValues",n=>n.
def.in._zod.propValues),e._zod.parse=(n,i)=>{if(i.direction==="backward"){let s=t.out._zod.run(n,i);return s instanceof Promise?s.then(o=>Xu(o,t.in,i)):Xu(s,t.in,i)}let r=t.in._zod.run(n,i);return r instanceof
Promise?r.then(s=>Xu(s,t.out,i)):Xu(r,t.out,i)}});mS=Q("$ZodCustom",(e,t)=>{Cn.init(e,t),ut.init(e,t),e._zod.parse=(n,i)=>n,e._zod.check=n=>{let i=n.value,r=t.fn(i);if(r instanceof Promise)return r.then(
s=>V_(s,n,i,e));V_(r,n,i,e)}})});var hS=k(()=>{});var dg=k(()=>{});function iU(){return new pg}var bS,pg,mg,fg=k(()=>{pg=class{constructor(){this._map=new WeakMap,this._idmap=new Map}add(t,...n){let i=n[0];return this._map.set(t,i),i&&typeof i=="object"&&"id"in i&&this.
_idmap.set(i.id,t),this}clear(){return this._map=new WeakMap,this._idmap=new Map,this}remove(t){let n=this._map.get(t);return n&&typeof n=="object"&&"id"in n&&this._idmap.delete(n.id),this._map.delete(
t),this}get(t){let n=t._zod.parent;if(n){let i={...this.get(n)??{}};delete i.id;let r={...i,...this._map.get(t)};return Object.keys(r).length?r:void 0}return this._map.get(t)}has(t){return this._map.has(
t)}};(bS=globalThis).__zod_globalRegistry??(bS.__zod_globalRegistry=iU());mg=globalThis.__zod_globalRegistry});var yS=k(()=>{});function wS(e){return e.checks&&(e.checks=[...e.checks]),e}function vS(e,t){return new e(wS({type:"string",...Qe(t)}))}function kS(e,t){return new e(wS({type:"number",checks:[],...Qe(t)}))}function xS(e,t){
return new e({type:"number",check:"number_format",abort:!1,format:"safeint",...Qe(t)})}function $S(e,t){return new e({type:"boolean",...Qe(t)})}function _S(e,t){return new e({type:"never",...Qe(t)})}function ed(e,t){
return new I_({check:"less_than",...Qe(t),value:e,inclusive:!0})}function Ks(e,t){return new L_({check:"greater_than",...Qe(t),value:e,inclusive:!0})}function Ka(e,t){return new M_({check:"max_length",
...Qe(t),maximum:e})}function Za(e,t){return new D_({check:"min_length",...Qe(t),minimum:e})}function td(e,t){return new F_({check:"string_format",format:"regex",...Qe(t),pattern:e})}function hg(e){return new q_(
{check:"overwrite",tx:e})}function gg(){return hg(e=>e.trim())}function bg(){return hg(e=>e.toLowerCase())}function SS(e,t,n){return new e({type:"custom",check:"custom",fn:t,...Qe(n)})}function ES(e){
let t=new Cn({check:"describe"});return t._zod.onattach=[n=>{let i=mg.get(n)??{};mg.add(n,{...i,description:e})}],t._zod.check=()=>{},t}var CS=k(()=>{Ju();fg();si()});var AS=k(()=>{});var OS=k(()=>{});var Ga=k(()=>{Hs();T_();tg();fS();hS();Ju();lg();si();cg();dg();fg();U_();yS();CS();AS();OS()});var yg=k(()=>{Ga()});function Ai(e){return vS(oU,e)}function wg(e){return kS(NS,e)}function zS(e){return xS(aU,e)}function IS(e){return $S(cU,e)}function uU(e){return _S(lU,e)}function Zs(e,t){return new dU({type:"array",
element:e,...Qe(t)})}function PS(e,t){let n={type:"object",shape:e??{},...Qe(t)};return new LS(n)}function MS(e,t){return new LS({type:"object",shape:e,catchall:uU(),...Qe(t)})}function Va(e,t){return new pU(
{type:"union",options:e,...Qe(t)})}function vg(e,t,n){return!t||!t._zod?new RS({type:"record",keyType:Ai(),valueType:e,...Qe(t)}):new RS({type:"record",keyType:e,valueType:t,...Qe(n)})}function es(e,t){
let n=Array.isArray(e)?Object.fromEntries(e.map(i=>[i,i])):e;return new mU({type:"enum",entries:n,...Qe(t)})}function DS(e,t){return new fU({type:"literal",values:Array.isArray(e)?e:[e],...Qe(t)})}function Ya(e){
return new hU({type:"transform",transform:e})}function jS(e){return new gU({type:"optional",innerType:e})}function FS(e){return new bU({type:"nullable",innerType:e})}function Ja(e,t){return new yU({type:"\
default",innerType:e,get defaultValue(){return typeof t=="function"?t():Ku(t)}})}function qS(e,t){return new wU({type:"prefault",innerType:e,get defaultValue(){return typeof t=="function"?t():Ku(t)}})}
function Oi(e,t){return new vU({type:"pipe",in:e,out:t})}function BS(e,t={}){return SS(kU,e,t)}var Et,oU,NS,aU,cU,lU,dU,LS,pU,RS,mU,fU,hU,gU,bU,yU,wU,vU,kU,US,WS=k(()=>{Ga();si();yg();Et=Q("ZodMiniTyp\
e",(e,t)=>{if(!e._zod)throw new Error("Uninitialized schema in ZodMiniType.");ut.init(e,t),e.def=t,e.type=t.type},{get with(){return this.check},set with(e){Xr(this,"with",e)},parse(e,t){return ng(this,
e,t,{callee:this.parse})},parseAsync(e,t){return ig(this,e,t,{callee:this.parseAsync})},safeParse(e,t){return rg(this,e,t)},safeParseAsync(e,t){return sg(this,e,t)},check(...e){let t=this.def;return this.
clone({...t,checks:[...t.checks??[],...e.map(n=>typeof n=="function"?{_zod:{check:n,def:{check:"custom"},onattach:[]}}:n)]},{parent:!0})},clone(e,t){return Zu(this,e,t)},brand(){return this},register(e,t){
return e.add(this,t),this},apply(e,...t){return t.length===0?e(this):e(this,...t)}}),oU=Q("ZodMiniString",(e,t)=>{J_.init(e,t),Et.init(e,t)});NS=Q("ZodMiniNumber",(e,t)=>{ug.init(e,t),Et.init(e,t)});aU=
Q("ZodMiniNumberFormat",(e,t)=>{X_.init(e,t),NS.init(e,t)});cU=Q("ZodMiniBoolean",(e,t)=>{Q_.init(e,t),Et.init(e,t)});lU=Q("ZodMiniNever",(e,t)=>{eS.init(e,t),Et.init(e,t)});dU=Q("ZodMiniArray",(e,t)=>{
tS.init(e,t),Et.init(e,t)});LS=Q("ZodMiniObject",(e,t)=>{nS.init(e,t),Et.init(e,t),__(e,"shape",n=>n._zod.def.shape,!1)});pU=Q("ZodMiniUnion",(e,t)=>{iS.init(e,t),Et.init(e,t)});RS=Q("ZodMiniRecord",(e,t)=>{
rS.init(e,t),Et.init(e,t)});mU=Q("ZodMiniEnum",(e,t)=>{sS.init(e,t),Et.init(e,t),e.options=[...e._zod.values]});fU=Q("ZodMiniLiteral",(e,t)=>{oS.init(e,t),Et.init(e,t)});hU=Q("ZodMiniTransform",(e,t)=>{
aS.init(e,t),Et.init(e,t)});gU=Q("ZodMiniOptional",(e,t)=>{cS.init(e,t),Et.init(e,t)});bU=Q("ZodMiniNullable",(e,t)=>{lS.init(e,t),Et.init(e,t)});yU=Q("ZodMiniDefault",(e,t)=>{uS.init(e,t),Et.init(e,t)});
wU=Q("ZodMiniPrefault",(e,t)=>{dS.init(e,t),Et.init(e,t)});vU=Q("ZodMiniPipe",(e,t)=>{pS.init(e,t),Et.init(e,t)});kU=Q("ZodMiniCustom",(e,t)=>{mS.init(e,t),Et.init(e,t)});US=ES});var HS=k(()=>{Ga()});var KS=k(()=>{});var ZS=k(()=>{});var GS=k(()=>{Ga();yg();WS();HS();dg();KS();ZS()});var kg=k(()=>{GS()});function Ti(e,t,n){let[i,r,s]=[Number(e),Number(t),Number(n)];return r>=1&&r<=12&&s>=1&&Date.UTC(i,r-1,s)<Date.UTC(i,r,1)?`${String(e)}-${YS(t)}-${YS(n)}`:null}function TU(e){if(!e?.groups)return null;
let{year:t,month:n="",day:i="1"}=e.groups;return Ti(t,JS.get(n)??n,i)}function iE(e,t){for(let n of e){let i=TU(n.exec(t));if(i)return i}return null}function pr(e){let{year:t,month:n,day:i}=tE.exec(e)?.
groups??{};return(dt(e)??Ti(t,n,i)??Ti(t,i,n))!==null}function mr(e){for(let t of/\d{4}/.test(e)?RU.map(n=>n.exec(Dn(e))):[]){if(!t||!pr(t[0]))continue;let{year:n,month:i,day:r}=t.groups??{},[s=null,o]=new Set(
[Ti(n,i,r),Ti(n,r,i)].filter(Boolean));return{date:dt(t[0])??(o?null:s),start:t.index,end:t.index+t[0].length}}return null}function ft(e){if(/^\d{4}-(?:0[1-9]|1[0-2])$/.test(e))return e;let t=iE(OU,nE(
e));return t&&xg(t)}var _U,JS,XS,SU,YS,Xa,xg,QS,eE,EU,tE,CU,AU,$g,OU,nE,dt,RU,Ue=k(()=>{"use strict";V();_U=["january januari jan","february februari pebruari feb peb","march maret mar","april apr","m\
ay mei","june juni jun","july juli jul","august agustus aug agu agt ags agust","september sep sept","october oktober oct okt","november nopember nov nop","december desember dec des"],JS=new Map(_U.flatMap(
(e,t)=>e.split(" ").map(n=>[n,t+1]))),XS=e=>JS.get(e.toLowerCase()),SU=864e5,YS=e=>String(e).padStart(2,"0"),Xa=e=>new Date(e).toISOString().slice(0,10),xg=e=>e.slice(0,7),QS=(e,t)=>Xa(Date.parse(e)+t*
SU);eE=e=>/^\d{4}-\d\d-\d\d$/.test(e)&&dt(e)===e,EU=/(?<!\d)(?<year>\d{4})[-/.](?<month>\d{1,2})[-/.](?<day>\d{1,2})(?!\d)/,tE=/(?<![\d.])(?<day>\d{1,2})[-/.](?<month>\d{1,2})[-/.](?<year>\d{4})(?!\d)/,
CU=/(?<!\d)(?<day>\d{1,2})(?:st|nd|rd|th)?(?: of)?[ -](?<month>[a-z]{3,9})[.,]*[ -](?<year>\d{4})/,AU=/(?<![a-z])(?<month>[a-z]{3,9})\.? (?<day>\d{1,2})(?:st|nd|rd|th)?,? (?<year>\d{4})/,$g=[EU,CU,AU],
OU=[/(?<year>\d{4})[-/. ](?<month>\d{1,2}|[a-z]{3,9})/,/(?<month>\d{1,2}|[a-z]{3,9})[-/., ]{1,2}(?<year>\d{4})/,...$g].map(e=>new RegExp(`^${e.source}$`)),nE=e=>H(Dn(e).toLowerCase());dt=e=>iE($g,nE(e));
RU=[...$g,tE].map(e=>new RegExp(e.source,"i"))});function K(e,t){let n=new Map;for(let i of e){let r=t(i);if(r===null)continue;let s=n.get(r);s?s.push(i):n.set(r,[i])}return n}function fr(e,t,n=(i,r)=>i===r){let i=Math.min(e.length,t.length),[r,s]=[
0,0];for(;r<i&&n(e[r],t[r]);)r+=1;for(;r+s<i&&n(e.at(-1-s),t.at(-1-s));)s+=1;return{start:r,end:s}}var jn,$e=k(()=>{"use strict";jn=(e,t)=>e<t?-1:e>t?1:0});function Qa(e){let t=e.trimEnd(),n=t.endsWith(">")&&/<br ?\/?>$/i.exec(t.slice(-6))?.[0],i=t.length-(n?n.length:0),r=i;for(;t[r-1]==="\\";)r-=1;let s=(i-r)%2===1;return n?s?t:t.slice(0,i):s?t.slice(0,
-1):t}var NU,tt,Fn=k(()=>{"use strict";NU=/`[^`\n]*`|\\([!-/:-@[-`{-~：])/g,tt=e=>e.includes("\\")?e.replace(NU,(t,n)=>n??t):e});var le,Ri=k(()=>{"use strict";le=e=>new Set(e.trim().split(/\s+/))});function qU(e){let t=zU.exec(e),n=IU.exec(e),i=t??LU.exec(e)??n??PU.map(o=>o.exec(e)).find(Boolean);if(!i)return null;let r=i.slice(1).filter(o=>!MU.test(o)),s=i===t||/^r\d/.test(i[0]);return{version:r.
join(" "),rest:me(e.slice(i[0].length)).join(" "),leads:s}}function oE(e,{within:t,first:n,below:i}){let r=ec(e),s=qU(r);if(t!==void 0&&!s?.leads)return/^unreleased$/.test(r)?Ge:null;if(t===void 0&&_g.
test(r))return Ge;if(!s)return n&&Sg.test(me(r).join(" "))?Ge:null;let{version:o,rest:a}=s;return pr(e)?o:Sg.test(a)||_g.test(a)||n&&(jU.test(o)||FU.test(r)||BU(i))?Ge:t===void 0||/^(?:yanked|dibatalkan|$)/.
test(a)||UU(o,t)?o:null}function UU(e,t){let[,n,i="0"]=/^(\d+\.\d+)\.(\d+)/.exec(e)??[];return i!=="0"&&e!==t&&/^\d+\.\d+/.exec(t)?.[0]===n}function hr(e){let t=me(e.replace(/:\w{1,40}:|\]\([^)\s]*\)?/g,
" "));return WU.find(([,n])=>n.test(t.join(" ")))?.[0]??t.join("")}var Ge,Eg,zU,IU,LU,PU,MU,_g,DU,rE,Sg,jU,FU,ec,BU,nd,aE,WU,HU,sE,Cg,Ag,Og,tc=k(()=>{"use strict";Ue();Fn();V();Ri();Ge="Unreleased",Eg=
String.raw`\d+(?:\.[\dx]+)+(?:[-+.]?[a-z\d]+(?:[-+.][a-z\d]+){0,8}| (?:rc|beta|alpha)(?:[ .]?\d{1,3})?\b)?`,zU=new RegExp(String.raw`^(?:v\.? ?|(?:version|versi|release|rilis) v?)?(${Eg})`),IU=new RegExp(
String.raw`^(\S{1,100}?)[ @/-]v?(${Eg})`),LU=new RegExp(String.raw`^\d{4}-\d\d-\d\d\W+(?:version |v)?(${Eg})`),PU=[/^(\d{4}-\d\d-\d\d)/,/^(?:v|version |versi |release |rilis |build |revision |rev\.? ?)(\d+)\b/,
/^(r\d+)\b/,/^(\d+) (?:- |\()/],MU=new RegExp("^(?:vers[a\xE3i\xED]\\p{L}*|release|rilis)$","u"),_g=/\b(?:un-?released|not (?:yet )?released|belum (?:di)?rilis)\b/,DU="v?next|upcoming|pending|planned|\
forthcoming|coming soon|wip|tb[ad]|to be (?:released|determined|announced)|(?:work )?in progress|(?:in |under )?development|develop|devel|dev|snapshot|draft|main|master|trunk|head|mendatang|akan datan\
g|berikutnya|selanjutnya|dalam (?:pengerjaan|pengembangan|proses)",rE="(?:the|current|git|released?|version|changes|branch|date|rilis|versi|perubahan)",Sg=new RegExp(`^(?:${rE} )*(?:(?:${DU})(?: ${rE}\
)*(?: |$))+$`),jU=/[-.](?:wip|dev|snapshot|next)$/,FU=/[\dx?]{4}-[\dx?]{2}-[x?]{2}/,ec=e=>H(Dn(tt(e.slice(0,1e3))).replace(/\]\([^)\s]*\)?|<[^>]*>|\{#[^}]*\}|[[\]*`]/g," ")).replace(/^[^\p{L}\p{N}]+/u,
"").toLowerCase();BU=e=>Sg.test(me(e).join(" ").replace(_g,"next"));nd=e=>/^(.*?\d+(?:\.\d+)+)(?:-[a-z\d]|[. ]?(?:a|b|c|rc|alpha|beta|pre|dev|m)(?![a-z]))/.exec(e)?.[1]??e,aE={added:"ditambahkan|ditam\
bah",changed:"diubah",deprecated:"akan dihilangkan|akan dihapus|usang",removed:"dihilangkan|dihapus",fixed:"diperbaiki",security:"keamanan"},WU=Object.entries(aE).map(([e,t])=>[e,new RegExp(`^(?:${e}|\
(?:${e} )?(?:${t}))$`)]);HU=/^(?:breaking|(?:backwards?)?incompatible)(?:changes?)?$/,sE=le(`
  features newfeatures fixes bugfixes bugs securityfixes enhancements improvements performance performanceimprovements
  changes otherchanges internalchanges additions removals deprecations documentation docs dependencies reverts internal
  maintenance chores refactoring coderefactoring compatibility packaging highlights notes other misc miscellaneous
`),Cg=e=>HU.test(e),Ag=e=>sE.has(e)||sE.has(`${e}s`),Og=e=>Object.hasOwn(aE,hr(e))||Cg(hr(e))||/^(?:features|(?:bug)?fixes)$/.test(hr(e))});function zt(e,t){let n=K(t,({words:i})=>i);return e.filter(({words:i})=>!n.get(i)?.pop())}function rd(e,t){let n=e.slice(0,KU);return n.length>0&&n.filter(t).length*2>=n.length}function ZU(e){let[t,...n]=e.
before?.releases??[];if(!t||t.dated||t.version===Ge||!n[0]?.dated||!rd(n,({dated:c})=>c))return e;let i=c=>c.version===t.version?{...c,version:Ge}:c,r=e.before&&{...e.before,releases:[i(t),...n]},[s,...o]=e.
after?.releases??[];if(!e.after||!s)return{before:r,after:e.after};let a=c=>c.version===t.version?{...c,dated:!0}:c;return{before:r,after:{...e.after,releases:[s.dated?s:i(s),...o.map(a)]}}}function lE(e){
let t=ZU(e),n=a=>K(a?.releases??[],({version:c})=>c),[i,r]=[n(t.before),n(t.after)],s=(t.after?.releases??[]).filter(({version:a})=>a!==Ge&&!i.has(a)),o={before:ht(i.get(Ge)),after:ht([...r.get(Ge)??[],
...s])};return{path:(t.after??t.before)?.path??"",before:i,after:r,newReleases:s,pending:o}}function uE(e,t){let n=new Map(t.map(s=>[s.path,s])),i=(s="")=>{let o=n.get(s);return n.delete(s),o},r=e.map(
s=>({before:s,after:i(s.path)}));for(let s of r.filter(o=>!o.after)){let o=new Set(cE(s.before)),a=[...n.values()].map(c=>({now:c,shared:cE(c).filter(l=>o.has(l)).length}));s.after=i(a.filter(({shared:c})=>c>
0).sort((c,l)=>l.shared-c.shared)[0]?.now.path)}return[...r,...[...n.values()].map(s=>({after:s}))]}function dE({before:e,after:t},n){if(!e||!t)return{before:e,after:t};let i=Tg({before:e,after:t}),r=K(
e.releases,({version:a})=>a),s=({version:a,items:c})=>c.length===ht(r.get(a)).length,o=n.flatMap(({releases:a})=>a).filter(({version:a})=>i.delete(a));return{before:e,after:{...t,releases:[...t.releases,
...o.filter(s)]}}}function Tg({before:e,after:t}){let n=new Set(e?.releases.map(({version:i})=>i));for(let{version:i}of[{version:Ge},...t?.releases??[]])n.delete(i);return n}function Gs(e,t){let[n,i]=[
new Set(id(e)),id(t)];return i.length>0&&i.filter(r=>n.has(r)).length*2>=i.length}function GU({before:e,after:t}){let n=new Set(zt(e,t).flatMap(id));return zt(t,e).map(id).some(i=>i.length>1&&!i.some(
r=>n.has(r)))}var ht,KU,cE,pE,id,nc=k(()=>{"use strict";$e();tc();ht=(e=[])=>e.flatMap(({items:t})=>t);KU=5;cE=e=>(e?.releases??[]).flatMap(({version:t,items:n})=>[t,...n.map(({words:i})=>`${t} ${i}`)]),
pE=({newReleases:e,pending:t})=>e.length>0||t.before.length!==t.after.length||GU(t),id=({words:e})=>e.split(" ").flatMap(t=>t.length>3?t.slice(0,4):[])});function sd({changes:e,afterMerge:t},n){let i=e.flatMap(o=>[...n(o)]),r=t.filter(({path:o})=>!i.some(a=>a.path===o)).flatMap(o=>[...n(o)]),s=y("changelog.merge.hint");return[...i,...r.map(o=>({...o,message:y(
"check.afterMerge",{what:o.message}),hint:s}))]}var ts,Rg=k(()=>{"use strict";U();ts=(e,t)=>({path:e,line:t?.line,source:t?.source})});var Z,be=k(()=>{"use strict";Z=e=>e});function YU(e){let{before:t,after:n,newReleases:i,pending:r}=e,s=[...n].flatMap(([u,d])=>u!==Ge&&t.has(u)?d:[]),[o,a]=[s.at(0),s.at(-1)];if(!(o&&a&&mE(o)>mE(a)))return e;let l=({line:u})=>u<a.line;return{
...e,newReleases:i.filter(l),pending:{...r,after:r.after.filter(l)}}}function JU(e){let t=Ng(e).filter(({items:i})=>i.length>0);if(t.length===0)return e.pending.after.some(fE);let n=(e.before.get(Ge)??
[]).filter(({items:i})=>i.length>0);return rd([...n,...t],({items:i})=>i.every(fE))}function QU(e,t){let n=t.map(hr),i=[...new Set(e.flatMap(o=>o.groups))].map(hr),r=new Set([...n,...i]);if(t.join()!==
ni.changelog.groups.join())return o=>r.has(o);let s=i.some(Ag);return i.length>0&&!s&&!i.some(o=>n.includes(o))?()=>!0:o=>r.has(o)||Cg(o)||s&&Ag(o)}function eW(e,t){let{path:n,before:i,pending:r}=e,s=ht(
Ng(e)),o=i.size>0?s:[],a=QU(s,t),c=d=>[d,...d.split(/: | [-–—(]/,1)].map(hr).some(a),l=d=>d.groups.some(c)?null:hr(d.groups[0]??""),u=K(r.before,l);return[...K(r.after,l)].flatMap(([d,p])=>{let m=u.
get(d)??[];return(p.length>m.length?zt(p,[...m,...o]).slice(m.length-p.length):[]).map(g=>({...ts(n,g),message:g.groups[0]?y("changelog.unknownGroup",{group:te(g.groups[0])}):y("changelog.noGroup"),hint:y(
"changelog.group.hint",{groups:t})}))})}var hE,VU,mE,Ng,fE,XU,gE=k(()=>{"use strict";nc();tc();Rg();$e();vi();be();U();V();hE=Z({id:"changelog-format",level:"error",about:"A version stands twice; a ne\
w release has no real date in a file that has dates; or a new item is in no known group in a file that has groups.",needs:["changelogs","toolWritten"],modes:["change","all"],*check({changelogs:e,toolWritten:t},{
config:n}){yield*sd(e,VU);for(let i of e.changes.filter(({path:r})=>!t.has(r)).map(YU))rd(Ng(i),({dated:r})=>r)&&(yield*XU(i)),JU(i)&&(yield*eW(i,n.changelog.groups))}}),VU=({path:e,before:t,after:n})=>[
...n].flatMap(([i,r])=>{let s=({source:a})=>i===Ge&&/\d+\.\d\S*/.exec(ec(a))?.[0]||"",o=K(t.get(i)??[],s);return[...K(r,s)].flatMap(([a,c])=>c.slice(o.get(a)?.length??1).map(l=>({...ts(e,l),message:y(
"changelog.doubled",{version:i,line:c[0]?.line??1}),hint:y("changelog.doubled.hint")})))}),mE=({version:e})=>e.replace(/\d+/g,t=>t.padStart(20,"0"));Ng=({before:e,newReleases:t})=>e.size>0?[...e.values()].
flat().filter(({version:n})=>n!==Ge):t.slice(1),fE=({groups:e})=>e.length>0;XU=({path:e,newReleases:t})=>t.filter(({dated:n})=>!n).map(n=>({...ts(e,n),message:y("changelog.undated",{version:n.version}),
hint:y("changelog.undated.hint",{version:n.version})}))});var bE,yE=k(()=>{"use strict";be();U();bE=Z({id:"changelog-missing",level:"error",about:"A file that users see changed, and the nearest changelog above it has no new item or release.",needs:["filesWit\
houtItem","toolWritten"],modes:["change"],*check({filesWithoutItem:e,toolWritten:t}){for(let[n,[i="",...r]]of e)t.has(n)||(yield{path:n,message:y("changelog.missing",{path:n,file:i,more:r.length}),hint:y(
"changelog.missing.hint")})}})});function*tW(e){let{path:t,before:n,after:i,pending:r}=e,s=rW(e),o=c=>!s.has(c),a=ht(i.get(Ge));for(let[c,l]of n){let u=i.get(c)??[];if(c===Ge||u.length>l.length)continue;let[d,p]=[ht(l).filter(o),ht(u).
filter(o)],[m]=u,f=zt(d,p),g=f.length>0?zt(m?r.after:a,r.before):[],b=iW(f,g),w=d.length-p.length-(f.length-b.length);if(p.length>d.length){let[x]=zt(p,d),_={version:c,count:p.length-d.length,item:te(
x?.source??"")};yield{...ts(t,x),message:y("changelog.gained",_),hint:y("changelog.gained.hint")}}else if(!m&&(w>0||ht(l).length===0&&vE(c,e).length===0))yield{path:t,message:y("changelog.gone",{version:c,
path:t}),hint:y("changelog.gone.hint")};else if(w>0){let x={version:c,count:w,item:te(b[0]?.source??"")};yield{...ts(t,m),message:y("changelog.lost",x),hint:y("changelog.lost.hint")}}}}function iW(e,t){
let[n,i]=[zt(e,t),new Set(zt(t,e))];return n.length>nW?n:n.filter(r=>{let s=[...i].find(o=>Gs(o,r)&&Gs(r,o));return!(s&&i.delete(s))})}function vE(e,{before:t,after:n}){let i=nd(e);return i===e?[]:[...n.
keys()].filter(r=>r===i||!t.has(r)&&nd(r)===i)}function rW(e){let{before:t,after:n,pending:i}=e,r=new Set;for(let[s,o]of t){let[a,c]=[ht(o),ht(n.get(s))];if(nd(s)===s||c.length>=a.length)continue;let l=zt(
a,c),u=vE(s,e),d=new Set(u.flatMap(g=>ht(t.get(g))).map(({words:g})=>g)),p=u.flatMap(g=>zt(ht(n.get(g)),ht(t.get(g)))),m=K(p,({words:g})=>g),f=zt(p,[...l,...i.before]);for(let g of l){let b=m.get(g.words)?.[0]??
f.find(w=>!r.has(w)&&Gs(w,g));b&&r.add(b),(b??d.has(g.words))&&r.add(g)}}return r}var wE,nW,kE=k(()=>{"use strict";nc();tc();Rg();$e();be();U();V();wE=Z({id:"changelog-released",level:"error",about:"A\
n old release gained or lost an item, or is gone, in the change or in its merge with the base. Items are counted, so one may be reworded or moved back to Unreleased. A release candidate may be folded \
into its release.",needs:["changelogs"],modes:["change"],check:({changelogs:e})=>sd(e,tW)});nW=50});function SE(e){return/^[ -~]*$/.test(e)?e.length:(_E??=new Intl.Segmenter("en"),[..._E.segment(e)].length)}var xE,EE,$E,_E,CE=k(()=>{"use strict";vi();be();U();xE=ni.commits["max-length"],EE=Z({id:"co\
mmit-length",level:"error",about:"The subject has more characters than `commits.max-length`, which is 71 unless set. The ` (#123)` that GitHub adds to a squashed pull request is not counted.",needs:["\
messages"],modes:["change","message"],*check({messages:e},{config:t}){let n=t.commits["max-length"];for(let{subject:i,place:r,byGitHub:s}of e){let o=i.slice(0,$E);if(o.length<=n)continue;let a=SE(o.replace(
/ \(#\d+\)$/,""));if(a<=Math.min(n,xE))continue;let c=s?a:SE(o);if(c<=n)continue;let u={length:n>xE?c:a,typed:c,most:n,cut:i.length>$E};yield{...r,message:y("commit.long",u),hint:y("commit.long.hint")}}}}),
$E=4e3});var AE,OE=k(()=>{"use strict";be();U();V();AE=Z({id:"commit-mood",level:"error",about:"The subject, after prefixes such as `fix(api):`, is surely no command in English or Indonesian. Unknown words and\
 other languages pass.",needs:["messages","judgeMood"],modes:["change","message"],*check({messages:e,judgeMood:t}){for(let{subject:n,place:i}of e){let r=t(n);r&&(yield{...i,message:y("commit.mood",{word:te(
r.word),form:r.form}),hint:y("commit.mood.hint",{command:r.command??null})})}}})});function TE(e,t){let n=i=>oW.test(i)||t.has(i.toLowerCase())||zg(i);for(let[,i=""]of e.matchAll(sW))if(i.split(/[\s,;]+/).some(r=>n(Ie(r,".:`"))))return!0;return!1}var sW,oW,aW,cW,lW,uW,zg,Ig=k(()=>{"\
use strict";V();sW=/\(([^()]{1,500})\)/g,oW=/^(?:(?:[\w.-]+\/[\w.-]+|AB|GH)?#\d+|@[a-z\d][\w/[\]-]*|https?:\/\/\S+)$/i,aW=/^[a-z][a-z\d_]*(?:-[a-z\d_]+)*-\d+$/i,cW=/^(?:(?:bd|beads)-[a-z\d]{3,8}|[a-z][\w-]{0,60}-(?=[a-z]*\d)[a-z\d]{3,8})(?:\.\d+)*$/i,
lW=/-(?:(?:utf|es|py|python|php|node|ipv|https?|oauth|sha|md|mp|base|win|arm|amd|aarch|x|u?int|float|html|css|rc|v|beta|alpha)\d+|\d+(?:bit|px|ms|[kmg]b)|e2e|i18n|l10n|a11y|k8s|2fa)$/i,uW=/^(?:utf|ucs|iso|iec|ieee|rfc|pep|ecma|es|sha\d?|md|crc|aes|rsa|tls|ssl|http|base|latin|windows|cp|x86|arm|gpl|lgpl|agpl|bsd|fips|covid|gpt)-/i,
zg=e=>(aW.test(e)||cW.test(e))&&!uW.test(e)&&!lW.test(e)});var RE,NE=k(()=>{"use strict";Ig();be();U();RE=Z({id:"commit-reference",level:"warning",about:"The message names no task or user in parentheses: `(#12)`, `(org/repo#12)`, `(ABC-12)`, `(ads-004)`, `(bd\
-a1b2)`, `(AB#123)`, `(@login)`, a URL, or a task that has a worklog.",needs:["messages","tasks"],modes:["change","message"],check:({messages:e,tasks:t})=>e.filter(({text:n})=>!TE(n,t)).map(({place:n})=>({
...n,message:y("commit.noReference"),hint:y("commit.noReference.hint")}))})});function zE({subject:e,body:t}){if(dW.test(e))return!0;let n=new Set(me(e)),i=r=>!n.has(r)&&!bW.has(r);return vW(t.join(`
`)).split(`
`).map(r=>r.trim()).filter(r=>!wW(r)&&!hW.test(r)).some(r=>r.split(/\s/).some(s=>!yW(s)&&me(s).some(i)))}var dW,pW,mW,fW,hW,gW,bW,yW,wW,vW,IE=k(()=>{"use strict";V();Ig();dW=/\s(?:because|so that|(?:so|since) (?:it|we|they|you|the|a|an|users?|no|nothing)|to (?:avoid|prevent)|in order to|due to|otherwise|karena|sebab|agar|supaya|sehingga|biar|demi|(?:untuk|guna) (?:menghindari|mencegah))\s+\S/i,
pW=/^(?:[a-z]+(?:-[a-z]+)+|changelog|refs?|references?|closes?|fix(?:es)?|resolves?|issues?|task|ticket|bug|see|links?|cc|pr)\s?:/i,mW=/^(?!why|reason|because|alasan|karena)[a-z]+: (?:\S+(?: \S+)?|[^<]+<[^\s>]+>)$/i,
fW=new RegExp("^(?:[Ff]ix|[Bb]ug|[Ii]ssue|[Rr]oot-[Cc]ause): \\S+(?: \\p{Ll}+){3}","u"),hW=/^(?:#{1,6} |\(cherry picked from commit |[-*] \[[ x]\] |\[(?:skip \w+|ci skip|no ci)\]$|\W{0,4}generated with \[)/i,
gW=/^\W{0,3}(?:https?:\/\/|(?:[\w.-]+\/[\w.-]+|AB|GH)?#\d|@\w|[a-z][\w-]*-\d+\W*$|[\da-f]{7,64}\W*$)/i,bW=new Set("a an the this it and also of to for in see ref refs re part related relates issue tas\
k pr close closes closed fix fixes fixed resolve resolves resolved lihat terkait dan".split(" "));yW=e=>gW.test(e)||zg(Ie(e,"()[].,;:`")),wW=e=>(pW.test(e)||mW.test(e))&&!fW.test(e),vW=e=>e.replace(/<!--[^]*?(?:-->|$)/g,
"")});var LE,PE=k(()=>{"use strict";IE();be();U();LE=Z({id:"commit-why",level:"warning",about:"The body has only trailers, references or the subject again, and the subject has no clause such as `because`, `\
so that`, `karena` or `agar`.",needs:["messages"],modes:["change","message"],check:({messages:e})=>e.filter(t=>!zE(t)).map(({place:t})=>({...t,message:y("commit.noReason"),hint:y("commit.noReason.hint")}))})});var ME,DE=k(()=>{"use strict";vi();be();U();ME=Z({id:"config-changed",level:"warning",about:"The config changed. The check goes by the base's, so the new one holds once it is merged.",needs:["config"],
modes:["change"],check:({config:e})=>e.changed?[{path:_n,message:y("config.changed"),hint:y("config.changed.hint")}]:[]})});var jE,FE=k(()=>{"use strict";vi();be();jE=Z({id:"config-invalid",level:"error",about:"The change leaves the config invalid.",needs:["config"],modes:["change","all"],alwaysFails:!0,check:({config:e})=>e.
problems.map(t=>({...t,path:_n}))})});function od(e){if(++kW%10==0&&Date.now()-qE>=50){qE=Date.now(),setTimeout(e,0);return}let{port1:t,port2:n}=new MessageChannel;t.onmessage=()=>{t.close(),e()},n.postMessage(void 0)}var kW,qE,BE=k(()=>{
kW=0,qE=0});var ic,UE=k(()=>{BE();ic=class e{diff(t,n,i={}){let r;typeof i=="function"?(r=i,i={}):"callback"in i&&(r=i.callback);let s=this.castInput(t,i),o=this.castInput(n,i),a=this.removeEmpty(this.tokenize(s,
i)),c=this.removeEmpty(this.tokenize(o,i));return this.diffWithOptionsObj(a,c,i,r)}diffWithOptionsObj(t,n,i,r){var s;let o=M=>{let E=[];for(let G=M;G;){let de=G.previousComponent;delete G.previousComponent,
E.push(G),G=de}E.reverse(),m&&(E=this.expandDiscarded(E,m,i));let ie=this.buildValues(E,n,t);if(ie=this.postProcess(ie,i),r){od(function(){r(ie)});return}else return ie},a=1,c=t.length+n.length;i.maxEditLength!=
null&&(c=Math.min(c,i.maxEditLength));let l=(s=i.timeout)!==null&&s!==void 0?s:1/0,u=Date.now()+l,d=t.map(M=>this.normalizeToken(M,i)),p=n.map(M=>this.normalizeToken(M,i)),m=this.buildDiscardPlan(t,n,
d,p,i),f=m?m.discard.oldSkNorm:d,g=m?m.discard.newSkNorm:p,b=g.length,w=f.length;if(m&&(c-=m.discard.discardedOld+m.discard.discardedNew),c<0){r&&od(function(){r(void 0)});return}let x={oldPos:-1,lastComponent:void 0},
_=this.extractCommon(x,g,f,0,i);if(x.oldPos+1>=w&&_+1>=b)return o(x.lastComponent);let N=b+1,I=new Array(w+b+3);I[N]=x;let P=-1/0,O=1/0;x.oldPos+1>=w&&(O=-1),_+1>=b&&(P=1);let C=()=>{for(let M=Math.max(
P,-a);M<=Math.min(O,a);M+=2){let E,ie=I[N+M-1],G=I[N+M+1];ie&&(I[N+M-1]=void 0);let de=G&&G.oldPos-M<b,A=ie&&ie.oldPos+1<w;if(!de&&!A){I[N+M]=void 0;continue}if(!A||de&&ie.oldPos<G.oldPos?E=this.addToPath(
G,!0,!1,0,i):E=this.addToPath(ie,!1,!0,1,i),_=this.extractCommon(E,g,f,M,i),E.oldPos+1>=w&&_+1>=b)return o(E.lastComponent)||!0;I[N+M]=E,E.oldPos+1>=w&&(O=Math.min(O,M-1)),_+1>=b&&(P=Math.max(P,M+1))}
a++};if(r)(function M(){od(function(){if(a>c||Date.now()>u)return r(void 0);C()||M()})})();else for(;a<=c&&Date.now()<=u;){let M=C();if(M)return M}}addToPath(t,n,i,r,s){let o=t.lastComponent;return o&&
!s.oneChangePerToken&&o.added===n&&o.removed===i?{oldPos:t.oldPos+r,lastComponent:{count:o.count+1,added:n,removed:i,previousComponent:o.previousComponent}}:{oldPos:t.oldPos+r,lastComponent:{count:1,added:n,
removed:i,previousComponent:o}}}extractCommon(t,n,i,r,s){let o=n.length,a=i.length,c=t.oldPos,l=c-r,u=0;for(;l+1<o&&c+1<a&&this.equals(i[c+1],n[l+1],s);)l++,c++,u++,s.oneChangePerToken&&(t.lastComponent=
{count:1,previousComponent:t.lastComponent,added:!1,removed:!1});return u&&!s.oneChangePerToken&&(t.lastComponent={count:u,previousComponent:t.lastComponent,added:!1,removed:!1}),t.oldPos=c,l}equals(t,n,i){
return i.comparator?i.comparator(t,n):t===n}normalizeToken(t,n){return n.ignoreCase&&typeof t=="string"?t.toLowerCase():t}buildDiscardPlan(t,n,i,r,s){if(s.comparator||this.equals!==e.prototype.equals)
return;let o=Math.min(i.length,r.length),a=0;for(;a<o&&i[a]===r[a];)a++;let c=new Set;for(let m=a;m<i.length;m++)c.add(i[m]);let l=new Set;for(let m=a;m<r.length;m++)l.add(r[m]);function u(m,f){let g=[],
b=[];for(let w=a;w<m.length;w++)!Number.isNaN(m[w])&&f.has(m[w])&&(g.push(m[w]),b.push(w));return{skNorm:g,skToOrig:b}}let d=u(i,l),p=u(r,c);return{prefixLen:a,discard:{oldSkNorm:d.skNorm,newSkNorm:p.
skNorm,oldSkToOrig:d.skToOrig,newSkToOrig:p.skToOrig,discardedOld:i.length-a-d.skNorm.length,discardedNew:r.length-a-p.skNorm.length}}}expandDiscarded(t,n,i){let{prefixLen:r,discard:s}=n,o=r+s.discardedOld+
s.oldSkNorm.length,a=r+s.discardedNew+s.newSkNorm.length,c=[];function l(f,g,b){if(i.oneChangePerToken)for(let w=0;w<f;w++)c.push({added:g,removed:b,count:1});else f&&c.push({added:g,removed:b,count:f})}
l(r,!1,!1);let u=0,d=0,p=r,m=r;for(let f of t)if(f.added)d+=f.count;else if(f.removed)u+=f.count;else{let g=0;for(let b=0;b<f.count;b++){let w=s.oldSkToOrig[u++],x=s.newSkToOrig[d++];(w!==p||x!==m)&&(l(
g,!1,!1),g=0,l(w-p,!1,!0),l(x-m,!0,!1)),g++,p=w+1,m=x+1}l(g,!1,!1)}return l(o-p,!1,!0),l(a-m,!0,!1),c}removeEmpty(t){let n=[];for(let i=0;i<t.length;i++)t[i]&&n.push(t[i]);return n}castInput(t,n){return t}tokenize(t,n){
return Array.from(t)}join(t){return t.join("")}postProcess(t,n){return t}get useLongestToken(){return!1}buildValues(t,n,i){let r=t.length,s=0,o=0,a=0;for(;s<r;s++){let c=t[s];if(c.removed)c.value=this.
join(i.slice(a,a+c.count)),a+=c.count;else{if(!c.added&&this.useLongestToken){let l=n.slice(o,o+c.count);l=l.map(function(u,d){let p=i[a+d];return p.length>u.length?p:u}),c.value=this.join(l)}else c.value=
this.join(n.slice(o,o+c.count));o+=c.count,c.added||(a+=c.count)}}return t}}});function qn(e,t,n){return WE.diff(e,t,n)}var Lg,WE,HE=k(()=>{UE();Lg=class extends ic{tokenize(t){return t.slice()}join(t){return t}removeEmpty(t){return t}},WE=new Lg});var Vs=k(()=>{HE()});function Ys(e,t){let n=H(e)===H(t)?EW:H,i=d=>n(d).split(" ").filter(Boolean),[r,s]=[i(e),i(t)],{start:o,end:a}=fr(r,s),c=CW(r.slice(o,r.length-a),s.slice(o,s.length-a)),l=Pg(r.slice(0,o),0,ad),u={before:l,
after:l};for(let[d,{removed:p,added:m,kept:f}]of c.entries()){let b=d===c.length-1?Pg([...f,...r.slice(r.length-a)],ad,0):Pg(f,ad,ad),w=$W-Math.max(u.before.length,u.after.length);if(d>0&&w<ZE)return KE(
u,"","","\u2026");let x=_=>te(_.join(" "),Math.min(w,xW));u=KE(u,x(p),x(m),b)}return u}function KE({before:e,after:t},n,i,r){let s=(...o)=>H(o.join(" ")).replace(/(?<!\S)…(?: …)+/g,"\u2026");return{
before:s(e,n,r),after:s(t,i,r)}}function Pg(e,t,n){return(e.length>t+n?[...e.slice(0,t),"\u2026",...e.slice(e.length-n)]:e).map(r=>te(r,ZE)).join(" ")}function CW(e,t){let i=e.length+t.length<=_W&&qn(
e,t,{maxEditLength:SW});if(!i)return[{removed:e,added:t,kept:[]}];let r={removed:[],added:[],kept:[]},s=[r];for(let{value:o,added:a,removed:c}of i)r.kept.length>0&&s.push(r={removed:[],added:[],kept:[]}),
r[a?"added":c?"removed":"kept"]=o;return s}function cd(e,{before:t,after:n}){return t?n?y("logs.edited",{name:e,before:t,after:n}):y("logs.edited.removed",{name:e,before:t}):y("logs.edited.added",{name:e,
after:n})}var ad,ZE,xW,$W,_W,SW,EW,ld=k(()=>{"use strict";Vs();$e();U();V();ad=4,ZE=40,xW=300,$W=1500,_W=5e3,SW=200;EW=e=>e.replace(/^[ \t]+|[ \t]{2,}/gm,t=>"\xB7".repeat(t.length)).replaceAll(`
`," \u21B5 ")});function rc(e){let t=e.toSorted((s,o)=>s.line-o.line),[n]=t;if(!n)return null;let i=t.length>1?t.map(({before:s,after:o})=>Ys(s,o)):t,r=s=>i.flatMap(o=>o[s]||[]).join(" \u2026 ").replace(/…(?: …)+/g,
"\u2026");return{before:r("before"),after:r("after"),offset:n.line+AW(n.before,n.after)}}function AW(e,t){if(!t.includes(`
`))return 0;let n=o=>o.normalize("NFC").replace(/[\s*_\\+-]/g,""),i=n(e),r=0,s=t.split(`
`).findIndex(o=>{let a=n(o);return r+=a.length,!i.startsWith(a,r-a.length)});return Math.max(s,0)}var Mg=k(()=>{"use strict";ld()});function Js(e){let[,t,,n,i,r=""]=OW.exec(e)??[],s=t?Ti(t,n,i):null;if(s)return{digits:s.replaceAll("-",""),date:s,slug:r,series:"",isClassic:!0};let[,o,a=""]=TW.exec(e)??[];if(o)return{digits:o,date:null,
slug:a,series:"",isClassic:!0};let[,c="",l="",u,d=""]=RW.exec(e)??[],p=`${c} ${l}`.toLowerCase().match(/[a-z\d]+/g)??[];return u?{digits:u,date:null,slug:d,series:p.join("-"),isClassic:!1}:null}function Bn(e){
let t=Xs(e);if(!t)return null;let[n,i]=[gt(e),Ni(e).replace(/\.\w+$/,"")];if(!/^(?:readme|_?index)$/i.test(i)){let s=Js(i),o=/\.md$/i.test(e)&&!QE.test(s?.slug??"");return s&&{...s,folder:n,markup:t,isClassic:s.
isClassic&&o}}let r=Js(Ni(n));return!r||!r.date&&/^(?:19|20)\d\d$/.test(r.digits)?null:{...r,folder:gt(n),markup:t,isClassic:!1}}function eC(e){let t=Bn(e);return!t||t.isClassic?GE.test(Ni(e)):t.markup===
"markdown"&&GE.test(t.digits)&&(!t.slug||t.digits.length===4)}function ud({folder:e,slug:t,digits:n}){let[i,r]=QE.exec(t)??[];return!!r||!!i&&Number(n)===0||/^[_.]?templates?$/i.test(Ni(e))}function gr(e,t){
let n=[];for(let i of`${t.startsWith("/")?"":e}/${t}`.split("/")){if(i===".."&&n.pop()===void 0)return null;/^\.{0,2}$/.test(i)||n.push(i)}return n.join("/")||"."}var VE,YE,sc,JE,XE,OW,TW,RW,QE,GE,Ni,
gt,Xs,Qs,ai=k(()=>{"use strict";Ue();VE=["doc/adr","docs/adr","docs/decisions","doc/architecture/decisions"],YE=["adr","adrs","docs/adrs","docs/architecture/decisions"],sc=".adr-dir",JE={md:"markdown",
markdown:"markdown",mdx:"markdown",rst:"rst",adoc:"asciidoc",asciidoc:"asciidoc"},XE=Object.keys(JE).map(e=>`*.${e}`),OW=/^(?:adr[-_ ]?)?(\d{4})(-?)(\d\d)\2(\d\d)(?:[-_ ](.*))?$/is,TW=/^(?:adr[-_ ]?)?(\d{1,14})(?:[-_. ](.*))?$/is,
RW=/^((?:[a-z][a-z\d]{0,19}[-_ ]){0,3}?)(?:m?adr((?:[-_ ][a-z]{1,20}){0,2}?)|decision|keputusan)[-_. ]{0,3}(\d{1,14})(?:[-_. ]{1,3}(.*))?$/is,QE=/^(?:(?:m?adr|decision|record)[-_ ]){0,3}(?:(template)|index|readme|toc)$/i,
GE=/^(?:\d\d?|19\d\d|20\d\d)(?!\d)/,Ni=e=>e.slice(e.lastIndexOf("/")+1),gt=e=>e.includes("/")?e.slice(0,e.lastIndexOf("/")):".",Xs=e=>JE[/\.(md|markdown|mdx|rst|adoc|asciidoc)$/i.exec(e)?.[1]?.toLowerCase()??
""];Qs=({folder:e,series:t})=>t?`${e}/${t}`:e});function ye(e){return e.record?e.record.date?e.path:`${Qs(e.record)}/${Number(e.record.digits)}`:e.key??tC(e)}function br({status:e,supersededBy:t,parts:n,record:i}){if(t)return y("records.status.supe\
rsededBy",{id:t});if(e)return y(`records.status.${e}`);let r=i&&n.find(({name:s})=>s==="status")?.text;return r?Es(te(r,20).toLowerCase()):y("records.status.none")}function ue(e,t=Le(e,"heading")){let n=e.
text.split(`
`,t+1)[t];return{path:e.path,line:e.line+t,id:e.id??void 0,source:n,...e.unnamed&&{advisory:!0}}}var pn,Un,oc,pt,An,tC,pe,Le,Ee=k(()=>{"use strict";ai();U();V();pn=e=>e.status==="active"&&!e.archived,
Un=e=>e.status!==null&&e.status!=="active",oc=e=>!!e.record,pt=e=>e.record!==void 0&&e.status===null,An=e=>e.record?.folder??e.path,tC=e=>e.id??H(e.heading);pe=e=>e.id??Ba(e.title||e.heading);Le=(e,t)=>e.
parts.findLast(n=>n.name===t)?.offset??e.parts[0]?.offset??0});function eo({lines:e,kinds:t},n=0,i=e.length){let r=[];for(let s=n;s<i;s+=1){let[o="",a,c]=[e[s],t[s],r.at(-1)];if(a==="blank")continue;let l=a===t[s-1]&&a!=="heading"&&!(a==="text"&&nC.test(o));c&&l?
(c.text+=`
${o}`,c.end+=1):r.push({text:o,start:s,end:s+1})}return r}function dd(e){let t=[],n=!1;for(let i of eo(e)){let r=t.at(-1)??[],[s,o]=[r[0],r.at(-1)],a=nC.test(i.text),c=p=>p&&e.kinds[p.start]==="headin\
g"&&p.text.startsWith("#"),l=o?.end===i.start&&!c(i)&&!c(o),u=/^[ \t]/.test(i.text)||l||a&&n,d=a&&/^\S/.test(i.text)&&i.start-(s?.start??0)>300;s&&u&&!d?(r.push(i),n||=a):(t.push([i]),n=a)}return t}var nC,
ci,to=k(()=>{"use strict";nC=/^\s*(?:[-*+]|\d{1,9}[.)])\s/;ci=e=>e.map(({text:t,start:n},i)=>i>0&&e[i-1]?.end!==n?`
${t}`:t).join(`
`)});function Pe(e){let t=dn(e),n={lines:t,kinds:DW(t),headings:[],items:[],unclosed:null,tooDeep:null},{kinds:i}=n,r=[],s=null;for(let o=i.length;o<t.length;o+=1){let a=t[o]??"",c=a.trimStart(),l=c===a?0:
jW(a.slice(0,a.length-c.length));if(s&&(c===""||l>=s.indent)){i.push(s.kind),s.endsAt(c,l)&&(s=null);continue}if(s=null,c===""){i.push("blank");continue}let u=i[o-1]==="text";if(!MW.test(c)){u||pd(r,l),
i.push("text");continue}let d=l<4?NW.exec(c)?.[1]:void 0;if(d)n.headings.push({index:o,level:d.length,text:FW(c,d),underlined:!1}),pd(r,l),i.push("heading");else if(l<4&&IW.test(c)&&r.length===0&&qW(n,
o-1)){let p=c.startsWith("=")?1:2;n.headings.push({index:o-1,level:p,text:(t[o-1]??"").trim(),underlined:!0}),i.push("rule")}else if(zW.test(c)&&c.replace(/\s/g,"").length>=3)pd(r,l),i.push("rule");else{
let p=LW.exec(c)?.[0]??"",m=c.slice(p.length);if((p||!u||rC.test(m)||/^[<>]/.test(m))&&pd(r,l),r.length+BW(c)>yr)return{...n,tooDeep:o};p&&(l<4||r.length>0)&&(r.length===0&&n.items.push(o),r.push(l+Math.
max(p.length,2)));let f=UW(m,o,r.at(-1)??(l<4?0:4));i.push(f?.kind??"text"),s=f?.kind==="hidden"&&f.endsAt(m,l)?null:f}}return{...n,unclosed:s&&{index:s.index,kind:s.kind}}}function DW(e){if(e[0]?.trimEnd()!==
"---"||!e[1]?.trim())return[];let t=e.findIndex((n,i)=>i>0&&n.trimEnd()==="---");return new Array(t+1).fill("hidden")}function pd(e,t){for(;(e.at(-1)??0)>t;)e.pop()}function FW(e,t){let n=e.slice(t.length).
trimEnd(),i=Ie(n,"#");return(/\s$/.test(i)?i:n).trim()}function BW(e){let t=0;for(iC.lastIndex=0;t<=yr&&iC.test(e);)t+=1;return t}function UW(e,t,n){let i=rC.exec(e)?.[0];if(i){let s=a=>a.startsWith(i)&&
Ie(a.trimEnd(),i)==="",o=n===4?1/0:n+3;return{index:t,indent:n,kind:"fence",endsAt:(a,c)=>c<=o&&s(a)}}if(e.startsWith("<!--"))return{index:t,indent:n,kind:"hidden",endsAt:s=>s.lastIndexOf("-->")>s.lastIndexOf(
"<!--")};let r=e.startsWith("<")&&PW.find(([s])=>s.test(e))?.[1];return r?{index:t,indent:n,kind:"hidden",endsAt:s=>s.toLowerCase().includes(r)}:null}var yr,NW,zW,IW,LW,iC,rC,PW,MW,jW,qW,wr,Wt=k(()=>{
"use strict";U();V();yr=50,NW=/^(#{1,6})(?:\s|$)/,zW=/^(?:-[- \t]*|\*[* \t]*|_[_ \t]*)$/,IW=/^(?:={2,}|-{2,})[ \t]*$/,LW=/^(?:[-*+]|\d{1,9}[.)])(?:[ \u00a0]{1,4}(?! )|\s|$)/,iC=/[ \t]*(?:>|(?:[-*+]|\d{1,9}[.)])[ \t])/y,
rC=/^(?:`{3,}(?=[^`]*$)|~{3,})/,PW=[...["pre","script","style","textarea"].map(e=>[new RegExp(`^<${e}(?=[\\s>]|$)`,"i"),`</${e}>`]),[/^<\?/,"?>"],[/^<!\[CDATA\[/,"]]>"],[/^<![a-z]/i,">"]],MW=/^[-*+_=#>`~<\d]/;
jW=e=>(e.includes("	")?e.replace(/ {0,3}\t/g,"    "):e).length;qW=({kinds:e,lines:t},n)=>e[n]==="text"&&e[n-1]!=="text"&&!/^(?: {4}|\t| *>)/.test(t[n]??"");wr=(e,t)=>({path:e,problem:y("file.tooDeep",
{path:e,levels:yr,line:t+1}),fix:y("file.tooDeep.fix")})});function Dg({lines:e,kinds:t},n,i=()=>!1){let[,r,s=""]=t[n]==="text"&&sC.exec(e[n]??"")||[];if(!r)return null;let o=n+1,a=()=>t[o]==="text"?e[o]??"":"";if(!vr(r)){let c=s.trim();return c===""&&([c,o]=
[a().trim(),o+1]),WW.test(a().trim())&&oC.test(`${c} ${a().trim()}`)&&([c,o]=[`${c} ${a().trim()}`,o+1]),oC.test(c)?{label:no(r),text:c,end:o}:null}for(let c=o;c<e.length;c+=1){let l=e[c]??"";if(l.trim()===
"")continue;if(!(c===o&&a()!==""&&!sC.test(l)&&!i(l))&&!/^(?: {4}|\t)/.test(l))break;o=c+1}return{label:no(r),text:[s,...e.slice(n+1,o)].join(`
`).trim(),end:o}}function*cC(e,t){for(let n=0;n<e.lines.length;n+=1){let i=e.lines[n]?.includes("]:")&&Dg(e,n,t);i&&(yield{...i,start:n},n=i.end-1)}}function lC(e,t){let n=new Map;for(let{label:i,text:r}of cC(
e,t))n.has(i)||n.set(i,r);return n}function uC(e,t){let n=new Map,i=[e];for(let r of i)for(let[,s=""]of r.matchAll(aC)){let o=no(s),a=t.get(o);a===void 0||n.has(o)||(n.set(o,a),vr(o)&&i.push(a))}return n}
function kr(e,t){if(!e.includes(t?.size?"]":"]:"))return e;let n=Pe(`
${e}`),{lines:i,kinds:r}=n,s=new Map(t),o=K(e.matchAll(aC),([,u=""])=>no(u)),a=0;for(let{label:u,text:d,start:p,end:m}of cC(n))vr(u)||u==="//"||r[p-1]==="text"&&p!==a||(s.has(u)||s.set(u,d),a=m,(/[/#:]|\.\w/.
test(d)||(o.get(u)?.length??0)>1)&&i.fill("",p,m));let c=[];return i.forEach((u,d)=>{let[p,m]=[r[d]!=="fence"&&r[d]!=="hidden",c.at(-1)];m?.isProse===p?m.lines.push(u):c.push({isProse:p,lines:[u]})}),
c.map(u=>u.isProse?KW(u.lines.join(`
`),s):u.lines.join(`
`)).join(`
`).slice(1)}function KW(e,t){let n=[];return e.replace(HW,(i,r,s,o)=>{i==="["&&n.push(o+1),i===`

`&&(n.length=0);let a=i.startsWith("]")?n.pop():void 0;if(a===void 0||e[o+i.length]==="("&&!s)return i;let c=no(s||(o-a>999?"":e.slice(a,o))),l=vr(c)?void 0:t.get(c);if(l!==void 0)return`](${l})${`
`.repeat(i.split(`
`).length-1)}`;let u=s&&vr(s)&&t.get(no(e.slice(a,o)));return u&&!vr(e.slice(a,o))?`](${u})${i.slice(1)}`:i})}var sC,WW,oC,aC,HW,no,vr,io=k(()=>{"use strict";$e();V();Wt();sC=/^ {0,3}\[((?:[^\]\\]|\\.){1,999})\]:(.*)/,
WW=/^(?:".*"|'.*'|\(.*\))$/,oC=/^(?:<[^<>]*>|[^\s<]\S*)(?:[ \t]+(?:".*"|'.*'|\(.*\)))?$/,aC=/\[([^[\]]{1,999})\]/g,HW=/\\.|(?<!`)(`{1,9})(?!`)(?:(?!\n\n)[^]){1,999}?(?<!`)\1(?!`)|\n\n|\[|\](?:\[([^[\]]{0,999})\])?/g,
no=e=>H(e).toLowerCase(),vr=e=>e.startsWith("^")});var jg=D((Kae,dC)=>{dC.exports=require("./formatter.cjs")["src/core/markdown/prettier.ts"]()});var ro={};qt(ro,{default:()=>pC.default});var pC,mC=k(()=>{Be(ro,ze(jg()));pC=ze(jg())});async function Wn(e){for(ac.size>5e3&&ac.clear();;){let t=qg();try{let i=await e();if(t())return i}catch(i){if(t())throw i}let{formatCode:n}=await Promise.resolve().then(()=>(mC(),ro));for(let[i,r]of md)
ac.set(i,await n(r.language,r.text)),md.delete(i)}}function qg(){let e=Fg;return()=>Fg===e}function YW(e){let t=`${e.language}
${e.text}`;return ac.has(t)||(md.size<5e3&&md.set(t,e),Fg+=1),ac.get(t)??null}function fC({language:e,text:t},n){let i=gC(JW(t)).split(`
`).filter(a=>a.trim()!==""),r=i.map(a=>a.replaceAll("	"," ".repeat(n)).search(/\S/)),s=new Map([...new Set(r)].sort((a,c)=>a-c).map((a,c)=>[a,c])),o=VW.test(e)?a=>a.trim().replaceAll("	"," "):Bg;return i.
map((a,c)=>`${s.get(r[c]??0)??0} ${o(a)}`).join(`
`)}function bC(e,t){if(e.text===t.text)return!0;if(e.text.length+t.text.length>1e5)return!1;let n=e.language||t.language,[i,r]=n?[e,t].map(({text:o})=>YW({language:n,text:o})):[];if(i&&r)return hC(i)===
hC(r);let s={...t,language:e.language};return ZW.some(o=>fC(e,o)===fC(s,o))}var ZW,GW,VW,ac,md,Fg,Bg,gC,JW,hC,xr=k(()=>{"use strict";ZW=[4,1,8],GW=/("""|\x27{3}|`)[^]{0,9999}?\1|<<[-~]?['"]?(\w{1,40})['"]?[^]{0,9999}?^[ \t]*\2\b/gm,
VW=/^(?:|te?xt|plain(?:text)?)$/i,ac=new Map,md=new Map,Fg=0;Bg=e=>e.trim().replaceAll("	"," ").replace(/^[^"'`]+/,t=>t.replace(/ +/g," ")),gC=e=>e.replace(GW,t=>t.split(`
`).map(n=>n.trimEnd().replace(/[ \t]/g,"")).join(""));JW=e=>/^[ \t]*(?!\$\s)\S/m.test(e)?e:e.replace(/^([ \t]*)\$\s+/gm,"$1"),hC=e=>gC(e).replaceAll("	"," ").replace(/\n{2,}/g,`
`)});var Ug=D((Vae,yC)=>{yC.exports=require("./markdown.cjs").unified()});var so={};qt(so,{default:()=>wC.default});var wC,vC=k(()=>{Be(so,ze(Ug()));wC=ze(Ug())});var Wg=D((Jae,kC)=>{kC.exports=require("./markdown.cjs")["remark-parse"]()});var oo={};qt(oo,{default:()=>xC.default});var xC,$C=k(()=>{Be(oo,ze(Wg()));xC=ze(Wg())});var Hg=D((Qae,_C)=>{_C.exports=require("./markdown.cjs")["micromark-extension-gfm-table"]()});var ao={};qt(ao,{default:()=>SC.default});var SC,EC=k(()=>{Be(ao,ze(Hg()));SC=ze(Hg())});var Kg=D((tce,CC)=>{CC.exports=require("./markdown.cjs")["mdast-util-gfm-table"]()});var co={};qt(co,{default:()=>AC.default});var AC,OC=k(()=>{Be(co,ze(Kg()));AC=ze(Kg())});function XW(){let{unified:e}=(vC(),oa(so)),t=($C(),oa(oo)).default,{gfmTable:n}=(EC(),oa(ao)),{gfmTableFromMarkdown:i}=(OC(),oa(co));return e().use(t).data("micromarkExtensions",[n(),{disable:{null:["\
attention"]}}]).data("fromMarkdownExtensions",[i()])}var QW,TC,RC=k(()=>{"use strict";TC=e=>(QW??=XW()).parse(e)});function NC(e){let t={text:"",code:[],numbers:[]},n=e.map(r=>(r.match(tH)?.length??0)>eH?iH(r):Vg(TC(/```|~~~/.test(r)?r:nH(r)),t)),i=H(n.join(" ")).replace(/ ?\* ?/g,"*");return{...t,text:i.normalize(
"NFC")}}function Vg(e,t){let n=(i="")=>"children"in e?e.children.map(r=>Vg(r,t)).join(i):"";switch(e.type){case"text":return fd(e.value);case"break":return" ";case"inlineCode":return nn("code",Bg(e.value.
replace(/\n\s*/g," ")).replaceAll(" ","\x07").replaceAll("*","\b"));case"html":return/^\s*<pre\b/i.test(e.value)?(t.code.push({language:"",meta:"",text:e.value}),nn("pre","")):nn("html",e.value);case"\
code":return t.code.push({language:e.lang??"",meta:H(e.meta??""),text:e.value}),nn("fence","");case"link":{let i=n();return!e.title&&[e.url,e.url.replace(/^mailto:/,"")].some(r=>fd(r)===i)?i:nn(`link ${e.
url.startsWith("#")?e.url.toLowerCase():e.url} ${e.title??""}`,i)}case"image":return nn(`image ${e.url} ${e.title??""}`,fd(e.alt??""));case"definition":return nn(`definition ${e.url} ${e.title??""}`,e.
identifier);case"linkReference":return nn(`reference ${e.identifier}`,n());case"imageReference":return nn(`image ${e.identifier}`,e.alt??"");case"list":return rH(e,t);case"paragraph":return n();case"h\
eading":return nn(`heading ${e.depth}`,Yg(n()));case"tableCell":return nn(e.type,n());case"tableRow":return nn(e.type,n(" ").split(nn("tableCell","")).join("	").trimEnd().replaceAll("	",""));case"blo\
ckquote":case"thematicBreak":return nn(e.type,n(" "));default:return n(" ")}}function rH(e,t){return e.children.map(({children:i},r)=>{e.ordered&&t.numbers.push(r===0?e.start??1:null);let[s="",...o]=i.
map(c=>Vg(c,t)),a=o.length>0?` ${Gg.join(o.join(" "))}`:"";return Zg.join(`${e.ordered?"#.":"-"} ${s}${a}`)}).join(" ")}var eH,tH,nn,Zg,Gg,fd,nH,iH,Yg,Jg=k(()=>{"use strict";V();Fn();xr();RC();eH=3e3,
tH=/[[\]<`|\\\n]/g,nn=(e,t)=>`${e}${t.trim()}`,Zg=["",""],Gg=["",""],fd=e=>e.replace(/[\p{L}\p{N}]_+(?=[\p{L}\p{N}])|(_)/gu,(t,n)=>n?"*":t).replace(new RegExp("\\p{Cc}","gu")," ").replace(/<(www\.[^\s<>]{1,999})>/g,
"$1"),nH=e=>e.replace(/^( {0,3})\[(\^[^\]\s]{1,998})\]:\s*/gm,"$1-   $2: ").replace(new RegExp("^(#{1,6})(?=\\p{L})","gmu"),"$1 ").replace(/`[^`\n]{0,999}`|(?<![\\\]])\(([^()\n]{1,999})\)\[(?!\^)([^\]\s]{1,999})\](?!\()/g,
(t,n,i)=>n?`[${n}](${i})`:t);iH=e=>fd(tt(e.replace(/^[ \t]+(?=\S)/gm,t=>`\u21E5${t.length}`))).replace(/ {2,}/g," ").replace(/ ?\| ?(?:(:?)-+(:?)(?= ?\|))?/g,"|$1$2");Yg=e=>e.replace(/\s?[.,;:!。，；：！]{1,9}$/,
"")});function It(e,t){if(e===t)return!0;let[n,i]=[zC(e),zC(t)],r=o=>!o.test(n)&&!o.test(i),s=H(n)===H(i);return s&&r(oH)?!0:!s&&(r(sH)||r(aH)&&hd(n)!==hd(i))?!1:[...new Set([n,dH(n)])].some(o=>uH(IC(o),IC(
i)))}function uH(e,t){let{start:n,end:i}=fr(e,t),r=s=>NC(s.slice(n,s.length-i));return pH(r(e),r(t))}function dH(e){let{lines:t,items:n}=Pe(`
${e}`);for(let i of n)t[i]=t[i]?.replace(/^ +(?=[-*+])/,"")??"";return t.slice(1).join(`
`)}function pH(e,t){let n=([s,o],{text:a})=>H(a.replaceAll(s,"").replaceAll(o,"")).replace(/ ?\* ?/g,"*");if(![Zg,Gg].some(s=>n(s,e)===n(s,t)))return!1;let i=(s,o)=>s===null||[s,1,null].includes(t.numbers[o]??
null),r=e.code.filter((s,o)=>{let a=t.code[o];return a?.meta!==s.meta?!0:!(lH.test(s.language)?It(s.text,a.text):bC(s,a))});return e.numbers.every(i)&&r.length===0}var sH,oH,aH,cH,lH,zC,hd,IC,ns=k(()=>{
"use strict";$e();V();to();xr();Wt();Jg();sH=/[*_\\`~<>[\]&|#+=]|^[^\S\n]*(?:-|\d+[.)])/m,oH=/`|~~~|<pre|(?:^|\n[ \t]*\n)[ \t]+\S|^[ \t>]+(?:[-*+]|\d+[.)])\s|^[ \t]*#/im,aH=/&#?\w+;|<\w+:|\]\(<?#|```|~~~/,
cH=/\[X\](?<=[-*+.)]\s{1,4}\[X\])/g,lH=/^(?:md|markdown|mdx)$/i;zC=e=>e.normalize("NFC").replace(cH,"[x]"),hd=e=>e.replace(/[^a-z\u00c0-\u1fff\u3040-\ud7ff]+/gi,""),IC=e=>dd(Pe(`
${e}`)).map(ci)});function LC(e,t,n,i){let r=u=>u.map(d=>hd(n(d))),s=(e.length>1||t.length>1)&&qn(r(e),r(t),{maxEditLength:mH});if(!s)return[{old:e,now:t,next:t.length}];let o={old:[],now:[],next:0},a=[o],[c,l]=[0,0];for(let{
added:u,removed:d,count:p}of s)for(let m=0;m<p;m+=1){let[f,g]=[u?void 0:e[c++],d?void 0:t[l++]];if(f&&g&&i(n(f),n(g))){a.push(o={old:[],now:[],next:l});continue}f&&o.old.push(f),g&&o.now.push(g),o.next=
l}return a.filter(u=>u.old.length+u.now.length>0)}function is(e,t){if(e===t)return[];let n=o=>dd(Pe(`
${kr(o)}`)),[i,r]=[n(e),n(t)],s=(o,a)=>!!o&&!!a&&It(ci(o),ci(a));return LC(i,r,ci,It).flatMap(o=>{if(s(o.old.flat(),o.now.flat()))return[];let{start:a,end:c}=fr(o.old,o.now,s),[l,u]=[o.old,o.now].map(
p=>p.slice(a,p.length-c).flat()),d=r[o.next-c]?.[0]??r.at(-1)?.at(-1);return fH(l??[],u??[],d)})}function fH(e,t,n){let i=(a="")=>a.length-a.trimStart().length,r=i(t[0]?.text)-i(e[0]?.text),o=LC(e,t,({
text:a})=>a,(a,c)=>i(a)+r===i(c)&&It(a.trim(),c.trim()));return(o.length>0?o:[{old:e,now:t,next:t.length}]).map(a=>({before:ci(a.old),after:ci(a.now),line:((a.now[0]??t[a.next]??n)?.start??1)-1}))}var mH,
gd=k(()=>{"use strict";Vs();$e();to();io();Wt();ns();mH=400});function yd(e){let t=Pe(e);return Xg(t)(t.lines.length)!==""}function Xg({lines:e,kinds:t}){let n=[],i=0;return r=>{for(;i<r;i+=1){let s=e[i]??"";if(t[i]==="fence"||!s.includes("<"))continue;let o=t[i]===
"hidden"?/-->((?:(?!-->).)*)$/.exec(s.slice(-999))?.[1]??"":s,a=MC.test(o.replace(/`[^`]{0,999}`/g,"`"));for(let[,c,l,u=""]of o.matchAll(hH)){let d=l?.toLowerCase(),p=c?n.findLastIndex(m=>m.name===d):
-1;p>=0?n.splice(p,1):d&&!c&&a&&n.push({name:d,tag:`<${H(d+u)}>`}),n.length>20&&n.shift()}}return n.map(({tag:s})=>s).join(" ")}}var PC,hH,MC,bd,cc=k(()=>{"use strict";V();Wt();PC="a|article|aside|b|b\
lockquote|center|code|del|details|dialog|div|em|font|i|ins|kbd|mark|noscript|q|s|section|small|span|strike|strong|sub|summary|sup|table|template|u",hH=new RegExp(`\`[^\`]{0,999}\`|\\\\.|<(/?)(${PC})(?\
=[\\s>]|$)([^<>]{0,999})`,"gi"),MC=new RegExp(`^[ \\t]*</?(?:${PC})(?=[\\s>]|$)|<(?:s|strike|del|details)[\\s>]`,"im"),bd=e=>e.includes("<")&&MC.test(e)});function zi(e){let t=new Map,n=0;return(i,r,s)=>{if(t.has(i))return t.get(i);let o=r();return s?.()===!1||(n>e&&t.clear(),n=(t.size>0?n:0)+i.length,t.set(i,o)),o}}var lc=k(()=>{"use strict"});function eb(e){let t=e.replace(/[#?].*/,"").replaceAll("%20"," ").replace(/\/(?:(?:readme|index)\.\w+)?$/i,""),[,n="",i]=/^(.*?)(?:\.([a-z]{2,8}))?$/is.exec(Ni(t))??[],r=/^(?:md|mdx|markdown|rst|adoc|asciidoc|html)?$/i.
test(i??"")?Js(n):null;return!r||!i&&!r.slug&&!/adr/i.test(n)?null:/^(?:\.\.?\/)*[^/]*$/.test(t)||/adr|decision|keputusan/i.test(t)||!r.date&&/^0\d\d/.test(r.digits)&&!t.includes("://")?r:null}function qC(e,t){
for(let n of bH){n.lastIndex=t;let i=n.exec(e)?.groups;if(!i)continue;let[r,s]=[i.text??"",i.target??i.spaced],o=eb(s??i.label??""),a=r||(i.label??""),c=FC.exec(a),l=s?c?.[0]===a:c?.index===0||/^\d{1,4}\\?\.\s/.
test(a),u=o?vH(r,o):l;return{end:n.lastIndex,namesRecord:u}}return Qg.lastIndex=t,Qg.test(e)?{end:Qg.lastIndex,namesRecord:!0}:null}function vH(e,{digits:t,slug:n}){let[i,r]=[me(e),me(n)];return i.slice(
0,4).some(s=>Number(s.replace(/^adr/,""))===Number(t))?!0:i.filter(s=>r.includes(s)).length*2>=i.length}function BC(e){let t=e.match(uc)?.find(wd)?.replace(/[#?].*/,"");if(t&&!t.includes("://")){let i=t.
replaceAll("%20"," ").replace(/\/$|\.html$/,"");return/\.(?:md|mdx|markdown|rst|adoc|asciidoc)$/i.test(i)?i:`${i}.md`}let n=/\b\d{8}-[\w-]{1,200}/.exec(e)?.[0]??(FC.exec(e)??yH.exec(e))?.[1];return n?
`${n}.md`:null}function UC(e,t,n){let i=new Map,r=o=>o.replace(wH,a=>{let c=eb(a);if(!c)return a;let l=`${/^\w+:\/\/.*\//.exec(a)?.[0]??""} ${Number(c.digits)}`,u=i.get(l)??a;i.set(l,u);let d=n(a);return d&&
d!==n(u)?a:u}),s=r(t);return[r(e),s]}function WC(e,t,n,i){let r=(o,a)=>!/^\w+:/.test(a)&&gr(o,a),s=new Map(n.match(uc)?.map(o=>[r(i,o),o]));return e.replace(uc,o=>{let a=r(t,o);return a&&s.get(a)||o})}
var DC,gH,bH,jC,FC,Qg,yH,uc,wH,wd,vd,lo=k(()=>{"use strict";V();ai();DC=String.raw`(?![a-z\d]|_+[a-z\d])`,gH=String.raw`(?:[^[\]]|\[[^[\]]{0,100}\]){0,500}`,bH=[String.raw`\[\[(?<target>[^[\]|]{1,300})(?:\|(?<text>[^[\]]{1,300}))?\]\]`,
String.raw`\[(?<text>${gH})\]\(\s*(?:<(?<spaced>[^<>]{1,500})>|(?<target>[^\s()<>]{1,500}))\s*\)`,String.raw`\[(?<text>[^[\]"']{1,300})\](?:\[(?<label>[^[\]]{0,300})\])?(?![(:])`,String.raw`(?::\w{1,20}:)?\x60(?:(?<text>[^\x60<>]{1,300})<(?<target>[^\x60<>]{1,500})>|(?<label>[^\x60<>]{1,300}))\x60_{0,2}`,
String.raw`(?:xref:|link:|(?=https?:))(?<target>[^\s[\]]{1,500})\[(?<text>[^[\]]{0,300})\]`,String.raw`<<(?<target>[^\s<>,]{1,500})(?:,(?<text>[^<>]{0,300}))?>>`,String.raw`<?(?<target>https?://[^\s<>|]{0,500}[a-z\d/])>?`,
String.raw`(?<target>(?:[\w.-]{1,100}/){0,9}[\w-]{1,200}\.(?:md|rst|adoc)${DC}|\d{3,8}-[a-z][\w-]{0,200})`].map(e=>new RegExp(e,"iy")),jC=String.raw`(?:[a-z][a-z\d]{0,9}-){0,2}(?:adr(?:-[a-z]{1,20}(?=-))?[-_\s#]{0,2}|decision-)(\d{1,14})${DC}`,
FC=new RegExp(String.raw`(?<![a-z\d])${jC}`,"i"),Qg=new RegExp(jC,"iy"),yH=/\b(?:by|oleh)\W{1,6}(\d{1,14})(?![\d-])/i,uc=/(?<=\]\(|\]: ?|xref:|link:|<<|include:: ?|\.\. _[^:\n]{1,200}: |href=")[^\s()<>[\],#"]{1,500}|(?<=\]\(<|\]: ?<|:doc:`|\[\[| <)[^\n<>[\]`|#]{1,500}(?=[>`\]|#])/g,
wH=new RegExp(String.raw`(?<=[(:<"[\x60]|: )(?:${uc.source}|(?<=[[\x60])[\w./-]{1,300}\.(?:md|rst|adoc)(?=[\]\x60])|(?<=\[)\d{3,8}-[\w-]{1,200}(?=\]\())`,"g");wd=e=>eb(e)!==null;vd=e=>e.replace(/(?<=\]\()[^()]{1,500}(?=\))|https?:\/\/[^\s[\]<>]{1,500}/g,
"\u2026").replace(uc,"\u2026")});function Ii(e,t,n){return e.lastIndex=n,e.exec(t)}function JC(e,t){let n=Ii(TH,e,t)?.[0];return n&&(/^\d+\W\d+\W\d/.test(n)||ft(n)||me(n).some(XS))?n:void 0}function $r(e){for(let{index:t}of/\d{4}/.test(
e)?e.matchAll(/[\p{L}\p{N}]+/gu):[]){let n=JC(e,t);if(n)return n}}function NH(e,t,n){if(Ii(AH,e,t))return;let i=Li(CH,e,t),r=Ii(YC,e,i),s=l=>{let u=[Li(KC,e,l)];for(;u.length<xH;)u.unshift(Li(KC,e,u[0]??
l));for(let d of u){let p=me(e.slice(l,d)).join(" "),f=Object.entries(n).find(([g])=>p&&me(g).join(" ")===p)?.[1]??_H.get(p);if(f)return{start:l,end:d,meaning:f,isPast:!1}}},o=s(i),a=o??(r?.[0]?s(i+r[0].
length):void 0);if(!a||o)return a;let c=!!r?.groups?.past;return r?.groups?.partly&&a.meaning!=="proposed"?{...a,start:i,meaning:"accepted",isPast:c}:{...a,isPast:c}}function Ct(e,t,n={}){let i={end:t,
words:[],hasDate:!1,hasLink:!1,hasRelation:!1},r=[],[s,o,a]=[t,!1,!1],c,l=u=>{i.words.push(...r),[r,s,i.end]=[[],u,nb(e,u)]};for(let u=0;s<e.length&&u<$H;u+=1){let d=Li(SH,e,s),[p,m]=[JC(e,d),qC(e,d)],
f=p?void 0:NH(e,d,n),g=r.at(-1)??i.words.at(-1),b=f??(g?.meaning==="proposed"&&!p&&!m);if(g&&b&&OH.test(e.slice(s,d))&&(g.isPast=!0),p)g&&!g.date?g.date=p:c=p,i.hasDate=!0,l(d+p.length);else if(m&&(m.
namesRecord?o||!g||g.meaning!=="accepted":a))[i.hasLink,i.hasRelation,a]=[!0,i.hasRelation||o||!!g,!1],l(m.end);else if(f){let w=/(?:~~|<s>|<del>|\[ \] )[*_]{0,2}$/.test(e.slice(Math.max(s,d-9),d));r.
push({...f,isPast:f.isPast||w,date:c});let x=i.words.every(({isPast:_})=>_)||f.isPast||c!==void 0;[s,c]=[f.end,void 0],o||=!!Ii(tb,e,f.isPast?Li(YC,e,d):d),(x||Ii(RH,e,s))&&l(s)}else if(a&&Ii(VC,e,d))
[i.hasLink,i.hasRelation,a]=[!0,!0,!1],l(Li(VC,e,d));else if(Ii(tb,e,d))[s,o]=[Li(tb,e,d),!0];else if(Ii(ZC,e,d))s=Li(ZC,e,d),a=g?.meaning==="superseded"&&!i.hasLink&&/^(?:by|oleh)$/i.test(e.slice(d,s));else if("\
[`".includes(e.charAt(d)||"."))s=d+1;else break}return i}var HC,kH,xH,$H,_H,uo,kd,SH,EH,CH,AH,OH,YC,KC,tb,ZC,GC,TH,VC,RH,Li,nb,xd,ib,XC,$d,QC,Pi=k(()=>{"use strict";Ue();V();lo();HC={accepted:`accepte\
d, approved, adopted, agreed, decided, ratified, confirmed, enacted, final, finalized, finalised,
    implementable, implementing, implemented, done, complete, completed, active, current, effective, in effect, in force,
    in use, amended, superseded in part, diterima, disetujui, disepakati, diputuskan, ditetapkan, diadopsi, diterapkan, dilaksanakan,
    diimplementasikan, berlaku, aktif, selesai`,proposed:`proposed, proposal, proposing, draft, drafted, drafting, pending, provisional, tentative, undecided, review,
    in review, under review, ready for review, in consideration, under consideration, discussion, in discussion,
    under discussion, rfc, request for comments, tbd, to be decided, wip, work in progress, on hold, deferred, postponed,
    awaiting, needs review, final draft, final review, active discussion, not decided, not yet, diusulkan, usulan, diajukan, draf, rancangan, konsep, menunggu, ditunda, tertunda,
    sementara, ditinjau, sedang ditinjau, dalam tinjauan, dalam peninjauan, dibahas, sedang dibahas, dalam pembahasan,
    belum diputuskan, belum diterima, belum disetujui`,rejected:`rejected, declined, denied, not accepted, not adopted, not approved, invalidated,
    deprecated, withdrawn, reverted, reversed, revoked,
    rescinded, rolled back, abandoned, dropped, discarded, cancelled, canceled, retired, obsolete, obsoleted, outdated,
    archived, inactive, ditolak, dibatalkan, batal, ditarik, dicabut, ditinggalkan, dihentikan, usang, kedaluwarsa,
    tidak berlaku, tidak diterima, tidak disetujui`,superseded:"superseded, superceded, superseeded, replaced, diganti, digantikan"},kH={accepted:"active",proposed:null,rejected:"cancelled",superseded:"\
superseded"},xH=4,$H=100,_H=new Map(Object.keys(HC).flatMap(e=>HC[e].split(/,\s+/).map(t=>[t,e]))),uo=e=>new RegExp(e.replaceAll(" ","\\s+"),"iuy"),kd=String.raw`(?![\p{L}\p{N}])`,SH=/(?:\[[ xX]\]|:(?!doc:|ref:)[a-z_]{1,40}:(?!\w)|<\/?(?:span|font|b|i|strong|em|s|del|br|mark|kbd)\b[^<>]{0,200}>|[^\p{L}\p{N}[<`:]|:(?!\w{1,20}:`)){0,500}/uy,
EH=/(?:[*_~`"')\]}.,;:\\!]|<\/\w{1,9}>|[^\S\n]{0,9}(?:<br ?\/?>|[·•–—✅✔]|\uFE0F|-(?= ))){0,20}/uy,CH=uo("(?:(?:the status of )?(?:this|the) (?:adr|decision|record|proposal) (?:is|was|has be\
en)(?: now| currently)? |(?:proposal|rfc|draft|usulan|(?:proposed|reviewed|diusulkan)(?:,? (?:and|then|dan|lalu)){1,2}) (?=accepted|approved|adopted|rejected|declined|withdrawn|diterima|disetujui|dito\
lak))?"),AH=uo("review[*_]{0,2}(?::| (?:by|on|in|date)\\b| \\d)"),OH=/→|⇒|->|=>/,YC=uo("(?:(?<past>formerly|previously|originally|sebelumnya|semula) )?(?:(?:(?<partly>partly|partially|sebagian)|fu\
lly|effectively|telah|sudah) )?"),KC=/[-\s_]{0,9}[\p{L}\p{M}]{1,40}/uy,tb=uo(`(?:(?:is|was|partly|partially) ){0,2}(?:super[sc]ed|amend|replac|refin|extend|clarif|updat|modif|complement|supplement|dep\
recat|obsolet|revis|relat|link|depend|follow|build|requir|referenc)(?:e?s|e?d|e|ies|ied)?${kd}|(?:see(?: also)?|successor|predecessor|menggantikan|mengubah|diubah|melengkapi|dilengkapi|terkait|lihat(?\
: juga)?)${kd}`),ZC=uo(`(?:by|to|with|on|at|in favou?r of|in|and|since|as of|oleh|dengan|dan|pada|sejak|per|tanggal)${kd}`),GC=String.raw`\d\d?(?:st|nd|rd|th)?`,TH=uo(String.raw`(?:\d{4}[-/.\u2010-\u2013]\d\d?(?:[-/.\u2010-\u2013]\d\d?(?:(?:T| )\d\d:\d\d[\d:.+Z-]{0,16})?)?|`+
String.raw`(?:\d\d?[-/.]){1,2}\d{4}|\d\d?/\d\d?/\d\d|(?:${GC}(?: of)?[-\s])?\p{L}{3,9}[.,]{0,2}[-\s](?:${GC},? )?\d{4}|`+String.raw`\d{4}[-\s]\p{L}{3,9}(?:[-\s]\d\d?)?)${kd}`),VC=/#?\d{1,14}(?![\p{L}\p{N}])/uy,
RH=/[*_~`"']{0,4}[^\S\n]{0,80}(?:$|[^\p{L}\p{N} *_~`"'-]|- )/uy;Li=(e,t,n)=>n+(Ii(e,t,n)?.[0].length??0),nb=(e,t)=>Li(EH,e,t);xd=e=>e.length<60&&Ct(`${e.replace(/:\W*$/,"")} ADR-1`,0).hasRelation,ib=e=>e?
kH[e]:null,XC=e=>ib(Ct(e,0).words.find(({isPast:t})=>!t)?.meaning),$d=e=>Ct(e,0).words.length>0,QC=e=>e.slice(Ct(e,0).end).trim()});function rA({before:e,after:t,line:n},i){if(e==="")return nA(t,n,i)?{relinks:!1}:null;let r=t.split(`
`),s=H(vd(e)),o=0;for(let l=-1;o<r.length&&l<s.length;o+=1)l=H(vd(r.slice(0,o+1).join(`
`))).length;let a=r.slice(0,o).join(`
`),c=H(a)!==H(e);if(H(vd(a))!==s||(c?/```|~~~/.test(e):a!==e))return null;for(;r[o]==="";)o+=1;return o>=r.length||nA(r.slice(o).join(`
`),n+o,i)?{relinks:c}:null}function nA(e,t,{lines:n,sections:i}){if(yd(e))return!1;let r=e.replace(/^\s*(?:---+|\*\*\*+|___+)\s*\n/,"").replace(/^(```|~~~)[^]*?^\1/gm,"").replace(/^> ?\[!\w+\]\n/gm,"").
replace(/^(\S.*)\n(?:(=)=+|--+)$/gm,(u,d,p)=>`${p?"#":"##"} ${d}`).trim().split(/\n\s*\n|\n(?=#{1,6} )/),s=i.findLast(({heading:u})=>u.index<t)?.heading,o=(u="")=>IH.exec(u)?.[1]?.length??7,a=i.findLast(
({heading:u})=>u.index<t&&u.level<Math.min(o(r[0]),(s?.level??0)+1))?.heading,c=u=>!!a&&u>a.level&&/^(?:amendments|updates|addenda)$/i.test(a.text),l=1/0;return r.every((u,d)=>{let p=o(u);if(p>l||p===
7&&l===7)return!0;let m=d===0&&p===7?`${n[t]??""}
${u}`:u,f=p<7?u.split(`
`,1)[0]:(tA.exec(m)??tA.exec(u))?.[2],g=`${H(m).slice(0,200)} ${p<7?(r[d+1]??"").slice(0,100):""}`;return l=p,(zH.test(f??"")||c(p))&&$r(g)!==void 0})}var eA,zH,tA,IH,iA,sA=k(()=>{"use strict";cc();V();
lo();Pi();eA="amendments?|amended|updates?|updated|addend(?:um|a)|am[ae]ndemen|pembaruan|diperbarui|adendum",zH=new RegExp(String.raw`(?:^|[^\p{L} ]) ?(?:${eA})(?!\p{L})|(?<!\p{L})(?:${eA}) ?(?:$|[^\p{L} ])`,
"iu"),tA=/^[\s>*+-]{0,9}?(?:[^\p{L}\p{N}\p{P}\s]{1,3}\s|\d[\d-]{6,9}:? )?(\*\*|__|\*)(?=\S)(.{1,200}?)\1/u,IH=/^\s{0,3}(#{1,6})\s/,iA=e=>!/^(?:status|review|revisit|cancel|tinjau|batal|watch|pantau)/.
test(e)});function ob(e,t){let{lines:n,kinds:i,headings:r}=e,s=[0];for(let b of n)s.push((s.at(-1)??0)+b.length+1);let o=n.findIndex((b,w)=>w>0&&b.trimEnd()==="---"),a=i[0]==="hidden"&&n[0]?.trimEnd()==="---"?o+
1:0,[c]=r,u=c&&(c.level===1||c.level<(r[1]?.level??0)&&!WH(c))&&rb(c)!=="status"||/^adr\W{0,2}\d/i.test(c?.text??"")?c:void 0,d=(b,w=n.length)=>eo(e,b,w).filter(({start:x})=>i[x]==="text"),p,m=r.flatMap(
(b,w)=>{if(b===u)return[];let x=eo(e,Mi(b),r[w+1]?.index??n.length),_=rb(b);return b.level<=(p?.level??6)&&(p=UH.test(_)?b:void 0),{name:p&&Sd(_)?`option${_}`:_,heading:b,blocks:x}}),f=b=>On(b)||qH.test(
b.name)||/^\W*(?:status|date)\W*:/i.test(b.heading.text),g={...e,text:n.join(`
`),offsets:s,frontMatter:a,title:u,opening:d(u?Mi(u):a,m[0]?.heading.index),bodyStart:m.find(b=>!f(b))?.heading.index??n.length,properties:[],sections:m};return g.properties=[...HH(g),...ZH(g,t)],g}function HH(e){
let{lines:t,frontMatter:n,text:i}=e,r=[];for(let s=1;s<n-1;s+=1){let[o,a]=LH.exec(t[s]??"")??[];if(!o||!a)continue;let c=s+1;for(;c<n-1&&/^(?:\s|- |\]|$)/.test(t[c]??"");)c+=1;let{from:l,to:u}=ji(e,{start:s,
end:c}),d=l+o.length,p=H(i.slice(d,u)).replace(/^[>|][+-]? /,""),m=/^(["'])(.*)\1(?: #.*)?$/.exec(p)?.[2]??p.replace(/(?:^| )#(?!\d).*/,"");r.push({name:dc(a),value:m,label:l,from:d,to:u,line:s,where:"\
front matter"})}return r}function KH(e,t,n,i){return t.trim()===""&&/^\s*(?:\||- )/.test(i)&&_d.test(n)?!0:/^\s*(?![-*+]\s|\d+[.)]\s)[^\s|#]/.test(i)?lA.test(e)||/^[\s[]/.test(i)||n.length>=FH||!t||/\bby$/i.
test(n):!1}function ZH(e,t){let{lines:n,kinds:i,offsets:r,text:s,title:o,bodyStart:a}=e,c=[],l=(u,d,p,{from:m,to:f})=>c.push({name:dc(u),value:"",label:p,from:m,to:f,line:d,where:d<a?"head":"body"});for(let u=e.
frontMatter;u<n.length;u+=1){if(i[u]!=="text"&&i[u]!=="heading"||u===o?.index)continue;let d=n[u]??"",[p,m]=[r[u]??0,(r[u+1]??1)-1],f=i[u]==="heading"||i[u+1]==="rule",[g,b="",w]=PH.exec(d)??(f?null:_d.
exec(d))??[],x=c.at(-1),_=x?.from===p-1&&_d.test(n[u-1]??""),N=g||_?[]:GH(e,u);if(N.length>0){for(let P of VH(N,t))l(P.name,P.line,P.label,P);u=N.at(-1)?.[0]?.line??u;continue}g&&w?l(w,u,p+b.length,{from:p+
g.length,to:m}):x?.to===p-1&&KH(x.name,s.slice(x.from,x.to),n[u-1]??"",d)&&(x.to=i[u-1]==="text"?m:x.to);let I=u<a?[...d.matchAll(MH)]:[];for(let{0:P,2:O,3:C,index:M}of I){let E=c.at(-1),ie=E?.to===m&&
(!!O||!lA.test(E.name)),G=E?.to!==m&&/[·•|—]\s*$/.test(d.slice(Math.max(M-9,0),M));M<(g?.length??0)||!(ie||G)||(ie&&(E.to=p+M),l(O??C??"",u,p+M,{from:p+M+P.length,to:m}))}}for(let u of c)u.value=
H(Di(s.slice(u.from,u.to))).replace(/^[|-] | ?[·•|]$/g,"");return c}function GH({lines:e,offsets:t},n){let[i="",r=""]=e.slice(n,n+2);if(!/^\s{0,8}h?\|/.test(i)&&!(i.includes("|")&&r.includes("|")&&
oA.test(r)))return[];let s=[],o=a=>/\||^\s*\+[-=]/.test(e[a]??"")||s.length===1&&/^\|[^=]/.test(e[a+1]??"");for(let a=n;o(a)&&(a===n||!_d.test(e[a]??""));a+=1){let c=e[a]??"";if(c===""||oA.test(c))continue;
let l=[...c.matchAll(/(?:\\\||[^|])+/g)].filter(({0:d,index:p})=>p>0||!/^\s*h?$/.test(d)),u=t[a]??0;s.push(l.map(({0:d,index:p})=>({text:d,line:a,from:u+p,to:u+p+d.length})))}return s.filter(a=>a.length>
0)}function VH(e,t){let[n=[],...i]=e,r=l=>new RegExp("^[\\s*_]{0,80}\\p{L}[\\p{L} -]{0,30}?[\\s*_:]{0,200}$","u").test(l?.text??""),s=l=>DH.test(dc(l?.text??"")),o=l=>Ct(l?.text??"",0,t).words.length>
0;return i.length>0&&n.some(s)&&n.every(r)&&(n.length!==2||n.every(s)||!(o(n[1])||i.some(([l])=>s(l))))?!(i.length===1&&(s(n[0])||jH.test(dc(n[0]?.text??""))))&&!n.some(({text:l})=>/date|tanggal/i.test(
l))?[]:i.flatMap(l=>l.map((u,d)=>({...u,name:n[d]?.text??"",label:u.from}))):e.flatMap(([l,u])=>l&&u&&r(l)?{...u,name:l.text,label:l.from}:[])}var LH,aA,PH,_d,cA,MH,DH,jH,oA,lA,FH,qH,sb,BH,UH,Di,Sd,On,
Mi,ji,Ht,dc,rb,WH,_r=k(()=>{"use strict";to();V();Pi();LH=/^["']?(\w[\w -]{0,40})["']?\s?:(?:\s+|$)/,aA=String.raw`\p{L}[\p{L} _-]{0,30}?`,PH=new RegExp(String.raw`^(\s{0,8}(?:(?:[-*+>]|[#=]{2,6})\s{1,4}){0,2})(?:[^\p{L}\p{N}\p{P}\s|]{1,3}\s)?:?[*_]{0,2}(${aA})[*_]{0,2}\s?(?:::?|：)(?:[*_]{1,2}(?=\s|$))?\s*`,
"u"),_d=/^(\s{0,8}(?:\* - |h?\|\s?)?)[*_]{0,2}(status|date):?[*_]{0,2}\s*$/i,cA="Status|Date(?: [A-Z][a-z]{1,12})?|Tanggal|Deciders?|Authors?|Owners?|Review|Tags|Created|Last [Uu]pdated|Updated",MH=new RegExp(
String.raw`(?<=[\s>|·•])(?:(\*\*|__)(${aA})(?::\1|\1:)|[*_]?(${cA})[*_]?:[*_]?)\s*`,"gu"),DH=new RegExp(`^(?:${cA}|id|title|scope|supersedes)$`,"i"),jH=/^(?:adr(?:id|no|number)?|record|no|number|nomor|judul|version|versi|revision)$/,
oA=/^[\s|:+=-]+$/,lA=/^(?:why|expect|cancel|revisit|batal)/,FH=60,qH=/^(?:meta(?:data)?|date|tanggal)$/,sb=/^(?:(?:current|decision|adr|riwayat)?status|status(?:history|anddate|keputusan))$/,BH=/^(?:statut|estado|estatus|stato|durum|статус|状态|狀態|ステータス|상태)$/,
UH=/^(?:considered)?(?:option|alternati[fv]|opsi|pilihan)/,Di=e=>e.replace(/<!--[^]{0,500}?-->/g,""),Sd=e=>sb.test(e)||BH.test(e),On=({name:e})=>Sd(e),Mi=({index:e,underlined:t})=>e+(t?2:1),ji=({offsets:e},{
start:t,end:n})=>({from:e[t]??0,to:(e[n]??1)-1}),Ht=({offsets:e},t)=>e.findLastIndex(n=>n<=t),dc=e=>e.toLowerCase().replace(/[^\p{L}\p{N}]/gu,""),rb=({text:e})=>dc(Di(e).replace(/^[\d.]+ /,"")),WH=e=>/^(?:status|context|konteks|decision(?!\d))/.
test(rb(e))});function uA(e,t){let{text:n,offsets:i,bodyStart:r,kinds:s}=e;for(let o of n.slice(0,i[r]).matchAll(YH)){let[a,c,l]=(o.indices??[]).map(p=>({from:p?.[0]??0,to:p?.[1]??0}));if(!a||!c||!l||s[Ht(e,a.from)]!==
"text")continue;let u=n.slice(0,l.from)+n.slice(l.from,l.to).replace("%20","   "),d=["status",...me(u.slice(l.from))];if(me(o[1]??"").every(p=>d.includes(p)))return{...a,alt:c,value:l,phrase:Ct(u,l.from,
t)}}}var YH,dA=k(()=>{"use strict";V();_r();Pi();YH=new RegExp("!\\[([^[\\]\\n]{0,80})\\]\\(https:\\/\\/img\\.shields\\.io\\/badge\\/status-(\\p{L}{1,40}(?:(?:_|%20)\\p{L}{1,40})?)-(\\w{1,20})(?=[.?)])",
"dgiu")});function po(e,t,n){let{from:i,to:r}=ji(e,t),s=i+(eK.exec(e.text.slice(i,r))?.[0].length??0);return{label:s,from:s,to:r,phrase:Ct(e.text.slice(0,r),s,n)}}function lb(e,t){let{properties:n,sections:i,text:r}=e,
s=({label:b,from:w,to:x})=>({label:b,from:w,to:x,phrase:Ct(r.slice(0,x),w,t)}),o=n.filter(({name:b})=>Sd(b)),a=i.find(On),c=({line:b})=>a?.blocks.some(({start:w,end:x})=>w<=b&&b<x),l=(b,w)=>b.value||w>
0?[s(b)]:sK(e,b,t),u=o.filter(b=>b.where==="head"&&!c(b)),d=[o.filter(({where:b,value:w})=>b==="front matter"&&w).slice(0,1).map(s),pA(e,u.flatMap(l)),a?.blocks.length===0?rK(e,a,t):[],pA(e,(a?.blocks??
[]).flatMap(b=>{let w=o.filter(({line:_})=>b.start<=_&&_<b.end);if(w.length>0)return w.map(s);let x=n.some(({line:_,name:N})=>_===b.start&&/date|tanggal|review|tinjau/.test(N));return e.kinds[b.start]===
"text"&&!x?mA(e,b,t):[]}))].flatMap(b=>ab(r,b)??[]),p=tK(d,uA(e,t)),m=p.find(pc);if(p.length>0)return m?[m,...p.filter(b=>b!==m)]:p;let f=ab(r,iK(e,t));if(f||o.length!==1)return f?[f]:[];let g=ab(r,o.
filter(b=>nK(e,b)).map(s));return g?.word.meaning?[g]:[]}function tK(e,t){if(!t)return e;let{from:n,to:i,value:r,phrase:s}=t,o=s.words.find(({end:l})=>l===r.to)??{start:r.from,end:r.to},a={label:n,...r,
phrase:s};return[...e.filter(({word:{start:l}})=>l<n||l>=i),{statements:[a],deciding:a,word:o,badge:t}]}function nK({sections:e,properties:t,lines:n},{line:i}){let r=e.findLast(({heading:o})=>o.index<
i),s=t.some(({line:o,value:a})=>a&&o===r?.blocks[0]?.start);return(r?.heading.level??0)<=2&&(s||/^[>*_]{0,2} ?S/.test(n[i]?.replace(/^\* /,"-")??""))}function iK({text:e,offsets:t,bodyStart:n},i){let r=e.
slice(0,t[n]);for(let{0:s,index:o}of r.matchAll(QH)){let[a,c]=[o+s.length,e.indexOf(`
`,o)],l=c<0?e.length:c,u=Ct(e.slice(0,l),a,i);if(u.words.length>0)return[{label:o,from:a,to:l,phrase:u}]}return[]}function rK(e,{heading:t},n){let i=e.headings.find(({index:s})=>s>t.index),r=i&&i.level>
t.level&&po(e,{start:i.index,end:i.index+1},n);return r&&r.phrase.words.length>0?[r]:[]}function mA(e,t,n){let i=po(e,t,n),[r,{from:s,to:o,phrase:a}]=[[i],i],c=e.text.slice(0,o),l=a.words[0]?.meaning===
"proposed"?/\n|[.,;] /g:/\n/g;for(let{0:u,index:d}of a.hasDate?c.slice(s).matchAll(l):[]){let p=s+d+u.length,m=p<i.phrase.end?void 0:Ct(c,p,n);m?.words[0]?.date&&(i.to=p,r.push(i={label:p,from:p,to:o,
phrase:m}))}return r}function sK(e,{line:t,label:n},i){let r=[e.opening,...e.sections.map(o=>o.blocks)].flat(),s=[];for(let o of r.filter(({start:a})=>a>t)){let a=mA(e,o,i);if(!a[0]?.phrase.words.length)
break;s.push(...a)}return s[0]&&(s[0].label=n),s}function pA(e,t){for(let{from:n,phrase:i}of t.length>1?t:[]){let r=e.lines[Ht(e,n)]??"";i.words[0]&&r.includes("|")&&(i.words[0].date??=dt(r)??void 0)}
return t}function ab(e,t){let n=({from:d,to:p,phrase:m})=>(m.hasLink||cb(e.slice(d,p))||xd(e.slice(d,p)))&&m.words.every(({start:f,end:g})=>/^amended/i.test(e.slice(f,g))),i=t.filter(d=>!n(d)&&(d.phrase.
words.length>0||Ad(e,d))),[r]=i;if(!r)return null;let s=i.flatMap(d=>d.phrase.words.filter(({isPast:p})=>!p).map(p=>({statements:t,deciding:d,word:p}))),o=s[0]?.deciding===r?s[0]:void 0,a=o?void 0:Ad(
e,r),c=o&&(oK(e,s)??cK(e,s)??lK(e,o,s)),l=s.find(d=>d.word.meaning==="superseded"&&d.deciding.phrase.hasLink);return l&&(!c||c.word.meaning==="accepted"&&!l.word.date)?l:(c&&uK(e,c,i))??c??(a?{statements:t,
deciding:r,word:a}:s[0]??null)}function oK(e,t){let n=t.filter(({word:r})=>/\*\*|__/.test(e.slice(r.start-2,r.start)));return t.length>2&&t.every(({word:r})=>!r.date)&&n.length===1?n[0]:void 0}function cK(e,t){
return t.every(({deciding:i})=>mc(e,i))?t.filter(({word:i,deciding:r})=>i===r.phrase.words[0]).sort((i,r)=>Cd(i)-Cd(r)).at(-1):void 0}function lK(e,t,n){let i=({word:{start:c,date:l=""}})=>e.slice(e.lastIndexOf(
`
`,c)+1,c).includes(l),r=c=>pc(c)||!n.some(pc)||i(c),o=(t.word.date||!pc(t)?n.filter(c=>c.word.date&&r(c)):[]).sort((c,l)=>jn(Ed(c.word.date),Ed(l.word.date))).at(-1)??t,a=n.slice(n.indexOf(o)+1).filter(
c=>c.deciding!==o.deciding&&(c.word.date??!Ad(e,c.deciding))).filter(c=>Cd(c)>Cd(o)&&!(c.word.date&&o.word.date));return new Set(a.map(({word:c})=>c.meaning)).size===1&&a.at(-1)||o}function uK(e,t,n){
let i=mc(e,t.deciding),r=n.findLast(c=>!i||mc(e,c));if(!r||pc(t)||r.phrase.words.length>0)return;let s=Ad(e,r),o=$r(e.slice(r.from,r.to)),a=i||t.word.date&&Ed(o)>=Ed(t.word.date);return s&&a?{...t,deciding:r,
word:s}:void 0}function Ad(e,{to:t,phrase:n}){for(let{1:i,index:r}of e.slice(n.end,t).matchAll(XH))if(i)return{start:n.end+r,end:n.end+r+i.length}}function ub(e,{deciding:t,word:n,badge:i},r){return i?
i.to:n.meaning?t.phrase.end:Ct(e.slice(0,t.to),nb(e,n.end),r).end}var JH,XH,QH,eK,cb,pc,Ed,aK,Cd,mc,rs,fc=k(()=>{"use strict";$e();Ue();V();dA();_r();Pi();JH=/^(?:[^\s.,:;!?[\]]{1,40}\s+|[^.,:;!?[\]]{1,200}\s(?:by|to|(?:up)?on|of|in|for|from|with|oleh|dengan|dari|pada)\s+)\[\d{1,14}\\?\.\s(?:[^[\]]|\[[^[\]]*\]){1,500}\]\([^()]{1,500}\)$/,
XH=new RegExp("~~[^~]{0,500}~~|\\[[xX]\\]|<!--[^]{0,500}?-->|<[^<>]{1,200}>|:[a-z_]{1,40}:|(\\p{L}[\\p{L}\\p{M}/-]*(?: \\p{L}[\\p{L}\\p{M}-]*(?![\\p{L}\\p{M}-]| ?[\\p{L}[]))?)","gu"),QH=/(?<=^(?:[-*+>] )?|[.,;] |\()(?:[*_]{0,2}[Ss]tat(?:us|e)[*_]{0,2} ?[-–—=:]|\*\*Status\*\*)/gm,
eK=/^\s*(?:(?:[-*+>]|#{3,6}|\d{1,2}[.)])\s+)*/,cb=e=>JH.test(e.trim());pc=({word:{meaning:e}})=>e!==void 0&&e!=="proposed";Ed=(e="")=>dt(e)??ft(e)??"",aK={proposed:0,accepted:1,rejected:2,superseded:2},
Cd=({word:e})=>aK[e.meaning??"proposed"],mc=(e,{from:t,to:n})=>/^\[[xX]\] /.test(e.slice(t,n));rs=(e,{deciding:t})=>H(Di(e.slice(t.from,t.to))).replace(/^[|-] | ?[·•|]$/g,"").replace(/^(["'])(.*)\1(?: #.*)?$/,
"$2")});function Od(e,{digits:t}){let[n="",i,r,s]=gK.exec(e.replace(/\s/g," "))??[];return i??s??(r===t&&t.length>2)?{number:Number(/^\d+$/.test(r??"")?r:t),length:n.length}:null}function Td(e){let{outline:t}=e,
{text:n,bodyStart:i,offsets:r}=t,s=[...n.slice(0,r[i]).matchAll(db)];return[...wK(e),...t.properties.flatMap(o=>o.where==="body"?[]:vK(e,o)),...t.opening.flatMap(o=>hA(e,o,!1)),...t.sections.flatMap(o=>kK(
e,o)),...xK(e),...pb(t),...s.map(({0:o,index:a})=>({from:a,to:a+o.length}))]}function wK({outline:{text:e},places:t,team:n}){let i=({word:o})=>e.slice(o.start,o.end).toLowerCase(),r=({to:o,phrase:{end:a,
words:c,hasLink:l}})=>!mo(e.slice(a,o).replace(db,""))||c.some(({date:u,meaning:d})=>u??(d==="superseded"&&l)),s=o=>[...o.matchAll(new RegExp("\\p{L}+","gu"))].some(({index:a})=>Ct(o,a,n).words.length>
0);return t.flatMap(o=>{let{deciding:a,statements:c,word:l}=o,u=ub(e,o,n),d=l.meaning!==void 0||i(o)===i(t[0]??o)&&!s(e.slice(l.start,u)),p=c.filter(m=>m!==a&&m.phrase.words.length>0&&r(m));return[...d?
[{from:a.label,to:u}]:[],...p.map(({label:m,phrase:f})=>({from:m,to:f.end}))]})}function vK({outline:{text:e},name:t,team:n},i){let{name:r,value:s,label:o,from:a,to:c,where:l}=i,u=[{from:o,to:c}];if(l===
"front matter"){if(mK.test(r)||Number(/^(?:[a-z-]{0,30}(?:adr|decision)\W?)?(\d+)$/i.exec(s)?.[1])===Number(t.digits)&&/^(?:id|adr|number|adr(?:id|number))$/.test(r))return u;let[N,I]=[e.indexOf(s.slice(
0,1),a),r==="title"&&Od(s,t)];if(I)return[{from:N,to:N+I.length}]}let[d,p]=[hc.test(r),dK.test(r)];if(!d&&!p&&r!=="status")return[];let m=e.slice(a,c).search(/<!--|(?:^| )#(?!\d)/),f=[{from:o,to:m<0?c:
a+m}];if(r==="status")return s===""?f:[];if(fK.test(s)||(d?/^\d{4}$/:hK).test(s))return f;let{end:g,words:b,hasDate:w,hasLink:x}=Ct(e.slice(0,c),a,n);return b.length===0&&(d?w:x)?[{from:o,to:g}]:[]}function hA({
outline:e,team:t},n,i){if(e.kinds[n.start]!=="text"||!/\d/.test(n.text))return[];let{from:r,to:s,phrase:o}=po(e,n,t);return o.hasLink&&!mo(e.text.slice(o.end,s).replace(db,""))&&(i||o.hasRelation)?[{from:Math.
min(r,ji(e,n).from),to:s}]:[]}function kK(e,t){let{outline:n,team:i}=e,{heading:r,blocks:s,name:o}=t,[a,c]=[On(t),hc.test(o)],l=a||pK.test(o),u=s.map(p=>{let m=hA(e,p,l);if(m.length>0||!l&&!c||n.kinds[p.
start]!=="text")return m;let{from:f,to:g,phrase:b}=po(n,p,i),w=cb(p.text)&&wd(p.text.slice(p.text.lastIndexOf("(")+1).trim().slice(0,-1));return a&&w||l&&/:\W*$/.test(p.text)&&xd(p.text)?[{from:f,to:g}]:
b.hasDate&&b.words.length===0&&(c||!mo(n.text.slice(b.end,g)))&&(c||a)?[{from:f,to:b.end}]:[]}),d=a||c||l&&u.every(p=>p.length>0);return[...u.flat(),...d?[ji(n,{start:r.index,end:Mi(r)})]:[]]}function xK({
outline:{title:e,text:t,offsets:n},name:i}){let r=e&&Od(e.text,i),s=e?t.indexOf(e.text,n[e.index]):0;return r?[{from:s,to:s+r.length}]:[]}function gA({text:e,lines:t,kinds:n,headings:i},r){let[s,o]=["",
0];for(let{from:u,to:d}of r.filter(p=>p.to>p.from).sort((p,m)=>p.from-m.from)){let p=Math.max(d,o);s+=e.slice(o,Math.max(u,o))+e.slice(Math.max(u,o),p).replace(/[^\n]/g,$K),o=p}let a=[],c=new Map(i.map(
({index:u,level:d})=>[u,d])),l="";return(s+e.slice(o)).split(`
`).forEach((u,d)=>{let p=n[d]??"text",m=u!==t[d],f=m?_K(u):u,g=/^\s*\|/.test(u)&&/^[\s|:-]*-[\s|:-]*$/.test(t[d+1]??"");if(m&&!mo(f)&&!g){l=/^\s*[-*+] /.exec(u)?.[0]??l;return}let b=l&&p==="text"&&/^\s+(?![-*+] )\S/.
test(f)?l+f.trimStart():f;l="",a.push({text:b,index:d,kind:p,level:c.get(d)})}),SK(a)}function _K(e){if(/^\s*h?\|/.test(e))return e.replace(fA," ");let t=e.replace(/(?<=\S)[^\S\n]{1,9}[·•|][^\S\n]{0,9}(?=\uFDD0)|(?<=\uFDD0)[^\S\n]{0,9}[·•|]/g,
"").replace(/(?<![\p{L}\p{N}\\])_|(?<!\\)_(?![\p{L}\p{N}])/gu,"*");return t.replace(fA,(n,i)=>t.slice(0,i).trim()?" ":"").trimEnd()}function SK(e){let t=({text:i,kind:r})=>r==="fence"?null:yK.exec(i),
n;return e.filter(i=>{let[,r,s,o=""]=t(i)??[];return wd(o)?(n??=H(e.flatMap(a=>t(a)?[]:a.text).join(" ")).toLowerCase(),n.includes(r?`[${r.toLowerCase()}]`:(s??"").toLowerCase())):!0})}var hc,dK,pK,mK,
fK,hK,gK,bK,db,yK,mo,pb,mb,fb,$K,fA,bA,Rd=k(()=>{"use strict";V();_r();lo();fc();Pi();hc=/^(?:date|tanggal|fecha|data|datum|дата|日期|日付|날짜|(?:date|last)?(?:updated?|modified|revised|created|decided)(?:on|at)?|date(?:accepted|approved|documented|proposed|started)|(?:decision|proposed|accepted|approval|creation)date)$/,
dK=/^(?:(?:super[sc]ed|amend|replac|relat|refin|extend|link)(?:e?s|ed)?|seealso|diganti(?:kan)?|menggantikan|terkait)(?:by|to|oleh|adrs?|decisions|records)?$/,pK=/^(?:links|moreinformation|references|seealso|related(?:decisions|adrs|records)?|super[sc]ede[sd](?:by)?|tautan|referensi)$/,
mK=/^(?:parent|grandparent|haschildren|nav(?:order|exclude)|sidebar(?:position|label)|layout|weight|permalink|toc)$/,fK=/^[\W_]*(?:n\/?a|none|null|tbd|yyyy-mm-dd|tidak ada)?[\W_]*$/i,hK=/^[\W_]*(?:\d{1,14}[\W_]+)*\d{1,14}[\W_]*$/,
gK=/^\\?\[?((?:[a-z][a-z\d]{0,9}-){0,2}adr(?:-[a-z]{1,20}(?=-))?[-\s#]{0,2}|decision-)?(\d{1,14}|0*x{2,6}|0*n{3,6})\\?\]?(\\?[.:)]| ?[-|\u2013\u2014])? /i,bK=2,db=/<!--\s*optional\s*-->/g,yK=/^ {0,3}(?:\[([^\]^][^\]]{0,200})\]:|\.\. _`?([^:`]{1,200})`?:)\s*<?([^\s>]+)>?\s*$/;
mo=e=>/[\p{L}\p{N}]/u.test(e);pb=e=>e.opening.slice(0,bK).flatMap(t=>{let n=t.text.replace(/^[\s*_+-]{0,9}(?:date )?/i,""),i=n.length<40&&$r(n);return i&&!mo(n.replace(i,""))?ji(e,t):[]});mb=({outline:{
text:e},places:t,team:n})=>t.map(i=>({from:ub(e,i,n),to:i.deciding.to})),fb=({outline:e,team:t})=>(e.sections.find(On)?.blocks??[]).map(n=>po(e,n,t)).flatMap(({from:n,phrase:i})=>i.words.length>0?{from:n,
to:i.end}:[]),$K="\uFDD0",fA=/[^\S\n]?\uFDD0[\uFDD0 \t]*/g;bA=(e,t)=>` ${me(e).join(" ")} `.includes(` ${me(t).join(" ")} `)||!mo(t)});function AK(e){let t=wA(e),{kinds:n,headings:i}=t,r=[],s=null;return e.forEach((o,a)=>{let[c,l]=[gc(o),e[a+1]??""];if(c<0)return n.push(n[a-1]==="fence"?"fence":"blank");if(s&&c>s.indent)return n.push(
s.kind);for(let p=a-1;n[p]==="fence"&&!e[p]?.trim();p-=1)n[p]="blank";if(s=null,hb.test(o)&&o.trim()!=="::"&&o.trim()!==".."||EK.test(o))return n.push("rule");if(hb.test(l)&&l.trim().length>2&&n[a-1]!==
"text"){let p=l.charAt(0).repeat(n[a-1]==="rule"?2:1);return r.includes(p)||r.push(p),i.push({index:a,level:r.indexOf(p)+1,text:o.trim(),underlined:!0}),n.push("text")}let u=/^\s*\.\.(?: |$)/.test(o)&&
!yA.test(o);u?s={kind:"hidden",indent:c}:(CK.test(o)||o.trimEnd().endsWith("::")&&!yA.test(o))&&(s={kind:"fence",indent:c+(/^\s*((?:[-*+]|\d+\.|#\.) +)/.exec(o)?.[1]?.length??0)});let d=/^\s*>>> /.test(
o)||n[a-1]==="fence"&&/^\s*\.{3} /.test(o);return n.push(u?"hidden":d?"fence":"text")}),t}function vA(e){let t=[];return e.map((n,i)=>{let{text:r,kind:s}=n;return s==="rule"&&OK.test(r)&&(t=e[i+1]?.kind===
"text"?[...r.matchAll(/=+/g)].map(({index:o})=>o):[]),s!=="text"||t.length===0?n:{...n,text:t.map((o,a)=>`|${r.slice(a&&o,t[a+1])}`).join("")}})}function RK(e){let t=wA(e),{kinds:n,headings:i}=t;if(e[0]?.
trimEnd()==="---"){let s=e.findIndex((o,a)=>a>0&&o.trimEnd()==="---");n.push(...new Array(s+1).fill("hidden"))}let r;for(let s=n.length;s<e.length;s+=1){let o=e[s]?.trimEnd()??"",a=r?null:NK(t,s),c=r||
a?void 0:TK.exec(o)?.[0],l=r??(c===o||c==="```"?c:void 0);if(l)n.push(l.startsWith("/")?"hidden":"fence"),r=r===o?void 0:l;else if(a)i.push(a),n.push(...a.underlined?["text","rule"]:["heading"]),a.underlined&&
(s+=1);else{let u=/^\s+(?![-*.]+\s|\d+\.\s)\S/.test(o)&&n[s-1]!=="text";n.push(o===""?"blank":o.startsWith("//")?"hidden":u?"fence":"text")}}return t}function NK({lines:e,kinds:t},n){let[i="",r=""]=e.
slice(n,n+2).map(c=>c.trimEnd()),s=/^(={1,6}|#{1,6})\s+\S/.exec(i)?.[1];if(s)return{index:n,level:s.length,text:i.slice(s.length).trim(),underlined:!1};let o=hb.test(r)?"=-~^".indexOf(r.charAt(0))+1:0,
a=/^[\p{L}\p{N}]/u.test(i)&&t[n-1]!=="text"&&Math.abs(i.length-r.length)<2;return o>0&&a?{index:n,level:o,text:i,underlined:!0}:null}var gb,gc,wA,hb,EK,CK,yA,OK,TK,bb=k(()=>{"use strict";Wt();V();gb=(e,t)=>e===
"markdown"?Pe(t):(e==="rst"?AK:RK)(dn(t)),gc=e=>e.replaceAll("	","        ").search(/\S/),wA=e=>({...Pe(""),lines:e,kinds:[]}),hb=/^([!-/:-@[-`{-~])\1+\s*$/,EK=/^\s*(?:\+[-=+]+\+|=+(?: +=+)+)\s*$/,CK=
/^\s*\.\. (?:code|code-block|sourcecode|parsed-literal|raw|uml|graphviz|mermaid)::/,yA=/^\s*\.\. (?:\|[^|]+\| )?[\w:.+-]+::/;OK=/^\s*=+(?: +=+)+\s*$/;TK=/^(?:-{4,}|\.{4,}|\+{4,}|\/{4,}|```)/});function Sr({lines:e,kinds:t,unclosed:n},i,r){let s=[];for(let o=i;o<r&&s.length===0;o+=1)t[o]==="text"&&zK.test(e[o]??"")&&s.push({kind:"conflict",fix:y("logs.conflict.hint"),offset:o-i});if(n&&n.index>=
i&&n.index<r){let o=n.kind==="fence"?"openFence":"openHtml";s.push({kind:o,fix:y("logs.open.hint"),offset:n.index-i})}return s}var bc,ss,Nd,zK,zd,Er=k(()=>{"use strict";U();V();bc=({kind:e,field:t="",
value:n="",fix:i},r=y("logs.theLog"))=>({message:y(`logs.${e}`,{name:r,field:t,value:n}),hint:i,...e==="unread"&&{advisory:!0}}),ss=(e,t=[])=>e.filter(n=>!t.some(i=>n.kind===i.kind&&n.field===i.field&&
n.value===i.value)),Nd={kind:"joined",fix:y("logs.joined.hint"),offset:0},zK=/^(?:<{7}|>{7}|\|{7})(?: |$)/,zd=(e,t,n)=>({kind:"unread",value:te(t.replace(/^\s*#+/,"")),fix:y(`logs.unread.${e}.hint`),offset:n})});function yc(e){let[,t,n]=IK.exec(Dn(e))??[];return t&&n?{prefix:t,digits:n}:null}function Me(e){let t=yc(e);return t&&`${t.prefix.normalize("NFC").toLowerCase()}-${Number(t.digits)}`}function Hn(e){let t=new Set;
for(let n of e.replace(/[\u2010\u2011]/g,"-").match(LK)??[]){let i=n.includes("-")?Me(Ie(n,"_-")):null;i&&t.add(i)}return t}function kA(e){let t=new Map;for(let n of e){let i=yc(Me(n)??"");i&&t.set(i.
prefix,Math.max(t.get(i.prefix)??0,Number(i.digits)))}return n=>{let{prefix:i,digits:r}=yc(n)??{prefix:n,digits:"000"},s=i.normalize("NFC").toLowerCase(),o=(t.get(s)??0)+1;return t.set(s,o),`${i}-${String(
o).padStart(r.length,"0")}`}}var IK,LK,Lt=k(()=>{"use strict";V();IK=new RegExp("^(?=[^-]*\\p{L})([\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}_-]{0,99})-(\\d{1,15})$","u"),LK=/[\p{L}\p{M}\p{N}_-]+/gu});function SA(e){let t=e[2]??"",n=vb.has(t)?t:H(t).toLowerCase(),i=vb.get(n);return i?[{name:i,word:n,end:e.index+e[0].length}]:[]}function at(e){let t=jK.exec(e);return t?SA(t)[0]:void 0}function BK(e){
let t=e.length<400?mr(e):null;if(!t||Ie(e.slice(t.end),") .")!=="")return e;let n=e.slice(0,t.start);return yb.test(n)&&!/\w-$/.test(n)?n.replace(yb,"").replace(yb,""):e}function Ar(e){if(e==="active")
return{status:e,supersededBy:null};let t=BK(H(e.replace(/[`*]/g,""))).split(" "),n=t.length===3?(t.pop()??"").replace(qK,"$1"):null,i=$A.get(t.join(" ").toLowerCase());return i&&(i!=="superseded"||n!==
null&&yc(n)!==null)?{status:i,supersededBy:n}:null}var os,PK,wb,xA,vb,$A,fo,Id,MK,Cr,DK,_A,jK,FK,EA,CA,qK,yb,mn=k(()=>{"use strict";Ue();V();Lt();os={id:{words:["id","id"],prose:!1},why:{words:["why",
"alasan","reason"],prose:!0},expect:{words:["expect","ekspektasi","expectation"],prose:!0},review:{words:["review","tinjau"],prose:!1},cancelIf:{words:["cancel if","batal kalau","revisit if","batal ji\
ka"],prose:!0},paths:{words:["paths","berkas"],prose:!1},status:{words:["status","status"],prose:!1}},PK=Object.keys(os),wb={active:["active","aktif"],done:["done","selesai"],cancelled:["cancelled","d\
ibatalkan","canceled"],superseded:["superseded by","diganti oleh","replaced by"]},xA=(e,t)=>new Map(e.flatMap(n=>t(n).map(i=>[i,n]))),vb=xA(PK,e=>os[e].words),$A=xA(Object.keys(wb),e=>wb[e]),fo=(e,t="\
en")=>os[e].words[t==="en"?0:1],Id=(e,t)=>wb[e][t==="en"?0:1],MK=/^(?:alasan|ekspektasi|tinjau|batal|berkas|status[\s*_`]*(?:aktif|selesai|dibatalkan|diganti))/i,Cr=e=>e.some(({word:t,text:n})=>t!==""&&
MK.test(t+n))?"id":"en",DK=[...vb.keys()].map(e=>e.replace(" ","\\s+")).join("|"),_A=`(\\*\\*|__|\\*|_|)(${DK})\\s*(?:\\1\\s*[:\uFF1A]|[:\uFF1A]\\s?\\1|[:\uFF1A])`,jK=new RegExp(`^\\s*(?:(?:[-*+\u2022]|\\d{1\
,9}[.)])\\s+)?${_A}`,"i"),FK=new RegExp(`(?<=\\s)${_A}`,"gi");EA=e=>[...e.matchAll(FK)].flatMap(SA),CA=new RegExp(`status[*_ ]{0,3}:[*_\`\\s]{0,6}(?:${[...$A.keys()].map(e=>e.replace(/ .*/,"$& \\S+")).
join("|")})`,"i"),qK=/^\[([^\]]+)\](?:\([^()]*\))?$/,yb=/(?: (?:on|since|pada|sejak|per|tanggal))?[ ,:(\u2013\u2014-]{1,4}$/i});function Pd(e){let t=OA.exec(e),n=H(e.slice(t?.[0].length??0)).replace(/^[:\u2013\u2014-]\s/,""),i=n.indexOf("|");return{date:t&&Ti(t[1],t[2],t[3]),kind:i>0&&tt(n.slice(0,i).replace(/\\$/,"")).trim()||
null,title:tt(n.slice(i+1)).trim()}}var AA,UK,OA,Ld,ho,go=k(()=>{"use strict";Ue();Fn();V();AA="[-\\u2010-\\u2013]",UK="(?:[T ]\\d\\d[:-]?\\d\\d[\\d:.+Z-]{0,16})?",OA=new RegExp(`^(?:\\*\\*)?\\\\?\\[?\\s?(\\\
d{4})${AA}(\\d\\d?)${AA}(\\d\\d?)(?!\\d)${UK}\\s?\\\\?\\]?(?:\\*\\*)?`),Ld=new RegExp("YYYY|TTTT|^[^\\p{L}\\n]{0,8}(?:\\p{L}+ )?(?:templat|format|example|contoh)\\p{L}{0,2}(?: \\p{L}+)?[^\\p{L}\\n]{0,4}(?:\\n\
|$)","iu"),ho=e=>OA.test(e)});function as(e){if(!e)return null;let t=e.text.includes(`
`)?e.text.split(`
`).map(n=>n.trim()):[e.text];return tt(Qa(t.join(`
`)).trim())||null}function wc({lines:e,kinds:t},n,i,r){let s={name:"heading",word:"",text:n.text,offset:0},o=[s];for(let a=n.index+(n.underlined?2:1);a<i;a+=1){let c=r?.get(a)??e[a]??"",l=t[a],u=a-n.index,
d=l==="text"?at(c):void 0;d?o.push(s={name:d.name,word:d.word,text:c.slice(d.end),offset:u}):(l==="heading"?s.name==="note":kb(s)||l==="text"&&KK(s))?s.text+=`
${c}`:l!=="blank"&&o.push(s={name:"note",word:"",text:c,offset:u})}return o}function TA({lines:e,kinds:t},n,i,r){let s=new Map,o=c=>c<i&&t[c]==="text"&&WK.test(e[c]??""),a=c=>!r.some(l=>l.name===c);for(let c=n;c<
i;c+=1){if(!o(c))continue;let l=c;for(;o(c);)c+=1;let u=e.slice(l,c).map(ZK),d=u.map(g=>at(g)?.name),p=d.findIndex((g,b)=>b>0&&g&&a(g)),m=d.slice(p).flatMap(g=>g??[]),f=c===i||t[c]!=="text"||!at(e[c]??
"");p<0||!f||!m.every(a)||m.every(g=>g==="paths")||u.slice(p).forEach((g,b)=>s.set(l+p+b,g))}return s}function ZK(e){let t=e.replace(HK,"");return e.trimStart().startsWith("|")?Ie(t,"| 	"):t}var WK,HK,
kb,fn,KK,vc=k(()=>{"use strict";mn();Fn();V();WK=/^\s*[>|]/,HK=/^\s*(?:(?:> ?)+|\| ?)/,kb=({name:e})=>e==="note"||e!=="heading"&&os[e].prose,fn=e=>e?Ie(tt(Qa(e.text)).trim(),"*_`. "):"";KK=({name:e,text:t})=>e!==
"heading"&&(t.trim()===""||e==="paths"&&t.trimEnd().endsWith(","))});function kc({text:e,parts:t},n){for(let[,i=""]of e.matchAll(new RegExp("^[\\s*_+-]{0,8}(\\p{L}[\\p{L} _-]{1,15}?)[*_ ]{0,3}[:=;]","gmu"))){let r=H(i).toLowerCase();if(t.some(({word:c})=>c===r))continue;
let s=c=>Array.from(c).sort().join(""),o=c=>s(c)===s(r)||(0,RA.distance)(c,r)<=(c.length>5?2:c.length>2?1:0),a=os[n].words.find(o);if(a)return y("logs.didYouMean",{typed:i,field:a})}}function Md(e){let t=e.
parts.findLast(({name:i})=>i==="cancelIf")?.word,n=t??fo("cancelIf",Cr(e.parts));return(t?void 0:kc(e,"cancelIf"))??y("logs.condition.hint",{field:n})}function NA(e){let t=[];e.date||t.push({kind:"noD\
ate",fix:y("logs.noDate.hint"),offset:0});let n=[];for(let{name:i,offset:r}of e.parts)if(!(i==="heading"||i==="note"))if(n.includes(i)){let s=fo(i,Cr(e.parts));t.push({kind:"twice",field:s,fix:y("logs\
.twice.hint",{field:s}),offset:r})}else n.push(i);for(let i of["id","why","review","status"]){if(e[i]!==null)continue;let r=e.parts.findLast(u=>u.name===i),s=te(r?.text??"",200);if(!s&&i==="review")continue;
let o=Cr(e.parts),a=r?.word??fo(i,o),c=["active","done","cancelled","superseded"].map(u=>Id(u,o)),l=(r?void 0:kc(e,i))??y(`logs.example.${i}`,{field:a,words:c});t.push({kind:s?"unreadable":"missing",field:a,
value:s,fix:l,offset:r?.offset??0})}return t}var RA,xc=k(()=>{"use strict";RA=ze(sf(),1);mn();U();V()});var zA,IA,xb=k(()=>{"use strict";io();mn();zA=e=>lC(e,at),IA=(e,t)=>Dg(e,t,at)?.end});function*LA(e){let t=null;for(let n of e.headings){let i=GK(e,n);!i&&n.underlined&&$b(e,n)||(t&&(i||n.level<=t.level)&&(yield{heading:t,end:Dd(e,t,n.index)},t=null),i&&(t=n))}t&&(yield{heading:t,end:Dd(
e,t,e.lines.length)})}function PA({kinds:e},t){let n=t.index+(t.underlined?2:1);for(;e[n]==="blank";)n+=1;return n}function GK(e,t){if(t.level!==2&&t.level!==3)return!1;if(ho(t.text))return!0;let n=PA(
e,t);return e.kinds[n]==="text"&&at(e.lines[n]??"")?.name==="id"&&!/YYYY-MM-DD/i.test(t.text)}function $b(e,t){let n=e.kinds[PA(e,t)];return at(t.text)!==void 0||n===void 0||n==="heading"}function Dd(e,t,n){
let{kinds:i,lines:r}=e,s=t.index+(t.underlined?2:1);for(let o=n;;){for(;o>s&&(i[o-1]==="blank"||i[o-1]==="rule");)o-=1;let a=o-1;for(;a>s&&(i[a-1]==="text"||!/^ {0,3}\S/.test(r[a]??""));)a-=1;let l=n===
r.length&&a===o-1&&i[a-1]!=="heading"&&VK.test((r[a]??"").replace(/^_/,""))?o:a;for(;l!==void 0&&l<o;)l=IA(e,l);if(a<s||l===void 0)return o;o=a}}var VK,jd=k(()=>{"use strict";go();xb();mn();VK=/^\W{0,3}(?:last (?:updated|modified|reviewed)|terakhir diperbarui|diperbarui terakhir)\b.{0,24}$/i});function _b(e,t,{date:n,kind:i,title:r}){let s=l=>e.findLast(u=>u.name===l),o=fn(s("id")),a=Me(o),c=Ar(fn(s("status")));return{text:t,heading:e[0]?.text??"",date:n,kind:i,title:r,id:a&&o,key:a,why:as(
s("why")),expect:as(s("expect")),review:ft(fn(s("review"))),cancelIf:as(s("cancelIf")),paths:$c(as(s("paths"))),status:c?.status??null,supersededBy:c?.supersededBy??null,parts:e,problems:[],joined:!1}}
function YK(e,t,n,i){let r=wc(e,t,n);/\n[ \t]*[>|]/.test(i)&&(r=wc(e,t,n,TA(e,t.index,n,r)));let s=_b(r,i,Pd(t.text));if(JK(r)){let o=XK(i);return{...s,id:Me(o)&&o,key:Me(o),joined:!0,problems:[Nd]}}return s.
problems=[...Sr(e,t.index,n),...NA(s)],s}function $c(e){let n=(e?.match(/(?:\{[^{}]*\}|[^,])+/g)??[]).map(i=>Ie(i.trim(),"`\"'")).filter(Boolean);return n.length>0?n:null}function JK(e){if(!e.some(({text:r})=>r.
includes(":")))return!1;let t=r=>e.some(s=>s.name===r),n=e.flatMap(r=>r.name!=="heading"&&r.text.includes(":")?EA(r.text).map(({name:s})=>({name:s,inProse:kb(r)})):[]),i=new Set(n.map(({name:r})=>r).filter(
(r,s,o)=>o.indexOf(r)===s&&!t(r)));return i.size>=2||n.some(({name:r,inProse:s})=>i.has(r)&&(!s||r==="status"))}function QK({lines:e,kinds:t},{start:n,end:i}){let r=[],s=n,o=new Set;for(let a=n,c=!1;a<=
i;a+=1){let l=e[a]??"";if(a===i||t[a]==="heading"){let d=c||o.size>2?e.slice(s,a).findIndex(p=>p.trim())+s:-1;d>=0&&!Ld.test(e.slice(s,a).join(`
`))&&r.push(zd("fields",e[d]??"",d)),[s,c]=[a,!1],o.clear()}let u=a<i&&t[a]==="text"?at(l):void 0;u&&o.add(u.name),c||=u?.name==="id"&&Me(Ie(l.slice(u.end),"*_`. "))!==null}return r}var MA,XK,_c=k(()=>{
"use strict";Ue();Lt();Er();mn();V();go();vc();xc();jd();MA={spans:LA,parseEntry:YK,isLog:({lines:e,unclosed:t},n)=>n.some(({parts:i})=>i.some(({word:r})=>r))||t!==null&&e.slice(t.index).some(i=>at(i)?.
name==="id"),unread:(e,t)=>t.flatMap(n=>QK(e,n))};XK=e=>/\bid[*_ ]{0,3}:[*_\s`]{0,5}([^\s`*]+)/i.exec(e.slice(e.indexOf(`
`)))?.[1]??""});function yo(e,t,n){let i=ob(gb(t.markup,e),n);return{name:t,outline:i,team:n,places:lb(i,n)}}function iZ({path:e,text:t},n){let{style:i,order:r,archived:s,settings:o={statuses:{},amendments:!1}}=n,a={
path:e,style:i,order:r,archived:s,problems:[]},c=Bn(e);if(!c)return{...a,entries:[]};let l=yo(t,c,o.statuses),{outline:u,places:[d]}=l;if(u.tooDeep!==null)return wr(e,u.tooDeep);let p=u.title?.text??bo(
u,/^title$/)[0]??"",m=Od(H(p),c),f=H(p).slice(m?.length??0),g=t.trim()?rZ(l):null,b=bo(u,DA).map(_=>ft(Ie(_,"*_`. "))),w=d&&{text:rs(u.text,d),offset:Ht(u,d.word.start)},x={...a,text:u.text.trimEnd(),
heading:p,id:null,key:null,date:sZ(l),kind:null,title:tt(H(Di(f)))||c.slug.replace(/[-_]/g," "),why:bo(u,/^why$/,/^(?:context|problem|rationale|why$|konteks|latarbelakang)/)[0]??null,expect:bo(u,/^expect(?:ation)?$/,
/^(?:(?:positive)?consequences|konsekuensi)$/)[0]??null,review:b.find(Boolean)??null,cancelIf:bo(u,eZ)[0]??null,paths:aZ(u),status:g,supersededBy:null,parts:[{name:"heading",word:"",text:f,offset:u.title?.
index??0},...w?[{name:"status",word:"status",...w}]:[]],problems:Sr({...u,unclosed:null},0,u.lines.length).map(_=>({..._,fix:y("logs.recordConflict.hint")})),joined:!1,line:1,endLine:u.lines.length,record:{
...c,settings:o,numberInTitle:m?.number??null,unknownStatus:d&&!d.word.meaning?H(u.text.slice(d.word.start,d.word.end)):null,successor:g==="superseded"?oZ(l):null,statedReview:u.properties.find(_=>_.where!==
"body"&&DA.test(_.name))?.value??""}};return{...a,entries:[x]}}function rZ({outline:{properties:e,sections:t},places:[n]}){let i=[...e,...t].some(({name:r})=>sb.test(r));return n&&(n.word.meaning??i)?
ib(n.word.meaning):"active"}function Sb({path:e,text:t}){let n=ob(gb(Xs(e)??"markdown",t),{}),i=r=>n.sections.some(({name:s})=>r.test(s));return i(/^(?:decision(?:outcome)?|keputusan)$/)&&(i(/^(?:context|konteks)/)||
lb(n,{}).length>0)}function sZ({outline:e,name:t,places:n}){let i=e.properties.filter(l=>l.where!=="body"&&hc.test(l.name)),r=[...i.filter(l=>!/created|documented|proposed|started/.test(l.name)),...i].
map(({value:l})=>l),s=pb(e).map(({from:l,to:u})=>e.text.slice(l,u)),o=[...r,...FA(e,hc),...s],a=n[0]?.word.date??"",c=[...o,a].map(l=>ft($r(l)??"")).find(Boolean);return o.map(l=>mr(l)?.date).find(Boolean)??
t.date??dt(a)??c??null}function oZ({outline:e,places:t}){let{text:n,sections:i}=e,r=t.map(({word:l,deciding:u})=>l.meaning==="superseded"?n.slice(l.start,u.to):""),s=(i.find(On)?.blocks??[]).map(l=>l.
text),o=(l="")=>/(?:super[sc]eded|replaced|diganti(?:kan)?)\W*(?:by|oleh|$)/i.test(l),a=s.filter((l,u)=>o(l)||/^\W*(?:\[|by\s|adr)/i.test(l)&&o(s[u-1])),c=bo(e,tZ).map(l=>`by ${l}`);return[...r,...c,...a].
map(BC).find(Boolean)??null}function bo(e,t,n=t){return[...e.properties.filter(({name:s})=>t.test(s)).map(({value:s})=>s),...FA(e,n)].map(s=>tt(Di(s)).trim()).filter(Boolean)}function aZ({properties:e}){
let t=e.find(({name:n,where:i})=>n==="paths"&&i!=="body")?.value??"";return $c(t.replace(/^\[(.*)\]$/,"$1").replace(/(?:^| )- /g,","))}var DA,eZ,tZ,nZ,jA,FA,Sc=k(()=>{"use strict";Ue();Er();to();Fn();
Wt();U();lc();V();_c();Rd();bb();ai();_r();lo();fc();Pi();DA=/^(?:review|reviewby|reviewdate|tinjau)$/,eZ=/^(?:cancelif|revisitif|batalkalau|bataljika)$/,tZ=/^(?:super[sc]ededby|replacedby|diganti(?:kan)?oleh)$/;
nZ=zi(1e7),jA=(e,t)=>nZ(`${e.path}
${JSON.stringify(t)}
${e.text}`,()=>iZ(e,t));FA=({sections:e},t)=>e.filter(({name:n})=>t.test(n)).map(({blocks:n})=>ci(n))});function HA(e,t,{isEntryFile:n}={}){if(!oc(e)||!oc(t))return{before:e.heading,after:t.heading,offset:0};if(e.text===t.text&&e.record.markup===t.record.markup)return null;let[i,r]=[gt(e.path),gt(t.path)],
s=i===r?e.text:WC(e.text,i,t.text,r),[o,a]=UC(s,t.text,u=>{let d=gr(r,u)??"";return[d,`${d.replace(/\.html$/,"")}.md`].find(p=>n?.(p))}),c=[e,t].map(({record:u,status:d,heading:p})=>[u,d,p]),l=`${JSON.
stringify([c,o.length])}${o}${a}`;return cZ(l,()=>lZ(e,t,o,a),qg())}function lZ(e,t,n,i){let{statuses:r,amendments:s}=e.record.settings,[o,a]=[yo(n,e.record,r),yo(i,t.record,r)],c=Un(t)&&e.status!==t.
status,[l,u]=c?uZ(o,a):[[],[]],d=qA(o,l),p=qA(a,u),m=_=>c&&/reason|alasan/.test(_)||s&&iA(_),g=(o.name.markup==="markdown"&&a.name.markup==="markdown"?fZ:gZ)(d.body,p.body).filter(_=>!(c&&dZ(_,a))).map(
_=>({hunk:_,amendment:s?rA(_,a.outline):null})),b=[...pZ(d.keys,p.keys,m),...g.flatMap(({hunk:_,amendment:N})=>N?[]:_)],w=t.record.numberInTitle;w!==null&&w!==e.record.numberInTitle&&w!==Number(t.record.
digits)&&b.push({before:e.heading,after:t.heading,line:Le(t,"heading")});let x=rc(g.flatMap(({hunk:_,amendment:N})=>N?.relinks?_:[]));return rc(b)??(x&&{...x,advisory:!0})}function uZ(e,t){let n=({outline:s},o)=>s.
text.slice(o?.from??0,o?.to??0),i=mb(e),r=mb(t).map((s,o)=>[i[o],s]).filter(([s,o])=>bA(n(t,o),n(e,s)));return[[...fb(e),...r.flatMap(([s])=>s??[])],[...fb(t),...r.map(([,s])=>s)]]}function dZ({before:e,
after:t,line:n},{outline:i,places:r}){if(e!==""||/^\s{0,3}#/m.test(t)||yd(t))return!1;let{sections:s,bodyStart:o,title:a,frontMatter:c,lines:l}=i;if(s.find(On)?.blocks.some(({start:p,end:m})=>p<=n&&n<
m)||n<o&&o<l.length)return!0;let d=r.map(({deciding:p})=>Ht(i,p.to)+1);return[a?Mi(a):c,...d].some(p=>p<=n&&l.slice(p,n).every(m=>m.trim()===""))}function qA(e,t){let{outline:n}=e,{frontMatter:i,properties:r,
offsets:s}=n,o=gA(n,[...Td(e),...t]),a=({index:u})=>r.find(({line:d,to:p})=>d<=u&&(s[u]??0)<=p),c=o.filter(({index:u,text:d})=>u>0&&u<i-1&&d.trim()!=="");return{keys:[...K(c,a)].map(([u,d])=>({name:u?.
name??"",text:d.map(({text:p})=>p).join(`
`),line:d[0]?.index??0})),body:o.filter(({index:u})=>u>=i)}}function pZ(e,t,n){let[i,r]=[K(e,({name:s})=>s),K(t,({name:s})=>s)];return[...new Set([...i.keys(),...r.keys()])].flatMap(s=>{let[o="",a=""]=[
i,r].map(l=>l.get(s)?.map(({text:u})=>u).join(`
`));return BA(o)===BA(a)||o===""&&s!==""&&n(s)?[]:{before:o,after:a,line:r.get(s)?.[0]?.line??0}})}function BA(e){let t=r=>/^\s*(?:- |[\w"'-]+:(?:\s|$))/.test(r),n=[],i=e.split(`
`).map(r=>{let s=gc(r)+(/^\s*- /.test(r)?1:0);return t(r)?`${"".repeat(KA(s,n))} ${r}`:r});return H(i.join(`
`)).replace(mZ,(r,s,o)=>s?.replaceAll("''","'")??o?.replace(/\\(["\\])/g,"$1")??"").replace(/ ?([[\]{},]) ?/g,"$1").replace(/,(?=[\]}])/g,"")}function KA(e,t){for(;(t.at(-1)??-1)>=e;)t.pop();return t.
push(e)-1}function fZ(e,t){let[n="",i=""]=[e,t].map(r=>r.map(({text:s})=>s).join(`
`));return is(n,i).map(r=>({...r,line:(t[r.line]??t.at(-1))?.index??0}))}function gZ(e,t){let[n,i]=[WA(e),WA(t)],s=qn(n,i,{comparator:(l,u)=>l.text===u.text&&l.depth===u.depth,maxEditLength:hZ})??[{removed:!0,
added:!1,value:n},{removed:!1,added:!0,value:i}],o=[],[a,c]=[!1,0];for(let{added:l,removed:u,value:d}of s){(l||u)&&!a&&o.push({before:"",after:"",line:(i[c]??i.at(-1))?.line??0}),a=l||u;let p=o.at(-1);
p&&a&&(p[l?"after":"before"]=d.map(({text:m})=>m).join(`

`)),u||(c+=d.length)}return o}function WA(e){let t=vA(e),n=[];t.forEach((r,s)=>{if(r.kind==="blank"||r.kind==="rule"||r.kind==="text"&&bZ.test(r.text))return;let[o,a]=[n.at(-1),t[s-1]],c=r.kind==="tex\
t"&&UA.test(r.text)&&UA.test(o?.[0].text??"");o&&a?.kind===r.kind&&!r.level&&!a.level&&!c?o.push(r):n.push([r])});let i=[];return n.map(r=>{let[{text:s,kind:o,level:a,index:c}]=r,l=r.map(({text:m})=>m.
replaceAll("	","        ").trimEnd()),u=l.reduce((m,f)=>f?Math.min(m,gc(f)):m,1/0),d=H(l.join(" ")).replace(/^[-*+•] /,"- ").replace(/^\.\. (?:code|code-block|sourcecode)::(?: [\w+#-]+)?$/,"::").replace(
/ ?\| ?/g,"|");return{text:(a?`${"#".repeat(a)} ${d.replace(/^[=#]+ /,"")}`:o==="fence"?l.map(m=>m.slice(u)).join(`
`):d).normalize("NFC"),depth:KA(a?0:Math.max(gc(s),0),i),line:c}})}var cZ,mZ,hZ,bZ,UA,ZA=k(()=>{"use strict";Vs();$e();Mg();Ee();gd();xr();cc();lc();V();sA();Rd();bb();ai();_r();Sc();lo();cZ=zi(1e7);mZ=
/(?<=^|[\s[{,])(?:'((?:[^']|'')*)'|"((?:[^"\\]|\\[^])*)")(?=$|[\s\]},:])/g;hZ=400;bZ=/^\[(?:source|(?:source)?, ?[\w+#-]+)\]\s*$/,UA=/^\s*(?:[-*+•.]+|\d+[.)]|#\.|h?\||:[\w -]+:)(?:\s|$)/});function VA(e){let t=e.flatMap(({entries:c})=>c).filter(oc),n=[...new Set(t.map(({record:c})=>c.folder))],i=c=>n.some(l=>`${l}/`.startsWith(`${c}/`)),r=t.filter(({path:c,record:l,parts:u})=>{let d=gt(
c);return d===l.folder||!i(d)||u.some(({name:p})=>p==="status")}),s=wZ(r),o=K(r,({record:c})=>Number(c.digits)),a=({record:{folder:c,successor:l},path:u})=>{let d=l&&gr(l.includes("/")?gt(u):c,l),p=d&&
Bn(d);if(!p)return null;let m=o.get(Number(p.digits))??[],f=m.find(g=>g.path===d)??m.find(({record:g})=>g.folder===p.folder)??m.find(({record:g,unnamed:b})=>g.isClassic&&!b)??m[0];return f?s.get(f)??null:
p.folder===c?`adr-${p.digits}`:null};return[...K(r,({record:c})=>c.folder)].map(([c,l])=>({path:c,style:"adr",order:"oldest-first",archived:!1,problems:[],entries:l.map(u=>{let d=s.get(u)??"",[p,m]=[a(
u),GA.get(u)];if(m?.id===d&&m.supersededBy===p)return m;let f={...u,id:d,key:Me(d),supersededBy:p};return GA.set(u,f),f})}))}function wZ(e){let t=({record:c,unnamed:l})=>c.isClassic&&!l,[n,i]=[e.filter(
t),e.filter(c=>!t(c))],r=kZ(n.filter(({record:c})=>!c.date)),s=({record:c})=>!c.date,o=i.length>0?vZ(n.filter(s),i.filter(s),r):null,a=new Map;return new Map([...n,...i].map(c=>{let{folder:l,digits:u,
date:d}=c.record,p=t(c)?r.get(l):o?.get(Qs(c.record));if(!d)return[c,`${p??""}adr-${u}`];let m=(a.get(d)??0)+1;return a.set(d,m),[c,`adr-${u}${m>1?`-${m}`:""}`]}))}function vZ(e,t,n){let i=(a,{record:c})=>`${a}${Number(
c.digits)}`,r=new Map(e.map(a=>[i(n.get(a.record.folder)??"",a),Qs(a.record)])),s=new Map,o=t.toSorted((a,c)=>wo(a.record.folder)-wo(c.record.folder));for(let[a,c]of K(o,({record:l})=>Qs(l))){let{folder:l="",
series:u=""}=c[0]?.record??{},d=u?u.split("-"):[],p=Eb(l).filter(w=>!/^decision$/.test(w)),m=[d,p,[...p,...d],[...me(l),...d]].filter(w=>w.length>0),f=[n.get(l)??"",...m.map(w=>Cb(w).slice(-90).replace(
/^-/,""))],g=w=>c.every(x=>(r.get(i(w,x))??a)===a),b=f.find(g)??`dir${s.size}-`;for(let w of c)r.set(i(b,w),a);s.set(a,b)}return s}function kZ(e){let t=new Set;for(let i of K(e,({record:r})=>Number(r.
digits)).values()){if(i.length===1)continue;let r=[...new Set(i.map(({record:a})=>a.folder))].sort((a,c)=>wo(a)-wo(c)),[s="",o]=r;if(o)for(let a of r.slice(wo(s)<wo(o)?1:0))t.add(a)}let n=new Map;for(let[
i,r]of K(t,s=>Cb(Eb(s)).slice(0,80)))for(let s of r){let o=r.length===1&&Eb(s).length>0;n.set(s,o?i:Cb(me(s)).slice(-90).replace(/^-/,""))}return n}var yZ,GA,wo,Eb,Cb,YA=k(()=>{"use strict";$e();V();Ee();
Lt();ai();yZ=/^(?:docs?|adrs?|decisions|architecture|records|packages|apps|services|src)$/,GA=new WeakMap;wo=e=>e.split("/").length,Eb=e=>me(e).filter(t=>!yZ.test(t)),Cb=e=>`${["dir",...e].slice(new RegExp(
"^\\p{L}","u").test(e[0]??"")?1:0).join("-")}-`});function XA(e,t){let n,i=o=>((n??=K(e,ye)).get(ye(o))?.length??0)>1,r=o=>Ab(o)===null||i(o),s=o=>!t.some(({record:a})=>a?.folder===o.record?.folder);return Object.values({inPlace:{keyOf:JA,sameWords:!0},
renamedOrMoved:{keyOf:Ab,sameWords:!0},renumbered:{keyOf:Fd,only:r,sameWords:!0},edited:{keyOf:JA},renumberedAndEdited:{keyOf:xZ,only:r},renumberedRenamedAndEdited:{keyOf:Fd,only:r},renamedAndEdited:{
keyOf:ye},movedAndEdited:{keyOf:Ab,accepts:(o,a)=>s(o)||Fd(o)===Fd(a)}})}var JA,Fd,xZ,Ab,QA=k(()=>{"use strict";$e();Ee();V();JA=({path:e})=>e,Fd=({title:e})=>me(e).join(" "),xZ=({record:e})=>e?.slug||
null,Ab=({record:e})=>e&&!e.date?String(Number(e.digits)):null});function Ec(e,t){return new RegExp("^\\p{Lu}{3}","u").test(e)?t.toUpperCase():new RegExp("^\\p{Lu}","u").test(e)?t.charAt(0).toUpperCase()+t.slice(1):t}var Ob=k(()=>{"use strict"});function tO(e,t,n,i){let{text:r}=e,{word:s,deciding:o,badge:a}=t,[c,l]=[r.slice(s.start,s.end),r.slice(s.end,o.to)],u=Ec(c,n);if(a)return iO(r,a,u);let d=rO(r,t,n)??$Z(e,t,u,i);if(d)return d;let p=s.date!==
void 0||/[\p{L}\p{N}]/u.test(Di(l).split(/\n| #/)[0]??"");return{from:s.start,to:s.end,text:p&&s.meaning?`${u}, formerly ${c.toLowerCase()}`:u}}function nO(e,t,n){let[i,r]=[n.places[0],n.outline.text],
s=n.places.find(({badge:a})=>a)?.badge;if(!i)return;let o=r.slice(i.word.start,i.word.end);return t.badge&&s?{...t.badge,text:r.slice(s.from,s.to)}:t.badge?iO(e.text,t.badge,o):_Z(e,t,rs(r,i))??rO(e.text,
t,o)}function iO(e,{alt:t,value:n,to:i},r){let s=e.slice(t.from,t.to),[o=""]=/^\W*status\W*/i.exec(s)??[],a=o===s?s:o+Ec(s.slice(o.length),r.toLowerCase());return{from:t.from,to:i,text:`${a}${e.slice(
t.to,n.from)}${r.replace(" ","_")}-lightgrey`}}function rO(e,{statements:t,word:n},i){let r=t.flatMap(({phrase:l})=>l.words).find(({start:l,end:u})=>l!==n.start&&e.slice(l,u).toLowerCase()===i.toLowerCase());
if(!r)return;let s=(l,u)=>{let d=/\[(.)\] [*_]{0,2}$/.exec(e.slice(Math.max(l-6,0),l));return d&&u.test(d[1]??"")?l-d[0].length+1:void 0},[o,a]=[s(n.start,/x/i),s(r.start,/ /)];if(o!==void 0&&a!==void 0)
return eO(e,{from:o,to:o+1,text:" "},{from:a,to:a+1,text:e.charAt(o)});let c=/^(?:\*\*|__)$/.exec(e.slice(n.start-2,n.start))?.[0];if(!(!c||!e.startsWith(c,n.end)||n.date||/[*_~]/.test(e.charAt(r.end))))
return eO(e,{from:n.start-2,to:n.end+2,text:e.slice(n.start,n.end)},{from:r.start,to:r.end,text:c+e.slice(r.start,r.end)+c})}function eO(e,t,n){let[i,r]=t.from<n.from?[t,n]:[n,t];return{from:i.from,to:r.
to,text:i.text+e.slice(i.to,r.from)+r.text}}function $Z(e,t,n,i){let{text:r}=e,{word:s,deciding:o,statements:a}=t,c=sO(e,s.start),l=r.slice(c.from,s.start),u=!!s.date&&l.includes(s.date);if(/^\s*[-*+] /.
test(l)&&(u||mc(r,o))){let m=/^[*_]+/.exec(r.slice(s.end,o.to))?.[0]??"",f=(s.date?l.replace(s.date,i):l)+n+m;return{from:o.to,to:o.to,text:`
${f}`}}if(!s.date||!/^\s*\|/.test(l)||a.length<2)return;let d=r.slice(c.from,c.to).replace(/(?<=\|)(?:\\\||[^|])+(?=\|)/g,(m,f)=>` ${f<=l.length&&l.length<f+m.length?n:dt(m)===s.date?i:""}`.padEnd(m.length-
1)+" ");return o===a[0]?{...c,to:c.from,text:`${d}
`}:{...c,from:c.to,text:`
${d}`}}function _Z(e,t,n){let{statements:i,deciding:r}=t,s=i.indexOf(r),o=sO(e,r.from),a=/^\s*\|/.test(e.text.slice(o.from,r.from)),c=i[a&&s===0?1:s-1];if(!(!c||rs(e.text,{...t,deciding:c})!==n))return a?
{from:o.from-1,to:o.to,text:""}:{from:c.to,to:r.to,text:""}}function sO(e,t){let n=Ht(e,t);return ji(e,{start:n,end:n+1})}var oO=k(()=>{"use strict";Ue();Ob();_r();fc()});function Cc({record:e,path:t},n){if(!e)throw new Error(`${t} is no record.`);return yo(n,e,e.settings.statuses)}function SZ(e,t,n,i){let r=Cc(e,t);if(r.name.markup!=="markdown")throw Tb(e,n);let s=lO(
r,t,n,c=>tO(r.outline,c,n,i)),{outline:o,places:a}=Cc(e,s);if(o.text.slice(a[0]?.word.start,a[0]?.word.end).toLowerCase()!==n)throw Tb(e,n);return s}function Tb({id:e,path:t,record:n},i){let[r,s]=[e??
t,n?.markup==="rst"?"reStructuredText":"AsciiDoc"],o=n?.markup==="markdown"?y("records.statusNotWritable",{id:r}):y("records.markupNotWritable",{id:r,markup:s});return new re(o,y("records.notWritable.\
hint",{path:t,word:i}),"id")}function EZ(e,t,n){let[i,r]=[e,n].map(({parts:c})=>c.find(({name:l})=>l==="status")?.text);if(!r||r===i)return t;let s=Cc(e,t),{outline:o}=s;if(s.places.length===0&&s.name.
markup!=="markdown")throw Tb(e,r);let a=n.record&&Cc(n,n.text);return lO(s,t,r,c=>{let{from:l,to:u}=c.deciding,[d,p]=[o.text.slice(l,u),rs(o.text,c)];if(Ht(o,l)<o.frontMatter)return{from:l,to:l+d.trimEnd().
length,text:cO(r)};let m={from:l,to:u,text:d.includes(p)?d.replace(p,()=>r):r};return(a&&nO(o,c,a))??m})}function CZ(e,t,n){let i=Cc(e,t),{outline:r,name:s}=i,o=new RegExp(String.raw`(?<!\d)0*${Number(
s.digits)}(?!\d)`),a=p=>p.replace(o,m=>String(n).padStart(m.length,"0")),c=r.properties.filter(p=>p.line<r.frontMatter&&/^(?:id|title|adr|.*number|adrid)$/.test(p.name)),l=({from:p})=>[r.title?.index,
...c.map(({line:m})=>m)].includes(Ht(r,p)),u=Td(i).filter(l).map(p=>({...p,text:a(r.text.slice(p.from,p.to))})),d=s.folder==="."?0:s.folder.length;return{path:e.path.slice(0,d)+a(e.path.slice(d)),text:qh(
t,u.map(p=>Rb(r,p)))}}function Rb(e,{from:t,to:n,text:i}){let[r,s]=[Ht(e,t),Ht(e,n)+1],[o,a]=[e.text.slice(e.offsets[r],t),e.text.slice(n,(e.offsets[s]??0)-1)];return{start:r,end:s,lines:(o+i+a).split(
`
`)}}function lO({outline:e,places:t},n,i,r){let s=t.filter(({word:o},a)=>a===0||o.meaning).map(o=>Rb(e,r(o)));return qh(n,s.length>0?s:[AZ(e,i)])}function AZ(e,t){let{lines:n,frontMatter:i,title:r,properties:s,
sections:o}=e,a=(m,...f)=>({start:m,end:m,lines:f}),c=m=>n[m]?.trim()?[""]:[],l=s.find(({name:m,value:f,where:g})=>m==="status"&&f===""&&g!=="body");if(l){let m=e.text.slice(0,l.from).trimEnd().length,
f=n[l.line]?.includes("|");return Rb(e,{from:m,to:f?l.to:l.from,text:` ${t}${f?" ":""}`})}let u=o.find(On);if(u){let m=Mi(u.heading);return a(m,"",Ec("Status",t),...c(m))}if(i>0)return a(i-1,`status: ${cO(
t)}`);let d=s.find(({where:m,line:f})=>m==="head"&&/^[-*+] /.test(n[f]??""));if(d)return a(d.line,`${n[d.line]?.charAt(0)??""} Status: ${t}`);let p=r?Mi(r):0;return a(p,...r?[""]:[],`Status: ${t}`,...c(
p))}var aO,cO,uO=k(()=>{"use strict";Ob();Nt();U();V();Rd();_r();Sc();oO();fc();aO={withStatusWord:SZ,withStatusOf:EZ,withNumber:CZ};cO=e=>/[:#[\]"']/.test(e)?JSON.stringify(H(e)):e});var dO,pO=k(()=>{"use strict";U();ZA();YA();QA();Sc();uO();dO={name:y("records.format.adr"),hasFields:!1,appendable:!1,filePerEntry:!0,parse:jA,gather:VA,difference:HA,matchPasses:XA,editInPlace:aO}});function Nb({text:e,parts:t}){let{lines:n,kinds:i}=Pe(e),r=t.findLast(({name:c})=>c!=="note")?.offset??0,s=Math.max(r,i.lastIndexOf("heading"),i.indexOf("text")),o=i.lastIndexOf("rule");if(o>s)return n.
slice(o);let a=i.lastIndexOf("blank")+1;return a>s&&OZ.test(n.slice(a).join(`
`).trim())?n.slice(a):[]}function zb(e,t){let n=t.footer?Nb(e):[];if(n.length===0||!It(n.join(`
`),t.footer??""))return e;let i=e.text.split(`
`).slice(0,-n.length),r=e.parts.filter(({offset:s})=>s<i.length).map(s=>({...s,text:s.text.split(`
`,i.length-s.offset).join(`
`)}));return{...e,text:i.join(`
`),parts:r}}var OZ,Ib=k(()=>{"use strict";Wt();ns();OZ=/^(?:([*_])[^*_][^]*\1|<!--[^]*-->|<(sub|small)>[^]*<\/\2>)$/});function zZ(e,t){let[n,i]=[e.wrappers??"",t.wrappers??""];return n===i||i===""&&e.path!==t.path?[]:[{before:n,after:i,line:0}]}function IZ(e,t){let n=({heading:i,links:r})=>kr(`heading: ${Yg(i)}`,r);return It(
n(e),n(t))?e.date&&t.date&&e.date!==t.date?[{before:e.date,after:t.date,line:0}]:[]:[{before:e.heading,after:t.heading,line:0}]}function LZ({links:e},{links:t}){return[...new Set([...e?.keys()??[],...t?.
keys()??[]].filter(vr))].flatMap(i=>{let[r="",s=""]=[e,t].map(o=>o?.has(i)?kr(`[${i}]: ${o.get(i)??""}`,o):"");return It(r,s)?[]:{before:r,after:s,line:0}})}function mO(e,t){let n=e.parts.findLast(({name:r})=>r===
"status"),i=e.text.split(`
`);return e.parts.flatMap(r=>{let{name:s,word:o,text:a,offset:c}=r;if(s==="heading"||s==="id"&&!t)return[];if(s==="status"&&(r===n||Ar(fn(r))))return[];let l=o?TZ.exec(i[c]??"")?.[0].length??0:0,u=l>0?
a.replace(/(?<=\n) +/g,p=>p.slice(l)):a,d=kr(o?`${o}: ${Qa(u).replace(/^[ \t]+/,"")}`:u,e.links);return d.trim()===""?[]:{...r,markdown:d}})}function PZ(e,t){let n=i=>i.name==="paths"?H($c(as(i))?.join()??
"").normalize("NFC"):fn(i);return e.name==="paths"||e.name==="id"&&Me(fn(e))?n(e)===n(t)?[]:[{before:e.markdown,after:t.markdown,line:t.offset}]:is(e.markdown,t.markdown).map(i=>({...i,line:t.offset+i.
line}))}var TZ,RZ,Lb,NZ,fO,Pb=k(()=>{"use strict";Vs();Mg();Lt();mn();gd();Fn();io();Jg();ns();V();Ib();_c();vc();TZ=/^[ \t]*(?:(?:[-*+]|\d{1,9}[.)])[ \t]+)?/,RZ=100,Lb=e=>(t,n,{skipHeading:i=!1}={})=>{
let r=t.text===n.text&&NZ(t,n);if(r&&t.wrappers===n.wrappers&&t.date===n.date)return null;let s=r?[]:e(t,n);if(s.length>0&&(t.footer??n.footer)){let o=e(zb(t,n),zb(n,t));o.length<s.length&&(s=o)}return rc(
[...zZ(t,n),...i?[]:IZ(t,n),...s,...LZ(t,n).filter(({after:o})=>s.length===0||!n.text.includes(o))])},NZ=({links:e},{links:t})=>(e?.size??0)===(t?.size??0)&&[...e??[]].every(([n,i])=>t?.get(n)===i);fO=
Lb((e,t)=>{let n=e.key!==null&&e.key===t.key,[i,r]=[mO(e,n),mO(t,n)],s=l=>l.map(({word:u})=>u),o=qn(s(i),s(r),{maxEditLength:RZ})??[{removed:!0,added:!1,count:i.length},{removed:!1,added:!0,count:r.length}],
a=l=>l.map(({markdown:u})=>u.trim()).join(`
`),c=[];return o.forEach(({added:l,removed:u,count:d},p)=>{let[m,f]=[l?[]:i.splice(0,d),u?[]:r.splice(0,d)],g=l&&o[p-1]?.removed?c.pop():void 0;l||u?c.push({before:g?.before??a(m),after:a(f),line:(f[0]??
r[0])?.offset??0}):m.forEach((b,w)=>c.push(...PZ(b,f[w]??b)))}),c})});function qd(e,{path:t,text:n},i,r){let s=Pe(n);if(s.tooDeep!==null)return wr(t,s.tooDeep);let o=r.contents[i.style]??=new Map,a=r.detach?structuredClone:b=>b,c=n.includes("]:")?a(zA(s)):null,l=bd(n)?Xg(
s):null,u={path:t,...i,entries:[],problems:[]},d=[],p=0;for(let{heading:b,end:w,date:x,group:_}of e.spans(s,r.headings)){let N=s.lines.slice(b.index,w).join(`
`),I=o.get(N);I||(I=a(e.parseEntry(s,b,w,N)),o.set(I.text,I));let P=Mb(I,u,b.index+1,w);_!==void 0&&([P.date,P.group]=[x??null,_]),c?.size&&(P.links=uC(N,c)),l&&(P.wrappers=a(l(b.index))),u.entries.push(
P),d.push({start:p,end:b.index}),p=w}if(d.push({start:p,end:s.lines.length}),!e.isLog(s,u.entries)){let b=e.unread(s,[{start:0,end:s.lines.length}]);return{...u,entries:[],problems:a(b)}}let m=u.entries.
at(-1),f=m&&Nb(m).join(`
`);if(f)for(let b of u.entries)b.footer=f;let g=d.flatMap(({start:b,end:w})=>Sr(s,b,w).map(x=>({...x,offset:b+x.offset})));return{...u,problems:a([...g,...e.unread(s,d)])}}function Mb(e,{path:t,style:n,
order:i,archived:r},s,o){let{text:a,heading:c,id:l,key:u,date:d,kind:p,title:m,why:f,expect:g,review:b,cancelIf:w,paths:x}=e,{status:_,supersededBy:N,parts:I,problems:P,joined:O}=e;return{text:a,heading:c,
id:l,key:u,date:d,kind:p,title:m,why:f,expect:g,review:b,cancelIf:w,paths:x,status:_,supersededBy:N,parts:I,problems:P,joined:O,path:t,style:n,order:i,archived:r,line:s,endLine:o}}var Ac,vo=k(()=>{"us\
e strict";xb();Er();io();Wt();cc();Ib();Ac=(e=!1)=>({contents:{},headings:new Map,detach:e})});var Bd,Db=k(()=>{"use strict";U();Pb();_c();vo();Bd={name:y("records.format.fields"),hasFields:!0,appendable:!0,filePerEntry:!1,parse:(e,t,n)=>qd(MA,e,t,n),difference:fO}});function Oc(e){if(ho(e)){let{date:c,kind:l,title:u}=Pd(e);return{date:c,kind:l,title:Ie(u.replace(/^UTC\b/,""),jb),dated:"first"}}let t=tt(H(e)),n=mr(t),i={date:null,kind:null,title:t,dated:null};if(!n)
return i;let[r,s]=[t.slice(0,n.start),t.slice(n.end).replace(MZ,"")];if(DZ.test(r)){let c=Ie(s.replace(/^[*_)\]]{1,4}/,""),jb);return{date:n.date,kind:null,title:c,dated:"first"}}let o=Ie(r.replace(/[*_([]{1,4}$/,
""),jb);return r.length-o.length>1&&!/[\p{L}\p{N}]/u.test(s)?{date:n.date,kind:null,title:o,dated:"last"}:i}var jb,MZ,DZ,Fb=k(()=>{"use strict";Ue();Fn();V();go();jb=" :,|\xB7\u2022-\u2013\u2014",MZ=/^(?:T|,? )\d\d?[:-]\d\d[\d:.+Z-]{0,16}(?: ?(?:[AP]M|UTC))?/i,
DZ=new RegExp("^\\P{L}*(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?|decision|keputusan)?\\P{L}*$","iu")});function gO(e,t){let{lines:n,kinds:i}=e,r=e.headings.filter(s=>!s.underlined||Oc(s.text).dated==="first"||!$b(e,s));return r.map((s,o)=>{let a=t.get(s.text);if(!a){let w=structuredClone(s.text);t.set(
w,a=Oc(w))}let{date:c,title:l,dated:u}=a,[d,p]=[s.index+(s.underlined?2:1),r[o+1]?.index??n.length],m=d;for(;m<p&&(i[m]==="blank"||i[m]==="rule");)m+=1;let f={heading:s,date:c,title:l,dated:u,bare:m===
p,signed:u==="first",hasReason:!1};if(f.signed||FZ.test(s.text))return f;let g=!f.bare&&i[m]==="text"?n[m]??"":"",b=hO.test(g)?null:dt(jZ.exec(g)?.[1]??"");f.date??=b,f.signed=b!==null;for(let w=m;w<p;w+=
1){let x=i[w]==="text"?n[w]??"":"",_=w<m+qZ?hO.exec(x):null;_?.[1]&&(f.date??=dt(x)),_&&(!_[1]||/\d{4}/.test(x))&&(f.signed=!0),f.hasReason||=at(x)?.name==="why"}return f})}var hO,jZ,FZ,qZ,bO=k(()=>{"\
use strict";Ue();jd();mn();Fb();hO=/^\s{0,3}(?:[-*+] )?[*_]{0,2}(?:(date|tanggal)|by|author|oleh)[*_]{0,2}\s?:/i,jZ=new RegExp("^\\W{0,6}\\p{L}{1,24}[*_]{0,2}:.{1,200}?\\s[\xB7\u2022|\u2014]\\s+[*_]{0,2}(?:Date|Tangga\
l)[*_]{0,2}:(.{1,40})","u"),FZ=/YYYY|^\W{0,4}(?:template|format|example)\W{0,4}$/i,qZ=6});function yO(e,t){let n=gO(e,t),i=[],r=[],s,o="";for(let[a,c]of n.entries()){let{heading:l,dated:u,bare:d,signed:p}=c,m=n[a+1],f=m&&m.heading.level>l.level?m:void 0,b=u==="first"&&!c.title&&d&&f!==void 0&&
!BZ.test(f.title)||f?.signed===!0&&(d||!(p||c.hasReason)),w=s!==void 0&&l.level>s.heading.level,x=l.level<=WZ&&(b?d||u!==null:p);if(!w||x){let _=r.length;for(;(r.at(-1)?.heading.level??0)>=l.level;)r.
pop();let N=r.at(-1),I=c.date??(N?.dated==="first"&&!N.title?N.date:null),P=a===0&&l.level===1&&u!=="first",O=!b&&!P&&(p||c.hasReason||(u??I)!==null);O||r.push(c),(!O||r.length!==_)&&(o=r.flatMap(HZ).
join(`
`)),s=O?{heading:l,end:0,date:I,group:o}:void 0,s&&i.push(s)}s&&(!d||!f?.signed||s.end===0)&&(s.end=m?.heading.index??e.lines.length)}for(let a of i)a.end=Dd(e,a.heading,a.end);return i}var BZ,UZ,WZ,HZ,
wO=k(()=>{"use strict";Ue();jd();bO();BZ=/^\W{0,4}(?:context|background|problem|decisions?|what|why|summary|rationale|konteks|keputusan)\W{0,4}$/i,UZ=/^(?:Q\d )?\d{4}(?:\W?[QW]\d\d?)?$/i,WZ=3;HZ=({dated:e,
title:t})=>e!==null||ft(t)||UZ.test(t)?[]:t});function GZ(e,t,n,i){let r=wc(e,t,n),s=VZ(e,t,r)??YZ(e,t,n),o=r.map(c=>c.name==="status"&&c!==s?{...c,name:"note"}:c);s&&!r.includes(s)&&o.push(s);let a=_b(o,i,Oc(t.text));return{...a,why:a.why?.split(
KZ)[0]?.trim()??null,status:a.status??XC(fn(s))??"active",problems:Sr(e,t.index,n)}}function VZ({lines:e,kinds:t},n,i){let r=i.filter(({name:l})=>l==="status"),s=n.index+(r.at(-1)?.offset??0),o=(l,u=e[l]??
"")=>t[l]==="blank"||t[l]==="text"&&(kO.test(u)||t[l-1]==="text"&&!Ud.test(u)),a=n.index+(n.underlined?2:1);for(;a<=s&&o(a);)a+=1;let c=t.slice(n.index+1,s).indexOf("heading");return r.slice(0,ZZ).find(
l=>{let[u,d]=[n.index+l.offset,fn(l)],p=e[u]??"",m=/Status|STATUS|[*_]status/.test(p.slice(0,at(p)?.end)),f=$d(d)||Ar(d)!==null,g=t[u-1]!=="text";if(/^\s{2,}/.test(p)&&Ud.test(p)||c>=0&&l.offset>c&&r.
length>1)return!1;if(u<a)return f||m||g;if(!Ud.test(p))return f?m||g:m&&/^[*_]/.test(p);let b=e.slice(n.index,u).findLast(w=>w.trim()&&!Ud.test(w));return f&&m&&!b?.trimEnd().endsWith(":")})}function YZ({
lines:e,kinds:t},n,i){let r=t.indexOf("text",n.index+1),s=r<i&&e[r]||"",o=s.includes("Status")&&kO.test(s)&&qb.exec(s)?.[1];return o?{name:"status",word:"status",text:o,offset:r-n.index}:void 0}function QZ({
lines:e,kinds:t,headings:n},i){let r=new Map(n.map(({index:s,level:o})=>[s,o]));return i.flatMap(({start:s,end:o},a)=>{let c=Array.from({length:o-s},(f,g)=>s+g),l=c.filter(f=>(r.get(f)??0)>1),u=l.find(
(f,g)=>{let[b="",w]=[e[f],l[g+1]??o],x=e.slice(f+1,w).filter((P,O)=>t[f+1+O]==="text"),_=(r.get(w)??0)>(r.get(f)??0);if(Ld.test([b,...x].join(`
`)))return!1;if(JZ.test(b))return!0;if(x.length===0||_)return!1;let N=a>0&&a<i.length-1,I=P=>at(P)?.name==="status"||XZ.test(P);return N||pr(b)||x.some(I)}),d=c.filter(f=>t[f]==="text"&&eG(e[f]??"")),
p=i.length===1||d.filter(f=>!e[f]?.includes("](#")).length>2,m=u??(p?d[0]:void 0);return m===void 0?[]:zd("free",e[m]??"",m)})}function eG(e){let t=e.slice(0,60),n=mr(t);return n!==null&&!new RegExp("\
\\p{L}","u").test(t.slice(0,n.start))&&new RegExp("\\p{L}","u").test(e.slice(n.end))}var vO,KZ,kO,qb,ZZ,Ud,JZ,XZ,Bb=k(()=>{"use strict";Ue();Er();mn();Pi();go();_c();vc();Fb();wO();vO={spans:yO,parseEntry:GZ,
isLog:()=>!0,unread:QZ},KZ=/\n(?:[-*] )?\*\*[^*\n]{1,40}(?::\*\*|\*\*:)/,kO=new RegExp("^\\s{0,3}(?:[-*+] )?[*_]{0,2}\\p{L}[\\p{L} ]{0,24}[*_]{0,2}:[*_]{0,2}\\s+\\S","u"),qb=/\s[·•|—]\s+[*_]{0,2}Status[*_]{0,2}:[*_]{0,2}([^·•|]{1,200})/,
ZZ=20,Ud=/^\s*(?:[-*+•]|\d{1,9}[.)])\s/;JZ=/^[#\s*_[]{0,12}(?:(?:adr|decision|keputusan)[-\s#]{0,2}\d|(?:decision|keputusan): \S)/i,XZ=/^(?:[-*+] )?[*_]{0,2}(?:Decision|Keputusan)[*_]{0,2}:[*_]{0,2} \S/});function Ub({text:e,links:t},n=[]){let i=e.split(`
`);i.fill("",0,e.trimStart().startsWith("#")?1:2);for(let r of n){if(!r)continue;let s=i[r.offset]??"";r.name==="status"&&at(s)?.name!=="status"?i[r.offset]=s.replace(qb,""):i.fill("",r.offset,r.offset+
r.text.split(`
`).length)}return kr(i.join(`
`),t)}function nG(e,t){let[n,i]=[Wb(e),Wb(t)],[r,s]=[xO(n),xO(i)],o=Un(t)&&e.status!==t.status;if(It(r,s)||o&&s.startsWith(r))return[];let a=c=>c?`${c.word}: ${c.text.trim()}`:"";return[{before:a(n),after:a(
i),line:i?.offset??0}]}function xO(e){let t=fn(e);return Ar(t)?"":QC($d(t)?t:t.replace(tG,"accepted")).replace(/^(?:(?!-\d)[\s\p{P}])+/u,"")}var tG,Wb,$O,_O=k(()=>{"use strict";Ee();mn();gd();io();ns();
Pi();Pb();vc();Bb();tG=new RegExp("\\p{L}+(?: \\p{L}+(?! ?\\p{L}))?","u"),Wb=e=>e.parts.find(({name:t})=>t==="status");$O=Lb((e,t)=>{if(is(Ub(e),Ub(t)).length===0)return[];let n=s=>s.key&&e.key!==t.key&&
s.parts[1]?.name==="id"?s.parts[1]:void 0,[i="",r=""]=[e,t].map(s=>Ub(s,[Wb(s),n(s)]));return[...nG(e,t),...is(i,r)]})});var Tc,Hb=k(()=>{"use strict";U();_O();Bb();vo();Tc={name:y("records.format.free"),hasFields:!1,appendable:!1,filePerEntry:!1,parse:(e,t,n)=>qd(vO,e,t,n),difference:$O}});var iG,J,We=k(()=>{"use strict";pO();Db();Hb();iG={fields:Bd,free:Tc,adr:dO},J=({style:e})=>iG[e]});function Wd(e,t){let n=i=>H(i.text.replace(CA,""));return n(e)===n(t)}var cs,Pt,ko,Kn=k(()=>{"use strict";We();V();Lt();mn();cs=(e,t,n)=>J(t).difference(e,t,n),Pt=(e,t)=>cs(e,t)===null,ko=(e,t)=>e.status===
t.status&&Me(e.supersededBy??"")===Me(t.supersededBy??"")});function Hd(e,t){let{start:n}=fr(e,t,SO),i={earlier:new Map,gone:e.slice(n),added:t.slice(n)};t.slice(0,n).forEach((s,o)=>i.earlier.set(s,e[o]??s)),EO(i,{keyOf:({text:s})=>s,accepts:SO});let r=s=>J(s).
matchPasses??sG;for(let s of new Set(i.gone.map(r)))for(let o of s(e,t))EO(i,{...o,keyOf:a=>r(a)===s?o.keyOf(a):null});return i}function sG(e){let t,n=({key:i})=>((t??=K(e,Kb)).get(i)?.length??0)>1;return Object.
values({movedOrReformatted:{keyOf:Kb,sameWords:!0},givenAFreshId:{keyOf:Zb,only:i=>Rc(i)||n(i),accepts:(i,r)=>Rc(i)||!Rc(r),sameWords:!0},editedBelowItsHeading:{keyOf:i=>i.key&&`${i.key} ${Zb(i)}`},edited:{
keyOf:Kb},editedWithNoId:{keyOf:Zb,only:Rc},retitledWithNoId:{keyOf:rG,only:Rc,accepts:(i,r)=>!J(r).difference(i,r,{skipHeading:!0})}})}function EO(e,{keyOf:t,only:n,sameWords:i,accepts:r}){let s=n?e.
gone.filter(n):e.gone;if(s.length===0||e.added.length===0)return;let o=K(s,t),a=new Set;e.added=e.added.filter(c=>{let l=t(c),u=(l===null?void 0:o.get(l))??[],d=u.findIndex(m=>(r?.(m,c)??!0)&&(!i||Pt(
m,c))),[p]=d<0?[]:u.splice(d,1);return p?(e.earlier.set(c,p),a.add(p),!1):!0}),e.gone=e.gone.filter(c=>!a.has(c))}var SO,Kb,Rc,Zb,rG,Gb=k(()=>{"use strict";$e();We();V();Kn();SO=(e,t)=>e?.text===t?.text&&
e?.path===t?.path&&e?.date===t?.date;Kb=({key:e})=>e,Rc=({key:e})=>e===null,Zb=({heading:e})=>me(e).join(" "),rG=({text:e})=>me(e.slice(e.indexOf(`
`)+1||1/0)).join(" ")||null});function CO({afterMerge:e,before:t,after:n,tip:i},r){let s={reworded:[],restated:[],lost:[],doubled:[]};if(!e)return s;let{earlier:o,added:a,gone:c}=Hd(i.entries,e.decisions.entries),l=K(n.entries,ye),
u=f=>l.get(ye(f))??[];for(let f of e.decisions.entries){let g=[o.get(f)??[],u(f)].flat(),[b]=g;if(!b||pt(b))continue;let w=g.some(x=>Pt(x,f))?null:cs(b,f);w?s.reworded.push({entry:f,difference:w}):g.some(
x=>ko(x,f))||s.restated.push(f)}if(!e.clean||e.decisions.unreadable.length>0)return s;let d=new Set(r.map(ye));s.lost=c.filter(f=>!d.has(ye(f))&&!pt(f));let[p,m]=[K(i.entries,({key:f})=>f),K(t.entries,
({key:f})=>f)];return s.doubled=a.filter(f=>{let g=J(f).filePerEntry?[]:p.get(f.key??"")??[],b=g.some(w=>Pt(w,f))||m.has(f.key??"");return g.length>0&&b&&u(f).length<=1}),s}var AO=k(()=>{"use strict";
$e();We();Kn();Ee();Gb()});function Kd(e){let{before:t,after:n,tip:i,origins:r,everDecided:s}=e,o=Hd(t.entries,n.entries),a,c=x=>(a??=new Set(n.entries.map(_=>_.path))).has(x),l=(x,_)=>J(_).difference(x,_,{isEntryFile:c}),u,d=x=>{
let _=o.earlier.get(x),N=(u??=K(t.entries,ye)).get(ye(x))??[];return!!_&&N.some(I=>I!==_&&Pt(I,x))},p=(x,_)=>!l(x,_)&&!d(_),m=K(i===t?[]:i.entries,ye),f=x=>m.get(ye(x))?.some(_=>p(_,x))??!1,g=x=>{let _=r?.
get(ye(x));return _&&p(_.entry,x)?_:void 0},b=x=>!pt(x)||(s?.has(x.path)??!1),w=o.added.filter(x=>!f(x)&&!g(x));return{...e,...o,fresh:w,isOnTip:f,repaired:g,isFrozen:b,difference:l,mergeDamage:CO(e,o.
gone)}}var Zd,li,xo,Tn=k(()=>{"use strict";$e();We();Kn();Ee();Gb();AO();Zd=e=>e[0]?.order==="newest-first"?e.toReversed():e,li=({fresh:e})=>e.filter(t=>J(t).hasFields&&!t.joined),xo=({after:e,earlier:t},n)=>e.
entries.filter(i=>{if(!n(i,"after"))return!1;let r=t.get(i);return!r||!n(r,"before")})});var Vb,Yb,OO,TO,RO,NO=k(()=>{"use strict";Ri();Vb=le(`
  a ability able about above absolutely absurd acceptable accommodate accomplish accordance according accordingly
  achieve across actual adapt add adequate adjust advantage advantageous adverse adversity advertised advisable affair
  after again against agenda agree ahead aim align alignment all allow almost along already alter alternative always am
  ambiguity ambition amiss among ample an and annoy annoyance annoying another anticipate any anybody anymore anyone
  anything anytime anyway anywhere apart apparent appeal appealing appear appetite applicable apply appreciable approach
  appropriate appropriateness apt archaic are arise arisen arose around arrangement as aside aspect aspiration assess
  assessment assume assumption at atmosphere attain attitude attractive available away awful awkward awry back backdrop
  backfire bad badly barely barrier basically basis be bear became because become been before began begin behave behind
  being belief believe below beneficial benefit best better between beyond big bigger bit bloated blocker bored boring
  both bother bottleneck bring brittle broader brought bump burden burdensome business but by call calls came can cannot
  capable case catastrophic cause cease certain challenge challenging chance change chaos chaotic cheaper choice choose
  chose chosen circumstance circumstantial cleaner clear clearer clever climate clunky come comfortable compelling
  complain complaint complex complexity complicate complicated complication concern conclude conclusion condition
  confidence conflict confuse confusing confusion cons consensus consequence consider considerable consideration
  consistent constant constraint context contingent continual continue contribute control convenient convince convinced
  convincing cool cope correct costly could counterproductive crap crazy create crisis criteria criterion critical
  crucial cumbersome current data dated day debatable debate decent decide decision deem definitely degrade degree
  deliberation deliver demand demanding depend dependent depending deserve desirability desirable desire despite
  deteriorate determination determine detrimental development dictate did differ different difficult difficulty diminish
  direction disadvantage disagree disagreement disappoint disaster discover discovery discretion discuss discussion
  dislike displeased disruption dissatisfaction dissatisfied distract distraction disturbance do does doing done doubt
  doubtful down downside drag drama dramatic drastic drawback dread dubious dumb during dwindle dynamic each easier
  easily easy ecosystem effect effective effectiveness efficacy efficiency efficient effort either elegant else
  elsewhere emerge emergency encounter endeavor endeavour enjoy enough entail enthusiasm entire environment envision
  especially essential essentially evaluate evaluation even eventual ever every everybody everyone everything everywhere
  evidence evident evolve exceptional excess excessive exciting exist exorbitant expect expectation expected expensive
  experience extent external extraordinary extreme face fact factor fade fail failure fairly faith fall fallout false
  falter fancy far fashion favor favorable favored favour favourable favoured fear feasibility feasible fed feedback
  feel feeling felt figure finally find finding fine firm fit fitness fitting fizzle flaw flawed flop flounder focus
  folks foolish for force foresee forth forward found fragile frankly frequent friction from fruitful fruitless
  frustrate frustrating frustration fulfil fulfill full fundamental further futile future gain gave general generate
  genuine get give given glitch go goal goes going gone good got gotten gradual great greater greatly guess gut had
  hamper hand handy happen happier happy hard harder hardly hardship harm harmful has hassle hate have having headache
  healthy heart heavy held help helpful henceforth here hereafter hiccup highly hinder hindrance hint hit hitch hold
  honestly hope hoped horizon horrible how however huge hurdle hypothesis i idea ideal if imagine impact impede
  impediment implication importance important impose impossible impractical impression improve improvement in inadequate
  inappropriate inconvenience inconvenient incorrect increasingly indeed indicate indicated indication industry
  ineffective inefficient inelegant infeasible inferior info information initially initiative insight instead
  insufficient intend intent intention interesting interfere internal into intolerable introduce intuition invalid
  involve irrelevant irritate irritating is issue it its itself judge judgement judgment just justifiable justification
  justified justify keep kept kind kinda knew know knowledge known lack lacking lackluster lacklustre landscape large
  largely larger later lead leadership learn learning learnt least led legitimate less lessen lesson let liability like
  likely limitation little logic logical long longer look lose lost lot lousy made major make management manner many
  marginal marked markedly market massive match material matter mature may maybe me mean meaningful meaningless meantime
  mediocre meet meets meh merit mess messy met might mind minimal minor misalign misaligned misfortune misguided mishap
  mismatch misplaced mission mistake mistaken modern moment momentum mood moot more most mostly motivation much must my
  nearly neat necessarily necessary necessity need needless negative negligible never new nice nicer no nobody nor norm
  not notable nothing notice noticeable now nuisance objection objective observation observe obsolete obstacle obvious
  occasion occasional occur odd of off often ok okay old on once one onerous ongoing only onto onward onwards opinion
  opportune opportunity opt optimal option or organisation organization organizational originally other otherwise ought
  our ours ourselves out outcome outdated outgrow outgrown outlive outlook outstay outweigh over overall overcome
  overhead overkill overly overwhelm overwhelming pain painful pan particular particularly payoff pending people per
  perceive perform performance perhaps periodic permit persistent perspective persuade persuasive philosophy picture
  pile pivot place plan planned pleased plenty point pointless poor poorly pop pose positive possibility possible
  potential practical practicality practice predict prefer preferable preference preferred premise present pressure
  pretty prevail previously principle priority probable problem problematic produce productive productivity progress
  prohibitive project promise promising proper pros prospect prove proven provide prudent purpose pushback put quality
  question questionable quite quo radical ramification ran rather rational rationale reach reaction ready real
  realisation realise reality realization realize really reason reasonable reasoning reassess reassessment reception
  recognise recognize reconsider reconsideration recurring redundant reevaluate reevaluation reflection regard
  regardless regret regular relatively relevance relevant remain repeated repercussion require required requirement
  resistance respect result rethink rethought review revise revision revisit ridiculous right ripe risk riskier risky
  roadblock run safer said same satisfaction satisfactory satisfy saw say saying scale scenario scheme scope see seek
  seem seen sense senseless sensible sentiment serious seriously serve setback severe shaky shall shape shift shiny
  short shortcoming should show shown sick side sideways sign significance significant silly simple simpler since
  situation slow small smart smarter smooth snag so solid solution solve some somebody someday somehow someone something
  sometime sometimes somewhat somewhere soon sooner sort sought sound sour south special specific stage stagnate
  stakeholder stale stall stance stand start status stay still stop strain strange strategic strategy strength stress
  stressful strong stronger struggle stuck stuff stupid subject suboptimal subpar substantial succeed success successful
  such suck sudden suffer suffice sufficient suggest suit suitability suitable suitably suited superfluous superior
  suppose sure surface surprise surprising surroundings suspect sustainable symptom tactic take taken taxing tbd team
  tedious tell terrible than that the their them then there therefore thereof these they thing think thinking this those
  though thought thrive through thus till time timely timing tired tiresome tiring to told tolerable tolerate toll too
  took tool total tough toward towards track tradeoff trend tricky tried trouble troublesome true truly try turmoil turn
  ultimately unable unacceptable unanticipated unbearable uncertain uncertainty unclear uncomfortable unconvinced under
  undermine underperform understand understanding understood undertaking underwhelming undesirable undesired undue
  uneasy unexpected unfavorable unfavourable unfit unfold unforeseen unfounded unhappy unhealthy unhelpful unimpressed
  unintended unjustified unless unlike unlikely unmaintainable unmanageable unnecessary unneeded unpleasant
  unpredictable unproductive unreasonable unreliable unsatisfactory unsatisfied unsatisfying unsuccessful unsuitable
  unsure unsustainable untenable until unusual unviable unwanted unwell unwieldy unwise unworkable up upheaval upon
  upshot upside urge urgency us usability use useful usefulness useless utility valid valuable value vary vast very via
  viability viable vibe view vision wait wane want warrant warranted was waste wasteful way we weak weaker weakness
  weary weird well went were what whatever when whenever where whereby wherein wherever whether which whichever while
  whim who whoever why widely will wise wiser wish with within without wonder work workable world worry worse worsen
  worst worth worthiness worthless worthwhile worthy would wrinkle wrong yes yet yield you your
`),Yb=le(`
  ada adaptasi agak agar agenda aja akal akan akhirnya akibat aku akurat alami alasan alternatif amat ambisi ampuh ancam
  anda andai andaikan andal aneh anggap anggapan antara apa apabila apapun arah arti asal aspek asumsi atas atasan atasi
  atau awal bagaimana bagaimanapun bagi bagus bahas bahaya baik bakal balik banget bantu banyak baru batal bawa beban
  beberapa beda begini begitu belum benar bener beneran berantakan berarti berat beres berganti berguna beri berjalan
  berlaku bermanfaat bersama besar betul biar biarpun biasa bijak bijaksana bikin bila bilamana bingung bisa bisnis
  boleh boros bosan buat bukan bukti buntu buruk butuh canggih capai capek cara cemas cita cocok cukup cuma curiga
  dahulu dalam dampak dan dapat dari darurat data datang deh dekat demikian dengan depan desak dgn di dia diminta
  dimungkinkan dinamika dinamis dipakai diskusi diuntungkan dong drastis duga dugaan dulu efek efektif efisien
  ekspektasi eksternal ekstrem emang emangnya enggak entah entar evaluasi faedah fakta faktor fatal fokus ga gagal gagas
  gak gampang ganggu ganjal gantung gawat gejala genting geser gimana gini gitu hadap hal halang haluan hambat hampir
  hanya harap hari harus hasil hati hemat hendak hendaknya henti hingga ia ide ideal iklim imbang imbas implikasi
  indikasi info informasi ingin ini internal iring istimewa isu itu jadi jadinya jangka jauh jelas jelek jenuh jika
  jikalau jitu jua juga justru kacau kadang kaji kala kalau kalian kalo kami kamu kancah kapan karena kayak kayaknya
  kayanya ke keadaan keberatan kecewa kecil kecuali kegunaan kelak kelihatan keliru kelola keluh kembali kembang
  kemudian kena kenal kendala kendor kepercayaan kerja kesal keseluruhan ketahuan ketemu ketika ketinggalan khawatir
  khusus kian kinerja kini kira kiranya kita klo klop kok komplain kompleks kondisi konsekuensi konsisten konteks
  koreksi krisis kritik krusial kualitas kuat kuatir kurang kurangnya lagi lah lain laksana lalu lama lambat lancar
  langkah lanjut lawan layak lebih lebihnya lelah lemah liat lihat lingkung logis luar lumayan macam mahal maju maka
  makin maksimal maksud malah malas males mampu mana manajemen mandek manfaat manjur mantap masa masalah masih masing
  masuk masukan mau melenceng meleset memadai memang mempan menarik mendadak mendesak mendukung mengerti menguntungkan
  mentok menurut mereka merugikan meski meskipun mesti mestinya metode minat misi mood muak mubazir mudah mudarat
  mudharat mufakat mulai mulus mumet mumpuni muncul mundur mungkin musyawarah nampak namun nanti nantinya negatif ngga
  nggak niat nilai ntar nya nyaman nyaris nyata nyatanya oke oleh opsi optimal orang orientasi pada padan paham paksa
  paling pandang pandangan panjang pantas para parah pas pasar payah pelik peluang pendapat pengaruh pengen penolakan
  penting penuh percaya percuma performa perkiraan perlu pernah pihak pikir pilih positif praktek praktik praktis
  prediksi prinsip prioritas problem produktif protes puas pun pusing putus ragam ragu rancu rasa rasional rawan reaksi
  realisasi realistis realita realitas relatif relevan rembuk rencana repot resah resiko respon respons revisi ribet
  ringan rintang risau risiko riskan rubah rugikan ruginya rumit runyam rupa rupanya saat sadar sahih saja salah sampai
  samping sana sangat sanggup saran sasaran satu saya sdh seandainya sebab sebagai sebagaimana sebagian sebaiknya sebal
  sebaliknya sebanding sebelum sebenarnya sebuah secara sedang sedemikian sederhana sedia sedikit segala segera segi
  segitu seharusnya sehingga seiring sejalan sekadar sekali sekalipun sekarang sekedar sekiranya selalu selama
  selanjutnya selaras selera selesaikan seluruh semacam semangat semestinya sempat semua semula senang sendiri sepadan
  sepakat seperti sepertinya serasi sering serius serupa sesuai sesuaikan sesuatu sesudah setelah setiap setuju sewaktu
  sia siapa signifikan sih simpang simpel sini sisi situasi situasional soal solusi sreg stabil stagnan strategi suasana
  suatu sudah sudahlah suka sukar sukses sulit sungguh supaya susah tadi tahan tahu tak tampak tampaknya tanggap
  tanggung tanpa tantang tapi tau tdk telah temu tentang tentu tepat terap terasa terhadap terlalu ternyata terpakai
  terserah tertentu terus tetapi tiap tiba tidak tim timbang timbul tindak tinjau toleransi tolerir total tren tuju
  tunggu tunjuk ubah udah udahan ulang umpan umum unggul unsur untuk untungnya upaya urgen usang usul usulan valid visi
  wacana wajar waktu walau walaupun wenang worth wujud ya yakin yang yg zaman
`),OO=[/(?:pay|pays|paying|paid) (?:off|for itself)|(?:move|moves|moving|moved) (?:on|forward)|trade offs?/,/(?:end|ends|ending|ended) up|(?:play|plays|played|crop|crops|cropped) (?:out|up)|(?:come|comes|came) to light/,
/(?:in )?due course|of course|change course|down the (?:line|road)|(?:long|short|near) term|in the event/,/cross that bridge|out of date|what comes next|second thoughts?|status quo|(?:live|lives|living) up|to maintain/,
/costs? (?:outweighs?|exceeds?)(?= (?:the )?benefits?)|(?:worth|outweighs?) the costs?|(?:the|our) numbers/,/(?<=thing |things |stuff |it )(?:breaks?|broke|hurts?)|(?<=wrong |bad |right )move|^cancel(?:led|ed)?/],
TO=[/new (?:team|market|management|leadership)|(?:another|other) (?:team|market)|(?:review|project) (?:is|fails|stops)/,/data (?:is|was|gets) lost|masa berlaku(?:nya)?|pekerjaan|penilaian|pemilihan|pemasaran/],
RO=le(`
  na tbd tba tbc todo fixme wip none nil null nothing never no nope nada undefined unknown undecided unspecified empty
  blank pending later placeholder idk dunno permanent forever not-applicable not-yet not-sure not-set not-known
  not-decided not-specified not-defined none-yet nothing-yet no-idea do-not-know to-be-determined to-be-decided
  to-be-defined to-be-confirmed to-be-announced to-be-added to-be-done fill-in fill-me-in fill-this-in fill-in-later
  no-condition never-ever lorem-ipsum
  tidak tidak-ada tak-ada tdk-ada gak-ada ga-ada nggak-ada enggak-ada tiada belum belum-ada belum-tahu tidak-tahu
  belum-ditentukan belum-diisi belum-diputuskan akan-ditentukan tidak-pernah tak-pernah tidak-akan tidak-akan-pernah
  tidak-berlaku kosong nihil nanti menyusul selamanya
`)});function dG(e){let t=e.replace(/(?:nya|lah|pun)$/,"");return t.startsWith("pe")&&!t.endsWith("an")?Yb.has(t):[e,t,t.replace(/kan$/,""),t.replace(/an$/,""),t.replace(/i$/,"")].flatMap(n=>[n,...aG.map(([
i,r])=>n.replace(i,r))]).some(n=>Yb.has(n)&&(n===e||n.length>2))}function Jb(e){return e.normalize("NFKC").toLowerCase().replace(/\b(?:can|won|shan)['’]t\b|n['’]t\b/g," not").replace(/['’](?:s|re|ve|ll|d|m)\b/g,
"").replace(new RegExp("\\bre-(?=\\p{L})","gu"),"re").match(/[\p{L}\p{N}]+/gu)??[]}function LO(e){if(e.length>zO||/[`<>=%$€£#@]|:\/\//.test(e))return!1;let t=Jb(e).join(" ");return t===""||lG.test(
t)||pG(e)?!1:Jb(t.replace(cG," ")).every(n=>uG(n)||dG(n))}function $o(e){if(!/[\p{L}\p{N}]/u.test(e))return!0;if(e.length>zO)return!1;let t=Jb(e).join(""),n=e.replace(/[*_`~\\]/g,"").replace(/^\s+|[\s.!]+$/g,
"");return mG.has(t)||/^x+$/.test(t)||fG.test(n)}var zO,oG,aG,IO,cG,lG,uG,pG,mG,fG,Gd=k(()=>{"use strict";NO();zO=400,oG=[[/(?<=...)(?:es|ed|ing|ly)$/,""],[/(?<=...)s$|(?<=..e)d$/,""],[/(?<=..)ing$/,"\
e"],[/i(?:es|ed|ly)$/,"y"],[/(.)\1(?:ed|ing)$/,"$1"],[/ally$/,""],[/ly$/,"le"]],aG=[[/^(?:di|ke|se|ber|be|ter|per|pe|me)/,""],[/^(?:mem|di)per/,""],[/^[mp]e(?:ng|m|n)/,""],[/^[mp]eng/,"k"],[/^[mp]eny/,
"s"],[/^[mp]em/,"p"],[/^[mp]en/,"t"],[/^keber|^keter|^ketidak/,""]],IO=(e,t="")=>new RegExp(`\\b(?:${e.map(n=>n.source).join("|")})\\b`,t),cG=IO(OO,"g"),lG=IO(TO),uG=e=>Vb.has(e)||oG.some(([t,n])=>Vb.
has(e.replace(t,n)));pG=e=>new RegExp("\\p{Ll} \\p{Lu}\\p{L}","u").test(e)&&new RegExp("(?:^| )\\p{Ll}{2}","u").test(e),mG=new Set([...RO].map(e=>e.replaceAll("-",""))),fG=/^(?:<(?![a-z]+:\/\/|[\s\d=])[^<>]*>|\{\{[^{}]*\}\}|<!--[^<>]*-->)$/i});var PO,MO=k(()=>{"use strict";Tn();Ee();Gd();be();xc();U();V();PO=Z({id:"decision-cancel-if",level:"error",about:"A new entry has no cancel condition, or only a placeholder.",needs:["decisions"],modes:[
"change","all","write"],*check({decisions:e}){for(let t of li(e)){let[n,i]=[pe(t),t.cancelIf];i!==null&&!$o(i)||(yield{...ue(t,Le(t,"cancelIf")),message:i===null?y("logs.noCondition",{name:n}):y("logs\
.placeholderCondition",{name:n,condition:te(i)}),hint:Md(t)})}}})});function hG({gone:e,before:t,after:n,tip:i,earlier:r,isFrozen:s}){if(e.length===0)return[];let o=new Set(n.unreadable.map(({path:u})=>u)),a=i===t||i.unreadable.length>0?null:new Set(i.entries.map(ye)),
c=K(n.entries,ye),l=u=>c.get(ye(u))?.some(d=>{let p=r.get(d);return(Pt(u,d)||J(u).filePerEntry&&!!p&&gG(u,p))&&s(p??d)});return e.filter(u=>!o.has(u.path)&&(a?.has(ye(u))??!0)).filter(u=>s(u)&&!l(u))}
function jO(e,t){let[n,i]=[me(e),me(t)],r=K(n,s=>s);return 2*i.filter(s=>r.get(s)?.pop()).length/(n.length+i.length)}var FO,DO,gG,qO=k(()=>{"use strict";$e();Kn();Ee();be();We();U();V();FO=Z({id:"deci\
sion-deleted",level:"error",about:"An old entry is in no log or archive. Fencing it, commenting it out, changing its id or dropping its log from the config all count.",needs:["decisions"],modes:["chan\
ge","history","write"],*check({decisions:e},{mode:t}){for(let n of hG(e)){let[{id:i,title:r},{filePerEntry:s}]=[n,J(n)],o=i?`${i} (${Ba(r)})`:pe(n),a=s?"decision.deletedRecord.hint":"decision.deleted.\
hint";yield{...ue(n),message:y(s?"decision.deletedRecord":"decision.deleted",{name:o}),hint:Sn(y(t==="history"?"decision.pastRewrite.hint":a,{id:i}),pt(n)&&y("decision.onceDecided.hint"),n.unnamed&&y(
"decision.unnamed.hint",{path:An(n)}))}}for(let[n,i]of t==="change"?e.earlier:[])!n.unnamed||i.unnamed||pt(i)||(yield{...ue(n),message:y("decision.movedOut",{name:pe(i),path:n.path}),hint:y("decision.\
movedOut.hint",{path:An(n)})});for(let n of e.mergeDamage.lost){let i=pe(n);yield{...ue(n),message:y("decision.mergeLoses",{name:i}),hint:y("decision.merge.hint")}}}});DO=.8,gG=(e,t)=>jO(e.title,t.title)>=
DO&&jO(e.text,t.text)>=DO});function*bG({before:e,after:t,tip:n,earlier:i,isOnTip:r}){let s=new Set(t.entries.filter(d=>d.key!==null&&!BO(d,i.get(d)))),o=new Set([...s].map(ye)),a=d=>d.key!==null&&o.has(ye(d))?ye(d):null,[c,l]=[
K(t.entries,a),K(n===e?[]:n.entries,a)],u=new Map([...c].map(([d,p])=>[d,p.find(m=>!s.has(m))??p[0]]));for(let d of s){let p=u.get(ye(d)),m=r(d)?void 0:l.get(ye(d))?.[0],f=p===d?m:p,[g,b]=[i.get(d),f&&
i.get(f)],w=g?.record&&g.record.folder!==d.record?.folder&&BO(g,b);f&&!w&&(yield{entry:d,holder:f,onBase:f===m})}}var UO,BO,WO=k(()=>{"use strict";$e();Kn();Ee();Lt();be();We();U();UO=Z({id:"decision-\
duplicate-id",level:"error",about:"The change gives an id a second entry. Archives count, and so do ids that the target branch has taken in the meantime.",needs:["decisions"],modes:["change","all","hi\
story","write"],*check({decisions:e},{mode:t}){let n;for(let{entry:i,holder:r,onBase:s}of bG(e)){n??=kA([...e.after.entries,...e.tip.entries].flatMap(({id:l})=>l??[]));let[o,a]=[n(i.id??""),Pt(r,i)],c=J(
i).filePerEntry?y("decision.doubledRecord.hint",{number:o.split("-").at(-1)??"",mayBeCopy:a}):y("decision.doubled.hint",{id:o,mayBeCopy:a});yield{...ue(i,Le(i,"id")),message:y("decision.doubled",{name:pe(
i),place:`${r.path}:${r.line}`,onBase:s}),hint:t==="history"?y("decision.pastDoubled.hint"):c,advisory:!!i.unnamed||r.unnamed}}for(let i of e.mergeDamage.doubled){let r=pe(i);yield{...ue(i),message:y(
"decision.mergeDoubles",{name:r}),hint:y("decision.merge.hint")}}}}),BO=(e,t)=>t===e||t!==void 0&&ye(t)===ye(e)});function*Vd(e){for(let[t,n]of e.earlier){if(!e.isFrozen(n)||t.joined&&!n.joined)continue;let i=e.difference(n,t);if(!i||e.isOnTip(t)||e.repaired(t))continue;let r=J(t).hasFields&&Wd(n,t),s=r&&t.parts.
length<n.parts.length;(!r||s||!n.joined&&t.problems.length<=n.problems.length)&&(yield{entry:t,difference:i,joined:s})}}var Xb=k(()=>{"use strict";We();Kn()});function yG({id:e},t){let n=y(J(t).filePerEntry?"decision.editedRecord.hint":"decision.edited.hint",{id:e}),i=[t.record?.settings.amendments&&y("decision.amend.hint"),pt(t)&&y("decision.onceDecided.hi\
nt"),t.unnamed&&y("decision.unnamed.hint",{path:An(t)})];return i.some(Boolean)?Sn(n,...i):n}function HO(e,t,n=i=>i){let[i,r]=[pe(e),Ys(t.before,t.after)];return{...ue(e,t.offset),message:n(cd(i,r)),edit:{
...r,headline:n(y("check.edited",{name:i}))}}}function*wG({earlier:e}){for(let[t,n]of e){let i=t.joined&&!n.joined&&!Wd(n,t)&&cs(n,t);i&&(yield{entry:t,difference:i})}}var KO,ZO=k(()=>{"use strict";Kn();
Xb();Ee();be();ld();We();U();KO=Z({id:"decision-edited",level:"error",about:"An old entry changed in more than its status, or a merge with the target branch would give it a status that neither side ch\
ose.",needs:["decisions"],modes:["change","history","write"],*check({decisions:e},{mode:t}){let n=[...Vd(e)].filter(({joined:s})=>!s);for(let{entry:s,difference:o}of t==="history"?[...n,...wG(e)]:n){let a=e.
earlier.get(s)??s,c=a.living?"decision.living.hint":o.advisory&&"decision.relinked.hint";yield{...HO(s,o),hint:c?y(c):t==="history"?y("decision.pastRewrite.hint",{id:s.id}):yG(s,a),advisory:!!c||a.unnamed}}
let i=y("decision.merge.hint"),r=s=>y("check.afterMerge",{what:s});for(let{entry:s,difference:o}of e.mergeDamage.reworded)yield{...HO(s,o,r),hint:i,advisory:[o.advisory,s.living,s.unnamed].some(Boolean)};
for(let s of e.mergeDamage.restated){let o={name:pe(s),status:br(s)};yield{...ue(s,Le(s,"status")),message:y("decision.mergeRestates",o),hint:i}}}})});var GO,Qb,VO=k(()=>{"use strict";Xb();Ee();Er();be();GO=Z({id:"decision-format",level:"error",about:"A new entry lacks its date, id, reason or status, has a value that cannot be read, a field twice, f\
ields run together, conflict markers, or an open fence or comment. Also when a change brings one of these into an old entry.",needs:["decisions"],modes:["change","all","write"],*check({decisions:e}){let{
fresh:t,earlier:n,before:i,after:r,repaired:s}=e;for(let{entry:a,difference:c,joined:l}of Vd(e))l&&(yield Qb(a,{...Nd,offset:c.offset}));for(let a of t)for(let c of a.problems)yield Qb(a,c);for(let[a,
c]of n){if(a.problems.length===0)continue;let l=[...c.problems,...s(a)?.entry.problems??[]];for(let u of ss(a.problems,l))yield Qb(a,u)}let o=new Map(i.logs.map(a=>[a.path,a.problems]));for(let{path:a,
problems:c,unnamed:l}of r.logs)for(let u of ss(c,o.get(a)))yield{path:a,line:u.offset+1,advisory:l,...bc(u)}}}),Qb=(e,t)=>({...ue(e,t.offset),...bc(t,pe(e))})});var vG,YO,JO=k(()=>{"use strict";Tn();Ee();be();We();U();vG=e=>e.status==="active"&&e.archived&&J(e).hasFields,YO=Z({id:"decision-hidden",level:"error",about:"An active entry is put in an archive, and\
 no rulebook cites it.",needs:["decisions"],modes:["change","all","write"],check:({decisions:e})=>xo(e,vG).filter(({key:t})=>!e.rulebook.after.has(t??"")).map(t=>({...ue(t,Le(t,"status")),message:y("d\
ecision.hidden",{name:pe(t)}),hint:y("decision.hidden.hint")}))})});function*kG(e,t){let{date:n,expect:i,review:r,parts:s}=e,[o,a]=[pe(e),ue(e,0)],c=l=>({field:fo(l,Cr(s))});i===null&&(yield{...a,message:y("decision.noExpectation",{name:o}),hint:kc(e,"expect")??y("dec\
ision.noExpectation.hint",c("expect"))}),r===null&&!s.some(l=>l.name==="review"&&l.text.trim())&&(yield{...a,message:y("decision.noReview",{name:o}),hint:kc(e,"review")??y("decision.noReview.hint",c("\
review"))}),r&&n&&r<xg(n)&&(yield{...ue(e,Le(e,"review")),message:y("decision.reviewTooEarly",{name:o,review:r}),hint:y("decision.reviewTooEarly.hint")}),n&&n>QS(t,1)&&(yield{...a,message:y("decision.\
futureDate",{name:o,date:n}),hint:y("decision.futureDate.hint")})}function*xG({fresh:e,after:t}){let n=e.filter(r=>J(r).filePerEntry&&pn(r)&&r.review===null);if(n.length===0)return;let i=new Set(t.entries.
filter(({review:r})=>r).map(An));for(let r of n){let[s,o]=[pe(r),te(r.record?.statedReview??"")];!o&&!i.has(An(r))||(yield{...ue(r),message:o?y("decision.unreadableReview",{name:s,stated:o}):y("decisi\
on.noReview",{name:s}),hint:y("decision.recordReview.hint"),advisory:!0})}}var XO,QO=k(()=>{"use strict";Ue();Tn();Ee();mn();be();xc();We();U();V();XO=Z({id:"decision-incomplete",level:"warning",about:"\
A new entry has no expectation or review month, is to be reviewed before its date, or is dated later than tomorrow.",needs:["decisions"],modes:["change","all","write"],*check({decisions:e},{today:t}){
for(let n of li(e))yield*kG(n,t);yield*xG(e)}})});var eT,tT=k(()=>{"use strict";Tn();Ee();be();We();U();eT=Z({id:"decision-not-archived",level:"warning",about:"An entry has ended and is still in the log.",needs:["decisions"],modes:["change","all","wr\
ite"],check:({decisions:e})=>xo(e,t=>Un(t)&&!t.archived&&J(t).hasFields).map(t=>({...ue(t,Le(t,"status")),message:y("decision.notArchived",{name:pe(t),status:br(t)}),hint:y("decision.notArchived.hint")}))})});function $G(e,t){let n=Zd(e.entries),i=e.order==="newest-first",r=l=>t.earlier.get(l)?.archived===!1,s=[...K(n,({group:l})=>l).values()],o=s.flatMap(l=>{let u=l.findLastIndex(r),d=l[u];return d?l.slice(
0,u).filter(p=>!t.earlier.has(p)&&!t.isOnTip(p)&&!nT(p,n,t)).map(p=>({...ue(p),message:y("decision.early",{name:pe(p),older:pe(d),newestFirst:i}),hint:y("decision.early.hint",{newestFirst:i,grouped:s.
length>1})})):[]}),a=l=>(t.earlier.get(l)?.line??0)*(i?-1:1),c=[...K(n.filter(r),l=>t.earlier.get(l)?.path).values()].flatMap(l=>_G(l,a)).filter(l=>!nT(l,n,t)).map(l=>({...ue(l),message:y("decision.mo\
ved",{name:pe(l)}),hint:y("decision.moved.hint")}));return[...o,...c]}function nT(e,t,n){let i=n.repaired(e);if(!i)return!1;let r=t.indexOf(e),s=!n.earlier.has(e);return!t.slice(r+1).some(i.isOlder)&&
(s||t.slice(0,r).every(i.isOlder))}function _G(e,t){if(e.every((r,s)=>s===0||t(e[s-1]??r)<t(r)))return[];let n=[];for(let r of e){let s=t(r),[o,a]=[0,n.length];for(;o<a;){let c=o+a>>1;(n[c]?.rank??0)<
s?o=c+1:a=c}n[o]={item:r,rank:s,previous:n[o-1]}}let i=new Set;for(let r=n.at(-1);r;r=r.previous)i.add(r.item);return e.filter(r=>!i.has(r))}var iT,rT=k(()=>{"use strict";$e();Tn();Ee();be();We();U();
iT=Z({id:"decision-order",level:"error",about:"A new entry stands above an old one, or old ones changed places. Archives may have any order.",needs:["decisions"],modes:["change","history","write"],check({
decisions:e},{mode:t}){let i=e.after.logs.filter(r=>!r.archived&&!J(r).filePerEntry).flatMap(r=>$G(r,e));return t==="history"?i.map(r=>({...r,hint:y("decision.pastOrder.hint")})):i}})});var SG,sT,oT=k(()=>{"use strict";Tn();Ee();be();We();U();SG=(e,t)=>pn(e)&&J(e).hasFields&&t.has(e.key??""),sT=Z({id:"decision-read-twice",level:"warning",about:"An entry is active in a log and cited i\
n the rulebook.",needs:["decisions"],modes:["change","all","write"],check:({decisions:e})=>xo(e,(t,n)=>SG(t,e.rulebook[n])).map(t=>({...ue(t,Le(t,"status")),message:y("decision.readTwice",{name:pe(t)}),
hint:y("decision.readTwice.hint")}))})});var aT,cT=k(()=>{"use strict";Ee();be();U();aT=Z({id:"decision-reopened",level:"warning",about:"An entry that had ended is active again, or a decided ADR is a draft again.",needs:["decisions"],modes:[
"change","write"],*check({decisions:e}){for(let[t,n]of e.earlier){let i=pt(t)&&!pt(n);if(!i&&!(Un(n)&&t.status==="active"))continue;let r=i?"decision.undecidedAgain":"decision.activeAgain";yield{...ue(
t,Le(t,"status")),message:y(r,{name:pe(t),status:br(n)}),hint:y(`${r}.hint`)}}}})});function Fi(e){let t=[...new Set(CG(e))],n=t.filter(i=>!AG.has(i));return n.length>0?n:t}function Nc(e){if(!/^[a-z]{4,}$/.test(e))return[e];let[t,n=[]]=OG.find(([o])=>o.test(e))??[],i=n.map(o=>e.replace(
t??"",o)),r=o=>[o,...TG.map(([a,c])=>o.replace(a,c))],s=[...r(e),...i.flatMap(r).filter(o=>o.length>=RG)];return[...new Set(t?s:[...s,e.slice(0,NG)])]}function dT(e){let t=Nc(e).flatMap(n=>[n,`${n}e`]);
return zG.find(({verbs:n})=>t.some(i=>n.has(i)))?.name}function pT(e){let t=Fi(e),n=t.filter(r=>/\d/.test(r)),i=t.map(r=>Nc(r).map(s=>s.length>3?s.slice(1,-1):s));return r=>n.every(s=>r.includes(s))&&
i.filter(s=>s.some(o=>r.includes(o))).length>=t.length/2}var uT,ey,lT,EG,CG,AG,OG,TG,RG,NG,zG,ty,zc=k(()=>{"use strict";Ri();uT=e=>!/[^\t-~]/.test(e),ey=e=>(uT(e)?e:e.normalize("NFKD").replace(/[\u0300-\u036f]/g,
"")).toLowerCase(),lT=String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]`,EG=new RegExp(String.raw`${lT}|(?:(?!${lT})[\p{L}\p{M}\p{N}]){1,60}`,"gu"),CG=e=>ey(e).match(uT(e)?/[a-z\d]{1,60}/g:
EG)??[],AG=le(`
  a about after again all also an and any are as at be been before being but by can could did do does done each every for from
  had has have how i if in instead into is it its let lets may me more must my no not of off on only or our out over per please s
  should since so some t than that the their them then there these they this those to too under until up us via was we were what
  when where which while who why will with would you your
  ada adalah agar akan anda apa apakah atas atau bagaimana bagi bahwa bisa buat dalam dan dapat dari dengan di dulu hanya harus ini
  itu jadi jika juga kalau kami kapan karena ke kenapa kita lagi lebih lewat mari masih mengapa menjadi oleh pada para per perlu
  saat saja sampai saya sebagai sebaiknya sebelum secara sejak seluruh semua setelah setiap siapa sudah supaya telah terhadap
  tiap tidak tolong untuk yaitu yang
`);OG=[[/^[mp]eny(?=[aeiou])/,["s"]],[/^[mp]eng(?=[aeiou])/,["","k"]],[/^[mp]em(?=[aeiou])/,["m","p"]],[/^[mp]en(?=[aeiou])/,["n","t"]],[/^(?:mem|di)per/,[""]],[/^(?:[mp]e(?:ng(?=[ghk])|m(?=[bfpv])|n(?=[cdjstz])|(?=[lrw]))|di|ke|[bpt]er)/,
[""]]],TG=[[/(?<=.{3})(?<!s)s$/,""],[/(?<=.{2})i(?:es|ed)$/,"y"],[/(?<=.{3})(?:ing|ed|es|e)$/,""],[/(?<=.{2})(.)\1(?:ing|ed|er)$/,"$1"],[/(?<=.{4})(?:(?:at)?ion|ment|er|al)s?$|(?<=.{4})ly$/,""],[/(?<=.{3})ily$/,
"y"],[/(?<=.{4})kan(?:nya)?$/,""],[/(?<=.{4})(?:an|i)(?:nya)?$/,""],[/(?<=.{4})nya$/,""]],RG=4,NG=6;zG=Object.entries({stop:`stop halt pause suspend disable deactivate remove delete drop retire discon\
tinue abandon exclude
    henti setop mati nonaktif jeda hapus buang hilang cabut tutup kecuali`,start:`add start begin enable activate introduce launch create adopt use resume reopen
    tambah mulai aktif hidup nyala pasang luncur terap pakai guna buka`,raise:"raise increase enlarge extend boost naik tingkat perbesar perpanjang",lower:"lower reduce decrease cut shrink shorten tur\
un kurang pangkas perkecil potong",limit:"limit cap restrict batas",replace:"replace switch swap migrate move ganti tukar pindah alih"}).map(([e,t])=>({name:e,verbs:le(t)}));ty=e=>/\b(?:not|no|never|without|jangan|tidak|bukan|tanpa)\b|n['’]t\b/i.
test(e)});function mT(e){let t=l=>{let u=new Map;return l.forEach((d,p)=>{for(let m of d){let f=u.get(m);f?f.push(p):u.set(m,[p])}}),u},n=e.map(({title:l})=>Fi(l)),[i,r]=[t(n),t(e.map(({text:l})=>l?Fi(l):[]))],
s=[...new Set([...i.keys(),...r.keys()])],o=K(s.flatMap(l=>Nc(l).map(u=>({root:u,word:l}))),({root:l})=>l),a=(l,u)=>{let d=Nc(l).flatMap(b=>o.get(b)??[]),p=new Set([...d.map(({word:b})=>b),...u]),m=new Map,
[f=[],g=[]]=[r,i].map(b=>[...p].flatMap(w=>b.get(w)??[]));for(let b of f)m.set(b,IG);for(let b of g)m.set(b,Yd);return{forms:p,items:m,inOrder:Int32Array.from(m.keys()).sort(),rarity:Math.log(1+Math.max(
e.length,LG)/(m.size||1))}},c=new Map;return{titles:n,hits(l,u){if(u)return a(l,s.filter(u));let d=c.get(l)??a(l,[]);return c.set(l,d),d}}}var Yd,IG,LG,fT=k(()=>{"use strict";$e();zc();Yd=1,IG=.5,LG=20});function yT(e,t){let n=mT(e.map(t)),i=new Map,r=o=>o.map((a,c)=>{c===0&&!i.has(a)&&i.set(a,dT(a));let[l,u]=[n.hits(a),c===0?i.get(a):void 0];return{word:a,hits:l,action:u,weight:l.rarity*(u?PG:1)}}),s=[];
return(o,a,c=e.length)=>{let l=r(Fi(o));return jG(l,a,c).map(u=>({item:e[u],...FG(l,s[u]??=r(n.titles[u]??[]),u)})).filter(({likeness:u})=>u>=a).sort((u,d)=>d.likeness-u.likeness)}}function jG(e,t,n){
let i=new Set,r=_o(e),s=r*t**2;for(let{hits:o,weight:a,action:c}of e.toSorted((l,u)=>u.weight-l.weight)){if(r<s)break;let l=o.inOrder.findLastIndex(u=>u<n)+1;for(let u of o.inOrder.slice(Math.max(l-hT/
t**3,0),l))i.add(u);c||(r-=a)}return[...i].map(o=>({item:o,weight:_o(e,({hits:a})=>a.items.get(o)??0)})).sort((o,a)=>a.weight-o.weight||a.item-o.item).slice(0,hT).map(({item:o})=>o)}function FG(e,t,n){
let[i,r]=[e[0]?.action,t[0]?.action],s=_=>_.action!==void 0&&i===r,o=_=>s(_)?Yd:_.hits.items.get(n)??0,a=_=>Number(s(_)||e.some(({hits:N})=>N.forms.has(_.word))),[c,l]=[_o(e,o),_o(t)],u=c/Math.min(_o(
e),Math.max(2.5*l,c)),d=gT+(1-gT)*(_o(t,a)/(l||1)),p=i!==void 0&&r!==void 0&&i!==r,f=e.length>1&&!e.slice(1).some(o)&&!t.slice(1).some(a)?i?0:DG:p?MG:1,[g,b]=[e.filter(_=>o(_)<Yd),t.filter(_=>!a(_))],
w=g[0]===e[0]&&b[0]===t[0],x=[...g,...b].some(({word:_})=>/\d/.test(_));return{likeness:Math.sqrt(u*d)*f,differs:w||x||qG(e,t,[...g,...b])}}function qG(e,t,n){let i=r=>r.map(s=>n.includes(s)?"_":s.action??
s.word).join(" ").replace(/_( _)+/g,"_");return n.length>0&&i(e)===i(t)}var bT,hT,PG,MG,DG,gT,_o,wT=k(()=>{"use strict";fT();zc();bT={related:.15,likely:.52,repeated:.65},hT=50,PG=.5,MG=.8,DG=.5,gT=.2;
_o=(e,t=()=>1)=>e.reduce((n,i)=>n+i.weight*t(i),0)});function BG(e,t){if(e.length===0)return[];let n=new Set(e),i=[...UG(t.filter(s=>!n.has(s)),e),...e],r=yT(i,({title:s})=>({title:s,text:""}));return e.flatMap((s,o)=>{let c=r(s.title,bT.repeated,i.length-
e.length+o).filter(({item:p,differs:m})=>!m&&ty(p.title)===ty(s.title)),l=WG(s,c.map(({item:p})=>p));if(!l)return[];let u={name:pe(s),other:pe(l),title:te(l.title),status:l.status==="active"?null:br(l)},
d=y("repeat.found.hint",{place:`${l.path}:${l.line}`,other:u.other});return[{...ue(s),message:y("repeat.found",u),hint:d}]})}function UG(e,t){if(e.length<1e3||t.length>10)return e;let n=t.map(({title:i})=>pT(
i));return e.filter(({title:i})=>n.some(r=>r(ey(i))))}function WG(e,t){if(t.length===0)return;let n=Hn(e.text),i=r=>r.key===null||n.has(r.key)||Me(r.supersededBy??"")===e.key;return t.some(i)?void 0:t.
sort((r,s)=>jn(s.date??"",r.date??""))[0]}var vT,kT=k(()=>{"use strict";$e();Tn();Ee();Lt();be();U();wT();zc();V();vT=Z({id:"decision-repeated",level:"warning",about:"A new entry's title repeats anoth\
er's, in the same or nearly the same words, archives included, and it does not cite that one.",needs:["decisions"],modes:["change","all","write"],check:({decisions:e})=>BG(li(e),e.after.entries)})});var xT,$T=k(()=>{"use strict";Kn();Ee();be();U();xT=Z({id:"decision-status-unknown",level:"warning",about:"An ADR is added, edited or deleted, and its status is a word that Tinjau does not know. `deci\
sions.statuses` says what the word means.",needs:["decisions"],modes:["change","all"],*check({decisions:{fresh:e,earlier:t,gone:n,isFrozen:i}}){let r=[...e,...n].map(s=>({entry:s,word:s.record?.unknownStatus}));
for(let[s,o]of t){if(s.text===o.text)continue;let a=o.record?.unknownStatus&&!i(o)&&!Pt(o,s);r.push({entry:s,word:s.record?.unknownStatus??(a?o.record?.unknownStatus:null)})}for(let{entry:s,word:o}of r)
o&&(yield{...ue(s,Le(s,"status")),message:y("decision.unknownStatus",{name:pe(s),word:o}),hint:y("decision.unknownStatus.hint",{word:o.toLowerCase()})})}})});function HG(e){let[t,n]=[new Set,new Set];for(let i of e.keys()){let r=[],s=i;for(;s!==null&&!t.has(s);s=e.get(s)??null)t.add(s),r.push(s);if(s!==null&&r.includes(s))for(let o of r.slice(r.indexOf(s)))
n.add(o)}return n}var _T,ST=k(()=>{"use strict";Kn();Ee();Lt();mn();be();We();U();_T=Z({id:"decision-successor",level:"error",about:"A status names a successor that does not exist, the entry itself, o\
r one that leads back to it.",needs:["decisions"],modes:["change","all","write"],*check({decisions:{after:e,tip:t,earlier:n}}){let i=e.entries.filter(a=>{let c=n.get(a);return a.supersededBy!==null&&!(c&&
ko(c,a))});if(i.length===0)return;let r=new Map;for(let{key:a,supersededBy:c}of[...t.entries,...e.entries])a&&r.set(a,Me(c??"")??r.get(a)??null);let s=HG(r),o=({key:a,supersededBy:c})=>{let l=Me(c??"");
return l===a?"decision.ownSuccessor":r.has(l)?s.has(a)?"decision.successorCircle":null:e.unreadable.length>0?null:"decision.noSuccessor"};for(let a of i){let c=o(a);c&&(yield{...ue(a,Le(a,"status")),message:y(
c,{name:pe(a),successor:a.supersededBy??""}),hint:J(a).filePerEntry?y("decision.recordSuccessor.hint"):y("decision.successor.hint",{cancelled:Id("cancelled",Cr(a.parts))})})}}})});var ET,CT=k(()=>{"use strict";Tn();Ee();Gd();be();xc();U();V();ET=Z({id:"decision-vague",level:"warning",about:"A new cancel condition has only words that would fit any decision. A short one can be fi\
ne.",needs:["decisions"],modes:["change","all","write"],*check({decisions:e}){for(let t of li(e)){let n=t.cancelIf??"";$o(n)||!LO(n)||(yield{...ue(t,Le(t,"cancelIf")),message:y("logs.vague",{name:pe(t),
condition:te(n)}),hint:Md(t)})}}})});var AT,OT=k(()=>{"use strict";be();AT=Z({id:"file-unreadable",level:"error",about:"The change leaves a log or changelog past a limit, not UTF-8, or a symbolic link. A file that it did not touch is onl\
y a warning.",needs:["unreadable"],modes:["change","all"],check:({unreadable:e})=>e.map(({file:{path:t,line:n,problem:i,fix:r,...s},changed:o})=>({path:t,line:n,message:i,hint:r,advisory:!o||"unnamed"in
s&&s.unnamed===!0}))})});var TT,RT=k(()=>{"use strict";Lt();be();U();TT=Z({id:"instructions-changed",level:"warning",about:"In a repository with logs, a file that instructs agents changed, with no new entry and no id cited in\
 a commit.",needs:["decisions","editedInstructions","commits"],modes:["change"],check({decisions:{after:e,added:t},editedInstructions:n,commits:i}){if(n.length===0||e.entries.length===0||t.length>0)return[];
let r=Hn(i.map(s=>s.message).join(`
`));return e.entries.some(({key:s})=>s!==null&&r.has(s))?[]:n.map(s=>({path:s,message:y("decision.instructions",{path:s}),hint:y("decision.instructions.hint")}))}})});var NT,zT=k(()=>{"use strict";Ee();be();We();U();NT=Z({id:"log-too-long",level:"warning",about:"The change adds to a log that then has more active entries than `decisions.max-active`, here set to 1.",
needs:["decisions"],modes:["change","all","write"],*check({decisions:{after:e,fresh:t}},{config:n}){let[i,r]=[new Set(t.map(({path:s})=>s)),n.decisions["max-active"]];for(let s of e.logs){let{path:o,entries:a}=s,
c=i.has(o)&&J(s).hasFields?a.filter(pn).length:0;c>r&&(yield{path:o,message:y("decision.longLog",{path:o,active:c,most:r}),hint:y("decision.longLog.hint")})}}})});var IT,LT=k(()=>{"use strict";be();Nt();U();IT=Z({id:"memory-format",level:"error",about:"A new or changed memory lacks its category, tags or text, has a bad value, or is of the category `credentials`\
.",needs:["memories"],modes:["change","all"],*check({memories:e}){for(let{file:t,memory:n}of e){if(!(n instanceof re))continue;let i=n.field?t.text.search(new RegExp(`^${n.field}:`,"im")):0,r=t.text.slice(
0,Math.max(i,0)).split(`
`).length;yield{path:t.path,line:r,message:n.problem,hint:Sn(n.fix)}}}})});function PT(e,t){if(ny(e))return e.toLowerCase();throw new re(y(`name.${e?"invalid":"missing"}.${t}`),y("name.fix"),t)}var ny,So,Ic=k(()=>{"use strict";Nt();U();ny=e=>/^[a-z\d][\w.-]{0,99}$/i.test(e);
So=e=>e.slice(e.lastIndexOf("/")+1,-3).toLowerCase()});function MT(e,t){let n=(t.match(/`+/g)??[]).reduce((r,s)=>Math.max(r,s.length),2),i="`".repeat(n+1);return`${i}${e}
${t}
${i}`}function iy(e){return KG.test(e)?MT("escaped",JSON.stringify(e)):JG(e)?e:MT("verbatim",e)}function Jd(e){let t=o=>o.trim()!=="",n=e.slice(e.findIndex(t),e.findLastIndex(t)+1),[,i,r]=YG.exec(n[0]??
"")??[];if(!i||n.indexOf(i)!==n.length-1)return n.join(`
`);let s=n.slice(1,-1).join(`
`);return r==="escaped"?XG(s):s}function XG(e){try{return e.startsWith('"')?JSON.parse(e):e}catch{return e}}var She,KG,ZG,GG,VG,YG,JG,ry=k(()=>{"use strict";She=1024*1024,KG=/(?![\t\n])[\p{Cc}\p{Cs}\u2028\u2029\ufeff]/u,
ZG=/^(?!(?:- )?(?:[\p{L}("']|\d{1,20}(?![\d.)]|$)|\d{1,20}\.\d|`[^`])|$)/mu,GG=/[*\\<>[\]|~$]|&#?\w{1,40};|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|``|\{[{%]/u,VG=/^\s|\s$|[^\S \n]| {2}| \n|\n{3}/,YG=/^(`{3,}) ?(verbatim|escaped)$/,
JG=e=>![ZG,GG,VG].some(t=>t.test(e))});function Xd(e,t){let n=t.findLast(({kind:s})=>Pc(s))?.kind,i=n==="complete"?"complete":n==="close"?"closed":"open",r=s=>t.findLast(({kind:o})=>o===s)?.text??null;return{id:qi(e),path:e,status:i,goal:t.
find(({kind:s})=>s==="start")?.text??null,summary:i==="open"?null:r("close"),lastError:r("error"),started:t[0]?.time??null,updated:t.at(-1)?.time??null,steps:t}}var Eo,Lc,qi,sy,Pc,Or=k(()=>{"use stric\
t";Ic();Eo=".tinjau/worklog",Lc=`${Eo}/*.md`,qi=So,sy=["start","progress","error","close","complete"],Pc=e=>sy.some(t=>t===e)});function tV(e){let t=H(Dn(tt(e.slice(0,2e3)))),[,n,i=""]=QG.exec(t)??eV.exec(t)??[],r=Ie(i.toLowerCase()," *_:");return n!==void 0&&(/^ ?\d{4}-/.test(n)||Pc(r))?{time:n.trim(),kind:r}:null}function Co({
lines:e,headings:t}){let n=t.flatMap(({level:i,underlined:r,index:s,text:o})=>{let a=i===2&&!r?tV(o):null;return a?[{...a,index:s}]:[]});return n.map(({time:i,kind:r,index:s},o)=>{let a=e.slice(s+1,n[o+
1]?.index),c=dt(i);return{time:i,date:c,kind:r,text:Jd(a),body:a.join(`
`).trimEnd(),line:s+1}})}var QG,eV,DT,Qd=k(()=>{"use strict";Ue();Fn();Wt();ry();V();Or();QG=/^\[([^\]]*)\](?!\()(.*)$/,eV=/^(\d{4}-[\d-]+(?:[T ]\d[\d:.+-]*Z?)?)(.*)$/i;DT=e=>Co(Pe(e))});function cy({time:e,date:t,kind:n,text:i,line:r},s){let[o,...a]=n.split("|").map(d=>Ie(d," *_:")),c=nV.find(d=>d===o);if(!c)return null;let l={review:null,answers:[],outcome:null,unreadable:[]},u={time:e,
date:t,kind:c,text:i,line:r,path:s,reopened:a.includes("reopened"),...l};for(let d of a){let[,p,m=""]=/^(review|outcome|answers)(?:[ :]+(.*))?$/.exec(d)??[];p==="review"&&(u.review=ft(m)),p==="outcome"&&
(u.outcome=sV(m)),p==="answers"&&(u.answers=m.split(/, ?/).filter(Boolean)),(p==="review"||p==="outcome")&&u[p]===null&&u.unreadable.push(d)}return u}function ep({path:e,text:t}){let n=Pe(t),i=Co(n),[
r]=n.headings,s=r?.level===1&&r.text.length<=aV?H(tt(r.text)):"",[,o="",a="",c=""]=oV.exec(s)??[];return{path:e,owner:Me(o)?{id:Dn(o),title:a,path:c}:null,notes:i.flatMap(l=>cy(l,e)??[])}}var oy,ay,nV,
iV,rV,sV,oV,aV,jT,Ao=k(()=>{"use strict";Ue();Lt();Fn();Wt();V();Qd();oy=".tinjau/notes",ay=`${oy}/*.md`,nV=["note","watch","unwatch","ended"],iV=["met","missed","mixed"],rV={met:["met","tercapai"],missed:[
"missed","meleset"],mixed:["mixed","sebagian"]},sV=e=>iV.find(t=>rV[t].includes(e.trim().toLowerCase()))??null,oV=/^(\S+): (.*?) ?\(((?:[^()]|\([^()]*\))*)\)$/,aV=1e3,jT=e=>te(e,200)});function Mc(e){let t=K(e,({key:r})=>r),n=e.filter(({record:r})=>r),i=K(n,({path:r})=>r);return({path:r,owner:s})=>{let o=[s?.id??"",So(r)].flatMap(u=>t.get(Me(u)??"")??[]);if(!s)return o[0];let a=u=>Oo(
u.title)===Oo(s.title),c=u=>ly(u.path)===ly(s.path),l=u=>!u.record?.date&&s.path===`${An(u)}/${ly(s.path)}`;return i.get(s.path)?.[0]??o.find(a)??o.find(u=>!u.record)??FT(n.filter(c))??FT(n.filter(a))??
o.find(l)}}var Oo,ly,FT,uy=k(()=>{"use strict";$e();Ee();Lt();Ic();V();Ao();Oo=e=>me(jT(e)).join(" "),ly=e=>e.slice(e.lastIndexOf("/")+1),FT=e=>e?.length===1?e[0]:void 0});function dy(e,t){let n=new Map,i=a=>`${Tr(a)}
${a.body}`,r=K(t.toReversed(),i);for(let a of e){let c=r.get(i(a))?.pop();c&&n.set(a,c)}let s=new Set(n.values()),o=K(t,a=>s.has(a)?null:Tr(a));for(let a of e.filter(c=>!n.has(c))){let c=o.get(Tr(a))??
[],l=c.slice(0,cV).findIndex(({body:u})=>It(a.body,u));for(let u of l<0?[]:c.splice(l,1))n.set(a,u)}return n}function Dc(e,t){let n=(t??e)?.path??"",i={before:Pe(e?.text??""),after:Pe(t?.text??"")},[r,
s]=[Co(i.before),Co(i.after)],o=dy(r,s),a=new Set(s);for(let d of o.values())a.delete(d);let c=K(a,Tr),l=new Map;for(let d of r){let p=o.has(d)?void 0:c.get(Tr(d))?.shift();p&&a.delete(p)&&l.set(d,p)}
let u=i.after.tooDeep===null?void 0:wr(n,i.after.tooDeep);return{path:n,isNew:!e,removed:!t,tooDeep:u,scans:i,old:r,now:s,kept:o,rewritten:l,fresh:a}}function tp({path:e,old:t,kept:n,rewritten:i}){let r={
path:e,hint:y("worklog.edited.hint")},s=0;return t.flatMap(o=>{let[a,c,l]=[n.get(o),i.get(o),te(Tr(o))];if(a){let m=a.line<s;return s=a.line,m?[{...r,line:a.line,message:y("worklog.moved",{heading:l})}]:
[]}if(!c)return[{...r,message:y("worklog.gone",{heading:l,text:te(o.text)})}];let[u,d]=[y("worklog.entry",{heading:l}),Ys(o.text,c.text)],p=y("check.edited",{name:u});return[{...r,line:c.line,message:cd(
u,d),edit:{...d,headline:p}}]})}function np({path:e,scans:{before:t,after:n}}){let i=qT(n);return i.length>qT(t).length?{path:e,line:i[0],message:y("worklog.conflict"),hint:y("worklog.conflict.hint")}:
!n.unclosed||t.unclosed?null:{path:e,line:n.unclosed.index+1,message:y("worklog.unclosed"),hint:y("worklog.unclosed.hint")}}var cV,Tr,qT,ls=k(()=>{"use strict";$e();ld();Wt();ns();U();V();Qd();cV=10,Tr=
({time:e,kind:t})=>`${e} ${t}`;qT=({lines:e,kinds:t})=>e.flatMap((n,i)=>t[i]==="text"&&/^(?:<{7}|>{7}) /.test(n)?[i+1]:[])});function lV({before:e,after:t},n){if(!e||!t||e.path===t.path&&BT(e.owner)===BT(t.owner))return!1;let[i,r]=[Mc(n.before.entries)(e),Mc(n.after.entries)(t)];return i?!r||n.earlier.get(r)!==i?!0:t.owner?
Me(t.owner.id)!==r.key||Oo(t.owner.title)!==Oo(r.title):e.owner!==null:!1}var UT,BT,WT=k(()=>{"use strict";Lt();be();U();uy();ls();UT=Z({id:"note-edited",level:"error",about:"An old note changed, move\
d or went, or a notes file was removed or given to another decision.",needs:["notes","decisions"],modes:["change"],*check({notes:e,decisions:t}){for(let n of e){let{path:i,removed:r,old:s}=n;r&&s.length>
0&&(yield{path:i,message:y("notes.removed",{path:i}),hint:y("notes.removed.hint")}),!r&&(yield*tp(n).map(o=>({...o,hint:y("notes.edited.hint")})),lV(n,t)&&(yield{path:i,line:1,message:y("notes.ownerCh\
anged"),hint:y("notes.ownerChanged.hint")}))}}}),BT=e=>e&&`${Me(e.id)??""} ${Oo(`${e.path} ${e.title}`)}`});function uV({kind:e,date:t,text:n,review:i,outcome:r,reopened:s,unreadable:o}){let a=y("notes.heading.hint");return t===null?{message:y("notes.noDate"),hint:a}:o[0]?{message:y("notes.unreadable",{text:te(
o[0])}),hint:a}:(e==="watch"||e==="note"&&!i&&!r&&!s)&&n.trim()===""?{message:y("notes.empty"),hint:y("notes.empty.fix")}:null}var HT,KT=k(()=>{"use strict";be();U();Ao();uy();V();ls();HT=Z({id:"note-\
format",level:"error",about:"A new note has no real date, is empty, or has a review month or outcome that cannot be read. Or the file has conflict markers, a fence left open, or no note. A new file ab\
out no known decision is a warning.",needs:["notes","decisions"],modes:["change","all"],*check({notes:e,decisions:t}){let n=Mc(e.some(({isNew:i})=>i)?t.after.entries:[]);for(let i of e){let{path:r,after:s,
isNew:o,fresh:a,now:c}=i;if(!s)continue;for(let u of[...a].flatMap(d=>cy(d,r)??[])){let d=uV(u);d&&(yield{path:r,line:u.line,...d})}let l=np(i);l?yield l:o&&c.length===0?yield{path:r,message:y("notes.\
noNote"),hint:y("notes.heading.hint")}:o&&!n(s)&&(yield{path:r,line:1,message:y("notes.noOwner"),hint:y("notes.noOwner.hint"),advisory:!0})}}})});var ZT,GT=k(()=>{"use strict";$e();Ee();Lt();be();ns();U();V();ZT=Z({id:"rule-changed",level:"warning",about:"A standing rule was reworded or deleted, and no decision stands behind that: its entry is \
not cancelled or superseded, and no new entry cites it or replaces it in the rulebook.",needs:["standingRules","decisions"],modes:["change"],*check({standingRules:{before:e,after:t},decisions:n}){let i=(u,{
written:d,keys:p})=>u.some(m=>m.written===d)||u.some(m=>m.keys.join()===p.join()&&It(m.written,d)),r=e.filter(u=>u.keys.length>0&&!i(t,u));if(r.length===0)return;let s=K(n.after.entries,({key:u})=>u),
o=u=>pn(n.earlier.get(u)??u),a=Hn(n.added.map(({text:u})=>u).join(`
`)),c=({keys:u})=>n.added.some(({key:d})=>u.includes(d??"")),l=t.filter(u=>u.keys.length>0&&!i(e,u));for(let u of r){let d=u.keys.flatMap(b=>s.get(b)??[]),[p]=d.flatMap(b=>b.id??[]),m=d.some(({status:b})=>b===
"cancelled"||b==="superseded"),f=d.every(b=>pn(b)&&!o(b));if(!p||m||f||u.keys.some(b=>a.has(b)))continue;let g=l.find(({keys:b})=>b.some(w=>u.keys.includes(w)));(g?c(g):l.some(c))||(yield{path:(g??u).
path,line:g?.line,id:p,message:y(g?"notes.ruleChanged":"notes.ruleDeleted",{id:p,text:te(u.text)}),hint:y("notes.ruleChanged.hint",{id:p})})}}})});var VT,YT=k(()=>{"use strict";be();U();VT=Z({id:"secret-found",level:"error",about:"New text in a log, note, worklog, memory, changelog or commit message has a password, token or key. No finding repea\
ts it.",needs:["secrets"],modes:["change","all","message"],check:({secrets:e})=>e.map(({kind:t,...n})=>{let i=n.path?"secret.inFile":"secret.inMessage";return{...n,message:y(i,{kind:t}),hint:Sn(y(`${i}\
.hint`),y("secret.keep"))}})})});function QT(e){if(e.length>mV||!/\d/.test(e))return null;let t=e.trim().replace(/\s+/g," ").replace(/[−–]/,"-").replaceAll("\u2019","'").replace(/[\u200e\u200f]/g,"").replace(/^'|^="(.*)"$/,"$1").
replace(/^\((.*)\)$/,"-$1"),n=dV.exec(t)?.groups;if(!n)return null;let{bound:i,sign:r,before:s="",lateSign:o,digits:a="",exponent:c="",after:l=""}=n;if(r&&o||!XT(s)||!XT(l))return null;let u=m=>{if(!pV[m].
test(a)||c&&!/^\d*$/.test(a.replace(m,"")))return null;let f=Number(a.replace(/\D/g,g=>g===m?".":"")+c);return Number.isFinite(f)?(r??o)==="-"?0-f:f:null},[d,p]=[u("."),u(",")];return d===null&&p===null?
null:{values:c?{".":d??p,",":d??p}:{".":d,",":p},percent:l==="%",bound:i==="<"||i===">"?i:null,currency:s}}function t1({values:e}){let[t,n]=[e["."],e[","]];return t===null||n===null||t===n?t??n:null}var JT,
dV,pV,mV,fV,XT,e1,n1=k(()=>{"use strict";JT=String.raw`[A-Z]{0,2}\p{Sc}|[Rr][Pp]\.?|RM|[A-Z]{3}`,dV=new RegExp(String.raw`^(?<bound>[<>])? ?(?<sign>[-+])? ?(?<before>${JT})? ?(?<lateSign>-)?`+String.raw`(?<digits>\d(?:[\d.,' ]*\d)?|[.,]\d+)(?<exponent>[eE][-+]?\d{1,3})?(?:,-)? ?(?<after>%|${JT})?$`,
"u"),pV={".":/^(?:\d*|[1-9]\d{0,2}(?:[,' ]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d+)?$/,",":/^(?:\d*|[1-9]\d{0,2}(?:[.' ]\d{3})+)(?:,\d+)?$/},mV=60,XT=e=>!/^[A-Z]{3}$/.test(e)||(fV??=new Set(Intl.supportedValuesOf(
"currency"))).has(e);e1=({currency:e})=>/^(?:rp|idr)/i.test(e)});function PV(e){let t=0,n=null,i=s=>{s.lastIndex=t;let o=n?null:s.exec(e);return o&&(t=s.lastIndex),o},r=s=>(n??=s,null);return{take:i,fail:r,oneOf:s=>s.find(([,o])=>i(o)),expected(s){let o=te(e.slice(
t),30);return r(o?y("watch.expected",{what:s,rest:o}):y("watch.endsEarly",{what:s}))},fault:()=>n}}function ip({take:e}){let t=e(gV);return(t?.[1]??t?.[2])?.replace(/\\([^\p{L}\p{N}])/gu,"$1").trim()??
null}function MV(e){let t=e.take(vV)?.[0].trim();if(!t)return e.expected(y("watch.part.number"));let n=QT(t.toUpperCase().replace(/PERCENT|PERSEN/,"%"));if(!n)return e.fail(y("watch.notANumber",{text:t}));
let{values:i,currency:r,percent:s}=n,[o,a]=t.includes(",")?[i["."],i[","]]:[i[","],i["."]],c=e1(n)||r.endsWith("$")&&t.includes(","),l=t1(n)??(c?o:null);return l!==null?{value:l,percent:s,bound:null}:
e.fail(y("watch.twoReadings",{text:t,thousands:String(o),decimal:a?.toFixed(3)??""}))}function DV(e){let t=ip(e);if(t)return{row:t,times:1};let n=MV(e);if(!n||n.percent||n.value<=0||!e.take(EV))return n;
let i=ip(e);return i?{row:i,times:n.value}:e.expected(y("watch.part.row"))}function jV(e,t,n){let i=[];for(let c=e.take(_V);c;c=e.take(NV)){let l=ip(e);if(!l)return e.expected(y("watch.part.row"));i.push(
l)}let r=e.take(SV)&&(e.take(bV)??e.expected(y("watch.part.files"))),s=r?.[1]?.trim()??n?.files;if(!s)return e.expected(y("watch.part.in"));let[o]=e.oneOf(kV)??[];if(!o)return e.expected(y("watch.part\
.comparison"));let a=DV(e);return a&&{column:t,rows:r||i.length>0?i:n?.rows??[],files:s,comparison:o,against:a}}function FV(e,t){let n=ip(e);if(n)return jV(e,n,t.findLast(hV));let[,i,r]=e.take(wV)??[];
if(i&&r)return{event:"released",repository:i,version:r};let[s,o]=e.take(yV)?.slice(1).filter(Boolean)??[];if(!s)return e.expected(y("watch.part.test"));let a=e.take(CV)?"closed":e.take(AV)&&"merged";return a?
{event:a,repository:s,number:Number(o)}:e.expected(y("watch.part.event"))}function qV(e){if(!e.take(OV))return{needed:1,unit:null};let t=e.take(zV),n=t&&e.oneOf(xV);return n||e.expected(y("watch.part.\
length")),e.take(TV),{needed:Number(t?.[0]),unit:n?.[0]??null}}function BV(e){if(!e.take(RV))return null;let t=e.take(LV)?.[0].trim();if(!t)return e.expected(y("watch.part.date"));let n=ft(t);return dt(
t)??(n?`${n}-01`:e.fail(y("watch.notADate",{text:t})))}function UV(e){if(e.length>py)return{fault:y("watch.tooLong",{limit:py})};let t=PV(H(e)),n=[],i=new Set;for(;;){let o=FV(t,n);o&&n.push(o);let[a]=t.
oneOf($V)??[];if(!a)break;i.add(a)}i.size>1&&t.fail(y("watch.andWithOr"));let r={tests:n,join:[...i][0]??"or",...qV(t),from:BV(t)};t.take(IV)||t.expected(y("watch.part.end"));let s=t.fault();return s?
{fault:s}:{watch:r}}var hV,py,rn,sn,gV,bV,my,yV,wV,vV,kV,xV,$V,_V,SV,EV,CV,AV,OV,TV,RV,NV,zV,IV,LV,i1,r1=k(()=>{"use strict";Ue();U();V();n1();hV=e=>"column"in e,py=2e3,rn=e=>new RegExp(` ?(?:${e})`,"\
iuy"),sn=e=>rn(`(?:${e})(?![a-z])`),gV=rn(String.raw`“([^“”]+)”|["“”„]((?:\\.|[^"“”\\])+)["“”]`),bV=rn("`([^`]+)`"),my=String.raw`([\w-]+\/(?!\.+(?![\w.-]))[\w.-]+)`,yV=rn(String.
raw`${my}#(\d{1,9})|<?https?://(?:www\.)?github\.com/${my}/(?:issues|pull)/(\d{1,9})(?:[/#?][^\s>]*)?>?`),wV=rn(String.raw`${my} (?:has released|sudah merilis) v?(\d{1,9}(?:\.\d{1,9}){0,3})(?:\.x)?`),
vV=rn(String.raw`[-−+]?(?:[a-z]{0,2}\p{Sc}|rp\.?|[a-z]{3})? ?[-−]?(?:\d(?:[\d.,]*\d)?|\.\d+)(?: ?(?:%|\p{Sc}|percent|persen))?`),kV=[["atLeast",rn("is at least|minimal|>=|\u2265")],["atMost",rn("i\
s at most|maksimal|<=|\u2264")],["above",rn("is above|di ?atas|lebih dari|>")],["below",rn("is below|di ?bawah|kurang dari|<")]],xV=[[null,sn("periods?|periode")],["month",sn("months?|bulan")],["week",
sn("weeks?|minggu")],["day",sn("days?|hari")]],$V=[["and",sn("and|dan")],["or",sn("or|atau")]],[_V,SV,EV]=[sn("of|untuk"),sn("in|dalam"),sn("times|kali|x|\xD7")],[CV,AV]=[sn("is closed|sudah ditutup"),
sn("is merged|sudah digabung")],[OV,TV,RV]=[sn("for|selama"),sn("in a row|berturut(?:[- ]turut)?"),sn("from|mulai")],[NV,zV,IV]=[rn(","),rn(String.raw`[1-9]\d{0,3}(?!\d)`),rn(String.raw`\.?$`)],LV=rn(
String.raw`\d{4}-\d\d(?:-\d\d)?|(?:\d\d? [a-z]+|[a-z]+(?: \d\d?,?)?) \d{4}`);i1=e=>/^\s*["“”„]/.test(e)&&/`[^`]*[/.][^`]*`/.test(e.slice(0,py))?UV(e).fault??null:null});var s1,o1=k(()=>{"use strict";Tn();Ee();be();U();r1();s1=Z({id:"watch-format",level:"warning",about:"A new cancel condition looks like a watch, but Tinjau cannot read it, so nothing will check it.",needs:[
"decisions"],modes:["change","all","write"],*check({decisions:e}){for(let t of li(e)){let n=i1(t.cancelIf??"");n&&(yield{...ue(t,Le(t,"cancelIf")),message:Sn(y("watch.nearMiss"),n),hint:y("watch.nearM\
iss.fix",{id:t.id??"ID"})})}}})});function WV({path:e,old:t}){let{id:n,status:i}=Xd(e,t);return i==="complete"||t.length===0?[]:[{path:e,message:y("worklog.removed",{id:n,status:y(`task.status.${i}`)}),hint:y("worklog.removed.hint")}]}
var a1,c1=k(()=>{"use strict";be();U();ls();Or();a1=Z({id:"worklog-edited",level:"error",about:"An old worklog entry changed, moved or went. The whole file of a complete task may be removed.",needs:["\
worklogs"],modes:["change"],check:({worklogs:e})=>e.flatMap(t=>t.removed?WV(t):tp(t))})});function*HV({path:e,now:t,fresh:n}){let i=t.findIndex(({kind:s})=>s==="start"),r=(s,o)=>{let a=t[o-1];return s.kind==="complete"&&a?.kind!=="close"&&(n.has(s)||a&&n.has(a))?"worklog.notClosed":n.has(s)?
Pc(s.kind)?s.date===null?"worklog.noDate":i<0||o<i?"worklog.beforeStart":s.kind==="complete"||s.text.trim()?null:"worklog.empty":"worklog.unknownKind":null};for(let[s,o]of t.entries()){let a=r(o,s);if(!a)
continue;let c={id:`${a}.hint`,values:{kind:o.kind,kinds:sy}};yield{path:e,line:o.line,message:y(a,{heading:te(Tr(o))}),hint:c}}}var l1,u1=k(()=>{"use strict";be();U();Ic();V();ls();Or();l1=Z({id:"wor\
klog-format",level:"error",about:"A new worklog entry has an unknown kind or no real date, comes before `start`, is a `complete` with no `close` just before it, or is empty. Or the file has conflict m\
arkers, a fence left open, or a name that is no task id.",needs:["worklogs"],modes:["change","all"],*check({worklogs:e}){for(let t of e.filter(({removed:n})=>!n)){let{path:n,now:i,isNew:r}=t;yield*HV(
t);let s=np(t);s?yield s:r&&!ny(qi(n))?yield{path:n,message:y("worklog.badName"),hint:y("name.fix")}:r&&i.length===0&&(yield{path:n,message:y("worklog.noEntry"),hint:y("worklog.noEntry.hint")})}}})});var jc,fy=k(()=>{"use strict";gE();yE();kE();CE();OE();NE();PE();DE();FE();MO();qO();WO();ZO();VO();JO();QO();tT();rT();oT();cT();kT();$T();ST();CT();OT();RT();zT();LT();WT();KT();GT();YT();o1();c1();
u1();jc=[KO,FO,iT,UO,GO,PO,s1,_T,xT,YO,ET,XO,eT,aT,sT,vT,NT,TT,UT,HT,ZT,bE,wE,hE,EE,AE,LE,RE,a1,l1,IT,VT,jE,ME,AT]});function ZV({form:e,value:t,about:n}){let i=typeof e=="string"?KV[e]():"least"in e?zS(hn("config.notWhole")).check(Ks(e.least)):es(e.choices);return Ja(t===null?FS(i):i,t).check(US(n))}function by([e,
t]){if(e===void 0)return{..._s,rules:void 0};if(e==="rules")return Object.fromEntries(jc.map(({id:i})=>[i,void 0]));if(t!==void 0)return t==="logs"?{path:void 0,...Zm}:{};let n=_s[String(e)];return n&&
!Ss(n)?n:{}}var hn,Fc,d1,p1,KV,hy,m1,gy,GV,f1,h1=k(()=>{"use strict";kg();Ue();fy();jl();hn=e=>e,Fc=Ai(hn("config.notText")).check(Za(1,hn("config.empty")),Ka(1e3,hn("config.tooLong"))),d1=Zs(Fc,hn("c\
onfig.notList")),p1=hn("config.notMonth"),KV={version:()=>DS(1,hn("config.otherVersion")),list:()=>d1,flag:()=>IS(hn("config.notBoolean")),month:()=>Oi(Ai(p1).check(BS(e=>ft(e)!==null,p1)),Ya(ft)),sources:()=>Zs(
Va([Fc,hy({path:Fc,...gy(Zm)})],hn("config.notSource")),hn("config.notList")),owners:()=>vg(Fc,d1,hn("config.notOwners")),statuses:()=>vg(Fc,es(pk),hn("config.notKeys"))};hy=e=>MS(e,hn("config.notKeys")),
m1=e=>qS(hy(e),{}),gy=e=>Object.fromEntries(Object.entries(e).map(([t,n])=>[t,Ss(n)?ZV(n):m1(gy(n))])),GV=jS(es(["error","warning","off"])),f1=hy({...gy(_s),rules:m1(Object.fromEntries(jc.map(({id:e})=>[
e,GV])))})});var yy={};qt(yy,{languageOfConfig:()=>VV,parseConfig:()=>YV});function VV(e){let t=(0,Mt.parseDocument)(w1(e.slice(0,y1)).join(`
`),{logLevel:"silent"}).get("language");return String(t).toLowerCase()==="id"?"id":"en"}function YV(e){if(e.length>y1)return{problems:[{message:y("config.tooLarge"),hint:y("config.tooLarge.hint")}]};let t=w1(
e),n=new Mt.LineCounter,i=r=>{let s=r===void 0?void 0:n.linePos(r).line;return s?{line:s,source:t[s-1]}:{}};try{let r=(0,Mt.parseDocument)(t.join(`
`),{lineCounter:n,prettyErrors:!1,logLevel:"silent"}),[s]=r.errors;if(s)return{problems:[{...g1(s),...i(s.pos[0])}]};JV(r);let o=f1.safeParse(r.toJS()??{});return o.success?{config:o.data}:{problems:o.
error.issues.flatMap(c=>v1(c,c.path)).map(({at:c,...l})=>({...l,...i(t3(r,c))}))}}catch(r){return{problems:[g1(r)]}}}function JV(e){(0,Mt.visit)(e,{Pair:(t,{key:n,value:i},r)=>{let s=r.filter(Mt.isPair).
map(d=>String(d.key)),o=by(s),[a,c]=[String(n),o[String(n)]],l=s.join(".")==="decisions.statuses";if(!(0,Mt.isScalar)(i)||!(l||Object.hasOwn(o,a)))return;if(typeof i.value!="string")return i.value===null?
Mt.visit.REMOVE:void 0;c&&Ss(c)&&typeof c.form=="object"&&"choices"in c.form||l||s[0]==="rules"?i.value=i.value.toLowerCase():/^\d+$/.test(i.value)&&a!=="path"&&(i.value=Number(i.value))}})}function v1(e,t){
let n=r=>te(r.map(String).join("."));if(e.code==="unrecognized_keys"){let r=Object.keys(by(t));return e.keys.map(s=>({at:[...t,s],message:y("config.unknownKey",{key:n([...t,s]),nearest:QV(s,r)}),hint:y(
"config.unknownKey.hint",{keys:r})}))}let i=e.code==="invalid_union"?(e.errors[1]??[]).filter(e3):[];return i.length>0?i.flatMap(r=>v1(r,[...t,...r.path])):[{at:t,message:XV(e,n(t)),hint:y("config.val\
ue.hint")}]}function XV(e,t){return e.code==="too_small"&&e.origin==="number"?y("config.tooSmall",{key:t,least:Number(e.minimum)}):e.code==="invalid_value"&&t!=="version"?y("config.notOneOf",{key:t,choices:e.
values.map(String)}):y(e.message,{key:t})}function t3(e,t){let n=e.getIn(t.slice(0,-1),!0),i=(0,Mt.isMap)(n)?n.items.find(({key:r})=>String(r)===t.at(-1))?.key:e.getIn(t,!0);return(0,Mt.isNode)(i)?i.range?.[0]:
void 0}var b1,Mt,y1,w1,g1,QV,e3,wy=k(()=>{"use strict";b1=ze(sf(),1),Mt=ze(Fh(),1);U();V();h1();jl();y1=1e5,w1=e=>dn(e.replaceAll("\xA0"," "));g1=e=>({message:y("config.notYaml",{cause:te(e instanceof
Error?e.message:String(e),200)}),hint:y("config.notYaml.hint")});QV=(e,t)=>(0,b1.closest)(e,t.toSorted((n,i)=>Math.abs(n.length-e.length)-Math.abs(i.length-e.length))),e3=e=>e.path.length>0||e.code===
"unrecognized_keys"});async function sp(e){if(!e)return{config:ni};if(!Se(e))return{problems:[{message:e.problem,hint:e.fix}]};let{parseConfig:t}=await Promise.resolve().then(()=>(wy(),yy));return t(e.text)}async function op(e){
return await e.candidates([_n]),(await e.read([_n]))[0]}async function vy(e){let{config:t,problems:n}=await sp(e);if(t)return t;let i=({line:r,message:s})=>y("config.at",{place:[e?.path,r].filter(Boolean).
join(":"),problem:s});throw new re(la(...n.map(i)),n[0]?.hint)}async function x1(e,t){try{let n=t?Ts((0,rp.resolve)(e,t)).text:xx((0,rp.join)(e,_n),_n);return n.includes("language")?(await Promise.resolve().then(()=>(wy(),yy))).
languageOfConfig(n):"en"}catch{return"en"}}var rp,k1,qc=k(()=>{"use strict";rp=require("node:path");vi();Nt();Ut();U();Rs();$x();k1=e=>vy(Os(e,_n))});var _1,S1,Bc,ui,E1,Uc=k(()=>{"use strict";_1=/[\u0000-\u0008\u000b-\u001f\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g,S1=e=>`\\u${e.charCodeAt(0).toString(16).padStart(4,"0")}`,Bc=e=>e.replaceAll(`\r
`,`
`).replace(_1,S1).replace(/^([^\S\n]*):(?=:)/gm,"$1\\:").replaceAll("##[","##\\["),ui=e=>Bc(e).replaceAll(`
`,"\\n"),E1=e=>`${JSON.stringify(e,null,2).replace(_1,S1).replaceAll("##[","##\\u005b")}
`});function C1({path:e,text:t}){let n=Pe(t);if(n.tooDeep!==null)return wr(e,n.tooDeep);let i=new Map(n.headings.map(d=>[d.index,d])),{versions:r,topLevel:s}=a3(n),o=new Set(n.items),a=[],c,l=[],u=(d,p)=>l=
[...l.filter(m=>m.level<d),{level:d,name:p}];return n.lines.forEach((d,p)=>{let m=i.get(p),f=m&&r.get(m);if(m&&f){let g=a.at(-1);g&&c&&c.level<m.level&&c3(g,f)&&a.pop(),a.push({version:f,dated:l3(n,m,
f),line:p+1,source:d,items:[]}),[c,l]=[m,[]]}else if(m&&c)m.level>s||Og(m.text)?u(m.level,m.text):c=void 0;else if(c&&o.has(p)){let g=u3(n,p,o);if(!g||n3.test(g)||i3.test(d))return;let b=d3(n,p,o);a.at(
-1)?.items.push({line:p+1,endLine:b,source:d,words:g,groups:l.map(({name:w})=>w)})}else if(c&&n.kinds[p]==="text"){let g=(r3.exec(d)??(n.kinds[p-1]==="text"?null:s3.exec(d)))?.[2];g&&u(o3,g)}}),{path:e,
releases:a}}function a3(e){let t=new Map,n,[i,r]=[1/0,!0];for(let s of e.headings){let{level:o,text:a}=s,c=n&&o>n.level?n.version:void 0,u=o<=3||o===4&&(n?.level??3)>=3?oE(a,{within:c,first:r,below:A1(
e,s)}):null;u?(t.set(s,u),[n,i]=[{level:o,version:u},Math.min(i,o)],r&&=u===Ge):o<=i&&!Og(a)&&(n=void 0)}return{versions:t,topLevel:i}}function A1({lines:e},{index:t,underlined:n}){let i=t+(n?2:1),r=e.
slice(i,i+2).find(s=>s.trim())??"";return r.length<80&&!/^\s*(?:#|[-*+]\s)/.test(r)?r:""}function l3(e,t,n){let i=ec(t.text),s=/^\d{4}\D/.test(n)?i:i.replace(n,"");return pr(s)||pr(A1(e,t))}function u3({
lines:e,kinds:t},n,i){let r=n+1;for(;t[r]==="text"&&!i.has(r);)r+=1;let s=t[n]==="hidden"?"":e.slice(n,r).join(" ");return me(s.replace(/^\s*\d+[.)]/,"")).join(" ")}function d3({lines:e,kinds:t},n,i){
let r=n;for(let s=n+1;s<e.length&&!i.has(s);s+=1){if(!e[s]?.trim())continue;let o=t[s]==="text"&&t[s-1]==="text";if(t[s]==="heading"||!o&&!/^\s/.test(e[s]??""))break;r=s}return r+1}var n3,i3,r3,s3,o3,
c3,O1,ky=k(()=>{"use strict";Ue();Wt();V();tc();n3=/^(?:n a|tbd|todo|(?:none|nothing|no (?:unreleased )?changes)(?: here)?(?: yet)?|your contribution here|(?:belum|tidak) ada)$/,i3=new RegExp("^[-*+] \
+\\\\?\\[(?:\\p{L}{1,30} ){3}[^\\]]{0,200}\\]\\s*$","u"),r3=/^(\*\*|__)([^*_]{1,80})\1:?\s*$/,s3=new RegExp("^()(\\p{L}[\\p{L}&/-]{0,30}(?: [\\p{L}&/-]{1,30}){0,2}):\\s*$","u"),o3=7;c3=({version:e,dated:t,
items:n},i)=>!t&&n.length===0&&i.startsWith(`${e.replace(/\.x$/,"")}.`);O1=e=>e.releases.filter(({version:t})=>t!==Ge).length});function T1(e){let t=e.filter(mt).length;return{errors:t,warnings:e.length-t}}var R1,N1,xy=k(()=>{"use strict";ky();Br();R1=(e,t=()=>!0)=>e.map(n=>mt(n)&&t(n)?{...n,level:"warning"}:n),N1=({logs:e,entries:t},n,i)=>({
logs:e.filter(r=>r.entries.length>0).length,entries:t.length,changelogs:n.length,releases:n.reduce((r,s)=>r+O1(s),0),commits:i})});function Wc(e){let[t="",...n]=dn(e.trim());return{subject:t.trim(),body:n}}function y3({subject:e,body:t}){if(/^(?:fixup|squash|amend)! /.test(e))return!0;let n=i=>/^(?:This reverts commit [\da-f]{7,64}\b|Reverts [\w.-]+\/[\w.-]+#\d+)/.
test(i);return/^(?:Revert|Reapply) "/.test(e)&&t.some(n)}function U1(e,t){let n=dn(e),i=n.filter(a=>a.trim()),r=n.find(a=>a.endsWith(q1))??i.slice(1).at(-1)??"",s=t==="auto"?/^[#;@!$%^&|:]/.exec(r)?.[0]??
"#":t;if(!r.startsWith(s)||/^\S/.test(r.slice(s.length)))return n.join(`
`);let o=n.indexOf(`${s}${q1}`);return n.slice(0,o<0?void 0:o).filter(a=>!a.startsWith(s)).join(`
`)}var Hc,_y,ap,B1,q1,cp,lp=k(()=>{"use strict";V();Hc=e=>e.parents.length>1,_y=({author:e},t)=>t.some(n=>n.toLowerCase()===e.toLowerCase()),ap=e=>Wc(e).body.some(t=>/^changelog\s*:\s*none\.?$/i.test(
t.trim()));B1=({author:e,message:t})=>/^copilot\b/i.test(e)&&/^Initial plan\b/.test(t),q1=` ${"-".repeat(24)} >8 ${"-".repeat(24)}`;cp=(e,t)=>e.flatMap(n=>{let{subject:i,body:r}=Wc(n.message);return Hc(
n)||_y(n,t)||y3({subject:i,body:r})?[]:{subject:i,body:r,text:n.message,byGitHub:n.committerEmail==="noreply@github.com",place:{commit:n.sha||void 0,source:te(i.slice(0,4e3),200)}}})});var Kc=D((Sye,G1)=>{"use strict";var W1="[^\\\\/]",w3="(?=.)",H1="[^/]",Sy="(?:\\/|$)",K1="(?:^|\\/)",Ey=`\\.{1,2}${Sy}`,v3="(?!\\.)",k3=`(?!${K1}${Ey})`,x3=`(?!\\.{0,1}${Sy})`,$3=`(?!${Ey})`,_3="[^.\\\
/]",S3=`${H1}*?`,E3="/",Z1={DOT_LITERAL:"\\.",PLUS_LITERAL:"\\+",QMARK_LITERAL:"\\?",SLASH_LITERAL:"\\/",ONE_CHAR:w3,QMARK:H1,END_ANCHOR:Sy,DOTS_SLASH:Ey,NO_DOT:v3,NO_DOTS:k3,NO_DOT_SLASH:x3,NO_DOTS_SLASH:$3,
QMARK_NO_DOT:_3,STAR:S3,START_ANCHOR:K1,SEP:E3},C3={...Z1,SLASH_LITERAL:"[\\\\/]",QMARK:W1,STAR:`${W1}*?`,DOTS_SLASH:"\\.{1,2}(?:[\\\\/]|$)",NO_DOT:"(?!\\.)",NO_DOTS:"(?!(?:^|[\\\\/])\\.{1,2}(?:[\\\\/]|$))",
NO_DOT_SLASH:"(?!\\.{0,1}(?:[\\\\/]|$))",NO_DOTS_SLASH:"(?!\\.{1,2}(?:[\\\\/]|$))",QMARK_NO_DOT:"[^.\\\\/]",START_ANCHOR:"(?:^|[\\\\/])",END_ANCHOR:"(?:[\\\\/]|$)",SEP:"\\"},A3={__proto__:null,alnum:"\
a-zA-Z0-9",alpha:"a-zA-Z",ascii:"\\x00-\\x7F",blank:" \\t",cntrl:"\\x00-\\x1F\\x7F",digit:"0-9",graph:"\\x21-\\x7E",lower:"a-z",print:"\\x20-\\x7E ",punct:"\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",space:"\
 \\t\\r\\n\\v\\f",upper:"A-Z",word:"A-Za-z0-9_",xdigit:"A-Fa-f0-9"};G1.exports={DEFAULT_MAX_EXTGLOB_RECURSION:0,MAX_LENGTH:1024*64,POSIX_REGEX_SOURCE:A3,REGEX_BACKSLASH:/\\(?![*+?^${}(|)[\]])/g,REGEX_NON_SPECIAL_CHARS:/^[^@![\].,$*+?^{}()|\\/]+/,
REGEX_SPECIAL_CHARS:/[-*+?.^${}(|)[\]]/,REGEX_SPECIAL_CHARS_BACKREF:/(\\?)((\W)(\3*))/g,REGEX_SPECIAL_CHARS_GLOBAL:/([-*+?.^${}(|)[\]])/g,REGEX_REMOVE_BACKSLASH:/(?:\[.*?[^\\]\]|\\(?=.))/g,REPLACEMENTS:{
__proto__:null,"***":"*","**/**":"**","**/**/**":"**"},CHAR_0:48,CHAR_9:57,CHAR_UPPERCASE_A:65,CHAR_LOWERCASE_A:97,CHAR_UPPERCASE_Z:90,CHAR_LOWERCASE_Z:122,CHAR_LEFT_PARENTHESES:40,CHAR_RIGHT_PARENTHESES:41,
CHAR_ASTERISK:42,CHAR_AMPERSAND:38,CHAR_AT:64,CHAR_BACKWARD_SLASH:92,CHAR_CARRIAGE_RETURN:13,CHAR_CIRCUMFLEX_ACCENT:94,CHAR_COLON:58,CHAR_COMMA:44,CHAR_DOT:46,CHAR_DOUBLE_QUOTE:34,CHAR_EQUAL:61,CHAR_EXCLAMATION_MARK:33,
CHAR_FORM_FEED:12,CHAR_FORWARD_SLASH:47,CHAR_GRAVE_ACCENT:96,CHAR_HASH:35,CHAR_HYPHEN_MINUS:45,CHAR_LEFT_ANGLE_BRACKET:60,CHAR_LEFT_CURLY_BRACE:123,CHAR_LEFT_SQUARE_BRACKET:91,CHAR_LINE_FEED:10,CHAR_NO_BREAK_SPACE:160,
CHAR_PERCENT:37,CHAR_PLUS:43,CHAR_QUESTION_MARK:63,CHAR_RIGHT_ANGLE_BRACKET:62,CHAR_RIGHT_CURLY_BRACE:125,CHAR_RIGHT_SQUARE_BRACKET:93,CHAR_SEMICOLON:59,CHAR_SINGLE_QUOTE:39,CHAR_SPACE:32,CHAR_TAB:9,CHAR_UNDERSCORE:95,
CHAR_VERTICAL_LINE:124,CHAR_ZERO_WIDTH_NOBREAK_SPACE:65279,extglobChars(e){return{"!":{type:"negate",open:"(?:(?!(?:",close:`))${e.STAR})`},"?":{type:"qmark",open:"(?:",close:")?"},"+":{type:"plus",open:"\
(?:",close:")+"},"*":{type:"star",open:"(?:",close:")*"},"@":{type:"at",open:"(?:",close:")"}}},globChars(e){return e===!0?C3:Z1}}});var Zc=D(on=>{"use strict";var{REGEX_BACKSLASH:O3,REGEX_REMOVE_BACKSLASH:T3,REGEX_SPECIAL_CHARS:R3,REGEX_SPECIAL_CHARS_GLOBAL:N3}=Kc();on.isObject=e=>e!==null&&typeof e=="object"&&!Array.isArray(e);on.
hasRegexChars=e=>R3.test(e);on.isRegexChar=e=>e.length===1&&on.hasRegexChars(e);on.escapeRegex=e=>e.replace(N3,"\\$1");on.toPosixSlashes=e=>e.replace(O3,"/");on.isWindows=()=>{if(typeof navigator<"u"&&
navigator.platform){let e=navigator.platform.toLowerCase();return e==="win32"||e==="windows"}return typeof process<"u"&&process.platform?process.platform==="win32":!1};on.removeBackslashes=e=>e.replace(
T3,t=>t==="\\"?"":t);on.escapeLast=(e,t,n)=>{let i=e.lastIndexOf(t,n);return i===-1?e:e[i-1]==="\\"?on.escapeLast(e,t,i-1):`${e.slice(0,i)}\\${e.slice(i)}`};on.removePrefix=(e,t={})=>{let n=e;return n.
startsWith("./")&&(n=n.slice(2),t.prefix="./"),n};on.wrapOutput=(e,t={},n={})=>{let i=n.contains?"":"^",r=n.contains?"":"$",s=`${i}(?:${e})${r}`;return t.negated===!0&&(s=`(?:^(?!${s}).*$)`),s};on.basename=
(e,{windows:t}={})=>{let n=e.split(t?/[\\/]/:"/"),i=n[n.length-1];return i===""?n[n.length-2]:i}});var nR=D((Cye,tR)=>{"use strict";var V1=Zc(),{CHAR_ASTERISK:Cy,CHAR_AT:z3,CHAR_BACKWARD_SLASH:To,CHAR_COMMA:I3,CHAR_DOT:Ay,CHAR_EXCLAMATION_MARK:Oy,CHAR_FORWARD_SLASH:eR,CHAR_LEFT_CURLY_BRACE:Ty,CHAR_LEFT_PARENTHESES:up,
CHAR_LEFT_SQUARE_BRACKET:L3,CHAR_PLUS:P3,CHAR_QUESTION_MARK:Y1,CHAR_RIGHT_CURLY_BRACE:M3,CHAR_RIGHT_PARENTHESES:J1,CHAR_RIGHT_SQUARE_BRACKET:D3}=Kc(),X1=e=>e===eR||e===To,Q1=e=>{e.isPrefix!==!0&&(e.depth=
e.isGlobstar?1/0:1)},j3=(e,t)=>{let n=t||{},i=e.length-1,r=n.parts===!0||n.tokens===!0||n.scanToEnd===!0,s=[],o=[],a=[],c=e,l=-1,u=0,d=0,p=!1,m=!1,f=!1,g=!1,b=!1,w=!1,x=!1,_=!1,N=!1,I=!1,P=0,O,C,M={value:"",
depth:0,isGlob:!1},E=()=>l>=i,ie=()=>c.charCodeAt(l+1),G=()=>(O=C,c.charCodeAt(++l));for(;l<i;){C=G();let ce;if(C===To){x=M.backslashes=!0,C=G(),C===Ty&&(w=!0);continue}if(w===!0||C===Ty){for(P++;E()!==
!0&&(C=G());){if(C===To){x=M.backslashes=!0,G();continue}if(C===Ty){P++;continue}if(w!==!0&&C===Ay&&(C=G())===Ay){if(p=M.isBrace=!0,f=M.isGlob=!0,I=!0,r===!0)continue;break}if(w!==!0&&C===I3){if(p=M.isBrace=
!0,f=M.isGlob=!0,I=!0,r===!0)continue;break}if(C===M3&&(P--,P===0)){w=!1,p=M.isBrace=!0,I=!0;break}}if(r===!0)continue;break}if(C===eR){if(s.push(l),o.push(M),M={value:"",depth:0,isGlob:!1},I===!0)continue;
if(O===Ay&&l===u+1){u+=2;continue}d=l+1;continue}if(n.noext!==!0&&(C===P3||C===z3||C===Cy||C===Y1||C===Oy)===!0&&ie()===up){if(f=M.isGlob=!0,g=M.isExtglob=!0,I=!0,C===Oy&&l===u&&(N=!0),r===!0){let ct=0;
for(;E()!==!0&&(C=G());){if(C===To){x=M.backslashes=!0,G();continue}if(C===up){ct++;continue}if(C===J1&&--ct===0){I=!0;break}}continue}break}if(C===Cy){if(O===Cy&&(b=M.isGlobstar=!0),f=M.isGlob=!0,I=!0,
r===!0)continue;break}if(C===Y1){if(f=M.isGlob=!0,I=!0,r===!0)continue;break}if(C===L3){for(;E()!==!0&&(ce=G());){if(ce===To){x=M.backslashes=!0,G();continue}if(ce===D3){m=M.isBracket=!0,f=M.isGlob=!0,
I=!0;break}}if(r===!0)continue;break}if(n.nonegate!==!0&&C===Oy&&l===u){_=M.negated=!0,u++;continue}if(n.noparen!==!0&&C===up){if(f=M.isGlob=!0,r===!0){let it=1;for(;E()!==!0&&(C=G());){if(C===To){x=M.
backslashes=!0,G();continue}if(C===up){it++;continue}if(C===J1&&--it===0){I=!0;break}}continue}break}if(f===!0){if(I=!0,r===!0)continue;break}}n.noext===!0&&(g=!1,f=!1);let de=c,A="",T="";u>0&&(A=c.slice(
0,u),c=c.slice(u),d-=u),de&&f===!0&&d>0?(de=c.slice(0,d),T=c.slice(d)):f===!0?(de="",T=c):de=c,de&&de!==""&&de!=="/"&&de!==c&&X1(de.charCodeAt(de.length-1))&&(de=de.slice(0,-1)),n.unescape===!0&&(T&&(T=
V1.removeBackslashes(T)),de&&x===!0&&(de=V1.removeBackslashes(de)));let Ne={prefix:A,input:e,start:u,base:de,glob:T,isBrace:p,isBracket:m,isGlob:f,isExtglob:g,isGlobstar:b,negated:_,negatedExtglob:N};
if(n.tokens===!0&&(Ne.maxDepth=0,X1(C)||o.push(M),Ne.tokens=o),n.parts===!0||n.tokens===!0){let ce;for(let je=0;je<s.length;je++){let kt=ce!==void 0?ce+1:u,Tt=s[je],un=e.slice(kt,Tt);n.tokens&&(je===0&&
u!==0?(o[je].isPrefix=!0,o[je].value=A):o[je].value=un,Q1(o[je]),Ne.maxDepth+=o[je].depth),Tt>=u&&(a.push(un),ce=Tt)}let it=ce!==void 0?ce+1:u,ct=e.slice(it);a.push(ct),n.tokens&&ce&&ce+1<e.length&&(o[o.
length-1].value=ct,Q1(o[o.length-1]),Ne.maxDepth+=o[o.length-1].depth),Ne.slashes=s,Ne.parts=a}return Ne};tR.exports=j3});var oR=D((Aye,sR)=>{"use strict";var Gc=Kc(),gn=Zc(),{MAX_LENGTH:dp,POSIX_REGEX_SOURCE:F3,REGEX_NON_SPECIAL_CHARS:q3,REGEX_SPECIAL_CHARS_BACKREF:B3,REPLACEMENTS:iR}=Gc,U3=(e,t)=>{if(typeof t.expandRange==
"function")return t.expandRange(...e,t);e.sort();let n=`[${e.join("-")}]`;try{new RegExp(n)}catch{return e.map(r=>gn.escapeRegex(r)).join("..")}return n},Ro=(e,t)=>`Missing ${e}: "${t}" - use "\\\\${t}\
" to match literal characters`,rR=e=>{let t=[],n=0,i=0,r=0,s="",o=!1;for(let a of e){if(o===!0){s+=a,o=!1;continue}if(a==="\\"){s+=a,o=!0;continue}if(a==='"'){r=r===1?0:1,s+=a;continue}if(r===0){if(a===
"[")n++;else if(a==="]"&&n>0)n--;else if(n===0){if(a==="(")i++;else if(a===")"&&i>0)i--;else if(a==="|"&&i===0){t.push(s),s="";continue}}}s+=a}return t.push(s),t},W3=e=>{let t=!1;for(let n of e){if(t===
!0){t=!1;continue}if(n==="\\"){t=!0;continue}if(/[?*+@!()[\]{}]/.test(n))return!1}return!0},Ny=e=>{let t=e.trim(),n=!0;for(;n===!0;)n=!1,/^@\([^\\()[\]{}|]+\)$/.test(t)&&(t=t.slice(2,-1),n=!0);if(W3(t))
return t.replace(/\\(.)/g,"$1")},H3=e=>{let t=e.map(Ny).filter(Boolean);for(let n=0;n<t.length;n++)for(let i=n+1;i<t.length;i++){let r=t[n],s=t[i],o=r[0];if(!(!o||r!==o.repeat(r.length)||s!==o.repeat(
s.length))&&(r===s||r.startsWith(s)||s.startsWith(r)))return!0}return!1},Ry=(e,t=!0)=>{if(e[0]!=="+"&&e[0]!=="*"||e[1]!=="(")return;let n=0,i=0,r=0,s=!1;for(let o=1;o<e.length;o++){let a=e[o];if(s===!0){
s=!1;continue}if(a==="\\"){s=!0;continue}if(a==='"'){r=r===1?0:1;continue}if(r!==1){if(a==="["){n++;continue}if(a==="]"&&n>0){n--;continue}if(!(n>0)){if(a==="("){i++;continue}if(a===")"&&(i--,i===0))return t===
!0&&o!==e.length-1?void 0:{type:e[0],body:e.slice(2,o),end:o}}}}},K3=e=>`${e.length===1?gn.escapeRegex(e[0]):`[${e.map(n=>gn.escapeRegex(n)).join("")}]`}*`,Z3=e=>{let t=0,n=[];for(;t<e.length;){let i=Ry(
e.slice(t),!1);if(!i||i.type!=="*")return;let r=rR(i.body).map(o=>o.trim());if(r.length!==1)return;let s=Ny(r[0]);if(!s||s.length!==1)return;n.push(s),t+=i.end+1}if(!(n.length<1))return n},G3=e=>{let t=0,
n=e.trim(),i=Ry(n);for(;i;)t++,n=i.body.trim(),i=Ry(n);return t},V3=(e,t)=>{if(t.maxExtglobRecursion===!1)return{risky:!1};let n=typeof t.maxExtglobRecursion=="number"?t.maxExtglobRecursion:Gc.DEFAULT_MAX_EXTGLOB_RECURSION,
i=rR(e).map(a=>a.trim());if(i.length>1&&(i.some(a=>a==="")||i.some(a=>/^[*?]+$/.test(a))||H3(i)))return{risky:!0};let r=[],s=!1,o=!0;for(let a of i){let c=Z3(a);if(c){s=!0,r.push(...c);continue}let l=Ny(
a);if(l&&l.length===1){r.push(l);continue}if(o=!1,G3(a)>n)return{risky:!0}}return s?o?{risky:!0,safeOutput:K3([...new Set(r)])}:{risky:!0}:{risky:!1}},zy=(e,t)=>{if(typeof e!="string")throw new TypeError(
"Expected a string");e=iR[e]||e;let n={...t},i=typeof n.maxLength=="number"?Math.min(dp,n.maxLength):dp,r=e.length;if(r>i)throw new SyntaxError(`Input length: ${r}, exceeds maximum allowed length: ${i}`);
let s={type:"bos",value:"",output:n.prepend||""},o=[s],a=n.capture?"":"?:",c=Gc.globChars(n.windows),l=Gc.extglobChars(c),{DOT_LITERAL:u,PLUS_LITERAL:d,SLASH_LITERAL:p,ONE_CHAR:m,DOTS_SLASH:f,NO_DOT:g,
NO_DOT_SLASH:b,NO_DOTS_SLASH:w,QMARK:x,QMARK_NO_DOT:_,STAR:N,START_ANCHOR:I}=c,P=F=>`(${a}(?:(?!${I}${F.dot?f:u}).)*?)`,O=n.dot?"":g,C=n.dot?x:_,M=n.bash===!0?P(n):N;n.capture&&(M=`(${M})`),typeof n.noext==
"boolean"&&(n.noextglob=n.noext);let E={input:e,index:-1,start:0,dot:n.dot===!0,consumed:"",output:"",prefix:"",backtrack:!1,negated:!1,brackets:0,braces:0,parens:0,quotes:0,globstar:!1,tokens:o};e=gn.
removePrefix(e,E),r=e.length;let ie=[],G=[],de=[],A=s,T,Ne=()=>E.index===r-1,ce=E.peek=(F=1)=>e[E.index+F],it=E.advance=()=>e[++E.index]||"",ct=()=>e.slice(E.index+1),je=(F="",Ce=0)=>{E.consumed+=F,E.
index+=Ce},kt=F=>{E.output+=F.output!=null?F.output:F.value,je(F.value)},Tt=()=>{let F=1;for(;ce()==="!"&&(ce(2)!=="("||ce(3)==="?");)it(),E.start++,F++;return F%2===0?!1:(E.negated=!0,E.start++,!0)},
un=F=>{E[F]++,de.push(F)},Vt=F=>{E[F]--,de.pop()},ae=F=>{if(A.type==="globstar"){let Ce=E.braces>0&&(F.type==="comma"||F.type==="brace"),j=F.extglob===!0||ie.length&&(F.type==="pipe"||F.type==="paren");
F.type!=="slash"&&F.type!=="paren"&&!Ce&&!j&&(E.output=E.output.slice(0,-A.output.length),A.type="star",A.value="*",A.output=M,E.output+=A.output)}if(ie.length&&F.type!=="paren"&&(ie[ie.length-1].inner+=
F.value),(F.value||F.output)&&kt(F),A&&A.type==="text"&&F.type==="text"){A.output=(A.output||A.value)+F.value,A.value+=F.value;return}F.prev=A,o.push(F),A=F},Qn=(F,Ce)=>{let j={...l[Ce],conditions:1,inner:""};
j.prev=A,j.parens=E.parens,j.output=E.output,j.startIndex=E.index,j.tokensIndex=o.length;let oe=(n.capture?"(":"")+j.open;un("parens"),ae({type:F,value:Ce,output:E.output?"":m}),ae({type:"paren",extglob:!0,
value:it(),output:oe}),ie.push(j)},fe=F=>{let Ce=e.slice(F.startIndex,E.index+1),j=e.slice(F.startIndex+2,E.index),oe=V3(j,n);if((F.type==="plus"||F.type==="star")&&oe.risky){let he=oe.safeOutput?(F.output?
"":m)+(n.capture?`(${oe.safeOutput})`:oe.safeOutput):void 0,xt=o[F.tokensIndex];xt.type="text",xt.value=Ce,xt.output=he||gn.escapeRegex(Ce);for(let $t=F.tokensIndex+1;$t<o.length;$t++)o[$t].value="",o[$t].
output="",delete o[$t].suffix;E.output=F.output+xt.output,E.backtrack=!0,ae({type:"paren",extglob:!0,value:T,output:""}),Vt("parens");return}let xe=F.close+(n.capture?")":""),Re;if(F.type==="negate"){
let he=M;if(F.inner&&F.inner.length>1&&F.inner.includes("/")&&(he=P(n)),(he!==M||Ne()||/^\)+$/.test(ct()))&&(xe=F.close=`)$))${he}`),F.inner.includes("*")&&(Re=ct())&&/^\.[^\\/.]+$/.test(Re)){let xt=zy(
Re,{...t,fastpaths:!1}).output;xe=F.close=`)${xt})${he})`}F.prev.type==="bos"&&(E.negatedExtglob=!0)}ae({type:"paren",extglob:!0,value:T,output:xe}),Vt("parens")};if(n.fastpaths!==!1&&!/(^[*!]|[/()[\]{}"])/.
test(e)){let F=!1,Ce=e.replace(B3,(j,oe,xe,Re,he,xt)=>Re==="\\"?(F=!0,j):Re==="?"?oe?oe+Re+(he?x.repeat(he.length):""):xt===0?C+(he?x.repeat(he.length):""):x.repeat(xe.length):Re==="."?u.repeat(xe.length):
Re==="*"?oe?oe+Re+(he?M:""):M:oe?j:`\\${j}`);return F===!0&&(n.unescape===!0?Ce=Ce.replace(/\\/g,""):Ce=Ce.replace(/\\+/g,j=>j.length%2===0?"\\\\":j?"\\":"")),Ce===e&&n.contains===!0?(E.output=e,E):(E.
output=gn.wrapOutput(Ce,E,t),E)}for(;!Ne();){if(T=it(),T==="\0")continue;if(T==="\\"){let j=ce();if(j==="/"&&n.bash!==!0||j==="."||j===";")continue;if(!j){T+="\\",ae({type:"text",value:T});continue}let oe=/^\\+/.
exec(ct()),xe=0;if(oe&&oe[0].length>2&&(xe=oe[0].length,E.index+=xe,xe%2!==0&&(T+="\\")),n.unescape===!0?T=it():T+=it(),E.brackets===0){ae({type:"text",value:T});continue}}if(E.brackets>0&&(T!=="]"||A.
value==="["||A.value==="[^")){if(n.posix!==!1&&T===":"){let j=A.value.slice(1);if(j.includes("[")&&(A.posix=!0,j.includes(":"))){let oe=A.value.lastIndexOf("["),xe=A.value.slice(0,oe),Re=A.value.slice(
oe+2),he=F3[Re];if(he){A.value=xe+he,E.backtrack=!0,it(),!s.output&&o.indexOf(A)===1&&(s.output=m);continue}}}(T==="["&&ce()!==":"||T==="-"&&ce()==="]")&&(T=`\\${T}`),T==="]"&&(A.value==="["||A.value===
"[^")&&(T=`\\${T}`),n.posix===!0&&T==="!"&&A.value==="["&&(T="^"),A.value+=T,kt({value:T});continue}if(E.quotes===1&&T!=='"'){T=gn.escapeRegex(T),A.value+=T,kt({value:T});continue}if(T==='"'){E.quotes=
E.quotes===1?0:1,n.keepQuotes===!0&&ae({type:"text",value:T});continue}if(T==="("){un("parens"),ae({type:"paren",value:T});continue}if(T===")"){if(E.parens===0&&n.strictBrackets===!0)throw new SyntaxError(
Ro("opening","("));let j=ie[ie.length-1];if(j&&E.parens===j.parens+1){fe(ie.pop());continue}ae({type:"paren",value:T,output:E.parens?")":"\\)"}),Vt("parens");continue}if(T==="["){if(n.nobracket===!0||
!ct().includes("]")){if(n.nobracket!==!0&&n.strictBrackets===!0)throw new SyntaxError(Ro("closing","]"));T=`\\${T}`}else un("brackets");ae({type:"bracket",value:T});continue}if(T==="]"){if(n.nobracket===
!0||A&&A.type==="bracket"&&A.value.length===1){ae({type:"text",value:T,output:`\\${T}`});continue}if(E.brackets===0){if(n.strictBrackets===!0)throw new SyntaxError(Ro("opening","["));ae({type:"text",value:T,
output:`\\${T}`});continue}Vt("brackets");let j=A.value.slice(1);if(A.posix!==!0&&j[0]==="^"&&!j.includes("/")&&(T=`/${T}`),A.value+=T,kt({value:T}),n.literalBrackets===!1||gn.hasRegexChars(j))continue;
let oe=gn.escapeRegex(A.value);if(E.output=E.output.slice(0,-A.value.length),n.literalBrackets===!0){E.output+=oe,A.value=oe;continue}A.value=`(${a}${oe}|${A.value})`,E.output+=A.value;continue}if(T===
"{"&&n.nobrace!==!0){un("braces");let j={type:"brace",value:T,output:"(",outputIndex:E.output.length,tokensIndex:E.tokens.length};G.push(j),ae(j);continue}if(T==="}"){let j=G[G.length-1];if(n.nobrace===
!0||!j){ae({type:"text",value:T,output:T});continue}let oe=")";if(j.dots===!0){let xe=o.slice(),Re=[];for(let he=xe.length-1;he>=0&&(o.pop(),xe[he].type!=="brace");he--)xe[he].type!=="dots"&&Re.unshift(
xe[he].value);oe=U3(Re,n),E.backtrack=!0}if(j.comma!==!0&&j.dots!==!0){let xe=E.output.slice(0,j.outputIndex),Re=E.tokens.slice(j.tokensIndex);j.value=j.output="\\{",T=oe="\\}",E.output=xe;for(let he of Re)
E.output+=he.output||he.value}ae({type:"brace",value:T,output:oe}),Vt("braces"),G.pop();continue}if(T==="|"){ie.length>0&&ie[ie.length-1].conditions++,ae({type:"text",value:T});continue}if(T===","){let j=T,
oe=G[G.length-1];oe&&de[de.length-1]==="braces"&&(oe.comma=!0,j="|"),ae({type:"comma",value:T,output:j});continue}if(T==="/"){if(A.type==="dot"&&E.index===E.start+1){E.start=E.index+1,E.consumed="",E.
output="",o.pop(),A=s;continue}ae({type:"slash",value:T,output:p});continue}if(T==="."){if(E.braces>0&&A.type==="dot"){A.value==="."&&(A.output=u);let j=G[G.length-1];A.type="dots",A.output+=T,A.value+=
T,j.dots=!0;continue}if(E.braces+E.parens===0&&A.type!=="bos"&&A.type!=="slash"){ae({type:"text",value:T,output:u});continue}ae({type:"dot",value:T,output:u});continue}if(T==="?"){if(!(A&&A.value==="(")&&
n.noextglob!==!0&&ce()==="("&&ce(2)!=="?"){Qn("qmark",T);continue}if(A&&A.type==="paren"){let oe=ce(),xe=T;(A.value==="("&&!/[!=<:]/.test(oe)||oe==="<"&&!/<([!=]|\w+>)/.test(ct()))&&(xe=`\\${T}`),ae({
type:"text",value:T,output:xe});continue}if(n.dot!==!0&&(A.type==="slash"||A.type==="bos")){ae({type:"qmark",value:T,output:_});continue}ae({type:"qmark",value:T,output:x});continue}if(T==="!"){if(n.noextglob!==
!0&&ce()==="("&&(ce(2)!=="?"||!/[!=<:]/.test(ce(3)))){Qn("negate",T);continue}if(n.nonegate!==!0&&E.index===0){Tt();continue}}if(T==="+"){if(n.noextglob!==!0&&ce()==="("&&ce(2)!=="?"){Qn("plus",T);continue}
if(A&&A.value==="("||n.regex===!1){ae({type:"plus",value:T,output:d});continue}if(A&&(A.type==="bracket"||A.type==="paren"||A.type==="brace")||E.parens>0){ae({type:"plus",value:T});continue}ae({type:"\
plus",value:d});continue}if(T==="@"){if(n.noextglob!==!0&&ce()==="("&&ce(2)!=="?"){ae({type:"at",extglob:!0,value:T,output:""});continue}ae({type:"text",value:T});continue}if(T!=="*"){(T==="$"||T==="^")&&
(T=`\\${T}`);let j=q3.exec(ct());j&&(T+=j[0],E.index+=j[0].length),ae({type:"text",value:T});continue}if(A&&(A.type==="globstar"||A.star===!0)){A.type="star",A.star=!0,A.value+=T,A.output=M,E.backtrack=
!0,E.globstar=!0,je(T);continue}let F=ct();if(n.noextglob!==!0&&/^\([^?]/.test(F)){Qn("star",T);continue}if(A.type==="star"){if(n.noglobstar===!0){je(T);continue}let j=A.prev,oe=j.prev,xe=j.type==="sl\
ash"||j.type==="bos",Re=oe&&(oe.type==="star"||oe.type==="globstar");if(n.bash===!0&&(!xe||F[0]&&F[0]!=="/")){ae({type:"star",value:T,output:""});continue}let he=E.braces>0&&(j.type==="comma"||j.type===
"brace"),xt=ie.length&&(j.type==="pipe"||j.type==="paren");if(!xe&&j.type!=="paren"&&!he&&!xt){ae({type:"star",value:T,output:""});continue}for(;F.slice(0,3)==="/**";){let Dt=e[E.index+4];if(Dt&&Dt!==
"/")break;F=F.slice(3),je("/**",3)}let $t=Ne()||E.parens>0&&F===")".repeat(E.parens)&&!ie.some(Dt=>Dt.type==="negate");if(j.type==="bos"&&Ne()){A.type="globstar",A.value+=T,A.output=P(n),E.output=A.output,
E.globstar=!0,je(T);continue}if(j.type==="slash"&&j.prev.type!=="bos"&&!Re&&$t){E.output=E.output.slice(0,-(j.output+A.output).length),j.output=`(?:${j.output}`,A.type="globstar",A.output=P(n)+(n.strictSlashes?
")":"|$)"),A.value+=T,E.globstar=!0,E.output+=j.output+A.output,je(T);continue}if(j.type==="slash"&&j.prev.type!=="bos"&&F[0]==="/"){let Dt=F[1]!==void 0?"|$":"";E.output=E.output.slice(0,-(j.output+A.
output).length),j.output=`(?:${j.output}`,A.type="globstar",A.output=`${P(n)}${p}|${p}${Dt})`,A.value+=T,E.output+=j.output+A.output,E.globstar=!0,je(T+it()),ae({type:"slash",value:"/",output:""});continue}
if(j.type==="bos"&&F[0]==="/"){A.type="globstar",A.value+=T,A.output=`(?:^|${p}|${P(n)}${p})`,E.output=A.output,E.globstar=!0,je(T+it()),ae({type:"slash",value:"/",output:""});continue}E.output=E.output.
slice(0,-A.output.length),A.type="globstar",A.output=P(n),A.value+=T,E.output+=A.output,E.globstar=!0,je(T);continue}let Ce={type:"star",value:T,output:M};if(n.bash===!0){Ce.output=".*?",(A.type==="bo\
s"||A.type==="slash")&&(Ce.output=O+Ce.output),ae(Ce);continue}if(A&&(A.type==="bracket"||A.type==="paren")&&n.regex===!0){Ce.output=T,ae(Ce);continue}(E.index===E.start||A.type==="slash"||A.type==="d\
ot")&&(A.type==="dot"?(E.output+=b,A.output+=b):n.dot===!0?(E.output+=w,A.output+=w):(E.output+=O,A.output+=O),ce()!=="*"&&(E.output+=m,A.output+=m)),ae(Ce)}for(;E.brackets>0;){if(n.strictBrackets===!0)
throw new SyntaxError(Ro("closing","]"));E.output=gn.escapeLast(E.output,"["),Vt("brackets")}for(;E.parens>0;){if(n.strictBrackets===!0)throw new SyntaxError(Ro("closing",")"));E.output=gn.escapeLast(
E.output,"("),Vt("parens")}for(;E.braces>0;){if(n.strictBrackets===!0)throw new SyntaxError(Ro("closing","}"));E.output=gn.escapeLast(E.output,"{"),Vt("braces")}if(n.strictSlashes!==!0&&(A.type==="sta\
r"||A.type==="bracket")&&ae({type:"maybe_slash",value:"",output:`${p}?`}),E.backtrack===!0){E.output="";for(let F of E.tokens)E.output+=F.output!=null?F.output:F.value,F.suffix&&(E.output+=F.suffix)}return E};
zy.fastpaths=(e,t)=>{let n={...t},i=typeof n.maxLength=="number"?Math.min(dp,n.maxLength):dp,r=e.length;if(r>i)throw new SyntaxError(`Input length: ${r}, exceeds maximum allowed length: ${i}`);e=iR[e]||
e;let{DOT_LITERAL:s,SLASH_LITERAL:o,ONE_CHAR:a,DOTS_SLASH:c,NO_DOT:l,NO_DOTS:u,NO_DOTS_SLASH:d,STAR:p,START_ANCHOR:m}=Gc.globChars(n.windows),f=n.dot?u:l,g=n.dot?d:l,b=n.capture?"":"?:",w={negated:!1,
prefix:""},x=n.bash===!0?".*?":p;n.capture&&(x=`(${x})`);let _=O=>O.noglobstar===!0?x:`(${b}(?:(?!${m}${O.dot?c:s}).)*?)`,N=O=>{switch(O){case"*":return`${f}${a}${x}`;case".*":return`${s}${a}${x}`;case"\
*.*":return`${f}${x}${s}${a}${x}`;case"*/*":return`${f}${x}${o}${a}${g}${x}`;case"**":return f+_(n);case"**/*":return`(?:${f}${_(n)}${o})?${g}${a}${x}`;case"**/*.*":return`(?:${f}${_(n)}${o})?${g}${x}${s}${a}${x}`;case"\
**/.*":return`(?:${f}${_(n)}${o})?${s}${a}${x}`;default:{let C=/^(.*?)\.(\w+)$/.exec(O);if(!C)return;let M=N(C[1]);return M?M+s+C[2]:void 0}}},I=gn.removePrefix(e,w),P=N(I);return P&&n.strictSlashes!==
!0&&(P+=`${o}?`),P};sR.exports=zy});var lR=D((Oye,cR)=>{"use strict";var Y3=nR(),Iy=oR(),aR=Zc(),J3=Kc(),X3=e=>e&&typeof e=="object"&&!Array.isArray(e),nt=(e,t,n=!1)=>{if(Array.isArray(e)){let u=e.map(p=>nt(p,t,n));return p=>{for(let m of u){
let f=m(p);if(f)return f}return!1}}let i=X3(e)&&e.tokens&&e.input;if(e===""||typeof e!="string"&&!i)throw new TypeError("Expected pattern to be a non-empty string");let r=t||{},s=r.windows,o=i?nt.compileRe(
e,t):nt.makeRe(e,t,!1,!0),a=o.state;delete o.state;let c=()=>!1;if(r.ignore){let u={...t,ignore:null,onMatch:null,onResult:null};c=nt(r.ignore,u,n)}let l=(u,d=!1)=>{let{isMatch:p,match:m,output:f}=nt.
test(u,o,t,{glob:e,posix:s}),g={glob:e,state:a,regex:o,posix:s,input:u,output:f,match:m,isMatch:p};return typeof r.onResult=="function"&&r.onResult(g),p===!1?(g.isMatch=!1,d?g:!1):c(u)?(typeof r.onIgnore==
"function"&&r.onIgnore(g),g.isMatch=!1,d?g:!1):(typeof r.onMatch=="function"&&r.onMatch(g),d?g:!0)};return n&&(l.state=a),l};nt.test=(e,t,n,{glob:i,posix:r}={})=>{if(typeof e!="string")throw new TypeError(
"Expected input to be a string");if(e==="")return{isMatch:!1,output:""};let s=n||{},o=s.format||(r?aR.toPosixSlashes:null),a=e===i,c=a&&o?o(e):e;return a===!1&&(c=o?o(e):e,a=c===i),(a===!1||s.capture===
!0)&&(s.matchBase===!0||s.basename===!0?a=nt.matchBase(e,t,n,r):a=t.exec(c)),{isMatch:!!a,match:a,output:c}};nt.matchBase=(e,t,n,i=n&&n.windows)=>(t instanceof RegExp?t:nt.makeRe(t,n)).test(aR.basename(
e,{windows:i}));nt.isMatch=(e,t,n)=>nt(t,n)(e);nt.parse=(e,t)=>Array.isArray(e)?e.map(n=>nt.parse(n,t)):Iy(e,{...t,fastpaths:!1});nt.scan=(e,t)=>Y3(e,t);nt.compileRe=(e,t,n=!1,i=!1)=>{if(n===!0)return e.
output;let r=t||{},s=r.contains?"":"^",o=r.contains?"":"$",a=`${s}(?:${e.output})${o}`;e&&e.negated===!0&&(a=`^(?!${a}).*$`);let c=nt.toRegex(a,t);return i===!0&&(c.state=e),c};nt.makeRe=(e,t={},n=!1,i=!1)=>{
if(!e||typeof e!="string")throw new TypeError("Expected a non-empty string");let r={negated:!1,fastpaths:!0};return t.fastpaths!==!1&&(e[0]==="."||e[0]==="*")&&(r.output=Iy.fastpaths(e,t)),r.output||(r=
Iy(e,t)),nt.compileRe(r,t,n,i)};nt.toRegex=(e,t)=>{try{let n=t||{};return new RegExp(e,n.flags||(n.nocase?"i":""))}catch(n){if(t&&t.debug===!0)throw n;return/$^/}};nt.constants=J3;cR.exports=nt});var mR=D((Tye,pR)=>{"use strict";var uR=lR(),Q3=Zc();function dR(e,t,n=!1){return t&&(t.windows===null||t.windows===void 0)&&(t={...t,windows:Q3.isWindows()}),uR(e,t,n)}Object.assign(dR,uR);pR.exports=
dR});function fR(e){let n=e.map(t4).filter(n4).flatMap(r=>/[*?]/.test(r)&&!r.endsWith("/")?[r]:r4(r)),i;return r=>(i??=n.map(s=>i4(s,()=>(0,hR.default)(s,e4)))).some(s=>s(r))}function Xe(e){let t=fR(e.filter(
i=>!i.startsWith("!"))),n=fR(e.filter(i=>i.startsWith("!")).map(i=>i.slice(1)));return i=>{let r=i.normalize("NFC");return t(r)&&!n(r)}}var hR,e4,t4,n4,i4,r4,di=k(()=>{"use strict";hR=ze(mR(),1);lc();
e4={dot:!0,nocase:!0,windows:!1},t4=e=>e.normalize("NFC").replace(/^\.?\//,""),n4=e=>e!==""&&e.length<=1e3&&!/(?:\*[^*/,]+){5}\*/.test(e.replace(/\*+/g,"*"));i4=zi(2e5),r4=e=>e.endsWith("/")?[`${e}**`]:
[e,`${e}/**`]});function bR(e){let t=e.split(/[-_./:+ ]/),n=t.some(r=>/^[a-z]{3,}$/.test(r)),i=r=>m4.test(r)||p4.test(r)||n&&f4.test(r);return t.every(i)||[l4,h4,u4,d4].some(r=>r.test(e))}function pp(e){let t=/\d/.test(
e)&&/[a-z]/i.test(e)||/(?:[a-z]{1,2}[A-Z]{1,3}){4}/.test(e);return e.length>=12&&yR(e)&&t&&!bR(e)}var s4,o4,a4,c4,gR,l4,u4,d4,p4,m4,f4,h4,yR,Ly,Py=k(()=>{"use strict";s4=/^[$%<{[(*…]|^\.\.|[<>{}]|\*\*\*|x{5}|0{8}|\.\.\.|…|\$\(/i,
o4=/example|placeholder|redacted|change-?_?me|dummy|(?:^|[^a-z])(?:your|fake|sample|here)(?![a-z])/i,a4=/^(?:my|the|db)?[_-]?(?:pass(?:word|wd)?|pwd?|secret|token|api[_-]?key|sandi|test|root|admin)$/i,
c4=/^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$/,gR=e=>[s4,o4,a4,c4].some(t=>t.test(e)),l4=/^(?:[~.]{0,2}\/[\w.-]+(?:\/[\w.-]*)*$|[a-z]:\\|[a-z][a-z\d+]*:\/\/|arn:|#\d+$)|^[\w.+-]+@[\w-]+\.[a-z.]+$/i,u4=/^[a-z_][\w.:]*[([]|^[a-z_]\w{0,24}(?:(?:\.|::|->)[a-z_]\w{0,24})+$/i,
d4=/^[A-Za-z][a-z]+\d{0,3}(?:[A-Z][a-z]+\d{0,3})*(?:Token|Key|Secret|Password|Hash)\d?$/,p4=/^(?:1password|argon2\w{0,2}|pbkdf2|(?:sha|md|aes|rsa|[hre]s|utf|u?int|base|oauth|fido|ed|pkcs|varchar)\d{1,5}(?:url)?)$/i,
m4=/^(?:[A-Z]?[a-z]*|[A-Z]+|v?\d{1,4}|\d{1,3}[a-z]{1,10})$/,f4=/^[a-z]{1,3}\d{1,2}[a-z]?$/i,h4=/^\d{4}-\d\d-\d\dT[\d:.+Z-]+$/;yR=e=>/^[ -~]+$/.test(e),Ly=e=>e.length>=6&&yR(e)&&/\d|\w[!@#$%^&*]\w/.test(
e)&&!bR(e)});function*xR(e){for(let{kind:t,form:n,accepts:i}of x4)for(let r of e.matchAll(n)){let s=r.indices?.groups?.value?.[0]??r.index,o=r.groups?.value??r[0];if(i?.(o.replace(kR,""),r.groups??{})===!1)continue;
let a=o.length===200?o+$4(e,s+200):o;yield{kind:y(`secret.kind.${t}`),start:s,end:s+(i?a.replace(kR,""):a).length}}}var g4,b4,y4,w4,wR,v4,k4,vR,x4,kR,$4,$R=k(()=>{"use strict";U();Py();g4=String.raw`["'\x60*]{0,3}(?:[^\S\n]{0,8}(?::=|=>|[:=])[*]{0,2}\s{0,8}| (?:is|was|adalah) )`,
b4=String.raw`["'\x60]?(?=(?<value>(?:(?!&\w{1,30}=|\)\]|\\[nrt\x22])[^\s"'\x60,;]){4,200}))`,y4="(?<!1)pass(?:word|wd|phrase)|[_;]pwd|_pass|sandi(?:nya)?",w4="secret|token|(?:api|access|secret|privat\
e|account|auth|signing|encryption|master)[ _-]?key",wR=e=>new RegExp(`(?:(?:${e})${g4}|--(?:${e}) )${b4}`,"dgi"),v4=[String.raw`[rs]k_live_\w{16}`,String.raw`whsec_\w{24}`,String.raw`AIza[\w-]{35}`,String.
raw`GOCSPX-[\w-]{24}`,String.raw`ya29\.[\w-]{30}`,String.raw`glpat-[\w-]{20}`,String.raw`gh[pousr]_[A-Za-z\d]{30}`,String.raw`ghs_\d{1,12}_[\w-]{10,2000}(?:\.[\w-]{1,8000}){0,2}`,String.raw`hf_[A-Za-z\d]{30}`,
String.raw`pypi-AgE[\w-]{30}`,String.raw`sk-(?:ant-|proj-|or-)[\w-]{30}`,String.raw`sk-[A-Za-z\d]{32}`,String.raw`A[KS]IA[A-Z\d]{16}\b`],k4=/^.{1,31}\.\.\.$/,vR=(e,t)=>pp(e)&&!k4.test(t.value??""),x4=
[{kind:"password",form:wR(y4),accepts:Ly},{kind:"password",form:/(?:PASSWORD|PASSWD|PASSPHRASE)=["']?(?<value>[A-Za-z][A-Za-z-]{9,200})(?![^\s"'`,;])/dg},{kind:"password",form:/(?<!1)pass(?:word|phrase)["'*]{0,2} ?[:=][*]{0,2} ?["'`]?(?<value>[a-z][a-z\d_-]{11,200})(?=["'`]|\.?$)/dgim,
accepts:e=>/[-_]\d{2}|(?:-[a-z]+){3}/.test(e)},{kind:"aws",form:/secret_?access_?key["']? ?[:=] ?["']?(?<value>[A-Za-z\d/+]{40})/dgi},{kind:"key",form:wR(w4),accepts:vR},{kind:"authorization",form:/(?:bearer|authorization["']?: ?["']?(?:basic|token))\s{1,8}(?<value>[\w.~+/=-]{12,})/dgi,
accepts:vR},{kind:"urlPassword",form:/:\/\/(?<user>[^\s:/@]{0,100}):(?<value>[^\s/?#]{3,200})@(?=[\w[])/dg,accepts:(e,{user:t})=>e!==t},{kind:"password",form:/ (?:-u|--user) ["']?[\w.@-]{1,100}:(?<value>[^\s"'`]+)/dg,
accepts:Ly},{kind:"accessToken",form:new RegExp(String.raw`\b(?:${v4.join("|")})[\w-]*`,"dg")},{kind:"jwt",form:/(?<![\w-])eyJ[\w-]{10,2000}\.eyJ[\w-]{10,8000}\.[\w-]{10,}/dg},{kind:"privateKey",form:/PRIVATE KEY(?: BLOCK)?-----(?:\s|\\n){1,20}(?:[\w-]{1,20}: .{1,80}\s{1,20}){0,3}(?<value>[A-Za-z\d+/]{40,}(?:(?:\s|\\n){1,20}[A-Za-z\d+/=]{16,}){0,200}(?:(?:\s|\\n){1,20}[A-Za-z\d+/=]{1,15}(?=(?:\s|\\n){1,20}-----))?)/dg}],
kR=/[.:)\]*_\\]{1,4}$/;$4=(e,t)=>/^[^\s"'`,;@]*/.exec(e.slice(t,t+4e3))?.[0]??""});function _4(){if(_R)return My;_R=1;var e=200,t="__lodash_hash_undefined__",n=1/0,i="[object Function]",r="[object GeneratorFunction]",s=/[\\^$.*+?()[\]{}|]/g,o=/^\[object .+?Constructor\]$/,a=typeof Rn==
"object"&&Rn&&Rn.Object===Object&&Rn,c=typeof self=="object"&&self&&self.Object===Object&&self,l=a||c||Function("return this")();function u(z,$){var R=z?z.length:0;return!!R&&p(z,$,0)>-1}function d(z,$,R,B){
for(var ge=z.length,rt=R+-1;++rt<ge;)if($(z[rt],rt,z))return rt;return-1}function p(z,$,R){if($!==$)return d(z,m,R);for(var B=R-1,ge=z.length;++B<ge;)if(z[B]===$)return B;return-1}function m(z){return z!==
z}function f(z,$){return z.has($)}function g(z,$){return z?.[$]}function b(z){var $=!1;if(z!=null&&typeof z.toString!="function")try{$=!!(z+"")}catch{}return $}function w(z){var $=-1,R=Array(z.size);return z.
forEach(function(B){R[++$]=B}),R}var x=Array.prototype,_=Function.prototype,N=Object.prototype,I=l["__core-js_shared__"],P=(function(){var z=/[^.]+$/.exec(I&&I.keys&&I.keys.IE_PROTO||"");return z?"Sym\
bol(src)_1."+z:""})(),O=_.toString,C=N.hasOwnProperty,M=N.toString,E=RegExp("^"+O.call(C).replace(s,"\\$&").replace(/hasOwnProperty|(function).*?(?=\\\()| for .+?(?=\\\])/g,"$1.*?")+"$"),ie=x.splice,G=ei(
l,"Map"),de=ei(l,"Set"),A=ei(Object,"create");function T(z){var $=-1,R=z?z.length:0;for(this.clear();++$<R;){var B=z[$];this.set(B[0],B[1])}}function Ne(){this.__data__=A?A(null):{}}function ce(z){return this.
has(z)&&delete this.__data__[z]}function it(z){var $=this.__data__;if(A){var R=$[z];return R===t?void 0:R}return C.call($,z)?$[z]:void 0}function ct(z){var $=this.__data__;return A?$[z]!==void 0:C.call(
$,z)}function je(z,$){var R=this.__data__;return R[z]=A&&$===void 0?t:$,this}T.prototype.clear=Ne,T.prototype.delete=ce,T.prototype.get=it,T.prototype.has=ct,T.prototype.set=je;function kt(z){var $=-1,
R=z?z.length:0;for(this.clear();++$<R;){var B=z[$];this.set(B[0],B[1])}}function Tt(){this.__data__=[]}function un(z){var $=this.__data__,R=$t($,z);if(R<0)return!1;var B=$.length-1;return R==B?$.pop():
ie.call($,R,1),!0}function Vt(z){var $=this.__data__,R=$t($,z);return R<0?void 0:$[R][1]}function ae(z){return $t(this.__data__,z)>-1}function Qn(z,$){var R=this.__data__,B=$t(R,z);return B<0?R.push([
z,$]):R[B][1]=$,this}kt.prototype.clear=Tt,kt.prototype.delete=un,kt.prototype.get=Vt,kt.prototype.has=ae,kt.prototype.set=Qn;function fe(z){var $=-1,R=z?z.length:0;for(this.clear();++$<R;){var B=z[$];
this.set(B[0],B[1])}}function F(){this.__data__={hash:new T,map:new(G||kt),string:new T}}function Ce(z){return Ki(this,z).delete(z)}function j(z){return Ki(this,z).get(z)}function oe(z){return Ki(this,
z).has(z)}function xe(z,$){return Ki(this,z).set(z,$),this}fe.prototype.clear=F,fe.prototype.delete=Ce,fe.prototype.get=j,fe.prototype.has=oe,fe.prototype.set=xe;function Re(z){var $=-1,R=z?z.length:0;
for(this.__data__=new fe;++$<R;)this.add(z[$])}function he(z){return this.__data__.set(z,t),this}function xt(z){return this.__data__.has(z)}Re.prototype.add=Re.prototype.push=he,Re.prototype.has=xt;function $t(z,$){
for(var R=z.length;R--;)if(Dr(z[R][0],$))return R;return-1}function Dt(z){if(!ws(z)||Jo(z))return!1;var $=Qo(z)||b(z)?E:o;return $.test(ys(z))}function bs(z,$,R){var B=-1,ge=u,rt=z.length,st=!0,_t=[],
Rt=_t;if(rt>=e){var jt=Yo(z);if(jt)return w(jt);st=!1,ge=f,Rt=new Re}else Rt=_t;e:for(;++B<rt;){var vn=z[B],Yt=vn;if(vn=vn!==0?vn:0,st&&Yt===Yt){for(var ti=Rt.length;ti--;)if(Rt[ti]===Yt)continue e;_t.
push(vn)}else ge(Rt,Yt,R)||(Rt!==_t&&Rt.push(Yt),_t.push(vn))}return _t}var Yo=de&&1/w(new de([,-0]))[1]==n?function(z){return new de(z)}:vs;function Ki(z,$){var R=z.__data__;return Mr($)?R[typeof $==
"string"?"string":"hash"]:R.map}function ei(z,$){var R=g(z,$);return Dt(R)?R:void 0}function Mr(z){var $=typeof z;return $=="string"||$=="number"||$=="symbol"||$=="boolean"?z!=="__proto__":z===null}function Jo(z){
return!!P&&P in z}function ys(z){if(z!=null){try{return O.call(z)}catch{}try{return z+""}catch{}}return""}function Xo(z){return z&&z.length?bs(z):[]}function Dr(z,$){return z===$||z!==z&&$!==$}function Qo(z){
var $=ws(z)?M.call(z):"";return $==i||$==r}function ws(z){var $=typeof z;return!!z&&($=="object"||$=="function")}function vs(){}return My=Xo,My}function S4(){if(SR)return Dy;SR=1;var e=200,t="__lodash\
_hash_undefined__",n=1/0,i="[object Function]",r="[object GeneratorFunction]",s=/[\\^$.*+?()[\]{}|]/g,o=/^\[object .+?Constructor\]$/,a=typeof Rn=="object"&&Rn&&Rn.Object===Object&&Rn,c=typeof self=="\
object"&&self&&self.Object===Object&&self,l=a||c||Function("return this")();function u($,R){var B=$?$.length:0;return!!B&&m($,R,0)>-1}function d($,R,B){for(var ge=-1,rt=$?$.length:0;++ge<rt;)if(B(R,$[ge]))
return!0;return!1}function p($,R,B,ge){for(var rt=$.length,st=B+-1;++st<rt;)if(R($[st],st,$))return st;return-1}function m($,R,B){if(R!==R)return p($,f,B);for(var ge=B-1,rt=$.length;++ge<rt;)if($[ge]===
R)return ge;return-1}function f($){return $!==$}function g($,R){return $.has(R)}function b($,R){return $?.[R]}function w($){var R=!1;if($!=null&&typeof $.toString!="function")try{R=!!($+"")}catch{}return R}
function x($){var R=-1,B=Array($.size);return $.forEach(function(ge){B[++R]=ge}),B}var _=Array.prototype,N=Function.prototype,I=Object.prototype,P=l["__core-js_shared__"],O=(function(){var $=/[^.]+$/.
exec(P&&P.keys&&P.keys.IE_PROTO||"");return $?"Symbol(src)_1."+$:""})(),C=N.toString,M=I.hasOwnProperty,E=I.toString,ie=RegExp("^"+C.call(M).replace(s,"\\$&").replace(/hasOwnProperty|(function).*?(?=\\\()| for .+?(?=\\\])/g,
"$1.*?")+"$"),G=_.splice,de=Mr(l,"Map"),A=Mr(l,"Set"),T=Mr(Object,"create");function Ne($){var R=-1,B=$?$.length:0;for(this.clear();++R<B;){var ge=$[R];this.set(ge[0],ge[1])}}function ce(){this.__data__=
T?T(null):{}}function it($){return this.has($)&&delete this.__data__[$]}function ct($){var R=this.__data__;if(T){var B=R[$];return B===t?void 0:B}return M.call(R,$)?R[$]:void 0}function je($){var R=this.
__data__;return T?R[$]!==void 0:M.call(R,$)}function kt($,R){var B=this.__data__;return B[$]=T&&R===void 0?t:R,this}Ne.prototype.clear=ce,Ne.prototype.delete=it,Ne.prototype.get=ct,Ne.prototype.has=je,
Ne.prototype.set=kt;function Tt($){var R=-1,B=$?$.length:0;for(this.clear();++R<B;){var ge=$[R];this.set(ge[0],ge[1])}}function un(){this.__data__=[]}function Vt($){var R=this.__data__,B=Dt(R,$);if(B<
0)return!1;var ge=R.length-1;return B==ge?R.pop():G.call(R,B,1),!0}function ae($){var R=this.__data__,B=Dt(R,$);return B<0?void 0:R[B][1]}function Qn($){return Dt(this.__data__,$)>-1}function fe($,R){
var B=this.__data__,ge=Dt(B,$);return ge<0?B.push([$,R]):B[ge][1]=R,this}Tt.prototype.clear=un,Tt.prototype.delete=Vt,Tt.prototype.get=ae,Tt.prototype.has=Qn,Tt.prototype.set=fe;function F($){var R=-1,
B=$?$.length:0;for(this.clear();++R<B;){var ge=$[R];this.set(ge[0],ge[1])}}function Ce(){this.__data__={hash:new Ne,map:new(de||Tt),string:new Ne}}function j($){return ei(this,$).delete($)}function oe($){
return ei(this,$).get($)}function xe($){return ei(this,$).has($)}function Re($,R){return ei(this,$).set($,R),this}F.prototype.clear=Ce,F.prototype.delete=j,F.prototype.get=oe,F.prototype.has=xe,F.prototype.
set=Re;function he($){var R=-1,B=$?$.length:0;for(this.__data__=new F;++R<B;)this.add($[R])}function xt($){return this.__data__.set($,t),this}function $t($){return this.__data__.has($)}he.prototype.add=
he.prototype.push=xt,he.prototype.has=$t;function Dt($,R){for(var B=$.length;B--;)if(Qo($[B][0],R))return B;return-1}function bs($){if(!vs($)||ys($))return!1;var R=ws($)||w($)?ie:o;return R.test(Xo($))}
function Yo($,R,B){var ge=-1,rt=u,st=$.length,_t=!0,Rt=[],jt=Rt;if(B)_t=!1,rt=d;else if(st>=e){var vn=Ki($);if(vn)return x(vn);_t=!1,rt=g,jt=new he}else jt=Rt;e:for(;++ge<st;){var Yt=$[ge],ti=Yt;if(Yt=
B||Yt!==0?Yt:0,_t&&ti===ti){for(var ea=jt.length;ea--;)if(jt[ea]===ti)continue e;Rt.push(Yt)}else rt(jt,ti,B)||(jt!==Rt&&jt.push(ti),Rt.push(Yt))}return Rt}var Ki=A&&1/x(new A([,-0]))[1]==n?function($){
return new A($)}:z;function ei($,R){var B=$.__data__;return Jo(R)?B[typeof R=="string"?"string":"hash"]:B.map}function Mr($,R){var B=b($,R);return bs(B)?B:void 0}function Jo($){var R=typeof $;return R==
"string"||R=="number"||R=="symbol"||R=="boolean"?$!=="__proto__":$===null}function ys($){return!!O&&O in $}function Xo($){if($!=null){try{return C.call($)}catch{}try{return $+""}catch{}}return""}function Dr($,R){
return $&&$.length?Yo($,void 0,R):[]}function Qo($,R){return $===R||$!==$&&R!==R}function ws($){var R=vs($)?E.call($):"";return R==i||R==r}function vs($){var R=typeof $;return!!$&&(R=="object"||R=="fu\
nction")}function z(){}return Dy=Dr,Dy}function E4(){return ER||(ER=1,(function(e,t){var n=200,i="Expected a function",r="__lodash_hash_undefined__",s=1,o=2,a=9007199254740991,c="[object Arguments]",l="\
[object Array]",u="[object Boolean]",d="[object Date]",p="[object Error]",m="[object Function]",f="[object GeneratorFunction]",g="[object Map]",b="[object Number]",w="[object Object]",x="[object Promi\
se]",_="[object RegExp]",N="[object Set]",I="[object String]",P="[object Symbol]",O="[object WeakMap]",C="[object ArrayBuffer]",M="[object DataView]",E="[object Float32Array]",ie="[object Float64Array\
]",G="[object Int8Array]",de="[object Int16Array]",A="[object Int32Array]",T="[object Uint8Array]",Ne="[object Uint8ClampedArray]",ce="[object Uint16Array]",it="[object Uint32Array]",ct=/\.|\[(?:[^[\]]*|(["'])(?:(?!\1)[^\\]|\\.)*?\1)\]/,
je=/^\w*$/,kt=/^\./,Tt=/[^.[\]]+|\[(?:(-?\d+(?:\.\d+)?)|(["'])((?:(?!\2)[^\\]|\\.)*?)\2)\]|(?=(?:\.|\[\])(?:\.|\[\]|$))/g,un=/[\\^$.*+?()[\]{}|]/g,Vt=/\\(\\)?/g,ae=/^\[object .+?Constructor\]$/,Qn=/^(?:0|[1-9]\d*)$/,
fe={};fe[E]=fe[ie]=fe[G]=fe[de]=fe[A]=fe[T]=fe[Ne]=fe[ce]=fe[it]=!0,fe[c]=fe[l]=fe[C]=fe[u]=fe[M]=fe[d]=fe[p]=fe[m]=fe[g]=fe[b]=fe[w]=fe[_]=fe[N]=fe[I]=fe[O]=!1;var F=typeof Rn=="object"&&Rn&&Rn.Object===
Object&&Rn,Ce=typeof self=="object"&&self&&self.Object===Object&&self,j=F||Ce||Function("return this")(),oe=t&&!t.nodeType&&t,xe=oe&&!0&&e&&!e.nodeType&&e,Re=xe&&xe.exports===oe,he=Re&&F.process,xt=(function(){
try{return he&&he.binding("util")}catch{}})(),$t=xt&&xt.isTypedArray;function Dt(h,v,S){switch(S.length){case 0:return h.call(v);case 1:return h.call(v,S[0]);case 2:return h.call(v,S[0],S[1]);case 3:return h.
call(v,S[0],S[1],S[2])}return h.apply(v,S)}function bs(h,v){for(var S=-1,L=h?h.length:0,W=Array(L);++S<L;)W[S]=v(h[S],S,h);return W}function Yo(h,v){for(var S=-1,L=v.length,W=h.length;++S<L;)h[W+S]=v[S];
return h}function Ki(h,v){for(var S=-1,L=h?h.length:0;++S<L;)if(v(h[S],S,h))return!0;return!1}function ei(h){return function(v){return v?.[h]}}function Mr(h,v){var S=h.length;for(h.sort(v);S--;)h[S]=h[S].
value;return h}function Jo(h,v){for(var S=-1,L=Array(h);++S<h;)L[S]=v(S);return L}function ys(h){return function(v){return h(v)}}function Xo(h,v){return h?.[v]}function Dr(h){var v=!1;if(h!=null&&typeof h.
toString!="function")try{v=!!(h+"")}catch{}return v}function Qo(h){var v=-1,S=Array(h.size);return h.forEach(function(L,W){S[++v]=[W,L]}),S}function ws(h,v){return function(S){return h(v(S))}}function vs(h){
var v=-1,S=Array(h.size);return h.forEach(function(L){S[++v]=L}),S}var z=Array.prototype,$=Function.prototype,R=Object.prototype,B=j["__core-js_shared__"],ge=(function(){var h=/[^.]+$/.exec(B&&B.keys&&
B.keys.IE_PROTO||"");return h?"Symbol(src)_1."+h:""})(),rt=$.toString,st=R.hasOwnProperty,_t=R.toString,Rt=RegExp("^"+rt.call(st).replace(un,"\\$&").replace(/hasOwnProperty|(function).*?(?=\\\()| for .+?(?=\\\])/g,
"$1.*?")+"$"),jt=j.Symbol,vn=j.Uint8Array,Yt=R.propertyIsEnumerable,ti=z.splice,ea=jt?jt.isConcatSpreadable:void 0,wM=ws(Object.keys,Object),jv=Math.max,gm=ks(j,"DataView"),ta=ks(j,"Map"),bm=ks(j,"Pro\
mise"),ym=ks(j,"Set"),wm=ks(j,"WeakMap"),na=ks(Object,"create"),vM=Fr(gm),kM=Fr(ta),xM=Fr(bm),$M=Fr(ym),_M=Fr(wm),_l=jt?jt.prototype:void 0,vm=_l?_l.valueOf:void 0,Fv=_l?_l.toString:void 0;function jr(h){
var v=-1,S=h?h.length:0;for(this.clear();++v<S;){var L=h[v];this.set(L[0],L[1])}}function SM(){this.__data__=na?na(null):{}}function EM(h){return this.has(h)&&delete this.__data__[h]}function CM(h){var v=this.
__data__;if(na){var S=v[h];return S===r?void 0:S}return st.call(v,h)?v[h]:void 0}function AM(h){var v=this.__data__;return na?v[h]!==void 0:st.call(v,h)}function OM(h,v){var S=this.__data__;return S[h]=
na&&v===void 0?r:v,this}jr.prototype.clear=SM,jr.prototype.delete=EM,jr.prototype.get=CM,jr.prototype.has=AM,jr.prototype.set=OM;function hi(h){var v=-1,S=h?h.length:0;for(this.clear();++v<S;){var L=h[v];
this.set(L[0],L[1])}}function TM(){this.__data__=[]}function RM(h){var v=this.__data__,S=El(v,h);if(S<0)return!1;var L=v.length-1;return S==L?v.pop():ti.call(v,S,1),!0}function NM(h){var v=this.__data__,
S=El(v,h);return S<0?void 0:v[S][1]}function zM(h){return El(this.__data__,h)>-1}function IM(h,v){var S=this.__data__,L=El(S,h);return L<0?S.push([h,v]):S[L][1]=v,this}hi.prototype.clear=TM,hi.prototype.
delete=RM,hi.prototype.get=NM,hi.prototype.has=zM,hi.prototype.set=IM;function gi(h){var v=-1,S=h?h.length:0;for(this.clear();++v<S;){var L=h[v];this.set(L[0],L[1])}}function LM(){this.__data__={hash:new jr,
map:new(ta||hi),string:new jr}}function PM(h){return Cl(this,h).delete(h)}function MM(h){return Cl(this,h).get(h)}function DM(h){return Cl(this,h).has(h)}function jM(h,v){return Cl(this,h).set(h,v),this}
gi.prototype.clear=LM,gi.prototype.delete=PM,gi.prototype.get=MM,gi.prototype.has=DM,gi.prototype.set=jM;function Sl(h){var v=-1,S=h?h.length:0;for(this.__data__=new gi;++v<S;)this.add(h[v])}function FM(h){
return this.__data__.set(h,r),this}function qM(h){return this.__data__.has(h)}Sl.prototype.add=Sl.prototype.push=FM,Sl.prototype.has=qM;function bi(h){this.__data__=new hi(h)}function BM(){this.__data__=
new hi}function UM(h){return this.__data__.delete(h)}function WM(h){return this.__data__.get(h)}function HM(h){return this.__data__.has(h)}function KM(h,v){var S=this.__data__;if(S instanceof hi){var L=S.
__data__;if(!ta||L.length<n-1)return L.push([h,v]),this;S=this.__data__=new gi(L)}return S.set(h,v),this}bi.prototype.clear=BM,bi.prototype.delete=UM,bi.prototype.get=WM,bi.prototype.has=HM,bi.prototype.
set=KM;function ZM(h,v){var S=Gi(h)||Sm(h)?Jo(h.length,String):[],L=S.length,W=!!L;for(var q in h)st.call(h,q)&&!(W&&(q=="length"||xm(q,L)))&&S.push(q);return S}function El(h,v){for(var S=h.length;S--;)
if(_m(h[S][0],v))return S;return-1}var GM=hD(JM);function VM(h,v,S,L,W){var q=-1,X=h.length;for(S||(S=kD),W||(W=[]);++q<X;){var Ae=h[q];S(Ae)?Yo(W,Ae):W[W.length]=Ae}return W}var YM=gD();function JM(h,v){
return h&&YM(h,v,Rl)}function qv(h,v){v=Al(v,h)?[v]:Bv(v);for(var S=0,L=v.length;h!=null&&S<L;)h=h[Ol(v[S++])];return S&&S==L?h:void 0}function XM(h){return _t.call(h)}function QM(h,v){return h!=null&&
v in Object(h)}function km(h,v,S,L,W){return h===v?!0:h==null||v==null||!ra(h)&&!Tl(v)?h!==h&&v!==v:eD(h,v,km,S,L,W)}function eD(h,v,S,L,W,q){var X=Gi(h),Ae=Gi(v),ke=l,Fe=l;X||(ke=Zi(h),ke=ke==c?w:ke),
Ae||(Fe=Zi(v),Fe=Fe==c?w:Fe);var Jt=ke==w&&!Dr(h),Xt=Fe==w&&!Dr(v),Ft=ke==Fe;if(Ft&&!Jt)return q||(q=new bi),X||AD(h)?Uv(h,v,S,L,W,q):bD(h,v,ke,S,L,W,q);if(!(W&o)){var kn=Jt&&st.call(h,"__wrapped__"),
xn=Xt&&st.call(v,"__wrapped__");if(kn||xn){var Vi=kn?h.value():h,yi=xn?v.value():v;return q||(q=new bi),S(Vi,yi,L,W,q)}}return Ft?(q||(q=new bi),yD(h,v,S,L,W,q)):!1}function tD(h,v,S,L){var W=S.length,
q=W;if(h==null)return!q;for(h=Object(h);W--;){var X=S[W];if(X[2]?X[1]!==h[X[0]]:!(X[0]in h))return!1}for(;++W<q;){X=S[W];var Ae=X[0],ke=h[Ae],Fe=X[1];if(X[2]){if(ke===void 0&&!(Ae in h))return!1}else{
var Jt=new bi,Xt;if(!(Xt===void 0?km(Fe,ke,L,s|o,Jt):Xt))return!1}}return!0}function nD(h){if(!ra(h)||$D(h))return!1;var v=Zv(h)||Dr(h)?Rt:ae;return v.test(Fr(h))}function iD(h){return Tl(h)&&Em(h.length)&&
!!fe[_t.call(h)]}function rD(h){return typeof h=="function"?h:h==null?Gv:typeof h=="object"?Gi(h)?cD(h[0],h[1]):aD(h):ND(h)}function sD(h){if(!_D(h))return wM(h);var v=[];for(var S in Object(h))st.call(
h,S)&&S!="constructor"&&v.push(S);return v}function oD(h,v){var S=-1,L=ia(h)?Array(h.length):[];return GM(h,function(W,q,X){L[++S]=v(W,q,X)}),L}function aD(h){var v=wD(h);return v.length==1&&v[0][2]?Kv(
v[0][0],v[0][1]):function(S){return S===h||tD(S,h,v)}}function cD(h,v){return Al(h)&&Hv(v)?Kv(Ol(h),v):function(S){var L=TD(S,h);return L===void 0&&L===v?RD(S,h):km(v,L,void 0,s|o)}}function lD(h,v,S){
var L=-1;v=bs(v.length?v:[Gv],ys(rD));var W=oD(h,function(q,X,Ae){var ke=bs(v,function(Fe){return Fe(q)});return{criteria:ke,index:++L,value:q}});return Mr(W,function(q,X){return fD(q,X,S)})}function uD(h){
return function(v){return qv(v,h)}}function dD(h,v){return v=jv(v===void 0?h.length-1:v,0),function(){for(var S=arguments,L=-1,W=jv(S.length-v,0),q=Array(W);++L<W;)q[L]=S[v+L];L=-1;for(var X=Array(v+1);++L<
v;)X[L]=S[L];return X[v]=q,Dt(h,this,X)}}function pD(h){if(typeof h=="string")return h;if(sa(h))return Fv?Fv.call(h):"";var v=h+"";return v=="0"&&1/h==-1/0?"-0":v}function Bv(h){return Gi(h)?h:SD(h)}function mD(h,v){
if(h!==v){var S=h!==void 0,L=h===null,W=h===h,q=sa(h),X=v!==void 0,Ae=v===null,ke=v===v,Fe=sa(v);if(!Ae&&!Fe&&!q&&h>v||q&&X&&ke&&!Ae&&!Fe||L&&X&&ke||!S&&ke||!W)return 1;if(!L&&!q&&!Fe&&h<v||Fe&&S&&W&&
!L&&!q||Ae&&S&&W||!X&&W||!ke)return-1}return 0}function fD(h,v,S){for(var L=-1,W=h.criteria,q=v.criteria,X=W.length,Ae=S.length;++L<X;){var ke=mD(W[L],q[L]);if(ke){if(L>=Ae)return ke;var Fe=S[L];return ke*
(Fe=="desc"?-1:1)}}return h.index-v.index}function hD(h,v){return function(S,L){if(S==null)return S;if(!ia(S))return h(S,L);for(var W=S.length,q=-1,X=Object(S);++q<W&&L(X[q],q,X)!==!1;);return S}}function gD(h){
return function(v,S,L){for(var W=-1,q=Object(v),X=L(v),Ae=X.length;Ae--;){var ke=X[++W];if(S(q[ke],ke,q)===!1)break}return v}}function Uv(h,v,S,L,W,q){var X=W&o,Ae=h.length,ke=v.length;if(Ae!=ke&&!(X&&
ke>Ae))return!1;var Fe=q.get(h);if(Fe&&q.get(v))return Fe==v;var Jt=-1,Xt=!0,Ft=W&s?new Sl:void 0;for(q.set(h,v),q.set(v,h);++Jt<Ae;){var kn=h[Jt],xn=v[Jt];if(L)var Vi=X?L(xn,kn,Jt,v,h,q):L(kn,xn,Jt,h,
v,q);if(Vi!==void 0){if(Vi)continue;Xt=!1;break}if(Ft){if(!Ki(v,function(yi,qr){if(!Ft.has(qr)&&(kn===yi||S(kn,yi,L,W,q)))return Ft.add(qr)})){Xt=!1;break}}else if(!(kn===xn||S(kn,xn,L,W,q))){Xt=!1;break}}
return q.delete(h),q.delete(v),Xt}function bD(h,v,S,L,W,q,X){switch(S){case M:if(h.byteLength!=v.byteLength||h.byteOffset!=v.byteOffset)return!1;h=h.buffer,v=v.buffer;case C:return!(h.byteLength!=v.byteLength||
!L(new vn(h),new vn(v)));case u:case d:case b:return _m(+h,+v);case p:return h.name==v.name&&h.message==v.message;case _:case I:return h==v+"";case g:var Ae=Qo;case N:var ke=q&o;if(Ae||(Ae=vs),h.size!=
v.size&&!ke)return!1;var Fe=X.get(h);if(Fe)return Fe==v;q|=s,X.set(h,v);var Jt=Uv(Ae(h),Ae(v),L,W,q,X);return X.delete(h),Jt;case P:if(vm)return vm.call(h)==vm.call(v)}return!1}function yD(h,v,S,L,W,q){
var X=W&o,Ae=Rl(h),ke=Ae.length,Fe=Rl(v),Jt=Fe.length;if(ke!=Jt&&!X)return!1;for(var Xt=ke;Xt--;){var Ft=Ae[Xt];if(!(X?Ft in v:st.call(v,Ft)))return!1}var kn=q.get(h);if(kn&&q.get(v))return kn==v;var xn=!0;
q.set(h,v),q.set(v,h);for(var Vi=X;++Xt<ke;){Ft=Ae[Xt];var yi=h[Ft],qr=v[Ft];if(L)var Vv=X?L(qr,yi,Ft,v,h,q):L(yi,qr,Ft,h,v,q);if(!(Vv===void 0?yi===qr||S(yi,qr,L,W,q):Vv)){xn=!1;break}Vi||(Vi=Ft=="co\
nstructor")}if(xn&&!Vi){var Nl=h.constructor,zl=v.constructor;Nl!=zl&&"constructor"in h&&"constructor"in v&&!(typeof Nl=="function"&&Nl instanceof Nl&&typeof zl=="function"&&zl instanceof zl)&&(xn=!1)}
return q.delete(h),q.delete(v),xn}function Cl(h,v){var S=h.__data__;return xD(v)?S[typeof v=="string"?"string":"hash"]:S.map}function wD(h){for(var v=Rl(h),S=v.length;S--;){var L=v[S],W=h[L];v[S]=[L,W,
Hv(W)]}return v}function ks(h,v){var S=Xo(h,v);return nD(S)?S:void 0}var Zi=XM;(gm&&Zi(new gm(new ArrayBuffer(1)))!=M||ta&&Zi(new ta)!=g||bm&&Zi(bm.resolve())!=x||ym&&Zi(new ym)!=N||wm&&Zi(new wm)!=O)&&
(Zi=function(h){var v=_t.call(h),S=v==w?h.constructor:void 0,L=S?Fr(S):void 0;if(L)switch(L){case vM:return M;case kM:return g;case xM:return x;case $M:return N;case _M:return O}return v});function vD(h,v,S){
v=Al(v,h)?[v]:Bv(v);for(var L,W=-1,X=v.length;++W<X;){var q=Ol(v[W]);if(!(L=h!=null&&S(h,q)))break;h=h[q]}if(L)return L;var X=h?h.length:0;return!!X&&Em(X)&&xm(q,X)&&(Gi(h)||Sm(h))}function kD(h){return Gi(
h)||Sm(h)||!!(ea&&h&&h[ea])}function xm(h,v){return v=v??a,!!v&&(typeof h=="number"||Qn.test(h))&&h>-1&&h%1==0&&h<v}function Wv(h,v,S){if(!ra(S))return!1;var L=typeof v;return(L=="number"?ia(S)&&xm(v,
S.length):L=="string"&&v in S)?_m(S[v],h):!1}function Al(h,v){if(Gi(h))return!1;var S=typeof h;return S=="number"||S=="symbol"||S=="boolean"||h==null||sa(h)?!0:je.test(h)||!ct.test(h)||v!=null&&h in Object(
v)}function xD(h){var v=typeof h;return v=="string"||v=="number"||v=="symbol"||v=="boolean"?h!=="__proto__":h===null}function $D(h){return!!ge&&ge in h}function _D(h){var v=h&&h.constructor,S=typeof v==
"function"&&v.prototype||R;return h===S}function Hv(h){return h===h&&!ra(h)}function Kv(h,v){return function(S){return S==null?!1:S[h]===v&&(v!==void 0||h in Object(S))}}var SD=$m(function(h){h=OD(h);
var v=[];return kt.test(h)&&v.push(""),h.replace(Tt,function(S,L,W,q){v.push(W?q.replace(Vt,"$1"):L||S)}),v});function Ol(h){if(typeof h=="string"||sa(h))return h;var v=h+"";return v=="0"&&1/h==-1/0?"\
-0":v}function Fr(h){if(h!=null){try{return rt.call(h)}catch{}try{return h+""}catch{}}return""}var ED=dD(function(h,v){if(h==null)return[];var S=v.length;return S>1&&Wv(h,v[0],v[1])?v=[]:S>2&&Wv(v[0],
v[1],v[2])&&(v=[v[0]]),lD(h,VM(v),[])});function $m(h,v){if(typeof h!="function"||v&&typeof v!="function")throw new TypeError(i);var S=function(){var L=arguments,W=v?v.apply(this,L):L[0],q=S.cache;if(q.
has(W))return q.get(W);var X=h.apply(this,L);return S.cache=q.set(W,X),X};return S.cache=new($m.Cache||gi),S}$m.Cache=gi;function _m(h,v){return h===v||h!==h&&v!==v}function Sm(h){return CD(h)&&st.call(
h,"callee")&&(!Yt.call(h,"callee")||_t.call(h)==c)}var Gi=Array.isArray;function ia(h){return h!=null&&Em(h.length)&&!Zv(h)}function CD(h){return Tl(h)&&ia(h)}function Zv(h){var v=ra(h)?_t.call(h):"";
return v==m||v==f}function Em(h){return typeof h=="number"&&h>-1&&h%1==0&&h<=a}function ra(h){var v=typeof h;return!!h&&(v=="object"||v=="function")}function Tl(h){return!!h&&typeof h=="object"}function sa(h){
return typeof h=="symbol"||Tl(h)&&_t.call(h)==P}var AD=$t?ys($t):iD;function OD(h){return h==null?"":pD(h)}function TD(h,v,S){var L=h==null?void 0:qv(h,v);return L===void 0?S:L}function RD(h,v){return h!=
null&&vD(h,v,QM)}function Rl(h){return ia(h)?ZM(h):sD(h)}function Gv(h){return h}function ND(h){return Al(h)?ei(Ol(h)):uD(h)}e.exports=ED})(Yc,Yc.exports)),Yc.exports}function C4(){return CR||(CR=1,jy=
e=>{if(typeof e!="string")throw new TypeError("Expected a string");return e.replace(/[|\\{}()[\]^$+*?.]/g,"\\$&").replace(/-/g,"\\x2d")}),jy}function A4(){if(AR)return us;AR=1,Object.defineProperty(us,
"__esModule",{value:!0}),us.isRegExpString=us.parseRegExpString=void 0;var e=/^\/(.+)\/([guimysd]*)$/,t=function(i){var r=i.match(e);return r?{source:r[1],flagString:r[2]}:null};us.parseRegExpString=t;
var n=function(i){return e.test(i)};return us.isRegExpString=n,us}function O4(){return OR||(OR=1,(function(e){var t=Vc&&Vc.__importDefault||function(p){return p&&p.__esModule?p:{default:p}};Object.defineProperty(
e,"__esModule",{value:!0}),e.matchPatterns=e.createRegExp=void 0;var n=t(_4()),i=t(S4()),r=t(E4()),s=t(C4()),o=A4(),a="ug",c=function(p){return p.length===0?a:(0,n.default)((p+a).split("")).join("")},
l=function(p,m){if(m===void 0&&(m=a),p.length===0)throw new Error("Empty string can not handled");if((0,o.isRegExpString)(p)){var f=(0,o.parseRegExpString)(p);if(f)return new RegExp(f.source,c(f.flagString));
throw new Error('"'.concat(p,'" can not parse as RegExp.'))}else return new RegExp((0,s.default)(p),m)};e.createRegExp=l;var u=function(p,m){return p.startIndex===m.startIndex&&p.endIndex===m.endIndex&&
p.match===m.match},d=function(p,m){var f=[];m.map(function(b){return(0,e.createRegExp)(b)}).forEach(function(b){var w=p.matchAll(b);Array.from(w).forEach(function(x){if(x.index!==void 0){var _=x[0],N=x.
index;f.push({match:_,captures:x.slice(1),startIndex:N,endIndex:N+_.length})}})});var g=(0,i.default)(f,u);return(0,r.default)(g,["startIndex","endIndex"])};e.matchPatterns=d})(Vc)),Vc}async function I4({
source:e,context:t,t:n}){if(e.filePath)try{let i=await Promise.resolve().then(()=>ze(require("node:fs"),1)),r=await Promise.resolve().then(()=>ze(require("node:path"),1)),s=i.readFileSync(e.filePath).
toString("base64"),o=(await Promise.resolve().then(()=>ze(require("./index-BDnqZat0.js"),1)).then(function(l){return l.i})).default,a=o.util.decode64(s),c=o.asn1.fromDer(a);o.pkcs12.pkcs12FromAsn1(c,"\
notasecret"),t.report({message:n("PrivateKeyP12",{FILE_NAME:e.filePath?r.basename(e.filePath):""}),range:[0,e.content.length]})}catch{}}function L4({source:e,context:t,t:n}){try{let i=JSON.parse(e.content),
r=/-----BEGIN\s?(DSA|RSA|EC|PGP|OPENSSH)?\s?PRIVATE KEY/gm;if(!("private_key_id"in i&&"private_key"in i&&r.test(i.private_key)))return;t.report({message:n("PrivateKeyJSON",{FILE_NAME:e.filePath?HR.default.
basename(e.filePath):""}),range:[0,e.content.length]})}catch{}}function M4({source:e,options:t,context:n,t:i}){let r=/https?:\/\/(.{1,256}):x-oauth-basic@github.com\//g,s=e.content.matchAll(r);for(let o of s){
let a=o.index||0,c=o[1]||"",l=[a,a+c.length];At.matchPatterns(c,t.allows).length>0||n.report({message:i("PackageJSON_xOauthToken",{TOKEN:c}),range:l})}}function D4({source:e,options:t,context:n,t:i}){
let r=/_authToken=([^$].*)/g,s=e.content.matchAll(r);for(let o of s){let a=o.index||0,c=o[1]||"",l=[a,a+c.length];At.matchPatterns(c,t.allows).length>0||n.report({message:i("Npmrc_authToken",{TOKEN:c}),
range:l})}}function j4({source:e,options:t,context:n,t:i}){let r=new RegExp("(?<!\\p{L})npm_[A-Za-z0-9_]{36}(?![A-Za-z0-9_])","gu"),s=e.content.matchAll(r);for(let o of s){let a=o.index||0,c=o[0]||"",
l=[a,a+c.length];At.matchPatterns(c,t.allows).length>0||n.report({message:i("NPM_ACCESS_TOKEN",{TOKEN:c}),range:l})}}function U4({source:e,options:t,context:n,t:i}){let r=/\b(?:xoxb|xoxp|xapp|xoxa|xoxo|xoxr)-(?:\d-)?(?:[a-zA-Z0-9]{1,40}-)+[a-zA-Z0-9]{1,40}\b/g,
s=e.content.matchAll(r);for(let o of s){let a=o.index||0,c=o[0]||"",l=[a,a+c.length];At.matchPatterns(c,t.allows).length>0||n.report({message:i("SLACK_TOKEN",{TOKEN:c}),range:l})}}function W4({source:e,
options:t,context:n,t:i}){let r=/https:\/\/hooks\.slack\.com\/services\/T[a-zA-Z0-9]{1,40}\/B[a-zA-Z0-9]{1,40}\/[a-zA-Z0-9]{1,40}/gi,s=e.content.matchAll(r);for(let o of s){let a=o.index||0,c=o[0]||"",
l=[a,a+c.length];At.matchPatterns(c,t.allows).length>0||n.report({message:i("IncomingWebhook",{URL:c}),range:l})}}function GR(e){return[/\$\{[^}]{1,50}\}/,/\{\{[^}]{1,50}\}\}/,/\{[^}]{1,50}\}/,/%[A-Z_]{1,30}%/,
/\$[A-Z_]{1,30}/].some(n=>n.test(e))}function K4(e){return!(e.length<2||GR(e)||ZR.some(t=>e.toLowerCase().includes(t.toLowerCase())))}function Z4(e){return!(e.length<4||GR(e)||ZR.some(t=>e.toLowerCase().
includes(t.toLowerCase()))||/^(.)\1{3,}$/.test(e))}function G4({source:e,options:t,context:n,t:i}){let r=/(?<protocol>(?:https?|ftp|ftps)):\/\/(?<user>[-a-zA-Z0-9_]{1,256}):(?<password>[-a-zA-Z0-9_]{1,256})@[-a-zA-Z0-9%._+~#=]{1,256}\.[a-zA-Z0-9()]{1,6}\b/g,
s=e.content.matchAll(r);for(let o of s){let a=o.index||0,c=o[0]||"",l=o.groups?.user,u=o.groups?.password;if(!l||!u||!K4(l)||!Z4(u))continue;let d=[a,a+c.length];At.matchPatterns(c,t.allows).length>0||
n.report({message:i("BasicAuth",{CREDENTIAL:c}),range:d})}}function e9(e){return!(!/^[A-Za-z0-9+/]+=*$/.test(e)||e.length<100||!/^(MI|b3BlbnNzaC1rZXktdjE)/.test(e))}function t9({source:e,options:t,context:n,
t:i}){let r=e.content.matchAll(Q4);for(let s of r){let o=s.index||0,a=s[0]||"",c=s[1]||"",l=[o,o+a.length];if(At.matchPatterns(a,t.allows).length>0)continue;let d=c.replace(/\s|\\n/g,"");e9(d)&&n.report(
{message:i("PrivateKey",{KEY:a}),range:l})}}function i9({source:e,options:t,context:n,t:i}){let r=new RegExp("(?<!\\p{L})SG\\.\\w{1,128}\\.\\w{1,128}([-_]?)\\w{1,128}(?!\\w)","gu"),s=e.content.matchAll(
r);for(let o of s){let a=o.index||0,c=o[0]||"";if(c.length!==69)continue;let l=[a,a+c.length];At.matchPatterns(c,t.allows).length>0||n.report({message:i("SENDGRID_KEY",{KEY:c}),range:l})}}function s9({
source:e,options:t,context:n,t:i}){let r=new RegExp("(?<!\\p{L})(shppa|shpca|shpat|shpss)_[a-zA-Z0-9]{32,64}(?![a-zA-Z0-9])","gu"),s=e.content.matchAll(r);for(let o of s){let a=o.index||0,c=o[0]||"",l=[
a,a+c.length];At.matchPatterns(c,t.allows).length>0||n.report({message:i("SHOPIFY_KEY",{KEY:c}),range:l})}}function c9({pattern:e,source:t,options:n,context:i,t:r}){let s=t.content.matchAll(e);for(let o of s){
let a=o.index||0,c=o.groups?.type,l=a9.get(c);if(!l)throw new Error("Unknown type:"+l);let u=o[0]||"",d=[a,a+u.length];At.matchPatterns(u,n.allows).length>0||i.report({message:r("GITHUB_TOKEN",{KEY:u,
typeName:l}),range:d})}}function m9(e){return[/\$\{[^}]{1,50}\}/,/\{\{[^}]{1,50}\}\}/,/\{[^}]{1,50}\}/,/%[A-Z_]{1,30}%/,/\$[A-Z_]{1,30}/,/\$\([^)]{1,50}\)/].some(n=>n.test(e))}function By(e){if(e.length<
4||m9(e))return!1;let t=e.toLowerCase();return!(p9.some(n=>t===n.toLowerCase())||/^(.)\1{3,}$/.test(e))}function f9({source:e,options:t,context:n,t:i}){let r=/mongodb(?:\+srv)?:\/\/(?:(?<username>[^:\/\s]{1,100}):(?<password>[^@\/\s]{1,200})@)?(?<host>[^\/\s?]{1,100})(?:\/(?<database>[^?\s]{0,100}))?(?:\?(?<options>[^\s]{0,500}))?/gi,
s=e.content.matchAll(r);for(let o of s){let a=o.index||0,c=o[0]||"",l=o.groups?.username,u=o.groups?.password;if(!l||!u||!By(u))continue;let d=[a,a+c.length];At.matchPatterns(c,t.allows).length>0||n.report(
{message:i("MongoDBConnection",{URI:c}),range:d})}}function h9({source:e,options:t,context:n,t:i}){let r=/(?:jdbc:)?mysql(?:x)?:\/\/(?:(?<username>[^:\/\s]{1,100}):(?<password>[^@\/\s]{1,200})@)?(?<host>[^\/\s?]{1,100})(?:\/(?<database>[^?\s]{0,100}))?(?:\?(?<options>[^\s]{0,500}))?/gi,
s=e.content.matchAll(r);for(let o of s){let a=o.index||0,c=o[0]||"",l=o.groups?.username,u=o.groups?.password;if(!l||!u||!By(u))continue;let d=[a,a+c.length];At.matchPatterns(c,t.allows).length>0||n.report(
{message:i("MySQLConnection",{URI:c}),range:d})}}function g9({source:e,options:t,context:n,t:i}){let r=/postgres(?:ql)?:\/\/(?:(?<username>[^:\/\s]{1,100}):(?<password>[^@\/\s]{1,200})@)?(?<host>[^\/\s?]{1,100})(?:\/(?<database>[^?\s]{0,100}))?(?:\?(?<options>[^\s]{0,500}))?/gi,
s=e.content.matchAll(r);for(let o of s){let a=o.index||0,c=o[0]||"",l=o.groups?.username,u=o.groups?.password;if(!l||!u||!By(u))continue;let d=[a,a+c.length];At.matchPatterns(c,t.allows).length>0||n.report(
{message:i("PostgreSQLConnection",{URI:c}),range:d})}}function Fy(e){if(!e)return[];let t=e.indexOf("--");return(t===-1?e:e.slice(0,t)).split(/,/).map(i=>i.trim()).filter(i=>i!=="")??[]}var HR,Rn,Vc,My,
_R,Dy,SR,Yc,ER,jy,CR,us,AR,OR,At,KR,TR,T4,R4,N4,z4,RR,P4,NR,F4,q4,B4,zR,H4,IR,ZR,V4,LR,Y4,PR,J4,MR,X4,DR,Q4,n9,jR,r9,FR,o9,qR,a9,l9,BR,u9,d9,UR,p9,b9,y9,w9,qy,WR,v9,Uy,VR=k(()=>{HR=ze(require("node:path"),1),
Rn=typeof globalThis<"u"?globalThis:typeof window<"u"?window:typeof global<"u"?global:typeof self<"u"?self:{},Vc={};Yc={exports:{}};Yc.exports;us={};At=O4(),KR={AWSAccountID:["AKIAIOSFODNN7EXAMPLE"],AWSSecretAccessKey:[
"wJalrXUtnFEMI/K7MDENG/bPxRfiCYEXAMPLEKEY"]},TR={AWSAccountID:{en:e=>`found AWS Account ID: ${e.ID}`,ja:e=>`AWS Account ID: ${e.ID} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`},AWSSecretAccessKey:{
en:e=>`found AWS Secret Access Key: ${e.KEY}`,ja:e=>`AWS Secret Access Key: ${e.KEY} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`},AWSAccessKeyID:{en:e=>`found AWS Access Key ID: ${e.ID}`,ja:e=>`\
AWS Access Key Id: ${e.ID} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}},T4=({t:e,source:t,context:n,options:i})=>{let r=/\b(A3T[A-Z0-9]|AKIA|AGPA|AIDA|AROA|AIPA|ANPA|ANVA|ASIA)[A-Z0-9]{16}\b/g,
s=t.content.matchAll(r);for(let o of s){let a=o.index||0,c=o[0]||"",l=[a,a+c.length];KR.AWSAccountID.includes(c)||At.matchPatterns(c,i.allows).length>0||n.report({message:e("AWSAccessKeyID",{ID:c}),range:l})}},
R4=({t:e,source:t,context:n,options:i})=>{let r="(?:AWS|aws|Aws)?_?",s=`["']?`,o="\\s*(?::|=>|=)\\s*",a=new RegExp(String.raw`${s}${r}(?:SECRET|secret|Secret)_?(?:ACCESS|access|Access)_?(?:KEY|key|Key)${s}${o}${s}([A-Za-z0-9/\+=]{40})${s}\b`,
"g"),c=t.content.matchAll(a);for(let l of c){let u=l.index||0,d=l[1]||"",p=[u,u+d.length];KR.AWSSecretAccessKey.includes(d)||At.matchPatterns(d,i.allows).length>0||n.report({message:e("AWSSecretAccess\
Key",{KEY:d}),range:p})}},N4=({t:e,source:t,context:n,options:i})=>{let r="(AWS|aws|Aws)?_?",s=`("|')?`,o="\\s*(:|=>|=)\\s*",a=new RegExp(String.raw`${s}${r}(ACCOUNT|account|Account)_?(ID|id|Id)?${s}${o}${s}[0-9]{4}\-?[0-9]{4}\-?[0-9]{4}${s}\b`,
"g"),c=t.content.matchAll(a);for(let l of c){let u=l.index||0,d=l[0]||"",p=[u,u+d.length];At.matchPatterns(d,i.allows).length>0||n.report({message:e("AWSAccountID",{ID:d}),range:p})}},z4={messages:TR,
meta:{id:"@secretlint/secretlint-rule-aws",recommended:!0,type:"scanner",supportedContentTypes:["text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlin\
t-rule-aws/README.md"}},create(e,t){let n={allows:t.allows||[],enableIDScanRule:t.enableIDScanRule??!1},i=e.createTranslator(TR);return{file(r){n.enableIDScanRule&&(T4({t:i,source:r,context:e,options:n}),
N4({t:i,source:r,context:e,options:n})),R4({t:i,source:r,context:e,options:n})}}}};RR={PrivateKeyP12:{en:e=>`found GCP Service Account's private key(p12): ${e.FILE_NAME}`,ja:e=>`GCP\u30B5\u30FC\u30D3\u30B9\u30A2\u30AB\u30A6\u30F3\u30C8\u306E\u79D8\u5BC6\u9375(p12) ${e.
FILE_NAME} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`},PrivateKeyJSON:{en:e=>`found GCP Service Account's private key(json): ${e.FILE_NAME}`,ja:e=>`GCP\u30B5\u30FC\u30D3\u30B9\u30A2\u30AB\u30A6\u30F3\u30C8\u306E\u79D8\u5BC6\u9375(json): ${e.
FILE_NAME} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}};P4={messages:RR,meta:{id:"@secretlint/secretlint-rule-gcp",recommended:!0,type:"scanner",supportedContentTypes:["all"],docs:{url:"https:/\
/github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-gcp/README.md"}},create(e,t){let n=e.createTranslator(RR);return t.allows,{file(i){if(i.ext===".p12")return I4({source:i,
context:e,t:n});if(i.ext===".json")return L4({source:i,context:e,t:n})}}}},NR={PackageJSON_xOauthToken:{en:e=>`found GitHub Token: ${e.TOKEN}`,ja:e=>`GitHub Token: ${e.TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`},
Npmrc_authToken:{en:e=>`found npmrc authToken: ${e.TOKEN}`,ja:e=>`npmrc authToken: ${e.TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`},NPM_ACCESS_TOKEN:{en:e=>`found npm access token: ${e.TOKEN}`,
ja:e=>`npm access token: ${e.TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}};F4=e=>e?e.endsWith("package.json")||e.endsWith("package-lock.json"):!0,q4=e=>e?e.endsWith(".npmrc"):!0,B4={messages:NR,
meta:{id:"@secretlint/secretlint-rule-npm",recommended:!0,type:"scanner",supportedContentTypes:["text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlin\
t-rule-npm/README.md"}},create(e,t){let n=e.createTranslator(NR),i={allows:t.allows||[]};return{file(r){F4(r.filePath)?M4({source:r,options:i,context:e,t:n}):q4(r.filePath)&&D4({source:r,options:i,context:e,
t:n}),j4({source:r,options:i,context:e,t:n})}}}},zR={SLACK_TOKEN:{en:e=>`found slack token: ${e.TOKEN}`,ja:e=>`Slack\u30C8\u30FC\u30AF\u30F3: ${e.TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`},
IncomingWebhook:{en:e=>`found Slack Incoming Webhook: ${e.URL}`,ja:e=>`Slack\u306EIncoming Webhooks: ${e.TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}};H4={messages:zR,meta:{id:"@secretlin\
t/secretlint-rule-slack",recommended:!0,type:"scanner",supportedContentTypes:["text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-slack/READM\
E.md"}},create(e,t){let n=e.createTranslator(zR),i={allows:t.allows||[]};return{file(r){U4({source:r,options:i,context:e,t:n}),W4({source:r,options:i,context:e,t:n})}}}},IR={BasicAuth:{en:e=>`found ba\
sic auth credential: ${e.CREDENTIAL}`,ja:e=>`\u30D9\u30FC\u30B7\u30C3\u30AF\u8A8D\u8A3C\u60C5\u5831: ${e.CREDENTIAL} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}},ZR=["localhost","127.0.0.1","pa\
ssword","mypassword","myusername","{password}","${password}","{{password}}","{username}","${username}","{{username}}","YOUR_PASSWORD","YOUR_USERNAME","REPLACE_WITH_PASSWORD","REPLACE_WITH_USERNAME"];V4=
{messages:IR,meta:{id:"@secretlint/secretlint-rule-basicauth",recommended:!0,type:"scanner",supportedContentTypes:["text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%40s\
ecretlint/secretlint-rule-basicauth/README.md"}},create(e,t){let n=e.createTranslator(IR),i={allows:t.allows||[]};return{file(r){G4({source:r,options:i,context:e,t:n})}}}},LR={OPENAI_TOKEN:{en:e=>`fou\
nd OpenAI API token: ${e.TOKEN}`,ja:e=>`OpenAI API \u30C8\u30FC\u30AF\u30F3: ${e.TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}},Y4={messages:LR,meta:{id:"@secretlint/secretlint-rule-openai",
recommended:!0,type:"scanner",supportedContentTypes:["text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-openai/README.md"}},create(e){let t=e.
createTranslator(LR);return{file(n){let i=/sk-(?:proj|svcacct|admin)-(?:[A-Za-z0-9_-]{74}|[A-Za-z0-9_-]{58})T3BlbkFJ(?:[A-Za-z0-9_-]{74}|[A-Za-z0-9_-]{58})\b|sk-[a-zA-Z0-9]{20}T3BlbkFJ[a-zA-Z0-9]{20}/g,
r=n.content.matchAll(i);for(let s of r){let o=s.index??0,a=s[0]??"",c=[o,o+a.length];e.report({message:t("OPENAI_TOKEN",{TOKEN:a}),range:c})}}}}},PR={ANTHROPIC_API_KEY:{en:e=>`found Anthropic Claude A\
PI key: ${e.KEY}`,ja:e=>`Anthropic Claude API \u30AD\u30FC: ${e.KEY} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}},J4={messages:PR,meta:{id:"@secretlint/secretlint-rule-anthropic",recommended:!0,
type:"scanner",supportedContentTypes:["text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-anthropic/README.md"}},create(e){let t=e.createTranslator(
PR);return{file(n){let i=new RegExp("(?<!\\p{L})sk-ant-api0\\d-[A-Za-z0-9_-]{90,128}AA(?![A-Za-z0-9_-])","gu"),r=n.content.matchAll(i);for(let s of r){let o=s.index??0,a=s[0]??"",c=[o,o+a.length];e.report(
{message:t("ANTHROPIC_API_KEY",{KEY:a}),range:c})}}}}},MR={LINEAR_API_TOKEN:{en:e=>`found linear api token: ${e.ID}`,ja:e=>`linear api token: ${e.ID} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}},
X4={messages:MR,meta:{id:"@secretlint/secretlint-rule-linear",recommended:!0,type:"scanner",supportedContentTypes:["text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%40s\
ecretlint/secretlint-rule-linear/README.md"}},create(e){let t=e.createTranslator(MR);return{file(n){let i=new RegExp("(?<!\\p{L})lin_api_[a-zA-Z0-9_]{32,128}(?![a-zA-Z0-9_])","gu"),r=n.content.matchAll(
i);for(let s of r){let o=s.index??0,a=s[0]??"",c=[o,o+a.length];e.report({message:t("LINEAR_API_TOKEN",{ID:a}),range:c})}}}}},DR={PrivateKey:{en:e=>`found private key: ${e.KEY}`,ja:e=>`\u79D8\u5BC6\u9375: ${e.
KEY} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}},Q4=/-----BEGIN[ ]?(?:(?:RSA|DSA|EC|OPENSSH|PGP) )?PRIVATE KEY(?: BLOCK)?-----\n?([A-Za-z0-9+/=\s\\]{100,10000})\n?-----END[ ]?(?:(?:RSA|DSA|EC|OPENSSH|PGP) )?PRIVATE KEY(?: BLOCK)?-----/gm;
n9={messages:DR,meta:{id:"@secretlint/secretlint-rule-privatekey",recommended:!0,type:"scanner",supportedContentTypes:["text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/\
%40secretlint/secretlint-rule-privatekey/README.md"}},create(e,t){let n=e.createTranslator(DR),i={allows:t.allows||[]};return{file(r){t9({source:r,options:i,context:e,t:n})}}}},jR={SENDGRID_KEY:{en:e=>`\
found Sendgrid api key: ${e.KEY}`,ja:e=>`Sendgrid API\u30AD\u30FC\u304C\u898B\u3064\u304B\u308A\u307E\u3057\u305F\uFF1A ${e.KEY}`}};r9={messages:jR,meta:{id:"@secretlint/secretlint-rule-sendgrid",recommended:!0,
type:"scanner",supportedContentTypes:["text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-sendgrid/README.md"}},create(e,t){let n=e.createTranslator(
jR),i={allows:t.allows||[]};return{file(r){i9({source:r,options:i,context:e,t:n})}}}},FR={SHOPIFY_KEY:{en:e=>`found Shopify api key: ${e.KEY}`,ja:e=>`Shopify API\u30AD\u30FC\u304C\u898B\u3064\u304B\u308A\u307E\u3057\u305F\uFF1A ${e.
KEY}`}};o9={messages:FR,meta:{id:"@secretlint/secretlint-rule-shopify",recommended:!0,type:"scanner",supportedContentTypes:["text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/pack\
ages/%40secretlint/secretlint-rule-shopify/README.md"}},create(e,t){let n=e.createTranslator(FR),i={allows:t.allows||[]};return{file(r){s9({source:r,options:i,context:e,t:n})}}}},qR={GITHUB_TOKEN:{en:e=>`\
found GitHub Token(${e.typeName}): ${e.KEY}`,ja:e=>`GitHub Token(${e.typeName})\u304C\u898B\u3064\u304B\u308A\u307E\u3057\u305F\uFF1A ${e.KEY}`}},a9=new Map([["ghp","GitHub personal access tokens"],["\
gho","OAuth access tokens"],["ghu","GitHub user-to-server tokens"],["ghs","GitHub server-to-server tokens"],["ghr","refresh tokens"],["github_pat","fine-grained personal access tokens"]]);l9={messages:qR,
meta:{id:"@secretlint/secretlint-rule-github",recommended:!0,type:"scanner",supportedContentTypes:["text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secret\
lint-rule-github/README.md"}},create(e,t){let n=new RegExp("(?<!\\p{L})(?<type>ghp|gho|ghu|ghs|ghr)_[A-Za-z0-9_]{36}(?![A-Za-z0-9_])","gu"),i=new RegExp("(?<!\\p{L})(?<type>github_pat)_[A-Za-z0-9_]{82}\
(?![A-Za-z0-9_])","gu"),r=[n,i],s=e.createTranslator(qR),o={allows:t.allows||[]};return{file(a){for(let c of r)c9({pattern:c,source:a,options:o,context:e,t:s})}}}},BR={OPS_TOKEN:{en:e=>`found 1Passwor\
d Service Account token: ${e.TOKEN}`,ja:e=>`1Password Service Account: ${e.TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}},u9=e=>{try{let t=atob(e.replace(/-/g,"+").replace(/_/g,"/")),n=JSON.
parse(t);return typeof n=="object"&&n!==null}catch{return!1}},d9={messages:BR,meta:{id:"@secretlint/secretlint-rule-1password",recommended:!0,type:"scanner",supportedContentTypes:["text"],docs:{url:"h\
ttps://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-1password/README.md"}},create(e,t){let n=e.createTranslator(BR),i={allows:t?.allows??[]};return{file(r){let s=new RegExp(
"(?<!\\p{L})ops_(ey[A-Za-z0-9+/=]{100,1280}fQ={0,2})(?![A-Za-z0-9+/=])","gu"),o=r.content.matchAll(s);for(let a of o){let c=a.index??0,l=a[0]??"",u=a[1]??"";if(!u9(u)||At.matchPatterns(l,i.allows).length>
0)continue;let p=[c,c+l.length];e.report({message:n("OPS_TOKEN",{TOKEN:l}),range:p})}}}}},UR={MongoDBConnection:{en:e=>`found MongoDB connection string: ${e.URI}`,ja:e=>`MongoDB\u63A5\u7D9A\u6587\u5B57\u5217: ${e.
URI} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`},MySQLConnection:{en:e=>`found MySQL connection string: ${e.URI}`,ja:e=>`MySQL\u63A5\u7D9A\u6587\u5B57\u5217: ${e.URI} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`},
PostgreSQLConnection:{en:e=>`found PostgreSQL connection string: ${e.URI}`,ja:e=>`PostgreSQL\u63A5\u7D9A\u6587\u5B57\u5217: ${e.URI} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}},p9=["localhost",
"127.0.0.1","example.com","example.org","test.com","password","username","secret","mypassword","myusername","root","admin","user","pass","{password}","${password}","{{password}}","{username}","${usern\
ame}","{{username}}","YOUR_PASSWORD","YOUR_USERNAME","REPLACE_WITH_PASSWORD"];b9={messages:UR,meta:{id:"@secretlint/secretlint-rule-database-connection-string",recommended:!0,type:"scanner",supportedContentTypes:[
"text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-database-connection-string/README.md"}},create(e,t){let n={allows:t.allows||[]},i=e.createTranslator(
UR);return{file(r){f9({source:r,options:n,context:e,t:i}),h9({source:r,options:n,context:e,t:i}),g9({source:r,options:n,context:e,t:i})}}}},y9=/(?<type>secretlint-(?:disable-next-line|disable-line|disable|enable))(?<options>.*)/g,
w9=e=>{let t=e.content.matchAll(y9);return Array.from(t).map(n=>{let i=n.groups?.type,r=n.index;return i==="secretlint-disable-line"?{type:i,options:Fy(n.groups?.options),line:e.indexToPosition(r).line}:
i==="secretlint-disable-next-line"?{type:i,options:Fy(n.groups?.options),line:e.indexToPosition(r).line+1}:{type:i,options:Fy(n.groups?.options),index:r}})};qy=class{source;reportingConfig;endIndex;constructor(t){
this.source=t,this.reportingConfig=[],this.endIndex=t.content.length}getIgnoringMessages(){let t=n=>n.startIndex!==null&&n.endIndex!==null&&n.ruleId!==null;return this.reportingConfig.map(n=>(n.endIndex===
null&&(n.endIndex=this.endIndex),n)).filter(t)}disableLine(t,n){let i=this.reportingConfig,r=this.source.locationToRange({start:{line:t,column:0},end:{line:t+1,column:0}});n.length?n.forEach(s=>{i.push(
{startIndex:r[0],endIndex:r[1]-1,ruleId:s})}):i.push({startIndex:r[0],endIndex:r[1]-1,ruleId:"*"})}disableReporting(t,n){let i=this.reportingConfig;n.length?n.forEach(function(r){i.push({startIndex:t,
endIndex:null,ruleId:r})}):i.push({startIndex:t,endIndex:null,ruleId:"*"})}enableReporting(t,n){let i=this.reportingConfig;if(n.length)n.forEach(function(r){for(let s=i.length-1;s>=0;s--)if(!i[s].endIndex&&
i[s].ruleId===r){i[s].endIndex=t;break}});else{let r;for(let s=i.length-1;s>=0&&!(r&&r!==i[s].startIndex);s--)i[s].endIndex||(i[s].endIndex=t,r=i[s].startIndex)}}},WR={IGNORE_MESSAGE:{en:()=>"disable \
by secretlint-disable comment"}},v9={messages:WR,meta:{id:"@secretlint/secretlint-rule-filter-comments",recommended:!0,type:"scanner",supportedContentTypes:["text"],docs:{url:"https://github.com/secre\
tlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-filter-comments/README.md"}},create(e){let t=e.createTranslator(WR);return{file(n){let i=new qy(n),r=w9(n);for(let s of r)s.type==="\
secretlint-disable"?i.disableReporting(s.index,s.options):s.type==="secretlint-enable"?i.enableReporting(s.index,s.options):(s.type==="secretlint-disable-line"||s.type==="secretlint-disable-next-line")&&
i.disableLine(s.line,s.options);i.getIgnoringMessages().forEach(s=>{e.ignore({message:t("IGNORE_MESSAGE"),range:[s.startIndex,s.endIndex],targetRuleId:s.ruleId})})}}}},Uy=[z4,P4,n9,B4,V4,H4,r9,o9,l9,Y4,
J4,X4,d9,b9,v9]});var YR=k(()=>{VR()});function JR(e){let t=[];for(let n of Uy){let i=k9.find(o=>n.meta.id===`@secretlint/secretlint-rule-${o}`);if(!i)continue;let r=y(`secret.kind.${i}`),s=({range:[o,a]})=>{t.push({kind:r,start:o,end:a})};
n.create({createTranslator:()=>()=>null,report:s},{}).file({content:e,ext:"",filePath:""})}return t}var k9,XR=k(()=>{"use strict";YR();U();k9=["npm","slack","sendgrid","shopify","github","openai","ant\
hropic","linear","1password"]});function No(e){let n=[...JR(e).filter(({start:r,end:s})=>pp(e.slice(r,s))),...xR(e)].filter(({start:r,end:s})=>!gR(e.slice(r,Math.min(s,r+60)))).sort((r,s)=>r.start-s.start),i=[];for(let r of n){let s=i.
at(-1);s&&r.start<s.end?s.end=Math.max(s.end,r.end):i.push(r)}return i}function QR(e){let t=No(e);return[...t.map(({start:i},r)=>e.slice(t[r-1]?.end??0,i)),e.slice(t.at(-1)?.end??0)].join(Jc)}var Jc,Wy=k(
()=>{"use strict";$R();Py();XR();Jc="[secret]"});var Ky={};qt(Ky,{maskOf:()=>eN,maskPatterns:()=>Hy});function eN(e){let t=e.map(i=>i.trim()).filter(i=>i.length>=Xc&&!Jc.includes(i)),n=t.sort((i,r)=>r.length-i.length).map($9);return(i,r=[])=>{let s=new Set(
r);nN(i,s,new Set);let o=[...s].join(x9),a=No(o).flatMap(({start:p,end:m})=>o.slice(p,m).split(/\s+/)),c=n.filter(p=>o.search(p)>=0);if(a.length===0&&c.length===0)return i;let l=_9(a,t),u=new Map,d=p=>{
let m=c.reduce((f,g)=>f.replace(g,Jc),p);return a.some(f=>m.includes(f))&&(m=QR(m)),l(m)};return iN(i,p=>u.get(p)??u.set(p,d(p)).get(p),new Map)}}function $9(e){let t=n=>n.replace(/\s+|[!-/:-@[-`{-~]/g,
i=>i.trim()?`\\\\?\\${i}`:"\\s+");return new RegExp(e.length>2e3?`${t(e.slice(0,2e3))}\\S*`:t(e),"g")}function _9(e,t){let n=K(new Set([...e,...t]),o=>o.slice(0,Xc)),i=new Set(t),r=(o,a,c)=>{let l=0;for(;l<
c.length&&c[l]===o[a+l];)l+=1;let u=l>=2*Xc&&!i.has(c);return l>=Xc&&(l===c.length||u||o[a+l]==="\u2026")?l:0},s=[...n.keys()];return o=>{if(s.length<100&&!s.some(l=>o.includes(l)))return o;let[a,c]=[
"",0];for(let l=0;l<o.length;l+=1){let d=(n.get(o.slice(l,l+Xc))??[]).reduce((p,m)=>Math.max(p,r(o,l,m)),0);d!==0&&(a+=o.slice(c,l)+Jc,c=l+d,l=c-1)}return a+o.slice(c)}}function nN(e,t,n){if(typeof e==
"string"&&t.add(e),typeof e!="object"||n.has(e))return;n.add(e);let r=Array.isArray(e)||e instanceof Map||e instanceof Set?e:tN(e)?Object.values(e):[];for(let s of r)nN(s,t,n)}function iN(e,t,n){if(typeof e==
"string")return t(e);if(n.has(e))return n.get(e);let i=s=>iN(s,t,n);if(Array.isArray(e))return e.map(i);if(e instanceof Set)return new Set([...e].map(i));if(e instanceof Map)return new Map([...e].map(
([s,o])=>[i(s),i(o)]));if(!tN(e))return e;let r={};n.set(e,r);for(let[s,o]of Object.entries(e))r[s]=i(o);return r}var Xc,x9,Hy,tN,mp=k(()=>{"use strict";$e();Wy();Xc=6,x9=`
"
`;Hy=eN([]);tN=e=>typeof e=="object"&&e!==null&&Object.getPrototypeOf(e)===Object.prototype});function Qc(...e){let t=new String(e);return Zy.set(t,e),t}function an(e){return e instanceof String&&Zy.has(e)}function Bi(e){return Zy.get(e)??[]}var Zy,fp=k(()=>{Zy=new WeakMap});function*cN(e,t){let n=t==="global";for(let i of e)i.isGlobal===n&&(yield i)}function O9(e,t){for(let{name:i}of cN(e,"task")){if(S9.has(i))return zo(!0,t,i==="--rename-section");if(E9.has(i))return zo(
!1,t)}let n=t.at(0)?.toLowerCase();return n===void 0?null:C9.has(n)?zo(!0,t.slice(1),n==="rename-section"):A9.has(n)?zo(!1,t.slice(1)):t.length===1?zo(!1,t):zo(!0,t)}function zo(e=!1,t=[],n=!1){let i=t.
at(0)?.toLowerCase();return i===void 0?null:{isWrite:e,isRead:!e,key:i,value:t.at(1),rename:n}}function T9(e,t){return t.isWrite&&t.value!==void 0?{scope:e,key:t.key,value:t.value,rename:t.rename}:{key:t.
key,scope:e}}function R9(e){let t=e?.indexOf("=")||-1;return!e||t<0?null:{key:e.slice(0,t).trim().toLowerCase(),value:e.slice(t+1)}}function N9(e){for(let{name:t}of cN(e,"task"))switch(t){case"--globa\
l":return"global";case"--system":return"system";case"--worktree":return"worktree";case"--local":return"local";case"--file":case"-f":return"file"}return"local"}function z9({name:e}){if(e==="-c"||e==="-\
-config")return"inline";if(e==="--config-env")return"env"}function*I9(e){for(let t of e){let n=z9(t),i=n&&R9(t.value);i&&(yield{...i,scope:n})}}function L9(e,t,n){let i={read:[],write:[...I9(t)]};return e===
"config"&&P9(i,N9(t),O9(t,n)),i}function P9(e,t,n){if(n===null)return;let i=T9(t,n);n.isWrite?e.write.push(i):e.read.push(i)}function lN(e){let t=M9[e??""]??D9;return{short:new Map([["c",!1],...t.short.
entries()]),long:t.long}}function bp(e,t=Vy){if(e.startsWith("--")){let n=e.indexOf("=");if(n>2)return[{name:e.slice(0,n),value:e.slice(n+1),needsNext:!1}];let i=e.slice(2);return[{name:e,needsNext:t.
long.has(i)}]}if(e.length===2){let n=e.charAt(1),i=t.short.get(n);return[{name:e,needsNext:i===!0}]}return j9(e,t.short)}function j9(e,t){let n=e.slice(1).split(""),i=[];for(let r=0;r<n.length;r++){let s=n[r],
o=t.get(s);if(o===void 0)return[{name:e,needsNext:!1}];if(o){let a=n.slice(r+1).join("");if(a&&![...a].every(c=>t.has(c)))return i.push({name:`-${s}`,value:a,needsNext:!1}),i}i.push({name:`-${s}`,needsNext:o})}
return i}function uN(e,t=[]){let n=0;for(;n<e.length;){let i=String(e[n]);if(!i.startsWith("-")||i.length<2)break;let r=bp(i),s=n+1;for(let o of r){let a={name:o.name,value:o.value,absorbedNext:!1,isGlobal:!0};
o.needsNext&&a.value===void 0&&s<e.length&&(a.value=String(e[s]),a.absorbedNext=!0,s++),t.push(a)}n=s}return{flags:t,taskIndex:n}}function Jy(e,t){let n=e?F9[e]:void 0;return!!n&&(n.size===0||n.has(t[0]))}
function dN(...e){let{taskIndex:t}=uN(e);if(t>=e.length)return!1;let n=String(e[t]).toLowerCase(),i=e.slice(t+1).find(r=>!an(r)&&!String(r).startsWith("-"));return Jy(n,i===void 0?[]:[String(i)])}function q9(e,t,n=[]){
let i=lN(t),r=[],s=[],o=0;for(;o<e.length;){let a=e[o];if(an(a)){s.push(...Bi(a)),o++;continue}let c=String(a);if(c==="--"){for(let d=o+1;d<e.length;d++){let p=e[d];an(p)?s.push(...Bi(p)):s.push(String(
p))}break}if(!c.startsWith("-")||c.length<2){r.push(c),o++;continue}let l=bp(c,i),u=o+1;for(let d of l){let p={name:d.name,value:d.value,absorbedNext:!1,isGlobal:!1};d.needsNext&&p.value===void 0&&u<e.
length&&!an(e[u])?(p.value=String(e[u]),p.absorbedNext=!0,u++):B9(d,p,e[u])&&(p.value=String(e[u])),n.push(p)}o=u}if(Jy(t,r)){for(let a of s)if(a.startsWith("-")&&a.length>1)for(let c of bp(a,i))n.push(
{name:c.name,value:c.value,absorbedNext:!1,isGlobal:!1})}return{flags:n,positionals:r,pathspecs:s}}function B9(e,t,n){return e.name==="-c"&&!e.needsNext&&t.value===void 0&&typeof n=="string"&&!n.startsWith(
"-")&&n.includes("=")}function*U9({write:e}){for(let t of e){if(t.rename){yield{category:"allowUnsafeConfigRename",level:"default",message:`Renaming config section ${t.key} is not permitted without en\
abling allowUnsafeConfigRename`};continue}for(let n of V9){let i=n(t.key);if(i){yield i;break}}}}function He(e,t,n=String(e),i="default"){let r=typeof e=="string"?new RegExp(`\\s*${e.toLowerCase()}`):
e;return function(s){if(r.test(s))return{category:t,level:i,message:`Configuring ${n} is not permitted without enabling ${t}`,configKey:s}}}function Ve(e,t){let n=new RegExp(`\\s*${e.toLowerCase().replace(
/\./g,"(..+)?.")}`);return He(n,t,e)}function*Y9(e,t){for(let n of t)for(let i of J9){let r=i(e,n);r&&(yield r)}}function bt(e,t,n,{name:i=String(t),exceptTask:r,globalOnly:s=!1,withValue:o=!1,level:a="\
default"}={}){let c=typeof t=="string"?new RegExp(`\\s*${t.toLowerCase()}`):t,l=`Use of ${e?`${e} with option `:""}${i} is not permitted without enabling ${n}`;return function(u,d){if(!(e&&u!==e)&&!(r&&
u===r)&&!(s&&!d.isGlobal)&&!(o&&d.value===void 0)&&c.test(d.name))return{category:n,level:a,message:l}}}function pN(e,t,n){return[...Y9(e,t),...U9(n)]}function mN(...e){let{flags:t,taskIndex:n}=uN(e),
i=n<e.length?String(e[n]).toLowerCase():null,r=i!==null?e.slice(n+1):[],{positionals:s,pathspecs:o}=q9(r,i,t),a=L9(i,t,s);return{task:i,flags:t.map(Q9),paths:o,config:a,vulnerabilities:X9(pN(i,t,a))}}
function X9(e){return Object.defineProperty(e,"vulnerabilities",{value:e})}function Q9({value:e,name:t}){return e!==void 0?{name:t,value:e}:{name:t}}function Xy(e){let t=new Set,n=[];for(let i of e){let r=String(
i).trim().toLowerCase();r&&(r.includes("*")?n.push(new RegExp(`^${r.split("*").map(s=>s.replace(/[.+?^${}()|[\]\\]/g,"\\$&")).join(".*")}$`)):t.add(r))}return i=>{let r=i.trim().toLowerCase();return t.
has(r)||n.some(s=>s.test(r))}}function bN(e){return Object.hasOwn(gN,e)}function*t6(e){let t=parseInt(e.git_config_count??"0",10);for(let n=0;n<t;n++){let i=e[`git_config_key_${n}`],r=e[`git_config_va\
lue_${n}`];i!==void 0&&(yield{key:i.toLowerCase().trim(),value:r,scope:"env"})}}function*n6(e,t){for(let n of Object.keys(e))if(bN(n)&&e[n]!==t[n]){let i=gN[n];yield{category:i,level:"recommended",message:`\
Use of "${n.toUpperCase()}" with a value other than the inherited one is not permitted without enabling ${i}`,envKey:n}}}function*i6(e){for(let t of Object.keys(e))if(yN(t)){let n=hN[t];yield{category:n,
level:"default",message:`Use of "${t.toUpperCase()}" is not permitted without enabling ${n}`,envKey:t}}}function yN(e){return Object.hasOwn(hN,e)}function tl(e){let t=String(e).toLowerCase().trim();return t.
startsWith("git_")||yN(t)}function rN(e){let t={};for(let[n,i]of Object.entries(e)){let r=n.toLowerCase().trim();(tl(r)||bN(r))&&(t[r]=String(i))}return t}function wN(e,t={}){let n=rN(e),i={read:[],write:[
...t6(n)]},r=[...i6(n),...n6(n,rN(t)),...pN(null,[],i)];return{config:i,vulnerabilities:r}}function gp(e){return e===void 0||!o6.has(e)}function Gy(e){vN.test(e)&&Ot(`interpolated value ${pi(e)} would\
 select a git remote helper transport`)}function a6(e,t){if(!e.startsWith("-")||e==="--"||e.length<2||e.includes("="))return!1;if(e.startsWith("--"))return!0;let n=lN(t),i=bp(e,n),r=i[i.length-1];return i.
length===1&&r.name===e&&e.length>2?!0:[...e.slice(1)].some(s=>!n.short.has(s))||r.needsNext}function Ot(e){throw new el(e)}function Qy(e){return Array.isArray(e)&&Array.isArray(e.raw)&&Object.isFrozen(
e)}function pi(e){return JSON.stringify(String(e))}function aN(e){let t;if(e instanceof Yy){t=e.value;let n=e.validate(t);n&&Ot(`interpolated value ${pi(t)} is rejected: ${n}`)}else typeof e=="string"?
t=e:typeof e=="number"&&Number.isFinite(e)?t=String(e):Ot(`interpolated values must be strings, finite numbers or arrays of them, received ${typeof e}`);return s6.test(t)&&Ot(`interpolated value ${pi(
t)} contains control characters`),t}function c6(e,t){let n=[],i=[],r=()=>{i.length&&(n.push(i),i=[])};return e.forEach((s,o)=>{for(let a of s.split(/(\s+)/))/^\s+$/.test(a)?r():a&&i.push({text:a});o<t.
length&&i.push({text:"",value:t[o]})}),r(),n}function kN(e,t){Qy(e)||Ot("must be used as a tagged template literal");let n=[],i,r=!1,s,o=!1,a=!1,c=[],l=()=>Jy(i,c);for(let u of c6(e,t)){if(u.every(w=>!("\
value"in w))){let w=u.map(x=>x.text).join("");n.push(w),s=w,i!==void 0&&!r&&(w==="--"?(o?a=!0:r=!0,o=!1):o?o=!1:(o=a6(w,i),w.startsWith("-")||c.push(w))),i===void 0&&!w.startsWith("-")&&!oN.has(n.at(-2)??
"")&&(i=w);continue}let d=!("value"in u[0]);s!==void 0&&sN.has(s)&&!d&&Ot('configuration keys must be written literally, use "-c some.key=${value}" rather than "-c ${value}"');let p=d&&(u[0].text.startsWith(
"-")||s!==void 0&&oN.has(s));if(i===void 0&&!p&&Ot('the git sub-command must be written literally, interpolated values before it can only be used as option values, for example "-c user.name=${name}"'),
o=!1,u.length===1){let{value:w}=u[0];if(an(w))(l()||a)&&Bi(w).some(x=>x.startsWith("-"))&&Ot(l()?`pathspec value ${pi(w)} would be read as an option, "git ${i}" passes the arguments after "--" to "git\
 fetch"`:`pathspec value ${pi(w)} would be read as an option, an earlier "--" is the value of an option rather than the end of the options`),gp(i)&&Bi(w).forEach(Gy),n.push(w);else for(let x of Array.
isArray(w)?w:[w]){let _=aN(x);gp(i)&&Gy(_),_.startsWith("-")&&!r&&Ot(a?`interpolated value ${pi(_)} would be read as an option, the earlier "--" is the value of an option rather than the end of the op\
tions, write "--" after a non-option argument or use "--option=\${value}"`:`interpolated value ${pi(_)} would be read as an option, values that may start with "-" must follow "--" or be wrapped with p\
athspec()`),_.startsWith("-")&&l()&&Ot(`interpolated value ${pi(_)} would be read as an option, "git ${i}" passes the arguments after "--" to "git fetch"`),n.push(_)}s=void 0;continue}let m="",f=-1;for(let w of u)
if("value"in w){(Array.isArray(w.value)||an(w.value))&&Ot("arrays and pathspecs must be interpolated as a standalone argument"),f<0&&(f=m.length);let x=aN(w.value);gp(i)&&Gy(x),m+=x}else m+=w.text;if(f===
0&&m.startsWith("-")&&(!r||l())&&Ot(`interpolated value ${pi(m)} would be read as an option`),f>0&&m.startsWith("-")&&!r){let w=m.indexOf("=");(w<0||w>=f)&&Ot('interpolated values in options must foll\
ow "=", for example "--message=${value}"')}if(s!==void 0&&sN.has(s)){let w=m.indexOf("=");(w<0||w>=f)&&Ot('configuration keys must be written literally, use "-c some.key=${value}" rather than "-c ${va\
lue}"')}let g=gp(i)?vN.exec(m)?.[0]:void 0;g&&f<g.length&&Ot(`interpolated value in ${pi(m)} would select a git remote helper transport`);let b=/^(?:--config(?:-env)?=|-c(?=.))/.exec(m)?.[0];if(b&&!r){
let w=m.indexOf("=",b.length);(w<0||w>=f)&&Ot('configuration keys must be written literally, use "--config=some.key=${value}"')}n.push(m),s=void 0}return i===void 0&&Ot("no git sub-command supplied"),
n}var S9,E9,C9,A9,Vy,M9,D9,F9,W9,H9,K9,Z9,G9,V9,hp,J9,e6,fN,hN,gN,Yy,r6,Xye,el,s6,vN,o6,sN,oN,yp=k(()=>{fp();S9=new Set(["--add","--edit","--remove-section","--rename-section","--replace-all","--unset",
"--unset-all","-e"]),E9=new Set(["--get","--get-all","--get-color","--get-colorbool","--get-regexp","--get-urlmatch","--list","-l"]),C9=new Set(["edit","remove-section","rename-section","set","unset"]),
A9=new Set(["get","get-color","get-colorbool","list"]);Vy={short:new Map([["C",!0],["P",!1],["h",!1],["p",!1],["v",!1],["c",!0]]),long:new Set(["attr-source","config-env","exec-path","git-dir","list-c\
mds","namespace","super-prefix","work-tree"])},M9={archive:{short:new Map([["c",!1]]),long:new Set},clone:{short:new Map([["b",!0],["c",!0],["j",!0],["l",!1],["n",!1],["o",!0],["q",!1],["s",!1],["u",!0]]),
long:new Set(["branch","config","jobs","origin","upload-pack","u","template"])},commit:{short:new Map([["C",!0],["F",!0],["c",!0],["m",!0],["t",!0]]),long:new Set(["file","message","reedit-message","r\
euse-message","template"])},config:{short:new Map([["e",!1],["f",!0],["l",!1]]),long:new Set(["blob","comment","default","file","type","value"])},difftool:{short:new Map([["d",!1],["g",!1],["h",!1],["\
t",!0],["x",!0],["y",!1]]),long:new Set(["extcmd","tool"])},fetch:{short:new Map,long:new Set(["upload-pack"])},grep:{short:new Map([["c",!1]]),long:new Set},init:{short:new Map,long:new Set(["templat\
e"])},notes:{short:new Map([["C",!0],["F",!0],["c",!0],["m",!0]]),long:new Set(["file","message","reedit-message","reuse-message"])},pull:{short:new Map,long:new Set(["upload-pack"])},push:{short:new Map,
long:new Set(["exec","receive-pack"])},rebase:{short:new Map([["X",!0],["f",!1],["i",!1],["k",!1],["m",!1],["n",!1],["q",!1],["r",!1],["s",!0],["v",!1],["x",!0]]),long:new Set(["exec","onto","strategy",
"strategy-option"])},"send-email":{short:new Map,long:new Set(["cc-cmd","header-cmd","sendmail-cmd","to-cmd"])},switch:{short:new Map([["C",!0],["c",!0]]),long:new Set(["create","force-create","orphan"])}},
D9={short:new Map,long:new Set};F9={pull:new Set,remote:new Set(["update"]),subtree:new Set(["add","pull"])};W9=/^sendemail\.(.+\.)?(sendmailcmd|tocmd|cccmd|headercmd|smtpserver|smtpserveroption|smtpsslcertpath|smtpsslclientcert|smtpsslclientkey|aliasesfile|mailmap\.file)$/,
H9=/^imap\.(tunnel|host|sslverify)$/,K9=/^instaweb\.(httpd|modulepath|gitwebdir)$/,Z9=/^(browser|man)\..+\.(path|cmd)$/,G9=/^gpg\.(ssh\.(allowedsignersfile|revocationfile)|mintrustlevel)$/,V9=[He(W9,"\
allowUnsafeSendEmailConfig","sendemail.*"),He(H9,"allowUnsafeSendEmailConfig","imap.*"),He(K9,"allowUnsafeWebServerConfig","instaweb.*"),He(Z9,"allowUnsafeBrowser","browser.* / man.*"),He(G9,"allowUns\
afeSignatureTrust","gpg.* signature trust"),He("alias","allowUnsafeAlias"),He("core.askPass","allowUnsafeAskPass"),He("core.editor","allowUnsafeEditor"),He("core.fsmonitor","allowUnsafeFsMonitor"),He(
"core.gitProxy","allowUnsafeGitProxy"),He("core.hooksPath","allowUnsafeHooksPath"),He("core.pager","allowUnsafePager"),He("core.sshCommand","allowUnsafeSshCommand"),Ve("credential.helper","allowUnsafe\
CredentialHelper"),Ve("diff.command","allowUnsafeDiffExternal"),He("diff.external","allowUnsafeDiffExternal"),Ve("difftool.cmd","allowUnsafeDiffExternal"),Ve("difftool.path","allowUnsafeDiffExternal"),
Ve("diff.textconv","allowUnsafeDiffTextConv"),Ve("filter.clean","allowUnsafeFilter"),Ve("filter.process","allowUnsafeFilter"),Ve("filter.smudge","allowUnsafeFilter"),Ve("gpg.program","allowUnsafeGpgPr\
ogram"),Ve("gpg.defaultKeyCommand","allowUnsafeGpgProgram"),He("gc.recentObjectsHook","allowUnsafeExec"),He("include.path","allowUnsafeInclude"),Ve("includeIf","allowUnsafeInclude"),He("init.templateD\
ir","allowUnsafeTemplateDir"),He("interactive.diffFilter","allowUnsafePager"),Ve("pager.","allowUnsafePager"),Ve("merge.driver","allowUnsafeMergeDriver"),Ve("mergetool.path","allowUnsafeMergeDriver"),
Ve("mergetool.cmd","allowUnsafeMergeDriver"),Ve("protocol.allow","allowUnsafeProtocolOverride"),Ve("remote.receivepack","allowUnsafePack"),Ve("remote.uploadpack","allowUnsafePack"),He("uploadpack.pack\
ObjectsHook","allowUnsafePack"),He("sequence.editor","allowUnsafeEditor"),Ve("submodule.update","allowUnsafeSubmodule"),Ve("tar.command","allowUnsafeCommandBinaries"),Ve("trailer.cmd","allowUnsafeComm\
andBinaries"),Ve("trailer.command","allowUnsafeCommandBinaries"),Ve("url.insteadOf","allowUnsafeUrlRewrite"),He(/command$/,"allowUnsafeCommandBinaries","/command$/","recommended"),He(/\.cmd$/,"allowUn\
safeCommandBinaries","/\\.cmd$/","recommended"),He(/hook$/,"allowUnsafeCommandBinaries","/hook$/","recommended")];hp={globalOnly:!0,withValue:!0},J9=[bt(null,/--(upload|receive)-pack/,"allowUnsafePack",
{name:"--upload-pack or --receive-pack"}),bt("clone",/^-\w*u/,"allowUnsafePack"),bt("clone","--u","allowUnsafePack"),bt(null,/^--exec$/,"allowUnsafePack",{name:"--exec",exceptTask:"rebase"}),bt("rebas\
e",/^(-x|--ex(ec?)?)$/,"allowUnsafeExec",{name:"-x or --exec"}),bt("filter-branch",/^--(setup|(env|tree|index|parent|msg|commit|tag-name)-filter)$/,"allowUnsafeExec",{name:"--setup or --<type>-filter"}),
bt("send-email",/^--?(to-cm|cc-cm|hea|sendm)[a-z-]*(=|$)/,"allowUnsafeExec",{name:"--to-cmd, --cc-cmd, --header-cmd or --sendmail-cmd"}),bt("difftool",/^(-[dghy]*x|--extcmd$)/,"allowUnsafeExec",{name:"\
-x or --extcmd"}),bt("grep",/^-\w*O./,"allowUnsafePager",{name:"-O"}),bt("grep","--open-files-in-pager","allowUnsafePager",{withValue:!0}),bt(null,/^--output$/,"allowUnsafeOutputPath",{name:"--output",
level:"recommended"}),bt("format-patch",/^(-\w*o|--output-directory$)/,"allowUnsafeOutputPath",{name:"-o or --output-directory",level:"recommended"}),bt("archive",/^-\w*o/,"allowUnsafeOutputPath",{name:"\
-o",level:"recommended"}),bt(null,"--template","allowUnsafeTemplateDir"),bt(null,"--exec-path","allowUnsafeExec",hp),bt(null,"--git-dir","allowUnsafeConfigPaths",hp),bt(null,"--work-tree","allowUnsafe\
ConfigPaths",hp),bt(null,/^-C$/,"allowUnsafeConfigPaths",{...hp,name:"-C"})];e6=Object.freeze(["user.name","user.email","user.useconfigonly","author.name","author.email","committer.name","committer.em\
ail","core.abbrev","core.autocrlf","core.bigfilethreshold","core.commentchar","core.commentstring","core.compression","core.eol","core.filemode","core.ignorecase","core.logallrefupdates","core.longpat\
hs","core.precomposeunicode","core.preloadindex","core.quotepath","core.safecrlf","core.untrackedcache","core.whitespace","advice.*","color.*","column.ui","i18n.commitencoding","i18n.logoutputencoding",
"init.defaultbranch","branch.autosetupmerge","branch.autosetuprebase","branch.sort","checkout.defaultremote","clone.defaultremotename","fetch.prune","fetch.prunetags","merge.conflictstyle","merge.ff",
"merge.renamelimit","pull.ff","pull.rebase","push.autosetupremote","push.default","push.followtags","rebase.autosquash","rebase.autostash","rerere.enabled","tag.sort","versionsort.suffix","diff.algori\
thm","diff.colormoved","diff.context","diff.interhunkcontext","diff.mnemonicprefix","diff.noprefix","diff.relative","diff.renamelimit","diff.renames","grep.extendedregexp","grep.linenumber","grep.patt\
erntype","log.abbrevcommit","log.date","log.decorate","log.follow","status.branch","status.renames","status.short","status.showuntrackedfiles","feature.manyfiles","gc.auto","gc.autodetach","http.lowsp\
eedlimit","http.lowspeedtime","http.postbuffer","http.version","index.version","pack.threads","pack.windowmemory","protocol.version","http.extraheader","http.*.extraheader","fetch.fsckobjects","receiv\
e.fsckobjects","transfer.fsckobjects"]);fN=Xy(e6),hN={editor:"allowUnsafeEditor",git_askpass:"allowUnsafeAskPass",git_config_global:"allowUnsafeConfigPaths",git_config_system:"allowUnsafeConfigPaths",
git_config_count:"allowUnsafeConfigEnvCount",git_config_parameters:"allowUnsafeConfigEnvCount",git_config:"allowUnsafeConfigPaths",git_editor:"allowUnsafeEditor",git_exec_path:"allowUnsafeExec",git_external_diff:"\
allowUnsafeDiffExternal",git_pager:"allowUnsafePager",git_proxy_command:"allowUnsafeGitProxy",git_template_dir:"allowUnsafeTemplateDir",git_sequence_editor:"allowUnsafeEditor",git_ssh:"allowUnsafeSshC\
ommand",git_ssh_command:"allowUnsafeSshCommand",pager:"allowUnsafePager",prefix:"allowUnsafeConfigPaths",ssh_askpass:"allowUnsafeAskPass",visual:"allowUnsafeEditor"},gN={home:"allowUnsafeConfigPaths",
xdg_config_home:"allowUnsafeConfigPaths"};Yy=class{constructor(t,n){this.value=t,this.validate=n}},r6=["https","http","ssh","git+ssh","ssh+git","git","file","scp","local"],Xye=new Set(r6),el=class extends Error{},
s6=/[\u0000-\u001f\u007f]/,vN=/^[a-z][a-z0-9+.-]*::/i,o6=new Set(["add","am","annotate","apply","bisect","blame","branch","cat-file","check-attr","check-ignore","checkout","cherry","cherry-pick","clea\
n","commit","commit-tree","count-objects","describe","diff","diff-files","diff-index","diff-tree","difftool","for-each-ref","format-patch","fsck","gc","grep","hash-object","init","interpret-trailers",
"log","ls-files","ls-tree","merge","merge-base","mktree","mv","name-rev","notes","range-diff","rebase","reflog","replace","reset","restore","rev-list","rev-parse","revert","rm","shortlog","show","show\
-ref","sparse-checkout","stash","status","switch","symbolic-ref","tag","update-index","update-ref","verify-commit","verify-tag","whatchanged","worktree","write-tree"]);sN=new Set(["-c","--config","--c\
onfig-env"]),oN=new Set([...[...Vy.short].filter(([,e])=>e).map(([e])=>`-${e}`),...[...Vy.long].map(e=>`--${e}`)])});var $N=D((ewe,xN)=>{var Io=1e3,Lo=Io*60,Po=Lo*60,ds=Po*24,l6=ds*7,u6=ds*365.25;xN.exports=function(e,t){t=t||{};var n=typeof e;if(n==="string"&&e.length>0)return d6(e);if(n==="number"&&isFinite(e))return t.
long?m6(e):p6(e);throw new Error("val is not a non-empty string or a valid number. val="+JSON.stringify(e))};function d6(e){if(e=String(e),!(e.length>100)){var t=/^(-?(?:\d+)?\.?\d+) *(milliseconds?|msecs?|ms|seconds?|secs?|s|minutes?|mins?|m|hours?|hrs?|h|days?|d|weeks?|w|years?|yrs?|y)?$/i.
exec(e);if(t){var n=parseFloat(t[1]),i=(t[2]||"ms").toLowerCase();switch(i){case"years":case"year":case"yrs":case"yr":case"y":return n*u6;case"weeks":case"week":case"w":return n*l6;case"days":case"day":case"\
d":return n*ds;case"hours":case"hour":case"hrs":case"hr":case"h":return n*Po;case"minutes":case"minute":case"mins":case"min":case"m":return n*Lo;case"seconds":case"second":case"secs":case"sec":case"s":
return n*Io;case"milliseconds":case"millisecond":case"msecs":case"msec":case"ms":return n;default:return}}}}function p6(e){var t=Math.abs(e);return t>=ds?Math.round(e/ds)+"d":t>=Po?Math.round(e/Po)+"h":
t>=Lo?Math.round(e/Lo)+"m":t>=Io?Math.round(e/Io)+"s":e+"ms"}function m6(e){var t=Math.abs(e);return t>=ds?wp(e,t,ds,"day"):t>=Po?wp(e,t,Po,"hour"):t>=Lo?wp(e,t,Lo,"minute"):t>=Io?wp(e,t,Io,"second"):
e+" ms"}function wp(e,t,n,i){var r=t>=n*1.5;return Math.round(e/n)+" "+i+(r?"s":"")}});var ew=D((twe,_N)=>{function f6(e){n.debug=n,n.default=n,n.coerce=c,n.disable=o,n.enable=r,n.enabled=a,n.humanize=$N(),n.destroy=l,Object.keys(e).forEach(u=>{n[u]=e[u]}),n.names=[],n.skips=[],n.formatters=
{};function t(u){let d=0;for(let p=0;p<u.length;p++)d=(d<<5)-d+u.charCodeAt(p),d|=0;return n.colors[Math.abs(d)%n.colors.length]}n.selectColor=t;function n(u){let d,p=null,m,f;function g(...b){if(!g.enabled)
return;let w=g,x=Number(new Date),_=x-(d||x);w.diff=_,w.prev=d,w.curr=x,d=x,b[0]=n.coerce(b[0]),typeof b[0]!="string"&&b.unshift("%O");let N=0;b[0]=b[0].replace(/%([a-zA-Z%])/g,(P,O)=>{if(P==="%%")return"\
%";N++;let C=n.formatters[O];if(typeof C=="function"){let M=b[N];P=C.call(w,M),b.splice(N,1),N--}return P}),n.formatArgs.call(w,b),(w.log||n.log).apply(w,b)}return g.namespace=u,g.useColors=n.useColors(),
g.color=n.selectColor(u),g.extend=i,g.destroy=n.destroy,Object.defineProperty(g,"enabled",{enumerable:!0,configurable:!1,get:()=>p!==null?p:(m!==n.namespaces&&(m=n.namespaces,f=n.enabled(u)),f),set:b=>{
p=b}}),typeof n.init=="function"&&n.init(g),g}function i(u,d){let p=n(this.namespace+(typeof d>"u"?":":d)+u);return p.log=this.log,p}function r(u){n.save(u),n.namespaces=u,n.names=[],n.skips=[];let d=(typeof u==
"string"?u:"").trim().replace(/\s+/g,",").split(",").filter(Boolean);for(let p of d)p[0]==="-"?n.skips.push(p.slice(1)):n.names.push(p)}function s(u,d){let p=0,m=0,f=-1,g=0;for(;p<u.length;)if(m<d.length&&
(d[m]===u[p]||d[m]==="*"))d[m]==="*"?(f=m,g=p,m++):(p++,m++);else if(f!==-1)m=f+1,g++,p=g;else return!1;for(;m<d.length&&d[m]==="*";)m++;return m===d.length}function o(){let u=[...n.names,...n.skips.map(
d=>"-"+d)].join(",");return n.enable(""),u}function a(u){for(let d of n.skips)if(s(u,d))return!1;for(let d of n.names)if(s(u,d))return!0;return!1}function c(u){return u instanceof Error?u.stack||u.message:
u}function l(){console.warn("Instance method `debug.destroy()` is deprecated and no longer does anything. It will be removed in the next major version of `debug`.")}return n.enable(n.load()),n}_N.exports=
f6});var SN=D((cn,vp)=>{cn.formatArgs=g6;cn.save=b6;cn.load=y6;cn.useColors=h6;cn.storage=w6();cn.destroy=(()=>{let e=!1;return()=>{e||(e=!0,console.warn("Instance method `debug.destroy()` is deprecated an\
d no longer does anything. It will be removed in the next major version of `debug`."))}})();cn.colors=["#0000CC","#0000FF","#0033CC","#0033FF","#0066CC","#0066FF","#0099CC","#0099FF","#00CC00","#00CC3\
3","#00CC66","#00CC99","#00CCCC","#00CCFF","#3300CC","#3300FF","#3333CC","#3333FF","#3366CC","#3366FF","#3399CC","#3399FF","#33CC00","#33CC33","#33CC66","#33CC99","#33CCCC","#33CCFF","#6600CC","#6600F\
F","#6633CC","#6633FF","#66CC00","#66CC33","#9900CC","#9900FF","#9933CC","#9933FF","#99CC00","#99CC33","#CC0000","#CC0033","#CC0066","#CC0099","#CC00CC","#CC00FF","#CC3300","#CC3333","#CC3366","#CC339\
9","#CC33CC","#CC33FF","#CC6600","#CC6633","#CC9900","#CC9933","#CCCC00","#CCCC33","#FF0000","#FF0033","#FF0066","#FF0099","#FF00CC","#FF00FF","#FF3300","#FF3333","#FF3366","#FF3399","#FF33CC","#FF33F\
F","#FF6600","#FF6633","#FF9900","#FF9933","#FFCC00","#FFCC33"];function h6(){if(typeof window<"u"&&window.process&&(window.process.type==="renderer"||window.process.__nwjs))return!0;if(typeof navigator<
"u"&&navigator.userAgent&&navigator.userAgent.toLowerCase().match(/(edge|trident)\/(\d+)/))return!1;let e;return typeof document<"u"&&document.documentElement&&document.documentElement.style&&document.
documentElement.style.WebkitAppearance||typeof window<"u"&&window.console&&(window.console.firebug||window.console.exception&&window.console.table)||typeof navigator<"u"&&navigator.userAgent&&(e=navigator.
userAgent.toLowerCase().match(/firefox\/(\d+)/))&&parseInt(e[1],10)>=31||typeof navigator<"u"&&navigator.userAgent&&navigator.userAgent.toLowerCase().match(/applewebkit\/(\d+)/)}function g6(e){if(e[0]=
(this.useColors?"%c":"")+this.namespace+(this.useColors?" %c":" ")+e[0]+(this.useColors?"%c ":" ")+"+"+vp.exports.humanize(this.diff),!this.useColors)return;let t="color: "+this.color;e.splice(1,0,t,"\
color: inherit");let n=0,i=0;e[0].replace(/%[a-zA-Z%]/g,r=>{r!=="%%"&&(n++,r==="%c"&&(i=n))}),e.splice(i,0,t)}cn.log=console.debug||console.log||(()=>{});function b6(e){try{e?cn.storage.setItem("debug",
e):cn.storage.removeItem("debug")}catch{}}function y6(){let e;try{e=cn.storage.getItem("debug")||cn.storage.getItem("DEBUG")}catch{}return!e&&typeof process<"u"&&"env"in process&&(e=process.env.DEBUG),
e}function w6(){try{return localStorage}catch{}}vp.exports=ew()(cn);var{formatters:v6}=vp.exports;v6.j=function(e){try{return JSON.stringify(e)}catch(t){return"[UnexpectedJSONParseError]: "+t.message}}});var CN=D((nwe,EN)=>{"use strict";EN.exports=(e,t=process.argv)=>{let n=e.startsWith("-")?"":e.length===1?"-":"--",i=t.indexOf(n+e),r=t.indexOf("--");return i!==-1&&(r===-1||i<r)}});var TN=D((iwe,ON)=>{"use strict";var k6=require("os"),AN=require("tty"),Nn=CN(),{env:yt}=process,Rr;Nn("no-color")||Nn("no-colors")||Nn("color=false")||Nn("color=never")?Rr=0:(Nn("color")||Nn("colors")||
Nn("color=true")||Nn("color=always"))&&(Rr=1);"FORCE_COLOR"in yt&&(yt.FORCE_COLOR==="true"?Rr=1:yt.FORCE_COLOR==="false"?Rr=0:Rr=yt.FORCE_COLOR.length===0?1:Math.min(parseInt(yt.FORCE_COLOR,10),3));function tw(e){
return e===0?!1:{level:e,hasBasic:!0,has256:e>=2,has16m:e>=3}}function nw(e,t){if(Rr===0)return 0;if(Nn("color=16m")||Nn("color=full")||Nn("color=truecolor"))return 3;if(Nn("color=256"))return 2;if(e&&
!t&&Rr===void 0)return 0;let n=Rr||0;if(yt.TERM==="dumb")return n;if(process.platform==="win32"){let i=k6.release().split(".");return Number(i[0])>=10&&Number(i[2])>=10586?Number(i[2])>=14931?3:2:1}if("\
CI"in yt)return["TRAVIS","CIRCLECI","APPVEYOR","GITLAB_CI","GITHUB_ACTIONS","BUILDKITE"].some(i=>i in yt)||yt.CI_NAME==="codeship"?1:n;if("TEAMCITY_VERSION"in yt)return/^(9\.(0*[1-9]\d*)\.|\d{2,}\.)/.
test(yt.TEAMCITY_VERSION)?1:0;if(yt.COLORTERM==="truecolor")return 3;if("TERM_PROGRAM"in yt){let i=parseInt((yt.TERM_PROGRAM_VERSION||"").split(".")[0],10);switch(yt.TERM_PROGRAM){case"iTerm.app":return i>=
3?3:2;case"Apple_Terminal":return 2}}return/-256(color)?$/i.test(yt.TERM)?2:/^screen|^xterm|^vt100|^vt220|^rxvt|color|ansi|cygwin|linux/i.test(yt.TERM)||"COLORTERM"in yt?1:n}function x6(e){let t=nw(e,
e&&e.isTTY);return tw(t)}ON.exports={supportsColor:x6,stdout:tw(nw(!0,AN.isatty(1))),stderr:tw(nw(!0,AN.isatty(2)))}});var NN=D((wt,xp)=>{var $6=require("tty"),kp=require("util");wt.init=T6;wt.log=C6;wt.formatArgs=S6;wt.save=A6;wt.load=O6;wt.useColors=_6;wt.destroy=kp.deprecate(()=>{},"Instance method `debug.destroy()\
` is deprecated and no longer does anything. It will be removed in the next major version of `debug`.");wt.colors=[6,2,3,4,5,1];try{let e=TN();e&&(e.stderr||e).level>=2&&(wt.colors=[20,21,26,27,32,33,
38,39,40,41,42,43,44,45,56,57,62,63,68,69,74,75,76,77,78,79,80,81,92,93,98,99,112,113,128,129,134,135,148,149,160,161,162,163,164,165,166,167,168,169,170,171,172,173,178,179,184,185,196,197,198,199,200,
201,202,203,204,205,206,207,208,209,214,215,220,221])}catch{}wt.inspectOpts=Object.keys(process.env).filter(e=>/^debug_/i.test(e)).reduce((e,t)=>{let n=t.substring(6).toLowerCase().replace(/_([a-z])/g,
(r,s)=>s.toUpperCase()),i=process.env[t];return/^(yes|on|true|enabled)$/i.test(i)?i=!0:/^(no|off|false|disabled)$/i.test(i)?i=!1:i==="null"?i=null:i=Number(i),e[n]=i,e},{});function _6(){return"colors"in
wt.inspectOpts?!!wt.inspectOpts.colors:$6.isatty(process.stderr.fd)}function S6(e){let{namespace:t,useColors:n}=this;if(n){let i=this.color,r="\x1B[3"+(i<8?i:"8;5;"+i),s=`  ${r};1m${t} \x1B[0m`;e[0]=s+
e[0].split(`
`).join(`
`+s),e.push(r+"m+"+xp.exports.humanize(this.diff)+"\x1B[0m")}else e[0]=E6()+t+" "+e[0]}function E6(){return wt.inspectOpts.hideDate?"":new Date().toISOString()+" "}function C6(...e){return process.stderr.
write(kp.formatWithOptions(wt.inspectOpts,...e)+`
`)}function A6(e){e?process.env.DEBUG=e:delete process.env.DEBUG}function O6(){return process.env.DEBUG}function T6(e){e.inspectOpts={};let t=Object.keys(wt.inspectOpts);for(let n=0;n<t.length;n++)e.inspectOpts[t[n]]=
wt.inspectOpts[t[n]]}xp.exports=ew()(wt);var{formatters:RN}=xp.exports;RN.o=function(e){return this.inspectOpts.colors=this.useColors,kp.inspect(e,this.inspectOpts).split(`
`).map(t=>t.trim()).join(" ")};RN.O=function(e){return this.inspectOpts.colors=this.useColors,kp.inspect(e,this.inspectOpts)}});var rw=D((rwe,iw)=>{typeof process>"u"||process.type==="renderer"||process.browser===!0||process.__nwjs?iw.exports=SN():iw.exports=NN()});var zN=D(bn=>{"use strict";var R6=bn&&bn.__importDefault||function(e){return e&&e.__esModule?e:{default:e}};Object.defineProperty(bn,"__esModule",{value:!0});var N6=require("fs"),z6=R6(rw()),Mo=z6.default(
"@kwsites/file-exists");function I6(e,t,n){Mo("checking %s",e);try{let i=N6.statSync(e);return i.isFile()&&t?(Mo("[OK] path represents a file"),!0):i.isDirectory()&&n?(Mo("[OK] path represents a direc\
tory"),!0):(Mo("[FAIL] path represents something other than a file or directory"),!1)}catch(i){if(i.code==="ENOENT")return Mo("[FAIL] path is not accessible: %o",i),!1;throw Mo("[FATAL] %o",i),i}}function L6(e,t=bn.
READABLE){return I6(e,(t&bn.FILE)>0,(t&bn.FOLDER)>0)}bn.exists=L6;bn.FILE=1;bn.FOLDER=2;bn.READABLE=bn.FILE+bn.FOLDER});var IN=D($p=>{"use strict";function P6(e){for(var t in e)$p.hasOwnProperty(t)||($p[t]=e[t])}Object.defineProperty($p,"__esModule",{value:!0});P6(zN())});var LN=D(ps=>{"use strict";Object.defineProperty(ps,"__esModule",{value:!0});ps.createDeferred=ps.deferred=void 0;function sw(){let e,t,n="pending";return{promise:new Promise((r,s)=>{e=r,t=s}),done(r){
n==="pending"&&(n="resolved",e(r))},fail(r){n==="pending"&&(n="rejected",t(r))},get fulfilled(){return n!=="pending"},get status(){return n}}}ps.deferred=sw;ps.createDeferred=sw;ps.default=sw});function M6(e){return typeof e!="function"?Dp:e}function D6(e){return typeof e=="function"&&e!==Dp}function j6(e,t){let n=e.indexOf(t);return n<=0?[e,""]:[e.substr(0,n),e.substr(n+1)]}function F6(e,t=0){
return sz(e)&&e.length>t?e[t]:void 0}function jo(e,t=0){if(sz(e)&&e.length>t)return e[e.length-1-t]}function sz(e){return cz(e)}function jp(e="",t=!0,n=`
`){return e.split(n).reduce((i,r)=>{let s=t?r.trim():r;return s&&i.push(s),i},[])}function Rw(e,t){return jp(e,!0).map(n=>t(n))}function oz(e){return(0,Pp.exists)(e,Pp.FOLDER)}function Vn(e,t){return Array.
isArray(e)?e.includes(t)||e.push(t):e.add(t),t}function q6(e,t){return Array.isArray(e)&&!e.includes(t)&&e.push(t),e}function Nw(e,t){if(Array.isArray(e)){let n=e.indexOf(t);n>=0&&e.splice(n,1)}else e.
delete(t);return t}function ln(e){return Array.isArray(e)?e:[e]}function az(e){return e.replace(/[\s-]+(.)/g,(t,n)=>n.toUpperCase())}function rl(e){return ln(e).map(t=>t instanceof String?t:String(t))}
function qe(e,t=0){if(e==null)return t;let n=parseInt(e,10);return Number.isNaN(n)?t:n}function Ap(e,t){let n=[];for(let i=0,r=e.length;i<r;i++)n.push(t,e[i]);return n}function Op(e){return(Array.isArray(
e)?Buffer.concat(e):e).toString("utf-8")}function B6(e){return e?Buffer.isBuffer(e)?e.length:Buffer.byteLength(e):0}function U6(e,t){let n={};return t.forEach(i=>{e[i]!==void 0&&(n[i]=e[i])}),n}function PN(e=0){
return new Promise(t=>setTimeout(t,e))}function MN(e){if(e!==!1)return e}function Ke(e,t,n){return t(e)?e:arguments.length>2?n:void 0}function mw(e,t){let n=an(e)?"string":typeof e;return/number|string|boolean/.
test(n)&&(!t||!t.includes(n))}function Iw(e){return!!e&&zw(e)==="[object Object]"}function H6(e){return typeof e=="function"}function K6(){throw new Error("LineParser:useMatches not implemented")}function G6(...e){
let t=process.cwd(),n=Object.assign({baseDir:t,...Z6},...e.filter(i=>typeof i=="object"&&i));return n.baseDir=n.baseDir||t,n.trimmed=n.trimmed===!0,n}function lz(e,t=[]){return Iw(e)?Object.keys(e).reduce(
(n,i)=>{let r=e[i];if(an(r))n.push(r);else if(mw(r,["boolean"]))n.push(i+"="+r);else if(Array.isArray(r))for(let s of r)mw(s,["string","number"])||n.push(i+"="+s);else n.push(i);return n},t):t}function we(e,t=0,n=!1){
let i=[];for(let r=0,s=t<0?e.length:t;r<s;r++)"string|number".includes(typeof e[r])&&i.push(String(e[r]));return lz(Lw(e),i),n||i.push(...V6(e)),i}function V6(e){let t=typeof jo(e)=="function";return rl(
Ke(jo(e,t?1:0),Fp,[]))}function Lw(e){let t=H6(jo(e));return Ke(jo(e,t?1:0),Iw)}function Y(e,t=!0){let n=M6(jo(e));return t||D6(n)?n:void 0}function DN(e,t){return e(t.stdOut,t.stdErr)}function wn(e,t,n,i=!0){
return ln(n).forEach(r=>{for(let s=jp(r,i),o=0,a=s.length;o<a;o++){let c=(l=0)=>{if(!(o+l>=a))return s[o+l]};t.some(({parse:l})=>l(c,e))}}),e}function Y6(e){switch(e){case"bare":return X6();case"root":
return J6()}return{commands:["rev-parse","--is-inside-work-tree"],format:"utf-8",onError:Pw,parser:uz}}function J6(){return{commands:["rev-parse","--git-dir"],format:"utf-8",onError:Pw,parser(e){return/^\.(git)?$/.
test(e.trim())}}}function X6(){return{commands:["rev-parse","--is-bare-repository"],format:"utf-8",onError:Pw,parser:uz}}function Q6(e){return/(Not a git repository|Kein Git-Repository)/i.test(String(
e))}function iY(e,t){let n=new fw(e),i=e?tY:eY;return jp(t).forEach(r=>{let s=r.replace(i,"");n.paths.push(s),(nY.test(s)?n.folders:n.files).push(s)}),n}function rY(e){return{commands:dz,format:"empty",
parser:e}}function Ye(e){return{commands:dz,format:"empty",parser(){throw typeof e=="string"?new pw(e):e}}}function De(e,t=!1){return{commands:e,format:"utf-8",parser(n){return t?String(n).trim():n}}}
function pz(e){return{commands:e,format:"buffer",parser(t){return t}}}function sY(e){return e.format==="buffer"}function jN(e){return e.format==="empty"||!e.commands.length}function lY(e,t){let{cleanMode:n,
options:i,valid:r}=pY(e);return n?r.options?(i.push(...t),i.some(hY)?Ye(oY):uY(n,i)):Ye(cY+JSON.stringify(e)):Ye(aY)}function uY(e,t){return{commands:["clean",`-${e}`,...t],format:"utf-8",parser(n){return iY(
e==="n",n)}}}function dY(e){return Array.isArray(e)&&e.every(t=>fz.has(t))}function pY(e){let t,n=[],i={cleanMode:!1,options:!0};return e.replace(/[^a-z]i/g,"").split("").forEach(r=>{mY(r)?(t=r,i.cleanMode=
!0):i.options=i.options&&fY(n[n.length]=`-${r}`)}),{cleanMode:t,options:n,valid:i}}function mY(e){return e==="f"||e==="n"}function fY(e){return/^-[a-z]$/i.test(e)&&fz.has(e.charAt(1))}function hY(e){return/^-[^\-]/.
test(e)?e.indexOf("i")>0:e==="--interactive"}function gY(e){let t=new hw;for(let n of hz(e))t.addValue(n.file,String(n.key),n.value);return t}function bY(e,t){let n=null,i=[],r=new Map;for(let s of hz(
e,t))s.key===t&&(i.push(n=s.value),r.has(s.file)||r.set(s.file,[]),r.get(s.file).push(n));return{key:t,paths:Array.from(r.keys()),scopes:r,value:n,values:i}}function yY(e){return e.replace(/^(file):/,
"")}function*hz(e,t=null){let n=e.split("\0");for(let i=0,r=n.length-1;i<r;){let s=yY(n[i++]),o=n[i++],a=t;if(o.includes(`
`)){let c=j6(o,`
`);a=c[0],o=c[1]}yield{file:s,key:a,value:o}}}function ow(e,t){return typeof e=="string"&&Object.hasOwn(gz,e)?e:t}function wY(e,t,n,i){let r=["config",`--${i}`];return n&&r.push("--add"),r.push(e,t),{
commands:r,format:"utf-8",parser(s){return s}}}function vY(e,t){let n=["config","--null","--show-origin","--get-all",e];return t&&n.splice(1,0,`--${t}`),{commands:n,format:"utf-8",parser(i){return bY(
i,e)}}}function kY(e){let t=["config","--list","--show-origin","--null"];return e&&t.push(`--${e}`),{commands:t,format:"utf-8",parser(n){return gY(n)}}}function xY(){return{addConfig(e,t,...n){return this.
_runTask(wY(e,t,n[0]===!0,ow(n[1],"local")),Y(arguments))},getConfig(e,t){return this._runTask(vY(e,ow(t,void 0)),Y(arguments))},listConfig(...e){return this._runTask(kY(ow(e[0],void 0)),Y(arguments))}}}
function _Y(e){return $Y.has(e)}function EY(...e){return new Np().param(...e)}function CY(e){return e instanceof Np?e[Ep]:[]}function AY(e,t){let n=[...t].sort((i,r)=>r.length-i.length).find(i=>e.startsWith(
`${i}:`));return n===void 0?{path:e}:{path:e.slice(n.length+1),tree:n}}function OY(e,t){let n=new Set,i={};return Rw(e,r=>{let[s,o,a]=r.split(Cp),{path:c,tree:l}=AY(s,t);n.add(c),(i[c]=i[c]||[]).push(
{line:qe(o),path:c,preview:a,...l!==void 0&&{tree:l}})}),{paths:n,results:i}}function TY(){return{grep(e){let t=Y(arguments),n=we(arguments);for(let o of SY)if(n.includes(o))return this._runTask(Ye(`g\
it.grep: use of "${o}" is not supported.`),t);typeof e=="string"&&(e=EY().param(e));let i=CY(e),r=i.find(o=>!o||o.startsWith("-"));if(r!==void 0)return this._runTask(Ye(`git.grep: invalid tree "${r}"`),
t);let s=["grep","--null","-n","--full-name",...n,...e];return this._runTask({commands:s,format:"utf-8",parser(o){return OY(o,i)}},t)}}}function NY(e,t){let n=["reset"];return wz(e)&&n.push(`--${e}`),
n.push(...t),De(n)}function zY(e){if(wz(e))return e;switch(typeof e){case"string":case"undefined":return"soft"}}function wz(e){return typeof e=="string"&&RY.includes(e)}function IY(){return(0,Mp.default)(
"simple-git")}function BN(e,t,n){return!t||!String(t).replace(/\s*/,"")?n?(i,...r)=>{e(i,...r),n(i,...r)}:e:(i,...r)=>{e(`%s ${i}`,t,...r),n&&n(i,...r)}}function LY(e,t,{namespace:n}){if(typeof e=="st\
ring")return e;let i=t&&t.namespace||"";return i.startsWith(n)?i.substr(n.length+1):i||n}function ms(e,t,n,i=IY()){let r=e&&`[${e}]`||"",s=[],o=typeof t=="string"?i.extend(t):t,a=LY(Ke(t,Te),o,i);return l(
n);function c(u,d){return Vn(s,ms(e,a.replace(/^[^:]+/,u),d,i))}function l(u){let d=u&&`[${u}]`||"",p=o&&BN(o,d)||Dp,m=BN(i,`${r} ${d}`,p);return Object.assign(o?p:m,{label:e,sibling:c,info:m,step:l})}}
function MY(e,t){return n=>{t("[ERROR] child process exception %o",n),e.push(Buffer.from(String(n.stack),"ascii"))}}function UN(e,t,n,i){return r=>{n("%s received %L bytes",t,r),i("%B",r),e.push(r)}}function DY(e,t,n=Dp){
let i=s=>{n(null,s)},r=s=>{s?.task===e&&n(s,void 0)};t.then(i,r)}function WN(e,t){return rY(n=>{if(!oz(e))throw new Error(`Git.cwd: cannot change to non-directory "${e}"`);return(t||n).cwd=e})}function aw(e){
let t=["checkout",...e];return t[1]==="-b"&&t.includes("-B")&&(t[1]=Nw(t,"-B")),De(t)}function jY(){return{checkout(){return this._runTask(aw(we(arguments,1)),Y(arguments))},checkoutBranch(e,t){return this.
_runTask(aw(["-b",e,t,...we(arguments)]),Y(arguments))},checkoutLocalBranch(e){return this._runTask(aw(["-b",e,...we(arguments)]),Y(arguments))}}}function HN(e,t,n,...i){return Te(n)?t(n,Ke(i[0],Te),we(
arguments)):Ye(`git.${e}() requires a string 'repoPath'`)}function qY(){return{clone(e,...t){return this._runTask(HN("clone",kz,Ke(e,Te),...t),Y(arguments))},mirror(e,...t){return this._runTask(HN("mi\
rror",FY,Ke(e,Te),...t),Y(arguments))}}}function BY(e,t,n=!1){if(!Qy(e))return Ye("git.cmd must be used as a tagged template literal, for example git.cmd`status`, use git.raw to supply an array of arg\
uments");try{return De(kN(e,t),n)}catch(i){if(i instanceof el)return Ye(`git.cmd: ${i.message}`);throw i}}function WY(e){return wn({author:null,branch:"",commit:"",root:!1,summary:{changes:0,insertions:0,
deletions:0}},UY,e)}function HY(e,t,n){return{commands:["-c","core.abbrev=40","commit",...Ap(e,"-m"),...t,...n],format:"utf-8",parser:WY}}function KY(){return{commit(t,...n){let i=Y(arguments),r=e(t)||
HY(ln(t),ln(Ke(n[0],Tp,[])),[...rl(Ke(n[1],Fp,[])),...we(arguments,0,!0)]);return this._runTask(r,i)}};function e(t){return!Tp(t)&&Ye("git.commit: requires the commit message to be supplied as a strin\
g/string[]")}}function ZY(){return{count:0,garbage:0,inPack:0,packs:0,prunePackable:0,size:0,sizeGarbage:0,sizePack:0}}function VY(){return{countObjects(){return this._runTask({commands:["count-object\
s","--verbose"],format:"utf-8",parser(e){return wn(ZY(),[GY],e)}})}}}function YY(){return{emptyTreeCommit(){return this._runTask(De(["hash-object","-t","tree","/dev/null"],!0),Y(arguments))}}}function JY(){
return{firstCommit(){return this._runTask(De(["rev-list","--max-parents=0","HEAD"],!0),Y(arguments))}}}function XY(e,t){let n=["hash-object",e];return t&&n.push("-w"),De(n,!0)}function t8(e,t,n){let i=String(
n).trim(),r;if(r=QY.exec(i))return new nl(e,t,!1,r[1]);if(r=e8.exec(i))return new nl(e,t,!0,r[1]);let s="",o=i.split(" ");for(;o.length;)if(o.shift()==="in"){s=o.join(" ");break}return new nl(e,t,/^re/i.
test(i),s)}function n8(e){return e.includes(xz)}function i8(e=!1,t,n){let i=["init",...n];return e&&!n8(i)&&i.splice(1,0,xz),{commands:i,format:"utf-8",parser(r){return t8(i.includes("--bare"),t,r)}}}
function r8(e){return e===void 0?Ye("interpretTrailers called without input content"):{format:"utf-8",parser(t){return Object.fromEntries(Rw(t,n=>{let i=n.indexOf(":");return[az(n.substring(0,i).toLowerCase()),
n.substring(i+2).trim()]}))},commands:["interpret-trailers","--parse"],input:e}}function s8(){return{interpretTrailers(e){return this._runTask(r8(Ke(e,W6)),Y(arguments))}}}function Mw(e){for(let t=0;t<
e.length;t++){let n=$z.exec(e[t]);if(n)return`--${n[1]}`}return""}function o8(e){return $z.test(e)}function _z(e=mi.NONE){let t=u8[e];return n=>wn(new ww,t,n,!1)}function p8(e,t){return t.reduce((n,i,r)=>(n[i]=
e[r]||"",n),Object.create({diff:null}))}function Az(e=Cz,t=d8,n=mi.NONE){let i=_z(n);return function(r){let s=jp(r.trim(),!1,Sz).map(function(o){let a=o.split(Ez),c=p8(a[0].split(e),t);return a.length>
1&&a[1].trim()&&(c.diff=i(a[1])),c});return{all:s,latest:s.length&&s[0]||null,total:s.length}}}function m8(e){let t=Mw(e),n=["diff"];return t===mi.NONE&&(t=mi.STAT,n.push("--stat=4096")),n.push(...e),
Dw(n)||{commands:n,format:"utf-8",parser:_z(t)}}function Dw(e){let t=e.filter(o8);if(t.length>1)return Ye(`Summary flags are mutually exclusive - pick one of ${t.join(",")}`);if(t.length&&e.includes("\
-z"))return Ye(`Summary flag ${t} parsing is not compatible with null termination option '-z'`)}function f8(e,t){let n=[],i=[];return Object.keys(e).forEach(r=>{n.push(r),i.push(String(e[r]))}),[n,i.join(
t)]}function h8(e){return Object.keys(e).reduce((t,n)=>(n in Oz||(t[n]=e[n]),t),{})}function Tz(e={},t=[]){let n=Ke(e.splitter,Te,Cz),i=Iw(e.format)?e.format:{hash:"%H",date:e.strictDate===!1?"%ai":"%\
aI",message:"%s",refs:"%D",body:e.multiLine?"%B":"%b",author_name:e.mailMap!==!1?"%aN":"%an",author_email:e.mailMap!==!1?"%aE":"%ae"},[r,s]=f8(i,n),o=[],a=[`--pretty=format:${Sz}${s}${Ez}`,...t],c=e.n||
e["max-count"]||e.maxCount;if(c&&a.push(`--max-count=${c}`),e.from||e.to){let l=e.symmetric!==!1?"...":"..";o.push(`${e.from||""}${l}${e.to||""}`)}return Te(e.file)&&a.push("--follow",Qc(e.file)),lz(h8(
e),a),{fields:r,splitter:n,commands:[...a,...o]}}function g8(e,t,n){let i=Az(e,t,Mw(n));return{commands:["log",...n],format:"utf-8",parser:i}}function b8(){return{log(...n){let i=Y(arguments),r=Tz(Lw(
arguments),rl(Ke(arguments[0],Fp,[]))),s=t(...n)||Dw(r.commands)||e(r);return this._runTask(s,i)}};function e(n){return g8(n.splitter,n.fields,n.commands)}function t(n,i){return Te(n)&&Te(i)&&Ye("git.\
log(string, string) should be replaced with git.log({ from: string, to: string })")}}function cw(e){return e.objects=e.objects||{compressing:0,counting:0,enumerating:0,packReused:0,reused:{count:0,delta:0},
total:{count:0,delta:0}}}function ZN(e){let t=/^\s*(\d+)/.exec(e),n=/delta (\d+)/i.exec(e);return{count:qe(t&&t[1]||"0"),delta:qe(n&&n[1]||"0")}}function Rz(e,t){return wn({remoteMessages:new xw},w8,t)}
function E8(e,t){let n=wn(new kw,_8,[e,t]);return n.message&&n}function GN(e){return e.length?{commands:["merge",...e],format:"utf-8",parser(t,n){let i=zz(t,n);if(i.failed)throw new Do(i);return i}}:Ye(
"Git.merge requires at least one option")}function O8(e,t,n){let i=n.includes("deleted"),r=n.includes("tag")||/^refs\/tags/.test(e),s=!n.includes("new");return{deleted:i,tag:r,branch:!r,new:!s,alreadyUpdated:s,
local:e,remote:t}}function z8(e={},t){return Vn(t,"--tags"),Iz(e,t)}function Iz(e={},t){let n=["push",...t];return e.branch&&n.splice(1,0,e.branch),e.remote&&n.splice(1,0,e.remote),Nw(n,"-v"),Vn(n,"--\
verbose"),Vn(n,"--porcelain"),{commands:n,format:"utf-8",parser:R8}}function I8(){return{showBuffer(){let e=["show",...we(arguments,1)];return e.includes("--binary")||e.splice(1,0,"--binary"),this._runTask(
pz(e),Y(arguments))},show(){let e=["show",...we(arguments,1)];return this._runTask(De(e),Y(arguments))}}}function VN(e){let[t,n]=e.split(Cp);return{from:n||t,to:t}}function yn(e,t,n){return[`${e}${t}`,
n]}function lw(e,...t){return t.map(n=>yn(e,n,(i,r)=>i.conflicted.push(r)))}function D8(e,t){let n=t.trim();switch(" "){case n.charAt(2):return i(n.charAt(0),n.charAt(1),n.slice(3));case n.charAt(1):return i(
" ",n.charAt(0),n.slice(2));default:return}function i(r,s,o){let a=`${r}${s}`,c=P8.get(a);c&&c(e,o),a!=="##"&&a!=="!!"&&e.files.push(new $w(o,r,s))}}function F8(e){return{format:"utf-8",commands:["sta\
tus","--porcelain","-b","-u","--null",...e.filter(t=>!j8.includes(t))],parser(t){return M8(t)}}}function Ip(e=0,t=0,n=0,i="",r=!0){return Object.defineProperty({major:e,minor:t,patch:n,agent:i,installed:r},
"toString",{value(){return`${this.major}.${this.minor}.${this.patch}`},configurable:!1,enumerable:!1})}function q8(){return Ip(0,0,0,"",!1)}function B8(){return{version(){return this._runTask({commands:[
"--version"],format:"utf-8",parser:W8,onError(e,t,n,i){if(e.exitCode===qp.NOT_FOUND)return n(Buffer.from(Lz));i(t)}})}}}function W8(e){return e===Lz?q8():wn(Ip(0,0,0,e),U8,e)}function K8(e,t){return De(
["apply",...t,...e])}function YN(e){return e?e.charAt(0):""}function Mz(e,t=!1){return wn(new Ew,t?[G8]:Z8,e)}function V8(e,t){return{branch:e,hash:t,success:!0}}function Y8(e){return{branch:e,hash:null,
success:!1}}function jz(e,t){return t===qp.ERROR&&Dz.test(e)}function Q8(e){let t=["-d","-D","--delete"];return e.some(n=>t.includes(n))}function eJ(e){let t=Q8(e),n=e.includes("--show-current"),i=["b\
ranch",...e];return i.length===1&&i.push("-a"),i.includes("-v")||i.splice(1,0,"-v"),{format:"utf-8",commands:i,parser(r,s){return t?jw(r,s).all[0]:Mz(r,n)}}}function tJ(){return{format:"utf-8",commands:[
"branch","-v"],parser(e){return Mz(e)}}}function nJ(e,t=!1){return{format:"utf-8",commands:["branch","-v",t?"-D":"-d",...e],parser(n,i){return jw(n,i)},onError({exitCode:n,stdOut:i},r,s,o){if(!jz(String(
r),n))return o(r);s(i)}}}function iJ(e,t=!1){let n={format:"utf-8",commands:["branch","-v",t?"-D":"-d",e],parser(i,r){return jw(i,r).branches[e]},onError({exitCode:i,stdErr:r,stdOut:s},o,a,c){if(!jz(String(
o),i))return c(o);throw new Do(n.parser(Op(s),Op(r)),String(o))}};return n}function rJ(e){return{commands:["check-ignore",...e],format:"utf-8",parser:sJ}}function sJ(e){return e.split(/\n/g).map(oJ).filter(
Boolean)}function oJ(e){let t=e.trim().replace(/^["']|["']$/g,"");return t&&(0,iz.normalize)(t)}function cJ(e,t){return wn({raw:e,remote:null,branches:[],tags:[],updated:[],deleted:[]},aJ,[e,t])}function lJ(e){
return/^--upload-pack(=|$)/.test(e)}function uJ(e,t,n){let i=["fetch",...n];return e&&t&&i.push(e,t),i.find(lJ)?Ye("git.fetch: potential exploit argument blocked."):{commands:i,format:"utf-8",parser:cJ}}
function pJ(e){return wn({moves:[]},dJ,e)}function mJ(e,t){return{commands:["mv","-v",...ln(e),t],format:"utf-8",parser:pJ}}function fJ(e,t,n){let i=["pull",...n];return e&&t&&i.splice(1,0,e,t),{commands:i,
format:"utf-8",parser(r,s){return Nz(r,s)},onError(r,s,o,a){let c=Op(r.stdOut),l=Op(r.stdErr),u=E8(c,l);if(u)return a(new Do(u));let d=zz(c,l);if(d.failed)return a(new Do(d));a(s)}}}function hJ(e){let t={};
return Fz(e,([n])=>t[n]={name:n}),Object.values(t)}function gJ(e){let t={};return Fz(e,([n,i,r])=>{Object.hasOwn(t,n)||(t[n]={name:n,refs:{fetch:"",push:""}}),r&&i&&(t[n].refs[r.replace(/[^a-z]/g,"")]=
i)}),Object.values(t)}function Fz(e,t){Rw(e,n=>t(n.split(/\s+/)))}function bJ(e,t,n){return De(["remote","add",...n,e,t])}function yJ(e){let t=["remote"];return e&&t.push("-v"),{commands:t,format:"utf\
-8",parser:e?gJ:hJ}}function wJ(e){let t=[...e];return t[0]!=="ls-remote"&&t.unshift("ls-remote"),De(t)}function vJ(e){let t=[...e];return t[0]!=="remote"&&t.unshift("remote"),De(t)}function kJ(e){return De(
["remote","remove",e])}function xJ(e={},t){let n=Tz(e),i=["stash","list",...n.commands,...t],r=Az(n.splitter,n.fields,Mw(i));return Dw(i)||{commands:i,format:"utf-8",parser:r}}function $J(e,t){return Bp(
["add",e,t])}function _J(e){return Bp(["init",...e])}function Bp(e){let t=[...e];return t[0]!=="submodule"&&t.unshift("submodule"),De(t)}function SJ(e){return Bp(["update",...e])}function CJ(e,t){let n=Number.
isNaN(e),i=Number.isNaN(t);return n!==i?n?1:-1:n?qz(e,t):0}function qz(e,t){return e===t?0:e>t?1:-1}function AJ(e){return e.trim()}function Sp(e){return typeof e=="string"&&parseInt(e.replace(/^\D+/g,
""),10)||0}function OJ(e=[]){let t=e.some(n=>/^--sort=/.test(n));return{format:"utf-8",commands:["tag","-l",...e],parser(n){return EJ(n,t)}}}function TJ(e){return{format:"utf-8",commands:["tag",e],parser(){
return{name:e}}}}function RJ(e,t){return{format:"utf-8",commands:["tag","-a","-m",t,e],parser(){return{name:e}}}}function ne(e,t){this._plugins=t,this._executor=new yw(e.baseDir,new Sw(e.maxConcurrentProcesses),
t),this._trimmed=e.trimmed}function NJ(e){return e?[{type:"spawn.before",action(t,n){e.aborted&&n.kill(new Gn(void 0,"abort","Abort already signaled"))}},{type:"spawn.after",action(t,n){function i(){n.
kill(new Gn(void 0,"abort","Abort signal received"))}e.addEventListener("abort",i),n.spawned.on("close",()=>e.removeEventListener("abort",i))}}]:void 0}function IJ(e,t=!1){let n=new Set(e.map(i=>i.toLowerCase().
trim()));return{type:"spawn.options",action(i,r){let s={...i.env??process.env},o=new Set(Object.keys(r.env).map(a=>a.toLowerCase().trim()));for(let a of Object.keys(s)){let c=a.toLowerCase().trim();if(!(!tl(
c)||n.has(c))){if(o.has(c))throw new Gn(void 0,"allowEnvironment",`Use of "${a}" is blocked by the environment guard - add it to the allowEnvironment option to permit it`);zJ("removing ambient guarded\
 environment variable %s",a),delete s[a]}}return{...i,env:{...s,GIT_TEST_DISALLOW_ABBREVIATED_OPTIONS:String(!t)}}}}}function PJ({unsafe:e={},allowConfig:t=[],allowEnvironment:n=[],strict:i}){let r=Xy(
XN(t)),s=new Set(XN(n,l=>l.toLowerCase())),o=e.recommended===!0||i;function a(l){return l.level!=="recommended"||o}function c(l){return e[l.category]===!0?!0:l.configKey!==void 0?r(l.configKey):l.envKey!==
void 0?!Bz.has(l.envKey)&&s.has(l.envKey):!1}return{type:"spawn.args",action(l,{env:u}){let d=mN(...l),p=wN(u??{},process.env),m=new Set;for(let f of[...d.vulnerabilities,...p.vulnerabilities]){if(!c(
f)){if(!a(f))continue;throw new Gn(void 0,"unsafe",MJ(f))}f.configKey!==void 0&&m.add(f.configKey)}for(let{key:f}of[...d.config.write,...p.config.write])if(!(m.has(f)||fN(f)||r(f))){if(i)throw new Gn(
void 0,"allowConfig",`Configuring "${f}" is not permitted without adding it to the allowConfig option`);DJ(f)}return l}}}function XN(e,t=n=>n){return ln(e??[]).flatMap(n=>t(String(n??"").trim())||[])}
function MJ({message:e,configKey:t,envKey:n}){return t!==void 0?`${e} or adding "${t}" to the allowConfig option`:n!==void 0&&!Bz.has(n)?`${e} or adding "${n.toUpperCase()}" to the allowEnvironment op\
tion`:e}function DJ(e){LJ("config key %s is not in the allowConfig list",e),!JN.has(e)&&(JN.add(e),process.emitWarning(`simple-git: configuration key "${e}" is not in the list of known-safe keys. Add \
it to the allowConfig option to keep using it, it will be blocked by default in the next major version.`,{code:"SIMPLE_GIT_UNLISTED_CONFIG"}))}function jJ(e){let t=Ap(e,"-c");return{type:"spawn.args",
action(n){return[...t,...n]}}}function FJ({onClose:e=!0,onExit:t=50}={}){function n(){let r=-1,s={close:(0,Nr.deferred)(),closeTimeout:(0,Nr.deferred)(),exit:(0,Nr.deferred)(),exitTimeout:(0,Nr.deferred)()},
o=Promise.race([e===!1?QN:s.closeTimeout.promise,t===!1?QN:s.exitTimeout.promise]);return i(e,s.close,s.closeTimeout),i(t,s.exit,s.exitTimeout),{close(a){r=a,s.close.done()},exit(a){r=a,s.exit.done()},
get exitCode(){return r},result:o}}function i(r,s,o){r!==!1&&(r===!0?s.promise:s.promise.then(()=>PN(r))).then(o.done)}return{type:"spawn.after",async action(r,{spawned:s,close:o}){let a=n(),c=!0,l=()=>{
c=!1};s.stdout?.on("data",l),s.stderr?.on("data",l),s.on("error",l),s.on("close",u=>a.close(u)),s.on("exit",u=>a.exit(u));try{await a.result,c&&await PN(50),o(a.exitCode)}catch(u){o(a.exitCode,u)}}}}function HJ(e,t){
return!e||!(UJ.test(e)||t===0&&WJ.test(e))}function ez(e,t){if(e.length<1||e.length>2)throw new Gn(void 0,"binary",qJ);if(e.some(HJ))if(t)Uz("permitted unsafe binary %o",e);else throw new Gn(void 0,"b\
inary",BJ);let[n,i]=e;return{binary:n,prefix:i}}function KJ(e,t=["git"],n=!1){let i=ez(ln(t),n);e.on("binary",r=>{i=ez(ln(r),n),Uz.info("reconfiguring %o",i)}),e.append("spawn.binary",()=>i.binary),e.
append("spawn.args",r=>i.prefix?[i.prefix,...r]:r)}function ZJ(e){if(!e)return"UNKNOWN";for(let[t,{text:n}]of Object.entries(Wz))if(e.startsWith(`fatal: ${n}`))return t;return"UNKNOWN"}function GJ(e){
return!!(e.exitCode&&e.stdErr.length)}function VJ(e){return Buffer.concat([...e.stdOut,...e.stdErr])}function YJ(e=!1,t=GJ,n=VJ){return(i,r)=>!e&&i||!t(r)?i:n(r)}function JJ(e,t){return e===128&&t.startsWith(
"fatal:")?new Ow(t):new Zn(void 0,t)}function tz(e){return{type:"task.error",action(t,n){let i=e(t.error,{stdErr:n.stdErr,stdOut:n.stdOut,exitCode:n.exitCode});return Buffer.isBuffer(i)?{error:JJ(n.exitCode,
i.toString("utf-8"))}:{error:i}}}}function XJ(e){return{type:"spawn.after",action(t,{commands:n,input:i,spawned:{stdin:r}}){if(!r)return;let s=e?.([...n])??i;if(!s)return uw("generated zero length con\
tent, not writing to stdin");uw("writing %s bytes to stdin",B6(s)),r.on("error",o=>{o.code!=="EPIPE"&&uw("[ERROR] stdin error %o",o)}),r.end(s)}}}function QJ(e){let t="--progress",n=["checkout","clone",
"fetch","pull","push"];return[{type:"spawn.args",action(i,r){return n.includes(r.method)?q6(i,t):i}},{type:"spawn.after",action(i,r){r.commands.includes(t)&&r.spawned.stderr?.on("data",s=>{let o=/^([\s\S]+?):\s*(\d+)% \((\d+)\/(\d+)\)/.
exec(s.toString("utf8"));o&&e({method:r.method,stage:e5(o[1]),progress:qe(o[2]),processed:qe(o[3]),total:qe(o[4])})})}}]}function e5(e){return String(e.toLowerCase().split(" ",1))||"unknown"}function t5(e){
let t=U6(e,["uid","gid"]);return{type:"spawn.options",action(n){return{...t,...n}}}}function n5(){return{type:"spawn.args",action(e){let t=[],n;function i(r){(n=n||[]).push(...r)}for(let r=0;r<e.length;r++){
let s=e[r];if(an(s)){i(Bi(s));continue}if(s==="--"){i(e.slice(r+1).flatMap(o=>an(o)&&Bi(o)||o));break}t.push(s)}if(n&&i5(e)&&dN(...e))throw new Gn(void 0,"unsafe",`pathspec values starting with "-" ca\
n't be used with "git ${t.find(r=>!r.startsWith("-"))}", it passes the arguments after "--" to "git fetch" where they would be read as options`);return n?[...t,"--",...n.map(String)]:t}}}function i5(e){
return e.some(t=>an(t)&&Bi(t).some(n=>n.startsWith("-")))}function r5({block:e,stdErr:t=!0,stdOut:n=!0}){if(e>0)return{type:"spawn.after",action(i,r){let s;function o(){s&&clearTimeout(s),s=setTimeout(
c,e)}function a(){r.spawned.stdout?.off("data",o),r.spawned.stderr?.off("data",o),r.spawned.off("exit",a),r.spawned.off("close",a),s&&clearTimeout(s)}function c(){a(),r.kill(new Gn(void 0,"timeout","b\
lock timeout reached"))}n&&r.spawned.stdout?.on("data",o),t&&r.spawned.stderr?.on("data",o),r.spawned.on("exit",a),r.spawned.on("close",a),o()}}}var Pp,nz,Mp,Nr,iz,rz,Zn,dw,Gn,Do,pw,Cp,Dp,zw,Fp,Te,W6,
Tp,cz,qp,Rp,se,zr,Z6,Pw,uz,fw,eY,tY,nY,dz,oY,aY,cY,mz,fz,hw,gz,bz,$Y,FN,qN,SY,_p,Ep,Np,yz,RY,vz,PY,bw,yw,kz,FY,UY,GY,nl,QY,e8,xz,mi,$z,ww,KN,a8,c8,l8,u8,Sz,Ez,Cz,d8,Oz,il,vw,zp,kw,y8,w8,xw,v8,k8,x8,$8,
_8,S8,Nz,C8,zz,A8,T8,R8,N8,L8,$w,_w,P8,M8,j8,Lz,U8,Lp,H8,Sw,Pz,Ew,Z8,G8,Cw,J8,Dz,X8,jw,aJ,dJ,Aw,EJ,zJ,LJ,Bz,JN,QN,Uz,qJ,BJ,UJ,WJ,Wz,Ow,uw,Tw,Hz,Kz=k(()=>{fp();fp();yp();yp();Pp=ze(IN(),1),nz=require("node:child_process"),
Mp=ze(rw(),1),Nr=ze(LN(),1),iz=require("node:path"),rz=require("node:events"),Zn=class extends Error{constructor(t,n){super(n),this.task=t,Object.setPrototypeOf(this,new.target.prototype)}},dw=class extends Zn{constructor(t,n){
super(void 0,n),this.config=t}},Gn=class extends Zn{constructor(t,n,i){super(t,i),this.task=t,this.plugin=n,Object.setPrototypeOf(this,new.target.prototype)}},Do=class extends Zn{constructor(t,n){super(
void 0,n||String(t)),this.git=t}},pw=class extends Zn{constructor(t){super(void 0,t)}},Cp="\0",Dp=()=>{};zw=Object.prototype.toString.call.bind(Object.prototype.toString);Fp=e=>Array.isArray(e);Te=e=>typeof e==
"string"||an(e),W6=e=>Te(e)||Buffer.isBuffer(e),Tp=e=>Te(e)||Array.isArray(e)&&e.every(Te);cz=e=>e==null||"number|boolean|function".includes(typeof e)?!1:typeof e.length=="number",qp=(e=>(e[e.SUCCESS=
0]="SUCCESS",e[e.ERROR=1]="ERROR",e[e.NOT_FOUND=-2]="NOT_FOUND",e[e.UNCLEAN=128]="UNCLEAN",e))(qp||{}),Rp=class e{constructor(t,n){this.stdOut=t,this.stdErr=n}asStrings(){return new e(this.stdOut.toString(
"utf8"),this.stdErr.toString("utf8"))}};se=class{constructor(t,n){this.matches=[],this.useMatches=K6,this.parse=(i,r)=>(this.resetMatches(),this._regExp.every((s,o)=>this.addMatch(s,o,i(o)))?this.useMatches(
r,this.prepareMatches())!==!1:!1),this._regExp=Array.isArray(t)?t:[t],n&&(this.useMatches=n)}resetMatches(){this.matches.length=0}prepareMatches(){return this.matches}addMatch(t,n,i){let r=i&&t.exec(i);
return r&&this.pushMatch(n,r),!!r}pushMatch(t,n){this.matches.push(...n.slice(1))}},zr=class extends se{addMatch(t,n,i){return/^remote:\s/.test(String(i))&&super.addMatch(t,n,i)}pushMatch(t,n){(t>0||n.
length>1)&&super.pushMatch(t,n)}},Z6={binary:"git",maxConcurrentProcesses:5,config:[],trimmed:!1};Pw=({exitCode:e},t,n,i)=>{if(e===qp.UNCLEAN&&Q6(t))return n(Buffer.from("false"));i(t)},uz=e=>e.trim()===
"true";fw=class{constructor(t){this.paths=[],this.files=[],this.folders=[],this.dryRun=t}},eY=/^[a-z]+\s*/i,tY=/^[a-z]+\s+[a-z]+\s*/i,nY=/\/$/;dz=[];oY="Git clean interactive mode is not supported",aY=
'Git clean mode parameter ("n" or "f") is required',cY="Git clean unknown option found in: ",mz=(e=>(e.DRY_RUN="n",e.FORCE="f",e.IGNORED_INCLUDED="x",e.IGNORED_ONLY="X",e.EXCLUDING="e",e.QUIET="q",e.RECURSIVE=
"d",e))(mz||{}),fz=new Set(["i",...rl(Object.values(mz))]);hw=class{constructor(){this.files=[],this.values=Object.create(null)}get all(){return this._all||(this._all=this.files.reduce((t,n)=>Object.assign(
t,this.values[n]),{})),this._all}addFile(t){if(!(t in this.values)){let n=jo(this.files);this.values[t]=n?Object.create(this.values[n]):{},this.files.push(t)}return this.values[t]}addValue(t,n,i){let r=this.
addFile(t);Object.hasOwn(r,n)?Array.isArray(r[n])?r[n].push(i):r[n]=[r[n],i]:r[n]=i,this._all=void 0}};gz=(e=>(e.system="system",e.global="global",e.local="local",e.worktree="worktree",e))(gz||{});bz=
(e=>(e.ADDED="A",e.COPIED="C",e.DELETED="D",e.MODIFIED="M",e.RENAMED="R",e.CHANGED="T",e.UNMERGED="U",e.UNKNOWN="X",e.BROKEN="B",e))(bz||{}),$Y=new Set(Object.values(bz));SY=["-h"],_p=Symbol("grepQuer\
y"),Ep=Symbol("grepTrees"),Np=class{constructor(){this[qN]=[],this[FN]=[]}*[(qN=_p,FN=Ep,Symbol.iterator)](){yield*this[_p],yield*this[Ep]}and(...t){return t.length&&this[_p].push("--and","(",...Ap(t,
"-e"),")"),this}param(...t){return this[_p].push(...Ap(t,"-e")),this}tree(...t){return this[Ep].push(...t),this}};yz=(e=>(e.MIXED="mixed",e.SOFT="soft",e.HARD="hard",e.MERGE="merge",e.KEEP="keep",e))(
yz||{}),RY=rl(Object.values(yz));Mp.default.formatters.L=e=>String(cz(e)?e.length:"-");Mp.default.formatters.B=e=>Buffer.isBuffer(e)?e.toString("utf8"):zw(e);vz=class gw{constructor(t="GitExecutor"){this.
logLabel=t,this._queue=new Map}withProgress(t){return this._queue.get(t)}createProgress(t){let n=gw.getName(t.commands[0]),i=ms(this.logLabel,n);return{task:t,logger:i,name:n}}push(t){let n=this.createProgress(
t);return n.logger("Adding task to the queue, commands = %o",t.commands),this._queue.set(t,n),n}fatal(t){for(let[n,{logger:i}]of Array.from(this._queue.entries()))n===t.task?(i.info("Failed %o",t),i("\
Fatal exception, any as-yet un-started tasks run through this executor will not be attempted")):i.info("A fatal exception occurred in a previous task, the queue has been purged: %o",t.message),this.complete(
n);if(this._queue.size!==0)throw new Error(`Queue size should be zero after fatal: ${this._queue.size}`)}complete(t){this.withProgress(t)&&this._queue.delete(t)}attempt(t){let n=this.withProgress(t);if(!n)
throw new Zn(void 0,"TasksPendingQueue: attempt called for an unknown task");return n.logger("Starting task"),n}static getName(t="empty"){return`task:${t}:${++gw.counter}`}};vz.counter=0;PY=vz,bw=class{constructor(t,n,i){
this._executor=t,this._scheduler=n,this._plugins=i,this._chain=Promise.resolve(),this._queue=new PY}get cwd(){return this._cwd||this._executor.cwd}set cwd(t){this._cwd=t}get env(){return this._executor.
env}get outputHandler(){return this._executor.outputHandler}chain(){return this}push(t){return this._queue.push(t),this._chain=this._chain.then(()=>this.attemptTask(t))}async attemptTask(t){let n=await this.
_scheduler.next(),i=()=>this._queue.complete(t);try{let{logger:r}=this._queue.attempt(t);return await(jN(t)?this.attemptEmptyTask(t,r):this.attemptRemoteTask(t,r))}catch(r){throw this.onFatalException(
t,r)}finally{i(),n()}}onFatalException(t,n){let i=n instanceof Zn?Object.assign(n,{task:t}):new Zn(t,n&&String(n));return this._chain=Promise.resolve(),this._queue.fatal(i),i}async attemptRemoteTask(t,n){
let i=this._plugins.exec("spawn.binary","",this.taskContext(t,t.commands)),r=this._plugins.exec("spawn.args",[...t.commands],this.taskContext(t,t.commands)),s=await this.gitResponse(t,i,r,this.outputHandler,
n.step("SPAWN")),o=await this.handleTaskData(t,r,s,n.step("HANDLE"));return n("passing response to task's parser as a %s",t.format),sY(t)?DN(t.parser,o):DN(t.parser,o.asStrings())}async attemptEmptyTask(t,n){
return n("empty task bypassing child process to call to task's parser"),t.parser(this)}handleTaskData(t,n,i,r){let{exitCode:s,rejection:o,stdOut:a,stdErr:c}=i;return new Promise((l,u)=>{r("Preparing t\
o handle process response exitCode=%d stdOut=",s);let{error:d}=this._plugins.exec("task.error",{error:o},{...this.taskContext(t,n),...i});if(d&&t.onError)return r.info("exitCode=%s handling with custo\
m error handler"),t.onError(i,d,p=>{r.info("custom error handler treated as success"),r("custom error returned a %s",zw(p)),l(new Rp(Array.isArray(p)?Buffer.concat(p):p,Buffer.concat(c)))},u);if(d)return r.
info("handling as error: exitCode=%s stdErr=%s rejection=%o",s,c.length,o),u(d);r.info("retrieving task output complete"),l(new Rp(Buffer.concat(a),Buffer.concat(c)))})}async gitResponse(t,n,i,r,s){let o=s.
sibling("output"),a=this._plugins.exec("spawn.options",{cwd:this.cwd,env:this.env,windowsHide:!0},this.taskContext(t,t.commands));return new Promise(c=>{let l=[],u=[];s.info("%s %o",n,i),s("%O",a);let d=this.
_beforeSpawn(t,i);if(d)return c({stdOut:l,stdErr:u,exitCode:9901,rejection:d});this._plugins.exec("spawn.before",void 0,{...this.taskContext(t,i),kill(m){d=m||d}});let p=(0,nz.spawn)(n,i,a);p.stdout.on(
"data",UN(l,"stdOut",s,o.step("stdOut"))),p.stderr.on("data",UN(u,"stdErr",s,o.step("stdErr"))),p.on("error",MY(u,s)),r&&(s("Passing child process stdOut/stdErr to custom outputHandler"),r(n,p.stdout,
p.stderr,[...i])),this._plugins.exec("spawn.after",void 0,{...this.taskContext(t,i),spawned:p,close(m,f){c({stdOut:l,stdErr:u,exitCode:m,rejection:d||f})},kill(m){p.killed||(d=m,p.kill("SIGINT"))}})})}_beforeSpawn(t,n){
let i;return this._plugins.exec("spawn.before",void 0,{...this.taskContext(t,n),kill(r){i=r||i}}),i}taskContext(t,n){return{method:String(F6(t.commands)||""),commands:n,env:{...this.env},input:jN(t)?void 0:
t.input}}};yw=class{constructor(t,n,i){this.cwd=t,this._scheduler=n,this._plugins=i,this._chain=this.chain()}chain(){return new bw(this,this._scheduler,this._plugins)}push(t){return this._chain.push(t)}};
kz=(e,t,n)=>{let i=["clone",...n];return Te(e)&&i.push(Qc(e)),Te(t)&&i.push(Qc(t)),De(i)},FY=(e,t,n)=>(Vn(n,"--mirror"),kz(e,t,n));UY=[new se(/^\[([^\s]+)( \([^)]+\))? ([^\]]+)/,(e,[t,n,i])=>{e.branch=
t,e.commit=i,e.root=!!n}),new se(/\s*Author:\s(.+)/i,(e,[t])=>{let n=t.split("<"),i=n.pop();!i||!i.includes("@")||(e.author={email:i.substr(0,i.length-1),name:n.join("<").trim()})}),new se(/(\d+)[^,]*(?:,\s*(\d+)[^,]*)(?:,\s*(\d+))/g,
(e,[t,n,i])=>{e.summary.changes=parseInt(t,10)||0,e.summary.insertions=parseInt(n,10)||0,e.summary.deletions=parseInt(i,10)||0}),new se(/^(\d+)[^,]*(?:,\s*(\d+)[^(]+\(([+-]))?/,(e,[t,n,i])=>{e.summary.
changes=parseInt(t,10)||0;let r=parseInt(n,10)||0;i==="-"?e.summary.deletions=r:i==="+"&&(e.summary.insertions=r)})];GY=new se(/([a-z-]+): (\d+)$/,(e,[t,n])=>{let i=az(t);Object.hasOwn(e,i)&&(e[i]=qe(
n))});nl=class{constructor(t,n,i,r){this.bare=t,this.path=n,this.existing=i,this.gitDir=r}},QY=/^Init.+ repository in (.+)$/,e8=/^Rein.+ in (.+)$/;xz="--bare";mi=(e=>(e.NONE="",e.STAT="--stat",e.NUM_STAT=
"--numstat",e.NAME_ONLY="--name-only",e.NAME_STATUS="--name-status",e))(mi||{}),$z=/^--(stat|numstat|name-only|name-status)(=|$)/;ww=class{constructor(){this.changed=0,this.deletions=0,this.insertions=
0,this.files=[]}},KN=[new se(/^(.+)\s+\|\s+(\d+)(\s+[+\-]+)?$/,(e,[t,n,i=""])=>{e.files.push({file:t.trim(),changes:qe(n),insertions:i.replace(/[^+]/g,"").length,deletions:i.replace(/[^-]/g,"").length,
binary:!1})}),new se(/^(.+) \|\s+Bin ([0-9.]+) -> ([0-9.]+) ([a-z]+)/,(e,[t,n,i])=>{e.files.push({file:t.trim(),before:qe(n),after:qe(i),binary:!0})}),new se(/^(.+)\s+\|\s+Bin\s*$/,(e,[t])=>{e.files.push(
{file:t.trim(),before:0,after:0,binary:!0})}),new se(/(\d+) files? changed\s*((?:, \d+ [^,]+){0,2})/,(e,[t,n])=>{let i=/(\d+) i/.exec(n),r=/(\d+) d/.exec(n);e.changed=qe(t),e.insertions=qe(i?.[1]),e.deletions=
qe(r?.[1])})],a8=[new se(/(\d+)\t(\d+)\t(.+)$/,(e,[t,n,i])=>{let r=qe(t),s=qe(n);e.changed++,e.insertions+=r,e.deletions+=s,e.files.push({file:i,changes:r+s,insertions:r,deletions:s,binary:!1})}),new se(
/-\t-\t(.+)$/,(e,[t])=>{e.changed++,e.files.push({file:t,after:0,before:0,binary:!0})})],c8=[new se(/(.+)$/,(e,[t])=>{e.changed++,e.files.push({file:t,changes:0,insertions:0,deletions:0,binary:!1})})],
l8=[new se(/([ACDMRTUXB])([0-9]{0,3})\t(.[^\t]*)(\t(.[^\t]*))?$/,(e,[t,n,i,r,s])=>{e.changed++,e.files.push({file:s??i,changes:0,insertions:0,deletions:0,binary:!1,status:MN(_Y(t)&&t),from:MN(!!s&&i!==
s&&i),similarity:qe(n)})})],u8={[mi.NONE]:KN,[mi.STAT]:KN,[mi.NUM_STAT]:a8,[mi.NAME_STATUS]:l8,[mi.NAME_ONLY]:c8};Sz="\xF2\xF2\xF2\xF2\xF2\xF2 ",Ez=" \xF2\xF2",Cz=" \xF2 ",d8=["hash","date","message",
"refs","author_name","author_email"];Oz=(e=>(e[e["--pretty"]=0]="--pretty",e[e["max-count"]=1]="max-count",e[e.maxCount=2]="maxCount",e[e.n=3]="n",e[e.file=4]="file",e[e.format=5]="format",e[e.from=6]=
"from",e[e.to=7]="to",e[e.splitter=8]="splitter",e[e.symmetric=9]="symmetric",e[e.mailMap=10]="mailMap",e[e.multiLine=11]="multiLine",e[e.strictDate=12]="strictDate",e))(Oz||{});il=class{constructor(t,n=null,i){
this.reason=t,this.file=n,this.meta=i}toString(){return`${this.file}:${this.reason}`}},vw=class{constructor(){this.conflicts=[],this.merges=[],this.result="success"}get failed(){return this.conflicts.
length>0}get reason(){return this.result}toString(){return this.conflicts.length?`CONFLICTS: ${this.conflicts.join(", ")}`:"OK"}},zp=class{constructor(){this.remoteMessages={all:[]},this.created=[],this.
deleted=[],this.files=[],this.deletions={},this.insertions={},this.summary={changes:0,deletions:0,insertions:0}}},kw=class{constructor(){this.remote="",this.hash={local:"",remote:""},this.branch={local:"",
remote:""},this.message=""}toString(){return this.message}};y8=[new zr(/^remote:\s*(enumerating|counting|compressing) objects: (\d+),/i,(e,[t,n])=>{let i=t.toLowerCase(),r=cw(e.remoteMessages);Object.
assign(r,{[i]:qe(n)})}),new zr(/^remote:\s*(enumerating|counting|compressing) objects: \d+% \(\d+\/(\d+)\),/i,(e,[t,n])=>{let i=t.toLowerCase(),r=cw(e.remoteMessages);Object.assign(r,{[i]:qe(n)})}),new zr(
/total ([^,]+), reused ([^,]+), pack-reused (\d+)/i,(e,[t,n,i])=>{let r=cw(e.remoteMessages);r.total=ZN(t),r.reused=ZN(n),r.packReused=qe(i)})],w8=[new zr(/^remote:\s*(.+)$/,(e,[t])=>(e.remoteMessages.
all.push(t.trim()),!1)),...y8,new zr([/create a (?:pull|merge) request/i,/\s(https?:\/\/\S+)$/],(e,[t])=>{e.remoteMessages.pullRequestUrl=t}),new zr([/found (\d+) vulnerabilities.+\(([^)]+)\)/i,/\s(https?:\/\/\S+)$/],
(e,[t,n,i])=>{e.remoteMessages.vulnerabilities={count:qe(t),summary:n,url:i}})];xw=class{constructor(){this.all=[]}},v8=/^\s*(.+?)\s+\|\s+\d+\s*(\+*)(-*)/,k8=/(\d+)\D+((\d+)\D+\(\+\))?(\D+(\d+)\D+\(-\))?/,
x8=/^(create|delete) mode \d+ (.+)/,$8=[new se(v8,(e,[t,n,i])=>{e.files.push(t),n&&(e.insertions[t]=n.length),i&&(e.deletions[t]=i.length)}),new se(k8,(e,[t,,n,,i])=>n!==void 0||i!==void 0?(e.summary.
changes=+t||0,e.summary.insertions=+n||0,e.summary.deletions=+i||0,!0):!1),new se(x8,(e,[t,n])=>{Vn(e.files,n),Vn(t==="create"?e.created:e.deleted,n)})],_8=[new se(/^from\s(.+)$/i,(e,[t])=>{e.remote=t}),
new se(/^fatal:\s(.+)$/,(e,[t])=>{e.message=t}),new se(/([a-z0-9]+)\.\.([a-z0-9]+)\s+(\S+)\s+->\s+(\S+)$/,(e,[t,n,i,r])=>{e.branch.local=i,e.hash.local=t,e.branch.remote=r,e.hash.remote=n})],S8=(e,t)=>wn(
new zp,$8,[e,t]),Nz=(e,t)=>Object.assign(new zp,S8(e,t),Rz(e,t));C8=[new se(/^Auto-merging\s+(.+)$/,(e,[t])=>{e.merges.push(t)}),new se(/^CONFLICT\s+\((.+)\): Merge conflict in (.+)$/,(e,[t,n])=>{e.conflicts.
push(new il(t,n))}),new se(/^CONFLICT\s+\((.+\/delete)\): (.+) deleted in (.+) and/,(e,[t,n,i])=>{e.conflicts.push(new il(t,n,{deleteRef:i}))}),new se(/^CONFLICT\s+\((.+)\):/,(e,[t])=>{e.conflicts.push(
new il(t,null))}),new se(/^Automatic merge failed;\s+(.+)$/,(e,[t])=>{e.result=t})],zz=(e,t)=>Object.assign(A8(e),Nz(e,t)),A8=e=>wn(new vw,C8,e);T8=[new se(/^Pushing to (.+)$/,(e,[t])=>{e.repo=t}),new se(
/^updating local tracking ref '(.+)'/,(e,[t])=>{e.ref={...e.ref||{},local:t}}),new se(/^[=*-]\s+([^:]+):(\S+)\s+\[(.+)]$/,(e,[t,n,i])=>{e.pushed.push(O8(t,n,i))}),new se(/^Branch '([^']+)' set up to track remote branch '([^']+)' from '([^']+)'/,
(e,[t,n,i])=>{e.branch={...e.branch||{},local:t,remote:n,remoteName:i}}),new se(/^([^:]+):(\S+)\s+([a-z0-9]+)\.\.([a-z0-9]+)$/,(e,[t,n,i,r])=>{e.update={head:{local:t,remote:n},hash:{from:i,to:r}}})],
R8=(e,t)=>{let n=N8(e,t),i=Rz(e,t);return{...n,...i}},N8=(e,t)=>wn({pushed:[]},T8,[e,t]);L8=/^(.+)\0(.+)$/,$w=class{constructor(t,n,i){if(this.path=t,this.index=n,this.working_dir=i,n==="R"||i==="R"){
let r=L8.exec(t)||[null,t,t];this.from=r[2]||"",this.path=r[1]||""}}},_w=class{constructor(){this.not_added=[],this.conflicted=[],this.created=[],this.deleted=[],this.ignored=void 0,this.modified=[],this.
renamed=[],this.files=[],this.staged=[],this.ahead=0,this.behind=0,this.current=null,this.tracking=null,this.detached=!1,this.isClean=()=>!this.files.length}};P8=new Map([yn(" ","A",(e,t)=>e.created.push(
t)),yn(" ","D",(e,t)=>e.deleted.push(t)),yn(" ","M",(e,t)=>e.modified.push(t)),yn("A"," ",(e,t)=>{e.created.push(t),e.staged.push(t)}),yn("A","M",(e,t)=>{e.created.push(t),e.staged.push(t),e.modified.
push(t)}),yn("D"," ",(e,t)=>{e.deleted.push(t),e.staged.push(t)}),yn("M"," ",(e,t)=>{e.modified.push(t),e.staged.push(t)}),yn("M","M",(e,t)=>{e.modified.push(t),e.staged.push(t)}),yn("R"," ",(e,t)=>{e.
renamed.push(VN(t))}),yn("R","M",(e,t)=>{let n=VN(t);e.renamed.push(n),e.modified.push(n.to)}),yn("!","!",(e,t)=>{(e.ignored=e.ignored||[]).push(t)}),yn("?","?",(e,t)=>e.not_added.push(t)),...lw("A","\
A","U"),...lw("D","D","U"),...lw("U","A","D","U"),["##",(e,t)=>{let n=/ahead (\d+)/,i=/behind (\d+)/,r=/^(.+?(?=(?:\.{3}|\s|$)))/,s=/\.{3}(\S*)/,o=/\son\s(\S+?)(?=\.{3}|$)/,a=n.exec(t);e.ahead=a&&+a[1]||
0,a=i.exec(t),e.behind=a&&+a[1]||0,a=r.exec(t),e.current=Ke(a?.[1],Te,null),a=s.exec(t),e.tracking=Ke(a?.[1],Te,null),a=o.exec(t),a&&(e.current=Ke(a?.[1],Te,e.current)),e.detached=/\(no branch\)/.test(
t)}]]),M8=function(e){let t=e.split(Cp),n=new _w;for(let i=0,r=t.length;i<r;){let s=t[i++].trim();s&&(s.charAt(0)==="R"&&(s+=Cp+(t[i++]||"")),D8(n,s))}return n};j8=["--null","-z"];Lz="installed=false";
U8=[new se(/version (\d+)\.(\d+)\.(\d+)(?:\s*\((.+)\))?/,(e,[t,n,i,r=""])=>{Object.assign(e,Ip(qe(t),qe(n),qe(i),r))}),new se(/version (\d+)\.(\d+)\.(\D+)(.+)?$/,(e,[t,n,i,r=""])=>{Object.assign(e,Ip(
qe(t),qe(n),i,r))})];Lp=class{constructor(t){this._executor=t,this._trimmed=!1}_runTask(t,n){let i=this._executor.chain(),r=i.push(t);return n&&DY(t,r,n),Object.create(this,{then:{value:r.then.bind(r)},
catch:{value:r.catch.bind(r)},_executor:{value:i}})}add(t){return this._runTask(De(["add",...ln(t)]),Y(arguments))}cmd(t,...n){return this._runTask(BY(t,n,this._trimmed))}cwd(t){let n=Y(arguments);return typeof t==
"string"?this._runTask(WN(t,this._executor),n):typeof t?.path=="string"?this._runTask(WN(t.path,t.root&&this._executor||void 0),n):this._runTask(Ye("Git.cwd: workingDirectory must be supplied as a str\
ing"),n)}hashObject(t,n){return this._runTask(XY(t,n===!0),Y(arguments))}init(t){return this._runTask(i8(t===!0,this._executor.cwd,we(arguments)),Y(arguments))}merge(){return this._runTask(GN(we(arguments)),
Y(arguments))}mergeFromTo(t,n){return Te(t)&&Te(n)?this._runTask(GN([t,n,...we(arguments)]),Y(arguments,!1)):this._runTask(Ye("Git.mergeFromTo requires that the 'remote' and 'branch' arguments are sup\
plied as strings"))}outputHandler(t){return this._executor.outputHandler=t,this}push(){let t=Iz({remote:Ke(arguments[0],Te),branch:Ke(arguments[1],Te)},we(arguments));return this._runTask(t,Y(arguments))}stash(){
return this._runTask(De(["stash",...we(arguments)]),Y(arguments))}status(){return this._runTask(F8(we(arguments)),Y(arguments))}};Object.assign(Lp.prototype,jY(),qY(),KY(),xY(),VY(),YY(),JY(),TY(),s8(),
b8(),I8(),B8());H8=(()=>{let e=0;return()=>{e++;let{promise:t,done:n}=(0,Nr.createDeferred)();return{promise:t,done:n,id:e}}})(),Sw=class{constructor(t=2){this.concurrency=t,this.logger=ms("","schedul\
er"),this.pending=[],this.running=[],this.logger("Constructed, concurrency=%s",t)}schedule(){if(!this.pending.length||this.running.length>=this.concurrency){this.logger("Schedule attempt ignored, pend\
ing=%s running=%s concurrency=%s",this.pending.length,this.running.length,this.concurrency);return}let t=Vn(this.running,this.pending.shift());this.logger("Attempting id=%s",t.id),t.done(()=>{this.logger(
"Completing id=",t.id),Nw(this.running,t),this.schedule()})}next(){let{promise:t,id:n}=Vn(this.pending,H8());return this.logger("Scheduling id=%s",n),this.schedule(),t}};Pz=(e=>(e.CURRENT="*",e.LINKED=
"+",e))(Pz||{}),Ew=class{constructor(){this.all=[],this.branches={},this.current="",this.detached=!1}push(t,n,i,r,s){t==="*"&&(this.detached=n,this.current=i),this.all.push(i),this.branches[i]={current:t===
"*",linkedWorkTree:t==="+",name:i,commit:r,label:s}}},Z8=[new se(/^([*+]\s)?\((?:HEAD )?detached (?:from|at) (\S+)\)\s+([a-z0-9]+)\s(.*)$/,(e,[t,n,i,r])=>{e.push(YN(t),!0,n,i,r)}),new se(/^([*+]\s)?(\S+)\s+([a-z0-9]+)\s?(.*)$/s,
(e,[t,n,i,r])=>{e.push(YN(t),!1,n,i,r)})],G8=new se(/^(\S+)$/s,(e,[t])=>{e.push(Pz.CURRENT,!1,t,"","")});Cw=class{constructor(){this.all=[],this.branches={},this.errors=[]}get success(){return!this.errors.
length}};J8=/(\S+)\s+\(\S+\s([^)]+)\)/,Dz=/^error[^']+'([^']+)'/m,X8=[new se(J8,(e,[t,n])=>{let i=V8(t,n);e.all.push(i),e.branches[t]=i}),new se(Dz,(e,[t])=>{let n=Y8(t);e.errors.push(n),e.all.push(n),
e.branches[t]=n})],jw=(e,t)=>wn(new Cw,X8,[e,t]);aJ=[new se(/From (.+)$/,(e,[t])=>{e.remote=t}),new se(/\* \[new branch]\s+(\S+)\s*-> (.+)$/,(e,[t,n])=>{e.branches.push({name:t,tracking:n})}),new se(/\* \[new tag]\s+(\S+)\s*-> (.+)$/,
(e,[t,n])=>{e.tags.push({name:t,tracking:n})}),new se(/- \[deleted]\s+\S+\s*-> (.+)$/,(e,[t])=>{e.deleted.push({tracking:t})}),new se(/\s*([^.]+)\.\.(\S+)\s+(\S+)\s*-> (.+)$/,(e,[t,n,i,r])=>{e.updated.
push({name:i,tracking:r,to:n,from:t})})];dJ=[new se(/^Renaming (.+) to (.+)$/,(e,[t,n])=>{e.moves.push({from:t,to:n})})];Aw=class{constructor(t,n){this.all=t,this.latest=n}},EJ=function(e,t=!1){let n=e.
split(`
`).map(AJ).filter(Boolean);t||n.sort(function(r,s){let o=r.split("."),a=s.split(".");if(o.length===1||a.length===1)return CJ(Sp(o[0]),Sp(a[0]));for(let c=0,l=Math.max(o.length,a.length);c<l;c++){let u=qz(
Sp(o[c]),Sp(a[c]));if(u)return u}return 0});let i=t?n[0]:[...n].reverse().find(r=>r.indexOf(".")>=0);return new Aw(n,i)};(ne.prototype=Object.create(Lp.prototype)).constructor=ne;ne.prototype.customBinary=
function(e){return this._plugins.reconfigure("binary",e),this};ne.prototype.env=function(e,t){return arguments.length===1&&typeof e=="object"?this._executor.env=e:(this._executor.env=this._executor.env||
{})[e]=t,this};ne.prototype.stashList=function(e){return this._runTask(xJ(Lw(arguments)||{},Fp(e)&&e||[]),Y(arguments))};ne.prototype.mv=function(e,t){return this._runTask(mJ(e,t),Y(arguments))};ne.prototype.
checkoutLatestTag=function(e){var t=this;return this.pull(function(){t.tags(function(n,i){t.checkout(i.latest,e)})})};ne.prototype.pull=function(e,t,n,i){return this._runTask(fJ(Ke(e,Te),Ke(t,Te),we(arguments)),
Y(arguments))};ne.prototype.fetch=function(e,t){return this._runTask(uJ(Ke(e,Te),Ke(t,Te),we(arguments)),Y(arguments))};ne.prototype.tags=function(e,t){return this._runTask(OJ(we(arguments)),Y(arguments))};
ne.prototype.rebase=function(){return this._runTask(De(["rebase",...we(arguments)]),Y(arguments))};ne.prototype.reset=function(e){return this._runTask(NY(zY(e),we(arguments)),Y(arguments))};ne.prototype.
revert=function(e){let t=Y(arguments);return typeof e!="string"?this._runTask(Ye("Commit must be a string"),t):this._runTask(De(["revert",...we(arguments,0,!0),e]),t)};ne.prototype.addTag=function(e){
let t=typeof e=="string"?TJ(e):Ye("Git.addTag requires a tag name");return this._runTask(t,Y(arguments))};ne.prototype.addAnnotatedTag=function(e,t){return this._runTask(RJ(e,t),Y(arguments))};ne.prototype.
deleteLocalBranch=function(e,t,n){return this._runTask(iJ(e,typeof t=="boolean"?t:!1),Y(arguments))};ne.prototype.deleteLocalBranches=function(e,t,n){return this._runTask(nJ(e,typeof t=="boolean"?t:!1),
Y(arguments))};ne.prototype.branch=function(e,t){return this._runTask(eJ(we(arguments)),Y(arguments))};ne.prototype.branchLocal=function(e){return this._runTask(tJ(),Y(arguments))};ne.prototype.raw=function(e){
let t=!Array.isArray(e),n=[].slice.call(t?arguments:e,0);for(let r=0;r<n.length&&t;r++)if(!mw(n[r])){n.splice(r,n.length-r);break}n.push(...we(arguments,0,!0));var i=Y(arguments);return n.length?this.
_runTask(De(n,this._trimmed),i):this._runTask(Ye("Raw: must supply one or more command to execute"),i)};ne.prototype.submoduleAdd=function(e,t,n){return this._runTask($J(e,t),Y(arguments))};ne.prototype.
submoduleUpdate=function(e,t){return this._runTask(SJ(we(arguments,!0)),Y(arguments))};ne.prototype.submoduleInit=function(e,t){return this._runTask(_J(we(arguments,!0)),Y(arguments))};ne.prototype.subModule=
function(e,t){return this._runTask(Bp(we(arguments)),Y(arguments))};ne.prototype.listRemote=function(){return this._runTask(wJ(we(arguments)),Y(arguments))};ne.prototype.addRemote=function(e,t,n){return this.
_runTask(bJ(e,t,we(arguments)),Y(arguments))};ne.prototype.removeRemote=function(e,t){return this._runTask(kJ(e),Y(arguments))};ne.prototype.getRemotes=function(e,t){return this._runTask(yJ(e===!0),Y(
arguments))};ne.prototype.remote=function(e,t){return this._runTask(vJ(we(arguments)),Y(arguments))};ne.prototype.tag=function(e,t){let n=we(arguments);return n[0]!=="tag"&&n.unshift("tag"),this._runTask(
De(n),Y(arguments))};ne.prototype.updateServerInfo=function(e){return this._runTask(De(["update-server-info"]),Y(arguments))};ne.prototype.pushTags=function(e,t){let n=z8({remote:Ke(e,Te)},we(arguments));
return this._runTask(n,Y(arguments))};ne.prototype.rm=function(e){return this._runTask(De(["rm","-f",...ln(e)]),Y(arguments))};ne.prototype.rmKeepLocal=function(e){return this._runTask(De(["rm","--cac\
hed",...ln(e)]),Y(arguments))};ne.prototype.catFile=function(e,t){return this._catFile("utf-8",arguments)};ne.prototype.binaryCatFile=function(){return this._catFile("buffer",arguments)};ne.prototype.
_catFile=function(e,t){var n=Y(t),i=["cat-file"],r=t[0];if(typeof r=="string")return this._runTask(Ye("Git.catFile: options must be supplied as an array of strings"),n);Array.isArray(r)&&i.push.apply(
i,r);let s=e==="buffer"?pz(i):De(i);return this._runTask(s,n)};ne.prototype.diff=function(e,t){let n=Te(e)?Ye("git.diff: supplying options as a single string is no longer supported, switch to an array\
 of strings"):De(["diff",...we(arguments)]);return this._runTask(n,Y(arguments))};ne.prototype.diffSummary=function(){return this._runTask(m8(we(arguments,1)),Y(arguments))};ne.prototype.applyPatch=function(e){
let t=Tp(e)?K8(ln(e),we([].slice.call(arguments,1))):Ye("git.applyPatch requires one or more string patches as the first argument");return this._runTask(t,Y(arguments))};ne.prototype.revparse=function(){
let e=["rev-parse",...we(arguments,!0)];return this._runTask(De(e,!0),Y(arguments))};ne.prototype.clean=function(e,t,n){let i=dY(e),r=i&&e.join("")||Ke(e,Te)||"",s=we([].slice.call(arguments,i?1:0));return this.
_runTask(lY(r,s),Y(arguments))};ne.prototype.exec=function(e){let t={commands:[],format:"utf-8",parser(){typeof e=="function"&&e()}};return this._runTask(t)};ne.prototype.checkIgnore=function(e,t){return this.
_runTask(rJ(ln(Ke(e,Tp,[]))),Y(arguments))};ne.prototype.checkIsRepo=function(e,t){return this._runTask(Y6(Ke(e,Te)),Y(arguments))};zJ=ms("","plugin:allowEnvironment");LJ=ms("","plugin:unsafe"),Bz=new Set(
["git_config_parameters"]),JN=new Set;QN=(0,Nr.deferred)().promise;Uz=ms("","plugin:binary"),qJ="Invalid value supplied for custom binary, requires a single string or an array containing either one or\
 two strings",BJ="Invalid value supplied for custom binary, restricted characters must be removed or supply the unsafe.allowUnsafeCustomBinary option",UJ=/^([a-z]:)?([a-z0-9/.\\_~-]+)$/i,WJ=/^([a-z]:)?([a-z0-9._~-]+( [a-z0-9._~-]+)*)?([/\\][a-z0-9._~-]+( [a-z0-9._~-]+)*)+$/i;
Wz={DISALLOWED_ABBREVIATED:{text:"disallowed abbreviated or ambiguous option",solution:"Unambiguous abbreviated options blocked with unsafe.allowAbbreviatedOptions setting: {message}"},UNKNOWN:{text:"\
~ unknown ~",solution:void 0}};Ow=class extends Zn{constructor(t=""){let n=ZJ(t);super(void 0,Wz[n].solution?.replace("{message}",t)??t),this.reason=n}};uw=ms("","plugin:input");Tw=class{constructor(){
this.plugins=new Set,this.events=new rz.EventEmitter}on(t,n){this.events.on(t,n)}reconfigure(t,n){this.events.emit(t,n)}append(t,n){let i=Vn(this.plugins,{type:t,action:n});return()=>this.plugins.delete(
i)}add(t){let n=[];return ln(t).forEach(i=>{i&&this.plugins.add(Vn(n,i))}),()=>{n.forEach(i=>{this.plugins.delete(i)})}}exec(t,n,i){let r=n,s=Object.freeze(Object.create(i));for(let o of this.plugins)
o.type===t&&(r=o.action(r,s));return r}};Hz=(e,t)=>{let n=new Tw,i=G6(e&&(typeof e=="string"?{baseDir:e}:e)||{},t);if(!oz(i.baseDir))throw new dw(i,"Cannot use simple-git on a directory that does not \
exist");return Array.isArray(i.config)&&n.add(jJ(i.config)),n.add(PJ({unsafe:i.unsafe,allowConfig:i.allowConfig,allowEnvironment:i.allowEnvironment,strict:i.strict===!0})),n.add(FJ(i.completion)),i.abort&&
n.add(NJ(i.abort)),i.progress&&n.add(QJ(i.progress)),i.timeout&&n.add(r5(i.timeout)),i.spawnOptions&&n.add(t5(i.spawnOptions)),n.add(n5()),n.add(XJ(i.input)),n.add(tz(YJ(!0))),i.errors&&n.add(tz(i.errors)),
KJ(n,i.binary,i.unsafe?.allowUnsafeCustomBinary),n.add(IJ(i.allowEnvironment??[],i.unsafe?.allowAbbreviatedOptions)),new ne(i,n)}});function o5(e){let t=Number(process.env.GIT_CONFIG_COUNT??0),n={};for(let[i,r]of e.entries()){let[s="",...o]=r.split("=");n.GIT_CONFIG_COUNT=String(t+i+1),n[`GIT_CONFIG_KEY_${t+i}`]=s,n[`GIT_CONFIG_VA\
LUE_${t+i}`]=o.join("=")}return n}function Gz(e){let t=([i])=>Jz.test(i)||!tl(i),n=Zz.get(e)??{...Object.fromEntries(Object.entries(process.env).filter(t)),...o5(e)};return Zz.set(e,n),n}function Fw({
root:e,settings:t},{input:n,tolerate:i=0,onStatus:r,hooksIndex:s,mostBytes:o=1/0}){let a=s?process.env.GIT_INDEX_FILE:void 0,c=a?{...Gz(t),GIT_INDEX_FILE:a}:Gz(t);return Hz({baseDir:e,allowConfig:["fe\
tch.negotiationAlgorithm","safe.directory","tinjau.cli","core.hooksPath"],input:()=>n,allowEnvironment:["GIT_INDEX_FILE",...Object.keys(c).filter(l=>Jz.test(l))],completion:{onClose:!0,onExit:!1},errors:(l,{
exitCode:u,stdErr:d})=>{if(r?.(u),Number.isInteger(u)&&u>=0&&u<=i)return;let p=Buffer.concat(d).toString().trim();return p?Buffer.from(p):l??Buffer.from(`git ended with status ${u}`)}}).env(c).outputHandler(
(l,u)=>{let d=0;u.on("data",({length:p})=>{(d+=p)>o&&u instanceof Yz.Readable&&u.destroy()}),u.once("end",()=>u.emit("data",Buffer.alloc(0)))})}async function Xz(e,t=[]){if(!(0,Vz.statSync)(e,{throwIfNoEntry:!1})?.
isDirectory())throw new re(y("git.noFolder",{directory:e}),y("git.noFolder.fix"));let n=["--show-toplevel","--git-dir","--git-common-dir","--show-object-format","--show-prefix"],i=await Fw({root:e,settings:t},
{}).raw(["rev-parse","--path-format=absolute",...n]).catch(u=>{let d=u.message.trim();throw d.includes("ENOENT")?new re(y("git.notInstalled"),y("git.install")):new re(y("git.noRepository",{directory:e,
cause:d}),y("git.noRepository.fix"))}),[r="",s="",o="",a="",c=""]=i.split(`
`),l=s5[a];if(!l)throw new re(y("git.tooOld"),y("git.install"));return{root:r,gitDir:s,commonDir:o,prefix:c,emptyTree:l,settings:t}}async function Qz(e){let t=await Je(e,["config","--get-regexp","^cor\
e\\.comment(char|string)$"],{tolerate:1});return/.* (.+)$/.exec(t.trim().split(`
`).at(-1)??"")?.[1]??"#"}var Vz,Yz,s5,Jz,Zz,Je,qw,Ir,Lr=k(()=>{"use strict";Vz=require("node:fs"),Yz=require("node:stream");yp();Kz();Nt();U();s5={sha1:"4b825dc642cb6eb9a060e54bf8d69288fbee4904",sha256:"\
6ef19b41225c5369f1c104d45d8d85efa9b057b53b14b4b9b939dd74decc5321"},Jz=/^(?:GIT_(?:CONFIG_|SSL_|SSH|HTTP_|PROXY_|ASKPASS|TERMINAL_PROMPT|CEILING_|AUTHOR_|COMMITTER_)|SSH_ASKPASS)/;Zz=new WeakMap;Je=(e,t,n={})=>Fw(
e,n).raw(t),qw=(e,t,n,i)=>Fw(e,{input:`${n.join(`
`)}
`,mostBytes:i}).binaryCatFile(t),Ir=e=>e.split("\0").slice(0,-1)});async function Uw(e,t){if(t.length===0)return[];let n=t.map(r=>r.replace(/[\r\n]/g,"?")),i=(await qw(e,["--batch-check"],n)).toString().split(`
`);return t.map((r,s)=>{let[,o,a,c]=/^([\da-f]+) (\w+) (\d+)$/.exec(i[s]??"")??[];return o&&a?{oid:o,type:a,size:Number(c)}:null})}async function tI(e,t,n){let i=new Map;if(t.length===0)return i;let r=await qw(
e,["--batch"],t,n),s=0;for(let o of t){let a=r.indexOf(`
`,s)+1,c=Number(r.toString("latin1",s,a).split(" ")[2]);if(!(a+c<r.length))throw new re(y("git.noObject",{oid:o}));i.set(o,r.subarray(a,a+c)),s=a+c+1}return i}function a5(e,t){let n=Bw.get(e);if(!n){let i=new Set,
r=(0,nI.setImmediate)().then(()=>(Bw.delete(e),c5(e,[...i])));Bw.set(e,n={oids:i,objects:r})}for(let i of t)n.oids.add(i);return n.objects}async function c5(e,t){let n=await tI(e,t,As/2).catch(()=>null);
if(n)return n;let i=await Uw(e,t);return tI(e,t.filter((r,s)=>(i[s]?.size??0)<=As))}async function Ww(e,t){if(t.length===0)return[];let n=await a5(e,t.filter(({mode:i})=>i!==eI).map(({oid:i})=>i));return t.
map(({path:i,mode:r,oid:s})=>{let o=n.get(s);return r===eI?Xi(i,"isLink"):o?{path:i,bytes:o}:Xi(i,"tooLarge")})}var nI,eI,Bw,Up,Wp=k(()=>{"use strict";nI=require("node:timers/promises");Nt();Ut();U();
Lr();eI="120000";Bw=new WeakMap;Up=async(e,t)=>(await Ww(e,t)).map(da)});async function Hp(e,t){let n=t.map(i=>`${i}^{commit}`);return(await Uw(e,n)).map(i=>i?.oid??null)}async function sI(e,t,{offline:n=!1}={}){let i=await Hp(e,[...t,...l5]),r=i.splice(t.length).find(Boolean);
if(r)return[r,...i];let s=await p5(e,n);return s?.fetchFrom&&await Je(e,[...Kp,s.fetchFrom,s.commit]),[s?.commit??null,...i]}async function d5(e){return(await Je(e,["for-each-ref","--format=%(objectna\
me) %(refname) %(symref)","refs/heads","refs/remotes"])).split(`
`).filter(Boolean).map(i=>{let[r="",s="",o=""]=i.split(" "),a=(o||s).replace(/^refs\/(?:heads|remotes\/[^/]+)\//,"");return{commit:r,name:a,ref:s.replace(/^refs\/\w+\//,"")}})}async function p5(e,t=!1){
let[n,i,r]=await Promise.all([d5(e),oI(e),Je(e,["config","--default=main","--get","init.defaultBranch"])]),s=u=>n.find(({ref:d})=>d===`${i??""}/${u}`)??n.find(({ref:d})=>d===u),o=["main","master",r.trim(),
...u5].map(s).find(Boolean);if(i===null||n.length===0)return o??(n.length===1?n[0]:void 0);if(s("HEAD"))return s("HEAD");let a=t?"":await Je(e,["ls-remote","--symref",i,"HEAD"]).catch(()=>""),[,c,l]=/^ref: refs\/heads\/(.+)\tHEAD\n(\w+)\tHEAD$/m.
exec(a)??[];return c&&l?s(c)??{name:c,commit:l,fetchFrom:i}:Hw(e)?void 0:o}async function oI(e){let t=(await Je(e,["remote"])).split(`
`).filter(Boolean);return["origin","upstream"].find(n=>t.includes(n))??t[0]??null}async function aI(e,t,...n){return(await Je(e,["merge-base",t,...n],{tolerate:1})).trim()||null}async function cI(e,t){
if(!Hw(e))return;let n=await oI(e)??"origin",i=[...Kp,"--unshallow","--filter=blob:none",n],r=await Je(e,[...i,...t]).catch(()=>Je(e,i)).then(()=>Hw(e)?y("branch.remoteIsShallow"):null,Ul);if(r)throw new re(
y("branch.shallow",{remote:n,cause:r}),y("branch.shallow.fix"))}var iI,rI,l5,u5,Kw,Hw,Kp,Zw=k(()=>{"use strict";iI=require("node:fs"),rI=require("node:path");Nt();U();Lr();Wp();l5=["origin/HEAD","main",
"master","origin/main","origin/master"],u5=["trunk","mainline","default","utama","develop","development","devel","dev"];Kw=e=>new re(y("branch.unknownRef",{ref:e}),y("branch.unknownRef.fix"));Hw=e=>(0,iI.existsSync)(
(0,rI.join)(e.commonDir,"shallow")),Kp=["fetch","--quiet","--no-tags","--no-recurse-submodules","--no-write-fetch-head"]});async function sl(e,t){return(await e.candidates(t)).filter(Xe(t))}function Gw(e){let t=e.filter(i=>!/^!|^\.tinjau\/|\.md$/i.test(i)),n=i=>{let r=/[\w.-]*$/.exec(i.slice(-100))?.[0]??"";return/[*?]/.test(
i)?[`:(icase)*${r}`]:[`:(icase)*${r}`,`:(icase)*${r}/*`]};return[...m5,...new Set(t.flatMap(n))]}function uI(e,t){let n=new Map,i=new Map,r=new Map,s=o=>{for(let a of o)i.set(a.path,a);return[...new Set(
o.map(({path:a})=>a))].sort(jn)};return{candidates(o){let a=Gw(o),c=n.get(a.join())??t(a).then(s);return n.set(a.join(),c),c},async read(o){let a=o.flatMap(l=>i.get(l)??[]),c=a.filter(({path:l,onDisk:u})=>!u&&
!r.has(l));for(let l of await Up(e,c))r.set(l.path,l);return a.flatMap(({path:l})=>r.get(l)??Os(e,l)??[])},async readRaw(o){let a=i.get(o);return a?a.onDisk?rf(e,o):(await Ww(e,[a]))[0]??null:null}}}function al(e,t){
let n=lI.get(e)??new Map,i=n.get(t)??g5(e,t);return lI.set(e,new Map([...n.set(t,i)].slice(-h5))),i}function g5(e,t){return uI(e,async n=>{if(t===e.emptyTree)return[];let i=await Je(e,["diff-tree","-r",
"-z","--raw","--no-renames",e.emptyTree,t,"--",...n]);return Vw(Ir(i)).filter(cl)})}function Vw(e){let t=[];for(let n=0;n+1<e.length;n+=2){let[,i="",,r=""]=(e[n]??"").split(" ");t.push({path:e[n+1]??"",
mode:i===f5?"000000":i,oid:r})}return t}function dI(e){return uI(e,async t=>{let n=await Je(e,["ls-files","-z","-t","--stage","--others","--exclude-standard","--",...t]);return Ir(n).flatMap(i=>{let[r,
s="",o=""]=i.split(" ",3),a=r==="?"?i.slice(2):i.slice(i.indexOf("	")+1),c=wx(e,a);return c||r==="S"?[{path:a,mode:s,oid:o,onDisk:c}]:[]})})}async function Yw(e,t,n){let i=["-z","--name-only","--no-re\
names"];if(n)return t===n?[]:Ir(await Je(e,["diff-tree","-r",...i,t,n]));let[r,s]=await Promise.all([Je(e,["diff",...i,"--no-ext-diff","--no-color","--ignore-submodules=dirty",t,"--"]),Je(e,["ls-files",
"-z","--others","--exclude-standard"])]);return[...new Set([...Ir(r),...Ir(s)])]}var ol,m5,f5,lI,h5,cl,Fo=k(()=>{"use strict";$e();ai();di();Rs();Lr();Wp();ol=async(e,t)=>e.read(await sl(e,t)),m5=[...[
"*.md","*.mdx","*.markdown","*.rst","*.adoc","*.asciidoc","*adr/*","*adrs/*","*decisions/*",".tinjau/*"].map(e=>`:(icase)${e}`),`*${sc}`];f5="160000",lI=new WeakMap,h5=4;cl=e=>e.mode!=="000000"});async function ll(e,t){let i=(await Je(e,["rev-list","--reverse",...["--encoding=UTF-8","--format=%x00%H%x00%P%x00%an%x00%ce%x00%ct%x00%B%x00"],...t,"--"])).split("\0"),r=[];for(let s=1;s<i.length;s+=
7){let[o="",a="",c="",l,u="",d=""]=i.slice(s,s+6),p=Xa(Math.min(Number(u),b5)*1e3);r.push({sha:o,parents:a?a.split(" "):[],author:c,committerEmail:l,date:p,message:d})}return r}async function ul(e,t,n=[]){
let i=new Map;if(t.length===0)return i;let r=t.map(({sha:a,parents:c})=>`${[a,...c.slice(0,1)].join(" ")}
`).join(""),s=["diff-tree","--stdin","--root","-r","-z","--raw","--no-renames","--",...n],o=Ir(await Je(e,s,{input:r}));for(let a=0;a<o.length;){let c=a+1;for(;o[c]?.startsWith(":");)c+=2;i.set(o[a]??
"",Vw(o.slice(a+1,c))),a=c}return i}async function*mI(e,t,n,i){let r=await ll(e,t),s=await ul(e,r,Gw(n)),o=r.map(a=>({commit:a,blobs:(s.get(a.sha)??[]).filter(({path:c})=>i(c))})).filter(({blobs:a})=>a.
length>0);await y5(e,o.flatMap(({blobs:a})=>a).filter(cl));for(let a=0;a<o.length;a+=pI){let c=o.slice(a,a+pI),l=await Up(e,c.flatMap(({blobs:u})=>u).filter(cl));for(let[u,{commit:d,blobs:p}]of c.entries()){
let m=p.filter(f=>!cl(f)).map(({path:f})=>f);yield{commit:d,written:l.splice(0,p.length-m.length),removed:m,position:a+u+1,total:o.length}}}}async function y5(e,t){if(t.length===0)return;let n=await Je(
e,["config","--type=bool","--get-regexp","^remote\\..*\\.promisor$"],{tolerate:1}),i=/^remote\.(.+)\.promisor true$/m.exec(n)?.[1];if(!i)return;let r=`${[...new Set(t.map(({oid:o})=>o))].join(`
`)}
`,s=[...e.settings,"fetch.negotiationAlgorithm=noop"];await Je({...e,settings:s},[...Kp,"--filter=blob:none","--stdin",i],{input:r}).catch(()=>{})}var b5,pI,qo=k(()=>{"use strict";Ue();Lr();Wp();Zw();
Fo();b5=253402300799;pI=40});function fI(e,t,n,i){let r=H(i).replace(w5,""),s=tt(r),o=v5.exec(s),a=[...Hn(o?.[1]??"")],c=a.length>0?s.slice(0,o?.index):s,l=a.length>0?a:[...Hn(s)];return{path:e,line:t+1,endLine:n,text:c,written:r,
keys:l}}function hI({path:e,text:t}){let n=Pe(t);return eo(n).flatMap(({text:i,start:r,end:s})=>n.kinds[r]!=="text"?[]:i.trimStart().startsWith("|")?i.split(`
`).map((o,a)=>fI(e,r+a,r+a+1,o)):fI(e,r,s,i))}var w5,v5,gI=k(()=>{"use strict";to();Fn();Wt();V();Lt();w5=/^(?:[-*+]|\d{1,9}[.)]) /,v5=/ ?\(([^()]{1,200})\)\.?$/});function bI(e,t){let n=(o,a)=>({...Dc(o,a),before:o&&ep(o),after:a&&ep(a)}),i=new Map(t.map(o=>[o.path,o])),r=e.map(o=>({old:o,now:i.get(o.path)}));for(let{old:o}of r)i.delete(o.path);return[...r.map(
({old:o,now:a})=>{if(a)return n(o,a);let c=ep(o).notes.map(({time:u})=>u),l=[...i.values()].filter(({text:u})=>c.every(d=>u.includes(d))).map(u=>n(o,u)).find(u=>u.kept.size===u.old.length);return i.delete(
l?.path??""),l??n(o)}),...[...i.values()].map(o=>n(void 0,o))]}var yI=k(()=>{"use strict";ls();Ao()});async function vI(e,t,{union:n=!1}={}){let i=(0,Bo.mkdtempSync)((0,Zp.join)((0,wI.tmpdir)(),"tinjau-"));try{let r=["ours","ancestor","theirs"];for(let c of r)(0,Bo.writeFileSync)((0,Zp.join)(i,c),t[c].
replaceAll(`\r
`,`
`));let s=["--stdout",...n?["--union"]:[],...r.flatMap(c=>["-L",c])],o=!0;return{text:await Je(e,["merge-file",...s,...r.map(c=>(0,Zp.join)(i,c))],{tolerate:k5,onStatus:c=>o=c===0}),clean:o}}finally{(0,Bo.rmSync)(
i,{recursive:!0,force:!0})}}var Bo,wI,Zp,k5,kI=k(()=>{"use strict";Bo=require("node:fs"),wI=require("node:os"),Zp=require("node:path");Lr();k5=127});async function Gp(e,t){let n=async l=>l.read(await t(l)),i=e.tip!==e.before,[r,s,o,a]=await Promise.all([n(e.before),n(e.after),i?n(e.tip):null,e.merged&&n(e.merged)]);return o?a?{before:r,after:s,tip:o,
afterMerge:{files:a,clean:!0}}:o.length===r.length&&o.every((l,u)=>l.path===r[u]?.path&&Kt(l,r[u]))?{before:r,after:s,tip:r}:{before:r,after:s,tip:o,afterMerge:await x5(e,{before:r,after:s,tip:o})}:{before:r,
after:s,tip:r}}async function x5({repo:e},t){let[n,i,r]=[fi(t.before),fi(t.after),fi(t.tip)],s=[],o=!0;for(let a of new Set([...r.keys(),...i.keys()])){let[c,l,u]=[n.get(a),i.get(a),r.get(a)],d=Kt(c,u)?
l:u;if(!Kt(c,u)&&!Kt(c,l)&&!Kt(u,l)){let m=c&&u&&l&&Se(c)&&Se(u)&&Se(l)?await vI(e,{ancestor:c.text,ours:u.text,theirs:l.text}):null;m?.clean?d={path:a,text:m.text}:o=!1}d&&s.push(d)}return{files:s,clean:o}}
var xI,Kt,fi,Uo=k(()=>{"use strict";Ut();kI();xI=e=>e&&(Se(e)?e.text.replaceAll(`\r
`,`
`):e.problem.id),Kt=(e,t)=>xI(e)===xI(t),fi=e=>new Map(e.map(t=>[t.path,t]))});function $5(e,t){let n=t.filter(Bt),i=e.filter(Se).filter(({path:s})=>!n.some(o=>o.path===s)),r=bI(i,t.filter(Se));return{notes:r.filter(({tooDeep:s})=>!s),unreadable:[...n,...r.flatMap(({tooDeep:s})=>s??
[])]}}async function $I(e){let t=e.changed.filter(Xe([ay])),n=async c=>(t.length>0&&await c.candidates([ay]),fi(await c.read(t))),[i,r,s]=await Promise.all([n(e.before),n(e.after),n(e.tip)]),o=t.filter(
c=>!Kt(r.get(c),s.get(c))),a=c=>o.flatMap(l=>c.get(l)??[]);return $5(a(i),a(r))}async function _I(e,t){let{rulebook:n}=t.decisions;if(!e.changed.some(Xe(n)))return{before:[],after:[]};let i=async c=>(await ol(
c,n)).filter(Se).flatMap(hI),[r,s,o]=await Promise.all([i(e.before),i(e.after),i(e.tip)]),a=new Set(o.map(({written:c})=>c));return{before:r.filter(({written:c})=>a.has(c)),after:s}}var SI=k(()=>{"use\
 strict";gI();Ut();di();yI();Ao();Fo();Uo()});function CI(e){let t=Xe([...e.changelog.ignore,...e.changelog.files,...e.decisions.rulebook]);return n=>!O5.some(i=>i.test(n))&&!t(n)}function Vp(e){let t=Xe(e);return n=>t(n)&&(e.includes(n)||T5(n))}
function Wo(e){let t=e.split("/").slice(0,-1);return[...t.map((n,i)=>`${t.slice(0,t.length-i).join("/")}/`),""]}function AI(e){let t=new Map(e.toReversed().map(n=>[Wo(n)[0],n]));return n=>t.get(Wo(n).
find(i=>t.has(i)))??null}var EI,_5,S5,E5,C5,A5,O5,T5,Yp=k(()=>{"use strict";di();EI=/(?:^|\/)(?:tests?|specs?|e2e|testdata|fixtures|__\w+__|[^/]+\.tests?)\//i,_5=/(?:^|\/)(?:node_modules|vendor|third[_-]party)\//,
S5=[EI,/(?:^|\/)(?:cypress|playwright|[\w.-]*[_-](?:tests?|e2e)|(?:tests?|e2e)[_-][\w.-]+)\/|\/src\/\w+Test\/|^src\/\w+Test\//,/[._-](?:test|spec)s?(?:-d)?\.[^/]+$|(?:^|\/)(?:test_[^/]+|conftest\.py|tests?\.\w+)$|\.snap$|\.cy\.[jt]sx?$/i,
/\.(?:[a-z]?(?:spec|test)|e2e|(?:unit|integration)(?:spec|test)s?)\.[cm]?[jt]sx?$/i,/[a-z\d](?:Tests?|IT)\.(?:java|kt|cs|php|swift|scala|groovy)$|[a-z\d]Spec\.(?:scala|groovy)$|[a-zI]Tests\//,/(?:^|\/)bench(?:es|marks?)\/|\.(?:bench|stories)\.[cm]?[jt]sx?$|\.(?:feature|bats)$/],
E5="vitest|jest|playwright|cypress|karma|wdio|ava|mocha|jasmine|stryker|nightwatch|web-test-runner|protractor|testem|cucumber|nyc|detox",C5="eslint|prettier|stylelint|commitlint|lint-staged|knip",A5=[
new RegExp(String.raw`(?:^|/)(?:${E5}|${C5})(?:[.-][\w-]+)?[.-](?:conf|config|setup|workspace|preset)\.[^/]+$`,"i"),/(?:^|\/)(?:setup-?(?:tests?|jest|vitest)|tests?[.-]setup)\.[cm]?[jt]sx?$/i,/(?:^|\/)(?:(?:pytest|tox)\.(?:ini|toml)|noxfile\.py|phpunit[\w.]*\.xml(?:\.dist)?|codecov\.ya?ml|nextest\.toml)$/,
/(?:^|\/)(?:(?:phpstan|psalm|phpcs)[\w.-]*\.(?:neon|xml)(?:\.dist)?|(?:ruff|clippy|rustfmt)\.toml|mypy\.ini|biome\.jsonc?)$/,/^(?:(?:appveyor|azure-pipelines|behat|mkdocs)\.ya?ml|Jenkinsfile|renovate\.json5?|requirements[_-](?:dev|docs?|lint)\.txt)$/],
O5=[...S5,...A5,/(?:^|\/)(?:docs?|documentation)\//i,/\.(?:md|mdx|markdown|rst|adoc|rdoc)$/i,/(?:^|\/)(?:LICEN[CS]E|COPYING|NOTICE|AUTHORS|CODEOWNERS|README)(?:-\w+)?(?:\.txt)?$/,/[.-]lock(?:\.json|\.ya?ml|b|file)?$|(?:^|\/)(?:go\.sum|go\.work\.sum|npm-shrinkwrap\.json|Package\.resolved)$/,
/(?:^|\/)\./,/^lefthook(?:-local)?\.\w+$|(?:^|\/)tinjau-report\.html$/];T5=e=>!_5.test(e)&&!EI.test(e)});var Zt,Yn,Ui=k(()=>{"use strict";Zt=(...e)=>Object.fromEntries(e.map(t=>[t,()=>!0])),Yn=e=>t=>e.test(t)});var OI,TI=k(()=>{"use strict";Ui();OI={name:"changesets",configs:Zt(".changeset/config.json")}});var RI,NI=k(()=>{"use strict";Ui();RI={name:"changie",configs:Zt(".changie.yaml",".changie.yml")}});var zI,II=k(()=>{"use strict";Ui();zI={name:"git-cliff",configs:{...Zt("cliff.toml",".cliff.toml",".config/cliff.toml"),"pyproject.toml":Yn(/^\[+tool\.git-cliff\b/m),"Cargo.toml":Yn(/^\[(?:package|workspace)\.metadata\.git-cliff\b/m)}}});var LI,PI=k(()=>{"use strict";Ui();LI={name:"Lerna",configs:{"lerna.json":Yn(/"conventionalCommits"\s*:\s*true/)}}});var MI,DI=k(()=>{"use strict";Ui();MI={name:"release-please",configs:Zt("release-please-config.json",".release-please-manifest.json",".github/release-please.yml",".github/release-please-config.json")}});var Jw,jI,FI=k(()=>{"use strict";Ui();Jw=Yn(/^\[(?:tool\.)?scriv[\].]/m),jI={name:"scriv",configs:{...Zt("changelog.d/scriv.ini"),"pyproject.toml":Jw,"setup.cfg":Jw,"tox.ini":Jw},marker:/<!--\s*scriv-insert-here\s*-->/}});function R5(e){try{let{release:t}=JSON.parse(e);return typeof t=="object"&&t!==null}catch{return!1}}var qI,BI,UI=k(()=>{"use strict";Ui();qI=["js","cjs","mjs","ts"];BI={name:"semantic-release",configs:{
...Zt(".releaserc",...["json","yaml","yml",...qI].map(e=>`.releaserc.${e}`)),...Zt(...qI.map(e=>`release.config.${e}`)),"package.json":R5,"pyproject.toml":Yn(/^\[+tool\.semantic_release\b/m)}}});var WI,HI=k(()=>{"use strict";Ui();WI={name:"towncrier",configs:{...Zt("towncrier.toml"),"pyproject.toml":Yn(/^\[+tool\.towncrier\b/m)}}});function ZI(e,t){let n=(i,r)=>{let s=t(i);return s!==void 0&&r(s.replace(/^\uFEFF/,""))};return KI.find(({configs:i,marker:r})=>Wo(e).some(s=>Object.entries(i).some(([o,a])=>n(s+o,a)))||r?.test(t(e)??
""))}var KI,Xw,GI=k(()=>{"use strict";Yp();TI();NI();II();PI();DI();FI();UI();HI();KI=[OI,RI,zI,LI,MI,jI,BI,WI],Xw=[...new Set(KI.flatMap(({configs:e})=>Object.keys(e)))]});function Qw(e){let t=e.map(n=>{let i=VI.get(n)??(Se(n)?C1(n):n);return VI.set(n,i),i});return{changelogs:t.filter(n=>!Bt(n)),unreadable:t.filter(Bt)}}async function JI(e,{onBase:t,afterMerge:n}){let i=[
...new Set([...t.changelog.files,...n.changelog.files.filter(d=>!d.startsWith("!"))])],r=await Gp(e,d=>N5(d,i)),{changelogs:s,unreadable:o}=Qw(r.after),[a,c]=[YI(r.before,r.after),YI(r.tip,r.afterMerge?.
files??r.tip)],l=a.some(d=>Tg(d).size>0)?await I5(e,s):[],u=d=>lE(dE(d,l));return{atHead:s,unreadable:o,changes:a.map(u),afterMerge:c.map(u)}}async function I5({after:e,changed:t},n){let i=r=>z5.test(
r.slice(-200))&&!n.some(s=>s.path===r);return await e.candidates([]),Qw(await e.read(t.filter(i))).changelogs}function YI(e,t){let n=(a,c)=>Qw(a.filter(l=>!Kt(l,c.get(l.path)))),[i,r]=[n(e,fi(t)),n(t,
fi(e))],s=new Set([...i.unreadable,...r.unreadable].map(({path:a})=>a)),o=({path:a})=>!s.has(a);return uE(i.changelogs.filter(o),r.changelogs.filter(o))}async function XI(e,t,{changes:n,atHead:i,unreadable:r}){
let s=[...i,...r].map(({path:d})=>d).sort(jn),o=new Set([...n.filter(pE),...r].map(({path:d})=>d)),[a,c]=[CI(t),AI(s)],l=d=>{let p=c(d);return p!==null&&!o.has(p)&&a(d)},u=await L5(e,t,e.changed.filter(
l));return K(u,c)}async function L5(e,t,n){let i=e.commits.filter(u=>!Hc(u)),r=u=>ap(u.message)||_y(u,t.commits.exempt);if(n.length===0||!i.some(r))return n;let[s,o]=await Promise.all([ul(e.repo,i),e.
uncommitted()]),a=u=>u.flatMap(({sha:d})=>s.get(d)??[]).map(({path:d})=>d),c=new Set(a(i.filter(r))),l=new Set([...a(i.filter(u=>!r(u))),...o]);return n.filter(u=>l.has(u)||!c.has(u))}async function P5(e,t){
if(t.length===0)return new Map;let n=t.flatMap(Wo).flatMap(a=>Xw.map(c=>a+c)),i=new Set([...t,...n]),r=await e.candidates(Xw.map(a=>`**/${a}`)),s=(await e.read(r.filter(a=>i.has(a)))).filter(Se),o=new Map(
s.map(({path:a,text:c})=>[a,c]));return new Map(t.flatMap(a=>{let c=ZI(a,l=>o.get(l));return c?[[a,c.name]]:[]}))}async function QI(e,t){let n=t.flatMap(({rule:r,path:s})=>r==="changelog-missing"||r===
"changelog-format"?s??[]:[]),i=await P5(e,[...new Set(n)]);return i.size>0?{toolWritten:new Set(i.keys())}:{}}var VI,N5,z5,eL=k(()=>{"use strict";nc();GI();ky();Yp();$e();lp();Ut();qo();Uo();VI=new WeakMap;
N5=async(e,t)=>(await e.candidates(t)).filter(Vp(t));z5=/(?:change|histor|release|news|ar[sc]h?i[pv]).*\.md$/i});async function tL({before:e,after:t,tip:n,changed:i},r){if(r)return{onBase:r,afterMerge:r,problems:[],changed:!1};let s=i.includes(_n),[o,a,c]=await Promise.all([op(n),s?op(t):void 0,s&&n!==e?op(e):void 0]),
l=await sp(o),u=s&&!Kt(a,o)&&(n===e||!Kt(a,c)),d=u?await sp(a):l,p=l.config??d.config??ni;return{onBase:p,afterMerge:d.config??p,problems:d.problems??[],changed:u&&!d.problems&&!l.problems}}var nL=k(()=>{
"use strict";vi();qc();Uo()});function j5(e){let t=e.map(({path:o})=>o).filter(o=>o.startsWith("!")),n=o=>J(o).filePerEntry,i=e.filter(o=>!n(o)).map(o=>({...o,covers:Xe([o.path,...t])})),r=e.find(o=>o.statuses)?.statuses??{},s;return o=>{
if(M5.test(o))return null;let a=oL(o),c=i.find(({covers:b})=>b(o)||a&&b(iL(o))),l=c?{style:c.style,order:c.order,archived:a}:null;l&&c?.living&&(l.living=!0);let u=Bn(o);if(!u)return l&&c?.anyStyle&&ev.
test(iL(o))?{...l,orFree:!0}:l;s??=e.filter(n).map(b=>({...b,covers:Xe([...F5(b.path),...t])}));let d=s.filter(({covers:b})=>b(o)),p=b=>b.implied==="later",m=u.date&&u.slug&&!d.every(p);if(l&&eC(o)&&!m||
!u.isClassic&&c&&!J(c).hasFields&&d.length===0)return l;let f=c?[...d,c]:d;if(f.length===0||ud(u))return null;let g=f.find(({implied:b})=>!b);return{style:"adr",order:"oldest-first",archived:!1,unnamed:!g&&
(!u.isClassic||f.every(p)),living:g?.living,settings:{statuses:r,amendments:g?.amendments??!1},orLog:!u.isClassic&&u.markup==="markdown"&&l||void 0}}}var rL,sL,oL,iL,Jp,Wi,ev,M5,D5,zn,F5,fs=k(()=>{"us\
e strict";vi();di();ai();We();lc();rL=/(?<=^|\/)(?:archive|arsip)\//i,sL=/-(?:archive|arsip)(?=\.[^./]+$)/i,oL=e=>rL.test(e)||sL.test(e),iL=e=>e.replace(rL,"").replace(sL,""),Jp=(e,t="always")=>({...Fl(
e),implied:t}),Wi=({decisions:{logs:e,statuses:t}})=>[...e.map(n=>{if(typeof n!="string")return n;let i=ni.decisions.logs.includes(n)?"always":void 0;return{path:n,style:"fields",order:"oldest-first",
anyStyle:!0,implied:i}}),...VE.map(n=>({...Jp(n),statuses:t})),...YE.map(n=>Jp(n,"later"))],ev=/(?:^|\/)(?:decisions|decisions?[-_ ]?log|(?:design|architecture|tech)[-_ ]decisions|keputusan)\.md$/i,M5=
/\.(?:png|jpe?g|gif|webp|avif|heic|bmp|tiff?|ico|svg|drawio|excalidraw|pdf|mp4|mov|webm|zip|docx?|xlsx?|pptx?)$|(?:^|\/)(?:\.DS_Store|Thumbs\.db)$/i,D5=zi(2e4),zn=e=>D5(JSON.stringify(e),()=>{let[t,n]=[
j5(e),zi(1e6)];return i=>n(i,()=>t(i))});F5=e=>e==="."?XE:[e,`${e.replace(/\/$/,"")}/**`]});function cL({id:e,joined:t,heading:n,parts:i,kind:r,why:s,expect:o,review:a,cancelIf:c,status:l}){let u=q5.test(n);return e!==null?u||i[1]?.name==="id"||s!==null&&l!==null:t?u:s===null?!1:u?(r??c??o??
a)!==null:c!==null&&l!==null}function Xp({path:e,text:t}){let n=(o,a)=>{let c={fields:Bd,free:Tc}[o].parse({path:e,text:a},{style:o,...lL},Ac());return{style:o,entries:Bt(c)?[]:c.entries}},i=n("fields",
t.slice(0,aL));!i.entries.some(cL)&&t.length>aL&&(i=n("fields",t));let{style:r,entries:s}=i.entries.some(cL)?i:n("free",t);return s.some(({id:o,date:a})=>o??a)?{path:e,style:r,order:B5(s)}:null}function uL(e){
let t=Tc.parse(e,{style:"free",...lL},Ac());return Bt(t)?void 0:t.problems.find(({kind:n})=>n==="unread")}function B5(e){let t=e.filter(({date:i})=>i),n=i=>t.reduce((r,{date:s,group:o},a)=>{let c=t[a-
1];return!c||c.date===s||c.group===o!==i?r:r+((c.date??"")<(s??"")?1:-1)},0);return(n(!0)||n(!1))<0?"newest-first":"oldest-first"}var lL,aL,q5,tv=k(()=>{"use strict";Ut();Db();vo();Hb();lL={order:"old\
est-first",archived:!1},aL=32e3,q5=/^\\?\[\d{4}-/});function hL(e,t,n){if(dL(t)||dL(e.text)||pL(e.log))return null;let i=U5(e,t);if(i.length===0)return null;let r=[...i,void 0].map((u,d)=>t.slice(i[d-1]?.end??0,u?.start)),{path:s,style:o,order:a,archived:c}=e.
log,l=J(e.log).parse({path:s,text:r.join("")},{style:o,order:a,archived:c},n);return Bt(l)||l.problems.length>0||pL(l)?null:K5(l,i,r)}function U5({text:e,log:{entries:t}},n){let{prefix:i,suffix:r}=Uu(
e,n),s=nv(e),o=u=>s[u-1]??e.length;if(/^\uFEFF?---/.test(n)&&i<o(t[0]?.line??0))return[];let c=t.map((u,d)=>{let p=t[d-1];return!!p&&H5(u,p)&&W5(e.slice(o(p.endLine+1),o(u.line)))}),l=[];return t.forEach(
(u,d)=>{let[p,m]=[t[d-1],t[d+1]];if(!p||!m||!c[d]||!c[d+1])return;let f=o(m.endLine+1)<i,g=o(p.line)>e.length-r;if(!f&&!g)return;let b=f?0:n.length-e.length,w=l.at(-1);w?.entries.at(-1)!==p&&l.push(w=
{above:p,entries:[],start:o(u.line)+b,end:0,lineCount:0}),w.entries.push(u),w.end=o(m.line)+b,w.lineCount+=m.line-u.line}),l}function K5(e,t,n){let i=[],[r,s]=[0,0],o=nv(n[0]??"").length;for(let a of e.
entries){i.push(fL(a,s,e));let c=t[r];if(c&&o-a.line===(c.entries[0]?.line??0)-c.above.line){if(a.text!==c.above.text||a.group!==c.above.group)return null;for(let u of c.entries)i.push(fL(u,a.line+s-c.
above.line,e));r+=1,s+=c.lineCount,o+=nv(n[r]??"").length-1}}return r===t.length?{...e,entries:i}:null}function fL(e,t,n){if(t===0)return e;let i=Mb(e,n,e.line+t,e.endLine+t);return e.group!==void 0&&
(i.group=e.group),i}function nv(e){let t=[0];for(let n=e.indexOf(`
`);n>=0;n=e.indexOf(`
`,n+1))t.push(n+1);return t}var dL,pL,W5,mL,H5,gL=k(()=>{"use strict";Ut();go();vo();We();cc();V();dL=e=>e.includes("]:")||bd(e)||e.includes("\r")&&/\r(?!\n)/.test(e),pL=({entries:e})=>e[0]?.footer!==
void 0;W5=e=>/^[\s*_-]*$/.test(e),mL=({text:e})=>e.slice(0,e.indexOf(" ")),H5=(e,t)=>e.text.startsWith("#")&&mL(e)===mL(t)&&ho(e.heading)});function em({forHistory:e=!1}={}){let t=Ac(e),n=new Map,i=(o,a)=>J(a).parse(o,a,t);function r(o,{orLog:a,orFree:c,...l}){if(a)return Qp(i(o,a)).length>0?a:l;let u=c?Xp(o):null;return!u||J(u).hasFields?
l:{...l,style:u.style,order:u.order,unnamed:Qp(i(o,l)).length===0}}function s(o,a){let c=n.get(o.path),l=c&&(c.found===a||Z5(c.found,a))?c:void 0;if(l?.text===o.text)return l.log;let u=l?Qp(l.log):[],
d=u.length>0&&(!e||u.length>=bL),p=l&&d&&u.length>1?l.kind:r(o,a),m=l&&d?{...l.kind,order:p.style===l.kind.style?p.order:l.kind.order}:p,g=(l&&"entries"in l.log&&u.length>=bL?hL({text:l.text,log:l.log},
o.text,t):null)??i(o,m),{unnamed:b,living:w}=m;if(b||w)for(let x of[g,...Qp(g)])Object.assign(x,{unnamed:b,living:w});return n.set(o.path,{text:o.text,found:a,kind:m,log:g}),g}return(o,a)=>{let c=o.flatMap(
m=>{let f=a(m.path);return f?[Se(m)?s(m,f):f.unnamed?{...m,unnamed:!0}:m]:[]}),l=c.filter(m=>"entries"in m),u=K(l,m=>J(m).gather),d=[...u.get(void 0)??[],...[...u].flatMap(([m,f])=>m?.(f)??[])],p=[];for(let m of d)
for(let f of m.entries)p.push(f);return{logs:d,entries:p,unreadable:c.filter(Bt)}}}var Qp,bL,Z5,iv,rv=k(()=>{"use strict";$e();Ut();We();tv();Lt();vo();gL();Qp=e=>"entries"in e?e.entries:[],bL=100,Z5=
(e,t)=>JSON.stringify(e)===JSON.stringify(t);iv=e=>new Set(e.filter(Se).flatMap(t=>[...Hn(t.text)]))});var G5,V5,hs,yL,sv=k(()=>{"use strict";ai();fs();Ut();V();G5=e=>e===sc||e.endsWith(`/${sc}`),V5=e=>e.filter(Se).flatMap(({path:t,text:n})=>{let i=dn(n.trim())[0]?.trim().replaceAll("\\","/"),r=i&&i.length<
1e3&&gr(gt(t),i);return r&&!r.startsWith("!")?Jp(r):[]}),hs=async e=>V5(await e.read((await e.candidates([])).filter(G5))),yL=async(e,t)=>[...Wi(t),...await hs(e)]});async function Q5(e,t){let n=Xe(t.flatMap(({path:i})=>i.startsWith("!")?i.slice(1):[]));return(await e.candidates([])).filter(i=>!J5.test(i)&&!n(i))}function vL(e){let t=Bn(e);if(!(!t||ud(t)))return ov.
exec(t.folder)?.[0]??(/(?:^|[-_ ])adr[-_ \d]/i.test(Ni(e))?t.folder:void 0)}async function e7(e,t){let n=d=>ov.test(gt(d)),i=d=>Number(Bn(d)?.digits),r=t.filter(d=>!n(d)&&vL(d));if(r.length===0)return t;
let s=new Set((await e.candidates([])).filter(n).map(i)),[o,a]=[K(r,gt),K(t.filter(Xs),gt)],c=d=>(o.get(d)?.length??0)*2<=(a.get(d)?.length??0),l=await e.read(r.filter(d=>s.has(i(d))&&c(gt(d)))),u=new Set(
l.flatMap(d=>Se(d)&&!Sb(d)?d.path:[]));return t.filter(d=>!u.has(d))}function n7(e){let t=J(e).name;return e.order==="newest-first"?y("records.newestFirst",{format:t}):t}async function kL(e,t,n,i=n){let r=n.
logs.filter(O=>J(O).filePerEntry),s=new Map(r.map(({path:O,entries:C})=>[O,C.map(({record:M})=>Number(M?.digits))])),o=O=>s.has(O)||ov.exec(O)?.[0]===O,a=new Set(n.unreadable.map(({path:O})=>O));for(let O of n.
logs)if(r.includes(O))for(let{path:C}of O.entries)a.add(C);else O.entries.length+O.problems.length>0&&a.add(O.path);let c=(await Q5(e,t)).filter(O=>!a.has(O)),l=new Set(n.logs.map(({path:O})=>O)),u=zn(
t),d=await e7(e,c.filter(O=>!u(O))),p=t7(d.flatMap(O=>vL(O)??[])),m=c.filter(O=>!Y5.test(O)&&(l.has(O)||!Bn(O))),f=m.filter(O=>{let C=X5.test(O)&&o(gt(O))&&Js(Ni(O).replace(/\.\w+$/,""));return C&&!s.
get(gt(O))?.includes(Number(C.digits))}),g=O=>l.has(O)||ev.test(O),b=m.filter(O=>Xs(O)&&(g(O)||o(gt(O)))),w=(await e.read(b)).filter(Se),x=w.flatMap(O=>g(O.path)&&Xp(O)||[]),_=w.filter(O=>!x.some(({path:C})=>C===
O.path)),N=_.filter(O=>Sb(O)),I=_.flatMap(O=>{let C=g(O.path)&&!N.includes(O)&&uL(O);return C?xL(O.path,C):[]}),P=(O,C)=>C.length>0?[y(O,{paths:C.slice(0,wL),count:C.length})]:[];return[...[...x,...p.
map(Fl)].map(O=>y("records.unread.source",{path:O.path,kind:n7(O)})),...P("records.unread.markup",f),...P("records.unread.name",N.map(({path:O})=>O)),...[...i7(n,i),...I].slice(0,wL)]}function i7({logs:e},t){
return e.flatMap(({path:n,problems:i})=>{let r=i.filter(({kind:o})=>o==="unread"),s=r.length>0?ss(r,t.logs.find(o=>o.path===n)?.problems):[];return r.filter(o=>!s.includes(o)).map(o=>xL(n,o))})}function xL(e,t){
let{message:n,hint:i}=bc(t);return y("records.unread.entry",{path:e,line:t.offset+1,said:Sn(n,i)})}var ov,Y5,J5,X5,wL,t7,$L=k(()=>{"use strict";$e();vi();tv();fs();Er();Ut();ai();Sc();We();di();U();ov=
/^(?:.*\/)?[._]?(?:(?:\w+[-_])?adrs?|keputusan|(?:\w+[-_ ])?(?:decisions|decision[-_ ](?:records?|logs?)))(?=\/|$)/i,Y5=/(?:^|\/)(?:_?index|readme|contributing|summary)\.\w+$|template[^/]*$/i,J5=/(?:^|[/._-])(?:tests?|fixtures?|examples?|samples?|templates?|testdata|vendor|node_modules)_{0,2}\//i,
X5=/\.(?:txt|text|org|html?|tex|typ|textile|(?:media)?wiki|[qr]md|docx?|odt|rtf|pdf)$/i,wL=5;t7=e=>[...new Set(e)].filter((t,n,i)=>!i.some(r=>t.startsWith(`${r}/`)))});function _L(e,t,n){for(let i of t){let r=Zd(i.entries),{filePerEntry:s}=J(i),o;r.forEach((a,c)=>{if(!n(a))return;let l=e.get(ye(a));(l?!s||!r7(l.entry,a):pt(a))||(o??=s?[]:r.map(o7),e.set(ye(a),a7(a,o,
c)))})}}function r7(e,t){let n=J(t).difference(e,t);return!n||!!n.advisory||!!t.living}function SL(e,t,n){let i=n.flatMap(r=>e.get(r)??[]);for(let r of t)r.record&&(!pt(r)||i.some(s=>s7(s,r)))&&e.set(
r.path,r)}function a7(e,t,n){let i;return{entry:e,isOlder:r=>(i??=new Set(t.slice(0,n).map(H))).has(ye(r))}}var s7,o7,EL=k(()=>{"use strict";We();V();Tn();Ee();s7=(e,t)=>e.title===t.title||!!e.record?.
slug&&e.record.slug===t.record?.slug,o7=({key:e,heading:t})=>e??t});function CL(e,{logs:t}){let n=Wi(e).map(({path:r})=>r),i=t.slice(0,3).map(({path:r})=>r);return t.length===0?y("records.noLog",{places:n}):y("records.noEntries",{files:i,more:t.length>3})}var Ho,tm=k(
()=>{"use strict";fs();We();U();Ho=e=>e.map(t=>J(t).filePerEntry?"*.md":t.path.replace(/^[^!].*(?=\.\w+$)/,"*"))});async function*AL(e,t,n,i=()=>!0){let[r,s]=[em({forHistory:!0}),zn(n)],o=a=>{let c=s(a);return c!==null&&i(c)};for await(let a of mI(e,t,Ho(n),o))yield{...a,decisions:()=>r(a.written,s)}}async function OL(e,t,n,i){
let r=new Map;for await(let{decisions:s}of AL(e,["--first-parent",t],n)){let{logs:o}=s();if(await Wn(()=>{_L(r,o,a=>i.has(ye(a)))}),r.size===i.size&&![...r.values()].some(({entry:a})=>J(a).filePerEntry))
break}return r}async function TL(e,t,n){let i=new Map,r=AL(e,["--first-parent",t],n,s=>J(s).filePerEntry);for await(let{decisions:s,removed:o}of r)SL(i,s().entries,o);return i}var RL=k(()=>{"use stric\
t";Ee();fs();EL();rv();We();xr();qo();tm()});async function NL(e,t){let n=await u7(e,t),i=[...n.onBase,...n.afterMerge],r=await d7(e,t,n),s=await Wn(()=>Kd(r));e.tipCommit&&l7(s)&&(r={...r,everDecided:await TL(e.repo,e.tipCommit,i)},s=await Wn(()=>Kd(
r)));let o=async c=>{let l=p7(s,c);if(l.size===0||!e.tipCommit)return{};let u=await OL(e.repo,e.tipCommit,i,l);return{decisions:await Wn(()=>Kd({...r,origins:u}))}},a=[...s.after.entries.length===0?[CL(
t.onBase,s.after)]:[],...await kL(e.after,n.afterMerge,s.after,s.before)];return{change:s,excuses:o,notes:a}}function l7({gone:e,earlier:t}){for(let[n,i]of t)if(pt(i)&&n.text!==i.text)return!0;return e.
some(pt)}async function u7({before:e,after:t,tip:n},i){let[r,s,o]=await Promise.all([hs(e),hs(t),n===e?[]:hs(n)]),a=o.filter(({path:c})=>!r.some(l=>l.path===c));return{onBase:[...Wi(i.onBase),...r,...a],
afterMerge:[...Wi(i.afterMerge),...s,...a]}}async function d7(e,{onBase:t},n){let i=[...n.onBase,...n.afterMerge],[r,s]=[zn(n.onBase),zn(n.afterMerge)],o=f=>r(f)??s(f),a=f=>{let g=s(f),b=g&&(r(f)??g);
return b?.unnamed&&!g?.unnamed?{...b,unnamed:!1}:b},c=async f=>(await f.candidates(Ho(i))).filter(g=>o(g)),[l,u,d]=await Promise.all([Gp(e,c),ol(e.before,t.decisions.rulebook),ol(e.after,t.decisions.rulebook)]),
p=em(),m=p(l.before,o);return{before:m,tip:l.tip===l.before?m:p(l.tip,o),after:p(l.after,a),afterMerge:l.afterMerge&&{decisions:p(l.afterMerge.files,a),clean:l.afterMerge.clean},rulebook:{before:iv(u),
after:iv(d)}}}function p7({after:e},t){let n=new Set(t.filter(({rule:r})=>c7.has(r)).map(({path:r,line:s})=>`${s??0} ${r??""}`)),i=new Set;for(let r of n.size>0?e.entries:[])for(let s=r.line;s<=r.endLine;s+=
1)n.has(`${s} ${r.path}`)&&i.add(ye(r));return i}async function zL({before:e,changed:t},n){let i=t.filter(Xe(n)),r=new Set(i.length>0?await sl(e,n):[]);return i.filter(s=>r.has(s))}var c7,IL=k(()=>{"u\
se strict";Tn();Ee();fs();rv();di();xr();Fo();sv();$L();RL();tm();Uo();c7=new Set(["decision-edited","decision-order","decision-format","decision-cancel-if"])});var av,cv,lv,uv,LL,nm=k(()=>{"use strict";av=".tinjau/memory",cv=`${av}/*.md`,lv=["identity","project","mistake","skill","credentials","context"],uv=["low","normal","high","critical"],LL=.5});function y7(e,t,n=""){if(e==="confidence")return new re(y("memory.confidence"),y("memory.confidence.fix"),e);if(e==="tags"){let s=t?b7[n]??"notWords":"none";return new re(y(`memory.tags.${s}`),y("memo\
ry.tags.fix"),e)}let i=e==="category"?lv:uv,r=y(t?"memory.unknownValue":"memory.noValue",{field:e});return new re(r,y("memory.value.fix",{values:[...i]}),e)}function PL(e){let t=Object.entries(e).filter(
([,s])=>s!==""&&s!==null),{data:n,error:i}=g7.safeParse(Object.fromEntries(t));if(n)return n;let r=i.issues[0]?.path[0];throw y7(r,e[r],i.issues[0]?.code)}var m7,dv,f7,h7,g7,b7,ML=k(()=>{"use strict";
kg();Nt();U();nm();m7=30,dv=Ai().check(gg(),bg()),f7=e=>[...new Set([e].flat().flatMap(t=>t.split(",").map(n=>n.trim())))].filter(Boolean),h7=Ai().check(td(/^[^\p{Cc}\p{Cs}\u2028\u2029[\]{}]{1,100}$/u)),
g7=PS({category:Oi(dv,es(lv)),tags:Oi(Oi(Va([Ai(),Zs(Ai())]),Ya(f7)),Zs(h7).check(Za(1),Ka(m7))),priority:Ja(Oi(dv,es(uv)),"normal"),confidence:Ja(Oi(Va([wg(),Oi(dv.check(td(/^[\d.e-]+$/)),Ya(Number))]),
wg().check(Ks(0),ed(1))),LL)}),b7={too_small:"none",too_big:"tooMany",invalid_format:"odd"}});function DL(e){let t=e.join(`
`).replaceAll("\xA0"," ");if(t.length>w7)throw dl(y("memory.frontMatter.long"));return k7(`${t}
`)??x7(t)}function k7(e){let t={};for(pv.lastIndex=0;pv.lastIndex<e.length;){let[,n,i,r="",s="",o]=pv.exec(e)??[],a=i?.split(", ")??o?.split(`
${s}`);if(!n||n in t||!(a??[r]).every(c=>mv.test(c)))return null;t[n]=a??r}return t}function x7(e){if((e.match(/[[{]/g)??[]).length>yr||v7.test(e))throw dl(y("memory.frontMatter.deep",{levels:yr}));let t=(0,Ko.parseDocument)(
e,{schema:"failsafe",prettyErrors:!1,logLevel:"silent"}),[n]=t.errors;if(n)throw dl(y("memory.frontMatter.invalid",{line:e.slice(0,n.pos[0]).split(`
`).length+1}));if((0,Ko.visit)(t,{Alias(){throw dl(y("memory.frontMatter.aliases"))}}),t.contents&&!(0,Ko.isMap)(t.contents))throw dl(y("memory.frontMatter.notFields"));let i=Object.entries(t.toJS()??
{});return Object.fromEntries(i.map(([r,s])=>[r.toLowerCase(),s]))}var Ko,w7,mv,pv,v7,dl,jL=k(()=>{"use strict";Ko=ze(Fh(),1);Nt();Wt();U();w7=1e4,mv=/^[\p{L}\p{N}][\p{L}\p{N}_.+/-]*(?: [\p{L}\p{N}_.+/-]+)*$/u,
pv=/([a-z]+):(?: \[(.*)\]| (.*)|\n( *- )(.*(?:\n\4.*)*))\n/y,v7=new RegExp(`(?:[-?:]\\s+){${yr}}|^ {${yr},}\\S`,"m"),dl=e=>new re(e,y("memory.frontMatter.fix"))});var fv={};qt(fv,{formatMemory:()=>S7,parseMemory:()=>FL,parseSharedMemory:()=>_7});function $7({path:e,text:t}){let n=PT(So(e),"key"),i=dn(t.trimStart()),r=i.findIndex((l,u)=>u>0&&l.trimEnd()==="---");
if(i[0]?.trimEnd()!=="---"||r<0)throw new re(y("memory.noFrontMatter"),y("memory.noFrontMatter.fix"));let s=DL(i.slice(1,r)),o=PL(s),a=typeof s.updated=="string"?dt(s.updated):null;if(s.updated&&!a)throw new re(
y("memory.updated"),y("memory.updated.fix"),"updated");let c=Jd(i.slice(r+1));if(!c.trim())throw new re(y("memory.noText"),y("memory.noText.fix"));return{key:n,...o,updated:a,content:c}}function FL(e){
try{return $7(e)}catch(t){if(t instanceof re)return t;throw t}}function _7(e){let t=FL(e);return t instanceof re||t.category!=="credentials"?t:new re(y("memory.sharedCredential"),y("memory.sharedCrede\
ntial.fix"),"category")}function S7({category:e,tags:t,priority:n,confidence:i,updated:r,content:s}){let o=t.map(l=>mv.test(l)?l:JSON.stringify(l)),a={category:e,tags:`[${o.join(", ")}]`,priority:n,confidence:i,
updated:r??""};return["---",...Object.entries(a).map(([l,u])=>`${l}: ${u}`),"---","",iy(s),""].join(`
`)}var hv=k(()=>{"use strict";Ue();Nt();ry();U();Ic();V();ML();jL()});async function qL(e){let t=e.changed.filter(Xe([Lc])),n=e.changed.filter(Xe([cv])),i=async(p,m)=>(m.length>0&&await p.candidates([Lc,cv]),p.read(m)),[r,s,o,a,c]=await Promise.all([i(e.before,t).then(gv),
i(e.after,t).then(gv),i(e.tip,t).then(gv),i(e.before,n).then(fi),i(e.after,n)]),l=[],u=[];for(let p of new Set([...r.keys(),...s.keys()])){if(Kt(s.get(p),o.get(p)))continue;let[m,f]=[bv(s.get(p)),bv(o.
get(p))];if(!s.has(p)&&f&&l.push(Dc(f,void 0)),!m)continue;let g=Dc(bv(r.get(p)),m);l.push(g);let{summary:b,steps:w,path:x}=Xd(m.path,g.now),_=w.filter(({kind:N})=>N==="close").slice(-1);b&&dy(_,DT(f?.
text??"")).size===0&&u.push({id:p,path:x,summary:b})}let d=c.filter(p=>!Kt(p,a.get(p.path)));return{...E7(l,d,[...s.values(),...c]),closedTasks:u}}async function BL(e){if(e.length===0)return[];let{parseSharedMemory:t}=await Promise.resolve().then(()=>(hv(),fv));
return e.map(n=>({file:n,memory:t(n)}))}var gv,bv,E7,UL=k(()=>{"use strict";Ut();di();nm();ls();Qd();Or();Uo();gv=e=>new Map(e.map(t=>[qi(t.path),t])),bv=e=>e&&Se(e)?e:void 0;E7=(e,t,n)=>({worklogs:e.
filter(({tooDeep:i})=>!i),memories:t.filter(Se),unreadable:[...n.filter(Bt),...e.flatMap(({tooDeep:i})=>i??[])]})});async function WL(e,t){let{tip:n,heads:i}=await C7(e,t),[r]=i,s=i.every(f=>f===n);!s&&!t.offline&&await cI(e,n?[n,...i]:i);let o=s?[]:await ll(e,[...i,...n?[`^${n}`]:[]]),c=(!n||t.direct||s||o.some(({
parents:f})=>f.includes(n))?n:await O7(e,n,i))??e.emptyTree,l=t.head===void 0?null:r??null,u=al(e,c),d=l?al(e,l):dI(e),p=n!==null&&n!==c,[m]=await Promise.all([Yw(e,c,l),u.candidates([]),d.candidates(
[])]);return{repo:e,before:u,after:d,tip:p?al(e,n):u,merged:p&&t.merged?al(e,t.merged):null,tipCommit:n,commits:o,changed:m,uncommitted:async()=>l?[]:Yw(e,r??e.emptyTree,null)}}async function C7(e,{base:t,
head:n}){let[i=null,r,s]=await A7(e,t,[n??"HEAD","MERGE_HEAD"]);if(n!==void 0&&!r)throw Kw(n);if(typeof t=="string"&&!i)throw Kw(t);if(!r)return{tip:t?i:null,heads:[]};if(t===void 0&&!i)throw new re(y(
"check.noBase"),y("check.noBase.fix"));return{tip:i,heads:n===void 0&&s?[r,s]:[r]}}async function A7(e,t,n){return t===void 0?sI(e,n):t===null?[null,...await Hp(e,n)]:Hp(e,[t,...n])}async function O7(e,t,n){
let i=await aI(e,t,...n);if(i)return i;throw new re(y("check.unrelated"),y("check.unrelated.fix"))}var HL=k(()=>{"use strict";Nt();U();qo();Zw();Fo()});function yv(e,t){let n=ZL(t).flatMap(r=>{let s=r.needs.find(a=>!e[a]);if(s)throw new Error(`The rule ${r.id} needs ${s}, which the mode ${t.mode} does not load.`);let o=KL(r,t)==="error"&&(t.mode!=="a\
ll"||r.alwaysFails);return Array.from(r.check(e,t),a=>({...a,rule:r.id,level:o&&!a.advisory?"error":"warning"}))}),i=new Map(e.messages?.map(({place:r},s)=>[r.commit,s]));return n.sort((r,s)=>jn(r.level,
s.level)||jn(r.path??"\uFFFF",s.path??"\uFFFF")||(r.line??0)-(s.line??0)||(i.get(r.commit)??i.size)-(i.get(s.commit)??i.size))}var KL,ZL,GL,VL=k(()=>{"use strict";$e();fy();KL=({id:e,level:t},{config:n,
mode:i})=>i==="write"&&t==="error"?t:n.rules[e]??t,ZL=e=>jc.filter(t=>t.modes.includes(e.mode)&&KL(t,e)!=="off"&&(e.only?.includes(t.id)??!0)),GL=e=>new Set(ZL(e).flatMap(({needs:t})=>t))});var im,pl,ml,fl,hl,gs,T7,rm,YL,JL,XL,Zo,gl,wv,QL,eP,tP,sm=k(()=>{"use strict";Ri();im=le("i we it you they there this these i'm i've we're we've it's there's that's"),pl=le(`
  a an the some more less fewer another other several various few many much lots no my our your one two three four
`),ml=le(`
  is are was were has have had does did can cannot could should must will would may might isn't aren't wasn't doesn't
  didn't can't won't shouldn't needs
`),fl=le("for of to in on at by from with without about after before into via per as around"),hl=le(`
  that which who what when whenever where why how whether if unless until while since because so though although but
  once sure
`),gs=le(`
  a an the all any each every both some more this these those it its them their our your everything itself up out off
  down away back over only
`),T7=[im,pl,ml,fl,hl,gs],rm=e=>T7.some(t=>t.has(e)),YL=le(`
  bulk camel cold column deep direct dynamic eager early explicit fast future garbage hard header horizontal hot html
  integration json late lazy little live manual mass memory percent pretty quick regression safe sanity shallow short
  single soft special static strict syntax tree unit upper url vertical
`),JL=le(`
  address alert assert assume avoid catch check clarify comment confirm cover detect document ensure expect explain fix
  flag guarantee guard handle highlight indicate let list log make mark mention note patch pretend prevent prove raise
  record remember remind report require resolve return revert say show signal specify state stress support tell test
  throw use verify warn work workaround
`),XL=le("error panic segfault deadlock"),Zo=le(`
  fix bugfix hotfix tweak improvement enhancement optimization optimisation cleanup refactor refactoring correction
  adjustment polish typo
`),gl=le("update upgrade change addition bump support rewrite"),wv=le(`
  code style type error test build package interface layout template comment page file function method class command
  cache license licence copyright source text image design format lint version base color colour theme script table
  network project model form input output index search log debug benchmark setup query string link rule
`),QL=le("check test limit gate guard encode decode escape align pad proof"),eP=le("loop statement expression comprehension clause keyword construct iteration"),tP=le("fix bugfix hotfix support patch \
note workaround tweak")});var nP,iP,rP,sP,oP=k(()=>{"use strict";Ri();nP=le(`
  ack alias allowlist architect async autofix autoload backfill backport backup bake baseline batch benchmark bisect
  blacklist blocklist bold bookmark bootstrap box breakout bubble bugfix bundle cache callback cap checkin checkout
  checkpoint checksum chunk cleanup codegen comment composite const constrain curry debounce debug decrement dedent
  dedup dedupe default dequeue deref dereference desugar diff dogfood don't dont downcase downcast downsample enqueue
  error eval extern factor failover failsafe fallback fallthrough fixup flag fork format fuzz gate glob grep guard gzip
  hardcode hardwire hash hotfix impl increment indent init inline instrument interface iterate journal key layout let's
  lint lockdown login logout lookup loop lowercase mainline memoize metaprogram minify mock monkeypatch multiplex mutex
  namespace newtype noop nop null obsolete offload onboard opt optin output overwrite paginate panic pickup pipeline
  polyfill populate port prefetch prefix preflight preload prototype proxy queue readd rebase refactor reference render
  repoint repro rollback rollout rollup sandbox scaffold scope screenshot script serde setup shadow shard shim shortcut
  shutdown silence skip snapshot source spawn specialcase speedup stash stream stub subclass suffix sunset symlink sync
  tag teardown template texture threshold throttle tidy timeout timestamp toggle transition transpile tweak type
  typecast typecheck typedef typehint untrack upcase upcast uplift uppercase upsert upstream vectorize vendor version
  whitelist window wire wordwrap workaround wrap zero
`),iP=le(`
  accessor algorithm android annotation api app appveyor arg array ascii auth aws backend badge boilerplate boolean
  bounds browser bug bytecode callsite changelog charset checkbox ci circleci cli codebase compat compiler composer config
  contrib contributor cookbook coverage css database dataset debian debugger decoder dep dependency dev dialog directory
  django doc docblock docker dockerfile docstring dropdown emoji encoder endpoint enum example faq favicon filename
  filesystem freebsd frontend gemfile gemspec getter github gitignore gitlab golang gradle grammar gui handler header
  helper heuristic homepage html http info installer integer ios iterator java javadoc javascript jquery json keyword
  kotlin kubernetes laravel lexer linter linux loader lockfile logger logo macos macro makefile markdown matcher maven
  metadata middleware misc module mysql navbar nginx nit nitpick node nodejs npm oauth osx param parser payload perf php
  phpdoc phpunit plugin pointer postgres prerelease pypi pytest python quickstart rakefile readme redis refactoring
  regex regexp repo repository roadmap router ruby runtime rust scheduler schema scrollbar sdk selector serializer
  shorthand sidebar spec sql sqlite ssl stacktrace stylesheet subcommand submodule svg syntax testcase testsuite
  timezone tls todo toolchain tooling tooltip traceback travis tuple tutorial typescript typo ubuntu ui unicode unix url
  username util utility ux validator viewport webhook webpack website whitespace widget wiki workflow wrapper xml yaml
`),rP=le(`
  asynchronous compatible configurable easier faster inconsistent incorrect invalid lazy lighter miscellaneous redundant
  slower trivial unnecessary unused verbose
`),sP=le(`
  alien average azure bad best brief bug busy concrete core cosmetic dummy faint fair few french full further general
  gentle good gross initial last major man minor new nice option people plain possible potential pretty quick second
  short simple single slight small sole still stray tiny true web weekly well wholesale worst wrong
`)});var aP,cP,lP,uP,dP=k(()=>{"use strict";aP=`
aah abacinate abandon abase abash abate abbreviate abdicate abduce abduct aberrate abet abhor abide abjure ablactate
ablate abnegate abolish abominate abort abound abrade abrase abreact abridge abrogate abscise abscond abseil absent
absolve absorb absquatulate abstain abstract abuse abut aby abye accede accelerate accent accentuate accept access
accession acclaim acclimate acclimatise acclimatize accommodate accompany accomplish accord accost account accouter
accoutre accredit accrete accrue acculturate accumulate accurse accuse accustom ace acerbate acetify acetylate acetylise
acetylize ache achieve achromatise achromatize acidify acidulate acknowledge acquaint acquiesce acquire acquit act
action activate actualise actualize actuate acuminate adapt add addict addle address adduce adduct adhere adjoin adjourn
adjudge adjudicate adjure adjust admeasure administer administrate admire admit admix admonish adolesce adopt adore
adorn adsorb adulate adulterate adumbrate advance advantage advect adventure advert advertise advertize advise advocate
aerate aerify aerosolise aerosolize aestivate affect affiance affiliate affirm affix afflict afford afforest affranchise
affright affront age agenise agenize agglomerate agglutinate aggrade aggrandise aggrandize aggravate aggregate aggress
aggrieve aggroup agitate agnise agnize agonise agonize agree aid ail aim air airbrush airfreight airlift airmail airt
alarm alchemise alchemize alcoholise alcoholize alert alibi alien alienate alight align aliment aline alkalify
alkalinise alkalinize alkalise alkalize allay allege allegorise allegorize alleviate alligator alliterate allocate allot
allow allowance alloy allude allure ally alphabetise alphabetize alter altercate alternate aluminise aluminize
amalgamate amass amaze ambition amble ambulate ambuscade ambush ameliorate amend amerce americanise americanize
ammoniate ammonify amnesty amortise amortize amount amplify amputate amuse anaesthetise anaesthetize anagram
anagrammatise anagrammatize analogise analogize analyse analyze anastomose anathematise anathematize anathemise
anathemize anatomise anatomize anchor ancylose anele anesthetise anesthetize anger angle anglicise anglicize anguish
angulate animadvert animalise animalize animate animise animize ankylose anneal annex annihilate annotate announce annoy
annul annunciate anodise anodize anoint answer antagonise antagonize ante antecede antedate anthologise anthologize
anthropomorphise anthropomorphize antic anticipate antiquate antique antisepticize ape aphorise aphorize apologise
apologize apostatise apostatize apostrophise apostrophize apotheose apotheosise apotheosize appal appall apparel appeal
appear appease append apperceive appertain applaud applique apply appoint apportion appose appraise appreciate apprehend
apprentice apprise apprize approach approbate appropriate approve approximate aquaplane aquatint arbitrage arbitrate
arborise arborize arc arch archaise archaize archive argue argufy arise arm armor armour aromatise aromatize arouse
arraign arrange array arrest arrive arrogate arterialise arterialize article articulate ascend ascertain ascribe ash ask
asperse asphalt asphyxiate aspirate aspire assail assassinate assault assay assemble assent assert assess asseverate
assibilate assign assimilate assist associate assoil assonate assort assuage assume assure asterisk astonish astound
astringe astrogate atomise atomize atone atrophy attach attack attain attaint attemper attempt attend attenuate attest
attire attitudinise attitudinize attorn attract attribute attune auction auctioneer audit audition augment augur aurify
auscultate auspicate authenticate author authorise authorize autoclave autograph automate automatise automatize
automobile autopsy autotomise autotomize avail avalanche avenge aver average avert avianise avianize aviate avoid avouch
avow avulse await awake awaken award awe axe azure baa babbitt babble baby babysit bach bachelor back backbite backcross
backdate backfire background backhand backlash backlog backpack backpedal backscatter backslap backslide backspace
backstitch backstop backstroke backtrack bacterise bacterize badge badger badmouth baffle bag bail bait bake balance
bald bale balk balkanise balkanize ball ballast balloon ballot ballyhoo ballyrag bamboozle ban band bandage bandy bang
banish bank bankroll bankrupt banquet banter baptise baptize bar barb barbarise barbarize barbecue barbeque barber bard
barde bare barf bargain barge bark barnstorm baronetise baronetize barrack barrage barrel barricade barricado barter
base bash basify bask basset bastardise bastardize baste bastinado bat batch bate batfowl bathe batik batten batter
battle baulk bawl bay bayonet be beach beacon bead beak beam bean bear beard beat beatify beautify beaver bebop becalm
bechance becharm beckon becloud become bed bedamn bedaub bedaze bedazzle bedeck bedevil bedew bedhop bedight bedim
bedizen bedraggle beef beep beeswax beetle befall befit befog befool befoul befriend befuddle beg beget beggar begild
begin begrime begrudge beguile behave behead behold behoove behove bejewel belabor belabour belay belch beleaguer belie
believe belittle bell bellow belly bellyache bellylaugh belong belt bemire bemoan bemock bemuse bench bend benday
benefact benefice beneficiate benefit benficiate benight benumb beplaster bequeath berate bereave berry berth beseech
beseem beset beshrew besiege besmear besmirch besot bespangle bespatter bespeak bespeckle bespot besprinkle best
bestialise bestialize bestir bestow bestrew bestride bet bethink betide betoken betray betroth better bevel bewail
beware bewhisker bewilder bewitch bewray bias bib bicker bicycle bid bide biff bifurcate bight bike bilge bilk bill
billet billow bin bind binge bioassay biodegrade birch bird birdie birdlime birdnest birdwatch birl birle birr birth
bisect bitch bite bitt bitter bituminise bituminize bivouac blab blabber black blackball blackberry blacken blackguard
blackjack blacklead blackleg blacklist blackmail blacktop blackwash blame blanch blandish blank blanket blare blarney
blaspheme blast blat blate blather blaze blazon bleach blear bleat bleed bleep blemish blench blend bless blether blight
blind blindfold blindside blink blinker blister blither blitz blitzkrieg bloat blob block blockade blog blood bloody
bloom blossom blot blotch bloviate blow blub blubber bludgeon blue blueprint bluff blunder blunt blur blurt blush
bluster board boast boat bob bobble bobsled bode bodge body bodypaint bog bogey boggle boil boldface bollix bollocks
bolshevise bolshevize bolster bolt bomb bombard bombilate bombinate bombproof bond bonderise bonderize bone bong bonk
bonnet boo boob boogie book boom boomerang boondoggle boost boot bootleg bootlick bootstrap booze bop border bore borrow
bosom boss botanise botanize botch bother bottle bottlefeed bottleneck bottom bounce bound bourgeon bouse bow bowdlerise
bowdlerize bower bowl bowse box boycott brabble brace brachiate bracket brad brag braid brail braille brain brainstorm
brainwash braise brake branch brand brandish brandmark brattice brattle brave bravo brawl bray braze brazen breach bread
break breakfast bream breast breastfeed breaststroke breathalyse breathalyze breathe brecciate breed breeze brevet brew
bribe bridge bridle brief brigade brighten brim brine bring brisk brisken bristle broach broadcast broaden broadside
brocade broider broil broker bromate brominate bronze brooch brood brook broom browbeat brown browse bruise bruit brunch
brush brutalise brutalize bubble buccaneer buck bucket buckle buckram bud budge budget buff buffalo buffer buffet bug
bugger bugle build bulge bulk bull bulldog bulldoze bulletin bulletproof bullshit bully bullyrag bulwark bum bumble bump
bunch bunco bundle bung bungle bunk bunker bunt buoy bur burble burden burgeon burglarise burglarize burgle burke burl
burlesque burn burne burnish burp burr burrow burst burthen bury bus bush bushel bushwhack busk buss bust bustle busy
butcher butt butter butterfly button buttonhole buttress buttweld butylate buy buzz bypass cab cabal cabbage cabin cable
cache cachinnate cackel cackle caddie caddy cadge cage cajole cake cakewalk calcify calcimine calcine calculate calendar
calender calibrate caliper calk call calligraph calliper callous callus calm calumniate calve camber camouflage camp
campaign camphorate can canal canalise canalize cancel candle candy cane canker cannibalise cannibalize cannon cannonade
cannulate cannulise cannulize canoe canonise canonize canoodle canopy cant canter cantilever cantillate canton canulate
canvas canvass cap capacitate caparison caper capitalise capitalize capitulate caponise caponize capriole capsize
capsulate capsule capsulise capsulize captain caption captivate capture caracole caramelise caramelize caravan carbonate
carbonise carbonize carboxylate carburet carburise carburize card care careen career caress caricature carjack cark
carmine carnalise carnalize carnify carol carom carouse carp carpenter carpet carry cart cartoon cartwheel carve cascade
case caseate cash cashier casket cast castigate castle castrate cat catabolise catabolize catalog catalogue catalyse
catalyze catapult catcall catch catechise catechize categorise categorize catenate catenulate cater caterwaul cathect
catheterise catheterize catholicise catholicize catnap caucus caulk cause causeway cauterise cauterize caution cave
cavern cavil cavort caw cease cede celebrate cement cense censor censure census center centralise centralize centre
centrifugate centrifuge cere cerebrate certificate certify chafe chaff chaffer chagrin chain chair chairman chalk
challenge chamber chamfer champ champion chance chandelle change channel channelise channelize chant chap chaperon
chaperone char character characterise characterize charcoal charge chariot charleston charm chart charter chase chasse
chasten chastise chat chatter chauffeur chaw cheapen cheat check checker checkmate checkrow cheek cheep cheer cheerlead
cheese chelate chemisorb cheque chequer cherish chevvy chevy chew chicane chickenfight chide childproof chill chime chin
chine chink chip chirk chiromance chirp chirr chirrup chisel chitchat chitter chivvy chivy chlorinate chloroform chock
choir choke chomp chondrify choose chop chord choreograph chortle chorus chouse christen christianise christianize
chrome chronicle chronologise chronologize chuck chuckle chuff chug chunk church churn churr chute cicatrise cicatrize
cinch cinematise cinematize cipher circle circuit circularise circularize circulate circumambulate circumcise circumfuse
circumnavigate circumscribe circumstantiate circumvallate circumvent circumvolute circumvolve cite citify citrate
civilise civilize clabber clack claim clam clamber clamor clamour clamp clang clangor clangour clank clap clapboard
clapperclaw claret clarify clarion clash clasp class classicise classicize classify clatter claver claw claxon clean
cleanse clear cleat cleave clench clerk clew click climax climb clinch cling clink clinker clip clitter cloak clobber
clock clog cloister clomp clone clop close closet closure clot clothe cloture cloud clout clown cloy club cluck clue
clump clunk cluster clutch clutter coach coact coagulate coal coalesce coapt coarsen coast coat coax cobble cobblestone
cocainise cocainize cock cocker cockle coconspire cocoon cod coddle code codify coeducate coerce coexist coffin cog
coggle cogitate cognise cognize cohabit cohere coif coiffe coiffure coil coin coincide coinsure coke coldcock coldwork
collaborate collapse collar collate collateralize collect collectivise collectivize collide colligate collimate
collocate collogue collude colly colonise colonize color colorcast colorise colorize colour colourise colourize comb
combat combine combust come comfit comfort command commandeer commemorate commence commend comment commentate
commercialise commercialize comminate commingle comminute commiserate commission commit commix commove communalise
communalize commune communicate communise communize commutate commute compact companion company compare compart
compartmentalise compartmentalize compass compassionate compel compensate compere compete compile complain complect
complement complete complexify complexion complicate compliment complot comply comport compose compost compound
comprehend compress comprise compromise compute computerise computerize con concatenate conceal concede conceive
concenter concentrate concentre conceptualise conceptualize concern concert concertina concertise concertize conciliate
conclude concoct concord concrete concretise concretize concur concuss condemn condense condescend condition condole
condone conduce conduct cone confab confabulate confect confection confederate confer confess confide configure confine
confirm confiscate conflagrate conflate conflict conform confound confront confuse confute conga conge congeal congee
congest conglobate conglobe conglomerate conglutinate congratulate congregate conjecture conjoin conjugate conjure conk
conn connect connive connote conquer conscript consecrate consent conserve consider consign consist consociate console
consolidate consonate consort conspire constellate consternate constipate constitute constitutionalise constitutionalize
constrain constrict constringe construct construe consubstantiate consult consume consummate contact contain
containerise containerize contaminate contemn contemplate contemporise contemporize contend content contest continue
contort contour contract contradance contradict contradistinguish contraindicate contrast contravene contredanse
contribute contrive control controvert contuse convalesce convect convene conventionalise conventionalize converge
converse convert convey convict convince convoke convolute convolve convoy convulse coo cooccur cook cool cooper
cooperate coordinate cop cope copolymerise copolymerize copper copulate copy copyedit copyread copyright coquet coquette
corbel cord corduroy core cork corkscrew corn corner cornice coronate corrade corral correct correlate correspond
corroborate corrode corrugate corrupt corset coruscate cosh cosign cosponsor cosset cost coste costume cotton couch
cough counsel count countenance counter counteract counterattack counterbalance counterchallenge counterchange
countercheck counterclaim counterfeit countermand countermarch countermine counterplot counterpoint counterpoise
counterpose countersign countersink counterstrike countervail counterweight couple course court covenant cover covet cow
cower cowhide cowl cox cozen crab crack crackle cradle craft cram cramp cranch crane crank crap crape crash crate
craunch crave crawfish crawl crayon craze creak cream crease create credit creep cremate crenel crenelate crenellate
creolize creosote crepe crepitate crescendo crest crew crib crick cricket criminalise criminalize criminate crimp
crimson cringe crinkle cripple crisp crispen crisscross criticise criticize critique croak crochet crock cronk crook
croon crop croquet cross crossbreed crosscut crosshatch crossruff crouch crow crowd crown crucify cruise crumb crumble
crump crumple crunch crusade crush crust cry crystalise crystalize crystallise crystallize cub cube cuckold cuckoo
cuddle cudgel cue cuff cull culminate cultivate culture cumber cumulate cup curb curdle cure curl curry currycomb curse
curtail curtain curtsey curtsy curve curvet cushion cuss customise customize cut cutinize cybernate cycle cyclostyle
cypher dab dabble dado dally dam damage damascene damn damp dampen dance dandify dandle dangle dapple dare darken darn
dart dash date dateline datemark daub daunt dawdle dawn daydream daze dazzle deaccession deactivate deaden deaerate deaf
deafen deal deaminate deaminize debar debark debase debate debauch debilitate debit debone debouch debrief debug debunk
debut decaffeinate decalcify decamp decant decapitate decarbonate decarbonise decarbonize decarboxylate decarburise
decarburize decay decease deceive decelerate decentralise decentralize decerebrate decertify dechlorinate decide
decimalise decimalize decimate decipher deck declaim declare declassify declaw decline declutch decoct decode decoke
decollate decolonise decolonize decolor decolorise decolorize decolour decolourise decolourize decommission decompose
decompress deconcentrate deconsecrate deconstruct decontaminate decontrol decorate decorticate decouple decoy decrease
decree decrepitate decrescendo decriminalise decriminalize decry decrypt decussate dedicate dedifferentiate deduce
deduct deem deepen deface defalcate defame defang defat default defeat defecate defect defeminise defeminize defend
defenestrate defer defervesce defibrillate defibrinate defile define deflagrate deflate deflect deflower defog defoliate
deforest deform defraud defray defrock defrost defuse defy degas degauss degenerate deglaze deglycerolise deglycerolize
degrade degrease degust dehisce dehorn dehumanise dehumanize dehumidify dehydrate dehydrogenate deice deify deign
deionize deject delay delegate delete deliberate delight delimit delimitate delineate deliquesce delist deliver
delocalize delouse delude deluge delve demagnetise demagnetize demand demarcate demasculinise demasculinize
dematerialise dematerialize demean demilitarise demilitarize demineralise demineralize demise demist demo demob
demobilise demobilize democratise democratize demodulate demolish demonetise demonetize demonise demonize demonstrate
demoralise demoralize demote demulsify demur demyelinate demystify demythologise demythologize denationalise
denationalize denaturalise denaturalize denature denazify denigrate denitrify denominate denote denounce dent denudate
denude deny deodorise deodorize deodourise deoxidise deoxidize deoxygenate depart depend depersonalise depersonalize
depict depilate deplane deplete deplore deploy deplumate deplume depolarise depolarize depone depopulate deport depose
deposit deprave deprecate depreciate depress depressurise depressurize deprive depute deputise deputize deracinate
derail derange derate derecognise derecognize deregulate derequisition derestrict deride derive derogate desacralize
desalinate desalinise desalinize desalt descale descant descend describe descry desecrate desegregate desensitise
desensitize desert deserve desex desexualise desexualize desiccate design designate desire desist desolate desorb
despair despatch despise despoil despond desquamate destabilise destabilize destain destalinise destalinize destine
destress destroy destruct desulfurize desulphurize desynchronise desynchronize detach detail detain detect deter deterge
deteriorate determine detest dethaw dethrone detick detonate detour detox detoxicate detoxify detract detrain
detransitivise detransitivize detribalise detribalize detusk devaluate devalue devastate devein develop deviate devil
devilise devilize devise devitalise devitalize devitrify devoice devolve devote devour diabolise diabolize diagnose
diagonalise diagonalize diagram dial dialyse dialyze diazotize dibble dice dichotomise dichotomize dicker dictate didder
diddle die diet differ differentiate diffract diffuse dig digest digitalise digitalize digitise digitize dignify digress
dike dilapidate dilate dillydally dilute dim dimension diminish dimple din dine ding dingdong dinge dip diphthongise
diphthongize direct dirty disable disabuse disaccord disadvantage disaffect disafforest disagree disallow disambiguate
disappear disappoint disapprove disarm disarrange disarray disarticulate disassemble disassociate disavow disband disbar
disbelieve disbud disburden disburse discard discase discern discerp discharge discipline disclaim disclose disco
discolor discolorise discolorize discolour discolourise discombobulate discomfit discommode discompose disconcert
disconnect discontent discontinue discord discount discountenance discourage discourse discover discredit discriminate
discuss disdain disembark disembarrass disembody disembowel disembroil disenable disenchant disencumber disenfranchise
disengage disentangle disestablish disesteem disfavor disfavour disfigure disforest disfranchise disgorge disgrace
disgruntle disguise disgust dish disharmonize dishearten dishevel dishonor dishonour disillusion disincarnate disincline
disinfect disinfest disinherit disintegrate disinter disinvest disinvolve disjoin disjoint disk dislike dislocate
dislodge dismantle dismay dismember dismiss dismount disobey disoblige disorder disorganise disorganize disorient
disorientate disown disparage dispatch dispel dispense disperse dispirit displace display displease displume disport
dispose dispossess dispread disprove dispute disqualify disquiet disregard disrespect disrobe disrupt diss dissatisfy
dissect dissemble disseminate dissent dissertate dissever dissimilate dissimulate dissipate dissociate dissolve
dissonate dissuade distance distemper distend distil distill distinguish distort distract distrain distress distribute
district distrust disturb disunify disunite ditch dither ditto divagate divaricate dive diverge diversify divert divest
divide divine divorce divulge dizen dizzy do dock docket doctor document dodder dodge doff dog dogfight dogmatise
dogmatize dogsled domesticate domesticise domesticize domicile domiciliate dominate domineer don donate dong doodle doom
dope dose doss dot dote double doubt douche douse dovetail dower down downgrade download downplay downsize dowse doze
draft drag draggle dragoon drain dramatise dramatize drape draught draw drawl dread dream dredge drench dress dribble
drift drill drink drip drive drivel drizzle drone drool droop drop dropforge dropkick drown drowse drub drudge drug drum
dry drydock dub duck duel dulcify dulcorate dull dumbfound dummy dump dun dung dunk dupe duplex duplicate dusk dust
dwarf dwell dwindle dye dyke dynamise dynamite dynamize eagle earmark earn earth ease eat eavesdrop ebb ebonise ebonize
echo eclipse economise economize eddy edge edify edit editorialise editorialize educate educe edulcorate eff efface
effect effecte effectuate effeminise effeminize effervesce effloresce effuse egest egg egotrip egress ejaculate eject
elaborate elapse elate elbow elect electioneer electrify electrocute electroplate elegise elegize elevate elicit elide
eliminate elocute elongate elope elucidate elude elute emaciate email emanate emancipate emasculate embalm embank
embargo embark embarrass embattle embed embellish embezzle embitter emblazon embody embolden emboss embower embrace
embrangle embrittle embrocate embroider embroil embrown emcee emend emerge emigrate emit emote empale empanel empathise
empathize emphasise emphasize emplace emplane employ empower empty empurple emulate emulsify enable enact enamel enamor
enamour encamp encapsulate encase enchain enchant encipher encircle enclose enclothe encode encompass encore encounter
encourage encrimson encroach encrust encrypt encumber end endanger endear endeavor endeavour endorse endow endue endure
energise energize enervate enfeeble enfeoff enfilade enfold enforce enfranchise engage engender engild engineer englut
engorge engraft engrave engross engulf enhance enjoin enjoy enkindle enlace enlarge enlighten enlist enliven enmesh
ennoble enounce enplane enquire enrage enrapture enrich enrobe enrol enroll ensconce enshrine enshroud ensile ensky
enslave ensnare ensnarl ensue ensure entail entangle enter entertain enthral enthrall enthrone enthuse entice entitle
entomb entrain entrance entrap entreat entrench entrust entwine enucleate enumerate enunciate envelop envenom environ
envisage envision envy enwrap epilate epitomise epitomize epoxy equal equalise equalize equate equilibrate equilibrise
equilibrize equip equivocate eradicate erase erect erode eroticize err eruct erupt escalade escalate escallop escape
eschew escort espouse espy essay establish esteem esterify estimate estivate estrange etch eternalise eternalize
eternise eternize etherealize etherialise etherify etherise etherize etiolate etymologise etymologize eulogise eulogize
euphemise euphemize europeanise europeanize evacuate evade evaluate evanesce evangelise evangelize evaporate even
eventuate evert evict evidence evince eviscerate evoke evolve exacerbate exact exaggerate exalt examine exasperate
excavate exceed excel except excerpt exchange excise excite exclaim exclude excogitate excommunicate excoriate excrete
excruciate exculpate excuse execrate execute exemplify exempt exenterate exercise exert exfiltrate exfoliate exhale
exhaust exhibit exhilarate exhort exhume exile exist exit exonerate exorcise exorcize expand expatiate expatriate expect
expectorate expedite expel expend expense experience experiment expiate expire explain explicate explode exploit explore
export expose exposit expostulate expound express expropriate expunge expurgate exsert exsiccate extemporise extemporize
extend extenuate exteriorise exteriorize exterminate externalise externalize extinguish extirpate extol extort extract
extradite extrapolate extravasate extricate extrude exuberate exudate exude exult exuviate eye eyeball eyewitness
fabricate face facilitate facsimile factor factorise factorize fade fag faggot fagot fail faint fair fake falcon fall
falsify falter familiarise familiarize famish fan fancify fancy fantasise fantasize fantasy farce fare farm farrow fart
fascinate fashion fast fasten fat fate father fathom fatigue fatten fault favor favour fawn fax faze fear feast feather
featherbed feature fecundate federalise federalize federate fee feed feel feign feint felicitate fell fellate felt
feminise feminize fence fend ferment ferret ferry fertilise fertilize fester festinate festoon fetch fete fetishize
fetter fettle feud feudalize fib fibrillate fictionalise fictionalize fiddle fidget field fight figure filch file filet
filiate filibuster filigree fill fillet film filter filtrate fin finagle finalise finalize finance financier find fine
finedraw finger fingerprint fingerspell finish fink fire firebomb fireproof firm fish fishtail fissure fistfight fit fix
fixate fizz fizzle flabbergast flag flagellate flail flake flambe flame flank flap flare flash flatten flatter flaunt
flavor flavour flaw flay fleck fledge flee fleece fleer fleet flense flesh flex flick flicker flight flinch fling flip
flirt flit flitter float flocculate flock flog flood floodlight floor flop floss flounce flounder flour flourish flout
flow flower flub fluctuate fluff flummox flump flunk fluoresce fluoridate fluoridise fluoridize flurry flush fluster
flute flutter flux fly flyfish foal foam fob focalise focalize focus fodder fog foil foist fold foliate follow foment
fondle fool foolproof foot footle footnote footslog forage foray forbear forbid force ford forearm forebode forecast
foreclose foredate foredoom forefend foregather forego foreground foreknow foreordain foresee foreshadow foreshorten
foreshow forest forestall foreswear foretell forewarn forfeit forfend forgather forge forget forgive forgo fork form
formalise formalize format formicate formularise formularize formulate fornicate forsake forswear fort fortify forward
fossilise fossilize foster foul found founder fowl fox foxhunt foxtrot fraction fractionate fracture fragment
fragmentise fragmentize frame franchise frank frap fraternise fraternize fray frazzle freak freckle free freelance
freeload freewheel freeze freight french frenchify frequent fresco freshen fress fret fricassee fright frighten fringe
frisk fritter frivol frizz frizzle frock frog frogmarch frolic front frost froth frown fructify fruit frustrate fry ftp
fuck fuddle fudge fuel fulfil fulfill full fullback fulminate fumble fume fumigate function fund fundraise funk funnel
furbish furcate furl furlough furnish furrow further fuse fusillade fuss fustigate gab gabble gad gag gage gaggle gain
gainsay gall gallivant gallop galumph galvanise galvanize gamble gambol game gang gangrene gaol gap gape garage garb
garble garden gargle garland garment garner garnish garnishee garotte garrison garrote garrotte garter gas gasconade
gash gasify gasp gate gather gauffer gauge gawk gawp gaze gazette gazump gear gee gel gelatinise gelatinize geld
geminate general generalise generalize generate gentle gentrify genuflect germinate gerrymander gestate gesticulate
gesture get geyser ghettoise ghettoize ghost ghostwrite gibber gibbet gibe gift giggle gild gimp gin ginger gip gird
girdle girth give glaciate gladden glamorise glamorize glamour glamourise glamourize glance glare glass glaze gleam
glean glide glimmer glimpse glint glissade glisten glitter gloat globalise globalize glom glorify glory gloss glow
glower glue glug glut gluttonise gluttonize glycerolise glycerolize gnarl gnash gnaw go goad gobble goffer goggle
goldbrick goldplate golf gong goof goofproof google goose gore gorge gormandise gormandize gossip gouge gourmandize
govern gown grab grace gradate grade graduate graft grain grandstand grant granulate graph grapple grasp grass grate
gratify grave gravel gravitate gray graze grease green greet grey griddle grieve grill grimace grime grin grind grip
gripe grit grizzle groak groan groin grok groom groove grope gross grouch ground group grouse grout grovel grow growl
grub grubstake grudge grumble grunt gruntle guarantee guard guess guesstimate guffaw guggle guide guillotine gull gulp
gum gun gurgle gush gut gutter guttle guy guzzle gybe gyp gyrate habilitate habit habituate hack hackle haemagglutinate
haggle hail hale halloo hallow hallucinate halt halter halve ham hammer hamper hamstring hand handbuild handcolor
handcolour handcraft handcuff handicap handle handstamp handwash handwrite hang hanker hap happen harangue harass
harbinger harbor harbour harden hare hark harken harlequin harm harmonise harmonize harness harp harpoon harrow harry
harshen harvest hash hasp hassle hasten hat hatch hatchel hate haul haunt have haw hawk hay hazard haze head headbutt
headline headquarter heal heap hear hearken hearten heat heave heckle hectograph hector hedge hedgehop heed heel heft
heighten heist heliograph helm help hem hemagglutinate hemorrhage hemstitch henna herald herd hesitate heterodyne hew
hex hibachi hibernate hiccough hiccup hide hie higgle highjack highlight hightail hijack hike hill hinder hinge hint
hire hiss hit hitch hitchhike hive hoard hoax hob hobble hobnail hobnob hock hoe hog hoist hold hole holiday holler
hollo hollow holystone home homer homestead homogenise homogenize homologise homologize hone honey honeycomb honeymoon
honk honor honour hood hoodoo hoodwink hoof hook hoop hoot hoover hop hope hopple horn hornswoggle horrify horripilate
horse horseshoe horsewhip hose hospitalise hospitalize host hotfoot hound house housebreak houseclean housekeep hover
howl huckster huddle hue huff hug hulk hull hum humanise humanize humble humbug humidify humify humiliate humor humour
hump hunch hunger hunker hunt hurdle hurl hurrah hurry hurt hurtle husband hush husk hustle hybridise hybridize hydrate
hydrogenate hydrolise hydrolize hydrolyse hydrolyze hydroplane hygienise hygienize hymn hype hyperbolise hyperbolize
hyperextend hypertrophy hyperventilate hyphen hyphenate hypnotise hypnotize hypophysectomise hypophysectomize
hypostatise hypostatize hypothecate hypothesise hypothesize ice idealise idealize ideate identify idle idolise idolize
ignite ignore illegalise illegalize illume illuminate illumine illustrate image imagine imbed imbibe imbricate imbrue
imbue imitate immaterialise immaterialize immerse immigrate immingle immix immobilise immobilize immolate immortalise
immortalize immunise immunize immure impact impair impale impanel impart impeach impede impel impend imperil impersonate
impinge implant implement implicate implode implore imply import importune impose impound impoverish imprecate
impregnate impress imprint imprison improve improvise improvize impugn impute inactivate inaugurate incandesce
incapacitate incarcerate incarnadine incarnate incase incense inch incinerate incise incite incline inclose include
incommode inconvenience incorporate increase incriminate incrust incubate inculcate inculpate incur incurvate indemnify
indent indenture index indicate indict indispose indite individualise individualize individuate indoctrinate indorse
induce induct indue indulge indurate industrialise industrialize indwell inebriate infatuate infect infer infest
infiltrate infix inflame inflate inflect inflict influence inform infract infringe infuriate infuscate infuse ingeminate
ingest ingraft ingrain ingratiate ingurgitate inhabit inhale inhere inherit inhibit inhume initial initialise initialize
initiate inject injure ink inlay inmarry innervate innovate inoculate inosculate input inquire inscribe inseminate
insert inset insinuate insist insolate inspan inspect inspire inspirit inspissate instal install instance instantiate
instigate instil instill institute institutionalise institutionalize instruct instrument instrumentate insufflate
insulate insult insure integrate intend intensify inter interact interbreed intercalate intercede intercept interchange
intercommunicate interconnect interdepend interdict interest interfere interiorise interiorize interject interlace
interlard interleave interlink interlock interlope interlude intermarry intermediate intermingle intermit intermix
intern internalise internalize internationalise internationalize interpellate interpenetrate interpolate interpose
interpret interrelate interrogate interrupt intersect intersperse interstratify intertwine intervene interview
interweave intimate intimidate intonate intone intoxicate intransitivise intransitivize intrench intrigue introduce
introject intromit introspect introvert intrude intrust intubate intuit intumesce intussuscept inunct inundate inure
invade invaginate invalid invalidate inveigh inveigle invent inventory invert invest investigate invigilate invigorate
invite invoice invoke involve inweave iodinate iodise iodize ionate ionise ionize iridesce irk iron irradiate irrigate
irritate irrupt islamise islamize isolate isomerise isomerize issue italicise italicize itch itemise itemize iterate
itinerate jab jabber jack jacket jackknife jacklight jackrabbit jactitate jade jag jail jam jampack jangle japan jar
jaundice jaunt jaw jawbone jaywalk jazz jeer jell jellify jelly jeopardise jeopardize jerk jest jet jettison jewel jib
jibe jig jiggle jilt jimmy jingle jinx jitterbug jive job jockey jog joggle join joint joke jollify jolly jolt josh
jostle jot jounce journey joust joy joyride jubilate judder judge jug juggle julienne jumble jump jumpstart junk junket
junketeer justify jut juxtapose kayak kayo keel keen keep kennel keratinise keratinize kern key keynote kibbitz kibitz
kibosh kick kid kidnap kill kindle kink kip kiss kit kite kitten knap knead kneecap kneel knell knife knight knit knock
knot know knuckle kotow kowtow kvetch label labialise labialize labor labour lace lacerate lack lacquer lactate ladder
lade laden ladle lag laicise laicize lallygag lam lamb lambast lambaste lame lament laminate lampoon lance land
landscape languish lap lapidate lapidify lapse lard lark larn larrup lash lasso last latch lateralize lather latinise
latinize laud laugh launch launder lave lavish lay layer laze leach lead leaf league leak lean leap leapfrog learn lease
leash leather leave leaven lecture leech leer legalise legalize legislate legitimate legitimatise legitimatize
legitimise legitimize lend lengthen lenify lessen let letter levant level lever leverage levitate levy lexicalise
lexicalize liaise libel liberalise liberalize liberate librate licence license lick lie lifehack lift ligate light
lighten lighter lignify like likee liken lilt limber lime limit limn limp line linearise linearize linger link lionise
lionize lipread lipstick liquefy liquidate liquidise liquidize liquify lisp list listen literalise literalize lithograph
litigate litter live liven load loaf loan loathe lob lobby localise localize locate lock locomote lodge loft log logroll
loiter loll lollop lollygag long look loom loop loose loosen loot lop lope lord lose lot louden lounge lour love low
lowball lower lube lubricate lucubrate luff lug luge lull lumber luminesce lump lunch lunge lurch lure lurk lust
lustrate luxate luxuriate lynch lyophilise lyophilize lyric lysogenize macadamise macadamize macerate machicolate
machinate machine macrame maculate madden madder madrigal magnetise magnetize magnify mail maim mainline maintain major
make maledict malfunction malign malinger malnourish malt maltreat malversate mambo man manacle manage mandate manducate
maneuver mangle manhandle manicure manifest manifold manipulate manoeuver manoeuvre mantle manufacture manumit manure
map mapquest mar maraud marble marbleise marbleize marcel march marginalise marginalize marinade marinate mark market
maroon marry marshal martyr martyrise martyrize marvel masculinise masculinize mash mask masquerade mass massacre
massage master mastermind masticate masturbate mat match mate materialise materialize matriculate matte matter maturate
mature maul maunder maximise maximize mean meander measure mechanise mechanize meddle mediate medicate medicine meditate
meet melanise melanize meld meliorate mellow melodise melodize melt memorialise memorialize memorise memorize menace
mend menstruate mensurate mention mentor meow mercerise mercerize merchandise merge merit mesh mesmerise mesmerize mess
message metabolise metabolize metal metalize metallize metamorphose metastasise metastasize meter metricate metricise
metricize metrify mew mewl miaou miaow microcopy microfilm microwave micturate middle miff migrate mildew militarise
militarize militate milk mill mime mimeo mimeograph mimic mince mind mine mineralize mingle miniate miniaturise
miniaturize minify minimise minimize minister minor minstrel mint mire mirror misaddress misadvise misalign misally
misapply misapprehend misappropriate misbehave misbelieve miscalculate miscall miscarry miscast miscegenate misconceive
misconduct misconstrue miscount miscreate misdate misdeal misdeliver misdemean misdirect misdo misestimate misfire
misfunction misgauge misgive misgovern misguide mishandle misidentify misinform misinterpret misjudge mislay mislead
mismanage mismarry mismatch mismate misname misperceive misplace misplay misprint mispronounce misquote misread
misremember misrepresent miss misspeak misspell misspend misstate mist mistake mistime mistranslate mistreat mistrust
misunderstand misuse miter mitigate mix mizzle moan mob mobilise mobilize mock model moderate modernise modernize modify
modulate moil moisten moisturise moisturize mold molder molest mollify mollycoddle molt monetise monetize monger
mongrelise mongrelize monish monitor monkey monologuise monologuize monopolise monopolize monumentalise monumentalize
moo mooch moon moonlight moonshine moor moot mop mope moralise moralize morph mortar mortgage mortice mortify mortise
mosey mosh mothball mother mothproof motion motivate motley motor motorbike motorboat motorcycle motorise motorize
mottle mould moulder moult mound mount mountaineer mourn mouse mousse mouth move mow muck muckrake mud muddle muddy
mudwrestle muff muffle mug mulch mulct mull multiply mumble mummify munch munition murder murk murmur muscle muse mush
mushroom muss mussitate muster mutate mute mutilate mutiny mutter muzzle mystify mythicise mythicize mythologise
mythologize nab nag nail name namedrop nap narcotise narcotize nark narrate narrow nasale nasalise nasalize nationalise
nationalize natter naturalise naturalize nauseate navigate nazify near neaten necessitate neck necrose need needle
negate negative neglect negociate negotiate neigh neighbor neighbour nerve nest nestle net netmail nett nettle network
neuter neutralise neutralize nibble nick nickel nicker nickname nictate nictitate niggle nip nitpick nitrate nitrify
nitrogenise nitrogenize nix nobble nock nod noise nominate nonplus noose normalise normalize nose nosedive nosh notarise
notarize notate notch note notice notify nourish novate novelise novelize nucleate nudge nuke nullify numb number
numerate nurse nurture nut nutate nutrify nuzzle obey obfuscate object objectify objurgate obligate oblige obliterate
obnubilate obscure observe obsess obsolesce obstinate obstipate obstruct obtain obtaine obtrude obtund obturate obviate
occasion occidentalise occidentalize occlude occult occupy occur odorize odourise off offend offer officer officialise
officialize officiate offload offsaddle offset ogle oil oink okay omen omit ooh ooze opacify opalesce opalise opalize
open operate opine oppose oppress oppugn opsonize opt optimise optimize orate orb orbit orchestrate ordain order
ordinate organise organize orient orientalise orientalize orientate originate ornament orphan oscillate osculate ossify
ostentate ostracise ostracize oust out outbalance outbid outbrave outcall outclass outcrop outcry outdistance outdo
outdraw outface outfight outfit outflank outfox outgeneral outgo outgrow outguess outlast outlaw outline outlive
outmaneuver outmanoeuvre outmarch outmatch outmode outnumber outpace outperform outplay outpoint output outrage outrange
outrank outride outrival outroar outrun outsail outscore outsell outshine outshout outsmart outsource outspan outstare
outstay outstrip outvie outvote outwear outweigh outwit ovenbake overachieve overact overarch overawe overbalance
overbear overbid overboil overburden overcapitalise overcapitalize overcast overcharge overclothe overcloud overcome
overcompensate overcook overcrop overcrowd overcultivate overdo overdose overdramatise overdramatize overdraw overdress
overdrive overeat overemphasise overemphasize overestimate overexert overexploit overexpose overextend overfatigue
overfeed overfill overflow overfly overgeneralise overgeneralize overgorge overgrow overhang overhaul overhear overheat
overindulge overjoy overlap overlay overleap overlie overload overlook overmaster overpay overplay overpopulate
overpower overpraise overprice overprint overproduce overprotect overrate overreach overreact overrefine override
overrule overrun oversee oversew overshadow overshoot oversimplify oversleep overspecialise overspecialize overspend
overspread overstate overstay overstep overstock overstrain overstress overstretch overstuff oversupply overtake overtax
overthrow overtire overtop overtrump overturn overuse overvalue overweary overwhelm overwinter overwork overwrite
ovulate owe own oxidate oxidise oxidize oxygenate oxygenise oxygenize oyster ozonise ozonize pace pacify pack package
pad paddle padlock paganise paganize page paginate pain paint pair pal palatalise palatalize palaver pale palisade pall
palliate palm palpate palpebrate palpitate palsy palter pamper pan pander panel panhandle panic pant pantomime paper par
parachute parade paragraph parallel parallelize paralyse paralyze paraphrase parboil parcel parch pardon pare parent
parget park parlay parley parody parole parrot parry parse part partake participate particularise particularize
partition partner party pass paste pasteurise pasteurize pasture pat patch patent patinate patinise patinize patrol
patronage patronise patronize patter pattern pauperise pauperize pause pave paw pawn pay peach peak peal pearl peck
peculate pedal peddle pedicure pee peek peel peep peer peeve peg pelt pen penalise penalize pencil penetrate pension
people pepper peptise peptize perambulate perceive perch percolate percuss peregrinate perennate perfect perforate
perform perfume perfuse peril perish perjure perk perm permeate permit permute perorate peroxide perpetrate perpetuate
perplex persecute perseverate persevere persist personalise personalize personate personify perspire persuade pertain
perturb peruse pervade pervaporate pervert pester pestle pet petition petrify pettifog phase philander philosophise
philosophize phlebotomise phlebotomize phonate phone phosphoresce photocopy photograph photosensitise photosensitize
photostat phrase pick picket pickle picnic picture piddle piece pierce piffle pig pigeonhole piggyback pigment pile
pilfer pillage pillory pillow pilot pimp pin pinch pine ping pinion pink pinkify pinnacle pinpoint pioneer pip pipe
pique pirate pirouette piss pit pitch pitchfork pith pity pivot placard placate place plagiarise plagiarize plague plain
plait plan plane plank plant plash plaster plasticise plasticize plastinate plat plate platinize platitudinize play
playact pleach plead please pleat pledge plicate plight plod plonk plop plot plough plow pluck plug plumb plume plummet
plump plunder plunge plunk pluralise pluralize ply poach pock pocket pockmark pod podcast poetise poetize point poise
poison poke polarise polarize pole poleax poleaxe polemicise polemicize polemise polemize police polish politicise
politicize politick polka poll pollard pollenate pollinate pollute polychrome polychromise polychromize polymerise
polymerize pomade pommel pompadour ponder poniard pontificate pooch pool pop popularise popularize populate porcelainize
pore port portend porter portion portray pose posit position possess post postdate postmark postpone postpose postulate
posture pot potentiate pother potter pouch poultice pounce pound pour pout powder powderise powderize power powerwash
powwow practice practise praise prance prang prank prate prattle prawn pray preach preachify preamble prearrange
preassemble precede precess precipitate precis preclude preconceive precondition precook predate predecease predestinate
predestine predetermine predicate predict predigest predispose predominate preempt preen preexist prefabricate preface
prefer prefigure prefix preform preheat prehend preisolate prejudge prejudice prelude premeditate premier premiere
premise premiss preoccupy preordain prepare prepay preponderate prepose prepossess prerecord presage prescribe present
preserve preside press pressure pressurise pressurize presume presuppose pretend pretermit prettify prevail prevaile
prevaricate prevent preview previse prey price prick prickle pride prim prime primp prink print prioritise prioritize
prise privatise privatize privilege prize prizefight probate probe proceed process proclaim procrastinate procreate
proctor procure prod produce profane profess professionalise professionalize proffer profile profit profiteer
prognosticate program programme progress prohibit project prolapse proliferate prologise prologize prologuize prolong
promenade promise promote prompt promulgate pronate pronk pronounce proof proofread prop propagandise propagandize
propagate propel prophesy propitiate proportion propose proposition propound prorate prorogue proscribe prosecute
proselytise proselytize prospect prosper prostitute prostrate protect protest protract protrude protuberate prove
provide provision provoke prowl prune pry psalm psychoanalyse psychoanalyze ptyalise ptyalize publicise publicize
publish pucker puddle puff puke pule pull pullulate pulp pulsate pulse pulverise pulverize pumice pummel pump pun punch
punctuate puncture punish punt pup pupate purchase puree purge purify purl purloin purple purport purpose purpurate purr
purse pursue purvey push pussyfoot put putrefy putt putter putty puzzle pyramid quack quadruple quadruplicate quaff
quail quake qualify quantify quantise quantize quarantine quarrel quarry quarter quarterback quash quaver queen queer
quell quench query quest question quetch queue quibble quicken quickstep quiesce quiet quieten quilt quintuple quip
quirk quit quiver quiz quote rabbet rabbit race rack racket racketeer raddle radiate radicalize radio radiolocate raffle
raft rafter rag rage raid rail railroad raiment rain raise rake rally ram ramble ramify ramp rampage ranch randomise
randomize range rank rankle ransack ransom rant rap rape rappel rarefy rarify rase rasp rasterize rat ratchet rate
ratify ratiocinate ration rationalise rationalize rattle ravage rave ravel raven ravish ray raze razor razz reabsorb
reach react reactivate read readapt readjust readmit ready reaffirm realign realine realise realize reallocate reallot
ream reanimate reap reappear reapportion reappraise rear rearm rearrange reason reassail reassemble reassert reassess
reassign reassure reattribute reave reawaken rebate rebel rebind reboot rebound rebroadcast rebuff rebuild rebuke rebury
rebut recalcitrate recalculate recall recant recap recapitulate recapture recast recede receipt receive recess recharge
recidivate reciprocate recite reckon reclaim reclassify recline recode recognise recognize recoil recollect recombine
recommence recommend recommit recompense reconcile recondition reconfirm reconnoiter reconnoitre reconquer reconsecrate
reconsider reconstitute reconstruct reconvene reconvert reconvict recopy record recount recoup recover recreate
recriminate recrudesce recruit rectify recumb recuperate recur recurve recuse recycle redact redden rede redecorate
rededicate redeem redefine redeploy redeposit redesign redetermine redevelop redirect rediscover redispose redistribute
redline redo redouble redound redress reduce reduplicate reecho reef reek reel reelect reenact reenforce reestablish
reevaluate reeve reexamine reface refashion refer referee reference refill refinance refine refinish refit reflate
reflect reflectorise reflectorize refloat refocus reforest reforge reform reformulate refract refracture refrain refresh
refreshen refrigerate refuel refund refurbish refurnish refuse refute regain regale regard regenerate regift regiment
register regorge regress regret regroup regrow regularise regularize regulate regurgitate rehabilitate reharmonise
reharmonize rehash rehear rehearse reheat reheel rehouse reify reign reignite reimburse reimpose rein reincarnate
reinforce reinstall reinstate reinsure reintegrate reinterpret reintroduce reinvent reinvigorate reissue reiterate
reject rejig rejoice rejoin rejuvenate rekindle relace relapse relate relativise relativize relax relay relearn release
relegate relent relieve reline relinquish relish relive reload relocate rely relyric remain remainder remake remand
remark remarry remediate remedy remember remilitarise remilitarize remind reminisce remit remodel remold remonstrate
remould remount remove remunerate rename rend render rendezvous renegade renege renegociate renegotiate renew
renormalise renormalize renounce renovate rent reopen reorder reorganise reorganize reorient reorientate repaint repair
repatriate repay repeal repeat repel repent repercuss rephrase repine replace replant replay replenish replete replicate
reply repoint report repose reposit reposition repossess repot reprehend represent repress reprieve reprimand reprint
reprise reprize reproach reprobate reprocess reproduce reproof reprove republish repudiate repugn repulse repurchase
repute request require requisition requite reread rerun rescale reschedule rescind rescue reseal research reseat resect
reseed resell resemble resent reserve reset resettle resew reshape reship reshoot reshuffle reside resift resign resile
resinate resist resize resmudge resole resolve resonate resorb resort resound respect respire respite resplend respond
rest restart restate restitute restock restore restrain restrengthen restrict restructure resublime resubmit result
resume resurface resurge resurrect resuscitate resuspend ret retail retain retake retaliate retard retch retell rethink
retick reticulate retie retire retool retort retouch retrace retract retrain retranslate retransmit retread retreat
retrench retrieve retrofit retroflex retrograde retrogress retrospect retrovert retry return reunify reunite reuse rev
revalue revamp reveal revel revenge reverberate revere reverence reverse revert revet review revile revise revisit
revitalise revitalize revive revivify revoke revolt revolutionise revolutionize revolve reward rewind rewire reword
rework rewrite rhapsodise rhapsodize rhumba rhyme rib rice rick ricochet rid riddle ride ridge ridicule riff riffle
rifle rig right rigidify rile rim rime ring rinse riot rip ripen riposte ripple rise risk ritualise ritualize rival rive
rivet roach roam roar roast rob robe rock rocket roil roister roleplay roll rollerblade rollick romance romanise
romanize romanticise romanticize romp roneo roof rook room roost root rootle rope rosin rot rotate rouge rough roughcast
roughen roughhouse round rouse rout route rove row rub rubber rubberise rubberize rubberneck rubberstamp rubbish rubify
rubric rubricate ruck ruckle ruddle rue ruff ruffle ruggedise ruggedize ruin rule rumba rumble ruminate rummage rumor
rumour rumple rumpus run rupture rush rust rusticate rustle rut saber sabotage sabre saccharify sack sacrifice sadden
saddle safeguard sag sail sailplane saint salaam salinate salivate sallow salt saltate salute salvage salve samba sample
sanctify sanction sand sandbag sandblast sandpaper sandwich sanitate sanitise sanitize sap saponify sashay sass sate
satellite satiate satirise satirize satisfice satisfise satisfy saturate sauce saunter saute savage save savor savour
savvy saw say scab scaffold scald scale scallop scalp scam scamp scamper scan scandalise scandalize scant scar scare
scarf scarify scarper scat scatter scavenge scend scent schedule schematise schematize scheme schlep schmoose schmooze
schnorr school schuss scintillate scissor sclaff scoff scold scollop scoop scoot scorch score scorn scotch scour scourge
scout scowl scrabble scrag scram scramble scranch scrap scrape scratch scraunch scrawl screak scream screech screen
screw scribble scribe scrimmage scrimp scrimshank script scroll scrounge scrub scrunch scruple scrutinise scrutinize
scry scud scuff scuffle scull sculpt sculpture scum scupper scurry scuttle scythe seal seam seaplane sear search season
seat secede secern secernate seclude second secrete section sectionalise sectionalize secularise secularize secure
sedate sediment seduce see seed seek seel seem seep seesaw seethe segment segregate segue seine seize select sell selle
sellotape semaphore send senesce sense sensibilise sensibilize sensify sensitise sensitize sensualise sensualize
sentence sentimentalise sentimentalize sentimentise sentimentize separate sequence sequester sequestrate serenade
serialise serialize sermonise sermonize serrate serve service set settle sever severalise severalize sew sex sexualise
sexualize shack shackle shade shadow shadowbox shaft shag shake shallow sham shamanise shamanize shamble shame shampoo
shanghai shank shape share shark sharpen sharpshoot shatter shave shear sheathe shed sheer sheet shell shellac shellack
shelter shelve shepherd shew shield shift shill shillyshally shimmer shimmy shin shine shingle shinny ship shipwreck
shirk shirr shirt shit shiver shlep shmoose shmooze shnorr shoal shock shoe shoehorn shoetree shoo shoot shop shoplift
shore short shorten shortlist shoulder shout shove shovel show shower shred shriek shrill shrimp shrine shrink
shrinkwrap shrive shrivel shroud shrug shuck shudder shuffle shun shunt shush shut shutter shuttle shuttlecock shy
sibilate sic sick sicken side sideline sidestep sideswipe sidetrack sidle sieve sift sigh sight sightread sightsee
sightsing sign signal signalise signalize signify signpost silence silhouette silkscreen silt silver silverplate simmer
simonise simonize simper simplify simulate sin sing singe single singsong singularise singularize sink sinter sip siphon
sire siss sit site situate size sizz sizzle skank skate skateboard skedaddle sketch skew skewer ski skid skim skimcoat
skimp skin skip skipper skirl skirmish skirt skitter skittle skive skreak skreigh skulk skunk sky skydive skyjack
skylark skyrocket slabber slack slacken slag slake slalom slam slander slang slant slap slash slat slate slather
slaughter slave slaver slay sled sledge sledgehammer sleek sleep sleepwalk sleet sleigh slenderise slenderize sleuth
slew slice slick slide slight slim slime sling slink slip slit slither sliver slobber slog sloganeer slop slope slosh
slot slouch slough slow slue slug sluice slum slumber slump slur slurp slush smack smart smash smatter smear smell smelt
smile smirch smirk smite smock smoke smolder smooch smooth smoothen smother smoulder smudge smuggle smut smutch snack
snaffle snafu snag snail snake snap snare snarf snarl snatch sneak sneer sneeze snick snicker sniff sniffle snigger snip
snipe snitch snivel snog snooker snoop snooze snore snorkel snort snow snowball snowboard snowmobile snowshoe snub snuff
snuffle snuggle soak soap soar sob sober socialise socialize sock sod sodomise sodomize soften soil sojourn solace
solarise solarize solder soldier sole solemnise solemnize solicit solidify soliloquise soliloquize solmizate solo
solvate solve somersault somnambulate sonnet soot soothe sop sophisticate sorb sorcerise sorcerize sorrow sort sough
sound soundproof soup sour source souse sovietise sovietize sow space spacewalk spade spam span spang spangle spank spar
spare sparge spark sparkle spat spatchcock spatter spawn spay speak spear spearhead specialise specialize speciate
specify speck speckle spectate speculate speechify speed spell spellbind spelunk spend spew sphacelate spice spiel spike
spill spin spiral spirit spiritise spiritize spiritualise spiritualize spirt spit spite splash splat splatter splay
splice splint splinter split splosh splotch splurge splutter spoil spondaise spondaize sponge sponsor spoof spook spool
spoon spoonfeed sport sportscast sporulate spot spotlight spotweld spout sprain sprawl spray spread spreadeagle spree
spring sprinkle sprint spritz sprout spruce spud spue spume spur spurn spurt sputter spy squabble squall squander square
squash squat squawk squeak squeal squeegee squeeze squelch squinch squint squire squirm squirt squish stab stabilise
stabilize stable stack staff stag stage stagger stagnate stain stake stale stalemate stalinise stalinize stalk stall
stammer stamp stampede stanch stand standardise standardize staple star starboard starch stare stargaze start startle
starve stash state station staunch stave stay steady steal steam steamer steamroll steamroller steel steep steepen steer
stem stencil stenograph step stereotype sterilise sterilize stet stew stick stickle stiffen stifle stigmatise stigmatize
still stimulate sting stink stint stipple stipulate stir stitch stock stockade stockpile stoke stomach stomp stone
stonewall stonewash stooge stool stoop stop stopper stopple store storm stow straddle strafe straggle straighten strain
straiten strand strangle strangulate strap stratify straw stray streak stream streamline streetwalk strengthen stress
stretch strew striate strickle stride stridulate strike string strip stripe strive stroke stroll strop structure
struggle strum strut stub stucco stud study stuff stultify stumble stump stun stunt stupefy stutter style stylise
stylize stymie stymy sub subcontract subdivide subdue subedit subject subjoin subjugate sublease sublet sublimate
sublime subluxate submarine submerge submerse submit subordinate suborn subpoena subrogate subscribe subserve subside
subsidise subsidize subsist substantiate substitute subsume subtend subtilise subtilize subtitle subtract suburbanise
suburbanize subvent subvention subvert subvocalise subvocalize succeed succor succour succumb succuss suck suckle
suction sudate suds sue suffer suffice suffix suffocate suffuse sugar sugarcoat suggest suit sulfate sulfur sulfurette
sulk sully sulphur sulphurette sum summarise summarize summate summer summerise summerize summit summon summons sun
sunbathe sunburn sunder suntan sup superannuate supercharge superfetate superimpose superinfect superintend
superordinate superpose superscribe supersede supervene supervise supinate supplant supple supplement supplicate supply
support suppose suppress suppurate surcharge surf surface surfboard surfeit surge surmise surmount surpass surprise
surrender surround surtax surveil survey survive suspect suspend suspire sustain susurrate suture swab swaddle swag
swage swagger swallow swamp swan swank swap swarm swash swat swathe swatter sway swear sweat sweep sweeten swell swelter
swerve swig swill swim swindle swing swinge swipe swirl swish switch swivel swob swoon swoop swoosh swop swosh swot
syllabicate syllabify syllabise syllabize syllogise syllogize symbolise symbolize symmetrise symmetrize sympathise
sympathize symphonise symphonize sync synchronise synchronize syncopate syncretise syncretize syndicate synthesise
synthesize syphon syringe systematise systematize systemise systemize table taboo tabularise tabularize tabulate tack
tackle tag tail tailgate tailor taint take talc talk tally tame tamp tamper tampon tan tangle tango tank tantalise
tantalize tap tapdance tape taper tar target tariff tarmac tarnish tarry task taste tat tattle tattoo taunt tauten tax
taxi teach team tear teargas tease tee teem teeter teetertotter teethe teetotal telecast telecommunicate telefax
telegraph telepathise telepathize telephone teleport telescope televise telex tell temper temporise temporize tempt
tenant tend tender tenderise tenderize tense tent tenure tergiversate term terminate terrace terrasse terrify
territorialise territorialize terrorise terrorize tessellate test testify tether thank thatch thaw theme theologise
theologize theorise theorize thermostat thicken thieve thin think thirst thoriate thrash thread threaten thresh thrill
thrive throb thrombose throne throng throttle throw thrum thrust thud thumb thumbtack thump thunder thurify thwack
thwart tick ticket tickle ticktack ticktock tide tidy tie tighten tile till tiller tilt time tin tinct tincture ting
tinge tingle tink tinker tinkle tinsel tint tintinnabulate tip tipple tippytoe tiptoe tire tissue tithe titillate
titivate title titrate titter tittivate tittup toady toast toboggan toddle toe toenail tog toggle toil tolerate toll
tomahawk tone tongue tonsure tool toot tootle top topdress tope topicalize topple torch torment torpedo torture toss tot
total totalise totalize tote totter touch toughen tour tourney tousle tout tow towel tower toy trace track trade
trademark traduce traffic trail train traipse tram trammel tramp trample trance tranquilize tranquillise tranquillize
transact transaminate transcend transcribe transduce transect transfer transfigure transfix transform transfuse
transgress transistorise transistorize transit transition transitivise transitivize translate transliterate translocate
transmigrate transmit transmogrify transmute transpirate transpire transplant transport transpose transship
transubstantiate transude trap trash traumatise traumatize travail travel traverse travesty trawl tread treadle treasure
treat treble tree trek trellis tremble tremor trench trend trepan trephine trespass triangulate tribulate trice trick
trickle trifle trifurcate trigger trill trim trip triple triplicate trisect triumph trivialise trivialize troat troll
troop trot trouble troubleshoot trounce trowel truck truckle trudge true trump trumpet truncate trundle truss trust try
tsk tube tuck tucker tug tumble tumefy tumesce tune tunnel turf turn turne turtle tusk tussle tut tutor twaddle twang
tweak tweedle tweet tweeze twiddle twig twill twin twine twinge twinkle twirl twirp twist twit twitch twitter type
typecast typeset typewrite typify tyrannise tyrannize uglify ulcerate ultracentrifuge ululate umpire unarm unbalance
unbar unbelt unbend unbind unblock unbolt unbosom unbox unbrace unbraid unbridle unbuckle unburden unbutton uncase
unchain unchurch unclasp unclip uncloak unclog unclothe unclutter uncoil uncompress uncork uncouple uncover uncrate
uncross uncurl undeceive underachieve underact underbid undercharge undercoat undercut underdevelop underdress
underestimate underexpose undergird undergo undergrow underlay underlie underline undermine undernourish underpay
underperform underpin underplay underprice underproduce underquote underrate underrun underscore undersell undershoot
undersign underspend understand understate understock understudy undertake undervalue underwrite undo undock undrape
undress undulate unearth unfasten unfit unfold unfreeze unfrock unfurl unhallow unhand unharness unhinge unhitch unhook
unhorse unicycle uniform uniformise uniformize unify unionise unionize unite unitise unitize universalise universalize
unknot unlace unlade unlash unlax unlearn unleash unlive unload unlock unloose unloosen unmake unman unmask unmuzzle
unnerve unpack unpick unpin unplug unravel unreel unroll unsaddle unsanctify unsay unscramble unscrew unseal unseat
unsettle unsex unsheathe unsnarl unsolder unspell unstaple unstrain unstrap unstring unstuff unsubstantialise
unsubstantialize untangle unteach unthaw untie untune untwine untwist unveil unweave unwind unwire unwrap unyoke unzip
upbraid upchuck update upend upgrade upheave uphold upholster uplift upload upraise uprise uproot upset upstage urbanise
urbanize urge urinate urticate use usher usurp utilise utilize utter vacate vacation vaccinate vacillate vacuum vagabond
valet validate valuate value vamoose vamp vandalise vandalize vanish vanquish vaporise vaporize variegate varnish vary
vascularise vascularize vasectomise vasectomize vaticinate vault vaunt veer vegetate veil vein velcro vellicate vend
veneer venerate venesect vent ventilate venture verbalise verbalize verbify verdigris verge verify vermiculate vermilion
verse versify vesicate vesiculate vest vesture vet veto vex vibrate victimise victimize victual videotape vie view
vilify vilipend vindicate vinify violate virilise virilize visa visit visualise visualize vitalise vitalize vitaminise
vitaminize vitiate vitrify vitriol vituperate vivify vivisect vocalise vocalize vociferate voice void volatilise
volatilize volley volunteer vomit voodoo vote vouch vouchsafe vow vowelise vowelize voyage vroom vulcanise vulcanize
vulgarise vulgarize wad waddle wade waffle waft wag wage wager waggle wail wait waitress waive wake waken walk wall
wallop wallow wallpaper waltz wamble wan wander wane wangle wank want wanton war warble ward ware warehouse warm warn
warp warrant wash wassail waste watch water watercolor watercolour waterproof wattle waul wave waver wawl wax waylay
weaken wean weaponize wear weary weather weatherproof weatherstrip weave web wed wedel wedge wee weed weekend weep weigh
weight weightlift welch welcome weld well welsh welt welter wench wend westernise westernize wet whack whale wham whang
whap wharf wheedle wheel wheelbarrow wheeze whelk whelm whelp whet whicker whiff whimper whine whinny whip whipsaw whir
whirl whirligig whirlpool whirr whish whisk whisker whisper whistle whistlestop white whiten whiteout whitewash whittle
whiz whizz wholesale whomp whoop whoosh whop whore widen widow wield wiggle wigwag will wilt win wince winch wind
windsurf wine wing wink winkle winnow winter winterise winterize wipe wire wiretap wisecrack wish witch withdraw wither
withhold withstand witness wive wobble wolf womanise womanize wonder woo woolgather woosh word work worm worry worsen
worship worst wound wow wrack wrangle wrap wrawl wreak wreathe wreck wrench wrest wrestle wrick wriggle wring wrinkle
write writhe wrong xerox yacht yack yak yammer yank yap yarn yaup yaw yawl yawn yawp yearn yell yellow yelp yen yield
yip yodel yoke yowl zap zero zest zigzag zinc zip zipper zone zoom
`,cP=`
abandonment abarticulation abasement abashment abatement abbreviation abdication abdominousness abduction aberrance
aberrancy aberration abetment abeyance abhorrence abidance abience ability abjection abjuration ablactation ablation
ablution abnegation abnormality abocclusion abolishment abolition abomination abortion abrasion abrasiveness abreaction
abridgement abridgment abrogation abruption abruptness abscission abscondment absence absentmindedness absoluteness
absolution absolutism absorbance absorbency absorber absorptance absorption absorptivity abstemiousness abstention
abstinence abstractedness abstraction abstractness abstruseness abstrusity absurdity absurdness abundance abuse abuser
abutment academe acceleration accelerator accent accenting accentuation acceptability acceptableness acceptance
acceptation access accessibility accession accidence accident acclamation acclimation acclimatisation acclimatization
acclivity accommodation accompaniment accomplishment accord accordance accouchement account accountability accountancy
accountant accounting accouterment accoutrement accreditation accretion accruement acculturation accumulation accuracy
accusation accuser acerbity acetylation achievability achievement achromaticity acid acidification acidity acidulousness
acknowledgement acknowledgment acquaintance acquiescence acquirement acquirer acquisition acquisitiveness acquittance
acridity acridness act action activation activeness activism activist activity actor actress actualisation actuality
actualization actuation acuity acuteness acylation ad adamance adaptability adaptation adapter adaption addiction
addition additive address adduction adeptness adequateness adherence adhesion adhesiveness adience adiposeness adiposity
adjacency adjournment adjudication adjunction adjuration adjuster adjustment administration administrator admirability
admirableness admiral admiration admirer admissibility admission admittance admonishment admonition adolescence
adolescent adoption adorability adorableness adoration adornment adroitness adsorption adulation adult adulteration
adumbration advance advancement advancer advantage advantageousness advection adventure adventurer adventuring
adventurism adventurousness adversity advertence advertency advertisement advertiser advertising advertizement advice
advisability advisement adviser advocate aeration aerospace aestivation affability affableness affair affectation
affectedness affection affectionateness affidavit affiliate affiliation affinity affirmation affirmativeness affixation
affliction affluence affordability afforestation affrication affusion aftermath afternoon aftersensation age agedness
agelessness agency agenda agent agglomeration agglutination aggrandisement aggrandizement aggravation aggregation
aggression aggressiveness agility agitation agnation agreeability agreeableness agreement agribusiness agriculture aid
aide ailment aim aimlessness air aircraft airiness airline airliner airplane airport airsickness airworthiness aisle
alacrity alarm alarmism album alcohol alcoholism alertness algidity alienation alignment alikeness aliment alimentation
alinement aliveness alkalinity allegation allegement allegiance alleviation alley alliance alliteration allocation
allocution allotment allowance allurement allusion allusiveness alluviation ally aloneness aloofness alphabetisation
alphabetization alterability alteration altercation alternation alternative aluminum amalgamation amateurishness
amativeness amazement ambassador ambiance ambidexterity ambidextrousness ambience ambiguity ambition ambitiousness
ambivalence ambivalency ambiversion ambulance ambulation amelioration amenability amenableness amendment amenity ament
amercement americanisation americanization amiability amiableness amicability amicableness amide amity ammonification
ammunition amorality amorousness amortisation amortization amount ampleness amplification amputation amusement analysis
analyst analyticity analyzer anathematisation anathematization ancestor ancientness angel anger angle anglicisation
anglicization angriness angularity angulation animadversion animal animalisation animality animalization animateness
animation animism animosity ankle annexation annihilation anniversary annotation announcement announcer announcment
annoyance annuity annulment annunciation anointment anomalousness anonymity anovulation answer answerability
answerableness antecedence antecedency anteriority anthropocentricity anticipation anticoagulation antiquity
antiredeposition anxiety anxiousness anybody anyone anything apartheid apartment apology apparel apparency apparentness
apparition appeal appealingness appearance appeasement appellation apperception appetence appetency appetisingness
appetite appetizingness apple appliance applicability applicant application applicator appointment apportionment
appositeness apposition appreciation appreciativeness apprehension apprehensiveness approach approachability approbation
appropriateness appropriation approval approximation appurtenance aptness arability arbitrage arbitrament arbitrariness
arbitration arbitrement architect architecture archness arduousness area arena argument argumentation aridity aridness
arithmancy arity arm armament armful arming army arraignment arrangement array arrest arrival arrogance arrogation arrow
art artfulness article articulateness articulation artifact artificiality artist artlessness asbestos ascendance
ascendancy ascendence ascendency ascension ascription asexuality ash asininity aspect asperity aspersion asphyxiation
aspiration ass assailability assassination assault assembly assertion assertiveness assessment asset asseveration
assibilation assiduity assiduousness assignation assignment assimilation assistance assistant associability
associableness association assonance assortment assuagement assumption assurance assuredness astonishment astringence
astringency astronavigation astronomer astuteness athlete atmosphere atomisation atomization atonality atonement
atonicity atrociousness atrocity attache attachment attack attacker attainability attainableness attainment attempt
attendance attendant attendent attention attentiveness attenuation attestation attitude attorney attractant attraction
attractiveness attribution attrition atypicality auction auctioneer auctioning audaciousness audacity audibility
audibleness audience audit audition augmentation aunt auscultation auspiciousness austereness austerity authentication
authenticity author authorisation authority authorization auto autofluorescence autoimmunity automation automobile
autonomy autoregulation autosuggestion autumn avail availability availableness avariciousness averageness averment
aversion aviation avidity avidness avocation avoidance avouchment avulsion award awareness awayness awfulness
awkwardness baby background backlog backwardness backyard badness bafflement bag bailment bailout baking balance
balancing baldness balefulness balkiness ball balloon ballooning ballot balloting ballottement balminess ban banality
banana band banishment bank banker banking bankruptcy bar barbarisation barbarity barbarization barbarousness bareness
bargain bargaining barn barometer baroness baroqueness barrel barrenness barrier base baseball basement baseness
bashfulness basis basket basketball bastardisation bastardization bastion bat bath bathing bathroom batterie battery
battle battlement bawdiness bay baying beach beam bean beard beast beastliness beatification beauteousness
beautification beauty becomingness bed bedding bedevilment bedroom bee beef beer befoulment befuddlement begining
beguilement behalf behavior beingness belief believability believer bell bellicoseness bellicosity belligerence
belligerency bellwether belly belt belting bemusement bench benchmark bendability benediction benefaction beneficence
beneficiation benefit benevolence benignancy benignity bereavement bestiality bestowment bet betterment bewilderment
bewitchment bias bicycle bicycling bid bidder bidding bifurcation bigheartedness bigness bike biking bilaterality
biliousness bill billing bilocation bind binding biodefence biodiversity bioelectricity biography biology
bioluminescence bioremediation bioscience biotechnology bird birefringence birth birthday bisection bisexuality bishop
bit bitchiness bitee bitterness bizarreness blacking blackness blade blamelessness blameworthiness blandishment
blandness blanket blankness blast blatancy blaxploitation bleakness blend blessedness blessing blindness blissfulness
blitheness bloc block blondness blood bloodiness bloodthirstiness blow blueness bluffness bluntness blurriness board
boastfulness boat boating body boisterousness boldness bolt bomb bombardment bombilation bombination bombing bond bone
boniness bonus bonyness book booking bookishness boom boorishness boot booth border boringness borough borrower
borrowing boss botheration bottle bottling bottom bottomlessness bounciness boundary boundedness boundlessness
bounteousness bountifulness bourbon bow bowdlerisation bowdlerization bowl bowling box boxing boy boyfriend boyishness
brachiation brackishness brain brake branch brand brashness braveness brawniness brazenness breach bread breakability
breakableness breakdown breakfast breast breath breathing breathlessness breeze breeziness brevity brewing brick bride
bridge briefing briefly briefness brightness brilliance brilliancy brininess brisance briskness bristliness brittleness
broadcast broadcaster broadcasting broadness brokenheartedness broker brokerage bronze brother brotherism brownness
brush brusqueness brutalisation brutalism brutality brutalization bubble bubbliness buck bucket buddy budget budgeting
bug bugginess bugging builder building bulb bulginess bulk bulkiness bull bullet bullheadedness bumpiness bumptiousness
bunch buoyancy burden burdensomeness bureau bureaucracy burnability burst bus bush bushel business businessman busyness
butt butter butterfly button buxomness buyer cab cabin cabinet cable cachinnation cadence cadency cage cake calamity
calcification calcination calculation calculator calefaction calendar calibration callosity callousness callowness
calmness calumniation camera camp campaign camping campus canalisation canalization cancellation cancer candidate
candidness candle candy cannulation cannulisation cannulization canonisation canonization cantillation cantonment
canulation canulisation canulization canvas cap capability capableness capaciousness capacitance capacity capillarity
capital capitalisation capitalism capitalization capitation capitulation capriciousness captain caption captivation
captivity car carbohydrate carbon carbonation carbonisation carbonization card cardinality care career careerism
carefreeness carefulness carelessness cargo carnality carnation carpet carpeting carrier carrot cart carte
cartilaginification cartoon case casement cash casino cast caste castigation castration casualness casualty cat catalog
catastrophe catchment categorisation categorization category catheterisation catheterization catholicity cation
cattiness causality causation cause cauterisation cauterization caution cautiousness cave caving cavity ceaselessness
cecity ceiling celebration celebrity celerity cell cellularity cement cemetery cent centennial center centralisation
centrality centralization centrifugation century cerebration cerement ceremoniousness ceremony certificate certification
cessation cession chain chair chairing chairman challenge challenger chamber champion championship chance change
changeability changeableness changefulness changelessness channel channelisation channelization chaos chapter character
characterisation characterization charge chariness charitableness charity charm chart charter charting chase chasteness
chastisement chastity cheapness cheating check cheek cheekiness cheer cheerfulness cheerlessness cheese chef chelation
chemical chemiluminescence chemisorption chemistry chemosorption chest chicken chicness child childhood childishness
childlessness chill chilliness chin chinning chip chiromancy chirpiness chlorination chlorinity chocolate choice
choiceness cholesterol choppiness christianisation christianity christianization chromaticity chubbiness chumminess
chunk church cigarette circle circuit circularisation circularity circularization circulation circumcision circumduction
circumference circumlocution circumnavigation circumscription circumspection circumstance circumvention circumvolution
citation citizen citizenship city civilisation civility civilization claim clairvoyance clamminess clannishness clarence
clarification clarity class classicism classification classroom claudication clause clay cleaning cleanliness cleanness
cleanup clearance clearcutness clearness clemency clerk clerking cleverness click client cliff climate clinic clip
clipping cliquishness clock clocking closeness closet cloth clothing cloud cloudiness clouding cloudlessness clout club
clue clumsiness cluster coach coaching coaction coagulation coal coalescence coalescency coalition coarctation
coarseness coast coat coating cocaine cockiness cocksureness cocoa code codification coding coeducation coexistence
coextension coffee cogency cogitation cognation cognisance cognition cognizance cohabitation coherence coherency
cohesion cohesiveness coin coincidence coinsurance coition coldheartedness coldness collaboration collaborator collapse
collar collateral collation colleague collectability collection collectivisation collectivization collector college
colligation collimation collision collocation collusion colonialism colonisation colonization colony color coloration
coloring colorization colorlessness colouration colourlessness column columniation columnist comatoseness combat
combativeness combination combustibility combustibleness combustion comeback comedie comedy comeliness comeupance
comeuppance comfort comfortableness comicality comity command commandant commander commandment commemoration
commencement commendation commensurateness commentator commercialisation commercialism commercialization commination
commiseration commission commissioner commissioning commitment committedness committee commodiousness commodity
commonality commonness commonplaceness commons commotion communication communicativeness communicator communisation
community communization commutability commutation compaction compactness companion companionability companionableness
company comparability comparison compartment compartmentalisation compartmentalization compassion compassionateness
compatibility compensation competence competency competition competitiveness competitor compilation complacence
complacency complainant complaint complaisance complement complementarity complementation completeness completion
complexity complexness compliance compliancy complicatedness complication complicity compliment component comportment
composer compositeness composition compound comprehensibility comprehension comprehensiveness compressibility
compression compromise compromiser comptroller compulsion compulsiveness compulsivity compunction computation computer
computerization comradeliness concatenation concaveness concavity concealment conceitedness conceivability
conceivableness conceiver concentration concentricity concept conception conceptualisation conceptuality
conceptualization concern concert concession conciliation conciseness concision conclusion conclusiveness concoction
concomitance concordance concreteness concretion concupiscence concurrence concurrency concussion condemnation
condensation condescendingness condescension condiment condition conditionality conditioning condolence condonation
conduct conductance conduction conductivity confabulation confection confederation conference conferment confession
confidant confidence confidentiality configuration confinement confirmation confiscation conflagration conflict
confluence conformance conformation conformity confrontation confusedness confusion confutation congealment congelation
congeniality congenialness congestion conglobation conglomerate conglomeration conglutination congratulation
congregation congressman congruence congruity congruousness conjugation conjunction conjuration connectedness connection
connectivity conniption connivance connotation consanguinity conscience conscientiousness consciousness conscription
consecration consensus consent consequence conservancy conservation conservator considerateness consideration
consignment consistence consistency consolation consolidation consonance consortium conspicuousness conspiracy constance
constancy constatation constellation consternation constipation constituency constitution constitutionality constraint
constriction construction constructiveness consubstantiation consultancy consultant consultation consulting consumer
consummation consumption contact container containment contamination contemplation contemplativeness contemporaneity
contemporaneousness contemptibility contemptuousness contender content contentedness contention contentiousness
contentment contest contestant contestation context contiguity contiguousness continence continency continent
contingence contingency continuance continuation continuity continuousness contortion contraception contract
contractility contracting contraction contractor contradance contradiction contradictoriness contradistinction
contraindication contraption contrariness contrast contravention contribution contributor contriteness contrition
contrivance control controller controversy contusion conurbation convalescence convection convenience convent convention
conventionalisation conventionality conventionalization convergence convergency conversance conversancy conversant
conversation conversion converter convertibility convexity convexness conveyance convict conviction convincingness
conviviality convocation convolution convulsion cook cookie cooking cooling coolness cooperation cooperativeness
coordination coordinator cop copiousness copper copulation copy copying copyright cord cordiality core coreference corn
corne corner coronation corporal corporality corporation corporeality corpulence corpulency corrasion correction
correctness correlation correlativity correspondence correspondent corridor corroboration corrosion corrugation
corrupter corruptibility corruption corruptness coruscation cosiness cost costliness costume costuming cottage cotton
couch council counsel counseling counselor count countenance counter counteraction counterargument counterattraction
counterbalance counterbombardment counterdemonstration counterfactuality counterinsurgency counterintelligence
counterpart counterreformation counterrevolution countersubversion countertransference countlessness country county coup
coupe couple coupon courage courageousness course court courtliness courtroom cousin covalence covalency covariance
covariation coverage covertness covetousness cow cowardliness coyness coziness crabbedness crabbiness crack craft
craftiness crankiness crapulence crash crassness cravenness craziness cream creaminess creation creationism creativeness
creativity creature credence credibility credibleness credit crediting creditor creditworthiness credulity credulousness
creepiness cremation crenation crenelation crenellation crepitation crew crime criminalisation criminality
criminalization criminalness crisis crispiness crispness critic criticality criticalness criticism crookedness crop
crossness crotchetiness crowd cruciality crude crudeness crudity cruelness cruise crumbliness crunch crush cry crystal
crystallisation crystallization cubicity cue culmination culpability culpableness cultivation culture cumbersomeness
cumulation cunctation cup cupidity curability curableness cure curettement curiosity curiousness curliness currency
currentness curriculum curtailment curtain curtness curvaceousness curve cuspidation cussedness custody custom customer
customization cuteness cybernation cycle cyclicity cycling cylindricality cylindricalness cytotoxicity dacoity dad
daftness daintiness dakoity dalliance dam damage damnation dampness dance dancer dancing danger dangerousness dankness
dapperness darkness dastardliness database date daughter dauntlessness dawn day deaconess deactivation deadline
deadliness deadness deafness deal dealer dealignment deamination deaminization dearness death debacle debarkation
debarment debasement debate debilitation debility debridement debris debt debut decade decadence decadency
decalcification decalescence decampment decantation decapitation decarboxylation deceitfulness deceleration decency
decentalisation decentralisation decentralization deception deceptiveness decimalisation decimalization decimation
decipherment decision decisiveness deck decking declamation declaration declassification declension declination decline
declivity decoction decolonisation decolonization decomposition decompression deconstruction decontamination decor
decorating decoration decorativeness decorator decorousness decortication decrease decrement decrepitation
decriminalisation decriminalization decryption decussation dedication dedifferentiation deduction deepness deer
defacement defalcation defamation default defeat defeatism defecation defection defectiveness defence defencelessness
defendant defender defenestration defense defenselessness defensibility defensiveness deference deferment defervescence
defiance defibrillation deficiency deficit defilement definiteness definition deflagration deflation deflection
defloration defoliation deforestation deformation deformity defrayment deftness defunctness degeneration deglutition
degradation degree degustation dehiscence dehumanisation dehumanization dehydration deification deity dejectedness
dejection delay delectability delectation delegation deletion deliberateness deliberation deliciousness delight
delimitation delineation delinquency deliverance delivery delusion demagnetisation demagnetization demand demander
demarcation dementedness demineralisation demineralization demobilisation demobilization democracy democrat
democratisation democratization demodulation demolition demonetisation demonetization demonisation demonization
demonstrability demonstration demonstrativeness demoralisation demoralization demotion demureness demyelination
demythologisation demythologization denationalisation denationalization denazification denial denigration denomination
denotation denouement denouncement denseness densification density dentition denudation denunciation deossification
department departure dependability dependableness dependance dependence dependency depersonalisation depersonalization
depiction depigmentation depilation depletion deployment depolarisation depolarization depopulation deportation
deportment deposit depositary deposition depository depravation depravity deprecation depreciation depredation
depressant depression deprivation depth deputation deputy deracination derailment derangement deregulation dereliction
derision derivation dermabrasion derogation desalination desalinisation desalinization descendant descendent description
desecration desegregation desensitisation desensitization desert desertification desertion deservingness desiccation
design designation designer desirability desirableness desire desk desktop desolation desorption desperation
despicability despicableness despoilation despoilment despoliation despondence despondency desquamation dessert
destabilisation destabilization destalinisation destalinization destination destitution destroyer destructibility
destruction destructiveness desynchronisation desynchronization detachment detail detainment detection detective
detention detergence detergency detergent deterioration determent determinability determinant determinateness
determination determinism deterrence detestation dethronement detonation detoxification detraction detribalisation
detribalization detriment detrition detumescence devaluation devastation developer development deviance deviation device
devil devilment deviousness devitalisation devitalization devolution devolvement devotedness devotion devoutness
dexterity dextrality dextrorotation diabetes diagnosis diagonalisation diagonalization dialogue diamond diary
dichotomisation dichotomization dictation dictator diction diet dieting difference differentiation difficultness
difficulty diffidence diffraction diffuseness diffusion digestibility digestibleness digestion digit digitalisation
digitalization digitisation digitization dignity digression dilapidation dilatation dilation dilatoriness dilemma
dilemmas diligence dilution dimension dimensionality diminution diminutiveness dimity dimness dinginess dining dinner
dip diplomat direction directionality directive directiveness directivity directness director directorate dirt dirtiness
disability disablement disaffection disaffirmation disagreeableness disagreement disambiguation disappearance
disappointment disapprobation disarmament disarrangement disarray disassociation disaster disbandment disbarment
disbursement disc disceptation discernability discernment discipline disclosure discoloration discolouration
discombobulation disconcertion disconcertment disconnectedness disconnection disconsolateness discontentedness
discontentment discontinuance discontinuation discontinuity discordance discount discounter discounting discouragement
discourse discovery discreetness discrepancy discreteness discretion discrimination discursiveness discussant discussion
disdainfulness disease disembarkation disembarkment disembarrassment disembowelment disenchantment disenfranchisement
disengagement disentanglement disestablishment disfiguration disfigurement disfluency disforestation disfranchisement
disfunction disgorgement disgracefulness disgruntlement disgustingness dish disheartenment dishonorableness
dishonourableness disillusion disillusionment disinclination disinfection disinfestation disinflation disinformation
disingenuousness disinheritance disintegration disinterestedness disinterment disinvestment disjointedness disjunction
disk dislocation dislodgement dislodgment dismantlement dismemberment dismissal dismission disobedience disorder
disorderliness disorganisation disorganization disorientation disownment disparagement disparateness disparity
dispassion dispassionateness dispensability dispensableness dispensation dispersion dispiritedness displacement display
disposal disposition dispossession disproportion disputation dispute disqualification disquisition disreputability
disreputableness disruption dissatisfaction dissection dissemination dissension dissertation dissidence dissilience
dissimilarity dissimilation dissimulation dissipation dissociation dissolubility dissoluteness dissolution dissonance
dissuasion distance distastefulness distension distention distillation distillment distinction distinctiveness
distinctness distortion distraction distressfulness distressingness distributer distribution distributor district
districting distrustfulness disturbance disturber disunity diuretic divagation divarication divergence divergency
diverseness diversification diversion diversity dividend divider divination divinity divisibility division divisiveness
divorce divorcement divulgement divulgence dizziness docility dock doctor doctorate doctoring doctrine document
documentary documentation dog doggedness dolefulness doll dollar domain domestication domesticity domiciliation
dominance domination domineeringness donation donor door doorway dormancy dormition dose dot doubt doubte doubtfulness
dough dovishness dowdiness downheartedness downiness downrightness downtown downturn dozen drabness draft drag drain
drama dramas dramatisation dramatization drawer dreadfulness dream dreaminess dreariness dress dressing drift drill
drilling drink drinking drippiness drive driver driveway drop drought drowsiness drug drunkenness dryness duality
dubiousness duck ductileness ductility dullness dumbness dumpiness duplicability duplication duplicity durability
durance duration duskiness dust dustiness dutifulness duty dwarfishness dynamism dysfunction eagerness ear earful
earliness earnestness earth earthquake easement easiness easygoingness ebullience ebullition eburnation eccentricity
echo echolocation ecology economist economy edacity edge edginess edibility edibleness edification editing edition
editor editorial education educator edutainment eeriness effacement effect effectiveness effectivity effectuality
effectualness effectuation effeminateness effervescence efficaciousness efficiency efflorescence effluence effort
effortfulness effortlessness effulgence effusion effusiveness egality egg ego egression eightpence ejaculation ejection
elaborateness elaboration elastance elasticity elation elbow election electricity electrification electrocution
electrodeposition electron electronegativity elegance element elephant elevation elevator elicitation eligibility
elimination elision elite ellipticity elocution elongation elopement eloquence elucidation elusion elusiveness elution
emaciation emanation emancipation emasculation embalmment embankment embarkation embarkment embarrassment embayment
embellishment embezzlement embitterment embodiment embossment embracement embrocation embroilment emendation emergence
emergency emersion emigration eminence emission emolument emotion emotionalism emotionality emotionlessness emphasis
empire emplacement employe employee employer employment empowerment emptiness emulation emulsion enactment enamoredness
enation encampment encapsulation encasement enchantment encirclement encompassment encounter encouragement encroachment
encrustation encryption enculturation encumbrance end endangerment endearment endlessness endorsement endowment
endurance enduringness enemy energy enervation enfeeblement enfeoffment enforcement enforcer enfranchisement engagement
engine engineer engineering engorgement engrossment enhancement enjambement enjambment enjoinment enjoyableness
enjoyment enlargement enlightenment enlistment enmity ennoblement enormity enormousness enragement enrichment enrolling
enrollment enrolment enslavement entailment entanglement enterprise enterprisingness entertainer entertainment
enthrallment enthronement enthronisation enthronization enthusiasm enticement entireness entitlement entity entombment
entrance entrancement entrapment entrenchment entrepreneur entrepreneurism entry enucleation enumeration enunciation
envelope envelopment enviousness environment environmentalism ephemerality ephemeralness epidemic epilation episode
equalisation equality equalization equalizer equalizing equanimity equatability equation equator equidistribution
equilibration equipment equitation equity equivalence equivalent equivocalness equivocation era eradication erection
erectness ergodicity erosion errancy erroneousness error eructation eruditeness erudition eruption escalation escapement
escarpment essay essence essentiality essentialness establishment estate estimate estimation estivation estrangement
esurience eternity ethic ethnicity etiolation eurocurrency europeanisation europeanization eutrophication evacuation
evaluation evanescence evaporation evasion evasiveness evening evenness event eventration eventuality everlastingness
eversion everybody everydayness everyone everything eviction evidence evilness evisceration evocation evolution
exacerbation exaction exactness exaggeration exaltation exam examination examiner example exasperation excavation
exceedance excellence excellency exception excerption excessiveness exchange exchangeability exchanger excision
excitability excitableness excitation excitement exciter exclamation exclusion exclusiveness exclusivity excogitation
excommunication excoriation excrement excrescence excretion excruciation exculpation excursion excuse execration
executability execution executive exemplification exemption exenteration exercise exertion exfoliation exhalation
exhaust exhaustion exhibit exhibition exhilaration exhortation exhumation exigency exiguity existance existence exit
exoneration exorbitance exoticness expanse expansion expansiveness expansivity expatiation expatriation expectancy
expectation expectedness expectoration expedience expediency expedition expeditiousness expense expensiveness experience
experiment experimentalism experimentation experimenter expert expertise expertness expiation expiration explanation
explication explicitness exploitation exploiter exploration explorer explosion exponentiation export exportation
exporter exposition expostulation exposure expression expressiveness expropriation expulsion expunction expurgation
exquisiteness extemporisation extemporization extension extensiveness extent extenuation exteriorisation exteriorization
extermination extern externalisation externality externalization exteroception extinction extirpation extolment
extortion extraction extradition extraneousness extraordinariness extrapolation extravagance extravagancy extravasation
extraversion extremeness extremity extrication extroversion extrusion exuberance exudation exultation eye eyebrow
eyedness eyeful eyelessness eyewitness fabric fabrication fabricator face facetiousness facilitation facility fact
faction factor factoring factorisation factorization factory factuality factualness faculty faience failure faineance
faintheartedness fainting faintness fairing fairness faith faithfulness faithlessness fall fallaciousness fallibility
falseness falsification falsity fame familiarisation familiarity familiarization familiarness family famishment fan
fantasy farawayness fare farm farmer farming farness farsightedness fasciculation fascination fashion fastidiousness
fastness fatality fate father fatherliness fatigability fatigue fatness fattiness fatuity fatuousness fault faultiness
faultlessness favor favorableness favorer favoritism favourableness fear feare fearfulness fearlessness feasibility
feasibleness feather featheriness feature febricity febrility fecklessness feculence fecundation fecundity
federalisation federalism federalization federation fee feeblemindedness feebleness feed feedback feeling felicitation
felicitousness felicity fellation fellow femaleness feminineness femininity feminisation feminization fence fencing
fenestration ferment fermentation ferociousness ferocity fertilisation fertility fertilization fervency fervidness
festination festival festivity fetidness fever feverishness fewness fiance fiber fibrillation fibrosity fibrousness
fickleness fiction fictionalisation fictionalization fidelity fidgetiness field fielding fierceness fieriness fight
fighter figment figuration figure filament filiation filing film filter filthiness filtration finale finalisation
finality finalization finance financeer financer financier financing fineness finger finisher finiteness fire firm
firmament firmness fish fisherman fishing fission fissiparity fist fitfulness fitment fitness fittingness fivepence
fixation fixedness fixity flabbiness flaccidity flag flagellation flagship flakiness flamboyance flame flammability
flash flashiness flatness flatulence flatulency flavor flavoring flavorlessness flavorsomeness flavourlessness
flavoursomeness flawlessness flection fleet fleetingness fleetness flesh fleshiness flexibility flexibleness flight
flightiness flimsiness flippancy flirtation floatation flocculation flood floor flooring florence florescence floridity
floridness flotation flour flow flower flowering fluctuation fluency fluffiness fluid fluidity fluidness fluorescence
fluoridation fluoridisation fluoridization foaminess focalisation focalization focus fog fogginess foliation folk
follower fomentation fondness food fool foolhardiness foolishness foot football footballer footedness footing
foppishness forbearance forbiddance force forcefulness forecast forecasting forehead foreigner foreignness
foreordination foresightedness foresightfulness forest forgetfulness forgiveness forgivingness fork forlornness form
formalisation formalism formality formalization formalness format formation formication formidability formula
formulation fornication forthcomingness forthrightness fortification fortuitousness fortuity fortune forum forwarding
forwardness fossilisation fossilization foulness foundation founder founding fourpence foxiness fraction fractionation
fractiousness fragility fragment fragmentation fragrance fragrancy frailness frame framework framing france franchise
franchiser franchising frangibility frangibleness franking frankness fraternisation fraternity fraternization fraud
fraudulence freakishness freedom freelance freeway freeze freight frequence frequency freshman freshness fretfulness
friability friction friend friendlessness friendliness friendship frightfulness frigidity frigidness friskiness
frivolity frivolousness frolicsomeness front frontier frostiness frothiness fructification frugality frugalness fruit
fruitfulness fruition fruitlessness frustration fuel fugaciousness fugacity fulfillment fulfilment fullness fulmination
fulsomeness fumigation fun function functionalism functionality fund fundament fundamentalism funding funeral
fungibility funniness fur furcation furiousness furniture furor furtherance furtiveness fusion fussiness futility future
futurity fuzziness gain gainfulness galaxy gallery galvanisation galvanization gambling game gameness gaminess gaming
gang gap garage garbage garden gardener gardening garishness garlic garment garnishment garrulity garrulousness gas
gaseousness gasification gasoline gastrulation gate gathering gaucheness gaudiness gauntness gawkiness gayness gaze gear
gelatinousness gelidity gemination gemmation gender gene generalisation generality generalization generation generator
generosity generousness geniality genius genre genteelness gentility gentleman gentleness gentrification genuflection
genuineness geomancy germaneness germination gestation gesticulation gesture ghastliness ghost ghostliness giant
gibbosity gibbousness giddiness gift gimpiness girl girlfriend girlishness givenness glaciation gladfulness gladness
gladsomeness glamorisation glamorization glamourisation glamourization glance glass gleefulness glibness glimpse
globalisation globalism globalization globe globosity globularness gloominess glorification glory glossiness glove
glueyness gluiness glumness glutinosity glutinousness goal goat godlessness godliness gold golf golfing goodness
governance governess government governor grace gracefulness gracelessness gracility graciousness gradation grade
gradualism graduality gradualness graduate graduation grain graininess graining grandchild grandfather grandiloquence
grandiosity grandmother grandness grant granularity granulation grape grass grate gratefulness gratification grating
gratuity graveness gravidation gravidity gravidness gravitation gravity grayness greasiness greate greatness greediness
greenishness greenness greensickness greeting gregariousness greyness grief grievance griminess grimness grin grip
grocery grogginess grossness grotesqueness ground groundlessness group grouping growth grubbiness gruesomeness gruffness
grumpiness guarantee guard guest guidance guide guideline guilt guiltiness guiltlessness guinness guitar gullibility
gumminess gumption gun gustation gut gutlessness gutsiness guy gym gyration habiliment habit habitability habitableness
habitat habitation habituation haecceity haemagglutination hair hairiness hairlessness haleness half hall hallucination
hallway halt hand hande handedness handful handiness handling handsomeness haphazardness happenstance happiness
harassment hardheartedness hardiness hardness hardware harm harmfulness harmoniousness harmonisation harmonization
harmony harness harshness harvest harvesting hastiness hat hatefulness haughtiness haul hawkishness hazard hazardousness
haziness head headache heade headline headquarters healing health healthfulness healthiness hearing heart heartiness
heartlessness heartsickness heat heating heaven heaviness heavyheartedness heedfulness heedlessness heel heftiness
height heinousness helicopter hell helmet helpfulness helplessness hemagglutination herb hereditament heredity hereness
heritage herniation hero hesitance hesitancy hesitation heterogeneity heterogeneousness heterosexuality heterozygosity
hibernation hiddenness hideousness highness highway hike hilarity hill hilliness himselfe hinderance hindrance hint hip
hirsuteness histocompatibility histoincompatibility historian historicalness historicity history hoariness hoarseness
hockey hoggishness holder hole holiday holiness hollowness home homeland homelessness homeliness homesickness homework
homogeneity homogeneousness homogenisation homogenization homosexuality homozygosity honestness honey honor
honorableness honourableness hook hope hopefulness hopelessness horizon horizontality hormone horn horniness horridness
horripilation horror horse hospitableness hospital hospitalisation hospitality hospitalization host hostage hoste
hostility hotel hotness hour house houseful household householder housing huffiness huffishness hug humaneness
humanisation humanism humanity humanization humanness humbleness humidity humidness humification humiliation humility
humor humorousness hunger hungriness hunt hunter hunting hurricane hurriedness hurry husband huskiness hutment
hyalinisation hyalinization hybridisation hybridization hydration hydroelectricity hydrogenation hydromancy
hydrophobicity hyperacidity hyperactivity hyperalimentation hypercellularity hyperextension hypermotility
hyperpigmentation hypersecretion hypersensitivity hypertension hypertonicity hypervelocity hyperventilation hyphenation
hypocellularity hypopigmentation hypostatisation hypostatization hypotension hypothesis hypotonicity ice iciness icing
icon idea idealisation idealism ideality idealization ideation identicalness identification identifier identity ideology
idleness idolisation idolization ignition ignobility ignobleness ignominiousness ignorance ignorantness illation
illegality illegibility illiberality illicitness illness illogicality illogicalness illuminance illumination illusion
illusiveness illustration illustrator illustriousness image imagination imaginativeness imaging imbalance imbecility
imbibition imbrication imitation immaculateness immanence immanency immateriality immatureness immaturity immediateness
immenseness immensity immersion immigrant immigration imminence imminency imminentness immobilisation immobility
immobilization immoderateness immoderation immolation immorality immortality immotility immovability immovableness
immunisation immunity immunization immunocompetence immunodeficiency immunofluorescence immunogenicity immunosuppression
immurement immutability immutableness impact impaction impairment impalement impalpability impartation impartiality
impassiveness impassivity impatience impeachability impeachment impeccability impecuniousness impedance impediment
impendence impendency impenetrability impenetrableness impenitence impenitency imperativeness imperceptibility
imperfectibility imperfection imperfectness imperiousness imperishability imperishableness imperishingness impermanence
impermanency impermeability impermeableness impermissibility impersonation impertinence imperturbability
imperturbableness imperviousness impetuosity impetuousness impingement impiousness impishness implantation
implausibility implausibleness implementation implementer implication implicitness implosion impoliteness import
importance importation importer importunity imposition impossibility impossibleness impotence impotency impoundment
impoverishment impracticability impracticableness impracticality imprecation impreciseness imprecision impregnability
impregnation impresser impression impressiveness impressment imprisonment improbability improbableness improperness
improvement improvidence improvisation imprudence impudence impuissance impulse impulsion impulsiveness impunity
impureness impurity imputation inability inaccessibility inaction inactivation inactiveness inactivity inadequateness
inadmissibility inadvertence inadvertency inadvisability inanimateness inanition inanity inapplicability inappositeness
inappropriateness inaptness inattention inattentiveness inaudibility inaudibleness inauguration inauspiciousness
incalescence incandescence incantation incapability incapableness incapacity incarceration incarnation incasement
incaution incautiousness incentive inception incessancy incessantness incest incidence incident incineration incipience
incipiency incision incisiveness incitation incitement incivility inclemency inclementness inclination inclusion
incognizance incoherence incoherency income incommodiousness incommutability incompatibility incompetence incompetency
incompleteness incomprehensibility incomprehension incompressibility inconceivability inconceivableness inconclusiveness
incongruity incongruousness inconsequence inconsiderateness inconsideration inconsistency inconspicuousness inconstancy
incontinence incontinency incontrovertibility incontrovertibleness inconvenience inconvertibility incoordination
incorporation incorporeality incorrectness incorruptibility incorruption incorruptness increase incredibility
incredibleness incredulity increment incrimination incrustation incubation inculcation inculpability inculpableness
inculpation incumbency incumbrance incurability incurableness incurrence incursion incurvation indebtedness indecency
indecision indecisiveness indecorousness indefatigability indefatigableness indefiniteness indefinity indemnification
indemnity indentation indention independence independency indestructibility indeterminateness indetermination index
indexation indexer indexing indication indicator indictability indiction indictment indifference indigence
indigenousness indigestibility indigestibleness indigestion indignation indignity indirection indirectness
indiscreetness indiscretion indispensability indispensableness indisposition indisputability indistinctness
indistinguishability individualisation individualism individuality individualization individuation indoctrination
indolence indomitability indorsement indubitability inducement inductance induction indulgence indument induration
industrialisation industrialism industrialization industriousness industry inebriation ineffectiveness ineffectuality
ineffectualness inefficaciousness inefficiency inelasticity inelegance ineligibility ineluctability ineptness inequality
inequity inerrancy inertness inessentiality inevitability inevitableness inexactness inexorability inexorableness
inexpedience inexpediency inexpensiveness inexperience inexplicitness infallibility infancy infant infarction
infatuation infeasibility infection infelicity inference inferiority infertility infestation infidelity infiltration
infiniteness infinity infirmity inflammability inflammation inflation inflection inflexibility inflexibleness infliction
inflorescence influence informality informant information infotainment infraction infrastructure infrequency
infrigidation infringement infructescence infuriation infusion ingeniousness ingenuity ingenuousness ingestion
ingratiation ingredient inhabitancy inhabitation inhalation inharmoniousness inherence inherency inheritance inhibition
inhomogeneity inhospitableness inhospitality inhumaneness inhumanity inhumation iniquity initialisation initialization
initiation initiative initiator injection injudiciousness injunction injuriousness injury inkiness inmate innateness
innervation innocence innocency innovation innovativeness innovator innumerableness inoculation inopportuneness
inordinateness inosculation input inquiry inquisition inquisitiveness insalubriousness insalubrity insaneness insanity
inscription inscrutability insect insecureness insecurity insemination insensibility insensitiveness insensitivity
insentience insertion insider insidiousness insight insightfulness insignificance insincerity insinuation insipidity
insipidness insistence insistency insolation insolence insolubility insolvency insouciance inspection inspector
inspiration inspissation instability installation installer installment instalment instance instancy instant
instantaneousness instantiation instauration instigation instillation instillment instilment instinct institute
institutes institution instruction instructor instrument instrumentality instrumentation insubordination
insubstantiality insufficiency insufflation insularity insulation insulin insurability insurance insurer insurgence
insurgency insurrection intactness intangibility intangibleness integral integrality integration integrator integrity
integument intellection intellectualisation intellectuality intellectualization intelligence intelligibility
intemperance intemperateness intendant intensification intension intensity intensiveness intent intention intentionality
intentness interaction interbank intercalation interception intercession interchangeability interchangeableness
intercommunication interconnectedness interconnection interdependence interdependency interdiction interest
interestedness interestingness interference interjection intermediation interment intermission intermittence
intermittency intern internalisation internality internalization internationalisation internationalism internationality
internationalization internment interoception interoperability interpellation interpenetration interpolation
interposition interpretation interpreter interreflection interrelatedness interrelation interrogation interruption
intersection interspersion interval intervention interview interviewer intimation intimidation intolerance intonation
intoxication intractability intractableness intransigence intransigency intransitiveness intransitivity intravasation
intrenchment intrepidity introduction introjection intromission introspection introspectiveness introversion intrusion
intrusiveness intubation intuition intumescence intumescency intussusception inunction inundation inutility invader
invagination invalidation invalidity invalidness invaluableness invariability invariableness invariance invasion
invention inventiveness inventory inversion investigation investigator investment investor invigilation invigoration
invincibility invisibility invisibleness invitation invocation involuntariness involution involvement invulnerability
inwardness iodination ionisation ionization irascibility iridescence iron irony irradiation irrationality irreality
irregularity irrelevance irrelevancy irreligiousness irreplaceableness irrepressibility irreproducibility
irresistibility irresistibleness irresoluteness irresolution irresponsibility irresponsibleness irreverence
irreversibility irrigation irritability irritation irruption island islander isoagglutination isolation isomerisation
isomerization issuance issue itchiness item itemisation itemization iteration itineration jacket jactation jactitation
jaggedness jail jar jauntiness jaw jazz jejuneness jejunity jerkiness jet jewelry jitteriness job jocoseness jocosity
jocularity jocundity joke jollification jolliness jollity journal journalism journalist journey joviality joy joyfulness
joylessness joyousness jubilance jubilancy jubilation judge judgement judgment judiciousness juice juiciness jument jump
jumpiness junction jungle junk jurisdiction jurisprudence juror jury justice justification justness juvenescence
juvenility juxtaposition keenness keratinisation keratinization kick kid killer kind kindheartedness kindliness kindness
king kingdom kiss kit kitchen knee knife knight knightliness knottiness knowingness knowledge knowledgeability
knowledgeableness lab labanotation label labor laboratory laborer laboriousness laceration lachrymation lack lacrimation
lactation ladder lady ladylikeness laity lake lallation lambency lameness lament lamentation lamination lamp lance land
landing landmark landscape landscaping lane language lankiness lap lapidation laptop largeness lasciviousness laser
lastingness latency lateness lateralisation laterality lateralization latter laudability laudableness laugh laughter
laundry lavation lavishness law lawfulness lawlessness lawmaker lawn lawrence lawsuit lawyer lawyering laxation laxity
laxness layer laziness leader leadership leaf league leakiness leanness leap learnedness lease leasing leather
lecherousness lecture lecturer leg legacy legalisation legality legalization legation legend legerity legibility
legislation legislator legislature legitimation leisureliness lemon len lending length lengthiness lenience leniency
lenity lens lesion lesson lethality letter lettering level leveling leverage levitation levity levorotation lewdness
lexicalisation lexicalization liability libation liberalisation liberalism liberality liberalization liberalness
liberation libertie liberty library libration licence license licensing licentiousness licitness lid lieutenancy life
lifelessness lifestyle lifetime ligament ligation light lightheadedness lightheartedness lighting lightlessness
lightness lightning lightsomeness likelihood likeliness likeness liking limb limit limitation limitlessness limpidity
limpness line lineament linearity lineation liniment link lion lioness lip liposuction liquefaction liquidation
liquidator liquidity liquidness liquor lissomeness list listener listing listlessness liter literalism literalness
literature litheness lithomancy litigation litigiousness littleness liveliness liveness liver lividity lividness load
loading loan loathsomeness lobby lobbyist lobularity locale localisation localism locality localization location
locomotion locution lodgement lodgment loftiness log logginess logging logic logicality logicalness loginess loment
loneliness lonesomeness longanimity longevity longing longness longsightedness loop looseness lopsidedness
loquaciousness loquacity lordliness loss lot lotion loudness lousiness love loveliness lover lovesickness lovingness
lowliness lowness loyalty lubrication lubricity lucidity lucidness luck luckiness lucrativeness lucubration
lugubriousness lukewarmness luminance luminescence luminosity luminousness lunation lunch lung luridness lusciousness
lushness lusterlessness lustfulness lustiness lustrelessness luxation luxuriance luxuriation luxuriousness luxury
lyophilisation lyophilization lyricality lysogenicity lysogenisation lysogenization maceration machicolation machination
machine machinery machining macroevolution maculation madness magazine magic magnanimity magnanimousness magnet
magnetisation magnetism magnetization magnification magnificence magniloquence magnitude maidenliness mail mailing
mainframe mainstream maintainence maintenance majority maker makeup malabsorption maladjustment maladroitness
malediction maleficence maleness malevolence malevolency malfeasance malformation malfunction maliciousness malignance
malignancy malignity malignment mall malleability malnourishment malnutrition malocclusion malodorousness malposition
maltreatment malversation man manageability manageableness management manager managment mandate manduction
maneuverability manfulness manginess manifestation manipulability manipulation manipulator manliness manner mannerism
manoeuvrability mansion manufacturer manufacturing manumission map mapping marble marbleisation marbleization march
marchioness margin marginalisation marginality marginalization marine mariner mark marker market marketability marketer
marketing marketization marketplace marriage marriageability masculinisation masculinity masculinization mask mass
massacre massage massiveness master mastication masturbation mate material materialisation materialism materiality
materialization maternity math mating matriculation matter maturation maturement matureness maturity mawkishness
maximation maximisation maximization mayor meagerness meagreness meal meaning meaningfulness meaninglessness meanness
meantime measurability measure measurement meat mechanic mechanisation mechanism mechanization medal meddlesomeness
mediateness mediation mediator medicament medication medicine mediocrity meditation meditativeness medium meekness
meeting melioration mellowness melodiousness member membership memorability memorial memorialisation memorialization
memorisation memorization memory mendacity mendicancy mendicity menstruation mensuration mentality mentation mentor menu
merchandise merchant merchantability mercifulness mercilessness meretriciousness merger merit meritoriousness merriment
merriness mesalliance mess message messaging messiness metal metaphor metastability meter method methodicalness
meticulosity meticulousness metrication metrification metropolitanization mettlesomeness microbalance microevolution
microprocessor micturition middle midnight midsection midst mightiness migration mildness militainment militance
militancy militarisation militarization milk mill milling mind mindfulness mindlessness mine miner mineral minginess
miniaturisation miniaturization minimalism minimisation minimization mining minister ministration ministry minority
minute minuteness miracle mirror mirthfulness misalignment misalliance misapplication misapprehension misappropriation
miscalculation miscegenation mischance mischievousness misconception misconstruction miscreation misdirection
miserableness miserliness misestimation misfeasance misgovernment misinformation misinterpretation mismanagement
misplacement mispronunciation misquotation misrepresentation misshapenness missile mission misstatement mistake
mistiness mistranslation mistreatment mitigation mix mixture mobilisation mobility mobilization modality mode model
modeling moderateness moderation moderator modernisation modernism modernity modernization modernness modestness
modification modifier modishness modulation moistness molality molarity moldiness molecule molestation mollification mom
moment momentousness momentum monetisation monetization money monition monitoring monkey monogamousness monopolisation
monopolization monster monstrance monstrosity month monument monumentalism monumentality mood moodiness moon morale
moralisation moralism morality moralization morbidity morbidness mordacity morning moronity moroseness mortality
mortgage mortification mother motherliness motility motion motionlessness motivation motive motivity motor motorisation
motorization mountain mountaineering mournfulness mouse mouth mouthful movability movableness move movement movie
muchness mud muddiness mugginess muliebrity mulishness multicollinearity multifariousness multiplication multiplicity
multitudinousness multivalence multivalency multiversity mummification mundaneness mundanity municipality munificence
munition murder murderer murderousness murkiness murmuration muscle muscularity museum mushiness mushroom mushrooming
music musicality musicalness musician muskiness mussiness mussitation mustiness mutability mutableness mutation muteness
mutilation mutuality mutualness myelinisation myelinization mystery mystification myth mythologisation mythologization
nail naiveness nakedness name namelessness nance nancy narration narrative narrator narrowness nasalisation nasality
nasalization nascence nascency nasion nastiness natality natation nation nationalisation nationalism nationality
nationalization nativeness nativity nattiness naturalisation naturalism naturalization naturalness nature naughtiness
nauseatingness navigability navigation nazification nearness nearsightedness neatness necessity neck necking necromancy
need neediness needle nefariousness negation negativeness negativity neglectfulness negligence negotiation negotiator
neighbor neighborhood neighborliness neighbourliness nerve nervelessness nervousness nescience ness nest network
networking neuroscience neutralisation neutralism neutrality neutralization newness news newsletter newspaper newsprint
newsworthiness niceness niche nictation nictitation nidation niggardliness niggardness night nightmare nihility
nimbleness ninepence nitrification nobility nobleness nobody noctambulation nod noise noiselessness noisiness
noisomeness nomination nominee nonabsorbency nonacceptance nonaccomplishment nonachievement nonaggression nonalignment
nonalinement nonappearance nonattendance nonchalance noncompliance nonconformance nonconformity nondevelopment
nondisjunction none nonentity nonequivalence nonexistence nonfeasance nonfiction nonindulgence noninterference
nonintervention nonobservance nonoccurrence nonparticipation nonpayment nonperformance nonproliferation nonresistance
nonsensicality nonuniformity nonviolence noon norm normalisation normality normalization northeast northerner
northernness nose nosiness notability notation note notebook nothing nothingness notice noticeability noticeableness
notification notion nourishment novation novel novelisation novelization nowness noxiousness nuance nubbiness nudeness
nudity nuisance nullification nullity number numbness numeral numeration numerator numerosity numerousness nurse nursing
nurturance nut nutation nutriment nutrition nutritiousness nutritiveness oak obedience obeisance obesity obfuscation
object objectification objection objectionableness objective objectiveness objectivity objurgation oblateness oblation
obligation obligingness obliqueness obliquity obliteration obliviousness oblongness obnoxiousness obscenity obscureness
obscurity obsequiousness observance observation observer obsession obsessiveness obsessivity obsolescence obsoleteness
obstacle obstinance obstipation obstreperousness obstruction obtainment obtention obtrusiveness obtuseness obviation
obviousness occasion occlusion occultation occupancy occupant occupation occurrence ocean oddity oddment oddness
odiousness offence offender offense offensiveness offer offering office officer official officiation officiousness
offing oftenness oil oiliness ointment oldness oleaginousness olfaction omission omnipotence omnipresence omniscience
oneiromancy oneness onerousness onion onomancy opacification opacity opalescence opaqueness opener openhandedness
opening openness opera operation operator operoseness opinion opponent opportuneness opportuning opportunism opportunity
oppositeness opposition oppression oppressiveness opsonisation opsonization optimisation optimism optimist optimization
option opulence orangeness oration orbit orchestration order orderliness ordinance ordinariness ordination ordnance
organ organification organisation organism organization organizer orientation origin originality origination originator
ornament ornamentation ornateness orneriness orpiment orthogonality oscillation oscitance oscitancy osculation
ossification ostentation ostentatiousness otherness otherworldliness ounce outcome outfit outfits outlandishness outlet
outline outlook output outrageousness outsider outspokenness outstation outwardness ovation oven overabundance
overachievement overactivity overbearingness overcapitalisation overcapitalization overcompensation overconfidence
overcredulity overeating overestimation overexertion overexploitation overgarment overhaul overindulgence overmuchness
overpayment overpopulation overproduction overprotection overreaction overrefinement oversensitiveness oversight
oversimplification overstatement overtime overtolerance overutilisation overutilization overvaluation ovulation owner
ownership oxidation oxidisation oxidization oxidoreduction oxygen oxygenation ozone pace pachinko pacification pack
package packaging pact pad padding page pagination paging pain painfulness painstakingness paint painter painting pair
pairing palace palatability palatableness paleness palliation pallidity pallidness palm palpability palpation
palpebration palpitation paltriness pan pandiculation panel paneling panelization panic paper par parade parcellation
parchment parent parenting parish parity park parking parlance parliament parsimoniousness part parte partiality
partialness participant participation particle particularisation particularity particularization parting partition
partner partnership parturiency parturition party passage passenger passion passionateness passiveness passivity pasta
paste pasteurisation pasteurization pastness pastor patch patchiness patency patent patenting paternity path patience
patient patness patrol patron patroness pattern paucity paunchiness pauperisation pauperization pause pavement payment
payroll peace peaceableness peacefulness peak peanut peasant peculation peculiarity pediment peer peevishness
pellucidity pellucidness pen penalisation penalization penalty penance pence pencil penetrability penetration penitence
pennilessness pension pensioner pensiveness penuriousness pepper pepperiness peppiness peptisation peptization
perambulation percent percentage perceptibility perception perceptiveness perceptivity percolation percussion perdition
perdurability peregrination perennation perfectability perfectibility perfection perfidiousness perforation performance
performer perfusion perilousness period periodical periodicity perishability perishableness perkiness permanence
permanency permeability permeableness permeation permissibility permission permissiveness permutability permutableness
permutation perniciousness peroration perpendicularity perpetration perpetuation perpetuity perplexity persecution
perseverance perseveration persistence persistency person personableness personality personation personification
perspective perspicaciousness perspicacity perspicuity perspicuousness perspiration persuasion persuasiveness
pertinacity pertinence pertinency pertness perturbation pervaporation pervasion pervasiveness perverseness perversion
perversity perviousness pestilence pet petiteness petition petrifaction petrification petrochemical petroleum pettiness
petting pettishness petulance phacoemulsification phase phenomenon philosopher philosophy phonation phone
phosphorescence photo photocoagulation photoconduction photoconductivity photoelectricity photoemission photograph
photographer photography photopigment photosensitivity phrase phrasing physicality physicalness physician physics piano
pickup picture picturesqueness pie piece piezoelectricity pig piggishness pigheadedness pigment pigmentation pile pill
pillow pilosity pilot piloting pin pine pinkness pioneer piousness pipe pipeline piping piquance piquancy piquantness
pistol pit pitch pitcher pithiness pitilessness pittance pity pizza placation place placement placentation placidity
placidness plagiarisation plagiarization plainness plaintiff plaintiveness plan planation plane planeness planet
plangency planner planning plant plantation plastic plasticity plastination plate platform platinum plausibility
plausibleness player playfulness playoff plea pleasance pleasantness pleasingness pleasure plenteousness plentifulness
plenty pliability pliancy pliantness plication plosion plot pluckiness plumpness plunge pluralisation plurality
pluralization pocket pocketful poem poet poetry poignance poignancy point pointedness pointlessness poison poke
polarisation polarity polarization pole police policeman policy politeness politician polity poll pollenation
pollination polling pollutant polluter pollution polyethylene polymerisation polymerization polytonality polyvalence
polyvalency pomposity pompousness pond ponderosity ponderousness pool poorness pop popularisation popularity
popularization population populism porch pork porosity porousness port portability portfolio portion portrait portrayal
position positiveness positivity possession possessiveness possibility possibleness possiblity post poster posteriority
posterity postponement postposition postulation pot potation potato potence potency potentiality potentiation potion
pound poverty powder powderiness power powerfulness powerlessness practicability practicableness practicality practice
practitioner praise praiseworthiness praisworthiness prance prankishness prayer preachification preaching preachment
preakness prearrangement precariousness precaution precedence precedency precession prechlorination preciosity
preciousness precipitance precipitancy precipitateness precipitation precipitousness preciseness precision preclusion
precociousness precocity precognition preconception precondition predation predator predestination predetermination
predicament predication predictability prediction predilection predisposition predominance predomination preeminence
preemption preexistence prefabrication preference preferment prefiguration prefixation preformation pregnancy prehension
preindication prejudgement prejudgment prematureness prematurity premeditation premier premise premium premonition
preoccupancy preoccupation preordination preparation preparedness preparer prepayment preponderance preposition
prepossession prepotency prescience prescription presence presentation presenter presentiment presentment presentness
preservation presidency president press pressure prestidigitation prestigiousness presumption presumptuousness
presupposition pretence pretension pretentiousness preterition pretermission prettiness prevalence prevarication
prevention prevision price pricelessness pricing prickliness pride pridefulness priest priggishness primality
primitiveness primness principality principle print printing priority prison prisoner privacy privateness privation
privatisation privatization privilege prize probability probation probe probity problem procedure proceeding process
processing procession processor proclamation proclivity procrastination procreation procurance procurement prodigality
producer product production productiveness productivity profanation profaneness profanity profession professionalisation
professionalism professionalization professor proficiency profile profit profitability profitableness profoundity
profoundness profundity profuseness profusion prognostication program programing programming progress progression
progressiveness progressivity prohibition project projection proliferation prolixity prolixness prolongation prolusion
prominence promiscuity promiscuousness promise promoter promotion promptness promulgation pronation proneness
pronouncement pronunciation proof propagation propensity properness property propinquity propitiation propitiousness
proportion proportionality proportionateness proposal proposition proprioception propulsion proration prorogation
prosaicness proscription prosecution prosecutor prosiness prospect prospectus prosperity prospicience prostitution
prostration protection protectiveness protein protest protestation protester protocol protraction protrusion
protuberance provability provenance provence provenience providence provider province provision provocation proximity
proxy prudence prudishness prurience pruriency pseudohallucination pseudoscience psychologist psychology psychosexuality
psyllium pubescence publication publicity publisher publishing puckishness pudginess puerility puffiness pugnacity
puissance pullulation pulp pulpiness pulsation pulse pulverisation pulverization punch punctiliousness punctuality
punctuation pungency puniness punishment purchase purchaser pureness purgation purification purity purpleness purpose
purposefulness purposelessness purse pursuance pursuit purulence purulency purveyance pushiness pusillanimity
pusillanimousness putrefaction putrescence putridity putridness puzzle puzzlement pyroelectricity pyromancy pythoness
quaintness quake qualification quality quantifiability quantification quantisation quantity quantization quarrelsomeness
quarter quarterback quaternity queasiness queen queerness querulousness quest question questioner questionnaire
quickness quiddity quiescence quiescency quietness quintessence quirkiness quittance quota quotability quotation rabbit
rabidity rabidness race raciness racism rack racketeering racketiness radar radiance radiancy radiation radiator
radicalism radio radioactivity radiocommunication radiolocation radiopacity radioprotection radiosensitivity rage
raggedness raider rail railing railroad railroader raiment rain raininess rakishness rally ramification ranch rancidity
rancidness randomisation randomization randomness range rank rankness rapaciousness rapacity rape rapidity rapidness
rapprochement rarefaction rareness rarity rascality rashness rat ratability rate rateability ratification rating ratio
ratiocination ration rationalisation rationalism rationality rationalization rationalness rationing ravenousness
ravishment rawness re reabsorption reactance reaction reactivity readability reader readiness reading readjustment
readmission reaffiliation reaffirmation realisation realist reality realization reallocation reallotment realm realness
reappearance reapportionment rearmament rearrangement reason reasonableness reasoning reassertion reassessment
reassignment reassurance rebel rebelliousness rebound rebuilder recalcitrance recalcitrancy recalculation recantation
recapitalization recapitulation receivables receiver recency recentness reception receptiveness receptivity recess
recession recipe reciprocality reciprocation reciprocity recirculation recission recitation recklessness reclamation
reclassification reclusiveness recognisance recognition recognizance recollection recombination recommencement
recommendation reconciliation reconditeness reconnaissance reconsideration reconstruction record recorder recording
recovery recreation recrimination recrudescence recruiter recruitment rectangularity rectification recuperation
recurrence recursion recusancy recusation redaction rededication redefinition redemption redeployment redeposition
redetermination redevelopment rediffusion redisposition redistribution redness redolence reducer reduction redundance
redundancy reduplication reelection reenactment reenforcement reenlistment reevaluation reexamination refabrication
refection reference referent refinancing refinement refinery refining reflation reflectance reflection reflectiveness
reflectivity reflexiveness reflexivity reforestation reform reformation reformism refraction refractiveness refractivity
refractoriness refreshment refrigerant refrigeration refrigerator refuge refugee refulgence refulgency refund
refurbishment refusal refutation regard regency regeneration regime regiment regimentation region registration
regression regularisation regularity regularization regulation regulator regurgitation rehabilitation reharmonisation
reharmonization reification reimbursement reimposition reincarnation reinforcement reinstatement reinsurance
reinterpretation reintroduction reiteration rejection rejuvenation relatedness relation relationship relativity
relaxation relaxer release relegation relentlessness relevance relevancy reliability reliableness reliance relief
reliever religion religiosity religiousness relinquishment relocation reluctance reluctivity remainder remark
remediation remembrance remilitarisation remilitarization reminder reminiscence remission remissness remitment
remittance remonstrance remonstration remoteness remotion removal remuneration renaissance renascence rendition
renouncement renovation rent renunciation reorganisation reorganization reorientation repair reparation repatriation
repayment repeal repeater repentance repercussion repetition repetitiousness repetitiveness replaceability replacement
replenishment repletion replication reply report reporter reposition repossession reprehensibility reprehension
representation representative repression reprobation reproducibility reproduction republic republication repudiation
repugnance repulsion repulsiveness repurchase reputability reputation repute request requirement requisiteness
requisition rescission rescue research researcher resection resemblance resentment reservation reserve reset
resettlement reshipment residence residency resident resignation resilience resiliency resistance resistivity
resoluteness resolution resonance resorption resort resource resourcefulness respect respectability respectfulness
respiration resplendence resplendency respondent response responsibility responsibleness responsiveness rest restatement
restaurant restfulness restitution restiveness restlessness restorability restoration restorer restraint restriction
restrictiveness restructuring result resumption resurgence resurrection resuscitation resuspension retailer retailing
retainer retaliation retardation retention retentiveness retentivity reticence reticulation retirement retraction
retreat retrenchment retribution retroflection retrogression retrospection retroversion retrovision return reunification
revaluation revelation revenue reverberance reverberation reverence reversal reversibility reversion revetement
revetment review reviewer revilement revision revitalisation revitalization revivification revocation revolution
revulsion reward rhabdomancy rhetoric rhythm rhythmicity rib ribbing ribbon rice richness ricketiness riddance rider
ridge ridicule ridiculousness rifle rifling right righteousness rightfulness rightness rigidification rigidity rigidness
rigorousness rigourousness rim ring riot rioting ripeness rise risibility risk riskiness risklessness ritual river road
roadworthiness robot robotism robustness rock rocket rockiness rocking rod rodding rogation roguishness role roll
rolypoliness romance romanticisation romanticization roof roofing room roomful roominess root rope ropiness rosiness
rotation rottenness rotundity rotundness roughness round roundedness roundness rout route row rowdiness rowing rub
rubber ruction ruddiness rudeness rudiment ruefulness ruggedisation ruggedization ruggedness ruin ruination rule ruling
rumination rumor runner runniness runtiness rurality rush rustication rusticity rustiness ruthfulness ruthlessness
saccharinity sack sacrament sacredness sacrifice sacrilegiousness sadness safeness safety sagaciousness sagacity sailing
saintliness sake salability salableness salaciousness salacity salad salary sale salesman salespeople salience saliency
salinity salivation sallowness salmon salt saltation saltiness salubriousness salubrity salutation salvation sameness
sample sampling sanctification sanctimoniousness sanction sanctity sand sandiness sanding sandwich saneness
sanguification sanguineness sanguinity sanitariness sanitation sanitisation sanitization sanity sapidity sapidness
sapience saponification satellite satiation satisfaction satisfactoriness saturation sauce sauciness savageness
savoriness savorlessness savourlessness scalability scale scaliness scan scandal scandalisation scandalization
scandalousness scanning scansion scantiness scantness scarceness scarcity scatter scenario scene scent schedule
scheduling schematisation schematization scheme scholar scholarship school schooling science scientist scintillation
scission scope scoped score scramble scrappiness scratch scratchiness scrawniness screen screening screw script
scrubbiness scrupulousness scrutiny sculpture scurrility sea seal sealing seance search seasickness season
seasonableness seasonality seasoning seat seating seaworthiness secernment secession seclusion secondment secretary
secretion secretiveness section sectionalisation sectionalization sector secularisation secularism secularization
secureness security sedan sedateness sedation sediment sedimentation sedition seduction sedulity sedulousness seed
seediness seemliness segment segmentation segregation selection selectiveness selectivity self selfishness selflessness
selfsameness seller semblance semiconductor semiconsciousness semidarkness semifluidity seminar semitrance
semitransparency sempiternity senate senator senescence senility seniority sensation sensationalism sense senselessness
sensibility sensibleness sensitisation sensitiveness sensitivity sensitization sensor sensuality sensualness
sensuousness sentence sentencing sentience sentiency sentiment sentimentalisation sentimentality sentimentalization
separability separateness separation septation sequence sequestration serendipity sereness serenity serialisation
serialization series seriousness serration servant service serviceability serviceableness servicing servility
sesquipedality session setback settlement severance severeness severity sex sexiness sexlessness sexploitation sexuality
sezession shabbiness shade shadiness shading shadow shadowiness shadowing shagginess shakiness shallowness shame
shamefacedness shamefulness shamelessness shape shapelessness shapeliness share shareholder shareholding shark sharpness
sheep sheepishness sheet sheeting shelf shell shelter shift shiftiness shiftlessness shine shininess ship shipment
shipyard shirt shit shock shoddiness shoe shooting shop shopping shore shortage shortness shortsightedness shot shoulder
show shower showiness shrewdness shrewishness shrillness shrimp shrimping shutdown shuttle shyness sibilation sibling
sickeningness sickness side sidewalk siding sigh sight sightedness sighting sightlessness sign signal signalisation
signalization signature significance signification silence silk silke silkiness silliness silver similarity simmpleness
simpleness simplicity simplification simulation simultaneity simultaneousness sin sincerity sinfulness singer singleness
singularity sinistrality sinlessness sinning sinuosity sinuousness sion sir sissiness sister site siting situation
sixpence size sizeableness sizing sketchiness skewness ski skiing skill skillfulness skin skinniness skinning skirt
skittishness skull sky slackness slam slanginess slate slatternliness slave slavery sleaziness sleekness sleepiness
sleeplessness sleeve slenderness slice slickness slide slightness sliminess slimness slipperiness slope sloppiness slot
slothfulness slovenliness slowdown slowness sluggishness slump sluttishness slyness smallness smarminess smartness smell
smile smogginess smoke smoking smoothness smugness smuttiness snake snappishness sneakiness snobbishness snoopiness
snootiness snow snowblindness snugness soap soapiness soberness soccer sociability sociableness socialisation socialism
sociality socialization society sock sodality sodium sofa softener softheartedness softness software sogginess soil
solacement solarisation solarization soldier soldiering solemness solemnisation solemnity solemnization solicitation
solicitousness solidarity solidification solidity solidness solitariness solmisation solmization solubility solubleness
solution solvability solvation solvency somberness sombreness somebody someone something somnambulation somnolence son
song songfulness sonority sonorousness sootiness sophisticate sophistication sordidness soreness sorority sorption
sorriness sorrowfulness sort sortition sottishness soul soulfulness sound soundlessness soundness soup soupiness source
sourcing sourness southernness sovereignty soybean space spacing spaciousness spallation spareness sparseness sparsity
spasticity spatiality speaker specialisation specialist speciality specialization specialness specialty speciation
species specification specificity speciousness spectrum speculation speculativeness speculator speech speechlessness
speed speediness spelling spending sphere sphericalness sphericity spiciness spill spine spinelessness spininess
spinnability spinoff spirit spiritedness spiritlessness spiritualisation spirituality spiritualization spite
spitefulness splashiness split splitting spoilation spokesman spokeswoman spoliation sponginess sponsor spontaneity
spontaneousness spoon spoonful sport sportiveness sporulation spot spotlessness spouse spray spraying spread
sprightliness spring springiness sprinkling spruceness spuriousness spy squad squalidness square squareness squatness
squattiness squeamishness squeezability squeeze stabilisation stability stabilization stabilizer stableness stack
stadium staff stage stagflation staginess stagnancy stagnation staidness stainability stair stake staleness
stalinisation stalinization stalwartness stance standardisation standardization standoffishness star starkness starter
starvation state stateliness statement station stationariness statistic statue status statute staunchness steadfastness
steadiness steak stealthiness steam steaminess steel steelmaker steepness steering step stereotype sterileness
sterilisation sterility sterilization sterling sternness sternutation stickiness stiffness stigmatisation stigmatization
stillness stimulant stimulation stimulator stimulus stinginess stinkiness stipulation stochasticity stock stodginess
stolidity stolidness stomach stone storage store storm storminess story stoutheartedness stoutness stove
straightforwardness straightness strain strangeness stranger strangulation strategist strategy stratification straw
streak stream street strength strenuosity strenuousness stress stretch stretchability stretchiness striation strictness
stridence stridency stridulation strike strikingness string stringency strip stroke stroking structure struggle
stubbiness stubbornness student studio studiousness study stuff stuffiness stultification stuntedness stupefaction
stupidity sturdiness style styling stylisation stylishness stylization suasion suaveness suavity subcommittee
subconsciousness subdivision subduction subduedness subject subjection subjectiveness subjectivity subjugation
subjunction sublimation sublimity subluxation submergence submersion submission submissiveness subnormality
subordinateness subordination subornation subpopulation subrogation subscription subsection subsequence subsequentness
subservience subservientness subsidence subsidiarity subsidiary subsidisation subsidization subsidy subsistence
substance substantiality substantialness substantiation substation substitutability substitute substitution subsumption
subtraction suburb subvention subversion subversiveness success successfulness succession successiveness successor
succinctness succulence succulency succussion suction sudation suddenness sufferance sufferer sufficiency suffixation
suffocation suffusion sugar sugariness suggestibility suggestion suicide suit suitability suitableness suite suitor
sulkiness sullenness sultriness sum summarisation summarization summary summation summer summit sumptuosity
sumptuousness sun sunlight sunniness superabundance superannuation superciliousness supercomputer superconductivity
supererogation superfecundation superfetation superficiality superfluity superinfection superintendence superiority
supermarket supernaturalness superordination superposition superscription supersession superstition supervention
supervision supervisor supination supplement supplementation suppleness supplication supplier supply support supporter
supposition suppression suppuration suprainfection sureness surface surfaceness surge surgeon surgery surliness surplus
surprise surprisingness surveillance survey survivability survival survivor susceptibility susceptibleness suspender
suspension suspicion suspiciousness suspiration sustainability sustainment sustenance sustentation susurration swap
swarthiness swearing sweat sweater sweep sweetness swiftness swing switch sword sworde sycophancy syllabication
syllabicity syllabification symbol symbolisation symbolism symbolization symmetricalness sympathy symphysion symptom
synchroneity synchronicity synchronisation synchronization syncopation syndicate syndication syndrome synonymity
synonymousness system systematisation systematization systemization table tablespoon tablespoonful tabulation
taciturnity tackiness tactfulness tactic tactility tactlessness tag tail takeover tale talent talentlessness
talkativeness tallness tameness tangency tangibility tangibleness tanginess tank tantalization tape taping tapotement
tardiness target tarriance tartness task taste tastefulness tastelessness tastiness tautness tawdriness tawniness tax
taxability taxation taxpayer tea teacher teaching team teammate tearfulness teaspoon technicality technician technique
technology tediousness teemingness teenager tegument telecommunication teleconference telephone teleportation telescope
telescoping televising television temblor temerity temperament temperance temperateness temperature tempestuousness
temple temporality temporariness temptation temptingness tenability tenableness tenaciousness tenacity tenancy tendency
tendentiousness tender tenderheartedness tenderisation tenderization tenderness tenement tennis tenpence tenseness
tension tensity tent tenting tenuity tenure tepidity tepidness terence tergiversation term terminal termination terrain
terribleness territorialisation territoriality territorialization territory terror terrorisation terrorism terrorization
terseness tessellation test testament testimony testiness testing tetchiness text textbook textile texture thankfulness
theater theatricality theft theme theology theorisation theorization theory therapist therapy thereness
thermocoagulation thermoelectricity thermojunction thickness thievishness thigh thing thinness thirstiness thorniness
thoroughness thoughtfulness thoughtlessness thread threat threepence threshold thrift thriftiness thriftlessness throat
thumb ticket tide tidiness tie tightener tightfistedness tightness tile timber time timelessness timeliness timetable
timidity timidness timing timorousness tininess tintinnabulation tip tipsiness tire tiredness tirelessness tiresomeness
tissue titaness titillation titivation title titration tittivation tobacco today toe togetherness toilet toilsomeness
tolerance toleration toll tomato tomboyishness tomorrow ton tonality tone tongue tonicity tool tooth toothsomeness topic
topicality topicalization torment torpidity torpidness torridity torsion tortuosity tortuousness totality totipotence
totipotency touch touchdown touchiness toughness tour tourism tourist tournament towel toweling tower town towne
toxicant toxicity toxin toy trace track tractability tractableness traction trade trader trading tradition
traditionalism traditionality traducement traffic tragedy trail trailer train trainer training trait traitorousness
trance tranquility tranquillity transaction transamination transcendence transcendency transcription transduction
transfer transferability transference transfiguration transformation transformer transfusion transgression transience
transiency transit transition transitiveness transitivity transitoriness translation translator transliteration
translocation translucence translucency transmigration transmission transmittance transmogrification transmutability
transmutation transparence transparency transparentness transpiration transplantation transport transportation
transporter transposability transposition transshipment transubstantiation transudation trap trash trashiness trashing
trauma travel traveler traveller tray treasure treasurer treasury treatment treaty tree trenchancy trend trephination
trepidation trial triangularity triangulation tribalisation tribalization tribe tribulation trick trickiness
trifurcation trimness trinity trip triplicity triteness triumph triviality trouble troublesomeness truancy truck
trucking truculence truculency trueness truncation trunk trust trustfulness trustiness trustingness trustworthiness
truth truthfulness tubbiness tube tuberosity tubing tuition tumble tumefaction tumescence tumidity tumidness tumor
tumultuousness tune tunefulness tunnel tuppence turbidity turbidness turbulence turbulency turgidity turgidness turkey
turmoil turnaround turnover tweediness twist twopence type typicality typification typing ubiquitousness ubiquity
ugliness ulceration ulteriority ultimateness ultracentrifugation ululation unacceptability unacceptableness
unadaptability unaffectedness unalterability unambiguity unanimity unappetisingness unappetizingness unapproachability
unassertiveness unassumingness unattainableness unattractiveness unavailability unavoidability unawareness unbalance
unbecomingness unboundedness unbreakableness unceremoniousness uncertainness uncertainty unchangeability
unchangeableness unchangingness uncheerfulness uncle uncleanliness uncleanness unclearness uncloudedness
uncomfortableness uncommonness uncommunicativeness uncongeniality unconnectedness unconscientiousness unconsciousness
unconventionality uncouthness uncreativeness unction unctuousness undependability undependableness underachievement
underdevelopment underestimation underevaluation undergarment underlayment undernourishment underpayment underproduction
understandability understanding understatement undertaker undertaking undervaluation underwriter underwriting
undesirability undoing undulation undutifulness uneasiness unemotionality unemployment unenlightenment unequivocalness
unevenness unexchangeability unexpectedness unfairness unfaithfulness unfamiliarity unfavorableness unfavourableness
unfeasibility unfeelingness unfitness unfoldment unfriendliness ungainliness ungodliness ungracefulness ungraciousness
ungratefulness unhappiness unhealthfulness unhealthiness unhelpfulness unholiness unhurriedness unification uniform
uniformity uniformness unimportance uninsurability unintelligibility uninterestingness union unionisation unionization
uniqueness unit unitisation unitization unity universality universalization universe university unjustness unkemptness
unkindness unknowingness unlawfulness unlikeliness unlikeness unmalleability unmanageableness unmanliness unmercifulness
unmindfulness unnaturalness unneighborliness unnoticeableness unobtrusiveness unoriginality unpalatability
unpalatableness unperceptiveness unpermissiveness unpersuasiveness unpleasantness unpleasingness unpointedness
unpopularity unpredictability unpretentiousness unproductiveness unprofitability unprofitableness unpropitiousness
unprotectedness unquestionability unquestionableness unreality unregularity unrelatedness unreliability unreliableness
unrespectability unresponsiveness unrighteousness unruliness unsanctification unsanitariness unsatisfactoriness
unsavoriness unscrupulousness unseasonableness unseemliness unselfconsciousness unselfishness unsightliness unsimilarity
unskillfulness unsociability unsociableness unsolvability unsoundness unstableness unsteadiness unsuitability
unsuitableness unsusceptibility unthoughtfulness untidiness untimeliness untrustiness untrustworthiness untruthfulness
untypicality unusefulness unusualness unvariedness unwariness unwellness unwholesomeness unwieldiness unwillingness
unwiseness unworthiness unyieldingness uppishness uppityness uprightness upstairs urbanisation urbanism urbanity
urbanization urgency urination urtication usability usableness usance use useableness usefulness uselessness user
usualness usurpation utilisation utility utilization utterance utterness uxoriousness vacancy vacation vaccination
vaccine vacillation vacuity vacuolation vacuolisation vacuolization vacuousness vacuum vagrancy vagueness valance
valediction valence valency valiance valiancy validation validity validness valley valorousness valuableness valuation
value valuelessness vanity vapidity vapidness vaporisation vaporization vaporousness vapourousness variability
variableness variance variation varicosity variedness variegation variety variolation variolization varment varsity
vascularisation vascularity vascularization vasoconstriction vasodilation vasosection vastness vaticination vegetable
vegetation vehemence vehicle velleity vellication velocity venality venation vendition vendor venerability venerableness
veneration venesection vengeance vengefulness ventilation venture venturesomeness veracity verbalisation verbalization
verboseness verbosity verdancy verdict verification verity vermiculation vernation versatility versification version
verticality verticalness vesication vesiculation vessel vestment veteran veto vexation viability viatication vibrancy
vibration vice vicinity viciousness victim victimisation victimization victory video view viewer vigilance vileness
vilification village villager villainess villainousness vindication vindictiveness vinegariness vinegarishness
vinification violation violator violence virginity viridity virilisation virility virilization virtue virtuosity
virtuousness virulence virulency virus viscidity viscidness viscosity viscousness visibility visibleness vision visit
visitation visitor visualisation visualization vitalisation vitality vitalization vitalness vitamin vitiation
vitrification vituperation vivacity vividness vivification vivisection vocalisation vocalism vocalization vocation
vociferation voice voicelessness voidance volatility volition volubility volume voluminosity voluminousness volunteer
voluptuousness volution voraciousness voracity vote voter voting vulcanisation vulcanization vulgarisation vulgarity
vulgarization vulnerability wage waggishness wagon waist wake wakefulness wall wanderer wanness wantonness war warehouse
wariness warmheartedness warming warmness warmth warning warrant warrior wash waste wastefulness watchfulness water
wateriness waterlessness wave waviness waxiness way weakness wealth wealthiness weapon weariness weather weathering
weatherliness web wedding weed week weeked weekend weeness weepiness weight weightiness weighting weightlessness
weirdness weldment welfare wellness west westernisation westernization wetness whale whaling wheat wheel wheelchair
wheeling wheeziness whimsicality whip whisper whiteness wholeheartedness wholeness wholesomeness wickedness wideness
widow widower wife wiggliness wilderness wildlife wildness wilfulness wiliness willfulness willingness wind windiness
windlessness window wine wing winner winsomeness winter wire wiriness wiring wisdom wiseness wishfulness wistfulness wit
withdrawal withdrawnness witness wittiness woefulness wolf woman womanishness womanliness wonder wonderfulness
wonderment wood woodenness woodiness woodsiness word wordiness wording work worker workout workplace workshop
workstation world worldliness worriment worthiness worthlessness worthwhileness wound wretchedness wrist writer
wrongdoing wrongfulness wrongness xenotransplantation yard year yell yellowness yesterday youngness youngster youth
youthfulness zestfulness zone zoning
`,lP=`
abactinal abatable abatic abdicable abdominal abdominous abdominovesical abiogenetic ablative able ablutionary
abolishable abolitionary abominable aboral aboriginal aborted abortive abranchious abrasive absolute absolutistic
absolvitory absorbable absorbent absorptive abstemious abstentious abstract abstracted abstractive abusable abusive
academic acanthotic acanthous acapnotic acarpellous acarpelous acarpous acatalectic accelerative acceleratory acceptable
acceptive accessary accessible accessional accessory accidental acclivitous accommodational accommodative accomplishable
accountable accretionary accretive acculturational acculturative accumulative accurate accusative accusatory accusive
acephalous acetic acetous acherontic achievable achlamydeous achondritic achondroplastic achromatic achromatous
achromous acidophilous acidotic acidulous acinous acknowledgeable acoustic acoustical acquirable acquisitive acrimonious
acritical acrobatic acrocarpous acrogenous acronymous acropetal actable actinal actinometrical actinomorphous
actinomycetal actinomycetous actinomycotic actionable active activistic actual adactylous adaptable adaptational
adaptative adaptive addable addible addictive additional addressable adductive adenocarcinomatous adequate adhesive
adiabatic adjective adjudicative adjudicatory adjunctive adjuratory adjustable adjustive administrable administrative
admirable admissible admissive admittable admittible admonitory adoptable adoptive adorable adrenal adrenocortical
adscititious adsorbable adsorptive adulatory adulterous adumbrative advantageous advective adventitious adventive
adventuristic adventurous adversative adverse advisable advisory aeriferous aerobiotic aerolitic aerological aeromedical
aeronautic aeronautical aerophilous aesthetic aesthetical aetiological affable affectional affective affinal affirmable
affirmative affirmatory afflictive affluent affordable afraid agamogenetic agamous ageless agglomerative agglutinative
aggregative aggressive agitative agnatic agnostic agnostical agonal agonistic agonistical agranulocytic agreeable
agrestic agricultural agrobiological agrological agronomical agrypnotic ahistorical aimless airless alacritous alarming
alary albinal albinistic albinotic albitic albuminous alchemical alchemistic alchemistical alcoholic aleatory
algebraical algometrical alien alienable alimental alimentary alimentative aliphatic alive alkahestic alkalotic
allegorical alleviative alleviatory alliaceous alliterative allocable allocatable allochthonous allogamous allomerous
allotropical allowable allusive alphabetic alphabetical alphamerical alphanumerical alterable alterative alternate
altitudinal altitudinous altruistic aluminiferous aluminous amalgamative amative amatory amaurotic amazing ambagious
ambidextrous ambiguous ambitionless ambitious ambiversive ambulacral ambulatory amebous ameliorative amelioratory
amenable amendable amendatory amentaceous amentiferous amerciable ametabolous amiable amicable amitotic ammoniacal
ammonitic amnestic amniotic amoebous amoristic amorous amorphous amphibiotic amphibious amphiprotic amphitheatrical
amphitropous ampullary amusive amylaceous amylolytic anabatic anabiotic anachronistic anachronous anaclinal anaclitic
anadromous anaerobiotic anaesthetic anaglyphical anaglyptic anaglyptical anagogical anagrammatic anagrammatical anal
analeptic analgetic analogical analogous analphabetic analytic analytical analyzable anamnestic anapaestic anapestic
anaphylactic anaplastic anarchical anarchistic anasarcous anastigmatic anastomotic anatomical anatropous ancestral
anchoritic ancient ancillary androgenetic androgenous androgynous anecdotal anecdotic anecdotical anemometrical
anemophilous anencephalous anesthetic anestrous aneurismatic aneurysmatic anfractuous angelic angelical anginal anginous
angiocarpous angiomatous angiospermous angry anhydrous ani animalistic animate animated animatistic animistic
anisogametic anisogamous ankylotic annalistic annexational annihilative annual annunciatory anoestrous anomalous
anonymous anorectal anorectic anorthitic anosmatic answerable antagonistic antarctic antecubital antenatal antennal
antennary anthelmintic antheral anthophagous anthophilous anthracitic anthropical anthropogenetic anthropological
anthropometrical anthropomorphous anthropophagous antibiotic antic anticipative anticipatory anticlimactic
anticlimactical anticlinal anticoagulative antidotal antiferromagnetic antiheretical antimagnetic antimonious
antineoplastic antipathetic antipathetical antiphlogistic antiphonal antiphonary antipyretic antisemitic antiseptic
antithetic antithetical antitrust antitypical antiviral antonymous anuretic anurous anxiolytic anxious aoristic aortal
aortic apathetic apetalous aphaeretic aphanitic apheretic aphetic aphoristic aphotic aphrodisiacal aphyllous apical
apicultural apivorous aplacental aplanatic aplitic apocalyptic apocalyptical apocarpous apochromatic apocynaceous
apodeictic apodictic apodous apogametic apogamous apolitical apologetic apomictic apomictical aponeurotic apopemptic
apophatic apoplectic aposiopetic apostolical apothegmatic apothegmatical apparent apparitional appealable appealing
appeasable appellate appellative apperceptive appetitive applaudable applicable applicative applicatory appointive
apportionable apposable appositional appositive appreciable appreciative apprehensible apprehensive approachable
approbative approbatory appropriable appropriate appropriative approximate approximative apractic apteral apterous
aptitudinal aquacultural aquatic aqueous aquicultural aquiferous arable araceous arbitrable arbitral arbitrary
arbitrational arbitrative arboraceous arborary arboreous arborical arborous archaeological archaistic archangelical
archducal archeological archetypical archidiaconal architectural arctic arduous arenaceous arenicolous argentic
argentiferous argentous argillaceous arguable argumentative aristocratic aristocratical arithmetic arithmetical
armillary armless aromatic arrhythmical arrowed arsenical arsenious arteriosclerotic arteriovenous artful arthritic
arthropodous arthrosporous articulary articulate articulative articulatory artificial artiodactylous artistic artless
arundinaceous ascendable ascendible ascensional ascensive ascertainable ascetic ascetical ascitic asclepiadaceous
ascocarpous ascomycetous ascosporous ascribable aseptic asiatic asphaltic aspherical assailable assaultive assertable
assertive assessable assiduous assignable assimilable assimilative assimilatory assistive associable associate
associational associative associatory assuasive assumptive astatic asternal asthmatic astigmatic astomatal astomatous
astral astrocytic astrological astronautic astronautical astronomical astrophysical asymmetrical asymptomatic asymptotic
asynchronous asyndetic atactic ataractic atavistic ateleiotic atheistic atheistical atheromatic atheromatous
atherosclerotic athletic atlantic atmospheric atmospherical atomistic atomistical atonal atonalistic atrabilious
atrocious attachable attainable attentional attentive attic attitudinal attractable attractive attributable attributive
attritional atypical audacious audible auditive auditory augitic augmentative aural auriferous auroral aurous
auscultatory auspicious austenitic austral autarchical autarkical authentic authoritative autistic autobiographical
autocatalytic autochthonal autochthonous autocratic autodidactic autoecious autoerotic autogamous autogenetic autogenous
autoicous autologous autolytic automatic automotive autonomous autophytic autoplastic autosemantic autumnal auxetic
auxiliary available avaricious average aversive avertable avertible avifaunal avifaunistic avitaminotic avocational
avoidable awake aware aweary aweless awful awless awnless axillary axiological axiomatic axiomatical axonal azonal
azotic azygous bacchanal bacchantic bacciferous baccivorous bacillary backless bacteriological bacteriolytic
bacteriophagous bacteriostatic bad bailable bake baked balanced baleful balletic ballistic baltic banal baneful bankable
baptistic barbarous bare barometrical barytic basaltic baseless bashful basic basidiomycetous basidiosporous basilary
basinal basipetal bathetic batholitic bathymetrical battleful bauxitic beached beakless bearable bearded beardless
bearish beastly beatable beauteous beautiful bedless behavioral behavioristic behavioural behaviouristic belemnitic
believable belled belletristic bellyless beltless bendable benedictive benedictory beneficial beneficiary bentonitic
best better betulaceous biaural bibless biblical bibliographical bibliolatrous bibliomaniacal bibliothecal bibliotic
bibulous bicameral bicentenary bicephalous bicipital bicornuous bicylindrical biddable bidirectional bifocal big
bigamous bigeminal bigger biggest bignoniaceous bilateral biliary bilious bimetal bimetallistic binary binaural bindable
binominal biocatalytic biochemical bioclimatic biodegradable biogenetic biogenous biogeographical biographical biologic
biological biologistic biomedical bionomical biosynthetic biosystematic biotic biotitic biparous biquadratic biramous
bisectional bitter bituminous bizonal black blamable blameable blameful blameless blank blasphemous blastematic
blastodermatic blastogenetic blastomycotic blastoporal bleary blended blind blinding blinking blissful blond blonde
bloodied bloodless bloody blue blushful blusterous boastful bodacious bodied bodiless bodyless boisterous bold
bolshevistic bombastic bondable boneless bookable booming bootless boring botanical bottled bottomless botulinal
boughless boundless bounteous bountiful bowelless brachiopodous brachydactylous brachypterous brachyurous brahminical
brainless braless branchiopodous branchless brave breakable breastless breathless bregmatic briary bribable bridgeable
brief briefless bright brilliant brimful brimless broad broader brokered bronchitic bronzed brotherly brown brumous
brutal bryophytic bubbly buccal buddhistic budgetary bulbaceous bulbous bullish bumptious burdenless bureaucratic
burglarious burnable busy butyraceous cabalistic cachectic cacophonous cacuminal cadastral cadaverous caducous caecal
caesural calamitous calcareous calcicolous calciferous calcifugous calcitic calculable calculative calculous calefactive
calefactory calendrical caliginous callable calligraphical callipygous callous calm calumniatory calumnious calvinistic
calvinistical calycinal campestral camphoraceous campylotropous canary cancellous cancerous candid cankerous canned
cannibalistic canonical canorous cantankerous cantonal capable capacious capacitive capillary capitalistic capitulary
capricious captious captive carbonaceous carboniferous carbonous carcinomatous cardinal cardiopulmonary
cardiorespiratory careful careless carinal carious carminative carnal carnivorous carpellary carpophagous carposporous
cartilaginous cartographical carunculous caryophyllaceous caseous cashable casteless casual casuistic casuistical
catabatic catachrestic catachrestical cataclinal catadromous catalatic catalectic cataleptic catalytic cataphatic
cataphoretic cataplastic catapultic catastrophic catechetic catechetical catechistic categorematic categorical cathartic
cathectic cathedral catoptrical causative causeless caustic cautionary cautious cavernous ceaseless cecal celebratory
cellular celtic cementitious cenobitic cenobitical cenogenetic censorious censurable centenary central centralistic
centralized centrical centripetal cerebral cerebrospinal ceremonial ceremonious cernuous cerous certain certifiable
certificatory ceruminous cervical cetaceous chaetal chaetognathous challengeable chanceful chancrous changeable
changeful changeless chaotic characteristic characterless chargeable charismatic charitable charming chartaceous
chartered chartless chary chauvinistic cheap cheaper cheerful cheerless cheliceral chelicerous cheliferous chemisorptive
chemoreceptive chemosorptive chemotherapeutic chemotherapeutical chewable chiasmatic chief childless chiliastic chimeral
chimerical chinless chiromantic chitinous chivalrous chlamydeous chlorophyllous chlorotic chockful chondritic chopped
choral christless christological chromatic chromatographical chronic chronological churchly chylaceous chylifactive
chylifactory chyliferous chylous ciliary cinematic cinerary circuitous circulative circulatory circumlocutious
circumlocutory citrous civic civil civilian civilized clamorous clangorous classic classical classicistic classifiable
classificatory classless clastic clean cleanable cleaner clear cleavable cleistogamous clerical climactic climatic
climatical climbable clinical clitoral cloistral clonal closer closest closeted clothesless cloudless clubable clubbable
clubbed clueless coagulable coastal coccal coeducational coenobitic coenobitical coetaneous coextensive cogitable
cogitative cognisable cognitive cognizable cognoscible cohesive coincidental coital cold collaborative collagenous
collapsable collapsible collarless collectable collectible collective collectivistic collusive colonial colorectal
colored colorful colorimetrical colorless colourful colourless combatant combative combinable combinational combinative
combinatory combustible combustive comely comestible cometary cometic comfortable comfortless comic comical
commemorative commendable commensurable commercial comminatory commiserative commodious common commoner commonsensible
commonsensical communal communicable communicational communicative communicatory communist communistic commutable
commutative companionable comparable comparative compartmental compatible compelling compendious compensable competent
competitive competitory complaintive complemental complementary complete complex complimentary composite compositional
comprehendible comprehensible comprehensive compressible compulsive compulsory computable computational computerized
conceivable concentric concentrical conceptional conceptive conceptualistic concerted concessive conciliable
conciliative conciliatory conclusive concrete concretistic condemnable condemnatory conditional conductive confederative
confident configurational confirmable confirmative confirmatory conformable confrontational confusable confusing
confutable confutative congenerical congenerous congenital congestive congratulatory congregational congressional
congruous conical coniferous conjectural conjunctive connatural connective connotational connotative conquerable
consanguineous conscienceless conscientious conscionable conscious consecutive consentaneous consequent conservative
considerable considerate consistent consolable consolatory consolidated consolidative consonantal conspicuous
conspirative constant constitutional constitutive constrictive constructional constructive consultative consultatory
consultive consumable consumptive contagious containable contaminative contemplative contemporaneous contemporary
contemptible contemptuous contentious conterminous contestable contiguous continental continual continuous contraceptive
contractable contradictory contralateral contrapuntal contrarious contrary contrastive contributive contributory
controllable controversial contumacious contumelious convenient conventional conversational convertible conveyable
convincible convincing convulsive cool cooperative coordinative copacetic copasetic copesetic copesettic copious coptic
copulative copulatory coral cordless coriaceous cormous corneous coronary corporate corporeal correct correctable
correctional corrective correlated correlational correlative corresponding corrigible corroborative corroboratory
corrosive corrupt corruptible corruptive cortical corticipetal cosignatory cosmetic cosmogonical cosmological costal
costive costless costly coterminous countable counteractive counterintuitive counterproductive counterrevolutionary
countless courageous courteous courtly covert covetous craniometrical crapulous crazy creaseless creative credible
creditable credulous cretaceous cretinous criminal criminalized criminative criminatory criminological criterional
critical crownless crucial cruciferous cruel crural crustaceous crustal cryptanalytic cryptic cryptical cryptobiotic
cryptogamous cryptographical cryptological cubic cubical cubistic cubital cucurbitaceous culinary culpable cultivable
cultivatable cultural cultured cumbrous cumulative cumulous cupful cuprous curable curative curious current cursive
cursory curtained curtainless curtal curvaceous curved custodial customary cutaneous cute cuttable cyanogenetic
cybernetic cyclical cyclonal cyclonical cylindrical cynical cystic cytoarchitectural cytogenetic cytogenetical
cytokinetic cytological cytolytic cytoplasmatic cytoplastic czaristic dacitic daily damaging damn damnable damnatory
damned danceable dangerous daring dark datable dateable dateless dauntless dead deadly dear deathless deathly debatable
debilitative decadent decayable deceitful decent deceptive deciduous decipherable decisive declamatory declarable
declarative declaratory declivitous decomposable decompositional decorative decorous deducible deductible deductive deep
deeper defamatory defeasible defective defenceless defendable defenseless defensible defensive definable definite
definitional definitive deflationary deflective deformational degenerative degressive deictic deistic delectable
deleterious deliberate deliberative delible delicate delicious delightful delineative delirious deliverable delusional
delusive delusory demagogical democratic demographic demoniacal demonstrable demonstrative demotic denary dendritic
deniable denigrative denigratory denominational denotative denotive dense dental denumerable denunciative denunciatory
departmental dependable dependent depictive depilatory depilous depletable deplorable deployable deprecative deprecatory
depreciative depreciatory depressed depressing derisive derisory derivable derivational derivative dermatological
derogative derogatory describable descriptive deserving designative desirable desirous desperate despicable despiteful
despotic despotical destroyable destructible destructive desultory detachable detectable determinable determinate
determinative deterministic detersive detestable detonative detractive detrimental devastating developmental devious
devotional dexterous dextral dextrorotary dextrorotatory dextrous diabatic diabetic diabolical diacritic diacritical
diadromous diagnosable diagnostic diagonal diagonalizable diagrammatic diagrammatical dialectal dialectic dialectical
diamagnetic diametral diametrical dianoetic diaphanous diaphoretic diarrhetic diarrhoetic dichotomous dichromatic
diclinous dicotyledonous didactic didactical diestrous dietary dietetic dietetical different differentiable difficult
diffusive digestible digestive digital digitalized digressive dilatory dimensional dimensioning diminutive dimorphous
dioecious dioestrous diplomatic diplomatical dipterous direct directional directionless direful dirigible dirty disabled
disadvantageous disagreeable disappointing disastrous disavowable discernable discernible disciplinal disciplinary
discomycetous discontinuous discourteous discoverable discreditable discretional discretionary discriminable
discriminative discriminatory discursive disdainful diseased disgraceful disgustful disharmonious dishonorable
dishonourable disingenuous disintegrable disintegrative disjunctive dislikable dislogistic dismal dismissible dismissive
disordered disorderly dispensable dispersive disposable disproportional disputable disputatious disputative disreputable
disrespectful disruptive dissatisfactory disseminative dissentious dissident dissimulative dissociable dissociative
dissolvable dissuasive distal distant distasteful distensible distinct distinctive distinguishable distortable
distressful distributable distributional distributive distrustful disturbing diurnal diverse diversified diversionary
dividable divinatory divine divisible divisional divisive dizygotic dizygous doable doctoral doctrinal documental
dogmatic dogmatical doleful dolomitic dolorous dolourous domestic domiciliary dominant dominical dorsoventral double
doubtful dowerless downward dramatic dramatical dramaturgical drastic dreadful dreamless dreary drinkable dripless
dropsical drugless drunk drupaceous dry dual dualistic dubious dubitable ducal ductless due dumb duncical duodenal
duplicable duplicatable duplicitous durable dural duteous dutiable dutiful dynamic dynamical dynastic dysfunctional
dyslectic dyslogistic dyspeptic dysphemistic dysplastic eager eared earless early earthly easier east eastern easy
eatable ecclesiastic ecclesiastical echoless eclectic ecological economic economical ecstatic ecumenical edacious
edematous edental edentulous edgeless edible educational educative effaceable effective efficacious efficient effortful
effortless effusive egoistic egoistical egotistic egotistical egregious eidetic eighth elastic elder elderly elective
electoral electric electrical electrochemical electrolytic electromagnetic electromechanical electromotive
electronegative electroneutral electronic electrophoretic electropositive electrostatic eleemosynary elegant elemental
elementary eligible elliptic elliptical elocutionary elucidative elusive emancipative embarrassing emblematic
emblematical embryonal embryotic emergent emotional emotionless emotive empathetic emphatic emphysematous empirical
employable empty emulous enatic encomiastic encyclical endemical endermatic endless endocrinal endodontic endogamous
endogenetic endogenous endoparasitic endovenous endurable energetic enforceable enigmatic enigmatical enjoyable enormous
enteral enterprising enthusiastic entire entomological entomophilous enumerable enviable envious environmental enzootic
enzymatic epenthetic ephemeral epical epicyclical epideictic epideictical epidemiological epidural epigrammatic
epileptic epiphytic epiphytotic episodic epistemological epistolary epistolatory epizootic eponymous equable equal
equanimous equilateral equiprobable equitable equivocal eradicable erasable eremitic eremitical ergotic eristic
eristical erogenous erosive erotic erratic erroneous errorless eruptive erythematous erythropoietic eschatological
essential esthetic esthetical estimable estrous eternal ethical ethnic ethnical ethnographical ethnological etiological
etymological eucaryotic eucharistic eukaryotic eulogistic euphemistic euphonical euphonious euphonous eurasiatic
evaluative evangelical evangelistic evaporable evaporative evasive eventful eventual everyday evident evidentiary evil
evitable evocative evolutionary exact exacting exaugural excellent exceptionable exceptional excess excessive
exchangeable excitable excitative excitatory exciting exclamatory exclusive excogitative excretory exculpatory excursive
excusable excusatory execrable executable exegetic exegetical exemplary exempt exercisable exhaustible exhaustive
exhibitionistic exhortative exhortatory exiguous existent exodontic exogamous exogenous exonerative exotic expandable
expandible expansible expansive expectable expectant expeditionary expeditious expendable expensive experimental
expiable expiative expiatory expiratory explainable explanatory explicable explicit exploitative exploitatory exploitive
explorative exploratory explosive exportable expositive expository expressible expressionistic expressionless expressive
exsanguinous extemporaneous extemporary extendable extendible extensible extensional extensive exterminable external
exteroceptive extinguishable extirpable extra extractable extractible extradural extragalactic extralinguistic
extramarital extramural extraneous extraordinary extrasensory extraversive extravertive extreme extricable extrospective
extroversive extrovertive extrusive eyeless fabulous faceless facetious facile facilitative facilitatory factious
factitious facultative faecal faint fair faithful faithless fallacious fallible false falsifiable famed familial
familiar famous fanatic fanatical fanciful fancy fantabulous fantastic fantastical farcical farinaceous fascinating
fascistic fashionable fastidious fat fatal fatalistic fateful fatherless fatherly fathomable fatless fatuous faucal
faultless favorable favorite favourable fearful fearless feasible feathered featherless featureless fecal feckless
federal federalized felicitous felonious female feminist femoral fenced fenestral feral fermentable fernless ferocious
ferromagnetic ferrous fertilizable festal festive fetal feudalistic feudatory fevered feverous few fewer fiberoptic
fibreoptic fibrinous fibrocartilaginous fibrous fictional fictitious fictive fiduciary fierce fifth figural figurative
filamentous filmable finable final financial fine fineable fingerless finical firmamental first fiscal fissionable
fissiparous fistulous fitful fitting flagging flagitious flaming flammable flat flavored flavorful flavorless flavorous
flavourful flavourless flavourous flawless fledgeless fleeceable fleeting flexible flexuous flightless flip flirtatious
floral floricultural flowered flowerless focal foetal fogged foldable foliaceous foodless footless forceful forceless
forcible fordable foreign foreseeable foresightful forethoughtful forgetful forgettable forgivable forked formal
formalistic formalized formative former formidable formless formulaic formulary fortuitous fortunate fossiliferous
fourth fractional fractious fragile fragmental fragmentary fragmented frangible frank franked frantic fraternal
fraudulent free frenetic frequent fresh fretful friable fricative frictional frictionless friendless friendly frightful
frivolous frontal fruitful fruitless frustrating frustrative fugacious fugitive fulgurous full functional fundamental
fundamentalistic funerary fungible fungous funny furious further furtive fuscous fusible futureless futuristic gainful
galactic gallinaceous gamopetalous gangrenous garmentless garrulous gaseous gastroduodenal gastrointestinal
gastronomical gaumless gay gelatinous gemmiferous genealogical general generalized generational generative generous
genetic genetical genital genitive genitourinary genotypical gentle gentlemanly genuine geodesical geodetic geographical
geological geometrical geomorphological geophysical geophytic geopolitical geostationary geosynchronous germinal
gerontological gestational gestural getable getatable gettable ghostly gibbous gifted gigantic glabrous glad glamorous
glamourous glary glassless glaucous gleeful global globalized gloomful glorious glottal glottochronological gloveless
glutinous gluttonous gnostic goalless godless golden good gorgeous gormless gory governable governmental graceful
graceless gracious gradable gradational gradatory gradual grained grammatic grammatical grand grandmotherly granitic
granuliferous granulocytic granulomatous graphical graspable grassless grateful gratuitous gratulatory grave
gravitational gravitative gray grayed great greater greatest green greening gregarious grievous grim gross groundless
grumous guileful guileless guiltless guilty gullible gumptious gustative gustatory gutless guttural gymnastic
gymnosophical gymnospermous gynaecological gynandromorphous gynecological gyral habitable haematal haematic
haematological haematopoietic haemolytic haemopoietic hairless hallucinatory handleless handless handsome handsomer
hapless happy haptic hard harder harmful harmless harmonical harmonious harmonizable harsh hateful hatless hazardous
headless headquarter healthful healthy hearable heartless heatable heatless heavenly heavy hebdomadary hebraical hectic
hedonistic heedful heedless hefty heinous heliacal helical hellenistic hellenistical helmeted helpful helpless hematal
hematic hematological hematopoietic hemimetabolous hemimetamorphous hemiparasitic hemispherical hemolytic hemopoietic
hemostatic hepatic herbaceous herbivorous hereditary heretical heritable hermaphroditic hermeneutic hermetic hermitic
hermitical heroical hesitant heterocercal heteroecious heterogeneous heterogenous heteroicous heterological heterologous
heterometabolous heterosporous heterozygous heuristic hexagonal hibernal hideous hidrotic hierarchical hieratic
hieratical hieroglyphical high higher highest hilarious hipless hippocratic histological historic historical hitless
hoary holistic holographical holometabolous holophytic holy homeless homely homeostatic homiletic homiletical hominal
homing homocercal homochromatic homoecious homoerotic homogeneous homogenous homological homologous homonymous
homophonous homosporous homostylous homozygous honest honorable honorary honourable hopeful hopeless horary horizontal
hormonal horned hornless horrendous horrible hortative hortatory horticultural hospitable hostile hot hottest hourly
hueless huge human humane humanistic humongous humoral humorless humorous humourless humourous hungry hurtful hybrid
hydrographical hydrokinetic hydrolyzable hydrophytic hydrostatic hydrous hygienical hygrophytic hymenal hymenopterous
hypaethral hyperactive hypercatalectic hypercritical hypersensitive hypertensive hypethral hypnotic hypoactive
hypochondriacal hypocritical hypognathous hypotensive hypothetic hypothetical hysterical iced ichorous iconoclastic
icosahedral ictal ictic ideal idealistic ideational identical identifiable ideological idiomatic idiomatical
idiosyncratic idiotic idle idolatrous igneous ignitable ignitible ignominious ignorant ill illative illegal illegible
illiberal illimitable illogical illusional illusionary illusive illusory illustrative illustrious imaginable imaginary
imaginative imitative immeasurable immediate immensurable imminent immiscible immoral immortal immovable immoveable
immune immunochemical immunological immunosuppressive immunotherapeutic immutable impalpable impassable impassive
impeccable impecunious impending impenetrable imperative imperceptible imperfectible imperialistic imperious
imperishable impermeable impermissible impersonal imperturbable imperviable impervious impetiginous impetuous impious
implacable implausible implemental implicational implicative impolitic imponderable important impossible impracticable
impractical impregnable impressible impressionable impressionistic impressive improbable improper improvable impugnable
impulsive imputable imputrescible inaccessible inactive inadequate inadmissible inadvisable inaesthetic inalienable
inalterable inapplicable inappreciable inarguable inartistic inattentive inaudible inaugural inauspicious inauthentic
incalculable incapable incautious incendiary inceptive incestuous inchoative incidental incisive incitive inclusive
incognizable incognoscible incombustible incoming incommensurable incommodious incommunicative incommutable incomparable
incompatible incomprehensible incomprehensive incompressible incomputable inconceivable inconclusive incongruous
inconsiderable inconsolable inconspicuous incontestable incontestible incontrovertible inconvertible incorporating
incorporative incorrigible incorruptible incredible incredulous incremental incriminatory inculpable inculpative
inculpatory incurable incurious incursive indecipherable indecisive indecorous indefatigable indefeasible indefensible
indefinable indelible independant independent indescribable indestructible indeterminable indexical indexless indicative
indicatory indictable indigenous indigestible indiscernible indispensable indisputable indistinguishable individual
individualistic individualized indivisible indomitable indubitable inductive industrial industrious industrywide
inedible ineffable ineffective inefficacious inelastic ineligible ineluctable inequitable ineradicable inerrable
inescapable inestimable inevitable inexcusable inexhaustible inexorable inexpensive inexpiable inexplicable
inexpressible inexpressive inexpugnable inexpungeable inexpungible inextensible inexterminable inextinguishable
inextirpable inextricable infallible infamous infeasible infectious infective infelicitous infernal inflammable
inflammatory inflatable inflated inflationary inflectional inflexible influential informal informational informative
informatory informer inframaxillary infrangible infrastructural ingenious ingenuous inglorious ingratiatory inguinal
inhabitable inharmonious inherent inheritable inhibitory inhomogeneous inhospitable inimical inimitable iniquitous
initial initiatory injectable injudicious injurious inner innocent innocuous innovational innovative innoxious
innumerable innumerous inodorous inoffensive inoperable inoperative inquisitive inquisitory insalubrious insanitary
insatiable inscriptive inscrutable insectivorous insensible insensitive inseparable insidious insightful insistent
insolvable insolvent inspirational inspiratory inspiring instantaneous instigative instinctive institutional
instructional instructive instrumental instrumented insufferable insuperable insupportable insurable insurmountable
insurrectional insurrectionary insusceptible intact intactible intangible integrative integumental integumentary
intellectual intelligent intelligible intense intensional intensive intentional intentioned interactional interactive
intercalary interchangeable intercontinental intercostal interdenominational interdepartmental interdisciplinary
interested interesting intergalactic interim interior interlocutory interminable intermural internal international
internationalistic interoceptive interoperable interpersonal interplanetary interpretable interpretative interpretive
interrogative interrogatory interscholastic interstate intervertebral intestinal intimal intimate intolerable
intracerebral intractable intracutaneous intradepartmental intralinguistic intramural intransitive intrapulmonary
intravenous intrinsical introductory introspective introuvable introversive introvertive intrusive intuitive invaluable
invariable invasive inventive invertible investable investigational investigative investigatory invidious invincible
inviolable invisible invitational invitatory involuntary invulnerable ipsilateral irascible ireful iridaceous iritic
ironic ironical irrational irreclaimable irreconcilable irrecoverable irredeemable irreducible irrefutable irreligious
irremediable irremovable irreparable irreplaceable irrepressible irreproachable irreproducible irresistible
irresponsible irretrievable irreversible irrevocable irrevokable irritable irritative irruptive isobilateral isochronal
isochronous isoclinal isolable isolationistic isometrical isomorphous isosmotic isotropous iterative jacketed
jacobinical jawless jealous jesuitic jesuitical jingoistic jobless joint journalistic joyful joyless joyous judaical
judgmental judicable judicial judicious juiceless jumentous junior jural juridical jurisdictional juristic justifiable
justificative justificatory kabbalistic kaleidoscopical karyokinetic katabatic key keyless killable kinaesthetic
kinesthetic kinetic knowable knowledgeable kyphotic laborious lachrymatory lackadaisical lackluster lacrimatory lactic
laddered lamentable laminal landless languorous laniary lapidary large larger largest lascivious last late lateral
latest latitudinal laudable laudatory laughable lawful lawless lawmaking laxative leaded leadless leafless lean least
leathered lecherous legal legendary legged legible legislative legitimate legless leguminous lendable lenitive lentic
lentiginous leprous less leveraged levitical levorotary levorotatory lexical lexicographical lexicostatistic liable
libellous libelous liberal liberalistic libidinal libidinous licentious lidless lienal lifeless lightless ligneous
likable likeable likely liliaceous limbless limited limitless limnological linguistic lipless liquefiable liquid
liquifiable listless literal literary literate lithomantic lithophytic litigious little littoral liturgical livable
liveable lively loamless lobeliaceous local localized locking locomotive logical logistic logistical logogrammatic lone
lonely long longanimous longitudinal longstanding longtime loose loquacious lordless lordotic lossless lotic loud
lovable loveable loveless lovely loving low lower lowest loyal lubricious lucifugous luckless lucky lucrative ludicrous
lugubrious lumbosacral luminous lunatic luscious lusterless lustful lustreless lustrous luxurious lymphatic lymphocytic
lyrical macerative macrencephalous macrobiotic macrocephalous macroscopical mad magical magnanimous magnetic main
maintainable majestic major maladaptive maladjustive male malicious malleable malodorous malodourous mammary manageable
mandatory maneuverable manful maniacal manipulable manipulative manly manned mannered manoeuvrable mantic manual many
marginal marital marketable marriageable marvellous marvelous masochistic masoretic massive masterful masterless
masterly matchless mateless materialistic maternal maternalistic mathematical maturational mature matutinal maxillary
maxillodental maximum mayoral meaningful meaningless measurable measureless meatless mechanical mechanistic mechanized
mecopterous mediatory medical medicative medicinal meditative medullary megakaryocytic megaloblastic megalomaniacal
meiotic meliorative mellifluous melodious melodramatic meltable memberless membranous memorable mendacious mensurable
mensural mental mephitic mercenary merchantable merciful merciless mercurous mere meretricious meridional meritable
meritless meritocratic meritorious mesoblastic mesophytic metabolous metallic metallurgical metamorphous metaphorical
metaphysical metastable metastatic meteoritic meteoritical meteorological methodical methodological meticulous
metonymical metric metrical metrological metropolitan micaceous microcephalous micrometeoritic microscopical middling
migrational migratory mild militaristic military milkless milled millenary mimetic minacious minatory mindful mindless
mineralized minimal minimum minor miotic miraculous mirthful mirthless misanthropical miscellaneous mischievous miscible
miserable misleading misogynistic misogynous missional missionary mistakable mistrustful mithraistic mitigable
mitigative mitigatory mitotic mitral mixable mnemotechnical mobile moderate modern modernistic modest modifiable
moldable momentaneous momentary momentous monandrous monarchical monastic monastical monaural monecious monestrous
monetary moneyed moneyless monistic monitory monochromatic monochromous monoclinal monoclinous monoclonal
monocotyledonous monodical monoecious monoestrous monogamous monogynous monoicous monomaniacal monophysitic monopolistic
monopteral monosemous monotheistic monotonous monozygotic monstrous monthly monumental moonless moraceous moral
moralistic mordacious more morganatic morphological mortal mortuary motherless motherly motional motionless motivational
motivative motiveless motorless mountainous mournful mouthless movable moveable much muciferous mucilaginous mucinous
mucocutaneous mucous multicultural multidimensional multifarious multilateral multinational multiparous multiple
multiplicative multistory multitudinous municipal mural murderous murmurous musculoskeletal musical musicological
mutable mutational mutative mutinous mutual myotic myrmecophagous myrmecophilous myrmecophytic mysterious mystic
mystical mythical mythological nacreous naked nameless narcissistic narcoleptic narcotic narrow narrower nary nasty
natal national nationalistic nationwide native nativistic natriuretic natural naturalistic natured naturistic nauseous
nautical naval navigable navigational neandertal nearby neat nebulous necessary necessitous neckless necromantic
necromantical necrotic nectariferous nectarous needful needless nefarious negative neglectful negligible negotiable
neighborly neoclassical neoclassicistic neocortical neoliberal neonatal neoplastic neotenous nephritic neritic nerveless
nervous net neural neuroanatomical neurobiological neurological neuromatous neuronal neurophysiological
neuropsychological neurotic neutral new newsless next nice nidicolous nidifugous nighted nightly nihilistic nilotic
nitrogenous nitrous nociceptive nocturnal noetic noiseless nominal nominalistic nominative nomothetic nonabsorptive
nonadaptive nonaddictive nonadhesive nonadsorptive nonaggressive nonappointive nonarbitrable nonarbitrary nonassertive
nonassociative nonautonomous noncallable noncausative nonclassical noncollapsable noncollapsible noncombinative
noncombustible noncommittal noncommunicable noncompetitive noncomprehensive nonconductive nonconscious noncontagious
noncontentious noncontinuous noncritical noncyclical nondeductible nondenominational nondigestible nondisposable
nonelective nonenzymatic nonexplorative nonexploratory nonexplosive nonfatal nonfictional nonfigurative nonfissionable
nonflammable nonfunctional nonglutinous nongregarious nonhereditary nonheritable nonhierarchical nonimitative
noninfectious noninflammatory noninheritable noninstitutional noninterchangeable noninvasive nonjudgmental nonlexical
nonlinguistic nonliteral nonliterary nonmagnetic nonmandatory nonmeaningful nonmechanical nonmechanistic nonmedicinal
nonmetal nonmigratory nonmilitary nonmusical nonnative nonnatural nonnegative nonnormative nonobjective nonobligatory
nonoperational nonoscillatory nonparasitic nonperforming nonpersonal nonphotosynthetic nonphysical nonpoisonous
nonpolitical nonporous nonproductive nonprofessional nonprofit nonprognosticative nonprogressive nonproprietary
nonpsychoactive nonradioactive nonrational nonreciprocal nonrecreational nonreflective nonrenewable nonrepetitive
nonrepresentational nonrepresentative nonresinous nonrestrictive nonretractable nonreturnable nonreversible nonsegmental
nonsensical nonsensitive nonspherical nonstructural nonsubjective nonsubmergible nonsubmersible nonsuppurative
nonsurgical nonsymbiotic nonsynchronous nonsynthetic nontaxable nontechnical nontraditional nontransferable
nontranslational nontransmissible nonvenomous nonviable nonvolatilisable nonvolatilizable nonvoluntary nonwashable
normal normative normotensive northern noseless notable noticeable notifiable notional notorious novelized noxious
nuclear nugatory numberless numerable numerical numerological numerous numinous nurtural nutrient nutritional
nutritionary nutritious nutritive nymphomaniacal objectionable obligational obligatory obliging obliterable oblivious
obnoxious obsequious observable observant observational obsessional obsessive obstetrical obstreperous obstructive
obtainable obtrusive obvious occasional occidental occipital occlusive occupational octagonal octal odd odious
odoriferous odorless odorous odourless oecumenical offenceless offenseless offensive offical officious offshore oiled
okay old older oleaceous oleaginous olfactive olfactory oligarchical ominous omissible omissive omnidirectional
omnifarious omnivorous oncological onerous ongoing online onomastic onomatopoeical onomatopoetic ontogenetic ontological
onymous open operable operatic operational operative opinionated opinionative opisthognathous opportune opportunistic
opposable opposite oppositive oppressive opprobrious optative optic optical optimistic optional oral orange oratorical
orbital orchestral orderly ordinal ordinary organic organicistic organisational organizational orgiastic oriental
original originative ornamental ornithological orthodontic orthogonal orthopedical orthoptic orthostatic orthotropous
oscillatory osmotic osseous ossiferous ostensible ostensive ostentatious other otic outdoor outer outlying outrageous
outstanding overactive overall overambitious overanxious overcareful overcautious overcredulous overcritical overcurious
overemotional overenthusiastic overgenerous overhead overjealous overlying overnight overprotective overseas
oversensitive overserious oversolicitous oversuspicious overwhelming overzealous oviparous ovoviviparous owing own owne
ownerless oxidative oxidizable pachydermatous pachydermous pacifistic packable padded paederastic pained painful
painless paintable palaeontological palatable palatal pale paleoanthropological paleocortical paleontological
palingenetic palliative palpable palpatory pancreatic panegyrical paneled panoptic panoptical pantheistic pantropical
papillary papistic papistical parabolical paradigmatic paradisaical paradisiacal paradoxical paralytic paralytical
paramagnetic paramedical paramilitary paraphrastic parapsychological parasitic parasitical parasympathetic
parasympathomimetic pardonable parental parenteral parenthetic parenthetical parentless parheliacal parietal
parliamentary parlous paroicous parous parsimonious parthenogenetic partial partible participative participatory
particular particularistic partitive passable passe passionate passionless passive past pastoral pat paternal
paternalistic pathetic pathless pathological patriotic patristic patristical patronless payable peaceable peaceful
peccable pectic pectoral pecuniary pedagogical pedantic pederastic peerless pejorative pelecypodous pemphigous penal
pendulous penetrable penetrative penitentiary penniless pensionable pensive pentagonal pentamerous pentecostal penumbral
penurious peptic perceivable perceptible perceptive percussive percutaneous perdurable peremptory perfect perfectible
perfidious perfunctory perianal perigonal perilous perinatal periodic periodontal periodontic peripatetic peripheral
periphrastic peripteral perirhinal perishable peritrichous permanant permanent permeable permeative permissible
permissive permutable pernicious persistent personable personal perspicacious perspicuous persuadable persuasible
persuasive pertinacious pervasive perversive pervious pessimistic pestiferous petalless petalous petitionary petrous
phagocytic phantasmagorical pharisaical pharmaceutic pharmaceutical pharmacological phenomenal phenotypical philatelical
philological philosophic philosophical phlegmatic phlegmatical phonetic phonological phosphorous photic photochemical
photoconductive photoelectrical photoemissive photographic photomechanical photometrical photosensitive photosynthetic
phreatic phrenetic phrenological phyletic phylogenetic physical physicochemical physiological physiotherapeutic
phytophagous phytophilous pianistic pictural pietistic pietistical pilary pilosebaceous pilotless pilous pink pious
piratical piscatory piscivorous piteous pitiable pitiful pitiless pituitary pivotal placable placative placatory
placeable placental plagiaristic plagioclastic plain plaintive planetal planetary planless plantal plateful platitudinal
platitudinous platonistic plausible plausive playable playful pleasant pleasing pleasurable plenary plenteous plentiful
pleonastic pleural pleurocarpous pliable plumbable plumbaginaceous plumbous plural pluralistic plutocratic plutocratical
pneumatic pneumococcal pocketable poetic poetical poikilothermous pointillistic pointless poisonous polemical
polemoniaceous polite politic political polluted polyandrous polychromatic polydactylous polyestrous polygamous
polygonal polygynous polyhedral polymorphous polyoestrous polyoicous polypetalous polyphonous polysemantic polysemous
polysynthetic polytheistic polytonal pompous ponderable ponderous pontifical poor popular populous poriferous porous
porphyritic portable portentous portly positionable positional positive positivistic possessive possible postal
postbiblical postdoctoral posthumous postictal postmortal postnatal postoperative postpositive postulational postural
potable potential potted powdered powerful powerless practicable practical pragmatic pragmatical praiseful prakritic
prayerful preanal precancerous precarious precative precatory precautional precautionary precious precipitous precise
preclinical preclusive precocious precognitive precursory predaceous predacious predatory predicative predictable
predictive preemptive prefatory prefectural preferable preferred prefigurative prefrontal pregnant prehistorical
prejudicious preliminary premarital premedical premonitory prenatal prenominal preoperative preparative preparatory
prepositional preposterous prepubertal prescriptive present presentable presentational presente preservable preservative
presidential presocratic prestigious presumable presumptive presumptuous presymptomatic pretax pretentious preternatural
preventable preventative preventive previous priceless prideful priestly primary prime primiparous primitive principal
principled printable prismatic private privileged proactive probabilistic probable probationary probative probatory
problematic problematical procaryotic procedural processional procreative procurable prodigious productive profanatory
professional profitable profitless profound progestational prognathous prognostic prognosticative progressive
prohibitive prohibitory proinflammatory projective prokaryotic prolusory prominant prominent promiscuous promising
promissory promotional promotive pronominal pronounceable propaedeutic propagandistic propagative proper propertyless
prophetic prophetical prophylactic propitiative propitiatory propitious proportionable proportional proportioned
proprietary proprioceptive propulsive prospective prosperous prostatic prosthetic prosthodontic protective proteinaceous
proteolytic prototypical protozoological protractible protrusible protrusive proud provable provencal provisional
provisionary provisory provocative prudent pseudohermaphroditic pseudonymous pseudoperipteral psychiatrical psychical
psychoactive psychoanalytic psychoanalytical psychogenetic psychokinetic psycholinguistic psychological psychoneurotic
psychopathological psychopharmacological psychosomatic psychotherapeutic psychotic pteridological pubertal public
publishable puerperal pugilistic pugnacious pulchritudinous pulmonary pulseless punctilious puncturable punctureless
punishable punitive punitory pupillary purchasable pure purgative puritanical purple purposeful purposeless purposive
pushful pusillanimous putative putdownable putrefactive putrefiable putrescible puzzling pycnotic pyknotic pyramidical
pyrectic pyretic pyrochemical pyroelectrical pyrogenetic pyrogenous pyroligneous pyrolytic pyrotechnical qabalistic
quadratic quadrilateral qualitative quantal quantifiable quantitative quarterly quaternary quenchless querulous
questionable quick quiet quincentenary quixotic quizzical quotable rabbinical rachitic racial radical radioactive
radioed radiological radiosensitive raimentless rainless raisable raiseable rambunctious ramous rampageous rancorous
random ranking rapacious rapid rapturous rare raring ratable rateable ratiocinative rational rationalistic rationalized
raucous ravenous raw rayless reachable reactionary reactive readable ready real realistic realizable rear reasonable
reasonless rebarbative rebellious receivable recent receptive recessional recessionary recessive rechargeable recipient
reciprocal reciprocative reciprocatory reckless reclaimable reclusive recognisable recognizable recoilless recollective
reconcilable reconstructive recoverable recreational recriminative recriminatory rectal rectifiable recuperative
recursive recyclable red redeemable redemptional redemptive redemptory redoubtable reducible reductive referable
reflective reformable reformative reformatory reformer refractive refractory refreshful refutable regardful regimental
regional regionalism regressive regretful regrettable regular regulative regulatory rehabilitative reiterative rejective
relational relative relativistic relentless relevant reliable religious reluctant remarkable remediable remindful
remorseful remorseless remote remoter removable remunerative renal renewable rentable rental renunciative reparable
repayable repeatable repetitious repetitive replaceable reportable reposeful reprehensible representable
representational repressive reproachful reproducible reproductive republican repudiative repulsive reputable rescindable
researchable resentful residential residuary resinous resistant resistible resistive resistless resolute resolvable
resourceful resourceless respectable respectful respective respiratory responsible responsive restful restive restless
restorative restrictive resultant retail retaliative retaliatory retentive retinal retractable retral retributive
retributory retrievable retroactive retrogressive retrospective returnable reusable revelatory revengeful reverberative
reversible reversionary reversive revertible revivalistic revocable revokable revolutionary rewardful rewarding
rheological rhetorical rheumatic rhinal rhizomatous rhombohedral rhymeless rhythmical ribbed ribless rich riche rid
ridiculous rifled righteous rightful rigorous rimeless rimless rimmed ringed riotous risible riskless risky ritualistic
rival rivalrous roadless robotic robust robustious romantic romanticistic roofless rootless rosaceous rotary rotatable
rotational rotatory rough routine royal rudderless rudimentary rueful ruinous rumbustious ruminative rupestral
rupicolous rural rustic rustless ruthful ruthless sabbatic sabbatical sable sacerdotal sacral sacramental sacred
sacrificeable sacrilegious sad sadistic sadomasochistic safe sagacious sagittal salable salacious salaried saleable
saliferous salivary salubrious salutary salvageable same sanative sanctimonious sanctionative sanguinary sanguineous
sanious sanitary sapless saponaceous saporous saprophagous saprophytic sarcastic sarcolemnous satiable satirical
satisfactory satisfiable satisfying satyrical savorless savory savourless saxicolous scabrous scalable scaleless
scandalizing scandalous scapulohumeral scary scatological scented scentless sceptical schematic scheming schismatic
schismatical scholarly scholastic sciatic scientific sciolistic sclerotic scorbutic scoreless scornful scotomatous
scriptural scrofulous scrotal scrumptious scrupulous sculptural scurrilous seamless seasonable seasonal seasoned
sebaceous second secondary secret secretarial secretive secretory sectional sectionalized secular sedative sedentary
sedimentary seditious seductive sedulous seeable seedless seeming segmental segmented seismological selective selfless
sellable semantic semestral semiaquatic semiautobiographical semiautomatic semicentenary semiconductive semiconscious
semiempirical seminal seminiferous semiotic semiotical semiparasitic semipermeable semipolitical semiprecious
semisynthetic semitic semitropical sempiternal senior sensational sensationalistic senseless sensible sensitive
sensorineural sensory sensuous sententious sentimental separable separate separative septal septic septrional sepulchral
seraphical serendipitous sericeous sericultural seriocomical serious serological serous serviceable servomechanical
setaceous seventh severable several severe sexless sexual sexualized sexy shakable shakeable shallow shallower
shamanistic shameful shameless shapeless shapely sharp sheer sheeted shiftless shintoistic shitless shockable shocking
shoeless short shrinkable shy sick sickly sightless significant significative silent siliceous silicious silly similar
simple simplistic simultaneous sinful singable single sinistral sinitic sinkable sinless sinuous sixth sizable sizeable
skeletal skeptical skilful skilled skillful skinless slanderous slaughterous slaveless sleepless sleeveless slight
slighted slothful slow slower sluggish slumberous slumbrous small smaller smart smokeless smooth sociable social
socialistic societal sociobiological sociocultural sociolinguistic sociological socratic soft solanaceous solar sole
soleless solicitous solid solitary solvable somatic somatogenetic somatosensory somniferous songful sonorous sophistic
sophistical sophisticated soporiferous sorcerous sororal sorrowful sorry soteriological souled soulful soulless
soundable soundless sour southern spaciotemporal spacious spare spastic spatiotemporal speakable special specialistic
specialized specifiable specific specious speckless spectacular spectral spectroscopical speculative speechless
spendable spermatic spermous spherical spinal spineless spinnable spinous spiral spirited spiritless spiritous spiritual
spiritualistic spirituous spiteful splendiferous splenetic splinterless spoilable spontaneous sporogenous sportive
spotless springless spurious squared squeezable stable stagflationary stainable stainless stalkless standard
standardized standstill stannous staphylococcal starchless starless stateless stately static stationary statist
statistical stative statuary statutory steady steadying steep steerable stemless stemmatic stenographical stenotic
stereotyped stereotypical sternal sternutative sternutatory stertorous stiff stigmatic stimulative stingless stipendiary
stipulatory stochastic stoical stoloniferous stomatal stomatous stoneless stoppable storied straight strange strapless
strategic strategical strenuous streptococcal stressful stretchable strict striking stringed strong stronger strongest
structural studious stupendous stupid stuporous styleless stylistic styptic suasible subaquatic subaqueous subarctic
subclinical subconscious subcortical subcutaneous subduable subdural subjective subjugable subjunctive subliminal
subliterary sublittoral sublunary submergible submersible submissive suborbital subordinative subsequent subsidized
substantial substantiated substantiative substantive substitutable subterminal subterraneous subtle subtractive
subtropical suburban subversive successful successive such sudden sufferable sufficient suffocative suffusive sugared
sugarless sugary suggestible suggestive suicidal suitable sulfurous sulphurous summational summative sumptuary sumptuous
sunless sunny super superable supercilious supercritical supererogatory superfluous superior superlative superlunary
supernal supernatural supernaturalistic supernumerary superpatriotic superposable supersensitive superstitious
supervisory supperless supplemental supplementary supplicatory supportable supportive supposable suppositional
suppositious supposititious suppressive suppurative supranational supraorbital suprasegmental sure surgical surmisable
surmountable surprising surrealistic surreptitious survivable susceptible suspenseful suspensive suspicious sustainable
susurrous sweet sybaritic sycophantic syllogistic symbiotic symbolic symbolical symmetrical sympathetic sympathomimetic
sympetalous symphonious symptomatic symptomless synaesthetic synaptic syncarpous syncategorematic synchronal synchronous
synclinal syncretic syncretical syncretistic syncretistical syndetic synecdochical synergetic synergistic synesthetic
synoecious synoicous synonymous synoptic synoptical synsemantic syntactic syntactical syntagmatic synthetic synthetical
syphilitic systematic systemic tactful tactical tactless tailless talented talentless talkative tall tamable tameable
tangible tasteful tasteless tautological taxable taxonomical taxpaying teachable tearful tearless teary teaspoonful
technical technological tedious teen teenage teetotal telegnostic teleological telescopic temerarious temperamental
tempestuous temporal temporary temptable tenable tenacious tendencious tendentious tendinous tenebrious tenebrous
tensional tensionless tentative tenuous terminable terminative terminological ternary terrible terrific territorial
terrorist terroristic tertiary testaceous testamentary testimonial tetragonal tetramerous textured thalamocortical
thallophytic thankful thankless theatrical theistic theistical thematic thenal theocratic theological theoretic
theoretical theosophical therapeutic therapeutical thermodynamical thermoelectrical thermoplastic thermostatic thick
thin thinkable third thornless thorough thoughtful thoughtless thriftless thrillful thunderous tight tiled tillable
tilled timbered timeless timely timorous tiny tireless titulary toeless tolerable tolerant tomentous tonal toneless
tongueless toothless top topical topless topographical topological tortious tortuous torturous total totalistic
touchable tough tougher towering toxic toxicological traceable trackable trackless tractable tractive traditional
traditionalistic tragic tragical tragicomical traitorous tralatitious transatlantic transcendental transcontinental
transcultural transcutaneous transferable transferrable transformable transitional transitive transitory translatable
translational translunary transmissible transmittable transmutable transnational transplacental transplantable
transportable transposable transvestic traumatic travelable travelled traversable treacherous treasonable treasonous
treeless tremendous tremulous tribadistic tribal tributary tricentenary trichromatic trigonal trilateral trophoblastic
tropical troubled troubling troublous true trustful trusting truthful tsaristic tubeless tuberculous tuberous tumultuous
tuneful tuneless tutelary twentieth twin tympanitic typical typographical tyrannical tyrannous ubiquitous ugly
ulcerative ulcerous ultimate ultraconservative ultranationalistic umbelliferous umbilical umbrageous unable unacceptable
unaccessible unaccountable unachievable unacquisitive unactable unadaptable unadjustable unadoptable unadventurous
unadvisable unaesthetic unaggressive unalienable unalterable unambiguous unambitious unanalyzable unanimous unanswerable
unapologetic unappealable unappeasable unappreciative unapprehensive unapproachable unarbitrary unarguable
unargumentative unartistic unary unascertainable unascribable unassailable unassertive unassignable unattackable
unattainable unattractive unattributable unauthentic unavailable unavoidable unbearable unbeatable unbelievable
unbendable unbreakable unbridgeable unceremonious uncertain unchallengeable unchangeable unchanged uncharacteristic
uncharitable uncheckable uncheerful unchewable unchivalrous unclassifiable unclear unclimbable uncollectible uncombable
uncomfortable uncomforted uncommunicative uncomparable uncompetitive uncomplimentary uncomprehensible unconditional
unconformable unconquerable unconscientious unconscionable unconscious unconsolable unconsolidated unconstitutional
unconstructive uncontrollable unconventional unconvertible uncooperative uncorrectable uncreative uncritical unctuous
uncultivable uncultivatable undatable undecipherable undecomposable undefendable undefinable undemocratic
undemonstrative undeniable undenominational undependable underactive undergraduate underivative understandable
undescriptive undesirable undesirous undestroyable undetectable undeterminable undiagnosable undiplomatic undisclosed
undiscoverable undisputable undistinguishable undividable undoable undogmatic undogmatical undomestic undramatic
undrinkable undulatory undutiful uneatable uneconomical uneffective unemotional unemphatic unemployable unemployed
unendurable unenergetic unenforceable unenthusiastic unenviable unequivocal unerasable unethical uneventful
unexceptionable unexceptional unexchangeable unexcitable unexclusive unexpansive unexpected unexpendable unexplainable
unexplorative unexploratory unexportable unexpressible unexpressive unfair unfaithful unfashionable unfastidious
unfathomable unfavorable unfavourable unfeasible unflappable unforceful unforeseeable unforesightful unforethoughtful
unforfeitable unforgettable unforgivable unfortunate unfruitful unfunctional ungenerous ungetatable unglamorous
unglamourous ungovernable ungraceful ungracious ungrammatical ungrateful ungregarious unhappy unharmonious unhazardous
unhealthful unhearable unhelpful unhopeful unhumorous unicameral unidentifiable unidimensional unidirectional uniformed
unilateral unimaginable unimaginative unimpeachable unimpressionable unimpressive uninformative uninhabitable
uninjectable uninominal uninquisitive uninstructive uninsurable unintelligible unintentional unintrusive uninventive
unionized uniparous unique unitary universal universalistic univocal unjustifiable unknowable unknowledgeable unknown
unlawful unlikable unlikeable unlikely unliterary unlivable unliveable unlogical unlovable unmalicious unmalleable
unmanageable unmanful unmarketable unmatchable unmeasurable unmechanical unmedical unmedicative unmedicinal unmelodious
unmemorable unmentionable unmercenary unmerchantable unmerciful unmeritorious unmethodical unmilitary unmindful
unmistakable unmitigable unmixable unmodifiable unmovable unmusical unnameable unnatural unnavigable unnecessary
unneurotic unnoticeable unnumberable unnumerable unobjectionable unobjective unobservable unobtainable unobtrusive
unobvious unopposable unoriginal unostentatious unpainful unpaintable unpalatable unpardonable unparliamentary
unpassable unpatriotic unpeaceable unpeaceful unperceivable unperceptive unpermissive unpersuadable unpersuasive
unplayable unplayful unpolitical unpompous unportable unprecedented unpredictable unpredictive unpresentable
unpretentious unpreventable unprintable unproblematic unprocurable unproductive unprofessional unprofitable
unprogressive unpronounceable unprophetic unpropitious unprotective unprovable unprovocative unpublishable unquenchable
unquestionable unquotable unratable unreachable unreactive unreadable unrealistic unrealizable unreasonable unreceptive
unrecognisable unrecognizable unreconcilable unrecoverable unredeemable unreflective unreformable unregretful unrelated
unreliable unremarkable unremorseful unremunerative unrenewable unrentable unrepeatable unreplaceable unreportable
unrepresentative unreproducible unresentful unresolvable unrespectable unresponsive unrestrictive unretentive
unretrievable unrhetorical unrhythmical unrighteous unromantic unsalable unsaleable unsanitary unsarcastic unsatiable
unsatisfactory unsatisfiable unsavory unscalable unscrupulous unseasonable unsecured unseductive unseeable unselective
unselfconscious unsensational unsentimental unserviceable unsettled unshakable unshockable unshrinkable unsinkable
unskillful unsociable unsolvable unsoundable unspeakable unspecified unstable unstoppable unstudious unsuasible
unsubduable unsubmissive unsuccessful unsufferable unsuitable unsupportable unsupportive unsurmountable unsurpassable
unsusceptible unsuspicious unsymmetrical unsympathetic unsynchronous unsystematic untactful untalkative untechnical
untellable untenable unthankful untheatrical unthematic unthinkable unthoughtful untouchable untraceable untraditional
untransferable untranslatable untransmutable untraversable untruthful untuneful untypical unusable unuseable unusual
unutterable unvanquishable unvendible unverifiable unvindictive unvoluntary unwarrantable unwary unwatchful unwearable
unweary unworkable upper uproarious upscale urban urbane urethral urinary urogenital usable useable useful useless usual
usufructuary usurious utilizable utterable uveous uxorious vacant vacuous vaginal vainglorious valedictory valetudinary
valid validatory valorous valuable valueless vanquishable vaporizable vaporous vapourisable vapourous variable variolous
various vast vatic vatical vegetal vegetational vegetative vegetive veinal venal vendable vendible venerable vengeful
venomous venous ventilatory ventral ventricous venturous veracious verbal veridical verifiable verificatory veritable
verminous vernal vertebral vertical vertiginous vesical vesicatory vestal vestiary vestmental veterinary vexatious
viable viatical vibrational vibratory vicarious vicenary vicinal vicious victorious viewable viewless vigorous
villainous vinaceous vincible vindicatory vindictive vinegary vinous violable violative violent viral virginal
virological virtual virtuous visceral viscoelastic viscous visible visionary visual vital vitiliginous vitreous
vituperative vivacious viviparous vocal vocalic vocational vocative vociferous voiceless voidable volatile volatilisable
volatilizable volitional volumetrical voluminous voluntary voluptuary voluptuous voracious voteless votive voyeuristic
voyeuristical vulnerable vulturous wailful wakeful wakeless walled warm wary washable wasteful watchful waterless weak
weaker wealthy weaponless wearable weary weedless weekly weighted weightless weird welcome western wet wheelless
whimsical whiskerless white whole wholesale wide wider widespread wifely wigless wild wilful willful willing willinge
winded windless wingless winless wireless wise wishful wistful witless woeful womanly wonderful wondrous wooded wooden
wordless workable worldly worldwide worse worshipful worst worth worthful worthless wrathful wrinkleless wrong wrongful
wrothful xanthous xerophytic yearly yellow yogistic young younger youthful zealous zestful zodiacal zonal zonary
zoological zoonotic zoophagous zygomatic zygomorphous zygotic zymolytic zymotic
`,uP=`
ate:eat became:become been:be began:begin begun:begin born:bear borne:bear bought:buy broke:break broken:break
brought:bring built:build came:come caught:catch chose:choose chosen:choose did:do done:do drawn:draw drew:draw
driven:drive drove:drive eaten:eat fallen:fall fought:fight frozen:freeze gave:give given:give gone:go got:get
gotten:get grew:grow grown:grow heard:hear held:hold hidden:hide kept:keep knew:know known:know laid:lay led:lead
left:leave lost:lose made:make meant:mean met:meet overbidden:overbid overbore:overbear overborne:overbear
overcame:overcome overdid:overdo overdone:overdo overdrawn:overdraw overdrew:overdraw overdriven:overdrive
overdrove:overdrive overflew:overfly overflown:overflow overgrew:overgrow overgrown:overgrow overheard:overhear
overhung:overhang overlaid:overlay overlain:overlie overpaid:overpay overran:overrun overridden:override
overrode:override oversaw:oversee overseen:oversee oversewn:oversew overshot:overshoot overslept:oversleep
overspent:overspend overtaken:overtake overthrew:overthrow overthrown:overthrow overtook:overtake overwritten:overwrite
overwrote:overwrite paid:pay ran:run rang:ring rebuilt:rebuild redid:redo redone:redo reft:reave reheard:rehear
remade:remake repaid:repay reran:rerun resewn:resew retaken:retake rethought:rethink retold:retell retook:retake
rewound:rewind rewritten:rewrite rewrote:rewrite ridden:ride risen:rise rose:rise said:say sank:sink sat:sit seen:see
sent:send shook:shake shown:show slid:slide sold:sell sought:seek spent:spend spoke:speak stole:steal stolen:steal
stood:stand struck:strike stuck:stick taken:take taught:teach thought:think threw:throw thrown:throw told:tell took:take
unbent:unbend unbound:unbind unclad:unclothe undergirt:undergird undergone:undergo underlaid:underlay underlain:underlie
underpaid:underpay undershot:undershoot undersold:undersell understood:understand undertaken:undertake
undertook:undertake underwent:undergo underwritten:underwrite underwrote:underwrite undid:undo undone:undo
unfroze:unfreeze unfrozen:unfreeze unlearnt:unlearn unmade:unmake unsaid:unsay unstrung:unstring untaught:unteach
unwound:unwind upheld:uphold was:be went:go were:be withdrawn:withdraw withdrew:withdraw won:win written:write
wrote:write
`});function N7(e,t){let[n,i]=[0,e.length-1];for(;;){let r=e.indexOf(`
`,(n+i>>1)+1),s=r<i?r:e.lastIndexOf(`
`,i-1);if(s<=n)return` ${e.slice(n+1,i)} `;e.slice(s+1,s+1+t.length+1).replace(/\s[^]*/,"")<=t?n=s:i=s}}function kv(e){let t=new Map;return{has:i=>{let r=t.get(i)??(/^[a-z]+$/.test(i)&&N7(e,i).includes(
` ${i} `));return t.set(i,r),r}}}function Ze(e){return Pr(e)?!0:vt(e)||Jn(e)?!1:D7.test(e)||Pr(e.replace(M7,""))}function vv(e){let n=/^[^aeiou]*[aeiou][^aeiouwxy]$/.test(e)||/(?:th|u)$/.test(e)?[`${e}\
e`,e]:[e,`${e}e`];return/(.)\1$|ck$/.test(e)&&n.push(e.slice(0,-1)),e.length<2?void 0:n.find(Pr)??n.find(Ze)}function Go(e){if(Pr(e))return;let t=P7(e);if(t)return t;if(!(!e.endsWith("ed")||/(?:seed|feed|speed|embed)$/.
test(e)))return vv(e.replace(/ied$/,"yed").slice(0,-2))??vv(e.slice(0,-2))}function Gt(e){if(!/[^s]s$/.test(e)||Ze(e))return;let t=[e.slice(0,-1),e.replace(/ies$/,"y"),e.replace(/(?<=[sxzo]|[cs]h)es$/,
"")];return t.find(Pr)??t.find(vt)??t.find(Ze)}var z7,I7,L7,P7,M7,D7,Pr,vt,Jn,bl,yl,Hi,om=k(()=>{"use strict";oP();dP();z7=kv(aP),I7=kv(cP),L7=kv(lP),P7=e=>/^[a-z]+$/.test(e)?new RegExp(`\\s${e}:(\\w+)`).
exec(uP)?.[1]:void 0,M7=/^(?:re|un|de|dis|pre|post|mis|over|under|auto|sub|co|hot|hard|back|up|down|out)-?(?=[a-z]{3})/,D7=/^[a-z]{2,}(?:i[sz]e|ify)$/,Pr=e=>z7.has(e)&&!sP.has(e)||nP.has(e),vt=e=>I7.has(
e)||iP.has(e),Jn=e=>rP.has(e)||[e,e.replace(/er$/,""),e.replace(/(?<=e)r$/,"")].some(L7.has);bl=e=>Ze(e)&&!vt(e)&&!Jn(e);yl=e=>e.endsWith("ing")&&!Pr(e)?vv(e.slice(0,-3)):void 0;Hi=e=>vt(e)||Jn(e)||Ze(
e)||!!(Gt(e)??yl(e)??Go(e))});function _v(e){let t=$v(e);if(fP(t)||t.some(s=>pP.has(s)))return!1;let n=t.filter(xv).length,i=t.filter(s=>mP(s)&&!xv(s)),r=i.filter(Hi).length;return n>0&&n+i.length-r>r}var j7,pP,F7,q7,B7,mP,xv,fP,$v,
am,hP,gP,bP=k(()=>{"use strict";Ri();sm();om();j7=le(`
  de du des le la les un une et pour dans sur avec sans au aux en ne pas se si su qui el los las del al para por con una que
  y da das dos em na nas nos com uma um ao pelo pela di della delle dei degli il che nel nella sul sulla alla und der dem
  von mit im zum zur zu ein eine den nicht bei beim auf aus nach ist wird van het een voor bij naar niet aan uit op om te
  och att til og av med dla przy oraz bir ile
`),pP=le("yang dan untuk pada ke di dari saat tidak dengan agar"),F7=le("the of for with to and are from when that"),q7=new RegExp([/^[a-z]{3,}(?:[^aeiou][aio]s|ios|[ai]d[ao]|[ai]t[aio]|ione|ente|eurs?|ales?|elles?|[ai]res?|[^aeiou][ai]r)$/,
/^[a-z]{3,}(?:e[lr]?n|ung|iert|lich|isch|heid)$/,/^(?:[a-z]{0,4}ge|ver|ont|ent)[a-z]{3,}[dt]$/,/aa|ij|uu|[cs]z/].map(e=>e.source).join("|")),B7=new RegExp("^(?:[dlnsj]|qu|dell|all|nell)'\\p{L}{2}","u"),
mP=e=>new RegExp("^\\p{L}+$","u").test(e),xv=e=>j7.has(e)||B7.test(e)||mP(e)&&/[^a-z]/.test(e),fP=e=>e.some(t=>F7.has(t)),$v=e=>e.map(t=>t.toLowerCase()),am=e=>/^[a-z]{4,}$/.test(e)&&!rm(e)&&!Hi(e)&&!Hi(
e.replace(/ly$/,""));hP=e=>!fP($v(e))&&e.some(t=>/^[A-Z]?[a-z]+$/.test(t)&&am(t.toLowerCase())&&q7.test(t.toLowerCase())),gP=e=>$v(e).some(t=>xv(t)||pP.has(t))});function vl(e,t){let n=e.findIndex(t);return n<0?e:e.slice(0,n)}function vP(e,t){let[n="",i="",r=""]=e.slice(t);if(ml.has(n))return i==="now"||i==="no"&&r==="longer";let s=n==="now"?i:n==="no"&&i==="l\
onger"?r:"",o=Gt(e[t-1]??"")!==void 0;return Ze(Gt(s)??"")||o&&Ze(s)&&!U7.test(s)}function kP(e,t){let n=e.toLowerCase();if(im.has(n))return t.length>0&&!["time","way"].includes(t[0]??"");if(ml.has(n))
return n!=="have"&&Hi(t.find(s=>s!=="not")??"");if(fl.has(n)||hl.has(n))return!1;let i=vl(t,s=>Xn(s)||gs.has(s)||im.has(s)),r=i.findIndex((s,o)=>ml.has(s)||vP(i,o));return r<0||JL.has(n)?!1:Ze(n)?(vt(
n)||wv.has(n))&&r<=1||yP(i,r):wP(e)||Hi(n)||pl.has(n)||r===0||yP(i,r)}function wl(e){let t=vl(e,i=>Xn(i)||i==="and"),n=t.length>3||t.some(i=>gs.has(i))?"":t.at(-1)??"";return Gt(n)??n}function Sv([e="",
t=""]){return!Ze(e)||t===""?!1:gs.has(t)||bl(e)&&!Xn(t)&&t!=="and"}function xP(e,t){let[n="",i="."]=t;if(!QL.has(n)||Xn(i)||kl(t))return!1;let r=Gt(e);return r===void 0?vt(e):n==="check"&&(vt(e)||vt(r))&&
!gl.has(r)&&!Zo.has(r)}function K7(e){let t=vl(e,i=>Xn(i)&&!["of","in"].includes(i)),[n=""]=t;return["await","each","of","in"].includes(n)||t.length===1&&Jn(n)?!0:!pl.has(n)&&t.slice(0,2).some(i=>eP.has(
Gt(i)??i))}function $P(e,t){let[n="",i=""]=t;if(e==="better")return n!==""&&(!Ze(n)||["","for","of"].includes(i)||$P(n,t.slice(1)));if(XL.has(e)&&!Xn(n)&&!gs.has(n))return Z7(n);if(e==="version"&&Ev.test(
n))return!0;if(n==="of")return vt(e)||Zo.has(e)||gl.has(e);if(n==="for")return tP.has(e)&&!K7(t.slice(1));if(e==="release"&&/^(?:notes?|prep(?:aration)?s?)$/.test(n))return!0;if(e==="version"&&gl.has(
Gt(n)??n))return Xn(i||".")||Ev.test(i);let r=t.length===1||/ments?$|^(?:tweak|cleanup)s$/.test(vl(t,Xn).at(-1)??"");return wv.has(e)&&r&&Zo.has(wl(t))}function G7(e,t){let[n=""]=t,i=e.includes("(")||
Ze(/[A-Za-z][a-z]*/.exec(e)?.[0].toLowerCase()??"");return n===""?!i||/\.[a-z]{1,4}$|^--/.test(e):Xn(n)||n==="instead"?!1:kl(t)||bl(Gt(n)??"")||e.includes("::")&&Ze(Gt(n)??"")?!0:!i&&Hi(n)&&(!Ze(n)||Xn(
t[1]??"."))}function V7(e,t){let n=e.split("-"),[i="",r=""]=[n[0],n.at(-1)];if(n.length>1&&Go(r))return!Ze(i)||vt(i);if(n.length>1&&n.some(Ze))return["improvement","enhancement"].includes(wl(t));let s=vl(
t,Xn).at(-1)??"";return t[0]==="of"||kl(t)&&!/^(?:fix|typos?|changes?)$/.test(s)}function _P(e,t){let n=e.toLowerCase(),[i=""]=t;return pl.has(n)?["a","no"].includes(n)?Hi(i):i!=="":fl.has(n)||hl.has(
n)?!1:W7.test(i)?!bl(n)&&!t.slice(2).some(bl)&&!Ze(t[1]??""):/^v?\d+\.\d/.test(n)?i==="release"||(vt(i)||!!Gt(i))&&!Sv(t):Ze(n)?$P(n,t):gs.has(i)||Sv(t)?!1:YL.has(n)&&Ze(i)?t.length<=2&&Zo.has(wl(t)):
["and","or","&",","].includes(i)&&Sv(t.slice(1))?!1:vt(n)||Jn(n)||Gt(n)?!0:wP(e)?G7(e,t):V7(n,t)}var Ev,U7,W7,wP,H7,Xn,yP,kl,Z7,SP=k(()=>{"use strict";sm();om();Ev=/(?:^|[@-])v?\d+\.\d/,U7=/(?:set|put|cut|run|read|split|hit)$/,
W7=/^(?:[-=]+>|→)$/,wP=e=>/^(?:`|--?\w|[\w./@$#-]*(?:[a-z][A-Z]|\w(?:[._#]|::)\w|\(\)))/.test(e)&&!Ev.test(e),H7=e=>/^\W$/.test(e),Xn=e=>H7(e)||fl.has(e)||hl.has(e);yP=(e,t)=>t<=3&&vP(e,t);kl=e=>Zo.
has(wl(e))||gl.has(wl(e));Z7=e=>!/ly$|^instead$/.test(e)&&(vt(Gt(e)??e)||yl(e)!==void 0)});function CP(e){let t=n=>["more","less","very"].includes(e[n]??"")&&EP(e[n+1]??"")||e[n]==="no"&&e[n+1]==="longer"||e[n]==="longer"&&n>0;return e.findIndex((n,i)=>!EP(n)&&!t(i))}function Cv(e,t,n){return Pr(
n)||!n.startsWith("un")?{form:e,command:t+n}:{form:e}}function X7(e){let[t,n]=AP(e),i=Go(n);if(i)return Cv("past",t,i);let r=yl(n);return r?Cv("ing",t,r):null}function Q7(e,t=""){let[n,i]=AP(e),r=Gt(i);
return!r||!Ze(r)||["","for","to","of","in","and",","].includes(t)?null:Cv(vt(r)?"thirdPersonOrPlural":"thirdPerson",n,r)}function Av(e){let t=e.map(i=>i.toLowerCase()),n=t[CP(t)]??"";return Ze(n)&&!Ov(
e)}function Ov(e){let t=e.map(a=>a.toLowerCase()),n=CP(t),i=e[n];if(i===void 0)return null;let[r="",...s]=t.slice(n);if(J7.has(r)&&s.includes(",")||Jn(r)&&s[0]===","&&Av(s.slice(1))||r==="left"&&Ze(s[0]??
""))return null;let o=eX(i,s,n>0);return o&&!tX(r,o.form,e.slice(n+1))?{word:i,...o}:null}function eX(e,t,n){let i=e.toLowerCase(),r=X7(i);if(r)return r;if(kP(e,t))return{form:"statement"};if(xP(i,t))
return null;let s=Q7(i,t[0]);return s||(n&&vt(i)&&!Jn(i)?null:_P(e,t)?{form:"nounPhrase"}:null)}function tX(e,t,n){return t==="past"&&e.endsWith("ed")?_v(n):hP(n)?!0:t==="ing"?_v(n):gP(n)||t==="nounPh\
rase"&&nX(e,n)}function nX(e,t){let n=t.map(r=>r.toLowerCase());return t.length===0||[e,...n].some(rm)||kl(n)?!1:Jn(e)?t.every(am):e.endsWith("er")&&Go(e.replace(/r$/,"d"))!==void 0||t.some(am)}var Y7,
EP,J7,AP,OP=k(()=>{"use strict";Ri();bP();sm();om();SP();Y7=le(`
  again also always auto even ever finally further instead just maybe never not now only please re sometimes still then
`),EP=e=>Y7.has(e)||e.endsWith("ly")&&!Ze(e)&&!vt(e)&&!Jn(e);J7=le(`
  according assuming based depending following given pending regarding starting using
`);AP=e=>{let[,t="",n=e]=/^((?:re|un|de|pre|auto)-)?([a-z]+)(?:$|[/+&*_]+$|[/+&])/.exec(e)??[];return[t,n]}});function TP(e){return e==="cek"?"ngecek":/^(?:[bfv]|per(?!iksa))/.test(e)?`m${e}`:/^[cdjz]/.test(e)?`n${e}`:/^[aeiough]/.test(e)?`ng${e}`:e.replace(/^p/,"m").replace(/^t/,"n").replace(/^k/,"ng").replace(
/^s/,"ny")}function rX(e){let[t="",n=""]=e.split("-"),i=t+n,r=["",n,"kan"].flatMap(o=>[[`me${TP(t)}${o}`,"active"],[`di${t}${o}`,"passive"]]),s=[`pe${TP(t)}an`,t.startsWith("per")?`${t}an`:`per${t}an`];
return[...r,...s.map(o=>[o,"noun"])].map(([o,a])=>[o,{form:a,command:i}])}function oX(e){return RP??=new Map([...[...NP].flatMap(rX),...sX]),RP.get(e.replace("-",""))}function cX(e){if(!iX.test(e))return/^me[mnlrw][a-z-]{3,}kan$|^memper[a-z]{4,}$|^meng[aeiough-][a-z]{4,}$/.
test(e)?"active":/^di[a-z-]{3,}kan$|^diper[a-z]{3,}i$/.test(e)?"passive":/^pe(?:ng|ny|mb)[a-z]{2,}[^k]an$/.test(e)?"noun":["sudah","telah","sedang"].includes(e)?"statement":void 0}function zP(e){let t=e.
toLowerCase(),n=/^(?:me|di|pe)/.test(t)&&oX(t);if(n)return{word:e,...n};let i=cX(t);return i?{word:e,form:i}:null}var NP,iX,sX,RP,aX,Tv,IP=k(()=>{"use strict";Ri();NP=le(`
  aktif-kan alih-kan aman-kan ambil atas-i atur baca bagi bangun batal-kan batas-i benah-i benar-kan beri-kan bersih-kan
  betul-kan buang buat buka cabut cari catat cegah cek cetak coba daftar-kan dukung edit ekspor gabung-kan ganti
  guna-kan hapus henti-kan hilang-kan hindar-i hitung hubung-kan impor implementasi-kan integrasi-kan isi izin-kan
  jalan-kan jelas-kan kembali-kan kembang-kan kirim konfigurasi koreksi kunci kurang-i lengkap-i lindung-i masuk-kan
  mati-kan migrasi-kan modifikasi muat muncul-kan mutakhir-kan naik-kan nonaktif-kan optimal-kan pakai panggil pasang
  pasti-kan pecah perbaik-i perbaru-i perbaharu-i perbesar percepat periksa perjelas perkecil perluas pilih pindah-kan
  pisah-kan pulih-kan rancang rapi-kan revisi rilis rombak salin saring sederhana-kan sedia-kan selesai-kan
  sembunyi-kan sempurna-kan serta-kan sesuai-kan setel siap-kan simpan sisip-kan sunting susun tambah-kan tampil-kan
  tangan-i tata terap-kan terjemah-kan tetap-kan tingkat-kan tolak tukar tulis turun-kan tutup ubah uji unduh unggah
  update upgrade upload urut-kan validasi
`),iX=/^(?:diri|diam|didih|dingin|dinamis|digital|distribusi|diskusi|disiplin|menang|merah|merdeka)kan$/;sX=[["merubah",{form:"active",command:"ubah"}],["dirubah",{form:"passive",command:"ubah"}],["pe\
mbaruan",{form:"noun",command:"perbarui"}],["pembaharuan",{form:"noun",command:"perbarui"}]];aX=new Set([...NP].flatMap(e=>[e.replace("-",""),e.replace(/-.*/,"")])),Tv=e=>aX.has(e.toLowerCase())});var PP={};qt(PP,{whyNoCommand:()=>bX});function Rv(e){let t=e.replace(uX,"");return t===e?e:Rv(t)}function LP(e){let[t=""]=e;return Tv(t)?null:zP(t)??Ov(e)}function gX(e,t){return e===e.toUpperCase()?
t.toUpperCase():/^[A-Z]/.test(e)?t.charAt(0).toUpperCase()+t.slice(1):t}function bX(e){let t=e.slice(0,lX).normalize("NFKC").replaceAll("\u2019","'").replace(/\s+/g," ").trim(),[n=[],...i]=Rv(t.replace(
pX,"")).split(mX).map(s=>Rv(s).match(fX)??[]),r=LP(n);return!r||i.some(hX)?null:r.command?{...r,command:gX(r.word,r.command)}:dX.test(t)||i.some(s=>!LP(s))?null:r}var lX,uX,dX,pX,mX,fX,hX,MP=k(()=>{"u\
se strict";OP();IP();lX=300,uX=new RegExp(`^(?:${[/:[\w+-]+:/,/\[[^\]]*\]|\([^)]*\)/,/(?:[^\s:(,]+, )*(?:[^\s:(]|::)+(?: ?\([^)]*\))?!?(?::(?!:|\/\/)| : )/,/[\w-]+\([^)]+\)!?(?= )/,/(?:[A-Z][A-Z\d]+-|(?:gh|GH)-|#)\d+\b/,
/(?:WIP|wip|fixup!|squash!|amend!)(?= )/,/-+(?= )|[^\p{L}\p{N}`'"“‘_$@.<[(:-]|[.:](?= )/u].map(e=>e.source).join("|")})`,"u"),dX=/^(?:add|remove|delete|drop|update|upgrade|bump|rename|improve|implement|revert) ?:/i,
pX=/\([^()]*\)[ .]*$|\[[^[\]]*\]$| #\d+$/,mX=/: | [-–—|~] /,fX=/`[^`]*`|[-=]+>|"[^"]*"|(?:[^\s,;:!?()]|::)*[^\s,;:!?().](?:\(\))?|\S/g;hX=e=>Tv(e[0]??"")||Av(e)});async function cm(e,t,n){let i=await Promise.all([...GL(t)].map(async a=>[a,await e[a]?.()])),r=Object.fromEntries(i),s=await Wn(()=>yv(r,t)),o=s.length>0?await n?.(s):void 0;return!o||Object.keys(o).
length===0?s:Wn(()=>yv({...r,...o},t))}function xl(e){let t;return()=>t??=e()}var lm,Nv=k(()=>{"use strict";VL();xr();lm=async()=>(await Promise.resolve().then(()=>(MP(),PP))).whyNoCommand});var zv={};qt(zv,{findSecretsWith:()=>$l,secretsOfCredential:()=>wX});function $l(e,t){let n=No(t);for(let{key:i,value:r}of e.filter(s=>vX(s.value)))for(let s=t.indexOf(r);s>=0;s=t.indexOf(r,s+r.length)){
let o=s+r.length;n.some(a=>a.start<o&&s<a.end)||n.push({kind:y("secret.kind.stored",{key:i}),start:s,end:o})}return n.sort((i,r)=>i.start-r.start)}var yX,wX,vX,um=k(()=>{"use strict";U();Wy();yX=/(?:pass(?:word|wd|phrase)?|pwd|sandi|secret|token|key)["'*]{0,2} ?[:=][* ]{0,3}(.+)/gi,
wX=e=>[e,...[...e.matchAll(yX)].map(([,t=""])=>t.trim().replace(/^(["'`])(.*)\1,?$/,"$2")),...No(e).map(({start:t,end:n})=>e.slice(t,n))].map(t=>t.trim()),vX=e=>e.length>=8&&!new RegExp("^\\p{L}?\\p{Ll}\
+$","u").test(e)});function xX(e,t){let n=e.lastIndexOf(`
`,Uu(e,t).prefix-kX)+1;return{start:n,part:e===t?"":e.slice(n)}}function DP(e,t,n){let i=new Map(t.map(({path:r,text:s})=>[r,s]));return e.flatMap(({path:r,text:s})=>{let{start:o,part:a}=xX(s,i.get(r)??
""),[c,l]=[1,0];return $l(n,a).map(u=>(c+=s.slice(l,o+u.start).split(`
`).length-1,l=o+u.start,{path:r,line:c,kind:u.kind,value:a.slice(u.start,u.end).replace(/\s+/g,"")}))})}function Iv(e,t,n=[]){let i=DP(t,e,n),r=K(i.length>0?DP(e,t,n):[],({value:s})=>s);return i.filter(
({value:s})=>!r.get(s)?.pop()).map(({path:s,line:o,kind:a})=>({path:s,line:o,kind:a}))}function dm(e,t=[]){return $l(t,e.map(({message:n})=>n).join(`
"
`)).length===0?[]:e.flatMap(({sha:n,message:i})=>$l(t,i).slice(0,1).map(({kind:r})=>({kind:r,commit:n||void 0})))}var kX,Lv=k(()=>{"use strict";$e();V();um();kX=4e3});var jP,FP,qP,BP=k(()=>{"use strict";Rs();jP="tinjau/credentials",FP=e=>({...e,root:e.commonDir}),qP=e=>Wl(FP(e),jP).flatMap(t=>Os(FP(e),`${jP}/${t}`)??[])});async function UP(e,t){let{findSecretsWith:n}=await Promise.resolve().then(()=>(um(),zv)),i=t?await Vo(t):[];for(let[r,s=""]of Object.entries(e)){let o=n(i,s)[0]?.kind,a=y(o?.id==="secret.kind.stored"?
"secret.nameKey":"secret.keep");if(o)throw new re(y("secret.refused",{field:r,kind:o}),a,r)}}async function pm(e){let[{maskOf:t},n]=await Promise.all([Promise.resolve().then(()=>(mp(),Ky)),Vo(e)]);return t(
n.map(({value:i})=>i).filter(i=>!new RegExp("^\\p{L}\\p{Ll}{0,7}$","u").test(i)))}async function Vo(e){let t=qP(e).filter(Se);if(t.length===0)return[];let[{parseMemory:n},{secretsOfCredential:i}]=await Promise.
all([Promise.resolve().then(()=>(hv(),fv)),Promise.resolve().then(()=>(um(),zv))]);return t.map(n).flatMap(r=>r instanceof re?[]:i(r.content).map(s=>({key:r.key,value:s})))}var mm=k(()=>{"use strict";
Nt();Ut();U();BP()});function $X(e){let t=e.map(Wi),n=e.map(({changelog:s})=>s.files),i=[...t.map(zn),...n.map(Vp),Xe([oy,Eo,av].map(s=>`${s}/**`))],r=[...Ho(t.flat()),...n.flat()];return async(s,o)=>{let a=[...i,zn(await hs(
s))],c=(await s.candidates(r)).filter(l=>o(l)&&a.some(u=>u(l)));return(await s.read(c)).filter(Se)}}async function KP(e,t,n){let[i,r]=[HP(t),new Set(e.changed)],s=p=>r.has(p),[o,a]=await Promise.all([
i(e.before,s),i(e.after,s)]),c=await Vo(e.repo),l=Iv(o,a,c);if(l.length>0&&e.tip!==e.before){let p=new Set(Iv(await i(e.tip,s),a,c).map(WP));l=l.filter(m=>p.has(WP(m)))}let u=zn(l.length>0?await yL(e.
after,t.onBase):[]);return[...l.map(p=>u(p.path??"")?.unnamed?{...p,advisory:!0}:p),...dm(n,c)]}async function ZP(e,t,n,i){if(i.length===0)return i;let r=new Set(i.flatMap(({path:l})=>l??[])),s=l=>r.has(
l)||r.size>0&&!l.startsWith(".tinjau/"),o=HP(t),a=await Promise.all([...new Set([e.before,e.tip,e.after])].map(l=>o(l,s))),c=_X(a.flat().map(({text:l})=>l));return(await pm(e.repo))(i,[...c,...n.map(({
message:l})=>l)])}function _X(e){let t=[...new Set(e)].sort();return t.filter((n,i)=>!t[i+1]?.startsWith(n))}var HP,WP,GP=k(()=>{"use strict";Yp();fs();Ut();di();nm();Ao();Lv();Or();sv();mm();tm();HP=
({onBase:e,afterMerge:t})=>$X([...new Set([e,t])]),WP=({path:e,line:t})=>`${t??0} ${e??""}`});function YP(e,{decisions:t,changelogs:n,changed:i}){let[r,s]=[VP(t.after.entries),VP(t.gone)],o=l=>{if(l.rule==="changelog-released")return mt(l)?RX(l,n):null;let u=(l.rule==="decision-deleted"?s:r)(l);
if(!u||t.after.unreadable.length>0||EX(An(u),t))return null;switch(l.rule){case"decision-deleted":return mt(l)&&CX(u,t,i)?{kind:"putBack",earlier:u}:null;case"decision-edited":return mt(l)?AX(u,t):null;case"\
decision-duplicate-id":return TX(u,t);case"decision-order":return mt(l)?{kind:"reorder",entry:u}:null;case"decision-not-archived":return{kind:"archive",entry:u};default:return null}},a=new Map;for(let l of e){
let u=SX.has(l.message.id)?null:o(l);u&&a.set(l,u)}let c=new Set(e.filter(l=>l.rule==="decision-edited"&&mt(l)).map(r));for(let[l,u]of a)(u.kind==="archive"||u.kind==="reorder")&&c.has(u.entry)&&a.delete(
l);return a}function VP(e){let t;return({path:n="",line:i=0})=>(t??=K(e,r=>r.path)).get(n)?.find(r=>r.line<=i&&i<=r.endLine)}function EX(e,{after:t}){let n=t.logs.find(r=>r.path===e);return(n?[n,...n.
entries].flatMap(({problems:r})=>r):[]).some(({kind:r})=>r==="conflict"||r==="openFence"||r==="openHtml")}function CX(e,{before:t,after:n,added:i,earlier:r},s){let{hasFields:o,filePerEntry:a}=J(e);if(!s.
includes(e.path)||a&&n.entries.some(({path:p})=>p===e.path))return!1;let c=p=>p.style===e.style&&(o?p.heading===e.heading:p.title===e.title||!a&&p.date!==null&&p.date===e.date),[l,u]=[t,n].map(({logs:p})=>p.
find(({path:m})=>m===e.path)),d=ss(u?.problems??[],l?.problems).length>0||u?.entries.some(p=>{let m=r.get(p);return!m||m.text===p.text?!1:p.text.includes(e.text.slice(e.text.indexOf(`
`)+1).trim())&&!Pt(m,p)});return!i.some(c)&&!d}function AX(e,{earlier:t,before:n,tip:i}){let r=t.get(e);if(!r?.key||r.key!==e.key||!J(e).appendable||n.entries.some(l=>l!==r&&l.heading===e.heading&&l.why===
e.why))return null;if(OX(e,r))return{kind:"putBack",earlier:r};let s=i.entries.find(({key:l})=>l===e.key);if(![r,e,s].every(l=>l&&pn(l))||e.problems.length>0||e.cancelIf===null||$o(e.cancelIf))return null;
let o=[...r.links??[]].some(([l,u])=>(e.links?.get(l)??u)!==u),a=cs(r,{...e,links:r.links,wrappers:r.wrappers}),c=(e.wrappers??"")===(r.wrappers??"");return a&&!o&&c?{kind:"correct",entry:e,earlier:r}:
null}function OX(e,t){let n=new Set(Fi(t.title));return!Fi(e.title).some(r=>n.has(r))&&e.why!==t.why&&e.expect!==t.expect}function TX(e,{after:t,earlier:n}){let{appendable:i,editInPlace:r}=J(e),s=t.entries.
find(o=>o!==e&&o.key===e.key&&Pt(o,e));return s?i&&ko(s,e)?{kind:"dropCopy",entry:e}:null:!n.has(e)&&!e.joined&&(i||r)?{kind:"renumber",entry:e}:null}function RX({path:e="",line:t},n){let i=n.find(r=>r.
path===e);for(let[r,s]of i?.after??[]){let[o,a]=[ht(s),ht(i?.before.get(r))];if(!o.some(u=>u.line===t))continue;let c=zt(a,o),l=zt(o,a).filter(u=>!c.some(d=>Gs(u,d)));return l.length>0&&l.length===o.length-
a.length?{kind:"unrelease",path:e,all:o,items:l}:null}return null}var SX,JP=k(()=>{"use strict";nc();$e();Kn();Ee();Er();Gd();Br();We();zc();SX=new Set(["check.afterMerge","decision.mergeRestates","de\
cision.mergeLoses","decision.mergeDoubles"])});var QP={};qt(QP,{findFixes:()=>NX,hasSecret:()=>XP});async function NX(e,t,n){let i=await Wn(()=>YP(t,n));for(let[r,s]of i){if(!("earlier"in s))continue;let{text:o,links:a}=s.earlier;await XP(e,[o,...a?.
values()??[]].join(`
`))&&i.delete(r)}return i}async function XP(e,t){try{return await UP({text:t},e),!1}catch(n){if(n instanceof re)return!0;throw n}}var eM=k(()=>{"use strict";Nt();JP();xr();mm()});var iM={};qt(iM,{checkChange:()=>zX,checkRange:()=>tM,judgeRange:()=>nM});async function nM(e,t){let{today:n,only:i,labels:r=[],via:s="local"}=t,o=await tL(e,t.config),a=o.onBase,c=a.commits.check==="\
squash",l=c&&typeof s=="object"?IX(s,n):null,d=l?[l]:s==="judged"||c&&s==="local"?[]:e.commits,p=s==="judged"?[]:[...e.commits,...l?[l]:[]],m=s==="judged"||Km(r,dk)||ap(l?.message??""),f=xl(()=>NL(e,o)),
g=xl(()=>JI(e,o)),b=xl(()=>qL(e)),w=xl(()=>$I(e)),_=await cm({decisions:async()=>(await f()).change,editedInstructions:()=>zL(e,a.decisions.instructions),changelogs:g,filesWithoutItem:async()=>m?new Map:
XI(e,a,await g()),notes:async()=>(await w()).notes,standingRules:()=>_I(e,a),toolWritten:()=>new Set,commits:()=>e.commits,messages:async()=>cp(await LX(e.repo,d),a.commits.exempt),tasks:async()=>new Set(
(await sl(e.after,[Lc])).map(qi)),judgeMood:lm,worklogs:async()=>(await b()).worklogs,memories:async()=>BL((await b()).memories),secrets:()=>KP(e,o,p),config:()=>o,async unreadable(){let[{change:A},...T]=await Promise.
all([f(),g(),b(),w()]);return[A.after,...T].flatMap(({unreadable:ce})=>ce).map(ce=>({file:ce,changed:e.changed.includes(ce.path)}))}},{mode:"change",config:a,today:n,only:i},async A=>({...await(await f()).
excuses(A),...await QI(e.tip,A)})),N=await ZP(e,o,p,_),[{change:I,notes:P},{atHead:O,changes:C},{closedTasks:M}]=await Promise.all([f(),g(),b()]),E=Km(r,Hm)&&N.some(mt),ie=new Map,G=E?R1(N):N;if(G.some(
({path:A})=>A)){let{findFixes:A}=await Promise.resolve().then(()=>(eM(),QP)),T={decisions:I,changelogs:C,changed:e.changed};for(let[Ne,ce]of await A(e.repo,G,T))ie.set(Object.assign(Ne,{fixable:!0}),ce)}
return{report:{findings:G,checked:N1(I.after,O,d.length),notes:[...P,...l?[y("check.pullRequestText")]:[],...c&&s==="local"?[y("check.commitsSkipped")]:[],...E?[y("check.overridden",{label:Hm})]:[]],...Hy(
{...PX(I,e.changed),closedTasks:M})},fixes:ie,decisions:I,range:e}}async function LX(e,t){let n=t.filter(r=>r.sha&&B1(r)),i=await ul(e,n);return t.filter(r=>!n.includes(r)||i.has(r.sha))}function PX({
fresh:e,earlier:t},n){let i=[],r=[];for(let[s,o]of t){let a=s.paths&&pn(s)?n.filter(Xe(s.paths)):[];a.length>0&&i.push({entry:s,files:a}),Un(s)&&!Un(o)&&r.push(s)}return{added:e,ended:r,governing:i}}var zX,
tM,IX,rM=k(()=>{"use strict";lp();Ee();Br();di();U();xy();mp();Or();qo();Fo();SI();eL();nL();IL();UL();HL();Nv();GP();zX=async(e,t)=>tM(await WL(e,t),t),tM=async(e,t)=>(await nM(e,t)).report;IX=({title:e,
body:t,author:n},i)=>({sha:"",parents:[],author:n,date:i,message:`${e}

${t}`})});var sM={};qt(sM,{checkMessageFile:()=>MX});async function MX(e,{file:t,today:n,...i}){let{text:r}=Ts(t),[s,o]=await Promise.all([i.config??k1(e),Qz(e)]),a={sha:"",parents:vx(e,"MERGE_HEAD")?["HEAD","M\
ERGE_HEAD"]:["HEAD"],author:"",date:n,message:U1(r,o)},c=s.commits.check==="squash"?[]:[a],u=await cm({messages:()=>cp(c,[]),tasks:()=>new Set(Wl(e,Eo).map(d=>qi(`${Eo}/${d}`))),judgeMood:lm,secrets:async()=>dm(
[a],await Vo(e))},{mode:"message",config:s,today:n},async()=>await DX(e,a)?{messages:[]}:{});return{findings:u.length>0?(await pm(e))(u,[a.message]):[],checked:{logs:0,entries:0,changelogs:0,releases:0,
commits:c.length},messageOnly:!0,notes:c.length===0?[y("check.commitsSkipped")]:[]}}async function DX(e,t){let[n]=await ll(e,["--ignore-missing","--max-count=1","HEAD"]);return n!==void 0&&Hc(n)&&Wc(n.
message).subject===Wc(t.message).subject}var oM=k(()=>{"use strict";lp();U();Lv();Or();Rs();Lr();qo();qc();mm();Nv()});var uM=D((G0e,Mv)=>{var hm=process||{},cM=hm.argv||[],fm=hm.env||{},UX=!(fm.NO_COLOR||cM.includes("--no-color"))&&(!!fm.FORCE_COLOR||cM.includes("--color")||hm.platform==="win32"||(hm.stdout||{}).isTTY&&
fm.TERM!=="dumb"||!!fm.CI),WX=(e,t,n=e)=>i=>{let r=""+i,s=r.indexOf(t,e.length);return~s?e+HX(r,t,n,s)+t:e+r+t},HX=(e,t,n,i)=>{let r="",s=0;do r+=e.substring(s,i)+n,s=i+t.length,i=e.indexOf(t,s);while(~i);
return r+e.substring(s)},lM=(e=UX)=>{let t=e?WX:()=>String;return{isColorSupported:e,reset:t("\x1B[0m","\x1B[0m"),bold:t("\x1B[1m","\x1B[22m","\x1B[22m\x1B[1m"),dim:t("\x1B[2m","\x1B[22m","\x1B[22m\x1B[2m"),
italic:t("\x1B[3m","\x1B[23m"),underline:t("\x1B[4m","\x1B[24m"),inverse:t("\x1B[7m","\x1B[27m"),hidden:t("\x1B[8m","\x1B[28m"),strikethrough:t("\x1B[9m","\x1B[29m"),black:t("\x1B[30m","\x1B[39m"),red:t(
"\x1B[31m","\x1B[39m"),green:t("\x1B[32m","\x1B[39m"),yellow:t("\x1B[33m","\x1B[39m"),blue:t("\x1B[34m","\x1B[39m"),magenta:t("\x1B[35m","\x1B[39m"),cyan:t("\x1B[36m","\x1B[39m"),white:t("\x1B[37m","\x1B\
[39m"),gray:t("\x1B[90m","\x1B[39m"),bgBlack:t("\x1B[40m","\x1B[49m"),bgRed:t("\x1B[41m","\x1B[49m"),bgGreen:t("\x1B[42m","\x1B[49m"),bgYellow:t("\x1B[43m","\x1B[49m"),bgBlue:t("\x1B[44m","\x1B[49m"),
bgMagenta:t("\x1B[45m","\x1B[49m"),bgCyan:t("\x1B[46m","\x1B[49m"),bgWhite:t("\x1B[47m","\x1B[49m"),blackBright:t("\x1B[90m","\x1B[39m"),redBright:t("\x1B[91m","\x1B[39m"),greenBright:t("\x1B[92m","\x1B[\
39m"),yellowBright:t("\x1B[93m","\x1B[39m"),blueBright:t("\x1B[94m","\x1B[39m"),magentaBright:t("\x1B[95m","\x1B[39m"),cyanBright:t("\x1B[96m","\x1B[39m"),whiteBright:t("\x1B[97m","\x1B[39m"),bgBlackBright:t(
"\x1B[100m","\x1B[49m"),bgRedBright:t("\x1B[101m","\x1B[49m"),bgGreenBright:t("\x1B[102m","\x1B[49m"),bgYellowBright:t("\x1B[103m","\x1B[49m"),bgBlueBright:t("\x1B[104m","\x1B[49m"),bgMagentaBright:t(
"\x1B[105m","\x1B[49m"),bgCyanBright:t("\x1B[106m","\x1B[49m"),bgWhiteBright:t("\x1B[107m","\x1B[49m")}};Mv.exports=lM();Mv.exports.createColors=lM});var YX={};qt(YX,{main:()=>VX});module.exports=oa(YX);var Pv=require("node:path");var ck=ze(ak(),1),{program:sQ,createCommand:oQ,createArgument:aQ,createOption:cQ,CommanderError:Wm,InvalidArgumentError:lk,InvalidOptionArgumentError:lQ,Command:uk,Argument:uQ,Option:Yi,Help:dQ}=ck.default;Br();qc();var $1=({findings:e,checked:t},n)=>({version:1,findings:e.map(({rule:i,level:r,message:s,hint:o,path:a,line:c,id:l,commit:u,fixable:d})=>({rule:i,level:r,message:n(s),hint:o&&n(o),path:a,line:c,id:l,commit:u,
fixable:d??!1})),checked:t});Uc();Vs();Br();U();V();Uc();$e();Br();U();xy();var p3=3,z1=e=>y("check.levels",T1(e)),I1=e=>y("check.checked",{...e}),$y=({path:e="",line:t,commit:n=""})=>y("check.place",{file:t?`${e}:${t}`:e,commit:n.slice(0,7)});function L1(e){
let t=K(e,i=>mt(i)?null:i.rule),n=i=>i.map(r=>[r]);return[...n(e.filter(mt)),...[...t.values()].flatMap(i=>i.length>=p3?[i]:n(i))]}var m3=5,f3=160;function P1({findings:e,checked:t,messageOnly:n,notes:i},r,s){let o=L1(e).map(l=>l.length>1?g3(l,r,s):h3(l[0],r,s)),a=(e.some(mt)?r.red:r.green)(r.bold(`${s(z1(e))}.`)),c=n?s("check.ch\
eckedMessages",{count:t.commits}):s(I1(t));return`${[...o,[...i.map(l=>ui(s(l))),`${a} ${c}`].join(`
`)].join(`

`)}
`}var M1=({level:e,rule:t},{bold:n,red:i,yellow:r},s)=>n((e==="error"?i:r)(`${s(`check.level.${e}`)}[${t}]`)),D1=({hint:e,fixable:t},{cyan:n},i)=>[e,t&&y("fixes.canFix")].flatMap(r=>r?`  ${n(i("check.\
label.fix"))} ${ui(i(r))}`:[]);function h3(e,t,n){let{dim:i,bold:r}=t,{source:s,line:o,edit:a}=e,c=n($y(e)),l=n(a?.headline??e.message);return[`${M1(e,t,n)} ${r(ui(l))}`,...c?[`  ${i("-->")} ${ui(c)}`]:
[],...s?[`  ${i(`${o??""} |`.trimStart())} ${ui(te(s,f3))}`]:[],...a?[`  ${i(n("check.label.diff"))} ${b3(a,t)}`]:[],...D1(e,t,n)].join(`
`)}function g3(e,t,n){let[i]=e,r=e.every(({message:a})=>n(a)===n(i.message)),s=e.slice(0,m3).map(a=>{let c=r?te(a.source??""):n(a.message);return`  ${t.dim(ui(n($y(a))))}  ${ui(c)}`}),o=e.length-s.length;
return[`${M1(i,t,n)} ${t.bold(`${n("check.times",{count:e.length})}${r?`: ${ui(n(i.message))}`:""}`)}`,...s,...o>0?[t.dim(`  ${n("check.more",{count:o})}`)]:[],...D1({...i,fixable:e.every(({fixable:a})=>a)},
t,n)].join(`
`)}function b3({before:e,after:t},{red:n,green:i}){let r=s=>ui(s).split(" ").filter(Boolean);return qn(r(e),r(t)).map(({value:s,added:o,removed:a})=>{let c=s.join(" ");return o?i(`{+${c}+}`):a?n(`[-${c}\
-]`):c}).join(" ")}Rs();Ue();var j1=e=>new Yi("--format <format>",e("cli.format")).choices(["text","json"]).default("text"),F1=e=>new Yi("--today <date>",e("cli.today")).argParser(t=>{if(!eE(t))throw new lk(e("cli.today.inva\
lid"));return t});var aM=(e,t)=>jX(e,t,BX);function jX(e,t,n){let{say:i}=t,r=["base","head","label"];e.command("check").description(i("cli.check")).option("--base <ref>",i("cli.check.base")).option("--head <ref>",i("cl\
i.check.head")).option("--label <name>",i("cli.check.label"),(s,o)=>[...o??[],s]).option("--config <file>",i("cli.check.config")).addOption(new Yi("--all",i("cli.check.all")).conflicts([...r,"messageF\
ile"])).addOption(new Yi("--message-file <file>",i("cli.check.messageFile")).conflicts(r)).addOption(new Yi("--staged",i("guard.help.staged")).conflicts([...r,"all","messageFile","config"])).addOption(
new Yi("--fix",i("fixes.option")).conflicts(["head","all","messageFile","staged"])).addOption(F1(i)).addOption(j1(i)).action(async s=>FX(t,await n(t,s,await qX(t,s)),s))}function FX(e,t,{format:n}){e.
print(n==="json"?E1($1(t,e.say)):P1(t,e.colours,e.say)),n==="json"&&t.notes.forEach(e.note),e.exitWith(t.findings.some(mt)?1:0)}async function qX(e,{config:t,today:n,base:i,head:r,label:s}){return{config:t===
void 0?void 0:await vy(Ts((0,Pv.resolve)(e.directory(),t))),today:n??e.today(),base:i,head:r,labels:s}}var BX=async(e,{messageFile:t},n)=>{if(t===void 0){let[s,{checkChange:o}]=await Promise.all([e.repo(),
Promise.resolve().then(()=>(rM(),iM))]);return o(s,n)}let[i,{checkMessageFile:r}]=await Promise.all([e.repo(),Promise.resolve().then(()=>(oM(),sM))]);return r(i,{...n,file:(0,Pv.resolve)(e.directory(),
t)})};var gM=require("node:path");var bM=ze(uM(),1);var dM="1.1.0";Ue();Nt();U();tf();qc();Uc();Lr();async function pM(){let{buffer:e}=await Promise.resolve().then(()=>ze(require("node:stream/consumers"),1));return(await e(process.stdin)).toString()}U();Uc();var ZX=[[/^missing required argument '(.*)'$/,"usage.error.noArgument"],[/^option '(.*)' argument missing$/,"usage.error.noValue"],[/^required option '(.*)' not specified$/,"usage.error.noOpt\
ion"],[/^option '(.*)' cannot be used with option '(.*)'$/,"usage.error.conflict"],[/^unknown option '(.*)'(?:\n\(Did you mean (?:one of )?(.*)\?\))?$/s,"usage.error.unknownOption"],[/^unknown command '(.*)'(?:\n\(Did you mean (?:one of )?(.*)\?\))?$/s,
"usage.error.unknownCommand"],[/^too many arguments(?: for '(.*)')?\. Expected (\d+) arguments? but got (\d+)\.$/,"usage.error.tooMany"],[/^option '(.*?)' argument '(.*)' is invalid\. Allowed choices are (.*)\.$/s,
"usage.error.noChoice"],[/^option '(.*?)' argument '(.*)' is invalid\. (.*)$/s,"usage.error.badValue"]],mM={"Usage:":"usage.title.usage","Arguments:":"usage.title.arguments","Options:":"usage.title.op\
tions","Global Options:":"usage.title.globalOptions","Commands:":"usage.title.commands"};function GX(e){let t=e.trim().replace(/^error: /,""),[n,i]=ZX.find(([a])=>a.test(t))??[],[,r="",s="",o=""]=n?.exec(
t)??[];return i?y(i,{words:[r,s,o]}):Es(t)}function fM(e,t){let n=i=>i.replace(/(?<=\(|, )(choices|default)(?=: )/g,r=>t(r==="choices"?"usage.choices":"usage.default"));e.helpCommand(!1).helpOption(void 0,
t("usage.help")).configureHelp({showGlobalOptions:!0,styleTitle:i=>mM[i]?t(mM[i]):i,styleOptionDescription:n,styleArgumentDescription:n}).configureOutput({outputError:(i,r)=>r(`${Bc(t("cli.error",{problem:GX(
i)}))}
`)}).showHelpAfterError(t("usage.seeHelp"))}var hM=2;function Dv(e,t){let n=e.slice(0,e.includes("--")?e.indexOf("--"):void 0);return n.includes(t)?n[n.indexOf(t)+1]:void 0}async function yM(e,...[t,n,i]){let{env:r,argv:s,stdout:o}=t,a=(m=".")=>(0,gM.resolve)(
t.cwd(),m),c=await x1(a(Dv(s,"-C")),Dv(s,"--config")),l=await yx(s.includes("init")&&Dv(s,"--lang")==="id"?"id":c),u=new uk("tinjau").description(l("cli.about")).version(dM,void 0,l("cli.version")).option(
"-C <dir>",l("cli.directory")).configureOutput({writeOut:m=>{o.write(m)},writeErr:m=>{t.stderr.write(m)}}).exitOverride();fM(u,l);let d=r.FORCE_COLOR!==void 0&&r.FORCE_COLOR!=="0",p={program:n,directory:()=>a(
u.opts().C),repo:()=>Xz(p.directory()),now:()=>new Date,today:()=>Xa(Date.now()),env:r,get interactive(){return t.stderr.isTTY&&process.stdin.isTTY},input:async()=>i??pM(),colours:bM.default.createColors(
!r.NO_COLOR&&(d||o.isTTY&&r.TERM!=="dumb"||!1)),say:l,print:m=>{o.write(m)},note:m=>{t.stderr.write(`${Bc(p.say(m))}
`)},progress(m){t.stderr.isTTY&&r.TERM!=="dumb"&&t.stderr.write(`\r\x1B[K${m}`)},exitWith:m=>{t.exitCode=m}};o.on("error",m=>{m.code!=="EPIPE"&&p.exitWith(hM)}),e(u,p);try{await u.parseAsync(s)}catch(m){
if(!(m instanceof Wm)){let{maskPatterns:f}=await Promise.resolve().then(()=>(mp(),Ky));p.note(y("cli.error",{problem:f(Ul(m))}))}p.exitWith(m instanceof Wm&&m.exitCode===0?0:hM)}}var VX=(...e)=>yM(aM,...e);0&&(module.exports={main});

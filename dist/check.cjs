"use strict";var bD=Object.create;var Al=Object.defineProperty;var yD=Object.getOwnPropertyDescriptor;var wD=Object.getOwnPropertyNames;var vD=Object.getPrototypeOf,kD=Object.prototype.hasOwnProperty;var k=(e,t,n)=>()=>{if(n)throw n[0];try{return e&&(t=e(e=0)),t}catch(i){throw n=[i],i}};var M=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(n){throw t=0,n}},jt=(e,t)=>{for(var n in t)Al(e,n,{get:t[n],enumerable:!0})},Cl=(e,t,n,i)=>{if(t&&typeof t=="object"||typeof t==
"function")for(let r of wD(t))!kD.call(e,r)&&r!==n&&Al(e,r,{get:()=>t[r],enumerable:!(i=yD(t,r))||i.enumerable});return e},Be=(e,t,n)=>(Cl(e,t,"default"),n&&Cl(n,t,"default")),ze=(e,t,n)=>(n=e!=null?bD(
vD(e)):{},Cl(t||!e||!e.__esModule?Al(n,"default",{value:e,enumerable:!0}):n,e)),ra=e=>Cl(Al({},"__esModule",{value:!0}),e);var sa=M(Sm=>{var Ol=class extends Error{constructor(t,n,i){super(i),Error.captureStackTrace(this,this.constructor),this.name=this.constructor.name,this.code=n,this.exitCode=t,this.nestedError=void 0}},
_m=class extends Ol{constructor(t){super(1,"commander.invalidArgument",t),Error.captureStackTrace(this,this.constructor),this.name=this.constructor.name}};Sm.CommanderError=Ol;Sm.InvalidArgumentError=
_m});var Tl=M(Cm=>{var{InvalidArgumentError:xD}=sa(),Em=class{constructor(t,n){switch(this.description=n||"",this.variadic=!1,this.parseArg=void 0,this.defaultValue=void 0,this.defaultValueDescription=void 0,
this.argChoices=void 0,t[0]){case"<":this.required=!0,this._name=t.slice(1,-1);break;case"[":this.required=!1,this._name=t.slice(1,-1);break;default:this.required=!0,this._name=t;break}this._name.endsWith(
"...")&&(this.variadic=!0,this._name=this._name.slice(0,-3))}name(){return this._name}_collectValue(t,n){return n===this.defaultValue||!Array.isArray(n)?[t]:(n.push(t),n)}default(t,n){return this.defaultValue=
t,this.defaultValueDescription=n,this}argParser(t){return this.parseArg=t,this}choices(t){return this.argChoices=t.slice(),this.parseArg=(n,i)=>{if(!this.argChoices.includes(n))throw new xD(`Allowed c\
hoices are ${this.argChoices.join(", ")}.`);return this.variadic?this._collectValue(n,i):n},this}argRequired(){return this.required=!0,this}argOptional(){return this.required=!1,this}};function $D(e){
let t=e.name()+(e.variadic===!0?"...":"");return e.required?"<"+t+">":"["+t+"]"}Cm.Argument=Em;Cm.humanReadableArgName=$D});var Tm=M(Om=>{var{humanReadableArgName:_D}=Tl(),Am=class{constructor(){this.helpWidth=void 0,this.minWidthToWrap=40,this.sortSubcommands=!1,this.sortOptions=!1,this.showGlobalOptions=!1}prepareContext(t){
this.helpWidth=this.helpWidth??t.helpWidth??80}visibleCommands(t){let n=t.commands.filter(r=>!r._hidden),i=t._getHelpCommand();return i&&!i._hidden&&n.push(i),this.sortSubcommands&&n.sort((r,s)=>r.name().
localeCompare(s.name())),n}compareOptions(t,n){let i=r=>r.short?r.short.replace(/^-/,""):r.long.replace(/^--/,"");return i(t).localeCompare(i(n))}visibleOptions(t){let n=t.options.filter(r=>!r.hidden),
i=t._getHelpOption();if(i&&!i.hidden){let r=i.short&&t._findOption(i.short),s=i.long&&t._findOption(i.long);!r&&!s?n.push(i):i.long&&!s?n.push(t.createOption(i.long,i.description)):i.short&&!r&&n.push(
t.createOption(i.short,i.description))}return this.sortOptions&&n.sort(this.compareOptions),n}visibleGlobalOptions(t){if(!this.showGlobalOptions)return[];let n=[];for(let i=t.parent;i;i=i.parent){let r=i.
options.filter(s=>!s.hidden);n.push(...r)}return this.sortOptions&&n.sort(this.compareOptions),n}visibleArguments(t){return t._argsDescription&&t.registeredArguments.forEach(n=>{n.description=n.description||
t._argsDescription[n.name()]||""}),t.registeredArguments.find(n=>n.description)?t.registeredArguments:[]}subcommandTerm(t){let n=t.registeredArguments.map(i=>_D(i)).join(" ");return t._name+(t._aliases[0]?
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
`)}displayWidth(t){return Wv(t).length}styleTitle(t){return t}styleUsage(t){return t.split(" ").map(n=>n==="[options]"?this.styleOptionText(n):n==="[command]"?this.styleSubcommandText(n):n[0]==="["||n[0]===
"<"?this.styleArgumentText(n):this.styleCommandText(n)).join(" ")}styleCommandDescription(t){return this.styleDescriptionText(t)}styleOptionDescription(t){return this.styleDescriptionText(t)}styleSubcommandDescription(t){
return this.styleDescriptionText(t)}styleArgumentDescription(t){return this.styleDescriptionText(t)}styleDescriptionText(t){return t}styleOptionTerm(t){return this.styleOptionText(t)}styleSubcommandTerm(t){
return t.split(" ").map(n=>n==="[options]"?this.styleOptionText(n):n[0]==="["||n[0]==="<"?this.styleArgumentText(n):this.styleSubcommandText(n)).join(" ")}styleArgumentTerm(t){return this.styleArgumentText(
t)}styleOptionText(t){return t}styleArgumentText(t){return t}styleSubcommandText(t){return t}styleCommandText(t){return t}padWidth(t,n){return Math.max(n.longestOptionTermLength(t,n),n.longestGlobalOptionTermLength(
t,n),n.longestSubcommandTermLength(t,n),n.longestArgumentTermLength(t,n))}preformatted(t){return/\n[^\S\r\n]/.test(t)}formatItem(t,n,i,r){let o=" ".repeat(2);if(!i)return o+t;let a=t.padEnd(n+t.length-
r.displayWidth(t)),c=2,u=(this.helpWidth??80)-n-c-2,d;return u<this.minWidthToWrap||r.preformatted(i)?d=i:d=r.boxWrap(i,u).replace(/\n/g,`
`+" ".repeat(n+c)),o+a+" ".repeat(c)+d.replace(/\n/g,`
${o}`)}boxWrap(t,n){if(n<this.minWidthToWrap)return t;let i=t.split(/\r\n|\n/),r=/[\s]*[^\s]+/g,s=[];return i.forEach(o=>{let a=o.match(r);if(a===null){s.push("");return}let c=[a.shift()],l=this.displayWidth(
c[0]);a.forEach(u=>{let d=this.displayWidth(u);if(l+d<=n){c.push(u),l+=d;return}s.push(c.join(""));let p=u.trimStart();c=[p],l=this.displayWidth(p)}),s.push(c.join(""))}),s.join(`
`)}};function Wv(e){let t=/\x1b\[\d*(;\d*)*m/g;return e.replace(t,"")}Om.Help=Am;Om.stripColor=Wv});var Im=M(zm=>{var{InvalidArgumentError:SD}=sa(),Rm=class{constructor(t,n){this.flags=t,this.description=n||"",this.required=t.includes("<"),this.optional=t.includes("["),this.variadic=/\w\.\.\.[>\]]$/.
test(t),this.mandatory=!1;let i=ED(t);this.short=i.shortFlag,this.long=i.longFlag,this.negate=!1,this.long&&(this.negate=this.long.startsWith("--no-")),this.defaultValue=void 0,this.defaultValueDescription=
void 0,this.presetArg=void 0,this.envVar=void 0,this.parseArg=void 0,this.hidden=!1,this.argChoices=void 0,this.conflictsWith=[],this.implied=void 0,this.helpGroupHeading=void 0}default(t,n){return this.
defaultValue=t,this.defaultValueDescription=n,this}preset(t){return this.presetArg=t,this}conflicts(t){return this.conflictsWith=this.conflictsWith.concat(t),this}implies(t){let n=t;return typeof t=="\
string"&&(n={[t]:!0}),this.implied=Object.assign(this.implied||{},n),this}env(t){return this.envVar=t,this}argParser(t){return this.parseArg=t,this}makeOptionMandatory(t=!0){return this.mandatory=!!t,
this}hideHelp(t=!0){return this.hidden=!!t,this}_collectValue(t,n){return n===this.defaultValue||!Array.isArray(n)?[t]:(n.push(t),n)}choices(t){return this.argChoices=t.slice(),this.parseArg=(n,i)=>{if(!this.
argChoices.includes(n))throw new SD(`Allowed choices are ${this.argChoices.join(", ")}.`);return this.variadic?this._collectValue(n,i):n},this}name(){return this.long?this.long.replace(/^--/,""):this.
short.replace(/^-/,"")}attributeName(){return this.negate?Hv(this.name().replace(/^no-/,"")):Hv(this.name())}helpGroup(t){return this.helpGroupHeading=t,this}is(t){return this.short===t||this.long===t}isBoolean(){
return!this.required&&!this.optional&&!this.negate}},Nm=class{constructor(t){this.positiveOptions=new Map,this.negativeOptions=new Map,this.dualOptions=new Set,t.forEach(n=>{n.negate?this.negativeOptions.
set(n.attributeName(),n):this.positiveOptions.set(n.attributeName(),n)}),this.negativeOptions.forEach((n,i)=>{this.positiveOptions.has(i)&&this.dualOptions.add(i)})}valueFromOption(t,n){let i=n.attributeName();
if(!this.dualOptions.has(i))return!0;let r=this.negativeOptions.get(i).presetArg,s=r!==void 0?r:!1;return n.negate===(s===t)}};function Hv(e){return e.split("-").reduce((t,n)=>t+n[0].toUpperCase()+n.slice(
1))}function ED(e){let t,n,i=/^-[^-]$/,r=/^--[^-]/,s=e.split(/[ |,]+/).concat("guard");if(i.test(s[0])&&(t=s.shift()),r.test(s[0])&&(n=s.shift()),!t&&i.test(s[0])&&(t=s.shift()),!t&&r.test(s[0])&&(t=n,
n=s.shift()),s[0].startsWith("-")){let o=s[0],a=`option creation failed due to '${o}' in option flags '${e}'`;throw/^-[^-][^-]/.test(o)?new Error(`${a}
- a short flag is a single dash and a single character
  - either use a single dash and a single character (for a short flag)
  - or use a double dash for a long option (and can have two, like '--ws, --workspace')`):i.test(o)?new Error(`${a}
- too many short flags`):r.test(o)?new Error(`${a}
- too many long flags`):new Error(`${a}
- unrecognised flag format`)}if(t===void 0&&n===void 0)throw new Error(`option creation failed due to no flags found in '${e}'.`);return{shortFlag:t,longFlag:n}}zm.Option=Rm;zm.DualOptions=Nm});var Zv=M(Kv=>{function CD(e,t){if(Math.abs(e.length-t.length)>3)return Math.max(e.length,t.length);let n=[];for(let i=0;i<=e.length;i++)n[i]=[i];for(let i=0;i<=t.length;i++)n[0][i]=i;for(let i=1;i<=t.
length;i++)for(let r=1;r<=e.length;r++){let s=1;e[r-1]===t[i-1]?s=0:s=1,n[r][i]=Math.min(n[r-1][i]+1,n[r][i-1]+1,n[r-1][i-1]+s),r>1&&i>1&&e[r-1]===t[i-2]&&e[r-2]===t[i-1]&&(n[r][i]=Math.min(n[r][i],n[r-
2][i-2]+1))}return n[e.length][t.length]}function AD(e,t){if(!t||t.length===0)return"";t=Array.from(new Set(t));let n=e.startsWith("--");n&&(e=e.slice(2),t=t.map(o=>o.slice(2)));let i=[],r=3,s=.4;return t.
forEach(o=>{if(o.length<=1)return;let a=CD(e,o),c=Math.max(e.length,o.length);(c-a)/c>s&&(a<r?(r=a,i=[o]):a===r&&i.push(o))}),i.sort((o,a)=>o.localeCompare(a)),n&&(i=i.map(o=>`--${o}`)),i.length>1?`
(Did you mean one of ${i.join(", ")}?)`:i.length===1?`
(Did you mean ${i[0]}?)`:""}Kv.suggestSimilar=AD});var Jv=M(jm=>{var OD=require("node:events").EventEmitter,Lm=require("node:child_process"),wi=require("node:path"),Rl=require("node:fs"),$e=require("node:process"),{Argument:TD,humanReadableArgName:RD}=Tl(),
{CommanderError:Pm}=sa(),{Help:ND,stripColor:zD}=Tm(),{Option:Gv,DualOptions:ID}=Im(),{suggestSimilar:Vv}=Zv(),Mm=class e extends OD{constructor(t){super(),this.commands=[],this.options=[],this.parent=
null,this._allowUnknownOption=!1,this._allowExcessArguments=!1,this.registeredArguments=[],this._args=this.registeredArguments,this.args=[],this.rawArgs=[],this.processedArgs=[],this._scriptPath=null,
this._name=t||"",this._optionValues={},this._optionValueSources={},this._storeOptionsAsProperties=!1,this._actionHandler=null,this._executableHandler=!1,this._executableFile=null,this._executableDir=null,
this._defaultCommandName=null,this._exitCallback=null,this._aliases=[],this._combineFlagAndOptionalValue=!0,this._description="",this._summary="",this._argsDescription=void 0,this._enablePositionalOptions=
!1,this._passThroughOptions=!1,this._lifeCycleHooks={},this._showHelpAfterError=!1,this._showSuggestionAfterError=!0,this._savedState=null,this._outputConfiguration={writeOut:n=>$e.stdout.write(n),writeErr:n=>$e.
stderr.write(n),outputError:(n,i)=>i(n),getOutHelpWidth:()=>$e.stdout.isTTY?$e.stdout.columns:void 0,getErrHelpWidth:()=>$e.stderr.isTTY?$e.stderr.columns:void 0,getOutHasColors:()=>Dm()??($e.stdout.isTTY&&
$e.stdout.hasColors?.()),getErrHasColors:()=>Dm()??($e.stderr.isTTY&&$e.stderr.hasColors?.()),stripColor:n=>zD(n)},this._hidden=!1,this._helpOption=void 0,this._addImplicitHelpCommand=void 0,this._helpCommand=
void 0,this._helpConfiguration={},this._helpGroupHeading=void 0,this._defaultCommandGroup=void 0,this._defaultOptionGroup=void 0}copyInheritedSettings(t){return this._outputConfiguration=t._outputConfiguration,
this._helpOption=t._helpOption,this._helpCommand=t._helpCommand,this._helpConfiguration=t._helpConfiguration,this._exitCallback=t._exitCallback,this._storeOptionsAsProperties=t._storeOptionsAsProperties,
this._combineFlagAndOptionalValue=t._combineFlagAndOptionalValue,this._allowExcessArguments=t._allowExcessArguments,this._enablePositionalOptions=t._enablePositionalOptions,this._showHelpAfterError=t.
_showHelpAfterError,this._showSuggestionAfterError=t._showSuggestionAfterError,this}_getCommandAndAncestors(){let t=[];for(let n=this;n;n=n.parent)t.push(n);return t}command(t,n,i){let r=n,s=i;typeof r==
"object"&&r!==null&&(s=r,r=null),s=s||{};let[,o,a]=t.match(/([^ ]+) *(.*)/),c=this.createCommand(o);return r&&(c.description(r),c._executableHandler=!0),s.isDefault&&(this._defaultCommandName=c._name),
c._hidden=!!(s.noHelp||s.hidden),c._executableFile=s.executableFile||null,a&&c.arguments(a),this._registerCommand(c),c.parent=this,c.copyInheritedSettings(this),r?this:c}createCommand(t){return new e(
t)}createHelp(){return Object.assign(new ND,this.configureHelp())}configureHelp(t){return t===void 0?this._helpConfiguration:(this._helpConfiguration=t,this)}configureOutput(t){return t===void 0?this.
_outputConfiguration:(this._outputConfiguration={...this._outputConfiguration,...t},this)}showHelpAfterError(t=!0){return typeof t!="string"&&(t=!!t),this._showHelpAfterError=t,this}showSuggestionAfterError(t=!0){
return this._showSuggestionAfterError=!!t,this}addCommand(t,n){if(!t._name)throw new Error(`Command passed to .addCommand() must have a name
- specify the name in Command constructor or using .name()`);return n=n||{},n.isDefault&&(this._defaultCommandName=t._name),(n.noHelp||n.hidden)&&(t._hidden=!0),this._registerCommand(t),t.parent=this,
t._checkForBrokenPassThrough(),this}createArgument(t,n){return new TD(t,n)}argument(t,n,i,r){let s=this.createArgument(t,n);return typeof i=="function"?s.default(r).argParser(i):s.default(i),this.addArgument(
s),this}arguments(t){return t.trim().split(/ +/).forEach(n=>{this.argument(n)}),this}addArgument(t){let n=this.registeredArguments.slice(-1)[0];if(n?.variadic)throw new Error(`only the last argument c\
an be variadic '${n.name()}'`);if(t.required&&t.defaultValue!==void 0&&t.parseArg===void 0)throw new Error(`a default value for a required argument is never used: '${t.name()}'`);return this.registeredArguments.
push(t),this}helpCommand(t,n){if(typeof t=="boolean")return this._addImplicitHelpCommand=t,t&&this._defaultCommandGroup&&this._initCommandGroup(this._getHelpCommand()),this;let i=t??"help [command]",[
,r,s]=i.match(/([^ ]+) *(.*)/),o=n??"display help for command",a=this.createCommand(r);return a.helpOption(!1),s&&a.arguments(s),o&&a.description(o),this._addImplicitHelpCommand=!0,this._helpCommand=a,
(t||n)&&this._initCommandGroup(a),this}addHelpCommand(t,n){return typeof t!="object"?(this.helpCommand(t,n),this):(this._addImplicitHelpCommand=!0,this._helpCommand=t,this._initCommandGroup(t),this)}_getHelpCommand(){
return this._addImplicitHelpCommand??(this.commands.length&&!this._actionHandler&&!this._findCommand("help"))?(this._helpCommand===void 0&&this.helpCommand(void 0,void 0),this._helpCommand):null}hook(t,n){
let i=["preSubcommand","preAction","postAction"];if(!i.includes(t))throw new Error(`Unexpected value for event passed to hook : '${t}'.
Expecting one of '${i.join("', '")}'`);return this._lifeCycleHooks[t]?this._lifeCycleHooks[t].push(n):this._lifeCycleHooks[t]=[n],this}exitOverride(t){return t?this._exitCallback=t:this._exitCallback=
n=>{if(n.code!=="commander.executeSubCommandAsync")throw n},this}_exit(t,n,i){this._exitCallback&&this._exitCallback(new Pm(t,n,i)),$e.exit(t)}action(t){let n=i=>{let r=this.registeredArguments.length,
s=i.slice(0,r);return this._storeOptionsAsProperties?s[r]=this:s[r]=this.opts(),s.push(this),t.apply(this,s)};return this._actionHandler=n,this}createOption(t,n){return new Gv(t,n)}_callParseArg(t,n,i,r){
try{return t.parseArg(n,i)}catch(s){if(s.code==="commander.invalidArgument"){let o=`${r} ${s.message}`;this.error(o,{exitCode:s.exitCode,code:s.code})}throw s}}_registerOption(t){let n=t.short&&this._findOption(
t.short)||t.long&&this._findOption(t.long);if(n){let i=t.long&&this._findOption(t.long)?t.long:t.short;throw new Error(`Cannot add option '${t.flags}'${this._name&&` to command '${this._name}'`} due t\
o conflicting flag '${i}'
-  already used by option '${n.flags}'`)}this._initOptionGroup(t),this.options.push(t)}_registerCommand(t){let n=r=>[r.name()].concat(r.aliases()),i=n(t).find(r=>this._findCommand(r));if(i){let r=n(this.
_findCommand(i)).join("|"),s=n(t).join("|");throw new Error(`cannot add command '${s}' as already have command '${r}'`)}this._initCommandGroup(t),this.commands.push(t)}addOption(t){this._registerOption(
t);let n=t.name(),i=t.attributeName();if(t.negate){let s=t.long.replace(/^--no-/,"--");this._findOption(s)||this.setOptionValueWithSource(i,t.defaultValue===void 0?!0:t.defaultValue,"default")}else t.
defaultValue!==void 0&&this.setOptionValueWithSource(i,t.defaultValue,"default");let r=(s,o,a)=>{s==null&&t.presetArg!==void 0&&(s=t.presetArg);let c=this.getOptionValue(i);s!==null&&t.parseArg?s=this.
_callParseArg(t,s,c,o):s!==null&&t.variadic&&(s=t._collectValue(s,c)),s==null&&(t.negate?s=!1:t.isBoolean()||t.optional?s=!0:s=""),this.setOptionValueWithSource(i,s,a)};return this.on("option:"+n,s=>{
let o=`error: option '${t.flags}' argument '${s}' is invalid.`;r(s,o,"cli")}),t.envVar&&this.on("optionEnv:"+n,s=>{let o=`error: option '${t.flags}' value '${s}' from env '${t.envVar}' is invalid.`;r(
s,o,"env")}),this}_optionEx(t,n,i,r,s){if(typeof n=="object"&&n instanceof Gv)throw new Error("To add an Option object use addOption() instead of option() or requiredOption()");let o=this.createOption(
n,i);if(o.makeOptionMandatory(!!t.mandatory),typeof r=="function")o.default(s).argParser(r);else if(r instanceof RegExp){let a=r;r=(c,l)=>{let u=a.exec(c);return u?u[0]:l},o.default(s).argParser(r)}else
o.default(r);return this.addOption(o)}option(t,n,i,r){return this._optionEx({},t,n,i,r)}requiredOption(t,n,i,r){return this._optionEx({mandatory:!0},t,n,i,r)}combineFlagAndOptionalValue(t=!0){return this.
_combineFlagAndOptionalValue=!!t,this}allowUnknownOption(t=!0){return this._allowUnknownOption=!!t,this}allowExcessArguments(t=!0){return this._allowExcessArguments=!!t,this}enablePositionalOptions(t=!0){
return this._enablePositionalOptions=!!t,this}passThroughOptions(t=!0){return this._passThroughOptions=!!t,this._checkForBrokenPassThrough(),this}_checkForBrokenPassThrough(){if(this.parent&&this._passThroughOptions&&
!this.parent._enablePositionalOptions)throw new Error(`passThroughOptions cannot be used for '${this._name}' without turning on enablePositionalOptions for parent command(s)`)}storeOptionsAsProperties(t=!0){
if(this.options.length)throw new Error("call .storeOptionsAsProperties() before adding options");if(Object.keys(this._optionValues).length)throw new Error("call .storeOptionsAsProperties() before sett\
ing option values");return this._storeOptionsAsProperties=!!t,this}getOptionValue(t){return this._storeOptionsAsProperties?this[t]:this._optionValues[t]}setOptionValue(t,n){return this.setOptionValueWithSource(
t,n,void 0)}setOptionValueWithSource(t,n,i){return this._storeOptionsAsProperties?this[t]=n:this._optionValues[t]=n,this._optionValueSources[t]=i,this}getOptionValueSource(t){return this._optionValueSources[t]}getOptionValueSourceWithGlobals(t){
let n;return this._getCommandAndAncestors().forEach(i=>{i.getOptionValueSource(t)!==void 0&&(n=i.getOptionValueSource(t))}),n}_prepareUserArgs(t,n){if(t!==void 0&&!Array.isArray(t))throw new Error("fi\
rst parameter to parse must be array or undefined");if(n=n||{},t===void 0&&n.from===void 0){$e.versions?.electron&&(n.from="electron");let r=$e.execArgv??[];(r.includes("-e")||r.includes("--eval")||r.
includes("-p")||r.includes("--print"))&&(n.from="eval")}t===void 0&&(t=$e.argv),this.rawArgs=t.slice();let i;switch(n.from){case void 0:case"node":this._scriptPath=t[1],i=t.slice(2);break;case"electro\
n":$e.defaultApp?(this._scriptPath=t[1],i=t.slice(2)):i=t.slice(1);break;case"user":i=t.slice(0);break;case"eval":i=t.slice(1);break;default:throw new Error(`unexpected parse option { from: '${n.from}\
' }`)}return!this._name&&this._scriptPath&&this.nameFromFilename(this._scriptPath),this._name=this._name||"program",i}parse(t,n){this._prepareForParse();let i=this._prepareUserArgs(t,n);return this._parseCommand(
[],i),this}async parseAsync(t,n){this._prepareForParse();let i=this._prepareUserArgs(t,n);return await this._parseCommand([],i),this}_prepareForParse(){this._savedState===null?this.saveStateBeforeParse():
this.restoreStateBeforeParse()}saveStateBeforeParse(){this._savedState={_name:this._name,_optionValues:{...this._optionValues},_optionValueSources:{...this._optionValueSources}}}restoreStateBeforeParse(){
if(this._storeOptionsAsProperties)throw new Error(`Can not call parse again when storeOptionsAsProperties is true.
- either make a new Command for each call to parse, or stop storing options as properties`);this._name=this._savedState._name,this._scriptPath=null,this.rawArgs=[],this._optionValues={...this._savedState.
_optionValues},this._optionValueSources={...this._savedState._optionValueSources},this.args=[],this.processedArgs=[]}_checkForMissingExecutable(t,n,i){if(Rl.existsSync(t))return;let r=n?`searched for \
local subcommand relative to directory '${n}'`:"no directory for search for local subcommand, use .executableDir() to supply a custom directory",s=`'${t}' does not exist
 - if '${i}' is not meant to be an executable command, remove description parameter from '.command()' and use '.description()' instead
 - if the default executable name is not suitable, use the executableFile option to supply a custom name or path
 - ${r}`;throw new Error(s)}_executeSubCommand(t,n){n=n.slice();let i=!1,r=[".js",".ts",".tsx",".mjs",".cjs"];function s(u,d){let p=wi.resolve(u,d);if(Rl.existsSync(p))return p;if(r.includes(wi.extname(
d)))return;let m=r.find(f=>Rl.existsSync(`${p}${f}`));if(m)return`${p}${m}`}this._checkForMissingMandatoryOptions(),this._checkForConflictingOptions();let o=t._executableFile||`${this._name}-${t._name}`,
a=this._executableDir||"";if(this._scriptPath){let u;try{u=Rl.realpathSync(this._scriptPath)}catch{u=this._scriptPath}a=wi.resolve(wi.dirname(u),a)}if(a){let u=s(a,o);if(!u&&!t._executableFile&&this._scriptPath){
let d=wi.basename(this._scriptPath,wi.extname(this._scriptPath));d!==this._name&&(u=s(a,`${d}-${t._name}`))}o=u||o}i=r.includes(wi.extname(o));let c;$e.platform!=="win32"?i?(n.unshift(o),n=Yv($e.execArgv).
concat(n),c=Lm.spawn($e.argv[0],n,{stdio:"inherit"})):c=Lm.spawn(o,n,{stdio:"inherit"}):(this._checkForMissingExecutable(o,a,t._name),n.unshift(o),n=Yv($e.execArgv).concat(n),c=Lm.spawn($e.execPath,n,
{stdio:"inherit"})),c.killed||["SIGUSR1","SIGUSR2","SIGTERM","SIGINT","SIGHUP"].forEach(d=>{$e.on(d,()=>{c.killed===!1&&c.exitCode===null&&c.kill(d)})});let l=this._exitCallback;c.on("close",u=>{u=u??
1,l?l(new Pm(u,"commander.executeSubCommandAsync","(close)")):$e.exit(u)}),c.on("error",u=>{if(u.code==="ENOENT")this._checkForMissingExecutable(o,a,t._name);else if(u.code==="EACCES")throw new Error(
`'${o}' not executable`);if(!l)$e.exit(1);else{let d=new Pm(1,"commander.executeSubCommandAsync","(error)");d.nestedError=u,l(d)}}),this.runningCommand=c}_dispatchSubcommand(t,n,i){let r=this._findCommand(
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
`),this.outputHelp({error:!0}));let i=n||{},r=i.exitCode||1,s=i.code||"commander.error";this._exit(r,s,t)}_parseOptionsEnv(){this.options.forEach(t=>{if(t.envVar&&t.envVar in $e.env){let n=t.attributeName();
(this.getOptionValue(n)===void 0||["default","config","env"].includes(this.getOptionValueSource(n)))&&(t.required||t.optional?this.emit(`optionEnv:${t.name()}`,$e.env[t.envVar]):this.emit(`optionEnv:${t.
name()}`))}})}_parseOptionsImplied(){let t=new ID(this.options),n=i=>this.getOptionValue(i)!==void 0&&!["default","implied"].includes(this.getOptionValueSource(i));this.options.filter(i=>i.implied!==void 0&&
n(i.attributeName())&&t.valueFromOption(this.getOptionValue(i.attributeName()),i)).forEach(i=>{Object.keys(i.implied).filter(r=>!n(r)).forEach(r=>{this.setOptionValueWithSource(r,i.implied[r],"implied")})})}missingArgument(t){
let n=`error: missing required argument '${t}'`;this.error(n,{code:"commander.missingArgument"})}optionMissingArgument(t){let n=`error: option '${t.flags}' argument missing`;this.error(n,{code:"comman\
der.optionMissingArgument"})}missingMandatoryOptionValue(t){let n=`error: required option '${t.flags}' not specified`;this.error(n,{code:"commander.missingMandatoryOptionValue"})}_conflictingOption(t,n){
let i=o=>{let a=o.attributeName(),c=this.getOptionValue(a),l=this.options.find(d=>d.negate&&a===d.attributeName()),u=this.options.find(d=>!d.negate&&a===d.attributeName());return l&&(l.presetArg===void 0&&
c===!1||l.presetArg!==void 0&&c===l.presetArg)?l:u||o},r=o=>{let a=i(o),c=a.attributeName();return this.getOptionValueSource(c)==="env"?`environment variable '${a.envVar}'`:`option '${a.flags}'`},s=`e\
rror: ${r(t)} cannot be used with ${r(n)}`;this.error(s,{code:"commander.conflictingOption"})}unknownOption(t){if(this._allowUnknownOption)return;let n="";if(t.startsWith("--")&&this._showSuggestionAfterError){
let r=[],s=this;do{let o=s.createHelp().visibleOptions(s).filter(a=>a.long).map(a=>a.long);r=r.concat(o),s=s.parent}while(s&&!s._enablePositionalOptions);n=Vv(t,r)}let i=`error: unknown option '${t}'${n}`;
this.error(i,{code:"commander.unknownOption"})}_excessArguments(t){if(this._allowExcessArguments)return;let n=this.registeredArguments.length,i=n===1?"":"s",s=`error: too many arguments${this.parent?`\
 for '${this.name()}'`:""}. Expected ${n} argument${i} but got ${t.length}.`;this.error(s,{code:"commander.excessArguments"})}unknownCommand(){let t=this.args[0],n="";if(this._showSuggestionAfterError){
let r=[];this.createHelp().visibleCommands(this).forEach(s=>{r.push(s.name()),s.alias()&&r.push(s.alias())}),n=Vv(t,r)}let i=`error: unknown command '${t}'${n}`;this.error(i,{code:"commander.unknownCo\
mmand"})}version(t,n,i){if(t===void 0)return this._version;this._version=t,n=n||"-V, --version",i=i||"output the version number";let r=this.createOption(n,i);return this._versionOptionName=r.attributeName(),
this._registerOption(r),this.on("option:"+r.name(),()=>{this._outputConfiguration.writeOut(`${t}
`),this._exit(0,"commander.version",t)}),this}description(t,n){return t===void 0&&n===void 0?this._description:(this._description=t,n&&(this._argsDescription=n),this)}summary(t){return t===void 0?this.
_summary:(this._summary=t,this)}alias(t){if(t===void 0)return this._aliases[0];let n=this;if(this.commands.length!==0&&this.commands[this.commands.length-1]._executableHandler&&(n=this.commands[this.commands.
length-1]),t===n._name)throw new Error("Command alias can't be the same as its name");let i=this.parent?._findCommand(t);if(i){let r=[i.name()].concat(i.aliases()).join("|");throw new Error(`cannot ad\
d alias '${t}' to command '${this.name()}' as already have command '${r}'`)}return n._aliases.push(t),this}aliases(t){return t===void 0?this._aliases:(t.forEach(n=>this.alias(n)),this)}usage(t){if(t===
void 0){if(this._usage)return this._usage;let n=this.registeredArguments.map(i=>RD(i));return[].concat(this.options.length||this._helpOption!==null?"[options]":[],this.commands.length?"[command]":[],this.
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
return this._helpOption=t,this._initOptionGroup(t),this}help(t){this.outputHelp(t);let n=Number($e.exitCode??0);n===0&&t&&typeof t!="function"&&t.error&&(n=1),this._exit(n,"commander.help","(outputHel\
p)")}addHelpText(t,n){let i=["beforeAll","before","after","afterAll"];if(!i.includes(t))throw new Error(`Unexpected value for position to addHelpText.
Expecting one of '${i.join("', '")}'`);let r=`${t}Help`;return this.on(r,s=>{let o;typeof n=="function"?o=n({error:s.error,command:s.command}):o=n,o&&s.write(`${o}
`)}),this}_outputHelpIfRequested(t){let n=this._getHelpOption();n&&t.find(r=>n.is(r))&&(this.outputHelp(),this._exit(0,"commander.helpDisplayed","(outputHelp)"))}};function Yv(e){return e.map(t=>{if(!t.
startsWith("--inspect"))return t;let n,i="127.0.0.1",r="9229",s;return(s=t.match(/^(--inspect(-brk)?)$/))!==null?n=s[1]:(s=t.match(/^(--inspect(-brk|-port)?)=([^:]+)$/))!==null?(n=s[1],/^\d+$/.test(s[3])?
r=s[3]:i=s[3]):(s=t.match(/^(--inspect(-brk|-port)?)=([^:]+):(\d+)$/))!==null&&(n=s[1],i=s[3],r=s[4]),n&&r!=="0"?`${n}=${i}:${parseInt(r)+1}`:t})}function Dm(){if($e.env.NO_COLOR||$e.env.FORCE_COLOR===
"0"||$e.env.FORCE_COLOR==="false")return!1;if($e.env.FORCE_COLOR||$e.env.CLICOLOR_FORCE!==void 0)return!0}jm.Command=Mm;jm.useColor=Dm});var tk=M(xn=>{var{Argument:Xv}=Tl(),{Command:Fm}=Jv(),{CommanderError:LD,InvalidArgumentError:Qv}=sa(),{Help:PD}=Tm(),{Option:ek}=Im();xn.program=new Fm;xn.createCommand=e=>new Fm(e);xn.createOption=(e,t)=>new ek(
e,t);xn.createArgument=(e,t)=>new Xv(e,t);xn.Command=Fm;xn.Option=ek;xn.Argument=Xv;xn.Help=PD;xn.CommanderError=LD;xn.InvalidArgumentError=Qv;xn.InvalidOptionArgumentError=Qv});var Bm,sk,Um,pt,Fr=k(()=>{"use strict";Bm="tinjau-override",sk="skip-changelog",Um=(e,t)=>e.some(n=>n.trim().toLowerCase()===t),pt=e=>e.level==="error"});var zn,vs,ks,oa,ok,Wm,xs,$s,Hm,Nl=k(()=>{"use strict";zn=(e,t,n)=>({form:e,value:t,about:n}),vs=(e,t)=>zn("list",e,t),ks=(e,t,n)=>zn({least:e},t,n),oa=(e,t)=>zn({choices:e},e[0],t),ok=["accepted","pro\
posed","rejected","superseded"],Wm={style:oa(["fields","free","adr"],"A free log has dated headings, and no ids or fields. With adr, the path is a folder with one record in each file."),order:oa(["old\
est-first","newest-first"],"Where new entries go."),amendments:zn("flag",!1,"Whether a decided record may gain a dated block marked as an amendment."),living:zn("flag",!1,"For records that are kept as\
 specifications: edits only warn.")},xs={version:zn("version",1,"The format version."),language:oa(["en","id"],"The language of all that Tinjau says to people."),decisions:{logs:zn("sources",["decisio\
ns/**/*.md","keputusan/**/*.md","docs/decisions/**/*.md","DECISIONS.md"],"The decision logs. Their archives are found by name."),rulebook:vs(["RULES.md","ATURAN.md"],"Files of standing rules, which ci\
te the decisions they came from."),instructions:vs(["**/SKILL.md","**/AGENTS.md","**/CLAUDE.md"],"Files that instruct agents."),"max-active":ks(1,50,"The most active entries that a log should hold."),
statuses:zn("statuses",{},"What a team's own status words stand for.")},changelog:{files:vs(["**/CHANGELOG.md"],"The changelogs."),groups:vs(["Added","Changed","Deprecated","Removed","Fixed","Security"],
"The headings that new items may stand under."),ignore:vs([],"More paths that users never see.")},commits:{check:oa(["each","squash"],"With squash, the pull request's title and text are checked."),exempt:vs(
["dependabot[bot]","renovate[bot]"],"Authors whose commits need no reason and no changelog item."),"max-length":ks(1,71,"The most characters in a subject.")},reads:{cycle:oa(["month","week","quarter"],
"The length of a cycle."),cycles:ks(1,3,"Cycles with no recorded read before an entry is unread."),since:zn("month",null,"Nothing is unread for the time before this month."),records:zn("flag",!1,"Whet\
her records in ADR folders can be unread.")},review:{owners:zn("owners",{},"For a log path or glob, the logins that its issues are assigned to."),"max-open-issues":ks(0,10,"The most review issues open\
 at a time."),"snooze-months":ks(0,3,"How long an issue that a person closed stays closed."),"default-months":ks(1,null,"Months from its date to the review of an entry that names no month.")}},$s=e=>"\
form"in e,Hm=e=>Object.fromEntries(Object.entries(e).map(([t,n])=>[t,$s(n)?n.value:Hm(n)]))});var $n,ti,zl,vi=k(()=>{"use strict";Nl();$n=".tinjau/config.yml",ti={...Hm(xs),rules:{}},zl=e=>({path:e,style:"adr",order:"oldest-first"})});function ak(e={},t){let n=i=>typeof i=="string"?t.text(i):typeof i!="object"||i===null?i:"id"in i?t.message(i):i.map(n);return Object.fromEntries(Object.entries(e).map(([i,r])=>[i,n(r)]))}var y,_s,_n,
aa,U=k(()=>{"use strict";y=(e,...[t])=>t?{id:e,values:t}:{id:e},_s=e=>y("common.verbatim",{text:e}),_n=(...e)=>y("common.sentences",{sentences:e.flatMap(t=>t||[])}),aa=(...e)=>y("common.lines",{lines:e.
flatMap(t=>t||[])})});var ck,lk=k(()=>{"use strict";ck={"agents.instructions":({launcher:e,budget:t})=>`## Decisions, worklog and memory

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
ill say."}});var ee,Gi=k(()=>{"use strict";ee=(e,t,n=`${t}s`)=>`${e} ${e===1?t:n}`});var uk,dk=k(()=>{"use strict";Gi();uk={"bot.usage":"| Comment | What it does |\n| --- | --- |\n| `/tinjau note WHAT YOU SAW` | Adds a note to the entry. With a line `review: +3m` below it, the entry is \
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
This pull request is up to date with the default branch now."}});var pk,mk=k(()=>{"use strict";Gi();pk={"changelog.missing":({path:e,file:t,more:n})=>`${t}${n>0?` and ${ee(n,"more file")}`:""} changed, but ${e} has no new item.`,"changelog.missing.hint":"Add one un\
der Unreleased. If users see no change, end the commit message with the line `Changelog: none`, or add the label `skip-changelog`.","changelog.gained":({version:e,count:t,item:n})=>`Release ${e} gaine\
d ${ee(t,"item")} after it was released: "${n}".`,"changelog.gained.hint":"Move what is new under Unreleased.","changelog.gone":({version:e,path:t})=>`Release ${e} is gone from ${t}.`,"changelog.gone.\
hint":"Put it back. To withdraw a release, add [YANKED] to its heading.","changelog.lost":({version:e,count:t,item:n})=>`Release ${e} lost ${ee(t,"item")}: "${n}".`,"changelog.lost.hint":"Put it back,\
 or move it to Unreleased if it never shipped.","changelog.merge.hint":"A release was made since this branch began. Merge the target branch into this one, then move your item under Unreleased.","chang\
elog.doubled":({version:e,line:t})=>`${e} stands twice; it is on line ${t} too.`,"changelog.doubled.hint":"Keep one heading with the items of both, or correct the version.","changelog.undated":({version:e})=>`\
Release ${e} has no real date.`,"changelog.undated.hint":({version:e})=>`Write its heading like \`[${e}] - 2026-09-01\`.`,"changelog.unknownGroup":({group:e})=>`The new item is in an unknown group, "${e}\
".`,"changelog.noGroup":"The new item is in no group.","changelog.group.hint":({groups:e})=>`Put it under a heading for one of: ${e.join(", ")}.`}});var fk,hk,gk=k(()=>{"use strict";Gi();fk=({entries:e,logs:t})=>`${ee(e,"entry","entries")} in ${ee(t,"log")}`,hk={"check.edited":({name:e})=>`${e} was edited.`,"check.afterMerge":({what:e})=>`After a \
merge with the target branch: ${e}`,"check.pullRequestText":"The pull request's title and text were checked in place of its commits.","check.commitsSkipped":"Commits were skipped: with `commits.check:\
 squash`, the pull request's title and text are checked.","check.overridden":({label:e})=>`The label ${e} turned errors into warnings.`,"check.noBase":"Tinjau cannot tell which branch is the default o\
ne.","check.noBase.fix":"Name the branch to compare with: --base BRANCH. Or use --all.","check.unrelated":"The two branches have no commit in common.","check.unrelated.fix":"Name the branch that this \
one started from: --base BRANCH.","check.level.error":"error","check.level.warning":"warning","check.label.fix":"fix:","check.label.diff":"diff:","check.times":({count:e})=>`${e} times`,"check.more":({
count:e})=>`and ${e} more; --format json has them all`,"check.place":({file:e,commit:t})=>[e,t&&`commit ${t}`].filter(Boolean).join(" in "),"check.levels":({errors:e,warnings:t})=>e+t===0?"No errors":
`${ee(e,"error")}, ${ee(t,"warning")}`,"check.checked":e=>`Checked ${fk(e)}, ${ee(e.releases,"release")} in ${ee(e.changelogs,"changelog")}, and ${ee(e.commits,"commit")}.`,"check.checkedMessages":({count:e})=>`\
Checked ${ee(e,"commit message")}.`,"audit.reading":"Reading the history","audit.progress":({done:e,total:t})=>`Replaying commit ${e} of ${t}`,"audit.more":({count:e})=>`and ${e} more like it; --forma\
t json has them all`,"audit.verdict":({levels:e,commits:t})=>`${e}${t>0?` in ${ee(t,"commit")}`:""}.`,"audit.replayed":e=>`Replayed ${ee(e.commits,"commit")}, ending with ${fk(e)}.`,"audit.pastPasses":"\
The past fails no pull request: `tinjau check` judges only new changes.","audit.leftOut":"Its latest changes are left out.","audit.readAs":({path:e,kind:t})=>`${e} was read as ${t}. \`tinjau init\` puts\
 that in the config, for the other commands.`,"audit.notRead":({path:e,kind:t})=>`${e} looks like ${t}, and was not audited. \`tinjau init\` puts it in the config.`}});var bk,yk,wk=k(()=>{"use strict";Gi();bk=(e="")=>e&&`
(Did you mean ${e.includes(", ")?"one of ":""}${e}?)`,yk={"cli.about":"Holds a repository to its decision logs, changelog and commit messages.","cli.version":"output the version number","cli.directory":"\
work in this folder","cli.error":({problem:e})=>`error: ${e}`,"cli.group.setUp":"Set up:","cli.group.check":"Check and review:","cli.group.write":"Write decisions:","cli.group.followUp":"Follow a deci\
sion up:","cli.group.agents":"For agents:","cli.format":"how to print the result","cli.today":"act as if it were this day (YYYY-MM-DD)","cli.today.invalid":"Write a real date, such as 2026-12-25.","cl\
i.number.invalid":"Write a whole number, such as 9000.","cli.check":"check a change: decisions, changelog and commit messages","cli.check.base":"the branch that the change goes into (default: the defa\
ult branch)","cli.check.head":"the change (default: the work tree)","cli.check.label":"a label that the pull request has; may be repeated","cli.check.config":"use this config in place of the repositor\
y's","cli.check.all":"no comparison: every log and changelog as it stands","cli.check.messageFile":"one commit message, as the commit-msg hook hands it over","cli.audit":"list every rewrite, deletion \
and id clash in the branch's history","cli.audit.since":"only the commits after this one","usage.help":"display help for command","usage.seeHelp":"Add --help to see the usage.","usage.choices":"choice\
s","usage.default":"default","usage.title.usage":"Usage:","usage.title.arguments":"Arguments:","usage.title.options":"Options:","usage.title.globalOptions":"Global Options:","usage.title.commands":"Co\
mmands:","usage.error.noArgument":({words:[e]})=>`missing required argument '${e??""}'`,"usage.error.noValue":({words:[e]})=>`option '${e??""}' argument missing`,"usage.error.noOption":({words:[e]})=>`\
required option '${e??""}' not specified`,"usage.error.conflict":({words:[e="",t=""]})=>`option '${e}' cannot be used with option '${t}'`,"usage.error.unknownOption":({words:[e="",t]})=>`unknown optio\
n '${e}'${bk(t)}`,"usage.error.unknownCommand":({words:[e="",t]})=>`unknown command '${e}'${bk(t)}`,"usage.error.tooMany":({words:[e,t,n=""]})=>`too many arguments${e?` for '${e}'`:""}. Expected ${ee(
Number(t),"argument")} but got ${n}.
Put text that has spaces in quotes.`,"usage.error.noChoice":({words:[e="",t="",n=""]})=>`option '${e}' argument '${t}' is invalid. Allowed choices are ${n}.`,"usage.error.badValue":({words:[e="",t="",
n=""]})=>`option '${e}' argument '${t}' is invalid. ${n}`}});var MD,vk,kk=k(()=>{"use strict";MD={past:"past tense",ing:"an -ing form",thirdPerson:"third person",thirdPersonOrPlural:"third person or a plural",statement:"the start of a statement",nounPhrase:"the\
 start of a noun phrase",active:"an active form (meN-)",passive:"passive (di-)",noun:"a noun (pe-an)"},vk={"commit.long":e=>`The subject has ${e.cut?"over ":""}${e.length} characters; ${e.most} is the\
 most.`,"commit.long.hint":"Shorten it, and move the rest to the body.","commit.mood":({word:e,form:t})=>`The subject is no command: "${e}" is ${MD[t]}.`,"commit.mood.hint":({command:e})=>`${e?`Write \
"${e}"`:"Start with a verb"}, as in "this commit will \u2026".`,"commit.noReason":"The message gives no reason.","commit.noReason.hint":'Say why below the first line, or in it with `because`, `so that\
` or `karena`: "Pause the ad because it costs too much".',"commit.noReference":"The message names no task or user.","commit.noReference.hint":"Name a decision, a task or a person in parentheses: `(ads\
-004)`, `(#12)`, `(ABC-12)` or `(@login)`.","branch.unknownRef":({ref:e})=>`Git knows no commit "${e}".`,"branch.unknownRef.fix":"Check the spelling, or fetch it first: `git fetch origin`.","branch.sh\
allow":({remote:e,cause:t})=>`This clone is shallow, and its history could not be fetched from ${e}: ${t}`,"branch.remoteIsShallow":"the remote lacks part of it too","branch.shallow.fix":"Run `git fet\
ch --unshallow`. In a workflow, give the token `contents: read`, or check out with `fetch-depth: 0`."}});var xk,$k=k(()=>{"use strict";xk={"common.verbatim":({text:e})=>e,"common.sentences":({sentences:e})=>e.join(" "),"common.lines":({lines:e})=>e.join(`
`),"git.noFolder":({directory:e})=>`There is no folder ${e}.`,"git.noFolder.fix":"Name a folder inside a git repository.","git.notInstalled":"Git is not installed, or not on the PATH.","git.tooOld":"T\
his git is too old for Tinjau.","git.install":"Install git 2.31 or later.","git.noRepository":({directory:e,cause:t})=>`${e} is not in the work tree of a git repository. Git said: ${t}`,"git.noReposit\
ory.fix":"Run Tinjau inside a repository, or start one with `git init`.","git.noObject":({oid:e})=>`Git could not read object ${e}. Run \`git fetch\` or \`git fsck\`.`,"file.missing":({path:e})=>`Ther\
e is no file ${e}.`,"file.missing.fix":"Check the path.","file.tooLarge":({path:e})=>`${e} is larger than 20 MB.`,"file.tooLarge.fix":"Split it into smaller files.","file.isLink":({path:e})=>`${e} is \
a symbolic link.`,"file.isLink.fix":"Put the file itself there, or leave the link out in the config.","file.notUtf8":({path:e})=>`${e} is not UTF-8.`,"file.notUtf8.fix":"Save it as UTF-8.","file.tooDe\
ep":({path:e,levels:t,line:n})=>`${e} nests Markdown more than ${t} levels deep on line ${n}.`,"file.tooDeep.fix":"Flatten the quote or list, or put it in a code fence."}});var _k,Sk=k(()=>{"use strict";_k={"config.changed":"The config changed.","config.changed.hint":"It takes effect once merged: this check goes by the config of the target branch.","config.at":({place:e,
problem:t})=>`${e}: ${t}`,"config.tooLarge":"The config is larger than 100 KB.","config.tooLarge.hint":"Use globs instead of long lists.","config.notYaml":({cause:e})=>`The config is not valid YAML: ${e}`,
"config.notYaml.hint":"Mend the YAML. Indent with spaces, and put a glob that starts with * in quotes.","config.unknownKey":({key:e,nearest:t})=>`The config has an unknown key, "${e}". The nearest kno\
wn one is "${t}".`,"config.unknownKey.hint":({keys:e})=>`The keys here are ${e.join(", ")}.`,"config.notKeys":({key:e})=>`${e?`In the config, "${e}"`:"The config"} must be keys with values.`,"config.n\
otText":({key:e})=>`In the config, "${e}" must be text.`,"config.empty":({key:e})=>`In the config, "${e}" must not be empty.`,"config.tooLong":({key:e})=>`In the config, "${e}" is too long.`,"config.n\
otList":({key:e})=>`In the config, "${e}" must be a list, such as [a, b].`,"config.notWhole":({key:e})=>`In the config, "${e}" must be a whole number.`,"config.notMonth":({key:e})=>`In the config, "${e}\
" must be a month, such as 2026-12.`,"config.notBoolean":({key:e})=>`In the config, "${e}" must be true or false.`,"config.notSource":({key:e})=>`In the config, "${e}" must be a path, a glob, or have \
a path.`,"config.notOwners":({key:e})=>`In the config, "${e}" must map a log to a list of logins.`,"config.otherVersion":({key:e})=>`In the config, "${e}" must be 1, the only version that this Tinjau \
reads.`,"config.tooSmall":({key:e,least:t})=>`In the config, "${e}" must be ${t} or more.`,"config.notOneOf":({key:e,choices:t})=>`In the config, "${e}" must be ${t.join(" or ")}.`,"config.value.hint":"\
Correct the value, or remove the line to get the default."}});var Il,Ek,Ck,Ak=k(()=>{"use strict";Il=e=>e?`Put it back: \`tinjau restore ${e}\`.`:"Put it back as it was.",Ek=e=>e?"If it is a copy, keep only one. Otherwise give":"Give",Ck={"decision.edited.hint":({
id:e})=>`Only the status may change. ${Il(e)} To correct a decision, add a new entry that names this one.`,"decision.editedRecord.hint":({id:e})=>`Only the status may change. ${Il(e)} To correct a dec\
ision, add a new record that supersedes this one.`,"decision.deleted":({name:e})=>`${e} is in no log or archive any more.`,"decision.deleted.hint":({id:e})=>`${Il(e)} An entry that has ended keeps its\
 words and moves to the archive.`,"decision.deletedRecord":({name:e})=>`${e} is in no folder of records any more.`,"decision.deletedRecord.hint":({id:e})=>`${Il(e)} A record keeps its number, and ends\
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
.`,"decision.doubled.hint":({id:e,mayBeCopy:t})=>`${Ek(t)} this entry the next free id, ${e}.`,"decision.doubledRecord.hint":({number:e,mayBeCopy:t})=>`${Ek(t)} this record the next free number, ${e},\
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
ions":({path:e})=>`${e} instructs agents, and changed with no decision behind it.`,"decision.instructions.hint":"Record why with `tinjau add`, or cite a decision's id in a commit message."}});var Ok,Tk=k(()=>{"use strict";Ok={"fixes.option":"mend what needs no judgement in the work tree, then check again","fixes.canFix":"`tinjau check --fix` can mend this.","fixes.nothingDone":"Nothing her\
e can be mended without a person, so no file was changed.","fixes.commit":({paths:e})=>`Look at the changes, then commit them: ${e.join(", ")}.`,"fixes.putBack":({name:e,path:t})=>`Put ${e} back in ${t}\
.`,"fixes.droppedCopy":({name:e,path:t})=>`Removed an exact copy of ${e} from ${t}.`,"fixes.renumbered":({old:e,id:t,title:n})=>`Gave "${n}" the free id ${t}, because another entry has ${e}.`,"fixes.c\
heckMentions":({old:e,id:t})=>`Where your new text says ${e} and means that entry, write ${t}.`,"fixes.movedToEnd":({name:e,path:t})=>`Moved ${e} to where new entries go in ${t}.`,"fixes.movedBack":({
name:e,path:t})=>`Moved ${e} back to its place in ${t}.`,"fixes.archived":({name:e,path:t})=>`Moved ${e}, which has ended, to ${t}.`,"fixes.unreleased":({item:e,path:t})=>`Moved "${e}" from an old rel\
ease to Unreleased in ${t}.`,"fixes.corrected":({old:e,id:t,archive:n})=>`Made the edit of ${e} a correction: the edited words are now the new entry ${t}, and ${e} is in ${n} with its old words, super\
seded by ${t}.`,"fixes.onlyATypo":({old:e,label:t})=>`If it was only a typo, discard this fix. Then run \`tinjau restore ${e}\` to drop the edit, or ask a maintainer for the label ${t} to keep it.`,"f\
ixes.notMended":({names:e})=>`Left ${e.join(", ")} for a person, as the fix would not have been safe.`,"fixes.readOtherwise":({path:e})=>`This branch's config reads ${e} differently from the target br\
anch's.`,"fixes.pathTaken":({path:e})=>`Another file is at ${e}.`}});var Rk,Nk=k(()=>{"use strict";Gi();Rk={"github.couldNotFinish":"Tinjau could not finish","github.runAgain":"Run the job again.","github.unknownEvent":({event:e})=>`Tinjau has no work for the event ${e}\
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
thing was written: issues follow the default branch, and ${e} is not checked out.`,"sync.notRebuilt":"The bot's pull request could not be rebuilt."}});var ca,zk,Ik=k(()=>{"use strict";Gi();ca=e=>e.length>4?`${e.slice(0,3).join(", ")} and ${e.length-3} more`:e.join(", "),zk={"init.help":"set this repository up, with rules that fit its history; overwr\
ites nothing","init.help.lang":"the language that Tinjau speaks and writes here","init.help.uses":"the Action's address, for the workflows","init.help.hooks":"add git's pre-commit, commit-msg and pre-\
push hooks","init.help.agents":"add hooks, the MCP server and instructions for Claude Code, Codex and Gemini CLI","init.help.strict":"make all four commit rules errors, and lower no rule","init.badAdd\
ress":({uses:e})=>`"${e}" is no address of an Action.`,"init.badAddress.fix":"Write OWNER/REPO@REF, like acme/tinjau@v1.","init.progress":({done:e,total:t})=>`Trying the rules on past changes: ${e} of\
 ${t}`,"init.step.found":"found","init.step.unread":"skipped","init.step.wrote":"wrote","init.step.kept":"kept","init.step.lowered":"lowered","init.step.offer":"option","init.step.todo":"to do","init.\
found.log":({path:e,count:t,kind:n})=>`${e}${n?`: ${n}`:""}, with ${ee(t,"entry","entries")}`,"init.found.changelogs":({paths:e,tool:t})=>t?`${ca(e)}, written by ${t}`:`${ca(e)}, kept by hand`,"init.u\
nread.headings":({paths:e})=>`No release could be read in ${ca(e)}. A release has a heading such as \`## 1.2.0\`.`,"init.unread.markup":({paths:e})=>`The changelog rules do not check ${ca(e)}: they re\
ad Markdown only.`,"init.replay.gap":({count:e,cause:t})=>`${ee(e,"past change")} could not be checked, and so did not count. ${t}`,"init.lowered":({rule:e,maxLength:t})=>t?`${e} allows ${t} character\
s.`:`${e} is a warning.`,"init.lowered.level":({rule:e,passed:t,total:n})=>`${t} of ${ee(n,"past change")} met ${e} (${Math.floor(100*t/n)}%), and it takes 95% to stay an error.`,"init.lowered.length":e=>`${e.
passed} of ${ee(e.total,"past change")} kept their subjects to ${e.usual} characters, and ${e.widerPassed} to ${e.wider}.`,"init.met.level":({rule:e,passed:t,total:n})=>`You now meet ${e}: ${t} of ${ee(
n,"past change")} did. To make it an error again, delete its line under \`rules\`.`,"init.met.length":({passed:e,total:t,usual:n})=>`You now meet commit-length at ${n} characters: ${e} of ${ee(t,"past\
 change")} did. To go back to that, delete \`max-length\`.`,"init.offer.amendments":({path:e,count:t})=>`${ee(t,"past change")} amended a decision in ${e} without rewriting it. With \`amendments\`, that\
 passes.`,"init.offer.living":({path:e,count:t})=>`${ee(t,"past change")} edited a decided record in ${e}. If they are kept as specifications, \`living\` makes edits warnings.`,"init.offer.statuses":({
words:e})=>`Records with these statuses are not protected, as Tinjau does not know them: ${ca(e)}. Give each its meaning: accepted, proposed, rejected or superseded.`,"init.offer.months":({count:e,due:t,
months:n})=>`${ee(e,"active decision has","active decisions have")} no review month. With a review after ${n} months, ${t} would be due now.`,"init.offer.written":({setting:e})=>`The config has \`${e}\
\` ready, behind a #.`,"init.offer.add":({setting:e,place:t})=>`The setting is \`${e}\`, under ${t} in the config.`,"init.config.since":"Reads are recorded from this month on, so nothing is unread for\
 the time before it.","init.todo.firstLog":"Start a log in a place that the config names: `tinjau add PATH`.","init.todo.log":({config:e,item:t})=>`To check it, add at the top of \`decisions.logs\` in ${e}\
: ${t}`,"init.todo.changelogs":({config:e,files:t})=>`To check every changelog, set \`changelog.files\` in ${e} to: ${t}`,"init.todo.strict":({config:e,rules:t})=>`To be strict, set these to error und\
er \`rules\` in ${e}: ${t.join(", ")}`,"init.todo.language":({config:e,language:t})=>`To keep this language, put \`language: ${t}\` in ${e}.`,"init.trial":({total:e,failing:t})=>`Of the last ${ee(e,"c\
hange")}, ${t} would fail. Only new ones are checked.`,"init.trial.rule":({rule:e,level:t})=>`${e} (${t})`,"init.trial.none":"The rules were tried on no past change.","init.next":"Next: commit these f\
iles, and record a decision with `tinjau add`.","init.workflow.owner":({paths:e})=>`In ${e.join(" and ")}, replace OWNER with the account that has Tinjau.`,"init.workflow.taken":({path:e})=>`${e} is t\
here already, but does not run this part of Tinjau. Rename it, and run \`tinjau init\` again.`,"init.workflow.split":({path:e,review:t})=>`Split ${e}. After 60 quiet days GitHub may disable a file tha\
t has a schedule, and the check with it.
Delete \`schedule\`, \`workflow_dispatch\` and the job \`review\` from it. Then \`tinjau init\` writes ${t}.`}});var Km,Lk,Pk=k(()=>{"use strict";Km="`## [2026-12-25T08:30:00Z] start`",Lk={"worklog.removed":({id:e,status:t})=>`The worklog of ${e} is gone, and the task is ${t}.`,"worklog.removed.hint":"Put it bac\
k. A worklog may be removed once its task is complete on the target branch.","worklog.entry":({heading:e})=>`The entry "${e}"`,"worklog.moved":({heading:e})=>`The entry "${e}" was moved above an older\
 one.`,"worklog.gone":({heading:e,text:t})=>`The entry "${e}" is gone: "${t}".`,"worklog.edited.hint":"Put it back as it was. To correct it, add an entry below.","worklog.notClosed":({heading:e})=>`Th\
e entry "${e}" has no close just before it.`,"worklog.notClosed.hint":"Close the task with a summary, then complete it.","worklog.unknownKind":({heading:e})=>`The entry "${e}" is of no known kind.`,"w\
orklog.unknownKind.hint":({kinds:e})=>`The kinds are ${e.join(", ")}.`,"worklog.noDate":({heading:e})=>`The entry "${e}" has no real date.`,"worklog.noDate.hint":`Write the heading like ${Km}.`,"workl\
og.beforeStart":({heading:e})=>`The entry "${e}" comes before the start.`,"worklog.beforeStart.hint":`Begin the worklog with ${Km}.`,"worklog.empty":({heading:e})=>`The entry "${e}" is empty.`,"worklo\
g.empty.hint":({kind:e})=>`Write ${e==="close"?"the summary":"what happened"} below the heading.`,"worklog.conflict":"The file has merge conflict markers.","worklog.conflict.hint":"Run `tinjau resolve\
`.","worklog.unclosed":"A code fence or comment is left open.","worklog.unclosed.hint":"Close it, or it hides every later entry.","worklog.badName":"The file's name is no valid task id.","worklog.noEn\
try":"The worklog has no entry.","worklog.noEntry.hint":`Begin it with ${Km}.`,"secret.inFile":({kind:e})=>`The text has ${e}.`,"secret.inFile.hint":"Take it out, of the branch's commits too, and revo\
ke it if it was pushed.","secret.inMessage":({kind:e})=>`The message has ${e}.`,"secret.inMessage.hint":"Reword the message, and revoke the secret if it was pushed.","secret.keep":"Keep it in a memory\
 of the category `credentials`, which git never sees, and name that key instead.","secret.refused":({field:e,kind:t})=>`"${e}" has ${t}, so nothing was written.`,"secret.nameKey":"Name its key instead\
.","secret.kind.stored":({key:e})=>`the credential ${e}`,"secret.kind.password":"a password","secret.kind.aws":"an AWS key","secret.kind.key":"a key or token","secret.kind.authorization":"an authoriza\
tion token","secret.kind.urlPassword":"a password in a URL","secret.kind.accessToken":"an access token","secret.kind.jwt":"a JSON Web Token","secret.kind.privateKey":"a private key","secret.kind.npm":"\
an npm token","secret.kind.slack":"a Slack token","secret.kind.sendgrid":"a SendGrid key","secret.kind.shopify":"a Shopify key","secret.kind.github":"a GitHub token","secret.kind.openai":"an OpenAI ke\
y","secret.kind.anthropic":"an Anthropic key","secret.kind.linear":"a Linear key","secret.kind.1password":"a 1Password token","repeat.found":({name:e,other:t,title:n,status:i})=>`${e} nearly repeats ${t}\
 ("${n}"), which ${i?`ended as ${i}`:"is still active"}.`,"repeat.found.hint":({place:e,other:t})=>`Read ${e}. If this builds on it or replaces it, cite ${t} in the reason.`}});var Mk,Dk=k(()=>{"use strict";Mk={"task.status.open":"open","task.status.closed":"closed","task.status.complete":"complete","task.notStarted":({id:e})=>`The task ${e} has not started.`,"task.startedAl\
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
 if it was pushed."}});var jk,Fk=k(()=>{"use strict";jk={"logs.theLog":"The log","logs.joined":({name:e})=>`${e} has its fields joined into one paragraph.`,"logs.joined.hint":"Put each field on a line of its own. If Prettie\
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
.emptyText":({field:e})=>`The ${e} is empty.`,"logs.longText":({field:e})=>`The ${e} is larger than 1 MB.`,"logs.longText.fix":"Keep the part that matters."}});var qk,Bk=k(()=>{"use strict";qk={"notes.help":"note what you saw of a decision; with --review, it is still right until then","notes.help.id":"an id such as ads-001","notes.help.text":'what you saw, i\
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
o reason was noted.","outcomes.none":"No decision has ended yet.","outcomes.howToJudge":'Judge one with `tinjau note ID "what happened" --outcome met`, or missed, or mixed.'}});var DD,Br,qr,Zm,jD,Uk,Wk=k(()=>{"use strict";DD=["Jan","Feb","Mar","Apr","May","Jun","Jul","Aug","Sep","Oct","Nov","Dec"],Br=e=>e.toLocaleString("en"),qr=(e,t,n=`${t}s`)=>`${Br(e)} ${e===1?t:n}`,Zm=e=>qr(
e,"entry","entries"),jD=e=>Object.entries(e).flatMap(([t,n])=>n>0?`${Br(n)} ${t}`:[]).join(", "),Uk={"page.help":"write one HTML page of all decisions, their watches, what is due and how they turned o\
ut","page.help.out":"where to write it","page.out.notAFile":"Name a file, such as site/index.html.","page.out.notWritten":({file:e,cause:t})=>`${e} was not written: ${t}.`,"page.out.fix":"Give --out t\
he name of a new file, or of an HTML file to replace.","page.out.folder":"it is a folder","page.out.link":"it is a symbolic link","page.out.special":"it is no ordinary file","page.out.notHtml":"it is \
a file that is not HTML","page.heading":"Decisions in","page.summary":({decisions:e,domains:t,active:n})=>`${qr(e,"decision")} in ${qr(t,"domain")}, ${Br(n)} active.`,"page.asOf":({date:e})=>`As of ${e}\
.`,"page.sections":"Sections","page.footer":"Made by `tinjau report` from the files in the repository.","page.toTop":"Back to the top","page.more":({count:e})=>`${Br(e)} more`,"page.fullText":"Full te\
xt","page.month":({number:e})=>DD[e-1]??"","page.quarter":({number:e})=>`Q${e}`,"page.empty":"No decisions yet","page.empty.init":"`tinjau init` sets Tinjau up, and finds the records that a repository\
 already has.","page.empty.add":'To add the first decision, run `tinjau add ads`, with your own subject in the place of "ads". It asks what you decided, why, what you expect, when to look again, and w\
hat would make you cancel it.',"page.due.met":"Watch met","page.due.unknown":"Watch unknown","page.due.overdue":"Overdue","page.due.next":"Due next","page.due.unread":"Unread","page.status.active":"Ac\
tive","page.status.kept":"Kept","page.status.rule":"Standing rule","page.status.done":"Done","page.status.superseded":"Superseded","page.status.cancelled":"Cancelled","page.status.archived":"Archived",
"page.status.undecided":"Undecided","page.status.none":"No status","page.outcome.met":"Met","page.outcome.missed":"Missed","page.outcome.mixed":"Mixed","page.outcome.unjudged":"Unjudged","page.glance":"\
At a glance","page.glance.met":"The cancel condition has come true, and waits for an answer.","page.glance.met.none":"No watched condition has come true.","page.glance.unknown":"These could not be che\
cked.","page.glance.unknown.none":"Every watch could be checked.","page.glance.overdue":"Still active after the review month.","page.glance.overdue.none":"No review month has been missed.","page.glanc\
e.noMonths":"No active decision names a review month.","page.glance.next":({month:e})=>`To review by the end of ${e}.`,"page.glance.next.none":"No review lies ahead.","page.glance.unread":({count:e,cycle:t,
hasReceipts:n})=>`No recorded read in ${qr(e,t)} or more.${n?"":" No receipt is committed yet."}`,"page.glance.unread.none":"No decision counts as unread.","page.glance.review":({date:e})=>`review ${e}`,
"page.glance.touched":({date:e})=>`since ${e}`,"page.watches":"Watches","page.watches.lead":"Cancel conditions that Tinjau checks. A red mark is a period in which the condition holds, and a hollow one\
 does not count.","page.watch.met":"Met","page.watch.not-met":"Not met","page.watch.unknown":"Unknown","page.watch.figures":"Figures and their files","page.watch.threshold":({figure:e})=>`Threshold: ${e}`,
"page.watch.movingThreshold":"Threshold: the row that it is compared with","page.watch.chart":({count:e,threshold:t})=>`A chart of ${qr(e,"figure")}. ${t}.`,"page.timeline":"Timeline","page.timeline.l\
ead":"Each mark is a decision, at the time it was made. A curve leads to the one that took its place.","page.timeline.undated":({count:e})=>`Left out for want of a date: ${Zm(e)}.`,"page.timeline.skip":"\
Skip the timeline's marks","page.timeline.label":"Decisions by domain and date","page.timeline.today":"Today","page.timeline.overflow":"More than fit","page.changes":"Changes of course","page.changes.\
superseded":"superseded by","page.changes.cancelled":"cancelled","page.changes.noReason":"No reason was noted.","page.rules":"Standing rules","page.rules.short":"Rules","page.rules.lead":"Rules that h\
old until they are withdrawn, each with the decision that it came from.","page.outcomes":"Track record","page.outcomes.short":"Outcomes","page.outcomes.lead":"Whether the decisions that have ended did\
 what was expected of them.","page.outcomes.unjudged":'No ended decision has been judged yet. Judge one with `tinjau note ID "what you saw" --outcome met`.',"page.outcomes.log":"By log","page.outcomes\
.kind":"By kind","page.outcomes.misses":"What missed, and why","page.reads":({cycle:e})=>`Reads by ${e}`,"page.reads.short":"Reads","page.reads.lead":"Active decisions with a receipt, a note, or a cit\
ation in a commit, worklog or decision. Other reading leaves no trace.","page.reads.noneActive":"No decision is active.","page.reads.none":"No recorded read","page.reads.some":"Some to all read","page\
.reads.idle":"No commits, so not counted","page.reads.week":({date:e})=>`week of ${e}`,"page.reads.cell":({cycle:e,read:t,existing:n})=>`${e}: ${Br(t)} of ${Br(n)} read`,"page.reads.active":({count:e})=>`${Br(
e)} active`,"page.reads.in":({cycles:e})=>`Read in ${e.join(", ")}`,"page.cost":"Cost to read","page.cost.short":"Cost","page.cost.lead":"Opening a log costs all of it, while `tinjau read` prints the \
active part. A token is taken as four bytes.","page.cost.none":"Every entry is in an archive.","page.cost.log":"Log","page.cost.active":"Active","page.cost.activeTokens":"Tokens, active","page.cost.to\
kens":"Tokens, whole","page.cost.size":"Size","page.cost.all":"All logs","page.tasks":"Tasks","page.tasks.lead":({open:e,closed:t,complete:n})=>`From the worklogs: ${jD({open:e,closed:t,complete:n})}.`,
"page.tasks.none":"None yet. `tinjau task start` begins one.","page.task.open":"Open","page.task.closed":"Closed","page.task.complete":"Complete","page.task.steps":({count:e,last:t})=>`${qr(e,"step")}${t?
`, the last on ${t}`:""}`,"page.task.goal":"Goal","page.task.error":"Last error","page.task.summary":"Summary","page.task.passed":({command:e})=>`${e} failed, and has since passed.`,"page.task.earlier":({
count:e})=>qr(e,"earlier line"),"page.entries":"Every entry","page.entries.short":"Entries","page.entries.lead":"Newest first, archives included.","page.entries.count":({count:e})=>Zm(e),"page.filter.\
search":"Search","page.filter.placeholder":"Search ids, titles and text (press /)","page.filter.domain":"Domain","page.filter.domain.any":"All domains","page.filter.status":"Status","page.filter.statu\
s.any":"Any status","page.filter.due":"Due","page.filter.due.any":"Due or not","page.filter.clear":"Clear","page.filter.nothing":"No entry matches.","page.filter.title":"Matching entries","page.filter\
.lead":({filters:e})=>`Only those that match this filter. ${e}.`,"page.filter.tally":({shown:e,count:t})=>`${e} of ${Zm(t)}`,"page.filter.linked":"It does not match the filter, and is shown because a \
link led here.","page.field.id":"Id","page.field.rule":"Rule","page.field.why":"Why","page.field.expect":"Expect","page.field.cancelIf":"Cancel if","page.field.watch":"Watch","page.field.review":"Revi\
ew","page.field.status":"Status","page.field.outcome":"Outcome","page.field.paths":"Paths","page.field.lastRead":"Last read","page.field.keptFrom":"Continues","page.field.keptAs":"Goes on as","page.fi\
eld.supersedes":"Supersedes","page.field.supersededBy":"Superseded by","page.field.notes":"Notes"}});var Hk,Kk,Zk=k(()=>{"use strict";Hk=(e,t)=>e.join(", ")+(t>e.length?` and ${t-e.length} more`:""),Kk={"records.format.fields":"a log","records.format.free":"a free-form log","records.format.adr":"a fo\
lder of ADRs","records.newestFirst":({format:e})=>`${e}, newest first`,"records.noLog":({places:e})=>`No decision log found. Looked in ${e.join(", ")}.`,"records.noEntries":({files:e,more:t})=>`No dec\
ision log with an entry found: ${e.join(", ")}${t?" and others":""} had none. \`tinjau add\` writes the first.`,"records.unread.source":({path:e,kind:t})=>`${e} looks like ${t}, and is not checked. \`t\
injau init\` puts it in the config.`,"records.unread.markup":({paths:e,count:t})=>`Not checked, since records are read in Markdown, reStructuredText and AsciiDoc only: ${Hk(e,t)}.`,"records.unread.nam\
e":({paths:e,count:t})=>`Not checked, since a record's file name needs a number or a day, as in 0007-title.md: ${Hk(e,t)}.`,"records.markupNotWritable":({id:e,markup:t})=>`${e} is written in ${t}, whi\
ch Tinjau reads but does not write.`,"records.statusNotWritable":({id:e})=>`${e} states several statuses, and Tinjau cannot tell where a new one belongs.`,"records.notWritable.hint":({path:e,word:t})=>`\
Open ${e} and set its status to "${t}" yourself.`,"records.status.active":"active","records.status.done":"done","records.status.cancelled":"cancelled","records.status.superseded":"superseded","records\
.status.supersededBy":({id:e})=>`superseded by ${e}`,"records.status.none":"without a status"}});var Gk,Vk=k(()=>{"use strict";Gk={"resolve.help":"merge logs, notes, worklogs and Unreleased items, during or just after a merge or rebase","resolve.noMerge":"There is no merge or rebase under way, an\
d none has just finished without stopping.","resolve.noMerge.fix":"Run this when git stops at a conflict, or straight after `git merge` or `git rebase`.","resolve.unknownEntry":({path:e,title:t})=>`${e}\
 has an entry that neither side of the merge has: ${t}.`,"resolve.changedSinceCommit":({path:e})=>`${e} has changed since the merge was committed.`,"resolve.editedSince":({path:e})=>`${e} was edited d\
uring the merge, on lines that \`resolve\` has to change.`,"resolve.typedSince":({path:e,line:t})=>`${e} has a line that was written during the merge, and \`resolve\` would lose it: ${t}`,"resolve.inT\
heWay.fix":"Nothing was changed. Keep a copy of that work and undo it, run `tinjau resolve`, then do it again.","resolve.leftOut":({title:e})=>`The rebase left out ${e}, which a merge of its two ends \
would bring back.`,"resolve.leftOut.fix":"Run `tinjau check`: it names a doubled id, and a free one to use.","resolve.bothChanged":"Both sides changed the same text.","resolve.bothEdited":({name:e})=>`${e}\
 was edited on both sides.`,"resolve.twoStatuses":({name:e,one:t,other:n})=>`${e} is ${t} on one side and ${n} on the other.`,"resolve.renumbered":({old:e,title:t,id:n})=>`${e} was taken on both sides\
: "${t}" is now ${n}.`,"resolve.merged":({path:e})=>`Merged ${e}.`,"resolve.removed":({path:e})=>`Removed ${e}.`,"resolve.left":({path:e,conflict:t})=>`Left for you in ${e}: ${t}`,"resolve.next.settle":({
next:e})=>`Keep one side between the conflict markers, \`git add\` the file, then run \`${e}\`.`,"resolve.next.commit":({next:e})=>`The logs are merged and staged. Settle any other files, then run \`${e}\
\`.`,"resolve.next.stage":({next:e})=>`The logs are merged, but not staged: the git directory is read-only here. Where it is not, run \`tinjau resolve\` again or \`git add\` the files, then \`${e}\`.`,
"resolve.asItShouldBe":"The logs are merged as they should be."}});var Ll,Yk,Jk=k(()=>{"use strict";Gi();Ll=e=>ee(e,"active entry","active entries"),Yk={"list.help":"list the active decisions","list.help.all":"add those that have ended or are archived","list.review":({
month:e})=>`review ${e}`,"list.standingRule":"standing rule","list.keptAs":({id:e})=>`kept as ${e}`,"list.archived":"archived","list.count":({count:e})=>`${ee(e,"entry","entries")}.`,"list.activeCount":({
count:e})=>`${Ll(e)}.`,"review.help":"say which decisions are due, have a cancel condition that is met, or have no recorded read","review.help.ask":"go through them one by one, and take an answer for \
each","review.logLeftOut":"Its entries are left out.","review.fileLeftOut":"It is left out.","review.noReceipt":({path:e})=>`${e} is no receipt of version 1, and was ignored.`,"review.shallow":"This c\
lone is shallow, so unread entries may be missed. Run `git fetch --unshallow`.","review.met":"Cancel condition met","review.overdue":"Past their review month","review.dueNow":"Due this month","review.\
howToAnswer":"Answer each with `tinjau note`, `done` or `cancel`, or let `tinjau review --ask` guide you.","review.unknown":"Watches that cannot be checked","review.notMet":"Watched, and not met","rev\
iew.unread":"No recorded read","review.since":({date:e})=>`since ${e}`,"review.wholeLog":"That is the whole log. If nobody needs it, `tinjau retire` ends it.","review.neverRead":"Nobody reads this log\
, though others are read. Read it, or end it with `tinjau retire`.","review.howToRead":"`tinjau read` prints entries and records the read.","review.count":({count:e,overdue:t,unread:n})=>`${Ll(e)}: ${t}\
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
e")}: \`tinjau why ${t}\``,"read.leftOut":({count:e,names:t})=>`${Ll(e)} left out for the budget, and not read${t&&`: ${t}`}.`,"read.pastLimit":({count:e})=>`An agent sees only about 30,000 characters\
, so ${Ll(e)} after those got no receipt. Run \`tinjau read\` again to get the rest first.`,"read.readOnly":"Nothing can be written here, so this read was not recorded.","briefing.opening":"This repos\
itory keeps its decisions, worklogs and memories with Tinjau. This is an index of them.","briefing.count":({count:e,overdue:t,unread:n})=>`It has ${ee(e,"active decision")}. Due: ${t} overdue, ${n} wi\
th no recorded read.`,"briefing.howToRead":"`tinjau read [LOG]` prints the decisions of a log in full, with their reasons, and records the read.","briefing.howToRecall":"`tinjau task show TASK` prints\
 a task's hand-over, and `tinjau memory get KEY` a whole memory.","briefing.decisions":"Active decisions:","briefing.overdue":({month:e})=>`overdue since ${e} ended`,"briefing.dueNow":"due this month",
"briefing.unread":"no recorded read","why.help":"tell the story of the decisions behind an id, a path, a URL or some words","why.help.query":"an id, a path, a URL, some words or a whole question","why\
.noQuery":"There is nothing to look for.","why.noQuery.fix":"Give an id, a path or some words.","why.nothing":"No decision or rule matches. Try fewer words, or a part of one.","why.more":({count:e})=>`${ee(
e,"more decision matches","more decisions match")}. Add a word to narrow it down.`,"why.goesOn":({ids:e})=>`This is one decision, carried on as ${e.join(", then ")}.`,"why.before":({text:e,date:t})=>`\
Until ${t}: ${e}`,"why.moreCiting":({count:e})=>`${ee(e,"more entry cites","more entries cite")} it.`,"why.memories":"In memory:","why.tasks":"In worklogs:","why.label.why":"why","why.label.expect":"e\
xpect","why.label.review":"review","why.label.cancelIf":"cancel if","why.label.paths":"paths","why.label.status":"status","why.label.outcome":"outcome","why.label.rule":"rule","why.label.notes":"notes",
"why.label.citedBy":"cited by","why.label.added":"added","why.label.kept":"kept","why.label.ended":"ended"}});var Xk,Qk=k(()=>{"use strict";Xk={"server.error":({problem:e})=>`error: ${e}`,"http.help":"serve memories and worklogs by HTTP on 127.0.0.1, to callers that send TINJAU_TOKEN","http.help.port":"0 take\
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
nds."}});var Yt,Gm,Vm,ex,FD,tx,nx=k(()=>{"use strict";Yt=({path:e,line:t})=>t===null?e:`${e}:${t}`,Gm=e=>e.map(t=>`"${t}"`).join(", "),Vm=e=>new Intl.DateTimeFormat("en-GB",{day:e,month:"long",year:"numeric",timeZone:"\
UTC"}),ex=e=>e.toLocaleString("en",Math.abs(e)<1?{maximumSignificantDigits:6}:{maximumFractionDigits:4}),FD={above:"is above",below:"is below",atLeast:"is at least",atMost:"is at most"},tx={"watch.hel\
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
 has the markers of a merge conflict. Export the file again.`,"watch.openQuote":e=>`${Yt(e)} has a quotation mark that is not closed properly. Export the file again.`,"watch.badJson":e=>`${Yt(e)} is n\
ot valid JSON, or is nested too deeply. Export the file again.`,"watch.noFigures":({path:e})=>`${e} has no rows of figures under such a column. Check the export.`,"watch.no.column":({path:e,name:t,nearest:n})=>`${e}\
 has no column "${t}". The nearest is "${n}". Correct the name, or export that column.`,"watch.no.row":({path:e,name:t,nearest:n})=>`${e} has no row "${t}". The nearest is "${n}". Correct the name, or\
 export that row.`,"watch.rowElsewhere":e=>`The row "${e.name}" is in the table that starts at ${Yt(e)}, which has no column "${e.column}". If that line is no header, put a figure or "--" in it.`,"wat\
ch.noRowFor":({path:e,names:t})=>`${e} has no row ${t.length>0?`with ${Gm(t)} `:""}for its newest period. Check the names and the export.`,"watch.noFigureFor":({column:e,period:t})=>`There is no figur\
e of "${e}" for ${t}. Add an export for that period.`,"watch.cell.blank":e=>`"${e.column}" is blank at ${Yt(e)}, and a blank is not zero. Add an export that has the figure.`,"watch.cell.notANumber":e=>`\
"${e.column}" at ${Yt(e)} is "${e.cell}", which is not a number. Export plain numbers.`,"watch.cell.twoReadings":e=>`"${e.cell}" at ${Yt(e)} could be thousands or a fraction, and the file's other numb\
ers do not settle it. Export it without thousands separators, or with a column that has decimals.`,"watch.cell.shifted":e=>`The row at ${Yt(e)} has more or fewer cells than the header, so its figures \
may stand in the wrong columns. Export the file again.`,"watch.cellAt":e=>`"${e.cell}" at ${Yt(e)}`,"watch.disagree":({first:e,second:t})=>`Two figures match and they differ: ${e} and ${t}. Name the r\
ow or the files more exactly, as in: of "/mugs/", "Brand".`,"watch.disagree.undated":({first:e,second:t})=>`Two files have different figures and no date: ${e} and ${t}. Name each file after its month,\
 such as 2027-04.csv. A folder's name does not count.`,"watch.date.unclear":e=>`The date "${e.cell}" at ${Yt(e)} could have the day or the month first, and the other dates do not settle it. Export dat\
es like 2027-04-03.`,"watch.date.unreadable":e=>`"${e.cell}" at ${Yt(e)} is not a date that Tinjau can read. Export dates like 2027-04-03, and months like 2027-04.`,"watch.unclearRange":({path:e})=>`I\
t is not clear which period ${e} covers. Name the file after its month or its two days, such as 2027-04.csv.`,"watch.undatedAmongDated":({path:e})=>`${e} has a figure with no date, while the others ha\
ve one. Export it with a date range, or leave it out of the watch.`,"watch.percentInFile":e=>`"${e.column}" at ${Yt(e)} is a percentage (${e.cell}), but what it is compared with is not. Add % to the n\
umber in the watch.`,"watch.percentInWatch":e=>`"${e.column}" at ${Yt(e)} has no % sign, but is compared with a percentage. Write the number as the file does, such as 0.05 for 5%.`,"watch.boundTooWide":e=>`\
The export gives only a bound for the comparison of "${e.cell}" at ${Yt(e)}, which does not decide it. Watch a column with exact figures.`,"watch.otherUnit":({period:e,unit:t})=>`The watch counts ${t}\
, but an export covers ${e}. Tinjau adds no figures up: export by ${t}, or write "periods".`,"watch.unit.day":"days","watch.unit.week":"weeks","watch.unit.month":"months","watch.needsDates":'The watch\
 counts periods, but no date was found. Name each export after its month, such as 2027-04.csv, or leave out "for".',"watch.stale":({period:e,path:t})=>`The newest figures are for ${e}${t&&` (${t})`}, \
which is too long ago. Add a newer export.`,"watch.notAsked":({name:e})=>`Only the GitHub Action asks GitHub about ${e}. See its scheduled review.`,"watch.upstream.hidden":({name:e})=>`GitHub does not\
 show ${e}. Check the name, and that the token may read it.`,"watch.upstream.notAPull":({name:e})=>`${e} is an issue, which cannot be merged. Write "is closed".`,"watch.upstream.deleted":({name:e})=>`${e}\
 was deleted. Watch something else.`,"watch.upstream.failed":({name:e,cause:t})=>`Looking up ${e} failed (${t}). The next run tries again.`,"watch.upstream.noVersions":({name:e})=>`The releases and ta\
gs of ${e} do not show which version is its newest. Watch an issue or a pull request instead.`,"watch.upstream.closed":({name:e})=>`${e} was closed.`,"watch.upstream.notPlanned":({name:e})=>`${e} was \
closed as not planned.`,"watch.upstream.duplicate":({name:e})=>`${e} was closed as a duplicate.`,"watch.upstream.unmerged":({name:e})=>`${e} was closed without being merged.`,"watch.upstream.merged":({
name:e})=>`${e} was merged.`,"watch.upstream.released":({name:e,tag:t})=>`${e} has released ${t}.`,"watch.period.none":"no date","watch.period.day":({start:e})=>Vm("numeric").format(Date.parse(e)),"wa\
tch.period.month":({start:e})=>Vm().format(Date.parse(e)),"watch.period.range":({start:e,end:t})=>Vm("numeric").formatRange(Date.parse(e),Date.parse(t)).replace(/\s/g," "),"watch.figure":({value:e,percent:t})=>ex(
e)+(t?"%":""),"watch.figure.unknown":"no figure","watch.reading":({figure:e,period:t})=>`${e} for ${t}`,"watch.decidedBy":({reading:e,column:t,rows:n,cell:i})=>`${e} (but "${t}" ${n.length>0?`of ${Gm(
n)} `:""}is ${i})`,"watch.readingAt":e=>`${e.reading}${e.threshold?`, against ${e.threshold}`:""}: ${e.holds===null?"unknown":e.holds?"the condition holds":"the condition does not hold"}${e.place?` (${e.
place})`:""}.`,"watch.uncounted.answered":"A review has answered that.","watch.uncounted.early":"That is from before the watch starts, so it does not count.","watch.uncounted.running":"That period is \
not over, so it does not count yet.","watch.uncounted.cutShort":"The export covers only part of that period, so it does not count.","watch.heading":({name:e,text:t})=>`${e} watches: ${t}`,"watch.met":({
readings:e,streak:t})=>t===0?"Met.":`Met${t>e.length?` in ${t} periods, ending with`:":"} ${e.join(", ")}.`,"watch.notMet":"Not met.","watch.notMet.progress":({streak:e,needed:t})=>`Not met: ${e} of ${t}\
.`,"watch.neverAdjacent":"No period in the exports starts the day after another ends, so there can be no run. Monthly figures need a column called Month, or files named like 2027-04.csv.","watch.newes\
t":({reading:e})=>`Newest: ${e}.`,"watch.unknown":({reason:e})=>`Unknown. ${e}`,"watch.howToAnswer":({id:e})=>`End it with \`tinjau cancel ${e} --because "\u2026"\`. If it is still right: \`tinjau note ${e}\
 "\u2026" --review +3m\`.`,"watch.saidBack":e=>`Tinjau will tell you when ${e.tests.join(` ${e.join} `)}`+(e.needed>1?`, for ${e.needed} ${e.unit??"period"}s in a row`:e.unit?`, for one ${e.unit}`:"")+
(e.from?`, from ${e.from}.`:"."),"watch.test.figure":e=>`"${e.column}" ${e.rows.length>0?`of ${Gm(e.rows)} `:""}in ${e.files} ${FD[e.comparison]} ${e.limit}`,"watch.test.row":({row:e,times:t})=>`${t===
1?"":`${ex(t)} times `}that of "${e}"`,"watch.test.closed":({name:e})=>`${e} is closed`,"watch.test.merged":({name:e})=>`${e} is merged`,"watch.test.released":({name:e,version:t})=>`${e} has released ${t}\
 or later`,"watch.newestAt":e=>`The newest figure is ${e.reading} (${Yt(e)}).`,"watch.noDateFound":"No date was found for it, so Tinjau cannot tell when it is out of date.","watch.cannotCheckYet":({reason:e})=>`\
The watch cannot be checked yet. ${e}`,"watch.metAlready":"If the decision is still right, answer that with a note that has a review month.","watch.loneRate":'Exports give a rate of 0% where there wer\
e no clicks, which would meet this watch. Add a second test, such as: and "Clicks" is at least 30'}});var ix,rx,sx=k(()=>{"use strict";ix=e=>`${e} ${e===1?"entry":"entries"}`,rx={"writing.help.add":"record a decision and print its id; in a terminal, asks for what is missing","writing.help.newLog":"a p\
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
 See whether this rule holds without it: ${n}`,"writing.archived":({count:e,names:t})=>`Archived ${ix(e)}: ${t.join(", ")}.`,"writing.noneToArchive":"No ended entry is left in a log.","writing.notMove\
d":"ADRs and the entries of free-form logs are not moved.","writing.retired":({path:e,count:t,archive:n})=>`Retired ${e}: ${ix(t)} moved to ${n}.`,"writing.noneToRetire":({path:e})=>`${e} has no entri\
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
inish.","writing.lockBlocked":({path:e})=>`${e} is where Tinjau keeps a lock, but it is no folder.`,"writing.lockBlocked.fix":"Delete it."}});var qD,Ym,ox=k(()=>{"use strict";lk();dk();mk();gk();wk();kk();$k();Sk();Ak();Tk();Nk();Ik();Pk();Dk();Fk();Bk();Wk();Zk();Vk();Jk();Qk();nx();sx();qD={__proto__:null,...ck,...uk,...pk,...yk,...vk,...xk,
..._k,...Ok,...Rk,...zk,...Mk,...jk,...qk,...Uk,...Kk,...Gk,...Yk,...hk,...Ck,...Lk,...Xk,...tx,...rx},Ym=qD});var Jm=M((XQ,ax)=>{ax.exports=require("./indonesian.cjs")["src/core/messages/id/index.ts"]()});var Ss={};jt(Ss,{default:()=>cx.default});var cx,lx=k(()=>{Be(Ss,ze(Jm()));cx=ze(Jm())});function ux(e,t){let n=(i,r)=>{let{id:s,values:o}=typeof i=="string"?{id:i,values:r}:i,a=t[s];return typeof a=="string"?a:a(ak(o,{text:String,message:n}))};return Object.assign(n,{language:e})}var dx,
BD,px,Xm=k(()=>{"use strict";ox();U();dx=ux("en",Ym),BD={en:()=>Promise.resolve(Ym),id:async()=>(await Promise.resolve().then(()=>(lx(),Ss))).id},px=async e=>ux(e,await BD[e]())});function Pl(e){return e instanceof re?aa(e.problem,e.fix):_s(e instanceof Error?e.message.trim():String(e))}var re,Ot=k(()=>{"use strict";U();Xm();re=class extends Error{constructor(n,i,r){super(dx(n));
this.problem=n;this.fix=i;this.field=r}problem;fix;field}});function la(e){if(Jt(e))return e;let{path:t,bytes:n}=e;try{return{path:t,text:UD.decode(n)}}catch{return Vi(t,"notUtf8")}}var Es,Ce,Jt,Vi,UD,Ft=k(()=>{"use strict";U();Es=20*1024*1024,Ce=e=>"text"in e,
Jt=e=>"problem"in e,Vi=(e,t)=>({path:e,problem:y(`file.${t}`,{path:e}),fix:y(`file.${t}.fix`)}),UD=new TextDecoder("utf-8",{fatal:!0,ignoreBOM:!0})});function Qm(e){try{return(0,In.lstatSync)(e,{throwIfNoEntry:!1})}catch(t){if(t.code==="ENOTDIR")return;throw t}}function Cs(e,t){let n=ef(e,t);return n&&la(n)}function ef(e,t){let n=Qm((0,Ur.join)(e.root,
t));return!n||n.isDirectory()?null:n.isSymbolicLink()?Vi(t,"isLink"):n.size>Es?Vi(t,"tooLarge"):{path:t,bytes:(0,In.readFileSync)((0,Ur.join)(e.root,t))}}function WD(e){if(Ce(e))return e;throw new re(
e.problem,e.fix)}function As(e){let t=(0,In.statSync)(e,{throwIfNoEntry:!1});if(!t||t.isDirectory())throw new re(y("file.missing",{path:e}),y("file.missing.fix"));let n=Vi(e,"tooLarge");return WD(t.size>
Es?n:la({path:e,bytes:(0,In.readFileSync)(e)}))}var In,Ur,mx,Ml,fx,Os=k(()=>{"use strict";In=require("node:fs"),Ur=require("node:path");Ot();Ft();U();mx=(e,t)=>Qm((0,Ur.join)(e.root,t))?.isDirectory()===
!1,Ml=(e,t)=>Qm((0,Ur.join)(e.root,t))?.isDirectory()?(0,In.readdirSync)((0,Ur.join)(e.root,t)):[],fx=(e,t)=>(0,In.existsSync)((0,Ur.join)(e.gitDir,t))});function hx(e,t="."){let n=(0,ki.dirname)(e);return(0,Ts.existsSync)((0,ki.join)(n,t))?n:n===e?null:hx(n,t)}function gx(e,t){let n=hx(e,".git");return n!==null&&(0,Ts.existsSync)((0,ki.join)(n,t))?(0,Ts.readFileSync)(
(0,ki.join)(n,t),"utf8"):""}var Ts,ki,bx=k(()=>{"use strict";Ts=require("node:fs"),ki=require("node:path")});var tf=M(Rs=>{"use strict";Rs.__esModule=!0;Rs.distance=Rs.closest=void 0;var xi=new Uint32Array(65536),HD=function(e,t){for(var n=e.length,i=t.length,r=1<<n-1,s=-1,o=0,a=n,c=n;c--;)xi[e.charCodeAt(c)]|=
1<<c;for(c=0;c<i;c++){var l=xi[t.charCodeAt(c)],u=l|o;l|=(l&s)+s^s,o|=~(l|s),s&=l,o&r&&a++,s&r&&a--,o=o<<1|1,s=s<<1|~(u|o),o&=u}for(c=n;c--;)xi[e.charCodeAt(c)]=0;return a},KD=function(e,t){for(var n=t.
length,i=e.length,r=[],s=[],o=Math.ceil(n/32),a=Math.ceil(i/32),c=0;c<o;c++)s[c]=-1,r[c]=0;for(var l=0;l<a-1;l++){for(var u=0,d=-1,p=l*32,m=Math.min(32,i)+p,f=p;f<m;f++)xi[e.charCodeAt(f)]|=1<<f;for(var c=0;c<
n;c++){var h=xi[t.charCodeAt(c)],b=s[c/32|0]>>>c&1,v=r[c/32|0]>>>c&1,x=h|u,E=((h|v)&d)+d^d|h|v,S=u|~(E|d),R=d&E;S>>>31^b&&(s[c/32|0]^=1<<c),R>>>31^v&&(r[c/32|0]^=1<<c),S=S<<1|b,R=R<<1|v,d=R|~(x|S),u=S&
x}for(var f=p;f<m;f++)xi[e.charCodeAt(f)]=0}for(var L=0,B=-1,z=l*32,P=Math.min(32,i-z)+z,f=z;f<P;f++)xi[e.charCodeAt(f)]|=1<<f;for(var C=i,c=0;c<n;c++){var h=xi[t.charCodeAt(c)],b=s[c/32|0]>>>c&1,v=r[c/
32|0]>>>c&1,x=h|L,E=((h|v)&B)+B^B|h|v,S=L|~(E|B),R=B&E;C+=S>>>i-1&1,C-=R>>>i-1&1,S>>>31^b&&(s[c/32|0]^=1<<c),R>>>31^v&&(r[c/32|0]^=1<<c),S=S<<1|b,R=R<<1|v,B=R|~(x|S),L=S&x}for(var f=z;f<P;f++)xi[e.charCodeAt(
f)]=0;return C},yx=function(e,t){if(e.length<t.length){var n=t;t=e,e=n}return t.length===0?e.length:e.length<=32?HD(e,t):KD(e,t)};Rs.distance=yx;var ZD=function(e,t){for(var n=1/0,i=0,r=0;r<t.length;r++){
var s=yx(e,t[r]);s<n&&(n=s,i=r)}return t[i]};Rs.closest=ZD});var we=M($t=>{"use strict";var nf=Symbol.for("yaml.alias"),wx=Symbol.for("yaml.document"),Dl=Symbol.for("yaml.map"),vx=Symbol.for("yaml.pair"),rf=Symbol.for("yaml.scalar"),jl=Symbol.for("yaml.seq"),$i=Symbol.
for("yaml.node.type"),GD=e=>!!e&&typeof e=="object"&&e[$i]===nf,VD=e=>!!e&&typeof e=="object"&&e[$i]===wx,YD=e=>!!e&&typeof e=="object"&&e[$i]===Dl,JD=e=>!!e&&typeof e=="object"&&e[$i]===vx,kx=e=>!!e&&
typeof e=="object"&&e[$i]===rf,XD=e=>!!e&&typeof e=="object"&&e[$i]===jl;function xx(e){if(e&&typeof e=="object")switch(e[$i]){case Dl:case jl:return!0}return!1}function QD(e){if(e&&typeof e=="object")
switch(e[$i]){case nf:case Dl:case rf:case jl:return!0}return!1}var ej=e=>(kx(e)||xx(e))&&!!e.anchor;$t.ALIAS=nf;$t.DOC=wx;$t.MAP=Dl;$t.NODE_TYPE=$i;$t.PAIR=vx;$t.SCALAR=rf;$t.SEQ=jl;$t.hasAnchor=ej;$t.
isAlias=GD;$t.isCollection=xx;$t.isDocument=VD;$t.isMap=YD;$t.isNode=QD;$t.isPair=JD;$t.isScalar=kx;$t.isSeq=XD});var ua=M(sf=>{"use strict";var lt=we(),Xt=Symbol("break visit"),$x=Symbol("skip children"),ni=Symbol("remove node");function Fl(e,t){let n=_x(t);lt.isDocument(e)?Ns(null,e.contents,n,Object.freeze([e]))===
ni&&(e.contents=null):Ns(null,e,n,Object.freeze([]))}Fl.BREAK=Xt;Fl.SKIP=$x;Fl.REMOVE=ni;function Ns(e,t,n,i){let r=Sx(e,t,n,i);if(lt.isNode(r)||lt.isPair(r))return Ex(e,i,r),Ns(e,r,n,i);if(typeof r!=
"symbol"){if(lt.isCollection(t)){i=Object.freeze(i.concat(t));for(let s=0;s<t.items.length;++s){let o=Ns(s,t.items[s],n,i);if(typeof o=="number")s=o-1;else{if(o===Xt)return Xt;o===ni&&(t.items.splice(
s,1),s-=1)}}}else if(lt.isPair(t)){i=Object.freeze(i.concat(t));let s=Ns("key",t.key,n,i);if(s===Xt)return Xt;s===ni&&(t.key=null);let o=Ns("value",t.value,n,i);if(o===Xt)return Xt;o===ni&&(t.value=null)}}
return r}async function ql(e,t){let n=_x(t);lt.isDocument(e)?await zs(null,e.contents,n,Object.freeze([e]))===ni&&(e.contents=null):await zs(null,e,n,Object.freeze([]))}ql.BREAK=Xt;ql.SKIP=$x;ql.REMOVE=
ni;async function zs(e,t,n,i){let r=await Sx(e,t,n,i);if(lt.isNode(r)||lt.isPair(r))return Ex(e,i,r),zs(e,r,n,i);if(typeof r!="symbol"){if(lt.isCollection(t)){i=Object.freeze(i.concat(t));for(let s=0;s<
t.items.length;++s){let o=await zs(s,t.items[s],n,i);if(typeof o=="number")s=o-1;else{if(o===Xt)return Xt;o===ni&&(t.items.splice(s,1),s-=1)}}}else if(lt.isPair(t)){i=Object.freeze(i.concat(t));let s=await zs(
"key",t.key,n,i);if(s===Xt)return Xt;s===ni&&(t.key=null);let o=await zs("value",t.value,n,i);if(o===Xt)return Xt;o===ni&&(t.value=null)}}return r}function _x(e){return typeof e=="object"&&(e.Collection||
e.Node||e.Value)?Object.assign({Alias:e.Node,Map:e.Node,Scalar:e.Node,Seq:e.Node},e.Value&&{Map:e.Value,Scalar:e.Value,Seq:e.Value},e.Collection&&{Map:e.Collection,Seq:e.Collection},e):e}function Sx(e,t,n,i){
if(typeof n=="function")return n(e,t,i);if(lt.isMap(t))return n.Map?.(e,t,i);if(lt.isSeq(t))return n.Seq?.(e,t,i);if(lt.isPair(t))return n.Pair?.(e,t,i);if(lt.isScalar(t))return n.Scalar?.(e,t,i);if(lt.
isAlias(t))return n.Alias?.(e,t,i)}function Ex(e,t,n){let i=t[t.length-1];if(lt.isCollection(i))i.items[e]=n;else if(lt.isPair(i))e==="key"?i.key=n:i.value=n;else if(lt.isDocument(i))i.contents=n;else{
let r=lt.isAlias(i)?"alias":"scalar";throw new Error(`Cannot replace node with ${r} parent`)}}sf.visit=Fl;sf.visitAsync=ql});var of=M(Ax=>{"use strict";var Cx=we(),tj=ua(),nj={"!":"%21",",":"%2C","[":"%5B","]":"%5D","{":"%7B","}":"%7D"},ij=e=>e.replace(/[!,[\]{}]/g,t=>nj[t]),da=class e{constructor(t,n){this.docStart=null,this.
docEnd=!1,this.yaml=Object.assign({},e.defaultYaml,t),this.tags=Object.assign({},e.defaultTags,n)}clone(){let t=new e(this.yaml,this.tags);return t.docStart=this.docStart,t}atDocument(){let t=new e(this.
yaml,this.tags);switch(this.yaml.version){case"1.1":this.atNextDocument=!0;break;case"1.2":this.atNextDocument=!1,this.yaml={explicit:e.defaultYaml.explicit,version:"1.2"},this.tags=Object.assign({},e.
defaultTags);break}return t}add(t,n){this.atNextDocument&&(this.yaml={explicit:e.defaultYaml.explicit,version:"1.1"},this.tags=Object.assign({},e.defaultTags),this.atNextDocument=!1);let i=t.trim().split(
/[ \t]+/),r=i.shift();switch(r){case"%TAG":{if(i.length!==2&&(n(0,"%TAG directive should contain exactly two parts"),i.length<2))return!1;let[s,o]=i;return this.tags[s]=o,!0}case"%YAML":{if(this.yaml.
explicit=!0,i.length!==1)return n(0,"%YAML directive should contain exactly one part"),!1;let[s]=i;if(s==="1.1"||s==="1.2")return this.yaml.version=s,!0;{let o=/^\d+\.\d+$/.test(s);return n(6,`Unsuppo\
rted YAML version ${s}`,o),!1}}default:return n(0,`Unknown directive ${r}`,!0),!1}}tagName(t,n){if(t==="!")return"!";if(t[0]!=="!")return n(`Not a valid tag: ${t}`),null;if(t[1]==="<"){let o=t.slice(2,
-1);return o==="!"||o==="!!"?(n(`Verbatim tags aren't resolved, so ${t} is invalid.`),null):(t[t.length-1]!==">"&&n("Verbatim tags must end with a >"),o)}let[,i,r]=t.match(/^(.*!)([^!]*)$/s);r||n(`The\
 ${t} tag has no suffix`);let s=this.tags[i];if(s)try{return s+decodeURIComponent(r)}catch(o){return n(String(o)),null}return i==="!"?t:(n(`Could not resolve tag: ${t}`),null)}tagString(t){for(let[n,i]of Object.
entries(this.tags))if(t.startsWith(i))return n+ij(t.substring(i.length));return t[0]==="!"?t:`!<${t}>`}toString(t){let n=this.yaml.explicit?[`%YAML ${this.yaml.version||"1.2"}`]:[],i=Object.entries(this.
tags),r;if(t&&i.length>0&&Cx.isNode(t.contents)){let s={};tj.visit(t.contents,(o,a)=>{Cx.isNode(a)&&a.tag&&(s[a.tag]=!0)}),r=Object.keys(s)}else r=[];for(let[s,o]of i)s==="!!"&&o==="tag:yaml.org,2002:"||
(!t||r.some(a=>a.startsWith(o)))&&n.push(`%TAG ${s} ${o}`);return n.join(`
`)}};da.defaultYaml={explicit:!1,version:"1.2"};da.defaultTags={"!!":"tag:yaml.org,2002:"};Ax.Directives=da});var Bl=M(pa=>{"use strict";var Ox=we(),rj=ua();function sj(e){if(/[\x00-\x19\s,[\]{}]/.test(e)){let n=`Anchor must not contain whitespace or control characters: ${JSON.stringify(e)}`;throw new Error(n)}
return!0}function Tx(e){let t=new Set;return rj.visit(e,{Value(n,i){i.anchor&&t.add(i.anchor)}}),t}function Rx(e,t){for(let n=1;;++n){let i=`${e}${n}`;if(!t.has(i))return i}}function oj(e,t){let n=[],
i=new Map,r=null;return{onAnchor:s=>{n.push(s),r??(r=Tx(e));let o=Rx(t,r);return r.add(o),o},setAnchors:()=>{for(let s of n){let o=i.get(s);if(typeof o=="object"&&o.anchor&&(Ox.isScalar(o.node)||Ox.isCollection(
o.node)))o.node.anchor=o.anchor;else{let a=new Error("Failed to resolve repeated object (this should not happen)");throw a.source=s,a}}},sourceObjects:i}}pa.anchorIsValid=sj;pa.anchorNames=Tx;pa.createNodeAnchors=
oj;pa.findNewAnchor=Rx});var af=M(Nx=>{"use strict";function ma(e,t,n,i){if(i&&typeof i=="object")if(Array.isArray(i))for(let r=0,s=i.length;r<s;++r){let o=i[r],a=ma(e,i,String(r),o);a===void 0?delete i[r]:a!==o&&(i[r]=a)}else if(i instanceof
Map)for(let r of Array.from(i.keys())){let s=i.get(r),o=ma(e,i,r,s);o===void 0?i.delete(r):o!==s&&i.set(r,o)}else if(i instanceof Set)for(let r of Array.from(i)){let s=ma(e,i,r,r);s===void 0?i.delete(
r):s!==r&&(i.delete(r),i.add(s))}else for(let[r,s]of Object.entries(i)){let o=ma(e,i,r,s);o===void 0?delete i[r]:o!==s&&(i[r]=o)}return e.call(t,n,i)}Nx.applyReviver=ma});var Yi=M(Ix=>{"use strict";var aj=we();function zx(e,t,n){if(Array.isArray(e))return e.map((i,r)=>zx(i,String(r),n));if(e&&typeof e.toJSON=="function"){if(!n||!aj.hasAnchor(e))return e.toJSON(t,n);let i={
aliasCount:0,count:1,res:void 0};n.anchors.set(e,i),n.onCreate=s=>{i.res=s,delete n.onCreate};let r=e.toJSON(t,n);return n.onCreate&&n.onCreate(r),r}return typeof e=="bigint"&&!n?.keep?Number(e):e}Ix.
toJS=zx});var Ul=M(Px=>{"use strict";var cj=af(),Lx=we(),lj=Yi(),cf=class{constructor(t){Object.defineProperty(this,Lx.NODE_TYPE,{value:t})}clone(){let t=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(
this));return this.range&&(t.range=this.range.slice()),t}toJS(t,{mapAsMap:n,maxAliasCount:i,onAnchor:r,reviver:s}={}){if(!Lx.isDocument(t))throw new TypeError("A document argument is required");let o={
anchors:new Map,doc:t,keep:!0,mapAsMap:n===!0,mapKeyWarned:!1,maxAliasCount:typeof i=="number"?i:100},a=lj.toJS(this,"",o);if(typeof r=="function")for(let{count:c,res:l}of o.anchors.values())r(l,c);return typeof s==
"function"?cj.applyReviver(s,{"":a},"",a):a}};Px.NodeBase=cf});var fa=M(Mx=>{"use strict";var uj=Bl(),dj=ua(),Is=we(),pj=Ul(),mj=Yi(),lf=class extends pj.NodeBase{constructor(t){super(Is.ALIAS),this.source=t,Object.defineProperty(this,"tag",{set(){throw new Error(
"Alias nodes cannot have tags")}})}resolve(t,n){if(n?.maxAliasCount===0)throw new ReferenceError("Alias resolution is disabled");let i;n?.aliasResolveCache?i=n.aliasResolveCache:(i=[],dj.visit(t,{Node:(s,o)=>{
(Is.isAlias(o)||Is.hasAnchor(o))&&i.push(o)}}),n&&(n.aliasResolveCache=i));let r;for(let s of i){if(s===this)break;s.anchor===this.source&&(r=s)}if(r&&n){let{anchors:s,doc:o,maxAliasCount:a}=n,c=s.get(
r);if(c||(mj.toJS(r,null,n),c=s.get(r)),c?.res===void 0){let l="This should not happen: Alias anchor was not resolved?";throw new ReferenceError(l)}if(a>=0&&(c.count+=1,c.aliasCount===0&&(c.aliasCount=
Wl(o,r,s)),c.count*c.aliasCount>a)){let l="Excessive alias count indicates a resource exhaustion attack";throw new ReferenceError(l)}}return r}toJSON(t,n){if(!n)return{source:this.source};let i=this.resolve(
n.doc,n);if(!i){let r=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new ReferenceError(r)}return n.anchors.get(i).res}toString(t,n,i){let r=`*${this.source}`;if(t){
if(uj.anchorIsValid(this.source),t.options.verifyAliasOrder&&!t.anchors.has(this.source)){let s=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new Error(s)}if(t.implicitKey)
return`${r} `}return r}};function Wl(e,t,n){if(Is.isAlias(t)){let i=t.resolve(e),r=n&&i&&n.get(i);return r?r.count*r.aliasCount:0}else if(Is.isCollection(t)){let i=0;for(let r of t.items){let s=Wl(e,r,
n);s>i&&(i=s)}return i}else if(Is.isPair(t)){let i=Wl(e,t.key,n),r=Wl(e,t.value,n);return Math.max(i,r)}return 1}Mx.Alias=lf});var ot=M(uf=>{"use strict";var fj=we(),hj=Ul(),gj=Yi(),bj=e=>!e||typeof e!="function"&&typeof e!="object",Ji=class extends hj.NodeBase{constructor(t){super(fj.SCALAR),this.value=t}toJSON(t,n){return n?.
keep?this.value:gj.toJS(this.value,t,n)}toString(){return String(this.value)}};Ji.BLOCK_FOLDED="BLOCK_FOLDED";Ji.BLOCK_LITERAL="BLOCK_LITERAL";Ji.PLAIN="PLAIN";Ji.QUOTE_DOUBLE="QUOTE_DOUBLE";Ji.QUOTE_SINGLE=
"QUOTE_SINGLE";uf.Scalar=Ji;uf.isScalarValue=bj});var ha=M(jx=>{"use strict";var yj=fa(),Wr=we(),Dx=ot(),wj="tag:yaml.org,2002:";function vj(e,t,n){if(t){let i=n.filter(s=>s.tag===t),r=i.find(s=>!s.format)??i[0];if(!r)throw new Error(`Tag ${t} not fo\
und`);return r}return n.find(i=>i.identify?.(e)&&!i.format)}function kj(e,t,n){if(Wr.isDocument(e)&&(e=e.contents),Wr.isNode(e))return e;if(Wr.isPair(e)){let d=n.schema[Wr.MAP].createNode?.(n.schema,null,
n);return d.items.push(e),d}(e instanceof String||e instanceof Number||e instanceof Boolean||typeof BigInt<"u"&&e instanceof BigInt)&&(e=e.valueOf());let{aliasDuplicateObjects:i,onAnchor:r,onTagObj:s,
schema:o,sourceObjects:a}=n,c;if(i&&e&&typeof e=="object"){if(c=a.get(e),c)return c.anchor??(c.anchor=r(e)),new yj.Alias(c.anchor);c={anchor:null,node:null},a.set(e,c)}t?.startsWith("!!")&&(t=wj+t.slice(
2));let l=vj(e,t,o.tags);if(!l){if(e&&typeof e.toJSON=="function"&&(e=e.toJSON()),!e||typeof e!="object"){let d=new Dx.Scalar(e);return c&&(c.node=d),d}l=e instanceof Map?o[Wr.MAP]:Symbol.iterator in Object(
e)?o[Wr.SEQ]:o[Wr.MAP]}s&&(s(l),delete n.onTagObj);let u=l?.createNode?l.createNode(n.schema,e,n):typeof l?.nodeClass?.from=="function"?l.nodeClass.from(n.schema,e,n):new Dx.Scalar(e);return t?u.tag=t:
l.default||(u.tag=l.tag),c&&(c.node=u),u}jx.createNode=kj});var Kl=M(Hl=>{"use strict";var xj=ha(),ii=we(),$j=Ul();function df(e,t,n){let i=n;for(let r=t.length-1;r>=0;--r){let s=t[r];if(typeof s=="number"&&Number.isInteger(s)&&s>=0){let o=[];o[s]=i,i=o}else i=
new Map([[s,i]])}return xj.createNode(i,void 0,{aliasDuplicateObjects:!1,keepUndefined:!1,onAnchor:()=>{throw new Error("This should not happen, please report a bug.")},schema:e,sourceObjects:new Map})}
var Fx=e=>e==null||typeof e=="object"&&!!e[Symbol.iterator]().next().done,pf=class extends $j.NodeBase{constructor(t,n){super(t),Object.defineProperty(this,"schema",{value:n,configurable:!0,enumerable:!1,
writable:!0})}clone(t){let n=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));return t&&(n.schema=t),n.items=n.items.map(i=>ii.isNode(i)||ii.isPair(i)?i.clone(t):i),this.
range&&(n.range=this.range.slice()),n}addIn(t,n){if(Fx(t))this.add(n);else{let[i,...r]=t,s=this.get(i,!0);if(ii.isCollection(s))s.addIn(r,n);else if(s===void 0&&this.schema)this.set(i,df(this.schema,r,
n));else throw new Error(`Expected YAML collection at ${i}. Remaining path: ${r}`)}}deleteIn(t){let[n,...i]=t;if(i.length===0)return this.delete(n);let r=this.get(n,!0);if(ii.isCollection(r))return r.
deleteIn(i);throw new Error(`Expected YAML collection at ${n}. Remaining path: ${i}`)}getIn(t,n){let[i,...r]=t,s=this.get(i,!0);return r.length===0?!n&&ii.isScalar(s)?s.value:s:ii.isCollection(s)?s.getIn(
r,n):void 0}hasAllNullValues(t){return this.items.every(n=>{if(!ii.isPair(n))return!1;let i=n.value;return i==null||t&&ii.isScalar(i)&&i.value==null&&!i.commentBefore&&!i.comment&&!i.tag})}hasIn(t){let[
n,...i]=t;if(i.length===0)return this.has(n);let r=this.get(n,!0);return ii.isCollection(r)?r.hasIn(i):!1}setIn(t,n){let[i,...r]=t;if(r.length===0)this.set(i,n);else{let s=this.get(i,!0);if(ii.isCollection(
s))s.setIn(r,n);else if(s===void 0&&this.schema)this.set(i,df(this.schema,r,n));else throw new Error(`Expected YAML collection at ${i}. Remaining path: ${r}`)}}};Hl.Collection=pf;Hl.collectionFromPath=
df;Hl.isEmptyPath=Fx});var ga=M(Zl=>{"use strict";var _j=e=>e.replace(/^(?!$)(?: $)?/gm,"#");function mf(e,t){return/^\n+$/.test(e)?e.substring(1):t?e.replace(/^(?! *$)/gm,t):e}var Sj=(e,t,n)=>e.endsWith(`
`)?mf(n,t):n.includes(`
`)?`
`+mf(n,t):(e.endsWith(" ")?"":" ")+n;Zl.indentComment=mf;Zl.lineComment=Sj;Zl.stringifyComment=_j});var Bx=M(ba=>{"use strict";var Ej="flow",ff="block",Gl="quoted";function Cj(e,t,n="flow",{indentAtStart:i,lineWidth:r=80,minContentWidth:s=20,onFold:o,onOverflow:a}={}){if(!r||r<0)return e;r<s&&(s=0);
let c=Math.max(1+s,1+r-t.length);if(e.length<=c)return e;let l=[],u={},d=r-t.length;typeof i=="number"&&(i>r-Math.max(2,s)?l.push(0):d=r-i);let p,m,f=!1,h=-1,b=-1,v=-1;n===ff&&(h=qx(e,h,t.length),h!==
-1&&(d=h+c));for(let E;E=e[h+=1];){if(n===Gl&&E==="\\"){switch(b=h,e[h+1]){case"x":h+=3;break;case"u":h+=5;break;case"U":h+=9;break;default:h+=1}v=h}if(E===`
`)n===ff&&(h=qx(e,h,t.length)),d=h+t.length+c,p=void 0;else{if(E===" "&&m&&m!==" "&&m!==`
`&&m!=="	"){let S=e[h+1];S&&S!==" "&&S!==`
`&&S!=="	"&&(p=h)}if(h>=d)if(p)l.push(p),d=p+c,p=void 0;else if(n===Gl){for(;m===" "||m==="	";)m=E,E=e[h+=1],f=!0;let S=h>v+1?h-2:b-1;if(u[S])return e;l.push(S),u[S]=!0,d=S+c,p=void 0}else f=!0}m=E}if(f&&
a&&a(),l.length===0)return e;o&&o();let x=e.slice(0,l[0]);for(let E=0;E<l.length;++E){let S=l[E],R=l[E+1]||e.length;S===0?x=`
${t}${e.slice(0,R)}`:(n===Gl&&u[S]&&(x+=`${e[S]}\\`),x+=`
${t}${e.slice(S+1,R)}`)}return x}function qx(e,t,n){let i=t,r=t+1,s=e[r];for(;s===" "||s==="	";)if(t<r+n)s=e[++t];else{do s=e[++t];while(s&&s!==`
`);i=t,r=t+1,s=e[r]}return i}ba.FOLD_BLOCK=ff;ba.FOLD_FLOW=Ej;ba.FOLD_QUOTED=Gl;ba.foldFlowLines=Cj});var wa=M(Ux=>{"use strict";var Ln=ot(),Xi=Bx(),Yl=(e,t)=>({indentAtStart:t?e.indent.length:e.indentAtStart,lineWidth:e.options.lineWidth,minContentWidth:e.options.minContentWidth}),Jl=e=>/^(%|---|\.\.\.)/m.
test(e);function Aj(e,t,n){if(!t||t<0)return!1;let i=t-n,r=e.length;if(r<=i)return!1;for(let s=0,o=0;s<r;++s)if(e[s]===`
`){if(s-o>i)return!0;if(o=s+1,r-o<=i)return!1}return!0}function ya(e,t){let n=JSON.stringify(e);if(t.options.doubleQuotedAsJSON)return n;let{implicitKey:i}=t,r=t.options.doubleQuotedMinMultiLineLength,
s=t.indent||(Jl(e)?"  ":""),o="",a=0;for(let c=0,l=n[c];l;l=n[++c])if(l===" "&&n[c+1]==="\\"&&n[c+2]==="n"&&(o+=n.slice(a,c)+"\\ ",c+=1,a=c,l="\\"),l==="\\")switch(n[c+1]){case"u":{o+=n.slice(a,c);let u=n.
substr(c+2,4);switch(u){case"0000":o+="\\0";break;case"0007":o+="\\a";break;case"000b":o+="\\v";break;case"001b":o+="\\e";break;case"0085":o+="\\N";break;case"00a0":o+="\\_";break;case"2028":o+="\\L";
break;case"2029":o+="\\P";break;default:u.substr(0,2)==="00"?o+="\\x"+u.substr(2):o+=n.substr(c,6)}c+=5,a=c+1}break;case"n":if(i||n[c+2]==='"'||n.length<r)c+=1;else{for(o+=n.slice(a,c)+`

`;n[c+2]==="\\"&&n[c+3]==="n"&&n[c+4]!=='"';)o+=`
`,c+=2;o+=s,n[c+2]===" "&&(o+="\\"),c+=1,a=c+1}break;default:c+=1}return o=a?o+n.slice(a):n,i?o:Xi.foldFlowLines(o,s,Xi.FOLD_QUOTED,Yl(t,!1))}function hf(e,t){if(t.options.singleQuote===!1||t.implicitKey&&
e.includes(`
`)||/[ \t]\n|\n[ \t]/.test(e))return ya(e,t);let n=t.indent||(Jl(e)?"  ":""),i="'"+e.replace(/'/g,"''").replace(/\n+/g,`$&
${n}`)+"'";return t.implicitKey?i:Xi.foldFlowLines(i,n,Xi.FOLD_FLOW,Yl(t,!1))}function Ls(e,t){let{singleQuote:n}=t.options,i;if(n===!1)i=ya;else{let r=e.includes('"'),s=e.includes("'");r&&!s?i=hf:s&&
!r?i=ya:i=n?hf:ya}return i(e,t)}var gf;try{gf=new RegExp(`(^|(?<!
))
+(?!
|$)`,"g")}catch{gf=/\n+(?!\n|$)/g}function Vl({comment:e,type:t,value:n},i,r,s){let{blockQuote:o,commentString:a,lineWidth:c}=i.options;if(!o||/\n[\t ]+$/.test(n))return Ls(n,i);let l=i.indent||(i.forceBlockIndent||
Jl(n)?"  ":""),u=o==="literal"?!0:o==="folded"||t===Ln.Scalar.BLOCK_FOLDED?!1:t===Ln.Scalar.BLOCK_LITERAL?!0:!Aj(n,c,l.length);if(!n)return u?`|
`:`>
`;let d,p;for(p=n.length;p>0;--p){let R=n[p-1];if(R!==`
`&&R!=="	"&&R!==" ")break}let m=n.substring(p),f=m.indexOf(`
`);f===-1?d="-":n===m||f!==m.length-1?(d="+",s&&s()):d="",m&&(n=n.slice(0,-m.length),m[m.length-1]===`
`&&(m=m.slice(0,-1)),m=m.replace(gf,`$&${l}`));let h=!1,b,v=-1;for(b=0;b<n.length;++b){let R=n[b];if(R===" ")h=!0;else if(R===`
`)v=b;else break}let x=n.substring(0,v<b?v+1:b);x&&(n=n.substring(x.length),x=x.replace(/\n+/g,`$&${l}`));let S=(h?l?"2":"1":"")+d;if(e&&(S+=" "+a(e.replace(/ ?[\r\n]+/g," ")),r&&r()),!u){let R=n.replace(
/\n+/g,`
$&`).replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g,"$1$2").replace(/\n+/g,`$&${l}`),L=!1,B=Yl(i,!0);o!=="folded"&&t!==Ln.Scalar.BLOCK_FOLDED&&(B.onOverflow=()=>{L=!0});let z=Xi.foldFlowLines(
`${x}${R}${m}`,l,Xi.FOLD_BLOCK,B);if(!L)return`>${S}
${l}${z}`}return n=n.replace(/\n+/g,`$&${l}`),`|${S}
${l}${x}${n}${m}`}function Oj(e,t,n,i){let{type:r,value:s}=e,{actualString:o,implicitKey:a,indent:c,indentStep:l,inFlow:u}=t;if(a&&s.includes(`
`)||u&&/[[\]{},]/.test(s))return Ls(s,t);if(/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(s))return a||u||!s.includes(`
`)?Ls(s,t):Vl(e,t,n,i);if(!a&&!u&&r!==Ln.Scalar.PLAIN&&s.includes(`
`))return Vl(e,t,n,i);if(Jl(s)){if(c==="")return t.forceBlockIndent=!0,Vl(e,t,n,i);if(a&&c===l)return Ls(s,t)}let d=s.replace(/\n+/g,`$&
${c}`);if(o){let p=h=>h.default&&h.tag!=="tag:yaml.org,2002:str"&&h.test?.test(d),{compat:m,tags:f}=t.doc.schema;if(f.some(p)||m?.some(p))return Ls(s,t)}return a?d:Xi.foldFlowLines(d,c,Xi.FOLD_FLOW,Yl(
t,!1))}function Tj(e,t,n,i){let{implicitKey:r,inFlow:s}=t,o=typeof e.value=="string"?e:Object.assign({},e,{value:String(e.value)}),{type:a}=e;a!==Ln.Scalar.QUOTE_DOUBLE&&/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.
test(o.value)&&(a=Ln.Scalar.QUOTE_DOUBLE);let c=u=>{switch(u){case Ln.Scalar.BLOCK_FOLDED:case Ln.Scalar.BLOCK_LITERAL:return r||s?Ls(o.value,t):Vl(o,t,n,i);case Ln.Scalar.QUOTE_DOUBLE:return ya(o.value,
t);case Ln.Scalar.QUOTE_SINGLE:return hf(o.value,t);case Ln.Scalar.PLAIN:return Oj(o,t,n,i);default:return null}},l=c(a);if(l===null){let{defaultKeyType:u,defaultStringType:d}=t.options,p=r&&u||d;if(l=
c(p),l===null)throw new Error(`Unsupported default string type ${p}`)}return l}Ux.stringifyString=Tj});var va=M(bf=>{"use strict";var Rj=Bl(),Qi=we(),Nj=ga(),zj=wa();function Ij(e,t){let n=Object.assign({blockQuote:!0,commentString:Nj.stringifyComment,defaultKeyType:null,defaultStringType:"PLAIN",directives:null,
doubleQuotedAsJSON:!1,doubleQuotedMinMultiLineLength:40,falseStr:"false",flowCollectionPadding:!0,indentSeq:!0,lineWidth:80,minContentWidth:20,nullStr:"null",simpleKeys:!1,singleQuote:null,trailingComma:!1,
trueStr:"true",verifyAliasOrder:!0},e.schema.toStringOptions,t),i;switch(n.collectionStyle){case"block":i=!1;break;case"flow":i=!0;break;default:i=null}return{anchors:new Set,doc:e,flowCollectionPadding:n.
flowCollectionPadding?" ":"",indent:"",indentStep:typeof n.indent=="number"?" ".repeat(n.indent):"  ",inFlow:i,options:n}}function Lj(e,t){if(t.tag){let r=e.filter(s=>s.tag===t.tag);if(r.length>0)return r.
find(s=>s.format===t.format)??r[0]}let n,i;if(Qi.isScalar(t)){i=t.value;let r=e.filter(s=>s.identify?.(i));if(r.length>1){let s=r.filter(o=>o.test);s.length>0&&(r=s)}n=r.find(s=>s.format===t.format)??
r.find(s=>!s.format)}else i=t,n=e.find(r=>r.nodeClass&&i instanceof r.nodeClass);if(!n){let r=i?.constructor?.name??(i===null?"null":typeof i);throw new Error(`Tag not resolved for ${r} value`)}return n}
function Pj(e,t,{anchors:n,doc:i}){if(!i.directives)return"";let r=[],s=(Qi.isScalar(e)||Qi.isCollection(e))&&e.anchor;s&&Rj.anchorIsValid(s)&&(n.add(s),r.push(`&${s}`));let o=e.tag??(t.default?null:t.
tag);return o&&r.push(i.directives.tagString(o)),r.join(" ")}function Mj(e,t,n,i){if(Qi.isPair(e))return e.toString(t,n,i);if(Qi.isAlias(e)){if(t.doc.directives)return e.toString(t);if(t.resolvedAliases?.
has(e))throw new TypeError("Cannot stringify circular structure without alias nodes");t.resolvedAliases?t.resolvedAliases.add(e):t.resolvedAliases=new Set([e]),e=e.resolve(t.doc)}let r,s=Qi.isNode(e)?
e:t.doc.createNode(e,{onTagObj:c=>r=c});r??(r=Lj(t.doc.schema.tags,s));let o=Pj(s,r,t);o.length>0&&(t.indentAtStart=(t.indentAtStart??0)+o.length+1);let a=typeof r.stringify=="function"?r.stringify(s,
t,n,i):Qi.isScalar(s)?zj.stringifyString(s,t,n,i):s.toString(t,n,i);return o?Qi.isScalar(s)||a[0]==="{"||a[0]==="["?`${o} ${a}`:`${o}
${t.indent}${a}`:a}bf.createStringifyContext=Ij;bf.stringify=Mj});var Zx=M(Kx=>{"use strict";var _i=we(),Wx=ot(),Hx=va(),ka=ga();function Dj({key:e,value:t},n,i,r){let{allNullValues:s,doc:o,indent:a,indentStep:c,options:{commentString:l,indentSeq:u,simpleKeys:d}}=n,
p=_i.isNode(e)&&e.comment||null;if(d){if(p)throw new Error("With simple keys, key nodes cannot have comments");if(_i.isCollection(e)||!_i.isNode(e)&&typeof e=="object"){let B="With simple keys, collec\
tion cannot be used as a key value";throw new Error(B)}}let m=!d&&(!e||p&&t==null&&!n.inFlow||_i.isCollection(e)||(_i.isScalar(e)?e.type===Wx.Scalar.BLOCK_FOLDED||e.type===Wx.Scalar.BLOCK_LITERAL:typeof e==
"object"));n=Object.assign({},n,{allNullValues:!1,implicitKey:!m&&(d||!s),indent:a+c});let f=!1,h=!1,b=Hx.stringify(e,n,()=>f=!0,()=>h=!0);if(!m&&!n.inFlow&&b.length>1024){if(d)throw new Error("With s\
imple keys, single line scalar must not span more than 1024 characters");m=!0}if(n.inFlow){if(s||t==null)return f&&i&&i(),b===""?"?":m?`? ${b}`:b}else if(s&&!d||t==null&&m)return b=`? ${b}`,p&&!f?b+=ka.
lineComment(b,n.indent,l(p)):h&&r&&r(),b;f&&(p=null),m?(p&&(b+=ka.lineComment(b,n.indent,l(p))),b=`? ${b}
${a}:`):(b=`${b}:`,p&&(b+=ka.lineComment(b,n.indent,l(p))));let v,x,E;_i.isNode(t)?(v=!!t.spaceBefore,x=t.commentBefore,E=t.comment):(v=!1,x=null,E=null,t&&typeof t=="object"&&(t=o.createNode(t))),n.implicitKey=
!1,!m&&!p&&_i.isScalar(t)&&(n.indentAtStart=b.length+1),h=!1,!u&&c.length>=2&&!n.inFlow&&!m&&_i.isSeq(t)&&!t.flow&&!t.tag&&!t.anchor&&(n.indent=n.indent.substring(2));let S=!1,R=Hx.stringify(t,n,()=>S=
!0,()=>h=!0),L=" ";if(p||v||x){if(L=v?`
`:"",x){let B=l(x);L+=`
${ka.indentComment(B,n.indent)}`}R===""&&!n.inFlow?L===`
`&&E&&(L=`

`):L+=`
${n.indent}`}else if(!m&&_i.isCollection(t)){let B=R[0],z=R.indexOf(`
`),P=z!==-1,C=n.inFlow??t.flow??t.items.length===0;if(P||!C){let ie=!1;if(P&&(B==="&"||B==="!")){let G=R.indexOf(" ");B==="&"&&G!==-1&&G<z&&R[G+1]==="!"&&(G=R.indexOf(" ",G+1)),(G===-1||z<G)&&(ie=!0)}
ie||(L=`
${n.indent}`)}}else(R===""||R[0]===`
`)&&(L="");return b+=L+R,n.inFlow?S&&i&&i():E&&!S?b+=ka.lineComment(b,n.indent,l(E)):h&&r&&r(),b}Kx.stringifyPair=Dj});var wf=M(yf=>{"use strict";var Gx=require("process");function jj(e,...t){e==="debug"&&console.log(...t)}function Fj(e,t){(e==="debug"||e==="warn")&&(typeof Gx.emitWarning=="function"?Gx.emitWarning(t):
console.warn(t))}yf.debug=jj;yf.warn=Fj});var nu=M(tu=>{"use strict";var eu=we(),Vx=ot(),Xl="<<",Ql={identify:e=>e===Xl||typeof e=="symbol"&&e.description===Xl,default:"key",tag:"tag:yaml.org,2002:merge",test:/^<<$/,resolve:()=>Object.assign(
new Vx.Scalar(Symbol(Xl)),{addToJSMap:Yx}),stringify:()=>Xl},qj=(e,t)=>(Ql.identify(t)||eu.isScalar(t)&&(!t.type||t.type===Vx.Scalar.PLAIN)&&Ql.identify(t.value))&&e?.doc.schema.tags.some(n=>n.tag===Ql.
tag&&n.default);function Yx(e,t,n){let i=Jx(e,n);if(eu.isSeq(i))for(let r of i.items)vf(e,t,r);else if(Array.isArray(i))for(let r of i)vf(e,t,r);else vf(e,t,i)}function vf(e,t,n){let i=Jx(e,n);if(!eu.
isMap(i))throw new Error("Merge sources must be maps or map aliases");let r=i.toJSON(null,e,Map);for(let[s,o]of r)t instanceof Map?t.has(s)||t.set(s,o):t instanceof Set?t.add(s):Object.prototype.hasOwnProperty.
call(t,s)||Object.defineProperty(t,s,{value:o,writable:!0,enumerable:!0,configurable:!0});return t}function Jx(e,t){return e&&eu.isAlias(t)?t.resolve(e.doc,e):t}tu.addMergeToJSMap=Yx;tu.isMergeKey=qj;
tu.merge=Ql});var xf=M(e$=>{"use strict";var Bj=wf(),Xx=nu(),Uj=va(),Qx=we(),kf=Yi();function Wj(e,t,{key:n,value:i}){if(Qx.isNode(n)&&n.addToJSMap)n.addToJSMap(e,t,i);else if(Xx.isMergeKey(e,n))Xx.addMergeToJSMap(
e,t,i);else{let r=kf.toJS(n,"",e);if(t instanceof Map)t.set(r,kf.toJS(i,r,e));else if(t instanceof Set)t.add(r);else{let s=Hj(n,r,e),o=kf.toJS(i,s,e);s in t?Object.defineProperty(t,s,{value:o,writable:!0,
enumerable:!0,configurable:!0}):t[s]=o}}return t}function Hj(e,t,n){if(t===null)return"";if(typeof t!="object")return String(t);if(Qx.isNode(e)&&n?.doc){let i=Uj.createStringifyContext(n.doc,{});i.anchors=
new Set;for(let s of n.anchors.keys())i.anchors.add(s.anchor);i.inFlow=!0,i.inStringifyKey=!0;let r=e.toString(i);if(!n.mapKeyWarned){let s=JSON.stringify(r);s.length>40&&(s=s.substring(0,36)+'..."'),
Bj.warn(n.doc.options.logLevel,`Keys with collection values will be stringified due to JS Object restrictions: ${s}. Set mapAsMap: true to use object keys.`),n.mapKeyWarned=!0}return r}return JSON.stringify(
t)}e$.addPairToJSMap=Wj});var er=M($f=>{"use strict";var t$=ha(),Kj=Zx(),Zj=xf(),iu=we();function Gj(e,t,n){let i=t$.createNode(e,void 0,n),r=t$.createNode(t,void 0,n);return new ru(i,r)}var ru=class e{constructor(t,n=null){Object.
defineProperty(this,iu.NODE_TYPE,{value:iu.PAIR}),this.key=t,this.value=n}clone(t){let{key:n,value:i}=this;return iu.isNode(n)&&(n=n.clone(t)),iu.isNode(i)&&(i=i.clone(t)),new e(n,i)}toJSON(t,n){let i=n?.
mapAsMap?new Map:{};return Zj.addPairToJSMap(n,i,this)}toString(t,n,i){return t?.doc?Kj.stringifyPair(this,t,n,i):JSON.stringify(this)}};$f.Pair=ru;$f.createPair=Gj});var _f=M(i$=>{"use strict";var Hr=we(),n$=va(),su=ga();function Vj(e,t,n){return(t.inFlow??e.flow?Jj:Yj)(e,t,n)}function Yj({comment:e,items:t},n,{blockItemPrefix:i,flowChars:r,itemIndent:s,onChompKeep:o,
onComment:a}){let{indent:c,options:{commentString:l}}=n,u=Object.assign({},n,{indent:s,type:null}),d=!1,p=[];for(let f=0;f<t.length;++f){let h=t[f],b=null;if(Hr.isNode(h))!d&&h.spaceBefore&&p.push(""),
ou(n,p,h.commentBefore,d),h.comment&&(b=h.comment);else if(Hr.isPair(h)){let x=Hr.isNode(h.key)?h.key:null;x&&(!d&&x.spaceBefore&&p.push(""),ou(n,p,x.commentBefore,d))}d=!1;let v=n$.stringify(h,u,()=>b=
null,()=>d=!0);b&&(v+=su.lineComment(v,s,l(b))),d&&b&&(d=!1),p.push(i+v)}let m;if(p.length===0)m=r.start+r.end;else{m=p[0];for(let f=1;f<p.length;++f){let h=p[f];m+=h?`
${c}${h}`:`
`}}return e?(m+=`
`+su.indentComment(l(e),c),a&&a()):d&&o&&o(),m}function Jj({items:e},t,{flowChars:n,itemIndent:i}){let{indent:r,indentStep:s,flowCollectionPadding:o,options:{commentString:a}}=t;i+=s;let c=Object.assign(
{},t,{indent:i,inFlow:!0,type:null}),l=!1,u=0,d=[];for(let f=0;f<e.length;++f){let h=e[f],b=null;if(Hr.isNode(h))h.spaceBefore&&d.push(""),ou(t,d,h.commentBefore,!1),h.comment&&(b=h.comment);else if(Hr.
isPair(h)){let x=Hr.isNode(h.key)?h.key:null;x&&(x.spaceBefore&&d.push(""),ou(t,d,x.commentBefore,!1),x.comment&&(l=!0));let E=Hr.isNode(h.value)?h.value:null;E?(E.comment&&(b=E.comment),E.commentBefore&&
(l=!0)):h.value==null&&x?.comment&&(b=x.comment)}b&&(l=!0);let v=n$.stringify(h,c,()=>b=null);l||(l=d.length>u||v.includes(`
`)),f<e.length-1?v+=",":t.options.trailingComma&&(t.options.lineWidth>0&&(l||(l=d.reduce((x,E)=>x+E.length+2,2)+(v.length+2)>t.options.lineWidth)),l&&(v+=",")),b&&(v+=su.lineComment(v,i,a(b))),d.push(
v),u=d.length}let{start:p,end:m}=n;if(d.length===0)return p+m;if(!l){let f=d.reduce((h,b)=>h+b.length+2,2);l=t.options.lineWidth>0&&f>t.options.lineWidth}if(l){let f=p;for(let h of d)f+=h?`
${s}${r}${h}`:`
`;return`${f}
${r}${m}`}else return`${p}${o}${d.join(" ")}${o}${m}`}function ou({indent:e,options:{commentString:t}},n,i,r){if(i&&r&&(i=i.replace(/^\n+/,"")),i){let s=su.indentComment(t(i),e);n.push(s.trimStart())}}
i$.stringifyCollection=Vj});var nr=M(Ef=>{"use strict";var Xj=_f(),Qj=xf(),eF=Kl(),tr=we(),au=er(),tF=ot();function xa(e,t){let n=tr.isScalar(t)?t.value:t;for(let i of e)if(tr.isPair(i)&&(i.key===t||i.key===n||tr.isScalar(i.key)&&
i.key.value===n))return i}var Sf=class extends eF.Collection{static get tagName(){return"tag:yaml.org,2002:map"}constructor(t){super(tr.MAP,t),this.items=[]}static from(t,n,i){let{keepUndefined:r,replacer:s}=i,
o=new this(t),a=(c,l)=>{if(typeof s=="function")l=s.call(n,c,l);else if(Array.isArray(s)&&!s.includes(c))return;(l!==void 0||r)&&o.items.push(au.createPair(c,l,i))};if(n instanceof Map)for(let[c,l]of n)
a(c,l);else if(n&&typeof n=="object")for(let c of Object.keys(n))a(c,n[c]);return typeof t.sortMapEntries=="function"&&o.items.sort(t.sortMapEntries),o}add(t,n){let i;tr.isPair(t)?i=t:!t||typeof t!="o\
bject"||!("key"in t)?i=new au.Pair(t,t?.value):i=new au.Pair(t.key,t.value);let r=xa(this.items,i.key),s=this.schema?.sortMapEntries;if(r){if(!n)throw new Error(`Key ${i.key} already set`);tr.isScalar(
r.value)&&tF.isScalarValue(i.value)?r.value.value=i.value:r.value=i.value}else if(s){let o=this.items.findIndex(a=>s(i,a)<0);o===-1?this.items.push(i):this.items.splice(o,0,i)}else this.items.push(i)}delete(t){
let n=xa(this.items,t);return n?this.items.splice(this.items.indexOf(n),1).length>0:!1}get(t,n){let r=xa(this.items,t)?.value;return(!n&&tr.isScalar(r)?r.value:r)??void 0}has(t){return!!xa(this.items,
t)}set(t,n){this.add(new au.Pair(t,n),!0)}toJSON(t,n,i){let r=i?new i:n?.mapAsMap?new Map:{};n?.onCreate&&n.onCreate(r);for(let s of this.items)Qj.addPairToJSMap(n,r,s);return r}toString(t,n,i){if(!t)
return JSON.stringify(this);for(let r of this.items)if(!tr.isPair(r))throw new Error(`Map items must all be pairs; found ${JSON.stringify(r)} instead`);return!t.allNullValues&&this.hasAllNullValues(!1)&&
(t=Object.assign({},t,{allNullValues:!0})),Xj.stringifyCollection(this,t,{blockItemPrefix:"",flowChars:{start:"{",end:"}"},itemIndent:t.indent||"",onChompKeep:i,onComment:n})}};Ef.YAMLMap=Sf;Ef.findPair=
xa});var Ps=M(s$=>{"use strict";var nF=we(),r$=nr(),iF={collection:"map",default:!0,nodeClass:r$.YAMLMap,tag:"tag:yaml.org,2002:map",resolve(e,t){return nF.isMap(e)||t("Expected a mapping for this tag"),e},
createNode:(e,t,n)=>r$.YAMLMap.from(e,t,n)};s$.map=iF});var ir=M(o$=>{"use strict";var rF=ha(),sF=_f(),oF=Kl(),lu=we(),aF=ot(),cF=Yi(),Cf=class extends oF.Collection{static get tagName(){return"tag:yaml.org,2002:seq"}constructor(t){super(lu.SEQ,t),this.items=
[]}add(t){this.items.push(t)}delete(t){let n=cu(t);return typeof n!="number"?!1:this.items.splice(n,1).length>0}get(t,n){let i=cu(t);if(typeof i!="number")return;let r=this.items[i];return!n&&lu.isScalar(
r)?r.value:r}has(t){let n=cu(t);return typeof n=="number"&&n<this.items.length}set(t,n){let i=cu(t);if(typeof i!="number")throw new Error(`Expected a valid index, not ${t}.`);let r=this.items[i];lu.isScalar(
r)&&aF.isScalarValue(n)?r.value=n:this.items[i]=n}toJSON(t,n){let i=[];n?.onCreate&&n.onCreate(i);let r=0;for(let s of this.items)i.push(cF.toJS(s,String(r++),n));return i}toString(t,n,i){return t?sF.
stringifyCollection(this,t,{blockItemPrefix:"- ",flowChars:{start:"[",end:"]"},itemIndent:(t.indent||"")+"  ",onChompKeep:i,onComment:n}):JSON.stringify(this)}static from(t,n,i){let{replacer:r}=i,s=new this(
t);if(n&&Symbol.iterator in Object(n)){let o=0;for(let a of n){if(typeof r=="function"){let c=n instanceof Set?a:String(o++);a=r.call(n,c,a)}s.items.push(rF.createNode(a,void 0,i))}}return s}};function cu(e){
let t=lu.isScalar(e)?e.value:e;return t&&typeof t=="string"&&(t=Number(t)),typeof t=="number"&&Number.isInteger(t)&&t>=0?t:null}o$.YAMLSeq=Cf});var Ms=M(c$=>{"use strict";var lF=we(),a$=ir(),uF={collection:"seq",default:!0,nodeClass:a$.YAMLSeq,tag:"tag:yaml.org,2002:seq",resolve(e,t){return lF.isSeq(e)||t("Expected a sequence for this tag"),e},
createNode:(e,t,n)=>a$.YAMLSeq.from(e,t,n)};c$.seq=uF});var $a=M(l$=>{"use strict";var dF=wa(),pF={identify:e=>typeof e=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:e=>e,stringify(e,t,n,i){return t=Object.assign({actualString:!0},t),dF.stringifyString(
e,t,n,i)}};l$.string=pF});var uu=M(p$=>{"use strict";var u$=ot(),d$={identify:e=>e==null,createNode:()=>new u$.Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^(?:~|[Nn]ull|NULL)?$/,resolve:()=>new u$.Scalar(null),stringify:({
source:e},t)=>typeof e=="string"&&d$.test.test(e)?e:t.options.nullStr};p$.nullTag=d$});var Af=M(f$=>{"use strict";var mF=ot(),m$={identify:e=>typeof e=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,resolve:e=>new mF.Scalar(e[0]==="t"||e[0]===
"T"),stringify({source:e,value:t},n){if(e&&m$.test.test(e)){let i=e[0]==="t"||e[0]==="T";if(t===i)return e}return t?n.options.trueStr:n.options.falseStr}};f$.boolTag=m$});var Ds=M(h$=>{"use strict";function fF({format:e,minFractionDigits:t,tag:n,value:i}){if(typeof i=="bigint")return String(i);let r=typeof i=="number"?i:Number(i);if(!isFinite(r))return isNaN(r)?".nan":
r<0?"-.inf":".inf";let s=Object.is(i,-0)?"-0":JSON.stringify(i);if(!e&&t&&(!n||n==="tag:yaml.org,2002:float")&&/^-?\d/.test(s)&&!s.includes("e")){let o=s.indexOf(".");o<0&&(o=s.length,s+=".");let a=t-
(s.length-o-1);for(;a-- >0;)s+="0"}return s}h$.stringifyNumber=fF});var Tf=M(du=>{"use strict";var hF=ot(),Of=Ds(),gF={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:e=>e.slice(-3).
toLowerCase()==="nan"?NaN:e[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:Of.stringifyNumber},bF={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"\
EXP",test:/^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,resolve:e=>parseFloat(e),stringify(e){let t=Number(e.value);return isFinite(t)?t.toExponential():Of.stringifyNumber(e)}},yF={identify:e=>typeof e==
"number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,resolve(e){let t=new hF.Scalar(parseFloat(e)),n=e.indexOf(".");return n!==-1&&e[e.length-1]==="0"&&(t.minFractionDigits=
e.length-n-1),t},stringify:Of.stringifyNumber};du.float=yF;du.floatExp=bF;du.floatNaN=gF});var Nf=M(mu=>{"use strict";var g$=Ds(),pu=e=>typeof e=="bigint"||Number.isInteger(e),Rf=(e,t,n,{intAsBigInt:i})=>i?BigInt(e):parseInt(e.substring(t),n);function b$(e,t,n){let{value:i}=e;return pu(i)&&
i>=0?n+i.toString(t):g$.stringifyNumber(e)}var wF={identify:e=>pu(e)&&e>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^0o[0-7]+$/,resolve:(e,t,n)=>Rf(e,2,8,n),stringify:e=>b$(e,8,"0o")},
vF={identify:pu,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9]+$/,resolve:(e,t,n)=>Rf(e,0,10,n),stringify:g$.stringifyNumber},kF={identify:e=>pu(e)&&e>=0,default:!0,tag:"tag:yaml.org,2002:in\
t",format:"HEX",test:/^0x[0-9a-fA-F]+$/,resolve:(e,t,n)=>Rf(e,2,16,n),stringify:e=>b$(e,16,"0x")};mu.int=vF;mu.intHex=kF;mu.intOct=wF});var w$=M(y$=>{"use strict";var xF=Ps(),$F=uu(),_F=Ms(),SF=$a(),EF=Af(),zf=Tf(),If=Nf(),CF=[xF.map,_F.seq,SF.string,$F.nullTag,EF.boolTag,If.intOct,If.int,If.intHex,zf.floatNaN,zf.floatExp,zf.float];y$.
schema=CF});var x$=M(k$=>{"use strict";var AF=ot(),OF=Ps(),TF=Ms();function v$(e){return typeof e=="bigint"||Number.isInteger(e)}var fu=({value:e})=>JSON.stringify(e),RF=[{identify:e=>typeof e=="string",default:!0,
tag:"tag:yaml.org,2002:str",resolve:e=>e,stringify:fu},{identify:e=>e==null,createNode:()=>new AF.Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^null$/,resolve:()=>null,stringify:fu},{identify:e=>typeof e==
"boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^true$|^false$/,resolve:e=>e==="true",stringify:fu},{identify:v$,default:!0,tag:"tag:yaml.org,2002:int",test:/^-?(?:0|[1-9][0-9]*)$/,resolve:(e,t,{
intAsBigInt:n})=>n?BigInt(e):parseInt(e,10),stringify:({value:e})=>v$(e)?e.toString():JSON.stringify(e)},{identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,
resolve:e=>parseFloat(e),stringify:fu}],NF={default:!0,tag:"",test:/^/,resolve(e,t){return t(`Unresolved plain scalar ${JSON.stringify(e)}`),e}},zF=[OF.map,TF.seq].concat(RF,NF);k$.schema=zF});var Pf=M($$=>{"use strict";var _a=require("buffer"),Lf=ot(),IF=wa(),LF={identify:e=>e instanceof Uint8Array,default:!1,tag:"tag:yaml.org,2002:binary",resolve(e,t){if(typeof _a.Buffer=="function")return _a.
Buffer.from(e,"base64");if(typeof atob=="function"){let n=atob(e.replace(/[\n\r]/g,"")),i=new Uint8Array(n.length);for(let r=0;r<n.length;++r)i[r]=n.charCodeAt(r);return i}else return t("This environm\
ent does not support reading binary tags; either Buffer or atob is required"),e},stringify({comment:e,type:t,value:n},i,r,s){if(!n)return"";let o=n,a;if(typeof _a.Buffer=="function")a=o instanceof _a.
Buffer?o.toString("base64"):_a.Buffer.from(o.buffer).toString("base64");else if(typeof btoa=="function"){let c="";for(let l=0;l<o.length;++l)c+=String.fromCharCode(o[l]);a=btoa(c)}else throw new Error(
"This environment does not support writing binary tags; either Buffer or btoa is required");if(t??(t=Lf.Scalar.BLOCK_LITERAL),t!==Lf.Scalar.QUOTE_DOUBLE){let c=Math.max(i.options.lineWidth-i.indent.length,
i.options.minContentWidth),l=Math.ceil(a.length/c),u=new Array(l);for(let d=0,p=0;d<l;++d,p+=c)u[d]=a.substr(p,c);a=u.join(t===Lf.Scalar.BLOCK_LITERAL?`
`:" ")}return IF.stringifyString({comment:e,type:t,value:a},i,r,s)}};$$.binary=LF});var bu=M(gu=>{"use strict";var hu=we(),Mf=er(),PF=ot(),MF=ir();function _$(e,t){if(hu.isSeq(e))for(let n=0;n<e.items.length;++n){let i=e.items[n];if(!hu.isPair(i)){if(hu.isMap(i)){i.items.length>1&&t(
"Each pair must have its own sequence indicator");let r=i.items[0]||new Mf.Pair(new PF.Scalar(null));if(i.commentBefore&&(r.key.commentBefore=r.key.commentBefore?`${i.commentBefore}
${r.key.commentBefore}`:i.commentBefore),i.comment){let s=r.value??r.key;s.comment=s.comment?`${i.comment}
${s.comment}`:i.comment}i=r}e.items[n]=hu.isPair(i)?i:new Mf.Pair(i)}}else t("Expected a sequence for this tag");return e}function S$(e,t,n){let{replacer:i}=n,r=new MF.YAMLSeq(e);r.tag="tag:yaml.org,2\
002:pairs";let s=0;if(t&&Symbol.iterator in Object(t))for(let o of t){typeof i=="function"&&(o=i.call(t,String(s++),o));let a,c;if(Array.isArray(o))if(o.length===2)a=o[0],c=o[1];else throw new TypeError(
`Expected [key, value] tuple: ${o}`);else if(o&&o instanceof Object){let l=Object.keys(o);if(l.length===1)a=l[0],c=o[a];else throw new TypeError(`Expected tuple with one key, not ${l.length} keys`)}else
a=o;r.items.push(Mf.createPair(a,c,n))}return r}var DF={collection:"seq",default:!1,tag:"tag:yaml.org,2002:pairs",resolve:_$,createNode:S$};gu.createPairs=S$;gu.pairs=DF;gu.resolvePairs=_$});var Ff=M(jf=>{"use strict";var E$=we(),Df=Yi(),Sa=nr(),jF=ir(),C$=bu(),Kr=class e extends jF.YAMLSeq{constructor(){super(),this.add=Sa.YAMLMap.prototype.add.bind(this),this.delete=Sa.YAMLMap.prototype.
delete.bind(this),this.get=Sa.YAMLMap.prototype.get.bind(this),this.has=Sa.YAMLMap.prototype.has.bind(this),this.set=Sa.YAMLMap.prototype.set.bind(this),this.tag=e.tag}toJSON(t,n){if(!n)return super.toJSON(
t);let i=new Map;n?.onCreate&&n.onCreate(i);for(let r of this.items){let s,o;if(E$.isPair(r)?(s=Df.toJS(r.key,"",n),o=Df.toJS(r.value,s,n)):s=Df.toJS(r,"",n),i.has(s))throw new Error("Ordered maps mus\
t not include duplicate keys");i.set(s,o)}return i}static from(t,n,i){let r=C$.createPairs(t,n,i),s=new this;return s.items=r.items,s}};Kr.tag="tag:yaml.org,2002:omap";var FF={collection:"seq",identify:e=>e instanceof
Map,nodeClass:Kr,default:!1,tag:"tag:yaml.org,2002:omap",resolve(e,t){let n=C$.resolvePairs(e,t),i=[];for(let{key:r}of n.items)E$.isScalar(r)&&(i.includes(r.value)?t(`Ordered maps must not include dup\
licate keys: ${r.value}`):i.push(r.value));return Object.assign(new Kr,n)},createNode:(e,t,n)=>Kr.from(e,t,n)};jf.YAMLOMap=Kr;jf.omap=FF});var N$=M(qf=>{"use strict";var A$=ot();function O$({value:e,source:t},n){return t&&(e?T$:R$).test.test(t)?t:e?n.options.trueStr:n.options.falseStr}var T$={identify:e=>e===!0,default:!0,tag:"tag:yaml.o\
rg,2002:bool",test:/^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,resolve:()=>new A$.Scalar(!0),stringify:O$},R$={identify:e=>e===!1,default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,
resolve:()=>new A$.Scalar(!1),stringify:O$};qf.falseTag=R$;qf.trueTag=T$});var z$=M(yu=>{"use strict";var qF=ot(),Bf=Ds(),BF={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:e=>e.slice(-3).
toLowerCase()==="nan"?NaN:e[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:Bf.stringifyNumber},UF={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"\
EXP",test:/^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,resolve:e=>parseFloat(e.replace(/_/g,"")),stringify(e){let t=Number(e.value);return isFinite(t)?t.toExponential():Bf.stringifyNumber(e)}},
WF={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,resolve(e){let t=new qF.Scalar(parseFloat(e.replace(/_/g,""))),n=e.indexOf(".");if(n!==
-1){let i=e.substring(n+1).replace(/_/g,"");i[i.length-1]==="0"&&(t.minFractionDigits=i.length)}return t},stringify:Bf.stringifyNumber};yu.float=WF;yu.floatExp=UF;yu.floatNaN=BF});var L$=M(Ca=>{"use strict";var I$=Ds(),Ea=e=>typeof e=="bigint"||Number.isInteger(e);function wu(e,t,n,{intAsBigInt:i}){let r=e[0];if((r==="-"||r==="+")&&(t+=1),e=e.substring(t).replace(/_/g,""),i){switch(n){case 2:
e=`0b${e}`;break;case 8:e=`0o${e}`;break;case 16:e=`0x${e}`;break}let o=BigInt(e);return r==="-"?BigInt(-1)*o:o}let s=parseInt(e,n);return r==="-"?-1*s:s}function Uf(e,t,n){let{value:i}=e;if(Ea(i)){let r=i.
toString(t);return i<0?"-"+n+r.substr(1):n+r}return I$.stringifyNumber(e)}var HF={identify:Ea,default:!0,tag:"tag:yaml.org,2002:int",format:"BIN",test:/^[-+]?0b[0-1_]+$/,resolve:(e,t,n)=>wu(e,2,2,n),stringify:e=>Uf(
e,2,"0b")},KF={identify:Ea,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^[-+]?0[0-7_]+$/,resolve:(e,t,n)=>wu(e,1,8,n),stringify:e=>Uf(e,8,"0")},ZF={identify:Ea,default:!0,tag:"tag:yaml.or\
g,2002:int",test:/^[-+]?[0-9][0-9_]*$/,resolve:(e,t,n)=>wu(e,0,10,n),stringify:I$.stringifyNumber},GF={identify:Ea,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^[-+]?0x[0-9a-fA-F_]+$/,resolve:(e,t,n)=>wu(
e,2,16,n),stringify:e=>Uf(e,16,"0x")};Ca.int=ZF;Ca.intBin=HF;Ca.intHex=GF;Ca.intOct=KF});var Hf=M(Wf=>{"use strict";var xu=we(),vu=er(),ku=nr(),Zr=class e extends ku.YAMLMap{constructor(t){super(t),this.tag=e.tag}add(t){let n;xu.isPair(t)?n=t:t&&typeof t=="object"&&"key"in t&&"value"in t&&
t.value===null?n=new vu.Pair(t.key,null):n=new vu.Pair(t,null),ku.findPair(this.items,n.key)||this.items.push(n)}get(t,n){let i=ku.findPair(this.items,t);return!n&&xu.isPair(i)?xu.isScalar(i.key)?i.key.
value:i.key:i}set(t,n){if(typeof n!="boolean")throw new Error(`Expected boolean value for set(key, value) in a YAML set, not ${typeof n}`);let i=ku.findPair(this.items,t);i&&!n?this.items.splice(this.
items.indexOf(i),1):!i&&n&&this.items.push(new vu.Pair(t))}toJSON(t,n){return super.toJSON(t,n,Set)}toString(t,n,i){if(!t)return JSON.stringify(this);if(this.hasAllNullValues(!0))return super.toString(
Object.assign({},t,{allNullValues:!0}),n,i);throw new Error("Set items must all have null values")}static from(t,n,i){let{replacer:r}=i,s=new this(t);if(n&&Symbol.iterator in Object(n))for(let o of n)
typeof r=="function"&&(o=r.call(n,o,o)),s.items.push(vu.createPair(o,null,i));return s}};Zr.tag="tag:yaml.org,2002:set";var VF={collection:"map",identify:e=>e instanceof Set,nodeClass:Zr,default:!1,tag:"\
tag:yaml.org,2002:set",createNode:(e,t,n)=>Zr.from(e,t,n),resolve(e,t){if(xu.isMap(e)){if(e.hasAllNullValues(!0))return Object.assign(new Zr,e);t("Set items must all have null values")}else t("Expecte\
d a mapping for this tag");return e}};Wf.YAMLSet=Zr;Wf.set=VF});var Zf=M($u=>{"use strict";var YF=Ds();function Kf(e,t){let n=e[0],i=n==="-"||n==="+"?e.substring(1):e,r=o=>t?BigInt(o):Number(o),s=i.replace(/_/g,"").split(":").reduce((o,a)=>o*r(60)+r(a),r(0));return n===
"-"?r(-1)*s:s}function P$(e){let{value:t}=e,n=o=>o;if(typeof t=="bigint")n=o=>BigInt(o);else if(isNaN(t)||!isFinite(t))return YF.stringifyNumber(e);let i="";t<0&&(i="-",t*=n(-1));let r=n(60),s=[t%r];return t<
60?s.unshift(0):(t=(t-s[0])/r,s.unshift(t%r),t>=60&&(t=(t-s[0])/r,s.unshift(t))),i+s.map(o=>String(o).padStart(2,"0")).join(":").replace(/000000\d*$/,"")}var JF={identify:e=>typeof e=="bigint"||Number.
isInteger(e),default:!0,tag:"tag:yaml.org,2002:int",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,resolve:(e,t,{intAsBigInt:n})=>Kf(e,n),stringify:P$},XF={identify:e=>typeof e=="number",default:!0,
tag:"tag:yaml.org,2002:float",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,resolve:e=>Kf(e,!1),stringify:P$},M$={identify:e=>e instanceof Date,default:!0,tag:"tag:yaml.org,2002:t\
imestamp",test:RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),resolve(e){let t=e.match(
M$.test);if(!t)throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");let[,n,i,r,s,o,a]=t.map(Number),c=t[7]?Number((t[7]+"00").substr(1,3)):0,l=Date.UTC(n,i-1,r,s||0,o||0,a||0,c),u=t[8];
if(u&&u!=="Z"){let d=Kf(u,!1);Math.abs(d)<30&&(d*=60),l-=6e4*d}return new Date(l)},stringify:({value:e})=>e?.toISOString().replace(/(T00:00:00)?\.000Z$/,"")??""};$u.floatTime=XF;$u.intTime=JF;$u.timestamp=
M$});var F$=M(j$=>{"use strict";var QF=Ps(),eq=uu(),tq=Ms(),nq=$a(),iq=Pf(),D$=N$(),Gf=z$(),_u=L$(),rq=nu(),sq=Ff(),oq=bu(),aq=Hf(),Vf=Zf(),cq=[QF.map,tq.seq,nq.string,eq.nullTag,D$.trueTag,D$.falseTag,_u.
intBin,_u.intOct,_u.int,_u.intHex,Gf.floatNaN,Gf.floatExp,Gf.float,iq.binary,rq.merge,sq.omap,oq.pairs,aq.set,Vf.intTime,Vf.floatTime,Vf.timestamp];j$.schema=cq});var Y$=M(Xf=>{"use strict";var W$=Ps(),lq=uu(),H$=Ms(),uq=$a(),dq=Af(),Yf=Tf(),Jf=Nf(),pq=w$(),mq=x$(),K$=Pf(),Aa=nu(),Z$=Ff(),G$=bu(),q$=F$(),V$=Hf(),Su=Zf(),B$=new Map([["core",pq.schema],["failsafe",
[W$.map,H$.seq,uq.string]],["json",mq.schema],["yaml11",q$.schema],["yaml-1.1",q$.schema]]),U$={binary:K$.binary,bool:dq.boolTag,float:Yf.float,floatExp:Yf.floatExp,floatNaN:Yf.floatNaN,floatTime:Su.floatTime,
int:Jf.int,intHex:Jf.intHex,intOct:Jf.intOct,intTime:Su.intTime,map:W$.map,merge:Aa.merge,null:lq.nullTag,omap:Z$.omap,pairs:G$.pairs,seq:H$.seq,set:V$.set,timestamp:Su.timestamp},fq={"tag:yaml.org,20\
02:binary":K$.binary,"tag:yaml.org,2002:merge":Aa.merge,"tag:yaml.org,2002:omap":Z$.omap,"tag:yaml.org,2002:pairs":G$.pairs,"tag:yaml.org,2002:set":V$.set,"tag:yaml.org,2002:timestamp":Su.timestamp};function hq(e,t,n){
let i=B$.get(t);if(i&&!e)return n&&!i.includes(Aa.merge)?i.concat(Aa.merge):i.slice();let r=i;if(!r)if(Array.isArray(e))r=[];else{let s=Array.from(B$.keys()).filter(o=>o!=="yaml11").map(o=>JSON.stringify(
o)).join(", ");throw new Error(`Unknown schema "${t}"; use one of ${s} or define customTags array`)}if(Array.isArray(e))for(let s of e)r=r.concat(s);else typeof e=="function"&&(r=e(r.slice()));return n&&
(r=r.concat(Aa.merge)),r.reduce((s,o)=>{let a=typeof o=="string"?U$[o]:o;if(!a){let c=JSON.stringify(o),l=Object.keys(U$).map(u=>JSON.stringify(u)).join(", ");throw new Error(`Unknown custom tag ${c};\
 use one of ${l}`)}return s.includes(a)||s.push(a),s},[])}Xf.coreKnownTags=fq;Xf.getTags=hq});var th=M(J$=>{"use strict";var Qf=we(),gq=Ps(),bq=Ms(),yq=$a(),Eu=Y$(),wq=(e,t)=>e.key<t.key?-1:e.key>t.key?1:0,eh=class e{constructor({compat:t,customTags:n,merge:i,resolveKnownTags:r,schema:s,sortMapEntries:o,
toStringDefaults:a}){this.compat=Array.isArray(t)?Eu.getTags(t,"compat"):t?Eu.getTags(null,t):null,this.name=typeof s=="string"&&s||"core",this.knownTags=r?Eu.coreKnownTags:{},this.tags=Eu.getTags(n,this.
name,i),this.toStringOptions=a??null,Object.defineProperty(this,Qf.MAP,{value:gq.map}),Object.defineProperty(this,Qf.SCALAR,{value:yq.string}),Object.defineProperty(this,Qf.SEQ,{value:bq.seq}),this.sortMapEntries=
typeof o=="function"?o:o===!0?wq:null}clone(){let t=Object.create(e.prototype,Object.getOwnPropertyDescriptors(this));return t.tags=this.tags.slice(),t}};J$.Schema=eh});var Q$=M(X$=>{"use strict";var vq=we(),nh=va(),Oa=ga();function kq(e,t){let n=[],i=t.directives===!0;if(t.directives!==!1&&e.directives){let c=e.directives.toString(e);c?(n.push(c),i=!0):e.directives.
docStart&&(i=!0)}i&&n.push("---");let r=nh.createStringifyContext(e,t),{commentString:s}=r.options;if(e.commentBefore){n.length!==1&&n.unshift("");let c=s(e.commentBefore);n.unshift(Oa.indentComment(c,
""))}let o=!1,a=null;if(e.contents){if(vq.isNode(e.contents)){if(e.contents.spaceBefore&&i&&n.push(""),e.contents.commentBefore){let u=s(e.contents.commentBefore);n.push(Oa.indentComment(u,""))}r.forceBlockIndent=
!!e.comment,a=e.contents.comment}let c=a?void 0:()=>o=!0,l=nh.stringify(e.contents,r,()=>a=null,c);a&&(l+=Oa.lineComment(l,"",s(a))),(l[0]==="|"||l[0]===">")&&n[n.length-1]==="---"?n[n.length-1]=`--- ${l}`:
n.push(l)}else n.push(nh.stringify(e.contents,r));if(e.directives?.docEnd)if(e.comment){let c=s(e.comment);c.includes(`
`)?(n.push("..."),n.push(Oa.indentComment(c,""))):n.push(`... ${c}`)}else n.push("...");else{let c=e.comment;c&&o&&(c=c.replace(/^\n+/,"")),c&&((!o||a)&&n[n.length-1]!==""&&n.push(""),n.push(Oa.indentComment(
s(c),"")))}return n.join(`
`)+`
`}X$.stringifyDocument=kq});var Ta=M(e0=>{"use strict";var xq=fa(),js=Kl(),Sn=we(),$q=er(),_q=Yi(),Sq=th(),Eq=Q$(),ih=Bl(),Cq=af(),Aq=ha(),rh=of(),sh=class e{constructor(t,n,i){this.commentBefore=null,this.comment=null,this.errors=
[],this.warnings=[],Object.defineProperty(this,Sn.NODE_TYPE,{value:Sn.DOC});let r=null;typeof n=="function"||Array.isArray(n)?r=n:i===void 0&&n&&(i=n,n=void 0);let s=Object.assign({intAsBigInt:!1,keepSourceTokens:!1,
logLevel:"warn",prettyErrors:!0,strict:!0,stringKeys:!1,uniqueKeys:!0,version:"1.2"},i);this.options=s;let{version:o}=s;i?._directives?(this.directives=i._directives.atDocument(),this.directives.yaml.
explicit&&(o=this.directives.yaml.version)):this.directives=new rh.Directives({version:o}),this.setSchema(o,i),this.contents=t===void 0?null:this.createNode(t,r,i)}clone(){let t=Object.create(e.prototype,
{[Sn.NODE_TYPE]:{value:Sn.DOC}});return t.commentBefore=this.commentBefore,t.comment=this.comment,t.errors=this.errors.slice(),t.warnings=this.warnings.slice(),t.options=Object.assign({},this.options),
this.directives&&(t.directives=this.directives.clone()),t.schema=this.schema.clone(),t.contents=Sn.isNode(this.contents)?this.contents.clone(t.schema):this.contents,this.range&&(t.range=this.range.slice()),
t}add(t){Fs(this.contents)&&this.contents.add(t)}addIn(t,n){Fs(this.contents)&&this.contents.addIn(t,n)}createAlias(t,n){if(!t.anchor){let i=ih.anchorNames(this);t.anchor=!n||i.has(n)?ih.findNewAnchor(
n||"a",i):n}return new xq.Alias(t.anchor)}createNode(t,n,i){let r;if(typeof n=="function")t=n.call({"":t},"",t),r=n;else if(Array.isArray(n)){let b=x=>typeof x=="number"||x instanceof String||x instanceof
Number,v=n.filter(b).map(String);v.length>0&&(n=n.concat(v)),r=n}else i===void 0&&n&&(i=n,n=void 0);let{aliasDuplicateObjects:s,anchorPrefix:o,flow:a,keepUndefined:c,onTagObj:l,tag:u}=i??{},{onAnchor:d,
setAnchors:p,sourceObjects:m}=ih.createNodeAnchors(this,o||"a"),f={aliasDuplicateObjects:s??!0,keepUndefined:c??!1,onAnchor:d,onTagObj:l,replacer:r,schema:this.schema,sourceObjects:m},h=Aq.createNode(
t,u,f);return a&&Sn.isCollection(h)&&(h.flow=!0),p(),h}createPair(t,n,i={}){let r=this.createNode(t,null,i),s=this.createNode(n,null,i);return new $q.Pair(r,s)}delete(t){return Fs(this.contents)?this.
contents.delete(t):!1}deleteIn(t){return js.isEmptyPath(t)?this.contents==null?!1:(this.contents=null,!0):Fs(this.contents)?this.contents.deleteIn(t):!1}get(t,n){return Sn.isCollection(this.contents)?
this.contents.get(t,n):void 0}getIn(t,n){return js.isEmptyPath(t)?!n&&Sn.isScalar(this.contents)?this.contents.value:this.contents:Sn.isCollection(this.contents)?this.contents.getIn(t,n):void 0}has(t){
return Sn.isCollection(this.contents)?this.contents.has(t):!1}hasIn(t){return js.isEmptyPath(t)?this.contents!==void 0:Sn.isCollection(this.contents)?this.contents.hasIn(t):!1}set(t,n){this.contents==
null?this.contents=js.collectionFromPath(this.schema,[t],n):Fs(this.contents)&&this.contents.set(t,n)}setIn(t,n){js.isEmptyPath(t)?this.contents=n:this.contents==null?this.contents=js.collectionFromPath(
this.schema,Array.from(t),n):Fs(this.contents)&&this.contents.setIn(t,n)}setSchema(t,n={}){typeof t=="number"&&(t=String(t));let i;switch(t){case"1.1":this.directives?this.directives.yaml.version="1.1":
this.directives=new rh.Directives({version:"1.1"}),i={resolveKnownTags:!1,schema:"yaml-1.1"};break;case"1.2":case"next":this.directives?this.directives.yaml.version=t:this.directives=new rh.Directives(
{version:t}),i={resolveKnownTags:!0,schema:"core"};break;case null:this.directives&&delete this.directives,i=null;break;default:{let r=JSON.stringify(t);throw new Error(`Expected '1.1', '1.2' or null \
as first argument, but found: ${r}`)}}if(n.schema instanceof Object)this.schema=n.schema;else if(i)this.schema=new Sq.Schema(Object.assign(i,n));else throw new Error("With a null YAML version, the { s\
chema: Schema } option is required")}toJS({json:t,jsonArg:n,mapAsMap:i,maxAliasCount:r,onAnchor:s,reviver:o}={}){let a={anchors:new Map,doc:this,keep:!t,mapAsMap:i===!0,mapKeyWarned:!1,maxAliasCount:typeof r==
"number"?r:100},c=_q.toJS(this.contents,n??"",a);if(typeof s=="function")for(let{count:l,res:u}of a.anchors.values())s(u,l);return typeof o=="function"?Cq.applyReviver(o,{"":c},"",c):c}toJSON(t,n){return this.
toJS({json:!0,jsonArg:t,mapAsMap:!1,onAnchor:n})}toString(t={}){if(this.errors.length>0)throw new Error("Document with errors cannot be stringified");if("indent"in t&&(!Number.isInteger(t.indent)||Number(
t.indent)<=0)){let n=JSON.stringify(t.indent);throw new Error(`"indent" option must be a positive integer, not ${n}`)}return Eq.stringifyDocument(this,t)}};function Fs(e){if(Sn.isCollection(e))return!0;
throw new Error("Expected a YAML collection as document contents")}e0.Document=sh});var za=M(Na=>{"use strict";var Ra=class extends Error{constructor(t,n,i,r){super(),this.name=t,this.code=i,this.message=r,this.pos=n}},oh=class extends Ra{constructor(t,n,i){super("YAMLParseError",t,n,
i)}},ah=class extends Ra{constructor(t,n,i){super("YAMLWarning",t,n,i)}},Oq=(e,t)=>n=>{if(n.pos[0]===-1)return;n.linePos=n.pos.map(a=>t.linePos(a));let{line:i,col:r}=n.linePos[0];n.message+=` at line ${i}\
, column ${r}`;let s=r-1,o=e.substring(t.lineStarts[i-1],t.lineStarts[i]).replace(/[\n\r]+$/,"");if(s>=60&&o.length>80){let a=Math.min(s-39,o.length-79);o="\u2026"+o.substring(a),s-=a-1}if(o.length>80&&
(o=o.substring(0,79)+"\u2026"),i>1&&/^ *$/.test(o.substring(0,s))){let a=e.substring(t.lineStarts[i-2],t.lineStarts[i-1]);a.length>80&&(a=a.substring(0,79)+`\u2026
`),o=a+o}if(/[^ ]/.test(o)){let a=1,c=n.linePos[1];c?.line===i&&c.col>r&&(a=Math.max(1,Math.min(c.col-r,80-s)));let l=" ".repeat(s)+"^".repeat(a);n.message+=`:

${o}
${l}
`}};Na.YAMLError=Ra;Na.YAMLParseError=oh;Na.YAMLWarning=ah;Na.prettifyError=Oq});var Ia=M(t0=>{"use strict";function Tq(e,{flow:t,indicator:n,next:i,offset:r,onError:s,parentIndent:o,startOnNewline:a}){let c=!1,l=a,u=a,d="",p="",m=!1,f=!1,h=null,b=null,v=null,x=null,E=null,S=null,
R=null;for(let z of e)switch(f&&(z.type!=="space"&&z.type!=="newline"&&z.type!=="comma"&&s(z.offset,"MISSING_CHAR","Tags and anchors must be separated from the next token by white space"),f=!1),h&&(l&&
z.type!=="comment"&&z.type!=="newline"&&s(h,"TAB_AS_INDENT","Tabs are not allowed as indentation"),h=null),z.type){case"space":!t&&(n!=="doc-start"||i?.type!=="flow-collection")&&z.source.includes("	")&&
(h=z),u=!0;break;case"comment":{u||s(z,"MISSING_CHAR","Comments must be separated from other tokens by white space characters");let P=z.source.substring(1)||" ";d?d+=p+P:d=P,p="",l=!1;break}case"newli\
ne":l?d?d+=z.source:(!S||n!=="seq-item-ind")&&(c=!0):p+=z.source,l=!0,m=!0,(b||v)&&(x=z),u=!0;break;case"anchor":b&&s(z,"MULTIPLE_ANCHORS","A node can have at most one anchor"),z.source.endsWith(":")&&
s(z.offset+z.source.length-1,"BAD_ALIAS","Anchor ending in : is ambiguous",!0),b=z,R??(R=z.offset),l=!1,u=!1,f=!0;break;case"tag":{v&&s(z,"MULTIPLE_TAGS","A node can have at most one tag"),v=z,R??(R=z.
offset),l=!1,u=!1,f=!0;break}case n:(b||v)&&s(z,"BAD_PROP_ORDER",`Anchors and tags must be after the ${z.source} indicator`),S&&s(z,"UNEXPECTED_TOKEN",`Unexpected ${z.source} in ${t??"collection"}`),S=
z,l=n==="seq-item-ind"||n==="explicit-key-ind",u=!1;break;case"comma":if(t){E&&s(z,"UNEXPECTED_TOKEN",`Unexpected , in ${t}`),E=z,l=!1,u=!1;break}default:s(z,"UNEXPECTED_TOKEN",`Unexpected ${z.type} t\
oken`),l=!1,u=!1}let L=e[e.length-1],B=L?L.offset+L.source.length:r;return f&&i&&i.type!=="space"&&i.type!=="newline"&&i.type!=="comma"&&(i.type!=="scalar"||i.source!=="")&&s(i.offset,"MISSING_CHAR","\
Tags and anchors must be separated from the next token by white space"),h&&(l&&h.indent<=o||i?.type==="block-map"||i?.type==="block-seq")&&s(h,"TAB_AS_INDENT","Tabs are not allowed as indentation"),{comma:E,
found:S,spaceBefore:c,comment:d,hasNewline:m,anchor:b,tag:v,newlineAfterProp:x,end:B,start:R??B}}t0.resolveProps=Tq});var Cu=M(n0=>{"use strict";function ch(e){if(!e)return null;switch(e.type){case"alias":case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":if(e.source.includes(`
`))return!0;if(e.end){for(let t of e.end)if(t.type==="newline")return!0}return!1;case"flow-collection":for(let t of e.items){for(let n of t.start)if(n.type==="newline")return!0;if(t.sep){for(let n of t.
sep)if(n.type==="newline")return!0}if(ch(t.key)||ch(t.value))return!0}return!1;default:return!0}}n0.containsNewline=ch});var lh=M(i0=>{"use strict";var Rq=Cu();function Nq(e,t,n){if(t?.type==="flow-collection"){let i=t.end[0];i.indent===e&&(i.source==="]"||i.source==="}")&&Rq.containsNewline(t)&&n(i,"BAD_INDENT","Flow e\
nd indicator should be more indented than parent",!0)}}i0.flowIndentCheck=Nq});var uh=M(s0=>{"use strict";var r0=we();function zq(e,t,n){let{uniqueKeys:i}=e.options;if(i===!1)return!1;let r=typeof i=="function"?i:(s,o)=>s===o||r0.isScalar(s)&&r0.isScalar(o)&&s.value===o.value;return t.
some(s=>r(s.key,n))}s0.mapIncludes=zq});var d0=M(u0=>{"use strict";var o0=er(),Iq=nr(),a0=Ia(),Lq=Cu(),c0=lh(),Pq=uh(),l0="All mapping items must start at the same column";function Mq({composeNode:e,composeEmptyNode:t},n,i,r,s){let o=s?.nodeClass??
Iq.YAMLMap,a=new o(n.schema);n.atRoot&&(n.atRoot=!1);let c=i.offset,l=null;for(let u of i.items){let{start:d,key:p,sep:m,value:f}=u,h=a0.resolveProps(d,{indicator:"explicit-key-ind",next:p??m?.[0],offset:c,
onError:r,parentIndent:i.indent,startOnNewline:!0}),b=!h.found;if(b){if(p&&(p.type==="block-seq"?r(c,"BLOCK_AS_IMPLICIT_KEY","A block sequence may not be used as an implicit map key"):"indent"in p&&p.
indent!==i.indent&&r(c,"BAD_INDENT",l0)),!h.anchor&&!h.tag&&!m){l=h.end,h.comment&&(a.comment?a.comment+=`
`+h.comment:a.comment=h.comment);continue}(h.newlineAfterProp||Lq.containsNewline(p))&&r(p??d[d.length-1],"MULTILINE_IMPLICIT_KEY","Implicit keys need to be on a single line")}else h.found?.indent!==i.
indent&&r(c,"BAD_INDENT",l0);n.atKey=!0;let v=h.end,x=p?e(n,p,h,r):t(n,v,d,null,h,r);n.schema.compat&&c0.flowIndentCheck(i.indent,p,r),n.atKey=!1,Pq.mapIncludes(n,a.items,x)&&r(v,"DUPLICATE_KEY","Map \
keys must be unique");let E=a0.resolveProps(m??[],{indicator:"map-value-ind",next:f,offset:x.range[2],onError:r,parentIndent:i.indent,startOnNewline:!p||p.type==="block-scalar"});if(c=E.end,E.found){b&&
(f?.type==="block-map"&&!E.hasNewline&&r(c,"BLOCK_AS_IMPLICIT_KEY","Nested mappings are not allowed in compact mappings"),n.options.strict&&h.start<E.found.offset-1024&&r(x.range,"KEY_OVER_1024_CHARS",
"The : indicator must be at most 1024 chars after the start of an implicit block mapping key"));let S=f?e(n,f,E,r):t(n,c,m,null,E,r);n.schema.compat&&c0.flowIndentCheck(i.indent,f,r),c=S.range[2];let R=new o0.
Pair(x,S);n.options.keepSourceTokens&&(R.srcToken=u),a.items.push(R)}else{b&&r(x.range,"MISSING_CHAR","Implicit map keys need to be followed by map values"),E.comment&&(x.comment?x.comment+=`
`+E.comment:x.comment=E.comment);let S=new o0.Pair(x);n.options.keepSourceTokens&&(S.srcToken=u),a.items.push(S)}}return l&&l<c&&r(l,"IMPOSSIBLE","Map comment with trailing content"),a.range=[i.offset,
c,l??c],a}u0.resolveBlockMap=Mq});var m0=M(p0=>{"use strict";var Dq=ir(),jq=Ia(),Fq=lh();function qq({composeNode:e,composeEmptyNode:t},n,i,r,s){let o=s?.nodeClass??Dq.YAMLSeq,a=new o(n.schema);n.atRoot&&(n.atRoot=!1),n.atKey&&(n.atKey=
!1);let c=i.offset,l=null;for(let{start:u,value:d}of i.items){let p=jq.resolveProps(u,{indicator:"seq-item-ind",next:d,offset:c,onError:r,parentIndent:i.indent,startOnNewline:!0});if(!p.found)if(p.anchor||
p.tag||d)d?.type==="block-seq"?r(p.end,"BAD_INDENT","All sequence items must start at the same column"):r(c,"MISSING_CHAR","Sequence item without - indicator");else{l=p.end,p.comment&&(a.comment=p.comment);
continue}let m=d?e(n,d,p,r):t(n,p.end,u,null,p,r);n.schema.compat&&Fq.flowIndentCheck(i.indent,d,r),c=m.range[2],a.items.push(m)}return a.range=[i.offset,c,l??c],a}p0.resolveBlockSeq=qq});var qs=M(f0=>{"use strict";function Bq(e,t,n,i){let r="";if(e){let s=!1,o="";for(let a of e){let{source:c,type:l}=a;switch(l){case"space":s=!0;break;case"comment":{n&&!s&&i(a,"MISSING_CHAR","Comments \
must be separated from other tokens by white space characters");let u=c.substring(1)||" ";r?r+=o+u:r=u,o="";break}case"newline":r&&(o+=c),s=!0;break;default:i(a,"UNEXPECTED_TOKEN",`Unexpected ${l} at \
node end`)}t+=c.length}}return{comment:r,offset:t}}f0.resolveEnd=Bq});var y0=M(b0=>{"use strict";var Uq=we(),Wq=er(),h0=nr(),Hq=ir(),Kq=qs(),g0=Ia(),Zq=Cu(),Gq=uh(),dh="Block collections are not allowed within flow collections",ph=e=>e&&(e.type==="block-map"||e.type==="\
block-seq");function Vq({composeNode:e,composeEmptyNode:t},n,i,r,s){let o=i.start.source==="{",a=o?"flow map":"flow sequence",c=s?.nodeClass??(o?h0.YAMLMap:Hq.YAMLSeq),l=new c(n.schema);l.flow=!0;let u=n.
atRoot;u&&(n.atRoot=!1),n.atKey&&(n.atKey=!1);let d=i.offset+i.start.source.length;for(let b=0;b<i.items.length;++b){let v=i.items[b],{start:x,key:E,sep:S,value:R}=v,L=g0.resolveProps(x,{flow:a,indicator:"\
explicit-key-ind",next:E??S?.[0],offset:d,onError:r,parentIndent:i.indent,startOnNewline:!1});if(!L.found){if(!L.anchor&&!L.tag&&!S&&!R){b===0&&L.comma?r(L.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${a}`):
b<i.items.length-1&&r(L.start,"UNEXPECTED_TOKEN",`Unexpected empty item in ${a}`),L.comment&&(l.comment?l.comment+=`
`+L.comment:l.comment=L.comment),d=L.end;continue}!o&&n.options.strict&&Zq.containsNewline(E)&&r(E,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a single line")}if(b===0)
L.comma&&r(L.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${a}`);else if(L.comma||r(L.start,"MISSING_CHAR",`Missing , between ${a} items`),L.comment){let B="";e:for(let z of x)switch(z.type){case"comma":case"\
space":break;case"comment":B=z.source.substring(1);break e;default:break e}if(B){let z=l.items[l.items.length-1];Uq.isPair(z)&&(z=z.value??z.key),z.comment?z.comment+=`
`+B:z.comment=B,L.comment=L.comment.substring(B.length+1)}}if(!o&&!S&&!L.found){let B=R?e(n,R,L,r):t(n,L.end,S,null,L,r);l.items.push(B),d=B.range[2],ph(R)&&r(B.range,"BLOCK_IN_FLOW",dh)}else{n.atKey=
!0;let B=L.end,z=E?e(n,E,L,r):t(n,B,x,null,L,r);ph(E)&&r(z.range,"BLOCK_IN_FLOW",dh),n.atKey=!1;let P=g0.resolveProps(S??[],{flow:a,indicator:"map-value-ind",next:R,offset:z.range[2],onError:r,parentIndent:i.
indent,startOnNewline:!1});if(P.found){if(!o&&!L.found&&n.options.strict){if(S)for(let G of S){if(G===P.found)break;if(G.type==="newline"){r(G,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence \
pairs need to be on a single line");break}}L.start<P.found.offset-1024&&r(P.found,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an implicit flow sequence key")}}else
R&&("source"in R&&R.source?.[0]===":"?r(R,"MISSING_CHAR",`Missing space after : in ${a}`):r(P.start,"MISSING_CHAR",`Missing , or : between ${a} items`));let C=R?e(n,R,P,r):P.found?t(n,P.end,S,null,P,r):
null;C?ph(R)&&r(C.range,"BLOCK_IN_FLOW",dh):P.comment&&(z.comment?z.comment+=`
`+P.comment:z.comment=P.comment);let ie=new Wq.Pair(z,C);if(n.options.keepSourceTokens&&(ie.srcToken=v),o){let G=l;Gq.mapIncludes(n,G.items,z)&&r(B,"DUPLICATE_KEY","Map keys must be unique"),G.items.push(
ie)}else{let G=new h0.YAMLMap(n.schema);G.flow=!0,G.items.push(ie);let de=(C??z).range;G.range=[z.range[0],de[1],de[2]],l.items.push(G)}d=C?C.range[2]:P.end}}let p=o?"}":"]",[m,...f]=i.end,h=d;if(m?.source===
p)h=m.offset+m.source.length;else{let b=a[0].toUpperCase()+a.substring(1),v=u?`${b} must end with a ${p}`:`${b} in block collection must be sufficiently indented and end with a ${p}`;r(d,u?"MISSING_CH\
AR":"BAD_INDENT",v),m&&m.source.length!==1&&f.unshift(m)}if(f.length>0){let b=Kq.resolveEnd(f,h,n.options.strict,r);b.comment&&(l.comment?l.comment+=`
`+b.comment:l.comment=b.comment),l.range=[i.offset,h,b.offset]}else l.range=[i.offset,h,h];return l}b0.resolveFlowCollection=Vq});var v0=M(w0=>{"use strict";var Yq=we(),Jq=ot(),Xq=nr(),Qq=ir(),e2=d0(),t2=m0(),n2=y0();function mh(e,t,n,i,r,s){let o=n.type==="block-map"?e2.resolveBlockMap(e,t,n,i,s):n.type==="block-seq"?t2.resolveBlockSeq(
e,t,n,i,s):n2.resolveFlowCollection(e,t,n,i,s),a=o.constructor;return r==="!"||r===a.tagName?(o.tag=a.tagName,o):(r&&(o.tag=r),o)}function i2(e,t,n,i,r){let s=i.tag,o=s?t.directives.tagName(s.source,p=>r(
s,"TAG_RESOLVE_FAILED",p)):null;if(n.type==="block-seq"){let{anchor:p,newlineAfterProp:m}=i,f=p&&s?p.offset>s.offset?p:s:p??s;f&&(!m||m.offset<f.offset)&&r(f,"MISSING_CHAR","Missing newline after bloc\
k sequence props")}let a=n.type==="block-map"?"map":n.type==="block-seq"?"seq":n.start.source==="{"?"map":"seq";if(!s||!o||o==="!"||o===Xq.YAMLMap.tagName&&a==="map"||o===Qq.YAMLSeq.tagName&&a==="seq")
return mh(e,t,n,r,o);let c=t.schema.tags.find(p=>p.tag===o&&p.collection===a);if(!c){let p=t.schema.knownTags[o];if(p?.collection===a)t.schema.tags.push(Object.assign({},p,{default:!1})),c=p;else return p?
r(s,"BAD_COLLECTION_TYPE",`${p.tag} used for ${a} collection, but expects ${p.collection??"scalar"}`,!0):r(s,"TAG_RESOLVE_FAILED",`Unresolved tag: ${o}`,!0),mh(e,t,n,r,o)}let l=mh(e,t,n,r,o,c),u=c.resolve?.(
l,p=>r(s,"TAG_RESOLVE_FAILED",p),t.options)??l,d=Yq.isNode(u)?u:new Jq.Scalar(u);return d.range=l.range,d.tag=o,c?.format&&(d.format=c.format),d}w0.composeCollection=i2});var hh=M(k0=>{"use strict";var fh=ot();function r2(e,t,n){let i=t.offset,r=s2(t,e.options.strict,n);if(!r)return{value:"",type:null,comment:"",range:[i,i,i]};let s=r.mode===">"?fh.Scalar.BLOCK_FOLDED:
fh.Scalar.BLOCK_LITERAL,o=t.source?o2(t.source):[],a=o.length;for(let h=o.length-1;h>=0;--h){let b=o[h][1];if(b===""||b==="\r")a=h;else break}if(a===0){let h=r.chomp==="+"&&o.length>0?`
`.repeat(Math.max(1,o.length-1)):"",b=i+r.length;return t.source&&(b+=t.source.length),{value:h,type:s,comment:r.comment,range:[i,b,b]}}let c=t.indent+r.indent,l=t.offset+r.length,u=0;for(let h=0;h<a;++h){
let[b,v]=o[h];if(v===""||v==="\r")r.indent===0&&b.length>c&&(c=b.length);else{b.length<c&&n(l+b.length,"MISSING_CHAR","Block scalars with more-indented leading empty lines must use an explicit indenta\
tion indicator"),r.indent===0&&(c=b.length),u=h,c===0&&!e.atRoot&&n(l,"BAD_INDENT","Block scalar values in collections must be indented");break}l+=b.length+v.length+1}for(let h=o.length-1;h>=a;--h)o[h][0].
length>c&&(a=h+1);let d="",p="",m=!1;for(let h=0;h<u;++h)d+=o[h][0].slice(c)+`
`;for(let h=u;h<a;++h){let[b,v]=o[h];l+=b.length+v.length+1;let x=v[v.length-1]==="\r";if(x&&(v=v.slice(0,-1)),v&&b.length<c){let S=`Block scalar lines must not be less indented than their ${r.indent?
"explicit indentation indicator":"first line"}`;n(l-v.length-(x?2:1),"BAD_INDENT",S),b=""}s===fh.Scalar.BLOCK_LITERAL?(d+=p+b.slice(c)+v,p=`
`):b.length>c||v[0]==="	"?(p===" "?p=`
`:!m&&p===`
`&&(p=`

`),d+=p+b.slice(c)+v,p=`
`,m=!0):v===""?p===`
`?d+=`
`:p=`
`:(d+=p+v,p=" ",m=!1)}switch(r.chomp){case"-":break;case"+":for(let h=a;h<o.length;++h)d+=`
`+o[h][0].slice(c);d[d.length-1]!==`
`&&(d+=`
`);break;default:d+=`
`}let f=i+r.length+t.source.length;return{value:d,type:s,comment:r.comment,range:[i,f,f]}}function s2({offset:e,props:t},n,i){if(t[0].type!=="block-scalar-header")return i(t[0],"IMPOSSIBLE","Block sca\
lar header not found"),null;let{source:r}=t[0],s=r[0],o=0,a="",c=-1;for(let p=1;p<r.length;++p){let m=r[p];if(!a&&(m==="-"||m==="+"))a=m;else{let f=Number(m);!o&&f?o=f:c===-1&&(c=e+p)}}c!==-1&&i(c,"UN\
EXPECTED_TOKEN",`Block scalar header includes extra characters: ${r}`);let l=!1,u="",d=r.length;for(let p=1;p<t.length;++p){let m=t[p];switch(m.type){case"space":l=!0;case"newline":d+=m.source.length;
break;case"comment":n&&!l&&i(m,"MISSING_CHAR","Comments must be separated from other tokens by white space characters"),d+=m.source.length,u=m.source.substring(1);break;case"error":i(m,"UNEXPECTED_TOK\
EN",m.message),d+=m.source.length;break;default:{let f=`Unexpected token in block scalar header: ${m.type}`;i(m,"UNEXPECTED_TOKEN",f);let h=m.source;h&&typeof h=="string"&&(d+=h.length)}}}return{mode:s,
indent:o,chomp:a,comment:u,length:d}}function o2(e){let t=e.split(/\n( *)/),n=t[0],i=n.match(/^( *)/),s=[i?.[1]?[i[1],n.slice(i[1].length)]:["",n]];for(let o=1;o<t.length;o+=2)s.push([t[o],t[o+1]]);return s}
k0.resolveBlockScalar=r2});var bh=M($0=>{"use strict";var gh=ot(),a2=qs();function c2(e,t,n){let{offset:i,type:r,source:s,end:o}=e,a,c,l=(p,m,f)=>n(i+p,m,f);switch(r){case"scalar":a=gh.Scalar.PLAIN,c=l2(s,l);break;case"single-q\
uoted-scalar":a=gh.Scalar.QUOTE_SINGLE,c=u2(s,l);break;case"double-quoted-scalar":a=gh.Scalar.QUOTE_DOUBLE,c=d2(s,l);break;default:return n(e,"UNEXPECTED_TOKEN",`Expected a flow scalar value, but foun\
d: ${r}`),{value:"",type:null,comment:"",range:[i,i+s.length,i+s.length]}}let u=i+s.length,d=a2.resolveEnd(o,u,t,n);return{value:c,type:a,comment:d.comment,range:[i,u,d.offset]}}function l2(e,t){let n="";
switch(e[0]){case"	":n="a tab character";break;case",":n="flow indicator character ,";break;case"%":n="directive indicator character %";break;case"|":case">":{n=`block scalar indicator ${e[0]}`;break}case"\
@":case"`":{n=`reserved character ${e[0]}`;break}}return n&&t(0,"BAD_SCALAR_START",`Plain value cannot start with ${n}`),x0(e)}function u2(e,t){return(e[e.length-1]!=="'"||e.length===1)&&t(e.length,"M\
ISSING_CHAR","Missing closing 'quote"),x0(e.slice(1,-1)).replace(/''/g,"'")}function x0(e){let t=/(.*?)\r?\n/sy,n=t.exec(e);if(!n)return e;let i,r;try{i=new RegExp("(?<![ 	])[ 	]+$"),r=new RegExp("^[ \
	]+|(?<![ 	])[ 	]+$","g")}catch{i=/[ \t]+$/,r=/^[ \t]+|[ \t]+$/g}let s=n[1].replace(i,""),o=" ",a=t.lastIndex;for(;n=t.exec(e);){let l=n[1].replace(r,"");l===""?o===`
`?s+=o:o=`
`:(s+=o+l,o=" "),a=t.lastIndex}let c=/[ \t]*(.*)/sy;return c.lastIndex=a,n=c.exec(e),s+o+(n?.[1]??"")}function d2(e,t){let n="";for(let i=1;i<e.length-1;++i){let r=e[i];if(!(r==="\r"&&e[i+1]===`
`))if(r===`
`){let{fold:s,offset:o}=p2(e,i);n+=s,i=o}else if(r==="\\"){let s=e[++i],o=m2[s];if(o)n+=o;else if(s===`
`)for(s=e[i+1];s===" "||s==="	";)s=e[++i+1];else if(s==="\r"&&e[i+1]===`
`)for(s=e[++i+1];s===" "||s==="	";)s=e[++i+1];else if(s==="x"||s==="u"||s==="U"){let a=s==="x"?2:s==="u"?4:8;n+=f2(e,i+1,a,t),i+=a}else{let a=e.substr(i-1,2);t(i-1,"BAD_DQ_ESCAPE",`Invalid escape sequ\
ence ${a}`),n+=a}}else if(r===" "||r==="	"){let s=i,o=e[i+1];for(;o===" "||o==="	";)o=e[++i+1];o!==`
`&&!(o==="\r"&&e[i+2]===`
`)&&(n+=i>s?e.slice(s,i+1):r)}else n+=r}return(e[e.length-1]!=='"'||e.length===1)&&t(e.length,"MISSING_CHAR",'Missing closing "quote'),n}function p2(e,t){let n="",i=e[t+1];for(;(i===" "||i==="	"||i===
`
`||i==="\r")&&!(i==="\r"&&e[t+2]!==`
`);)i===`
`&&(n+=`
`),t+=1,i=e[t+1];return n||(n=" "),{fold:n,offset:t}}var m2={0:"\0",a:"\x07",b:"\b",e:"\x1B",f:"\f",n:`
`,r:"\r",t:"	",v:"\v",N:"\x85",_:"\xA0",L:"\u2028",P:"\u2029"," ":" ",'"':'"',"/":"/","\\":"\\","	":"	"};function f2(e,t,n,i){let r=e.substr(t,n),o=r.length===n&&/^[0-9a-fA-F]+$/.test(r)?parseInt(r,16):
NaN;try{return String.fromCodePoint(o)}catch{let a=e.substr(t-2,n+2);return i(t-2,"BAD_DQ_ESCAPE",`Invalid escape sequence ${a}`),a}}$0.resolveFlowScalar=c2});var E0=M(S0=>{"use strict";var Gr=we(),_0=ot(),h2=hh(),g2=bh();function b2(e,t,n,i){let{value:r,type:s,comment:o,range:a}=t.type==="block-scalar"?h2.resolveBlockScalar(e,t,i):g2.resolveFlowScalar(t,e.
options.strict,i),c=n?e.directives.tagName(n.source,d=>i(n,"TAG_RESOLVE_FAILED",d)):null,l;e.options.stringKeys&&e.atKey?l=e.schema[Gr.SCALAR]:c?l=y2(e.schema,r,c,n,i):t.type==="scalar"?l=w2(e,r,t,i):
l=e.schema[Gr.SCALAR];let u;try{let d=l.resolve(r,p=>i(n??t,"TAG_RESOLVE_FAILED",p),e.options);u=Gr.isScalar(d)?d:new _0.Scalar(d)}catch(d){let p=d instanceof Error?d.message:String(d);i(n??t,"TAG_RES\
OLVE_FAILED",p),u=new _0.Scalar(r)}return u.range=a,u.source=r,s&&(u.type=s),c&&(u.tag=c),l.format&&(u.format=l.format),o&&(u.comment=o),u}function y2(e,t,n,i,r){if(n==="!")return e[Gr.SCALAR];let s=[];
for(let a of e.tags)if(!a.collection&&a.tag===n)if(a.default&&a.test)s.push(a);else return a;for(let a of s)if(a.test?.test(t))return a;let o=e.knownTags[n];return o&&!o.collection?(e.tags.push(Object.
assign({},o,{default:!1,test:void 0})),o):(r(i,"TAG_RESOLVE_FAILED",`Unresolved tag: ${n}`,n!=="tag:yaml.org,2002:str"),e[Gr.SCALAR])}function w2({atKey:e,directives:t,schema:n},i,r,s){let o=n.tags.find(
a=>(a.default===!0||e&&a.default==="key")&&a.test?.test(i))||n[Gr.SCALAR];if(n.compat){let a=n.compat.find(c=>c.default&&c.test?.test(i))??n[Gr.SCALAR];if(o.tag!==a.tag){let c=t.tagString(o.tag),l=t.tagString(
a.tag),u=`Value may be parsed as either ${c} or ${l}`;s(r,"TAG_RESOLVE_FAILED",u,!0)}}return o}S0.composeScalar=b2});var A0=M(C0=>{"use strict";function v2(e,t,n){if(t){n??(n=t.length);for(let i=n-1;i>=0;--i){let r=t[i];switch(r.type){case"space":case"comment":case"newline":e-=r.source.length;continue}for(r=t[++i];r?.
type==="space";)e+=r.source.length,r=t[++i];break}}return e}C0.emptyScalarPosition=v2});var R0=M(wh=>{"use strict";var k2=fa(),x2=we(),$2=v0(),O0=E0(),_2=qs(),S2=A0(),E2={composeNode:T0,composeEmptyNode:yh};function T0(e,t,n,i){let r=e.atKey,{spaceBefore:s,comment:o,anchor:a,tag:c}=n,l,u=!0;
switch(t.type){case"alias":l=C2(e,t,i),(a||c)&&i(t,"ALIAS_PROPS","An alias node must not specify any properties");break;case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"block-sc\
alar":l=O0.composeScalar(e,t,c,i),a&&(l.anchor=a.source.substring(1));break;case"block-map":case"block-seq":case"flow-collection":try{l=$2.composeCollection(E2,e,t,n,i),a&&(l.anchor=a.source.substring(
1))}catch(d){let p=d instanceof Error?d.message:String(d);i(t,"RESOURCE_EXHAUSTION",p)}break;default:{let d=t.type==="error"?t.message:`Unsupported token (type: ${t.type})`;i(t,"UNEXPECTED_TOKEN",d),u=
!1}}return l??(l=yh(e,t.offset,void 0,null,n,i)),a&&l.anchor===""&&i(a,"BAD_ALIAS","Anchor cannot be an empty string"),r&&e.options.stringKeys&&(!x2.isScalar(l)||typeof l.value!="string"||l.tag&&l.tag!==
"tag:yaml.org,2002:str")&&i(c??t,"NON_STRING_KEY","With stringKeys, all keys must be strings"),s&&(l.spaceBefore=!0),o&&(t.type==="scalar"&&t.source===""?l.comment=o:l.commentBefore=o),e.options.keepSourceTokens&&
u&&(l.srcToken=t),l}function yh(e,t,n,i,{spaceBefore:r,comment:s,anchor:o,tag:a,end:c},l){let u={type:"scalar",offset:S2.emptyScalarPosition(t,n,i),indent:-1,source:""},d=O0.composeScalar(e,u,a,l);return o&&
(d.anchor=o.source.substring(1),d.anchor===""&&l(o,"BAD_ALIAS","Anchor cannot be an empty string")),r&&(d.spaceBefore=!0),s&&(d.comment=s,d.range[2]=c),d}function C2({options:e},{offset:t,source:n,end:i},r){
let s=new k2.Alias(n.substring(1));s.source===""&&r(t,"BAD_ALIAS","Alias cannot be an empty string"),s.source.endsWith(":")&&r(t+n.length-1,"BAD_ALIAS","Alias ending in : is ambiguous",!0);let o=t+n.length,
a=_2.resolveEnd(i,o,e.strict,r);return s.range=[t,o,a.offset],a.comment&&(s.comment=a.comment),s}wh.composeEmptyNode=yh;wh.composeNode=T0});var I0=M(z0=>{"use strict";var A2=Ta(),N0=R0(),O2=qs(),T2=Ia();function R2(e,t,{offset:n,start:i,value:r,end:s},o){let a=Object.assign({_directives:t},e),c=new A2.Document(void 0,a),l={atKey:!1,atRoot:!0,
directives:c.directives,options:c.options,schema:c.schema},u=T2.resolveProps(i,{indicator:"doc-start",next:r??s?.[0],offset:n,onError:o,parentIndent:0,startOnNewline:!0});u.found&&(c.directives.docStart=
!0,r&&(r.type==="block-map"||r.type==="block-seq")&&!u.hasNewline&&o(u.end,"MISSING_CHAR","Block collection cannot start on same line with directives-end marker")),c.contents=r?N0.composeNode(l,r,u,o):
N0.composeEmptyNode(l,u.end,i,null,u,o);let d=c.contents.range[2],p=O2.resolveEnd(s,d,!1,o);return p.comment&&(c.comment=p.comment),c.range=[n,d,p.offset],c}z0.composeDoc=R2});var kh=M(M0=>{"use strict";var N2=require("process"),z2=of(),I2=Ta(),La=za(),L0=we(),L2=I0(),P2=qs();function Pa(e){if(typeof e=="number")return[e,e+1];if(Array.isArray(e))return e.length===2?e:[e[0],
e[1]];let{offset:t,source:n}=e;return[t,t+(typeof n=="string"?n.length:1)]}function P0(e){let t="",n=!1,i=!1;for(let r=0;r<e.length;++r){let s=e[r];switch(s[0]){case"#":t+=(t===""?"":i?`

`:`
`)+(s.substring(1)||" "),n=!0,i=!1;break;case"%":e[r+1]?.[0]!=="#"&&(r+=1),n=!1;break;default:n||(i=!0),n=!1}}return{comment:t,afterEmptyLine:i}}var vh=class{constructor(t={}){this.doc=null,this.atDirectives=
!1,this.prelude=[],this.errors=[],this.warnings=[],this.onError=(n,i,r,s)=>{let o=Pa(n);s?this.warnings.push(new La.YAMLWarning(o,i,r)):this.errors.push(new La.YAMLParseError(o,i,r))},this.directives=
new z2.Directives({version:t.version||"1.2"}),this.options=t}decorate(t,n){let{comment:i,afterEmptyLine:r}=P0(this.prelude);if(i){let s=t.contents;if(n)t.comment=t.comment?`${t.comment}
${i}`:i;else if(r||t.directives.docStart||!s)t.commentBefore=i;else if(L0.isCollection(s)&&!s.flow&&s.items.length>0){let o=s.items[0];L0.isPair(o)&&(o=o.key);let a=o.commentBefore;o.commentBefore=a?`${i}\

${a}`:i}else{let o=s.commentBefore;s.commentBefore=o?`${i}
${o}`:i}}if(n){for(let s=0;s<this.errors.length;++s)t.errors.push(this.errors[s]);for(let s=0;s<this.warnings.length;++s)t.warnings.push(this.warnings[s])}else t.errors=this.errors,t.warnings=this.warnings;
this.prelude=[],this.errors=[],this.warnings=[]}streamInfo(){return{comment:P0(this.prelude).comment,directives:this.directives,errors:this.errors,warnings:this.warnings}}*compose(t,n=!1,i=-1){for(let r of t)
yield*this.next(r);yield*this.end(n,i)}*next(t){switch(N2.env.LOG_STREAM&&console.dir(t,{depth:null}),t.type){case"directive":this.directives.add(t.source,(n,i,r)=>{let s=Pa(t);s[0]+=n,this.onError(s,
"BAD_DIRECTIVE",i,r)}),this.prelude.push(t.source),this.atDirectives=!0;break;case"document":{let n=L2.composeDoc(this.options,this.directives,t,this.onError);this.atDirectives&&!n.directives.docStart&&
this.onError(t,"MISSING_CHAR","Missing directives-end/doc-start indicator line"),this.decorate(n,!1),this.doc&&(yield this.doc),this.doc=n,this.atDirectives=!1;break}case"byte-order-mark":case"space":
break;case"comment":case"newline":this.prelude.push(t.source);break;case"error":{let n=t.source?`${t.message}: ${JSON.stringify(t.source)}`:t.message,i=new La.YAMLParseError(Pa(t),"UNEXPECTED_TOKEN",n);
this.atDirectives||!this.doc?this.errors.push(i):this.doc.errors.push(i);break}case"doc-end":{if(!this.doc){let i="Unexpected doc-end without preceding document";this.errors.push(new La.YAMLParseError(
Pa(t),"UNEXPECTED_TOKEN",i));break}this.doc.directives.docEnd=!0;let n=P2.resolveEnd(t.end,t.offset+t.source.length,this.doc.options.strict,this.onError);if(this.decorate(this.doc,!0),n.comment){let i=this.
doc.comment;this.doc.comment=i?`${i}
${n.comment}`:n.comment}this.doc.range[2]=n.offset;break}default:this.errors.push(new La.YAMLParseError(Pa(t),"UNEXPECTED_TOKEN",`Unsupported token ${t.type}`))}}*end(t=!1,n=-1){if(this.doc)this.decorate(
this.doc,!0),yield this.doc,this.doc=null;else if(t){let i=Object.assign({_directives:this.directives},this.options),r=new I2.Document(void 0,i);this.atDirectives&&this.onError(n,"MISSING_CHAR","Missi\
ng directives-end indicator line"),r.range=[0,n,n],this.decorate(r,!1),yield r}}};M0.Composer=vh});var F0=M(Au=>{"use strict";var M2=hh(),D2=bh(),j2=za(),D0=wa();function F2(e,t=!0,n){if(e){let i=(r,s,o)=>{let a=typeof r=="number"?r:Array.isArray(r)?r[0]:r.offset;if(n)n(a,s,o);else throw new j2.YAMLParseError(
[a,a+1],s,o)};switch(e.type){case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return D2.resolveFlowScalar(e,t,i);case"block-scalar":return M2.resolveBlockScalar({options:{strict:t}},
e,i)}}return null}function q2(e,t){let{implicitKey:n=!1,indent:i,inFlow:r=!1,offset:s=-1,type:o="PLAIN"}=t,a=D0.stringifyString({type:o,value:e},{implicitKey:n,indent:i>0?" ".repeat(i):"",inFlow:r,options:{
blockQuote:!0,lineWidth:-1}}),c=t.end??[{type:"newline",offset:-1,indent:i,source:`
`}];switch(a[0]){case"|":case">":{let l=a.indexOf(`
`),u=a.substring(0,l),d=a.substring(l+1)+`
`,p=[{type:"block-scalar-header",offset:s,indent:i,source:u}];return j0(p,c)||p.push({type:"newline",offset:-1,indent:i,source:`
`}),{type:"block-scalar",offset:s,indent:i,props:p,source:d}}case'"':return{type:"double-quoted-scalar",offset:s,indent:i,source:a,end:c};case"'":return{type:"single-quoted-scalar",offset:s,indent:i,source:a,
end:c};default:return{type:"scalar",offset:s,indent:i,source:a,end:c}}}function B2(e,t,n={}){let{afterKey:i=!1,implicitKey:r=!1,inFlow:s=!1,type:o}=n,a="indent"in e?e.indent:null;if(i&&typeof a=="numb\
er"&&(a+=2),!o)switch(e.type){case"single-quoted-scalar":o="QUOTE_SINGLE";break;case"double-quoted-scalar":o="QUOTE_DOUBLE";break;case"block-scalar":{let l=e.props[0];if(l.type!=="block-scalar-header")
throw new Error("Invalid block scalar header");o=l.source[0]===">"?"BLOCK_FOLDED":"BLOCK_LITERAL";break}default:o="PLAIN"}let c=D0.stringifyString({type:o,value:t},{implicitKey:r||a===null,indent:a!==
null&&a>0?" ".repeat(a):"",inFlow:s,options:{blockQuote:!0,lineWidth:-1}});switch(c[0]){case"|":case">":U2(e,c);break;case'"':xh(e,c,"double-quoted-scalar");break;case"'":xh(e,c,"single-quoted-scalar");
break;default:xh(e,c,"scalar")}}function U2(e,t){let n=t.indexOf(`
`),i=t.substring(0,n),r=t.substring(n+1)+`
`;if(e.type==="block-scalar"){let s=e.props[0];if(s.type!=="block-scalar-header")throw new Error("Invalid block scalar header");s.source=i,e.source=r}else{let{offset:s}=e,o="indent"in e?e.indent:-1,a=[
{type:"block-scalar-header",offset:s,indent:o,source:i}];j0(a,"end"in e?e.end:void 0)||a.push({type:"newline",offset:-1,indent:o,source:`
`});for(let c of Object.keys(e))c!=="type"&&c!=="offset"&&delete e[c];Object.assign(e,{type:"block-scalar",indent:o,props:a,source:r})}}function j0(e,t){if(t)for(let n of t)switch(n.type){case"space":case"\
comment":e.push(n);break;case"newline":return e.push(n),!0}return!1}function xh(e,t,n){switch(e.type){case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":e.type=n,e.source=t;break;case"\
block-scalar":{let i=e.props.slice(1),r=t.length;e.props[0].type==="block-scalar-header"&&(r-=e.props[0].source.length);for(let s of i)s.offset+=r;delete e.props,Object.assign(e,{type:n,source:t,end:i});
break}case"block-map":case"block-seq":{let r={type:"newline",offset:e.offset+t.length,indent:e.indent,source:`
`};delete e.items,Object.assign(e,{type:n,source:t,end:[r]});break}default:{let i="indent"in e?e.indent:-1,r="end"in e&&Array.isArray(e.end)?e.end.filter(s=>s.type==="space"||s.type==="comment"||s.type===
"newline"):[];for(let s of Object.keys(e))s!=="type"&&s!=="offset"&&delete e[s];Object.assign(e,{type:n,indent:i,source:t,end:r})}}}Au.createScalarToken=q2;Au.resolveAsScalar=F2;Au.setScalarValue=B2});var B0=M(q0=>{"use strict";var W2=e=>"type"in e?Tu(e):Ou(e);function Tu(e){switch(e.type){case"block-scalar":{let t="";for(let n of e.props)t+=Tu(n);return t+e.source}case"block-map":case"block-seq":{
let t="";for(let n of e.items)t+=Ou(n);return t}case"flow-collection":{let t=e.start.source;for(let n of e.items)t+=Ou(n);for(let n of e.end)t+=n.source;return t}case"document":{let t=Ou(e);if(e.end)for(let n of e.
end)t+=n.source;return t}default:{let t=e.source;if("end"in e&&e.end)for(let n of e.end)t+=n.source;return t}}}function Ou({start:e,key:t,sep:n,value:i}){let r="";for(let s of e)r+=s.source;if(t&&(r+=
Tu(t)),n)for(let s of n)r+=s.source;return i&&(r+=Tu(i)),r}q0.stringify=W2});var K0=M(H0=>{"use strict";var $h=Symbol("break visit"),H2=Symbol("skip children"),U0=Symbol("remove item");function Vr(e,t){"type"in e&&e.type==="document"&&(e={start:e.start,value:e.value}),W0(Object.
freeze([]),e,t)}Vr.BREAK=$h;Vr.SKIP=H2;Vr.REMOVE=U0;Vr.itemAtPath=(e,t)=>{let n=e;for(let[i,r]of t){let s=n?.[i];if(s&&"items"in s)n=s.items[r];else return}return n};Vr.parentCollection=(e,t)=>{let n=Vr.
itemAtPath(e,t.slice(0,-1)),i=t[t.length-1][0],r=n?.[i];if(r&&"items"in r)return r;throw new Error("Parent collection not found")};function W0(e,t,n){let i=n(t,e);if(typeof i=="symbol")return i;for(let r of[
"key","value"]){let s=t[r];if(s&&"items"in s){for(let o=0;o<s.items.length;++o){let a=W0(Object.freeze(e.concat([[r,o]])),s.items[o],n);if(typeof a=="number")o=a-1;else{if(a===$h)return $h;a===U0&&(s.
items.splice(o,1),o-=1)}}typeof i=="function"&&r==="key"&&(i=i(t,e))}}return typeof i=="function"?i(t,e):i}H0.visit=Vr});var Ru=M(Qt=>{"use strict";var _h=F0(),K2=B0(),Z2=K0(),Sh="\uFEFF",Eh="",Ch="",Ah="",G2=e=>!!e&&"items"in e,V2=e=>!!e&&(e.type==="scalar"||e.type==="single-quoted-scalar"||e.type==="double-quoted-s\
calar"||e.type==="block-scalar");function Y2(e){switch(e){case Sh:return"<BOM>";case Eh:return"<DOC>";case Ch:return"<FLOW_END>";case Ah:return"<SCALAR>";default:return JSON.stringify(e)}}function J2(e){
switch(e){case Sh:return"byte-order-mark";case Eh:return"doc-mode";case Ch:return"flow-error-end";case Ah:return"scalar";case"---":return"doc-start";case"...":return"doc-end";case"":case`
`:case`\r
`:return"newline";case"-":return"seq-item-ind";case"?":return"explicit-key-ind";case":":return"map-value-ind";case"{":return"flow-map-start";case"}":return"flow-map-end";case"[":return"flow-seq-start";case"\
]":return"flow-seq-end";case",":return"comma"}switch(e[0]){case" ":case"	":return"space";case"#":return"comment";case"%":return"directive-line";case"*":return"alias";case"&":return"anchor";case"!":return"\
tag";case"'":return"single-quoted-scalar";case'"':return"double-quoted-scalar";case"|":case">":return"block-scalar-header"}return null}Qt.createScalarToken=_h.createScalarToken;Qt.resolveAsScalar=_h.resolveAsScalar;
Qt.setScalarValue=_h.setScalarValue;Qt.stringify=K2.stringify;Qt.visit=Z2.visit;Qt.BOM=Sh;Qt.DOCUMENT=Eh;Qt.FLOW_END=Ch;Qt.SCALAR=Ah;Qt.isCollection=G2;Qt.isScalar=V2;Qt.prettyToken=Y2;Qt.tokenType=J2});var Rh=M(G0=>{"use strict";var Ma=Ru();function Pn(e){switch(e){case void 0:case" ":case`
`:case"\r":case"	":return!0;default:return!1}}var Z0=new Set("0123456789ABCDEFabcdef"),X2=new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()"),Nu=new Set(",[]{}"),
Q2=new Set(` ,[]{}
\r	`),Oh=e=>!e||Q2.has(e),Th=class{constructor(){this.atEnd=!1,this.blockScalarIndent=-1,this.blockScalarKeep=!1,this.buffer="",this.flowKey=!1,this.flowLevel=0,this.indentNext=0,this.indentValue=0,this.
lineEndPos=null,this.next=null,this.pos=0}*lex(t,n=!1){if(t){if(typeof t!="string")throw TypeError("source is not a string");this.buffer=this.buffer?this.buffer+t:t,this.lineEndPos=null}this.atEnd=!n;
let i=this.next??"stream";for(;i&&(n||this.hasChars(1));)i=yield*this.parseNext(i)}atLineEnd(){let t=this.pos,n=this.buffer[t];for(;n===" "||n==="	";)n=this.buffer[++t];return!n||n==="#"||n===`
`?!0:n==="\r"?this.buffer[t+1]===`
`:!1}charAt(t){return this.buffer[this.pos+t]}continueScalar(t){let n=this.buffer[t];if(this.indentNext>0){let i=0;for(;n===" ";)n=this.buffer[++i+t];if(n==="\r"){let r=this.buffer[i+t+1];if(r===`
`||!r&&!this.atEnd)return t+i+1}return n===`
`||i>=this.indentNext||!n&&!this.atEnd?t+i:-1}if(n==="-"||n==="."){let i=this.buffer.substr(t,3);if((i==="---"||i==="...")&&Pn(this.buffer[t+3]))return-1}return t}getLine(){let t=this.lineEndPos;return(typeof t!=
"number"||t!==-1&&t<this.pos)&&(t=this.buffer.indexOf(`
`,this.pos),this.lineEndPos=t),t===-1?this.atEnd?this.buffer.substring(this.pos):null:(this.buffer[t-1]==="\r"&&(t-=1),this.buffer.substring(this.pos,t))}hasChars(t){return this.pos+t<=this.buffer.length}setNext(t){
return this.buffer=this.buffer.substring(this.pos),this.pos=0,this.lineEndPos=null,this.next=t,null}peek(t){return this.buffer.substr(this.pos,t)}*parseNext(t){switch(t){case"stream":return yield*this.
parseStream();case"line-start":return yield*this.parseLineStart();case"block-start":return yield*this.parseBlockStart();case"doc":return yield*this.parseDocument();case"flow":return yield*this.parseFlowCollection();case"\
quoted-scalar":return yield*this.parseQuotedScalar();case"block-scalar":return yield*this.parseBlockScalar();case"plain-scalar":return yield*this.parsePlainScalar()}}*parseStream(){let t=this.getLine();
if(t===null)return this.setNext("stream");if(t[0]===Ma.BOM&&(yield*this.pushCount(1),t=t.substring(1)),t[0]==="%"){let n=t.length,i=t.indexOf("#");for(;i!==-1;){let s=t[i-1];if(s===" "||s==="	"){n=i-1;
break}else i=t.indexOf("#",i+1)}for(;;){let s=t[n-1];if(s===" "||s==="	")n-=1;else break}let r=(yield*this.pushCount(n))+(yield*this.pushSpaces(!0));return yield*this.pushCount(t.length-r),this.pushNewline(),
"stream"}if(this.atLineEnd()){let n=yield*this.pushSpaces(!0);return yield*this.pushCount(t.length-n),yield*this.pushNewline(),"stream"}return yield Ma.DOCUMENT,yield*this.parseLineStart()}*parseLineStart(){
let t=this.charAt(0);if(!t&&!this.atEnd)return this.setNext("line-start");if(t==="-"||t==="."){if(!this.atEnd&&!this.hasChars(4))return this.setNext("line-start");let n=this.peek(3);if((n==="---"||n===
"...")&&Pn(this.charAt(3)))return yield*this.pushCount(3),this.indentValue=0,this.indentNext=0,n==="---"?"doc":"stream"}return this.indentValue=yield*this.pushSpaces(!1),this.indentNext>this.indentValue&&
!Pn(this.charAt(1))&&(this.indentNext=this.indentValue),yield*this.parseBlockStart()}*parseBlockStart(){let[t,n]=this.peek(2);if(!n&&!this.atEnd)return this.setNext("block-start");if((t==="-"||t==="?"||
t===":")&&Pn(n)){let i=(yield*this.pushCount(1))+(yield*this.pushSpaces(!0));return this.indentNext=this.indentValue+1,this.indentValue+=i,"block-start"}return"doc"}*parseDocument(){yield*this.pushSpaces(
!0);let t=this.getLine();if(t===null)return this.setNext("doc");let n=yield*this.pushIndicators();switch(t[n]){case"#":yield*this.pushCount(t.length-n);case void 0:return yield*this.pushNewline(),yield*this.
parseLineStart();case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel=1,"flow";case"}":case"]":return yield*this.pushCount(1),"doc";case"*":return yield*this.pushUntil(Oh),"do\
c";case'"':case"'":return yield*this.parseQuotedScalar();case"|":case">":return n+=yield*this.parseBlockScalarHeader(),n+=yield*this.pushSpaces(!0),yield*this.pushCount(t.length-n),yield*this.pushNewline(),
yield*this.parseBlockScalar();default:return yield*this.parsePlainScalar()}}*parseFlowCollection(){let t,n,i=-1;do t=yield*this.pushNewline(),t>0?(n=yield*this.pushSpaces(!1),this.indentValue=i=n):n=0,
n+=yield*this.pushSpaces(!0);while(t+n>0);let r=this.getLine();if(r===null)return this.setNext("flow");if((i!==-1&&i<this.indentNext&&r[0]!=="#"||i===0&&(r.startsWith("---")||r.startsWith("..."))&&Pn(
r[3]))&&!(i===this.indentNext-1&&this.flowLevel===1&&(r[0]==="]"||r[0]==="}")))return this.flowLevel=0,yield Ma.FLOW_END,yield*this.parseLineStart();let s=0;for(;r[s]===",";)s+=yield*this.pushCount(1),
s+=yield*this.pushSpaces(!0),this.flowKey=!1;switch(s+=yield*this.pushIndicators(),r[s]){case void 0:return"flow";case"#":return yield*this.pushCount(r.length-s),"flow";case"{":case"[":return yield*this.
pushCount(1),this.flowKey=!1,this.flowLevel+=1,"flow";case"}":case"]":return yield*this.pushCount(1),this.flowKey=!0,this.flowLevel-=1,this.flowLevel?"flow":"doc";case"*":return yield*this.pushUntil(Oh),
"flow";case'"':case"'":return this.flowKey=!0,yield*this.parseQuotedScalar();case":":{let o=this.charAt(1);if(this.flowKey||Pn(o)||o===",")return this.flowKey=!1,yield*this.pushCount(1),yield*this.pushSpaces(
!0),"flow"}default:return this.flowKey=!1,yield*this.parsePlainScalar()}}*parseQuotedScalar(){let t=this.charAt(0),n=this.buffer.indexOf(t,this.pos+1);if(t==="'")for(;n!==-1&&this.buffer[n+1]==="'";)n=
this.buffer.indexOf("'",n+2);else for(;n!==-1;){let s=0;for(;this.buffer[n-1-s]==="\\";)s+=1;if(s%2===0)break;n=this.buffer.indexOf('"',n+1)}let i=this.buffer.substring(0,n),r=i.indexOf(`
`,this.pos);if(r!==-1){for(;r!==-1;){let s=this.continueScalar(r+1);if(s===-1)break;r=i.indexOf(`
`,s)}r!==-1&&(n=r-(i[r-1]==="\r"?2:1))}if(n===-1){if(!this.atEnd)return this.setNext("quoted-scalar");n=this.buffer.length}return yield*this.pushToIndex(n+1,!1),this.flowLevel?"flow":"doc"}*parseBlockScalarHeader(){
this.blockScalarIndent=-1,this.blockScalarKeep=!1;let t=this.pos;for(;;){let n=this.buffer[++t];if(n==="+")this.blockScalarKeep=!0;else if(n>"0"&&n<="9")this.blockScalarIndent=Number(n)-1;else if(n!==
"-")break}return yield*this.pushUntil(n=>Pn(n)||n==="#")}*parseBlockScalar(){let t=this.pos-1,n=0,i;e:for(let s=this.pos;i=this.buffer[s];++s)switch(i){case" ":n+=1;break;case`
`:t=s,n=0;break;case"\r":{let o=this.buffer[s+1];if(!o&&!this.atEnd)return this.setNext("block-scalar");if(o===`
`)break}default:break e}if(!i&&!this.atEnd)return this.setNext("block-scalar");if(n>=this.indentNext){this.blockScalarIndent===-1?this.indentNext=n:this.indentNext=this.blockScalarIndent+(this.indentNext===
0?1:this.indentNext);do{let s=this.continueScalar(t+1);if(s===-1)break;t=this.buffer.indexOf(`
`,s)}while(t!==-1);if(t===-1){if(!this.atEnd)return this.setNext("block-scalar");t=this.buffer.length}}let r=t+1;for(i=this.buffer[r];i===" ";)i=this.buffer[++r];if(i==="	"){for(;i==="	"||i===" "||i===
"\r"||i===`
`;)i=this.buffer[++r];t=r-1}else if(!this.blockScalarKeep)do{let s=t-1,o=this.buffer[s];o==="\r"&&(o=this.buffer[--s]);let a=s;for(;o===" ";)o=this.buffer[--s];if(o===`
`&&s>=this.pos&&s+1+n>a)t=s;else break}while(!0);return yield Ma.SCALAR,yield*this.pushToIndex(t+1,!0),yield*this.parseLineStart()}*parsePlainScalar(){let t=this.flowLevel>0,n=this.pos-1,i=this.pos-1,
r;for(;r=this.buffer[++i];)if(r===":"){let s=this.buffer[i+1];if(Pn(s)||t&&Nu.has(s))break;n=i}else if(Pn(r)){let s=this.buffer[i+1];if(r==="\r"&&(s===`
`?(i+=1,r=`
`,s=this.buffer[i+1]):n=i),s==="#"||t&&Nu.has(s))break;if(r===`
`){let o=this.continueScalar(i+1);if(o===-1)break;i=Math.max(i,o-2)}}else{if(t&&Nu.has(r))break;n=i}return!r&&!this.atEnd?this.setNext("plain-scalar"):(yield Ma.SCALAR,yield*this.pushToIndex(n+1,!0),t?
"flow":"doc")}*pushCount(t){return t>0?(yield this.buffer.substr(this.pos,t),this.pos+=t,t):0}*pushToIndex(t,n){let i=this.buffer.slice(this.pos,t);return i?(yield i,this.pos+=i.length,i.length):(n&&(yield""),
0)}*pushIndicators(){let t=0;e:for(;;){switch(this.charAt(0)){case"!":t+=yield*this.pushTag(),t+=yield*this.pushSpaces(!0);continue e;case"&":t+=yield*this.pushUntil(Oh),t+=yield*this.pushSpaces(!0);continue e;case"\
-":case"?":case":":{let n=this.flowLevel>0,i=this.charAt(1);if(Pn(i)||n&&Nu.has(i)){n?this.flowKey&&(this.flowKey=!1):this.indentNext=this.indentValue+1,t+=yield*this.pushCount(1),t+=yield*this.pushSpaces(
!0);continue e}}}break e}return t}*pushTag(){if(this.charAt(1)==="<"){let t=this.pos+2,n=this.buffer[t];for(;!Pn(n)&&n!==">";)n=this.buffer[++t];return yield*this.pushToIndex(n===">"?t+1:t,!1)}else{let t=this.
pos+1,n=this.buffer[t];for(;n;)if(X2.has(n))n=this.buffer[++t];else if(n==="%"&&Z0.has(this.buffer[t+1])&&Z0.has(this.buffer[t+2]))n=this.buffer[t+=3];else break;return yield*this.pushToIndex(t,!1)}}*pushNewline(){
let t=this.buffer[this.pos];return t===`
`?yield*this.pushCount(1):t==="\r"&&this.charAt(1)===`
`?yield*this.pushCount(2):0}*pushSpaces(t){let n=this.pos-1,i;do i=this.buffer[++n];while(i===" "||t&&i==="	");let r=n-this.pos;return r>0&&(yield this.buffer.substr(this.pos,r),this.pos=n),r}*pushUntil(t){
let n=this.pos,i=this.buffer[n];for(;!t(i);)i=this.buffer[++n];return yield*this.pushToIndex(n,!1)}};G0.Lexer=Th});var zh=M(V0=>{"use strict";var Nh=class{constructor(){this.lineStarts=[],this.addNewLine=t=>this.lineStarts.push(t),this.linePos=t=>{let n=0,i=this.lineStarts.length;for(;n<i;){let s=n+i>>1;this.lineStarts[s]<
t?n=s+1:i=s}if(this.lineStarts[n]===t)return{line:n+1,col:1};if(n===0)return{line:0,col:t};let r=this.lineStarts[n-1];return{line:n,col:t-r+1}}}};V0.LineCounter=Nh});var Lh=M(e_=>{"use strict";var eB=require("process"),Y0=Ru(),tB=Rh();function rr(e,t){for(let n=0;n<e.length;++n)if(e[n].type===t)return!0;return!1}function J0(e){for(let t=0;t<e.length;++t)switch(e[t].
type){case"space":case"comment":case"newline":break;default:return t}return-1}function Q0(e){switch(e?.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"flow-co\
llection":return!0;default:return!1}}function zu(e){switch(e.type){case"document":return e.start;case"block-map":{let t=e.items[e.items.length-1];return t.sep??t.start}case"block-seq":return e.items[e.
items.length-1].start;default:return[]}}function Bs(e){if(e.length===0)return[];let t=e.length;e:for(;--t>=0;)switch(e[t].type){case"doc-start":case"explicit-key-ind":case"map-value-ind":case"seq-item\
-ind":case"newline":break e}for(;e[++t]?.type==="space";);return e.splice(t,e.length)}function Iu(e,t){if(t.length<1e5)Array.prototype.push.apply(e,t);else for(let n=0;n<t.length;++n)e.push(t[n])}function X0(e){
if(e.start.type==="flow-seq-start")for(let t of e.items)t.sep&&!t.value&&!rr(t.start,"explicit-key-ind")&&!rr(t.sep,"map-value-ind")&&(t.key&&(t.value=t.key),delete t.key,Q0(t.value)?t.value.end?Iu(t.
value.end,t.sep):t.value.end=t.sep:Iu(t.start,t.sep),delete t.sep)}var Ih=class{constructor(t){this.atNewLine=!0,this.atScalar=!1,this.indent=0,this.offset=0,this.onKeyLine=!1,this.stack=[],this.source=
"",this.type="",this.lexer=new tB.Lexer,this.onNewLine=t}*parse(t,n=!1){this.onNewLine&&this.offset===0&&this.onNewLine(0);for(let i of this.lexer.lex(t,n))yield*this.next(i);n||(yield*this.end())}*next(t){
if(this.source=t,eB.env.LOG_TOKENS&&console.log("|",Y0.prettyToken(t)),this.atScalar){this.atScalar=!1,yield*this.step(),this.offset+=t.length;return}let n=Y0.tokenType(t);if(n)if(n==="scalar")this.atNewLine=
!1,this.atScalar=!0,this.type="scalar";else{switch(this.type=n,yield*this.step(),n){case"newline":this.atNewLine=!0,this.indent=0,this.onNewLine&&this.onNewLine(this.offset+t.length);break;case"space":
this.atNewLine&&t[0]===" "&&(this.indent+=t.length);break;case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":this.atNewLine&&(this.indent+=t.length);break;case"doc-mode":case"flow-error-end":
return;default:this.atNewLine=!1}this.offset+=t.length}else{let i=`Not a YAML token: ${t}`;yield*this.pop({type:"error",offset:this.offset,message:i,source:t}),this.offset+=t.length}}*end(){for(;this.
stack.length>0;)yield*this.pop()}get sourceToken(){return{type:this.type,offset:this.offset,indent:this.indent,source:this.source}}*step(){let t=this.peek(1);if(this.type==="doc-end"&&t?.type!=="doc-e\
nd"){for(;this.stack.length>0;)yield*this.pop();this.stack.push({type:"doc-end",offset:this.offset,source:this.source});return}if(!t)return yield*this.stream();switch(t.type){case"document":return yield*this.
document(t);case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return yield*this.scalar(t);case"block-scalar":return yield*this.blockScalar(t);case"block-map":return yield*this.
blockMap(t);case"block-seq":return yield*this.blockSequence(t);case"flow-collection":return yield*this.flowCollection(t);case"doc-end":return yield*this.documentEnd(t)}yield*this.pop()}peek(t){return this.
stack[this.stack.length-t]}*pop(t){let n=t??this.stack.pop();if(!n)yield{type:"error",offset:this.offset,source:"",message:"Tried to pop an empty stack"};else if(this.stack.length===0)yield n;else{let i=this.
peek(1);switch(n.type==="block-scalar"?n.indent="indent"in i?i.indent:0:n.type==="flow-collection"&&i.type==="document"&&(n.indent=0),n.type==="flow-collection"&&X0(n),i.type){case"document":i.value=n;
break;case"block-scalar":i.props.push(n);break;case"block-map":{let r=i.items[i.items.length-1];if(r.value){i.items.push({start:[],key:n,sep:[]}),this.onKeyLine=!0;return}else if(r.sep)r.value=n;else{
Object.assign(r,{key:n,sep:[]}),this.onKeyLine=!r.explicitKey;return}break}case"block-seq":{let r=i.items[i.items.length-1];r.value?i.items.push({start:[],value:n}):r.value=n;break}case"flow-collectio\
n":{let r=i.items[i.items.length-1];!r||r.value?i.items.push({start:[],key:n,sep:[]}):r.sep?r.value=n:Object.assign(r,{key:n,sep:[]});return}default:yield*this.pop(),yield*this.pop(n)}if((i.type==="do\
cument"||i.type==="block-map"||i.type==="block-seq")&&(n.type==="block-map"||n.type==="block-seq")){let r=n.items[n.items.length-1];r&&!r.sep&&!r.value&&r.start.length>0&&J0(r.start)===-1&&(n.indent===
0||r.start.every(s=>s.type!=="comment"||s.indent<n.indent))&&(i.type==="document"?i.end=r.start:i.items.push({start:r.start}),n.items.splice(-1,1))}}}*stream(){switch(this.type){case"directive-line":yield{
type:"directive",offset:this.offset,source:this.source};return;case"byte-order-mark":case"space":case"comment":case"newline":yield this.sourceToken;return;case"doc-mode":case"doc-start":{let t={type:"\
document",offset:this.offset,start:[]};this.type==="doc-start"&&t.start.push(this.sourceToken),this.stack.push(t);return}}yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token i\
n YAML stream`,source:this.source}}*document(t){if(t.value)return yield*this.lineEnd(t);switch(this.type){case"doc-start":{J0(t.start)!==-1?(yield*this.pop(),yield*this.step()):t.start.push(this.sourceToken);
return}case"anchor":case"tag":case"space":case"comment":case"newline":t.start.push(this.sourceToken);return}let n=this.startBlockValue(t);n?this.stack.push(n):yield{type:"error",offset:this.offset,message:`\
Unexpected ${this.type} token in YAML document`,source:this.source}}*scalar(t){if(this.type==="map-value-ind"){let n=zu(this.peek(2)),i=Bs(n),r;t.end?(r=t.end,r.push(this.sourceToken),delete t.end):r=
[this.sourceToken];let s={type:"block-map",offset:t.offset,indent:t.indent,items:[{start:i,key:t,sep:r}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=s}else yield*this.lineEnd(t)}*blockScalar(t){
switch(this.type){case"space":case"comment":case"newline":t.props.push(this.sourceToken);return;case"scalar":if(t.source=this.source,this.atNewLine=!0,this.indent=0,this.onNewLine){let n=this.source.indexOf(
`
`)+1;for(;n!==0;)this.onNewLine(this.offset+n),n=this.source.indexOf(`
`,n)+1}yield*this.pop();break;default:yield*this.pop(),yield*this.step()}}*blockMap(t){let n=t.items[t.items.length-1];switch(this.type){case"newline":if(this.onKeyLine=!1,n.value){let i="end"in n.value?
n.value.end:void 0;(Array.isArray(i)?i[i.length-1]:void 0)?.type==="comment"?i?.push(this.sourceToken):t.items.push({start:[this.sourceToken]})}else n.sep?n.sep.push(this.sourceToken):n.start.push(this.
sourceToken);return;case"space":case"comment":if(n.value)t.items.push({start:[this.sourceToken]});else if(n.sep)n.sep.push(this.sourceToken);else{if(this.atIndentedComment(n.start,t.indent)){let r=t.items[t.
items.length-2]?.value?.end;if(Array.isArray(r)){Iu(r,n.start),r.push(this.sourceToken),t.items.pop();return}}n.start.push(this.sourceToken)}return}if(this.indent>=t.indent){let i=!this.onKeyLine&&this.
indent===t.indent,r=i&&(n.sep||n.explicitKey)&&this.type!=="seq-item-ind",s=[];if(r&&n.sep&&!n.value){let o=[];for(let a=0;a<n.sep.length;++a){let c=n.sep[a];switch(c.type){case"newline":o.push(a);break;case"\
space":break;case"comment":c.indent>t.indent&&(o.length=0);break;default:o.length=0}}o.length>=2&&(s=n.sep.splice(o[1]))}switch(this.type){case"anchor":case"tag":r||n.value?(s.push(this.sourceToken),t.
items.push({start:s}),this.onKeyLine=!0):n.sep?n.sep.push(this.sourceToken):n.start.push(this.sourceToken);return;case"explicit-key-ind":!n.sep&&!n.explicitKey?(n.start.push(this.sourceToken),n.explicitKey=
!0):r||n.value?(s.push(this.sourceToken),t.items.push({start:s,explicitKey:!0})):this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken],explicitKey:!0}]}),
this.onKeyLine=!0;return;case"map-value-ind":if(n.explicitKey)if(n.sep)if(n.value)t.items.push({start:[],key:null,sep:[this.sourceToken]});else if(rr(n.sep,"map-value-ind"))this.stack.push({type:"bloc\
k-map",offset:this.offset,indent:this.indent,items:[{start:s,key:null,sep:[this.sourceToken]}]});else if(Q0(n.key)&&!rr(n.sep,"newline")){let o=Bs(n.start),a=n.key,c=n.sep;c.push(this.sourceToken),delete n.
key,delete n.sep,this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:o,key:a,sep:c}]})}else s.length>0?n.sep=n.sep.concat(s,this.sourceToken):n.sep.push(this.sourceToken);else if(rr(
n.start,"newline"))Object.assign(n,{key:null,sep:[this.sourceToken]});else{let o=Bs(n.start);this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:o,key:null,sep:[this.
sourceToken]}]})}else n.sep?n.value||r?t.items.push({start:s,key:null,sep:[this.sourceToken]}):rr(n.sep,"map-value-ind")?this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[
{start:[],key:null,sep:[this.sourceToken]}]}):n.sep.push(this.sourceToken):Object.assign(n,{key:null,sep:[this.sourceToken]});this.onKeyLine=!0;return;case"alias":case"scalar":case"single-quoted-scala\
r":case"double-quoted-scalar":{let o=this.flowScalar(this.type);r||n.value?(t.items.push({start:s,key:o,sep:[]}),this.onKeyLine=!0):n.sep?this.stack.push(o):(Object.assign(n,{key:o,sep:[]}),this.onKeyLine=
!0);return}default:{let o=this.startBlockValue(t);if(o){if(o.type==="block-seq"){if(!n.explicitKey&&n.sep&&!rr(n.sep,"newline")){yield*this.pop({type:"error",offset:this.offset,message:"Unexpected blo\
ck-seq-ind on same line with key",source:this.source});return}}else i&&t.items.push({start:s});this.stack.push(o);return}}}}yield*this.pop(),yield*this.step()}*blockSequence(t){let n=t.items[t.items.length-
1];switch(this.type){case"newline":if(n.value){let i="end"in n.value?n.value.end:void 0;(Array.isArray(i)?i[i.length-1]:void 0)?.type==="comment"?i?.push(this.sourceToken):t.items.push({start:[this.sourceToken]})}else
n.start.push(this.sourceToken);return;case"space":case"comment":if(n.value)t.items.push({start:[this.sourceToken]});else{if(this.atIndentedComment(n.start,t.indent)){let r=t.items[t.items.length-2]?.value?.
end;if(Array.isArray(r)){Iu(r,n.start),r.push(this.sourceToken),t.items.pop();return}}n.start.push(this.sourceToken)}return;case"anchor":case"tag":if(n.value||this.indent<=t.indent)break;n.start.push(
this.sourceToken);return;case"seq-item-ind":if(this.indent!==t.indent)break;n.value||rr(n.start,"seq-item-ind")?t.items.push({start:[this.sourceToken]}):n.start.push(this.sourceToken);return}if(this.indent>
t.indent){let i=this.startBlockValue(t);if(i){this.stack.push(i);return}}yield*this.pop(),yield*this.step()}*flowCollection(t){let n=t.items[t.items.length-1];if(this.type==="flow-error-end"){let i;do
yield*this.pop(),i=this.peek(1);while(i?.type==="flow-collection")}else if(t.end.length===0){switch(this.type){case"comma":case"explicit-key-ind":!n||n.sep?t.items.push({start:[this.sourceToken]}):n.start.
push(this.sourceToken);return;case"map-value-ind":!n||n.value?t.items.push({start:[],key:null,sep:[this.sourceToken]}):n.sep?n.sep.push(this.sourceToken):Object.assign(n,{key:null,sep:[this.sourceToken]});
return;case"space":case"comment":case"newline":case"anchor":case"tag":!n||n.value?t.items.push({start:[this.sourceToken]}):n.sep?n.sep.push(this.sourceToken):n.start.push(this.sourceToken);return;case"\
alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{let r=this.flowScalar(this.type);!n||n.value?t.items.push({start:[],key:r,sep:[]}):n.sep?this.stack.push(r):Object.assign(n,{
key:r,sep:[]});return}case"flow-map-end":case"flow-seq-end":t.end.push(this.sourceToken);return}let i=this.startBlockValue(t);i?this.stack.push(i):(yield*this.pop(),yield*this.step())}else{let i=this.
peek(2);if(i.type==="block-map"&&(this.type==="map-value-ind"&&i.indent===t.indent||this.type==="newline"&&!i.items[i.items.length-1].sep))yield*this.pop(),yield*this.step();else if(this.type==="map-v\
alue-ind"&&i.type!=="flow-collection"){let r=zu(i),s=Bs(r);X0(t);let o=t.end.splice(1,t.end.length);o.push(this.sourceToken);let a={type:"block-map",offset:t.offset,indent:t.indent,items:[{start:s,key:t,
sep:o}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=a}else yield*this.lineEnd(t)}}flowScalar(t){if(this.onNewLine){let n=this.source.indexOf(`
`)+1;for(;n!==0;)this.onNewLine(this.offset+n),n=this.source.indexOf(`
`,n)+1}return{type:t,offset:this.offset,indent:this.indent,source:this.source}}startBlockValue(t){switch(this.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return this.
flowScalar(this.type);case"block-scalar-header":return{type:"block-scalar",offset:this.offset,indent:this.indent,props:[this.sourceToken],source:""};case"flow-map-start":case"flow-seq-start":return{type:"\
flow-collection",offset:this.offset,indent:this.indent,start:this.sourceToken,items:[],end:[]};case"seq-item-ind":return{type:"block-seq",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken]}]};case"\
explicit-key-ind":{this.onKeyLine=!0;let n=zu(t),i=Bs(n);return i.push(this.sourceToken),{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:i,explicitKey:!0}]}}case"map-value-ind":{
this.onKeyLine=!0;let n=zu(t),i=Bs(n);return{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:i,key:null,sep:[this.sourceToken]}]}}}return null}atIndentedComment(t,n){return this.type!==
"comment"||this.indent<=n?!1:t.every(i=>i.type==="newline"||i.type==="space")}*documentEnd(t){this.type!=="doc-mode"&&(t.end?t.end.push(this.sourceToken):t.end=[this.sourceToken],this.type==="newline"&&
(yield*this.pop()))}*lineEnd(t){switch(this.type){case"comma":case"doc-start":case"doc-end":case"flow-seq-end":case"flow-map-end":case"map-value-ind":yield*this.pop(),yield*this.step();break;case"newl\
ine":this.onKeyLine=!1;default:t.end?t.end.push(this.sourceToken):t.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop())}}};e_.Parser=Ih});var s_=M(ja=>{"use strict";var t_=kh(),nB=Ta(),Da=za(),iB=wf(),rB=we(),sB=zh(),n_=Lh();function i_(e){let t=e.prettyErrors!==!1;return{lineCounter:e.lineCounter||t&&new sB.LineCounter||null,prettyErrors:t}}
function oB(e,t={}){let{lineCounter:n,prettyErrors:i}=i_(t),r=new n_.Parser(n?.addNewLine),s=new t_.Composer(t),o=Array.from(s.compose(r.parse(e)));if(i&&n)for(let a of o)a.errors.forEach(Da.prettifyError(
e,n)),a.warnings.forEach(Da.prettifyError(e,n));return o.length>0?o:Object.assign([],{empty:!0},s.streamInfo())}function r_(e,t={}){let{lineCounter:n,prettyErrors:i}=i_(t),r=new n_.Parser(n?.addNewLine),
s=new t_.Composer(t),o=null;for(let a of s.compose(r.parse(e),!0,e.length))if(!o)o=a;else if(o.options.logLevel!=="silent"){o.errors.push(new Da.YAMLParseError(a.range.slice(0,2),"MULTIPLE_DOCS","Sour\
ce contains multiple documents; please use YAML.parseAllDocuments()"));break}return i&&n&&(o.errors.forEach(Da.prettifyError(e,n)),o.warnings.forEach(Da.prettifyError(e,n))),o}function aB(e,t,n){let i;
typeof t=="function"?i=t:n===void 0&&t&&typeof t=="object"&&(n=t);let r=r_(e,n);if(!r)return null;if(r.warnings.forEach(s=>iB.warn(r.options.logLevel,s)),r.errors.length>0){if(r.options.logLevel!=="si\
lent")throw r.errors[0];r.errors=[]}return r.toJS(Object.assign({reviver:i},n))}function cB(e,t,n){let i=null;if(typeof t=="function"||Array.isArray(t)?i=t:n===void 0&&t&&(n=t),typeof n=="string"&&(n=
n.length),typeof n=="number"){let r=Math.round(n);n=r<1?void 0:r>8?{indent:8}:{indent:r}}if(e===void 0){let{keepUndefined:r}=n??t??{};if(!r)return}return rB.isDocument(e)&&!i?e.toString(n):new nB.Document(
e,i,n).toString(n)}ja.parse=aB;ja.parseAllDocuments=oB;ja.parseDocument=r_;ja.stringify=cB});var Mh=M(Ae=>{"use strict";var lB=kh(),uB=Ta(),dB=th(),Ph=za(),pB=fa(),sr=we(),mB=er(),fB=ot(),hB=nr(),gB=ir(),bB=Ru(),yB=Rh(),wB=zh(),vB=Lh(),Lu=s_(),o_=ua();Ae.Composer=lB.Composer;Ae.Document=uB.Document;
Ae.Schema=dB.Schema;Ae.YAMLError=Ph.YAMLError;Ae.YAMLParseError=Ph.YAMLParseError;Ae.YAMLWarning=Ph.YAMLWarning;Ae.Alias=pB.Alias;Ae.isAlias=sr.isAlias;Ae.isCollection=sr.isCollection;Ae.isDocument=sr.
isDocument;Ae.isMap=sr.isMap;Ae.isNode=sr.isNode;Ae.isPair=sr.isPair;Ae.isScalar=sr.isScalar;Ae.isSeq=sr.isSeq;Ae.Pair=mB.Pair;Ae.Scalar=fB.Scalar;Ae.YAMLMap=hB.YAMLMap;Ae.YAMLSeq=gB.YAMLSeq;Ae.CST=bB;
Ae.Lexer=yB.Lexer;Ae.LineCounter=wB.LineCounter;Ae.Parser=vB.Parser;Ae.parse=Lu.parse;Ae.parseAllDocuments=Lu.parseAllDocuments;Ae.parseDocument=Lu.parseDocument;Ae.stringify=Lu.stringify;Ae.visit=o_.
visit;Ae.visitAsync=o_.visitAsync});function te(e,t=80){let n=H(e);return n.length<=t?n:`${n.slice(0,t-1).replace(/[\uD800-\uDBFF]$/,"")}\u2026`}function Ie(e,t){let[n,i]=[0,e.length];for(;n<i&&t.includes(e.charAt(n));)n+=1;for(;i>n&&t.
includes(e.charAt(i-1));)i-=1;return e.slice(n,i)}function Dh(e,t){let n=e.startsWith("\uFEFF")?"\uFEFF":"",i=c_(e),r=e.slice(n.length).match(/[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+/g)??[],s=[],o=0;for(let{start:a,
end:c,lines:l}of t.toSorted((u,d)=>u.start-d.start||u.end-d.end)){let u=r.slice(o,a).join(""),d=u!==""&&l.length>0&&!/[\r\n]/.test(u.slice(-1));s.push(u,d?i:"",l.map(p=>p+i).join("")),o=Math.max(o,c)}
return n+s.join("")+r.slice(o).join("")}function Pu(e,t){let n=Math.min(e.length,t.length),i=a_(n,(s,o)=>e.slice(s,o)===t.slice(s,o)),r=(s,o,a)=>s.slice(s.length-a,s.length-o);return{prefix:i,suffix:a_(
n-i,(s,o)=>r(e,s,o)===r(t,s,o))}}function a_(e,t){let[n,i]=[0,e];for(;n<i;){let r=Math.ceil((n+i)/2);t(n,r)?n=r:i=r-1}return n}var un,H,Fa,Mn,ve,c_,Y=k(()=>{"use strict";un=e=>e.replace(/^\uFEFF/,"").
split(e.includes("\r")?/\r\n|\r|\n/:`
`),H=e=>e.replace(/\s{2,}|[^\S ]/g," ").trim();Fa=(e,t)=>`"${te(e,t)}"`,Mn=e=>e.replace(/[\u2010-\u2013\u2212]/g,"-"),ve=e=>e.normalize("NFC").toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu)??[];c_=e=>/\r\n|\r|\n/.
exec(e)?.[0]??`
`});function qh(e){let t=Object.values(e).filter(i=>typeof i=="number");return Object.entries(e).filter(([i,r])=>t.indexOf(+i)===-1).map(([i,r])=>r)}function l_(e,t){return typeof t=="bigint"?t.toString():
t}function u_(e){return new Fh(e)}function d_(e){return e==null}function Du(e){let t=e.startsWith("^")?1:0,n=e.endsWith("$")?e.length-1:e.length;return e.slice(t,n)}function p_(e,t,n){Object.defineProperty(
e,t,{value:n,writable:!0,enumerable:!0,configurable:!0})}function Mu(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}function Uh(e){if(Mu(e)===!1)return!1;let t=e.constructor;if(t===void 0||
typeof t!="function")return!0;let n=t.prototype;return!(Mu(n)===!1||Object.prototype.hasOwnProperty.call(n,"isPrototypeOf")===!1)}function ju(e){return Uh(e)?{...e}:Array.isArray(e)?[...e]:e instanceof
Map?new Map(e):e instanceof Set?new Set(e):e}function Ba(e){return e.replace(/[.*+?^${}()|[\]\\]/g,"\\$&")}function Fu(e,t,n){let i=new e._zod.constr(t??e._zod.def);return(!t||n?.parent)&&(i._zod.parent=
e),i}function Qe(e){let t=e;if(!t)return{};if(typeof t=="string")return{error:()=>t};if(t?.message!==void 0){if(t?.error!==void 0)throw new Error("Cannot specify both `message` and `error` params");t.
error=t.message}return delete t.message,typeof t.error=="string"?{...t,error:()=>t.error}:t}function f_(e){return Object.keys(e).filter(t=>e[t]._zod.optin!==void 0&&e[t]._zod.optout==="optional")}function Si(e,t=0){
if(e.aborted===!0)return!0;for(let n=t;n<e.issues.length;n++)if(e.issues[n]?.continue!==!0)return!0;return!1}function g_(e,t=0){if(e.aborted===!0)return!0;for(let n=t;n<e.issues.length;n++)if(e.issues[n]?.
continue===!1)return!0;return!1}function ar(e,t){return t.map(n=>{var i;return(i=n).path??(i.path=[]),n.path.unshift(e),n})}function qa(e){return typeof e=="string"?e:e?.message}function Wh(e){let t=[];
for(let n of e??[]){let i=n._zod.def;if(!/_(length|size)$|_equals$/.test(i.check))break;let r=i.maximum??i.length??i.size;r>=0&&t.push([r,n])}return t}function qu(e,t,n){var i;for(let r=t;r<e.length;r++)
(i=e[r]).schema??(i.schema=n)}function Ei(e,t,n){var i;let r=e.inst?._zod?.traits;r?.has("$ZodType")&&(r.has("$ZodCheck")?(i=e).schema??(i.schema=e.inst):e.schema=e.inst);let s=e.schema!==e.inst?e.schema?.
_zod.def?.error:void 0,o=e.message?e.message:qa(e.inst?._zod.def?.error?.(e))??qa(s?.(e))??qa(t?.error?.(e))??qa(n.customError?.(e))??qa(n.localeError?.(e))??"Invalid input",a={};for(let c of Object.keys(
e))c==="inst"||c==="schema"||c==="continue"||c==="input"||c==="__proto__"||(a[c]=e[c]);return a.path??(a.path=[]),a.message=o,t?.reportInput&&(a.input=e.input),a}function Hh(e){let t=e.length;if(!kB.test(
e))return t;let n=t;for(let i=0;i<t-1;i++)(e.charCodeAt(i)&64512)===55296&&(e.charCodeAt(i+1)&64512)===56320&&(n--,i++);return n}function Kh(e){return Array.isArray(e)?"array":typeof e=="string"?"stri\
ng":"unknown"}function Zh(...e){let[t,n,i]=e;return typeof t=="string"?{message:t,code:"custom",input:n,inst:i}:{...t}}function b_(e,t){for(let n in t){let i=Object.getOwnPropertyDescriptor(t,n);i.get?
Object.defineProperty(e,n,{...i,enumerable:!1}):xB(e,n,i.value)}}function Yr(e,t,n,i=!0){return Object.defineProperty(e,t,{configurable:!0,writable:!0,enumerable:i,value:n}),n}function Gh(e,t,n){return Yr(
e,t,n,!1)}function xB(e,t,n){Object.defineProperty(e,t,{configurable:!0,get(){return this==null?n:Yr(this,t,n.bind(this))},set(i){Yr(this,t,i)}})}function $B(e,t){let n=Object.getPrototypeOf(e);return t in
n?void 0:n}function et(e,t,n){let i=Object.getPrototypeOf(e._zod);if(t in i&&jh!==e._zod){jh=void 0;return}jh=e._zod,Object.defineProperty(i,t,{configurable:!0,get(){Object.defineProperty(this,t,_B);let r=or;
or=!1;try{let s=n(this);return or?delete this[t]:Object.defineProperty(this,t,{configurable:!0,writable:!0,value:s}),or=or||r,s}catch(s){throw delete this[t],or=or||r,s}},set(r){Object.defineProperty(
this,t,{configurable:!0,writable:!0,value:r})}})}function y_(e,t,n,i){let r=$B(e,t);r&&Object.defineProperty(r,t,{configurable:!0,get(){let s={configurable:!0,writable:!0,enumerable:i,value:void 0};return Object.
defineProperty(this,t,s),s.value=n(this),Object.defineProperty(this,t,s),s.value},set(s){Object.defineProperty(this,t,{configurable:!0,writable:!0,enumerable:i,value:s})}})}var Fh,Bh,m_,h_,kB,jh,or,_B,
ri=k(()=>{Fh=class{constructor(t){this._getter=t,this._value=void 0}get value(){let t=this._getter;return t!==void 0&&(this._value=t(),this._getter=void 0),this._value}};Bh="captureStackTrace"in Error?
Error.captureStackTrace:(...e)=>{};m_=new Set(["string","number","symbol"]);h_={safeint:[Number.MIN_SAFE_INTEGER,Number.MAX_SAFE_INTEGER],int32:[-2147483648,2147483647],uint32:[0,4294967295],float32:[
-34028234663852886e22,34028234663852886e22],float64:[-Number.MAX_VALUE,Number.MAX_VALUE]};kB=/[\uD800-\uDBFF]/;or=!1,_B={configurable:!0,get(){or=!0}}});function SB(e){let t=v_;if(t){let n=t.stackTraceLimit;if(typeof n=="number"){try{t.stackTraceLimit=0}catch{return v_=null,new e}try{return new e}finally{t.stackTraceLimit=n}}}return new e}function Q(e,t,n,i){
let r={};function s(p){this.def=p,this.constr=d,this.traits=new Set}s.prototype=r;let o=n,a=o&&new WeakSet;function c(p,m){if(p._zod){if(p._zod.traits.has(e))return}else{Vh.value=new s(m);try{Object.defineProperty(
p,"_zod",Vh)}finally{Vh.value=void 0}}if(p._zod.traits.add(e),t(p,m),a){let h=Object.getPrototypeOf(p),b=p._zod.constr.prototype,v=h;for(;v&&v!==b;)v=Object.getPrototypeOf(v);let x=v??h;a.has(x)||(a.add(
x),b_(x,o))}let f=d.prototype;for(let h in f)Object.prototype.hasOwnProperty.call(f,h)&&(h in p||(p[h]=f[h].bind(p)))}let l=i?.Parent??Object;class u extends l{}Object.defineProperty(u,"name",{value:e});
function d(p){let m=i?.Parent?SB(u):this;c(m,p);let f=m._zod.deferred;if(f){for(let b of f)b();m._zod.deferred=void 0}let h=globalThis.__zod_globalConfig?.postProcessor;return h&&h(m),m}return Object.
defineProperty(d,"init",{value:c}),Object.defineProperty(d,Symbol.hasInstance,{value:p=>i?.Parent&&p instanceof i.Parent?!0:p?._zod?.traits?.has(e)}),Object.defineProperty(d,"name",{value:e}),d}function Ci(e){
return e&&Object.assign(Jr,e),Jr}var w_,Vh,v_,si,Bu,Jr,Us=k(()=>{ri();Vh={value:void 0,enumerable:!1},v_="captureStackTrace"in Error?Error:null;si=class extends Error{constructor(){super("Encountered \
Promise during synchronous parse. Use .parseAsync() instead.")}},Bu=class extends Error{constructor(t){super(`Encountered unidirectional transform during encode: ${t}`),this.name="ZodEncodeError"}};(w_=
globalThis).__zod_globalConfig??(w_.__zod_globalConfig={});Jr=globalThis.__zod_globalConfig});function EB(){let e=this._zod;return e.message??(e.message=JSON.stringify(e.def,l_,2)),e.message}function CB(e){this._zod.message=e}var AB,Jh,k_,x_,Lte,Ua,Xh=k(()=>{Us();ri();AB={get:EB,set:CB,enumerable:!0,
configurable:!0},Jh={value:void 0,enumerable:!1},k_=new WeakSet([Object.prototype,Error.prototype]),x_=(e,t)=>{e.name="$ZodError",Jh.value=t,Object.defineProperty(e,"issues",Jh),Jh.value=void 0,Object.
defineProperty(e,"message",AB);let n=Object.getPrototypeOf(e);k_.has(n)||(k_.add(n),Object.defineProperty(n,"toString",{configurable:!0,enumerable:!1,get(){let i=()=>this.message;return Object.defineProperty(
this,"toString",{value:i,configurable:!0,writable:!0}),i},set(i){Object.defineProperty(this,"toString",{value:i,configurable:!0,writable:!0})}}))},Lte=Q("$ZodError",x_),Ua=Q("$ZodError",x_,void 0,{Parent:Error})});function $_(e,t,n){let i;return{success:!1,get error(){return i||(i=new e(t.map(r=>Ei(r,n,Ci()))),t=void 0,n=void 0),i},set error(r){i=r,t=void 0,n=void 0}}}var TB,Qh,RB,eg,NB,tg,zB,ng,__=k(()=>{Us();
Xh();ri();TB=e=>{let t=(n,i,r,s)=>{let o=r?{...r,async:!1}:{async:!1},a=n._zod.run({value:i,issues:[]},o);if(a instanceof Promise)throw new si;if(a.issues.length){let c=new(s?.Err??e)(a.issues.map(l=>Ei(
l,o,Ci())));throw Bh(c,s?.callee??t),c}return a.value};return t},Qh=TB(Ua),RB=e=>{let t=async(n,i,r,s)=>{let o=r?{...r,async:!0}:{async:!0},a=n._zod.run({value:i,issues:[]},o);if(a instanceof Promise&&
(a=await a),a.issues.length){let c=new(s?.Err??e)(a.issues.map(l=>Ei(l,o,Ci())));throw Bh(c,s?.callee??t),c}return a.value};return t},eg=RB(Ua),NB=e=>(t,n,i)=>{let r=i?{...i,async:!1}:{async:!1},s=t._zod.
run({value:n,issues:[]},r);if(s instanceof Promise)throw new si;return s.issues.length?$_(e,s.issues,r):{success:!0,data:s.value}},tg=NB(Ua);zB=e=>async(t,n,i)=>{let r=i?{...i,async:!0}:{async:!0},s=t.
_zod.run({value:n,issues:[]},r);return s instanceof Promise&&(s=await s),s.issues.length?$_(e,s.issues,r):{success:!0,data:s.value}},ng=zB(Ua)});var S_,ig,E_,sg=k(()=>{S_=/^[\s\S]{0,}$/,ig=/^-?\d+(?:\.\d+)?$/,E_=/^(?:true|false)$/i});var En,C_,Uu,A_,O_,T_,R_,N_,z_,I_,L_,Wu=k(()=>{Us();ri();En=Q("$ZodCheck",(e,t)=>{var n;e._zod??(e._zod={}),e._zod.def=t,(n=e._zod).onattach??(n.onattach=[])}),C_=e=>{let t=e.value;return!d_(t)&&t.length!==
void 0},Uu={number:"number",bigint:"bigint",object:"date"},A_=Q("$ZodCheckLessThan",(e,t)=>{En.init(e,t);let n=Uu[typeof t.value];e._zod.check=i=>{(t.inclusive?i.value<=t.value:i.value<t.value)||i.issues.
push({origin:Uu[typeof i.value]??n,code:"too_big",maximum:typeof t.value=="object"?t.value.getTime():t.value,input:i.value,inclusive:t.inclusive,inst:e,continue:!t.abort})}}),O_=Q("$ZodCheckGreaterTha\
n",(e,t)=>{En.init(e,t);let n=Uu[typeof t.value];e._zod.check=i=>{(t.inclusive?i.value>=t.value:i.value>t.value)||i.issues.push({origin:Uu[typeof i.value]??n,code:"too_small",minimum:typeof t.value=="\
object"?t.value.getTime():t.value,input:i.value,inclusive:t.inclusive,inst:e,continue:!t.abort})}}),T_=Q("$ZodCheckNumberFormat",(e,t)=>{En.init(e,t),t.format=t.format||"float64";let n=t.format?.includes(
"int"),i=n?"int":"number",[r,s]=h_[t.format];e._zod.check=o=>{let a=o.value;if(n){if(!Number.isInteger(a)){o.issues.push({expected:i,format:t.format,code:"invalid_type",continue:!1,input:a,inst:e});return}
if(!Number.isSafeInteger(a)){a>0?o.issues.push({input:a,code:"too_big",maximum:Number.MAX_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:i,inclusive:!0,continue:!t.abort}):
o.issues.push({input:a,code:"too_small",minimum:Number.MIN_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:i,inclusive:!0,continue:!t.abort});return}}a<r&&o.issues.push(
{origin:"number",input:a,code:"too_small",minimum:r,inclusive:!0,inst:e,continue:!t.abort}),a>s&&o.issues.push({origin:"number",input:a,code:"too_big",maximum:s,inclusive:!0,inst:e,continue:!t.abort})}}),
R_=Q("$ZodCheckMaxLength",(e,t)=>{var n;En.init(e,t),(n=e._zod.def).when??(n.when=C_),e._zod.check=i=>{let r=i.value,s=r.length;if((typeof r=="string"&&s>t.maximum?Hh(r):s)<=t.maximum)return;let a=Kh(
r);i.issues.push({origin:a,code:"too_big",maximum:t.maximum,inclusive:!0,input:r,inst:e,continue:!t.abort})}}),N_=Q("$ZodCheckMinLength",(e,t)=>{var n;En.init(e,t),(n=e._zod.def).when??(n.when=C_),e._zod.
check=i=>{let r=i.value,s=r.length;if((typeof r=="string"&&s>=t.minimum&&s<t.minimum*2?Hh(r):s)>=t.minimum)return;let a=Kh(r);i.issues.push({origin:a,code:"too_small",minimum:t.minimum,inclusive:!0,input:r,
inst:e,continue:!t.abort})}}),z_=Q("$ZodCheckStringFormat",(e,t)=>{var n,i;En.init(e,t),t.pattern?(n=e._zod).check??(n.check=r=>{t.pattern.lastIndex=0,!t.pattern.test(r.value)&&r.issues.push({origin:"\
string",code:"invalid_format",format:t.format,input:r.value,...t.pattern?{pattern:t.pattern.toString()}:{},inst:e,continue:!t.abort})}):(i=e._zod).check??(i.check=()=>{})}),I_=Q("$ZodCheckRegex",(e,t)=>{
z_.init(e,t),e._zod.check=n=>{t.pattern.lastIndex=0,!t.pattern.test(n.value)&&n.issues.push({origin:"string",code:"invalid_format",format:"regex",input:n.value,pattern:t.pattern.toString(),inst:e,continue:!t.
abort})}}),L_=Q("$ZodCheckOverwrite",(e,t)=>{En.init(e,t),e._zod.check=n=>{n.value=t.tx(n.value)}})});var M_=k(()=>{});var D_,og=k(()=>{D_={major:4,minor:6,patch:7}});async function IB(e,t){let n={async:!0};return W_(await e._zod.run({value:t,issues:[]},n),n)}function LB(e){return{validate:t=>{let n={async:!1};try{let i=e._zod.run({value:t,issues:[]},n);if(!(i instanceof
Promise))return W_(i,n)}catch{}return IB(e,t)},vendor:"zod",version:1}}function PB(e,t){let n=Wh(e._zod.def.checks);if(!n.length)return;let i=Math.min(...n.map(s=>s[0])),r=e._zod.parse;e._zod.parse=(s,o)=>{
let a=t(s.value);if(a>i&&!o?.skipChecks&&o?.direction!=="backward"){for(let[c,l]of Wh(e._zod.def.checks))if(a>c&&l._zod.def.when(s)){let u=s.issues.length;return l._zod.check(s),s.issues[u].continue=!1,
qu(s.issues,u,e),s}}return r(s,o)}}function j_(e,t,n){e.issues.length&&t.issues.push(...ar(n,e.issues)),t.value[n]=e.value}function Ku(e,t,n,i,r,s){let o=n in i,a=s==="optional";if(!(!o&&a&&r==="optio\
nal")){if(e.issues.length){if(r!==void 0&&a&&!o)return;t.issues.push(...ar(n,e.issues))}if(!o&&r===void 0){e.issues.length||t.issues.push({code:"invalid_type",expected:"nonoptional",input:void 0,path:[
n]});return}e.value===void 0?(o||r==="defaulted"&&!a)&&(t.value[n]=void 0):t.value[n]=e.value}}function jB(e){let t=Object.keys(e.shape),n=Object.getOwnPropertySymbols(e.shape),i=n.length?n:DB,r=i.length?
[...t,...i]:t;for(let o of r)if(!e.shape?.[o]?._zod?.traits?.has("$ZodType"))throw new Error(`Invalid element at key "${String(o)}": expected a Zod schema`);let s=f_(e.shape);return{...e,allKeys:r,symbolKeys:i,
keySet:new Set(t),numKeys:t.length,optionalKeys:new Set(s)}}function FB(e,t,n,i,r,s,o){let a=[],c=r.keySet,l=r.catchall._zod,u=l.def.type,d=l.optin,p=l.optout,m=0;for(let f in t){if(o&&n.issues.length!==
m){if(Si(n,m))break;m=n.issues.length}if(c.has(f))continue;if(f==="__proto__"){u==="never"&&a.push(f);continue}if(u==="never"){a.push(f);continue}let h=l.run({value:t[f],issues:[]},i);h instanceof Promise?
e.push(h.then(b=>Ku(b,n,f,t,d,p))):Ku(h,n,f,t,d,p)}return a.length&&n.issues.push({code:"unrecognized_keys",keys:a,input:t,inst:s,continue:!0}),e.length?Promise.all(e).then(()=>n):n}function F_(e,t,n,i){
for(let s of e)if(s.issues.length===0)return t.value=s.value,t;let r=e.filter(s=>!Si(s));return r.length===1?(t.value=r[0].value,r[0]):(t.issues.push({code:"invalid_union",input:t.value,inst:n,errors:e.
map(s=>s.issues.map(o=>Ei(o,i,Ci())))}),t)}function q_(e,t){return e.value=t.issues.length?void 0:t.value,e}function B_(e,t){return e.value===void 0&&(e.value=t.defaultValue),e}function Hu(e,t,n){return e.
issues.some(i=>i.code!=="unrecognized_keys")?(e.aborted=!0,e):t._zod.run({value:e.value,issues:e.issues},n)}function U_(e,t,n,i){if(!e){let r={code:"custom",input:n,inst:i,path:[...i._zod.def.path??[]],
continue:!i._zod.def.abort};i._zod.def.params&&(r.params=i._zod.def.params),t.issues.push(Zh(r))}}var ut,W_,H_,ag,K_,Z_,G_,MB,V_,DB,Y_,J_,X_,Q_,eS,tS,nS,iS,rS,sS,oS,aS,cS=k(()=>{Wu();Us();sg();ri();og();
ri();ut=Q("$ZodType",(e,t)=>{var n;e??(e={}),e._zod.def=t,e._zod.bag=e._zod.bag||{},e._zod.version=D_;let i=e._zod.def.checks,r=e._zod.traits.has("$ZodCheck")?[e,...i??[]]:i?.length?[...i]:[];for(let s of r)
for(let o of s._zod.onattach)o(e);if(r.length===0)(n=e._zod).deferred??(n.deferred=[]),e._zod.deferred?.push(()=>{e._zod.run=e._zod.parse});else{let s=(a,c,l)=>{if(a.memo)return a;let u=Si(a),d;for(let p of c){
if(p._zod.def.when){if(g_(a)||!p._zod.def.when(a))continue}else if(u)continue;let m=a.issues.length,f=p._zod.check(a);if(f instanceof Promise&&l?.async===!1)throw new si;if(d||f instanceof Promise)d=(d??
Promise.resolve()).then(async()=>{await f,a.issues.length!==m&&(qu(a.issues,m,e),u||(u=Si(a,m)))});else{if(a.issues.length===m)continue;qu(a.issues,m,e),u||(u=Si(a,m))}}return d?d.then(()=>a):a},o=(a,c,l)=>{
if(Si(a))return a.aborted=!0,a;let u=s(c,r,l);if(u instanceof Promise){if(l.async===!1)throw new si;return u.then(d=>e._zod.parse(d,l))}return e._zod.parse(u,l)};e._zod.run=(a,c)=>{if(c.skipChecks)return e.
_zod.parse(a,c);if(c.direction==="backward"){let u=e._zod.parse({value:a.value,issues:[]},{...c,skipChecks:!0});return u instanceof Promise?u.then(d=>o(d,a,c)):o(u,a,c)}let l=e._zod.parse(a,c);if(l instanceof
Promise){if(c.async===!1)throw new si;return l.then(u=>s(u,r,c))}return s(l,r,c)}}},{get"~standard"(){return Gh(this,"~standard",LB(this))},set"~standard"(e){Yr(this,"~standard",e)}}),W_=(e,t)=>e.issues.
length?{issues:e.issues.map(n=>Ei(n,t,Ci()))}:{value:e.value};H_=Q("$ZodString",(e,t)=>{ut.init(e,t),e._zod.pattern=t.pattern??S_,e._zod.parse=(n,i)=>{if(t.coerce)try{n.value=String(n.value)}catch{}return typeof n.
value=="string"||n.issues.push({expected:"string",code:"invalid_type",input:n.value,inst:e}),n}}),ag=Q("$ZodNumber",(e,t)=>{ut.init(e,t),e._zod.pattern=ig,e._zod.parse=(n,i)=>{if(t.coerce)try{n.value=
Number(n.value)}catch{}let r=n.value;if(typeof r=="number"&&!Number.isNaN(r)&&Number.isFinite(r))return n;let s=typeof r=="number"?Number.isNaN(r)?"NaN":Number.isFinite(r)?void 0:String(r):void 0;return n.
issues.push({expected:"number",code:"invalid_type",input:r,inst:e,...s?{received:s}:{}}),n}}),K_=Q("$ZodNumberFormat",(e,t)=>{T_.init(e,t),ag.init(e,t)}),Z_=Q("$ZodBoolean",(e,t)=>{ut.init(e,t),e._zod.
pattern=E_,e._zod.parse=(n,i)=>{if(t.coerce)try{n.value=!!n.value}catch{}let r=n.value;return typeof r=="boolean"||n.issues.push({expected:"boolean",code:"invalid_type",input:r,inst:e}),n}}),G_=Q("$Zo\
dNever",(e,t)=>{ut.init(e,t),e._zod.parse=(n,i)=>(n.issues.push({expected:"never",code:"invalid_type",input:n.value,inst:e}),n)});MB=e=>Array.isArray(e)?e.length:-1;V_=Q("$ZodArray",(e,t)=>{ut.init(e,
t);let n=Jr.memoizer;n?.attach(e),e._zod.parse=(i,r)=>{let s=i.value;if(!Array.isArray(s))return i.issues.push({expected:"array",code:"invalid_type",input:s,inst:e}),i;i.value=n?n.alloc(e,i,Array(s.length),
r):Array(s.length);let o=[],a=r?.abortEarly;for(let c=0;c<s.length;c++){let l=s[c],u=t.element._zod.run({value:l,issues:[]},r);if(u instanceof Promise)o.push(u.then(d=>j_(d,i,c)));else if(j_(u,i,c),a&&
u.issues.length!==0&&Si(u))break}return o.length?Promise.all(o).then(()=>i):i},PB(e,MB)});DB=[];Y_=Q("$ZodObject",(e,t)=>{ut.init(e,t);let n=Object.getOwnPropertyDescriptor(t,"shape"),i=n?.get?n.get.raw:
t.shape??{};if(i){let l=()=>{let u={...i};return Object.defineProperty(t,"shape",{value:u}),l.raw=u,u};l.raw=i,Object.defineProperty(t,"shape",{get:l})}let r=u_(()=>jB(t));et(e,"propValues",l=>{let u=l.
def.shape,d={};for(let p in u){let m=u[p]._zod;if(m.values){Object.prototype.hasOwnProperty.call(d,p)||p_(d,p,new Set);for(let f of m.values)d[p].add(f);m.optin!==void 0&&d[p].add(void 0)}}return d});
let s=Mu,o=t.catchall,a,c=Jr.memoizer;c?.attach(e),e._zod.parse=(l,u)=>{a??(a=r.value);let d=l.value;if(!s(d))return l.issues.push({expected:"object",code:"invalid_type",input:d,inst:e}),l;l.value=c?c.
alloc(e,l,{},u):{};let p=[],m=a.shape,f=u?.abortEarly,h=l.issues.length;for(let b of a.allKeys){if(f&&l.issues.length!==h){if(Si(l,h))break;h=l.issues.length}if(b==="__proto__")continue;let v=m[b],x=v.
_zod.optin,E=v._zod.optout,S=v._zod.run({value:d[b],issues:[]},u);S instanceof Promise?p.push(S.then(R=>Ku(R,l,b,d,x,E))):Ku(S,l,b,d,x,E)}return o?FB(p,d,l,u,r.value,e,f===!0):p.length?Promise.all(p).
then(()=>l):l}});J_=Q("$ZodUnion",(e,t)=>{ut.init(e,t),et(e,"optin",i=>i.def.options.some(r=>r._zod.optin==="defaulted")?"defaulted":i.def.options.some(r=>r._zod.optin!==void 0)?"optional":void 0),et(
e,"optout",i=>i.def.options.some(r=>r._zod.optout==="optional")?"optional":void 0),et(e,"values",i=>{if(i.def.options.every(r=>r._zod.values))return new Set(i.def.options.flatMap(r=>Array.from(r._zod.
values)))}),et(e,"pattern",i=>{if(i.def.options.every(r=>r._zod.pattern)){let r=i.def.options.map(s=>s._zod.pattern);return new RegExp(`^(${r.map(s=>Du(s.source)).join("|")})$`)}});let n=t.options.length===
1?t.options[0]._zod.run:null;e._zod.parse=(i,r)=>{if(n)return n(i,r);let s=!1,o=[];for(let a of t.options){let c=a._zod.run({value:i.value,issues:[]},r);if(c instanceof Promise)o.push(c),s=!0;else{if(c.
issues.length===0)return c;o.push(c)}}return s?Promise.all(o).then(a=>F_(a,i,e,r)):F_(o,i,e,r)}}),X_=Q("$ZodRecord",(e,t)=>{ut.init(e,t);let n=Jr.memoizer;n?.attach(e),e._zod.parse=(i,r)=>{let s=i.value;
if(!Uh(s))return i.issues.push({expected:"record",code:"invalid_type",input:s,inst:e}),i;let o=[],a=t.keyType._zod.values;if(a&&!t.partial){i.value=n?n.alloc(e,i,{},r):{};let c=new Set;for(let u of a)
if(typeof u=="string"||typeof u=="number"||typeof u=="symbol"){if(c.add(typeof u=="number"?u.toString():u),u==="__proto__")continue;let d=t.keyType._zod.run({value:u,issues:[]},r);if(d instanceof Promise)
throw new Error("Async schemas not supported in object keys currently");if(d.issues.length){i.issues.push({code:"invalid_key",origin:"record",issues:d.issues.map(f=>Ei(f,r,Ci())),input:u,path:[u],inst:e});
continue}let p=d.value;if(p==="__proto__")continue;let m=t.valueType._zod.run({value:s[u],issues:[]},r);m instanceof Promise?o.push(m.then(f=>{f.issues.length&&i.issues.push(...ar(u,f.issues)),i.value[p]=
f.value})):(m.issues.length&&i.issues.push(...ar(u,m.issues)),i.value[p]=m.value)}let l;for(let u in s)if(!c.has(u))if(t.mode==="loose"){if(u==="__proto__")continue;i.value[u]=s[u]}else l=l??[],l.push(
u);l&&l.length>0&&i.issues.push({code:"unrecognized_keys",input:s,inst:e,keys:l,continue:!0})}else{i.value=n?n.alloc(e,i,{},r):{};let c;for(let l of Reflect.ownKeys(s)){if(l==="__proto__"||!Object.prototype.
propertyIsEnumerable.call(s,l))continue;let u=t.keyType._zod.run({value:l,issues:[]},r);if(u instanceof Promise)throw new Error("Async schemas not supported in object keys currently");if(typeof l=="st\
ring"&&ig.test(l)&&u.issues.length){let f=t.keyType._zod.run({value:Number(l),issues:[]},r);if(f instanceof Promise)throw new Error("Async schemas not supported in object keys currently");f.issues.length===
0&&(u=f)}if(u.issues.length){t.mode==="loose"?i.value[l]=s[l]:a?(c=c??[],c.push(l)):i.issues.push({code:"invalid_key",origin:"record",issues:u.issues.map(f=>Ei(f,r,Ci())),input:l,path:[l],inst:e});continue}
let p=u.value;if(p==="__proto__")continue;let m=t.valueType._zod.run({value:s[l],issues:[]},r);m instanceof Promise?o.push(m.then(f=>{f.issues.length&&i.issues.push(...ar(l,f.issues)),i.value[p]=f.value})):
(m.issues.length&&i.issues.push(...ar(l,m.issues)),i.value[p]=m.value)}c&&c.length>0&&i.issues.push({code:"unrecognized_keys",input:s,inst:e,keys:c,continue:!0})}return o.length?Promise.all(o).then(()=>i):
i}}),Q_=Q("$ZodEnum",(e,t)=>{ut.init(e,t);let n=qh(t.entries),i=new Set(n);e._zod.values=i,et(e,"pattern",r=>{let s=qh(r.def.entries).filter(o=>m_.has(typeof o));return new RegExp(s.length?`^(${s.map(
o=>Ba(o.toString())).join("|")})$`:"^[^\\s\\S]$")}),e._zod.parse=(r,s)=>{let o=r.value;return i.has(o)||r.issues.push({code:"invalid_value",values:n,input:o,inst:e}),r}}),eS=Q("$ZodLiteral",(e,t)=>{ut.
init(e,t);let n=new Set(t.values);e._zod.values=n,et(e,"pattern",i=>{let r=i.def.values;return new RegExp(r.length?`^(${r.map(s=>typeof s=="string"?Ba(s):s?Ba(s.toString()):String(s)).join("|")})$`:"^\
[^\\s\\S]$")}),e._zod.parse=(i,r)=>{let s=i.value;return n.has(s)||i.issues.push({code:"invalid_value",values:t.values,input:s,inst:e}),i}}),tS=Q("$ZodTransform",(e,t)=>{ut.init(e,t),e._zod.optin="opt\
ional",Jr.memoizer?.guard(e),e._zod.parse=(n,i)=>{if(i.direction==="backward")throw new Bu(e.constructor.name);let r=t.transform(n.value,n);if(i.async)return(r instanceof Promise?r:Promise.resolve(r)).
then(o=>(n.value=o,n));if(r instanceof Promise)throw new si;return n.value=r,n}});nS=Q("$ZodOptional",(e,t)=>{ut.init(e,t),et(e,"optin",n=>n.def.innerType._zod.optin==="defaulted"?"defaulted":"optiona\
l"),e._zod.optout="optional",et(e,"values",n=>{let i=n.def.innerType._zod.values;return i?new Set([...i,void 0]):void 0}),et(e,"pattern",n=>{let i=n.def.innerType._zod.pattern;return i?new RegExp(`^(${Du(
i.source)})?$`):void 0}),e._zod.parse=(n,i)=>{if(n.value===void 0){if(t.innerType._zod.optin!=="defaulted")return n;let r=t.innerType._zod.run({value:n.value,issues:[]},i);return r instanceof Promise?
r.then(s=>q_(n,s)):q_(n,r)}return t.innerType._zod.run(n,i)}}),iS=Q("$ZodNullable",(e,t)=>{ut.init(e,t),et(e,"optin",n=>n.def.innerType._zod.optin),et(e,"optout",n=>n.def.innerType._zod.optout),et(e,"\
pattern",n=>{let i=n.def.innerType._zod.pattern;return i?new RegExp(`^(${Du(i.source)}|null)$`):void 0}),et(e,"values",n=>n.def.innerType._zod.values?new Set([...n.def.innerType._zod.values,null]):void 0),
e._zod.parse=(n,i)=>n.value===null?n:t.innerType._zod.run(n,i)}),rS=Q("$ZodDefault",(e,t)=>{ut.init(e,t),e._zod.optin="defaulted",et(e,"values",n=>n.def.innerType._zod.values),e._zod.parse=(n,i)=>{if(i.
direction==="backward")return t.innerType._zod.run(n,i);if(n.value===void 0)return n.value=t.defaultValue,n;let r=t.innerType._zod.run(n,i);return r instanceof Promise?r.then(s=>B_(s,t)):B_(r,t)}});sS=
Q("$ZodPrefault",(e,t)=>{ut.init(e,t),e._zod.optin="defaulted",et(e,"values",n=>n.def.innerType._zod.values),e._zod.parse=(n,i)=>(i.direction==="backward"||n.value===void 0&&(n.value=t.defaultValue),t.
innerType._zod.run(n,i))}),oS=Q("$ZodPipe",(e,t)=>{ut.init(e,t),et(e,"values",n=>n.def.in._zod.values),et(e,"optin",n=>n.def.in._zod.optin),et(e,"optout",n=>n.def.out._zod.optout),et(e,"propValues",n=>n.
def.in._zod.propValues),e._zod.parse=(n,i)=>{if(i.direction==="backward"){let s=t.out._zod.run(n,i);return s instanceof Promise?s.then(o=>Hu(o,t.in,i)):Hu(s,t.in,i)}let r=t.in._zod.run(n,i);return r instanceof
Promise?r.then(s=>Hu(s,t.out,i)):Hu(r,t.out,i)}});aS=Q("$ZodCustom",(e,t)=>{En.init(e,t),ut.init(e,t),e._zod.parse=(n,i)=>n,e._zod.check=n=>{let i=n.value,r=t.fn(i);if(r instanceof Promise)return r.then(
s=>U_(s,n,i,e));U_(r,n,i,e)}})});var lS=k(()=>{});var cg=k(()=>{});function qB(){return new lg}var dS,lg,ug,dg=k(()=>{lg=class{constructor(){this._map=new WeakMap,this._idmap=new Map}add(t,...n){let i=n[0];return this._map.set(t,i),i&&typeof i=="object"&&"id"in i&&this.
_idmap.set(i.id,t),this}clear(){return this._map=new WeakMap,this._idmap=new Map,this}remove(t){let n=this._map.get(t);return n&&typeof n=="object"&&"id"in n&&this._idmap.delete(n.id),this._map.delete(
t),this}get(t){let n=t._zod.parent;if(n){let i={...this.get(n)??{}};delete i.id;let r={...i,...this._map.get(t)};return Object.keys(r).length?r:void 0}return this._map.get(t)}has(t){return this._map.has(
t)}};(dS=globalThis).__zod_globalRegistry??(dS.__zod_globalRegistry=qB());ug=globalThis.__zod_globalRegistry});var pS=k(()=>{});function mS(e){return e.checks&&(e.checks=[...e.checks]),e}function fS(e,t){return new e(mS({type:"string",...Qe(t)}))}function hS(e,t){return new e(mS({type:"number",checks:[],...Qe(t)}))}function gS(e,t){
return new e({type:"number",check:"number_format",abort:!1,format:"safeint",...Qe(t)})}function bS(e,t){return new e({type:"boolean",...Qe(t)})}function yS(e,t){return new e({type:"never",...Qe(t)})}function Zu(e,t){
return new A_({check:"less_than",...Qe(t),value:e,inclusive:!0})}function Ws(e,t){return new O_({check:"greater_than",...Qe(t),value:e,inclusive:!0})}function Wa(e,t){return new R_({check:"max_length",
...Qe(t),maximum:e})}function Ha(e,t){return new N_({check:"min_length",...Qe(t),minimum:e})}function Gu(e,t){return new I_({check:"string_format",format:"regex",...Qe(t),pattern:e})}function pg(e){return new L_(
{check:"overwrite",tx:e})}function mg(){return pg(e=>e.trim())}function fg(){return pg(e=>e.toLowerCase())}function wS(e,t,n){return new e({type:"custom",check:"custom",fn:t,...Qe(n)})}function vS(e){
let t=new En({check:"describe"});return t._zod.onattach=[n=>{let i=ug.get(n)??{};ug.add(n,{...i,description:e})}],t._zod.check=()=>{},t}var kS=k(()=>{Wu();dg();ri()});var xS=k(()=>{});var $S=k(()=>{});var Ka=k(()=>{Us();__();Xh();cS();lS();Wu();og();ri();sg();cg();dg();M_();pS();kS();xS();$S()});var hg=k(()=>{Ka()});function Ai(e){return fS(WB,e)}function gg(e){return hS(ES,e)}function CS(e){return gS(HB,e)}function AS(e){return bS(KB,e)}function GB(e){return yS(ZB,e)}function Hs(e,t){return new VB({type:"array",
element:e,...Qe(t)})}function TS(e,t){let n={type:"object",shape:e??{},...Qe(t)};return new OS(n)}function RS(e,t){return new OS({type:"object",shape:e,catchall:GB(),...Qe(t)})}function Za(e,t){return new YB(
{type:"union",options:e,...Qe(t)})}function bg(e,t,n){return!t||!t._zod?new SS({type:"record",keyType:Ai(),valueType:e,...Qe(t)}):new SS({type:"record",keyType:e,valueType:t,...Qe(n)})}function Xr(e,t){
let n=Array.isArray(e)?Object.fromEntries(e.map(i=>[i,i])):e;return new JB({type:"enum",entries:n,...Qe(t)})}function NS(e,t){return new XB({type:"literal",values:Array.isArray(e)?e:[e],...Qe(t)})}function Ga(e){
return new QB({type:"transform",transform:e})}function zS(e){return new eU({type:"optional",innerType:e})}function IS(e){return new tU({type:"nullable",innerType:e})}function Va(e,t){return new nU({type:"\
default",innerType:e,get defaultValue(){return typeof t=="function"?t():ju(t)}})}function LS(e,t){return new iU({type:"prefault",innerType:e,get defaultValue(){return typeof t=="function"?t():ju(t)}})}
function Oi(e,t){return new rU({type:"pipe",in:e,out:t})}function PS(e,t={}){return wS(sU,e,t)}var _t,WB,ES,HB,KB,ZB,VB,OS,YB,SS,JB,XB,QB,eU,tU,nU,iU,rU,sU,MS,DS=k(()=>{Ka();ri();hg();_t=Q("ZodMiniTyp\
e",(e,t)=>{if(!e._zod)throw new Error("Uninitialized schema in ZodMiniType.");ut.init(e,t),e.def=t,e.type=t.type},{get with(){return this.check},set with(e){Yr(this,"with",e)},parse(e,t){return Qh(this,
e,t,{callee:this.parse})},parseAsync(e,t){return eg(this,e,t,{callee:this.parseAsync})},safeParse(e,t){return tg(this,e,t)},safeParseAsync(e,t){return ng(this,e,t)},check(...e){let t=this.def;return this.
clone({...t,checks:[...t.checks??[],...e.map(n=>typeof n=="function"?{_zod:{check:n,def:{check:"custom"},onattach:[]}}:n)]},{parent:!0})},clone(e,t){return Fu(this,e,t)},brand(){return this},register(e,t){
return e.add(this,t),this},apply(e,...t){return t.length===0?e(this):e(this,...t)}}),WB=Q("ZodMiniString",(e,t)=>{H_.init(e,t),_t.init(e,t)});ES=Q("ZodMiniNumber",(e,t)=>{ag.init(e,t),_t.init(e,t)});HB=
Q("ZodMiniNumberFormat",(e,t)=>{K_.init(e,t),ES.init(e,t)});KB=Q("ZodMiniBoolean",(e,t)=>{Z_.init(e,t),_t.init(e,t)});ZB=Q("ZodMiniNever",(e,t)=>{G_.init(e,t),_t.init(e,t)});VB=Q("ZodMiniArray",(e,t)=>{
V_.init(e,t),_t.init(e,t)});OS=Q("ZodMiniObject",(e,t)=>{Y_.init(e,t),_t.init(e,t),y_(e,"shape",n=>n._zod.def.shape,!1)});YB=Q("ZodMiniUnion",(e,t)=>{J_.init(e,t),_t.init(e,t)});SS=Q("ZodMiniRecord",(e,t)=>{
X_.init(e,t),_t.init(e,t)});JB=Q("ZodMiniEnum",(e,t)=>{Q_.init(e,t),_t.init(e,t),e.options=[...e._zod.values]});XB=Q("ZodMiniLiteral",(e,t)=>{eS.init(e,t),_t.init(e,t)});QB=Q("ZodMiniTransform",(e,t)=>{
tS.init(e,t),_t.init(e,t)});eU=Q("ZodMiniOptional",(e,t)=>{nS.init(e,t),_t.init(e,t)});tU=Q("ZodMiniNullable",(e,t)=>{iS.init(e,t),_t.init(e,t)});nU=Q("ZodMiniDefault",(e,t)=>{rS.init(e,t),_t.init(e,t)});
iU=Q("ZodMiniPrefault",(e,t)=>{sS.init(e,t),_t.init(e,t)});rU=Q("ZodMiniPipe",(e,t)=>{oS.init(e,t),_t.init(e,t)});sU=Q("ZodMiniCustom",(e,t)=>{aS.init(e,t),_t.init(e,t)});MS=vS});var jS=k(()=>{Ka()});var FS=k(()=>{});var qS=k(()=>{});var BS=k(()=>{Ka();hg();DS();jS();cg();FS();qS()});var yg=k(()=>{BS()});function Ti(e,t,n){let[i,r,s]=[Number(e),Number(t),Number(n)];return r>=1&&r<=12&&s>=1&&Date.UTC(i,r-1,s)<Date.UTC(i,r,1)?`${String(e)}-${WS(t)}-${WS(n)}`:null}function fU(e){if(!e?.groups)return null;
let{year:t,month:n="",day:i="1"}=e.groups;return Ti(t,HS.get(n)??n,i)}function JS(e,t){for(let n of e){let i=fU(n.exec(t));if(i)return i}return null}function lr(e){let{year:t,month:n,day:i}=VS.exec(e)?.
groups??{};return(Tt(e)??Ti(t,n,i)??Ti(t,i,n))!==null}function ur(e){for(let t of/\d{4}/.test(e)?hU.map(n=>n.exec(Mn(e))):[]){if(!t||!lr(t[0]))continue;let{year:n,month:i,day:r}=t.groups??{},[s=null,o]=new Set(
[Ti(n,i,r),Ti(n,r,i)].filter(Boolean));return{date:Tt(t[0])??(o?null:s),start:t.index,end:t.index+t[0].length}}return null}function mt(e){if(/^\d{4}-(?:0[1-9]|1[0-2])$/.test(e))return e;let t=JS(mU,YS(
e));return t&&wg(t)}var cU,HS,KS,lU,WS,Ya,wg,ZS,GS,uU,VS,dU,pU,vg,mU,YS,Tt,hU,Ze=k(()=>{"use strict";Y();cU=["january januari jan","february februari pebruari feb peb","march maret mar","april apr","m\
ay mei","june juni jun","july juli jul","august agustus aug agu agt ags agust","september sep sept","october oktober oct okt","november nopember nov nop","december desember dec des"],HS=new Map(cU.flatMap(
(e,t)=>e.split(" ").map(n=>[n,t+1]))),KS=e=>HS.get(e.toLowerCase()),lU=864e5,WS=e=>String(e).padStart(2,"0"),Ya=e=>new Date(e).toISOString().slice(0,10),wg=e=>e.slice(0,7),ZS=(e,t)=>Ya(Date.parse(e)+t*
lU);GS=e=>/^\d{4}-\d\d-\d\d$/.test(e)&&Tt(e)===e,uU=/(?<!\d)(?<year>\d{4})[-/.](?<month>\d{1,2})[-/.](?<day>\d{1,2})(?!\d)/,VS=/(?<![\d.])(?<day>\d{1,2})[-/.](?<month>\d{1,2})[-/.](?<year>\d{4})(?!\d)/,
dU=/(?<!\d)(?<day>\d{1,2})(?:st|nd|rd|th)?(?: of)?[ -](?<month>[a-z]{3,9})[.,]*[ -](?<year>\d{4})/,pU=/(?<![a-z])(?<month>[a-z]{3,9})\.? (?<day>\d{1,2})(?:st|nd|rd|th)?,? (?<year>\d{4})/,vg=[uU,dU,pU],
mU=[/(?<year>\d{4})[-/. ](?<month>\d{1,2}|[a-z]{3,9})/,/(?<month>\d{1,2}|[a-z]{3,9})[-/., ]{1,2}(?<year>\d{4})/,...vg].map(e=>new RegExp(`^${e.source}$`)),YS=e=>H(Mn(e).toLowerCase());Tt=e=>JS(vg,YS(e));
hU=[...vg,VS].map(e=>new RegExp(e.source,"i"))});function Z(e,t){let n=new Map;for(let i of e){let r=t(i);if(r===null)continue;let s=n.get(r);s?s.push(i):n.set(r,[i])}return n}function dr(e,t,n=(i,r)=>i===r){let i=Math.min(e.length,t.length),[r,s]=[
0,0];for(;r<i&&n(e[r],t[r]);)r+=1;for(;r+s<i&&n(e.at(-1-s),t.at(-1-s));)s+=1;return{start:r,end:s}}var Dn,_e=k(()=>{"use strict";Dn=(e,t)=>e<t?-1:e>t?1:0});function Ja(e){let t=e.trimEnd(),n=t.endsWith(">")&&/<br ?\/?>$/i.exec(t.slice(-6))?.[0],i=t.length-(n?n.length:0),r=i;for(;t[r-1]==="\\";)r-=1;let s=(i-r)%2===1;return n?s?t:t.slice(0,i):s?t.slice(0,
-1):t}var gU,tt,jn=k(()=>{"use strict";gU=/`[^`\n]*`|\\([!-/:-@[-`{-~：])/g,tt=e=>e.includes("\\")?e.replace(gU,(t,n)=>n??t):e});var le,Ri=k(()=>{"use strict";le=e=>new Set(e.trim().split(/\s+/))});function SU(e){let t=bU.exec(e),n=yU.exec(e),i=t??wU.exec(e)??n??vU.map(o=>o.exec(e)).find(Boolean);if(!i)return null;let r=i.slice(1).filter(o=>!kU.test(o)),s=i===t||/^r\d/.test(i[0]);return{version:r.
join(" "),rest:ve(e.slice(i[0].length)).join(" "),leads:s}}function eE(e,{within:t,first:n,below:i}){let r=Xa(e),s=SU(r);if(t!==void 0&&!s?.leads)return/^unreleased$/.test(r)?Ge:null;if(t===void 0&&kg.
test(r))return Ge;if(!s)return n&&xg.test(ve(r).join(" "))?Ge:null;let{version:o,rest:a}=s;return lr(e)?o:xg.test(a)||kg.test(a)||n&&($U.test(o)||_U.test(r)||EU(i))?Ge:t===void 0||/^(?:yanked|dibatalkan|$)/.
test(a)||CU(o,t)?o:null}function CU(e,t){let[,n,i="0"]=/^(\d+\.\d+)\.(\d+)/.exec(e)??[];return i!=="0"&&e!==t&&/^\d+\.\d+/.exec(t)?.[0]===n}function pr(e){let t=ve(e.replace(/:\w{1,40}:|\]\([^)\s]*\)?/g,
" "));return AU.find(([,n])=>n.test(t.join(" ")))?.[0]??t.join("")}var Ge,$g,bU,yU,wU,vU,kU,kg,xU,XS,xg,$U,_U,Xa,EU,Vu,tE,AU,OU,QS,_g,Sg,Eg,Qa=k(()=>{"use strict";Ze();jn();Y();Ri();Ge="Unreleased",$g=
String.raw`\d+(?:\.[\dx]+)+(?:[-+.]?[a-z\d]+(?:[-+.][a-z\d]+){0,8}| (?:rc|beta|alpha)(?:[ .]?\d{1,3})?\b)?`,bU=new RegExp(String.raw`^(?:v\.? ?|(?:version|versi|release|rilis) v?)?(${$g})`),yU=new RegExp(
String.raw`^(\S{1,100}?)[ @/-]v?(${$g})`),wU=new RegExp(String.raw`^\d{4}-\d\d-\d\d\W+(?:version |v)?(${$g})`),vU=[/^(\d{4}-\d\d-\d\d)/,/^(?:v|version |versi |release |rilis |build |revision |rev\.? ?)(\d+)\b/,
/^(r\d+)\b/,/^(\d+) (?:- |\()/],kU=new RegExp("^(?:vers[a\xE3i\xED]\\p{L}*|release|rilis)$","u"),kg=/\b(?:un-?released|not (?:yet )?released|belum (?:di)?rilis)\b/,xU="v?next|upcoming|pending|planned|\
forthcoming|coming soon|wip|tb[ad]|to be (?:released|determined|announced)|(?:work )?in progress|(?:in |under )?development|develop|devel|dev|snapshot|draft|main|master|trunk|head|mendatang|akan datan\
g|berikutnya|selanjutnya|dalam (?:pengerjaan|pengembangan|proses)",XS="(?:the|current|git|released?|version|changes|branch|date|rilis|versi|perubahan)",xg=new RegExp(`^(?:${XS} )*(?:(?:${xU})(?: ${XS}\
)*(?: |$))+$`),$U=/[-.](?:wip|dev|snapshot|next)$/,_U=/[\dx?]{4}-[\dx?]{2}-[x?]{2}/,Xa=e=>H(Mn(tt(e.slice(0,1e3))).replace(/\]\([^)\s]*\)?|<[^>]*>|\{#[^}]*\}|[[\]*`]/g," ")).replace(/^[^\p{L}\p{N}]+/u,
"").toLowerCase();EU=e=>xg.test(ve(e).join(" ").replace(kg,"next"));Vu=e=>/^(.*?\d+(?:\.\d+)+)(?:-[a-z\d]|[. ]?(?:a|b|c|rc|alpha|beta|pre|dev|m)(?![a-z]))/.exec(e)?.[1]??e,tE={added:"ditambahkan|ditam\
bah",changed:"diubah",deprecated:"akan dihilangkan|akan dihapus|usang",removed:"dihilangkan|dihapus",fixed:"diperbaiki",security:"keamanan"},AU=Object.entries(tE).map(([e,t])=>[e,new RegExp(`^(?:${e}|\
(?:${e} )?(?:${t}))$`)]);OU=/^(?:breaking|(?:backwards?)?incompatible)(?:changes?)?$/,QS=le(`
  features newfeatures fixes bugfixes bugs securityfixes enhancements improvements performance performanceimprovements
  changes otherchanges internalchanges additions removals deprecations documentation docs dependencies reverts internal
  maintenance chores refactoring coderefactoring compatibility packaging highlights notes other misc miscellaneous
`),_g=e=>OU.test(e),Sg=e=>QS.has(e)||QS.has(`${e}s`),Eg=e=>Object.hasOwn(tE,pr(e))||_g(pr(e))||/^(?:features|(?:bug)?fixes)$/.test(pr(e))});function Rt(e,t){let n=Z(t,({words:i})=>i);return e.filter(({words:i})=>!n.get(i)?.pop())}function Ju(e,t){let n=e.slice(0,TU);return n.length>0&&n.filter(t).length*2>=n.length}function RU(e){let[t,...n]=e.
before?.releases??[];if(!t||t.dated||t.version===Ge||!n[0]?.dated||!Ju(n,({dated:c})=>c))return e;let i=c=>c.version===t.version?{...c,version:Ge}:c,r=e.before&&{...e.before,releases:[i(t),...n]},[s,...o]=e.
after?.releases??[];if(!e.after||!s)return{before:r,after:e.after};let a=c=>c.version===t.version?{...c,dated:!0}:c;return{before:r,after:{...e.after,releases:[s.dated?s:i(s),...o.map(a)]}}}function iE(e){
let t=RU(e),n=a=>Z(a?.releases??[],({version:c})=>c),[i,r]=[n(t.before),n(t.after)],s=(t.after?.releases??[]).filter(({version:a})=>a!==Ge&&!i.has(a)),o={before:ft(i.get(Ge)),after:ft([...r.get(Ge)??[],
...s])};return{path:(t.after??t.before)?.path??"",before:i,after:r,newReleases:s,pending:o}}function rE(e,t){let n=new Map(t.map(s=>[s.path,s])),i=(s="")=>{let o=n.get(s);return n.delete(s),o},r=e.map(
s=>({before:s,after:i(s.path)}));for(let s of r.filter(o=>!o.after)){let o=new Set(nE(s.before)),a=[...n.values()].map(c=>({now:c,shared:nE(c).filter(l=>o.has(l)).length}));s.after=i(a.filter(({shared:c})=>c>
0).sort((c,l)=>l.shared-c.shared)[0]?.now.path)}return[...r,...[...n.values()].map(s=>({after:s}))]}function sE({before:e,after:t},n){if(!e||!t)return{before:e,after:t};let i=Cg({before:e,after:t}),r=Z(
e.releases,({version:a})=>a),s=({version:a,items:c})=>c.length===ft(r.get(a)).length,o=n.flatMap(({releases:a})=>a).filter(({version:a})=>i.delete(a));return{before:e,after:{...t,releases:[...t.releases,
...o.filter(s)]}}}function Cg({before:e,after:t}){let n=new Set(e?.releases.map(({version:i})=>i));for(let{version:i}of[{version:Ge},...t?.releases??[]])n.delete(i);return n}function Ks(e,t){let[n,i]=[
new Set(Yu(e)),Yu(t)];return i.length>0&&i.filter(r=>n.has(r)).length*2>=i.length}function NU({before:e,after:t}){let n=new Set(Rt(e,t).flatMap(Yu));return Rt(t,e).map(Yu).some(i=>i.length>1&&!i.some(
r=>n.has(r)))}var ft,TU,nE,oE,Yu,ec=k(()=>{"use strict";_e();Qa();ft=(e=[])=>e.flatMap(({items:t})=>t);TU=5;nE=e=>(e?.releases??[]).flatMap(({version:t,items:n})=>[t,...n.map(({words:i})=>`${t} ${i}`)]),
oE=({newReleases:e,pending:t})=>e.length>0||t.before.length!==t.after.length||NU(t),Yu=({words:e})=>e.split(" ").flatMap(t=>t.length>3?t.slice(0,4):[])});function Xu({changes:e,afterMerge:t},n){let i=e.flatMap(o=>[...n(o)]),r=t.filter(({path:o})=>!i.some(a=>a.path===o)).flatMap(o=>[...n(o)]),s=y("changelog.merge.hint");return[...i,...r.map(o=>({...o,message:y(
"check.afterMerge",{what:o.message}),hint:s}))]}var Qr,Ag=k(()=>{"use strict";U();Qr=(e,t)=>({path:e,line:t?.line,source:t?.source})});var K,ge=k(()=>{"use strict";K=e=>e});function IU(e){let{before:t,after:n,newReleases:i,pending:r}=e,s=[...n].flatMap(([u,d])=>u!==Ge&&t.has(u)?d:[]),[o,a]=[s.at(0),s.at(-1)];if(!(o&&a&&aE(o)>aE(a)))return e;let l=({line:u})=>u<a.line;return{
...e,newReleases:i.filter(l),pending:{...r,after:r.after.filter(l)}}}function LU(e){let t=Og(e).filter(({items:i})=>i.length>0);if(t.length===0)return e.pending.after.some(cE);let n=(e.before.get(Ge)??
[]).filter(({items:i})=>i.length>0);return Ju([...n,...t],({items:i})=>i.every(cE))}function MU(e,t){let n=t.map(pr),i=[...new Set(e.flatMap(o=>o.groups))].map(pr),r=new Set([...n,...i]);if(t.join()!==
ti.changelog.groups.join())return o=>r.has(o);let s=i.some(Sg);return i.length>0&&!s&&!i.some(o=>n.includes(o))?()=>!0:o=>r.has(o)||_g(o)||s&&Sg(o)}function DU(e,t){let{path:n,before:i,pending:r}=e,s=ft(
Og(e)),o=i.size>0?s:[],a=MU(s,t),c=d=>[d,...d.split(/: | [-–—(]/,1)].map(pr).some(a),l=d=>d.groups.some(c)?null:pr(d.groups[0]??""),u=Z(r.before,l);return[...Z(r.after,l)].flatMap(([d,p])=>{let m=u.
get(d)??[];return(p.length>m.length?Rt(p,[...m,...o]).slice(m.length-p.length):[]).map(h=>({...Qr(n,h),message:h.groups[0]?y("changelog.unknownGroup",{group:te(h.groups[0])}):y("changelog.noGroup"),hint:y(
"changelog.group.hint",{groups:t})}))})}var lE,zU,aE,Og,cE,PU,uE=k(()=>{"use strict";ec();Qa();Ag();_e();vi();ge();U();Y();lE=K({id:"changelog-format",level:"error",about:"A version stands twice; a ne\
w release has no real date in a file that has dates; or a new item is in no known group in a file that has groups.",needs:["changelogs","toolWritten"],modes:["change","all"],*check({changelogs:e,toolWritten:t},{
config:n}){yield*Xu(e,zU);for(let i of e.changes.filter(({path:r})=>!t.has(r)).map(IU))Ju(Og(i),({dated:r})=>r)&&(yield*PU(i)),LU(i)&&(yield*DU(i,n.changelog.groups))}}),zU=({path:e,before:t,after:n})=>[
...n].flatMap(([i,r])=>{let s=({source:a})=>i===Ge&&/\d+\.\d\S*/.exec(Xa(a))?.[0]||"",o=Z(t.get(i)??[],s);return[...Z(r,s)].flatMap(([a,c])=>c.slice(o.get(a)?.length??1).map(l=>({...Qr(e,l),message:y(
"changelog.doubled",{version:i,line:c[0]?.line??1}),hint:y("changelog.doubled.hint")})))}),aE=({version:e})=>e.replace(/\d+/g,t=>t.padStart(20,"0"));Og=({before:e,newReleases:t})=>e.size>0?[...e.values()].
flat().filter(({version:n})=>n!==Ge):t.slice(1),cE=({groups:e})=>e.length>0;PU=({path:e,newReleases:t})=>t.filter(({dated:n})=>!n).map(n=>({...Qr(e,n),message:y("changelog.undated",{version:n.version}),
hint:y("changelog.undated.hint",{version:n.version})}))});var dE,pE=k(()=>{"use strict";ge();U();dE=K({id:"changelog-missing",level:"error",about:"A file that users see changed, and the nearest changelog above it has no new item or release.",needs:["filesWit\
houtItem","toolWritten"],modes:["change"],*check({filesWithoutItem:e,toolWritten:t}){for(let[n,[i="",...r]]of e)t.has(n)||(yield{path:n,message:y("changelog.missing",{path:n,file:i,more:r.length}),hint:y(
"changelog.missing.hint")})}})});function*jU(e){let{path:t,before:n,after:i,pending:r}=e,s=BU(e),o=c=>!s.has(c),a=ft(i.get(Ge));for(let[c,l]of n){let u=i.get(c)??[];if(c===Ge||u.length>l.length)continue;let[d,p]=[ft(l).filter(o),ft(u).
filter(o)],[m]=u,f=Rt(d,p),h=f.length>0?Rt(m?r.after:a,r.before):[],b=qU(f,h),v=d.length-p.length-(f.length-b.length);if(p.length>d.length){let[x]=Rt(p,d),E={version:c,count:p.length-d.length,item:te(
x?.source??"")};yield{...Qr(t,x),message:y("changelog.gained",E),hint:y("changelog.gained.hint")}}else if(!m&&(v>0||ft(l).length===0&&fE(c,e).length===0))yield{path:t,message:y("changelog.gone",{version:c,
path:t}),hint:y("changelog.gone.hint")};else if(v>0){let x={version:c,count:v,item:te(b[0]?.source??"")};yield{...Qr(t,m),message:y("changelog.lost",x),hint:y("changelog.lost.hint")}}}}function qU(e,t){
let[n,i]=[Rt(e,t),new Set(Rt(t,e))];return n.length>FU?n:n.filter(r=>{let s=[...i].find(o=>Ks(o,r)&&Ks(r,o));return!(s&&i.delete(s))})}function fE(e,{before:t,after:n}){let i=Vu(e);return i===e?[]:[...n.
keys()].filter(r=>r===i||!t.has(r)&&Vu(r)===i)}function BU(e){let{before:t,after:n,pending:i}=e,r=new Set;for(let[s,o]of t){let[a,c]=[ft(o),ft(n.get(s))];if(Vu(s)===s||c.length>=a.length)continue;let l=Rt(
a,c),u=fE(s,e),d=new Set(u.flatMap(h=>ft(t.get(h))).map(({words:h})=>h)),p=u.flatMap(h=>Rt(ft(n.get(h)),ft(t.get(h)))),m=Z(p,({words:h})=>h),f=Rt(p,[...l,...i.before]);for(let h of l){let b=m.get(h.words)?.[0]??
f.find(v=>!r.has(v)&&Ks(v,h));b&&r.add(b),(b??d.has(h.words))&&r.add(h)}}return r}var mE,FU,hE=k(()=>{"use strict";ec();Qa();Ag();_e();ge();U();Y();mE=K({id:"changelog-released",level:"error",about:"A\
n old release gained or lost an item, or is gone, in the change or in its merge with the base. Items are counted, so one may be reworded or moved back to Unreleased. A release candidate may be folded \
into its release.",needs:["changelogs"],modes:["change"],check:({changelogs:e})=>Xu(e,jU)});FU=50});function wE(e){return/^[ -~]*$/.test(e)?e.length:(yE??=new Intl.Segmenter("en"),[...yE.segment(e)].length)}var gE,vE,bE,yE,kE=k(()=>{"use strict";vi();ge();U();gE=ti.commits["max-length"],vE=K({id:"co\
mmit-length",level:"error",about:"The subject has more characters than `commits.max-length`, which is 71 unless set. The ` (#123)` that GitHub adds to a squashed pull request is not counted.",needs:["\
messages"],modes:["change","message"],*check({messages:e},{config:t}){let n=t.commits["max-length"];for(let{subject:i,place:r,byGitHub:s}of e){let o=i.slice(0,bE);if(o.length<=n)continue;let a=wE(o.replace(
/ \(#\d+\)$/,""));if(a<=Math.min(n,gE))continue;let c=s?a:wE(o);if(c<=n)continue;let u={length:n>gE?c:a,typed:c,most:n,cut:i.length>bE};yield{...r,message:y("commit.long",u),hint:y("commit.long.hint")}}}}),
bE=4e3});var xE,$E=k(()=>{"use strict";ge();U();Y();xE=K({id:"commit-mood",level:"error",about:"The subject, after prefixes such as `fix(api):`, is surely no command in English or Indonesian. Unknown words and\
 other languages pass.",needs:["messages","judgeMood"],modes:["change","message"],*check({messages:e,judgeMood:t}){for(let{subject:n,place:i}of e){let r=t(n);r&&(yield{...i,message:y("commit.mood",{word:te(
r.word),form:r.form}),hint:y("commit.mood.hint",{command:r.command??null})})}}})});function _E(e,t){let n=i=>WU.test(i)||t.has(i.toLowerCase())||Tg(i);for(let[,i=""]of e.matchAll(UU))if(i.split(/[\s,;]+/).some(r=>n(Ie(r,".:`"))))return!0;return!1}var UU,WU,HU,KU,ZU,GU,Tg,Rg=k(()=>{"\
use strict";Y();UU=/\(([^()]{1,500})\)/g,WU=/^(?:(?:[\w.-]+\/[\w.-]+|AB|GH)?#\d+|@[a-z\d][\w/[\]-]*|https?:\/\/\S+)$/i,HU=/^[a-z][a-z\d_]*(?:-[a-z\d_]+)*-\d+$/i,KU=/^(?:(?:bd|beads)-[a-z\d]{3,8}|[a-z][\w-]{0,60}-(?=[a-z]*\d)[a-z\d]{3,8})(?:\.\d+)*$/i,
ZU=/-(?:(?:utf|es|py|python|php|node|ipv|https?|oauth|sha|md|mp|base|win|arm|amd|aarch|x|u?int|float|html|css|rc|v|beta|alpha)\d+|\d+(?:bit|px|ms|[kmg]b)|e2e|i18n|l10n|a11y|k8s|2fa)$/i,GU=/^(?:utf|ucs|iso|iec|ieee|rfc|pep|ecma|es|sha\d?|md|crc|aes|rsa|tls|ssl|http|base|latin|windows|cp|x86|arm|gpl|lgpl|agpl|bsd|fips|covid|gpt)-/i,
Tg=e=>(HU.test(e)||KU.test(e))&&!GU.test(e)&&!ZU.test(e)});var SE,EE=k(()=>{"use strict";Rg();ge();U();SE=K({id:"commit-reference",level:"warning",about:"The message names no task or user in parentheses: `(#12)`, `(org/repo#12)`, `(ABC-12)`, `(ads-004)`, `(bd\
-a1b2)`, `(AB#123)`, `(@login)`, a URL, or a task that has a worklog.",needs:["messages","tasks"],modes:["change","message"],check:({messages:e,tasks:t})=>e.filter(({text:n})=>!_E(n,t)).map(({place:n})=>({
...n,message:y("commit.noReference"),hint:y("commit.noReference.hint")}))})});function CE({subject:e,body:t}){if(VU.test(e))return!0;let n=new Set(ve(e)),i=r=>!n.has(r)&&!tW.has(r);return rW(t.join(`
`)).split(`
`).map(r=>r.trim()).filter(r=>!iW(r)&&!QU.test(r)).some(r=>r.split(/\s/).some(s=>!nW(s)&&ve(s).some(i)))}var VU,YU,JU,XU,QU,eW,tW,nW,iW,rW,AE=k(()=>{"use strict";Y();Rg();VU=/\s(?:because|so that|(?:so|since) (?:it|we|they|you|the|a|an|users?|no|nothing)|to (?:avoid|prevent)|in order to|due to|otherwise|karena|sebab|agar|supaya|sehingga|biar|demi|(?:untuk|guna) (?:menghindari|mencegah))\s+\S/i,
YU=/^(?:[a-z]+(?:-[a-z]+)+|changelog|refs?|references?|closes?|fix(?:es)?|resolves?|issues?|task|ticket|bug|see|links?|cc|pr)\s?:/i,JU=/^(?!why|reason|because|alasan|karena)[a-z]+: (?:\S+(?: \S+)?|[^<]+<[^\s>]+>)$/i,
XU=new RegExp("^(?:[Ff]ix|[Bb]ug|[Ii]ssue|[Rr]oot-[Cc]ause): \\S+(?: \\p{Ll}+){3}","u"),QU=/^(?:#{1,6} |\(cherry picked from commit |[-*] \[[ x]\] |\[(?:skip \w+|ci skip|no ci)\]$|\W{0,4}generated with \[)/i,
eW=/^\W{0,3}(?:https?:\/\/|(?:[\w.-]+\/[\w.-]+|AB|GH)?#\d|@\w|[a-z][\w-]*-\d+\W*$|[\da-f]{7,64}\W*$)/i,tW=new Set("a an the this it and also of to for in see ref refs re part related relates issue tas\
k pr close closes closed fix fixes fixed resolve resolves resolved lihat terkait dan".split(" "));nW=e=>eW.test(e)||Tg(Ie(e,"()[].,;:`")),iW=e=>(YU.test(e)||JU.test(e))&&!XU.test(e),rW=e=>e.replace(/<!--[^]*?(?:-->|$)/g,
"")});var OE,TE=k(()=>{"use strict";AE();ge();U();OE=K({id:"commit-why",level:"warning",about:"The body has only trailers, references or the subject again, and the subject has no clause such as `because`, `\
so that`, `karena` or `agar`.",needs:["messages"],modes:["change","message"],check:({messages:e})=>e.filter(t=>!CE(t)).map(({place:t})=>({...t,message:y("commit.noReason"),hint:y("commit.noReason.hint")}))})});var RE,NE=k(()=>{"use strict";vi();ge();U();RE=K({id:"config-changed",level:"warning",about:"The config changed. The check goes by the base's, so the new one holds once it is merged.",needs:["config"],
modes:["change"],check:({config:e})=>e.changed?[{path:$n,message:y("config.changed"),hint:y("config.changed.hint")}]:[]})});var zE,IE=k(()=>{"use strict";vi();ge();zE=K({id:"config-invalid",level:"error",about:"The change leaves the config invalid.",needs:["config"],modes:["change","all"],alwaysFails:!0,check:({config:e})=>e.
problems.map(t=>({...t,path:$n}))})});function Qu(e){if(++sW%10==0&&Date.now()-LE>=50){LE=Date.now(),setTimeout(e,0);return}let{port1:t,port2:n}=new MessageChannel;t.onmessage=()=>{t.close(),e()},n.postMessage(void 0)}var sW,LE,PE=k(()=>{
sW=0,LE=0});var tc,ME=k(()=>{PE();tc=class e{diff(t,n,i={}){let r;typeof i=="function"?(r=i,i={}):"callback"in i&&(r=i.callback);let s=this.castInput(t,i),o=this.castInput(n,i),a=this.removeEmpty(this.tokenize(s,
i)),c=this.removeEmpty(this.tokenize(o,i));return this.diffWithOptionsObj(a,c,i,r)}diffWithOptionsObj(t,n,i,r){var s;let o=P=>{let C=[];for(let G=P;G;){let de=G.previousComponent;delete G.previousComponent,
C.push(G),G=de}C.reverse(),m&&(C=this.expandDiscarded(C,m,i));let ie=this.buildValues(C,n,t);if(ie=this.postProcess(ie,i),r){Qu(function(){r(ie)});return}else return ie},a=1,c=t.length+n.length;i.maxEditLength!=
null&&(c=Math.min(c,i.maxEditLength));let l=(s=i.timeout)!==null&&s!==void 0?s:1/0,u=Date.now()+l,d=t.map(P=>this.normalizeToken(P,i)),p=n.map(P=>this.normalizeToken(P,i)),m=this.buildDiscardPlan(t,n,
d,p,i),f=m?m.discard.oldSkNorm:d,h=m?m.discard.newSkNorm:p,b=h.length,v=f.length;if(m&&(c-=m.discard.discardedOld+m.discard.discardedNew),c<0){r&&Qu(function(){r(void 0)});return}let x={oldPos:-1,lastComponent:void 0},
E=this.extractCommon(x,h,f,0,i);if(x.oldPos+1>=v&&E+1>=b)return o(x.lastComponent);let S=b+1,R=new Array(v+b+3);R[S]=x;let L=-1/0,B=1/0;x.oldPos+1>=v&&(B=-1),E+1>=b&&(L=1);let z=()=>{for(let P=Math.max(
L,-a);P<=Math.min(B,a);P+=2){let C,ie=R[S+P-1],G=R[S+P+1];ie&&(R[S+P-1]=void 0);let de=G&&G.oldPos-P<b,A=ie&&ie.oldPos+1<v;if(!de&&!A){R[S+P]=void 0;continue}if(!A||de&&ie.oldPos<G.oldPos?C=this.addToPath(
G,!0,!1,0,i):C=this.addToPath(ie,!1,!0,1,i),E=this.extractCommon(C,h,f,P,i),C.oldPos+1>=v&&E+1>=b)return o(C.lastComponent)||!0;R[S+P]=C,C.oldPos+1>=v&&(B=Math.min(B,P-1)),E+1>=b&&(L=Math.max(L,P+1))}
a++};if(r)(function P(){Qu(function(){if(a>c||Date.now()>u)return r(void 0);z()||P()})})();else for(;a<=c&&Date.now()<=u;){let P=z();if(P)return P}}addToPath(t,n,i,r,s){let o=t.lastComponent;return o&&
!s.oneChangePerToken&&o.added===n&&o.removed===i?{oldPos:t.oldPos+r,lastComponent:{count:o.count+1,added:n,removed:i,previousComponent:o.previousComponent}}:{oldPos:t.oldPos+r,lastComponent:{count:1,added:n,
removed:i,previousComponent:o}}}extractCommon(t,n,i,r,s){let o=n.length,a=i.length,c=t.oldPos,l=c-r,u=0;for(;l+1<o&&c+1<a&&this.equals(i[c+1],n[l+1],s);)l++,c++,u++,s.oneChangePerToken&&(t.lastComponent=
{count:1,previousComponent:t.lastComponent,added:!1,removed:!1});return u&&!s.oneChangePerToken&&(t.lastComponent={count:u,previousComponent:t.lastComponent,added:!1,removed:!1}),t.oldPos=c,l}equals(t,n,i){
return i.comparator?i.comparator(t,n):t===n}normalizeToken(t,n){return n.ignoreCase&&typeof t=="string"?t.toLowerCase():t}buildDiscardPlan(t,n,i,r,s){if(s.comparator||this.equals!==e.prototype.equals)
return;let o=Math.min(i.length,r.length),a=0;for(;a<o&&i[a]===r[a];)a++;let c=new Set;for(let m=a;m<i.length;m++)c.add(i[m]);let l=new Set;for(let m=a;m<r.length;m++)l.add(r[m]);function u(m,f){let h=[],
b=[];for(let v=a;v<m.length;v++)!Number.isNaN(m[v])&&f.has(m[v])&&(h.push(m[v]),b.push(v));return{skNorm:h,skToOrig:b}}let d=u(i,l),p=u(r,c);return{prefixLen:a,discard:{oldSkNorm:d.skNorm,newSkNorm:p.
skNorm,oldSkToOrig:d.skToOrig,newSkToOrig:p.skToOrig,discardedOld:i.length-a-d.skNorm.length,discardedNew:r.length-a-p.skNorm.length}}}expandDiscarded(t,n,i){let{prefixLen:r,discard:s}=n,o=r+s.discardedOld+
s.oldSkNorm.length,a=r+s.discardedNew+s.newSkNorm.length,c=[];function l(f,h,b){if(i.oneChangePerToken)for(let v=0;v<f;v++)c.push({added:h,removed:b,count:1});else f&&c.push({added:h,removed:b,count:f})}
l(r,!1,!1);let u=0,d=0,p=r,m=r;for(let f of t)if(f.added)d+=f.count;else if(f.removed)u+=f.count;else{let h=0;for(let b=0;b<f.count;b++){let v=s.oldSkToOrig[u++],x=s.newSkToOrig[d++];(v!==p||x!==m)&&(l(
h,!1,!1),h=0,l(v-p,!1,!0),l(x-m,!0,!1)),h++,p=v+1,m=x+1}l(h,!1,!1)}return l(o-p,!1,!0),l(a-m,!0,!1),c}removeEmpty(t){let n=[];for(let i=0;i<t.length;i++)t[i]&&n.push(t[i]);return n}castInput(t,n){return t}tokenize(t,n){
return Array.from(t)}join(t){return t.join("")}postProcess(t,n){return t}get useLongestToken(){return!1}buildValues(t,n,i){let r=t.length,s=0,o=0,a=0;for(;s<r;s++){let c=t[s];if(c.removed)c.value=this.
join(i.slice(a,a+c.count)),a+=c.count;else{if(!c.added&&this.useLongestToken){let l=n.slice(o,o+c.count);l=l.map(function(u,d){let p=i[a+d];return p.length>u.length?p:u}),c.value=this.join(l)}else c.value=
this.join(n.slice(o,o+c.count));o+=c.count,c.added||(a+=c.count)}}return t}}});function Fn(e,t,n){return DE.diff(e,t,n)}var Ng,DE,jE=k(()=>{ME();Ng=class extends tc{tokenize(t){return t.slice()}join(t){return t}removeEmpty(t){return t}},DE=new Ng});var Zs=k(()=>{jE()});function Gs(e,t){let n=H(e)===H(t)?uW:H,i=d=>n(d).split(" ").filter(Boolean),[r,s]=[i(e),i(t)],{start:o,end:a}=dr(r,s),c=dW(r.slice(o,r.length-a),s.slice(o,s.length-a)),l=zg(r.slice(0,o),0,ed),u={before:l,
after:l};for(let[d,{removed:p,added:m,kept:f}]of c.entries()){let b=d===c.length-1?zg([...f,...r.slice(r.length-a)],ed,0):zg(f,ed,ed),v=aW-Math.max(u.before.length,u.after.length);if(d>0&&v<qE)return FE(
u,"","","\u2026");let x=E=>te(E.join(" "),Math.min(v,oW));u=FE(u,x(p),x(m),b)}return u}function FE({before:e,after:t},n,i,r){let s=(...o)=>H(o.join(" ")).replace(/(?<!\S)…(?: …)+/g,"\u2026");return{
before:s(e,n,r),after:s(t,i,r)}}function zg(e,t,n){return(e.length>t+n?[...e.slice(0,t),"\u2026",...e.slice(e.length-n)]:e).map(r=>te(r,qE)).join(" ")}function dW(e,t){let i=e.length+t.length<=cW&&Fn(
e,t,{maxEditLength:lW});if(!i)return[{removed:e,added:t,kept:[]}];let r={removed:[],added:[],kept:[]},s=[r];for(let{value:o,added:a,removed:c}of i)r.kept.length>0&&s.push(r={removed:[],added:[],kept:[]}),
r[a?"added":c?"removed":"kept"]=o;return s}function td(e,{before:t,after:n}){return t?n?y("logs.edited",{name:e,before:t,after:n}):y("logs.edited.removed",{name:e,before:t}):y("logs.edited.added",{name:e,
after:n})}var ed,qE,oW,aW,cW,lW,uW,nd=k(()=>{"use strict";Zs();_e();U();Y();ed=4,qE=40,oW=300,aW=1500,cW=5e3,lW=200;uW=e=>e.replace(/^[ \t]+|[ \t]{2,}/gm,t=>"\xB7".repeat(t.length)).replaceAll(`
`," \u21B5 ")});function nc(e){let t=e.toSorted((s,o)=>s.line-o.line),[n]=t;if(!n)return null;let i=t.length>1?t.map(({before:s,after:o})=>Gs(s,o)):t,r=s=>i.flatMap(o=>o[s]||[]).join(" \u2026 ").replace(/…(?: …)+/g,
"\u2026");return{before:r("before"),after:r("after"),offset:n.line+pW(n.before,n.after)}}function pW(e,t){if(!t.includes(`
`))return 0;let n=o=>o.normalize("NFC").replace(/[\s*_\\+-]/g,""),i=n(e),r=0,s=t.split(`
`).findIndex(o=>{let a=n(o);return r+=a.length,!i.startsWith(a,r-a.length)});return Math.max(s,0)}var Ig=k(()=>{"use strict";nd()});function Vs(e){let[,t,,n,i,r=""]=mW.exec(e)??[],s=t?Ti(t,n,i):null;if(s)return{digits:s.replaceAll("-",""),date:s,slug:r,series:"",isClassic:!0};let[,o,a=""]=fW.exec(e)??[];if(o)return{digits:o,date:null,
slug:a,series:"",isClassic:!0};let[,c="",l="",u,d=""]=hW.exec(e)??[],p=`${c} ${l}`.toLowerCase().match(/[a-z\d]+/g)??[];return u?{digits:u,date:null,slug:d,series:p.join("-"),isClassic:!1}:null}function oi(e){
let t=rc(e);if(!t)return null;let[n,i]=[en(e),Ni(e).replace(/\.\w+$/,"")];if(!/^(?:readme|_?index)$/i.test(i)){let s=Vs(i),o=/\.md$/i.test(e)&&!ZE.test(s?.slug??"");return s&&{...s,folder:n,markup:t,isClassic:s.
isClassic&&o}}let r=Vs(Ni(n));return!r||!r.date&&/^(?:19|20)\d\d$/.test(r.digits)?null:{...r,folder:en(n),markup:t,isClassic:!1}}function GE(e){let t=oi(e);return!t||t.isClassic?BE.test(Ni(e)):t.markup===
"markdown"&&BE.test(t.digits)&&(!t.slug||t.digits.length===4)}function id({folder:e,slug:t,digits:n}){let[i,r]=ZE.exec(t)??[];return!!r||!!i&&Number(n)===0||/^[_.]?templates?$/i.test(Ni(e))}function mr(e,t){
let n=[];for(let i of`${t.startsWith("/")?"":e}/${t}`.split("/")){if(i===".."&&n.pop()===void 0)return null;/^\.{0,2}$/.test(i)||n.push(i)}return n.join("/")||"."}var UE,WE,ic,HE,KE,mW,fW,hW,ZE,BE,Ni,
en,rc,Ys,ai=k(()=>{"use strict";Ze();UE=["doc/adr","docs/adr","docs/decisions","doc/architecture/decisions"],WE=["adr","adrs","docs/adrs","docs/architecture/decisions"],ic=".adr-dir",HE={md:"markdown",
markdown:"markdown",mdx:"markdown",rst:"rst",adoc:"asciidoc",asciidoc:"asciidoc"},KE=Object.keys(HE).map(e=>`*.${e}`),mW=/^(?:adr[-_ ]?)?(\d{4})(-?)(\d\d)\2(\d\d)(?:[-_ ](.*))?$/is,fW=/^(?:adr[-_ ]?)?(\d{1,14})(?:[-_. ](.*))?$/is,
hW=/^((?:[a-z][a-z\d]{0,19}[-_ ]){0,3}?)(?:m?adr((?:[-_ ][a-z]{1,20}){0,2}?)|decision|keputusan)[-_. ]{0,3}(\d{1,14})(?:[-_. ]{1,3}(.*))?$/is,ZE=/^(?:(?:m?adr|decision|record)[-_ ]){0,3}(?:(template)|index|readme|toc)$/i,
BE=/^(?:\d\d?|19\d\d|20\d\d)(?!\d)/,Ni=e=>e.slice(e.lastIndexOf("/")+1),en=e=>e.includes("/")?e.slice(0,e.lastIndexOf("/")):".",rc=e=>HE[/\.(md|markdown|mdx|rst|adoc|asciidoc)$/i.exec(e)?.[1]?.toLowerCase()??
""];Ys=({folder:e,series:t})=>t?`${e}/${t}`:e});function be(e){return e.record?e.record.date?e.path:`${Ys(e.record)}/${Number(e.record.digits)}`:e.key??VE(e)}function fr({status:e,supersededBy:t,parts:n,record:i}){if(t)return y("records.status.supe\
rsededBy",{id:t});if(e)return y(`records.status.${e}`);let r=i&&n.find(({name:s})=>s==="status")?.text;return r?_s(te(r,20).toLowerCase()):y("records.status.none")}function ue(e,t=Le(e,"heading")){let n=e.
text.split(`
`,t+1)[t];return{path:e.path,line:e.line+t,id:e.id??void 0,source:n,...e.unnamed&&{advisory:!0}}}var dn,qn,dt,Cn,VE,pe,Le,Oe=k(()=>{"use strict";ai();U();Y();dn=e=>e.status==="active"&&!e.archived,qn=
e=>e.status!==null&&e.status!=="active",dt=e=>e.record!==void 0&&e.status===null,Cn=e=>e.record?.folder??e.path,VE=e=>e.id??H(e.heading);pe=e=>e.id??Fa(e.title||e.heading);Le=(e,t)=>e.parts.findLast(n=>n.
name===t)?.offset??e.parts[0]?.offset??0});function Js({lines:e,kinds:t},n=0,i=e.length){let r=[];for(let s=n;s<i;s+=1){let[o="",a,c]=[e[s],t[s],r.at(-1)];if(a==="blank")continue;let l=a===t[s-1]&&a!=="heading"&&!(a==="text"&&YE.test(o));c&&l?
(c.text+=`
${o}`,c.end+=1):r.push({text:o,start:s,end:s+1})}return r}function rd(e){let t=[],n=!1;for(let i of Js(e)){let r=t.at(-1)??[],[s,o]=[r[0],r.at(-1)],a=YE.test(i.text),c=p=>p&&e.kinds[p.start]==="headin\
g"&&p.text.startsWith("#"),l=o?.end===i.start&&!c(i)&&!c(o),u=/^[ \t]/.test(i.text)||l||a&&n,d=a&&/^\S/.test(i.text)&&i.start-(s?.start??0)>300;s&&u&&!d?(r.push(i),n||=a):(t.push([i]),n=a)}return t}var YE,
ci,Xs=k(()=>{"use strict";YE=/^\s*(?:[-*+]|\d{1,9}[.)])\s/;ci=e=>e.map(({text:t,start:n},i)=>i>0&&e[i-1]?.end!==n?`
${t}`:t).join(`
`)});function Pe(e){let t=un(e),n={lines:t,kinds:xW(t),headings:[],items:[],unclosed:null,tooDeep:null},{kinds:i}=n,r=[],s=null;for(let o=i.length;o<t.length;o+=1){let a=t[o]??"",c=a.trimStart(),l=c===a?0:
$W(a.slice(0,a.length-c.length));if(s&&(c===""||l>=s.indent)){i.push(s.kind),s.endsAt(c,l)&&(s=null);continue}if(s=null,c===""){i.push("blank");continue}let u=i[o-1]==="text";if(!kW.test(c)){u||sd(r,l),
i.push("text");continue}let d=l<4?gW.exec(c)?.[1]:void 0;if(d)n.headings.push({index:o,level:d.length,text:_W(c,d),underlined:!1}),sd(r,l),i.push("heading");else if(l<4&&yW.test(c)&&r.length===0&&SW(n,
o-1)){let p=c.startsWith("=")?1:2;n.headings.push({index:o-1,level:p,text:(t[o-1]??"").trim(),underlined:!0}),i.push("rule")}else if(bW.test(c)&&c.replace(/\s/g,"").length>=3)sd(r,l),i.push("rule");else{
let p=wW.exec(c)?.[0]??"",m=c.slice(p.length);if((p||!u||XE.test(m)||/^[<>]/.test(m))&&sd(r,l),r.length+EW(c)>hr)return{...n,tooDeep:o};p&&(l<4||r.length>0)&&(r.length===0&&n.items.push(o),r.push(l+Math.
max(p.length,2)));let f=CW(m,o,r.at(-1)??(l<4?0:4));i.push(f?.kind??"text"),s=f?.kind==="hidden"&&f.endsAt(m,l)?null:f}}return{...n,unclosed:s&&{index:s.index,kind:s.kind}}}function xW(e){if(e[0]?.trimEnd()!==
"---"||!e[1]?.trim())return[];let t=e.findIndex((n,i)=>i>0&&n.trimEnd()==="---");return new Array(t+1).fill("hidden")}function sd(e,t){for(;(e.at(-1)??0)>t;)e.pop()}function _W(e,t){let n=e.slice(t.length).
trimEnd(),i=Ie(n,"#");return(/\s$/.test(i)?i:n).trim()}function EW(e){let t=0;for(JE.lastIndex=0;t<=hr&&JE.test(e);)t+=1;return t}function CW(e,t,n){let i=XE.exec(e)?.[0];if(i){let s=a=>a.startsWith(i)&&
Ie(a.trimEnd(),i)==="",o=n===4?1/0:n+3;return{index:t,indent:n,kind:"fence",endsAt:(a,c)=>c<=o&&s(a)}}if(e.startsWith("<!--"))return{index:t,indent:n,kind:"hidden",endsAt:s=>s.lastIndexOf("-->")>s.lastIndexOf(
"<!--")};let r=e.startsWith("<")&&vW.find(([s])=>s.test(e))?.[1];return r?{index:t,indent:n,kind:"hidden",endsAt:s=>s.toLowerCase().includes(r)}:null}var hr,gW,bW,yW,wW,JE,XE,vW,kW,$W,SW,gr,qt=k(()=>{
"use strict";U();Y();hr=50,gW=/^(#{1,6})(?:\s|$)/,bW=/^(?:-[- \t]*|\*[* \t]*|_[_ \t]*)$/,yW=/^(?:={2,}|-{2,})[ \t]*$/,wW=/^(?:[-*+]|\d{1,9}[.)])(?:[ \u00a0]{1,4}(?! )|\s|$)/,JE=/[ \t]*(?:>|(?:[-*+]|\d{1,9}[.)])[ \t])/y,
XE=/^(?:`{3,}(?=[^`]*$)|~{3,})/,vW=[...["pre","script","style","textarea"].map(e=>[new RegExp(`^<${e}(?=[\\s>]|$)`,"i"),`</${e}>`]),[/^<\?/,"?>"],[/^<!\[CDATA\[/,"]]>"],[/^<![a-z]/i,">"]],kW=/^[-*+_=#>`~<\d]/;
$W=e=>(e.includes("	")?e.replace(/ {0,3}\t/g,"    "):e).length;SW=({kinds:e,lines:t},n)=>e[n]==="text"&&e[n-1]!=="text"&&!/^(?: {4}|\t| *>)/.test(t[n]??"");gr=(e,t)=>({path:e,problem:y("file.tooDeep",
{path:e,levels:hr,line:t+1}),fix:y("file.tooDeep.fix")})});function Lg({lines:e,kinds:t},n,i=()=>!1){let[,r,s=""]=t[n]==="text"&&QE.exec(e[n]??"")||[];if(!r)return null;let o=n+1,a=()=>t[o]==="text"?e[o]??"":"";if(!br(r)){let c=s.trim();return c===""&&([c,o]=
[a().trim(),o+1]),AW.test(a().trim())&&eC.test(`${c} ${a().trim()}`)&&([c,o]=[`${c} ${a().trim()}`,o+1]),eC.test(c)?{label:Qs(r),text:c,end:o}:null}for(let c=o;c<e.length;c+=1){let l=e[c]??"";if(l.trim()===
"")continue;if(!(c===o&&a()!==""&&!QE.test(l)&&!i(l))&&!/^(?: {4}|\t)/.test(l))break;o=c+1}return{label:Qs(r),text:[s,...e.slice(n+1,o)].join(`
`).trim(),end:o}}function*nC(e,t){for(let n=0;n<e.lines.length;n+=1){let i=e.lines[n]?.includes("]:")&&Lg(e,n,t);i&&(yield{...i,start:n},n=i.end-1)}}function iC(e,t){let n=new Map;for(let{label:i,text:r}of nC(
e,t))n.has(i)||n.set(i,r);return n}function rC(e,t){let n=new Map,i=[e];for(let r of i)for(let[,s=""]of r.matchAll(tC)){let o=Qs(s),a=t.get(o);a===void 0||n.has(o)||(n.set(o,a),br(o)&&i.push(a))}return n}
function yr(e,t){if(!e.includes(t?.size?"]":"]:"))return e;let n=Pe(`
${e}`),{lines:i,kinds:r}=n,s=new Map(t),o=Z(e.matchAll(tC),([,u=""])=>Qs(u)),a=0;for(let{label:u,text:d,start:p,end:m}of nC(n))br(u)||u==="//"||r[p-1]==="text"&&p!==a||(s.has(u)||s.set(u,d),a=m,(/[/#:]|\.\w/.
test(d)||(o.get(u)?.length??0)>1)&&i.fill("",p,m));let c=[];return i.forEach((u,d)=>{let[p,m]=[r[d]!=="fence"&&r[d]!=="hidden",c.at(-1)];m?.isProse===p?m.lines.push(u):c.push({isProse:p,lines:[u]})}),
c.map(u=>u.isProse?TW(u.lines.join(`
`),s):u.lines.join(`
`)).join(`
`).slice(1)}function TW(e,t){let n=[];return e.replace(OW,(i,r,s,o)=>{i==="["&&n.push(o+1),i===`

`&&(n.length=0);let a=i.startsWith("]")?n.pop():void 0;if(a===void 0||e[o+i.length]==="("&&!s)return i;let c=Qs(s||(o-a>999?"":e.slice(a,o))),l=br(c)?void 0:t.get(c);if(l!==void 0)return`](${l})${`
`.repeat(i.split(`
`).length-1)}`;let u=s&&br(s)&&t.get(Qs(e.slice(a,o)));return u&&!br(e.slice(a,o))?`](${u})${i.slice(1)}`:i})}var QE,AW,eC,tC,OW,Qs,br,eo=k(()=>{"use strict";_e();Y();qt();QE=/^ {0,3}\[((?:[^\]\\]|\\.){1,999})\]:(.*)/,
AW=/^(?:".*"|'.*'|\(.*\))$/,eC=/^(?:<[^<>]*>|[^\s<]\S*)(?:[ \t]+(?:".*"|'.*'|\(.*\)))?$/,tC=/\[([^[\]]{1,999})\]/g,OW=/\\.|(?<!`)(`{1,9})(?!`)(?:(?!\n\n)[^]){1,999}?(?<!`)\1(?!`)|\n\n|\[|\](?:\[([^[\]]{0,999})\])?/g,
Qs=e=>H(e).toLowerCase(),br=e=>e.startsWith("^")});var Pg=M((Sae,sC)=>{sC.exports=require("./formatter.cjs")["src/core/markdown/prettier.ts"]()});var to={};jt(to,{default:()=>oC.default});var oC,aC=k(()=>{Be(to,ze(Pg()));oC=ze(Pg())});async function Bn(e){for(sc.size>5e3&&sc.clear();;){let t=Dg();try{let i=await e();if(t())return i}catch(i){if(t())throw i}let{formatCode:n}=await Promise.resolve().then(()=>(aC(),to));for(let[i,r]of od)
sc.set(i,await n(r.language,r.text)),od.delete(i)}}function Dg(){let e=Mg;return()=>Mg===e}function IW(e){let t=`${e.language}
${e.text}`;return sc.has(t)||(od.size<5e3&&od.set(t,e),Mg+=1),sc.get(t)??null}function cC({language:e,text:t},n){let i=uC(LW(t)).split(`
`).filter(a=>a.trim()!==""),r=i.map(a=>a.replaceAll("	"," ".repeat(n)).search(/\S/)),s=new Map([...new Set(r)].sort((a,c)=>a-c).map((a,c)=>[a,c])),o=zW.test(e)?a=>a.trim().replaceAll("	"," "):jg;return i.
map((a,c)=>`${s.get(r[c]??0)??0} ${o(a)}`).join(`
`)}function dC(e,t){if(e.text===t.text)return!0;if(e.text.length+t.text.length>1e5)return!1;let n=e.language||t.language,[i,r]=n?[e,t].map(({text:o})=>IW({language:n,text:o})):[];if(i&&r)return lC(i)===
lC(r);let s={...t,language:e.language};return RW.some(o=>cC(e,o)===cC(s,o))}var RW,NW,zW,sc,od,Mg,jg,uC,LW,lC,wr=k(()=>{"use strict";RW=[4,1,8],NW=/("""|\x27{3}|`)[^]{0,9999}?\1|<<[-~]?['"]?(\w{1,40})['"]?[^]{0,9999}?^[ \t]*\2\b/gm,
zW=/^(?:|te?xt|plain(?:text)?)$/i,sc=new Map,od=new Map,Mg=0;jg=e=>e.trim().replaceAll("	"," ").replace(/^[^"'`]+/,t=>t.replace(/ +/g," ")),uC=e=>e.replace(NW,t=>t.split(`
`).map(n=>n.trimEnd().replace(/[ \t]/g,"")).join(""));LW=e=>/^[ \t]*(?!\$\s)\S/m.test(e)?e:e.replace(/^([ \t]*)\$\s+/gm,"$1"),lC=e=>uC(e).replaceAll("	"," ").replace(/\n{2,}/g,`
`)});var Fg=M((Aae,pC)=>{pC.exports=require("./markdown.cjs").unified()});var no={};jt(no,{default:()=>mC.default});var mC,fC=k(()=>{Be(no,ze(Fg()));mC=ze(Fg())});var qg=M((Tae,hC)=>{hC.exports=require("./markdown.cjs")["remark-parse"]()});var io={};jt(io,{default:()=>gC.default});var gC,bC=k(()=>{Be(io,ze(qg()));gC=ze(qg())});var Bg=M((Nae,yC)=>{yC.exports=require("./markdown.cjs")["micromark-extension-gfm-table"]()});var ro={};jt(ro,{default:()=>wC.default});var wC,vC=k(()=>{Be(ro,ze(Bg()));wC=ze(Bg())});var Ug=M((Iae,kC)=>{kC.exports=require("./markdown.cjs")["mdast-util-gfm-table"]()});var so={};jt(so,{default:()=>xC.default});var xC,$C=k(()=>{Be(so,ze(Ug()));xC=ze(Ug())});function PW(){let{unified:e}=(fC(),ra(no)),t=(bC(),ra(io)).default,{gfmTable:n}=(vC(),ra(ro)),{gfmTableFromMarkdown:i}=($C(),ra(so));return e().use(t).data("micromarkExtensions",[n(),{disable:{null:["\
attention"]}}]).data("fromMarkdownExtensions",[i()])}var MW,_C,SC=k(()=>{"use strict";_C=e=>(MW??=PW()).parse(e)});function EC(e){let t={text:"",code:[],numbers:[]},n=e.map(r=>(r.match(jW)?.length??0)>DW?qW(r):Kg(_C(/```|~~~/.test(r)?r:FW(r)),t)),i=H(n.join(" ")).replace(/ ?\* ?/g,"*");return{...t,text:i.normalize(
"NFC")}}function Kg(e,t){let n=(i="")=>"children"in e?e.children.map(r=>Kg(r,t)).join(i):"";switch(e.type){case"text":return ad(e.value);case"break":return" ";case"inlineCode":return tn("code",jg(e.value.
replace(/\n\s*/g," ")).replaceAll(" ","\x07").replaceAll("*","\b"));case"html":return/^\s*<pre\b/i.test(e.value)?(t.code.push({language:"",meta:"",text:e.value}),tn("pre","")):tn("html",e.value);case"\
code":return t.code.push({language:e.lang??"",meta:H(e.meta??""),text:e.value}),tn("fence","");case"link":{let i=n();return!e.title&&[e.url,e.url.replace(/^mailto:/,"")].some(r=>ad(r)===i)?i:tn(`link ${e.
url.startsWith("#")?e.url.toLowerCase():e.url} ${e.title??""}`,i)}case"image":return tn(`image ${e.url} ${e.title??""}`,ad(e.alt??""));case"definition":return tn(`definition ${e.url} ${e.title??""}`,e.
identifier);case"linkReference":return tn(`reference ${e.identifier}`,n());case"imageReference":return tn(`image ${e.identifier}`,e.alt??"");case"list":return BW(e,t);case"paragraph":return n();case"h\
eading":return tn(`heading ${e.depth}`,Zg(n()));case"tableCell":return tn(e.type,n());case"tableRow":return tn(e.type,n(" ").split(tn("tableCell","")).join("	").trimEnd().replaceAll("	",""));case"blo\
ckquote":case"thematicBreak":return tn(e.type,n(" "));default:return n(" ")}}function BW(e,t){return e.children.map(({children:i},r)=>{e.ordered&&t.numbers.push(r===0?e.start??1:null);let[s="",...o]=i.
map(c=>Kg(c,t)),a=o.length>0?` ${Hg.join(o.join(" "))}`:"";return Wg.join(`${e.ordered?"#.":"-"} ${s}${a}`)}).join(" ")}var DW,jW,tn,Wg,Hg,ad,FW,qW,Zg,Gg=k(()=>{"use strict";Y();jn();wr();SC();DW=3e3,
jW=/[[\]<`|\\\n]/g,tn=(e,t)=>`${e}${t.trim()}`,Wg=["",""],Hg=["",""],ad=e=>e.replace(/[\p{L}\p{N}]_+(?=[\p{L}\p{N}])|(_)/gu,(t,n)=>n?"*":t).replace(new RegExp("\\p{Cc}","gu")," ").replace(/<(www\.[^\s<>]{1,999})>/g,
"$1"),FW=e=>e.replace(/^( {0,3})\[(\^[^\]\s]{1,998})\]:\s*/gm,"$1-   $2: ").replace(new RegExp("^(#{1,6})(?=\\p{L})","gmu"),"$1 ").replace(/`[^`\n]{0,999}`|(?<![\\\]])\(([^()\n]{1,999})\)\[(?!\^)([^\]\s]{1,999})\](?!\()/g,
(t,n,i)=>n?`[${n}](${i})`:t);qW=e=>ad(tt(e.replace(/^[ \t]+(?=\S)/gm,t=>`\u21E5${t.length}`))).replace(/ {2,}/g," ").replace(/ ?\| ?(?:(:?)-+(:?)(?= ?\|))?/g,"|$1$2");Zg=e=>e.replace(/\s?[.,;:!。，；：！]{1,9}$/,
"")});function Nt(e,t){if(e===t)return!0;let[n,i]=[CC(e),CC(t)],r=o=>!o.test(n)&&!o.test(i),s=H(n)===H(i);return s&&r(WW)?!0:!s&&(r(UW)||r(HW)&&cd(n)!==cd(i))?!1:[...new Set([n,VW(n)])].some(o=>GW(AC(o),AC(
i)))}function GW(e,t){let{start:n,end:i}=dr(e,t),r=s=>EC(s.slice(n,s.length-i));return YW(r(e),r(t))}function VW(e){let{lines:t,items:n}=Pe(`
${e}`);for(let i of n)t[i]=t[i]?.replace(/^ +(?=[-*+])/,"")??"";return t.slice(1).join(`
`)}function YW(e,t){let n=([s,o],{text:a})=>H(a.replaceAll(s,"").replaceAll(o,"")).replace(/ ?\* ?/g,"*");if(![Wg,Hg].some(s=>n(s,e)===n(s,t)))return!1;let i=(s,o)=>s===null||[s,1,null].includes(t.numbers[o]??
null),r=e.code.filter((s,o)=>{let a=t.code[o];return a?.meta!==s.meta?!0:!(ZW.test(s.language)?Nt(s.text,a.text):dC(s,a))});return e.numbers.every(i)&&r.length===0}var UW,WW,HW,KW,ZW,CC,cd,AC,es=k(()=>{
"use strict";_e();Y();Xs();wr();qt();Gg();UW=/[*_\\`~<>[\]&|#+=]|^[^\S\n]*(?:-|\d+[.)])/m,WW=/`|~~~|<pre|(?:^|\n[ \t]*\n)[ \t]+\S|^[ \t>]+(?:[-*+]|\d+[.)])\s|^[ \t]*#/im,HW=/&#?\w+;|<\w+:|\]\(<?#|```|~~~/,
KW=/\[X\](?<=[-*+.)]\s{1,4}\[X\])/g,ZW=/^(?:md|markdown|mdx)$/i;CC=e=>e.normalize("NFC").replace(KW,"[x]"),cd=e=>e.replace(/[^a-z\u00c0-\u1fff\u3040-\ud7ff]+/gi,""),AC=e=>rd(Pe(`
${e}`)).map(ci)});function OC(e,t,n,i){let r=u=>u.map(d=>cd(n(d))),s=(e.length>1||t.length>1)&&Fn(r(e),r(t),{maxEditLength:JW});if(!s)return[{old:e,now:t,next:t.length}];let o={old:[],now:[],next:0},a=[o],[c,l]=[0,0];for(let{
added:u,removed:d,count:p}of s)for(let m=0;m<p;m+=1){let[f,h]=[u?void 0:e[c++],d?void 0:t[l++]];if(f&&h&&i(n(f),n(h))){a.push(o={old:[],now:[],next:l});continue}f&&o.old.push(f),h&&o.now.push(h),o.next=
l}return a.filter(u=>u.old.length+u.now.length>0)}function ts(e,t){if(e===t)return[];let n=o=>rd(Pe(`
${yr(o)}`)),[i,r]=[n(e),n(t)],s=(o,a)=>!!o&&!!a&&Nt(ci(o),ci(a));return OC(i,r,ci,Nt).flatMap(o=>{if(s(o.old.flat(),o.now.flat()))return[];let{start:a,end:c}=dr(o.old,o.now,s),[l,u]=[o.old,o.now].map(
p=>p.slice(a,p.length-c).flat()),d=r[o.next-c]?.[0]??r.at(-1)?.at(-1);return XW(l??[],u??[],d)})}function XW(e,t,n){let i=(a="")=>a.length-a.trimStart().length,r=i(t[0]?.text)-i(e[0]?.text),o=OC(e,t,({
text:a})=>a,(a,c)=>i(a)+r===i(c)&&Nt(a.trim(),c.trim()));return(o.length>0?o:[{old:e,now:t,next:t.length}]).map(a=>({before:ci(a.old),after:ci(a.now),line:((a.now[0]??t[a.next]??n)?.start??1)-1}))}var JW,
ld=k(()=>{"use strict";Zs();_e();Xs();eo();qt();es();JW=400});function dd(e){let t=Pe(e);return Vg(t)(t.lines.length)!==""}function Vg({lines:e,kinds:t}){let n=[],i=0;return r=>{for(;i<r;i+=1){let s=e[i]??"";if(t[i]==="fence"||!s.includes("<"))continue;let o=t[i]===
"hidden"?/-->((?:(?!-->).)*)$/.exec(s.slice(-999))?.[1]??"":s,a=RC.test(o.replace(/`[^`]{0,999}`/g,"`"));for(let[,c,l,u=""]of o.matchAll(QW)){let d=l?.toLowerCase(),p=c?n.findLastIndex(m=>m.name===d):
-1;p>=0?n.splice(p,1):d&&!c&&a&&n.push({name:d,tag:`<${H(d+u)}>`}),n.length>20&&n.shift()}}return n.map(({tag:s})=>s).join(" ")}}var TC,QW,RC,ud,oc=k(()=>{"use strict";Y();qt();TC="a|article|aside|b|b\
lockquote|center|code|del|details|dialog|div|em|font|i|ins|kbd|mark|noscript|q|s|section|small|span|strike|strong|sub|summary|sup|table|template|u",QW=new RegExp(`\`[^\`]{0,999}\`|\\\\.|<(/?)(${TC})(?\
=[\\s>]|$)([^<>]{0,999})`,"gi"),RC=new RegExp(`^[ \\t]*</?(?:${TC})(?=[\\s>]|$)|<(?:s|strike|del|details)[\\s>]`,"im"),ud=e=>e.includes("<")&&RC.test(e)});function zi(e){let t=new Map,n=0;return(i,r,s)=>{if(t.has(i))return t.get(i);let o=r();return s?.()===!1||(n>e&&t.clear(),n=(t.size>0?n:0)+i.length,t.set(i,o)),o}}var ac=k(()=>{"use strict"});function Jg(e){let t=e.replace(/[#?].*/,"").replaceAll("%20"," ").replace(/\/(?:(?:readme|index)\.\w+)?$/i,""),[,n="",i]=/^(.*?)(?:\.([a-z]{2,8}))?$/is.exec(Ni(t))??[],r=/^(?:md|mdx|markdown|rst|adoc|asciidoc|html)?$/i.
test(i??"")?Vs(n):null;return!r||!i&&!r.slug&&!/adr/i.test(n)?null:/^(?:\.\.?\/)*[^/]*$/.test(t)||/adr|decision|keputusan/i.test(t)||!r.date&&/^0\d\d/.test(r.digits)&&!t.includes("://")?r:null}function LC(e,t){
for(let n of tH){n.lastIndex=t;let i=n.exec(e)?.groups;if(!i)continue;let[r,s]=[i.text??"",i.target??i.spaced],o=Jg(s??i.label??""),a=r||(i.label??""),c=IC.exec(a),l=s?c?.[0]===a:c?.index===0||/^\d{1,4}\\?\.\s/.
test(a),u=o?rH(r,o):l;return{end:n.lastIndex,namesRecord:u}}return Yg.lastIndex=t,Yg.test(e)?{end:Yg.lastIndex,namesRecord:!0}:null}function rH(e,{digits:t,slug:n}){let[i,r]=[ve(e),ve(n)];return i.slice(
0,4).some(s=>Number(s.replace(/^adr/,""))===Number(t))?!0:i.filter(s=>r.includes(s)).length*2>=i.length}function PC(e){let t=e.match(cc)?.find(pd)?.replace(/[#?].*/,"");if(t&&!t.includes("://")){let i=t.
replaceAll("%20"," ").replace(/\/$|\.html$/,"");return/\.(?:md|mdx|markdown|rst|adoc|asciidoc)$/i.test(i)?i:`${i}.md`}let n=/\b\d{8}-[\w-]{1,200}/.exec(e)?.[0]??(IC.exec(e)??nH.exec(e))?.[1];return n?
`${n}.md`:null}function MC(e,t,n){let i=new Map,r=o=>o.replace(iH,a=>{let c=Jg(a);if(!c)return a;let l=`${/^\w+:\/\/.*\//.exec(a)?.[0]??""} ${Number(c.digits)}`,u=i.get(l)??a;i.set(l,u);let d=n(a);return d&&
d!==n(u)?a:u}),s=r(t);return[r(e),s]}function DC(e,t,n,i){let r=(o,a)=>!/^\w+:/.test(a)&&mr(o,a),s=new Map(n.match(cc)?.map(o=>[r(i,o),o]));return e.replace(cc,o=>{let a=r(t,o);return a&&s.get(a)||o})}
var NC,eH,tH,zC,IC,Yg,nH,cc,iH,pd,md,oo=k(()=>{"use strict";Y();ai();NC=String.raw`(?![a-z\d]|_+[a-z\d])`,eH=String.raw`(?:[^[\]]|\[[^[\]]{0,100}\]){0,500}`,tH=[String.raw`\[\[(?<target>[^[\]|]{1,300})(?:\|(?<text>[^[\]]{1,300}))?\]\]`,
String.raw`\[(?<text>${eH})\]\(\s*(?:<(?<spaced>[^<>]{1,500})>|(?<target>[^\s()<>]{1,500}))\s*\)`,String.raw`\[(?<text>[^[\]"']{1,300})\](?:\[(?<label>[^[\]]{0,300})\])?(?![(:])`,String.raw`(?::\w{1,20}:)?\x60(?:(?<text>[^\x60<>]{1,300})<(?<target>[^\x60<>]{1,500})>|(?<label>[^\x60<>]{1,300}))\x60_{0,2}`,
String.raw`(?:xref:|link:|(?=https?:))(?<target>[^\s[\]]{1,500})\[(?<text>[^[\]]{0,300})\]`,String.raw`<<(?<target>[^\s<>,]{1,500})(?:,(?<text>[^<>]{0,300}))?>>`,String.raw`<?(?<target>https?://[^\s<>|]{0,500}[a-z\d/])>?`,
String.raw`(?<target>(?:[\w.-]{1,100}/){0,9}[\w-]{1,200}\.(?:md|rst|adoc)${NC}|\d{3,8}-[a-z][\w-]{0,200})`].map(e=>new RegExp(e,"iy")),zC=String.raw`(?:[a-z][a-z\d]{0,9}-){0,2}(?:adr(?:-[a-z]{1,20}(?=-))?[-_\s#]{0,2}|decision-)(\d{1,14})${NC}`,
IC=new RegExp(String.raw`(?<![a-z\d])${zC}`,"i"),Yg=new RegExp(zC,"iy"),nH=/\b(?:by|oleh)\W{1,6}(\d{1,14})(?![\d-])/i,cc=/(?<=\]\(|\]: ?|xref:|link:|<<|include:: ?|\.\. _[^:\n]{1,200}: |href=")[^\s()<>[\],#"]{1,500}|(?<=\]\(<|\]: ?<|:doc:`|\[\[| <)[^\n<>[\]`|#]{1,500}(?=[>`\]|#])/g,
iH=new RegExp(String.raw`(?<=[(:<"[\x60]|: )(?:${cc.source}|(?<=[[\x60])[\w./-]{1,300}\.(?:md|rst|adoc)(?=[\]\x60])|(?<=\[)\d{3,8}-[\w-]{1,200}(?=\]\())`,"g");pd=e=>Jg(e)!==null;md=e=>e.replace(/(?<=\]\()[^()]{1,500}(?=\))|https?:\/\/[^\s[\]<>]{1,500}/g,
"\u2026").replace(cc,"\u2026")});function Ii(e,t,n){return e.lastIndex=n,e.exec(t)}function WC(e,t){let n=Ii(hH,e,t)?.[0];return n&&(/^\d+\W\d+\W\d/.test(n)||mt(n)||ve(n).some(KS))?n:void 0}function kr(e){for(let{index:t}of/\d{4}/.test(
e)?e.matchAll(/[\p{L}\p{N}]+/gu):[]){let n=WC(e,t);if(n)return n}}function bH(e,t,n){if(Ii(pH,e,t))return;let i=vr(dH,e,t),r=Ii(fH,e,i),s=c=>{let l=[vr(FC,e,c)];for(;l.length<oH;)l.unshift(vr(FC,e,l[0]??
c));for(let u of l){let d=ve(e.slice(c,u)).join(" "),m=Object.entries(n).find(([f])=>d&&ve(f).join(" ")===d)?.[1]??cH.get(d);if(m)return{start:c,end:u,meaning:m,isPast:!1}}},o=s(i),a=o??(r?s(i+r[0].length):
void 0);return!a||o?a:r?.groups?.partly&&a.meaning!=="proposed"?{...a,start:i,meaning:"accepted"}:{...a,isPast:!!r?.groups?.past}}function Bt(e,t,n={}){let i={end:t,words:[],hasDate:!1,hasLink:!1,hasRelation:!1},
r=[],[s,o,a]=[t,!1,!1],c,l=u=>{i.words.push(...r),[r,s,i.end]=[[],u,Qg(e,u)]};for(let u=0;s<e.length&&u<aH;u+=1){let d=vr(lH,e,s),[p,m]=[WC(e,d),LC(e,d)],f=p?void 0:bH(e,d,n),h=r.at(-1)??i.words.at(-1),
b=f??(h?.meaning==="proposed"&&!p&&!m);if(h&&b&&mH.test(e.slice(s,d))&&(h.isPast=!0),p)h&&!h.date?h.date=p:c=p,i.hasDate=!0,l(d+p.length);else if(m&&(m.namesRecord?o||!h||h.meaning!=="accepted":a))[i.
hasLink,i.hasRelation,a]=[!0,i.hasRelation||o||!!h,!1],l(m.end);else if(f){let v=/(?:~~|<s>|<del>|\[ \] )[*_]{0,2}$/.test(e.slice(Math.max(s,d-9),d));r.push({...f,isPast:f.isPast||v,date:c});let x=i.words.
every(({isPast:E})=>E)||f.isPast||c!==void 0;[s,c]=[f.end,void 0],o||=!!Ii(Xg,e,d),(x||Ii(gH,e,s))&&l(s)}else if(a&&Ii(UC,e,d))[i.hasLink,i.hasRelation,a]=[!0,!0,!1],l(vr(UC,e,d));else if(Ii(Xg,e,d))[
s,o]=[vr(Xg,e,d),!0];else if(Ii(qC,e,d))s=vr(qC,e,d),a=h?.meaning==="superseded"&&!i.hasLink&&/^(?:by|oleh)$/i.test(e.slice(d,s));else if("[`".includes(e.charAt(d)||"."))s=d+1;else break}return i}var jC,
sH,oH,aH,cH,ao,fd,lH,uH,dH,pH,mH,fH,FC,Xg,qC,BC,hH,UC,gH,vr,Qg,hd,eb,HC,gd,KC,xr=k(()=>{"use strict";Ze();Y();oo();jC={accepted:`accepted, approved, adopted, agreed, decided, ratified, confirmed, enac\
ted, final, finalized, finalised,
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
    tidak berlaku, tidak diterima, tidak disetujui`,superseded:"superseded, superceded, superseeded, replaced, diganti, digantikan"},sH={accepted:"active",proposed:null,rejected:"cancelled",superseded:"\
superseded"},oH=4,aH=100,cH=new Map(Object.keys(jC).flatMap(e=>jC[e].split(/,\s+/).map(t=>[t,e]))),ao=e=>new RegExp(e.replaceAll(" ","\\s+"),"iuy"),fd=String.raw`(?![\p{L}\p{N}])`,lH=/(?:\[[ xX]\]|:(?!doc:|ref:)[a-z_]{1,40}:(?!\w)|<\/?(?:span|font|b|i|strong|em|s|del|br|mark|kbd)\b[^<>]{0,200}>|[^\p{L}\p{N}[<`:]|:(?!\w{1,20}:`)){0,500}/uy,
uH=/(?:[*_~`"')\]}.,;:\\!]|<\/\w{1,9}>|[^\S\n]{0,9}(?:<br ?\/?>|[·•–—✅✔]|\uFE0F|-(?= ))){0,20}/uy,dH=ao("(?:(?:the status of )?(?:this|the) (?:adr|decision|record|proposal) (?:is|was|has be\
en)(?: now| currently)? |(?:proposal|rfc|draft|usulan|(?:proposed|reviewed|diusulkan)(?:,? (?:and|then|dan|lalu)){1,2}) (?=accepted|approved|adopted|rejected|declined|withdrawn|diterima|disetujui|dito\
lak))?"),pH=ao("review[*_]{0,2}(?::| (?:by|on|in|date)\\b| \\d)"),mH=/→|⇒|->|=>/,fH=ao("(?:(?<past>formerly|previously|originally|sebelumnya|semula)|(?<partly>partly|partially|sebagian)|fully|effe\
ctively|telah|sudah) "),FC=/[-\s_]{0,9}[\p{L}\p{M}]{1,40}/uy,Xg=ao(`(?:(?:is|was|partly|partially) ){0,2}(?:super[sc]ed|amend|replac|refin|extend|clarif|updat|modif|complement|supplement|deprecat|obso\
let|revis|relat|link|depend|follow|build|requir|referenc)(?:e?s|e?d|e|ies|ied)?${fd}|(?:see(?: also)?|successor|predecessor|menggantikan|mengubah|diubah|melengkapi|dilengkapi|terkait|lihat(?: juga)?)${fd}`),
qC=ao(`(?:by|to|with|on|at|in favou?r of|in|and|since|as of|oleh|dengan|dan|pada|sejak|per|tanggal)${fd}`),BC=String.raw`\d\d?(?:st|nd|rd|th)?`,hH=ao(String.raw`(?:\d{4}[-/.\u2010-\u2013]\d\d?(?:[-/.\u2010-\u2013]\d\d?(?:(?:T| )\d\d:\d\d[\d:.+Z-]{0,16})?)?|`+
String.raw`(?:\d\d?[-/.]){1,2}\d{4}|\d\d?/\d\d?/\d\d|(?:${BC}(?: of)?[-\s])?\p{L}{3,9}[.,]{0,2}[-\s](?:${BC},? )?\d{4}|`+String.raw`\d{4}[-\s]\p{L}{3,9}(?:[-\s]\d\d?)?)${fd}`),UC=/#?\d{1,14}(?![\p{L}\p{N}])/uy,
gH=/[*_~`"']{0,4}[^\S\n]{0,80}(?:$|[^\p{L}\p{N} *_~`"'-]|- )/uy;vr=(e,t,n)=>n+(Ii(e,t,n)?.[0].length??0),Qg=(e,t)=>vr(uH,e,t);hd=e=>e.length<60&&Bt(`${e.replace(/:\W*$/,"")} ADR-1`,0).hasRelation,eb=e=>e?
sH[e]:null,HC=e=>eb(Bt(e,0).words.find(({isPast:t})=>!t)?.meaning),gd=e=>Bt(e,0).words.length>0,KC=e=>e.slice(Bt(e,0).end).trim()});function JC({before:e,after:t,line:n},i){if(e==="")return VC(t,n,i)?{relinks:!1}:null;let r=t.split(`
`),s=H(md(e)),o=0;for(let l=-1;o<r.length&&l<s.length;o+=1)l=H(md(r.slice(0,o+1).join(`
`))).length;let a=r.slice(0,o).join(`
`),c=H(a)!==H(e);if(H(md(a))!==s||(c?/```|~~~/.test(e):a!==e))return null;for(;r[o]==="";)o+=1;return o>=r.length||VC(r.slice(o).join(`
`),n+o,i)?{relinks:c}:null}function VC(e,t,{lines:n,sections:i}){if(dd(e))return!1;let r=e.replace(/^\s*(?:---+|\*\*\*+|___+)\s*\n/,"").replace(/^(```|~~~)[^]*?^\1/gm,"").replace(/^> ?\[!\w+\]\n/gm,"").
replace(/^(\S.*)\n(?:(=)=+|--+)$/gm,(u,d,p)=>`${p?"#":"##"} ${d}`).trim().split(/\n\s*\n|\n(?=#{1,6} )/),s=i.findLast(({heading:u})=>u.index<t)?.heading,o=(u="")=>wH.exec(u)?.[1]?.length??7,a=i.findLast(
({heading:u})=>u.index<t&&u.level<Math.min(o(r[0]),(s?.level??0)+1))?.heading,c=u=>!!a&&u>a.level&&/^(?:amendments|updates|addenda)$/i.test(a.text),l=1/0;return r.every((u,d)=>{let p=o(u);if(p>l||p===
7&&l===7)return!0;let m=d===0&&p===7?`${n[t]??""}
${u}`:u,f=p<7?u.split(`
`,1)[0]:(GC.exec(m)??GC.exec(u))?.[2],h=`${H(m).slice(0,200)} ${p<7?(r[d+1]??"").slice(0,100):""}`;return l=p,(yH.test(f??"")||c(p))&&kr(h)!==void 0})}var ZC,yH,GC,wH,YC,XC=k(()=>{"use strict";oc();Y();
oo();xr();ZC="amendments?|amended|updates?|updated|addend(?:um|a)|am[ae]ndemen|pembaruan|diperbarui|adendum",yH=new RegExp(String.raw`(?:^|[^\p{L} ]) ?(?:${ZC})(?!\p{L})|(?<!\p{L})(?:${ZC}) ?(?:$|[^\p{L} ])`,
"iu"),GC=/^[\s>*+-]{0,9}?(?:[^\p{L}\p{N}\p{P}\s]{1,3}\s|\d[\d-]{6,9}:? )?(\*\*|__|\*)(?=\S)(.{1,200}?)\1/u,wH=/^\s{0,3}(#{1,6})\s/,YC=e=>!/^(?:status|review|revisit|cancel|tinjau|batal|watch|pantau)/.
test(e)});function ib(e,t){let{lines:n,kinds:i,headings:r}=e,s=[0];for(let b of n)s.push((s.at(-1)??0)+b.length+1);let o=n.findIndex((b,v)=>v>0&&b.trimEnd()==="---"),a=i[0]==="hidden"&&n[0]?.trimEnd()==="---"?o+
1:0,[c]=r,u=c&&(c.level===1||c.level<(r[1]?.level??0)&&!OH(c))&&tb(c)!=="status"||/^adr\W{0,2}\d/i.test(c?.text??"")?c:void 0,d=(b,v=n.length)=>Js(e,b,v).filter(({start:x})=>i[x]==="text"),p,m=r.flatMap(
(b,v)=>{if(b===u)return[];let x=Js(e,Li(b),r[v+1]?.index??n.length),E=tb(b);return b.level<=(p?.level??6)&&(p=AH.test(E)?b:void 0),{name:p&&yd(E)?`option${E}`:E,heading:b,blocks:x}}),f=b=>An(b)||EH.test(
b.name)||/^\W*(?:status|date)\W*:/i.test(b.heading.text),h={...e,text:n.join(`
`),offsets:s,frontMatter:a,title:u,opening:d(u?Li(u):a,m[0]?.heading.index),bodyStart:m.find(b=>!f(b))?.heading.index??n.length,properties:[],sections:m};return h.properties=[...TH(h),...NH(h,t)],h}function TH(e){
let{lines:t,frontMatter:n,text:i}=e,r=[];for(let s=1;s<n-1;s+=1){let[o,a]=vH.exec(t[s]??"")??[];if(!o||!a)continue;let c=s+1;for(;c<n-1&&/^(?:\s|- |\]|$)/.test(t[c]??"");)c+=1;let{from:l,to:u}=ns(e,{start:s,
end:c}),d=l+o.length,p=H(i.slice(d,u)).replace(/^[>|][+-]? /,""),m=/^(["'])(.*)\1(?: #.*)?$/.exec(p)?.[2]??p.replace(/(?:^| )#(?!\d).*/,"");r.push({name:lc(a),value:m,label:l,from:d,to:u,line:s,where:"\
front matter"})}return r}function RH(e,t,n,i){return t.trim()===""&&/^\s*(?:\||- )/.test(i)&&bd.test(n)?!0:/^\s*(?![-*+]\s|\d+[.)]\s)[^\s|#]/.test(i)?nA.test(e)||/^[\s[]/.test(i)||n.length>=SH||!t||/\bby$/i.
test(n):!1}function NH(e,t){let{lines:n,kinds:i,offsets:r,text:s,title:o,bodyStart:a}=e,c=[],l=(u,d,p,{from:m,to:f})=>c.push({name:lc(u),value:"",label:p,from:m,to:f,line:d,where:d<a?"head":"body"});for(let u=e.
frontMatter;u<n.length;u+=1){if(i[u]!=="text"&&i[u]!=="heading"||u===o?.index)continue;let d=n[u]??"",[p,m]=[r[u]??0,(r[u+1]??1)-1],f=i[u]==="heading"||i[u+1]==="rule",[h,b="",v]=kH.exec(d)??(f?null:bd.
exec(d))??[],x=c.at(-1),E=x?.from===p-1&&bd.test(n[u-1]??""),S=h||E?[]:zH(e,u);if(S.length>0){for(let L of IH(S,t))l(L.name,L.line,L.label,L);u=S.at(-1)?.[0]?.line??u;continue}h&&v?l(v,u,p+b.length,{from:p+
h.length,to:m}):x?.to===p-1&&RH(x.name,s.slice(x.from,x.to),n[u-1]??"",d)&&(x.to=i[u-1]==="text"?m:x.to);let R=u<a?[...d.matchAll(xH)]:[];for(let{0:L,2:B,3:z,index:P}of R){let C=c.at(-1),ie=C?.to===m&&
(!!B||!nA.test(C.name)),G=C?.to!==m&&/[·•|—]\s*$/.test(d.slice(Math.max(P-9,0),P));P<(h?.length??0)||!(ie||G)||(ie&&(C.to=p+P),l(B??z??"",u,p+P,{from:p+P+L.length,to:m}))}}for(let u of c)u.value=
H(Pi(s.slice(u.from,u.to))).replace(/^[|-] | ?[·•|]$/g,"");return c}function zH({lines:e,offsets:t},n){let[i="",r=""]=e.slice(n,n+2);if(!/^\s{0,8}h?\|/.test(i)&&!(i.includes("|")&&r.includes("|")&&
QC.test(r)))return[];let s=[],o=a=>/\||^\s*\+[-=]/.test(e[a]??"")||s.length===1&&/^\|[^=]/.test(e[a+1]??"");for(let a=n;o(a)&&(a===n||!bd.test(e[a]??""));a+=1){let c=e[a]??"";if(c===""||QC.test(c))continue;
let l=[...c.matchAll(/(?:\\\||[^|])+/g)].filter(({0:d,index:p})=>p>0||!/^\s*h?$/.test(d)),u=t[a]??0;s.push(l.map(({0:d,index:p})=>({text:d,line:a,from:u+p,to:u+p+d.length})))}return s.filter(a=>a.length>
0)}function IH(e,t){let[n=[],...i]=e,r=l=>new RegExp("^[\\s*_]{0,80}\\p{L}[\\p{L} -]{0,30}?[\\s*_:]{0,200}$","u").test(l?.text??""),s=l=>$H.test(lc(l?.text??"")),o=l=>Bt(l?.text??"",0,t).words.length>
0;return i.length>0&&n.some(s)&&n.every(r)&&(n.length!==2||n.every(s)||!(o(n[1])||i.some(([l])=>s(l))))?!(i.length===1&&(s(n[0])||_H.test(lc(n[0]?.text??""))))&&!n.some(({text:l})=>/date|tanggal/i.test(
l))?[]:i.flatMap(l=>l.map((u,d)=>({...u,name:n[d]?.text??"",label:u.from}))):e.flatMap(([l,u])=>l&&u&&r(l)?{...u,name:l.text,label:l.from}:[])}var vH,eA,kH,bd,tA,xH,$H,_H,QC,nA,SH,EH,nb,CH,AH,Pi,yd,An,
Li,ns,Un,lc,tb,OH,co=k(()=>{"use strict";Xs();Y();xr();vH=/^["']?(\w[\w -]{0,40})["']?\s?:(?:\s+|$)/,eA=String.raw`\p{L}[\p{L} _-]{0,30}?`,kH=new RegExp(String.raw`^(\s{0,8}(?:(?:[-*+>]|[#=]{2,6})\s{1,4}){0,2})(?:[^\p{L}\p{N}\p{P}\s|]{1,3}\s)?:?[*_]{0,2}(${eA})[*_]{0,2}\s?(?:::?|：)(?:[*_]{1,2}(?=\s|$))?\s*`,
"u"),bd=/^(\s{0,8}(?:\* - |h?\|\s?)?)[*_]{0,2}(status|date):?[*_]{0,2}\s*$/i,tA="Status|Date(?: [A-Z][a-z]{1,12})?|Tanggal|Deciders?|Authors?|Owners?|Review|Tags|Created|Last [Uu]pdated|Updated",xH=new RegExp(
String.raw`(?<=[\s>|·•])(?:(\*\*|__)(${eA})(?::\1|\1:)|[*_]?(${tA})[*_]?:[*_]?)\s*`,"gu"),$H=new RegExp(`^(?:${tA}|id|title|scope|supersedes)$`,"i"),_H=/^(?:adr(?:id|no|number)?|record|no|number|nomor|judul|version|versi|revision)$/,
QC=/^[\s|:+=-]+$/,nA=/^(?:why|expect|cancel|revisit|batal)/,SH=60,EH=/^(?:meta(?:data)?|date|tanggal)$/,nb=/^(?:(?:current|decision|adr|riwayat)?status|status(?:history|anddate|keputusan))$/,CH=/^(?:statut|estado|estatus|stato|durum|статус|状态|狀態|ステータス|상태)$/,
AH=/^(?:considered)?(?:option|alternati[fv]|opsi|pilihan)/,Pi=e=>e.replace(/<!--[^]{0,500}?-->/g,""),yd=e=>nb.test(e)||CH.test(e),An=({name:e})=>yd(e),Li=({index:e,underlined:t})=>e+(t?2:1),ns=({offsets:e},{
start:t,end:n})=>({from:e[t]??0,to:(e[n]??1)-1}),Un=({offsets:e},t)=>e.findLastIndex(n=>n<=t),lc=e=>e.toLowerCase().replace(/[^\p{L}\p{N}]/gu,""),tb=({text:e})=>lc(Pi(e).replace(/^[\d.]+ /,"")),OH=e=>/^(?:status|context|konteks|decision(?!\d))/.
test(tb(e))});function lo(e,t,n){let{from:i,to:r}=ns(e,t),s=i+(DH.exec(e.text.slice(i,r))?.[0].length??0);return{label:s,from:s,to:r,phrase:Bt(e.text.slice(0,r),s,n)}}function ob(e,t){let{properties:n,sections:i,text:r}=e,
s=({label:h,from:b,to:v})=>({label:h,from:b,to:v,phrase:Bt(r.slice(0,v),b,t)}),o=n.filter(({name:h})=>yd(h)),a=i.find(An),c=({line:h})=>a?.blocks.some(({start:b,end:v})=>b<=h&&h<v),l=(h,b)=>h.value||b>
0?[s(h)]:BH(e,h,t),u=o.filter(h=>h.where==="head"&&!c(h)),d=[o.filter(({where:h,value:b})=>h==="front matter"&&b).slice(0,1).map(s),iA(e,u.flatMap(l)),a?.blocks.length===0?qH(e,a,t):[],iA(e,(a?.blocks??
[]).flatMap(h=>{let b=o.filter(({line:x})=>h.start<=x&&x<h.end);if(b.length>0)return b.map(s);let v=n.some(({line:x,name:E})=>x===h.start&&/date|tanggal|review|tinjau/.test(E));return e.kinds[h.start]===
"text"&&!v?sA(e,h,t):[]}))].flatMap(h=>rb(r,h)??[]),p=d.find(uc);if(d.length>0)return p?[p,...d.filter(h=>h!==p)]:d;let m=rb(r,FH(e,t));if(m||o.length!==1)return m?[m]:[];let f=rb(r,o.filter(h=>jH(e,h)).
map(s));return f?.word.meaning?[f]:[]}function jH({sections:e,properties:t,lines:n},{line:i}){let r=e.findLast(({heading:o})=>o.index<i),s=t.some(({line:o,value:a})=>a&&o===r?.blocks[0]?.start);return(r?.
heading.level??0)<=2&&(s||/^[>*_]{0,2} ?S/.test(n[i]?.replace(/^\* /,"-")??""))}function FH({text:e,offsets:t,bodyStart:n},i){let r=e.slice(0,t[n]);for(let{0:s,index:o}of r.matchAll(MH)){let[a,c]=[o+s.
length,e.indexOf(`
`,o)],l=c<0?e.length:c,u=Bt(e.slice(0,l),a,i);if(u.words.length>0)return[{label:o,from:a,to:l,phrase:u}]}return[]}function qH(e,{heading:t},n){let i=e.headings.find(({index:s})=>s>t.index),r=i&&i.level>
t.level&&lo(e,{start:i.index,end:i.index+1},n);return r&&r.phrase.words.length>0?[r]:[]}function sA(e,t,n){let i=lo(e,t,n),[r,{from:s,to:o,phrase:a}]=[[i],i],c=e.text.slice(0,o),l=a.words[0]?.meaning===
"proposed"?/\n|[.,;] /g:/\n/g;for(let{0:u,index:d}of a.hasDate?c.slice(s).matchAll(l):[]){let p=s+d+u.length,m=p<i.phrase.end?void 0:Bt(c,p,n);m?.words[0]?.date&&(i.to=p,r.push(i={label:p,from:p,to:o,
phrase:m}))}return r}function BH(e,{line:t,label:n},i){let r=[e.opening,...e.sections.map(o=>o.blocks)].flat(),s=[];for(let o of r.filter(({start:a})=>a>t)){let a=sA(e,o,i);if(!a[0]?.phrase.words.length)
break;s.push(...a)}return s[0]&&(s[0].label=n),s}function iA(e,t){for(let{from:n,phrase:i}of t.length>1?t:[]){let r=e.lines[Un(e,n)]??"";i.words[0]&&r.includes("|")&&(i.words[0].date??=Tt(r)??void 0)}
return t}function rb(e,t){let n=({from:d,to:p,phrase:m})=>(m.hasLink||sb(e.slice(d,p))||hd(e.slice(d,p)))&&m.words.every(({start:f,end:h})=>/^amended/i.test(e.slice(f,h))),i=t.filter(d=>!n(d)&&(d.phrase.
words.length>0||vd(e,d))),[r]=i;if(!r)return null;let s=i.flatMap(d=>d.phrase.words.filter(({isPast:p})=>!p).map(p=>({statements:t,deciding:d,word:p}))),o=s[0]?.deciding===r?s[0]:void 0,a=o?void 0:vd(
e,r),c=o&&(UH(e,s)??HH(e,o,s)),l=s.find(d=>d.word.meaning==="superseded"&&d.deciding.phrase.hasLink);return l&&(!c||c.word.meaning==="accepted"&&!l.word.date)?l:(c&&KH(e,c,i))??c??(a?{statements:t,deciding:r,
word:a}:s[0]??null)}function UH(e,t){let n=t.filter(({word:r})=>/\*\*|__/.test(e.slice(r.start-2,r.start)));return t.length>2&&t.every(({word:r})=>!r.date)&&n.length===1?n[0]:void 0}function HH(e,t,n){
let i=({word:{start:c,date:l=""}})=>e.slice(e.lastIndexOf(`
`,c)+1,c).includes(l),r=c=>uc(c)||!n.some(uc)||i(c),o=(t.word.date||!uc(t)?n.filter(c=>c.word.date&&r(c)):[]).sort((c,l)=>Dn(wd(c.word.date),wd(l.word.date))).at(-1)??t,a=n.slice(n.indexOf(o)+1).filter(
c=>c.deciding!==o.deciding&&(c.word.date??!vd(e,c.deciding))).filter(c=>rA(c)>rA(o)&&!(c.word.date&&o.word.date));return new Set(a.map(({word:c})=>c.meaning)).size===1&&a.at(-1)||o}function KH(e,t,n){
let i=n.at(-1);if(!i||uc(t)||!t.word.date||i.phrase.words.length>0)return;let r=vd(e,i),s=wd(kr(e.slice(i.from,i.to)))>=wd(t.word.date);return r&&s?{...t,deciding:i,word:r}:void 0}function vd(e,{to:t,
phrase:n}){for(let{1:i,index:r}of e.slice(n.end,t).matchAll(PH))if(i)return{start:n.end+r,end:n.end+r+i.length}}function ab(e,{deciding:t,word:n},i){return n.meaning?t.phrase.end:Bt(e.slice(0,t.to),Qg(
e,n.end),i).end}var LH,PH,MH,DH,sb,uc,wd,WH,rA,dc,kd=k(()=>{"use strict";_e();Ze();Y();co();xr();LH=/^(?:[^\s.,:;!?[\]]{1,40}\s+|[^.,:;!?[\]]{1,200}\s(?:by|to|(?:up)?on|of|in|for|from|with|oleh|dengan|dari|pada)\s+)\[\d{1,14}\\?\.\s(?:[^[\]]|\[[^[\]]*\]){1,500}\]\([^()]{1,500}\)$/,
PH=new RegExp("~~[^~]{0,500}~~|<!--[^]{0,500}?-->|<[^<>]{1,200}>|:[a-z_]{1,40}:|(\\p{L}[\\p{L}\\p{M}/-]*(?: \\p{L}[\\p{L}\\p{M}-]*(?![\\p{L}\\p{M}-]| ?[\\p{L}[]))?)","gu"),MH=/(?<=^(?:[-*+>] )?|[.,;] |\()(?:[*_]{0,2}[Ss]tat(?:us|e)[*_]{0,2} ?[-–—=:]|\*\*Status\*\*)/gm,
DH=/^\s*(?:(?:[-*+>]|#{3,6}|\d{1,2}[.)])\s+)*/,sb=e=>LH.test(e.trim());uc=({word:{meaning:e}})=>e!==void 0&&e!=="proposed";wd=(e="")=>Tt(e)??mt(e)??"",WH={proposed:0,accepted:1,rejected:2,superseded:2},
rA=({word:e})=>WH[e.meaning??"proposed"];dc=(e,{deciding:t})=>H(Pi(e.slice(t.from,t.to))).replace(/^[|-] | ?[·•|]$/g,"").replace(/^(["'])(.*)\1(?: #.*)?$/,"$2")});function xd(e,{digits:t}){let[n="",i,r,s]=XH.exec(e.replace(/\s/g," "))??[];return i??s??(r===t&&t.length>2)?{number:Number(/^\d+$/.test(r??"")?r:t),length:n.length}:null}function $d(e){let{outline:t}=e,
{text:n,bodyStart:i,offsets:r}=t,s=[...n.slice(0,r[i]).matchAll(cb)];return[...tK(e),...t.properties.flatMap(o=>o.where==="body"?[]:nK(e,o)),...t.opening.flatMap(o=>aA(e,o,!1)),...t.sections.flatMap(o=>iK(
e,o)),...rK(e),...lb(t),...s.map(({0:o,index:a})=>({from:a,to:a+o.length}))]}function tK({outline:{text:e},places:t,team:n}){let i=({word:o})=>e.slice(o.start,o.end).toLowerCase(),r=({to:o,phrase:{end:a,
words:c,hasLink:l}})=>!uo(e.slice(a,o).replace(cb,""))||c.some(({date:u,meaning:d})=>u??(d==="superseded"&&l)),s=o=>[...o.matchAll(new RegExp("\\p{L}+","gu"))].some(({index:a})=>Bt(o,a,n).words.length>
0);return t.flatMap(o=>{let{deciding:a,statements:c,word:l}=o,u=ab(e,o,n),d=l.meaning!==void 0||i(o)===i(t[0]??o)&&!s(e.slice(l.start,u)),p=c.filter(m=>m!==a&&m.phrase.words.length>0&&r(m));return[...d?
[{from:a.label,to:u}]:[],...p.map(({label:m,phrase:f})=>({from:m,to:f.end}))]})}function nK({outline:{text:e},name:t,team:n},i){let{name:r,value:s,label:o,from:a,to:c,where:l}=i,u=[{from:o,to:c}];if(l===
"front matter"){if(VH.test(r)||Number(/^(?:[a-z-]{0,30}(?:adr|decision)\W?)?(\d+)$/i.exec(s)?.[1])===Number(t.digits)&&/^(?:id|adr|number|adr(?:id|number))$/.test(r))return u;let[S,R]=[e.indexOf(s.slice(
0,1),a),r==="title"&&xd(s,t)];if(R)return[{from:S,to:S+R.length}]}let[d,p]=[pc.test(r),ZH.test(r)];if(!d&&!p&&r!=="status")return[];let m=e.slice(a,c).search(/<!--|(?:^| )#(?!\d)/),f=[{from:o,to:m<0?c:
a+m}];if(r==="status")return s===""?f:[];if(YH.test(s)||(d?/^\d{4}$/:JH).test(s))return f;let{end:h,words:b,hasDate:v,hasLink:x}=Bt(e.slice(0,c),a,n);return b.length===0&&(d?v:x)?[{from:o,to:h}]:[]}function aA({
outline:e,team:t},n,i){if(e.kinds[n.start]!=="text"||!/\d/.test(n.text))return[];let{from:r,to:s,phrase:o}=lo(e,n,t);return o.hasLink&&!uo(e.text.slice(o.end,s).replace(cb,""))&&(i||o.hasRelation)?[{from:Math.
min(r,ns(e,n).from),to:s}]:[]}function iK(e,t){let{outline:n,team:i}=e,{heading:r,blocks:s,name:o}=t,[a,c]=[An(t),pc.test(o)],l=a||GH.test(o),u=s.map(p=>{let m=aA(e,p,l);if(m.length>0||!l&&!c||n.kinds[p.
start]!=="text")return m;let{from:f,to:h,phrase:b}=lo(n,p,i),v=sb(p.text)&&pd(p.text.slice(p.text.lastIndexOf("(")+1).trim().slice(0,-1));return a&&v||l&&/:\W*$/.test(p.text)&&hd(p.text)?[{from:f,to:h}]:
b.hasDate&&b.words.length===0&&(c||!uo(n.text.slice(b.end,h)))&&(c||a)?[{from:f,to:b.end}]:[]}),d=a||c||l&&u.every(p=>p.length>0);return[...u.flat(),...d?[ns(n,{start:r.index,end:Li(r)})]:[]]}function rK({
outline:{title:e,text:t,offsets:n},name:i}){let r=e&&xd(e.text,i),s=e?t.indexOf(e.text,n[e.index]):0;return r?[{from:s,to:s+r.length}]:[]}function cA({text:e,lines:t,kinds:n,headings:i},r){let[s,o]=["",
0];for(let{from:u,to:d}of r.filter(p=>p.to>p.from).sort((p,m)=>p.from-m.from)){let p=Math.max(d,o);s+=e.slice(o,Math.max(u,o))+e.slice(Math.max(u,o),p).replace(/[^\n]/g,sK),o=p}let a=[],c=new Map(i.map(
({index:u,level:d})=>[u,d])),l="";return(s+e.slice(o)).split(`
`).forEach((u,d)=>{let p=n[d]??"text",m=u!==t[d],f=m?oK(u):u,h=/^\s*\|/.test(u)&&/^[\s|:-]*-[\s|:-]*$/.test(t[d+1]??"");if(m&&!uo(f)&&!h){l=/^\s*[-*+] /.exec(u)?.[0]??l;return}let b=l&&p==="text"&&/^\s+(?![-*+] )\S/.
test(f)?l+f.trimStart():f;l="",a.push({text:b,index:d,kind:p,level:c.get(d)})}),aK(a)}function oK(e){if(/^\s*h?\|/.test(e))return e.replace(oA," ");let t=e.replace(/(?<=\S)[^\S\n]{1,9}[·•|][^\S\n]{0,9}(?=\uFDD0)|(?<=\uFDD0)[^\S\n]{0,9}[·•|]/g,
"").replace(/(?<![\p{L}\p{N}\\])_|(?<!\\)_(?![\p{L}\p{N}])/gu,"*");return t.replace(oA,(n,i)=>t.slice(0,i).trim()?" ":"").trimEnd()}function aK(e){let t=({text:i,kind:r})=>r==="fence"?null:eK.exec(i),
n;return e.filter(i=>{let[,r,s,o=""]=t(i)??[];return pd(o)?(n??=H(e.flatMap(a=>t(a)?[]:a.text).join(" ")).toLowerCase(),n.includes(r?`[${r.toLowerCase()}]`:(s??"").toLowerCase())):!0})}var pc,ZH,GH,VH,
YH,JH,XH,QH,cb,eK,uo,lb,ub,db,sK,oA,lA,_d=k(()=>{"use strict";Y();co();oo();kd();xr();pc=/^(?:date|tanggal|fecha|data|datum|дата|日期|日付|날짜|(?:date|last)?(?:updated?|modified|revised|created|decided)(?:on|at)?|date(?:accepted|approved|documented|proposed|started)|(?:decision|proposed|accepted|approval|creation)date)$/,
ZH=/^(?:(?:super[sc]ed|amend|replac|relat|refin|extend|link)(?:e?s|ed)?|seealso|diganti(?:kan)?|menggantikan|terkait)(?:by|to|oleh|adrs?|decisions|records)?$/,GH=/^(?:links|moreinformation|references|seealso|related(?:decisions|adrs|records)?|super[sc]ede[sd](?:by)?|tautan|referensi)$/,
VH=/^(?:parent|grandparent|haschildren|nav(?:order|exclude)|sidebar(?:position|label)|layout|weight|permalink|toc)$/,YH=/^[\W_]*(?:n\/?a|none|null|tbd|yyyy-mm-dd|tidak ada)?[\W_]*$/i,JH=/^[\W_]*(?:\d{1,14}[\W_]+)*\d{1,14}[\W_]*$/,
XH=/^\\?\[?((?:[a-z][a-z\d]{0,9}-){0,2}adr(?:-[a-z]{1,20}(?=-))?[-\s#]{0,2}|decision-)?(\d{1,14}|0*x{2,6}|0*n{3,6})\\?\]?(\\?[.:)]| ?[-|\u2013\u2014])? /i,QH=2,cb=/<!--\s*optional\s*-->/g,eK=/^ {0,3}(?:\[([^\]^][^\]]{0,200})\]:|\.\. _`?([^:`]{1,200})`?:)\s*<?([^\s>]+)>?\s*$/;
uo=e=>/[\p{L}\p{N}]/u.test(e);lb=e=>e.opening.slice(0,QH).flatMap(t=>{let n=t.text.replace(/^[\s*_+-]{0,9}(?:date )?/i,""),i=n.length<40&&kr(n);return i&&!uo(n.replace(i,""))?ns(e,t):[]});ub=({outline:{
text:e},places:t,team:n})=>t.map(i=>({from:ab(e,i,n),to:i.deciding.to})),db=({outline:e,team:t})=>(e.sections.find(An)?.blocks??[]).map(n=>lo(e,n,t)).flatMap(({from:n,phrase:i})=>i.words.length>0?{from:n,
to:i.end}:[]),sK="\uFDD0",oA=/[^\S\n]?\uFDD0[\uFDD0 \t]*/g;lA=(e,t)=>` ${ve(e).join(" ")} `.includes(` ${ve(t).join(" ")} `)||!uo(t)});function uK(e){let t=dA(e),{kinds:n,headings:i}=t,r=[],s=null;return e.forEach((o,a)=>{let[c,l]=[mc(o),e[a+1]??""];if(c<0)return n.push(n[a-1]==="fence"?"fence":"blank");if(s&&c>s.indent)return n.push(
s.kind);for(let p=a-1;n[p]==="fence"&&!e[p]?.trim();p-=1)n[p]="blank";if(s=null,pb.test(o)&&o.trim()!=="::"&&o.trim()!==".."||cK.test(o))return n.push("rule");if(pb.test(l)&&l.trim().length>2&&n[a-1]!==
"text"){let p=l.charAt(0).repeat(n[a-1]==="rule"?2:1);return r.includes(p)||r.push(p),i.push({index:a,level:r.indexOf(p)+1,text:o.trim(),underlined:!0}),n.push("text")}let u=/^\s*\.\.(?: |$)/.test(o)&&
!uA.test(o);u?s={kind:"hidden",indent:c}:(lK.test(o)||o.trimEnd().endsWith("::")&&!uA.test(o))&&(s={kind:"fence",indent:c+(/^\s*((?:[-*+]|\d+\.|#\.) +)/.exec(o)?.[1]?.length??0)});let d=/^\s*>>> /.test(
o)||n[a-1]==="fence"&&/^\s*\.{3} /.test(o);return n.push(u?"hidden":d?"fence":"text")}),t}function pA(e){let t=[];return e.map((n,i)=>{let{text:r,kind:s}=n;return s==="rule"&&dK.test(r)&&(t=e[i+1]?.kind===
"text"?[...r.matchAll(/=+/g)].map(({index:o})=>o):[]),s!=="text"||t.length===0?n:{...n,text:t.map((o,a)=>`|${r.slice(a&&o,t[a+1])}`).join("")}})}function mK(e){let t=dA(e),{kinds:n,headings:i}=t;if(e[0]?.
trimEnd()==="---"){let s=e.findIndex((o,a)=>a>0&&o.trimEnd()==="---");n.push(...new Array(s+1).fill("hidden"))}let r;for(let s=n.length;s<e.length;s+=1){let o=e[s]?.trimEnd()??"",a=r?null:fK(t,s),c=r||
a?void 0:pK.exec(o)?.[0],l=r??(c===o||c==="```"?c:void 0);if(l)n.push(l.startsWith("/")?"hidden":"fence"),r=r===o?void 0:l;else if(a)i.push(a),n.push(...a.underlined?["text","rule"]:["heading"]),a.underlined&&
(s+=1);else{let u=/^\s+(?![-*.]+\s|\d+\.\s)\S/.test(o)&&n[s-1]!=="text";n.push(o===""?"blank":o.startsWith("//")?"hidden":u?"fence":"text")}}return t}function fK({lines:e,kinds:t},n){let[i="",r=""]=e.
slice(n,n+2).map(c=>c.trimEnd()),s=/^(={1,6}|#{1,6})\s+\S/.exec(i)?.[1];if(s)return{index:n,level:s.length,text:i.slice(s.length).trim(),underlined:!1};let o=pb.test(r)?"=-~^".indexOf(r.charAt(0))+1:0,
a=/^[\p{L}\p{N}]/u.test(i)&&t[n-1]!=="text"&&Math.abs(i.length-r.length)<2;return o>0&&a?{index:n,level:o,text:i,underlined:!0}:null}var mb,mc,dA,pb,cK,lK,uA,dK,pK,fb=k(()=>{"use strict";qt();Y();mb=(e,t)=>e===
"markdown"?Pe(t):(e==="rst"?uK:mK)(un(t)),mc=e=>e.replaceAll("	","        ").search(/\S/),dA=e=>({...Pe(""),lines:e,kinds:[]}),pb=/^([!-/:-@[-`{-~])\1+\s*$/,cK=/^\s*(?:\+[-=+]+\+|=+(?: +=+)+)\s*$/,lK=
/^\s*\.\. (?:code|code-block|sourcecode|parsed-literal|raw|uml|graphviz|mermaid)::/,uA=/^\s*\.\. (?:\|[^|]+\| )?[\w:.+-]+::/;dK=/^\s*=+(?: +=+)+\s*$/;pK=/^(?:-{4,}|\.{4,}|\+{4,}|\/{4,}|```)/});function $r({lines:e,kinds:t,unclosed:n},i,r){let s=[];for(let o=i;o<r&&s.length===0;o+=1)t[o]==="text"&&hK.test(e[o]??"")&&s.push({kind:"conflict",fix:y("logs.conflict.hint"),offset:o-i});if(n&&n.index>=
i&&n.index<r){let o=n.kind==="fence"?"openFence":"openHtml";s.push({kind:o,fix:y("logs.open.hint"),offset:n.index-i})}return s}var fc,is,Sd,hK,Ed,_r=k(()=>{"use strict";U();Y();fc=({kind:e,field:t="",
value:n="",fix:i},r=y("logs.theLog"))=>({message:y(`logs.${e}`,{name:r,field:t,value:n}),hint:i,...e==="unread"&&{advisory:!0}}),is=(e,t=[])=>e.filter(n=>!t.some(i=>n.kind===i.kind&&n.field===i.field&&
n.value===i.value)),Sd={kind:"joined",fix:y("logs.joined.hint"),offset:0},hK=/^(?:<{7}|>{7}|\|{7})(?: |$)/,Ed=(e,t,n)=>({kind:"unread",value:te(t.replace(/^\s*#+/,"")),fix:y(`logs.unread.${e}.hint`),offset:n})});function hc(e){let[,t,n]=gK.exec(Mn(e))??[];return t&&n?{prefix:t,digits:n}:null}function Me(e){let t=hc(e);return t&&`${t.prefix.normalize("NFC").toLowerCase()}-${Number(t.digits)}`}function Wn(e){let t=new Set;
for(let n of e.replace(/[\u2010\u2011]/g,"-").match(bK)??[]){let i=n.includes("-")?Me(Ie(n,"_-")):null;i&&t.add(i)}return t}function mA(e){let t=new Map;for(let n of e){let i=hc(Me(n)??"");i&&t.set(i.
prefix,Math.max(t.get(i.prefix)??0,Number(i.digits)))}return n=>{let{prefix:i,digits:r}=hc(n)??{prefix:n,digits:"000"},s=i.normalize("NFC").toLowerCase(),o=(t.get(s)??0)+1;return t.set(s,o),`${i}-${String(
o).padStart(r.length,"0")}`}}var gK,bK,zt=k(()=>{"use strict";Y();gK=new RegExp("^(?=[^-]*\\p{L})([\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}_-]{0,99})-(\\d{1,15})$","u"),bK=/[\p{L}\p{M}\p{N}_-]+/gu});function bA(e){let t=e[2]??"",n=bb.has(t)?t:H(t).toLowerCase(),i=bb.get(n);return i?[{name:i,word:n,end:e.index+e[0].length}]:[]}function at(e){let t=kK.exec(e);return t?bA(t)[0]:void 0}function _K(e){
let t=e.length<400?ur(e):null;if(!t||Ie(e.slice(t.end),") .")!=="")return e;let n=e.slice(0,t.start);return hb.test(n)&&!/\w-$/.test(n)?n.replace(hb,"").replace(hb,""):e}function Er(e){if(e==="active")
return{status:e,supersededBy:null};let t=_K(H(e.replace(/[`*]/g,""))).split(" "),n=t.length===3?(t.pop()??"").replace($K,"$1"):null,i=hA.get(t.join(" ").toLowerCase());return i&&(i!=="superseded"||n!==
null&&hc(n)!==null)?{status:i,supersededBy:n}:null}var rs,yK,gb,fA,bb,hA,po,Cd,wK,Sr,vK,gA,kK,xK,yA,wA,$K,hb,pn=k(()=>{"use strict";Ze();Y();zt();rs={id:{words:["id","id"],prose:!1},why:{words:["why",
"alasan","reason"],prose:!0},expect:{words:["expect","ekspektasi","expectation"],prose:!0},review:{words:["review","tinjau"],prose:!1},cancelIf:{words:["cancel if","batal kalau","revisit if","batal ji\
ka"],prose:!0},paths:{words:["paths","berkas"],prose:!1},status:{words:["status","status"],prose:!1}},yK=Object.keys(rs),gb={active:["active","aktif"],done:["done","selesai"],cancelled:["cancelled","d\
ibatalkan","canceled"],superseded:["superseded by","diganti oleh","replaced by"]},fA=(e,t)=>new Map(e.flatMap(n=>t(n).map(i=>[i,n]))),bb=fA(yK,e=>rs[e].words),hA=fA(Object.keys(gb),e=>gb[e]),po=(e,t="\
en")=>rs[e].words[t==="en"?0:1],Cd=(e,t)=>gb[e][t==="en"?0:1],wK=/^(?:alasan|ekspektasi|tinjau|batal|berkas|status[\s*_`]*(?:aktif|selesai|dibatalkan|diganti))/i,Sr=e=>e.some(({word:t,text:n})=>t!==""&&
wK.test(t+n))?"id":"en",vK=[...bb.keys()].map(e=>e.replace(" ","\\s+")).join("|"),gA=`(\\*\\*|__|\\*|_|)(${vK})\\s*(?:\\1\\s*[:\uFF1A]|[:\uFF1A]\\s?\\1|[:\uFF1A])`,kK=new RegExp(`^\\s*(?:(?:[-*+\u2022]|\\d{1\
,9}[.)])\\s+)?${gA}`,"i"),xK=new RegExp(`(?<=\\s)${gA}`,"gi");yA=e=>[...e.matchAll(xK)].flatMap(bA),wA=new RegExp(`status[*_ ]{0,3}:[*_\`\\s]{0,6}(?:${[...hA.keys()].map(e=>e.replace(/ .*/,"$& \\S+")).
join("|")})`,"i"),$K=/^\[([^\]]+)\](?:\([^()]*\))?$/,hb=/(?: (?:on|since|pada|sejak|per|tanggal))?[ ,:(\u2013\u2014-]{1,4}$/i});function Od(e){let t=kA.exec(e),n=H(e.slice(t?.[0].length??0)).replace(/^[:\u2013\u2014-]\s/,""),i=n.indexOf("|");return{date:t&&Ti(t[1],t[2],t[3]),kind:i>0&&tt(n.slice(0,i).replace(/\\$/,"")).trim()||
null,title:tt(n.slice(i+1)).trim()}}var vA,SK,kA,Ad,mo,fo=k(()=>{"use strict";Ze();jn();Y();vA="[-\\u2010-\\u2013]",SK="(?:[T ]\\d\\d[:-]?\\d\\d[\\d:.+Z-]{0,16})?",kA=new RegExp(`^(?:\\*\\*)?\\\\?\\[?\\s?(\\\
d{4})${vA}(\\d\\d?)${vA}(\\d\\d?)(?!\\d)${SK}\\s?\\\\?\\]?(?:\\*\\*)?`),Ad=new RegExp("YYYY|TTTT|^[^\\p{L}\\n]{0,8}(?:\\p{L}+ )?(?:templat|format|example|contoh)\\p{L}{0,2}(?: \\p{L}+)?[^\\p{L}\\n]{0,4}(?:\\n\
|$)","iu"),mo=e=>kA.test(e)});function ss(e){if(!e)return null;let t=e.text.includes(`
`)?e.text.split(`
`).map(n=>n.trim()):[e.text];return tt(Ja(t.join(`
`)).trim())||null}function gc({lines:e,kinds:t},n,i,r){let s={name:"heading",word:"",text:n.text,offset:0},o=[s];for(let a=n.index+(n.underlined?2:1);a<i;a+=1){let c=r?.get(a)??e[a]??"",l=t[a],u=a-n.index,
d=l==="text"?at(c):void 0;d?o.push(s={name:d.name,word:d.word,text:c.slice(d.end),offset:u}):(l==="heading"?s.name==="note":yb(s)||l==="text"&&AK(s))?s.text+=`
${c}`:l!=="blank"&&o.push(s={name:"note",word:"",text:c,offset:u})}return o}function xA({lines:e,kinds:t},n,i,r){let s=new Map,o=c=>c<i&&t[c]==="text"&&EK.test(e[c]??""),a=c=>!r.some(l=>l.name===c);for(let c=n;c<
i;c+=1){if(!o(c))continue;let l=c;for(;o(c);)c+=1;let u=e.slice(l,c).map(OK),d=u.map(h=>at(h)?.name),p=d.findIndex((h,b)=>b>0&&h&&a(h)),m=d.slice(p).flatMap(h=>h??[]),f=c===i||t[c]!=="text"||!at(e[c]??
"");p<0||!f||!m.every(a)||m.every(h=>h==="paths")||u.slice(p).forEach((h,b)=>s.set(l+p+b,h))}return s}function OK(e){let t=e.replace(CK,"");return e.trimStart().startsWith("|")?Ie(t,"| 	"):t}var EK,CK,
yb,mn,AK,bc=k(()=>{"use strict";pn();jn();Y();EK=/^\s*[>|]/,CK=/^\s*(?:(?:> ?)+|\| ?)/,yb=({name:e})=>e==="note"||e!=="heading"&&rs[e].prose,mn=e=>e?Ie(tt(Ja(e.text)).trim(),"*_`. "):"";AK=({name:e,text:t})=>e!==
"heading"&&(t.trim()===""||e==="paths"&&t.trimEnd().endsWith(","))});function yc({text:e,parts:t},n){for(let[,i=""]of e.matchAll(new RegExp("^[\\s*_+-]{0,8}(\\p{L}[\\p{L} _-]{1,15}?)[*_ ]{0,3}[:=;]","gmu"))){let r=H(i).toLowerCase();if(t.some(({word:c})=>c===r))continue;
let s=c=>Array.from(c).sort().join(""),o=c=>s(c)===s(r)||(0,$A.distance)(c,r)<=(c.length>5?2:c.length>2?1:0),a=rs[n].words.find(o);if(a)return y("logs.didYouMean",{typed:i,field:a})}}function Td(e){let t=e.
parts.findLast(({name:i})=>i==="cancelIf")?.word,n=t??po("cancelIf",Sr(e.parts));return(t?void 0:yc(e,"cancelIf"))??y("logs.condition.hint",{field:n})}function _A(e){let t=[];e.date||t.push({kind:"noD\
ate",fix:y("logs.noDate.hint"),offset:0});let n=[];for(let{name:i,offset:r}of e.parts)if(!(i==="heading"||i==="note"))if(n.includes(i)){let s=po(i,Sr(e.parts));t.push({kind:"twice",field:s,fix:y("logs\
.twice.hint",{field:s}),offset:r})}else n.push(i);for(let i of["id","why","review","status"]){if(e[i]!==null)continue;let r=e.parts.findLast(u=>u.name===i),s=te(r?.text??"",200);if(!s&&i==="review")continue;
let o=Sr(e.parts),a=r?.word??po(i,o),c=["active","done","cancelled","superseded"].map(u=>Cd(u,o)),l=(r?void 0:yc(e,i))??y(`logs.example.${i}`,{field:a,words:c});t.push({kind:s?"unreadable":"missing",field:a,
value:s,fix:l,offset:r?.offset??0})}return t}var $A,wc=k(()=>{"use strict";$A=ze(tf(),1);pn();U();Y()});var SA,EA,wb=k(()=>{"use strict";eo();pn();SA=e=>iC(e,at),EA=(e,t)=>Lg(e,t,at)?.end});function*CA(e){let t=null;for(let n of e.headings){let i=TK(e,n);!i&&n.underlined&&vb(e,n)||(t&&(i||n.level<=t.level)&&(yield{heading:t,end:Rd(e,t,n.index)},t=null),i&&(t=n))}t&&(yield{heading:t,end:Rd(
e,t,e.lines.length)})}function AA({kinds:e},t){let n=t.index+(t.underlined?2:1);for(;e[n]==="blank";)n+=1;return n}function TK(e,t){if(t.level!==2&&t.level!==3)return!1;if(mo(t.text))return!0;let n=AA(
e,t);return e.kinds[n]==="text"&&at(e.lines[n]??"")?.name==="id"&&!/YYYY-MM-DD/i.test(t.text)}function vb(e,t){let n=e.kinds[AA(e,t)];return at(t.text)!==void 0||n===void 0||n==="heading"}function Rd(e,t,n){
let{kinds:i,lines:r}=e,s=t.index+(t.underlined?2:1);for(let o=n;;){for(;o>s&&(i[o-1]==="blank"||i[o-1]==="rule");)o-=1;let a=o-1;for(;a>s&&(i[a-1]==="text"||!/^ {0,3}\S/.test(r[a]??""));)a-=1;let l=n===
r.length&&a===o-1&&i[a-1]!=="heading"&&RK.test((r[a]??"").replace(/^_/,""))?o:a;for(;l!==void 0&&l<o;)l=EA(e,l);if(a<s||l===void 0)return o;o=a}}var RK,Nd=k(()=>{"use strict";fo();wb();pn();RK=/^\W{0,3}(?:last (?:updated|modified|reviewed)|terakhir diperbarui|diperbarui terakhir)\b.{0,24}$/i});function kb(e,t,{date:n,kind:i,title:r}){let s=l=>e.findLast(u=>u.name===l),o=mn(s("id")),a=Me(o),c=Er(mn(s("status")));return{text:t,heading:e[0]?.text??"",date:n,kind:i,title:r,id:a&&o,key:a,why:ss(
s("why")),expect:ss(s("expect")),review:mt(mn(s("review"))),cancelIf:ss(s("cancelIf")),paths:vc(ss(s("paths"))),status:c?.status??null,supersededBy:c?.supersededBy??null,parts:e,problems:[],joined:!1}}
function NK(e,t,n,i){let r=gc(e,t,n);/\n[ \t]*[>|]/.test(i)&&(r=gc(e,t,n,xA(e,t.index,n,r)));let s=kb(r,i,Od(t.text));if(zK(r)){let o=IK(i);return{...s,id:Me(o)&&o,key:Me(o),joined:!0,problems:[Sd]}}return s.
problems=[...$r(e,t.index,n),..._A(s)],s}function vc(e){let n=(e?.match(/(?:\{[^{}]*\}|[^,])+/g)??[]).map(i=>Ie(i.trim(),"`\"'")).filter(Boolean);return n.length>0?n:null}function zK(e){if(!e.some(({text:r})=>r.
includes(":")))return!1;let t=r=>e.some(s=>s.name===r),n=e.flatMap(r=>r.name!=="heading"&&r.text.includes(":")?yA(r.text).map(({name:s})=>({name:s,inProse:yb(r)})):[]),i=new Set(n.map(({name:r})=>r).filter(
(r,s,o)=>o.indexOf(r)===s&&!t(r)));return i.size>=2||n.some(({name:r,inProse:s})=>i.has(r)&&(!s||r==="status"))}function LK({lines:e,kinds:t},{start:n,end:i}){let r=[],s=n,o=new Set;for(let a=n,c=!1;a<=
i;a+=1){let l=e[a]??"";if(a===i||t[a]==="heading"){let d=c||o.size>2?e.slice(s,a).findIndex(p=>p.trim())+s:-1;d>=0&&!Ad.test(e.slice(s,a).join(`
`))&&r.push(Ed("fields",e[d]??"",d)),[s,c]=[a,!1],o.clear()}let u=a<i&&t[a]==="text"?at(l):void 0;u&&o.add(u.name),c||=u?.name==="id"&&Me(Ie(l.slice(u.end),"*_`. "))!==null}return r}var OA,IK,kc=k(()=>{
"use strict";Ze();zt();_r();pn();Y();fo();bc();wc();Nd();OA={spans:CA,parseEntry:NK,isLog:({lines:e,unclosed:t},n)=>n.some(({parts:i})=>i.some(({word:r})=>r))||t!==null&&e.slice(t.index).some(i=>at(i)?.
name==="id"),unread:(e,t)=>t.flatMap(n=>LK(e,n))};IK=e=>/\bid[*_ ]{0,3}:[*_\s`]{0,5}([^\s`*]+)/i.exec(e.slice(e.indexOf(`
`)))?.[1]??""});function go(e,t,n){let i=ib(mb(t.markup,e),n);return{name:t,outline:i,team:n,places:ob(i,n)}}function jK({path:e,text:t},n){let{style:i,order:r,archived:s,settings:o={statuses:{},amendments:!1}}=n,a={
path:e,style:i,order:r,archived:s,problems:[]},c=oi(e);if(!c)return{...a,entries:[]};let l=go(t,c,o.statuses),{outline:u,places:[d]}=l;if(u.tooDeep!==null)return gr(e,u.tooDeep);let p=u.title?.text??ho(
u,/^title$/)[0]??"",m=xd(H(p),c),f=H(p).slice(m?.length??0),h=t.trim()?FK(l):null,b=ho(u,TA).map(E=>mt(Ie(E,"*_`. "))),v=d&&{text:dc(u.text,d),offset:Un(u,d.word.start)},x={...a,text:u.text.trimEnd(),
heading:p,id:null,key:null,date:qK(l),kind:null,title:tt(H(Pi(f)))||c.slug.replace(/[-_]/g," "),why:ho(u,/^why$/,/^(?:context|problem|rationale|why$|konteks|latarbelakang)/)[0]??null,expect:ho(u,/^expect(?:ation)?$/,
/^(?:(?:positive)?consequences|konsekuensi)$/)[0]??null,review:b.find(Boolean)??null,cancelIf:ho(u,PK)[0]??null,paths:UK(u),status:h,supersededBy:null,parts:[{name:"heading",word:"",text:f,offset:u.title?.
index??0},...v?[{name:"status",word:"status",...v}]:[]],problems:$r({...u,unclosed:null},0,u.lines.length).map(E=>({...E,fix:y("logs.recordConflict.hint")})),joined:!1,line:1,endLine:u.lines.length,record:{
...c,settings:o,numberInTitle:m?.number??null,unknownStatus:d&&!d.word.meaning?H(u.text.slice(d.word.start,d.word.end)):null,successor:h==="superseded"?BK(l):null,statedReview:u.properties.find(E=>E.where!==
"body"&&TA.test(E.name))?.value??""}};return{...a,entries:[x]}}function FK({outline:{properties:e,sections:t},places:[n]}){let i=[...e,...t].some(({name:r})=>nb.test(r));return n&&(n.word.meaning??i)?
eb(n.word.meaning):"active"}function NA({path:e,text:t}){let n=ib(mb(rc(e)??"markdown",t),{}),i=r=>n.sections.some(({name:s})=>r.test(s));return i(/^(?:decision(?:outcome)?|keputusan)$/)&&(i(/^(?:context|konteks)/)||
ob(n,{}).length>0)}function qK({outline:e,name:t,places:n}){let i=e.properties.filter(l=>l.where!=="body"&&pc.test(l.name)),r=[...i.filter(l=>!/created|documented|proposed|started/.test(l.name)),...i].
map(({value:l})=>l),s=lb(e).map(({from:l,to:u})=>e.text.slice(l,u)),o=[...r,...zA(e,pc),...s],a=n[0]?.word.date??"",c=[...o,a].map(l=>mt(kr(l)??"")).find(Boolean);return o.map(l=>ur(l)?.date).find(Boolean)??
t.date??Tt(a)??c??null}function BK({outline:e,places:t}){let{text:n,sections:i}=e,r=t.map(({word:l,deciding:u})=>l.meaning==="superseded"?n.slice(l.start,u.to):""),s=(i.find(An)?.blocks??[]).map(l=>l.
text),o=(l="")=>/(?:super[sc]eded|replaced|diganti(?:kan)?)\W*(?:by|oleh|$)/i.test(l),a=s.filter((l,u)=>o(l)||/^\W*(?:\[|by\s|adr)/i.test(l)&&o(s[u-1])),c=ho(e,MK).map(l=>`by ${l}`);return[...r,...c,...a].
map(PC).find(Boolean)??null}function ho(e,t,n=t){return[...e.properties.filter(({name:s})=>t.test(s)).map(({value:s})=>s),...zA(e,n)].map(s=>tt(Pi(s)).trim()).filter(Boolean)}function UK({properties:e}){
let t=e.find(({name:n,where:i})=>n==="paths"&&i!=="body")?.value??"";return vc(t.replace(/^\[(.*)\]$/,"$1").replace(/(?:^| )- /g,","))}var TA,PK,MK,DK,RA,zA,xc=k(()=>{"use strict";Ze();_r();Xs();jn();
qt();U();ac();Y();kc();_d();fb();ai();co();oo();kd();xr();TA=/^(?:review|reviewby|reviewdate|tinjau)$/,PK=/^(?:cancelif|revisitif|batalkalau|bataljika)$/,MK=/^(?:super[sc]ededby|replacedby|diganti(?:kan)?oleh)$/;
DK=zi(1e7),RA=(e,t)=>DK(`${e.path}
${JSON.stringify(t)}
${e.text}`,()=>jK(e,t));zA=({sections:e},t)=>e.filter(({name:n})=>t.test(n)).map(({blocks:n})=>ci(n))});function jA(e,t,{isEntryFile:n}={}){if(!IA(e)||!IA(t))return{before:e.heading,after:t.heading,offset:0};if(e.text===t.text&&e.record.markup===t.record.markup)return null;let[i,r]=[en(e.path),en(t.path)],
s=i===r?e.text:DC(e.text,i,t.text,r),[o,a]=MC(s,t.text,u=>{let d=mr(r,u)??"";return[d,`${d.replace(/\.html$/,"")}.md`].find(p=>n?.(p))}),c=[e,t].map(({record:u,status:d,heading:p})=>[u,d,p]),l=`${JSON.
stringify([c,o.length])}${o}${a}`;return WK(l,()=>HK(e,t,o,a),Dg())}function HK(e,t,n,i){let{statuses:r,amendments:s}=e.record.settings,[o,a]=[go(n,e.record,r),go(i,t.record,r)],c=qn(t)&&e.status!==t.
status,[l,u]=c?KK(o,a):[[],[]],d=LA(o,l),p=LA(a,u),m=E=>c&&/reason|alasan/.test(E)||s&&YC(E),h=(o.name.markup==="markdown"&&a.name.markup==="markdown"?YK:XK)(d.body,p.body).filter(E=>!(c&&ZK(E,a))).map(
E=>({hunk:E,amendment:s?JC(E,a.outline):null})),b=[...GK(d.keys,p.keys,m),...h.flatMap(({hunk:E,amendment:S})=>S?[]:E)],v=t.record.numberInTitle;v!==null&&v!==e.record.numberInTitle&&v!==Number(t.record.
digits)&&b.push({before:e.heading,after:t.heading,line:Le(t,"heading")});let x=nc(h.flatMap(({hunk:E,amendment:S})=>S?.relinks?E:[]));return nc(b)??(x&&{...x,advisory:!0})}function KK(e,t){let n=({outline:s},o)=>s.
text.slice(o?.from??0,o?.to??0),i=ub(e),r=ub(t).map((s,o)=>[i[o],s]).filter(([s,o])=>lA(n(t,o),n(e,s)));return[[...db(e),...r.flatMap(([s])=>s??[])],[...db(t),...r.map(([,s])=>s)]]}function ZK({before:e,
after:t,line:n},{outline:i,places:r}){if(e!==""||/^\s{0,3}#/m.test(t)||dd(t))return!1;let{sections:s,bodyStart:o,title:a,frontMatter:c,lines:l}=i;if(s.find(An)?.blocks.some(({start:p,end:m})=>p<=n&&n<
m)||n<o&&o<l.length)return!0;let d=r.map(({deciding:p})=>Un(i,p.to)+1);return[a?Li(a):c,...d].some(p=>p<=n&&l.slice(p,n).every(m=>m.trim()===""))}function LA(e,t){let{outline:n}=e,{frontMatter:i,properties:r,
offsets:s}=n,o=cA(n,[...$d(e),...t]),a=({index:u})=>r.find(({line:d,to:p})=>d<=u&&(s[u]??0)<=p),c=o.filter(({index:u,text:d})=>u>0&&u<i-1&&d.trim()!=="");return{keys:[...Z(c,a)].map(([u,d])=>({name:u?.
name??"",text:d.map(({text:p})=>p).join(`
`),line:d[0]?.index??0})),body:o.filter(({index:u})=>u>=i)}}function GK(e,t,n){let[i,r]=[Z(e,({name:s})=>s),Z(t,({name:s})=>s)];return[...new Set([...i.keys(),...r.keys()])].flatMap(s=>{let[o="",a=""]=[
i,r].map(l=>l.get(s)?.map(({text:u})=>u).join(`
`));return PA(o)===PA(a)||o===""&&s!==""&&n(s)?[]:{before:o,after:a,line:r.get(s)?.[0]?.line??0}})}function PA(e){let t=r=>/^\s*(?:- |[\w"'-]+:(?:\s|$))/.test(r),n=[],i=e.split(`
`).map(r=>{let s=mc(r)+(/^\s*- /.test(r)?1:0);return t(r)?`${"".repeat(FA(s,n))} ${r}`:r});return H(i.join(`
`)).replace(VK,(r,s,o)=>s?.replaceAll("''","'")??o?.replace(/\\(["\\])/g,"$1")??"").replace(/ ?([[\]{},]) ?/g,"$1").replace(/,(?=[\]}])/g,"")}function FA(e,t){for(;(t.at(-1)??-1)>=e;)t.pop();return t.
push(e)-1}function YK(e,t){let[n="",i=""]=[e,t].map(r=>r.map(({text:s})=>s).join(`
`));return ts(n,i).map(r=>({...r,line:(t[r.line]??t.at(-1))?.index??0}))}function XK(e,t){let[n,i]=[DA(e),DA(t)],s=Fn(n,i,{comparator:(l,u)=>l.text===u.text&&l.depth===u.depth,maxEditLength:JK})??[{removed:!0,
added:!1,value:n},{removed:!1,added:!0,value:i}],o=[],[a,c]=[!1,0];for(let{added:l,removed:u,value:d}of s){(l||u)&&!a&&o.push({before:"",after:"",line:(i[c]??i.at(-1))?.line??0}),a=l||u;let p=o.at(-1);
p&&a&&(p[l?"after":"before"]=d.map(({text:m})=>m).join(`

`)),u||(c+=d.length)}return o}function DA(e){let t=pA(e),n=[];t.forEach((r,s)=>{if(r.kind==="blank"||r.kind==="rule"||r.kind==="text"&&QK.test(r.text))return;let[o,a]=[n.at(-1),t[s-1]],c=r.kind==="tex\
t"&&MA.test(r.text)&&MA.test(o?.[0].text??"");o&&a?.kind===r.kind&&!r.level&&!a.level&&!c?o.push(r):n.push([r])});let i=[];return n.map(r=>{let[{text:s,kind:o,level:a,index:c}]=r,l=r.map(({text:m})=>m.
replaceAll("	","        ").trimEnd()),u=l.reduce((m,f)=>f?Math.min(m,mc(f)):m,1/0),d=H(l.join(" ")).replace(/^[-*+•] /,"- ").replace(/^\.\. (?:code|code-block|sourcecode)::(?: [\w+#-]+)?$/,"::").replace(
/ ?\| ?/g,"|");return{text:(a?`${"#".repeat(a)} ${d.replace(/^[=#]+ /,"")}`:o==="fence"?l.map(m=>m.slice(u)).join(`
`):d).normalize("NFC"),depth:FA(a?0:Math.max(mc(s),0),i),line:c}})}var IA,WK,VK,JK,QK,MA,qA=k(()=>{"use strict";Zs();_e();Ig();Oe();ld();wr();oc();ac();Y();XC();_d();fb();ai();co();xc();oo();IA=e=>!!e.
record,WK=zi(1e7);VK=/(?<=^|[\s[{,])(?:'((?:[^']|'')*)'|"((?:[^"\\]|\\[^])*)")(?=$|[\s\]},:])/g;JK=400;QK=/^\[(?:source|(?:source)?, ?[\w+#-]+)\]\s*$/,MA=/^\s*(?:[-*+•.]+|\d+[.)]|#\.|h?\||:[\w -]+:)(?:\s|$)/});function UA(e){let t=e.flatMap(({entries:c})=>c).filter(c=>!!c.record),n=[...new Set(t.map(({record:c})=>c.folder))],i=c=>n.some(l=>`${l}/`.startsWith(`${c}/`)),r=t.filter(({path:c,record:l,parts:u})=>{
let d=en(c);return d===l.folder||!i(d)||u.some(({name:p})=>p==="status")}),s=tZ(r),o=Z(r,({record:c})=>Number(c.digits)),a=({record:{folder:c,successor:l},path:u})=>{let d=l&&mr(l.includes("/")?en(u):
c,l),p=d&&oi(d);if(!p)return null;let m=o.get(Number(p.digits))??[],f=m.find(h=>h.path===d)??m.find(({record:h})=>h.folder===p.folder)??m.find(({record:h,unnamed:b})=>h.isClassic&&!b)??m[0];return f?s.
get(f)??null:p.folder===c?`adr-${p.digits}`:null};return[...Z(r,({record:c})=>c.folder)].map(([c,l])=>({path:c,style:"adr",order:"oldest-first",archived:!1,problems:[],entries:l.map(u=>{let d=s.get(u)??
"",[p,m]=[a(u),BA.get(u)];if(m?.id===d&&m.supersededBy===p)return m;let f={...u,id:d,key:Me(d),supersededBy:p};return BA.set(u,f),f})}))}function tZ(e){let t=({record:c,unnamed:l})=>c.isClassic&&!l,[n,
i]=[e.filter(t),e.filter(c=>!t(c))],r=iZ(n.filter(({record:c})=>!c.date)),s=({record:c})=>!c.date,o=i.length>0?nZ(n.filter(s),i.filter(s),r):null,a=new Map;return new Map([...n,...i].map(c=>{let{folder:l,
digits:u,date:d}=c.record,p=t(c)?r.get(l):o?.get(Ys(c.record));if(!d)return[c,`${p??""}adr-${u}`];let m=(a.get(d)??0)+1;return a.set(d,m),[c,`adr-${u}${m>1?`-${m}`:""}`]}))}function nZ(e,t,n){let i=(a,{
record:c})=>`${a}${Number(c.digits)}`,r=new Map(e.map(a=>[i(n.get(a.record.folder)??"",a),Ys(a.record)])),s=new Map,o=t.toSorted((a,c)=>bo(a.record.folder)-bo(c.record.folder));for(let[a,c]of Z(o,({record:l})=>Ys(
l))){let{folder:l="",series:u=""}=c[0]?.record??{},d=u?u.split("-"):[],p=xb(l).filter(v=>!/^decision$/.test(v)),m=[d,p,[...p,...d],[...ve(l),...d]].filter(v=>v.length>0),f=[n.get(l)??"",...m.map(v=>$b(
v).slice(-90).replace(/^-/,""))],h=v=>c.every(x=>(r.get(i(v,x))??a)===a),b=f.find(h)??`dir${s.size}-`;for(let v of c)r.set(i(b,v),a);s.set(a,b)}return s}function iZ(e){let t=new Set;for(let i of Z(e,({
record:r})=>Number(r.digits)).values()){if(i.length===1)continue;let r=[...new Set(i.map(({record:a})=>a.folder))].sort((a,c)=>bo(a)-bo(c)),[s="",o]=r;if(o)for(let a of r.slice(bo(s)<bo(o)?1:0))t.add(
a)}let n=new Map;for(let[i,r]of Z(t,s=>$b(xb(s)).slice(0,80)))for(let s of r){let o=r.length===1&&xb(s).length>0;n.set(s,o?i:$b(ve(s)).slice(-90).replace(/^-/,""))}return n}var eZ,BA,bo,xb,$b,WA=k(()=>{
"use strict";_e();Y();zt();ai();eZ=/^(?:docs?|adrs?|decisions|architecture|records|packages|apps|services|src)$/,BA=new WeakMap;bo=e=>e.split("/").length,xb=e=>ve(e).filter(t=>!eZ.test(t)),$b=e=>`${["\
dir",...e].slice(new RegExp("^\\p{L}","u").test(e[0]??"")?1:0).join("-")}-`});function KA(e,t){let n,i=o=>((n??=Z(e,be)).get(be(o))?.length??0)>1,r=o=>_b(o)===null||i(o),s=o=>!t.some(({record:a})=>a?.folder===o.record?.folder);return Object.values({inPlace:{keyOf:HA,sameWords:!0},
renamedOrMoved:{keyOf:_b,sameWords:!0},renumbered:{keyOf:zd,only:r,sameWords:!0},edited:{keyOf:HA},renumberedAndEdited:{keyOf:rZ,only:r},renumberedRenamedAndEdited:{keyOf:zd,only:r},renamedAndEdited:{
keyOf:be},movedAndEdited:{keyOf:_b,accepts:(o,a)=>s(o)||zd(o)===zd(a)}})}var HA,zd,rZ,_b,ZA=k(()=>{"use strict";_e();Oe();Y();HA=({path:e})=>e,zd=({title:e})=>ve(e).join(" "),rZ=({record:e})=>e?.slug||
null,_b=({record:e})=>e&&!e.date?String(Number(e.digits)):null});function Id(e,t){return new RegExp("^\\p{Lu}{3}","u").test(e)?t.toUpperCase():new RegExp("^\\p{Lu}","u").test(e)?t.charAt(0).toUpperCase()+t.slice(1):t}var GA=k(()=>{"use strict"});function Ld({record:e,path:t},n){if(!e)throw new Error(`${t} is no record.`);return go(n,e,e.settings.statuses)}function sZ(e,t,n,i){let r=Ld(e,t);if(r.name.markup!=="markdown")throw Sb(e,n);let s=r.outline.
text,o=JA(r,t,n,({word:l,deciding:u})=>{let[d,p]=[s.slice(l.start,l.end),s.slice(l.end,u.to)],m=s.slice(s.lastIndexOf(`
`,l.start)+1,l.start);if(l.date&&/^\s*[-*+] /.test(m)&&m.includes(l.date)){let b=m.replace(l.date,i)+Id(d,n)+(/^[*_]+/.exec(p)?.[0]??"");return{from:u.to,to:u.to,text:`
${b}`}}let f=l.date!==void 0||/[\p{L}\p{N}]/u.test(Pi(p).split(/\n| #/)[0]??""),h=Id(d,n)+(f&&l.meaning?`, formerly ${d.toLowerCase()}`:"");return{from:l.start,to:l.end,text:h}}),{outline:a,places:c}=Ld(
e,o);if(a.text.slice(c[0]?.word.start,c[0]?.word.end).toLowerCase()!==n)throw Sb(e,n);return o}function Sb({id:e,path:t,record:n},i){let[r,s]=[e??t,n?.markup==="rst"?"reStructuredText":"AsciiDoc"],o=n?.
markup==="markdown"?y("records.statusNotWritable",{id:r}):y("records.markupNotWritable",{id:r,markup:s});return new re(o,y("records.notWritable.hint",{path:t,word:i}),"id")}function oZ(e,t,n){let[i,r]=[
e,n].map(({parts:a})=>a.find(({name:c})=>c==="status")?.text);if(!r||r===i)return t;let s=Ld(e,t),{outline:o}=s;if(s.places.length===0&&s.name.markup!=="markdown")throw Sb(e,r);return JA(s,t,r,a=>{let{
from:c,to:l}=a.deciding,[u,d]=[o.text.slice(c,l),dc(o.text,a)];if(Un(o,c)<o.frontMatter)return{from:c,to:c+u.trimEnd().length,text:YA(r)};let p=a.statements[a.statements.indexOf(a.deciding)-1];return p&&
dc(o.text,{...a,deciding:p})===r?{from:p.to,to:l,text:""}:{from:c,to:l,text:u.includes(d)?u.replace(d,()=>r):r}})}function aZ(e,t,n){let i=Ld(e,t),{outline:r,name:s}=i,o=new RegExp(String.raw`(?<!\d)0*${Number(
s.digits)}(?!\d)`),a=p=>p.replace(o,m=>String(n).padStart(m.length,"0")),c=r.properties.filter(p=>p.line<r.frontMatter&&/^(?:id|title|adr|.*number|adrid)$/.test(p.name)),l=({from:p})=>[r.title?.index,
...c.map(({line:m})=>m)].includes(Un(r,p)),u=$d(i).filter(l).map(p=>({...p,text:a(r.text.slice(p.from,p.to))})),d=s.folder==="."?0:s.folder.length;return{path:e.path.slice(0,d)+a(e.path.slice(d)),text:Dh(
t,u.map(p=>Eb(r,p)))}}function Eb(e,{from:t,to:n,text:i}){let[r,s]=[Un(e,t),Un(e,n)+1],[o,a]=[e.text.slice(e.offsets[r],t),e.text.slice(n,(e.offsets[s]??0)-1)];return{start:r,end:s,lines:(o+i+a).split(
`
`)}}function JA({outline:e,places:t},n,i,r){let s=t.filter(({word:o},a)=>a===0||o.meaning).map(o=>Eb(e,r(o)));return Dh(n,s.length>0?s:[cZ(e,i)])}function cZ(e,t){let{lines:n,frontMatter:i,title:r,properties:s,
sections:o}=e,a=(m,...f)=>({start:m,end:m,lines:f}),c=m=>n[m]?.trim()?[""]:[],l=s.find(({name:m,value:f,where:h})=>m==="status"&&f===""&&h!=="body");if(l){let m=e.text.slice(0,l.from).trimEnd().length,
f=n[l.line]?.includes("|");return Eb(e,{from:m,to:f?l.to:l.from,text:` ${t}${f?" ":""}`})}let u=o.find(An);if(u){let m=Li(u.heading);return a(m,"",Id("Status",t),...c(m))}if(i>0)return a(i-1,`status: ${YA(
t)}`);let d=s.find(({where:m,line:f})=>m==="head"&&/^[-*+] /.test(n[f]??""));if(d)return a(d.line,`${n[d.line]?.charAt(0)??""} Status: ${t}`);let p=r?Li(r):0;return a(p,...r?[""]:[],`Status: ${t}`,...c(
p))}var VA,YA,XA=k(()=>{"use strict";GA();Ot();U();Y();_d();co();xc();kd();VA={withStatusWord:sZ,withStatusOf:oZ,withNumber:aZ};YA=e=>/[:#[\]"']/.test(e)?JSON.stringify(H(e)):e});var QA,eO=k(()=>{"use strict";U();qA();WA();ZA();xc();XA();QA={name:y("records.format.adr"),hasFields:!1,appendable:!1,filePerEntry:!0,parse:RA,gather:UA,difference:jA,matchPasses:KA,editInPlace:VA}});function Cb({text:e,parts:t}){let{lines:n,kinds:i}=Pe(e),r=t.findLast(({name:c})=>c!=="note")?.offset??0,s=Math.max(r,i.lastIndexOf("heading"),i.indexOf("text")),o=i.lastIndexOf("rule");if(o>s)return n.
slice(o);let a=i.lastIndexOf("blank")+1;return a>s&&lZ.test(n.slice(a).join(`
`).trim())?n.slice(a):[]}function Ab(e,t){let n=t.footer?Cb(e):[];if(n.length===0||!Nt(n.join(`
`),t.footer??""))return e;let i=e.text.split(`
`).slice(0,-n.length),r=e.parts.filter(({offset:s})=>s<i.length).map(s=>({...s,text:s.text.split(`
`,i.length-s.offset).join(`
`)}));return{...e,text:i.join(`
`),parts:r}}var lZ,Ob=k(()=>{"use strict";qt();es();lZ=/^(?:([*_])[^*_][^]*\1|<!--[^]*-->|<(sub|small)>[^]*<\/\2>)$/});function mZ(e,t){let[n,i]=[e.wrappers??"",t.wrappers??""];return n===i||i===""&&e.path!==t.path?[]:[{before:n,after:i,line:0}]}function fZ(e,t){let n=({heading:i,links:r})=>yr(`heading: ${Zg(i)}`,r);return Nt(
n(e),n(t))?e.date&&t.date&&e.date!==t.date?[{before:e.date,after:t.date,line:0}]:[]:[{before:e.heading,after:t.heading,line:0}]}function hZ({links:e},{links:t}){return[...new Set([...e?.keys()??[],...t?.
keys()??[]].filter(br))].flatMap(i=>{let[r="",s=""]=[e,t].map(o=>o?.has(i)?yr(`[${i}]: ${o.get(i)??""}`,o):"");return Nt(r,s)?[]:{before:r,after:s,line:0}})}function tO(e,t){let n=e.parts.findLast(({name:r})=>r===
"status"),i=e.text.split(`
`);return e.parts.flatMap(r=>{let{name:s,word:o,text:a,offset:c}=r;if(s==="heading"||s==="id"&&!t)return[];if(s==="status"&&(r===n||Er(mn(r))))return[];let l=o?uZ.exec(i[c]??"")?.[0].length??0:0,u=l>0?
a.replace(/(?<=\n) +/g,p=>p.slice(l)):a,d=yr(o?`${o}: ${Ja(u).replace(/^[ \t]+/,"")}`:u,e.links);return d.trim()===""?[]:{...r,markdown:d}})}function gZ(e,t){let n=i=>i.name==="paths"?H(vc(ss(i))?.join()??
"").normalize("NFC"):mn(i);return e.name==="paths"||e.name==="id"&&Me(mn(e))?n(e)===n(t)?[]:[{before:e.markdown,after:t.markdown,line:t.offset}]:ts(e.markdown,t.markdown).map(i=>({...i,line:t.offset+i.
line}))}var uZ,dZ,Tb,pZ,nO,Rb=k(()=>{"use strict";Zs();Ig();zt();pn();ld();jn();eo();Gg();es();Y();Ob();kc();bc();uZ=/^[ \t]*(?:(?:[-*+]|\d{1,9}[.)])[ \t]+)?/,dZ=100,Tb=e=>(t,n,{skipHeading:i=!1}={})=>{
let r=t.text===n.text&&pZ(t,n);if(r&&t.wrappers===n.wrappers&&t.date===n.date)return null;let s=r?[]:e(t,n);if(s.length>0&&(t.footer??n.footer)){let o=e(Ab(t,n),Ab(n,t));o.length<s.length&&(s=o)}return nc(
[...mZ(t,n),...i?[]:fZ(t,n),...s,...hZ(t,n).filter(({after:o})=>s.length===0||!n.text.includes(o))])},pZ=({links:e},{links:t})=>(e?.size??0)===(t?.size??0)&&[...e??[]].every(([n,i])=>t?.get(n)===i);nO=
Tb((e,t)=>{let n=e.key!==null&&e.key===t.key,[i,r]=[tO(e,n),tO(t,n)],s=l=>l.map(({word:u})=>u),o=Fn(s(i),s(r),{maxEditLength:dZ})??[{removed:!0,added:!1,count:i.length},{removed:!1,added:!0,count:r.length}],
a=l=>l.map(({markdown:u})=>u.trim()).join(`
`),c=[];return o.forEach(({added:l,removed:u,count:d},p)=>{let[m,f]=[l?[]:i.splice(0,d),u?[]:r.splice(0,d)],h=l&&o[p-1]?.removed?c.pop():void 0;l||u?c.push({before:h?.before??a(m),after:a(f),line:(f[0]??
r[0])?.offset??0}):m.forEach((b,v)=>c.push(...gZ(b,f[v]??b)))}),c})});function Md(e,{path:t,text:n},i,r){let s=Pe(n);if(s.tooDeep!==null)return gr(t,s.tooDeep);let o=r.contents[i.style]??=new Map,a=r.detach?structuredClone:b=>b,c=n.includes("]:")?a(SA(s)):null,l=ud(n)?Vg(
s):null,u={path:t,...i,entries:[],problems:[]},d=[],p=0;for(let{heading:b,end:v,date:x,group:E}of e.spans(s,r.headings)){let S=s.lines.slice(b.index,v).join(`
`),R=o.get(S);R||(R=a(e.parseEntry(s,b,v,S)),o.set(R.text,R));let L=Nb(R,u,b.index+1,v);E!==void 0&&([L.date,L.group]=[x??null,E]),c?.size&&(L.links=rC(S,c)),l&&(L.wrappers=a(l(b.index))),u.entries.push(
L),d.push({start:p,end:b.index}),p=v}if(d.push({start:p,end:s.lines.length}),!e.isLog(s,u.entries)){let b=e.unread(s,[{start:0,end:s.lines.length}]);return{...u,entries:[],problems:a(b)}}let m=u.entries.
at(-1),f=m&&Cb(m).join(`
`);if(f)for(let b of u.entries)b.footer=f;let h=d.flatMap(({start:b,end:v})=>$r(s,b,v).map(x=>({...x,offset:b+x.offset})));return{...u,problems:a([...h,...e.unread(s,d)])}}function Nb(e,{path:t,style:n,
order:i,archived:r},s,o){let{text:a,heading:c,id:l,key:u,date:d,kind:p,title:m,why:f,expect:h,review:b,cancelIf:v,paths:x}=e,{status:E,supersededBy:S,parts:R,problems:L,joined:B}=e;return{text:a,heading:c,
id:l,key:u,date:d,kind:p,title:m,why:f,expect:h,review:b,cancelIf:v,paths:x,status:E,supersededBy:S,parts:R,problems:L,joined:B,path:t,style:n,order:i,archived:r,line:s,endLine:o}}var Pd,yo=k(()=>{"us\
e strict";wb();_r();eo();qt();oc();Ob();Pd=(e=!1)=>({contents:{},headings:new Map,detach:e})});var Dd,zb=k(()=>{"use strict";U();Rb();kc();yo();Dd={name:y("records.format.fields"),hasFields:!0,appendable:!0,filePerEntry:!1,parse:(e,t,n)=>Md(OA,e,t,n),difference:nO}});function $c(e){if(mo(e)){let{date:c,kind:l,title:u}=Od(e);return{date:c,kind:l,title:Ie(u.replace(/^UTC\b/,""),Ib),dated:"first"}}let t=tt(H(e)),n=ur(t),i={date:null,kind:null,title:t,dated:null};if(!n)
return i;let[r,s]=[t.slice(0,n.start),t.slice(n.end).replace(bZ,"")];if(yZ.test(r)){let c=Ie(s.replace(/^[*_)\]]{1,4}/,""),Ib);return{date:n.date,kind:null,title:c,dated:"first"}}let o=Ie(r.replace(/[*_([]{1,4}$/,
""),Ib);return r.length-o.length>1&&!/[\p{L}\p{N}]/u.test(s)?{date:n.date,kind:null,title:o,dated:"last"}:i}var Ib,bZ,yZ,Lb=k(()=>{"use strict";Ze();jn();Y();fo();Ib=" :,|\xB7\u2022-\u2013\u2014",bZ=/^(?:T|,? )\d\d?[:-]\d\d[\d:.+Z-]{0,16}(?: ?(?:[AP]M|UTC))?/i,
yZ=new RegExp("^\\P{L}*(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?|decision|keputusan)?\\P{L}*$","iu")});function iO(e,t){let{lines:n,kinds:i}=e,r=e.headings.filter(s=>!s.underlined||$c(s.text).dated==="first"||!vb(e,s));return r.map((s,o)=>{let a=t.get(s.text);if(!a){let h=structuredClone(s.text);t.set(
h,a=$c(h))}let{date:c,title:l,dated:u}=a,[d,p]=[s.index+(s.underlined?2:1),r[o+1]?.index??n.length],m=d;for(;m<p&&(i[m]==="blank"||i[m]==="rule");)m+=1;let f={heading:s,date:c,title:l,dated:u,bare:m===
p,signed:u==="first",hasReason:!1};if(f.signed||vZ.test(s.text))return f;for(let h=m;h<p;h+=1){let b=i[h]==="text"?n[h]??"":"",v=h<m+kZ?wZ.exec(b):null;v?.[1]&&(f.date??=Tt(b)),v&&(!v[1]||/\d{4}/.test(
b))&&(f.signed=!0),f.hasReason||=at(b)?.name==="why"}return f})}var wZ,vZ,kZ,rO=k(()=>{"use strict";Ze();Nd();pn();Lb();wZ=/^\s{0,3}(?:[-*+] )?[*_]{0,2}(?:(date|tanggal)|by|author|oleh)[*_]{0,2}\s?:/i,
vZ=/YYYY|^\W{0,4}(?:template|format|example)\W{0,4}$/i,kZ=6});function sO(e,t){let n=iO(e,t),i=[],r=[],s,o="";for(let[a,c]of n.entries()){let{heading:l,dated:u,bare:d,signed:p}=c,m=n[a+1],f=m&&m.heading.level>l.level?m:void 0,b=u==="first"&&!c.title&&d&&f!==void 0&&
!xZ.test(f.title)||f?.signed===!0&&(d||!(p||c.hasReason)),v=s!==void 0&&l.level>s.heading.level,x=l.level<=_Z&&(b?d||u!==null:p);if(!v||x){let E=r.length;for(;(r.at(-1)?.heading.level??0)>=l.level;)r.
pop();let S=r.at(-1),R=c.date??(S?.dated==="first"&&!S.title?S.date:null),L=a===0&&l.level===1&&u!=="first",B=!b&&!L&&(p||c.hasReason||(u??R)!==null);B||r.push(c),(!B||r.length!==E)&&(o=r.flatMap(SZ).
join(`
`)),s=B?{heading:l,end:0,date:R,group:o}:void 0,s&&i.push(s)}s&&(!d||!f?.signed||s.end===0)&&(s.end=m?.heading.index??e.lines.length)}for(let a of i)a.end=Rd(e,a.heading,a.end);return i}var xZ,$Z,_Z,SZ,
oO=k(()=>{"use strict";Ze();Nd();rO();xZ=/^\W{0,4}(?:context|background|problem|decisions?|what|why|summary|rationale|konteks|keputusan)\W{0,4}$/i,$Z=/^(?:Q\d )?\d{4}(?:\W?[QW]\d\d?)?$/i,_Z=3;SZ=({dated:e,
title:t})=>e!==null||mt(t)||$Z.test(t)?[]:t});function AZ(e,t,n,i){let r=gc(e,t,n),s=OZ(e,t,r)??TZ(e,t,n),o=r.map(c=>c.name==="status"&&c!==s?{...c,name:"note"}:c);s&&!r.includes(s)&&o.push(s);let a=kb(o,i,$c(t.text));return{...a,why:a.why?.split(
EZ)[0]?.trim()??null,status:a.status??HC(mn(s))??"active",problems:$r(e,t.index,n)}}function OZ({lines:e,kinds:t},n,i){let r=i.filter(({name:l})=>l==="status"),s=n.index+(r.at(-1)?.offset??0),o=(l,u=e[l]??
"")=>t[l]==="blank"||t[l]==="text"&&(cO.test(u)||t[l-1]==="text"&&!jd.test(u)),a=n.index+(n.underlined?2:1);for(;a<=s&&o(a);)a+=1;let c=t.slice(n.index+1,s).indexOf("heading");return r.slice(0,CZ).find(
l=>{let[u,d]=[n.index+l.offset,mn(l)],p=e[u]??"",m=/Status|STATUS|[*_]status/.test(p.slice(0,at(p)?.end)),f=gd(d)||Er(d)!==null,h=t[u-1]!=="text";if(/^\s{2,}/.test(p)&&jd.test(p)||c>=0&&l.offset>c&&r.
length>1)return!1;if(u<a)return f||m||h;if(!jd.test(p))return f?m||h:m&&/^[*_]/.test(p);let b=e.slice(n.index,u).findLast(v=>v.trim()&&!jd.test(v));return f&&m&&!b?.trimEnd().endsWith(":")})}function TZ({
lines:e,kinds:t},n,i){let r=t.indexOf("text",n.index+1),s=r<i&&e[r]||"",o=s.includes("Status")&&cO.test(s)&&Pb.exec(s)?.[1];return o?{name:"status",word:"status",text:o,offset:r-n.index}:void 0}function RZ({
lines:e,kinds:t,headings:n},i){let r=new Map(n.map(({index:s,level:o})=>[s,o]));return i.flatMap(({start:s,end:o},a)=>{let c=Array.from({length:o-s},(f,h)=>s+h),l=c.filter(f=>(r.get(f)??0)>1),u=l.find(
(f,h)=>{let[b="",v]=[e[f],l[h+1]??o],x=e.slice(f+1,v).filter((R,L)=>t[f+1+L]==="text"),E=(r.get(v)??0)>(r.get(f)??0);return x.length===0||E||Ad.test([b,...x].join(`
`))?!1:a>0&&a<i.length-1||lr(b)||x.some(R=>at(R)?.name==="status")}),d=c.filter(f=>t[f]==="text"&&NZ(e[f]??"")),p=i.length===1||d.filter(f=>!e[f]?.includes("](#")).length>2,m=u??(p?d[0]:void 0);return m===
void 0?[]:Ed("free",e[m]??"",m)})}function NZ(e){let t=e.slice(0,60),n=ur(t);return n!==null&&!new RegExp("\\p{L}","u").test(t.slice(0,n.start))&&new RegExp("\\p{L}","u").test(e.slice(n.end))}var aO,EZ,
cO,Pb,CZ,jd,Mb=k(()=>{"use strict";Ze();_r();pn();xr();fo();kc();bc();Lb();oO();aO={spans:sO,parseEntry:AZ,isLog:()=>!0,unread:RZ},EZ=/\n(?:[-*] )?\*\*[^*\n]{1,40}(?::\*\*|\*\*:)/,cO=new RegExp("^\\s{0\
,3}(?:[-*+] )?[*_]{0,2}\\p{L}[\\p{L} ]{0,24}[*_]{0,2}:[*_]{0,2}\\s+\\S","u"),Pb=/\s[·•|—]\s+[*_]{0,2}Status[*_]{0,2}:[*_]{0,2}([^·•|]{1,200})/,CZ=20,jd=/^\s*(?:[-*+•]|\d{1,9}[.)])\s/});function Db({text:e,links:t},n=[]){let i=e.split(`
`);i.fill("",0,e.trimStart().startsWith("#")?1:2);for(let r of n){if(!r)continue;let s=i[r.offset]??"";r.name==="status"&&at(s)?.name!=="status"?i[r.offset]=s.replace(Pb,""):i.fill("",r.offset,r.offset+
r.text.split(`
`).length)}return yr(i.join(`
`),t)}function IZ(e,t){let[n,i]=[jb(e),jb(t)],[r,s]=[lO(n),lO(i)],o=qn(t)&&e.status!==t.status;if(Nt(r,s)||o&&s.startsWith(r))return[];let a=c=>c?`${c.word}: ${c.text.trim()}`:"";return[{before:a(n),after:a(
i),line:i?.offset??0}]}function lO(e){let t=mn(e);return Er(t)?"":KC(gd(t)?t:t.replace(zZ,"accepted")).replace(/^(?:(?!-\d)[\s\p{P}])+/u,"")}var zZ,jb,uO,dO=k(()=>{"use strict";Oe();pn();ld();eo();es();
xr();Rb();bc();Mb();zZ=new RegExp("\\p{L}+(?: \\p{L}+(?! ?\\p{L}))?","u"),jb=e=>e.parts.find(({name:t})=>t==="status");uO=Tb((e,t)=>{if(ts(Db(e),Db(t)).length===0)return[];let n=s=>s.key&&e.key!==t.key&&
s.parts[1]?.name==="id"?s.parts[1]:void 0,[i="",r=""]=[e,t].map(s=>Db(s,[jb(s),n(s)]));return[...IZ(e,t),...ts(i,r)]})});var Fd,Fb=k(()=>{"use strict";U();dO();Mb();yo();Fd={name:y("records.format.free"),hasFields:!1,appendable:!1,filePerEntry:!1,parse:(e,t,n)=>Md(aO,e,t,n),difference:uO}});var LZ,J,Ue=k(()=>{"use strict";eO();zb();Fb();LZ={fields:Dd,free:Fd,adr:QA},J=({style:e})=>LZ[e]});function qd(e,t){let n=i=>H(i.text.replace(wA,""));return n(e)===n(t)}var os,It,wo,Hn=k(()=>{"use strict";Ue();Y();zt();pn();os=(e,t,n)=>J(t).difference(e,t,n),It=(e,t)=>os(e,t)===null,wo=(e,t)=>e.status===
t.status&&Me(e.supersededBy??"")===Me(t.supersededBy??"")});function Bd(e,t){let{start:n}=dr(e,t,pO),i={earlier:new Map,gone:e.slice(n),added:t.slice(n)};t.slice(0,n).forEach((s,o)=>i.earlier.set(s,e[o]??s)),mO(i,{keyOf:({text:s})=>s,accepts:pO});let r=s=>J(s).
matchPasses??MZ;for(let s of new Set(i.gone.map(r)))for(let o of s(e,t))mO(i,{...o,keyOf:a=>r(a)===s?o.keyOf(a):null});return i}function MZ(e){let t,n=({key:i})=>((t??=Z(e,qb)).get(i)?.length??0)>1;return Object.
values({movedOrReformatted:{keyOf:qb,sameWords:!0},givenAFreshId:{keyOf:Bb,only:i=>_c(i)||n(i),accepts:(i,r)=>_c(i)||!_c(r),sameWords:!0},editedBelowItsHeading:{keyOf:i=>i.key&&`${i.key} ${Bb(i)}`},edited:{
keyOf:qb},editedWithNoId:{keyOf:Bb,only:_c},retitledWithNoId:{keyOf:PZ,only:_c,accepts:(i,r)=>!J(r).difference(i,r,{skipHeading:!0})}})}function mO(e,{keyOf:t,only:n,sameWords:i,accepts:r}){let s=n?e.
gone.filter(n):e.gone;if(s.length===0||e.added.length===0)return;let o=Z(s,t),a=new Set;e.added=e.added.filter(c=>{let l=t(c),u=(l===null?void 0:o.get(l))??[],d=u.findIndex(m=>(r?.(m,c)??!0)&&(!i||It(
m,c))),[p]=d<0?[]:u.splice(d,1);return p?(e.earlier.set(c,p),a.add(p),!1):!0}),e.gone=e.gone.filter(c=>!a.has(c))}var pO,qb,_c,Bb,PZ,Ub=k(()=>{"use strict";_e();Ue();Y();Hn();pO=(e,t)=>e?.text===t?.text&&
e?.path===t?.path&&e?.date===t?.date;qb=({key:e})=>e,_c=({key:e})=>e===null,Bb=({heading:e})=>ve(e).join(" "),PZ=({text:e})=>ve(e.slice(e.indexOf(`
`)+1||1/0)).join(" ")||null});function fO({afterMerge:e,before:t,after:n,tip:i},r){let s={reworded:[],restated:[],lost:[],doubled:[]};if(!e)return s;let{earlier:o,added:a,gone:c}=Bd(i.entries,e.decisions.entries),l=Z(n.entries,be),
u=f=>l.get(be(f))??[];for(let f of e.decisions.entries){let h=[o.get(f)??[],u(f)].flat(),[b]=h;if(!b||dt(b))continue;let v=h.some(x=>It(x,f))?null:os(b,f);v?s.reworded.push({entry:f,difference:v}):h.some(
x=>wo(x,f))||s.restated.push(f)}if(!e.clean||e.decisions.unreadable.length>0)return s;let d=new Set(r.map(be));s.lost=c.filter(f=>!d.has(be(f))&&!dt(f));let[p,m]=[Z(i.entries,({key:f})=>f),Z(t.entries,
({key:f})=>f)];return s.doubled=a.filter(f=>{let h=J(f).filePerEntry?[]:p.get(f.key??"")??[],b=h.some(v=>It(v,f))||m.has(f.key??"");return h.length>0&&b&&u(f).length<=1}),s}var hO=k(()=>{"use strict";
_e();Ue();Hn();Oe();Ub()});function Ud(e){let{before:t,after:n,tip:i,origins:r,everDecided:s}=e,o=Bd(t.entries,n.entries),a,c=x=>(a??=new Set(n.entries.map(E=>E.path))).has(x),l=(x,E)=>J(E).difference(x,E,{isEntryFile:c}),u,d=x=>{
let E=o.earlier.get(x),S=(u??=Z(t.entries,be)).get(be(x))??[];return!!E&&S.some(R=>R!==E&&It(R,x))},p=(x,E)=>!l(x,E)&&!d(E),m=Z(i===t?[]:i.entries,be),f=x=>m.get(be(x))?.some(E=>p(E,x))??!1,h=x=>{let E=r?.
get(be(x));return E&&p(E.entry,x)?E:void 0},b=x=>!dt(x)||(s?.has(x.path)??!1),v=o.added.filter(x=>!f(x)&&!h(x));return{...e,...o,fresh:v,isOnTip:f,repaired:h,isFrozen:b,difference:l,mergeDamage:fO(e,o.
gone)}}var Wd,li,vo,On=k(()=>{"use strict";_e();Ue();Hn();Oe();Ub();hO();Wd=e=>e[0]?.order==="newest-first"?e.toReversed():e,li=({fresh:e})=>e.filter(t=>J(t).hasFields&&!t.joined),vo=({after:e,earlier:t},n)=>e.
entries.filter(i=>{if(!n(i,"after"))return!1;let r=t.get(i);return!r||!n(r,"before")})});var Wb,Hb,gO,bO,yO,wO=k(()=>{"use strict";Ri();Wb=le(`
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
`),Hb=le(`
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
`),gO=[/(?:pay|pays|paying|paid) (?:off|for itself)|(?:move|moves|moving|moved) (?:on|forward)|trade offs?/,/(?:end|ends|ending|ended) up|(?:play|plays|played|crop|crops|cropped) (?:out|up)|(?:come|comes|came) to light/,
/(?:in )?due course|of course|change course|down the (?:line|road)|(?:long|short|near) term|in the event/,/cross that bridge|out of date|what comes next|second thoughts?|status quo|(?:live|lives|living) up|to maintain/,
/costs? (?:outweighs?|exceeds?)(?= (?:the )?benefits?)|(?:worth|outweighs?) the costs?|(?:the|our) numbers/,/(?<=thing |things |stuff |it )(?:breaks?|broke|hurts?)|(?<=wrong |bad |right )move|^cancel(?:led|ed)?/],
bO=[/new (?:team|market|management|leadership)|(?:another|other) (?:team|market)|(?:review|project) (?:is|fails|stops)/,/data (?:is|was|gets) lost|masa berlaku(?:nya)?|pekerjaan|penilaian|pemilihan|pemasaran/],
yO=le(`
  na tbd tba tbc todo fixme wip none nil null nothing never no nope nada undefined unknown undecided unspecified empty
  blank pending later placeholder idk dunno permanent forever not-applicable not-yet not-sure not-set not-known
  not-decided not-specified not-defined none-yet nothing-yet no-idea do-not-know to-be-determined to-be-decided
  to-be-defined to-be-confirmed to-be-announced to-be-added to-be-done fill-in fill-me-in fill-this-in fill-in-later
  no-condition never-ever lorem-ipsum
  tidak tidak-ada tak-ada tdk-ada gak-ada ga-ada nggak-ada enggak-ada tiada belum belum-ada belum-tahu tidak-tahu
  belum-ditentukan belum-diisi belum-diputuskan akan-ditentukan tidak-pernah tak-pernah tidak-akan tidak-akan-pernah
  tidak-berlaku kosong nihil nanti menyusul selamanya
`)});function UZ(e){let t=e.replace(/(?:nya|lah|pun)$/,"");return t.startsWith("pe")&&!t.endsWith("an")?Hb.has(t):[e,t,t.replace(/kan$/,""),t.replace(/an$/,""),t.replace(/i$/,"")].flatMap(n=>[n,...jZ.map(([
i,r])=>n.replace(i,r))]).some(n=>Hb.has(n)&&(n===e||n.length>2))}function Kb(e){return e.normalize("NFKC").toLowerCase().replace(/\b(?:can|won|shan)['’]t\b|n['’]t\b/g," not").replace(/['’](?:s|re|ve|ll|d|m)\b/g,
"").replace(new RegExp("\\bre-(?=\\p{L})","gu"),"re").match(/[\p{L}\p{N}]+/gu)??[]}function xO(e){if(e.length>vO||/[`<>=%$€£#@]|:\/\//.test(e))return!1;let t=Kb(e).join(" ");return t===""||qZ.test(
t)||WZ(e)?!1:Kb(t.replace(FZ," ")).every(n=>BZ(n)||UZ(n))}function ko(e){if(!/[\p{L}\p{N}]/u.test(e))return!0;if(e.length>vO)return!1;let t=Kb(e).join(""),n=e.replace(/[*_`~\\]/g,"").replace(/^\s+|[\s.!]+$/g,
"");return HZ.has(t)||/^x+$/.test(t)||KZ.test(n)}var vO,DZ,jZ,kO,FZ,qZ,BZ,WZ,HZ,KZ,Hd=k(()=>{"use strict";wO();vO=400,DZ=[[/(?<=...)(?:es|ed|ing|ly)$/,""],[/(?<=...)s$|(?<=..e)d$/,""],[/(?<=..)ing$/,"\
e"],[/i(?:es|ed|ly)$/,"y"],[/(.)\1(?:ed|ing)$/,"$1"],[/ally$/,""],[/ly$/,"le"]],jZ=[[/^(?:di|ke|se|ber|be|ter|per|pe|me)/,""],[/^(?:mem|di)per/,""],[/^[mp]e(?:ng|m|n)/,""],[/^[mp]eng/,"k"],[/^[mp]eny/,
"s"],[/^[mp]em/,"p"],[/^[mp]en/,"t"],[/^keber|^keter|^ketidak/,""]],kO=(e,t="")=>new RegExp(`\\b(?:${e.map(n=>n.source).join("|")})\\b`,t),FZ=kO(gO,"g"),qZ=kO(bO),BZ=e=>Wb.has(e)||DZ.some(([t,n])=>Wb.
has(e.replace(t,n)));WZ=e=>new RegExp("\\p{Ll} \\p{Lu}\\p{L}","u").test(e)&&new RegExp("(?:^| )\\p{Ll}{2}","u").test(e),HZ=new Set([...yO].map(e=>e.replaceAll("-",""))),KZ=/^(?:<(?![a-z]+:\/\/|[\s\d=])[^<>]*>|\{\{[^{}]*\}\}|<!--[^<>]*-->)$/i});var $O,_O=k(()=>{"use strict";On();Oe();Hd();ge();wc();U();Y();$O=K({id:"decision-cancel-if",level:"error",about:"A new entry has no cancel condition, or only a placeholder.",needs:["decisions"],modes:[
"change","all","write"],*check({decisions:e}){for(let t of li(e)){let[n,i]=[pe(t),t.cancelIf];i!==null&&!ko(i)||(yield{...ue(t,Le(t,"cancelIf")),message:i===null?y("logs.noCondition",{name:n}):y("logs\
.placeholderCondition",{name:n,condition:te(i)}),hint:Td(t)})}}})});function ZZ({gone:e,before:t,after:n,tip:i,earlier:r,isFrozen:s}){if(e.length===0)return[];let o=new Set(n.unreadable.map(({path:u})=>u)),a=i===t||i.unreadable.length>0?null:new Set(i.entries.map(be)),
c=Z(n.entries,be),l=u=>c.get(be(u))?.some(d=>{let p=r.get(d);return(It(u,d)||J(u).filePerEntry&&!!p&&GZ(u,p))&&s(p??d)});return e.filter(u=>!o.has(u.path)&&(a?.has(be(u))??!0)).filter(u=>s(u)&&!l(u))}
function EO(e,t){let[n,i]=[ve(e),ve(t)],r=Z(n,s=>s);return 2*i.filter(s=>r.get(s)?.pop()).length/(n.length+i.length)}var CO,SO,GZ,AO=k(()=>{"use strict";_e();Hn();Oe();ge();Ue();U();Y();CO=K({id:"deci\
sion-deleted",level:"error",about:"An old entry is in no log or archive. Fencing it, commenting it out, changing its id or dropping its log from the config all count.",needs:["decisions"],modes:["chan\
ge","history","write"],*check({decisions:e},{mode:t}){for(let n of ZZ(e)){let[{id:i,title:r},{filePerEntry:s}]=[n,J(n)],o=i?`${i} (${Fa(r)})`:pe(n),a=s?"decision.deletedRecord.hint":"decision.deleted.\
hint";yield{...ue(n),message:y(s?"decision.deletedRecord":"decision.deleted",{name:o}),hint:_n(y(t==="history"?"decision.pastRewrite.hint":a,{id:i}),dt(n)&&y("decision.onceDecided.hint"),n.unnamed&&y(
"decision.unnamed.hint",{path:Cn(n)}))}}for(let[n,i]of t==="change"?e.earlier:[])!n.unnamed||i.unnamed||dt(i)||(yield{...ue(n),message:y("decision.movedOut",{name:pe(i),path:n.path}),hint:y("decision.\
movedOut.hint",{path:Cn(n)})});for(let n of e.mergeDamage.lost){let i=pe(n);yield{...ue(n),message:y("decision.mergeLoses",{name:i}),hint:y("decision.merge.hint")}}}});SO=.8,GZ=(e,t)=>EO(e.title,t.title)>=
SO&&EO(e.text,t.text)>=SO});function*VZ({before:e,after:t,tip:n,earlier:i,isOnTip:r}){let s=new Set(t.entries.filter(d=>d.key!==null&&!OO(d,i.get(d)))),o=new Set([...s].map(be)),a=d=>d.key!==null&&o.has(be(d))?be(d):null,[c,l]=[
Z(t.entries,a),Z(n===e?[]:n.entries,a)],u=new Map([...c].map(([d,p])=>[d,p.find(m=>!s.has(m))??p[0]]));for(let d of s){let p=u.get(be(d)),m=r(d)?void 0:l.get(be(d))?.[0],f=p===d?m:p,[h,b]=[i.get(d),f&&
i.get(f)],v=h?.record&&h.record.folder!==d.record?.folder&&OO(h,b);f&&!v&&(yield{entry:d,holder:f,onBase:f===m})}}var TO,OO,RO=k(()=>{"use strict";_e();Hn();Oe();zt();ge();Ue();U();TO=K({id:"decision-\
duplicate-id",level:"error",about:"The change gives an id a second entry. Archives count, and so do ids that the target branch has taken in the meantime.",needs:["decisions"],modes:["change","all","hi\
story","write"],*check({decisions:e},{mode:t}){let n;for(let{entry:i,holder:r,onBase:s}of VZ(e)){n??=mA([...e.after.entries,...e.tip.entries].flatMap(({id:l})=>l??[]));let[o,a]=[n(i.id??""),It(r,i)],c=J(
i).filePerEntry?y("decision.doubledRecord.hint",{number:o.split("-").at(-1)??"",mayBeCopy:a}):y("decision.doubled.hint",{id:o,mayBeCopy:a});yield{...ue(i,Le(i,"id")),message:y("decision.doubled",{name:pe(
i),place:`${r.path}:${r.line}`,onBase:s}),hint:t==="history"?y("decision.pastDoubled.hint"):c,advisory:!!i.unnamed||r.unnamed}}for(let i of e.mergeDamage.doubled){let r=pe(i);yield{...ue(i),message:y(
"decision.mergeDoubles",{name:r}),hint:y("decision.merge.hint")}}}}),OO=(e,t)=>t===e||t!==void 0&&be(t)===be(e)});function*Kd(e){for(let[t,n]of e.earlier){if(!e.isFrozen(n)||t.joined&&!n.joined)continue;let i=e.difference(n,t);if(!i||e.isOnTip(t)||e.repaired(t))continue;let r=J(t).hasFields&&qd(n,t),s=r&&t.parts.
length<n.parts.length;(!r||s||!n.joined&&t.problems.length<=n.problems.length)&&(yield{entry:t,difference:i,joined:s})}}var Zb=k(()=>{"use strict";Ue();Hn()});function YZ({id:e},t){let n=y(J(t).filePerEntry?"decision.editedRecord.hint":"decision.edited.hint",{id:e}),i=[t.record?.settings.amendments&&y("decision.amend.hint"),dt(t)&&y("decision.onceDecided.hi\
nt"),t.unnamed&&y("decision.unnamed.hint",{path:Cn(t)})];return i.some(Boolean)?_n(n,...i):n}function NO(e,t,n=i=>i){let[i,r]=[pe(e),Gs(t.before,t.after)];return{...ue(e,t.offset),message:n(td(i,r)),edit:{
...r,headline:n(y("check.edited",{name:i}))}}}function*JZ({earlier:e}){for(let[t,n]of e){let i=t.joined&&!n.joined&&!qd(n,t)&&os(n,t);i&&(yield{entry:t,difference:i})}}var zO,IO=k(()=>{"use strict";Hn();
Zb();Oe();ge();nd();Ue();U();zO=K({id:"decision-edited",level:"error",about:"An old entry changed in more than its status, or a merge with the target branch would give it a status that neither side ch\
ose.",needs:["decisions"],modes:["change","history","write"],*check({decisions:e},{mode:t}){let n=[...Kd(e)].filter(({joined:s})=>!s);for(let{entry:s,difference:o}of t==="history"?[...n,...JZ(e)]:n){let a=e.
earlier.get(s)??s,c=a.living?"decision.living.hint":o.advisory&&"decision.relinked.hint";yield{...NO(s,o),hint:c?y(c):t==="history"?y("decision.pastRewrite.hint",{id:s.id}):YZ(s,a),advisory:!!c||a.unnamed}}
let i=y("decision.merge.hint"),r=s=>y("check.afterMerge",{what:s});for(let{entry:s,difference:o}of e.mergeDamage.reworded)yield{...NO(s,o,r),hint:i,advisory:[o.advisory,s.living,s.unnamed].some(Boolean)};
for(let s of e.mergeDamage.restated){let o={name:pe(s),status:fr(s)};yield{...ue(s,Le(s,"status")),message:y("decision.mergeRestates",o),hint:i}}}})});var LO,Gb,PO=k(()=>{"use strict";Zb();Oe();_r();ge();LO=K({id:"decision-format",level:"error",about:"A new entry lacks its date, id, reason or status, has a value that cannot be read, a field twice, f\
ields run together, conflict markers, or an open fence or comment. Also when a change brings one of these into an old entry.",needs:["decisions"],modes:["change","all","write"],*check({decisions:e}){let{
fresh:t,earlier:n,before:i,after:r,repaired:s}=e;for(let{entry:a,difference:c,joined:l}of Kd(e))l&&(yield Gb(a,{...Sd,offset:c.offset}));for(let a of t)for(let c of a.problems)yield Gb(a,c);for(let[a,
c]of n){if(a.problems.length===0)continue;let l=[...c.problems,...s(a)?.entry.problems??[]];for(let u of is(a.problems,l))yield Gb(a,u)}let o=new Map(i.logs.map(a=>[a.path,a.problems]));for(let{path:a,
problems:c,unnamed:l}of r.logs)for(let u of is(c,o.get(a)))yield{path:a,line:u.offset+1,advisory:l,...fc(u)}}}),Gb=(e,t)=>({...ue(e,t.offset),...fc(t,pe(e))})});var XZ,MO,DO=k(()=>{"use strict";On();Oe();ge();Ue();U();XZ=e=>e.status==="active"&&e.archived&&J(e).hasFields,MO=K({id:"decision-hidden",level:"error",about:"An active entry is put in an archive, and\
 no rulebook cites it.",needs:["decisions"],modes:["change","all","write"],check:({decisions:e})=>vo(e,XZ).filter(({key:t})=>!e.rulebook.after.has(t??"")).map(t=>({...ue(t,Le(t,"status")),message:y("d\
ecision.hidden",{name:pe(t)}),hint:y("decision.hidden.hint")}))})});function*QZ(e,t){let{date:n,expect:i,review:r,parts:s}=e,[o,a]=[pe(e),ue(e,0)],c=l=>({field:po(l,Sr(s))});i===null&&(yield{...a,message:y("decision.noExpectation",{name:o}),hint:yc(e,"expect")??y("dec\
ision.noExpectation.hint",c("expect"))}),r===null&&!s.some(l=>l.name==="review"&&l.text.trim())&&(yield{...a,message:y("decision.noReview",{name:o}),hint:yc(e,"review")??y("decision.noReview.hint",c("\
review"))}),r&&n&&r<wg(n)&&(yield{...ue(e,Le(e,"review")),message:y("decision.reviewTooEarly",{name:o,review:r}),hint:y("decision.reviewTooEarly.hint")}),n&&n>ZS(t,1)&&(yield{...a,message:y("decision.\
futureDate",{name:o,date:n}),hint:y("decision.futureDate.hint")})}function*eG({fresh:e,after:t}){let n=e.filter(r=>J(r).filePerEntry&&dn(r)&&r.review===null);if(n.length===0)return;let i=new Set(t.entries.
filter(({review:r})=>r).map(Cn));for(let r of n){let[s,o]=[pe(r),te(r.record?.statedReview??"")];!o&&!i.has(Cn(r))||(yield{...ue(r),message:o?y("decision.unreadableReview",{name:s,stated:o}):y("decisi\
on.noReview",{name:s}),hint:y("decision.recordReview.hint"),advisory:!0})}}var jO,FO=k(()=>{"use strict";Ze();On();Oe();pn();ge();wc();Ue();U();Y();jO=K({id:"decision-incomplete",level:"warning",about:"\
A new entry has no expectation or review month, is to be reviewed before its date, or is dated later than tomorrow.",needs:["decisions"],modes:["change","all","write"],*check({decisions:e},{today:t}){
for(let n of li(e))yield*QZ(n,t);yield*eG(e)}})});var qO,BO=k(()=>{"use strict";On();Oe();ge();Ue();U();qO=K({id:"decision-not-archived",level:"warning",about:"An entry has ended and is still in the log.",needs:["decisions"],modes:["change","all","wr\
ite"],check:({decisions:e})=>vo(e,t=>qn(t)&&!t.archived&&J(t).hasFields).map(t=>({...ue(t,Le(t,"status")),message:y("decision.notArchived",{name:pe(t),status:fr(t)}),hint:y("decision.notArchived.hint")}))})});function tG(e,t){let n=Wd(e.entries),i=e.order==="newest-first",r=l=>t.earlier.get(l)?.archived===!1,s=[...Z(n,({group:l})=>l).values()],o=s.flatMap(l=>{let u=l.findLastIndex(r),d=l[u];return d?l.slice(
0,u).filter(p=>!t.earlier.has(p)&&!t.isOnTip(p)&&!UO(p,n,t)).map(p=>({...ue(p),message:y("decision.early",{name:pe(p),older:pe(d),newestFirst:i}),hint:y("decision.early.hint",{newestFirst:i,grouped:s.
length>1})})):[]}),a=l=>(t.earlier.get(l)?.line??0)*(i?-1:1),c=[...Z(n.filter(r),l=>t.earlier.get(l)?.path).values()].flatMap(l=>nG(l,a)).filter(l=>!UO(l,n,t)).map(l=>({...ue(l),message:y("decision.mo\
ved",{name:pe(l)}),hint:y("decision.moved.hint")}));return[...o,...c]}function UO(e,t,n){let i=n.repaired(e);if(!i)return!1;let r=t.indexOf(e),s=!n.earlier.has(e);return!t.slice(r+1).some(i.isOlder)&&
(s||t.slice(0,r).every(i.isOlder))}function nG(e,t){if(e.every((r,s)=>s===0||t(e[s-1]??r)<t(r)))return[];let n=[];for(let r of e){let s=t(r),[o,a]=[0,n.length];for(;o<a;){let c=o+a>>1;(n[c]?.rank??0)<
s?o=c+1:a=c}n[o]={item:r,rank:s,previous:n[o-1]}}let i=new Set;for(let r=n.at(-1);r;r=r.previous)i.add(r.item);return e.filter(r=>!i.has(r))}var WO,HO=k(()=>{"use strict";_e();On();Oe();ge();Ue();U();
WO=K({id:"decision-order",level:"error",about:"A new entry stands above an old one, or old ones changed places. Archives may have any order.",needs:["decisions"],modes:["change","history","write"],check({
decisions:e},{mode:t}){let i=e.after.logs.filter(r=>!r.archived&&!J(r).filePerEntry).flatMap(r=>tG(r,e));return t==="history"?i.map(r=>({...r,hint:y("decision.pastOrder.hint")})):i}})});var iG,KO,ZO=k(()=>{"use strict";On();Oe();ge();Ue();U();iG=(e,t)=>dn(e)&&J(e).hasFields&&t.has(e.key??""),KO=K({id:"decision-read-twice",level:"warning",about:"An entry is active in a log and cited i\
n the rulebook.",needs:["decisions"],modes:["change","all","write"],check:({decisions:e})=>vo(e,(t,n)=>iG(t,e.rulebook[n])).map(t=>({...ue(t,Le(t,"status")),message:y("decision.readTwice",{name:pe(t)}),
hint:y("decision.readTwice.hint")}))})});var GO,VO=k(()=>{"use strict";Oe();ge();U();GO=K({id:"decision-reopened",level:"warning",about:"An entry that had ended is active again, or a decided ADR is a draft again.",needs:["decisions"],modes:[
"change","write"],*check({decisions:e}){for(let[t,n]of e.earlier){let i=dt(t)&&!dt(n);if(!i&&!(qn(n)&&t.status==="active"))continue;let r=i?"decision.undecidedAgain":"decision.activeAgain";yield{...ue(
t,Le(t,"status")),message:y(r,{name:pe(t),status:fr(n)}),hint:y(`${r}.hint`)}}}})});function Mi(e){let t=[...new Set(sG(e))],n=t.filter(i=>!oG.has(i));return n.length>0?n:t}function Sc(e){if(!/^[a-z]{4,}$/.test(e))return[e];let[t,n=[]]=aG.find(([o])=>o.test(e))??[],i=n.map(o=>e.replace(
t??"",o)),r=o=>[o,...cG.map(([a,c])=>o.replace(a,c))],s=[...r(e),...i.flatMap(r).filter(o=>o.length>=lG)];return[...new Set(t?s:[...s,e.slice(0,uG)])]}function XO(e){let t=Sc(e).flatMap(n=>[n,`${n}e`]);
return dG.find(({verbs:n})=>t.some(i=>n.has(i)))?.name}function QO(e){let t=Mi(e),n=t.filter(r=>/\d/.test(r)),i=t.map(r=>Sc(r).map(s=>s.length>3?s.slice(1,-1):s));return r=>n.every(s=>r.includes(s))&&
i.filter(s=>s.some(o=>r.includes(o))).length>=t.length/2}var JO,Vb,YO,rG,sG,oG,aG,cG,lG,uG,dG,Yb,Ec=k(()=>{"use strict";Ri();JO=e=>!/[^\t-~]/.test(e),Vb=e=>(JO(e)?e:e.normalize("NFKD").replace(/[\u0300-\u036f]/g,
"")).toLowerCase(),YO=String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]`,rG=new RegExp(String.raw`${YO}|(?:(?!${YO})[\p{L}\p{M}\p{N}]){1,60}`,"gu"),sG=e=>Vb(e).match(JO(e)?/[a-z\d]{1,60}/g:
rG)??[],oG=le(`
  a about after again all also an and any are as at be been before being but by can could did do does done each every for from
  had has have how i if in instead into is it its let lets may me more must my no not of off on only or our out over per please s
  should since so some t than that the their them then there these they this those to too under until up us via was we were what
  when where which while who why will with would you your
  ada adalah agar akan anda apa apakah atas atau bagaimana bagi bahwa bisa buat dalam dan dapat dari dengan di dulu hanya harus ini
  itu jadi jika juga kalau kami kapan karena ke kenapa kita lagi lebih lewat mari masih mengapa menjadi oleh pada para per perlu
  saat saja sampai saya sebagai sebaiknya sebelum secara sejak seluruh semua setelah setiap siapa sudah supaya telah terhadap
  tiap tidak tolong untuk yaitu yang
`);aG=[[/^[mp]eny(?=[aeiou])/,["s"]],[/^[mp]eng(?=[aeiou])/,["","k"]],[/^[mp]em(?=[aeiou])/,["m","p"]],[/^[mp]en(?=[aeiou])/,["n","t"]],[/^(?:mem|di)per/,[""]],[/^(?:[mp]e(?:ng(?=[ghk])|m(?=[bfpv])|n(?=[cdjstz])|(?=[lrw]))|di|ke|[bpt]er)/,
[""]]],cG=[[/(?<=.{3})(?<!s)s$/,""],[/(?<=.{2})i(?:es|ed)$/,"y"],[/(?<=.{3})(?:ing|ed|es|e)$/,""],[/(?<=.{2})(.)\1(?:ing|ed|er)$/,"$1"],[/(?<=.{4})(?:(?:at)?ion|ment|er|al)s?$|(?<=.{4})ly$/,""],[/(?<=.{3})ily$/,
"y"],[/(?<=.{4})kan(?:nya)?$/,""],[/(?<=.{4})(?:an|i)(?:nya)?$/,""],[/(?<=.{4})nya$/,""]],lG=4,uG=6;dG=Object.entries({stop:`stop halt pause suspend disable deactivate remove delete drop retire discon\
tinue abandon exclude
    henti setop mati nonaktif jeda hapus buang hilang cabut tutup kecuali`,start:`add start begin enable activate introduce launch create adopt use resume reopen
    tambah mulai aktif hidup nyala pasang luncur terap pakai guna buka`,raise:"raise increase enlarge extend boost naik tingkat perbesar perpanjang",lower:"lower reduce decrease cut shrink shorten tur\
un kurang pangkas perkecil potong",limit:"limit cap restrict batas",replace:"replace switch swap migrate move ganti tukar pindah alih"}).map(([e,t])=>({name:e,verbs:le(t)}));Yb=e=>/\b(?:not|no|never|without|jangan|tidak|bukan|tanpa)\b|n['’]t\b/i.
test(e)});function eT(e){let t=l=>{let u=new Map;return l.forEach((d,p)=>{for(let m of d){let f=u.get(m);f?f.push(p):u.set(m,[p])}}),u},n=e.map(({title:l})=>Mi(l)),[i,r]=[t(n),t(e.map(({text:l})=>l?Mi(l):[]))],
s=[...new Set([...i.keys(),...r.keys()])],o=Z(s.flatMap(l=>Sc(l).map(u=>({root:u,word:l}))),({root:l})=>l),a=(l,u)=>{let d=Sc(l).flatMap(b=>o.get(b)??[]),p=new Set([...d.map(({word:b})=>b),...u]),m=new Map,
[f=[],h=[]]=[r,i].map(b=>[...p].flatMap(v=>b.get(v)??[]));for(let b of f)m.set(b,pG);for(let b of h)m.set(b,Zd);return{forms:p,items:m,inOrder:Int32Array.from(m.keys()).sort(),rarity:Math.log(1+Math.max(
e.length,mG)/(m.size||1))}},c=new Map;return{titles:n,hits(l,u){if(u)return a(l,s.filter(u));let d=c.get(l)??a(l,[]);return c.set(l,d),d}}}var Zd,pG,mG,tT=k(()=>{"use strict";_e();Ec();Zd=1,pG=.5,mG=20});function sT(e,t){let n=eT(e.map(t)),i=new Map,r=o=>o.map((a,c)=>{c===0&&!i.has(a)&&i.set(a,XO(a));let[l,u]=[n.hits(a),c===0?i.get(a):void 0];return{word:a,hits:l,action:u,weight:l.rarity*(u?fG:1)}}),s=[];
return(o,a,c=e.length)=>{let l=r(Mi(o));return bG(l,a,c).map(u=>({item:e[u],...yG(l,s[u]??=r(n.titles[u]??[]),u)})).filter(({likeness:u})=>u>=a).sort((u,d)=>d.likeness-u.likeness)}}function bG(e,t,n){
let i=new Set,r=xo(e),s=r*t**2;for(let{hits:o,weight:a,action:c}of e.toSorted((l,u)=>u.weight-l.weight)){if(r<s)break;let l=o.inOrder.findLastIndex(u=>u<n)+1;for(let u of o.inOrder.slice(Math.max(l-nT/
t**3,0),l))i.add(u);c||(r-=a)}return[...i].map(o=>({item:o,weight:xo(e,({hits:a})=>a.items.get(o)??0)})).sort((o,a)=>a.weight-o.weight||a.item-o.item).slice(0,nT).map(({item:o})=>o)}function yG(e,t,n){
let[i,r]=[e[0]?.action,t[0]?.action],s=E=>E.action!==void 0&&i===r,o=E=>s(E)?Zd:E.hits.items.get(n)??0,a=E=>Number(s(E)||e.some(({hits:S})=>S.forms.has(E.word))),[c,l]=[xo(e,o),xo(t)],u=c/Math.min(xo(
e),Math.max(2.5*l,c)),d=iT+(1-iT)*(xo(t,a)/(l||1)),p=i!==void 0&&r!==void 0&&i!==r,f=e.length>1&&!e.slice(1).some(o)&&!t.slice(1).some(a)?i?0:gG:p?hG:1,[h,b]=[e.filter(E=>o(E)<Zd),t.filter(E=>!a(E))],
v=h[0]===e[0]&&b[0]===t[0],x=[...h,...b].some(({word:E})=>/\d/.test(E));return{likeness:Math.sqrt(u*d)*f,differs:v||x||wG(e,t,[...h,...b])}}function wG(e,t,n){let i=r=>r.map(s=>n.includes(s)?"_":s.action??
s.word).join(" ").replace(/_( _)+/g,"_");return n.length>0&&i(e)===i(t)}var rT,nT,fG,hG,gG,iT,xo,oT=k(()=>{"use strict";tT();Ec();rT={related:.15,likely:.52,repeated:.65},nT=50,fG=.5,hG=.8,gG=.5,iT=.2;
xo=(e,t=()=>1)=>e.reduce((n,i)=>n+i.weight*t(i),0)});function vG(e,t){if(e.length===0)return[];let n=new Set(e),i=[...kG(t.filter(s=>!n.has(s)),e),...e],r=sT(i,({title:s})=>({title:s,text:""}));return e.flatMap((s,o)=>{let c=r(s.title,rT.repeated,i.length-
e.length+o).filter(({item:p,differs:m})=>!m&&Yb(p.title)===Yb(s.title)),l=xG(s,c.map(({item:p})=>p));if(!l)return[];let u={name:pe(s),other:pe(l),title:te(l.title),status:l.status==="active"?null:fr(l)},
d=y("repeat.found.hint",{place:`${l.path}:${l.line}`,other:u.other});return[{...ue(s),message:y("repeat.found",u),hint:d}]})}function kG(e,t){if(e.length<1e3||t.length>10)return e;let n=t.map(({title:i})=>QO(
i));return e.filter(({title:i})=>n.some(r=>r(Vb(i))))}function xG(e,t){if(t.length===0)return;let n=Wn(e.text),i=r=>r.key===null||n.has(r.key)||Me(r.supersededBy??"")===e.key;return t.some(i)?void 0:t.
sort((r,s)=>Dn(s.date??"",r.date??""))[0]}var aT,cT=k(()=>{"use strict";_e();On();Oe();zt();ge();U();oT();Ec();Y();aT=K({id:"decision-repeated",level:"warning",about:"A new entry's title repeats anoth\
er's, in the same or nearly the same words, archives included, and it does not cite that one.",needs:["decisions"],modes:["change","all","write"],check:({decisions:e})=>vG(li(e),e.after.entries)})});var lT,uT=k(()=>{"use strict";Hn();Oe();ge();U();lT=K({id:"decision-status-unknown",level:"warning",about:"An ADR is added, edited or deleted, and its status is a word that Tinjau does not know. `deci\
sions.statuses` says what the word means.",needs:["decisions"],modes:["change","all"],*check({decisions:{fresh:e,earlier:t,gone:n,isFrozen:i}}){let r=[...e,...n].map(s=>({entry:s,word:s.record?.unknownStatus}));
for(let[s,o]of t){if(s.text===o.text)continue;let a=o.record?.unknownStatus&&!i(o)&&!It(o,s);r.push({entry:s,word:s.record?.unknownStatus??(a?o.record?.unknownStatus:null)})}for(let{entry:s,word:o}of r)
o&&(yield{...ue(s,Le(s,"status")),message:y("decision.unknownStatus",{name:pe(s),word:o}),hint:y("decision.unknownStatus.hint",{word:o.toLowerCase()})})}})});function $G(e){let[t,n]=[new Set,new Set];for(let i of e.keys()){let r=[],s=i;for(;s!==null&&!t.has(s);s=e.get(s)??null)t.add(s),r.push(s);if(s!==null&&r.includes(s))for(let o of r.slice(r.indexOf(s)))
n.add(o)}return n}var dT,pT=k(()=>{"use strict";Hn();Oe();zt();pn();ge();Ue();U();dT=K({id:"decision-successor",level:"error",about:"A status names a successor that does not exist, the entry itself, o\
r one that leads back to it.",needs:["decisions"],modes:["change","all","write"],*check({decisions:{after:e,tip:t,earlier:n}}){let i=e.entries.filter(a=>{let c=n.get(a);return a.supersededBy!==null&&!(c&&
wo(c,a))});if(i.length===0)return;let r=new Map;for(let{key:a,supersededBy:c}of[...t.entries,...e.entries])a&&r.set(a,Me(c??"")??r.get(a)??null);let s=$G(r),o=({key:a,supersededBy:c})=>{let l=Me(c??"");
return l===a?"decision.ownSuccessor":r.has(l)?s.has(a)?"decision.successorCircle":null:e.unreadable.length>0?null:"decision.noSuccessor"};for(let a of i){let c=o(a);c&&(yield{...ue(a,Le(a,"status")),message:y(
c,{name:pe(a),successor:a.supersededBy??""}),hint:J(a).filePerEntry?y("decision.recordSuccessor.hint"):y("decision.successor.hint",{cancelled:Cd("cancelled",Sr(a.parts))})})}}})});var mT,fT=k(()=>{"use strict";On();Oe();Hd();ge();wc();U();Y();mT=K({id:"decision-vague",level:"warning",about:"A new cancel condition has only words that would fit any decision. A short one can be fi\
ne.",needs:["decisions"],modes:["change","all","write"],*check({decisions:e}){for(let t of li(e)){let n=t.cancelIf??"";ko(n)||!xO(n)||(yield{...ue(t,Le(t,"cancelIf")),message:y("logs.vague",{name:pe(t),
condition:te(n)}),hint:Td(t)})}}})});var hT,gT=k(()=>{"use strict";ge();hT=K({id:"file-unreadable",level:"error",about:"The change leaves a log or changelog past a limit, not UTF-8, or a symbolic link. A file that it did not touch is onl\
y a warning.",needs:["unreadable"],modes:["change","all"],check:({unreadable:e})=>e.map(({file:{path:t,line:n,problem:i,fix:r,...s},changed:o})=>({path:t,line:n,message:i,hint:r,advisory:!o||"unnamed"in
s&&s.unnamed===!0}))})});var bT,yT=k(()=>{"use strict";zt();ge();U();bT=K({id:"instructions-changed",level:"warning",about:"In a repository with logs, a file that instructs agents changed, with no new entry and no id cited in\
 a commit.",needs:["decisions","editedInstructions","commits"],modes:["change"],check({decisions:{after:e,added:t},editedInstructions:n,commits:i}){if(n.length===0||e.entries.length===0||t.length>0)return[];
let r=Wn(i.map(s=>s.message).join(`
`));return e.entries.some(({key:s})=>s!==null&&r.has(s))?[]:n.map(s=>({path:s,message:y("decision.instructions",{path:s}),hint:y("decision.instructions.hint")}))}})});var wT,vT=k(()=>{"use strict";Oe();ge();Ue();U();wT=K({id:"log-too-long",level:"warning",about:"The change adds to a log that then has more active entries than `decisions.max-active`, here set to 1.",
needs:["decisions"],modes:["change","all","write"],*check({decisions:{after:e,fresh:t}},{config:n}){let[i,r]=[new Set(t.map(({path:s})=>s)),n.decisions["max-active"]];for(let s of e.logs){let{path:o,entries:a}=s,
c=i.has(o)&&J(s).hasFields?a.filter(dn).length:0;c>r&&(yield{path:o,message:y("decision.longLog",{path:o,active:c,most:r}),hint:y("decision.longLog.hint")})}}})});var kT,xT=k(()=>{"use strict";ge();Ot();U();kT=K({id:"memory-format",level:"error",about:"A new or changed memory lacks its category, tags or text, has a bad value, or is of the category `credentials`\
.",needs:["memories"],modes:["change","all"],*check({memories:e}){for(let{file:t,memory:n}of e){if(!(n instanceof re))continue;let i=n.field?t.text.search(new RegExp(`^${n.field}:`,"im")):0,r=t.text.slice(
0,Math.max(i,0)).split(`
`).length;yield{path:t.path,line:r,message:n.problem,hint:_n(n.fix)}}}})});function $T(e,t){if(Jb(e))return e.toLowerCase();throw new re(y(`name.${e?"invalid":"missing"}.${t}`),y("name.fix"),t)}var Jb,$o,Cc=k(()=>{"use strict";Ot();U();Jb=e=>/^[a-z\d][\w.-]{0,99}$/i.test(e);
$o=e=>e.slice(e.lastIndexOf("/")+1,-3).toLowerCase()});function _T(e,t){let n=(t.match(/`+/g)??[]).reduce((r,s)=>Math.max(r,s.length),2),i="`".repeat(n+1);return`${i}${e}
${t}
${i}`}function Xb(e){return _G.test(e)?_T("escaped",JSON.stringify(e)):OG(e)?e:_T("verbatim",e)}function Gd(e){let t=o=>o.trim()!=="",n=e.slice(e.findIndex(t),e.findLastIndex(t)+1),[,i,r]=AG.exec(n[0]??
"")??[];if(!i||n.indexOf(i)!==n.length-1)return n.join(`
`);let s=n.slice(1,-1).join(`
`);return r==="escaped"?TG(s):s}function TG(e){try{return e.startsWith('"')?JSON.parse(e):e}catch{return e}}var Kfe,_G,SG,EG,CG,AG,OG,Qb=k(()=>{"use strict";Kfe=1024*1024,_G=/(?![\t\n])[\p{Cc}\p{Cs}\u2028\u2029\ufeff]/u,
SG=/^(?!(?:- )?(?:[\p{L}("']|\d{1,20}(?![\d.)]|$)|\d{1,20}\.\d|`[^`])|$)/mu,EG=/[*\\<>[\]|~$]|&#?\w{1,40};|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|``|\{[{%]/u,CG=/^\s|\s$|[^\S \n]| {2}| \n|\n{3}/,AG=/^(`{3,}) ?(verbatim|escaped)$/,
OG=e=>![SG,EG,CG].some(t=>t.test(e))});function Vd(e,t){let n=t.findLast(({kind:s})=>Oc(s))?.kind,i=n==="complete"?"complete":n==="close"?"closed":"open",r=s=>t.findLast(({kind:o})=>o===s)?.text??null;return{id:Di(e),path:e,status:i,goal:t.
find(({kind:s})=>s==="start")?.text??null,summary:i==="open"?null:r("close"),lastError:r("error"),started:t[0]?.time??null,updated:t.at(-1)?.time??null,steps:t}}var _o,Ac,Di,ey,Oc,Cr=k(()=>{"use stric\
t";Cc();_o=".tinjau/worklog",Ac=`${_o}/*.md`,Di=$o,ey=["start","progress","error","close","complete"],Oc=e=>ey.some(t=>t===e)});function zG(e){let t=H(Mn(tt(e.slice(0,2e3)))),[,n,i=""]=RG.exec(t)??NG.exec(t)??[],r=Ie(i.toLowerCase()," *_:");return n!==void 0&&(/^ ?\d{4}-/.test(n)||Oc(r))?{time:n.trim(),kind:r}:null}function So({
lines:e,headings:t}){let n=t.flatMap(({level:i,underlined:r,index:s,text:o})=>{let a=i===2&&!r?zG(o):null;return a?[{...a,index:s}]:[]});return n.map(({time:i,kind:r,index:s},o)=>{let a=e.slice(s+1,n[o+
1]?.index),c=Tt(i);return{time:i,date:c,kind:r,text:Gd(a),body:a.join(`
`).trimEnd(),line:s+1}})}var RG,NG,ST,Yd=k(()=>{"use strict";Ze();jn();qt();Qb();Y();Cr();RG=/^\[([^\]]*)\](?!\()(.*)$/,NG=/^(\d{4}-[\d-]+(?:[T ]\d[\d:.+-]*Z?)?)(.*)$/i;ST=e=>So(Pe(e))});function iy({time:e,date:t,kind:n,text:i,line:r},s){let[o,...a]=n.split("|").map(d=>Ie(d," *_:")),c=IG.find(d=>d===o);if(!c)return null;let l={review:null,answers:[],outcome:null,unreadable:[]},u={time:e,
date:t,kind:c,text:i,line:r,path:s,reopened:a.includes("reopened"),...l};for(let d of a){let[,p,m=""]=/^(review|outcome|answers)(?:[ :]+(.*))?$/.exec(d)??[];p==="review"&&(u.review=mt(m)),p==="outcome"&&
(u.outcome=MG(m)),p==="answers"&&(u.answers=m.split(/, ?/).filter(Boolean)),(p==="review"||p==="outcome")&&u[p]===null&&u.unreadable.push(d)}return u}function Jd({path:e,text:t}){let n=Pe(t),i=So(n),[
r]=n.headings,s=r?.level===1&&r.text.length<=jG?H(tt(r.text)):"",[,o="",a="",c=""]=DG.exec(s)??[];return{path:e,owner:Me(o)?{id:Mn(o),title:a,path:c}:null,notes:i.flatMap(l=>iy(l,e)??[])}}var ty,ny,IG,
LG,PG,MG,DG,jG,ET,Eo=k(()=>{"use strict";Ze();zt();jn();qt();Y();Yd();ty=".tinjau/notes",ny=`${ty}/*.md`,IG=["note","watch","unwatch","ended"],LG=["met","missed","mixed"],PG={met:["met","tercapai"],missed:[
"missed","meleset"],mixed:["mixed","sebagian"]},MG=e=>LG.find(t=>PG[t].includes(e.trim().toLowerCase()))??null,DG=/^(\S+): (.*?) ?\(((?:[^()]|\([^()]*\))*)\)$/,jG=1e3,ET=e=>te(e,200)});function Tc(e){let t=Z(e,({key:r})=>r),n=e.filter(({record:r})=>r),i=Z(n,({path:r})=>r);return({path:r,owner:s})=>{let o=[s?.id??"",$o(r)].flatMap(u=>t.get(Me(u)??"")??[]);if(!s)return o[0];let a=u=>Co(
u.title)===Co(s.title),c=u=>ry(u.path)===ry(s.path),l=u=>!u.record?.date&&s.path===`${Cn(u)}/${ry(s.path)}`;return i.get(s.path)?.[0]??o.find(a)??o.find(u=>!u.record)??CT(n.filter(c))??CT(n.filter(a))??
o.find(l)}}var Co,ry,CT,sy=k(()=>{"use strict";_e();Oe();zt();Cc();Y();Eo();Co=e=>ve(ET(e)).join(" "),ry=e=>e.slice(e.lastIndexOf("/")+1),CT=e=>e?.length===1?e[0]:void 0});function oy(e,t){let n=new Map,i=a=>`${Ar(a)}
${a.body}`,r=Z(t.toReversed(),i);for(let a of e){let c=r.get(i(a))?.pop();c&&n.set(a,c)}let s=new Set(n.values()),o=Z(t,a=>s.has(a)?null:Ar(a));for(let a of e.filter(c=>!n.has(c))){let c=o.get(Ar(a))??
[],l=c.slice(0,FG).findIndex(({body:u})=>Nt(a.body,u));for(let u of l<0?[]:c.splice(l,1))n.set(a,u)}return n}function Rc(e,t){let n=(t??e)?.path??"",i={before:Pe(e?.text??""),after:Pe(t?.text??"")},[r,
s]=[So(i.before),So(i.after)],o=oy(r,s),a=new Set(s);for(let d of o.values())a.delete(d);let c=Z(a,Ar),l=new Map;for(let d of r){let p=o.has(d)?void 0:c.get(Ar(d))?.shift();p&&a.delete(p)&&l.set(d,p)}
let u=i.after.tooDeep===null?void 0:gr(n,i.after.tooDeep);return{path:n,isNew:!e,removed:!t,tooDeep:u,scans:i,old:r,now:s,kept:o,rewritten:l,fresh:a}}function Xd({path:e,old:t,kept:n,rewritten:i}){let r={
path:e,hint:y("worklog.edited.hint")},s=0;return t.flatMap(o=>{let[a,c,l]=[n.get(o),i.get(o),te(Ar(o))];if(a){let m=a.line<s;return s=a.line,m?[{...r,line:a.line,message:y("worklog.moved",{heading:l})}]:
[]}if(!c)return[{...r,message:y("worklog.gone",{heading:l,text:te(o.text)})}];let[u,d]=[y("worklog.entry",{heading:l}),Gs(o.text,c.text)],p=y("check.edited",{name:u});return[{...r,line:c.line,message:td(
u,d),edit:{...d,headline:p}}]})}function Qd({path:e,scans:{before:t,after:n}}){let i=AT(n);return i.length>AT(t).length?{path:e,line:i[0],message:y("worklog.conflict"),hint:y("worklog.conflict.hint")}:
!n.unclosed||t.unclosed?null:{path:e,line:n.unclosed.index+1,message:y("worklog.unclosed"),hint:y("worklog.unclosed.hint")}}var FG,Ar,AT,as=k(()=>{"use strict";_e();nd();qt();es();U();Y();Yd();FG=10,Ar=
({time:e,kind:t})=>`${e} ${t}`;AT=({lines:e,kinds:t})=>e.flatMap((n,i)=>t[i]==="text"&&/^(?:<{7}|>{7}) /.test(n)?[i+1]:[])});function qG({before:e,after:t},n){if(!e||!t||e.path===t.path&&OT(e.owner)===OT(t.owner))return!1;let[i,r]=[Tc(n.before.entries)(e),Tc(n.after.entries)(t)];return i?!r||n.earlier.get(r)!==i?!0:t.owner?
Me(t.owner.id)!==r.key||Co(t.owner.title)!==Co(r.title):e.owner!==null:!1}var TT,OT,RT=k(()=>{"use strict";zt();ge();U();sy();as();TT=K({id:"note-edited",level:"error",about:"An old note changed, move\
d or went, or a notes file was removed or given to another decision.",needs:["notes","decisions"],modes:["change"],*check({notes:e,decisions:t}){for(let n of e){let{path:i,removed:r,old:s}=n;r&&s.length>
0&&(yield{path:i,message:y("notes.removed",{path:i}),hint:y("notes.removed.hint")}),!r&&(yield*Xd(n).map(o=>({...o,hint:y("notes.edited.hint")})),qG(n,t)&&(yield{path:i,line:1,message:y("notes.ownerCh\
anged"),hint:y("notes.ownerChanged.hint")}))}}}),OT=e=>e&&`${Me(e.id)??""} ${Co(`${e.path} ${e.title}`)}`});function BG({kind:e,date:t,text:n,review:i,outcome:r,reopened:s,unreadable:o}){let a=y("notes.heading.hint");return t===null?{message:y("notes.noDate"),hint:a}:o[0]?{message:y("notes.unreadable",{text:te(
o[0])}),hint:a}:(e==="watch"||e==="note"&&!i&&!r&&!s)&&n.trim()===""?{message:y("notes.empty"),hint:y("notes.empty.fix")}:null}var NT,zT=k(()=>{"use strict";ge();U();Eo();sy();Y();as();NT=K({id:"note-\
format",level:"error",about:"A new note has no real date, is empty, or has a review month or outcome that cannot be read. Or the file has conflict markers, a fence left open, or no note. A new file ab\
out no known decision is a warning.",needs:["notes","decisions"],modes:["change","all"],*check({notes:e,decisions:t}){let n=Tc(e.some(({isNew:i})=>i)?t.after.entries:[]);for(let i of e){let{path:r,after:s,
isNew:o,fresh:a,now:c}=i;if(!s)continue;for(let u of[...a].flatMap(d=>iy(d,r)??[])){let d=BG(u);d&&(yield{path:r,line:u.line,...d})}let l=Qd(i);l?yield l:o&&c.length===0?yield{path:r,message:y("notes.\
noNote"),hint:y("notes.heading.hint")}:o&&!n(s)&&(yield{path:r,line:1,message:y("notes.noOwner"),hint:y("notes.noOwner.hint"),advisory:!0})}}})});var IT,LT=k(()=>{"use strict";_e();Oe();zt();ge();es();U();Y();IT=K({id:"rule-changed",level:"warning",about:"A standing rule was reworded or deleted, and no decision stands behind that: its entry is \
not cancelled or superseded, and no new entry cites it or replaces it in the rulebook.",needs:["standingRules","decisions"],modes:["change"],*check({standingRules:{before:e,after:t},decisions:n}){let i=(u,{
written:d,keys:p})=>u.some(m=>m.written===d)||u.some(m=>m.keys.join()===p.join()&&Nt(m.written,d)),r=e.filter(u=>u.keys.length>0&&!i(t,u));if(r.length===0)return;let s=Z(n.after.entries,({key:u})=>u),
o=u=>dn(n.earlier.get(u)??u),a=Wn(n.added.map(({text:u})=>u).join(`
`)),c=({keys:u})=>n.added.some(({key:d})=>u.includes(d??"")),l=t.filter(u=>u.keys.length>0&&!i(e,u));for(let u of r){let d=u.keys.flatMap(b=>s.get(b)??[]),[p]=d.flatMap(b=>b.id??[]),m=d.some(({status:b})=>b===
"cancelled"||b==="superseded"),f=d.every(b=>dn(b)&&!o(b));if(!p||m||f||u.keys.some(b=>a.has(b)))continue;let h=l.find(({keys:b})=>b.some(v=>u.keys.includes(v)));(h?c(h):l.some(c))||(yield{path:(h??u).
path,line:h?.line,id:p,message:y(h?"notes.ruleChanged":"notes.ruleDeleted",{id:p,text:te(u.text)}),hint:y("notes.ruleChanged.hint",{id:p})})}}})});var PT,MT=k(()=>{"use strict";ge();U();PT=K({id:"secret-found",level:"error",about:"New text in a log, note, worklog, memory, changelog or commit message has a password, token or key. No finding repea\
ts it.",needs:["secrets"],modes:["change","all","message"],check:({secrets:e})=>e.map(({kind:t,...n})=>{let i=n.path?"secret.inFile":"secret.inMessage";return{...n,message:y(i,{kind:t}),hint:_n(y(`${i}\
.hint`),y("secret.keep"))}})})});function FT(e){if(e.length>HG||!/\d/.test(e))return null;let t=e.trim().replace(/\s+/g," ").replace(/[−–]/,"-").replaceAll("\u2019","'").replace(/[\u200e\u200f]/g,"").replace(/^'|^="(.*)"$/,"$1").
replace(/^\((.*)\)$/,"-$1"),n=UG.exec(t)?.groups;if(!n)return null;let{bound:i,sign:r,before:s="",lateSign:o,digits:a="",exponent:c="",after:l=""}=n;if(r&&o||!jT(s)||!jT(l))return null;let u=m=>{if(!WG[m].
test(a)||c&&!/^\d*$/.test(a.replace(m,"")))return null;let f=Number(a.replace(/\D/g,h=>h===m?".":"")+c);return Number.isFinite(f)?(r??o)==="-"?0-f:f:null},[d,p]=[u("."),u(",")];return d===null&&p===null?
null:{values:c?{".":d??p,",":d??p}:{".":d,",":p},percent:l==="%",bound:i==="<"||i===">"?i:null,currency:s}}function BT({values:e}){let[t,n]=[e["."],e[","]];return t===null||n===null||t===n?t??n:null}var DT,
UG,WG,HG,KG,jT,qT,UT=k(()=>{"use strict";DT=String.raw`[A-Z]{0,2}\p{Sc}|[Rr][Pp]\.?|RM|[A-Z]{3}`,UG=new RegExp(String.raw`^(?<bound>[<>])? ?(?<sign>[-+])? ?(?<before>${DT})? ?(?<lateSign>-)?`+String.raw`(?<digits>\d(?:[\d.,' ]*\d)?|[.,]\d+)(?<exponent>[eE][-+]?\d{1,3})?(?:,-)? ?(?<after>%|${DT})?$`,
"u"),WG={".":/^(?:\d*|[1-9]\d{0,2}(?:[,' ]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d+)?$/,",":/^(?:\d*|[1-9]\d{0,2}(?:[.' ]\d{3})+)(?:,\d+)?$/},HG=60,jT=e=>!/^[A-Z]{3}$/.test(e)||(KG??=new Set(Intl.supportedValuesOf(
"currency"))).has(e);qT=({currency:e})=>/^(?:rp|idr)/i.test(e)});function fV(e){let t=0,n=null,i=s=>{s.lastIndex=t;let o=n?null:s.exec(e);return o&&(t=s.lastIndex),o},r=s=>(n??=s,null);return{take:i,fail:r,oneOf:s=>s.find(([,o])=>i(o)),expected(s){let o=te(e.slice(
t),30);return r(o?y("watch.expected",{what:s,rest:o}):y("watch.endsEarly",{what:s}))},fault:()=>n}}function ep({take:e}){let t=e(GG);return(t?.[1]??t?.[2])?.replace(/\\([^\p{L}\p{N}])/gu,"$1").trim()??
null}function hV(e){let t=e.take(XG)?.[0].trim();if(!t)return e.expected(y("watch.part.number"));let n=FT(t.toUpperCase().replace(/PERCENT|PERSEN/,"%"));if(!n)return e.fail(y("watch.notANumber",{text:t}));
let{values:i,currency:r,percent:s}=n,[o,a]=t.includes(",")?[i["."],i[","]]:[i[","],i["."]],c=qT(n)||r.endsWith("$")&&t.includes(","),l=BT(n)??(c?o:null);return l!==null?{value:l,percent:s,bound:null}:
e.fail(y("watch.twoReadings",{text:t,thousands:String(o),decimal:a?.toFixed(3)??""}))}function gV(e){let t=ep(e);if(t)return{row:t,times:1};let n=hV(e);if(!n||n.percent||n.value<=0||!e.take(rV))return n;
let i=ep(e);return i?{row:i,times:n.value}:e.expected(y("watch.part.row"))}function bV(e,t,n){let i=[];for(let c=e.take(nV);c;c=e.take(uV)){let l=ep(e);if(!l)return e.expected(y("watch.part.row"));i.push(
l)}let r=e.take(iV)&&(e.take(VG)??e.expected(y("watch.part.files"))),s=r?.[1]?.trim()??n?.files;if(!s)return e.expected(y("watch.part.in"));let[o]=e.oneOf(QG)??[];if(!o)return e.expected(y("watch.part\
.comparison"));let a=gV(e);return a&&{column:t,rows:r||i.length>0?i:n?.rows??[],files:s,comparison:o,against:a}}function yV(e,t){let n=ep(e);if(n)return bV(e,n,t.findLast(ZG));let[,i,r]=e.take(JG)??[];
if(i&&r)return{event:"released",repository:i,version:r};let[s,o]=e.take(YG)?.slice(1).filter(Boolean)??[];if(!s)return e.expected(y("watch.part.test"));let a=e.take(sV)?"closed":e.take(oV)&&"merged";return a?
{event:a,repository:s,number:Number(o)}:e.expected(y("watch.part.event"))}function wV(e){if(!e.take(aV))return{needed:1,unit:null};let t=e.take(dV),n=t&&e.oneOf(eV);return n||e.expected(y("watch.part.\
length")),e.take(cV),{needed:Number(t?.[0]),unit:n?.[0]??null}}function vV(e){if(!e.take(lV))return null;let t=e.take(mV)?.[0].trim();if(!t)return e.expected(y("watch.part.date"));let n=mt(t);return Tt(
t)??(n?`${n}-01`:e.fail(y("watch.notADate",{text:t})))}function kV(e){if(e.length>ay)return{fault:y("watch.tooLong",{limit:ay})};let t=fV(H(e)),n=[],i=new Set;for(;;){let o=yV(t,n);o&&n.push(o);let[a]=t.
oneOf(tV)??[];if(!a)break;i.add(a)}i.size>1&&t.fail(y("watch.andWithOr"));let r={tests:n,join:[...i][0]??"or",...wV(t),from:vV(t)};t.take(pV)||t.expected(y("watch.part.end"));let s=t.fault();return s?
{fault:s}:{watch:r}}var ZG,ay,nn,rn,GG,VG,cy,YG,JG,XG,QG,eV,tV,nV,iV,rV,sV,oV,aV,cV,lV,uV,dV,pV,mV,WT,HT=k(()=>{"use strict";Ze();U();Y();UT();ZG=e=>"column"in e,ay=2e3,nn=e=>new RegExp(` ?(?:${e})`,"\
iuy"),rn=e=>nn(`(?:${e})(?![a-z])`),GG=nn(String.raw`“([^“”]+)”|["“”„]((?:\\.|[^"“”\\])+)["“”]`),VG=nn("`([^`]+)`"),cy=String.raw`([\w-]+\/(?!\.+(?![\w.-]))[\w.-]+)`,YG=nn(String.
raw`${cy}#(\d{1,9})|<?https?://(?:www\.)?github\.com/${cy}/(?:issues|pull)/(\d{1,9})(?:[/#?][^\s>]*)?>?`),JG=nn(String.raw`${cy} (?:has released|sudah merilis) v?(\d{1,9}(?:\.\d{1,9}){0,3})(?:\.x)?`),
XG=nn(String.raw`[-−+]?(?:[a-z]{0,2}\p{Sc}|rp\.?|[a-z]{3})? ?[-−]?(?:\d(?:[\d.,]*\d)?|\.\d+)(?: ?(?:%|\p{Sc}|percent|persen))?`),QG=[["atLeast",nn("is at least|minimal|>=|\u2265")],["atMost",nn("i\
s at most|maksimal|<=|\u2264")],["above",nn("is above|di ?atas|lebih dari|>")],["below",nn("is below|di ?bawah|kurang dari|<")]],eV=[[null,rn("periods?|periode")],["month",rn("months?|bulan")],["week",
rn("weeks?|minggu")],["day",rn("days?|hari")]],tV=[["and",rn("and|dan")],["or",rn("or|atau")]],[nV,iV,rV]=[rn("of|untuk"),rn("in|dalam"),rn("times|kali|x|\xD7")],[sV,oV]=[rn("is closed|sudah ditutup"),
rn("is merged|sudah digabung")],[aV,cV,lV]=[rn("for|selama"),rn("in a row|berturut(?:[- ]turut)?"),rn("from|mulai")],[uV,dV,pV]=[nn(","),nn(String.raw`[1-9]\d{0,3}(?!\d)`),nn(String.raw`\.?$`)],mV=nn(
String.raw`\d{4}-\d\d(?:-\d\d)?|(?:\d\d? [a-z]+|[a-z]+(?: \d\d?,?)?) \d{4}`);WT=e=>/^\s*["“”„]/.test(e)&&/`[^`]*[/.][^`]*`/.test(e.slice(0,ay))?kV(e).fault??null:null});var KT,ZT=k(()=>{"use strict";On();Oe();ge();U();HT();KT=K({id:"watch-format",level:"warning",about:"A new cancel condition looks like a watch, but Tinjau cannot read it, so nothing will check it.",needs:[
"decisions"],modes:["change","all","write"],*check({decisions:e}){for(let t of li(e)){let n=WT(t.cancelIf??"");n&&(yield{...ue(t,Le(t,"cancelIf")),message:_n(y("watch.nearMiss"),n),hint:y("watch.nearM\
iss.fix",{id:t.id??"ID"})})}}})});function xV({path:e,old:t}){let{id:n,status:i}=Vd(e,t);return i==="complete"||t.length===0?[]:[{path:e,message:y("worklog.removed",{id:n,status:y(`task.status.${i}`)}),hint:y("worklog.removed.hint")}]}
var GT,VT=k(()=>{"use strict";ge();U();as();Cr();GT=K({id:"worklog-edited",level:"error",about:"An old worklog entry changed, moved or went. The whole file of a complete task may be removed.",needs:["\
worklogs"],modes:["change"],check:({worklogs:e})=>e.flatMap(t=>t.removed?xV(t):Xd(t))})});function*$V({path:e,now:t,fresh:n}){let i=t.findIndex(({kind:s})=>s==="start"),r=(s,o)=>{let a=t[o-1];return s.kind==="complete"&&a?.kind!=="close"&&(n.has(s)||a&&n.has(a))?"worklog.notClosed":n.has(s)?
Oc(s.kind)?s.date===null?"worklog.noDate":i<0||o<i?"worklog.beforeStart":s.kind==="complete"||s.text.trim()?null:"worklog.empty":"worklog.unknownKind":null};for(let[s,o]of t.entries()){let a=r(o,s);if(!a)
continue;let c={id:`${a}.hint`,values:{kind:o.kind,kinds:ey}};yield{path:e,line:o.line,message:y(a,{heading:te(Ar(o))}),hint:c}}}var YT,JT=k(()=>{"use strict";ge();U();Cc();Y();as();Cr();YT=K({id:"wor\
klog-format",level:"error",about:"A new worklog entry has an unknown kind or no real date, comes before `start`, is a `complete` with no `close` just before it, or is empty. Or the file has conflict m\
arkers, a fence left open, or a name that is no task id.",needs:["worklogs"],modes:["change","all"],*check({worklogs:e}){for(let t of e.filter(({removed:n})=>!n)){let{path:n,now:i,isNew:r}=t;yield*$V(
t);let s=Qd(t);s?yield s:r&&!Jb(Di(n))?yield{path:n,message:y("worklog.badName"),hint:y("name.fix")}:r&&i.length===0&&(yield{path:n,message:y("worklog.noEntry"),hint:y("worklog.noEntry.hint")})}}})});var Nc,ly=k(()=>{"use strict";uE();pE();hE();kE();$E();EE();TE();NE();IE();_O();AO();RO();IO();PO();DO();FO();BO();HO();ZO();VO();cT();uT();pT();fT();gT();yT();vT();xT();RT();zT();LT();MT();ZT();VT();
JT();Nc=[zO,CO,WO,TO,LO,$O,KT,dT,lT,MO,mT,jO,qO,GO,KO,aT,wT,bT,TT,NT,IT,dE,mE,lE,vE,xE,OE,SE,GT,YT,kT,PT,zE,RE,hT]});function SV({form:e,value:t,about:n}){let i=typeof e=="string"?_V[e]():"least"in e?CS(fn("config.notWhole")).check(Ws(e.least)):Xr(e.choices);return Va(t===null?IS(i):i,t).check(MS(n))}function py([e,
t]){if(e===void 0)return{...xs,rules:void 0};if(e==="rules")return Object.fromEntries(Nc.map(({id:i})=>[i,void 0]));if(t!==void 0)return t==="logs"?{path:void 0,...Wm}:{};let n=xs[String(e)];return n&&
!$s(n)?n:{}}var fn,zc,XT,QT,_V,uy,e1,dy,EV,t1,n1=k(()=>{"use strict";yg();Ze();ly();Nl();fn=e=>e,zc=Ai(fn("config.notText")).check(Ha(1,fn("config.empty")),Wa(1e3,fn("config.tooLong"))),XT=Hs(zc,fn("c\
onfig.notList")),QT=fn("config.notMonth"),_V={version:()=>NS(1,fn("config.otherVersion")),list:()=>XT,flag:()=>AS(fn("config.notBoolean")),month:()=>Oi(Ai(QT).check(PS(e=>mt(e)!==null,QT)),Ga(mt)),sources:()=>Hs(
Za([zc,uy({path:zc,...dy(Wm)})],fn("config.notSource")),fn("config.notList")),owners:()=>bg(zc,XT,fn("config.notOwners")),statuses:()=>bg(zc,Xr(ok),fn("config.notKeys"))};uy=e=>RS(e,fn("config.notKeys")),
e1=e=>LS(uy(e),{}),dy=e=>Object.fromEntries(Object.entries(e).map(([t,n])=>[t,$s(n)?SV(n):e1(dy(n))])),EV=zS(Xr(["error","warning","off"])),t1=uy({...dy(xs),rules:e1(Object.fromEntries(Nc.map(({id:e})=>[
e,EV])))})});var my={};jt(my,{languageOfConfig:()=>CV,parseConfig:()=>AV});function CV(e){let t=(0,Lt.parseDocument)(o1(e.slice(0,s1)).join(`
`),{logLevel:"silent"}).get("language");return String(t).toLowerCase()==="id"?"id":"en"}function AV(e){if(e.length>s1)return{problems:[{message:y("config.tooLarge"),hint:y("config.tooLarge.hint")}]};let t=o1(
e),n=new Lt.LineCounter,i=r=>{let s=r===void 0?void 0:n.linePos(r).line;return s?{line:s,source:t[s-1]}:{}};try{let r=(0,Lt.parseDocument)(t.join(`
`),{lineCounter:n,prettyErrors:!1,logLevel:"silent"}),[s]=r.errors;if(s)return{problems:[{...i1(s),...i(s.pos[0])}]};OV(r);let o=t1.safeParse(r.toJS()??{});return o.success?{config:o.data}:{problems:o.
error.issues.flatMap(c=>a1(c,c.path)).map(({at:c,...l})=>({...l,...i(zV(r,c))}))}}catch(r){return{problems:[i1(r)]}}}function OV(e){(0,Lt.visit)(e,{Pair:(t,{key:n,value:i},r)=>{let s=r.filter(Lt.isPair).
map(d=>String(d.key)),o=py(s),[a,c]=[String(n),o[String(n)]],l=s.join(".")==="decisions.statuses";if(!(0,Lt.isScalar)(i)||!(l||Object.hasOwn(o,a)))return;if(typeof i.value!="string")return i.value===null?
Lt.visit.REMOVE:void 0;c&&$s(c)&&typeof c.form=="object"&&"choices"in c.form||l||s[0]==="rules"?i.value=i.value.toLowerCase():/^\d+$/.test(i.value)&&a!=="path"&&(i.value=Number(i.value))}})}function a1(e,t){
let n=r=>te(r.map(String).join("."));if(e.code==="unrecognized_keys"){let r=Object.keys(py(t));return e.keys.map(s=>({at:[...t,s],message:y("config.unknownKey",{key:n([...t,s]),nearest:RV(s,r)}),hint:y(
"config.unknownKey.hint",{keys:r})}))}let i=e.code==="invalid_union"?(e.errors[1]??[]).filter(NV):[];return i.length>0?i.flatMap(r=>a1(r,[...t,...r.path])):[{at:t,message:TV(e,n(t)),hint:y("config.val\
ue.hint")}]}function TV(e,t){return e.code==="too_small"&&e.origin==="number"?y("config.tooSmall",{key:t,least:Number(e.minimum)}):e.code==="invalid_value"&&t!=="version"?y("config.notOneOf",{key:t,choices:e.
values.map(String)}):y(e.message,{key:t})}function zV(e,t){let n=e.getIn(t.slice(0,-1),!0),i=(0,Lt.isMap)(n)?n.items.find(({key:r})=>String(r)===t.at(-1))?.key:e.getIn(t,!0);return(0,Lt.isNode)(i)?i.range?.[0]:
void 0}var r1,Lt,s1,o1,i1,RV,NV,fy=k(()=>{"use strict";r1=ze(tf(),1),Lt=ze(Mh(),1);U();Y();n1();Nl();s1=1e5,o1=e=>un(e.replaceAll("\xA0"," "));i1=e=>({message:y("config.notYaml",{cause:te(e instanceof
Error?e.message:String(e),200)}),hint:y("config.notYaml.hint")});RV=(e,t)=>(0,r1.closest)(e,t.toSorted((n,i)=>Math.abs(n.length-e.length)-Math.abs(i.length-e.length))),NV=e=>e.path.length>0||e.code===
"unrecognized_keys"});async function np(e){if(!e)return{config:ti};if(!Ce(e))return{problems:[{message:e.problem,hint:e.fix}]};let{parseConfig:t}=await Promise.resolve().then(()=>(fy(),my));return t(e.text)}async function ip(e){
return await e.candidates([$n]),(await e.read([$n]))[0]}async function hy(e){let{config:t,problems:n}=await np(e);if(t)return t;let i=({line:r,message:s})=>y("config.at",{place:[e?.path,r].filter(Boolean).
join(":"),problem:s});throw new re(aa(...n.map(i)),n[0]?.hint)}async function l1(e,t){try{let n=t?As((0,tp.resolve)(e,t)).text:gx((0,tp.join)(e,$n),$n);return n.includes("language")?(await Promise.resolve().then(()=>(fy(),my))).
languageOfConfig(n):"en"}catch{return"en"}}var tp,c1,Ic=k(()=>{"use strict";tp=require("node:path");vi();Ot();Ft();U();Os();bx();c1=e=>hy(Cs(e,$n))});var d1,p1,Lc,ui,m1,Pc=k(()=>{"use strict";d1=/[\u0000-\u0008\u000b-\u001f\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g,p1=e=>`\\u${e.charCodeAt(0).toString(16).padStart(4,"0")}`,Lc=e=>e.replaceAll(`\r
`,`
`).replace(d1,p1).replace(/^([^\S\n]*):(?=:)/gm,"$1\\:").replaceAll("##[","##\\["),ui=e=>Lc(e).replaceAll(`
`,"\\n"),m1=e=>`${JSON.stringify(e,null,2).replace(d1,p1).replaceAll("##[","##\\u005b")}
`});function f1({path:e,text:t}){let n=Pe(t);if(n.tooDeep!==null)return gr(e,n.tooDeep);let i=new Map(n.headings.map(d=>[d.index,d])),{versions:r,topLevel:s}=jV(n),o=new Set(n.items),a=[],c,l=[],u=(d,p)=>l=
[...l.filter(m=>m.level<d),{level:d,name:p}];return n.lines.forEach((d,p)=>{let m=i.get(p),f=m&&r.get(m);if(m&&f){let h=a.at(-1);h&&c&&c.level<m.level&&FV(h,f)&&a.pop(),a.push({version:f,dated:qV(n,m,
f),line:p+1,source:d,items:[]}),[c,l]=[m,[]]}else if(m&&c)m.level>s||Eg(m.text)?u(m.level,m.text):c=void 0;else if(c&&o.has(p)){let h=BV(n,p,o);if(!h||IV.test(h)||LV.test(d))return;let b=UV(n,p,o);a.at(
-1)?.items.push({line:p+1,endLine:b,source:d,words:h,groups:l.map(({name:v})=>v)})}else if(c&&n.kinds[p]==="text"){let h=(PV.exec(d)??(n.kinds[p-1]==="text"?null:MV.exec(d)))?.[2];h&&u(DV,h)}}),{path:e,
releases:a}}function jV(e){let t=new Map,n,[i,r]=[1/0,!0];for(let s of e.headings){let{level:o,text:a}=s,c=n&&o>n.level?n.version:void 0,u=o<=3||o===4&&(n?.level??3)>=3?eE(a,{within:c,first:r,below:h1(
e,s)}):null;u?(t.set(s,u),[n,i]=[{level:o,version:u},Math.min(i,o)],r&&=u===Ge):o<=i&&!Eg(a)&&(n=void 0)}return{versions:t,topLevel:i}}function h1({lines:e},{index:t,underlined:n}){let i=t+(n?2:1),r=e.
slice(i,i+2).find(s=>s.trim())??"";return r.length<80&&!/^\s*(?:#|[-*+]\s)/.test(r)?r:""}function qV(e,t,n){let i=Xa(t.text),s=/^\d{4}\D/.test(n)?i:i.replace(n,"");return lr(s)||lr(h1(e,t))}function BV({
lines:e,kinds:t},n,i){let r=n+1;for(;t[r]==="text"&&!i.has(r);)r+=1;let s=t[n]==="hidden"?"":e.slice(n,r).join(" ");return ve(s.replace(/^\s*\d+[.)]/,"")).join(" ")}function UV({lines:e,kinds:t},n,i){
let r=n;for(let s=n+1;s<e.length&&!i.has(s);s+=1){if(!e[s]?.trim())continue;let o=t[s]==="text"&&t[s-1]==="text";if(t[s]==="heading"||!o&&!/^\s/.test(e[s]??""))break;r=s}return r+1}var IV,LV,PV,MV,DV,
FV,g1,gy=k(()=>{"use strict";Ze();qt();Y();Qa();IV=/^(?:n a|tbd|todo|(?:none|nothing|no (?:unreleased )?changes)(?: here)?(?: yet)?|your contribution here|(?:belum|tidak) ada)$/,LV=new RegExp("^[-*+] \
+\\\\?\\[(?:\\p{L}{1,30} ){3}[^\\]]{0,200}\\]\\s*$","u"),PV=/^(\*\*|__)([^*_]{1,80})\1:?\s*$/,MV=new RegExp("^()(\\p{L}[\\p{L}&/-]{0,30}(?: [\\p{L}&/-]{1,30}){0,2}):\\s*$","u"),DV=7;FV=({version:e,dated:t,
items:n},i)=>!t&&n.length===0&&i.startsWith(`${e.replace(/\.x$/,"")}.`);g1=e=>e.releases.filter(({version:t})=>t!==Ge).length});function b1(e){let t=e.filter(pt).length;return{errors:t,warnings:e.length-t}}var y1,w1,by=k(()=>{"use strict";gy();Fr();y1=(e,t=()=>!0)=>e.map(n=>pt(n)&&t(n)?{...n,level:"warning"}:n),w1=({logs:e,entries:t},n,i)=>({
logs:e.filter(r=>r.entries.length>0).length,entries:t.length,changelogs:n.length,releases:n.reduce((r,s)=>r+g1(s),0),commits:i})});function Mc(e){let[t="",...n]=un(e.trim());return{subject:t.trim(),body:n}}function YV({subject:e,body:t}){if(/^(?:fixup|squash|amend)! /.test(e))return!0;let n=i=>/^(?:This reverts commit [\da-f]{7,64}\b|Reverts [\w.-]+\/[\w.-]+#\d+)/.
test(i);return/^(?:Revert|Reapply) "/.test(e)&&t.some(n)}function T1(e,t){let n=un(e),i=n.filter(a=>a.trim()),r=n.find(a=>a.endsWith(A1))??i.slice(1).at(-1)??"",s=t==="auto"?/^[#;@!$%^&|:]/.exec(r)?.[0]??
"#":t;if(!r.startsWith(s)||/^\S/.test(r.slice(s.length)))return n.join(`
`);let o=n.indexOf(`${s}${A1}`);return n.slice(0,o<0?void 0:o).filter(a=>!a.startsWith(s)).join(`
`)}var Dc,wy,rp,O1,A1,sp,op=k(()=>{"use strict";Y();Dc=e=>e.parents.length>1,wy=({author:e},t)=>t.some(n=>n.toLowerCase()===e.toLowerCase()),rp=e=>Mc(e).body.some(t=>/^changelog\s*:\s*none\.?$/i.test(
t.trim()));O1=({author:e,message:t})=>/^copilot\b/i.test(e)&&/^Initial plan\b/.test(t),A1=` ${"-".repeat(24)} >8 ${"-".repeat(24)}`;sp=(e,t)=>e.flatMap(n=>{let{subject:i,body:r}=Mc(n.message);return Dc(
n)||wy(n,t)||YV({subject:i,body:r})?[]:{subject:i,body:r,text:n.message,byGitHub:n.committerEmail==="noreply@github.com",place:{commit:n.sha||void 0,source:te(i.slice(0,4e3),200)}}})});var jc=M((Kbe,L1)=>{"use strict";var R1="[^\\\\/]",JV="(?=.)",N1="[^/]",vy="(?:\\/|$)",z1="(?:^|\\/)",ky=`\\.{1,2}${vy}`,XV="(?!\\.)",QV=`(?!${z1}${ky})`,e3=`(?!\\.{0,1}${vy})`,t3=`(?!${ky})`,n3="[^.\\\
/]",i3=`${N1}*?`,r3="/",I1={DOT_LITERAL:"\\.",PLUS_LITERAL:"\\+",QMARK_LITERAL:"\\?",SLASH_LITERAL:"\\/",ONE_CHAR:JV,QMARK:N1,END_ANCHOR:vy,DOTS_SLASH:ky,NO_DOT:XV,NO_DOTS:QV,NO_DOT_SLASH:e3,NO_DOTS_SLASH:t3,
QMARK_NO_DOT:n3,STAR:i3,START_ANCHOR:z1,SEP:r3},s3={...I1,SLASH_LITERAL:"[\\\\/]",QMARK:R1,STAR:`${R1}*?`,DOTS_SLASH:"\\.{1,2}(?:[\\\\/]|$)",NO_DOT:"(?!\\.)",NO_DOTS:"(?!(?:^|[\\\\/])\\.{1,2}(?:[\\\\/]|$))",
NO_DOT_SLASH:"(?!\\.{0,1}(?:[\\\\/]|$))",NO_DOTS_SLASH:"(?!\\.{1,2}(?:[\\\\/]|$))",QMARK_NO_DOT:"[^.\\\\/]",START_ANCHOR:"(?:^|[\\\\/])",END_ANCHOR:"(?:[\\\\/]|$)",SEP:"\\"},o3={__proto__:null,alnum:"\
a-zA-Z0-9",alpha:"a-zA-Z",ascii:"\\x00-\\x7F",blank:" \\t",cntrl:"\\x00-\\x1F\\x7F",digit:"0-9",graph:"\\x21-\\x7E",lower:"a-z",print:"\\x20-\\x7E ",punct:"\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",space:"\
 \\t\\r\\n\\v\\f",upper:"A-Z",word:"A-Za-z0-9_",xdigit:"A-Fa-f0-9"};L1.exports={DEFAULT_MAX_EXTGLOB_RECURSION:0,MAX_LENGTH:1024*64,POSIX_REGEX_SOURCE:o3,REGEX_BACKSLASH:/\\(?![*+?^${}(|)[\]])/g,REGEX_NON_SPECIAL_CHARS:/^[^@![\].,$*+?^{}()|\\/]+/,
REGEX_SPECIAL_CHARS:/[-*+?.^${}(|)[\]]/,REGEX_SPECIAL_CHARS_BACKREF:/(\\?)((\W)(\3*))/g,REGEX_SPECIAL_CHARS_GLOBAL:/([-*+?.^${}(|)[\]])/g,REGEX_REMOVE_BACKSLASH:/(?:\[.*?[^\\]\]|\\(?=.))/g,REPLACEMENTS:{
__proto__:null,"***":"*","**/**":"**","**/**/**":"**"},CHAR_0:48,CHAR_9:57,CHAR_UPPERCASE_A:65,CHAR_LOWERCASE_A:97,CHAR_UPPERCASE_Z:90,CHAR_LOWERCASE_Z:122,CHAR_LEFT_PARENTHESES:40,CHAR_RIGHT_PARENTHESES:41,
CHAR_ASTERISK:42,CHAR_AMPERSAND:38,CHAR_AT:64,CHAR_BACKWARD_SLASH:92,CHAR_CARRIAGE_RETURN:13,CHAR_CIRCUMFLEX_ACCENT:94,CHAR_COLON:58,CHAR_COMMA:44,CHAR_DOT:46,CHAR_DOUBLE_QUOTE:34,CHAR_EQUAL:61,CHAR_EXCLAMATION_MARK:33,
CHAR_FORM_FEED:12,CHAR_FORWARD_SLASH:47,CHAR_GRAVE_ACCENT:96,CHAR_HASH:35,CHAR_HYPHEN_MINUS:45,CHAR_LEFT_ANGLE_BRACKET:60,CHAR_LEFT_CURLY_BRACE:123,CHAR_LEFT_SQUARE_BRACKET:91,CHAR_LINE_FEED:10,CHAR_NO_BREAK_SPACE:160,
CHAR_PERCENT:37,CHAR_PLUS:43,CHAR_QUESTION_MARK:63,CHAR_RIGHT_ANGLE_BRACKET:62,CHAR_RIGHT_CURLY_BRACE:125,CHAR_RIGHT_SQUARE_BRACKET:93,CHAR_SEMICOLON:59,CHAR_SINGLE_QUOTE:39,CHAR_SPACE:32,CHAR_TAB:9,CHAR_UNDERSCORE:95,
CHAR_VERTICAL_LINE:124,CHAR_ZERO_WIDTH_NOBREAK_SPACE:65279,extglobChars(e){return{"!":{type:"negate",open:"(?:(?!(?:",close:`))${e.STAR})`},"?":{type:"qmark",open:"(?:",close:")?"},"+":{type:"plus",open:"\
(?:",close:")+"},"*":{type:"star",open:"(?:",close:")*"},"@":{type:"at",open:"(?:",close:")"}}},globChars(e){return e===!0?s3:I1}}});var Fc=M(sn=>{"use strict";var{REGEX_BACKSLASH:a3,REGEX_REMOVE_BACKSLASH:c3,REGEX_SPECIAL_CHARS:l3,REGEX_SPECIAL_CHARS_GLOBAL:u3}=jc();sn.isObject=e=>e!==null&&typeof e=="object"&&!Array.isArray(e);sn.
hasRegexChars=e=>l3.test(e);sn.isRegexChar=e=>e.length===1&&sn.hasRegexChars(e);sn.escapeRegex=e=>e.replace(u3,"\\$1");sn.toPosixSlashes=e=>e.replace(a3,"/");sn.isWindows=()=>{if(typeof navigator<"u"&&
navigator.platform){let e=navigator.platform.toLowerCase();return e==="win32"||e==="windows"}return typeof process<"u"&&process.platform?process.platform==="win32":!1};sn.removeBackslashes=e=>e.replace(
c3,t=>t==="\\"?"":t);sn.escapeLast=(e,t,n)=>{let i=e.lastIndexOf(t,n);return i===-1?e:e[i-1]==="\\"?sn.escapeLast(e,t,i-1):`${e.slice(0,i)}\\${e.slice(i)}`};sn.removePrefix=(e,t={})=>{let n=e;return n.
startsWith("./")&&(n=n.slice(2),t.prefix="./"),n};sn.wrapOutput=(e,t={},n={})=>{let i=n.contains?"":"^",r=n.contains?"":"$",s=`${i}(?:${e})${r}`;return t.negated===!0&&(s=`(?:^(?!${s}).*$)`),s};sn.basename=
(e,{windows:t}={})=>{let n=e.split(t?/[\\/]/:"/"),i=n[n.length-1];return i===""?n[n.length-2]:i}});var U1=M((Gbe,B1)=>{"use strict";var P1=Fc(),{CHAR_ASTERISK:xy,CHAR_AT:d3,CHAR_BACKWARD_SLASH:Ao,CHAR_COMMA:p3,CHAR_DOT:$y,CHAR_EXCLAMATION_MARK:_y,CHAR_FORWARD_SLASH:q1,CHAR_LEFT_CURLY_BRACE:Sy,CHAR_LEFT_PARENTHESES:ap,
CHAR_LEFT_SQUARE_BRACKET:m3,CHAR_PLUS:f3,CHAR_QUESTION_MARK:M1,CHAR_RIGHT_CURLY_BRACE:h3,CHAR_RIGHT_PARENTHESES:D1,CHAR_RIGHT_SQUARE_BRACKET:g3}=jc(),j1=e=>e===q1||e===Ao,F1=e=>{e.isPrefix!==!0&&(e.depth=
e.isGlobstar?1/0:1)},b3=(e,t)=>{let n=t||{},i=e.length-1,r=n.parts===!0||n.tokens===!0||n.scanToEnd===!0,s=[],o=[],a=[],c=e,l=-1,u=0,d=0,p=!1,m=!1,f=!1,h=!1,b=!1,v=!1,x=!1,E=!1,S=!1,R=!1,L=0,B,z,P={value:"",
depth:0,isGlob:!1},C=()=>l>=i,ie=()=>c.charCodeAt(l+1),G=()=>(B=z,c.charCodeAt(++l));for(;l<i;){z=G();let ce;if(z===Ao){x=P.backslashes=!0,z=G(),z===Sy&&(v=!0);continue}if(v===!0||z===Sy){for(L++;C()!==
!0&&(z=G());){if(z===Ao){x=P.backslashes=!0,G();continue}if(z===Sy){L++;continue}if(v!==!0&&z===$y&&(z=G())===$y){if(p=P.isBrace=!0,f=P.isGlob=!0,R=!0,r===!0)continue;break}if(v!==!0&&z===p3){if(p=P.isBrace=
!0,f=P.isGlob=!0,R=!0,r===!0)continue;break}if(z===h3&&(L--,L===0)){v=!1,p=P.isBrace=!0,R=!0;break}}if(r===!0)continue;break}if(z===q1){if(s.push(l),o.push(P),P={value:"",depth:0,isGlob:!1},R===!0)continue;
if(B===$y&&l===u+1){u+=2;continue}d=l+1;continue}if(n.noext!==!0&&(z===f3||z===d3||z===xy||z===M1||z===_y)===!0&&ie()===ap){if(f=P.isGlob=!0,h=P.isExtglob=!0,R=!0,z===_y&&l===u&&(S=!0),r===!0){let ct=0;
for(;C()!==!0&&(z=G());){if(z===Ao){x=P.backslashes=!0,G();continue}if(z===ap){ct++;continue}if(z===D1&&--ct===0){R=!0;break}}continue}break}if(z===xy){if(B===xy&&(b=P.isGlobstar=!0),f=P.isGlob=!0,R=!0,
r===!0)continue;break}if(z===M1){if(f=P.isGlob=!0,R=!0,r===!0)continue;break}if(z===m3){for(;C()!==!0&&(ce=G());){if(ce===Ao){x=P.backslashes=!0,G();continue}if(ce===g3){m=P.isBracket=!0,f=P.isGlob=!0,
R=!0;break}}if(r===!0)continue;break}if(n.nonegate!==!0&&z===_y&&l===u){E=P.negated=!0,u++;continue}if(n.noparen!==!0&&z===ap){if(f=P.isGlob=!0,r===!0){let it=1;for(;C()!==!0&&(z=G());){if(z===Ao){x=P.
backslashes=!0,G();continue}if(z===ap){it++;continue}if(z===D1&&--it===0){R=!0;break}}continue}break}if(f===!0){if(R=!0,r===!0)continue;break}}n.noext===!0&&(h=!1,f=!1);let de=c,A="",O="";u>0&&(A=c.slice(
0,u),c=c.slice(u),d-=u),de&&f===!0&&d>0?(de=c.slice(0,d),O=c.slice(d)):f===!0?(de="",O=c):de=c,de&&de!==""&&de!=="/"&&de!==c&&j1(de.charCodeAt(de.length-1))&&(de=de.slice(0,-1)),n.unescape===!0&&(O&&(O=
P1.removeBackslashes(O)),de&&x===!0&&(de=P1.removeBackslashes(de)));let Ne={prefix:A,input:e,start:u,base:de,glob:O,isBrace:p,isBracket:m,isGlob:f,isExtglob:h,isGlobstar:b,negated:E,negatedExtglob:S};
if(n.tokens===!0&&(Ne.maxDepth=0,j1(z)||o.push(P),Ne.tokens=o),n.parts===!0||n.tokens===!0){let ce;for(let je=0;je<s.length;je++){let wt=ce!==void 0?ce+1:u,Ct=s[je],ln=e.slice(wt,Ct);n.tokens&&(je===0&&
u!==0?(o[je].isPrefix=!0,o[je].value=A):o[je].value=ln,F1(o[je]),Ne.maxDepth+=o[je].depth),Ct>=u&&(a.push(ln),ce=Ct)}let it=ce!==void 0?ce+1:u,ct=e.slice(it);a.push(ct),n.tokens&&ce&&ce+1<e.length&&(o[o.
length-1].value=ct,F1(o[o.length-1]),Ne.maxDepth+=o[o.length-1].depth),Ne.slashes=s,Ne.parts=a}return Ne};B1.exports=b3});var Z1=M((Vbe,K1)=>{"use strict";var qc=jc(),hn=Fc(),{MAX_LENGTH:cp,POSIX_REGEX_SOURCE:y3,REGEX_NON_SPECIAL_CHARS:w3,REGEX_SPECIAL_CHARS_BACKREF:v3,REPLACEMENTS:W1}=qc,k3=(e,t)=>{if(typeof t.expandRange==
"function")return t.expandRange(...e,t);e.sort();let n=`[${e.join("-")}]`;try{new RegExp(n)}catch{return e.map(r=>hn.escapeRegex(r)).join("..")}return n},Oo=(e,t)=>`Missing ${e}: "${t}" - use "\\\\${t}\
" to match literal characters`,H1=e=>{let t=[],n=0,i=0,r=0,s="",o=!1;for(let a of e){if(o===!0){s+=a,o=!1;continue}if(a==="\\"){s+=a,o=!0;continue}if(a==='"'){r=r===1?0:1,s+=a;continue}if(r===0){if(a===
"[")n++;else if(a==="]"&&n>0)n--;else if(n===0){if(a==="(")i++;else if(a===")"&&i>0)i--;else if(a==="|"&&i===0){t.push(s),s="";continue}}}s+=a}return t.push(s),t},x3=e=>{let t=!1;for(let n of e){if(t===
!0){t=!1;continue}if(n==="\\"){t=!0;continue}if(/[?*+@!()[\]{}]/.test(n))return!1}return!0},Cy=e=>{let t=e.trim(),n=!0;for(;n===!0;)n=!1,/^@\([^\\()[\]{}|]+\)$/.test(t)&&(t=t.slice(2,-1),n=!0);if(x3(t))
return t.replace(/\\(.)/g,"$1")},$3=e=>{let t=e.map(Cy).filter(Boolean);for(let n=0;n<t.length;n++)for(let i=n+1;i<t.length;i++){let r=t[n],s=t[i],o=r[0];if(!(!o||r!==o.repeat(r.length)||s!==o.repeat(
s.length))&&(r===s||r.startsWith(s)||s.startsWith(r)))return!0}return!1},Ey=(e,t=!0)=>{if(e[0]!=="+"&&e[0]!=="*"||e[1]!=="(")return;let n=0,i=0,r=0,s=!1;for(let o=1;o<e.length;o++){let a=e[o];if(s===!0){
s=!1;continue}if(a==="\\"){s=!0;continue}if(a==='"'){r=r===1?0:1;continue}if(r!==1){if(a==="["){n++;continue}if(a==="]"&&n>0){n--;continue}if(!(n>0)){if(a==="("){i++;continue}if(a===")"&&(i--,i===0))return t===
!0&&o!==e.length-1?void 0:{type:e[0],body:e.slice(2,o),end:o}}}}},_3=e=>`${e.length===1?hn.escapeRegex(e[0]):`[${e.map(n=>hn.escapeRegex(n)).join("")}]`}*`,S3=e=>{let t=0,n=[];for(;t<e.length;){let i=Ey(
e.slice(t),!1);if(!i||i.type!=="*")return;let r=H1(i.body).map(o=>o.trim());if(r.length!==1)return;let s=Cy(r[0]);if(!s||s.length!==1)return;n.push(s),t+=i.end+1}if(!(n.length<1))return n},E3=e=>{let t=0,
n=e.trim(),i=Ey(n);for(;i;)t++,n=i.body.trim(),i=Ey(n);return t},C3=(e,t)=>{if(t.maxExtglobRecursion===!1)return{risky:!1};let n=typeof t.maxExtglobRecursion=="number"?t.maxExtglobRecursion:qc.DEFAULT_MAX_EXTGLOB_RECURSION,
i=H1(e).map(a=>a.trim());if(i.length>1&&(i.some(a=>a==="")||i.some(a=>/^[*?]+$/.test(a))||$3(i)))return{risky:!0};let r=[],s=!1,o=!0;for(let a of i){let c=S3(a);if(c){s=!0,r.push(...c);continue}let l=Cy(
a);if(l&&l.length===1){r.push(l);continue}if(o=!1,E3(a)>n)return{risky:!0}}return s?o?{risky:!0,safeOutput:_3([...new Set(r)])}:{risky:!0}:{risky:!1}},Ay=(e,t)=>{if(typeof e!="string")throw new TypeError(
"Expected a string");e=W1[e]||e;let n={...t},i=typeof n.maxLength=="number"?Math.min(cp,n.maxLength):cp,r=e.length;if(r>i)throw new SyntaxError(`Input length: ${r}, exceeds maximum allowed length: ${i}`);
let s={type:"bos",value:"",output:n.prepend||""},o=[s],a=n.capture?"":"?:",c=qc.globChars(n.windows),l=qc.extglobChars(c),{DOT_LITERAL:u,PLUS_LITERAL:d,SLASH_LITERAL:p,ONE_CHAR:m,DOTS_SLASH:f,NO_DOT:h,
NO_DOT_SLASH:b,NO_DOTS_SLASH:v,QMARK:x,QMARK_NO_DOT:E,STAR:S,START_ANCHOR:R}=c,L=j=>`(${a}(?:(?!${R}${j.dot?f:u}).)*?)`,B=n.dot?"":h,z=n.dot?x:E,P=n.bash===!0?L(n):S;n.capture&&(P=`(${P})`),typeof n.noext==
"boolean"&&(n.noextglob=n.noext);let C={input:e,index:-1,start:0,dot:n.dot===!0,consumed:"",output:"",prefix:"",backtrack:!1,negated:!1,brackets:0,braces:0,parens:0,quotes:0,globstar:!1,tokens:o};e=hn.
removePrefix(e,C),r=e.length;let ie=[],G=[],de=[],A=s,O,Ne=()=>C.index===r-1,ce=C.peek=(j=1)=>e[C.index+j],it=C.advance=()=>e[++C.index]||"",ct=()=>e.slice(C.index+1),je=(j="",Se=0)=>{C.consumed+=j,C.
index+=Se},wt=j=>{C.output+=j.output!=null?j.output:j.value,je(j.value)},Ct=()=>{let j=1;for(;ce()==="!"&&(ce(2)!=="("||ce(3)==="?");)it(),C.start++,j++;return j%2===0?!1:(C.negated=!0,C.start++,!0)},
ln=j=>{C[j]++,de.push(j)},Kt=j=>{C[j]--,de.pop()},ae=j=>{if(A.type==="globstar"){let Se=C.braces>0&&(j.type==="comma"||j.type==="brace"),D=j.extglob===!0||ie.length&&(j.type==="pipe"||j.type==="paren");
j.type!=="slash"&&j.type!=="paren"&&!Se&&!D&&(C.output=C.output.slice(0,-A.output.length),A.type="star",A.value="*",A.output=P,C.output+=A.output)}if(ie.length&&j.type!=="paren"&&(ie[ie.length-1].inner+=
j.value),(j.value||j.output)&&wt(j),A&&A.type==="text"&&j.type==="text"){A.output=(A.output||A.value)+j.value,A.value+=j.value;return}j.prev=A,o.push(j),A=j},Xn=(j,Se)=>{let D={...l[Se],conditions:1,inner:""};
D.prev=A,D.parens=C.parens,D.output=C.output,D.startIndex=C.index,D.tokensIndex=o.length;let oe=(n.capture?"(":"")+D.open;ln("parens"),ae({type:j,value:Se,output:C.output?"":m}),ae({type:"paren",extglob:!0,
value:it(),output:oe}),ie.push(D)},me=j=>{let Se=e.slice(j.startIndex,C.index+1),D=e.slice(j.startIndex+2,C.index),oe=C3(D,n);if((j.type==="plus"||j.type==="star")&&oe.risky){let fe=oe.safeOutput?(j.output?
"":m)+(n.capture?`(${oe.safeOutput})`:oe.safeOutput):void 0,vt=o[j.tokensIndex];vt.type="text",vt.value=Se,vt.output=fe||hn.escapeRegex(Se);for(let kt=j.tokensIndex+1;kt<o.length;kt++)o[kt].value="",o[kt].
output="",delete o[kt].suffix;C.output=j.output+vt.output,C.backtrack=!0,ae({type:"paren",extglob:!0,value:O,output:""}),Kt("parens");return}let xe=j.close+(n.capture?")":""),Re;if(j.type==="negate"){
let fe=P;if(j.inner&&j.inner.length>1&&j.inner.includes("/")&&(fe=L(n)),(fe!==P||Ne()||/^\)+$/.test(ct()))&&(xe=j.close=`)$))${fe}`),j.inner.includes("*")&&(Re=ct())&&/^\.[^\\/.]+$/.test(Re)){let vt=Ay(
Re,{...t,fastpaths:!1}).output;xe=j.close=`)${vt})${fe})`}j.prev.type==="bos"&&(C.negatedExtglob=!0)}ae({type:"paren",extglob:!0,value:O,output:xe}),Kt("parens")};if(n.fastpaths!==!1&&!/(^[*!]|[/()[\]{}"])/.
test(e)){let j=!1,Se=e.replace(v3,(D,oe,xe,Re,fe,vt)=>Re==="\\"?(j=!0,D):Re==="?"?oe?oe+Re+(fe?x.repeat(fe.length):""):vt===0?z+(fe?x.repeat(fe.length):""):x.repeat(xe.length):Re==="."?u.repeat(xe.length):
Re==="*"?oe?oe+Re+(fe?P:""):P:oe?D:`\\${D}`);return j===!0&&(n.unescape===!0?Se=Se.replace(/\\/g,""):Se=Se.replace(/\\+/g,D=>D.length%2===0?"\\\\":D?"\\":"")),Se===e&&n.contains===!0?(C.output=e,C):(C.
output=hn.wrapOutput(Se,C,t),C)}for(;!Ne();){if(O=it(),O==="\0")continue;if(O==="\\"){let D=ce();if(D==="/"&&n.bash!==!0||D==="."||D===";")continue;if(!D){O+="\\",ae({type:"text",value:O});continue}let oe=/^\\+/.
exec(ct()),xe=0;if(oe&&oe[0].length>2&&(xe=oe[0].length,C.index+=xe,xe%2!==0&&(O+="\\")),n.unescape===!0?O=it():O+=it(),C.brackets===0){ae({type:"text",value:O});continue}}if(C.brackets>0&&(O!=="]"||A.
value==="["||A.value==="[^")){if(n.posix!==!1&&O===":"){let D=A.value.slice(1);if(D.includes("[")&&(A.posix=!0,D.includes(":"))){let oe=A.value.lastIndexOf("["),xe=A.value.slice(0,oe),Re=A.value.slice(
oe+2),fe=y3[Re];if(fe){A.value=xe+fe,C.backtrack=!0,it(),!s.output&&o.indexOf(A)===1&&(s.output=m);continue}}}(O==="["&&ce()!==":"||O==="-"&&ce()==="]")&&(O=`\\${O}`),O==="]"&&(A.value==="["||A.value===
"[^")&&(O=`\\${O}`),n.posix===!0&&O==="!"&&A.value==="["&&(O="^"),A.value+=O,wt({value:O});continue}if(C.quotes===1&&O!=='"'){O=hn.escapeRegex(O),A.value+=O,wt({value:O});continue}if(O==='"'){C.quotes=
C.quotes===1?0:1,n.keepQuotes===!0&&ae({type:"text",value:O});continue}if(O==="("){ln("parens"),ae({type:"paren",value:O});continue}if(O===")"){if(C.parens===0&&n.strictBrackets===!0)throw new SyntaxError(
Oo("opening","("));let D=ie[ie.length-1];if(D&&C.parens===D.parens+1){me(ie.pop());continue}ae({type:"paren",value:O,output:C.parens?")":"\\)"}),Kt("parens");continue}if(O==="["){if(n.nobracket===!0||
!ct().includes("]")){if(n.nobracket!==!0&&n.strictBrackets===!0)throw new SyntaxError(Oo("closing","]"));O=`\\${O}`}else ln("brackets");ae({type:"bracket",value:O});continue}if(O==="]"){if(n.nobracket===
!0||A&&A.type==="bracket"&&A.value.length===1){ae({type:"text",value:O,output:`\\${O}`});continue}if(C.brackets===0){if(n.strictBrackets===!0)throw new SyntaxError(Oo("opening","["));ae({type:"text",value:O,
output:`\\${O}`});continue}Kt("brackets");let D=A.value.slice(1);if(A.posix!==!0&&D[0]==="^"&&!D.includes("/")&&(O=`/${O}`),A.value+=O,wt({value:O}),n.literalBrackets===!1||hn.hasRegexChars(D))continue;
let oe=hn.escapeRegex(A.value);if(C.output=C.output.slice(0,-A.value.length),n.literalBrackets===!0){C.output+=oe,A.value=oe;continue}A.value=`(${a}${oe}|${A.value})`,C.output+=A.value;continue}if(O===
"{"&&n.nobrace!==!0){ln("braces");let D={type:"brace",value:O,output:"(",outputIndex:C.output.length,tokensIndex:C.tokens.length};G.push(D),ae(D);continue}if(O==="}"){let D=G[G.length-1];if(n.nobrace===
!0||!D){ae({type:"text",value:O,output:O});continue}let oe=")";if(D.dots===!0){let xe=o.slice(),Re=[];for(let fe=xe.length-1;fe>=0&&(o.pop(),xe[fe].type!=="brace");fe--)xe[fe].type!=="dots"&&Re.unshift(
xe[fe].value);oe=k3(Re,n),C.backtrack=!0}if(D.comma!==!0&&D.dots!==!0){let xe=C.output.slice(0,D.outputIndex),Re=C.tokens.slice(D.tokensIndex);D.value=D.output="\\{",O=oe="\\}",C.output=xe;for(let fe of Re)
C.output+=fe.output||fe.value}ae({type:"brace",value:O,output:oe}),Kt("braces"),G.pop();continue}if(O==="|"){ie.length>0&&ie[ie.length-1].conditions++,ae({type:"text",value:O});continue}if(O===","){let D=O,
oe=G[G.length-1];oe&&de[de.length-1]==="braces"&&(oe.comma=!0,D="|"),ae({type:"comma",value:O,output:D});continue}if(O==="/"){if(A.type==="dot"&&C.index===C.start+1){C.start=C.index+1,C.consumed="",C.
output="",o.pop(),A=s;continue}ae({type:"slash",value:O,output:p});continue}if(O==="."){if(C.braces>0&&A.type==="dot"){A.value==="."&&(A.output=u);let D=G[G.length-1];A.type="dots",A.output+=O,A.value+=
O,D.dots=!0;continue}if(C.braces+C.parens===0&&A.type!=="bos"&&A.type!=="slash"){ae({type:"text",value:O,output:u});continue}ae({type:"dot",value:O,output:u});continue}if(O==="?"){if(!(A&&A.value==="(")&&
n.noextglob!==!0&&ce()==="("&&ce(2)!=="?"){Xn("qmark",O);continue}if(A&&A.type==="paren"){let oe=ce(),xe=O;(A.value==="("&&!/[!=<:]/.test(oe)||oe==="<"&&!/<([!=]|\w+>)/.test(ct()))&&(xe=`\\${O}`),ae({
type:"text",value:O,output:xe});continue}if(n.dot!==!0&&(A.type==="slash"||A.type==="bos")){ae({type:"qmark",value:O,output:E});continue}ae({type:"qmark",value:O,output:x});continue}if(O==="!"){if(n.noextglob!==
!0&&ce()==="("&&(ce(2)!=="?"||!/[!=<:]/.test(ce(3)))){Xn("negate",O);continue}if(n.nonegate!==!0&&C.index===0){Ct();continue}}if(O==="+"){if(n.noextglob!==!0&&ce()==="("&&ce(2)!=="?"){Xn("plus",O);continue}
if(A&&A.value==="("||n.regex===!1){ae({type:"plus",value:O,output:d});continue}if(A&&(A.type==="bracket"||A.type==="paren"||A.type==="brace")||C.parens>0){ae({type:"plus",value:O});continue}ae({type:"\
plus",value:d});continue}if(O==="@"){if(n.noextglob!==!0&&ce()==="("&&ce(2)!=="?"){ae({type:"at",extglob:!0,value:O,output:""});continue}ae({type:"text",value:O});continue}if(O!=="*"){(O==="$"||O==="^")&&
(O=`\\${O}`);let D=w3.exec(ct());D&&(O+=D[0],C.index+=D[0].length),ae({type:"text",value:O});continue}if(A&&(A.type==="globstar"||A.star===!0)){A.type="star",A.star=!0,A.value+=O,A.output=P,C.backtrack=
!0,C.globstar=!0,je(O);continue}let j=ct();if(n.noextglob!==!0&&/^\([^?]/.test(j)){Xn("star",O);continue}if(A.type==="star"){if(n.noglobstar===!0){je(O);continue}let D=A.prev,oe=D.prev,xe=D.type==="sl\
ash"||D.type==="bos",Re=oe&&(oe.type==="star"||oe.type==="globstar");if(n.bash===!0&&(!xe||j[0]&&j[0]!=="/")){ae({type:"star",value:O,output:""});continue}let fe=C.braces>0&&(D.type==="comma"||D.type===
"brace"),vt=ie.length&&(D.type==="pipe"||D.type==="paren");if(!xe&&D.type!=="paren"&&!fe&&!vt){ae({type:"star",value:O,output:""});continue}for(;j.slice(0,3)==="/**";){let Pt=e[C.index+4];if(Pt&&Pt!==
"/")break;j=j.slice(3),je("/**",3)}let kt=Ne()||C.parens>0&&j===")".repeat(C.parens)&&!ie.some(Pt=>Pt.type==="negate");if(D.type==="bos"&&Ne()){A.type="globstar",A.value+=O,A.output=L(n),C.output=A.output,
C.globstar=!0,je(O);continue}if(D.type==="slash"&&D.prev.type!=="bos"&&!Re&&kt){C.output=C.output.slice(0,-(D.output+A.output).length),D.output=`(?:${D.output}`,A.type="globstar",A.output=L(n)+(n.strictSlashes?
")":"|$)"),A.value+=O,C.globstar=!0,C.output+=D.output+A.output,je(O);continue}if(D.type==="slash"&&D.prev.type!=="bos"&&j[0]==="/"){let Pt=j[1]!==void 0?"|$":"";C.output=C.output.slice(0,-(D.output+A.
output).length),D.output=`(?:${D.output}`,A.type="globstar",A.output=`${L(n)}${p}|${p}${Pt})`,A.value+=O,C.output+=D.output+A.output,C.globstar=!0,je(O+it()),ae({type:"slash",value:"/",output:""});continue}
if(D.type==="bos"&&j[0]==="/"){A.type="globstar",A.value+=O,A.output=`(?:^|${p}|${L(n)}${p})`,C.output=A.output,C.globstar=!0,je(O+it()),ae({type:"slash",value:"/",output:""});continue}C.output=C.output.
slice(0,-A.output.length),A.type="globstar",A.output=L(n),A.value+=O,C.output+=A.output,C.globstar=!0,je(O);continue}let Se={type:"star",value:O,output:P};if(n.bash===!0){Se.output=".*?",(A.type==="bo\
s"||A.type==="slash")&&(Se.output=B+Se.output),ae(Se);continue}if(A&&(A.type==="bracket"||A.type==="paren")&&n.regex===!0){Se.output=O,ae(Se);continue}(C.index===C.start||A.type==="slash"||A.type==="d\
ot")&&(A.type==="dot"?(C.output+=b,A.output+=b):n.dot===!0?(C.output+=v,A.output+=v):(C.output+=B,A.output+=B),ce()!=="*"&&(C.output+=m,A.output+=m)),ae(Se)}for(;C.brackets>0;){if(n.strictBrackets===!0)
throw new SyntaxError(Oo("closing","]"));C.output=hn.escapeLast(C.output,"["),Kt("brackets")}for(;C.parens>0;){if(n.strictBrackets===!0)throw new SyntaxError(Oo("closing",")"));C.output=hn.escapeLast(
C.output,"("),Kt("parens")}for(;C.braces>0;){if(n.strictBrackets===!0)throw new SyntaxError(Oo("closing","}"));C.output=hn.escapeLast(C.output,"{"),Kt("braces")}if(n.strictSlashes!==!0&&(A.type==="sta\
r"||A.type==="bracket")&&ae({type:"maybe_slash",value:"",output:`${p}?`}),C.backtrack===!0){C.output="";for(let j of C.tokens)C.output+=j.output!=null?j.output:j.value,j.suffix&&(C.output+=j.suffix)}return C};
Ay.fastpaths=(e,t)=>{let n={...t},i=typeof n.maxLength=="number"?Math.min(cp,n.maxLength):cp,r=e.length;if(r>i)throw new SyntaxError(`Input length: ${r}, exceeds maximum allowed length: ${i}`);e=W1[e]||
e;let{DOT_LITERAL:s,SLASH_LITERAL:o,ONE_CHAR:a,DOTS_SLASH:c,NO_DOT:l,NO_DOTS:u,NO_DOTS_SLASH:d,STAR:p,START_ANCHOR:m}=qc.globChars(n.windows),f=n.dot?u:l,h=n.dot?d:l,b=n.capture?"":"?:",v={negated:!1,
prefix:""},x=n.bash===!0?".*?":p;n.capture&&(x=`(${x})`);let E=B=>B.noglobstar===!0?x:`(${b}(?:(?!${m}${B.dot?c:s}).)*?)`,S=B=>{switch(B){case"*":return`${f}${a}${x}`;case".*":return`${s}${a}${x}`;case"\
*.*":return`${f}${x}${s}${a}${x}`;case"*/*":return`${f}${x}${o}${a}${h}${x}`;case"**":return f+E(n);case"**/*":return`(?:${f}${E(n)}${o})?${h}${a}${x}`;case"**/*.*":return`(?:${f}${E(n)}${o})?${h}${x}${s}${a}${x}`;case"\
**/.*":return`(?:${f}${E(n)}${o})?${s}${a}${x}`;default:{let z=/^(.*?)\.(\w+)$/.exec(B);if(!z)return;let P=S(z[1]);return P?P+s+z[2]:void 0}}},R=hn.removePrefix(e,v),L=S(R);return L&&n.strictSlashes!==
!0&&(L+=`${o}?`),L};K1.exports=Ay});var Y1=M((Ybe,V1)=>{"use strict";var A3=U1(),Oy=Z1(),G1=Fc(),O3=jc(),T3=e=>e&&typeof e=="object"&&!Array.isArray(e),nt=(e,t,n=!1)=>{if(Array.isArray(e)){let u=e.map(p=>nt(p,t,n));return p=>{for(let m of u){
let f=m(p);if(f)return f}return!1}}let i=T3(e)&&e.tokens&&e.input;if(e===""||typeof e!="string"&&!i)throw new TypeError("Expected pattern to be a non-empty string");let r=t||{},s=r.windows,o=i?nt.compileRe(
e,t):nt.makeRe(e,t,!1,!0),a=o.state;delete o.state;let c=()=>!1;if(r.ignore){let u={...t,ignore:null,onMatch:null,onResult:null};c=nt(r.ignore,u,n)}let l=(u,d=!1)=>{let{isMatch:p,match:m,output:f}=nt.
test(u,o,t,{glob:e,posix:s}),h={glob:e,state:a,regex:o,posix:s,input:u,output:f,match:m,isMatch:p};return typeof r.onResult=="function"&&r.onResult(h),p===!1?(h.isMatch=!1,d?h:!1):c(u)?(typeof r.onIgnore==
"function"&&r.onIgnore(h),h.isMatch=!1,d?h:!1):(typeof r.onMatch=="function"&&r.onMatch(h),d?h:!0)};return n&&(l.state=a),l};nt.test=(e,t,n,{glob:i,posix:r}={})=>{if(typeof e!="string")throw new TypeError(
"Expected input to be a string");if(e==="")return{isMatch:!1,output:""};let s=n||{},o=s.format||(r?G1.toPosixSlashes:null),a=e===i,c=a&&o?o(e):e;return a===!1&&(c=o?o(e):e,a=c===i),(a===!1||s.capture===
!0)&&(s.matchBase===!0||s.basename===!0?a=nt.matchBase(e,t,n,r):a=t.exec(c)),{isMatch:!!a,match:a,output:c}};nt.matchBase=(e,t,n,i=n&&n.windows)=>(t instanceof RegExp?t:nt.makeRe(t,n)).test(G1.basename(
e,{windows:i}));nt.isMatch=(e,t,n)=>nt(t,n)(e);nt.parse=(e,t)=>Array.isArray(e)?e.map(n=>nt.parse(n,t)):Oy(e,{...t,fastpaths:!1});nt.scan=(e,t)=>A3(e,t);nt.compileRe=(e,t,n=!1,i=!1)=>{if(n===!0)return e.
output;let r=t||{},s=r.contains?"":"^",o=r.contains?"":"$",a=`${s}(?:${e.output})${o}`;e&&e.negated===!0&&(a=`^(?!${a}).*$`);let c=nt.toRegex(a,t);return i===!0&&(c.state=e),c};nt.makeRe=(e,t={},n=!1,i=!1)=>{
if(!e||typeof e!="string")throw new TypeError("Expected a non-empty string");let r={negated:!1,fastpaths:!0};return t.fastpaths!==!1&&(e[0]==="."||e[0]==="*")&&(r.output=Oy.fastpaths(e,t)),r.output||(r=
Oy(e,t)),nt.compileRe(r,t,n,i)};nt.toRegex=(e,t)=>{try{let n=t||{};return new RegExp(e,n.flags||(n.nocase?"i":""))}catch(n){if(t&&t.debug===!0)throw n;return/$^/}};nt.constants=O3;V1.exports=nt});var eR=M((Jbe,Q1)=>{"use strict";var J1=Y1(),R3=Fc();function X1(e,t,n=!1){return t&&(t.windows===null||t.windows===void 0)&&(t={...t,windows:R3.isWindows()}),J1(e,t,n)}Object.assign(X1,J1);Q1.exports=
X1});function tR(e){let n=e.map(z3).filter(I3).flatMap(r=>/[*?]/.test(r)&&!r.endsWith("/")?[r]:P3(r)),i;return r=>(i??=n.map(s=>L3(s,()=>(0,nR.default)(s,N3)))).some(s=>s(r))}function Xe(e){let t=tR(e.filter(
i=>!i.startsWith("!"))),n=tR(e.filter(i=>i.startsWith("!")).map(i=>i.slice(1)));return i=>{let r=i.normalize("NFC");return t(r)&&!n(r)}}var nR,N3,z3,I3,L3,P3,di=k(()=>{"use strict";nR=ze(eR(),1);ac();
N3={dot:!0,nocase:!0,windows:!1},z3=e=>e.normalize("NFC").replace(/^\.?\//,""),I3=e=>e!==""&&e.length<=1e3&&!/(?:\*[^*/,]+){5}\*/.test(e.replace(/\*+/g,"*"));L3=zi(2e5),P3=e=>e.endsWith("/")?[`${e}**`]:
[e,`${e}/**`]});function rR(e){let t=e.split(/[-_./:+ ]/),n=t.some(r=>/^[a-z]{3,}$/.test(r)),i=r=>H3.test(r)||W3.test(r)||n&&K3.test(r);return t.every(i)||[q3,Z3,B3,U3].some(r=>r.test(e))}function lp(e){let t=/\d/.test(
e)&&/[a-z]/i.test(e)||/(?:[a-z]{1,2}[A-Z]{1,3}){4}/.test(e);return e.length>=12&&sR(e)&&t&&!rR(e)}var M3,D3,j3,F3,iR,q3,B3,U3,W3,H3,K3,Z3,sR,Ty,Ry=k(()=>{"use strict";M3=/^[$%<{[(*…]|^\.\.|[<>{}]|\*\*\*|x{5}|0{8}|\.\.\.|…|\$\(/i,
D3=/example|placeholder|redacted|change-?_?me|dummy|(?:^|[^a-z])(?:your|fake|sample|here)(?![a-z])/i,j3=/^(?:my|the|db)?[_-]?(?:pass(?:word|wd)?|pwd?|secret|token|api[_-]?key|sandi|test|root|admin)$/i,
F3=/^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$/,iR=e=>[M3,D3,j3,F3].some(t=>t.test(e)),q3=/^(?:[~.]{0,2}\/[\w.-]+(?:\/[\w.-]*)*$|[a-z]:\\|[a-z][a-z\d+]*:\/\/|arn:|#\d+$)|^[\w.+-]+@[\w-]+\.[a-z.]+$/i,B3=/^[a-z_][\w.:]*[([]|^[a-z_]\w{0,24}(?:(?:\.|::|->)[a-z_]\w{0,24})+$/i,
U3=/^[A-Za-z][a-z]+\d{0,3}(?:[A-Z][a-z]+\d{0,3})*(?:Token|Key|Secret|Password|Hash)\d?$/,W3=/^(?:1password|argon2\w{0,2}|pbkdf2|(?:sha|md|aes|rsa|[hre]s|utf|u?int|base|oauth|fido|ed|pkcs|varchar)\d{1,5}(?:url)?)$/i,
H3=/^(?:[A-Z]?[a-z]*|[A-Z]+|v?\d{1,4}|\d{1,3}[a-z]{1,10})$/,K3=/^[a-z]{1,3}\d{1,2}[a-z]?$/i,Z3=/^\d{4}-\d\d-\d\dT[\d:.+Z-]+$/;sR=e=>/^[ -~]+$/.test(e),Ty=e=>e.length>=6&&sR(e)&&/\d|\w[!@#$%^&*]\w/.test(
e)&&!rR(e)});function*lR(e){for(let{kind:t,form:n,accepts:i}of e4)for(let r of e.matchAll(n)){let s=r.indices?.groups?.value?.[0]??r.index,o=r.groups?.value??r[0];if(i?.(o.replace(cR,""),r.groups??{})===!1)continue;
let a=o.length===200?o+t4(e,s+200):o;yield{kind:y(`secret.kind.${t}`),start:s,end:s+(i?a.replace(cR,""):a).length}}}var G3,V3,Y3,J3,oR,X3,Q3,aR,e4,cR,t4,uR=k(()=>{"use strict";U();Ry();G3=String.raw`["'\x60*]{0,3}(?:[^\S\n]{0,8}(?::=|=>|[:=])[*]{0,2}\s{0,8}| (?:is|was|adalah) )`,
V3=String.raw`["'\x60]?(?=(?<value>(?:(?!&\w{1,30}=|\)\]|\\[nrt\x22])[^\s"'\x60,;]){4,200}))`,Y3="(?<!1)pass(?:word|wd|phrase)|[_;]pwd|_pass|sandi(?:nya)?",J3="secret|token|(?:api|access|secret|privat\
e|account|auth|signing|encryption|master)[ _-]?key",oR=e=>new RegExp(`(?:(?:${e})${G3}|--(?:${e}) )${V3}`,"dgi"),X3=[String.raw`[rs]k_live_\w{16}`,String.raw`whsec_\w{24}`,String.raw`AIza[\w-]{35}`,String.
raw`GOCSPX-[\w-]{24}`,String.raw`ya29\.[\w-]{30}`,String.raw`glpat-[\w-]{20}`,String.raw`gh[pousr]_[A-Za-z\d]{30}`,String.raw`ghs_\d{1,12}_[\w-]{10,2000}(?:\.[\w-]{1,8000}){0,2}`,String.raw`hf_[A-Za-z\d]{30}`,
String.raw`pypi-AgE[\w-]{30}`,String.raw`sk-(?:ant-|proj-|or-)[\w-]{30}`,String.raw`sk-[A-Za-z\d]{32}`,String.raw`A[KS]IA[A-Z\d]{16}\b`],Q3=/^.{1,31}\.\.\.$/,aR=(e,t)=>lp(e)&&!Q3.test(t.value??""),e4=
[{kind:"password",form:oR(Y3),accepts:Ty},{kind:"password",form:/(?:PASSWORD|PASSWD|PASSPHRASE)=["']?(?<value>[A-Za-z][A-Za-z-]{9,200})(?![^\s"'`,;])/dg},{kind:"password",form:/(?<!1)pass(?:word|phrase)["'*]{0,2} ?[:=][*]{0,2} ?["'`]?(?<value>[a-z][a-z\d_-]{11,200})(?=["'`]|\.?$)/dgim,
accepts:e=>/[-_]\d{2}|(?:-[a-z]+){3}/.test(e)},{kind:"aws",form:/secret_?access_?key["']? ?[:=] ?["']?(?<value>[A-Za-z\d/+]{40})/dgi},{kind:"key",form:oR(J3),accepts:aR},{kind:"authorization",form:/(?:bearer|authorization["']?: ?["']?(?:basic|token))\s{1,8}(?<value>[\w.~+/=-]{12,})/dgi,
accepts:aR},{kind:"urlPassword",form:/:\/\/(?<user>[^\s:/@]{0,100}):(?<value>[^\s/?#]{3,200})@(?=[\w[])/dg,accepts:(e,{user:t})=>e!==t},{kind:"password",form:/ (?:-u|--user) ["']?[\w.@-]{1,100}:(?<value>[^\s"'`]+)/dg,
accepts:Ty},{kind:"accessToken",form:new RegExp(String.raw`\b(?:${X3.join("|")})[\w-]*`,"dg")},{kind:"jwt",form:/(?<![\w-])eyJ[\w-]{10,2000}\.eyJ[\w-]{10,8000}\.[\w-]{10,}/dg},{kind:"privateKey",form:/PRIVATE KEY(?: BLOCK)?-----(?:\s|\\n){1,20}(?:[\w-]{1,20}: .{1,80}\s{1,20}){0,3}(?<value>[A-Za-z\d+/]{40,}(?:(?:\s|\\n){1,20}[A-Za-z\d+/=]{16,}){0,200}(?:(?:\s|\\n){1,20}[A-Za-z\d+/=]{1,15}(?=(?:\s|\\n){1,20}-----))?)/dg}],
cR=/[.:)\]*_\\]{1,4}$/;t4=(e,t)=>/^[^\s"'`,;@]*/.exec(e.slice(t,t+4e3))?.[0]??""});function n4(){if(dR)return Ny;dR=1;var e=200,t="__lodash_hash_undefined__",n=1/0,i="[object Function]",r="[object GeneratorFunction]",s=/[\\^$.*+?()[\]{}|]/g,o=/^\[object .+?Constructor\]$/,a=typeof Tn==
"object"&&Tn&&Tn.Object===Object&&Tn,c=typeof self=="object"&&self&&self.Object===Object&&self,l=a||c||Function("return this")();function u(N,$){var T=N?N.length:0;return!!T&&p(N,$,0)>-1}function d(N,$,T,q){
for(var he=N.length,rt=T+-1;++rt<he;)if($(N[rt],rt,N))return rt;return-1}function p(N,$,T){if($!==$)return d(N,m,T);for(var q=T-1,he=N.length;++q<he;)if(N[q]===$)return q;return-1}function m(N){return N!==
N}function f(N,$){return N.has($)}function h(N,$){return N?.[$]}function b(N){var $=!1;if(N!=null&&typeof N.toString!="function")try{$=!!(N+"")}catch{}return $}function v(N){var $=-1,T=Array(N.size);return N.
forEach(function(q){T[++$]=q}),T}var x=Array.prototype,E=Function.prototype,S=Object.prototype,R=l["__core-js_shared__"],L=(function(){var N=/[^.]+$/.exec(R&&R.keys&&R.keys.IE_PROTO||"");return N?"Sym\
bol(src)_1."+N:""})(),B=E.toString,z=S.hasOwnProperty,P=S.toString,C=RegExp("^"+B.call(z).replace(s,"\\$&").replace(/hasOwnProperty|(function).*?(?=\\\()| for .+?(?=\\\])/g,"$1.*?")+"$"),ie=x.splice,G=Qn(
l,"Map"),de=Qn(l,"Set"),A=Qn(Object,"create");function O(N){var $=-1,T=N?N.length:0;for(this.clear();++$<T;){var q=N[$];this.set(q[0],q[1])}}function Ne(){this.__data__=A?A(null):{}}function ce(N){return this.
has(N)&&delete this.__data__[N]}function it(N){var $=this.__data__;if(A){var T=$[N];return T===t?void 0:T}return z.call($,N)?$[N]:void 0}function ct(N){var $=this.__data__;return A?$[N]!==void 0:z.call(
$,N)}function je(N,$){var T=this.__data__;return T[N]=A&&$===void 0?t:$,this}O.prototype.clear=Ne,O.prototype.delete=ce,O.prototype.get=it,O.prototype.has=ct,O.prototype.set=je;function wt(N){var $=-1,
T=N?N.length:0;for(this.clear();++$<T;){var q=N[$];this.set(q[0],q[1])}}function Ct(){this.__data__=[]}function ln(N){var $=this.__data__,T=kt($,N);if(T<0)return!1;var q=$.length-1;return T==q?$.pop():
ie.call($,T,1),!0}function Kt(N){var $=this.__data__,T=kt($,N);return T<0?void 0:$[T][1]}function ae(N){return kt(this.__data__,N)>-1}function Xn(N,$){var T=this.__data__,q=kt(T,N);return q<0?T.push([
N,$]):T[q][1]=$,this}wt.prototype.clear=Ct,wt.prototype.delete=ln,wt.prototype.get=Kt,wt.prototype.has=ae,wt.prototype.set=Xn;function me(N){var $=-1,T=N?N.length:0;for(this.clear();++$<T;){var q=N[$];
this.set(q[0],q[1])}}function j(){this.__data__={hash:new O,map:new(G||wt),string:new O}}function Se(N){return Ui(this,N).delete(N)}function D(N){return Ui(this,N).get(N)}function oe(N){return Ui(this,
N).has(N)}function xe(N,$){return Ui(this,N).set(N,$),this}me.prototype.clear=j,me.prototype.delete=Se,me.prototype.get=D,me.prototype.has=oe,me.prototype.set=xe;function Re(N){var $=-1,T=N?N.length:0;
for(this.__data__=new me;++$<T;)this.add(N[$])}function fe(N){return this.__data__.set(N,t),this}function vt(N){return this.__data__.has(N)}Re.prototype.add=Re.prototype.push=fe,Re.prototype.has=vt;function kt(N,$){
for(var T=N.length;T--;)if(Pr(N[T][0],$))return T;return-1}function Pt(N){if(!bs(N)||Vo(N))return!1;var $=Jo(N)||b(N)?C:o;return $.test(gs(N))}function hs(N,$,T){var q=-1,he=u,rt=N.length,st=!0,xt=[],
At=xt;if(rt>=e){var Mt=Go(N);if(Mt)return v(Mt);st=!1,he=f,At=new Re}else At=xt;e:for(;++q<rt;){var wn=N[q],Zt=wn;if(wn=wn!==0?wn:0,st&&Zt===Zt){for(var ei=At.length;ei--;)if(At[ei]===Zt)continue e;xt.
push(wn)}else he(At,Zt,T)||(At!==xt&&At.push(Zt),xt.push(wn))}return xt}var Go=de&&1/v(new de([,-0]))[1]==n?function(N){return new de(N)}:ys;function Ui(N,$){var T=N.__data__;return Lr($)?T[typeof $==
"string"?"string":"hash"]:T.map}function Qn(N,$){var T=h(N,$);return Pt(T)?T:void 0}function Lr(N){var $=typeof N;return $=="string"||$=="number"||$=="symbol"||$=="boolean"?N!=="__proto__":N===null}function Vo(N){
return!!L&&L in N}function gs(N){if(N!=null){try{return B.call(N)}catch{}try{return N+""}catch{}}return""}function Yo(N){return N&&N.length?hs(N):[]}function Pr(N,$){return N===$||N!==N&&$!==$}function Jo(N){
var $=bs(N)?P.call(N):"";return $==i||$==r}function bs(N){var $=typeof N;return!!N&&($=="object"||$=="function")}function ys(){}return Ny=Yo,Ny}function i4(){if(pR)return zy;pR=1;var e=200,t="__lodash\
_hash_undefined__",n=1/0,i="[object Function]",r="[object GeneratorFunction]",s=/[\\^$.*+?()[\]{}|]/g,o=/^\[object .+?Constructor\]$/,a=typeof Tn=="object"&&Tn&&Tn.Object===Object&&Tn,c=typeof self=="\
object"&&self&&self.Object===Object&&self,l=a||c||Function("return this")();function u($,T){var q=$?$.length:0;return!!q&&m($,T,0)>-1}function d($,T,q){for(var he=-1,rt=$?$.length:0;++he<rt;)if(q(T,$[he]))
return!0;return!1}function p($,T,q,he){for(var rt=$.length,st=q+-1;++st<rt;)if(T($[st],st,$))return st;return-1}function m($,T,q){if(T!==T)return p($,f,q);for(var he=q-1,rt=$.length;++he<rt;)if($[he]===
T)return he;return-1}function f($){return $!==$}function h($,T){return $.has(T)}function b($,T){return $?.[T]}function v($){var T=!1;if($!=null&&typeof $.toString!="function")try{T=!!($+"")}catch{}return T}
function x($){var T=-1,q=Array($.size);return $.forEach(function(he){q[++T]=he}),q}var E=Array.prototype,S=Function.prototype,R=Object.prototype,L=l["__core-js_shared__"],B=(function(){var $=/[^.]+$/.
exec(L&&L.keys&&L.keys.IE_PROTO||"");return $?"Symbol(src)_1."+$:""})(),z=S.toString,P=R.hasOwnProperty,C=R.toString,ie=RegExp("^"+z.call(P).replace(s,"\\$&").replace(/hasOwnProperty|(function).*?(?=\\\()| for .+?(?=\\\])/g,
"$1.*?")+"$"),G=E.splice,de=Lr(l,"Map"),A=Lr(l,"Set"),O=Lr(Object,"create");function Ne($){var T=-1,q=$?$.length:0;for(this.clear();++T<q;){var he=$[T];this.set(he[0],he[1])}}function ce(){this.__data__=
O?O(null):{}}function it($){return this.has($)&&delete this.__data__[$]}function ct($){var T=this.__data__;if(O){var q=T[$];return q===t?void 0:q}return P.call(T,$)?T[$]:void 0}function je($){var T=this.
__data__;return O?T[$]!==void 0:P.call(T,$)}function wt($,T){var q=this.__data__;return q[$]=O&&T===void 0?t:T,this}Ne.prototype.clear=ce,Ne.prototype.delete=it,Ne.prototype.get=ct,Ne.prototype.has=je,
Ne.prototype.set=wt;function Ct($){var T=-1,q=$?$.length:0;for(this.clear();++T<q;){var he=$[T];this.set(he[0],he[1])}}function ln(){this.__data__=[]}function Kt($){var T=this.__data__,q=Pt(T,$);if(q<
0)return!1;var he=T.length-1;return q==he?T.pop():G.call(T,q,1),!0}function ae($){var T=this.__data__,q=Pt(T,$);return q<0?void 0:T[q][1]}function Xn($){return Pt(this.__data__,$)>-1}function me($,T){
var q=this.__data__,he=Pt(q,$);return he<0?q.push([$,T]):q[he][1]=T,this}Ct.prototype.clear=ln,Ct.prototype.delete=Kt,Ct.prototype.get=ae,Ct.prototype.has=Xn,Ct.prototype.set=me;function j($){var T=-1,
q=$?$.length:0;for(this.clear();++T<q;){var he=$[T];this.set(he[0],he[1])}}function Se(){this.__data__={hash:new Ne,map:new(de||Ct),string:new Ne}}function D($){return Qn(this,$).delete($)}function oe($){
return Qn(this,$).get($)}function xe($){return Qn(this,$).has($)}function Re($,T){return Qn(this,$).set($,T),this}j.prototype.clear=Se,j.prototype.delete=D,j.prototype.get=oe,j.prototype.has=xe,j.prototype.
set=Re;function fe($){var T=-1,q=$?$.length:0;for(this.__data__=new j;++T<q;)this.add($[T])}function vt($){return this.__data__.set($,t),this}function kt($){return this.__data__.has($)}fe.prototype.add=
fe.prototype.push=vt,fe.prototype.has=kt;function Pt($,T){for(var q=$.length;q--;)if(Jo($[q][0],T))return q;return-1}function hs($){if(!ys($)||gs($))return!1;var T=bs($)||v($)?ie:o;return T.test(Yo($))}
function Go($,T,q){var he=-1,rt=u,st=$.length,xt=!0,At=[],Mt=At;if(q)xt=!1,rt=d;else if(st>=e){var wn=Ui($);if(wn)return x(wn);xt=!1,rt=h,Mt=new fe}else Mt=At;e:for(;++he<st;){var Zt=$[he],ei=Zt;if(Zt=
q||Zt!==0?Zt:0,xt&&ei===ei){for(var Xo=Mt.length;Xo--;)if(Mt[Xo]===ei)continue e;At.push(Zt)}else rt(Mt,ei,q)||(Mt!==At&&Mt.push(ei),At.push(Zt))}return At}var Ui=A&&1/x(new A([,-0]))[1]==n?function($){
return new A($)}:N;function Qn($,T){var q=$.__data__;return Vo(T)?q[typeof T=="string"?"string":"hash"]:q.map}function Lr($,T){var q=b($,T);return hs(q)?q:void 0}function Vo($){var T=typeof $;return T==
"string"||T=="number"||T=="symbol"||T=="boolean"?$!=="__proto__":$===null}function gs($){return!!B&&B in $}function Yo($){if($!=null){try{return z.call($)}catch{}try{return $+""}catch{}}return""}function Pr($,T){
return $&&$.length?Go($,void 0,T):[]}function Jo($,T){return $===T||$!==$&&T!==T}function bs($){var T=ys($)?C.call($):"";return T==i||T==r}function ys($){var T=typeof $;return!!$&&(T=="object"||T=="fu\
nction")}function N(){}return zy=Pr,zy}function r4(){return mR||(mR=1,(function(e,t){var n=200,i="Expected a function",r="__lodash_hash_undefined__",s=1,o=2,a=9007199254740991,c="[object Arguments]",l="\
[object Array]",u="[object Boolean]",d="[object Date]",p="[object Error]",m="[object Function]",f="[object GeneratorFunction]",h="[object Map]",b="[object Number]",v="[object Object]",x="[object Promi\
se]",E="[object RegExp]",S="[object Set]",R="[object String]",L="[object Symbol]",B="[object WeakMap]",z="[object ArrayBuffer]",P="[object DataView]",C="[object Float32Array]",ie="[object Float64Array\
]",G="[object Int8Array]",de="[object Int16Array]",A="[object Int32Array]",O="[object Uint8Array]",Ne="[object Uint8ClampedArray]",ce="[object Uint16Array]",it="[object Uint32Array]",ct=/\.|\[(?:[^[\]]*|(["'])(?:(?!\1)[^\\]|\\.)*?\1)\]/,
je=/^\w*$/,wt=/^\./,Ct=/[^.[\]]+|\[(?:(-?\d+(?:\.\d+)?)|(["'])((?:(?!\2)[^\\]|\\.)*?)\2)\]|(?=(?:\.|\[\])(?:\.|\[\]|$))/g,ln=/[\\^$.*+?()[\]{}|]/g,Kt=/\\(\\)?/g,ae=/^\[object .+?Constructor\]$/,Xn=/^(?:0|[1-9]\d*)$/,
me={};me[C]=me[ie]=me[G]=me[de]=me[A]=me[O]=me[Ne]=me[ce]=me[it]=!0,me[c]=me[l]=me[z]=me[u]=me[P]=me[d]=me[p]=me[m]=me[h]=me[b]=me[v]=me[E]=me[S]=me[R]=me[B]=!1;var j=typeof Tn=="object"&&Tn&&Tn.Object===
Object&&Tn,Se=typeof self=="object"&&self&&self.Object===Object&&self,D=j||Se||Function("return this")(),oe=t&&!t.nodeType&&t,xe=oe&&!0&&e&&!e.nodeType&&e,Re=xe&&xe.exports===oe,fe=Re&&j.process,vt=(function(){
try{return fe&&fe.binding("util")}catch{}})(),kt=vt&&vt.isTypedArray;function Pt(g,w,_){switch(_.length){case 0:return g.call(w);case 1:return g.call(w,_[0]);case 2:return g.call(w,_[0],_[1]);case 3:return g.
call(w,_[0],_[1],_[2])}return g.apply(w,_)}function hs(g,w){for(var _=-1,I=g?g.length:0,W=Array(I);++_<I;)W[_]=w(g[_],_,g);return W}function Go(g,w){for(var _=-1,I=w.length,W=g.length;++_<I;)g[W+_]=w[_];
return g}function Ui(g,w){for(var _=-1,I=g?g.length:0;++_<I;)if(w(g[_],_,g))return!0;return!1}function Qn(g){return function(w){return w?.[g]}}function Lr(g,w){var _=g.length;for(g.sort(w);_--;)g[_]=g[_].
value;return g}function Vo(g,w){for(var _=-1,I=Array(g);++_<g;)I[_]=w(_);return I}function gs(g){return function(w){return g(w)}}function Yo(g,w){return g?.[w]}function Pr(g){var w=!1;if(g!=null&&typeof g.
toString!="function")try{w=!!(g+"")}catch{}return w}function Jo(g){var w=-1,_=Array(g.size);return g.forEach(function(I,W){_[++w]=[W,I]}),_}function bs(g,w){return function(_){return g(w(_))}}function ys(g){
var w=-1,_=Array(g.size);return g.forEach(function(I){_[++w]=I}),_}var N=Array.prototype,$=Function.prototype,T=Object.prototype,q=D["__core-js_shared__"],he=(function(){var g=/[^.]+$/.exec(q&&q.keys&&
q.keys.IE_PROTO||"");return g?"Symbol(src)_1."+g:""})(),rt=$.toString,st=T.hasOwnProperty,xt=T.toString,At=RegExp("^"+rt.call(st).replace(ln,"\\$&").replace(/hasOwnProperty|(function).*?(?=\\\()| for .+?(?=\\\])/g,
"$1.*?")+"$"),Mt=D.Symbol,wn=D.Uint8Array,Zt=T.propertyIsEnumerable,ei=N.splice,Xo=Mt?Mt.isConcatSpreadable:void 0,iM=bs(Object.keys,Object),zv=Math.max,mm=ws(D,"DataView"),Qo=ws(D,"Map"),fm=ws(D,"Pro\
mise"),hm=ws(D,"Set"),gm=ws(D,"WeakMap"),ea=ws(Object,"create"),rM=Dr(mm),sM=Dr(Qo),oM=Dr(fm),aM=Dr(hm),cM=Dr(gm),bl=Mt?Mt.prototype:void 0,bm=bl?bl.valueOf:void 0,Iv=bl?bl.toString:void 0;function Mr(g){
var w=-1,_=g?g.length:0;for(this.clear();++w<_;){var I=g[w];this.set(I[0],I[1])}}function lM(){this.__data__=ea?ea(null):{}}function uM(g){return this.has(g)&&delete this.__data__[g]}function dM(g){var w=this.
__data__;if(ea){var _=w[g];return _===r?void 0:_}return st.call(w,g)?w[g]:void 0}function pM(g){var w=this.__data__;return ea?w[g]!==void 0:st.call(w,g)}function mM(g,w){var _=this.__data__;return _[g]=
ea&&w===void 0?r:w,this}Mr.prototype.clear=lM,Mr.prototype.delete=uM,Mr.prototype.get=dM,Mr.prototype.has=pM,Mr.prototype.set=mM;function hi(g){var w=-1,_=g?g.length:0;for(this.clear();++w<_;){var I=g[w];
this.set(I[0],I[1])}}function fM(){this.__data__=[]}function hM(g){var w=this.__data__,_=wl(w,g);if(_<0)return!1;var I=w.length-1;return _==I?w.pop():ei.call(w,_,1),!0}function gM(g){var w=this.__data__,
_=wl(w,g);return _<0?void 0:w[_][1]}function bM(g){return wl(this.__data__,g)>-1}function yM(g,w){var _=this.__data__,I=wl(_,g);return I<0?_.push([g,w]):_[I][1]=w,this}hi.prototype.clear=fM,hi.prototype.
delete=hM,hi.prototype.get=gM,hi.prototype.has=bM,hi.prototype.set=yM;function gi(g){var w=-1,_=g?g.length:0;for(this.clear();++w<_;){var I=g[w];this.set(I[0],I[1])}}function wM(){this.__data__={hash:new Mr,
map:new(Qo||hi),string:new Mr}}function vM(g){return vl(this,g).delete(g)}function kM(g){return vl(this,g).get(g)}function xM(g){return vl(this,g).has(g)}function $M(g,w){return vl(this,g).set(g,w),this}
gi.prototype.clear=wM,gi.prototype.delete=vM,gi.prototype.get=kM,gi.prototype.has=xM,gi.prototype.set=$M;function yl(g){var w=-1,_=g?g.length:0;for(this.__data__=new gi;++w<_;)this.add(g[w])}function _M(g){
return this.__data__.set(g,r),this}function SM(g){return this.__data__.has(g)}yl.prototype.add=yl.prototype.push=_M,yl.prototype.has=SM;function bi(g){this.__data__=new hi(g)}function EM(){this.__data__=
new hi}function CM(g){return this.__data__.delete(g)}function AM(g){return this.__data__.get(g)}function OM(g){return this.__data__.has(g)}function TM(g,w){var _=this.__data__;if(_ instanceof hi){var I=_.
__data__;if(!Qo||I.length<n-1)return I.push([g,w]),this;_=this.__data__=new gi(I)}return _.set(g,w),this}bi.prototype.clear=EM,bi.prototype.delete=CM,bi.prototype.get=AM,bi.prototype.has=OM,bi.prototype.
set=TM;function RM(g,w){var _=Hi(g)||xm(g)?Vo(g.length,String):[],I=_.length,W=!!I;for(var F in g)st.call(g,F)&&!(W&&(F=="length"||wm(F,I)))&&_.push(F);return _}function wl(g,w){for(var _=g.length;_--;)
if(km(g[_][0],w))return _;return-1}var NM=QM(LM);function zM(g,w,_,I,W){var F=-1,X=g.length;for(_||(_=sD),W||(W=[]);++F<X;){var Ee=g[F];_(Ee)?Go(W,Ee):W[W.length]=Ee}return W}var IM=eD();function LM(g,w){
return g&&IM(g,w,_l)}function Lv(g,w){w=kl(w,g)?[w]:Pv(w);for(var _=0,I=w.length;g!=null&&_<I;)g=g[xl(w[_++])];return _&&_==I?g:void 0}function PM(g){return xt.call(g)}function MM(g,w){return g!=null&&
w in Object(g)}function ym(g,w,_,I,W){return g===w?!0:g==null||w==null||!na(g)&&!$l(w)?g!==g&&w!==w:DM(g,w,ym,_,I,W)}function DM(g,w,_,I,W,F){var X=Hi(g),Ee=Hi(w),ke=l,Fe=l;X||(ke=Wi(g),ke=ke==c?v:ke),
Ee||(Fe=Wi(w),Fe=Fe==c?v:Fe);var Gt=ke==v&&!Pr(g),Vt=Fe==v&&!Pr(w),Dt=ke==Fe;if(Dt&&!Gt)return F||(F=new bi),X||pD(g)?Mv(g,w,_,I,W,F):tD(g,w,ke,_,I,W,F);if(!(W&o)){var vn=Gt&&st.call(g,"__wrapped__"),
kn=Vt&&st.call(w,"__wrapped__");if(vn||kn){var Ki=vn?g.value():g,yi=kn?w.value():w;return F||(F=new bi),_(Ki,yi,I,W,F)}}return Dt?(F||(F=new bi),nD(g,w,_,I,W,F)):!1}function jM(g,w,_,I){var W=_.length,
F=W;if(g==null)return!F;for(g=Object(g);W--;){var X=_[W];if(X[2]?X[1]!==g[X[0]]:!(X[0]in g))return!1}for(;++W<F;){X=_[W];var Ee=X[0],ke=g[Ee],Fe=X[1];if(X[2]){if(ke===void 0&&!(Ee in g))return!1}else{
var Gt=new bi,Vt;if(!(Vt===void 0?ym(Fe,ke,I,s|o,Gt):Vt))return!1}}return!0}function FM(g){if(!na(g)||aD(g))return!1;var w=qv(g)||Pr(g)?At:ae;return w.test(Dr(g))}function qM(g){return $l(g)&&$m(g.length)&&
!!me[xt.call(g)]}function BM(g){return typeof g=="function"?g:g==null?Bv:typeof g=="object"?Hi(g)?KM(g[0],g[1]):HM(g):gD(g)}function UM(g){if(!cD(g))return iM(g);var w=[];for(var _ in Object(g))st.call(
g,_)&&_!="constructor"&&w.push(_);return w}function WM(g,w){var _=-1,I=ta(g)?Array(g.length):[];return NM(g,function(W,F,X){I[++_]=w(W,F,X)}),I}function HM(g){var w=iD(g);return w.length==1&&w[0][2]?Fv(
w[0][0],w[0][1]):function(_){return _===g||jM(_,g,w)}}function KM(g,w){return kl(g)&&jv(w)?Fv(xl(g),w):function(_){var I=fD(_,g);return I===void 0&&I===w?hD(_,g):ym(w,I,void 0,s|o)}}function ZM(g,w,_){
var I=-1;w=hs(w.length?w:[Bv],gs(BM));var W=WM(g,function(F,X,Ee){var ke=hs(w,function(Fe){return Fe(F)});return{criteria:ke,index:++I,value:F}});return Lr(W,function(F,X){return XM(F,X,_)})}function GM(g){
return function(w){return Lv(w,g)}}function VM(g,w){return w=zv(w===void 0?g.length-1:w,0),function(){for(var _=arguments,I=-1,W=zv(_.length-w,0),F=Array(W);++I<W;)F[I]=_[w+I];I=-1;for(var X=Array(w+1);++I<
w;)X[I]=_[I];return X[w]=F,Pt(g,this,X)}}function YM(g){if(typeof g=="string")return g;if(ia(g))return Iv?Iv.call(g):"";var w=g+"";return w=="0"&&1/g==-1/0?"-0":w}function Pv(g){return Hi(g)?g:lD(g)}function JM(g,w){
if(g!==w){var _=g!==void 0,I=g===null,W=g===g,F=ia(g),X=w!==void 0,Ee=w===null,ke=w===w,Fe=ia(w);if(!Ee&&!Fe&&!F&&g>w||F&&X&&ke&&!Ee&&!Fe||I&&X&&ke||!_&&ke||!W)return 1;if(!I&&!F&&!Fe&&g<w||Fe&&_&&W&&
!I&&!F||Ee&&_&&W||!X&&W||!ke)return-1}return 0}function XM(g,w,_){for(var I=-1,W=g.criteria,F=w.criteria,X=W.length,Ee=_.length;++I<X;){var ke=JM(W[I],F[I]);if(ke){if(I>=Ee)return ke;var Fe=_[I];return ke*
(Fe=="desc"?-1:1)}}return g.index-w.index}function QM(g,w){return function(_,I){if(_==null)return _;if(!ta(_))return g(_,I);for(var W=_.length,F=-1,X=Object(_);++F<W&&I(X[F],F,X)!==!1;);return _}}function eD(g){
return function(w,_,I){for(var W=-1,F=Object(w),X=I(w),Ee=X.length;Ee--;){var ke=X[++W];if(_(F[ke],ke,F)===!1)break}return w}}function Mv(g,w,_,I,W,F){var X=W&o,Ee=g.length,ke=w.length;if(Ee!=ke&&!(X&&
ke>Ee))return!1;var Fe=F.get(g);if(Fe&&F.get(w))return Fe==w;var Gt=-1,Vt=!0,Dt=W&s?new yl:void 0;for(F.set(g,w),F.set(w,g);++Gt<Ee;){var vn=g[Gt],kn=w[Gt];if(I)var Ki=X?I(kn,vn,Gt,w,g,F):I(vn,kn,Gt,g,
w,F);if(Ki!==void 0){if(Ki)continue;Vt=!1;break}if(Dt){if(!Ui(w,function(yi,jr){if(!Dt.has(jr)&&(vn===yi||_(vn,yi,I,W,F)))return Dt.add(jr)})){Vt=!1;break}}else if(!(vn===kn||_(vn,kn,I,W,F))){Vt=!1;break}}
return F.delete(g),F.delete(w),Vt}function tD(g,w,_,I,W,F,X){switch(_){case P:if(g.byteLength!=w.byteLength||g.byteOffset!=w.byteOffset)return!1;g=g.buffer,w=w.buffer;case z:return!(g.byteLength!=w.byteLength||
!I(new wn(g),new wn(w)));case u:case d:case b:return km(+g,+w);case p:return g.name==w.name&&g.message==w.message;case E:case R:return g==w+"";case h:var Ee=Jo;case S:var ke=F&o;if(Ee||(Ee=ys),g.size!=
w.size&&!ke)return!1;var Fe=X.get(g);if(Fe)return Fe==w;F|=s,X.set(g,w);var Gt=Mv(Ee(g),Ee(w),I,W,F,X);return X.delete(g),Gt;case L:if(bm)return bm.call(g)==bm.call(w)}return!1}function nD(g,w,_,I,W,F){
var X=W&o,Ee=_l(g),ke=Ee.length,Fe=_l(w),Gt=Fe.length;if(ke!=Gt&&!X)return!1;for(var Vt=ke;Vt--;){var Dt=Ee[Vt];if(!(X?Dt in w:st.call(w,Dt)))return!1}var vn=F.get(g);if(vn&&F.get(w))return vn==w;var kn=!0;
F.set(g,w),F.set(w,g);for(var Ki=X;++Vt<ke;){Dt=Ee[Vt];var yi=g[Dt],jr=w[Dt];if(I)var Uv=X?I(jr,yi,Dt,w,g,F):I(yi,jr,Dt,g,w,F);if(!(Uv===void 0?yi===jr||_(yi,jr,I,W,F):Uv)){kn=!1;break}Ki||(Ki=Dt=="co\
nstructor")}if(kn&&!Ki){var Sl=g.constructor,El=w.constructor;Sl!=El&&"constructor"in g&&"constructor"in w&&!(typeof Sl=="function"&&Sl instanceof Sl&&typeof El=="function"&&El instanceof El)&&(kn=!1)}
return F.delete(g),F.delete(w),kn}function vl(g,w){var _=g.__data__;return oD(w)?_[typeof w=="string"?"string":"hash"]:_.map}function iD(g){for(var w=_l(g),_=w.length;_--;){var I=w[_],W=g[I];w[_]=[I,W,
jv(W)]}return w}function ws(g,w){var _=Yo(g,w);return FM(_)?_:void 0}var Wi=PM;(mm&&Wi(new mm(new ArrayBuffer(1)))!=P||Qo&&Wi(new Qo)!=h||fm&&Wi(fm.resolve())!=x||hm&&Wi(new hm)!=S||gm&&Wi(new gm)!=B)&&
(Wi=function(g){var w=xt.call(g),_=w==v?g.constructor:void 0,I=_?Dr(_):void 0;if(I)switch(I){case rM:return P;case sM:return h;case oM:return x;case aM:return S;case cM:return B}return w});function rD(g,w,_){
w=kl(w,g)?[w]:Pv(w);for(var I,W=-1,X=w.length;++W<X;){var F=xl(w[W]);if(!(I=g!=null&&_(g,F)))break;g=g[F]}if(I)return I;var X=g?g.length:0;return!!X&&$m(X)&&wm(F,X)&&(Hi(g)||xm(g))}function sD(g){return Hi(
g)||xm(g)||!!(Xo&&g&&g[Xo])}function wm(g,w){return w=w??a,!!w&&(typeof g=="number"||Xn.test(g))&&g>-1&&g%1==0&&g<w}function Dv(g,w,_){if(!na(_))return!1;var I=typeof w;return(I=="number"?ta(_)&&wm(w,
_.length):I=="string"&&w in _)?km(_[w],g):!1}function kl(g,w){if(Hi(g))return!1;var _=typeof g;return _=="number"||_=="symbol"||_=="boolean"||g==null||ia(g)?!0:je.test(g)||!ct.test(g)||w!=null&&g in Object(
w)}function oD(g){var w=typeof g;return w=="string"||w=="number"||w=="symbol"||w=="boolean"?g!=="__proto__":g===null}function aD(g){return!!he&&he in g}function cD(g){var w=g&&g.constructor,_=typeof w==
"function"&&w.prototype||T;return g===_}function jv(g){return g===g&&!na(g)}function Fv(g,w){return function(_){return _==null?!1:_[g]===w&&(w!==void 0||g in Object(_))}}var lD=vm(function(g){g=mD(g);
var w=[];return wt.test(g)&&w.push(""),g.replace(Ct,function(_,I,W,F){w.push(W?F.replace(Kt,"$1"):I||_)}),w});function xl(g){if(typeof g=="string"||ia(g))return g;var w=g+"";return w=="0"&&1/g==-1/0?"\
-0":w}function Dr(g){if(g!=null){try{return rt.call(g)}catch{}try{return g+""}catch{}}return""}var uD=VM(function(g,w){if(g==null)return[];var _=w.length;return _>1&&Dv(g,w[0],w[1])?w=[]:_>2&&Dv(w[0],
w[1],w[2])&&(w=[w[0]]),ZM(g,zM(w),[])});function vm(g,w){if(typeof g!="function"||w&&typeof w!="function")throw new TypeError(i);var _=function(){var I=arguments,W=w?w.apply(this,I):I[0],F=_.cache;if(F.
has(W))return F.get(W);var X=g.apply(this,I);return _.cache=F.set(W,X),X};return _.cache=new(vm.Cache||gi),_}vm.Cache=gi;function km(g,w){return g===w||g!==g&&w!==w}function xm(g){return dD(g)&&st.call(
g,"callee")&&(!Zt.call(g,"callee")||xt.call(g)==c)}var Hi=Array.isArray;function ta(g){return g!=null&&$m(g.length)&&!qv(g)}function dD(g){return $l(g)&&ta(g)}function qv(g){var w=na(g)?xt.call(g):"";
return w==m||w==f}function $m(g){return typeof g=="number"&&g>-1&&g%1==0&&g<=a}function na(g){var w=typeof g;return!!g&&(w=="object"||w=="function")}function $l(g){return!!g&&typeof g=="object"}function ia(g){
return typeof g=="symbol"||$l(g)&&xt.call(g)==L}var pD=kt?gs(kt):qM;function mD(g){return g==null?"":YM(g)}function fD(g,w,_){var I=g==null?void 0:Lv(g,w);return I===void 0?_:I}function hD(g,w){return g!=
null&&rD(g,w,MM)}function _l(g){return ta(g)?RM(g):UM(g)}function Bv(g){return g}function gD(g){return kl(g)?Qn(xl(g)):GM(g)}e.exports=uD})(Uc,Uc.exports)),Uc.exports}function s4(){return fR||(fR=1,Iy=
e=>{if(typeof e!="string")throw new TypeError("Expected a string");return e.replace(/[|\\{}()[\]^$+*?.]/g,"\\$&").replace(/-/g,"\\x2d")}),Iy}function o4(){if(hR)return cs;hR=1,Object.defineProperty(cs,
"__esModule",{value:!0}),cs.isRegExpString=cs.parseRegExpString=void 0;var e=/^\/(.+)\/([guimysd]*)$/,t=function(i){var r=i.match(e);return r?{source:r[1],flagString:r[2]}:null};cs.parseRegExpString=t;
var n=function(i){return e.test(i)};return cs.isRegExpString=n,cs}function a4(){return gR||(gR=1,(function(e){var t=Bc&&Bc.__importDefault||function(p){return p&&p.__esModule?p:{default:p}};Object.defineProperty(
e,"__esModule",{value:!0}),e.matchPatterns=e.createRegExp=void 0;var n=t(n4()),i=t(i4()),r=t(r4()),s=t(s4()),o=o4(),a="ug",c=function(p){return p.length===0?a:(0,n.default)((p+a).split("")).join("")},
l=function(p,m){if(m===void 0&&(m=a),p.length===0)throw new Error("Empty string can not handled");if((0,o.isRegExpString)(p)){var f=(0,o.parseRegExpString)(p);if(f)return new RegExp(f.source,c(f.flagString));
throw new Error('"'.concat(p,'" can not parse as RegExp.'))}else return new RegExp((0,s.default)(p),m)};e.createRegExp=l;var u=function(p,m){return p.startIndex===m.startIndex&&p.endIndex===m.endIndex&&
p.match===m.match},d=function(p,m){var f=[];m.map(function(b){return(0,e.createRegExp)(b)}).forEach(function(b){var v=p.matchAll(b);Array.from(v).forEach(function(x){if(x.index!==void 0){var E=x[0],S=x.
index;f.push({match:E,captures:x.slice(1),startIndex:S,endIndex:S+E.length})}})});var h=(0,i.default)(f,u);return(0,r.default)(h,["startIndex","endIndex"])};e.matchPatterns=d})(Bc)),Bc}async function p4({
source:e,context:t,t:n}){if(e.filePath)try{let i=await Promise.resolve().then(()=>ze(require("node:fs"),1)),r=await Promise.resolve().then(()=>ze(require("node:path"),1)),s=i.readFileSync(e.filePath).
toString("base64"),o=(await Promise.resolve().then(()=>ze(require("./index-BDnqZat0.js"),1)).then(function(l){return l.i})).default,a=o.util.decode64(s),c=o.asn1.fromDer(a);o.pkcs12.pkcs12FromAsn1(c,"\
notasecret"),t.report({message:n("PrivateKeyP12",{FILE_NAME:e.filePath?r.basename(e.filePath):""}),range:[0,e.content.length]})}catch{}}function m4({source:e,context:t,t:n}){try{let i=JSON.parse(e.content),
r=/-----BEGIN\s?(DSA|RSA|EC|PGP|OPENSSH)?\s?PRIVATE KEY/gm;if(!("private_key_id"in i&&"private_key"in i&&r.test(i.private_key)))return;t.report({message:n("PrivateKeyJSON",{FILE_NAME:e.filePath?NR.default.
basename(e.filePath):""}),range:[0,e.content.length]})}catch{}}function h4({source:e,options:t,context:n,t:i}){let r=/https?:\/\/(.{1,256}):x-oauth-basic@github.com\//g,s=e.content.matchAll(r);for(let o of s){
let a=o.index||0,c=o[1]||"",l=[a,a+c.length];St.matchPatterns(c,t.allows).length>0||n.report({message:i("PackageJSON_xOauthToken",{TOKEN:c}),range:l})}}function g4({source:e,options:t,context:n,t:i}){
let r=/_authToken=([^$].*)/g,s=e.content.matchAll(r);for(let o of s){let a=o.index||0,c=o[1]||"",l=[a,a+c.length];St.matchPatterns(c,t.allows).length>0||n.report({message:i("Npmrc_authToken",{TOKEN:c}),
range:l})}}function b4({source:e,options:t,context:n,t:i}){let r=new RegExp("(?<!\\p{L})npm_[A-Za-z0-9_]{36}(?![A-Za-z0-9_])","gu"),s=e.content.matchAll(r);for(let o of s){let a=o.index||0,c=o[0]||"",
l=[a,a+c.length];St.matchPatterns(c,t.allows).length>0||n.report({message:i("NPM_ACCESS_TOKEN",{TOKEN:c}),range:l})}}function k4({source:e,options:t,context:n,t:i}){let r=/\b(?:xoxb|xoxp|xapp|xoxa|xoxo|xoxr)-(?:\d-)?(?:[a-zA-Z0-9]{1,40}-)+[a-zA-Z0-9]{1,40}\b/g,
s=e.content.matchAll(r);for(let o of s){let a=o.index||0,c=o[0]||"",l=[a,a+c.length];St.matchPatterns(c,t.allows).length>0||n.report({message:i("SLACK_TOKEN",{TOKEN:c}),range:l})}}function x4({source:e,
options:t,context:n,t:i}){let r=/https:\/\/hooks\.slack\.com\/services\/T[a-zA-Z0-9]{1,40}\/B[a-zA-Z0-9]{1,40}\/[a-zA-Z0-9]{1,40}/gi,s=e.content.matchAll(r);for(let o of s){let a=o.index||0,c=o[0]||"",
l=[a,a+c.length];St.matchPatterns(c,t.allows).length>0||n.report({message:i("IncomingWebhook",{URL:c}),range:l})}}function LR(e){return[/\$\{[^}]{1,50}\}/,/\{\{[^}]{1,50}\}\}/,/\{[^}]{1,50}\}/,/%[A-Z_]{1,30}%/,
/\$[A-Z_]{1,30}/].some(n=>n.test(e))}function _4(e){return!(e.length<2||LR(e)||IR.some(t=>e.toLowerCase().includes(t.toLowerCase())))}function S4(e){return!(e.length<4||LR(e)||IR.some(t=>e.toLowerCase().
includes(t.toLowerCase()))||/^(.)\1{3,}$/.test(e))}function E4({source:e,options:t,context:n,t:i}){let r=/(?<protocol>(?:https?|ftp|ftps)):\/\/(?<user>[-a-zA-Z0-9_]{1,256}):(?<password>[-a-zA-Z0-9_]{1,256})@[-a-zA-Z0-9%._+~#=]{1,256}\.[a-zA-Z0-9()]{1,6}\b/g,
s=e.content.matchAll(r);for(let o of s){let a=o.index||0,c=o[0]||"",l=o.groups?.user,u=o.groups?.password;if(!l||!u||!_4(l)||!S4(u))continue;let d=[a,a+c.length];St.matchPatterns(c,t.allows).length>0||
n.report({message:i("BasicAuth",{CREDENTIAL:c}),range:d})}}function N4(e){return!(!/^[A-Za-z0-9+/]+=*$/.test(e)||e.length<100||!/^(MI|b3BlbnNzaC1rZXktdjE)/.test(e))}function z4({source:e,options:t,context:n,
t:i}){let r=e.content.matchAll(R4);for(let s of r){let o=s.index||0,a=s[0]||"",c=s[1]||"",l=[o,o+a.length];if(St.matchPatterns(a,t.allows).length>0)continue;let d=c.replace(/\s|\\n/g,"");N4(d)&&n.report(
{message:i("PrivateKey",{KEY:a}),range:l})}}function L4({source:e,options:t,context:n,t:i}){let r=new RegExp("(?<!\\p{L})SG\\.\\w{1,128}\\.\\w{1,128}([-_]?)\\w{1,128}(?!\\w)","gu"),s=e.content.matchAll(
r);for(let o of s){let a=o.index||0,c=o[0]||"";if(c.length!==69)continue;let l=[a,a+c.length];St.matchPatterns(c,t.allows).length>0||n.report({message:i("SENDGRID_KEY",{KEY:c}),range:l})}}function M4({
source:e,options:t,context:n,t:i}){let r=new RegExp("(?<!\\p{L})(shppa|shpca|shpat|shpss)_[a-zA-Z0-9]{32,64}(?![a-zA-Z0-9])","gu"),s=e.content.matchAll(r);for(let o of s){let a=o.index||0,c=o[0]||"",l=[
a,a+c.length];St.matchPatterns(c,t.allows).length>0||n.report({message:i("SHOPIFY_KEY",{KEY:c}),range:l})}}function F4({pattern:e,source:t,options:n,context:i,t:r}){let s=t.content.matchAll(e);for(let o of s){
let a=o.index||0,c=o.groups?.type,l=j4.get(c);if(!l)throw new Error("Unknown type:"+l);let u=o[0]||"",d=[a,a+u.length];St.matchPatterns(u,n.allows).length>0||i.report({message:r("GITHUB_TOKEN",{KEY:u,
typeName:l}),range:d})}}function H4(e){return[/\$\{[^}]{1,50}\}/,/\{\{[^}]{1,50}\}\}/,/\{[^}]{1,50}\}/,/%[A-Z_]{1,30}%/,/\$[A-Z_]{1,30}/,/\$\([^)]{1,50}\)/].some(n=>n.test(e))}function My(e){if(e.length<
4||H4(e))return!1;let t=e.toLowerCase();return!(W4.some(n=>t===n.toLowerCase())||/^(.)\1{3,}$/.test(e))}function K4({source:e,options:t,context:n,t:i}){let r=/mongodb(?:\+srv)?:\/\/(?:(?<username>[^:\/\s]{1,100}):(?<password>[^@\/\s]{1,200})@)?(?<host>[^\/\s?]{1,100})(?:\/(?<database>[^?\s]{0,100}))?(?:\?(?<options>[^\s]{0,500}))?/gi,
s=e.content.matchAll(r);for(let o of s){let a=o.index||0,c=o[0]||"",l=o.groups?.username,u=o.groups?.password;if(!l||!u||!My(u))continue;let d=[a,a+c.length];St.matchPatterns(c,t.allows).length>0||n.report(
{message:i("MongoDBConnection",{URI:c}),range:d})}}function Z4({source:e,options:t,context:n,t:i}){let r=/(?:jdbc:)?mysql(?:x)?:\/\/(?:(?<username>[^:\/\s]{1,100}):(?<password>[^@\/\s]{1,200})@)?(?<host>[^\/\s?]{1,100})(?:\/(?<database>[^?\s]{0,100}))?(?:\?(?<options>[^\s]{0,500}))?/gi,
s=e.content.matchAll(r);for(let o of s){let a=o.index||0,c=o[0]||"",l=o.groups?.username,u=o.groups?.password;if(!l||!u||!My(u))continue;let d=[a,a+c.length];St.matchPatterns(c,t.allows).length>0||n.report(
{message:i("MySQLConnection",{URI:c}),range:d})}}function G4({source:e,options:t,context:n,t:i}){let r=/postgres(?:ql)?:\/\/(?:(?<username>[^:\/\s]{1,100}):(?<password>[^@\/\s]{1,200})@)?(?<host>[^\/\s?]{1,100})(?:\/(?<database>[^?\s]{0,100}))?(?:\?(?<options>[^\s]{0,500}))?/gi,
s=e.content.matchAll(r);for(let o of s){let a=o.index||0,c=o[0]||"",l=o.groups?.username,u=o.groups?.password;if(!l||!u||!My(u))continue;let d=[a,a+c.length];St.matchPatterns(c,t.allows).length>0||n.report(
{message:i("PostgreSQLConnection",{URI:c}),range:d})}}function Ly(e){if(!e)return[];let t=e.indexOf("--");return(t===-1?e:e.slice(0,t)).split(/,/).map(i=>i.trim()).filter(i=>i!=="")??[]}var NR,Tn,Bc,Ny,
dR,zy,pR,Uc,mR,Iy,fR,cs,hR,gR,St,zR,bR,c4,l4,u4,d4,yR,f4,wR,y4,w4,v4,vR,$4,kR,IR,C4,xR,A4,$R,O4,_R,T4,SR,R4,I4,ER,P4,CR,D4,AR,j4,q4,OR,B4,U4,TR,W4,V4,Y4,J4,Py,RR,X4,Dy,PR=k(()=>{NR=ze(require("node:path"),1),
Tn=typeof globalThis<"u"?globalThis:typeof window<"u"?window:typeof global<"u"?global:typeof self<"u"?self:{},Bc={};Uc={exports:{}};Uc.exports;cs={};St=a4(),zR={AWSAccountID:["AKIAIOSFODNN7EXAMPLE"],AWSSecretAccessKey:[
"wJalrXUtnFEMI/K7MDENG/bPxRfiCYEXAMPLEKEY"]},bR={AWSAccountID:{en:e=>`found AWS Account ID: ${e.ID}`,ja:e=>`AWS Account ID: ${e.ID} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`},AWSSecretAccessKey:{
en:e=>`found AWS Secret Access Key: ${e.KEY}`,ja:e=>`AWS Secret Access Key: ${e.KEY} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`},AWSAccessKeyID:{en:e=>`found AWS Access Key ID: ${e.ID}`,ja:e=>`\
AWS Access Key Id: ${e.ID} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}},c4=({t:e,source:t,context:n,options:i})=>{let r=/\b(A3T[A-Z0-9]|AKIA|AGPA|AIDA|AROA|AIPA|ANPA|ANVA|ASIA)[A-Z0-9]{16}\b/g,
s=t.content.matchAll(r);for(let o of s){let a=o.index||0,c=o[0]||"",l=[a,a+c.length];zR.AWSAccountID.includes(c)||St.matchPatterns(c,i.allows).length>0||n.report({message:e("AWSAccessKeyID",{ID:c}),range:l})}},
l4=({t:e,source:t,context:n,options:i})=>{let r="(?:AWS|aws|Aws)?_?",s=`["']?`,o="\\s*(?::|=>|=)\\s*",a=new RegExp(String.raw`${s}${r}(?:SECRET|secret|Secret)_?(?:ACCESS|access|Access)_?(?:KEY|key|Key)${s}${o}${s}([A-Za-z0-9/\+=]{40})${s}\b`,
"g"),c=t.content.matchAll(a);for(let l of c){let u=l.index||0,d=l[1]||"",p=[u,u+d.length];zR.AWSSecretAccessKey.includes(d)||St.matchPatterns(d,i.allows).length>0||n.report({message:e("AWSSecretAccess\
Key",{KEY:d}),range:p})}},u4=({t:e,source:t,context:n,options:i})=>{let r="(AWS|aws|Aws)?_?",s=`("|')?`,o="\\s*(:|=>|=)\\s*",a=new RegExp(String.raw`${s}${r}(ACCOUNT|account|Account)_?(ID|id|Id)?${s}${o}${s}[0-9]{4}\-?[0-9]{4}\-?[0-9]{4}${s}\b`,
"g"),c=t.content.matchAll(a);for(let l of c){let u=l.index||0,d=l[0]||"",p=[u,u+d.length];St.matchPatterns(d,i.allows).length>0||n.report({message:e("AWSAccountID",{ID:d}),range:p})}},d4={messages:bR,
meta:{id:"@secretlint/secretlint-rule-aws",recommended:!0,type:"scanner",supportedContentTypes:["text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlin\
t-rule-aws/README.md"}},create(e,t){let n={allows:t.allows||[],enableIDScanRule:t.enableIDScanRule??!1},i=e.createTranslator(bR);return{file(r){n.enableIDScanRule&&(c4({t:i,source:r,context:e,options:n}),
u4({t:i,source:r,context:e,options:n})),l4({t:i,source:r,context:e,options:n})}}}};yR={PrivateKeyP12:{en:e=>`found GCP Service Account's private key(p12): ${e.FILE_NAME}`,ja:e=>`GCP\u30B5\u30FC\u30D3\u30B9\u30A2\u30AB\u30A6\u30F3\u30C8\u306E\u79D8\u5BC6\u9375(p12) ${e.
FILE_NAME} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`},PrivateKeyJSON:{en:e=>`found GCP Service Account's private key(json): ${e.FILE_NAME}`,ja:e=>`GCP\u30B5\u30FC\u30D3\u30B9\u30A2\u30AB\u30A6\u30F3\u30C8\u306E\u79D8\u5BC6\u9375(json): ${e.
FILE_NAME} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}};f4={messages:yR,meta:{id:"@secretlint/secretlint-rule-gcp",recommended:!0,type:"scanner",supportedContentTypes:["all"],docs:{url:"https:/\
/github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-gcp/README.md"}},create(e,t){let n=e.createTranslator(yR);return t.allows,{file(i){if(i.ext===".p12")return p4({source:i,
context:e,t:n});if(i.ext===".json")return m4({source:i,context:e,t:n})}}}},wR={PackageJSON_xOauthToken:{en:e=>`found GitHub Token: ${e.TOKEN}`,ja:e=>`GitHub Token: ${e.TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`},
Npmrc_authToken:{en:e=>`found npmrc authToken: ${e.TOKEN}`,ja:e=>`npmrc authToken: ${e.TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`},NPM_ACCESS_TOKEN:{en:e=>`found npm access token: ${e.TOKEN}`,
ja:e=>`npm access token: ${e.TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}};y4=e=>e?e.endsWith("package.json")||e.endsWith("package-lock.json"):!0,w4=e=>e?e.endsWith(".npmrc"):!0,v4={messages:wR,
meta:{id:"@secretlint/secretlint-rule-npm",recommended:!0,type:"scanner",supportedContentTypes:["text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlin\
t-rule-npm/README.md"}},create(e,t){let n=e.createTranslator(wR),i={allows:t.allows||[]};return{file(r){y4(r.filePath)?h4({source:r,options:i,context:e,t:n}):w4(r.filePath)&&g4({source:r,options:i,context:e,
t:n}),b4({source:r,options:i,context:e,t:n})}}}},vR={SLACK_TOKEN:{en:e=>`found slack token: ${e.TOKEN}`,ja:e=>`Slack\u30C8\u30FC\u30AF\u30F3: ${e.TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`},
IncomingWebhook:{en:e=>`found Slack Incoming Webhook: ${e.URL}`,ja:e=>`Slack\u306EIncoming Webhooks: ${e.TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}};$4={messages:vR,meta:{id:"@secretlin\
t/secretlint-rule-slack",recommended:!0,type:"scanner",supportedContentTypes:["text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-slack/READM\
E.md"}},create(e,t){let n=e.createTranslator(vR),i={allows:t.allows||[]};return{file(r){k4({source:r,options:i,context:e,t:n}),x4({source:r,options:i,context:e,t:n})}}}},kR={BasicAuth:{en:e=>`found ba\
sic auth credential: ${e.CREDENTIAL}`,ja:e=>`\u30D9\u30FC\u30B7\u30C3\u30AF\u8A8D\u8A3C\u60C5\u5831: ${e.CREDENTIAL} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}},IR=["localhost","127.0.0.1","pa\
ssword","mypassword","myusername","{password}","${password}","{{password}}","{username}","${username}","{{username}}","YOUR_PASSWORD","YOUR_USERNAME","REPLACE_WITH_PASSWORD","REPLACE_WITH_USERNAME"];C4=
{messages:kR,meta:{id:"@secretlint/secretlint-rule-basicauth",recommended:!0,type:"scanner",supportedContentTypes:["text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%40s\
ecretlint/secretlint-rule-basicauth/README.md"}},create(e,t){let n=e.createTranslator(kR),i={allows:t.allows||[]};return{file(r){E4({source:r,options:i,context:e,t:n})}}}},xR={OPENAI_TOKEN:{en:e=>`fou\
nd OpenAI API token: ${e.TOKEN}`,ja:e=>`OpenAI API \u30C8\u30FC\u30AF\u30F3: ${e.TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}},A4={messages:xR,meta:{id:"@secretlint/secretlint-rule-openai",
recommended:!0,type:"scanner",supportedContentTypes:["text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-openai/README.md"}},create(e){let t=e.
createTranslator(xR);return{file(n){let i=/sk-(?:proj|svcacct|admin)-(?:[A-Za-z0-9_-]{74}|[A-Za-z0-9_-]{58})T3BlbkFJ(?:[A-Za-z0-9_-]{74}|[A-Za-z0-9_-]{58})\b|sk-[a-zA-Z0-9]{20}T3BlbkFJ[a-zA-Z0-9]{20}/g,
r=n.content.matchAll(i);for(let s of r){let o=s.index??0,a=s[0]??"",c=[o,o+a.length];e.report({message:t("OPENAI_TOKEN",{TOKEN:a}),range:c})}}}}},$R={ANTHROPIC_API_KEY:{en:e=>`found Anthropic Claude A\
PI key: ${e.KEY}`,ja:e=>`Anthropic Claude API \u30AD\u30FC: ${e.KEY} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}},O4={messages:$R,meta:{id:"@secretlint/secretlint-rule-anthropic",recommended:!0,
type:"scanner",supportedContentTypes:["text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-anthropic/README.md"}},create(e){let t=e.createTranslator(
$R);return{file(n){let i=new RegExp("(?<!\\p{L})sk-ant-api0\\d-[A-Za-z0-9_-]{90,128}AA(?![A-Za-z0-9_-])","gu"),r=n.content.matchAll(i);for(let s of r){let o=s.index??0,a=s[0]??"",c=[o,o+a.length];e.report(
{message:t("ANTHROPIC_API_KEY",{KEY:a}),range:c})}}}}},_R={LINEAR_API_TOKEN:{en:e=>`found linear api token: ${e.ID}`,ja:e=>`linear api token: ${e.ID} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}},
T4={messages:_R,meta:{id:"@secretlint/secretlint-rule-linear",recommended:!0,type:"scanner",supportedContentTypes:["text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%40s\
ecretlint/secretlint-rule-linear/README.md"}},create(e){let t=e.createTranslator(_R);return{file(n){let i=new RegExp("(?<!\\p{L})lin_api_[a-zA-Z0-9_]{32,128}(?![a-zA-Z0-9_])","gu"),r=n.content.matchAll(
i);for(let s of r){let o=s.index??0,a=s[0]??"",c=[o,o+a.length];e.report({message:t("LINEAR_API_TOKEN",{ID:a}),range:c})}}}}},SR={PrivateKey:{en:e=>`found private key: ${e.KEY}`,ja:e=>`\u79D8\u5BC6\u9375: ${e.
KEY} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}},R4=/-----BEGIN[ ]?(?:(?:RSA|DSA|EC|OPENSSH|PGP) )?PRIVATE KEY(?: BLOCK)?-----\n?([A-Za-z0-9+/=\s\\]{100,10000})\n?-----END[ ]?(?:(?:RSA|DSA|EC|OPENSSH|PGP) )?PRIVATE KEY(?: BLOCK)?-----/gm;
I4={messages:SR,meta:{id:"@secretlint/secretlint-rule-privatekey",recommended:!0,type:"scanner",supportedContentTypes:["text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/\
%40secretlint/secretlint-rule-privatekey/README.md"}},create(e,t){let n=e.createTranslator(SR),i={allows:t.allows||[]};return{file(r){z4({source:r,options:i,context:e,t:n})}}}},ER={SENDGRID_KEY:{en:e=>`\
found Sendgrid api key: ${e.KEY}`,ja:e=>`Sendgrid API\u30AD\u30FC\u304C\u898B\u3064\u304B\u308A\u307E\u3057\u305F\uFF1A ${e.KEY}`}};P4={messages:ER,meta:{id:"@secretlint/secretlint-rule-sendgrid",recommended:!0,
type:"scanner",supportedContentTypes:["text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-sendgrid/README.md"}},create(e,t){let n=e.createTranslator(
ER),i={allows:t.allows||[]};return{file(r){L4({source:r,options:i,context:e,t:n})}}}},CR={SHOPIFY_KEY:{en:e=>`found Shopify api key: ${e.KEY}`,ja:e=>`Shopify API\u30AD\u30FC\u304C\u898B\u3064\u304B\u308A\u307E\u3057\u305F\uFF1A ${e.
KEY}`}};D4={messages:CR,meta:{id:"@secretlint/secretlint-rule-shopify",recommended:!0,type:"scanner",supportedContentTypes:["text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/pack\
ages/%40secretlint/secretlint-rule-shopify/README.md"}},create(e,t){let n=e.createTranslator(CR),i={allows:t.allows||[]};return{file(r){M4({source:r,options:i,context:e,t:n})}}}},AR={GITHUB_TOKEN:{en:e=>`\
found GitHub Token(${e.typeName}): ${e.KEY}`,ja:e=>`GitHub Token(${e.typeName})\u304C\u898B\u3064\u304B\u308A\u307E\u3057\u305F\uFF1A ${e.KEY}`}},j4=new Map([["ghp","GitHub personal access tokens"],["\
gho","OAuth access tokens"],["ghu","GitHub user-to-server tokens"],["ghs","GitHub server-to-server tokens"],["ghr","refresh tokens"],["github_pat","fine-grained personal access tokens"]]);q4={messages:AR,
meta:{id:"@secretlint/secretlint-rule-github",recommended:!0,type:"scanner",supportedContentTypes:["text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secret\
lint-rule-github/README.md"}},create(e,t){let n=new RegExp("(?<!\\p{L})(?<type>ghp|gho|ghu|ghs|ghr)_[A-Za-z0-9_]{36}(?![A-Za-z0-9_])","gu"),i=new RegExp("(?<!\\p{L})(?<type>github_pat)_[A-Za-z0-9_]{82}\
(?![A-Za-z0-9_])","gu"),r=[n,i],s=e.createTranslator(AR),o={allows:t.allows||[]};return{file(a){for(let c of r)F4({pattern:c,source:a,options:o,context:e,t:s})}}}},OR={OPS_TOKEN:{en:e=>`found 1Passwor\
d Service Account token: ${e.TOKEN}`,ja:e=>`1Password Service Account: ${e.TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}},B4=e=>{try{let t=atob(e.replace(/-/g,"+").replace(/_/g,"/")),n=JSON.
parse(t);return typeof n=="object"&&n!==null}catch{return!1}},U4={messages:OR,meta:{id:"@secretlint/secretlint-rule-1password",recommended:!0,type:"scanner",supportedContentTypes:["text"],docs:{url:"h\
ttps://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-1password/README.md"}},create(e,t){let n=e.createTranslator(OR),i={allows:t?.allows??[]};return{file(r){let s=new RegExp(
"(?<!\\p{L})ops_(ey[A-Za-z0-9+/=]{100,1280}fQ={0,2})(?![A-Za-z0-9+/=])","gu"),o=r.content.matchAll(s);for(let a of o){let c=a.index??0,l=a[0]??"",u=a[1]??"";if(!B4(u)||St.matchPatterns(l,i.allows).length>
0)continue;let p=[c,c+l.length];e.report({message:n("OPS_TOKEN",{TOKEN:l}),range:p})}}}}},TR={MongoDBConnection:{en:e=>`found MongoDB connection string: ${e.URI}`,ja:e=>`MongoDB\u63A5\u7D9A\u6587\u5B57\u5217: ${e.
URI} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`},MySQLConnection:{en:e=>`found MySQL connection string: ${e.URI}`,ja:e=>`MySQL\u63A5\u7D9A\u6587\u5B57\u5217: ${e.URI} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`},
PostgreSQLConnection:{en:e=>`found PostgreSQL connection string: ${e.URI}`,ja:e=>`PostgreSQL\u63A5\u7D9A\u6587\u5B57\u5217: ${e.URI} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`}},W4=["localhost",
"127.0.0.1","example.com","example.org","test.com","password","username","secret","mypassword","myusername","root","admin","user","pass","{password}","${password}","{{password}}","{username}","${usern\
ame}","{{username}}","YOUR_PASSWORD","YOUR_USERNAME","REPLACE_WITH_PASSWORD"];V4={messages:TR,meta:{id:"@secretlint/secretlint-rule-database-connection-string",recommended:!0,type:"scanner",supportedContentTypes:[
"text"],docs:{url:"https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-database-connection-string/README.md"}},create(e,t){let n={allows:t.allows||[]},i=e.createTranslator(
TR);return{file(r){K4({source:r,options:n,context:e,t:i}),Z4({source:r,options:n,context:e,t:i}),G4({source:r,options:n,context:e,t:i})}}}},Y4=/(?<type>secretlint-(?:disable-next-line|disable-line|disable|enable))(?<options>.*)/g,
J4=e=>{let t=e.content.matchAll(Y4);return Array.from(t).map(n=>{let i=n.groups?.type,r=n.index;return i==="secretlint-disable-line"?{type:i,options:Ly(n.groups?.options),line:e.indexToPosition(r).line}:
i==="secretlint-disable-next-line"?{type:i,options:Ly(n.groups?.options),line:e.indexToPosition(r).line+1}:{type:i,options:Ly(n.groups?.options),index:r}})};Py=class{source;reportingConfig;endIndex;constructor(t){
this.source=t,this.reportingConfig=[],this.endIndex=t.content.length}getIgnoringMessages(){let t=n=>n.startIndex!==null&&n.endIndex!==null&&n.ruleId!==null;return this.reportingConfig.map(n=>(n.endIndex===
null&&(n.endIndex=this.endIndex),n)).filter(t)}disableLine(t,n){let i=this.reportingConfig,r=this.source.locationToRange({start:{line:t,column:0},end:{line:t+1,column:0}});n.length?n.forEach(s=>{i.push(
{startIndex:r[0],endIndex:r[1]-1,ruleId:s})}):i.push({startIndex:r[0],endIndex:r[1]-1,ruleId:"*"})}disableReporting(t,n){let i=this.reportingConfig;n.length?n.forEach(function(r){i.push({startIndex:t,
endIndex:null,ruleId:r})}):i.push({startIndex:t,endIndex:null,ruleId:"*"})}enableReporting(t,n){let i=this.reportingConfig;if(n.length)n.forEach(function(r){for(let s=i.length-1;s>=0;s--)if(!i[s].endIndex&&
i[s].ruleId===r){i[s].endIndex=t;break}});else{let r;for(let s=i.length-1;s>=0&&!(r&&r!==i[s].startIndex);s--)i[s].endIndex||(i[s].endIndex=t,r=i[s].startIndex)}}},RR={IGNORE_MESSAGE:{en:()=>"disable \
by secretlint-disable comment"}},X4={messages:RR,meta:{id:"@secretlint/secretlint-rule-filter-comments",recommended:!0,type:"scanner",supportedContentTypes:["text"],docs:{url:"https://github.com/secre\
tlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-filter-comments/README.md"}},create(e){let t=e.createTranslator(RR);return{file(n){let i=new Py(n),r=J4(n);for(let s of r)s.type==="\
secretlint-disable"?i.disableReporting(s.index,s.options):s.type==="secretlint-enable"?i.enableReporting(s.index,s.options):(s.type==="secretlint-disable-line"||s.type==="secretlint-disable-next-line")&&
i.disableLine(s.line,s.options);i.getIgnoringMessages().forEach(s=>{e.ignore({message:t("IGNORE_MESSAGE"),range:[s.startIndex,s.endIndex],targetRuleId:s.ruleId})})}}}},Dy=[d4,f4,I4,v4,C4,$4,P4,D4,q4,A4,
O4,T4,U4,V4,X4]});var MR=k(()=>{PR()});function DR(e){let t=[];for(let n of Dy){let i=Q4.find(o=>n.meta.id===`@secretlint/secretlint-rule-${o}`);if(!i)continue;let r=y(`secret.kind.${i}`),s=({range:[o,a]})=>{t.push({kind:r,start:o,end:a})};
n.create({createTranslator:()=>()=>null,report:s},{}).file({content:e,ext:"",filePath:""})}return t}var Q4,jR=k(()=>{"use strict";MR();U();Q4=["npm","slack","sendgrid","shopify","github","openai","ant\
hropic","linear","1password"]});function To(e){let n=[...DR(e).filter(({start:r,end:s})=>lp(e.slice(r,s))),...lR(e)].filter(({start:r,end:s})=>!iR(e.slice(r,Math.min(s,r+60)))).sort((r,s)=>r.start-s.start),i=[];for(let r of n){let s=i.
at(-1);s&&r.start<s.end?s.end=Math.max(s.end,r.end):i.push(r)}return i}function FR(e){let t=To(e);return[...t.map(({start:i},r)=>e.slice(t[r-1]?.end??0,i)),e.slice(t.at(-1)?.end??0)].join(Wc)}var Wc,jy=k(
()=>{"use strict";uR();Ry();jR();Wc="[secret]"});var qy={};jt(qy,{maskOf:()=>qR,maskPatterns:()=>Fy});function qR(e){let t=e.map(i=>i.trim()).filter(i=>i.length>=Hc&&!Wc.includes(i)),n=t.sort((i,r)=>r.length-i.length).map(t9);return(i,r=[])=>{let s=new Set(
r);UR(i,s,new Set);let o=[...s].join(e9),a=To(o).flatMap(({start:p,end:m})=>o.slice(p,m).split(/\s+/)),c=n.filter(p=>o.search(p)>=0);if(a.length===0&&c.length===0)return i;let l=n9(a,t),u=new Map,d=p=>{
let m=c.reduce((f,h)=>f.replace(h,Wc),p);return a.some(f=>m.includes(f))&&(m=FR(m)),l(m)};return WR(i,p=>u.get(p)??u.set(p,d(p)).get(p),new Map)}}function t9(e){let t=n=>n.replace(/\s+|[!-/:-@[-`{-~]/g,
i=>i.trim()?`\\\\?\\${i}`:"\\s+");return new RegExp(e.length>2e3?`${t(e.slice(0,2e3))}\\S*`:t(e),"g")}function n9(e,t){let n=Z(new Set([...e,...t]),o=>o.slice(0,Hc)),i=new Set(t),r=(o,a,c)=>{let l=0;for(;l<
c.length&&c[l]===o[a+l];)l+=1;let u=l>=2*Hc&&!i.has(c);return l>=Hc&&(l===c.length||u||o[a+l]==="\u2026")?l:0},s=[...n.keys()];return o=>{if(s.length<100&&!s.some(l=>o.includes(l)))return o;let[a,c]=[
"",0];for(let l=0;l<o.length;l+=1){let d=(n.get(o.slice(l,l+Hc))??[]).reduce((p,m)=>Math.max(p,r(o,l,m)),0);d!==0&&(a+=o.slice(c,l)+Wc,c=l+d,l=c-1)}return a+o.slice(c)}}function UR(e,t,n){if(typeof e==
"string"&&t.add(e),typeof e!="object"||n.has(e))return;n.add(e);let r=Array.isArray(e)||e instanceof Map||e instanceof Set?e:BR(e)?Object.values(e):[];for(let s of r)UR(s,t,n)}function WR(e,t,n){if(typeof e==
"string")return t(e);if(n.has(e))return n.get(e);let i=s=>WR(s,t,n);if(Array.isArray(e))return e.map(i);if(e instanceof Set)return new Set([...e].map(i));if(e instanceof Map)return new Map([...e].map(
([s,o])=>[i(s),i(o)]));if(!BR(e))return e;let r={};n.set(e,r);for(let[s,o]of Object.entries(e))r[s]=i(o);return r}var Hc,e9,Fy,BR,up=k(()=>{"use strict";_e();jy();Hc=6,e9=`
"
`;Fy=qR([]);BR=e=>typeof e=="object"&&e!==null&&Object.getPrototypeOf(e)===Object.prototype});function Kc(...e){let t=new String(e);return By.set(t,e),t}function on(e){return e instanceof String&&By.has(e)}function ji(e){return By.get(e)??[]}var By,dp=k(()=>{By=new WeakMap});function*VR(e,t){let n=t==="global";for(let i of e)i.isGlobal===n&&(yield i)}function a9(e,t){for(let{name:i}of VR(e,"task")){if(i9.has(i))return Ro(!0,t,i==="--rename-section");if(r9.has(i))return Ro(
!1,t)}let n=t.at(0)?.toLowerCase();return n===void 0?null:s9.has(n)?Ro(!0,t.slice(1),n==="rename-section"):o9.has(n)?Ro(!1,t.slice(1)):t.length===1?Ro(!1,t):Ro(!0,t)}function Ro(e=!1,t=[],n=!1){let i=t.
at(0)?.toLowerCase();return i===void 0?null:{isWrite:e,isRead:!e,key:i,value:t.at(1),rename:n}}function c9(e,t){return t.isWrite&&t.value!==void 0?{scope:e,key:t.key,value:t.value,rename:t.rename}:{key:t.
key,scope:e}}function l9(e){let t=e?.indexOf("=")||-1;return!e||t<0?null:{key:e.slice(0,t).trim().toLowerCase(),value:e.slice(t+1)}}function u9(e){for(let{name:t}of VR(e,"task"))switch(t){case"--globa\
l":return"global";case"--system":return"system";case"--worktree":return"worktree";case"--local":return"local";case"--file":case"-f":return"file"}return"local"}function d9({name:e}){if(e==="-c"||e==="-\
-config")return"inline";if(e==="--config-env")return"env"}function*p9(e){for(let t of e){let n=d9(t),i=n&&l9(t.value);i&&(yield{...i,scope:n})}}function m9(e,t,n){let i={read:[],write:[...p9(t)]};return e===
"config"&&f9(i,u9(t),a9(t,n)),i}function f9(e,t,n){if(n===null)return;let i=c9(t,n);n.isWrite?e.write.push(i):e.read.push(i)}function YR(e){let t=h9[e??""]??g9;return{short:new Map([["c",!1],...t.short.
entries()]),long:t.long}}function fp(e,t=Wy){if(e.startsWith("--")){let n=e.indexOf("=");if(n>2)return[{name:e.slice(0,n),value:e.slice(n+1),needsNext:!1}];let i=e.slice(2);return[{name:e,needsNext:t.
long.has(i)}]}if(e.length===2){let n=e.charAt(1),i=t.short.get(n);return[{name:e,needsNext:i===!0}]}return b9(e,t.short)}function b9(e,t){let n=e.slice(1).split(""),i=[];for(let r=0;r<n.length;r++){let s=n[r],
o=t.get(s);if(o===void 0)return[{name:e,needsNext:!1}];if(o){let a=n.slice(r+1).join("");if(a&&![...a].every(c=>t.has(c)))return i.push({name:`-${s}`,value:a,needsNext:!1}),i}i.push({name:`-${s}`,needsNext:o})}
return i}function JR(e,t=[]){let n=0;for(;n<e.length;){let i=String(e[n]);if(!i.startsWith("-")||i.length<2)break;let r=fp(i),s=n+1;for(let o of r){let a={name:o.name,value:o.value,absorbedNext:!1,isGlobal:!0};
o.needsNext&&a.value===void 0&&s<e.length&&(a.value=String(e[s]),a.absorbedNext=!0,s++),t.push(a)}n=s}return{flags:t,taskIndex:n}}function Ky(e,t){let n=e?y9[e]:void 0;return!!n&&(n.size===0||n.has(t[0]))}
function XR(...e){let{taskIndex:t}=JR(e);if(t>=e.length)return!1;let n=String(e[t]).toLowerCase(),i=e.slice(t+1).find(r=>!on(r)&&!String(r).startsWith("-"));return Ky(n,i===void 0?[]:[String(i)])}function w9(e,t,n=[]){
let i=YR(t),r=[],s=[],o=0;for(;o<e.length;){let a=e[o];if(on(a)){s.push(...ji(a)),o++;continue}let c=String(a);if(c==="--"){for(let d=o+1;d<e.length;d++){let p=e[d];on(p)?s.push(...ji(p)):s.push(String(
p))}break}if(!c.startsWith("-")||c.length<2){r.push(c),o++;continue}let l=fp(c,i),u=o+1;for(let d of l){let p={name:d.name,value:d.value,absorbedNext:!1,isGlobal:!1};d.needsNext&&p.value===void 0&&u<e.
length&&!on(e[u])?(p.value=String(e[u]),p.absorbedNext=!0,u++):v9(d,p,e[u])&&(p.value=String(e[u])),n.push(p)}o=u}if(Ky(t,r)){for(let a of s)if(a.startsWith("-")&&a.length>1)for(let c of fp(a,i))n.push(
{name:c.name,value:c.value,absorbedNext:!1,isGlobal:!1})}return{flags:n,positionals:r,pathspecs:s}}function v9(e,t,n){return e.name==="-c"&&!e.needsNext&&t.value===void 0&&typeof n=="string"&&!n.startsWith(
"-")&&n.includes("=")}function*k9({write:e}){for(let t of e){if(t.rename){yield{category:"allowUnsafeConfigRename",level:"default",message:`Renaming config section ${t.key} is not permitted without en\
abling allowUnsafeConfigRename`};continue}for(let n of C9){let i=n(t.key);if(i){yield i;break}}}}function We(e,t,n=String(e),i="default"){let r=typeof e=="string"?new RegExp(`\\s*${e.toLowerCase()}`):
e;return function(s){if(r.test(s))return{category:t,level:i,message:`Configuring ${n} is not permitted without enabling ${t}`,configKey:s}}}function Ve(e,t){let n=new RegExp(`\\s*${e.toLowerCase().replace(
/\./g,"(..+)?.")}`);return We(n,t,e)}function*A9(e,t){for(let n of t)for(let i of O9){let r=i(e,n);r&&(yield r)}}function ht(e,t,n,{name:i=String(t),exceptTask:r,globalOnly:s=!1,withValue:o=!1,level:a="\
default"}={}){let c=typeof t=="string"?new RegExp(`\\s*${t.toLowerCase()}`):t,l=`Use of ${e?`${e} with option `:""}${i} is not permitted without enabling ${n}`;return function(u,d){if(!(e&&u!==e)&&!(r&&
u===r)&&!(s&&!d.isGlobal)&&!(o&&d.value===void 0)&&c.test(d.name))return{category:n,level:a,message:l}}}function QR(e,t,n){return[...A9(e,t),...k9(n)]}function eN(...e){let{flags:t,taskIndex:n}=JR(e),
i=n<e.length?String(e[n]).toLowerCase():null,r=i!==null?e.slice(n+1):[],{positionals:s,pathspecs:o}=w9(r,i,t),a=m9(i,t,s);return{task:i,flags:t.map(R9),paths:o,config:a,vulnerabilities:T9(QR(i,t,a))}}
function T9(e){return Object.defineProperty(e,"vulnerabilities",{value:e})}function R9({value:e,name:t}){return e!==void 0?{name:t,value:e}:{name:t}}function Zy(e){let t=new Set,n=[];for(let i of e){let r=String(
i).trim().toLowerCase();r&&(r.includes("*")?n.push(new RegExp(`^${r.split("*").map(s=>s.replace(/[.+?^${}()|[\]\\]/g,"\\$&")).join(".*")}$`)):t.add(r))}return i=>{let r=i.trim().toLowerCase();return t.
has(r)||n.some(s=>s.test(r))}}function rN(e){return Object.hasOwn(iN,e)}function*z9(e){let t=parseInt(e.git_config_count??"0",10);for(let n=0;n<t;n++){let i=e[`git_config_key_${n}`],r=e[`git_config_va\
lue_${n}`];i!==void 0&&(yield{key:i.toLowerCase().trim(),value:r,scope:"env"})}}function*I9(e,t){for(let n of Object.keys(e))if(rN(n)&&e[n]!==t[n]){let i=iN[n];yield{category:i,level:"recommended",message:`\
Use of "${n.toUpperCase()}" with a value other than the inherited one is not permitted without enabling ${i}`,envKey:n}}}function*L9(e){for(let t of Object.keys(e))if(sN(t)){let n=nN[t];yield{category:n,
level:"default",message:`Use of "${t.toUpperCase()}" is not permitted without enabling ${n}`,envKey:t}}}function sN(e){return Object.hasOwn(nN,e)}function Gc(e){let t=String(e).toLowerCase().trim();return t.
startsWith("git_")||sN(t)}function HR(e){let t={};for(let[n,i]of Object.entries(e)){let r=n.toLowerCase().trim();(Gc(r)||rN(r))&&(t[r]=String(i))}return t}function oN(e,t={}){let n=HR(e),i={read:[],write:[
...z9(n)]},r=[...L9(n),...I9(n,HR(t)),...QR(null,[],i)];return{config:i,vulnerabilities:r}}function mp(e){return e===void 0||!D9.has(e)}function Uy(e){aN.test(e)&&Et(`interpolated value ${pi(e)} would\
 select a git remote helper transport`)}function j9(e,t){if(!e.startsWith("-")||e==="--"||e.length<2||e.includes("="))return!1;if(e.startsWith("--"))return!0;let n=YR(t),i=fp(e,n),r=i[i.length-1];return i.
length===1&&r.name===e&&e.length>2?!0:[...e.slice(1)].some(s=>!n.short.has(s))||r.needsNext}function Et(e){throw new Zc(e)}function Gy(e){return Array.isArray(e)&&Array.isArray(e.raw)&&Object.isFrozen(
e)}function pi(e){return JSON.stringify(String(e))}function GR(e){let t;if(e instanceof Hy){t=e.value;let n=e.validate(t);n&&Et(`interpolated value ${pi(t)} is rejected: ${n}`)}else typeof e=="string"?
t=e:typeof e=="number"&&Number.isFinite(e)?t=String(e):Et(`interpolated values must be strings, finite numbers or arrays of them, received ${typeof e}`);return M9.test(t)&&Et(`interpolated value ${pi(
t)} contains control characters`),t}function F9(e,t){let n=[],i=[],r=()=>{i.length&&(n.push(i),i=[])};return e.forEach((s,o)=>{for(let a of s.split(/(\s+)/))/^\s+$/.test(a)?r():a&&i.push({text:a});o<t.
length&&i.push({text:"",value:t[o]})}),r(),n}function cN(e,t){Gy(e)||Et("must be used as a tagged template literal");let n=[],i,r=!1,s,o=!1,a=!1,c=[],l=()=>Ky(i,c);for(let u of F9(e,t)){if(u.every(v=>!("\
value"in v))){let v=u.map(x=>x.text).join("");n.push(v),s=v,i!==void 0&&!r&&(v==="--"?(o?a=!0:r=!0,o=!1):o?o=!1:(o=j9(v,i),v.startsWith("-")||c.push(v))),i===void 0&&!v.startsWith("-")&&!ZR.has(n.at(-2)??
"")&&(i=v);continue}let d=!("value"in u[0]);s!==void 0&&KR.has(s)&&!d&&Et('configuration keys must be written literally, use "-c some.key=${value}" rather than "-c ${value}"');let p=d&&(u[0].text.startsWith(
"-")||s!==void 0&&ZR.has(s));if(i===void 0&&!p&&Et('the git sub-command must be written literally, interpolated values before it can only be used as option values, for example "-c user.name=${name}"'),
o=!1,u.length===1){let{value:v}=u[0];if(on(v))(l()||a)&&ji(v).some(x=>x.startsWith("-"))&&Et(l()?`pathspec value ${pi(v)} would be read as an option, "git ${i}" passes the arguments after "--" to "git\
 fetch"`:`pathspec value ${pi(v)} would be read as an option, an earlier "--" is the value of an option rather than the end of the options`),mp(i)&&ji(v).forEach(Uy),n.push(v);else for(let x of Array.
isArray(v)?v:[v]){let E=GR(x);mp(i)&&Uy(E),E.startsWith("-")&&!r&&Et(a?`interpolated value ${pi(E)} would be read as an option, the earlier "--" is the value of an option rather than the end of the op\
tions, write "--" after a non-option argument or use "--option=\${value}"`:`interpolated value ${pi(E)} would be read as an option, values that may start with "-" must follow "--" or be wrapped with p\
athspec()`),E.startsWith("-")&&l()&&Et(`interpolated value ${pi(E)} would be read as an option, "git ${i}" passes the arguments after "--" to "git fetch"`),n.push(E)}s=void 0;continue}let m="",f=-1;for(let v of u)
if("value"in v){(Array.isArray(v.value)||on(v.value))&&Et("arrays and pathspecs must be interpolated as a standalone argument"),f<0&&(f=m.length);let x=GR(v.value);mp(i)&&Uy(x),m+=x}else m+=v.text;if(f===
0&&m.startsWith("-")&&(!r||l())&&Et(`interpolated value ${pi(m)} would be read as an option`),f>0&&m.startsWith("-")&&!r){let v=m.indexOf("=");(v<0||v>=f)&&Et('interpolated values in options must foll\
ow "=", for example "--message=${value}"')}if(s!==void 0&&KR.has(s)){let v=m.indexOf("=");(v<0||v>=f)&&Et('configuration keys must be written literally, use "-c some.key=${value}" rather than "-c ${va\
lue}"')}let h=mp(i)?aN.exec(m)?.[0]:void 0;h&&f<h.length&&Et(`interpolated value in ${pi(m)} would select a git remote helper transport`);let b=/^(?:--config(?:-env)?=|-c(?=.))/.exec(m)?.[0];if(b&&!r){
let v=m.indexOf("=",b.length);(v<0||v>=f)&&Et('configuration keys must be written literally, use "--config=some.key=${value}"')}n.push(m),s=void 0}return i===void 0&&Et("no git sub-command supplied"),
n}var i9,r9,s9,o9,Wy,h9,g9,y9,x9,$9,_9,S9,E9,C9,pp,O9,N9,tN,nN,iN,Hy,P9,wye,Zc,M9,aN,D9,KR,ZR,hp=k(()=>{dp();i9=new Set(["--add","--edit","--remove-section","--rename-section","--replace-all","--unset",
"--unset-all","-e"]),r9=new Set(["--get","--get-all","--get-color","--get-colorbool","--get-regexp","--get-urlmatch","--list","-l"]),s9=new Set(["edit","remove-section","rename-section","set","unset"]),
o9=new Set(["get","get-color","get-colorbool","list"]);Wy={short:new Map([["C",!0],["P",!1],["h",!1],["p",!1],["v",!1],["c",!0]]),long:new Set(["attr-source","config-env","exec-path","git-dir","list-c\
mds","namespace","super-prefix","work-tree"])},h9={archive:{short:new Map([["c",!1]]),long:new Set},clone:{short:new Map([["b",!0],["c",!0],["j",!0],["l",!1],["n",!1],["o",!0],["q",!1],["s",!1],["u",!0]]),
long:new Set(["branch","config","jobs","origin","upload-pack","u","template"])},commit:{short:new Map([["C",!0],["F",!0],["c",!0],["m",!0],["t",!0]]),long:new Set(["file","message","reedit-message","r\
euse-message","template"])},config:{short:new Map([["e",!1],["f",!0],["l",!1]]),long:new Set(["blob","comment","default","file","type","value"])},difftool:{short:new Map([["d",!1],["g",!1],["h",!1],["\
t",!0],["x",!0],["y",!1]]),long:new Set(["extcmd","tool"])},fetch:{short:new Map,long:new Set(["upload-pack"])},grep:{short:new Map([["c",!1]]),long:new Set},init:{short:new Map,long:new Set(["templat\
e"])},notes:{short:new Map([["C",!0],["F",!0],["c",!0],["m",!0]]),long:new Set(["file","message","reedit-message","reuse-message"])},pull:{short:new Map,long:new Set(["upload-pack"])},push:{short:new Map,
long:new Set(["exec","receive-pack"])},rebase:{short:new Map([["X",!0],["f",!1],["i",!1],["k",!1],["m",!1],["n",!1],["q",!1],["r",!1],["s",!0],["v",!1],["x",!0]]),long:new Set(["exec","onto","strategy",
"strategy-option"])},"send-email":{short:new Map,long:new Set(["cc-cmd","header-cmd","sendmail-cmd","to-cmd"])},switch:{short:new Map([["C",!0],["c",!0]]),long:new Set(["create","force-create","orphan"])}},
g9={short:new Map,long:new Set};y9={pull:new Set,remote:new Set(["update"]),subtree:new Set(["add","pull"])};x9=/^sendemail\.(.+\.)?(sendmailcmd|tocmd|cccmd|headercmd|smtpserver|smtpserveroption|smtpsslcertpath|smtpsslclientcert|smtpsslclientkey|aliasesfile|mailmap\.file)$/,
$9=/^imap\.(tunnel|host|sslverify)$/,_9=/^instaweb\.(httpd|modulepath|gitwebdir)$/,S9=/^(browser|man)\..+\.(path|cmd)$/,E9=/^gpg\.(ssh\.(allowedsignersfile|revocationfile)|mintrustlevel)$/,C9=[We(x9,"\
allowUnsafeSendEmailConfig","sendemail.*"),We($9,"allowUnsafeSendEmailConfig","imap.*"),We(_9,"allowUnsafeWebServerConfig","instaweb.*"),We(S9,"allowUnsafeBrowser","browser.* / man.*"),We(E9,"allowUns\
afeSignatureTrust","gpg.* signature trust"),We("alias","allowUnsafeAlias"),We("core.askPass","allowUnsafeAskPass"),We("core.editor","allowUnsafeEditor"),We("core.fsmonitor","allowUnsafeFsMonitor"),We(
"core.gitProxy","allowUnsafeGitProxy"),We("core.hooksPath","allowUnsafeHooksPath"),We("core.pager","allowUnsafePager"),We("core.sshCommand","allowUnsafeSshCommand"),Ve("credential.helper","allowUnsafe\
CredentialHelper"),Ve("diff.command","allowUnsafeDiffExternal"),We("diff.external","allowUnsafeDiffExternal"),Ve("difftool.cmd","allowUnsafeDiffExternal"),Ve("difftool.path","allowUnsafeDiffExternal"),
Ve("diff.textconv","allowUnsafeDiffTextConv"),Ve("filter.clean","allowUnsafeFilter"),Ve("filter.process","allowUnsafeFilter"),Ve("filter.smudge","allowUnsafeFilter"),Ve("gpg.program","allowUnsafeGpgPr\
ogram"),Ve("gpg.defaultKeyCommand","allowUnsafeGpgProgram"),We("gc.recentObjectsHook","allowUnsafeExec"),We("include.path","allowUnsafeInclude"),Ve("includeIf","allowUnsafeInclude"),We("init.templateD\
ir","allowUnsafeTemplateDir"),We("interactive.diffFilter","allowUnsafePager"),Ve("pager.","allowUnsafePager"),Ve("merge.driver","allowUnsafeMergeDriver"),Ve("mergetool.path","allowUnsafeMergeDriver"),
Ve("mergetool.cmd","allowUnsafeMergeDriver"),Ve("protocol.allow","allowUnsafeProtocolOverride"),Ve("remote.receivepack","allowUnsafePack"),Ve("remote.uploadpack","allowUnsafePack"),We("uploadpack.pack\
ObjectsHook","allowUnsafePack"),We("sequence.editor","allowUnsafeEditor"),Ve("submodule.update","allowUnsafeSubmodule"),Ve("tar.command","allowUnsafeCommandBinaries"),Ve("trailer.cmd","allowUnsafeComm\
andBinaries"),Ve("trailer.command","allowUnsafeCommandBinaries"),Ve("url.insteadOf","allowUnsafeUrlRewrite"),We(/command$/,"allowUnsafeCommandBinaries","/command$/","recommended"),We(/\.cmd$/,"allowUn\
safeCommandBinaries","/\\.cmd$/","recommended"),We(/hook$/,"allowUnsafeCommandBinaries","/hook$/","recommended")];pp={globalOnly:!0,withValue:!0},O9=[ht(null,/--(upload|receive)-pack/,"allowUnsafePack",
{name:"--upload-pack or --receive-pack"}),ht("clone",/^-\w*u/,"allowUnsafePack"),ht("clone","--u","allowUnsafePack"),ht(null,/^--exec$/,"allowUnsafePack",{name:"--exec",exceptTask:"rebase"}),ht("rebas\
e",/^(-x|--ex(ec?)?)$/,"allowUnsafeExec",{name:"-x or --exec"}),ht("filter-branch",/^--(setup|(env|tree|index|parent|msg|commit|tag-name)-filter)$/,"allowUnsafeExec",{name:"--setup or --<type>-filter"}),
ht("send-email",/^--?(to-cm|cc-cm|hea|sendm)[a-z-]*(=|$)/,"allowUnsafeExec",{name:"--to-cmd, --cc-cmd, --header-cmd or --sendmail-cmd"}),ht("difftool",/^(-[dghy]*x|--extcmd$)/,"allowUnsafeExec",{name:"\
-x or --extcmd"}),ht("grep",/^-\w*O./,"allowUnsafePager",{name:"-O"}),ht("grep","--open-files-in-pager","allowUnsafePager",{withValue:!0}),ht(null,/^--output$/,"allowUnsafeOutputPath",{name:"--output",
level:"recommended"}),ht("format-patch",/^(-\w*o|--output-directory$)/,"allowUnsafeOutputPath",{name:"-o or --output-directory",level:"recommended"}),ht("archive",/^-\w*o/,"allowUnsafeOutputPath",{name:"\
-o",level:"recommended"}),ht(null,"--template","allowUnsafeTemplateDir"),ht(null,"--exec-path","allowUnsafeExec",pp),ht(null,"--git-dir","allowUnsafeConfigPaths",pp),ht(null,"--work-tree","allowUnsafe\
ConfigPaths",pp),ht(null,/^-C$/,"allowUnsafeConfigPaths",{...pp,name:"-C"})];N9=Object.freeze(["user.name","user.email","user.useconfigonly","author.name","author.email","committer.name","committer.em\
ail","core.abbrev","core.autocrlf","core.bigfilethreshold","core.commentchar","core.commentstring","core.compression","core.eol","core.filemode","core.ignorecase","core.logallrefupdates","core.longpat\
hs","core.precomposeunicode","core.preloadindex","core.quotepath","core.safecrlf","core.untrackedcache","core.whitespace","advice.*","color.*","column.ui","i18n.commitencoding","i18n.logoutputencoding",
"init.defaultbranch","branch.autosetupmerge","branch.autosetuprebase","branch.sort","checkout.defaultremote","clone.defaultremotename","fetch.prune","fetch.prunetags","merge.conflictstyle","merge.ff",
"merge.renamelimit","pull.ff","pull.rebase","push.autosetupremote","push.default","push.followtags","rebase.autosquash","rebase.autostash","rerere.enabled","tag.sort","versionsort.suffix","diff.algori\
thm","diff.colormoved","diff.context","diff.interhunkcontext","diff.mnemonicprefix","diff.noprefix","diff.relative","diff.renamelimit","diff.renames","grep.extendedregexp","grep.linenumber","grep.patt\
erntype","log.abbrevcommit","log.date","log.decorate","log.follow","status.branch","status.renames","status.short","status.showuntrackedfiles","feature.manyfiles","gc.auto","gc.autodetach","http.lowsp\
eedlimit","http.lowspeedtime","http.postbuffer","http.version","index.version","pack.threads","pack.windowmemory","protocol.version","http.extraheader","http.*.extraheader","fetch.fsckobjects","receiv\
e.fsckobjects","transfer.fsckobjects"]);tN=Zy(N9),nN={editor:"allowUnsafeEditor",git_askpass:"allowUnsafeAskPass",git_config_global:"allowUnsafeConfigPaths",git_config_system:"allowUnsafeConfigPaths",
git_config_count:"allowUnsafeConfigEnvCount",git_config_parameters:"allowUnsafeConfigEnvCount",git_config:"allowUnsafeConfigPaths",git_editor:"allowUnsafeEditor",git_exec_path:"allowUnsafeExec",git_external_diff:"\
allowUnsafeDiffExternal",git_pager:"allowUnsafePager",git_proxy_command:"allowUnsafeGitProxy",git_template_dir:"allowUnsafeTemplateDir",git_sequence_editor:"allowUnsafeEditor",git_ssh:"allowUnsafeSshC\
ommand",git_ssh_command:"allowUnsafeSshCommand",pager:"allowUnsafePager",prefix:"allowUnsafeConfigPaths",ssh_askpass:"allowUnsafeAskPass",visual:"allowUnsafeEditor"},iN={home:"allowUnsafeConfigPaths",
xdg_config_home:"allowUnsafeConfigPaths"};Hy=class{constructor(t,n){this.value=t,this.validate=n}},P9=["https","http","ssh","git+ssh","ssh+git","git","file","scp","local"],wye=new Set(P9),Zc=class extends Error{},
M9=/[\u0000-\u001f\u007f]/,aN=/^[a-z][a-z0-9+.-]*::/i,D9=new Set(["add","am","annotate","apply","bisect","blame","branch","cat-file","check-attr","check-ignore","checkout","cherry","cherry-pick","clea\
n","commit","commit-tree","count-objects","describe","diff","diff-files","diff-index","diff-tree","difftool","for-each-ref","format-patch","fsck","gc","grep","hash-object","init","interpret-trailers",
"log","ls-files","ls-tree","merge","merge-base","mktree","mv","name-rev","notes","range-diff","rebase","reflog","replace","reset","restore","rev-list","rev-parse","revert","rm","shortlog","show","show\
-ref","sparse-checkout","stash","status","switch","symbolic-ref","tag","update-index","update-ref","verify-commit","verify-tag","whatchanged","worktree","write-tree"]);KR=new Set(["-c","--config","--c\
onfig-env"]),ZR=new Set([...[...Wy.short].filter(([,e])=>e).map(([e])=>`-${e}`),...[...Wy.long].map(e=>`--${e}`)])});var uN=M((kye,lN)=>{var No=1e3,zo=No*60,Io=zo*60,ls=Io*24,q9=ls*7,B9=ls*365.25;lN.exports=function(e,t){t=t||{};var n=typeof e;if(n==="string"&&e.length>0)return U9(e);if(n==="number"&&isFinite(e))return t.
long?H9(e):W9(e);throw new Error("val is not a non-empty string or a valid number. val="+JSON.stringify(e))};function U9(e){if(e=String(e),!(e.length>100)){var t=/^(-?(?:\d+)?\.?\d+) *(milliseconds?|msecs?|ms|seconds?|secs?|s|minutes?|mins?|m|hours?|hrs?|h|days?|d|weeks?|w|years?|yrs?|y)?$/i.
exec(e);if(t){var n=parseFloat(t[1]),i=(t[2]||"ms").toLowerCase();switch(i){case"years":case"year":case"yrs":case"yr":case"y":return n*B9;case"weeks":case"week":case"w":return n*q9;case"days":case"day":case"\
d":return n*ls;case"hours":case"hour":case"hrs":case"hr":case"h":return n*Io;case"minutes":case"minute":case"mins":case"min":case"m":return n*zo;case"seconds":case"second":case"secs":case"sec":case"s":
return n*No;case"milliseconds":case"millisecond":case"msecs":case"msec":case"ms":return n;default:return}}}}function W9(e){var t=Math.abs(e);return t>=ls?Math.round(e/ls)+"d":t>=Io?Math.round(e/Io)+"h":
t>=zo?Math.round(e/zo)+"m":t>=No?Math.round(e/No)+"s":e+"ms"}function H9(e){var t=Math.abs(e);return t>=ls?gp(e,t,ls,"day"):t>=Io?gp(e,t,Io,"hour"):t>=zo?gp(e,t,zo,"minute"):t>=No?gp(e,t,No,"second"):
e+" ms"}function gp(e,t,n,i){var r=t>=n*1.5;return Math.round(e/n)+" "+i+(r?"s":"")}});var Vy=M((xye,dN)=>{function K9(e){n.debug=n,n.default=n,n.coerce=c,n.disable=o,n.enable=r,n.enabled=a,n.humanize=uN(),n.destroy=l,Object.keys(e).forEach(u=>{n[u]=e[u]}),n.names=[],n.skips=[],n.formatters=
{};function t(u){let d=0;for(let p=0;p<u.length;p++)d=(d<<5)-d+u.charCodeAt(p),d|=0;return n.colors[Math.abs(d)%n.colors.length]}n.selectColor=t;function n(u){let d,p=null,m,f;function h(...b){if(!h.enabled)
return;let v=h,x=Number(new Date),E=x-(d||x);v.diff=E,v.prev=d,v.curr=x,d=x,b[0]=n.coerce(b[0]),typeof b[0]!="string"&&b.unshift("%O");let S=0;b[0]=b[0].replace(/%([a-zA-Z%])/g,(L,B)=>{if(L==="%%")return"\
%";S++;let z=n.formatters[B];if(typeof z=="function"){let P=b[S];L=z.call(v,P),b.splice(S,1),S--}return L}),n.formatArgs.call(v,b),(v.log||n.log).apply(v,b)}return h.namespace=u,h.useColors=n.useColors(),
h.color=n.selectColor(u),h.extend=i,h.destroy=n.destroy,Object.defineProperty(h,"enabled",{enumerable:!0,configurable:!1,get:()=>p!==null?p:(m!==n.namespaces&&(m=n.namespaces,f=n.enabled(u)),f),set:b=>{
p=b}}),typeof n.init=="function"&&n.init(h),h}function i(u,d){let p=n(this.namespace+(typeof d>"u"?":":d)+u);return p.log=this.log,p}function r(u){n.save(u),n.namespaces=u,n.names=[],n.skips=[];let d=(typeof u==
"string"?u:"").trim().replace(/\s+/g,",").split(",").filter(Boolean);for(let p of d)p[0]==="-"?n.skips.push(p.slice(1)):n.names.push(p)}function s(u,d){let p=0,m=0,f=-1,h=0;for(;p<u.length;)if(m<d.length&&
(d[m]===u[p]||d[m]==="*"))d[m]==="*"?(f=m,h=p,m++):(p++,m++);else if(f!==-1)m=f+1,h++,p=h;else return!1;for(;m<d.length&&d[m]==="*";)m++;return m===d.length}function o(){let u=[...n.names,...n.skips.map(
d=>"-"+d)].join(",");return n.enable(""),u}function a(u){for(let d of n.skips)if(s(u,d))return!1;for(let d of n.names)if(s(u,d))return!0;return!1}function c(u){return u instanceof Error?u.stack||u.message:
u}function l(){console.warn("Instance method `debug.destroy()` is deprecated and no longer does anything. It will be removed in the next major version of `debug`.")}return n.enable(n.load()),n}dN.exports=
K9});var pN=M((an,bp)=>{an.formatArgs=G9;an.save=V9;an.load=Y9;an.useColors=Z9;an.storage=J9();an.destroy=(()=>{let e=!1;return()=>{e||(e=!0,console.warn("Instance method `debug.destroy()` is deprecated an\
d no longer does anything. It will be removed in the next major version of `debug`."))}})();an.colors=["#0000CC","#0000FF","#0033CC","#0033FF","#0066CC","#0066FF","#0099CC","#0099FF","#00CC00","#00CC3\
3","#00CC66","#00CC99","#00CCCC","#00CCFF","#3300CC","#3300FF","#3333CC","#3333FF","#3366CC","#3366FF","#3399CC","#3399FF","#33CC00","#33CC33","#33CC66","#33CC99","#33CCCC","#33CCFF","#6600CC","#6600F\
F","#6633CC","#6633FF","#66CC00","#66CC33","#9900CC","#9900FF","#9933CC","#9933FF","#99CC00","#99CC33","#CC0000","#CC0033","#CC0066","#CC0099","#CC00CC","#CC00FF","#CC3300","#CC3333","#CC3366","#CC339\
9","#CC33CC","#CC33FF","#CC6600","#CC6633","#CC9900","#CC9933","#CCCC00","#CCCC33","#FF0000","#FF0033","#FF0066","#FF0099","#FF00CC","#FF00FF","#FF3300","#FF3333","#FF3366","#FF3399","#FF33CC","#FF33F\
F","#FF6600","#FF6633","#FF9900","#FF9933","#FFCC00","#FFCC33"];function Z9(){if(typeof window<"u"&&window.process&&(window.process.type==="renderer"||window.process.__nwjs))return!0;if(typeof navigator<
"u"&&navigator.userAgent&&navigator.userAgent.toLowerCase().match(/(edge|trident)\/(\d+)/))return!1;let e;return typeof document<"u"&&document.documentElement&&document.documentElement.style&&document.
documentElement.style.WebkitAppearance||typeof window<"u"&&window.console&&(window.console.firebug||window.console.exception&&window.console.table)||typeof navigator<"u"&&navigator.userAgent&&(e=navigator.
userAgent.toLowerCase().match(/firefox\/(\d+)/))&&parseInt(e[1],10)>=31||typeof navigator<"u"&&navigator.userAgent&&navigator.userAgent.toLowerCase().match(/applewebkit\/(\d+)/)}function G9(e){if(e[0]=
(this.useColors?"%c":"")+this.namespace+(this.useColors?" %c":" ")+e[0]+(this.useColors?"%c ":" ")+"+"+bp.exports.humanize(this.diff),!this.useColors)return;let t="color: "+this.color;e.splice(1,0,t,"\
color: inherit");let n=0,i=0;e[0].replace(/%[a-zA-Z%]/g,r=>{r!=="%%"&&(n++,r==="%c"&&(i=n))}),e.splice(i,0,t)}an.log=console.debug||console.log||(()=>{});function V9(e){try{e?an.storage.setItem("debug",
e):an.storage.removeItem("debug")}catch{}}function Y9(){let e;try{e=an.storage.getItem("debug")||an.storage.getItem("DEBUG")}catch{}return!e&&typeof process<"u"&&"env"in process&&(e=process.env.DEBUG),
e}function J9(){try{return localStorage}catch{}}bp.exports=Vy()(an);var{formatters:X9}=bp.exports;X9.j=function(e){try{return JSON.stringify(e)}catch(t){return"[UnexpectedJSONParseError]: "+t.message}}});var fN=M(($ye,mN)=>{"use strict";mN.exports=(e,t=process.argv)=>{let n=e.startsWith("-")?"":e.length===1?"-":"--",i=t.indexOf(n+e),r=t.indexOf("--");return i!==-1&&(r===-1||i<r)}});var bN=M((_ye,gN)=>{"use strict";var Q9=require("os"),hN=require("tty"),Rn=fN(),{env:gt}=process,Or;Rn("no-color")||Rn("no-colors")||Rn("color=false")||Rn("color=never")?Or=0:(Rn("color")||Rn("colors")||
Rn("color=true")||Rn("color=always"))&&(Or=1);"FORCE_COLOR"in gt&&(gt.FORCE_COLOR==="true"?Or=1:gt.FORCE_COLOR==="false"?Or=0:Or=gt.FORCE_COLOR.length===0?1:Math.min(parseInt(gt.FORCE_COLOR,10),3));function Yy(e){
return e===0?!1:{level:e,hasBasic:!0,has256:e>=2,has16m:e>=3}}function Jy(e,t){if(Or===0)return 0;if(Rn("color=16m")||Rn("color=full")||Rn("color=truecolor"))return 3;if(Rn("color=256"))return 2;if(e&&
!t&&Or===void 0)return 0;let n=Or||0;if(gt.TERM==="dumb")return n;if(process.platform==="win32"){let i=Q9.release().split(".");return Number(i[0])>=10&&Number(i[2])>=10586?Number(i[2])>=14931?3:2:1}if("\
CI"in gt)return["TRAVIS","CIRCLECI","APPVEYOR","GITLAB_CI","GITHUB_ACTIONS","BUILDKITE"].some(i=>i in gt)||gt.CI_NAME==="codeship"?1:n;if("TEAMCITY_VERSION"in gt)return/^(9\.(0*[1-9]\d*)\.|\d{2,}\.)/.
test(gt.TEAMCITY_VERSION)?1:0;if(gt.COLORTERM==="truecolor")return 3;if("TERM_PROGRAM"in gt){let i=parseInt((gt.TERM_PROGRAM_VERSION||"").split(".")[0],10);switch(gt.TERM_PROGRAM){case"iTerm.app":return i>=
3?3:2;case"Apple_Terminal":return 2}}return/-256(color)?$/i.test(gt.TERM)?2:/^screen|^xterm|^vt100|^vt220|^rxvt|color|ansi|cygwin|linux/i.test(gt.TERM)||"COLORTERM"in gt?1:n}function e6(e){let t=Jy(e,
e&&e.isTTY);return Yy(t)}gN.exports={supportsColor:e6,stdout:Yy(Jy(!0,hN.isatty(1))),stderr:Yy(Jy(!0,hN.isatty(2)))}});var wN=M((bt,wp)=>{var t6=require("tty"),yp=require("util");bt.init=c6;bt.log=s6;bt.formatArgs=i6;bt.save=o6;bt.load=a6;bt.useColors=n6;bt.destroy=yp.deprecate(()=>{},"Instance method `debug.destroy()\
` is deprecated and no longer does anything. It will be removed in the next major version of `debug`.");bt.colors=[6,2,3,4,5,1];try{let e=bN();e&&(e.stderr||e).level>=2&&(bt.colors=[20,21,26,27,32,33,
38,39,40,41,42,43,44,45,56,57,62,63,68,69,74,75,76,77,78,79,80,81,92,93,98,99,112,113,128,129,134,135,148,149,160,161,162,163,164,165,166,167,168,169,170,171,172,173,178,179,184,185,196,197,198,199,200,
201,202,203,204,205,206,207,208,209,214,215,220,221])}catch{}bt.inspectOpts=Object.keys(process.env).filter(e=>/^debug_/i.test(e)).reduce((e,t)=>{let n=t.substring(6).toLowerCase().replace(/_([a-z])/g,
(r,s)=>s.toUpperCase()),i=process.env[t];return/^(yes|on|true|enabled)$/i.test(i)?i=!0:/^(no|off|false|disabled)$/i.test(i)?i=!1:i==="null"?i=null:i=Number(i),e[n]=i,e},{});function n6(){return"colors"in
bt.inspectOpts?!!bt.inspectOpts.colors:t6.isatty(process.stderr.fd)}function i6(e){let{namespace:t,useColors:n}=this;if(n){let i=this.color,r="\x1B[3"+(i<8?i:"8;5;"+i),s=`  ${r};1m${t} \x1B[0m`;e[0]=s+
e[0].split(`
`).join(`
`+s),e.push(r+"m+"+wp.exports.humanize(this.diff)+"\x1B[0m")}else e[0]=r6()+t+" "+e[0]}function r6(){return bt.inspectOpts.hideDate?"":new Date().toISOString()+" "}function s6(...e){return process.stderr.
write(yp.formatWithOptions(bt.inspectOpts,...e)+`
`)}function o6(e){e?process.env.DEBUG=e:delete process.env.DEBUG}function a6(){return process.env.DEBUG}function c6(e){e.inspectOpts={};let t=Object.keys(bt.inspectOpts);for(let n=0;n<t.length;n++)e.inspectOpts[t[n]]=
bt.inspectOpts[t[n]]}wp.exports=Vy()(bt);var{formatters:yN}=wp.exports;yN.o=function(e){return this.inspectOpts.colors=this.useColors,yp.inspect(e,this.inspectOpts).split(`
`).map(t=>t.trim()).join(" ")};yN.O=function(e){return this.inspectOpts.colors=this.useColors,yp.inspect(e,this.inspectOpts)}});var Qy=M((Sye,Xy)=>{typeof process>"u"||process.type==="renderer"||process.browser===!0||process.__nwjs?Xy.exports=pN():Xy.exports=wN()});var vN=M(gn=>{"use strict";var l6=gn&&gn.__importDefault||function(e){return e&&e.__esModule?e:{default:e}};Object.defineProperty(gn,"__esModule",{value:!0});var u6=require("fs"),d6=l6(Qy()),Lo=d6.default(
"@kwsites/file-exists");function p6(e,t,n){Lo("checking %s",e);try{let i=u6.statSync(e);return i.isFile()&&t?(Lo("[OK] path represents a file"),!0):i.isDirectory()&&n?(Lo("[OK] path represents a direc\
tory"),!0):(Lo("[FAIL] path represents something other than a file or directory"),!1)}catch(i){if(i.code==="ENOENT")return Lo("[FAIL] path is not accessible: %o",i),!1;throw Lo("[FATAL] %o",i),i}}function m6(e,t=gn.
READABLE){return p6(e,(t&gn.FILE)>0,(t&gn.FOLDER)>0)}gn.exists=m6;gn.FILE=1;gn.FOLDER=2;gn.READABLE=gn.FILE+gn.FOLDER});var kN=M(vp=>{"use strict";function f6(e){for(var t in e)vp.hasOwnProperty(t)||(vp[t]=e[t])}Object.defineProperty(vp,"__esModule",{value:!0});f6(vN())});var xN=M(us=>{"use strict";Object.defineProperty(us,"__esModule",{value:!0});us.createDeferred=us.deferred=void 0;function ew(){let e,t,n="pending";return{promise:new Promise((r,s)=>{e=r,t=s}),done(r){
n==="pending"&&(n="resolved",e(r))},fail(r){n==="pending"&&(n="rejected",t(r))},get fulfilled(){return n!=="pending"},get status(){return n}}}us.deferred=ew;us.createDeferred=ew;us.default=ew});function h6(e){return typeof e!="function"?Lp:e}function g6(e){return typeof e=="function"&&e!==Lp}function b6(e,t){let n=e.indexOf(t);return n<=0?[e,""]:[e.substr(0,n),e.substr(n+1)]}function y6(e,t=0){
return KN(e)&&e.length>t?e[t]:void 0}function Mo(e,t=0){if(KN(e)&&e.length>t)return e[e.length-1-t]}function KN(e){return VN(e)}function Pp(e="",t=!0,n=`
`){return e.split(n).reduce((i,r)=>{let s=t?r.trim():r;return s&&i.push(s),i},[])}function Ew(e,t){return Pp(e,!0).map(n=>t(n))}function ZN(e){return(0,zp.exists)(e,zp.FOLDER)}function Gn(e,t){return Array.
isArray(e)?e.includes(t)||e.push(t):e.add(t),t}function w6(e,t){return Array.isArray(e)&&!e.includes(t)&&e.push(t),e}function Cw(e,t){if(Array.isArray(e)){let n=e.indexOf(t);n>=0&&e.splice(n,1)}else e.
delete(t);return t}function cn(e){return Array.isArray(e)?e:[e]}function GN(e){return e.replace(/[\s-]+(.)/g,(t,n)=>n.toUpperCase())}function Jc(e){return cn(e).map(t=>t instanceof String?t:String(t))}
function qe(e,t=0){if(e==null)return t;let n=parseInt(e,10);return Number.isNaN(n)?t:n}function Sp(e,t){let n=[];for(let i=0,r=e.length;i<r;i++)n.push(t,e[i]);return n}function Ep(e){return(Array.isArray(
e)?Buffer.concat(e):e).toString("utf-8")}function v6(e){return e?Buffer.isBuffer(e)?e.length:Buffer.byteLength(e):0}function k6(e,t){let n={};return t.forEach(i=>{e[i]!==void 0&&(n[i]=e[i])}),n}function $N(e=0){
return new Promise(t=>setTimeout(t,e))}function _N(e){if(e!==!1)return e}function He(e,t,n){return t(e)?e:arguments.length>2?n:void 0}function cw(e,t){let n=on(e)?"string":typeof e;return/number|string|boolean/.
test(n)&&(!t||!t.includes(n))}function Ow(e){return!!e&&Aw(e)==="[object Object]"}function $6(e){return typeof e=="function"}function _6(){throw new Error("LineParser:useMatches not implemented")}function E6(...e){
let t=process.cwd(),n=Object.assign({baseDir:t,...S6},...e.filter(i=>typeof i=="object"&&i));return n.baseDir=n.baseDir||t,n.trimmed=n.trimmed===!0,n}function YN(e,t=[]){return Ow(e)?Object.keys(e).reduce(
(n,i)=>{let r=e[i];if(on(r))n.push(r);else if(cw(r,["boolean"]))n.push(i+"="+r);else if(Array.isArray(r))for(let s of r)cw(s,["string","number"])||n.push(i+"="+s);else n.push(i);return n},t):t}function ye(e,t=0,n=!1){
let i=[];for(let r=0,s=t<0?e.length:t;r<s;r++)"string|number".includes(typeof e[r])&&i.push(String(e[r]));return YN(Tw(e),i),n||i.push(...C6(e)),i}function C6(e){let t=typeof Mo(e)=="function";return Jc(
He(Mo(e,t?1:0),Mp,[]))}function Tw(e){let t=$6(Mo(e));return He(Mo(e,t?1:0),Ow)}function V(e,t=!0){let n=h6(Mo(e));return t||g6(n)?n:void 0}function SN(e,t){return e(t.stdOut,t.stdErr)}function yn(e,t,n,i=!0){
return cn(n).forEach(r=>{for(let s=Pp(r,i),o=0,a=s.length;o<a;o++){let c=(l=0)=>{if(!(o+l>=a))return s[o+l]};t.some(({parse:l})=>l(c,e))}}),e}function A6(e){switch(e){case"bare":return T6();case"root":
return O6()}return{commands:["rev-parse","--is-inside-work-tree"],format:"utf-8",onError:Rw,parser:JN}}function O6(){return{commands:["rev-parse","--git-dir"],format:"utf-8",onError:Rw,parser(e){return/^\.(git)?$/.
test(e.trim())}}}function T6(){return{commands:["rev-parse","--is-bare-repository"],format:"utf-8",onError:Rw,parser:JN}}function R6(e){return/(Not a git repository|Kein Git-Repository)/i.test(String(
e))}function L6(e,t){let n=new lw(e),i=e?z6:N6;return Pp(t).forEach(r=>{let s=r.replace(i,"");n.paths.push(s),(I6.test(s)?n.folders:n.files).push(s)}),n}function P6(e){return{commands:XN,format:"empty",
parser:e}}function Ye(e){return{commands:XN,format:"empty",parser(){throw typeof e=="string"?new aw(e):e}}}function De(e,t=!1){return{commands:e,format:"utf-8",parser(n){return t?String(n).trim():n}}}
function QN(e){return{commands:e,format:"buffer",parser(t){return t}}}function M6(e){return e.format==="buffer"}function EN(e){return e.format==="empty"||!e.commands.length}function q6(e,t){let{cleanMode:n,
options:i,valid:r}=W6(e);return n?r.options?(i.push(...t),i.some(Z6)?Ye(D6):B6(n,i)):Ye(F6+JSON.stringify(e)):Ye(j6)}function B6(e,t){return{commands:["clean",`-${e}`,...t],format:"utf-8",parser(n){return L6(
e==="n",n)}}}function U6(e){return Array.isArray(e)&&e.every(t=>tz.has(t))}function W6(e){let t,n=[],i={cleanMode:!1,options:!0};return e.replace(/[^a-z]i/g,"").split("").forEach(r=>{H6(r)?(t=r,i.cleanMode=
!0):i.options=i.options&&K6(n[n.length]=`-${r}`)}),{cleanMode:t,options:n,valid:i}}function H6(e){return e==="f"||e==="n"}function K6(e){return/^-[a-z]$/i.test(e)&&tz.has(e.charAt(1))}function Z6(e){return/^-[^\-]/.
test(e)?e.indexOf("i")>0:e==="--interactive"}function G6(e){let t=new uw;for(let n of nz(e))t.addValue(n.file,String(n.key),n.value);return t}function V6(e,t){let n=null,i=[],r=new Map;for(let s of nz(
e,t))s.key===t&&(i.push(n=s.value),r.has(s.file)||r.set(s.file,[]),r.get(s.file).push(n));return{key:t,paths:Array.from(r.keys()),scopes:r,value:n,values:i}}function Y6(e){return e.replace(/^(file):/,
"")}function*nz(e,t=null){let n=e.split("\0");for(let i=0,r=n.length-1;i<r;){let s=Y6(n[i++]),o=n[i++],a=t;if(o.includes(`
`)){let c=b6(o,`
`);a=c[0],o=c[1]}yield{file:s,key:a,value:o}}}function tw(e,t){return typeof e=="string"&&Object.hasOwn(iz,e)?e:t}function J6(e,t,n,i){let r=["config",`--${i}`];return n&&r.push("--add"),r.push(e,t),{
commands:r,format:"utf-8",parser(s){return s}}}function X6(e,t){let n=["config","--null","--show-origin","--get-all",e];return t&&n.splice(1,0,`--${t}`),{commands:n,format:"utf-8",parser(i){return V6(
i,e)}}}function Q6(e){let t=["config","--list","--show-origin","--null"];return e&&t.push(`--${e}`),{commands:t,format:"utf-8",parser(n){return G6(n)}}}function eY(){return{addConfig(e,t,...n){return this.
_runTask(J6(e,t,n[0]===!0,tw(n[1],"local")),V(arguments))},getConfig(e,t){return this._runTask(X6(e,tw(t,void 0)),V(arguments))},listConfig(...e){return this._runTask(Q6(tw(e[0],void 0)),V(arguments))}}}
function nY(e){return tY.has(e)}function rY(...e){return new Op().param(...e)}function sY(e){return e instanceof Op?e[$p]:[]}function oY(e,t){let n=[...t].sort((i,r)=>r.length-i.length).find(i=>e.startsWith(
`${i}:`));return n===void 0?{path:e}:{path:e.slice(n.length+1),tree:n}}function aY(e,t){let n=new Set,i={};return Ew(e,r=>{let[s,o,a]=r.split(_p),{path:c,tree:l}=oY(s,t);n.add(c),(i[c]=i[c]||[]).push(
{line:qe(o),path:c,preview:a,...l!==void 0&&{tree:l}})}),{paths:n,results:i}}function cY(){return{grep(e){let t=V(arguments),n=ye(arguments);for(let o of iY)if(n.includes(o))return this._runTask(Ye(`g\
it.grep: use of "${o}" is not supported.`),t);typeof e=="string"&&(e=rY().param(e));let i=sY(e),r=i.find(o=>!o||o.startsWith("-"));if(r!==void 0)return this._runTask(Ye(`git.grep: invalid tree "${r}"`),
t);let s=["grep","--null","-n","--full-name",...n,...e];return this._runTask({commands:s,format:"utf-8",parser(o){return aY(o,i)}},t)}}}function uY(e,t){let n=["reset"];return oz(e)&&n.push(`--${e}`),
n.push(...t),De(n)}function dY(e){if(oz(e))return e;switch(typeof e){case"string":case"undefined":return"soft"}}function oz(e){return typeof e=="string"&&lY.includes(e)}function pY(){return(0,Ip.default)(
"simple-git")}function ON(e,t,n){return!t||!String(t).replace(/\s*/,"")?n?(i,...r)=>{e(i,...r),n(i,...r)}:e:(i,...r)=>{e(`%s ${i}`,t,...r),n&&n(i,...r)}}function mY(e,t,{namespace:n}){if(typeof e=="st\
ring")return e;let i=t&&t.namespace||"";return i.startsWith(n)?i.substr(n.length+1):i||n}function ds(e,t,n,i=pY()){let r=e&&`[${e}]`||"",s=[],o=typeof t=="string"?i.extend(t):t,a=mY(He(t,Te),o,i);return l(
n);function c(u,d){return Gn(s,ds(e,a.replace(/^[^:]+/,u),d,i))}function l(u){let d=u&&`[${u}]`||"",p=o&&ON(o,d)||Lp,m=ON(i,`${r} ${d}`,p);return Object.assign(o?p:m,{label:e,sibling:c,info:m,step:l})}}
function hY(e,t){return n=>{t("[ERROR] child process exception %o",n),e.push(Buffer.from(String(n.stack),"ascii"))}}function TN(e,t,n,i){return r=>{n("%s received %L bytes",t,r),i("%B",r),e.push(r)}}function gY(e,t,n=Lp){
let i=s=>{n(null,s)},r=s=>{s?.task===e&&n(s,void 0)};t.then(i,r)}function RN(e,t){return P6(n=>{if(!ZN(e))throw new Error(`Git.cwd: cannot change to non-directory "${e}"`);return(t||n).cwd=e})}function nw(e){
let t=["checkout",...e];return t[1]==="-b"&&t.includes("-B")&&(t[1]=Cw(t,"-B")),De(t)}function bY(){return{checkout(){return this._runTask(nw(ye(arguments,1)),V(arguments))},checkoutBranch(e,t){return this.
_runTask(nw(["-b",e,t,...ye(arguments)]),V(arguments))},checkoutLocalBranch(e){return this._runTask(nw(["-b",e,...ye(arguments)]),V(arguments))}}}function NN(e,t,n,...i){return Te(n)?t(n,He(i[0],Te),ye(
arguments)):Ye(`git.${e}() requires a string 'repoPath'`)}function wY(){return{clone(e,...t){return this._runTask(NN("clone",cz,He(e,Te),...t),V(arguments))},mirror(e,...t){return this._runTask(NN("mi\
rror",yY,He(e,Te),...t),V(arguments))}}}function vY(e,t,n=!1){if(!Gy(e))return Ye("git.cmd must be used as a tagged template literal, for example git.cmd`status`, use git.raw to supply an array of arg\
uments");try{return De(cN(e,t),n)}catch(i){if(i instanceof Zc)return Ye(`git.cmd: ${i.message}`);throw i}}function xY(e){return yn({author:null,branch:"",commit:"",root:!1,summary:{changes:0,insertions:0,
deletions:0}},kY,e)}function $Y(e,t,n){return{commands:["-c","core.abbrev=40","commit",...Sp(e,"-m"),...t,...n],format:"utf-8",parser:xY}}function _Y(){return{commit(t,...n){let i=V(arguments),r=e(t)||
$Y(cn(t),cn(He(n[0],Cp,[])),[...Jc(He(n[1],Mp,[])),...ye(arguments,0,!0)]);return this._runTask(r,i)}};function e(t){return!Cp(t)&&Ye("git.commit: requires the commit message to be supplied as a strin\
g/string[]")}}function SY(){return{count:0,garbage:0,inPack:0,packs:0,prunePackable:0,size:0,sizeGarbage:0,sizePack:0}}function CY(){return{countObjects(){return this._runTask({commands:["count-object\
s","--verbose"],format:"utf-8",parser(e){return yn(SY(),[EY],e)}})}}}function AY(){return{emptyTreeCommit(){return this._runTask(De(["hash-object","-t","tree","/dev/null"],!0),V(arguments))}}}function OY(){
return{firstCommit(){return this._runTask(De(["rev-list","--max-parents=0","HEAD"],!0),V(arguments))}}}function TY(e,t){let n=["hash-object",e];return t&&n.push("-w"),De(n,!0)}function zY(e,t,n){let i=String(
n).trim(),r;if(r=RY.exec(i))return new Vc(e,t,!1,r[1]);if(r=NY.exec(i))return new Vc(e,t,!0,r[1]);let s="",o=i.split(" ");for(;o.length;)if(o.shift()==="in"){s=o.join(" ");break}return new Vc(e,t,/^re/i.
test(i),s)}function IY(e){return e.includes(lz)}function LY(e=!1,t,n){let i=["init",...n];return e&&!IY(i)&&i.splice(1,0,lz),{commands:i,format:"utf-8",parser(r){return zY(i.includes("--bare"),t,r)}}}
function PY(e){return e===void 0?Ye("interpretTrailers called without input content"):{format:"utf-8",parser(t){return Object.fromEntries(Ew(t,n=>{let i=n.indexOf(":");return[GN(n.substring(0,i).toLowerCase()),
n.substring(i+2).trim()]}))},commands:["interpret-trailers","--parse"],input:e}}function MY(){return{interpretTrailers(e){return this._runTask(PY(He(e,x6)),V(arguments))}}}function Nw(e){for(let t=0;t<
e.length;t++){let n=uz.exec(e[t]);if(n)return`--${n[1]}`}return""}function DY(e){return uz.test(e)}function dz(e=mi.NONE){let t=BY[e];return n=>yn(new fw,t,n,!1)}function WY(e,t){return t.reduce((n,i,r)=>(n[i]=
e[r]||"",n),Object.create({diff:null}))}function hz(e=fz,t=UY,n=mi.NONE){let i=dz(n);return function(r){let s=Pp(r.trim(),!1,pz).map(function(o){let a=o.split(mz),c=WY(a[0].split(e),t);return a.length>
1&&a[1].trim()&&(c.diff=i(a[1])),c});return{all:s,latest:s.length&&s[0]||null,total:s.length}}}function HY(e){let t=Nw(e),n=["diff"];return t===mi.NONE&&(t=mi.STAT,n.push("--stat=4096")),n.push(...e),
zw(n)||{commands:n,format:"utf-8",parser:dz(t)}}function zw(e){let t=e.filter(DY);if(t.length>1)return Ye(`Summary flags are mutually exclusive - pick one of ${t.join(",")}`);if(t.length&&e.includes("\
-z"))return Ye(`Summary flag ${t} parsing is not compatible with null termination option '-z'`)}function KY(e,t){let n=[],i=[];return Object.keys(e).forEach(r=>{n.push(r),i.push(String(e[r]))}),[n,i.join(
t)]}function ZY(e){return Object.keys(e).reduce((t,n)=>(n in gz||(t[n]=e[n]),t),{})}function bz(e={},t=[]){let n=He(e.splitter,Te,fz),i=Ow(e.format)?e.format:{hash:"%H",date:e.strictDate===!1?"%ai":"%\
aI",message:"%s",refs:"%D",body:e.multiLine?"%B":"%b",author_name:e.mailMap!==!1?"%aN":"%an",author_email:e.mailMap!==!1?"%aE":"%ae"},[r,s]=KY(i,n),o=[],a=[`--pretty=format:${pz}${s}${mz}`,...t],c=e.n||
e["max-count"]||e.maxCount;if(c&&a.push(`--max-count=${c}`),e.from||e.to){let l=e.symmetric!==!1?"...":"..";o.push(`${e.from||""}${l}${e.to||""}`)}return Te(e.file)&&a.push("--follow",Kc(e.file)),YN(ZY(
e),a),{fields:r,splitter:n,commands:[...a,...o]}}function GY(e,t,n){let i=hz(e,t,Nw(n));return{commands:["log",...n],format:"utf-8",parser:i}}function VY(){return{log(...n){let i=V(arguments),r=bz(Tw(
arguments),Jc(He(arguments[0],Mp,[]))),s=t(...n)||zw(r.commands)||e(r);return this._runTask(s,i)}};function e(n){return GY(n.splitter,n.fields,n.commands)}function t(n,i){return Te(n)&&Te(i)&&Ye("git.\
log(string, string) should be replaced with git.log({ from: string, to: string })")}}function iw(e){return e.objects=e.objects||{compressing:0,counting:0,enumerating:0,packReused:0,reused:{count:0,delta:0},
total:{count:0,delta:0}}}function IN(e){let t=/^\s*(\d+)/.exec(e),n=/delta (\d+)/i.exec(e);return{count:qe(t&&t[1]||"0"),delta:qe(n&&n[1]||"0")}}function yz(e,t){return yn({remoteMessages:new bw},JY,t)}
function r8(e,t){let n=yn(new gw,n8,[e,t]);return n.message&&n}function LN(e){return e.length?{commands:["merge",...e],format:"utf-8",parser(t,n){let i=vz(t,n);if(i.failed)throw new Po(i);return i}}:Ye(
"Git.merge requires at least one option")}function a8(e,t,n){let i=n.includes("deleted"),r=n.includes("tag")||/^refs\/tags/.test(e),s=!n.includes("new");return{deleted:i,tag:r,branch:!r,new:!s,alreadyUpdated:s,
local:e,remote:t}}function d8(e={},t){return Gn(t,"--tags"),kz(e,t)}function kz(e={},t){let n=["push",...t];return e.branch&&n.splice(1,0,e.branch),e.remote&&n.splice(1,0,e.remote),Cw(n,"-v"),Gn(n,"--\
verbose"),Gn(n,"--porcelain"),{commands:n,format:"utf-8",parser:l8}}function p8(){return{showBuffer(){let e=["show",...ye(arguments,1)];return e.includes("--binary")||e.splice(1,0,"--binary"),this._runTask(
QN(e),V(arguments))},show(){let e=["show",...ye(arguments,1)];return this._runTask(De(e),V(arguments))}}}function PN(e){let[t,n]=e.split(_p);return{from:n||t,to:t}}function bn(e,t,n){return[`${e}${t}`,
n]}function rw(e,...t){return t.map(n=>bn(e,n,(i,r)=>i.conflicted.push(r)))}function g8(e,t){let n=t.trim();switch(" "){case n.charAt(2):return i(n.charAt(0),n.charAt(1),n.slice(3));case n.charAt(1):return i(
" ",n.charAt(0),n.slice(2));default:return}function i(r,s,o){let a=`${r}${s}`,c=f8.get(a);c&&c(e,o),a!=="##"&&a!=="!!"&&e.files.push(new yw(o,r,s))}}function y8(e){return{format:"utf-8",commands:["sta\
tus","--porcelain","-b","-u","--null",...e.filter(t=>!b8.includes(t))],parser(t){return h8(t)}}}function Rp(e=0,t=0,n=0,i="",r=!0){return Object.defineProperty({major:e,minor:t,patch:n,agent:i,installed:r},
"toString",{value(){return`${this.major}.${this.minor}.${this.patch}`},configurable:!1,enumerable:!1})}function w8(){return Rp(0,0,0,"",!1)}function v8(){return{version(){return this._runTask({commands:[
"--version"],format:"utf-8",parser:x8,onError(e,t,n,i){if(e.exitCode===Dp.NOT_FOUND)return n(Buffer.from(xz));i(t)}})}}}function x8(e){return e===xz?w8():yn(Rp(0,0,0,e),k8,e)}function _8(e,t){return De(
["apply",...t,...e])}function MN(e){return e?e.charAt(0):""}function _z(e,t=!1){return yn(new kw,t?[E8]:S8,e)}function C8(e,t){return{branch:e,hash:t,success:!0}}function A8(e){return{branch:e,hash:null,
success:!1}}function Ez(e,t){return t===Dp.ERROR&&Sz.test(e)}function R8(e){let t=["-d","-D","--delete"];return e.some(n=>t.includes(n))}function N8(e){let t=R8(e),n=e.includes("--show-current"),i=["b\
ranch",...e];return i.length===1&&i.push("-a"),i.includes("-v")||i.splice(1,0,"-v"),{format:"utf-8",commands:i,parser(r,s){return t?Iw(r,s).all[0]:_z(r,n)}}}function z8(){return{format:"utf-8",commands:[
"branch","-v"],parser(e){return _z(e)}}}function I8(e,t=!1){return{format:"utf-8",commands:["branch","-v",t?"-D":"-d",...e],parser(n,i){return Iw(n,i)},onError({exitCode:n,stdOut:i},r,s,o){if(!Ez(String(
r),n))return o(r);s(i)}}}function L8(e,t=!1){let n={format:"utf-8",commands:["branch","-v",t?"-D":"-d",e],parser(i,r){return Iw(i,r).branches[e]},onError({exitCode:i,stdErr:r,stdOut:s},o,a,c){if(!Ez(String(
o),i))return c(o);throw new Po(n.parser(Ep(s),Ep(r)),String(o))}};return n}function P8(e){return{commands:["check-ignore",...e],format:"utf-8",parser:M8}}function M8(e){return e.split(/\n/g).map(D8).filter(
Boolean)}function D8(e){let t=e.trim().replace(/^["']|["']$/g,"");return t&&(0,WN.normalize)(t)}function F8(e,t){return yn({raw:e,remote:null,branches:[],tags:[],updated:[],deleted:[]},j8,[e,t])}function q8(e){
return/^--upload-pack(=|$)/.test(e)}function B8(e,t,n){let i=["fetch",...n];return e&&t&&i.push(e,t),i.find(q8)?Ye("git.fetch: potential exploit argument blocked."):{commands:i,format:"utf-8",parser:F8}}
function W8(e){return yn({moves:[]},U8,e)}function H8(e,t){return{commands:["mv","-v",...cn(e),t],format:"utf-8",parser:W8}}function K8(e,t,n){let i=["pull",...n];return e&&t&&i.splice(1,0,e,t),{commands:i,
format:"utf-8",parser(r,s){return wz(r,s)},onError(r,s,o,a){let c=Ep(r.stdOut),l=Ep(r.stdErr),u=r8(c,l);if(u)return a(new Po(u));let d=vz(c,l);if(d.failed)return a(new Po(d));a(s)}}}function Z8(e){let t={};
return Cz(e,([n])=>t[n]={name:n}),Object.values(t)}function G8(e){let t={};return Cz(e,([n,i,r])=>{Object.hasOwn(t,n)||(t[n]={name:n,refs:{fetch:"",push:""}}),r&&i&&(t[n].refs[r.replace(/[^a-z]/g,"")]=
i)}),Object.values(t)}function Cz(e,t){Ew(e,n=>t(n.split(/\s+/)))}function V8(e,t,n){return De(["remote","add",...n,e,t])}function Y8(e){let t=["remote"];return e&&t.push("-v"),{commands:t,format:"utf\
-8",parser:e?G8:Z8}}function J8(e){let t=[...e];return t[0]!=="ls-remote"&&t.unshift("ls-remote"),De(t)}function X8(e){let t=[...e];return t[0]!=="remote"&&t.unshift("remote"),De(t)}function Q8(e){return De(
["remote","remove",e])}function eJ(e={},t){let n=bz(e),i=["stash","list",...n.commands,...t],r=hz(n.splitter,n.fields,Nw(i));return zw(i)||{commands:i,format:"utf-8",parser:r}}function tJ(e,t){return jp(
["add",e,t])}function nJ(e){return jp(["init",...e])}function jp(e){let t=[...e];return t[0]!=="submodule"&&t.unshift("submodule"),De(t)}function iJ(e){return jp(["update",...e])}function sJ(e,t){let n=Number.
isNaN(e),i=Number.isNaN(t);return n!==i?n?1:-1:n?Az(e,t):0}function Az(e,t){return e===t?0:e>t?1:-1}function oJ(e){return e.trim()}function xp(e){return typeof e=="string"&&parseInt(e.replace(/^\D+/g,
""),10)||0}function aJ(e=[]){let t=e.some(n=>/^--sort=/.test(n));return{format:"utf-8",commands:["tag","-l",...e],parser(n){return rJ(n,t)}}}function cJ(e){return{format:"utf-8",commands:["tag",e],parser(){
return{name:e}}}}function lJ(e,t){return{format:"utf-8",commands:["tag","-a","-m",t,e],parser(){return{name:e}}}}function ne(e,t){this._plugins=t,this._executor=new mw(e.baseDir,new vw(e.maxConcurrentProcesses),
t),this._trimmed=e.trimmed}function uJ(e){return e?[{type:"spawn.before",action(t,n){e.aborted&&n.kill(new Zn(void 0,"abort","Abort already signaled"))}},{type:"spawn.after",action(t,n){function i(){n.
kill(new Zn(void 0,"abort","Abort signal received"))}e.addEventListener("abort",i),n.spawned.on("close",()=>e.removeEventListener("abort",i))}}]:void 0}function pJ(e,t=!1){let n=new Set(e.map(i=>i.toLowerCase().
trim()));return{type:"spawn.options",action(i,r){let s={...i.env??process.env},o=new Set(Object.keys(r.env).map(a=>a.toLowerCase().trim()));for(let a of Object.keys(s)){let c=a.toLowerCase().trim();if(!(!Gc(
c)||n.has(c))){if(o.has(c))throw new Zn(void 0,"allowEnvironment",`Use of "${a}" is blocked by the environment guard - add it to the allowEnvironment option to permit it`);dJ("removing ambient guarded\
 environment variable %s",a),delete s[a]}}return{...i,env:{...s,GIT_TEST_DISALLOW_ABBREVIATED_OPTIONS:String(!t)}}}}}function fJ({unsafe:e={},allowConfig:t=[],allowEnvironment:n=[],strict:i}){let r=Zy(
jN(t)),s=new Set(jN(n,l=>l.toLowerCase())),o=e.recommended===!0||i;function a(l){return l.level!=="recommended"||o}function c(l){return e[l.category]===!0?!0:l.configKey!==void 0?r(l.configKey):l.envKey!==
void 0?!Oz.has(l.envKey)&&s.has(l.envKey):!1}return{type:"spawn.args",action(l,{env:u}){let d=eN(...l),p=oN(u??{},process.env),m=new Set;for(let f of[...d.vulnerabilities,...p.vulnerabilities]){if(!c(
f)){if(!a(f))continue;throw new Zn(void 0,"unsafe",hJ(f))}f.configKey!==void 0&&m.add(f.configKey)}for(let{key:f}of[...d.config.write,...p.config.write])if(!(m.has(f)||tN(f)||r(f))){if(i)throw new Zn(
void 0,"allowConfig",`Configuring "${f}" is not permitted without adding it to the allowConfig option`);gJ(f)}return l}}}function jN(e,t=n=>n){return cn(e??[]).flatMap(n=>t(String(n??"").trim())||[])}
function hJ({message:e,configKey:t,envKey:n}){return t!==void 0?`${e} or adding "${t}" to the allowConfig option`:n!==void 0&&!Oz.has(n)?`${e} or adding "${n.toUpperCase()}" to the allowEnvironment op\
tion`:e}function gJ(e){mJ("config key %s is not in the allowConfig list",e),!DN.has(e)&&(DN.add(e),process.emitWarning(`simple-git: configuration key "${e}" is not in the list of known-safe keys. Add \
it to the allowConfig option to keep using it, it will be blocked by default in the next major version.`,{code:"SIMPLE_GIT_UNLISTED_CONFIG"}))}function bJ(e){let t=Sp(e,"-c");return{type:"spawn.args",
action(n){return[...t,...n]}}}function yJ({onClose:e=!0,onExit:t=50}={}){function n(){let r=-1,s={close:(0,Tr.deferred)(),closeTimeout:(0,Tr.deferred)(),exit:(0,Tr.deferred)(),exitTimeout:(0,Tr.deferred)()},
o=Promise.race([e===!1?FN:s.closeTimeout.promise,t===!1?FN:s.exitTimeout.promise]);return i(e,s.close,s.closeTimeout),i(t,s.exit,s.exitTimeout),{close(a){r=a,s.close.done()},exit(a){r=a,s.exit.done()},
get exitCode(){return r},result:o}}function i(r,s,o){r!==!1&&(r===!0?s.promise:s.promise.then(()=>$N(r))).then(o.done)}return{type:"spawn.after",async action(r,{spawned:s,close:o}){let a=n(),c=!0,l=()=>{
c=!1};s.stdout?.on("data",l),s.stderr?.on("data",l),s.on("error",l),s.on("close",u=>a.close(u)),s.on("exit",u=>a.exit(u));try{await a.result,c&&await $N(50),o(a.exitCode)}catch(u){o(a.exitCode,u)}}}}function $J(e,t){
return!e||!(kJ.test(e)||t===0&&xJ.test(e))}function qN(e,t){if(e.length<1||e.length>2)throw new Zn(void 0,"binary",wJ);if(e.some($J))if(t)Tz("permitted unsafe binary %o",e);else throw new Zn(void 0,"b\
inary",vJ);let[n,i]=e;return{binary:n,prefix:i}}function _J(e,t=["git"],n=!1){let i=qN(cn(t),n);e.on("binary",r=>{i=qN(cn(r),n),Tz.info("reconfiguring %o",i)}),e.append("spawn.binary",()=>i.binary),e.
append("spawn.args",r=>i.prefix?[i.prefix,...r]:r)}function SJ(e){if(!e)return"UNKNOWN";for(let[t,{text:n}]of Object.entries(Rz))if(e.startsWith(`fatal: ${n}`))return t;return"UNKNOWN"}function EJ(e){
return!!(e.exitCode&&e.stdErr.length)}function CJ(e){return Buffer.concat([...e.stdOut,...e.stdErr])}function AJ(e=!1,t=EJ,n=CJ){return(i,r)=>!e&&i||!t(r)?i:n(r)}function OJ(e,t){return e===128&&t.startsWith(
"fatal:")?new _w(t):new Kn(void 0,t)}function BN(e){return{type:"task.error",action(t,n){let i=e(t.error,{stdErr:n.stdErr,stdOut:n.stdOut,exitCode:n.exitCode});return Buffer.isBuffer(i)?{error:OJ(n.exitCode,
i.toString("utf-8"))}:{error:i}}}}function TJ(e){return{type:"spawn.after",action(t,{commands:n,input:i,spawned:{stdin:r}}){if(!r)return;let s=e?.([...n])??i;if(!s)return sw("generated zero length con\
tent, not writing to stdin");sw("writing %s bytes to stdin",v6(s)),r.on("error",o=>{o.code!=="EPIPE"&&sw("[ERROR] stdin error %o",o)}),r.end(s)}}}function RJ(e){let t="--progress",n=["checkout","clone",
"fetch","pull","push"];return[{type:"spawn.args",action(i,r){return n.includes(r.method)?w6(i,t):i}},{type:"spawn.after",action(i,r){r.commands.includes(t)&&r.spawned.stderr?.on("data",s=>{let o=/^([\s\S]+?):\s*(\d+)% \((\d+)\/(\d+)\)/.
exec(s.toString("utf8"));o&&e({method:r.method,stage:NJ(o[1]),progress:qe(o[2]),processed:qe(o[3]),total:qe(o[4])})})}}]}function NJ(e){return String(e.toLowerCase().split(" ",1))||"unknown"}function zJ(e){
let t=k6(e,["uid","gid"]);return{type:"spawn.options",action(n){return{...t,...n}}}}function IJ(){return{type:"spawn.args",action(e){let t=[],n;function i(r){(n=n||[]).push(...r)}for(let r=0;r<e.length;r++){
let s=e[r];if(on(s)){i(ji(s));continue}if(s==="--"){i(e.slice(r+1).flatMap(o=>on(o)&&ji(o)||o));break}t.push(s)}if(n&&LJ(e)&&XR(...e))throw new Zn(void 0,"unsafe",`pathspec values starting with "-" ca\
n't be used with "git ${t.find(r=>!r.startsWith("-"))}", it passes the arguments after "--" to "git fetch" where they would be read as options`);return n?[...t,"--",...n.map(String)]:t}}}function LJ(e){
return e.some(t=>on(t)&&ji(t).some(n=>n.startsWith("-")))}function PJ({block:e,stdErr:t=!0,stdOut:n=!0}){if(e>0)return{type:"spawn.after",action(i,r){let s;function o(){s&&clearTimeout(s),s=setTimeout(
c,e)}function a(){r.spawned.stdout?.off("data",o),r.spawned.stderr?.off("data",o),r.spawned.off("exit",a),r.spawned.off("close",a),s&&clearTimeout(s)}function c(){a(),r.kill(new Zn(void 0,"timeout","b\
lock timeout reached"))}n&&r.spawned.stdout?.on("data",o),t&&r.spawned.stderr?.on("data",o),r.spawned.on("exit",a),r.spawned.on("close",a),o()}}}var zp,UN,Ip,Tr,WN,HN,Kn,ow,Zn,Po,aw,_p,Lp,Aw,Mp,Te,x6,
Cp,VN,Dp,Ap,se,Rr,S6,Rw,JN,lw,N6,z6,I6,XN,D6,j6,F6,ez,tz,uw,iz,rz,tY,CN,AN,iY,kp,$p,Op,sz,lY,az,fY,pw,mw,cz,yY,kY,EY,Vc,RY,NY,lz,mi,uz,fw,zN,jY,FY,qY,BY,pz,mz,fz,UY,gz,Yc,hw,Tp,gw,YY,JY,bw,XY,QY,e8,t8,
n8,i8,wz,s8,vz,o8,c8,l8,u8,m8,yw,ww,f8,h8,b8,xz,k8,Np,$8,vw,$z,kw,S8,E8,xw,O8,Sz,T8,Iw,j8,U8,$w,rJ,dJ,mJ,Oz,DN,FN,Tz,wJ,vJ,kJ,xJ,Rz,_w,sw,Sw,Nz,zz=k(()=>{dp();dp();hp();hp();zp=ze(kN(),1),UN=require("node:child_process"),
Ip=ze(Qy(),1),Tr=ze(xN(),1),WN=require("node:path"),HN=require("node:events"),Kn=class extends Error{constructor(t,n){super(n),this.task=t,Object.setPrototypeOf(this,new.target.prototype)}},ow=class extends Kn{constructor(t,n){
super(void 0,n),this.config=t}},Zn=class extends Kn{constructor(t,n,i){super(t,i),this.task=t,this.plugin=n,Object.setPrototypeOf(this,new.target.prototype)}},Po=class extends Kn{constructor(t,n){super(
void 0,n||String(t)),this.git=t}},aw=class extends Kn{constructor(t){super(void 0,t)}},_p="\0",Lp=()=>{};Aw=Object.prototype.toString.call.bind(Object.prototype.toString);Mp=e=>Array.isArray(e);Te=e=>typeof e==
"string"||on(e),x6=e=>Te(e)||Buffer.isBuffer(e),Cp=e=>Te(e)||Array.isArray(e)&&e.every(Te);VN=e=>e==null||"number|boolean|function".includes(typeof e)?!1:typeof e.length=="number",Dp=(e=>(e[e.SUCCESS=
0]="SUCCESS",e[e.ERROR=1]="ERROR",e[e.NOT_FOUND=-2]="NOT_FOUND",e[e.UNCLEAN=128]="UNCLEAN",e))(Dp||{}),Ap=class e{constructor(t,n){this.stdOut=t,this.stdErr=n}asStrings(){return new e(this.stdOut.toString(
"utf8"),this.stdErr.toString("utf8"))}};se=class{constructor(t,n){this.matches=[],this.useMatches=_6,this.parse=(i,r)=>(this.resetMatches(),this._regExp.every((s,o)=>this.addMatch(s,o,i(o)))?this.useMatches(
r,this.prepareMatches())!==!1:!1),this._regExp=Array.isArray(t)?t:[t],n&&(this.useMatches=n)}resetMatches(){this.matches.length=0}prepareMatches(){return this.matches}addMatch(t,n,i){let r=i&&t.exec(i);
return r&&this.pushMatch(n,r),!!r}pushMatch(t,n){this.matches.push(...n.slice(1))}},Rr=class extends se{addMatch(t,n,i){return/^remote:\s/.test(String(i))&&super.addMatch(t,n,i)}pushMatch(t,n){(t>0||n.
length>1)&&super.pushMatch(t,n)}},S6={binary:"git",maxConcurrentProcesses:5,config:[],trimmed:!1};Rw=({exitCode:e},t,n,i)=>{if(e===Dp.UNCLEAN&&R6(t))return n(Buffer.from("false"));i(t)},JN=e=>e.trim()===
"true";lw=class{constructor(t){this.paths=[],this.files=[],this.folders=[],this.dryRun=t}},N6=/^[a-z]+\s*/i,z6=/^[a-z]+\s+[a-z]+\s*/i,I6=/\/$/;XN=[];D6="Git clean interactive mode is not supported",j6=
'Git clean mode parameter ("n" or "f") is required',F6="Git clean unknown option found in: ",ez=(e=>(e.DRY_RUN="n",e.FORCE="f",e.IGNORED_INCLUDED="x",e.IGNORED_ONLY="X",e.EXCLUDING="e",e.QUIET="q",e.RECURSIVE=
"d",e))(ez||{}),tz=new Set(["i",...Jc(Object.values(ez))]);uw=class{constructor(){this.files=[],this.values=Object.create(null)}get all(){return this._all||(this._all=this.files.reduce((t,n)=>Object.assign(
t,this.values[n]),{})),this._all}addFile(t){if(!(t in this.values)){let n=Mo(this.files);this.values[t]=n?Object.create(this.values[n]):{},this.files.push(t)}return this.values[t]}addValue(t,n,i){let r=this.
addFile(t);Object.hasOwn(r,n)?Array.isArray(r[n])?r[n].push(i):r[n]=[r[n],i]:r[n]=i,this._all=void 0}};iz=(e=>(e.system="system",e.global="global",e.local="local",e.worktree="worktree",e))(iz||{});rz=
(e=>(e.ADDED="A",e.COPIED="C",e.DELETED="D",e.MODIFIED="M",e.RENAMED="R",e.CHANGED="T",e.UNMERGED="U",e.UNKNOWN="X",e.BROKEN="B",e))(rz||{}),tY=new Set(Object.values(rz));iY=["-h"],kp=Symbol("grepQuer\
y"),$p=Symbol("grepTrees"),Op=class{constructor(){this[AN]=[],this[CN]=[]}*[(AN=kp,CN=$p,Symbol.iterator)](){yield*this[kp],yield*this[$p]}and(...t){return t.length&&this[kp].push("--and","(",...Sp(t,
"-e"),")"),this}param(...t){return this[kp].push(...Sp(t,"-e")),this}tree(...t){return this[$p].push(...t),this}};sz=(e=>(e.MIXED="mixed",e.SOFT="soft",e.HARD="hard",e.MERGE="merge",e.KEEP="keep",e))(
sz||{}),lY=Jc(Object.values(sz));Ip.default.formatters.L=e=>String(VN(e)?e.length:"-");Ip.default.formatters.B=e=>Buffer.isBuffer(e)?e.toString("utf8"):Aw(e);az=class dw{constructor(t="GitExecutor"){this.
logLabel=t,this._queue=new Map}withProgress(t){return this._queue.get(t)}createProgress(t){let n=dw.getName(t.commands[0]),i=ds(this.logLabel,n);return{task:t,logger:i,name:n}}push(t){let n=this.createProgress(
t);return n.logger("Adding task to the queue, commands = %o",t.commands),this._queue.set(t,n),n}fatal(t){for(let[n,{logger:i}]of Array.from(this._queue.entries()))n===t.task?(i.info("Failed %o",t),i("\
Fatal exception, any as-yet un-started tasks run through this executor will not be attempted")):i.info("A fatal exception occurred in a previous task, the queue has been purged: %o",t.message),this.complete(
n);if(this._queue.size!==0)throw new Error(`Queue size should be zero after fatal: ${this._queue.size}`)}complete(t){this.withProgress(t)&&this._queue.delete(t)}attempt(t){let n=this.withProgress(t);if(!n)
throw new Kn(void 0,"TasksPendingQueue: attempt called for an unknown task");return n.logger("Starting task"),n}static getName(t="empty"){return`task:${t}:${++dw.counter}`}};az.counter=0;fY=az,pw=class{constructor(t,n,i){
this._executor=t,this._scheduler=n,this._plugins=i,this._chain=Promise.resolve(),this._queue=new fY}get cwd(){return this._cwd||this._executor.cwd}set cwd(t){this._cwd=t}get env(){return this._executor.
env}get outputHandler(){return this._executor.outputHandler}chain(){return this}push(t){return this._queue.push(t),this._chain=this._chain.then(()=>this.attemptTask(t))}async attemptTask(t){let n=await this.
_scheduler.next(),i=()=>this._queue.complete(t);try{let{logger:r}=this._queue.attempt(t);return await(EN(t)?this.attemptEmptyTask(t,r):this.attemptRemoteTask(t,r))}catch(r){throw this.onFatalException(
t,r)}finally{i(),n()}}onFatalException(t,n){let i=n instanceof Kn?Object.assign(n,{task:t}):new Kn(t,n&&String(n));return this._chain=Promise.resolve(),this._queue.fatal(i),i}async attemptRemoteTask(t,n){
let i=this._plugins.exec("spawn.binary","",this.taskContext(t,t.commands)),r=this._plugins.exec("spawn.args",[...t.commands],this.taskContext(t,t.commands)),s=await this.gitResponse(t,i,r,this.outputHandler,
n.step("SPAWN")),o=await this.handleTaskData(t,r,s,n.step("HANDLE"));return n("passing response to task's parser as a %s",t.format),M6(t)?SN(t.parser,o):SN(t.parser,o.asStrings())}async attemptEmptyTask(t,n){
return n("empty task bypassing child process to call to task's parser"),t.parser(this)}handleTaskData(t,n,i,r){let{exitCode:s,rejection:o,stdOut:a,stdErr:c}=i;return new Promise((l,u)=>{r("Preparing t\
o handle process response exitCode=%d stdOut=",s);let{error:d}=this._plugins.exec("task.error",{error:o},{...this.taskContext(t,n),...i});if(d&&t.onError)return r.info("exitCode=%s handling with custo\
m error handler"),t.onError(i,d,p=>{r.info("custom error handler treated as success"),r("custom error returned a %s",Aw(p)),l(new Ap(Array.isArray(p)?Buffer.concat(p):p,Buffer.concat(c)))},u);if(d)return r.
info("handling as error: exitCode=%s stdErr=%s rejection=%o",s,c.length,o),u(d);r.info("retrieving task output complete"),l(new Ap(Buffer.concat(a),Buffer.concat(c)))})}async gitResponse(t,n,i,r,s){let o=s.
sibling("output"),a=this._plugins.exec("spawn.options",{cwd:this.cwd,env:this.env,windowsHide:!0},this.taskContext(t,t.commands));return new Promise(c=>{let l=[],u=[];s.info("%s %o",n,i),s("%O",a);let d=this.
_beforeSpawn(t,i);if(d)return c({stdOut:l,stdErr:u,exitCode:9901,rejection:d});this._plugins.exec("spawn.before",void 0,{...this.taskContext(t,i),kill(m){d=m||d}});let p=(0,UN.spawn)(n,i,a);p.stdout.on(
"data",TN(l,"stdOut",s,o.step("stdOut"))),p.stderr.on("data",TN(u,"stdErr",s,o.step("stdErr"))),p.on("error",hY(u,s)),r&&(s("Passing child process stdOut/stdErr to custom outputHandler"),r(n,p.stdout,
p.stderr,[...i])),this._plugins.exec("spawn.after",void 0,{...this.taskContext(t,i),spawned:p,close(m,f){c({stdOut:l,stdErr:u,exitCode:m,rejection:d||f})},kill(m){p.killed||(d=m,p.kill("SIGINT"))}})})}_beforeSpawn(t,n){
let i;return this._plugins.exec("spawn.before",void 0,{...this.taskContext(t,n),kill(r){i=r||i}}),i}taskContext(t,n){return{method:String(y6(t.commands)||""),commands:n,env:{...this.env},input:EN(t)?void 0:
t.input}}};mw=class{constructor(t,n,i){this.cwd=t,this._scheduler=n,this._plugins=i,this._chain=this.chain()}chain(){return new pw(this,this._scheduler,this._plugins)}push(t){return this._chain.push(t)}};
cz=(e,t,n)=>{let i=["clone",...n];return Te(e)&&i.push(Kc(e)),Te(t)&&i.push(Kc(t)),De(i)},yY=(e,t,n)=>(Gn(n,"--mirror"),cz(e,t,n));kY=[new se(/^\[([^\s]+)( \([^)]+\))? ([^\]]+)/,(e,[t,n,i])=>{e.branch=
t,e.commit=i,e.root=!!n}),new se(/\s*Author:\s(.+)/i,(e,[t])=>{let n=t.split("<"),i=n.pop();!i||!i.includes("@")||(e.author={email:i.substr(0,i.length-1),name:n.join("<").trim()})}),new se(/(\d+)[^,]*(?:,\s*(\d+)[^,]*)(?:,\s*(\d+))/g,
(e,[t,n,i])=>{e.summary.changes=parseInt(t,10)||0,e.summary.insertions=parseInt(n,10)||0,e.summary.deletions=parseInt(i,10)||0}),new se(/^(\d+)[^,]*(?:,\s*(\d+)[^(]+\(([+-]))?/,(e,[t,n,i])=>{e.summary.
changes=parseInt(t,10)||0;let r=parseInt(n,10)||0;i==="-"?e.summary.deletions=r:i==="+"&&(e.summary.insertions=r)})];EY=new se(/([a-z-]+): (\d+)$/,(e,[t,n])=>{let i=GN(t);Object.hasOwn(e,i)&&(e[i]=qe(
n))});Vc=class{constructor(t,n,i,r){this.bare=t,this.path=n,this.existing=i,this.gitDir=r}},RY=/^Init.+ repository in (.+)$/,NY=/^Rein.+ in (.+)$/;lz="--bare";mi=(e=>(e.NONE="",e.STAT="--stat",e.NUM_STAT=
"--numstat",e.NAME_ONLY="--name-only",e.NAME_STATUS="--name-status",e))(mi||{}),uz=/^--(stat|numstat|name-only|name-status)(=|$)/;fw=class{constructor(){this.changed=0,this.deletions=0,this.insertions=
0,this.files=[]}},zN=[new se(/^(.+)\s+\|\s+(\d+)(\s+[+\-]+)?$/,(e,[t,n,i=""])=>{e.files.push({file:t.trim(),changes:qe(n),insertions:i.replace(/[^+]/g,"").length,deletions:i.replace(/[^-]/g,"").length,
binary:!1})}),new se(/^(.+) \|\s+Bin ([0-9.]+) -> ([0-9.]+) ([a-z]+)/,(e,[t,n,i])=>{e.files.push({file:t.trim(),before:qe(n),after:qe(i),binary:!0})}),new se(/^(.+)\s+\|\s+Bin\s*$/,(e,[t])=>{e.files.push(
{file:t.trim(),before:0,after:0,binary:!0})}),new se(/(\d+) files? changed\s*((?:, \d+ [^,]+){0,2})/,(e,[t,n])=>{let i=/(\d+) i/.exec(n),r=/(\d+) d/.exec(n);e.changed=qe(t),e.insertions=qe(i?.[1]),e.deletions=
qe(r?.[1])})],jY=[new se(/(\d+)\t(\d+)\t(.+)$/,(e,[t,n,i])=>{let r=qe(t),s=qe(n);e.changed++,e.insertions+=r,e.deletions+=s,e.files.push({file:i,changes:r+s,insertions:r,deletions:s,binary:!1})}),new se(
/-\t-\t(.+)$/,(e,[t])=>{e.changed++,e.files.push({file:t,after:0,before:0,binary:!0})})],FY=[new se(/(.+)$/,(e,[t])=>{e.changed++,e.files.push({file:t,changes:0,insertions:0,deletions:0,binary:!1})})],
qY=[new se(/([ACDMRTUXB])([0-9]{0,3})\t(.[^\t]*)(\t(.[^\t]*))?$/,(e,[t,n,i,r,s])=>{e.changed++,e.files.push({file:s??i,changes:0,insertions:0,deletions:0,binary:!1,status:_N(nY(t)&&t),from:_N(!!s&&i!==
s&&i),similarity:qe(n)})})],BY={[mi.NONE]:zN,[mi.STAT]:zN,[mi.NUM_STAT]:jY,[mi.NAME_STATUS]:qY,[mi.NAME_ONLY]:FY};pz="\xF2\xF2\xF2\xF2\xF2\xF2 ",mz=" \xF2\xF2",fz=" \xF2 ",UY=["hash","date","message",
"refs","author_name","author_email"];gz=(e=>(e[e["--pretty"]=0]="--pretty",e[e["max-count"]=1]="max-count",e[e.maxCount=2]="maxCount",e[e.n=3]="n",e[e.file=4]="file",e[e.format=5]="format",e[e.from=6]=
"from",e[e.to=7]="to",e[e.splitter=8]="splitter",e[e.symmetric=9]="symmetric",e[e.mailMap=10]="mailMap",e[e.multiLine=11]="multiLine",e[e.strictDate=12]="strictDate",e))(gz||{});Yc=class{constructor(t,n=null,i){
this.reason=t,this.file=n,this.meta=i}toString(){return`${this.file}:${this.reason}`}},hw=class{constructor(){this.conflicts=[],this.merges=[],this.result="success"}get failed(){return this.conflicts.
length>0}get reason(){return this.result}toString(){return this.conflicts.length?`CONFLICTS: ${this.conflicts.join(", ")}`:"OK"}},Tp=class{constructor(){this.remoteMessages={all:[]},this.created=[],this.
deleted=[],this.files=[],this.deletions={},this.insertions={},this.summary={changes:0,deletions:0,insertions:0}}},gw=class{constructor(){this.remote="",this.hash={local:"",remote:""},this.branch={local:"",
remote:""},this.message=""}toString(){return this.message}};YY=[new Rr(/^remote:\s*(enumerating|counting|compressing) objects: (\d+),/i,(e,[t,n])=>{let i=t.toLowerCase(),r=iw(e.remoteMessages);Object.
assign(r,{[i]:qe(n)})}),new Rr(/^remote:\s*(enumerating|counting|compressing) objects: \d+% \(\d+\/(\d+)\),/i,(e,[t,n])=>{let i=t.toLowerCase(),r=iw(e.remoteMessages);Object.assign(r,{[i]:qe(n)})}),new Rr(
/total ([^,]+), reused ([^,]+), pack-reused (\d+)/i,(e,[t,n,i])=>{let r=iw(e.remoteMessages);r.total=IN(t),r.reused=IN(n),r.packReused=qe(i)})],JY=[new Rr(/^remote:\s*(.+)$/,(e,[t])=>(e.remoteMessages.
all.push(t.trim()),!1)),...YY,new Rr([/create a (?:pull|merge) request/i,/\s(https?:\/\/\S+)$/],(e,[t])=>{e.remoteMessages.pullRequestUrl=t}),new Rr([/found (\d+) vulnerabilities.+\(([^)]+)\)/i,/\s(https?:\/\/\S+)$/],
(e,[t,n,i])=>{e.remoteMessages.vulnerabilities={count:qe(t),summary:n,url:i}})];bw=class{constructor(){this.all=[]}},XY=/^\s*(.+?)\s+\|\s+\d+\s*(\+*)(-*)/,QY=/(\d+)\D+((\d+)\D+\(\+\))?(\D+(\d+)\D+\(-\))?/,
e8=/^(create|delete) mode \d+ (.+)/,t8=[new se(XY,(e,[t,n,i])=>{e.files.push(t),n&&(e.insertions[t]=n.length),i&&(e.deletions[t]=i.length)}),new se(QY,(e,[t,,n,,i])=>n!==void 0||i!==void 0?(e.summary.
changes=+t||0,e.summary.insertions=+n||0,e.summary.deletions=+i||0,!0):!1),new se(e8,(e,[t,n])=>{Gn(e.files,n),Gn(t==="create"?e.created:e.deleted,n)})],n8=[new se(/^from\s(.+)$/i,(e,[t])=>{e.remote=t}),
new se(/^fatal:\s(.+)$/,(e,[t])=>{e.message=t}),new se(/([a-z0-9]+)\.\.([a-z0-9]+)\s+(\S+)\s+->\s+(\S+)$/,(e,[t,n,i,r])=>{e.branch.local=i,e.hash.local=t,e.branch.remote=r,e.hash.remote=n})],i8=(e,t)=>yn(
new Tp,t8,[e,t]),wz=(e,t)=>Object.assign(new Tp,i8(e,t),yz(e,t));s8=[new se(/^Auto-merging\s+(.+)$/,(e,[t])=>{e.merges.push(t)}),new se(/^CONFLICT\s+\((.+)\): Merge conflict in (.+)$/,(e,[t,n])=>{e.conflicts.
push(new Yc(t,n))}),new se(/^CONFLICT\s+\((.+\/delete)\): (.+) deleted in (.+) and/,(e,[t,n,i])=>{e.conflicts.push(new Yc(t,n,{deleteRef:i}))}),new se(/^CONFLICT\s+\((.+)\):/,(e,[t])=>{e.conflicts.push(
new Yc(t,null))}),new se(/^Automatic merge failed;\s+(.+)$/,(e,[t])=>{e.result=t})],vz=(e,t)=>Object.assign(o8(e),wz(e,t)),o8=e=>yn(new hw,s8,e);c8=[new se(/^Pushing to (.+)$/,(e,[t])=>{e.repo=t}),new se(
/^updating local tracking ref '(.+)'/,(e,[t])=>{e.ref={...e.ref||{},local:t}}),new se(/^[=*-]\s+([^:]+):(\S+)\s+\[(.+)]$/,(e,[t,n,i])=>{e.pushed.push(a8(t,n,i))}),new se(/^Branch '([^']+)' set up to track remote branch '([^']+)' from '([^']+)'/,
(e,[t,n,i])=>{e.branch={...e.branch||{},local:t,remote:n,remoteName:i}}),new se(/^([^:]+):(\S+)\s+([a-z0-9]+)\.\.([a-z0-9]+)$/,(e,[t,n,i,r])=>{e.update={head:{local:t,remote:n},hash:{from:i,to:r}}})],
l8=(e,t)=>{let n=u8(e,t),i=yz(e,t);return{...n,...i}},u8=(e,t)=>yn({pushed:[]},c8,[e,t]);m8=/^(.+)\0(.+)$/,yw=class{constructor(t,n,i){if(this.path=t,this.index=n,this.working_dir=i,n==="R"||i==="R"){
let r=m8.exec(t)||[null,t,t];this.from=r[2]||"",this.path=r[1]||""}}},ww=class{constructor(){this.not_added=[],this.conflicted=[],this.created=[],this.deleted=[],this.ignored=void 0,this.modified=[],this.
renamed=[],this.files=[],this.staged=[],this.ahead=0,this.behind=0,this.current=null,this.tracking=null,this.detached=!1,this.isClean=()=>!this.files.length}};f8=new Map([bn(" ","A",(e,t)=>e.created.push(
t)),bn(" ","D",(e,t)=>e.deleted.push(t)),bn(" ","M",(e,t)=>e.modified.push(t)),bn("A"," ",(e,t)=>{e.created.push(t),e.staged.push(t)}),bn("A","M",(e,t)=>{e.created.push(t),e.staged.push(t),e.modified.
push(t)}),bn("D"," ",(e,t)=>{e.deleted.push(t),e.staged.push(t)}),bn("M"," ",(e,t)=>{e.modified.push(t),e.staged.push(t)}),bn("M","M",(e,t)=>{e.modified.push(t),e.staged.push(t)}),bn("R"," ",(e,t)=>{e.
renamed.push(PN(t))}),bn("R","M",(e,t)=>{let n=PN(t);e.renamed.push(n),e.modified.push(n.to)}),bn("!","!",(e,t)=>{(e.ignored=e.ignored||[]).push(t)}),bn("?","?",(e,t)=>e.not_added.push(t)),...rw("A","\
A","U"),...rw("D","D","U"),...rw("U","A","D","U"),["##",(e,t)=>{let n=/ahead (\d+)/,i=/behind (\d+)/,r=/^(.+?(?=(?:\.{3}|\s|$)))/,s=/\.{3}(\S*)/,o=/\son\s(\S+?)(?=\.{3}|$)/,a=n.exec(t);e.ahead=a&&+a[1]||
0,a=i.exec(t),e.behind=a&&+a[1]||0,a=r.exec(t),e.current=He(a?.[1],Te,null),a=s.exec(t),e.tracking=He(a?.[1],Te,null),a=o.exec(t),a&&(e.current=He(a?.[1],Te,e.current)),e.detached=/\(no branch\)/.test(
t)}]]),h8=function(e){let t=e.split(_p),n=new ww;for(let i=0,r=t.length;i<r;){let s=t[i++].trim();s&&(s.charAt(0)==="R"&&(s+=_p+(t[i++]||"")),g8(n,s))}return n};b8=["--null","-z"];xz="installed=false";
k8=[new se(/version (\d+)\.(\d+)\.(\d+)(?:\s*\((.+)\))?/,(e,[t,n,i,r=""])=>{Object.assign(e,Rp(qe(t),qe(n),qe(i),r))}),new se(/version (\d+)\.(\d+)\.(\D+)(.+)?$/,(e,[t,n,i,r=""])=>{Object.assign(e,Rp(
qe(t),qe(n),i,r))})];Np=class{constructor(t){this._executor=t,this._trimmed=!1}_runTask(t,n){let i=this._executor.chain(),r=i.push(t);return n&&gY(t,r,n),Object.create(this,{then:{value:r.then.bind(r)},
catch:{value:r.catch.bind(r)},_executor:{value:i}})}add(t){return this._runTask(De(["add",...cn(t)]),V(arguments))}cmd(t,...n){return this._runTask(vY(t,n,this._trimmed))}cwd(t){let n=V(arguments);return typeof t==
"string"?this._runTask(RN(t,this._executor),n):typeof t?.path=="string"?this._runTask(RN(t.path,t.root&&this._executor||void 0),n):this._runTask(Ye("Git.cwd: workingDirectory must be supplied as a str\
ing"),n)}hashObject(t,n){return this._runTask(TY(t,n===!0),V(arguments))}init(t){return this._runTask(LY(t===!0,this._executor.cwd,ye(arguments)),V(arguments))}merge(){return this._runTask(LN(ye(arguments)),
V(arguments))}mergeFromTo(t,n){return Te(t)&&Te(n)?this._runTask(LN([t,n,...ye(arguments)]),V(arguments,!1)):this._runTask(Ye("Git.mergeFromTo requires that the 'remote' and 'branch' arguments are sup\
plied as strings"))}outputHandler(t){return this._executor.outputHandler=t,this}push(){let t=kz({remote:He(arguments[0],Te),branch:He(arguments[1],Te)},ye(arguments));return this._runTask(t,V(arguments))}stash(){
return this._runTask(De(["stash",...ye(arguments)]),V(arguments))}status(){return this._runTask(y8(ye(arguments)),V(arguments))}};Object.assign(Np.prototype,bY(),wY(),_Y(),eY(),CY(),AY(),OY(),cY(),MY(),
VY(),p8(),v8());$8=(()=>{let e=0;return()=>{e++;let{promise:t,done:n}=(0,Tr.createDeferred)();return{promise:t,done:n,id:e}}})(),vw=class{constructor(t=2){this.concurrency=t,this.logger=ds("","schedul\
er"),this.pending=[],this.running=[],this.logger("Constructed, concurrency=%s",t)}schedule(){if(!this.pending.length||this.running.length>=this.concurrency){this.logger("Schedule attempt ignored, pend\
ing=%s running=%s concurrency=%s",this.pending.length,this.running.length,this.concurrency);return}let t=Gn(this.running,this.pending.shift());this.logger("Attempting id=%s",t.id),t.done(()=>{this.logger(
"Completing id=",t.id),Cw(this.running,t),this.schedule()})}next(){let{promise:t,id:n}=Gn(this.pending,$8());return this.logger("Scheduling id=%s",n),this.schedule(),t}};$z=(e=>(e.CURRENT="*",e.LINKED=
"+",e))($z||{}),kw=class{constructor(){this.all=[],this.branches={},this.current="",this.detached=!1}push(t,n,i,r,s){t==="*"&&(this.detached=n,this.current=i),this.all.push(i),this.branches[i]={current:t===
"*",linkedWorkTree:t==="+",name:i,commit:r,label:s}}},S8=[new se(/^([*+]\s)?\((?:HEAD )?detached (?:from|at) (\S+)\)\s+([a-z0-9]+)\s(.*)$/,(e,[t,n,i,r])=>{e.push(MN(t),!0,n,i,r)}),new se(/^([*+]\s)?(\S+)\s+([a-z0-9]+)\s?(.*)$/s,
(e,[t,n,i,r])=>{e.push(MN(t),!1,n,i,r)})],E8=new se(/^(\S+)$/s,(e,[t])=>{e.push($z.CURRENT,!1,t,"","")});xw=class{constructor(){this.all=[],this.branches={},this.errors=[]}get success(){return!this.errors.
length}};O8=/(\S+)\s+\(\S+\s([^)]+)\)/,Sz=/^error[^']+'([^']+)'/m,T8=[new se(O8,(e,[t,n])=>{let i=C8(t,n);e.all.push(i),e.branches[t]=i}),new se(Sz,(e,[t])=>{let n=A8(t);e.errors.push(n),e.all.push(n),
e.branches[t]=n})],Iw=(e,t)=>yn(new xw,T8,[e,t]);j8=[new se(/From (.+)$/,(e,[t])=>{e.remote=t}),new se(/\* \[new branch]\s+(\S+)\s*-> (.+)$/,(e,[t,n])=>{e.branches.push({name:t,tracking:n})}),new se(/\* \[new tag]\s+(\S+)\s*-> (.+)$/,
(e,[t,n])=>{e.tags.push({name:t,tracking:n})}),new se(/- \[deleted]\s+\S+\s*-> (.+)$/,(e,[t])=>{e.deleted.push({tracking:t})}),new se(/\s*([^.]+)\.\.(\S+)\s+(\S+)\s*-> (.+)$/,(e,[t,n,i,r])=>{e.updated.
push({name:i,tracking:r,to:n,from:t})})];U8=[new se(/^Renaming (.+) to (.+)$/,(e,[t,n])=>{e.moves.push({from:t,to:n})})];$w=class{constructor(t,n){this.all=t,this.latest=n}},rJ=function(e,t=!1){let n=e.
split(`
`).map(oJ).filter(Boolean);t||n.sort(function(r,s){let o=r.split("."),a=s.split(".");if(o.length===1||a.length===1)return sJ(xp(o[0]),xp(a[0]));for(let c=0,l=Math.max(o.length,a.length);c<l;c++){let u=Az(
xp(o[c]),xp(a[c]));if(u)return u}return 0});let i=t?n[0]:[...n].reverse().find(r=>r.indexOf(".")>=0);return new $w(n,i)};(ne.prototype=Object.create(Np.prototype)).constructor=ne;ne.prototype.customBinary=
function(e){return this._plugins.reconfigure("binary",e),this};ne.prototype.env=function(e,t){return arguments.length===1&&typeof e=="object"?this._executor.env=e:(this._executor.env=this._executor.env||
{})[e]=t,this};ne.prototype.stashList=function(e){return this._runTask(eJ(Tw(arguments)||{},Mp(e)&&e||[]),V(arguments))};ne.prototype.mv=function(e,t){return this._runTask(H8(e,t),V(arguments))};ne.prototype.
checkoutLatestTag=function(e){var t=this;return this.pull(function(){t.tags(function(n,i){t.checkout(i.latest,e)})})};ne.prototype.pull=function(e,t,n,i){return this._runTask(K8(He(e,Te),He(t,Te),ye(arguments)),
V(arguments))};ne.prototype.fetch=function(e,t){return this._runTask(B8(He(e,Te),He(t,Te),ye(arguments)),V(arguments))};ne.prototype.tags=function(e,t){return this._runTask(aJ(ye(arguments)),V(arguments))};
ne.prototype.rebase=function(){return this._runTask(De(["rebase",...ye(arguments)]),V(arguments))};ne.prototype.reset=function(e){return this._runTask(uY(dY(e),ye(arguments)),V(arguments))};ne.prototype.
revert=function(e){let t=V(arguments);return typeof e!="string"?this._runTask(Ye("Commit must be a string"),t):this._runTask(De(["revert",...ye(arguments,0,!0),e]),t)};ne.prototype.addTag=function(e){
let t=typeof e=="string"?cJ(e):Ye("Git.addTag requires a tag name");return this._runTask(t,V(arguments))};ne.prototype.addAnnotatedTag=function(e,t){return this._runTask(lJ(e,t),V(arguments))};ne.prototype.
deleteLocalBranch=function(e,t,n){return this._runTask(L8(e,typeof t=="boolean"?t:!1),V(arguments))};ne.prototype.deleteLocalBranches=function(e,t,n){return this._runTask(I8(e,typeof t=="boolean"?t:!1),
V(arguments))};ne.prototype.branch=function(e,t){return this._runTask(N8(ye(arguments)),V(arguments))};ne.prototype.branchLocal=function(e){return this._runTask(z8(),V(arguments))};ne.prototype.raw=function(e){
let t=!Array.isArray(e),n=[].slice.call(t?arguments:e,0);for(let r=0;r<n.length&&t;r++)if(!cw(n[r])){n.splice(r,n.length-r);break}n.push(...ye(arguments,0,!0));var i=V(arguments);return n.length?this.
_runTask(De(n,this._trimmed),i):this._runTask(Ye("Raw: must supply one or more command to execute"),i)};ne.prototype.submoduleAdd=function(e,t,n){return this._runTask(tJ(e,t),V(arguments))};ne.prototype.
submoduleUpdate=function(e,t){return this._runTask(iJ(ye(arguments,!0)),V(arguments))};ne.prototype.submoduleInit=function(e,t){return this._runTask(nJ(ye(arguments,!0)),V(arguments))};ne.prototype.subModule=
function(e,t){return this._runTask(jp(ye(arguments)),V(arguments))};ne.prototype.listRemote=function(){return this._runTask(J8(ye(arguments)),V(arguments))};ne.prototype.addRemote=function(e,t,n){return this.
_runTask(V8(e,t,ye(arguments)),V(arguments))};ne.prototype.removeRemote=function(e,t){return this._runTask(Q8(e),V(arguments))};ne.prototype.getRemotes=function(e,t){return this._runTask(Y8(e===!0),V(
arguments))};ne.prototype.remote=function(e,t){return this._runTask(X8(ye(arguments)),V(arguments))};ne.prototype.tag=function(e,t){let n=ye(arguments);return n[0]!=="tag"&&n.unshift("tag"),this._runTask(
De(n),V(arguments))};ne.prototype.updateServerInfo=function(e){return this._runTask(De(["update-server-info"]),V(arguments))};ne.prototype.pushTags=function(e,t){let n=d8({remote:He(e,Te)},ye(arguments));
return this._runTask(n,V(arguments))};ne.prototype.rm=function(e){return this._runTask(De(["rm","-f",...cn(e)]),V(arguments))};ne.prototype.rmKeepLocal=function(e){return this._runTask(De(["rm","--cac\
hed",...cn(e)]),V(arguments))};ne.prototype.catFile=function(e,t){return this._catFile("utf-8",arguments)};ne.prototype.binaryCatFile=function(){return this._catFile("buffer",arguments)};ne.prototype.
_catFile=function(e,t){var n=V(t),i=["cat-file"],r=t[0];if(typeof r=="string")return this._runTask(Ye("Git.catFile: options must be supplied as an array of strings"),n);Array.isArray(r)&&i.push.apply(
i,r);let s=e==="buffer"?QN(i):De(i);return this._runTask(s,n)};ne.prototype.diff=function(e,t){let n=Te(e)?Ye("git.diff: supplying options as a single string is no longer supported, switch to an array\
 of strings"):De(["diff",...ye(arguments)]);return this._runTask(n,V(arguments))};ne.prototype.diffSummary=function(){return this._runTask(HY(ye(arguments,1)),V(arguments))};ne.prototype.applyPatch=function(e){
let t=Cp(e)?_8(cn(e),ye([].slice.call(arguments,1))):Ye("git.applyPatch requires one or more string patches as the first argument");return this._runTask(t,V(arguments))};ne.prototype.revparse=function(){
let e=["rev-parse",...ye(arguments,!0)];return this._runTask(De(e,!0),V(arguments))};ne.prototype.clean=function(e,t,n){let i=U6(e),r=i&&e.join("")||He(e,Te)||"",s=ye([].slice.call(arguments,i?1:0));return this.
_runTask(q6(r,s),V(arguments))};ne.prototype.exec=function(e){let t={commands:[],format:"utf-8",parser(){typeof e=="function"&&e()}};return this._runTask(t)};ne.prototype.checkIgnore=function(e,t){return this.
_runTask(P8(cn(He(e,Cp,[]))),V(arguments))};ne.prototype.checkIsRepo=function(e,t){return this._runTask(A6(He(e,Te)),V(arguments))};dJ=ds("","plugin:allowEnvironment");mJ=ds("","plugin:unsafe"),Oz=new Set(
["git_config_parameters"]),DN=new Set;FN=(0,Tr.deferred)().promise;Tz=ds("","plugin:binary"),wJ="Invalid value supplied for custom binary, requires a single string or an array containing either one or\
 two strings",vJ="Invalid value supplied for custom binary, restricted characters must be removed or supply the unsafe.allowUnsafeCustomBinary option",kJ=/^([a-z]:)?([a-z0-9/.\\_~-]+)$/i,xJ=/^([a-z]:)?([a-z0-9._~-]+( [a-z0-9._~-]+)*)?([/\\][a-z0-9._~-]+( [a-z0-9._~-]+)*)+$/i;
Rz={DISALLOWED_ABBREVIATED:{text:"disallowed abbreviated or ambiguous option",solution:"Unambiguous abbreviated options blocked with unsafe.allowAbbreviatedOptions setting: {message}"},UNKNOWN:{text:"\
~ unknown ~",solution:void 0}};_w=class extends Kn{constructor(t=""){let n=SJ(t);super(void 0,Rz[n].solution?.replace("{message}",t)??t),this.reason=n}};sw=ds("","plugin:input");Sw=class{constructor(){
this.plugins=new Set,this.events=new HN.EventEmitter}on(t,n){this.events.on(t,n)}reconfigure(t,n){this.events.emit(t,n)}append(t,n){let i=Gn(this.plugins,{type:t,action:n});return()=>this.plugins.delete(
i)}add(t){let n=[];return cn(t).forEach(i=>{i&&this.plugins.add(Gn(n,i))}),()=>{n.forEach(i=>{this.plugins.delete(i)})}}exec(t,n,i){let r=n,s=Object.freeze(Object.create(i));for(let o of this.plugins)
o.type===t&&(r=o.action(r,s));return r}};Nz=(e,t)=>{let n=new Sw,i=E6(e&&(typeof e=="string"?{baseDir:e}:e)||{},t);if(!ZN(i.baseDir))throw new ow(i,"Cannot use simple-git on a directory that does not \
exist");return Array.isArray(i.config)&&n.add(bJ(i.config)),n.add(fJ({unsafe:i.unsafe,allowConfig:i.allowConfig,allowEnvironment:i.allowEnvironment,strict:i.strict===!0})),n.add(yJ(i.completion)),i.abort&&
n.add(uJ(i.abort)),i.progress&&n.add(RJ(i.progress)),i.timeout&&n.add(PJ(i.timeout)),i.spawnOptions&&n.add(zJ(i.spawnOptions)),n.add(IJ()),n.add(TJ(i.input)),n.add(BN(AJ(!0))),i.errors&&n.add(BN(i.errors)),
_J(n,i.binary,i.unsafe?.allowUnsafeCustomBinary),n.add(pJ(i.allowEnvironment??[],i.unsafe?.allowAbbreviatedOptions)),new ne(i,n)}});function DJ(e){let t=Number(process.env.GIT_CONFIG_COUNT??0),n={};for(let[i,r]of e.entries()){let[s="",...o]=r.split("=");n.GIT_CONFIG_COUNT=String(t+i+1),n[`GIT_CONFIG_KEY_${t+i}`]=s,n[`GIT_CONFIG_VA\
LUE_${t+i}`]=o.join("=")}return n}function Lz(e){let t=([i])=>Dz.test(i)||!Gc(i),n=Iz.get(e)??{...Object.fromEntries(Object.entries(process.env).filter(t)),...DJ(e)};return Iz.set(e,n),n}function Lw({
root:e,settings:t},{input:n,tolerate:i=0,onStatus:r,hooksIndex:s,mostBytes:o=1/0}){let a=s?process.env.GIT_INDEX_FILE:void 0,c=a?{...Lz(t),GIT_INDEX_FILE:a}:Lz(t);return Nz({baseDir:e,allowConfig:["fe\
tch.negotiationAlgorithm","safe.directory","tinjau.cli","core.hooksPath"],input:()=>n,allowEnvironment:["GIT_INDEX_FILE",...Object.keys(c).filter(l=>Dz.test(l))],completion:{onClose:!0,onExit:!1},errors:(l,{
exitCode:u,stdErr:d})=>{if(r?.(u),Number.isInteger(u)&&u>=0&&u<=i)return;let p=Buffer.concat(d).toString().trim();return p?Buffer.from(p):l??Buffer.from(`git ended with status ${u}`)}}).env(c).outputHandler(
(l,u)=>{let d=0;u.on("data",({length:p})=>{(d+=p)>o&&u instanceof Mz.Readable&&u.destroy()}),u.once("end",()=>u.emit("data",Buffer.alloc(0)))})}async function jz(e,t=[]){if(!(0,Pz.statSync)(e,{throwIfNoEntry:!1})?.
isDirectory())throw new re(y("git.noFolder",{directory:e}),y("git.noFolder.fix"));let n=["--show-toplevel","--git-dir","--git-common-dir","--show-object-format","--show-prefix"],i=await Lw({root:e,settings:t},
{}).raw(["rev-parse","--path-format=absolute",...n]).catch(u=>{let d=u.message.trim();throw d.includes("ENOENT")?new re(y("git.notInstalled"),y("git.install")):new re(y("git.noRepository",{directory:e,
cause:d}),y("git.noRepository.fix"))}),[r="",s="",o="",a="",c=""]=i.split(`
`),l=MJ[a];if(!l)throw new re(y("git.tooOld"),y("git.install"));return{root:r,gitDir:s,commonDir:o,prefix:c,emptyTree:l,settings:t}}async function Fz(e){let t=await Je(e,["config","--get-regexp","^cor\
e\\.comment(char|string)$"],{tolerate:1});return/.* (.+)$/.exec(t.trim().split(`
`).at(-1)??"")?.[1]??"#"}var Pz,Mz,MJ,Dz,Iz,Je,Pw,Nr,zr=k(()=>{"use strict";Pz=require("node:fs"),Mz=require("node:stream");hp();zz();Ot();U();MJ={sha1:"4b825dc642cb6eb9a060e54bf8d69288fbee4904",sha256:"\
6ef19b41225c5369f1c104d45d8d85efa9b057b53b14b4b9b939dd74decc5321"},Dz=/^(?:GIT_(?:CONFIG_|SSL_|SSH|HTTP_|PROXY_|ASKPASS|TERMINAL_PROMPT|CEILING_|AUTHOR_|COMMITTER_)|SSH_ASKPASS)/;Iz=new WeakMap;Je=(e,t,n={})=>Lw(
e,n).raw(t),Pw=(e,t,n,i)=>Lw(e,{input:`${n.join(`
`)}
`,mostBytes:i}).binaryCatFile(t),Nr=e=>e.split("\0").slice(0,-1)});async function Dw(e,t){if(t.length===0)return[];let n=t.map(r=>r.replace(/[\r\n]/g,"?")),i=(await Pw(e,["--batch-check"],n)).toString().split(`
`);return t.map((r,s)=>{let[,o,a,c]=/^([\da-f]+) (\w+) (\d+)$/.exec(i[s]??"")??[];return o&&a?{oid:o,type:a,size:Number(c)}:null})}async function Bz(e,t,n){let i=new Map;if(t.length===0)return i;let r=await Pw(
e,["--batch"],t,n),s=0;for(let o of t){let a=r.indexOf(`
`,s)+1,c=Number(r.toString("latin1",s,a).split(" ")[2]);if(!(a+c<r.length))throw new re(y("git.noObject",{oid:o}));i.set(o,r.subarray(a,a+c)),s=a+c+1}return i}function jJ(e,t){let n=Mw.get(e);if(!n){let i=new Set,
r=(0,Uz.setImmediate)().then(()=>(Mw.delete(e),FJ(e,[...i])));Mw.set(e,n={oids:i,objects:r})}for(let i of t)n.oids.add(i);return n.objects}async function FJ(e,t){let n=await Bz(e,t,Es/2).catch(()=>null);
if(n)return n;let i=await Dw(e,t);return Bz(e,t.filter((r,s)=>(i[s]?.size??0)<=Es))}async function jw(e,t){if(t.length===0)return[];let n=await jJ(e,t.filter(({mode:i})=>i!==qz).map(({oid:i})=>i));return t.
map(({path:i,mode:r,oid:s})=>{let o=n.get(s);return r===qz?Vi(i,"isLink"):o?{path:i,bytes:o}:Vi(i,"tooLarge")})}var Uz,qz,Mw,Fp,qp=k(()=>{"use strict";Uz=require("node:timers/promises");Ot();Ft();U();
zr();qz="120000";Mw=new WeakMap;Fp=async(e,t)=>(await jw(e,t)).map(la)});async function Bp(e,t){let n=t.map(i=>`${i}^{commit}`);return(await Dw(e,n)).map(i=>i?.oid??null)}async function Kz(e,t,{offline:n=!1}={}){let i=await Bp(e,[...t,...qJ]),r=i.splice(t.length).find(Boolean);
if(r)return[r,...i];let s=await WJ(e,n);return s?.fetchFrom&&await Je(e,[...Up,s.fetchFrom,s.commit]),[s?.commit??null,...i]}async function UJ(e){return(await Je(e,["for-each-ref","--format=%(objectna\
me) %(refname) %(symref)","refs/heads","refs/remotes"])).split(`
`).filter(Boolean).map(i=>{let[r="",s="",o=""]=i.split(" "),a=(o||s).replace(/^refs\/(?:heads|remotes\/[^/]+)\//,"");return{commit:r,name:a,ref:s.replace(/^refs\/\w+\//,"")}})}async function WJ(e,t=!1){
let[n,i,r]=await Promise.all([UJ(e),Zz(e),Je(e,["config","--default=main","--get","init.defaultBranch"])]),s=u=>n.find(({ref:d})=>d===`${i??""}/${u}`)??n.find(({ref:d})=>d===u),o=["main","master",r.trim(),
...BJ].map(s).find(Boolean);if(i===null||n.length===0)return o??(n.length===1?n[0]:void 0);if(s("HEAD"))return s("HEAD");let a=t?"":await Je(e,["ls-remote","--symref",i,"HEAD"]).catch(()=>""),[,c,l]=/^ref: refs\/heads\/(.+)\tHEAD\n(\w+)\tHEAD$/m.
exec(a)??[];return c&&l?s(c)??{name:c,commit:l,fetchFrom:i}:Fw(e)?void 0:o}async function Zz(e){let t=(await Je(e,["remote"])).split(`
`).filter(Boolean);return["origin","upstream"].find(n=>t.includes(n))??t[0]??null}async function Gz(e,t,...n){return(await Je(e,["merge-base",t,...n],{tolerate:1})).trim()||null}async function Vz(e,t){
if(!Fw(e))return;let n=await Zz(e)??"origin",i=[...Up,"--unshallow","--filter=blob:none",n],r=await Je(e,[...i,...t]).catch(()=>Je(e,i)).then(()=>Fw(e)?y("branch.remoteIsShallow"):null,Pl);if(r)throw new re(
y("branch.shallow",{remote:n,cause:r}),y("branch.shallow.fix"))}var Wz,Hz,qJ,BJ,qw,Fw,Up,Bw=k(()=>{"use strict";Wz=require("node:fs"),Hz=require("node:path");Ot();U();zr();qp();qJ=["origin/HEAD","main",
"master","origin/main","origin/master"],BJ=["trunk","mainline","default","utama","develop","development","devel","dev"];qw=e=>new re(y("branch.unknownRef",{ref:e}),y("branch.unknownRef.fix"));Fw=e=>(0,Wz.existsSync)(
(0,Hz.join)(e.commonDir,"shallow")),Up=["fetch","--quiet","--no-tags","--no-recurse-submodules","--no-write-fetch-head"]});async function Xc(e,t){return(await e.candidates(t)).filter(Xe(t))}function Uw(e){let t=e.filter(i=>!/^!|^\.tinjau\/|\.md$/i.test(i)),n=i=>{let r=/[\w.-]*$/.exec(i.slice(-100))?.[0]??"";return/[*?]/.test(
i)?[`:(icase)*${r}`]:[`:(icase)*${r}`,`:(icase)*${r}/*`]};return[...HJ,...new Set(t.flatMap(n))]}function Jz(e,t){let n=new Map,i=new Map,r=new Map,s=o=>{for(let a of o)i.set(a.path,a);return[...new Set(
o.map(({path:a})=>a))].sort(Dn)};return{candidates(o){let a=Uw(o),c=n.get(a.join())??t(a).then(s);return n.set(a.join(),c),c},async read(o){let a=o.flatMap(l=>i.get(l)??[]),c=a.filter(({path:l,onDisk:u})=>!u&&
!r.has(l));for(let l of await Fp(e,c))r.set(l.path,l);return a.flatMap(({path:l})=>r.get(l)??Cs(e,l)??[])},async readRaw(o){let a=i.get(o);return a?a.onDisk?ef(e,o):(await jw(e,[a]))[0]??null:null}}}function el(e,t){
let n=Yz.get(e)??new Map,i=n.get(t)??GJ(e,t);return Yz.set(e,new Map([...n.set(t,i)].slice(-ZJ))),i}function GJ(e,t){return Jz(e,async n=>{if(t===e.emptyTree)return[];let i=await Je(e,["diff-tree","-r",
"-z","--raw","--no-renames",e.emptyTree,t,"--",...n]);return Ww(Nr(i)).filter(tl)})}function Ww(e){let t=[];for(let n=0;n+1<e.length;n+=2){let[,i="",,r=""]=(e[n]??"").split(" ");t.push({path:e[n+1]??"",
mode:i===KJ?"000000":i,oid:r})}return t}function Xz(e){return Jz(e,async t=>{let n=await Je(e,["ls-files","-z","-t","--stage","--others","--exclude-standard","--",...t]);return Nr(n).flatMap(i=>{let[r,
s="",o=""]=i.split(" ",3),a=r==="?"?i.slice(2):i.slice(i.indexOf("	")+1),c=mx(e,a);return c||r==="S"?[{path:a,mode:s,oid:o,onDisk:c}]:[]})})}async function Hw(e,t,n){let i=["-z","--name-only","--no-re\
names"];if(n)return t===n?[]:Nr(await Je(e,["diff-tree","-r",...i,t,n]));let[r,s]=await Promise.all([Je(e,["diff",...i,"--no-ext-diff","--no-color","--ignore-submodules=dirty",t,"--"]),Je(e,["ls-files",
"-z","--others","--exclude-standard"])]);return[...new Set([...Nr(r),...Nr(s)])]}var Qc,HJ,KJ,Yz,ZJ,tl,Do=k(()=>{"use strict";_e();ai();di();Os();zr();qp();Qc=async(e,t)=>e.read(await Xc(e,t)),HJ=[...[
"*.md","*.mdx","*.markdown","*.rst","*.adoc","*.asciidoc","*adr/*","*adrs/*","*decisions/*",".tinjau/*"].map(e=>`:(icase)${e}`),`*${ic}`];KJ="160000",Yz=new WeakMap,ZJ=4;tl=e=>e.mode!=="000000"});async function nl(e,t){let i=(await Je(e,["rev-list","--reverse",...["--encoding=UTF-8","--format=%x00%H%x00%P%x00%an%x00%ce%x00%ct%x00%B%x00"],...t,"--"])).split("\0"),r=[];for(let s=1;s<i.length;s+=
7){let[o="",a="",c="",l,u="",d=""]=i.slice(s,s+6),p=Ya(Math.min(Number(u),VJ)*1e3);r.push({sha:o,parents:a?a.split(" "):[],author:c,committerEmail:l,date:p,message:d})}return r}async function il(e,t,n=[]){
let i=new Map;if(t.length===0)return i;let r=t.map(({sha:a,parents:c})=>`${[a,...c.slice(0,1)].join(" ")}
`).join(""),s=["diff-tree","--stdin","--root","-r","-z","--raw","--no-renames","--",...n],o=Nr(await Je(e,s,{input:r}));for(let a=0;a<o.length;){let c=a+1;for(;o[c]?.startsWith(":");)c+=2;i.set(o[a]??
"",Ww(o.slice(a+1,c))),a=c}return i}async function*eI(e,t,n,i){let r=await nl(e,t),s=await il(e,r,Uw(n)),o=r.map(a=>({commit:a,blobs:(s.get(a.sha)??[]).filter(({path:c})=>i(c))})).filter(({blobs:a})=>a.
length>0);await YJ(e,o.flatMap(({blobs:a})=>a).filter(tl));for(let a=0;a<o.length;a+=Qz){let c=o.slice(a,a+Qz),l=await Fp(e,c.flatMap(({blobs:u})=>u).filter(tl));for(let[u,{commit:d,blobs:p}]of c.entries()){
let m=p.filter(f=>!tl(f)).map(({path:f})=>f);yield{commit:d,written:l.splice(0,p.length-m.length),removed:m,position:a+u+1,total:o.length}}}}async function YJ(e,t){if(t.length===0)return;let n=await Je(
e,["config","--type=bool","--get-regexp","^remote\\..*\\.promisor$"],{tolerate:1}),i=/^remote\.(.+)\.promisor true$/m.exec(n)?.[1];if(!i)return;let r=`${[...new Set(t.map(({oid:o})=>o))].join(`
`)}
`,s=[...e.settings,"fetch.negotiationAlgorithm=noop"];await Je({...e,settings:s},[...Up,"--filter=blob:none","--stdin",i],{input:r}).catch(()=>{})}var VJ,Qz,jo=k(()=>{"use strict";Ze();zr();qp();Bw();
Do();VJ=253402300799;Qz=40});function tI(e,t,n,i){let r=H(i).replace(JJ,""),s=tt(r),o=XJ.exec(s),a=[...Wn(o?.[1]??"")],c=a.length>0?s.slice(0,o?.index):s,l=a.length>0?a:[...Wn(s)];return{path:e,line:t+1,endLine:n,text:c,written:r,
keys:l}}function nI({path:e,text:t}){let n=Pe(t);return Js(n).flatMap(({text:i,start:r,end:s})=>n.kinds[r]!=="text"?[]:i.trimStart().startsWith("|")?i.split(`
`).map((o,a)=>tI(e,r+a,r+a+1,o)):tI(e,r,s,i))}var JJ,XJ,iI=k(()=>{"use strict";Xs();jn();qt();Y();zt();JJ=/^(?:[-*+]|\d{1,9}[.)]) /,XJ=/ ?\(([^()]{1,200})\)\.?$/});function rI(e,t){let n=(o,a)=>({...Rc(o,a),before:o&&Jd(o),after:a&&Jd(a)}),i=new Map(t.map(o=>[o.path,o])),r=e.map(o=>({old:o,now:i.get(o.path)}));for(let{old:o}of r)i.delete(o.path);return[...r.map(
({old:o,now:a})=>{if(a)return n(o,a);let c=Jd(o).notes.map(({time:u})=>u),l=[...i.values()].filter(({text:u})=>c.every(d=>u.includes(d))).map(u=>n(o,u)).find(u=>u.kept.size===u.old.length);return i.delete(
l?.path??""),l??n(o)}),...[...i.values()].map(o=>n(void 0,o))]}var sI=k(()=>{"use strict";as();Eo()});async function aI(e,t,{union:n=!1}={}){let i=(0,Fo.mkdtempSync)((0,Wp.join)((0,oI.tmpdir)(),"tinjau-"));try{let r=["ours","ancestor","theirs"];for(let c of r)(0,Fo.writeFileSync)((0,Wp.join)(i,c),t[c].
replaceAll(`\r
`,`
`));let s=["--stdout",...n?["--union"]:[],...r.flatMap(c=>["-L",c])],o=!0;return{text:await Je(e,["merge-file",...s,...r.map(c=>(0,Wp.join)(i,c))],{tolerate:QJ,onStatus:c=>o=c===0}),clean:o}}finally{(0,Fo.rmSync)(
i,{recursive:!0,force:!0})}}var Fo,oI,Wp,QJ,cI=k(()=>{"use strict";Fo=require("node:fs"),oI=require("node:os"),Wp=require("node:path");zr();QJ=127});async function Hp(e,t){let n=async l=>l.read(await t(l)),i=e.tip!==e.before,[r,s,o,a]=await Promise.all([n(e.before),n(e.after),i?n(e.tip):null,e.merged&&n(e.merged)]);return o?a?{before:r,after:s,tip:o,
afterMerge:{files:a,clean:!0}}:o.length===r.length&&o.every((l,u)=>l.path===r[u]?.path&&Ut(l,r[u]))?{before:r,after:s,tip:r}:{before:r,after:s,tip:o,afterMerge:await e5(e,{before:r,after:s,tip:o})}:{before:r,
after:s,tip:r}}async function e5({repo:e},t){let[n,i,r]=[fi(t.before),fi(t.after),fi(t.tip)],s=[],o=!0;for(let a of new Set([...r.keys(),...i.keys()])){let[c,l,u]=[n.get(a),i.get(a),r.get(a)],d=Ut(c,u)?
l:u;if(!Ut(c,u)&&!Ut(c,l)&&!Ut(u,l)){let m=c&&u&&l&&Ce(c)&&Ce(u)&&Ce(l)?await aI(e,{ancestor:c.text,ours:u.text,theirs:l.text}):null;m?.clean?d={path:a,text:m.text}:o=!1}d&&s.push(d)}return{files:s,clean:o}}
var lI,Ut,fi,qo=k(()=>{"use strict";Ft();cI();lI=e=>e&&(Ce(e)?e.text.replaceAll(`\r
`,`
`):e.problem.id),Ut=(e,t)=>lI(e)===lI(t),fi=e=>new Map(e.map(t=>[t.path,t]))});function t5(e,t){let n=t.filter(Jt),i=e.filter(Ce).filter(({path:s})=>!n.some(o=>o.path===s)),r=rI(i,t.filter(Ce));return{notes:r.filter(({tooDeep:s})=>!s),unreadable:[...n,...r.flatMap(({tooDeep:s})=>s??
[])]}}async function uI(e){let t=e.changed.filter(Xe([ny])),n=async c=>(t.length>0&&await c.candidates([ny]),fi(await c.read(t))),[i,r,s]=await Promise.all([n(e.before),n(e.after),n(e.tip)]),o=t.filter(
c=>!Ut(r.get(c),s.get(c))),a=c=>o.flatMap(l=>c.get(l)??[]);return t5(a(i),a(r))}async function dI(e,t){let{rulebook:n}=t.decisions;if(!e.changed.some(Xe(n)))return{before:[],after:[]};let i=async c=>(await Qc(
c,n)).filter(Ce).flatMap(nI),[r,s,o]=await Promise.all([i(e.before),i(e.after),i(e.tip)]),a=new Set(o.map(({written:c})=>c));return{before:r.filter(({written:c})=>a.has(c)),after:s}}var pI=k(()=>{"use\
 strict";iI();Ft();di();sI();Eo();Do();qo()});function fI(e){let t=Xe([...e.changelog.ignore,...e.changelog.files,...e.decisions.rulebook]);return n=>!a5.some(i=>i.test(n))&&!t(n)}function Kp(e){let t=Xe(e);return n=>t(n)&&(e.includes(n)||c5(n))}
function Bo(e){let t=e.split("/").slice(0,-1);return[...t.map((n,i)=>`${t.slice(0,t.length-i).join("/")}/`),""]}function hI(e){let t=new Map(e.toReversed().map(n=>[Bo(n)[0],n]));return n=>t.get(Bo(n).
find(i=>t.has(i)))??null}var mI,n5,i5,r5,s5,o5,a5,c5,Zp=k(()=>{"use strict";di();mI=/(?:^|\/)(?:tests?|specs?|e2e|testdata|fixtures|__\w+__|[^/]+\.tests?)\//i,n5=/(?:^|\/)(?:node_modules|vendor|third[_-]party)\//,
i5=[mI,/(?:^|\/)(?:cypress|playwright|[\w.-]*[_-](?:tests?|e2e)|(?:tests?|e2e)[_-][\w.-]+)\/|\/src\/\w+Test\/|^src\/\w+Test\//,/[._-](?:test|spec)s?(?:-d)?\.[^/]+$|(?:^|\/)(?:test_[^/]+|conftest\.py|tests?\.\w+)$|\.snap$|\.cy\.[jt]sx?$/i,
/\.(?:[a-z]?(?:spec|test)|e2e|(?:unit|integration)(?:spec|test)s?)\.[cm]?[jt]sx?$/i,/[a-z\d](?:Tests?|IT)\.(?:java|kt|cs|php|swift|scala|groovy)$|[a-z\d]Spec\.(?:scala|groovy)$|[a-zI]Tests\//,/(?:^|\/)bench(?:es|marks?)\/|\.(?:bench|stories)\.[cm]?[jt]sx?$|\.(?:feature|bats)$/],
r5="vitest|jest|playwright|cypress|karma|wdio|ava|mocha|jasmine|stryker|nightwatch|web-test-runner|protractor|testem|cucumber|nyc|detox",s5="eslint|prettier|stylelint|commitlint|lint-staged|knip",o5=[
new RegExp(String.raw`(?:^|/)(?:${r5}|${s5})(?:[.-][\w-]+)?[.-](?:conf|config|setup|workspace|preset)\.[^/]+$`,"i"),/(?:^|\/)(?:setup-?(?:tests?|jest|vitest)|tests?[.-]setup)\.[cm]?[jt]sx?$/i,/(?:^|\/)(?:(?:pytest|tox)\.(?:ini|toml)|noxfile\.py|phpunit[\w.]*\.xml(?:\.dist)?|codecov\.ya?ml|nextest\.toml)$/,
/(?:^|\/)(?:(?:phpstan|psalm|phpcs)[\w.-]*\.(?:neon|xml)(?:\.dist)?|(?:ruff|clippy|rustfmt)\.toml|mypy\.ini|biome\.jsonc?)$/,/^(?:(?:appveyor|azure-pipelines|behat|mkdocs)\.ya?ml|Jenkinsfile|renovate\.json5?|requirements[_-](?:dev|docs?|lint)\.txt)$/],
a5=[...i5,...o5,/(?:^|\/)(?:docs?|documentation)\//i,/\.(?:md|mdx|markdown|rst|adoc|rdoc)$/i,/(?:^|\/)(?:LICEN[CS]E|COPYING|NOTICE|AUTHORS|CODEOWNERS|README)(?:-\w+)?(?:\.txt)?$/,/[.-]lock(?:\.json|\.ya?ml|b|file)?$|(?:^|\/)(?:go\.sum|go\.work\.sum|npm-shrinkwrap\.json|Package\.resolved)$/,
/(?:^|\/)\./,/^lefthook(?:-local)?\.\w+$|(?:^|\/)tinjau-report\.html$/];c5=e=>!n5.test(e)&&!mI.test(e)});var Wt,Vn,Fi=k(()=>{"use strict";Wt=(...e)=>Object.fromEntries(e.map(t=>[t,()=>!0])),Vn=e=>t=>e.test(t)});var gI,bI=k(()=>{"use strict";Fi();gI={name:"changesets",configs:Wt(".changeset/config.json")}});var yI,wI=k(()=>{"use strict";Fi();yI={name:"changie",configs:Wt(".changie.yaml",".changie.yml")}});var vI,kI=k(()=>{"use strict";Fi();vI={name:"git-cliff",configs:{...Wt("cliff.toml",".cliff.toml",".config/cliff.toml"),"pyproject.toml":Vn(/^\[+tool\.git-cliff\b/m),"Cargo.toml":Vn(/^\[(?:package|workspace)\.metadata\.git-cliff\b/m)}}});var xI,$I=k(()=>{"use strict";Fi();xI={name:"Lerna",configs:{"lerna.json":Vn(/"conventionalCommits"\s*:\s*true/)}}});var _I,SI=k(()=>{"use strict";Fi();_I={name:"release-please",configs:Wt("release-please-config.json",".release-please-manifest.json",".github/release-please.yml",".github/release-please-config.json")}});var Kw,EI,CI=k(()=>{"use strict";Fi();Kw=Vn(/^\[(?:tool\.)?scriv[\].]/m),EI={name:"scriv",configs:{...Wt("changelog.d/scriv.ini"),"pyproject.toml":Kw,"setup.cfg":Kw,"tox.ini":Kw},marker:/<!--\s*scriv-insert-here\s*-->/}});function l5(e){try{let{release:t}=JSON.parse(e);return typeof t=="object"&&t!==null}catch{return!1}}var AI,OI,TI=k(()=>{"use strict";Fi();AI=["js","cjs","mjs","ts"];OI={name:"semantic-release",configs:{
...Wt(".releaserc",...["json","yaml","yml",...AI].map(e=>`.releaserc.${e}`)),...Wt(...AI.map(e=>`release.config.${e}`)),"package.json":l5,"pyproject.toml":Vn(/^\[+tool\.semantic_release\b/m)}}});var RI,NI=k(()=>{"use strict";Fi();RI={name:"towncrier",configs:{...Wt("towncrier.toml"),"pyproject.toml":Vn(/^\[+tool\.towncrier\b/m)}}});function II(e,t){let n=(i,r)=>{let s=t(i);return s!==void 0&&r(s.replace(/^\uFEFF/,""))};return zI.find(({configs:i,marker:r})=>Bo(e).some(s=>Object.entries(i).some(([o,a])=>n(s+o,a)))||r?.test(t(e)??
""))}var zI,Zw,LI=k(()=>{"use strict";Zp();bI();wI();kI();$I();SI();CI();TI();NI();zI=[gI,yI,vI,xI,_I,EI,OI,RI],Zw=[...new Set(zI.flatMap(({configs:e})=>Object.keys(e)))]});function Gw(e){let t=e.map(n=>{let i=PI.get(n)??(Ce(n)?f1(n):n);return PI.set(n,i),i});return{changelogs:t.filter(n=>!Jt(n)),unreadable:t.filter(Jt)}}async function DI(e,{onBase:t,afterMerge:n}){let i=[
...new Set([...t.changelog.files,...n.changelog.files.filter(d=>!d.startsWith("!"))])],r=await Hp(e,d=>u5(d,i)),{changelogs:s,unreadable:o}=Gw(r.after),[a,c]=[MI(r.before,r.after),MI(r.tip,r.afterMerge?.
files??r.tip)],l=a.some(d=>Cg(d).size>0)?await p5(e,s):[],u=d=>iE(sE(d,l));return{atHead:s,unreadable:o,changes:a.map(u),afterMerge:c.map(u)}}async function p5({after:e,changed:t},n){let i=r=>d5.test(
r.slice(-200))&&!n.some(s=>s.path===r);return await e.candidates([]),Gw(await e.read(t.filter(i))).changelogs}function MI(e,t){let n=(a,c)=>Gw(a.filter(l=>!Ut(l,c.get(l.path)))),[i,r]=[n(e,fi(t)),n(t,
fi(e))],s=new Set([...i.unreadable,...r.unreadable].map(({path:a})=>a)),o=({path:a})=>!s.has(a);return rE(i.changelogs.filter(o),r.changelogs.filter(o))}async function jI(e,t,{changes:n,atHead:i,unreadable:r}){
let s=[...i,...r].map(({path:d})=>d).sort(Dn),o=new Set([...n.filter(oE),...r].map(({path:d})=>d)),[a,c]=[fI(t),hI(s)],l=d=>{let p=c(d);return p!==null&&!o.has(p)&&a(d)},u=await m5(e,t,e.changed.filter(
l));return Z(u,c)}async function m5(e,t,n){let i=e.commits.filter(u=>!Dc(u)),r=u=>rp(u.message)||wy(u,t.commits.exempt);if(n.length===0||!i.some(r))return n;let[s,o]=await Promise.all([il(e.repo,i),e.
uncommitted()]),a=u=>u.flatMap(({sha:d})=>s.get(d)??[]).map(({path:d})=>d),c=new Set(a(i.filter(r))),l=new Set([...a(i.filter(u=>!r(u))),...o]);return n.filter(u=>l.has(u)||!c.has(u))}async function f5(e,t){
if(t.length===0)return new Map;let n=t.flatMap(Bo).flatMap(a=>Zw.map(c=>a+c)),i=new Set([...t,...n]),r=await e.candidates(Zw.map(a=>`**/${a}`)),s=(await e.read(r.filter(a=>i.has(a)))).filter(Ce),o=new Map(
s.map(({path:a,text:c})=>[a,c]));return new Map(t.flatMap(a=>{let c=II(a,l=>o.get(l));return c?[[a,c.name]]:[]}))}async function FI(e,t){let n=t.flatMap(({rule:r,path:s})=>r==="changelog-missing"||r===
"changelog-format"?s??[]:[]),i=await f5(e,[...new Set(n)]);return i.size>0?{toolWritten:new Set(i.keys())}:{}}var PI,u5,d5,qI=k(()=>{"use strict";ec();LI();gy();Zp();_e();op();Ft();jo();qo();PI=new WeakMap;
u5=async(e,t)=>(await e.candidates(t)).filter(Kp(t));d5=/(?:change|histor|release|news|ar[sc]h?i[pv]).*\.md$/i});async function BI({before:e,after:t,tip:n,changed:i},r){if(r)return{onBase:r,afterMerge:r,problems:[],changed:!1};let s=i.includes($n),[o,a,c]=await Promise.all([ip(n),s?ip(t):void 0,s&&n!==e?ip(e):void 0]),
l=await np(o),u=s&&!Ut(a,o)&&(n===e||!Ut(a,c)),d=u?await np(a):l,p=l.config??d.config??ti;return{onBase:p,afterMerge:d.config??p,problems:d.problems??[],changed:u&&!d.problems&&!l.problems}}var UI=k(()=>{
"use strict";vi();Ic();qo()});function b5(e){let t=e.map(({path:o})=>o).filter(o=>o.startsWith("!")),n=o=>J(o).filePerEntry,i=e.filter(o=>!n(o)).map(o=>({...o,covers:Xe([o.path,...t])})),r=e.find(o=>o.statuses)?.statuses??{},s;return o=>{
if(h5.test(o))return null;let a=ZI(o),c=i.find(({covers:b})=>b(o)||a&&b(WI(o))),l=c?{style:c.style,order:c.order,archived:a}:null;l&&c?.living&&(l.living=!0);let u=oi(o);if(!u)return l&&c?.anyStyle&&Vw.
test(WI(o))?{...l,orFree:!0}:l;s??=e.filter(n).map(b=>({...b,covers:Xe([...y5(b.path),...t])}));let d=s.filter(({covers:b})=>b(o)),p=b=>b.implied==="later",m=u.date&&u.slug&&!d.every(p);if(l&&GE(o)&&!m||
!u.isClassic&&c&&!J(c).hasFields&&d.length===0)return l;let f=c?[...d,c]:d;if(f.length===0||id(u))return null;let h=f.find(({implied:b})=>!b);return{style:"adr",order:"oldest-first",archived:!1,unnamed:!h&&
(!u.isClassic||f.every(p)),living:h?.living,settings:{statuses:r,amendments:h?.amendments??!1},orLog:!u.isClassic&&u.markup==="markdown"&&l||void 0}}}var HI,KI,ZI,WI,Gp,qi,Vw,h5,g5,Nn,y5,ps=k(()=>{"us\
e strict";vi();di();ai();Ue();ac();HI=/(?<=^|\/)(?:archive|arsip)\//i,KI=/-(?:archive|arsip)(?=\.[^./]+$)/i,ZI=e=>HI.test(e)||KI.test(e),WI=e=>e.replace(HI,"").replace(KI,""),Gp=(e,t="always")=>({...zl(
e),implied:t}),qi=({decisions:{logs:e,statuses:t}})=>[...e.map(n=>{if(typeof n!="string")return n;let i=ti.decisions.logs.includes(n)?"always":void 0;return{path:n,style:"fields",order:"oldest-first",
anyStyle:!0,implied:i}}),...UE.map(n=>({...Gp(n),statuses:t})),...WE.map(n=>Gp(n,"later"))],Vw=/(?:^|\/)(?:decisions|decisions?[-_ ]?log|(?:design|architecture|tech)[-_ ]decisions|keputusan)\.md$/i,h5=
/\.(?:png|jpe?g|gif|webp|avif|heic|bmp|tiff?|ico|svg|drawio|excalidraw|pdf|mp4|mov|webm|zip|docx?|xlsx?|pptx?)$|(?:^|\/)(?:\.DS_Store|Thumbs\.db)$/i,g5=zi(2e4),Nn=e=>g5(JSON.stringify(e),()=>{let[t,n]=[
b5(e),zi(1e6)];return i=>n(i,()=>t(i))});y5=e=>e==="."?KE:[e,`${e.replace(/\/$/,"")}/**`]});function VI({id:e,joined:t,heading:n,parts:i,kind:r,why:s,expect:o,review:a,cancelIf:c,status:l}){let u=v5.test(n);return e!==null?u||i[1]?.name==="id"||s!==null&&l!==null:t?u:s===null?!1:u?(r??c??o??
a)!==null:c!==null&&l!==null}function Vp({path:e,text:t}){let n=(o,a)=>{let c={fields:Dd,free:Fd}[o].parse({path:e,text:a},{style:o,...w5},Pd());return{style:o,entries:Jt(c)?[]:c.entries}},i=n("fields",
t.slice(0,GI));!i.entries.some(VI)&&t.length>GI&&(i=n("fields",t));let{style:r,entries:s}=i.entries.some(VI)?i:n("free",t);return s.some(({id:o,date:a})=>o??a)?{path:e,style:r,order:k5(s)}:null}function k5(e){
let t=e.filter(({date:i})=>i),n=i=>t.reduce((r,{date:s,group:o},a)=>{let c=t[a-1];return!c||c.date===s||c.group===o!==i?r:r+((c.date??"")<(s??"")?1:-1)},0);return(n(!0)||n(!1))<0?"newest-first":"oldes\
t-first"}var w5,GI,v5,Yw=k(()=>{"use strict";Ft();zb();yo();Fb();w5={order:"oldest-first",archived:!1},GI=32e3,v5=/^\\?\[\d{4}-/});function eL(e,t,n){if(YI(t)||YI(e.text)||JI(e.log))return null;let i=x5(e,t);if(i.length===0)return null;let r=[...i,void 0].map((u,d)=>t.slice(i[d-1]?.end??0,u?.start)),{path:s,style:o,order:a,archived:c}=e.
log,l=J(e.log).parse({path:s,text:r.join("")},{style:o,order:a,archived:c},n);return Jt(l)||l.problems.length>0||JI(l)?null:S5(l,i,r)}function x5({text:e,log:{entries:t}},n){let{prefix:i,suffix:r}=Pu(
e,n),s=Jw(e),o=u=>s[u-1]??e.length;if(/^\uFEFF?---/.test(n)&&i<o(t[0]?.line??0))return[];let c=t.map((u,d)=>{let p=t[d-1];return!!p&&_5(u,p)&&$5(e.slice(o(p.endLine+1),o(u.line)))}),l=[];return t.forEach(
(u,d)=>{let[p,m]=[t[d-1],t[d+1]];if(!p||!m||!c[d]||!c[d+1])return;let f=o(m.endLine+1)<i,h=o(p.line)>e.length-r;if(!f&&!h)return;let b=f?0:n.length-e.length,v=l.at(-1);v?.entries.at(-1)!==p&&l.push(v=
{above:p,entries:[],start:o(u.line)+b,end:0,lineCount:0}),v.entries.push(u),v.end=o(m.line)+b,v.lineCount+=m.line-u.line}),l}function S5(e,t,n){let i=[],[r,s]=[0,0],o=Jw(n[0]??"").length;for(let a of e.
entries){i.push(QI(a,s,e));let c=t[r];if(c&&o-a.line===(c.entries[0]?.line??0)-c.above.line){if(a.text!==c.above.text||a.group!==c.above.group)return null;for(let u of c.entries)i.push(QI(u,a.line+s-c.
above.line,e));r+=1,s+=c.lineCount,o+=Jw(n[r]??"").length-1}}return r===t.length?{...e,entries:i}:null}function QI(e,t,n){if(t===0)return e;let i=Nb(e,n,e.line+t,e.endLine+t);return e.group!==void 0&&
(i.group=e.group),i}function Jw(e){let t=[0];for(let n=e.indexOf(`
`);n>=0;n=e.indexOf(`
`,n+1))t.push(n+1);return t}var YI,JI,$5,XI,_5,tL=k(()=>{"use strict";Ft();fo();yo();Ue();oc();Y();YI=e=>e.includes("]:")||ud(e)||e.includes("\r")&&/\r(?!\n)/.test(e),JI=({entries:e})=>e[0]?.footer!==
void 0;$5=e=>/^[\s*_-]*$/.test(e),XI=({text:e})=>e.slice(0,e.indexOf(" ")),_5=(e,t)=>e.text.startsWith("#")&&XI(e)===XI(t)&&mo(e.heading)});function Jp({forHistory:e=!1}={}){let t=Pd(e),n=new Map,i=(o,a)=>J(a).parse(o,a,t);function r(o,{orLog:a,orFree:c,...l}){if(a)return Yp(i(o,a)).length>0?a:l;let u=c?Vp(o):null;return!u||J(u).hasFields?
l:{...l,style:u.style,order:u.order,unnamed:Yp(i(o,l)).length===0}}function s(o,a){let c=n.get(o.path),l=c&&(c.found===a||E5(c.found,a))?c:void 0;if(l?.text===o.text)return l.log;let u=l?Yp(l.log):[],
d=u.length>0&&(!e||u.length>=nL),p=l&&d&&u.length>1?l.kind:r(o,a),m=l&&d?{...l.kind,order:p.style===l.kind.style?p.order:l.kind.order}:p,h=(l&&"entries"in l.log&&u.length>=nL?eL({text:l.text,log:l.log},
o.text,t):null)??i(o,m),{unnamed:b,living:v}=m;if(b||v)for(let x of[h,...Yp(h)])Object.assign(x,{unnamed:b,living:v});return n.set(o.path,{text:o.text,found:a,kind:m,log:h}),h}return(o,a)=>{let c=o.flatMap(
m=>{let f=a(m.path);return f?[Ce(m)?s(m,f):f.unnamed?{...m,unnamed:!0}:m]:[]}),l=c.filter(m=>"entries"in m),u=Z(l,m=>J(m).gather),d=[...u.get(void 0)??[],...[...u].flatMap(([m,f])=>m?.(f)??[])],p=[];for(let m of d)
for(let f of m.entries)p.push(f);return{logs:d,entries:p,unreadable:c.filter(Jt)}}}var Yp,nL,E5,Xw,Qw=k(()=>{"use strict";_e();Ft();Ue();Yw();zt();yo();tL();Yp=e=>"entries"in e?e.entries:[],nL=100,E5=
(e,t)=>JSON.stringify(e)===JSON.stringify(t);Xw=e=>new Set(e.filter(Ce).flatMap(t=>[...Wn(t.text)]))});var C5,A5,ms,iL,ev=k(()=>{"use strict";ai();ps();Ft();Y();C5=e=>e===ic||e.endsWith(`/${ic}`),A5=e=>e.filter(Ce).flatMap(({path:t,text:n})=>{let i=un(n.trim())[0]?.trim().replaceAll("\\","/"),r=i&&i.length<
1e3&&mr(en(t),i);return r&&!r.startsWith("!")?Gp(r):[]}),ms=async e=>A5(await e.read((await e.candidates([])).filter(C5))),iL=async(e,t)=>[...qi(t),...await ms(e)]});async function N5(e,t){let n=Xe(t.flatMap(({path:i})=>i.startsWith("!")?i.slice(1):[]));return(await e.candidates([])).filter(i=>!T5.test(i)&&!n(i))}function z5(e){let t=oi(e);if(!(!t||id(t)))return sL.
exec(t.folder)?.[0]??(/(?:^|[-_ ])adr[-_ \d]/i.test(Ni(e))?t.folder:void 0)}function L5(e){let t=J(e).name;return e.order==="newest-first"?y("records.newestFirst",{format:t}):t}async function oL(e,t,n,i=n){
let r=n.logs.filter(S=>J(S).filePerEntry),s=new Map(r.map(({path:S,entries:R})=>[S,R.map(({record:L})=>Number(L?.digits))])),o=S=>s.has(S)||sL.exec(S)?.[0]===S,a=new Set(n.unreadable.map(({path:S})=>S));
for(let S of n.logs)if(r.includes(S))for(let{path:R}of S.entries)a.add(R);else S.entries.length+S.problems.length>0&&a.add(S.path);let c=(await N5(e,t)).filter(S=>!a.has(S)),l=new Set(n.logs.map(({path:S})=>S)),
u=Nn(t),d=I5(c.flatMap(S=>u(S)?[]:z5(S)??[])),p=c.filter(S=>!O5.test(S)&&(l.has(S)||!oi(S))),m=p.filter(S=>{let R=R5.test(S)&&o(en(S))&&Vs(Ni(S).replace(/\.\w+$/,""));return R&&!s.get(en(S))?.includes(
Number(R.digits))}),f=S=>l.has(S)||Vw.test(S),h=p.filter(S=>rc(S)&&(f(S)||o(en(S)))),b=(await e.read(h)).filter(Ce),v=b.flatMap(S=>f(S.path)&&Vp(S)||[]),x=b.filter(S=>!v.some(({path:R})=>R===S.path)&&
NA(S)),E=(S,R)=>R.length>0?[y(S,{paths:R.slice(0,rL),count:R.length})]:[];return[...[...v,...d.map(zl)].map(S=>y("records.unread.source",{path:S.path,kind:L5(S)})),...E("records.unread.markup",m),...E(
"records.unread.name",x.map(({path:S})=>S)),...P5(n,i).slice(0,rL)]}function P5({logs:e},t){return e.flatMap(({path:n,problems:i})=>{let r=i.filter(({kind:o})=>o==="unread"),s=r.length>0?is(r,t.logs.find(
o=>o.path===n)?.problems):[];return r.filter(o=>!s.includes(o)).map(o=>fc(o,`${n}:${o.offset+1}`)).map(o=>_n(o.message,o.hint))})}var sL,O5,T5,R5,rL,I5,aL=k(()=>{"use strict";vi();Yw();ps();_r();Ft();
ai();xc();Ue();di();U();sL=/^(?:.*\/)?[._]?(?:(?:\w+[-_])?adrs?|keputusan|(?:\w+[-_ ])?(?:decisions|decision[-_ ](?:records?|logs?)))(?=\/|$)/i,O5=/(?:^|\/)(?:_?index|readme|contributing|summary)\.\w+$|template[^/]*$/i,
T5=/(?:^|[/._-])(?:tests?|fixtures?|examples?|samples?|templates?|testdata|vendor|node_modules)_{0,2}\//i,R5=/\.(?:txt|text|org|html?|tex|typ|textile|(?:media)?wiki|[qr]md|docx?|odt|rtf|pdf)$/i,rL=5;I5=
e=>[...new Set(e)].filter((t,n,i)=>!i.some(r=>t.startsWith(`${r}/`)))});function cL(e,t,n){for(let i of t){let r=Wd(i.entries),{filePerEntry:s}=J(i),o;r.forEach((a,c)=>{if(!n(a))return;let l=e.get(be(a));(l?!s||!M5(l.entry,a):dt(a))||(o??=s?[]:r.map(j5),e.set(be(a),F5(a,o,
c)))})}}function M5(e,t){let n=J(t).difference(e,t);return!n||!!n.advisory||!!t.living}function lL(e,t,n){let i=n.flatMap(r=>e.get(r)??[]);for(let r of t)r.record&&(!dt(r)||i.some(s=>D5(s,r)))&&e.set(
r.path,r)}function F5(e,t,n){let i;return{entry:e,isOlder:r=>(i??=new Set(t.slice(0,n).map(H))).has(be(r))}}var D5,j5,uL=k(()=>{"use strict";Ue();Y();On();Oe();D5=(e,t)=>e.title===t.title||!!e.record?.
slug&&e.record.slug===t.record?.slug,j5=({key:e,heading:t})=>e??t});function dL(e,{logs:t}){let n=qi(e).map(({path:r})=>r),i=t.slice(0,3).map(({path:r})=>r);return t.length===0?y("records.noLog",{places:n}):y("records.noEntries",{files:i,more:t.length>3})}var Uo,Xp=k(
()=>{"use strict";ps();Ue();U();Uo=e=>e.map(t=>J(t).filePerEntry?"*.md":t.path.replace(/^[^!].*(?=\.\w+$)/,"*"))});async function*pL(e,t,n,i=()=>!0){let[r,s]=[Jp({forHistory:!0}),Nn(n)],o=a=>{let c=s(a);return c!==null&&i(c)};for await(let a of eI(e,t,Uo(n),o))yield{...a,decisions:()=>r(a.written,s)}}async function mL(e,t,n,i){
let r=new Map;for await(let{decisions:s}of pL(e,["--first-parent",t],n)){let{logs:o}=s();if(await Bn(()=>{cL(r,o,a=>i.has(be(a)))}),r.size===i.size&&![...r.values()].some(({entry:a})=>J(a).filePerEntry))
break}return r}async function fL(e,t,n){let i=new Map,r=pL(e,["--first-parent",t],n,s=>J(s).filePerEntry);for await(let{decisions:s,removed:o}of r)lL(i,s().entries,o);return i}var hL=k(()=>{"use stric\
t";Oe();ps();uL();Qw();Ue();wr();jo();Xp()});async function gL(e,t){let n=await U5(e,t),i=[...n.onBase,...n.afterMerge],r=await W5(e,t,n),s=await Bn(()=>Ud(r));e.tipCommit&&B5(s)&&(r={...r,everDecided:await fL(e.repo,e.tipCommit,i)},s=await Bn(()=>Ud(
r)));let o=async c=>{let l=H5(s,c);if(l.size===0||!e.tipCommit)return{};let u=await mL(e.repo,e.tipCommit,i,l);return{decisions:await Bn(()=>Ud({...r,origins:u}))}},a=[...s.after.entries.length===0?[dL(
t.onBase,s.after)]:[],...await oL(e.after,n.afterMerge,s.after,s.before)];return{change:s,excuses:o,notes:a}}function B5({gone:e,earlier:t}){for(let[n,i]of t)if(dt(i)&&n.text!==i.text)return!0;return e.
some(dt)}async function U5({before:e,after:t,tip:n},i){let[r,s,o]=await Promise.all([ms(e),ms(t),n===e?[]:ms(n)]),a=o.filter(({path:c})=>!r.some(l=>l.path===c));return{onBase:[...qi(i.onBase),...r,...a],
afterMerge:[...qi(i.afterMerge),...s,...a]}}async function W5(e,{onBase:t},n){let i=[...n.onBase,...n.afterMerge],[r,s]=[Nn(n.onBase),Nn(n.afterMerge)],o=f=>r(f)??s(f),a=f=>{let h=s(f),b=h&&(r(f)??h);
return b?.unnamed&&!h?.unnamed?{...b,unnamed:!1}:b},c=async f=>(await f.candidates(Uo(i))).filter(h=>o(h)),[l,u,d]=await Promise.all([Hp(e,c),Qc(e.before,t.decisions.rulebook),Qc(e.after,t.decisions.rulebook)]),
p=Jp(),m=p(l.before,o);return{before:m,tip:l.tip===l.before?m:p(l.tip,o),after:p(l.after,a),afterMerge:l.afterMerge&&{decisions:p(l.afterMerge.files,a),clean:l.afterMerge.clean},rulebook:{before:Xw(u),
after:Xw(d)}}}function H5({after:e},t){let n=new Set(t.filter(({rule:r})=>q5.has(r)).map(({path:r,line:s})=>`${s??0} ${r??""}`)),i=new Set;for(let r of n.size>0?e.entries:[])for(let s=r.line;s<=r.endLine;s+=
1)n.has(`${s} ${r.path}`)&&i.add(be(r));return i}async function bL({before:e,changed:t},n){let i=t.filter(Xe(n)),r=new Set(i.length>0?await Xc(e,n):[]);return i.filter(s=>r.has(s))}var q5,yL=k(()=>{"u\
se strict";On();Oe();ps();Qw();di();wr();Do();ev();aL();hL();Xp();qo();q5=new Set(["decision-edited","decision-order","decision-format","decision-cancel-if"])});var tv,nv,iv,rv,wL,Qp=k(()=>{"use strict";tv=".tinjau/memory",nv=`${tv}/*.md`,iv=["identity","project","mistake","skill","credentials","context"],rv=["low","normal","high","critical"],wL=.5});function J5(e,t,n=""){if(e==="confidence")return new re(y("memory.confidence"),y("memory.confidence.fix"),e);if(e==="tags"){let s=t?Y5[n]??"notWords":"none";return new re(y(`memory.tags.${s}`),y("memo\
ry.tags.fix"),e)}let i=e==="category"?iv:rv,r=y(t?"memory.unknownValue":"memory.noValue",{field:e});return new re(r,y("memory.value.fix",{values:[...i]}),e)}function vL(e){let t=Object.entries(e).filter(
([,s])=>s!==""&&s!==null),{data:n,error:i}=V5.safeParse(Object.fromEntries(t));if(n)return n;let r=i.issues[0]?.path[0];throw J5(r,e[r],i.issues[0]?.code)}var K5,sv,Z5,G5,V5,Y5,kL=k(()=>{"use strict";
yg();Ot();U();Qp();K5=30,sv=Ai().check(mg(),fg()),Z5=e=>[...new Set([e].flat().flatMap(t=>t.split(",").map(n=>n.trim())))].filter(Boolean),G5=Ai().check(Gu(/^[^\p{Cc}\p{Cs}\u2028\u2029[\]{}]{1,100}$/u)),
V5=TS({category:Oi(sv,Xr(iv)),tags:Oi(Oi(Za([Ai(),Hs(Ai())]),Ga(Z5)),Hs(G5).check(Ha(1),Wa(K5))),priority:Va(Oi(sv,Xr(rv)),"normal"),confidence:Va(Oi(Za([gg(),Oi(sv.check(Gu(/^[\d.e-]+$/)),Ga(Number))]),
gg().check(Ws(0),Zu(1))),wL)}),Y5={too_small:"none",too_big:"tooMany",invalid_format:"odd"}});function xL(e){let t=e.join(`
`).replaceAll("\xA0"," ");if(t.length>X5)throw rl(y("memory.frontMatter.long"));return e7(`${t}
`)??t7(t)}function e7(e){let t={};for(ov.lastIndex=0;ov.lastIndex<e.length;){let[,n,i,r="",s="",o]=ov.exec(e)??[],a=i?.split(", ")??o?.split(`
${s}`);if(!n||n in t||!(a??[r]).every(c=>av.test(c)))return null;t[n]=a??r}return t}function t7(e){if((e.match(/[[{]/g)??[]).length>hr||Q5.test(e))throw rl(y("memory.frontMatter.deep",{levels:hr}));let t=(0,Wo.parseDocument)(
e,{schema:"failsafe",prettyErrors:!1,logLevel:"silent"}),[n]=t.errors;if(n)throw rl(y("memory.frontMatter.invalid",{line:e.slice(0,n.pos[0]).split(`
`).length+1}));if((0,Wo.visit)(t,{Alias(){throw rl(y("memory.frontMatter.aliases"))}}),t.contents&&!(0,Wo.isMap)(t.contents))throw rl(y("memory.frontMatter.notFields"));let i=Object.entries(t.toJS()??
{});return Object.fromEntries(i.map(([r,s])=>[r.toLowerCase(),s]))}var Wo,X5,av,ov,Q5,rl,$L=k(()=>{"use strict";Wo=ze(Mh(),1);Ot();qt();U();X5=1e4,av=/^[\p{L}\p{N}][\p{L}\p{N}_.+/-]*(?: [\p{L}\p{N}_.+/-]+)*$/u,
ov=/([a-z]+):(?: \[(.*)\]| (.*)|\n( *- )(.*(?:\n\4.*)*))\n/y,Q5=new RegExp(`(?:[-?:]\\s+){${hr}}|^ {${hr},}\\S`,"m"),rl=e=>new re(e,y("memory.frontMatter.fix"))});var cv={};jt(cv,{formatMemory:()=>r7,parseMemory:()=>_L,parseSharedMemory:()=>i7});function n7({path:e,text:t}){let n=$T($o(e),"key"),i=un(t.trimStart()),r=i.findIndex((l,u)=>u>0&&l.trimEnd()==="---");
if(i[0]?.trimEnd()!=="---"||r<0)throw new re(y("memory.noFrontMatter"),y("memory.noFrontMatter.fix"));let s=xL(i.slice(1,r)),o=vL(s),a=typeof s.updated=="string"?Tt(s.updated):null;if(s.updated&&!a)throw new re(
y("memory.updated"),y("memory.updated.fix"),"updated");let c=Gd(i.slice(r+1));if(!c.trim())throw new re(y("memory.noText"),y("memory.noText.fix"));return{key:n,...o,updated:a,content:c}}function _L(e){
try{return n7(e)}catch(t){if(t instanceof re)return t;throw t}}function i7(e){let t=_L(e);return t instanceof re||t.category!=="credentials"?t:new re(y("memory.sharedCredential"),y("memory.sharedCrede\
ntial.fix"),"category")}function r7({category:e,tags:t,priority:n,confidence:i,updated:r,content:s}){let o=t.map(l=>av.test(l)?l:JSON.stringify(l)),a={category:e,tags:`[${o.join(", ")}]`,priority:n,confidence:i,
updated:r??""};return["---",...Object.entries(a).map(([l,u])=>`${l}: ${u}`),"---","",Xb(s),""].join(`
`)}var lv=k(()=>{"use strict";Ze();Ot();Qb();U();Cc();Y();kL();$L()});async function SL(e){let t=e.changed.filter(Xe([Ac])),n=e.changed.filter(Xe([nv])),i=async(p,m)=>(m.length>0&&await p.candidates([Ac,nv]),p.read(m)),[r,s,o,a,c]=await Promise.all([i(e.before,t).then(uv),
i(e.after,t).then(uv),i(e.tip,t).then(uv),i(e.before,n).then(fi),i(e.after,n)]),l=[],u=[];for(let p of new Set([...r.keys(),...s.keys()])){if(Ut(s.get(p),o.get(p)))continue;let[m,f]=[dv(s.get(p)),dv(o.
get(p))];if(!s.has(p)&&f&&l.push(Rc(f,void 0)),!m)continue;let h=Rc(dv(r.get(p)),m);l.push(h);let{summary:b,steps:v,path:x}=Vd(m.path,h.now),E=v.filter(({kind:S})=>S==="close").slice(-1);b&&oy(E,ST(f?.
text??"")).size===0&&u.push({id:p,path:x,summary:b})}let d=c.filter(p=>!Ut(p,a.get(p.path)));return{...s7(l,d,[...s.values(),...c]),closedTasks:u}}async function EL(e){if(e.length===0)return[];let{parseSharedMemory:t}=await Promise.resolve().then(()=>(lv(),cv));
return e.map(n=>({file:n,memory:t(n)}))}var uv,dv,s7,CL=k(()=>{"use strict";Ft();di();Qp();as();Yd();Cr();qo();uv=e=>new Map(e.map(t=>[Di(t.path),t])),dv=e=>e&&Ce(e)?e:void 0;s7=(e,t,n)=>({worklogs:e.
filter(({tooDeep:i})=>!i),memories:t.filter(Ce),unreadable:[...n.filter(Jt),...e.flatMap(({tooDeep:i})=>i??[])]})});async function AL(e,t){let{tip:n,heads:i}=await o7(e,t),[r]=i,s=i.every(f=>f===n);!s&&!t.offline&&await Vz(e,n?[n,...i]:i);let o=s?[]:await nl(e,[...i,...n?[`^${n}`]:[]]),c=(!n||t.direct||s||o.some(({
parents:f})=>f.includes(n))?n:await c7(e,n,i))??e.emptyTree,l=t.head===void 0?null:r??null,u=el(e,c),d=l?el(e,l):Xz(e),p=n!==null&&n!==c,[m]=await Promise.all([Hw(e,c,l),u.candidates([]),d.candidates(
[])]);return{repo:e,before:u,after:d,tip:p?el(e,n):u,merged:p&&t.merged?el(e,t.merged):null,tipCommit:n,commits:o,changed:m,uncommitted:async()=>l?[]:Hw(e,r??e.emptyTree,null)}}async function o7(e,{base:t,
head:n}){let[i=null,r,s]=await a7(e,t,[n??"HEAD","MERGE_HEAD"]);if(n!==void 0&&!r)throw qw(n);if(typeof t=="string"&&!i)throw qw(t);if(!r)return{tip:t?i:null,heads:[]};if(t===void 0&&!i)throw new re(y(
"check.noBase"),y("check.noBase.fix"));return{tip:i,heads:n===void 0&&s?[r,s]:[r]}}async function a7(e,t,n){return t===void 0?Kz(e,n):t===null?[null,...await Bp(e,n)]:Bp(e,[t,...n])}async function c7(e,t,n){
let i=await Gz(e,t,...n);if(i)return i;throw new re(y("check.unrelated"),y("check.unrelated.fix"))}var OL=k(()=>{"use strict";Ot();U();jo();Bw();Do()});function pv(e,t){let n=RL(t).flatMap(r=>{let s=r.needs.find(a=>!e[a]);if(s)throw new Error(`The rule ${r.id} needs ${s}, which the mode ${t.mode} does not load.`);let o=TL(r,t)==="error"&&(t.mode!=="a\
ll"||r.alwaysFails);return Array.from(r.check(e,t),a=>({...a,rule:r.id,level:o&&!a.advisory?"error":"warning"}))}),i=new Map(e.messages?.map(({place:r},s)=>[r.commit,s]));return n.sort((r,s)=>Dn(r.level,
s.level)||Dn(r.path??"\uFFFF",s.path??"\uFFFF")||(r.line??0)-(s.line??0)||(i.get(r.commit)??i.size)-(i.get(s.commit)??i.size))}var TL,RL,NL,zL=k(()=>{"use strict";_e();ly();TL=({id:e,level:t},{config:n,
mode:i})=>i==="write"&&t==="error"?t:n.rules[e]??t,RL=e=>Nc.filter(t=>t.modes.includes(e.mode)&&TL(t,e)!=="off"&&(e.only?.includes(t.id)??!0)),NL=e=>new Set(RL(e).flatMap(({needs:t})=>t))});var em,sl,ol,al,cl,fs,l7,tm,IL,LL,PL,Ho,ll,mv,ML,DL,jL,nm=k(()=>{"use strict";Ri();em=le("i we it you they there this these i'm i've we're we've it's there's that's"),sl=le(`
  a an the some more less fewer another other several various few many much lots no my our your one two three four
`),ol=le(`
  is are was were has have had does did can cannot could should must will would may might isn't aren't wasn't doesn't
  didn't can't won't shouldn't needs
`),al=le("for of to in on at by from with without about after before into via per as around"),cl=le(`
  that which who what when whenever where why how whether if unless until while since because so though although but
  once sure
`),fs=le(`
  a an the all any each every both some more this these those it its them their our your everything itself up out off
  down away back over only
`),l7=[em,sl,ol,al,cl,fs],tm=e=>l7.some(t=>t.has(e)),IL=le(`
  bulk camel cold column deep direct dynamic eager early explicit fast future garbage hard header horizontal hot html
  integration json late lazy little live manual mass memory percent pretty quick regression safe sanity shallow short
  single soft special static strict syntax tree unit upper url vertical
`),LL=le(`
  address alert assert assume avoid catch check clarify comment confirm cover detect document ensure expect explain fix
  flag guarantee guard handle highlight indicate let list log make mark mention note patch pretend prevent prove raise
  record remember remind report require resolve return revert say show signal specify state stress support tell test
  throw use verify warn work workaround
`),PL=le("error panic segfault deadlock"),Ho=le(`
  fix bugfix hotfix tweak improvement enhancement optimization optimisation cleanup refactor refactoring correction
  adjustment polish typo
`),ll=le("update upgrade change addition bump support rewrite"),mv=le(`
  code style type error test build package interface layout template comment page file function method class command
  cache license licence copyright source text image design format lint version base color colour theme script table
  network project model form input output index search log debug benchmark setup query string link rule
`),ML=le("check test limit gate guard encode decode escape align pad proof"),DL=le("loop statement expression comprehension clause keyword construct iteration"),jL=le("fix bugfix hotfix support patch \
note workaround tweak")});var FL,qL,BL,UL,WL=k(()=>{"use strict";Ri();FL=le(`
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
`),qL=le(`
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
`),BL=le(`
  asynchronous compatible configurable easier faster inconsistent incorrect invalid lazy lighter miscellaneous redundant
  slower trivial unnecessary unused verbose
`),UL=le(`
  alien average azure bad best brief bug busy concrete core cosmetic dummy faint fair few french full further general
  gentle good gross initial last major man minor new nice option people plain possible potential pretty quick second
  short simple single slight small sole still stray tiny true web weekly well wholesale worst wrong
`)});var HL,KL,ZL,GL,VL=k(()=>{"use strict";HL=`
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
`,KL=`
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
`,ZL=`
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
`,GL=`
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
`});function d7(e,t){let[n,i]=[0,e.length-1];for(;;){let r=e.indexOf(`
`,(n+i>>1)+1),s=r<i?r:e.lastIndexOf(`
`,i-1);if(s<=n)return` ${e.slice(n+1,i)} `;e.slice(s+1,s+1+t.length+1).replace(/\s[^]*/,"")<=t?n=s:i=s}}function hv(e){let t=new Map;return{has:i=>{let r=t.get(i)??(/^[a-z]+$/.test(i)&&d7(e,i).includes(
` ${i} `));return t.set(i,r),r}}}function Ke(e){return Ir(e)?!0:yt(e)||Yn(e)?!1:b7.test(e)||Ir(e.replace(g7,""))}function fv(e){let n=/^[^aeiou]*[aeiou][^aeiouwxy]$/.test(e)||/(?:th|u)$/.test(e)?[`${e}\
e`,e]:[e,`${e}e`];return/(.)\1$|ck$/.test(e)&&n.push(e.slice(0,-1)),e.length<2?void 0:n.find(Ir)??n.find(Ke)}function Ko(e){if(Ir(e))return;let t=h7(e);if(t)return t;if(!(!e.endsWith("ed")||/(?:seed|feed|speed|embed)$/.
test(e)))return fv(e.replace(/ied$/,"yed").slice(0,-2))??fv(e.slice(0,-2))}function Ht(e){if(!/[^s]s$/.test(e)||Ke(e))return;let t=[e.slice(0,-1),e.replace(/ies$/,"y"),e.replace(/(?<=[sxzo]|[cs]h)es$/,
"")];return t.find(Ir)??t.find(yt)??t.find(Ke)}var p7,m7,f7,h7,g7,b7,Ir,yt,Yn,ul,dl,Bi,im=k(()=>{"use strict";WL();VL();p7=hv(HL),m7=hv(KL),f7=hv(ZL),h7=e=>/^[a-z]+$/.test(e)?new RegExp(`\\s${e}:(\\w+)`).
exec(GL)?.[1]:void 0,g7=/^(?:re|un|de|dis|pre|post|mis|over|under|auto|sub|co|hot|hard|back|up|down|out)-?(?=[a-z]{3})/,b7=/^[a-z]{2,}(?:i[sz]e|ify)$/,Ir=e=>p7.has(e)&&!UL.has(e)||FL.has(e),yt=e=>m7.has(
e)||qL.has(e),Yn=e=>BL.has(e)||[e,e.replace(/er$/,""),e.replace(/(?<=e)r$/,"")].some(f7.has);ul=e=>Ke(e)&&!yt(e)&&!Yn(e);dl=e=>e.endsWith("ing")&&!Ir(e)?fv(e.slice(0,-3)):void 0;Bi=e=>yt(e)||Yn(e)||Ke(
e)||!!(Ht(e)??dl(e)??Ko(e))});function yv(e){let t=bv(e);if(XL(t)||t.some(s=>YL.has(s)))return!1;let n=t.filter(gv).length,i=t.filter(s=>JL(s)&&!gv(s)),r=i.filter(Bi).length;return n>0&&n+i.length-r>r}var y7,YL,w7,v7,k7,JL,gv,XL,bv,
rm,QL,eP,tP=k(()=>{"use strict";Ri();nm();im();y7=le(`
  de du des le la les un une et pour dans sur avec sans au aux en ne pas se si su qui el los las del al para por con una que
  y da das dos em na nas nos com uma um ao pelo pela di della delle dei degli il che nel nella sul sulla alla und der dem
  von mit im zum zur zu ein eine den nicht bei beim auf aus nach ist wird van het een voor bij naar niet aan uit op om te
  och att til og av med dla przy oraz bir ile
`),YL=le("yang dan untuk pada ke di dari saat tidak dengan agar"),w7=le("the of for with to and are from when that"),v7=new RegExp([/^[a-z]{3,}(?:[^aeiou][aio]s|ios|[ai]d[ao]|[ai]t[aio]|ione|ente|eurs?|ales?|elles?|[ai]res?|[^aeiou][ai]r)$/,
/^[a-z]{3,}(?:e[lr]?n|ung|iert|lich|isch|heid)$/,/^(?:[a-z]{0,4}ge|ver|ont|ent)[a-z]{3,}[dt]$/,/aa|ij|uu|[cs]z/].map(e=>e.source).join("|")),k7=new RegExp("^(?:[dlnsj]|qu|dell|all|nell)'\\p{L}{2}","u"),
JL=e=>new RegExp("^\\p{L}+$","u").test(e),gv=e=>y7.has(e)||k7.test(e)||JL(e)&&/[^a-z]/.test(e),XL=e=>e.some(t=>w7.has(t)),bv=e=>e.map(t=>t.toLowerCase()),rm=e=>/^[a-z]{4,}$/.test(e)&&!tm(e)&&!Bi(e)&&!Bi(
e.replace(/ly$/,""));QL=e=>!XL(bv(e))&&e.some(t=>/^[A-Z]?[a-z]+$/.test(t)&&rm(t.toLowerCase())&&v7.test(t.toLowerCase())),eP=e=>bv(e).some(t=>gv(t)||YL.has(t))});function ml(e,t){let n=e.findIndex(t);return n<0?e:e.slice(0,n)}function rP(e,t){let[n="",i="",r=""]=e.slice(t);if(ol.has(n))return i==="now"||i==="no"&&r==="longer";let s=n==="now"?i:n==="no"&&i==="l\
onger"?r:"",o=Ht(e[t-1]??"")!==void 0;return Ke(Ht(s)??"")||o&&Ke(s)&&!x7.test(s)}function sP(e,t){let n=e.toLowerCase();if(em.has(n))return t.length>0&&!["time","way"].includes(t[0]??"");if(ol.has(n))
return n!=="have"&&Bi(t.find(s=>s!=="not")??"");if(al.has(n)||cl.has(n))return!1;let i=ml(t,s=>Jn(s)||fs.has(s)||em.has(s)),r=i.findIndex((s,o)=>ol.has(s)||rP(i,o));return r<0||LL.has(n)?!1:Ke(n)?(yt(
n)||mv.has(n))&&r<=1||nP(i,r):iP(e)||Bi(n)||sl.has(n)||r===0||nP(i,r)}function pl(e){let t=ml(e,i=>Jn(i)||i==="and"),n=t.length>3||t.some(i=>fs.has(i))?"":t.at(-1)??"";return Ht(n)??n}function wv([e="",
t=""]){return!Ke(e)||t===""?!1:fs.has(t)||ul(e)&&!Jn(t)&&t!=="and"}function oP(e,t){let[n="",i="."]=t;if(!ML.has(n)||Jn(i)||fl(t))return!1;let r=Ht(e);return r===void 0?yt(e):n==="check"&&(yt(e)||yt(r))&&
!ll.has(r)&&!Ho.has(r)}function S7(e){let t=ml(e,i=>Jn(i)&&!["of","in"].includes(i)),[n=""]=t;return["await","each","of","in"].includes(n)||t.length===1&&Yn(n)?!0:!sl.has(n)&&t.slice(0,2).some(i=>DL.has(
Ht(i)??i))}function aP(e,t){let[n="",i=""]=t;if(e==="better")return n!==""&&(!Ke(n)||["","for","of"].includes(i)||aP(n,t.slice(1)));if(PL.has(e)&&!Jn(n)&&!fs.has(n))return E7(n);if(e==="version"&&vv.test(
n))return!0;if(n==="of")return yt(e)||Ho.has(e)||ll.has(e);if(n==="for")return jL.has(e)&&!S7(t.slice(1));if(e==="release"&&/^(?:notes?|prep(?:aration)?s?)$/.test(n))return!0;if(e==="version"&&ll.has(
Ht(n)??n))return Jn(i||".")||vv.test(i);let r=t.length===1||/ments?$|^(?:tweak|cleanup)s$/.test(ml(t,Jn).at(-1)??"");return mv.has(e)&&r&&Ho.has(pl(t))}function C7(e,t){let[n=""]=t,i=e.includes("(")||
Ke(/[A-Za-z][a-z]*/.exec(e)?.[0].toLowerCase()??"");return n===""?!i||/\.[a-z]{1,4}$|^--/.test(e):Jn(n)||n==="instead"?!1:fl(t)||ul(Ht(n)??"")||e.includes("::")&&Ke(Ht(n)??"")?!0:!i&&Bi(n)&&(!Ke(n)||Jn(
t[1]??"."))}function A7(e,t){let n=e.split("-"),[i="",r=""]=[n[0],n.at(-1)];if(n.length>1&&Ko(r))return!Ke(i)||yt(i);if(n.length>1&&n.some(Ke))return["improvement","enhancement"].includes(pl(t));let s=ml(
t,Jn).at(-1)??"";return t[0]==="of"||fl(t)&&!/^(?:fix|typos?|changes?)$/.test(s)}function cP(e,t){let n=e.toLowerCase(),[i=""]=t;return sl.has(n)?["a","no"].includes(n)?Bi(i):i!=="":al.has(n)||cl.has(
n)?!1:$7.test(i)?!ul(n)&&!t.slice(2).some(ul)&&!Ke(t[1]??""):/^v?\d+\.\d/.test(n)?i==="release"||(yt(i)||!!Ht(i))&&!wv(t):Ke(n)?aP(n,t):fs.has(i)||wv(t)?!1:IL.has(n)&&Ke(i)?t.length<=2&&Ho.has(pl(t)):
["and","or","&",","].includes(i)&&wv(t.slice(1))?!1:yt(n)||Yn(n)||Ht(n)?!0:iP(e)?C7(e,t):A7(n,t)}var vv,x7,$7,iP,_7,Jn,nP,fl,E7,lP=k(()=>{"use strict";nm();im();vv=/(?:^|[@-])v?\d+\.\d/,x7=/(?:set|put|cut|run|read|split|hit)$/,
$7=/^(?:[-=]+>|→)$/,iP=e=>/^(?:`|--?\w|[\w./@$#-]*(?:[a-z][A-Z]|\w(?:[._#]|::)\w|\(\)))/.test(e)&&!vv.test(e),_7=e=>/^\W$/.test(e),Jn=e=>_7(e)||al.has(e)||cl.has(e);nP=(e,t)=>t<=3&&rP(e,t);fl=e=>Ho.
has(pl(e))||ll.has(pl(e));E7=e=>!/ly$|^instead$/.test(e)&&(yt(Ht(e)??e)||dl(e)!==void 0)});function dP(e){let t=n=>["more","less","very"].includes(e[n]??"")&&uP(e[n+1]??"")||e[n]==="no"&&e[n+1]==="longer"||e[n]==="longer"&&n>0;return e.findIndex((n,i)=>!uP(n)&&!t(i))}function kv(e,t,n){return Ir(
n)||!n.startsWith("un")?{form:e,command:t+n}:{form:e}}function R7(e){let[t,n]=pP(e),i=Ko(n);if(i)return kv("past",t,i);let r=dl(n);return r?kv("ing",t,r):null}function N7(e,t=""){let[n,i]=pP(e),r=Ht(i);
return!r||!Ke(r)||["","for","to","of","in","and",","].includes(t)?null:kv(yt(r)?"thirdPersonOrPlural":"thirdPerson",n,r)}function xv(e){let t=e.map(i=>i.toLowerCase()),n=t[dP(t)]??"";return Ke(n)&&!$v(
e)}function $v(e){let t=e.map(a=>a.toLowerCase()),n=dP(t),i=e[n];if(i===void 0)return null;let[r="",...s]=t.slice(n);if(T7.has(r)&&s.includes(",")||Yn(r)&&s[0]===","&&xv(s.slice(1))||r==="left"&&Ke(s[0]??
""))return null;let o=z7(i,s,n>0);return o&&!I7(r,o.form,e.slice(n+1))?{word:i,...o}:null}function z7(e,t,n){let i=e.toLowerCase(),r=R7(i);if(r)return r;if(sP(e,t))return{form:"statement"};if(oP(i,t))
return null;let s=N7(i,t[0]);return s||(n&&yt(i)&&!Yn(i)?null:cP(e,t)?{form:"nounPhrase"}:null)}function I7(e,t,n){return t==="past"&&e.endsWith("ed")?yv(n):QL(n)?!0:t==="ing"?yv(n):eP(n)||t==="nounPh\
rase"&&L7(e,n)}function L7(e,t){let n=t.map(r=>r.toLowerCase());return t.length===0||[e,...n].some(tm)||fl(n)?!1:Yn(e)?t.every(rm):e.endsWith("er")&&Ko(e.replace(/r$/,"d"))!==void 0||t.some(rm)}var O7,
uP,T7,pP,mP=k(()=>{"use strict";Ri();tP();nm();im();lP();O7=le(`
  again also always auto even ever finally further instead just maybe never not now only please re sometimes still then
`),uP=e=>O7.has(e)||e.endsWith("ly")&&!Ke(e)&&!yt(e)&&!Yn(e);T7=le(`
  according assuming based depending following given pending regarding starting using
`);pP=e=>{let[,t="",n=e]=/^((?:re|un|de|pre|auto)-)?([a-z]+)(?:$|[/+&*_]+$|[/+&])/.exec(e)??[];return[t,n]}});function fP(e){return e==="cek"?"ngecek":/^(?:[bfv]|per(?!iksa))/.test(e)?`m${e}`:/^[cdjz]/.test(e)?`n${e}`:/^[aeiough]/.test(e)?`ng${e}`:e.replace(/^p/,"m").replace(/^t/,"n").replace(/^k/,"ng").replace(
/^s/,"ny")}function M7(e){let[t="",n=""]=e.split("-"),i=t+n,r=["",n,"kan"].flatMap(o=>[[`me${fP(t)}${o}`,"active"],[`di${t}${o}`,"passive"]]),s=[`pe${fP(t)}an`,t.startsWith("per")?`${t}an`:`per${t}an`];
return[...r,...s.map(o=>[o,"noun"])].map(([o,a])=>[o,{form:a,command:i}])}function j7(e){return hP??=new Map([...[...gP].flatMap(M7),...D7]),hP.get(e.replace("-",""))}function q7(e){if(!P7.test(e))return/^me[mnlrw][a-z-]{3,}kan$|^memper[a-z]{4,}$|^meng[aeiough-][a-z]{4,}$/.
test(e)?"active":/^di[a-z-]{3,}kan$|^diper[a-z]{3,}i$/.test(e)?"passive":/^pe(?:ng|ny|mb)[a-z]{2,}[^k]an$/.test(e)?"noun":["sudah","telah","sedang"].includes(e)?"statement":void 0}function bP(e){let t=e.
toLowerCase(),n=/^(?:me|di|pe)/.test(t)&&j7(t);if(n)return{word:e,...n};let i=q7(t);return i?{word:e,form:i}:null}var gP,P7,D7,hP,F7,_v,yP=k(()=>{"use strict";Ri();gP=le(`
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
`),P7=/^(?:diri|diam|didih|dingin|dinamis|digital|distribusi|diskusi|disiplin|menang|merah|merdeka)kan$/;D7=[["merubah",{form:"active",command:"ubah"}],["dirubah",{form:"passive",command:"ubah"}],["pe\
mbaruan",{form:"noun",command:"perbarui"}],["pembaharuan",{form:"noun",command:"perbarui"}]];F7=new Set([...gP].flatMap(e=>[e.replace("-",""),e.replace(/-.*/,"")])),_v=e=>F7.has(e.toLowerCase())});var vP={};jt(vP,{whyNoCommand:()=>Y7});function Sv(e){let t=e.replace(U7,"");return t===e?e:Sv(t)}function wP(e){let[t=""]=e;return _v(t)?null:bP(t)??$v(e)}function V7(e,t){return e===e.toUpperCase()?
t.toUpperCase():/^[A-Z]/.test(e)?t.charAt(0).toUpperCase()+t.slice(1):t}function Y7(e){let t=e.slice(0,B7).normalize("NFKC").replaceAll("\u2019","'").replace(/\s+/g," ").trim(),[n=[],...i]=Sv(t.replace(
H7,"")).split(K7).map(s=>Sv(s).match(Z7)??[]),r=wP(n);return!r||i.some(G7)?null:r.command?{...r,command:V7(r.word,r.command)}:W7.test(t)||i.some(s=>!wP(s))?null:r}var B7,U7,W7,H7,K7,Z7,G7,kP=k(()=>{"u\
se strict";mP();yP();B7=300,U7=new RegExp(`^(?:${[/:[\w+-]+:/,/\[[^\]]*\]|\([^)]*\)/,/(?:[^\s:(,]+, )*(?:[^\s:(]|::)+(?: ?\([^)]*\))?!?(?::(?!:|\/\/)| : )/,/[\w-]+\([^)]+\)!?(?= )/,/(?:[A-Z][A-Z\d]+-|(?:gh|GH)-|#)\d+\b/,
/(?:WIP|wip|fixup!|squash!|amend!)(?= )/,/-+(?= )|[^\p{L}\p{N}`'"“‘_$@.<[(:-]|[.:](?= )/u].map(e=>e.source).join("|")})`,"u"),W7=/^(?:add|remove|delete|drop|update|upgrade|bump|rename|improve|implement|revert) ?:/i,
H7=/\([^()]*\)[ .]*$|\[[^[\]]*\]$| #\d+$/,K7=/: | [-–—|~] /,Z7=/`[^`]*`|[-=]+>|"[^"]*"|(?:[^\s,;:!?()]|::)*[^\s,;:!?().](?:\(\))?|\S/g;G7=e=>_v(e[0]??"")||xv(e)});async function sm(e,t,n){let i=await Promise.all([...NL(t)].map(async a=>[a,await e[a]?.()])),r=Object.fromEntries(i),s=await Bn(()=>pv(r,t)),o=s.length>0?await n?.(s):void 0;return!o||Object.keys(o).
length===0?s:Bn(()=>pv({...r,...o},t))}function hl(e){let t;return()=>t??=e()}var om,Ev=k(()=>{"use strict";zL();wr();om=async()=>(await Promise.resolve().then(()=>(kP(),vP))).whyNoCommand});var Cv={};jt(Cv,{findSecretsWith:()=>gl,secretsOfCredential:()=>X7});function gl(e,t){let n=To(t);for(let{key:i,value:r}of e.filter(s=>Q7(s.value)))for(let s=t.indexOf(r);s>=0;s=t.indexOf(r,s+r.length)){
let o=s+r.length;n.some(a=>a.start<o&&s<a.end)||n.push({kind:y("secret.kind.stored",{key:i}),start:s,end:o})}return n.sort((i,r)=>i.start-r.start)}var J7,X7,Q7,am=k(()=>{"use strict";U();jy();J7=/(?:pass(?:word|wd|phrase)?|pwd|sandi|secret|token|key)["'*]{0,2} ?[:=][* ]{0,3}(.+)/gi,
X7=e=>[e,...[...e.matchAll(J7)].map(([,t=""])=>t.trim().replace(/^(["'`])(.*)\1,?$/,"$2")),...To(e).map(({start:t,end:n})=>e.slice(t,n))].map(t=>t.trim()),Q7=e=>e.length>=8&&!new RegExp("^\\p{L}?\\p{Ll}\
+$","u").test(e)});function tX(e,t){let n=e.lastIndexOf(`
`,Pu(e,t).prefix-eX)+1;return{start:n,part:e===t?"":e.slice(n)}}function xP(e,t,n){let i=new Map(t.map(({path:r,text:s})=>[r,s]));return e.flatMap(({path:r,text:s})=>{let{start:o,part:a}=tX(s,i.get(r)??
""),[c,l]=[1,0];return gl(n,a).map(u=>(c+=s.slice(l,o+u.start).split(`
`).length-1,l=o+u.start,{path:r,line:c,kind:u.kind,value:a.slice(u.start,u.end).replace(/\s+/g,"")}))})}function Av(e,t,n=[]){let i=xP(t,e,n),r=Z(i.length>0?xP(e,t,n):[],({value:s})=>s);return i.filter(
({value:s})=>!r.get(s)?.pop()).map(({path:s,line:o,kind:a})=>({path:s,line:o,kind:a}))}function cm(e,t=[]){return gl(t,e.map(({message:n})=>n).join(`
"
`)).length===0?[]:e.flatMap(({sha:n,message:i})=>gl(t,i).slice(0,1).map(({kind:r})=>({kind:r,commit:n||void 0})))}var eX,Ov=k(()=>{"use strict";_e();Y();am();eX=4e3});var $P,_P,SP,EP=k(()=>{"use strict";Os();$P="tinjau/credentials",_P=e=>({...e,root:e.commonDir}),SP=e=>Ml(_P(e),$P).flatMap(t=>Cs(_P(e),`${$P}/${t}`)??[])});async function CP(e,t){let{findSecretsWith:n}=await Promise.resolve().then(()=>(am(),Cv)),i=t?await Zo(t):[];for(let[r,s=""]of Object.entries(e)){let o=n(i,s)[0]?.kind,a=y(o?.id==="secret.kind.stored"?
"secret.nameKey":"secret.keep");if(o)throw new re(y("secret.refused",{field:r,kind:o}),a,r)}}async function lm(e){let[{maskOf:t},n]=await Promise.all([Promise.resolve().then(()=>(up(),qy)),Zo(e)]);return t(
n.map(({value:i})=>i).filter(i=>!new RegExp("^\\p{L}\\p{Ll}{0,7}$","u").test(i)))}async function Zo(e){let t=SP(e).filter(Ce);if(t.length===0)return[];let[{parseMemory:n},{secretsOfCredential:i}]=await Promise.
all([Promise.resolve().then(()=>(lv(),cv)),Promise.resolve().then(()=>(am(),Cv))]);return t.map(n).flatMap(r=>r instanceof re?[]:i(r.content).map(s=>({key:r.key,value:s})))}var um=k(()=>{"use strict";
Ot();Ft();U();EP()});function nX(e){let t=e.map(qi),n=e.map(({changelog:s})=>s.files),i=[...t.map(Nn),...n.map(Kp),Xe([ty,_o,tv].map(s=>`${s}/**`))],r=[...Uo(t.flat()),...n.flat()];return async(s,o)=>{let a=[...i,Nn(await ms(
s))],c=(await s.candidates(r)).filter(l=>o(l)&&a.some(u=>u(l)));return(await s.read(c)).filter(Ce)}}async function TP(e,t,n){let[i,r]=[OP(t),new Set(e.changed)],s=p=>r.has(p),[o,a]=await Promise.all([
i(e.before,s),i(e.after,s)]),c=await Zo(e.repo),l=Av(o,a,c);if(l.length>0&&e.tip!==e.before){let p=new Set(Av(await i(e.tip,s),a,c).map(AP));l=l.filter(m=>p.has(AP(m)))}let u=Nn(l.length>0?await iL(e.
after,t.onBase):[]);return[...l.map(p=>u(p.path??"")?.unnamed?{...p,advisory:!0}:p),...cm(n,c)]}async function RP(e,t,n,i){if(i.length===0)return i;let r=new Set(i.flatMap(({path:l})=>l??[])),s=l=>r.has(
l)||r.size>0&&!l.startsWith(".tinjau/"),o=OP(t),a=await Promise.all([...new Set([e.before,e.tip,e.after])].map(l=>o(l,s))),c=iX(a.flat().map(({text:l})=>l));return(await lm(e.repo))(i,[...c,...n.map(({
message:l})=>l)])}function iX(e){let t=[...new Set(e)].sort();return t.filter((n,i)=>!t[i+1]?.startsWith(n))}var OP,AP,NP=k(()=>{"use strict";Zp();ps();Ft();di();Qp();Eo();Ov();Cr();ev();um();Xp();OP=
({onBase:e,afterMerge:t})=>nX([...new Set([e,t])]),AP=({path:e,line:t})=>`${t??0} ${e??""}`});function IP(e,{decisions:t,changelogs:n,changed:i}){let[r,s]=[zP(t.after.entries),zP(t.gone)],o=l=>{if(l.rule==="changelog-released")return pt(l)?uX(l,n):null;let u=(l.rule==="decision-deleted"?s:r)(l);
if(!u||t.after.unreadable.length>0||sX(Cn(u),t))return null;switch(l.rule){case"decision-deleted":return pt(l)&&oX(u,t,i)?{kind:"putBack",earlier:u}:null;case"decision-edited":return pt(l)?aX(u,t):null;case"\
decision-duplicate-id":return lX(u,t);case"decision-order":return pt(l)?{kind:"reorder",entry:u}:null;case"decision-not-archived":return{kind:"archive",entry:u};default:return null}},a=new Map;for(let l of e){
let u=rX.has(l.message.id)?null:o(l);u&&a.set(l,u)}let c=new Set(e.filter(l=>l.rule==="decision-edited"&&pt(l)).map(r));for(let[l,u]of a)(u.kind==="archive"||u.kind==="reorder")&&c.has(u.entry)&&a.delete(
l);return a}function zP(e){let t;return({path:n="",line:i=0})=>(t??=Z(e,r=>r.path)).get(n)?.find(r=>r.line<=i&&i<=r.endLine)}function sX(e,{after:t}){let n=t.logs.find(r=>r.path===e);return(n?[n,...n.
entries].flatMap(({problems:r})=>r):[]).some(({kind:r})=>r==="conflict"||r==="openFence"||r==="openHtml")}function oX(e,{before:t,after:n,added:i,earlier:r},s){let{hasFields:o,filePerEntry:a}=J(e);if(!s.
includes(e.path)||a&&n.entries.some(({path:p})=>p===e.path))return!1;let c=p=>p.style===e.style&&(o?p.heading===e.heading:p.title===e.title||!a&&p.date!==null&&p.date===e.date),[l,u]=[t,n].map(({logs:p})=>p.
find(({path:m})=>m===e.path)),d=is(u?.problems??[],l?.problems).length>0||u?.entries.some(p=>{let m=r.get(p);return!m||m.text===p.text?!1:p.text.includes(e.text.slice(e.text.indexOf(`
`)+1).trim())&&!It(m,p)});return!i.some(c)&&!d}function aX(e,{earlier:t,before:n,tip:i}){let r=t.get(e);if(!r?.key||r.key!==e.key||!J(e).appendable||n.entries.some(l=>l!==r&&l.heading===e.heading&&l.why===
e.why))return null;if(cX(e,r))return{kind:"putBack",earlier:r};let s=i.entries.find(({key:l})=>l===e.key);if(![r,e,s].every(l=>l&&dn(l))||e.problems.length>0||e.cancelIf===null||ko(e.cancelIf))return null;
let o=[...r.links??[]].some(([l,u])=>(e.links?.get(l)??u)!==u),a=os(r,{...e,links:r.links,wrappers:r.wrappers}),c=(e.wrappers??"")===(r.wrappers??"");return a&&!o&&c?{kind:"correct",entry:e,earlier:r}:
null}function cX(e,t){let n=new Set(Mi(t.title));return!Mi(e.title).some(r=>n.has(r))&&e.why!==t.why&&e.expect!==t.expect}function lX(e,{after:t,earlier:n}){let{appendable:i,editInPlace:r}=J(e),s=t.entries.
find(o=>o!==e&&o.key===e.key&&It(o,e));return s?i&&wo(s,e)?{kind:"dropCopy",entry:e}:null:!n.has(e)&&!e.joined&&(i||r)?{kind:"renumber",entry:e}:null}function uX({path:e="",line:t},n){let i=n.find(r=>r.
path===e);for(let[r,s]of i?.after??[]){let[o,a]=[ft(s),ft(i?.before.get(r))];if(!o.some(u=>u.line===t))continue;let c=Rt(a,o),l=Rt(o,a).filter(u=>!c.some(d=>Ks(u,d)));return l.length>0&&l.length===o.length-
a.length?{kind:"unrelease",path:e,all:o,items:l}:null}return null}var rX,LP=k(()=>{"use strict";ec();_e();Hn();Oe();_r();Hd();Fr();Ue();Ec();rX=new Set(["check.afterMerge","decision.mergeRestates","de\
cision.mergeLoses","decision.mergeDoubles"])});var MP={};jt(MP,{findFixes:()=>dX,hasSecret:()=>PP});async function dX(e,t,n){let i=await Bn(()=>IP(t,n));for(let[r,s]of i){if(!("earlier"in s))continue;let{text:o,links:a}=s.earlier;await PP(e,[o,...a?.
values()??[]].join(`
`))&&i.delete(r)}return i}async function PP(e,t){try{return await CP({text:t},e),!1}catch(n){if(n instanceof re)return!0;throw n}}var DP=k(()=>{"use strict";Ot();LP();wr();um()});var qP={};jt(qP,{checkChange:()=>pX,checkRange:()=>jP,judgeRange:()=>FP});async function FP(e,t){let{today:n,only:i,labels:r=[],via:s="local"}=t,o=await BI(e,t.config),a=o.onBase,c=a.commits.check==="\
squash",l=c&&typeof s=="object"?mX(s,n):null,d=l?[l]:s==="judged"||c&&s==="local"?[]:e.commits,p=s==="judged"?[]:[...e.commits,...l?[l]:[]],m=s==="judged"||Um(r,sk)||rp(l?.message??""),f=hl(()=>gL(e,o)),
h=hl(()=>DI(e,o)),b=hl(()=>SL(e)),v=hl(()=>uI(e)),E=await sm({decisions:async()=>(await f()).change,editedInstructions:()=>bL(e,a.decisions.instructions),changelogs:h,filesWithoutItem:async()=>m?new Map:
jI(e,a,await h()),notes:async()=>(await v()).notes,standingRules:()=>dI(e,a),toolWritten:()=>new Set,commits:()=>e.commits,messages:async()=>sp(await fX(e.repo,d),a.commits.exempt),tasks:async()=>new Set(
(await Xc(e.after,[Ac])).map(Di)),judgeMood:om,worklogs:async()=>(await b()).worklogs,memories:async()=>EL((await b()).memories),secrets:()=>TP(e,o,p),config:()=>o,async unreadable(){let[{change:A},...O]=await Promise.
all([f(),h(),b(),v()]);return[A.after,...O].flatMap(({unreadable:ce})=>ce).map(ce=>({file:ce,changed:e.changed.includes(ce.path)}))}},{mode:"change",config:a,today:n,only:i},async A=>({...await(await f()).
excuses(A),...await FI(e.tip,A)})),S=await RP(e,o,p,E),[{change:R,notes:L},{atHead:B,changes:z},{closedTasks:P}]=await Promise.all([f(),h(),b()]),C=Um(r,Bm)&&S.some(pt),ie=new Map,G=C?y1(S):S;if(G.some(
({path:A})=>A)){let{findFixes:A}=await Promise.resolve().then(()=>(DP(),MP)),O={decisions:R,changelogs:z,changed:e.changed};for(let[Ne,ce]of await A(e.repo,G,O))ie.set(Object.assign(Ne,{fixable:!0}),ce)}
return{report:{findings:G,checked:w1(R.after,B,d.length),notes:[...L,...l?[y("check.pullRequestText")]:[],...c&&s==="local"?[y("check.commitsSkipped")]:[],...C?[y("check.overridden",{label:Bm})]:[]],...Fy(
{...hX(R,e.changed),closedTasks:P})},fixes:ie,decisions:R,range:e}}async function fX(e,t){let n=t.filter(r=>r.sha&&O1(r)),i=await il(e,n);return t.filter(r=>!n.includes(r)||i.has(r.sha))}function hX({
fresh:e,earlier:t},n){let i=[],r=[];for(let[s,o]of t){let a=s.paths&&dn(s)?n.filter(Xe(s.paths)):[];a.length>0&&i.push({entry:s,files:a}),qn(s)&&!qn(o)&&r.push(s)}return{added:e,ended:r,governing:i}}var pX,
jP,mX,BP=k(()=>{"use strict";op();Oe();Fr();di();U();by();up();Cr();jo();Do();pI();qI();UI();yL();CL();OL();Ev();NP();pX=async(e,t)=>jP(await AL(e,t),t),jP=async(e,t)=>(await FP(e,t)).report;mX=({title:e,
body:t,author:n},i)=>({sha:"",parents:[],author:n,date:i,message:`${e}

${t}`})});var UP={};jt(UP,{checkMessageFile:()=>gX});async function gX(e,{file:t,today:n,...i}){let{text:r}=As(t),[s,o]=await Promise.all([i.config??c1(e),Fz(e)]),a={sha:"",parents:fx(e,"MERGE_HEAD")?["HEAD","M\
ERGE_HEAD"]:["HEAD"],author:"",date:n,message:T1(r,o)},c=s.commits.check==="squash"?[]:[a],u=await sm({messages:()=>sp(c,[]),tasks:()=>new Set(Ml(e,_o).map(d=>Di(`${_o}/${d}`))),judgeMood:om,secrets:async()=>cm(
[a],await Zo(e))},{mode:"message",config:s,today:n},async()=>await bX(e,a)?{messages:[]}:{});return{findings:u.length>0?(await lm(e))(u,[a.message]):[],checked:{logs:0,entries:0,changelogs:0,releases:0,
commits:c.length},messageOnly:!0,notes:c.length===0?[y("check.commitsSkipped")]:[]}}async function bX(e,t){let[n]=await nl(e,["--ignore-missing","--max-count=1","HEAD"]);return n!==void 0&&Dc(n)&&Mc(n.
message).subject===Mc(t.message).subject}var WP=k(()=>{"use strict";op();U();Ov();Cr();Os();zr();jo();Ic();um();Ev()});var GP=M((f0e,Rv)=>{var pm=process||{},KP=pm.argv||[],dm=pm.env||{},xX=!(dm.NO_COLOR||KP.includes("--no-color"))&&(!!dm.FORCE_COLOR||KP.includes("--color")||pm.platform==="win32"||(pm.stdout||{}).isTTY&&
dm.TERM!=="dumb"||!!dm.CI),$X=(e,t,n=e)=>i=>{let r=""+i,s=r.indexOf(t,e.length);return~s?e+_X(r,t,n,s)+t:e+r+t},_X=(e,t,n,i)=>{let r="",s=0;do r+=e.substring(s,i)+n,s=i+t.length,i=e.indexOf(t,s);while(~i);
return r+e.substring(s)},ZP=(e=xX)=>{let t=e?$X:()=>String;return{isColorSupported:e,reset:t("\x1B[0m","\x1B[0m"),bold:t("\x1B[1m","\x1B[22m","\x1B[22m\x1B[1m"),dim:t("\x1B[2m","\x1B[22m","\x1B[22m\x1B[2m"),
italic:t("\x1B[3m","\x1B[23m"),underline:t("\x1B[4m","\x1B[24m"),inverse:t("\x1B[7m","\x1B[27m"),hidden:t("\x1B[8m","\x1B[28m"),strikethrough:t("\x1B[9m","\x1B[29m"),black:t("\x1B[30m","\x1B[39m"),red:t(
"\x1B[31m","\x1B[39m"),green:t("\x1B[32m","\x1B[39m"),yellow:t("\x1B[33m","\x1B[39m"),blue:t("\x1B[34m","\x1B[39m"),magenta:t("\x1B[35m","\x1B[39m"),cyan:t("\x1B[36m","\x1B[39m"),white:t("\x1B[37m","\x1B\
[39m"),gray:t("\x1B[90m","\x1B[39m"),bgBlack:t("\x1B[40m","\x1B[49m"),bgRed:t("\x1B[41m","\x1B[49m"),bgGreen:t("\x1B[42m","\x1B[49m"),bgYellow:t("\x1B[43m","\x1B[49m"),bgBlue:t("\x1B[44m","\x1B[49m"),
bgMagenta:t("\x1B[45m","\x1B[49m"),bgCyan:t("\x1B[46m","\x1B[49m"),bgWhite:t("\x1B[47m","\x1B[49m"),blackBright:t("\x1B[90m","\x1B[39m"),redBright:t("\x1B[91m","\x1B[39m"),greenBright:t("\x1B[92m","\x1B[\
39m"),yellowBright:t("\x1B[93m","\x1B[39m"),blueBright:t("\x1B[94m","\x1B[39m"),magentaBright:t("\x1B[95m","\x1B[39m"),cyanBright:t("\x1B[96m","\x1B[39m"),whiteBright:t("\x1B[97m","\x1B[39m"),bgBlackBright:t(
"\x1B[100m","\x1B[49m"),bgRedBright:t("\x1B[101m","\x1B[49m"),bgGreenBright:t("\x1B[102m","\x1B[49m"),bgYellowBright:t("\x1B[103m","\x1B[49m"),bgBlueBright:t("\x1B[104m","\x1B[49m"),bgMagentaBright:t(
"\x1B[105m","\x1B[49m"),bgCyanBright:t("\x1B[106m","\x1B[49m"),bgWhiteBright:t("\x1B[107m","\x1B[49m")}};Rv.exports=ZP();Rv.exports.createColors=ZP});var OX={};jt(OX,{main:()=>AX});module.exports=ra(OX);var Tv=require("node:path");var nk=ze(tk(),1),{program:DX,createCommand:jX,createArgument:FX,createOption:qX,CommanderError:qm,InvalidArgumentError:ik,InvalidOptionArgumentError:BX,Command:rk,Argument:UX,Option:Zi,Help:WX}=nk.default;Fr();Ic();var u1=({findings:e,checked:t},n)=>({version:1,findings:e.map(({rule:i,level:r,message:s,hint:o,path:a,line:c,id:l,commit:u,fixable:d})=>({rule:i,level:r,message:n(s),hint:o&&n(o),path:a,line:c,id:l,commit:u,
fixable:d??!1})),checked:t});Pc();Zs();Fr();U();Y();Pc();_e();Fr();U();by();var WV=3,v1=e=>y("check.levels",b1(e)),k1=e=>y("check.checked",{...e}),yy=({path:e="",line:t,commit:n=""})=>y("check.place",{file:t?`${e}:${t}`:e,commit:n.slice(0,7)});function x1(e){
let t=Z(e,i=>pt(i)?null:i.rule),n=i=>i.map(r=>[r]);return[...n(e.filter(pt)),...[...t.values()].flatMap(i=>i.length>=WV?[i]:n(i))]}var HV=5,KV=160;function $1({findings:e,checked:t,messageOnly:n,notes:i},r,s){let o=x1(e).map(l=>l.length>1?GV(l,r,s):ZV(l[0],r,s)),a=(e.some(pt)?r.red:r.green)(r.bold(`${s(v1(e))}.`)),c=n?s("check.ch\
eckedMessages",{count:t.commits}):s(k1(t));return`${[...o,[...i.map(l=>ui(s(l))),`${a} ${c}`].join(`
`)].join(`

`)}
`}var _1=({level:e,rule:t},{bold:n,red:i,yellow:r},s)=>n((e==="error"?i:r)(`${s(`check.level.${e}`)}[${t}]`)),S1=({hint:e,fixable:t},{cyan:n},i)=>[e,t&&y("fixes.canFix")].flatMap(r=>r?`  ${n(i("check.\
label.fix"))} ${ui(i(r))}`:[]);function ZV(e,t,n){let{dim:i,bold:r}=t,{source:s,line:o,edit:a}=e,c=n(yy(e)),l=n(a?.headline??e.message);return[`${_1(e,t,n)} ${r(ui(l))}`,...c?[`  ${i("-->")} ${ui(c)}`]:
[],...s?[`  ${i(`${o??""} |`.trimStart())} ${ui(te(s,KV))}`]:[],...a?[`  ${i(n("check.label.diff"))} ${VV(a,t)}`]:[],...S1(e,t,n)].join(`
`)}function GV(e,t,n){let[i]=e,r=e.every(({message:a})=>n(a)===n(i.message)),s=e.slice(0,HV).map(a=>{let c=r?te(a.source??""):n(a.message);return`  ${t.dim(ui(n(yy(a))))}  ${ui(c)}`}),o=e.length-s.length;
return[`${_1(i,t,n)} ${t.bold(`${n("check.times",{count:e.length})}${r?`: ${ui(n(i.message))}`:""}`)}`,...s,...o>0?[t.dim(`  ${n("check.more",{count:o})}`)]:[],...S1({...i,fixable:e.every(({fixable:a})=>a)},
t,n)].join(`
`)}function VV({before:e,after:t},{red:n,green:i}){let r=s=>ui(s).split(" ").filter(Boolean);return Fn(r(e),r(t)).map(({value:s,added:o,removed:a})=>{let c=s.join(" ");return o?i(`{+${c}+}`):a?n(`[-${c}\
-]`):c}).join(" ")}Os();Ze();var E1=e=>new Zi("--format <format>",e("cli.format")).choices(["text","json"]).default("text"),C1=e=>new Zi("--today <date>",e("cli.today")).argParser(t=>{if(!GS(t))throw new ik(e("cli.today.inva\
lid"));return t});var HP=(e,t)=>yX(e,t,kX);function yX(e,t,n){let{say:i}=t,r=["base","head","label"];e.command("check").description(i("cli.check")).option("--base <ref>",i("cli.check.base")).option("--head <ref>",i("cl\
i.check.head")).option("--label <name>",i("cli.check.label"),(s,o)=>[...o??[],s]).option("--config <file>",i("cli.check.config")).addOption(new Zi("--all",i("cli.check.all")).conflicts([...r,"messageF\
ile"])).addOption(new Zi("--message-file <file>",i("cli.check.messageFile")).conflicts(r)).addOption(new Zi("--staged",i("guard.help.staged")).conflicts([...r,"all","messageFile","config"])).addOption(
new Zi("--fix",i("fixes.option")).conflicts(["head","all","messageFile","staged"])).addOption(C1(i)).addOption(E1(i)).action(async s=>wX(t,await n(t,s,await vX(t,s)),s))}function wX(e,t,{format:n}){e.
print(n==="json"?m1(u1(t,e.say)):$1(t,e.colours,e.say)),n==="json"&&t.notes.forEach(e.note),e.exitWith(t.findings.some(pt)?1:0)}async function vX(e,{config:t,today:n,base:i,head:r,label:s}){return{config:t===
void 0?void 0:await hy(As((0,Tv.resolve)(e.directory(),t))),today:n??e.today(),base:i,head:r,labels:s}}var kX=async(e,{messageFile:t},n)=>{if(t===void 0){let[s,{checkChange:o}]=await Promise.all([e.repo(),
Promise.resolve().then(()=>(BP(),qP))]);return o(s,n)}let[i,{checkMessageFile:r}]=await Promise.all([e.repo(),Promise.resolve().then(()=>(WP(),UP))]);return r(i,{...n,file:(0,Tv.resolve)(e.directory(),
t)})};var eM=require("node:path");var tM=ze(GP(),1);var VP="1.1.0";Ze();Ot();U();Xm();Ic();Pc();zr();async function YP(){let{buffer:e}=await Promise.resolve().then(()=>ze(require("node:stream/consumers"),1));return(await e(process.stdin)).toString()}U();Pc();var EX=[[/^missing required argument '(.*)'$/,"usage.error.noArgument"],[/^option '(.*)' argument missing$/,"usage.error.noValue"],[/^required option '(.*)' not specified$/,"usage.error.noOpt\
ion"],[/^option '(.*)' cannot be used with option '(.*)'$/,"usage.error.conflict"],[/^unknown option '(.*)'(?:\n\(Did you mean (?:one of )?(.*)\?\))?$/s,"usage.error.unknownOption"],[/^unknown command '(.*)'(?:\n\(Did you mean (?:one of )?(.*)\?\))?$/s,
"usage.error.unknownCommand"],[/^too many arguments(?: for '(.*)')?\. Expected (\d+) arguments? but got (\d+)\.$/,"usage.error.tooMany"],[/^option '(.*?)' argument '(.*)' is invalid\. Allowed choices are (.*)\.$/s,
"usage.error.noChoice"],[/^option '(.*?)' argument '(.*)' is invalid\. (.*)$/s,"usage.error.badValue"]],JP={"Usage:":"usage.title.usage","Arguments:":"usage.title.arguments","Options:":"usage.title.op\
tions","Global Options:":"usage.title.globalOptions","Commands:":"usage.title.commands"};function CX(e){let t=e.trim().replace(/^error: /,""),[n,i]=EX.find(([a])=>a.test(t))??[],[,r="",s="",o=""]=n?.exec(
t)??[];return i?y(i,{words:[r,s,o]}):_s(t)}function XP(e,t){let n=i=>i.replace(/(?<=\(|, )(choices|default)(?=: )/g,r=>t(r==="choices"?"usage.choices":"usage.default"));e.helpCommand(!1).helpOption(void 0,
t("usage.help")).configureHelp({showGlobalOptions:!0,styleTitle:i=>JP[i]?t(JP[i]):i,styleOptionDescription:n,styleArgumentDescription:n}).configureOutput({outputError:(i,r)=>r(`${Lc(t("cli.error",{problem:CX(
i)}))}
`)}).showHelpAfterError(t("usage.seeHelp"))}var QP=2;function Nv(e,t){let n=e.slice(0,e.includes("--")?e.indexOf("--"):void 0);return n.includes(t)?n[n.indexOf(t)+1]:void 0}async function nM(e,...[t,n,i]){let{env:r,argv:s,stdout:o}=t,a=(m=".")=>(0,eM.resolve)(
t.cwd(),m),c=await l1(a(Nv(s,"-C")),Nv(s,"--config")),l=await px(s.includes("init")&&Nv(s,"--lang")==="id"?"id":c),u=new rk("tinjau").description(l("cli.about")).version(VP,void 0,l("cli.version")).option(
"-C <dir>",l("cli.directory")).configureOutput({writeOut:m=>{o.write(m)},writeErr:m=>{t.stderr.write(m)}}).exitOverride();XP(u,l);let d=r.FORCE_COLOR!==void 0&&r.FORCE_COLOR!=="0",p={program:n,directory:()=>a(
u.opts().C),repo:()=>jz(p.directory()),now:()=>new Date,today:()=>Ya(Date.now()),env:r,get interactive(){return t.stderr.isTTY&&process.stdin.isTTY},input:async()=>i??YP(),colours:tM.default.createColors(
!r.NO_COLOR&&(d||o.isTTY&&r.TERM!=="dumb"||!1)),say:l,print:m=>{o.write(m)},note:m=>{t.stderr.write(`${Lc(p.say(m))}
`)},progress(m){t.stderr.isTTY&&r.TERM!=="dumb"&&t.stderr.write(`\r\x1B[K${m}`)},exitWith:m=>{t.exitCode=m}};o.on("error",m=>{m.code!=="EPIPE"&&p.exitWith(QP)}),e(u,p);try{await u.parseAsync(s)}catch(m){
if(!(m instanceof qm)){let{maskPatterns:f}=await Promise.resolve().then(()=>(up(),qy));p.note(y("cli.error",{problem:f(Pl(m))}))}p.exitWith(m instanceof qm&&m.exitCode===0?0:QP)}}var AX=(...e)=>nM(HP,...e);0&&(module.exports={main});

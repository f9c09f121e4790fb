import {build} from 'esbuild';
const {metafile:m}=await build({entryPoints:{index:'src/index.ts',command:'src/cli/main.ts'},bundle:true,splitting:true,format:'esm',platform:'node',outdir:'d',write:false,metafile:true,minify:true,alias:{"string-width":"./scripts/build/string-width.cjs"},inject:process.argv.slice(2)});
const seen=new Set(),go=k=>{if(seen.has(k)||!m.outputs[k])return;seen.add(k);m.outputs[k].imports.filter(i=>i.kind=='import-statement').forEach(i=>go(i.path))};
for(const p of [/command\.js/,/d\/hero-quest/,/line-frontend/,/screen-frontend/]){const n=seen.size;Object.keys(m.outputs).filter(k=>p.test(k)).forEach(go);console.log(p);for(const k of [...seen].slice(n))console.log(' ',m.outputs[k].bytes,Object.keys(m.outputs[k].inputs).join(' ').replaceAll('src/','').slice(0,170))}
